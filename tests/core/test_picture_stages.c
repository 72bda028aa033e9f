/* Each stage of the picture reader alone, and then all of them on spoiled prints. */
#include "base/random.h"
#include "import/picture/drawing.h"
#include "import/picture/plan_marks.h"
#include "import/picture/straighten.h"
#include "support/check.h"
#include "support/prints.h"

#include <maze/solve.h>

#include <math.h>
#include <stdlib.h>

enum { COLUMNS = 9, ROWS = 7, PITCH = 16, STROKE = 3, SPOILED_PRINTS = 100 };

typedef struct specimen {
    maze_map *maze;
    print printed;
    mz_ground ground;
    mz_ink ink;
    mz_box box; /* from corner to corner, if it is upright */
} specimen;

static specimen made;

static int release(void **state)
{
    (void)state;
    mz_ink_release(&made.ink);
    free_print(made.printed);
    maze_free(made.maze);
    memset(&made, 0, sizeof made);
    return 0;
}

static void make(unsigned faults, bool blocks)
{
    release(NULL);
    made.maze = printable_maze(COLUMNS, ROWS, NULL, blocks, 1);
    made.printed = print_maze(made.maze, (print_style){PITCH, STROKE, faults, 3});
    mz_find_ground(&made.printed.picture, mz_looks_pale_on_dark(&made.printed.picture), &made.ground);
    assert_true(mz_find_ink(&made.printed.picture, &made.ground, 1, &made.ink));
    const mz_point *at = made.printed.corners.at;
    made.box = (mz_box){at[0].x, at[0].y, at[2].x, at[2].y};
}

static mz_point in_print(double x, double y)
{
    return mz_place_in_picture(&made.printed.corners, (mz_point){x / COLUMNS, y / ROWS});
}

static int strength_at(mz_point at)
{
    return made.ink.strength[mz_pixel_at(&made.ink, (int)at.x, (int)at.y)];
}

static void assert_near(mz_point a, mz_point b, double reach)
{
    assert_true(hypot(a.x - b.x, a.y - b.y) <= reach);
}

static void a_square_maps_onto_its_corners_and_back(void **state)
{
    (void)state;
    const mz_corners corners = {{{10, 20}, {90, 5}, {120, 70}, {0, 60}}},
                     crossed = {{{0, 0}, {9, 9}, {9, 0}, {0, 9}}};
    const mz_perspective onto = mz_square_onto(&corners), back = mz_perspective_inverse(onto);
    for (int i = 0; i < 4; i++) {
        const mz_point unit = {i == 1 || i == 2, i >= 2};
        assert_near(mz_project(&onto, unit), corners.at[i], 1e-9);
        assert_near(mz_project(&back, corners.at[i]), unit, 1e-9);
    }
    assert_true(mz_corners_are_convex(&corners));
    assert_false(mz_corners_are_convex(&crossed));
}

static void ink_is_alike_on_any_ground_and_in_shadow(void **state)
{
    (void)state;
    const unsigned grounds[] = {0, COLOURED, NEGATIVE, COLOURED | NEGATIVE, SHADOWED, SHADOWED | COLOURED};
    for (size_t i = 0; i < MZ_COUNT(grounds); i++) {
        make(grounds[i], false);
        assert_int_equal(made.ground.is_dark, !!(grounds[i] & NEGATIVE));
        assert_int_equal(made.ground.is_even, !(grounds[i] & SHADOWED));
        assert_int_equal(made.ink.wall_hue == MZ_NO_HUE, !(grounds[i] & COLOURED));
        assert_true(made.ink.confidence >= MZ_SURE);
        for (int y = 0; y < ROWS; y++) {
            assert_true(strength_at(in_print(0, y + 0.5)) > 170);
            for (int x = 0; x < COLUMNS; x++)
                assert_true(strength_at(in_print(x + 0.5, y + 0.5)) < made.ink.full / 3);
        }
    }
}

