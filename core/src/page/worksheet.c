/* Paints a page of a worksheet or a book. */
#include "page/layout.h"
#include "page/pagination.h"
#include "page/slots.h"
#include "scene/painting.h"

#include <math.h>

/* In points. */
#define RULE_WIDTH 0.8
#define RULED_LINE_STEP 26
#define RULE_COLOUR 0xffa8a8a8

typedef struct printing {
    const mz_worksheet *sheet;
    int number; /* from 0 */
    mz_worksheet_page page;
    mz_point size;
    mz_box area;
    const mz_worksheet_entry *entries;
    const mz_page_painter *painter;
} printing;

static void paint_text(const printing *job, mz_page_text text)
{
    if (text.place.size > 0)
        job->painter->text(job->painter->context, &text);
}

static void paint_rule(const printing *job, double left, double right, double y, mz_colour colour)
{
    job->painter->frame(job->painter->context, (mz_box){left, y, right, y}, 0,
                        &(mz_pen){.colour = colour, .width = RULE_WIDTH});
}

/* Centred text across the page, between two shares of its height. */
static mz_text_box band(const printing *job, double from, double to, double size, bool bold)
{
    mz_box area = job->area;
    double height = area.bottom - area.top;
    return (mz_text_box){
        {area.left, area.top + from * height, area.right, area.top + to * height}, size, 0, bold, MZ_INK};
}

static void paint_heading(const printing *job, mz_text_role role)
{
    mz_text_box place = band(job, 0, 0, 19, true);
    place.box.bottom += MZ_TITLE_HEIGHT;
    paint_text(job, (mz_page_text){role, .place = place});
}

/* A label, and a line to write on, which may be filled in already. */
static void paint_blank(const printing *job, mz_text_role role, mz_box box, const char *written)
{
    mz_box label = box;
    label.right = box.left += fmin(40, (box.right - box.left) / 2);
    paint_text(job, (mz_page_text){role, .place = {label, 11, -1, false, MZ_INK}});
    paint_rule(job, box.left + 4, box.right, box.bottom - 3, MZ_INK);
    box = (mz_box){box.left + 8, box.top - 4, box.right, box.bottom - 3};
    if (mz_has_text(written))
        paint_text(job, (mz_page_text){MZ_GIVEN_TEXT, {box, 14, -1, true, MZ_INK}, .text = written});
}

static bool names_its_pupil(const printing *job)
{
    return job->sheet->name_line && job->page.kind == MZ_PUZZLE_PAGE && job->sheet->per_page == 1;
}

static void paint_name_line(const printing *job)
{
    mz_box area = job->area;
    double width = area.right - area.left, top = area.top + (job->sheet->book ? 4 : MZ_TITLE_HEIGHT + 8);
    paint_blank(job, MZ_NAME_TEXT, (mz_box){area.left, top, area.left + width * 0.6, top + 18},
                names_its_pupil(job) ? job->entries->pupil : NULL);
    paint_blank(job, MZ_DATE_TEXT, (mz_box){area.right - width * 0.35, top, area.right, top + 18}, NULL);
}

static bool shows_an_id(const printing *job)
{
    for (int i = 0; job->sheet->ids && i < job->page.count; i++)
        if (job->entries[i].maze->id[0])
            return true;
    return false;
}

/* A book's numbers run on, at the outer corner. A worksheet's answers start again, to match their pages. */
static void paint_foot(const printing *job)
{
    mz_text_box foot = {job->area, 8, 1, false, MZ_FAINT_INK};
    foot.box.top = foot.box.bottom - MZ_FOOT_HEIGHT;
    if (job->sheet->book) {
        foot = (mz_text_box){foot.box, 9, mz_is_right_hand_page(job->number) ? 1 : -1, false, MZ_INK};
        paint_text(job, (mz_page_text){MZ_PAGE_NUMBER_TEXT, foot, .number = job->number + 1});
        return;
    }
    foot.box.top += 4;
    foot.box.bottom += 4;
    int first = mz_first_page_of(job->sheet, job->page.kind),
        end = mz_first_page_of(job->sheet, job->page.kind == MZ_PUZZLE_PAGE ? MZ_ANSWER_PAGE : MZ_NOTES_PAGE);
    paint_text(job, (mz_page_text){MZ_PAGE_NUMBER_TEXT, foot, job->number - first + 1, .total = end - first});
    foot.box.right -= 60;
    foot.align = -1;
    if (shows_an_id(job))
        paint_text(job, (mz_page_text){MZ_HOW_TO_OPEN_TEXT, .place = foot});
}

