/* A page's body is cut into equal slots. Each has a caption above its maze, and instructions below. */
#include "page/slots.h"

#include "page/cell_labels.h"
#include "page/layout.h"
#include "page/pagination.h"
#include "scene/painting.h"

#include <math.h>

/* In points. */
#define GUTTER 10
#define PADDING 4
#define CAPTION_HEIGHT 14
#define ID_SIZE 8
/* The least that is left for a caption beside an ID. */
#define CAPTION_ROOM 90

/* As shares of a cell: the usual wall, and the thickest in a maze and in an answer that is smaller. */
#define USUAL_WALL 0.075
#define THICKEST_WALL 0.4
#define THICKEST_ANSWER_WALL 0.12

/* As shares of the type's size. Text is never measured, so that a page is the same with every font. */
#define LINE_HEIGHT 1.3
#define LETTER_WIDTH 0.58
#define CAPITAL_WIDTH 0.68

/* A page turns only for a maze so many times larger, unless a pencil needs every bit. */
#define WORTH_TURNING 1.1

static double width_of(mz_box box)
{
    return box.right - box.left;
}

static double height_of(mz_box box)
{
    return box.bottom - box.top;
}

static mz_point swapped(mz_point size)
{
    return (mz_point){size.y, size.x};
}

/* In multiples of the type's size. A character of three bytes or more is taken to be as wide as Chinese. */
static double text_width(const char *text)
{
    double width = 0;
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        width += *byte >= 0xe0 ? 1 : (*byte & 0xc0) != 0x80 ? LETTER_WIDTH : 0;
    return width;
}

static mz_box body_of(const mz_worksheet *sheet, int page, mz_point size)
{
    mz_box body = mz_worksheet_area(sheet, page, size);
    bool answers = mz_worksheet_page_at(sheet, page).kind == MZ_ANSWER_PAGE;
    if (answers || !sheet->book)
        body.top += MZ_TITLE_HEIGHT + 6;
    if (sheet->name_line && !(answers && sheet->answers_per_page > 0))
        body.top += MZ_NAME_LINE_HEIGHT;
    body.bottom -= MZ_FOOT_HEIGHT + (sheet->book ? 4 : 0);
    return body;
}

/* It takes the columns in which a square maze is largest. */
static mz_box frame_of(mz_box body, int per_page, int place)
{
    int columns = 1;
    mz_point step = {0, 0};
    for (int tried = 1; tried <= per_page; tried++) {
        int rows = (per_page + tried - 1) / tried;
        mz_point size = {(width_of(body) + GUTTER) / tried, (height_of(body) + GUTTER) / rows};
        if (fmin(size.x, size.y) > fmin(step.x, step.y)) {
            step = size;
            columns = tried;
        }
    }
    int column = place % columns, row = place / columns;
    double left = body.left + column * step.x, top = body.top + row * step.y;
    return (mz_box){left, top, left + step.x - GUTTER, top + step.y - GUTTER};
}

/* Takes a strip of at most a third from the bottom of `rest`. */
static mz_box cut_from_bottom(mz_box *rest, double height)
{
    mz_box strip = *rest;
    strip.top = rest->bottom -= fmin(height, height_of(*rest) / 3);
    return strip;
}

/* The ID shares the caption's line if that is long enough. If not, it goes under a puzzle, and an answer has
 * none. */
static void place_id(mz_slot *slot, mz_box *rest, const char *id, bool answer)
{
    double width = (double)(strlen(id) + 3) * CAPITAL_WIDTH * ID_SIZE;
    mz_box *line = &slot->caption.box;
    if (width + CAPTION_ROOM <= width_of(*line)) {
        slot->id = (mz_text_box){*line, ID_SIZE, 1, false, MZ_FAINT_INK};
        slot->id.box.left = line->right -= width;
    } else if (!answer) {
        int lines = (int)ceil(width / width_of(*rest));
        slot->id = (mz_text_box){cut_from_bottom(rest, lines * ID_SIZE * LINE_HEIGHT), ID_SIZE, 0, false,
                                 MZ_FAINT_INK};
    }
}

static void place_instructions(mz_slot *slot, mz_box *rest, const char *text, double size)
{
    double lines = ceil(text_width(text) * size / (width_of(*rest) - 2 * PADDING));
    mz_box box = cut_from_bottom(rest, lines * size * LINE_HEIGHT + PADDING);
    box.left += PADDING;
    box.right -= PADDING;
    slot->instructions = (mz_text_box){box, size, 0, false, MZ_INK};
}

static double wall_width(double line_width, double pitch, double thickest)
{
    return fmax(MZ_LEAST_LINE_WIDTH,
                line_width > 0 ? fmin(line_width, thickest * pitch) : USUAL_WALL * pitch);
}

static double clear_width(double line_width, double pitch)
{
    return fmax(0, pitch - wall_width(line_width, pitch, THICKEST_WALL));
}

static bool has_small_labels(const maze_map *maze, double pitch)
{
    const double size = mz_least_label_size(maze) * pitch;
    return size > 0 && size < MZ_LEAST_TYPE_SIZE;
}