static void the_drawing_leaves_out_a_heading(void **state)
{
    (void)state;
    make(WORDED, false);
    mz_drawing drawing;
    assert_true(mz_find_drawing(&made.ink, &drawing));
    assert_near((mz_point){drawing.box.right, drawing.box.top}, in_print(COLUMNS, 0), STROKE + 1);
    assert_true(drawing.box.left <= made.box.left && drawing.box.bottom >= made.box.bottom);
    assert_true(drawing.confidence >= MZ_SURE);
}

static void straightening_makes_the_corners_a_rectangle(void **state)
{
    (void)state;
    make(TILTED, false);
    mz_view view;
    assert_true(mz_straighten(&made.ink, (mz_box){0, 0, made.ink.width, made.ink.height}, &view));
    assert_true(view.confidence >= MZ_SURE);
    const mz_perspective to_view = mz_perspective_inverse(view.to_ink);
    const mz_point *seen = made.printed.corners.at;
    assert_true(fabs(seen[0].y - seen[1].y) + fabs(seen[2].y - seen[3].y) > PITCH);
    for (int i = 0; i < 4; i++) {
        const mz_point from = mz_project(&to_view, seen[i]), to = mz_project(&to_view, seen[(i + 1) % 4]);
        assert_true(fabs(i % 2 ? from.x - to.x : from.y - to.y) < 1.5);
    }
}

static mz_lattice lattice_of_specimen(void)
{
    const mz_box box = {made.box.left - STROKE, made.box.top - STROKE, made.box.right + STROKE,
                        made.box.bottom + STROKE};
    mz_strokes strokes;
    mz_lattice lattice;
    assert_true(mz_measure_strokes(&made.ink, box, &strokes));
    assert_true(fabs(strokes.width - (made.maze->blocks ? PITCH / 2.0 : STROKE)) < 0.5);
    assert_int_equal(mz_strokes_look_like_blocks(&made.ink, &strokes), made.maze->blocks);
    assert_true(mz_find_lattice(&strokes, made.maze->blocks, box, &lattice));
    mz_strokes_release(&strokes);
    return lattice;
}

static void the_lattice_follows_the_walls_and_not_a_route(void **state)
{
    (void)state;
    for (int blocks = 0; blocks < 2; blocks++) {
        make(MARKED | ROUTED | BLURRED, blocks);
        mz_lattice lattice = lattice_of_specimen();
        assert_true(lattice.confidence >= MZ_SURE);
        assert_int_equal(lattice.cells[0], made.maze->grid.width);
        assert_int_equal(lattice.cells[1], made.maze->grid.height);
        for (int x = 0; x <= lattice.cells[0]; x++)
            assert_true(fabs(lattice.lines[0][x] - made.box.left - x * PITCH / (1.0 + blocks)) < 1);
        mz_lattice_release(&lattice);
    }
}

static void a_route_that_crosses_a_side_is_no_wall(void **state)
{
    (void)state;
    make(MARKED | ROUTED, false);
    mz_lattice lattice = lattice_of_specimen();
    mz_plan plan;
    assert_true(mz_read_walls(&made.ink, &lattice, &plan));
    for (int cell = 0; cell < COLUMNS * ROWS; cell++) {
        const int x = cell % COLUMNS, y = cell / COLUMNS;
        assert_int_equal(*mz_tile(&plan, 2 * x + 2, 2 * y + 1),
                         x + 1 == COLUMNS || mz_bit(made.maze->walls, 2 * (size_t)cell));
        assert_int_equal(*mz_tile(&plan, 2 * x + 1, 2 * y + 2),
                         y + 1 == ROWS || mz_bit(made.maze->walls, 2 * (size_t)cell + 1));
    }
    assert_true(mz_walls_confidence(&plan) >= MZ_SURE);
    *mz_tile(&plan, 2, 1) |= MZ_TILE_UNCLEAR;
    assert_true(mz_walls_confidence(&plan) < MZ_SURE && mz_walls_confidence(&plan) >= MZ_HOPELESS);
    mz_release(plan.tiles);
    mz_lattice_release(&lattice);
}

