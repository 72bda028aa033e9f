#include "support/check.h"

#include "base/random.h"
#include "frontend/recipes.h"
#include "frontend/series.h"
#include "frontend/worksheets.h"

#include <math.h>

#define SLACK 1e-6

/* What was painted on one page. */
typedef struct proof {
    mz_box inked, figures[MZ_MOST_ANSWERS_PER_PAGE];
    int figure_count, route_count, captions[MZ_MOST_ANSWERS_PER_PAGE], caption_count;
    double thinnest;
    mz_page_text number;
    unsigned roles;
} proof;

static void add_ink(proof *seen, mz_box box)
{
    assert_true(box.right >= box.left && box.bottom >= box.top);
    seen->inked = (mz_box){fmin(seen->inked.left, box.left), fmin(seen->inked.top, box.top),
                           fmax(seen->inked.right, box.right), fmax(seen->inked.bottom, box.bottom)};
}

static void see_text(void *context, const mz_page_text *text)
{
    proof *seen = context;
    add_ink(seen, text->place.box);
    seen->roles |= 1U << text->role;
    if (text->role == MZ_PAGE_NUMBER_TEXT)
        seen->number = *text;
    if (text->role == MZ_CAPTION_TEXT)
        seen->captions[seen->caption_count++] = text->number;
}

static void see_frame(void *context, mz_box box, double radius, const mz_pen *pen)
{
    (void)radius;
    proof *seen = context;
    add_ink(seen, box);
    seen->thinnest = fmin(seen->thinnest, pen->width);
}

static maze_status see_figure(void *context, const mz_figure *figure, mz_placement at)
{
    proof *seen = context;
    mz_box bounds = mz_figure_bounds(figure);
    mz_box box = {at.origin.x + bounds.left * at.scale, at.origin.y + bounds.top * at.scale,
                  at.origin.x + bounds.right * at.scale, at.origin.y + bounds.bottom * at.scale};
    assert_true(at.scale > 0);
    for (const mz_box *other = seen->figures; other < seen->figures + seen->figure_count; other++)
        assert_true(box.left >= other->right || box.right <= other->left || box.top >= other->bottom ||
                    box.bottom <= other->top);
    add_ink(seen, box);
    seen->figures[seen->figure_count++] = box;
    seen->route_count += figure->route != NULL;
    seen->thinnest = fmin(seen->thinnest, figure->wall_width * at.scale);
    return MAZE_OK;
}

/* Every entry is the same one. */
static proof proof_of(const mz_worksheet *sheet, int page, mz_point paper, mz_worksheet_entry entry)
{
    mz_worksheet_entry entries[MZ_MOST_ANSWERS_PER_PAGE];
    for (size_t i = 0; i < MZ_COUNT(entries); i++)
        entries[i] = entry;
    proof seen = {.inked = {INFINITY, INFINITY, 0, 0}, .thinnest = INFINITY};
    assert_ok(mz_paint_worksheet_page(sheet, page, paper, entries,
                                      &(mz_page_painter){&seen, see_text, see_frame, see_figure}, NULL));
    return seen;
}

static double inside_inches(int pages)
{
    return pages <= 150 ? 0.375 : pages <= 300 ? 0.5 : pages <= 500 ? 0.625 : pages <= 700 ? 0.75 : 0.875;
}

static void every_book_keeps_the_printers_rules(void **unused)
{
    (void)unused;
    static const mz_point papers[] = {{432, 648}, {612, 612}, {792, 612}, {216, 216}};
    maze_map *maze = generated("kruskal", "square", 6, 4, 1);
    const mz_worksheet_entry entry = {maze, "Title", NULL, "Some rules, which take a line or two.", true};
    for (int round = 0; round < 32; round++) {
        mz_worksheet book = mz_default_book();
        book.count = 1 + round * round * 2 / 3;
        book.per_page = mz_worksheet_layout_at((size_t)(round % 7 % 4));
        book.answers_per_page = round % (MZ_MOST_ANSWERS_PER_PAGE + 1);
        book.line_width = round % 3 * 0.4;
        book.name_line = round % 5 == 0;
        mz_point paper = papers[round % 4];
        int pages = mz_worksheet_pages(&book), captions = 0, routes = 0;
        assert_true(pages >= 24 && pages % 2 == 0);
        for (int page = 0; page < pages; page++) {
            proof seen = proof_of(&book, page, paper, entry);
            double left = seen.inked.left, right = paper.x - seen.inked.right;
            assert_true((page % 2 == 0 ? left : right) >= 72 * inside_inches(pages));
            assert_true(fmin(fmin(left, right), fmin(seen.inked.top, paper.y - seen.inked.bottom)) >= 18);
            assert_true(seen.thinnest >= 0.75 - SLACK);
            assert_int_equal(seen.number.number, page == 0 ? 0 : page + 1);
            assert_true(page == 0 || seen.number.place.align == (page % 2 == 0 ? 1 : -1));
            assert_false(seen.roles & 1U << MZ_HOW_TO_OPEN_TEXT);
            for (int i = 0; i < seen.caption_count; i++)
                assert_int_equal(seen.captions[i], captions++ % book.count + 1);
            routes += seen.route_count;
        }
        assert_int_equal(captions, 2 * book.count);
        assert_int_equal(routes, book.count);
    }
    maze_free(maze);
}

