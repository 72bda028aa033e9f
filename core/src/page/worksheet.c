/* Where things go on a worksheet. */
#include "page/layout.h"

#include "recipe/series.h"
#include "scene/painting.h"

/* In points. */
#define HEAD_HEIGHT 62
#define FOOT_HEIGHT 16
#define CAPTION_HEIGHT 16
#define GUTTER 18
#define PADDING 8
#define RULE_WIDTH 0.6
#define RULE_COLOUR 0xffb0b0b0

mz_worksheet mz_default_worksheet(void)
{
    return (mz_worksheet){.recipe = maze_default_recipe(), .count = 4, .per_page = 4, .name_line = true};
}

int mz_worksheet_layout_at(size_t index)
{
    static const int layouts[] = {1, 2, 4, 6};
    return index < MZ_COUNT(layouts) ? layouts[index] : 0;
}

void mz_suit_size_to_worksheet(maze_recipe *recipe)
{
    int longer = mz_max(recipe->width, recipe->height);
    if (!recipe->mask && mz_grid_facts_of(recipe->grid).in_rings) {
        recipe->width = recipe->height /= 2;
    } else if (longer > MZ_LARGEST_WORKSHEET_SIDE) {
        recipe->width = mz_max(2, recipe->width * MZ_LARGEST_WORKSHEET_SIDE / longer);
        recipe->height = mz_max(2, recipe->height * MZ_LARGEST_WORKSHEET_SIDE / longer);
    }
}

static int puzzle_pages(const mz_worksheet *sheet)
{
    return (sheet->count + sheet->per_page - 1) / sheet->per_page;
}

int mz_worksheet_pages(const mz_worksheet *sheet)
{
    return puzzle_pages(sheet) * (sheet->answers ? 2 : 1);
}

static mz_box slot_of(const mz_worksheet *sheet, mz_point paper, int index)
{
    mz_box body = mz_page_area(paper);
    body.top += HEAD_HEIGHT;
    body.bottom -= FOOT_HEIGHT + 4;
    int columns = sheet->per_page > 2 ? 2 : 1, rows = sheet->per_page / columns;
    int column = index % columns, row = index % sheet->per_page / columns;
    double width = (body.right - body.left + GUTTER) / columns,
           height = (body.bottom - body.top + GUTTER) / rows;
    double left = body.left + column * width, top = body.top + row * height;
    return (mz_box){left, top, left + width - GUTTER, top + height - GUTTER};
}

mz_box mz_worksheet_maze_area(const mz_worksheet *sheet, mz_point paper, int index)
{
    mz_box area = mz_box_grown(slot_of(sheet, paper, index), -PADDING);
    area.top += CAPTION_HEIGHT;
    return area;
}

static void paint_text(const mz_page_painter *painter, mz_page_text text)
{
    painter->text(painter->context, &text);
}

/* A label, and a line to write on. */
static void paint_blank(const mz_page_painter *painter, mz_text_role role, double left, double right,
                        double top)
{
    paint_text(painter,
               (mz_page_text){role, .place = {{left, top, left + 40, top + 18}, 11, -1, false, MZ_INK}});
    painter->frame(painter->context, (mz_box){left + 44, top + 15, right, top + 15}, 0,
                   &(mz_pen){.colour = MZ_INK, .width = RULE_WIDTH});
}

static void paint_head_and_foot(const mz_worksheet *sheet, int page, mz_box area,
                                const mz_page_painter *painter)
{
    bool answers = page >= puzzle_pages(sheet);
    double width = area.right - area.left;
    paint_text(
        painter,
        (mz_page_text){answers ? MZ_ANSWERS_TITLE_TEXT : MZ_TITLE_TEXT,
                       .place = {{area.left, area.top, area.right, area.top + 24}, 20, 0, true, MZ_INK}});
    if (sheet->name_line && !answers) {
        paint_blank(painter, MZ_NAME_TEXT, area.left, area.left + width * 0.6, area.top + 34);
        paint_blank(painter, MZ_DATE_TEXT, area.right - width * 0.35, area.right, area.top + 34);
    }
    mz_text_box foot = {
        {area.left, area.bottom - FOOT_HEIGHT + 4, area.right, area.bottom + 4}, 8, 1, false, MZ_FAINT_INK};
    paint_text(painter, (mz_page_text){MZ_PAGE_NUMBER_TEXT, foot, page % puzzle_pages(sheet) + 1,
                                       .total = puzzle_pages(sheet)});
    foot.box.right -= 60;
    foot.align = -1;
    if (!sheet->recipe.mask) /* such a maze has no ID */
        paint_text(painter, (mz_page_text){MZ_HOW_TO_OPEN_TEXT, .place = foot});
}

static void paint_caption(const mz_page_painter *painter, mz_box slot, int index, maze_difficulty difficulty,
                          const char *id)
{
    mz_box line = {slot.left + PADDING, slot.top + 4, slot.right - PADDING, slot.top + 4 + CAPTION_HEIGHT};
    painter->frame(painter->context, slot, 8, &(mz_pen){.colour = RULE_COLOUR, .width = RULE_WIDTH});
    paint_text(
        painter,
        (mz_page_text){MZ_CAPTION_TEXT, {line, 11, -1, true, MZ_INK}, index + 1, .difficulty = difficulty});
    line.left += 80;
    if (*id)
        paint_text(painter, (mz_page_text){MZ_ID_TEXT, {line, 8.5, 1, false, MZ_FAINT_INK}, .id = id});
}

static maze_status paint_maze(const mz_worksheet *sheet, int index, bool answer, mz_point paper,
                              const mz_page_painter *painter, const maze_monitor *monitor, maze_error *error)
{
    maze_recipe recipe = mz_series_recipe(&sheet->recipe, sheet->rising, index, sheet->count);
    maze_map *maze = NULL;
    maze_route *route = NULL;
    maze_status status = maze_generate(&recipe, monitor, &maze, error);
    if (status == MAZE_OK && answer)
        status = maze_solve(maze, NULL, monitor, &route, error);
    if (status == MAZE_OK) {
        mz_figure figure = {maze, route, MZ_CHILD_FIGURE, 0};
        paint_caption(painter, slot_of(sheet, paper, index), index, recipe.difficulty, maze->id);
        status = mz_fail(
            error, painter->figure(painter->context, &figure,
                                   mz_place_figure(&figure, mz_worksheet_maze_area(sheet, paper, index))));
    }
    maze_route_free(route);
    maze_free(maze);
    return status;
}

maze_status mz_paint_worksheet_page(const mz_worksheet *sheet, int page, mz_point paper,
                                    const mz_page_painter *painter, const maze_monitor *monitor,
                                    maze_error *error)
{
    paint_head_and_foot(sheet, page, mz_page_area(paper), painter);
    int first = page % puzzle_pages(sheet) * sheet->per_page;
    maze_status status = MAZE_OK;
    for (int index = first; status == MAZE_OK && index < mz_min(sheet->count, first + sheet->per_page);
         index++)
        status = paint_maze(sheet, index, page >= puzzle_pages(sheet), paper, painter, monitor, error);
    return status;
}