/* In the rows, '#' is wall, and '.' is floor that must be found to be outside. Returns the confidence. */
static double outline_of(const char *rows, int width, mz_tile_box expected)
{
    uint8_t tiles[400];
    const int count = (int)strlen(rows), height = count / width;
    mz_plan plan = {tiles, width, height, 2, {{0, 0}, {width - 1, height - 1}}, false, false};
    for (int i = 0; i < count; i++)
        tiles[i] = rows[i] == '#' ? MZ_TILE_WALL : 0;
    double confidence = 0;
    assert_true(mz_find_outline(&plan, (mz_outline_hints){0}, &confidence));
    for (int i = 0; confidence > 0 && i < count; i++)
        if (rows[i] != '#')
            assert_int_equal(!!(mz_tile_or_outside(&plan, i % width, i / width) & MZ_TILE_OUTSIDE),
                             rows[i] == '.');
    if (confidence > 0)
        assert_memory_equal(&plan.box, &expected, sizeof expected);
    return confidence;
}

static void the_outline_drops_clutter_and_follows_a_shape(void **state)
{
    (void)state;
    const char with_arrow[] = "....# #######"
                              "....#   #   #"
                              "####### # # #"
                              "....#   # # #"
                              "....# ### # #"
                              "....#     # #"
                              "....####### #";
    assert_true(outline_of(with_arrow, 13, (mz_tile_box){{4, 0}, {12, 6}}) >= MZ_SURE);
    const char shaped[] = "# #######........"
                          "#   #   #........"
                          "### # # #........"
                          "#     # #........"
                          "# ##### #........"
                          "#   #   #........"
                          "### # ###########"
                          "#   #     #     #"
                          "# ####### # ### #"
                          "#       #     # #"
                          "############### #";
    assert_true(outline_of(shaped, 17, (mz_tile_box){{0, 0}, {16, 10}}) >= MZ_SURE);
    const char scraps[] = "###.........."
                          "............."
                          "......#......"
                          "......#......"
                          "......###...."
                          "............."
                          "..........###";
    assert_true(outline_of(scraps, 13, (mz_tile_box){{0, 0}, {0, 0}}) == 0);
}

static void dots_are_marks_and_a_route_is_not(void **state)
{
    (void)state;
    make(MARKED | ROUTED, false);
    mz_marks marks;
    const mz_mark *start, *exit;
    assert_true(mz_find_marks(&made.ink, 3, PITCH, true, &marks));
    assert_int_equal(marks.count, 2);
    mz_choose_end_marks(&marks, &start, &exit);
    assert_near(start->middle, in_print(0.5, 0.5), 1);
    assert_near(exit->middle, in_print(COLUMNS - 0.5, ROWS - 0.5), 1);
}

static void green_and_red_come_before_reading_order(void **state)
{
    (void)state;
    enum { RED = MZ_RED_HUE, GREEN = MZ_GREEN_HUE, BLUE = 8, BLACK = MZ_NO_HUE, NONE = -1 };
    const struct {
        int hues[3], start, exit;
    } cases[] = {{{RED, BLUE, GREEN}, 2, 0},         {{BLUE, GREEN, NONE}, 1, 0},
                 {{RED, BLACK, NONE}, 1, 0},         {{BLACK, BLACK, NONE}, 0, 1},
                 {{BLUE, BLACK, BLUE}, 0, 2},        {{GREEN, NONE, NONE}, 0, NONE},
                 {{BLACK, BLACK, BLACK}, NONE, NONE}};
    for (size_t i = 0; i < MZ_COUNT(cases); i++) {
        mz_marks marks = {0};
        for (; marks.count < 3 && cases[i].hues[marks.count] != NONE; marks.count++)
            marks.at[marks.count] = (mz_mark){.size = 5, .hue = cases[i].hues[marks.count]};
        const mz_mark *start, *exit;
        mz_choose_end_marks(&marks, &start, &exit);
        assert_int_equal(start ? start - marks.at : NONE, cases[i].start);
        assert_int_equal(exit ? exit - marks.at : NONE, cases[i].exit);
    }
}