static void a_passage_is_measured_as_it_is_painted(void **unused)
{
    (void)unused;
    const mz_point a4 = {595, 842};
    maze_map *wide = generated("kruskal", "square", 60, 9, 1);
    for (int round = 0; round < 8; round++) {
        mz_worksheet sheet = mz_default_worksheet();
        sheet.count = 1;
        sheet.per_page = round & 1 ? 1 : 4;
        sheet.line_width = round & 2;
        const mz_worksheet_entry entry = {wide, .may_turn = round & 4};
        bool turned = mz_is_page_turned(&sheet, 0, a4, &entry);
        assert_int_equal(turned, sheet.per_page == 1 && entry.may_turn);
        proof seen = proof_of(&sheet, 0, a4, entry);
        assert_int_equal(seen.inked.right > a4.x, turned);
        mz_worksheet_room room = mz_room_on_worksheet(&sheet, a4);
        double width = mz_entry_passage_width(&sheet, a4, &entry),
               pitch = mz_place_entry(&sheet, a4, 0, &entry).scale;
        const mz_box bounds = mz_figure_bounds(&(mz_figure){wide, .style = MZ_CHILD_FIGURE});
        assert_true(fabs((turned ? room.turned : room.upright).x - (bounds.right - bounds.left) * pitch) <
                    SLACK);
        assert_true(fabs(mz_passage_pitch(&room, width) - pitch) < SLACK);
        assert_true(width > 0.5 * pitch && width <= pitch - 0.75 + SLACK);
    }
    maze_free(wide);
}

static void one_maze_on_a_page_has_lines_that_print(void **unused)
{
    (void)unused;
    const mz_point a4 = {595, 842};
    for (int side = 10; side <= 250; side += 60) {
        maze_map *maze = generated("kruskal", "square", side, side, 1);
        const mz_figure figure = {maze, .style = MZ_CHILD_FIGURE};
        proof seen = {.thinnest = INFINITY};
        assert_ok(mz_paint_maze_page(&figure, true, a4,
                                     &(mz_page_painter){&seen, see_text, see_frame, see_figure}));
        assert_true(seen.thinnest >= 0.75 - SLACK);
        assert_int_equal(mz_page_passage_width(&figure, true, a4) < MZ_PENCIL_WIDTH, side > 10);
        maze_free(maze);
    }
}

static void an_answer_says_when_there_is_no_way_out(void **unused)
{
    (void)unused;
    maze_map *shut = sketch("S#E");
    mz_worksheet sheet = mz_default_worksheet();
    sheet.answers = true;
    const mz_worksheet_entry entry = {.maze = shut};
    assert_false(proof_of(&sheet, 0, (mz_point){595, 842}, entry).roles & 1U << MZ_NO_WAY_CAPTION_TEXT);
    proof answers = proof_of(&sheet, 1, (mz_point){595, 842}, entry);
    assert_true(answers.roles & 1U << MZ_NO_WAY_CAPTION_TEXT && answers.route_count == 0);
    maze_free(shut);
}