/* The frame and the caption. Returns what is left within. */
static mz_box begin_slot(mz_slot *slot, const mz_worksheet *sheet, int page, mz_point size, int place)
{
    int per_page = mz_entries_per_page(sheet, mz_worksheet_page_at(sheet, page).kind);
    double larger = per_page == 1 ? 1.3 : 1;
    slot->frame = frame_of(body_of(sheet, page, size), per_page, place);
    mz_box rest = mz_box_grown(slot->frame, -fmin(PADDING * larger, height_of(slot->frame) / 4)), line = rest;
    line.bottom = rest.top += fmin(CAPTION_HEIGHT * larger, height_of(rest) / 2);
    line.left += PADDING;
    line.right -= PADDING;
    slot->caption = (mz_text_box){line, 10.5 * larger, -1, true, MZ_INK};
    return rest;
}

mz_slot mz_lay_out_slot(const mz_worksheet *sheet, int page, mz_point size, int place,
                        const mz_worksheet_entry *entry)
{
    bool answer = mz_worksheet_page_at(sheet, page).kind == MZ_ANSWER_PAGE,
         apart = answer && sheet->answers_per_page > 0;
    mz_slot slot = {.figure = {entry->maze, .style = MZ_CHILD_FIGURE}};
    mz_box rest = begin_slot(&slot, sheet, page, size, place);
    if (sheet->ids && entry->maze->id[0])
        place_id(&slot, &rest, entry->maze->id, apart);
    if (mz_has_text(entry->instructions) && !apart)
        place_instructions(&slot, &rest, entry->instructions, sheet->per_page == 1 ? 11 : 8);
    slot.placement = mz_place_figure(&slot.figure, rest);
    double pitch = slot.placement.scale;
    slot.figure.wall_width =
        wall_width(sheet->line_width, pitch, apart ? THICKEST_ANSWER_WALL : THICKEST_WALL) / pitch;
    slot.figure.without_labels = answer && has_small_labels(entry->maze, pitch); /* its shading is enough */
    return slot;
}

static bool needs_turning_to_landscape(const mz_worksheet *sheet, mz_point paper)
{
    return sheet->landscape && paper.y > paper.x;
}

static bool pages_may_turn(const mz_worksheet *sheet)
{
    return sheet->per_page == 1 && !sheet->book && !sheet->landscape;
}

/* An answer alone on its page turns with its maze. */
bool mz_is_page_turned(const mz_worksheet *sheet, int page, mz_point paper, const mz_worksheet_entry *entries)
{
    if (!pages_may_turn(sheet))
        return needs_turning_to_landscape(sheet, paper);
    if (mz_entries_per_page(sheet, mz_worksheet_page_at(sheet, page).kind) > 1 || !entries->may_turn)
        return false;
    double upright = mz_lay_out_slot(sheet, 0, paper, 0, entries).placement.scale;
    bool cramped = clear_width(sheet->line_width, upright) < MZ_PENCIL_WIDTH;
    return mz_lay_out_slot(sheet, 0, swapped(paper), 0, entries).placement.scale >
           upright * (cramped ? 1 : WORTH_TURNING);
}

mz_point mz_page_size(const mz_worksheet *sheet, int page, mz_point paper, const mz_worksheet_entry *entries)
{
    return mz_is_page_turned(sheet, page, paper, entries) ? swapped(paper) : paper;
}

static mz_point room_on(const mz_worksheet *sheet, mz_point size)
{
    mz_slot slot;
    mz_box rest = begin_slot(&slot, sheet, mz_first_page_of(sheet, MZ_PUZZLE_PAGE), size, 0);
    return (mz_point){width_of(rest), height_of(rest)};
}

mz_worksheet_room mz_room_on_worksheet(const mz_worksheet *sheet, mz_point paper)
{
    return (mz_worksheet_room){
        room_on(sheet, needs_turning_to_landscape(sheet, paper) ? swapped(paper) : paper),
        pages_may_turn(sheet) ? room_on(sheet, swapped(paper)) : (mz_point){0, 0}, sheet->line_width};
}

double mz_passage_pitch(const mz_worksheet_room *room, double width)
{
    return fmax(width + MZ_LEAST_LINE_WIDTH, room->line_width > 0
                                                 ? fmin(width + room->line_width, width / (1 - THICKEST_WALL))
                                                 : width / (1 - USUAL_WALL));
}

mz_placement mz_place_entry(const mz_worksheet *sheet, mz_point paper, int index,
                            const mz_worksheet_entry *entry)
{
    int page = mz_first_page_of(sheet, MZ_PUZZLE_PAGE) + index / sheet->per_page;
    return mz_lay_out_slot(sheet, page, mz_page_size(sheet, page, paper, entry), index % sheet->per_page,
                           entry)
        .placement;
}

double mz_entry_passage_width(const mz_worksheet *sheet, mz_point paper, const mz_worksheet_entry *entry)
{
    return clear_width(sheet->line_width, mz_place_entry(sheet, paper, 0, entry).scale);
}

bool mz_entry_has_small_labels(const mz_worksheet *sheet, mz_point paper, const mz_worksheet_entry *entry)
{
    return has_small_labels(entry->maze, mz_place_entry(sheet, paper, 0, entry).scale);
}