static int moves_of(const maze_map *maze)
{
    maze_route *route = NULL;
    const int moves =
        maze_solve(maze, NULL, NULL, &route, NULL) == MAZE_OK && maze_route_verdict(route) == MAZE_FOUND
            ? (int)maze_route_moves(route)
            : -1;
    maze_route_free(route);
    return moves;
}

/* A shape is read without the empty rows round it, so its floor is compared from the start. */
static bool is_same_maze(const maze_map *read, const maze_map *drawn)
{
    maze_xy from, to;
    if (!mz_is_shaped(drawn) || read->blocks != drawn->blocks || !maze_start(drawn, &from) ||
        !maze_start(read, &to))
        return mz_maze_hash(read) == mz_maze_hash(drawn);
    int floor = 0;
    for (mz_cell cell = 0; cell < read->grid.cells; cell++)
        floor += mz_is_floor(read, cell);
    for (mz_cell cell = 0; cell < drawn->grid.cells; cell++) {
        const mz_cell twin = mz_cell_of(&read->grid, (int)cell % drawn->grid.width - from.x + to.x,
                                        (int)cell / drawn->grid.width - from.y + to.y);
        mz_cell open[4];
        if (mz_is_floor(drawn, cell) &&
            (floor--, !mz_is_floor(read, twin) ||
                          mz_open_neighbours(read, twin, open) != mz_open_neighbours(drawn, cell, open)))
            return false;
    }
    return floor == 0 && moves_of(read) == moves_of(drawn);
}

static void spoiled_prints_are_never_misread_and_mostly_sure(void **state)
{
    (void)state;
    static const char *const shapes[] = {"heart", "diamond", "house"};
    mz_random random = mz_random_from(1);
    int unsure = 0;
    for (unsigned i = 0; i < SPOILED_PRINTS; i++) {
        const bool blocks = i % 4 == 1;
        const char *shape = i % 5 == 2 ? shapes[i % 3] : NULL;
        const int least = shape ? 9 : 5, width = least + (int)mz_random_below(&random, 4);
        maze_map *maze = printable_maze(width, least + (int)mz_random_below(&random, 3), shape, blocks, i),
                 *read = NULL;
        const print_style style = {13 + mz_random_below(&random, 50) / 10.0,
                                   2 + mz_random_below(&random, 20) / 10.0,
                                   mz_random_below(&random, 1 << PRINT_FAULTS) | (blocks ? MARKED : 0U), i};
        const print printed = print_maze(maze, style);
        mz_reading reading;
        mz_picture_findings findings;
        const maze_status status =
            mz_read_colour_picture(&printed.picture, NULL, NULL, &reading, &findings, &read, NULL);
        const bool sure = status == MAZE_OK && !(reading.assumed & MZ_DOUBTS);
        if (sure && !is_same_maze(read, maze))
            print_message("print %u, faults %x: status %d, assumed %x\n", i, style.faults, status,
                          reading.assumed);
        assert_true(!sure || is_same_maze(read, maze));
        for (int corner = 0; sure && !shape && corner < 4; corner++)
            assert_near(findings.corners.at[corner], printed.corners.at[corner], style.pitch / 4);
        unsure += !sure;
        free_print(printed);
        maze_free(read);
        maze_free(maze);
    }
    assert_in_range(unsure, 0, SPOILED_PRINTS / 5);
}

/* Returns the doubts. `*same` says whether the maze is the one that was drawn. */
static unsigned read_specimen(mz_picture_options options, mz_picture_findings *findings, bool *same)
{
    maze_map *read = NULL;
    mz_reading reading;
    assert_ok(mz_read_colour_picture(&made.printed.picture, &options, NULL, &reading, findings, &read, NULL));
    *same = is_same_maze(read, made.maze);
    maze_free(read);
    return reading.assumed & MZ_DOUBTS;
}