static void a_mix_brings_every_grid_with_every_shape(void **unused)
{
    (void)unused;
    size_t shapes = 1;
    while (maze_shape_name(shapes - 1))
        shapes++;
    mz_series series = {maze_default_recipe(), (int)(grid_count() * shapes * grid_count()), false, true,
                        true};
    series.recipe.algorithm = "eller";
    series.recipe.weave = 50;
    series.recipe.width = series.recipe.height = 9;
    for (size_t grid = 0; grid < grid_count(); grid++)
        for (size_t shape = 0; shape < shapes; shape++) {
            int index = 0;
            for (; index < series.count; index++) {
                maze_recipe recipe = mz_series_recipe(&series, index);
                if (recipe.grid == mz_grid_name_at(grid) && recipe.shape == maze_shape_name(shape))
                    break;
            }
            maze_map *maze = NULL;
            assert_true(index < series.count);
            assert_ok(mz_series_maze(&series, index, NULL, &maze, NULL));
            maze_free(maze);
        }
}

static void each_age_gets_more_cells_and_room_for_a_pencil(void **unused)
{
    (void)unused;
    for (size_t grid = 0; grid < grid_count(); grid++) {
        uint32_t cells = 0;
        for (int age = MZ_YOUNGEST_AGE; age <= MZ_OLDEST_AGE; age++) {
            maze_recipe recipe = maze_default_recipe();
            recipe.grid = mz_grid_name_at(grid);
            mz_size_for_age(&recipe, age);
            maze_map *maze = generated("kruskal", recipe.grid, recipe.width, recipe.height, 1);
            mz_worksheet sheet = mz_default_worksheet();
            sheet.per_page = 1;
            sheet.line_width = mz_preset_for_age(age).line_width;
            assert_true(mz_entry_passage_width(&sheet, (mz_point){612, 792},
                                               &(mz_worksheet_entry){.maze = maze}) >= MZ_PENCIL_WIDTH);
            assert_true(maze->grid.cells > cells);
            cells = maze->grid.cells;
            maze_free(maze);
        }
    }
}

static void a_pressed_colour_is_opaque_and_never_too_faint(void **unused)
{
    (void)unused;
    for (uint64_t round = 0; round < 20000; round++) {
        mz_colour given = (mz_colour)mz_mix(round) | (round % 2 ? 0xc0c0c0 : 0),
                  grey = mz_press_colour(given, false), kept = mz_press_colour(given, true);
        double brightness = 0.299 * (kept >> 16 & 0xff) + 0.587 * (kept >> 8 & 0xff) + 0.114 * (kept & 0xff);
        assert_int_equal(grey, 0xff000000 | (grey & 0xff) * 0x010101);
        assert_true(kept >> 24 == 0xff && (kept == 0xffffffff || brightness <= 0.9 * 255));
        assert_true(fabs(brightness - (grey & 0xff)) < 3);
    }
    assert_int_equal(mz_press_colour(0xffde786a, true), 0xffde786a);
}

static void lengths_and_paper_are_read_with_their_units(void **unused)
{
    (void)unused;
    static const char *const inches[] = {"72", "72pt", "1in", " 1.0 IN ", "25.4mm", "2,54 cm"};
    static const char *const six_by_nine[] = {"6x9in", "6in x 9in", "6\303\2279 in", "152.4X228.6mm",
                                              "6inx648pt"};
    static const char *const nonsense[] = {"",    "0",   "-1",    "1e3",   "mm",     "1.2.3",
                                           "1 m", "6x9", "6inx9", "0x9in", "6x9in!", "1234567890123456"};
    double points = 0;
    mz_point size;
    for (size_t i = 0; i < MZ_COUNT(inches); i++)
        assert_true(mz_read_length(inches[i], MZ_POINT, &points) && fabs(points - 72) < SLACK);
    for (size_t i = 0; i < MZ_COUNT(six_by_nine); i++)
        assert_true(mz_read_paper(six_by_nine[i], &size) && hypot(size.x - 432, size.y - 648) < SLACK);
    for (size_t i = 0; i < MZ_COUNT(nonsense); i++)
        assert_false(mz_read_length(nonsense[i], MZ_POINT, &points) || mz_read_size(nonsense[i], &size));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_book_keeps_the_printers_rules),
                                       cmocka_unit_test(a_passage_is_measured_as_it_is_painted),
                                       cmocka_unit_test(one_maze_on_a_page_has_lines_that_print),
                                       cmocka_unit_test(an_answer_says_when_there_is_no_way_out),
                                       cmocka_unit_test(a_mix_brings_every_grid_with_every_shape),
                                       cmocka_unit_test(each_age_gets_more_cells_and_room_for_a_pencil),
                                       cmocka_unit_test(a_pressed_colour_is_opaque_and_never_too_faint),
                                       cmocka_unit_test(lengths_and_paper_are_read_with_their_units)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