static maze_status paint_entry(const printing *job, int place, const maze_monitor *monitor)
{
    const mz_worksheet_entry *entry = &job->entries[place];
    mz_slot slot = mz_lay_out_slot(job->sheet, job->number, job->size, place, entry);
    mz_text_role caption = MZ_CAPTION_TEXT;
    maze_route *route = NULL;
    if (job->page.kind == MZ_ANSWER_PAGE) {
        maze_status status = maze_solve(entry->maze, NULL, monitor, &route, NULL);
        if (status == MAZE_NO_MEMORY || status == MAZE_CANCELLED)
            return status;
        if (status != MAZE_OK || maze_route_verdict(route) != MAZE_FOUND)
            caption = status == MAZE_OK ? MZ_NO_WAY_CAPTION_TEXT : MZ_UNSOLVED_CAPTION_TEXT;
        slot.figure.route = caption == MZ_CAPTION_TEXT ? route : NULL;
    }
    if (job->sheet->frames)
        job->painter->frame(job->painter->context, slot.frame, 8,
                            &(mz_pen){.colour = RULE_COLOUR, .width = RULE_WIDTH});
    bool by_pupil = mz_has_text(entry->pupil) && !names_its_pupil(job);
    paint_text(job, (mz_page_text){caption, slot.caption, job->page.first + place + 1,
                                   .text = by_pupil ? entry->pupil : entry->caption});
    paint_text(job, (mz_page_text){MZ_ID_TEXT, slot.id, .text = entry->maze->id});
    paint_text(job, (mz_page_text){MZ_GIVEN_TEXT, slot.instructions, .text = entry->instructions});
    maze_status status = job->painter->figure(job->painter->context, &slot.figure, slot.placement);
    maze_route_free(route);
    return status;
}

static void paint_title_page(const printing *job)
{
    mz_box area = job->area;
    double third = (area.right - area.left) / 3;
    paint_text(job, (mz_page_text){MZ_TITLE_TEXT, .place = band(job, 0.12, 0.42, third / 4, true)});
    paint_rule(job, area.left + third, area.right - third, band(job, 0.45, 0, 0, false).box.top, MZ_INK);
    paint_text(job, (mz_page_text){MZ_AUTHOR_TEXT, .place = band(job, 0.48, 0.58, 16, false)});
}

static void paint_opening_page(const printing *job)
{
    paint_text(job, (mz_page_text){MZ_HOW_TO_PLAY_TEXT, .place = band(job, 0.3, 0.45, 12, false)});
    if (job->sheet->answers)
        paint_text(job, (mz_page_text){MZ_FIND_ANSWERS_TEXT, band(job, 0.45, 0.55, 12, false),
                                       .number = mz_first_page_of(job->sheet, MZ_ANSWER_PAGE) + 1});
}

static void paint_notes_page(const printing *job)
{
    paint_heading(job, MZ_NOTES_TEXT);
    double top = job->area.top + MZ_TITLE_HEIGHT;
    for (int line = 1; top + (line + 1) * RULED_LINE_STEP < job->area.bottom; line++)
        paint_rule(job, job->area.left, job->area.right, top + line * RULED_LINE_STEP, RULE_COLOUR);
}

static void paint_head(const printing *job)
{
    switch (job->page.kind) {
    case MZ_TITLE_PAGE:
        paint_title_page(job);
        break;
    case MZ_OPENING_PAGE:
        paint_opening_page(job);
        break;
    case MZ_PUZZLE_PAGE:
        if (!job->sheet->book)
            paint_heading(job, MZ_TITLE_TEXT);
        if (job->sheet->name_line)
            paint_name_line(job);
        break;
    case MZ_ANSWER_PAGE:
        paint_heading(job, job->sheet->book ? MZ_ANSWERS_TEXT : MZ_ANSWERS_TITLE_TEXT);
        break;
    case MZ_NOTES_PAGE:
        paint_notes_page(job);
        break;
    }
}

maze_status mz_paint_worksheet_page(const mz_worksheet *sheet, int page, mz_point paper,
                                    const mz_worksheet_entry *entries, const mz_page_painter *painter,
                                    const maze_monitor *monitor)
{
    mz_point size = mz_page_size(sheet, page, paper, entries);
    const printing job = {
        sheet,   page,   mz_worksheet_page_at(sheet, page), size, mz_worksheet_area(sheet, page, size),
        entries, painter};
    paint_head(&job);
    maze_status status = MAZE_OK;
    for (int place = 0; status == MAZE_OK && place < job.page.count; place++)
        status = paint_entry(&job, place, monitor);
    if (job.page.kind != MZ_TITLE_PAGE)
        paint_foot(&job);
    return status;
}