static void corners_and_a_size_may_be_given(void **state)
{
    (void)state;
    for (int blocks = 0; blocks < 2; blocks++) {
        make(TILTED | MARKED | WORDED, blocks);
        mz_corners rough = made.printed.corners;
        rough.at[0].x -= 1;
        rough.at[2].y += 1;
        const int columns = made.maze->grid.width, rows = made.maze->grid.height;
        const mz_picture_options right[] = {
            {&rough, 0, 0}, {&rough, columns, rows}, {NULL, columns, rows}, {NULL, 0, rows}};
        mz_picture_findings findings;
        bool same = false;
        for (size_t i = 0; i < MZ_COUNT(right); i++) {
            assert_int_equal(read_specimen(right[i], &findings, &same), 0);
            assert_true(same);
        }
        assert_true(read_specimen((mz_picture_options){&rough, columns + 2, rows}, &findings, &same) &
                    MZ_DOUBTFUL_FIT);
        assert_int_equal(findings.columns, columns + 2);
    }
}

static void paint(mz_point middle, int reach_x, int reach_y, uint8_t grey)
{
    for (int y = -reach_y; y <= reach_y; y++)
        memset((uint8_t *)made.printed.picture.pixels +
                   3 * mz_pixel_at(&made.ink, (int)middle.x - reach_x, (int)middle.y + y),
               grey, 3 * (size_t)(2 * reach_x + 1));
}

static void a_faint_wall_or_a_shut_way_is_doubted(void **state)
{
    (void)state;
    mz_picture_findings findings;
    bool same = false;
    make(0, false);
    paint(in_print(0, 3.5), STROKE, PITCH / 2 - 2, 170);
    assert_true(read_specimen((mz_picture_options){0}, &findings, &same) & MZ_DOUBTFUL_FIT);
    assert_true(findings.confidence[MZ_STAGE_WALLS] < MZ_SURE &&
                findings.confidence[MZ_STAGE_LATTICE] >= MZ_SURE);
    make(0, false);
    paint(in_print(COLUMNS / 2.0, 3), COLUMNS * PITCH / 2, 1, 0);
    assert_int_equal(read_specimen((mz_picture_options){0}, &findings, &same), MZ_DOUBTFUL_WAY);
}

static void a_large_black_dot_hides_no_wall(void **state)
{
    (void)state;
    mz_picture_findings findings;
    bool same = false;
    make(0, false);
    paint(in_print(0.5, 0.5), 4, 4, 0);
    paint(in_print(COLUMNS - 0.5, ROWS - 0.5), 4, 4, 0);
    assert_int_equal(read_specimen((mz_picture_options){0}, &findings, &same), 0);
    assert_true(same);
}

static void reading_can_be_cancelled(void **state)
{
    (void)state;
    make(TILTED, false);
    for (int call = 1; call <= 2; call++) {
        progress_seen seen = {.cancel_at = call};
        maze_map *read = NULL;
        mz_reading reading;
        assert_int_equal(mz_read_colour_picture(&made.printed.picture, NULL,
                                                &(maze_monitor){watch_progress, &seen}, &reading, NULL, &read,
                                                NULL),
                         MAZE_CANCELLED);
        assert_null(read);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_square_maps_onto_its_corners_and_back),
                                       cmocka_unit_test(ink_is_alike_on_any_ground_and_in_shadow),
                                       cmocka_unit_test(the_drawing_leaves_out_a_heading),
                                       cmocka_unit_test(straightening_makes_the_corners_a_rectangle),
                                       cmocka_unit_test(the_lattice_follows_the_walls_and_not_a_route),
                                       cmocka_unit_test(a_route_that_crosses_a_side_is_no_wall),
                                       cmocka_unit_test(the_outline_drops_clutter_and_follows_a_shape),
                                       cmocka_unit_test(dots_are_marks_and_a_route_is_not),
                                       cmocka_unit_test(green_and_red_come_before_reading_order),
                                       cmocka_unit_test(spoiled_prints_are_never_misread_and_mostly_sure),
                                       cmocka_unit_test(corners_and_a_size_may_be_given),
                                       cmocka_unit_test(a_faint_wall_or_a_shut_way_is_doubted),
                                       cmocka_unit_test(a_large_black_dot_hides_no_wall),
                                       cmocka_unit_test(reading_can_be_cancelled)};
    return cmocka_run_group_tests(tests, NULL, release);
}
