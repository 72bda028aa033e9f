/* The outlines for a laser cutter, against a plain test of whether a point is within a wall. */
#include "frontend/lengths.h"
#include "frontend/pages.h"
#include "page/gateways.h"
#include "scene/painting.h"
#include "support/oracle.h"

enum { MOST_LINES = 60000 };

typedef struct lines {
    mz_side all[MOST_LINES];
    int count, loops;
} lines;

static lines outline, walls;

static void keep_line(void *context, mz_point from, mz_point to)
{
    lines *kept = context;
    assert_true(kept->count < MOST_LINES);
    kept->all[kept->count++] = (mz_side){from, to, 0};
}

static void keep_side(lines *kept, mz_side side, mz_point hub)
{
    mz_draw_chords(side, hub, 400, &(mz_shape_sink){.context = kept, .line = keep_line});
}

static void keep_loop(void *context, const mz_pen *pen, const mz_side *sides, size_t count)
{
    lines *kept = context;
    assert_true(count >= 3);
    for (size_t i = 0; i < count; i++) {
        assert_true(mz_distance(sides[i].to, sides[(i + 1) % count].from) < 1e-6);
        assert_true(sides[i].radius == 0 ||
                    fabs(mz_distance(sides[i].to, pen->hub) - sides[i].radius) < 1e-6);
        keep_side(kept, sides[i], pen->hub);
    }
    kept->loops++;
}

/* Any other call to the painter would crash, since an outline is nothing but loops. */
static mz_picture_layout trace(const maze_map *maze, mz_figure *figure)
{
    figure->maze = maze;
    figure->style = MZ_OUTLINE_FIGURE;
    mz_picture_layout layout;
    assert_ok(mz_lay_out_picture(figure, false, false, &layout, NULL));
    outline.count = outline.loops = 0;
    assert_ok(mz_scene_figure(&(mz_scene){.painter = {&outline, .lines = keep_loop}}, figure));
    return layout;
}

static void list_walls(const maze_map *maze)
{
    mz_gateways gateways;
    mz_find_gateways(maze, &gateways);
    walls.count = 0;
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        mz_link links[MZ_MAX_WAYS];
        mz_side sides[MZ_MAX_WAYS];
        maze->grid.kind->sides(&maze->grid, cell, sides);
        const mz_gateway *gap = mz_gateway_of(&gateways, cell);
        for (int way = 0, ways = mz_links(&maze->grid, cell, links); mz_is_floor(maze, cell) && way < ways;
             way++)
            if (!mz_link_open(maze, links[way]) &&
                !(gap && mz_distance(gap->side.from, sides[way].from) < 1e-6))
                keep_side(&walls, sides[way], mz_middle(&maze->grid));
    }
}

/* Negative within a wall. Walls on squares have square ends, and others round ones. */
static double clearance(const maze_map *maze, double width, mz_point at)
{
    double least = INFINITY;
    for (const mz_side *wall = walls.all; wall < walls.all + walls.count; wall++) {
        const double x = wall->to.x - wall->from.x, y = wall->to.y - wall->from.y,
                     share = ((at.x - wall->from.x) * x + (at.y - wall->from.y) * y) / (x * x + y * y);
        const mz_point nearest = mz_between(wall->from, wall->to, share < 0 ? 0 : share > 1 ? 1 : share);
        const double apart = mz_is_square(&maze->grid) ? fmax(fabs(at.x - nearest.x), fabs(at.y - nearest.y))
                                                       : mz_distance(at, nearest);
        least = apart < least ? apart : least;
    }
    return least - width / 2;
}

static int times_enclosed(mz_point at)
{
    int winding = 0;
    for (const mz_side *line = outline.all; line < outline.all + outline.count; line++)
        if ((line->from.y > at.y) != (line->to.y > at.y) &&
            mz_between(line->from, line->to, (at.y - line->from.y) / (line->to.y - line->from.y)).x > at.x)
            winding += line->to.y > line->from.y ? 1 : -1;
    return winding < 0 ? -winding : winding;
}

static double enclosed_area(void)
{
    double twice = 0;
    for (const mz_side *line = outline.all; line < outline.all + outline.count; line++)
        twice += line->from.x * line->to.y - line->to.x * line->from.y;
    return fabs(twice) / 2;
}

static void check_thin_walls(const maze_map *maze, double line_mm)
{
    enum { SAMPLES = 1500 };
    const double tolerance = 0.004;
    mz_figure figure = {.chosen = {.line_width = line_mm * MZ_MILLIMETRE}};
    trace(maze, &figure);
    list_walls(maze);
    /* No cut runs through a wall, or off its edge. */
    for (int i = 0; i < outline.count; i += 1 + outline.count / 300) {
        const mz_point at = mz_between(outline.all[i].from, outline.all[i].to, i % 3 * 0.3);
        assert_true(fabs(clearance(maze, figure.wall_width, at)) < tolerance);
    }
    const mz_box box = mz_box_grown(mz_whole_box(&maze->grid), 0.3);
    int within = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const mz_point at = {box.left + (box.right - box.left) * (i + 0.5) / SAMPLES,
                             box.top + (box.bottom - box.top) * fmod(i * 0.6180339887, 1)};
        const double clear = clearance(maze, figure.wall_width, at);
        within += clear < 0;
        assert_true(fabs(clear) < tolerance || times_enclosed(at) == (clear < 0));
    }
    const double share = enclosed_area() / ((box.right - box.left) * (box.bottom - box.top));
    assert_true(fabs(share - (double)within / SAMPLES) < 0.04);
}

static void thin_walls_are_enclosed_once_on_every_grid(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 24; seed++) {
        const mz_grid_kind *kind = nth_grid(seed);
        maze_map *maze = seed < 8 ? generated("kruskal", kind->name, 5, 4, seed) : scattered_on(kind, seed);
        if (!maze->blocks)
            check_thin_walls(maze, seed % 3 == 0 ? 5 : 0.5 + (double)(seed % 5));
        maze_free(maze);
    }
}

/* Its walls are two trees, parted by the gaps: a square for each post, and a bar between two for each wall.
 */
static void a_perfect_maze_is_two_pieces_of_known_area(void **state)
{
    (void)state;
    maze_map *maze = generated("backtracker", "square", 9, 7, 3);
    assert_ok(maze_set_ends(maze, &(maze_xy){0, 0}, &(maze_xy){8, 6}, NULL));
    mz_figure figure = {.chosen = {.width = 93 * MZ_MILLIMETRE, .line_width = 3 * MZ_MILLIMETRE}};
    const mz_picture_layout layout = trace(maze, &figure);
    const double mm = 25.4 / layout.dots_per_inch, posts = 10 * 8;
    assert_int_equal(outline.loops, 2);
    assert_true(fabs(layout.size.x * mm - 93) < 1e-9 && fabs(layout.size.y * mm - 73) < 1e-9);
    assert_true(fabs(enclosed_area() * pow(layout.figure.scale * mm, 2) - (posts * 9 + (posts - 2) * 21)) <
                1e-6);

    figure.chosen.line_width = 5 * MZ_MILLIMETRE;
    assert_int_equal(mz_lay_out_picture(&figure, false, false, &(mz_picture_layout){0}, NULL),
                     MAZE_LINES_TOO_THICK);
    maze_free(maze);
}

static void blocks_are_merged(void **state)
{
    (void)state;
    maze_map *ring = sketch("####./#S.#./####./....#");
    trace(ring, &(mz_figure){0});
    assert_int_equal(outline.loops, 3); /* the ring, its hole, and the block that only touches its corner */
    assert_int_equal(outline.count, 12);
    maze_free(ring);
    for (uint64_t seed = 0; seed < 100; seed++) {
        maze_map *maze = scattered(seed);
        trace(maze, &(mz_figure){0});
        int blocks = 0;
        for (mz_cell cell = 0; maze->blocks && cell < maze->grid.cells; cell++) {
            const bool block = mz_is_inside(maze, cell) && !mz_is_floor(maze, cell);
            blocks += block;
            assert_int_equal(times_enclosed(mz_centre(&maze->grid, cell)), block);
        }
        assert_true(!maze->blocks || fabs(enclosed_area() - blocks) < 1e-9);
        maze_free(maze);
    }
}

static void the_width_is_that_of_the_outline(void **state)
{
    (void)state;
    for (uint64_t i = 0; i < 2 * grid_count(); i++) {
        maze_recipe recipe = maze_default_recipe();
        recipe.grid = nth_grid(i)->name;
        recipe.shape = i < grid_count() ? NULL : maze_shape_name(i % 3);
        recipe.width = recipe.height = 11;
        maze_map *maze = NULL;
        assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
        maze->start = MZ_NO_CELL; /* a gap might take away the outermost wall */
        mz_items_remove_kind(maze, MZ_EXIT);
        const mz_picture_layout layout = trace(maze, &(mz_figure){.chosen = {.width = 120 * MZ_MILLIMETRE}});
        mz_bounds bounds = {0};
        for (int line = 0; line < outline.count; line++)
            mz_bounds_add(
                &bounds,
                mz_box_round(mz_moved(layout.figure.origin, outline.all[line].from, layout.figure.scale), 0));
        const double mm = 25.4 / layout.dots_per_inch;
        assert_true(fabs(bounds.box.left * mm) < 0.02 && fabs(bounds.box.right * mm - 120) < 0.02);
        assert_true(fabs(bounds.box.top * mm) < 0.02 && fabs(bounds.box.bottom - layout.size.y) * mm < 0.02);
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(thin_walls_are_enclosed_once_on_every_grid),
                                       cmocka_unit_test(a_perfect_maze_is_two_pieces_of_known_area),
                                       cmocka_unit_test(blocks_are_merged),
                                       cmocka_unit_test(the_width_is_that_of_the_outline)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
