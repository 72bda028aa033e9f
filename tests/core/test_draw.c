#include "model/blocks.h"
#include "scene/raster.h"
#include "support/oracle.h"

#include <math.h>

enum { WIDTH = 13, HEIGHT = 9, ROOM = 2 * WIDTH + 2, FLOOR = 0x11223344, HEDGE = 0x55667788 };

static const mz_box everywhere = {-1, -1, 1000, 1000};

/* How often each unit step from a lattice point was drawn, and each cell filled. */
typedef struct tally {
    int steps[2][ROOM][ROOM], filled[ROOM][ROOM], lines;
} tally;

static void count_line(void *context, mz_point from, mz_point to)
{
    tally *seen = context;
    bool down = from.x == to.x;
    assert_true(down || from.y == to.y);
    int x = (int)fmin(from.x, to.x), y = (int)fmin(from.y, to.y);
    for (int step = 0; step < (int)mz_distance(from, to); step++)
        seen->steps[down][y + step * down][x + step * !down]++;
    seen->lines++;
}

static void count_box(void *context, mz_box box)
{
    for (int y = (int)box.top; y < (int)box.bottom; y++)
        for (int x = (int)box.left; x < (int)box.right; x++)
            ((tally *)context)->filled[y][x]++;
}

static mz_shape_sink counting(tally *seen)
{
    *seen = (tally){0};
    return (mz_shape_sink){.context = seen, .line = count_line, .box = count_box};
}

static tally drawn(const maze_map *maze, mz_box area)
{
    tally seen;
    mz_shape_sink sink = counting(&seen);
    mz_draw_walls(maze, area, &sink);
    mz_draw_cells(maze, area, MZ_FLOOR_CELLS, &sink);
    return seen;
}

static maze_map *nibbled(uint64_t seed)
{
    maze_map *maze = generated("kruskal", "square", WIDTH, HEIGHT, seed);
    mz_random random = mz_random_from(seed);
    for (int bite = 0; bite < 12; bite++)
        mz_set_outside(maze, mz_random_below(&random, maze->grid.cells), true);
    return maze;
}

static bool floor_at(const maze_map *maze, int x, int y)
{
    return mz_is_floor(maze, mz_cell_of(&maze->grid, x, y));
}

static void walls_equal_the_model_and_are_merged(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        maze_map *maze = nibbled(seed);
        tally seen = drawn(maze, everywhere);
        int runs = 0;
        for (int y = 0; y <= HEIGHT; y++)
            for (int x = 0; x <= WIDTH; x++)
                for (int down = 0; down < 2; down++) {
                    maze_xy here = {x, y}, there = {x - down, y - !down};
                    bool wall = (floor_at(maze, x, y) || floor_at(maze, there.x, there.y)) &&
                                !maze_is_open(maze, here, there);
                    assert_int_equal(seen.steps[down][y][x], wall);
                    assert_int_equal(seen.filled[y][x], floor_at(maze, x, y));
                    runs += wall && !seen.steps[down][y + down][x + !down];
                }
        assert_int_equal(seen.lines, runs);
        maze_free(maze);
    }
}

typedef struct drawing {
    int count, walls;
    mz_side sides[8192];
    double floor_area;
} drawing;

static void keep_arc(void *context, mz_side side)
{
    drawing *seen = context;
    seen->sides[seen->count++] = side;
}

static void keep_line(void *context, mz_point from, mz_point to)
{
    keep_arc(context, (mz_side){from, to, 0});
}

static double turn_about(mz_point hub, mz_point from, mz_point to)
{
    return remainder(atan2(to.y - hub.y, to.x - hub.x) - atan2(from.y - hub.y, from.x - hub.x), 2 * MZ_PI);
}

static mz_point hub;

static void add_area(void *context, const mz_side *sides, int count)
{
    for (const mz_side *side = sides; side < sides + count; side++) {
        assert_true(mz_distance(side->to, sides[(side - sides + 1) % count].from) < 1e-6);
        double turn = turn_about(hub, side->from, side->to);
        double reach = mz_distance(hub, side->from) * mz_distance(hub, side->to);
        ((drawing *)context)->floor_area += reach * (side->radius > 0 ? turn : sin(turn)) / 2;
    }
}

static int times_drawn(const drawing *seen, mz_point at)
{
    int times = 0;
    for (const mz_side *side = seen->sides; side < seen->sides + seen->count; side++) {
        double detour =
            mz_distance(side->from, at) + mz_distance(at, side->to) - mz_distance(side->from, side->to);
        if (side->radius > 0)
            detour = fabs(mz_distance(hub, at) - side->radius) + fabs(turn_about(hub, side->from, at)) +
                     fabs(turn_about(hub, at, side->to)) - fabs(turn_about(hub, side->from, side->to));
        times += detour < 1e-6;
    }
    return times;
}

static void check_cell(const maze_map *maze, mz_cell cell, mz_box area, drawing *seen)
{
    mz_link links[MZ_MAX_WAYS];
    mz_side sides[MZ_MAX_WAYS];
    int ways = mz_links(&maze->grid, cell, links);
    maze->grid.kind->sides(&maze->grid, cell, sides);
    for (int way = 0; way < ways; way++) {
        mz_point at = mz_side_middle(&maze->grid, sides[way]);
        if (at.x > area.left && at.x < area.right && at.y > area.top && at.y < area.bottom)
            assert_int_equal(times_drawn(seen, at), !mz_link_open(maze, links[way]));
        seen->walls +=
            !mz_link_open(maze, links[way]) && (links[way].to > cell || !mz_is_floor(maze, links[way].to));
    }
}

static void other_grids_draw_each_wall_and_cell_once(void **state)
{
    (void)state;
    static drawing seen, cells;
    mz_shape_sink sink = {.context = &seen, .line = keep_line, .arc = keep_arc, .polygon = add_area};
    for (size_t kind = 1; mz_grid_kind_at(kind); kind++)
        for (uint64_t seed = 0; seed < 40; seed++) {
            maze_map *maze = scattered_on(mz_grid_kind_at(kind), seed);
            const mz_grid *grid = &maze->grid;
            hub = (mz_point){grid->extent.x / 2, grid->extent.y / 2};
            double left = fmod((double)seed * 1.37, grid->extent.x),
                   top = fmod((double)seed * 0.73, grid->extent.y);
            mz_box area = seed % 2 ? everywhere : (mz_box){left, top, left + 4, top + 5};
            seen = cells = (drawing){0};
            mz_draw_walls(maze, area, &sink);
            mz_draw_cells(maze, everywhere, MZ_FLOOR_CELLS, &sink);
            for (mz_cell cell = 0; cell < grid->cells; cell++)
                if (mz_is_floor(maze, cell)) {
                    mz_side sides[MZ_MAX_WAYS];
                    add_area(&cells, sides, grid->kind->sides(grid, cell, sides));
                    check_cell(maze, cell, area, &seen);
                }
            assert_true(fabs(seen.floor_area - cells.floor_area) < 1e-4);
            assert_true(grid->kind == &mz_hex_grid || grid->cells < 20 || seen.count < seen.walls);
            maze_free(maze);
        }
}

static void pixels_of_neighbouring_areas_fit_together(void **state)
{
    (void)state;
    enum { SIDE = 150, PART = 37, LEFT = 58, TOP = 21 };
    static uint32_t whole[SIDE][SIDE], part[PART][PART];
    for (size_t kind = 0; mz_grid_kind_at(kind); kind++)
        for (int scale = 1; scale < 12; scale += 2) {
            maze_map *maze = generated("kruskal", mz_grid_kind_at(kind)->name, 70, 40, 1);
            assert_true(mz_raster_maze(&(mz_raster){whole[0], SIDE, SIDE, 0, 0, scale}, maze, 0, 160));
            assert_true(mz_raster_maze(&(mz_raster){part[0], PART, PART, LEFT, TOP, scale}, maze, 0, 160));
            for (int y = 0; y < PART; y++)
                for (int x = 0; x < PART; x++)
                    assert_true(fabs((double)part[y][x] - whole[TOP + y][LEFT + x]) <= 40);
            maze_free(maze);
        }
}

/* The quick way, for a distant view, agrees with the exact one but for the odd point on a side. */
static void a_level_of_points_finds_their_cells(void **state)
{
    (void)state;
    for (size_t kind = 0; mz_grid_kind_at(kind); kind++) {
        const mz_grid grid = mz_grid_make(mz_grid_kind_at(kind), 3001, 3001);
        double xs[MZ_POINTS];
        for (int i = 0; i < MZ_POINTS; i++)
            xs[i] = grid.extent.x * (i - 2.0123) / (MZ_POINTS - 4);
        int differing = 0;
        for (int level = -2; level < 102; level++) {
            double y = grid.extent.y * (level + 0.0123) / 100;
            mz_cell cells[MZ_POINTS];
            mz_cells_at(&grid, xs, y, cells);
            for (int i = 0; i < MZ_POINTS; i++) {
                mz_cell exact = mz_cell_at(&grid, (mz_point){xs[i], y});
                differing += cells[i] != exact;
                assert_true(cells[i] == exact || mz_way_to(&grid, exact, cells[i]) >= 0);
            }
        }
        assert_in_range(differing, 0, MZ_POINTS);
    }
}

static void a_viewport_gets_its_part_of_the_whole(void **state)
{
    (void)state;
    maze_map *maze = nibbled(5);
    tally whole = drawn(maze, everywhere), part = drawn(maze, (mz_box){3.2, 2.5, 7.9, 5.1});
    for (int y = 0; y <= HEIGHT; y++)
        for (int x = 0; x <= WIDTH; x++)
            for (int down = 0; down < 2; down++) {
                bool within = x >= 3 && x <= 7 + down && y >= 2 && y <= 5 + !down;
                assert_int_equal(part.steps[down][y][x], within && whole.steps[down][y][x]);
            }
    assert_int_equal(drawn(maze, (mz_box){-9, -9, -2, 5}).lines, 0);
    assert_int_equal(drawn(maze, (mz_box){20, 0, 30, 5}).lines, 0);
    maze_free(maze);
}

static void a_skeleton_joins_solid_neighbours(void **state)
{
    (void)state;
    maze_map *maze = sketch("###.#/##S../#..E.");
    tally seen;
    mz_shape_sink sink = counting(&seen);
    mz_draw_skeleton(maze, everywhere, &sink);
    assert_int_equal(seen.lines, 5); /* two across, two down and the lone tile */
    assert_true(seen.steps[0][0][1] && seen.steps[1][1][0] && !seen.steps[0][0][2]);
    assert_true(seen.filled[0][0] && !seen.filled[0][1] && !seen.filled[1][0]);
    maze_free(maze);
}

static void a_route_is_whole_within_any_viewport(void **state)
{
    (void)state;
    maze_map *maze = generated("backtracker", "square", ROOM - 1, ROOM - 1, 8);
    maze_route *route = NULL;
    assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
    size_t moves = maze_route_moves(route);
    for (size_t move = 0; move < moves; move++) {
        maze_xy a = maze_route_place(route, move), b = maze_route_place(route, move + 1);
        mz_box area = {b.x + 0.4, b.y + 0.4, b.x + 0.6, b.y + 0.6};
        for (size_t shown = move; shown <= move + 1; shown++) {
            tally seen;
            mz_shape_sink sink = counting(&seen);
            mz_draw_route(route, shown, 1, area, &sink);
            assert_int_equal(seen.steps[a.x == b.x][mz_min(a.y, b.y)][mz_min(a.x, b.x)], shown > move);
        }
    }
    maze_route_free(route);
    maze_free(maze);
}

static void pixels_show_the_walls(void **state)
{
    (void)state;
    maze_map *mazes[2] = {generated("kruskal", "square", WIDTH, HEIGHT, 2)};
    assert_ok(mz_to_blocks(mazes[0], &mazes[1], NULL));
    /* Either way, a tile of the block twin is 2 pixels wide. */
    for (int blocks = 0; blocks < 2; blocks++) {
        uint32_t pixels[2 * ROOM][2 * ROOM];
        mz_raster raster = {pixels[0], 2 * ROOM, 2 * ROOM, blocks - 1, blocks - 1, blocks ? 2 : 4};
        assert_true(mz_raster_maze(&raster, mazes[blocks], FLOOR, HEDGE));
        for (size_t y = 0; y <= (size_t)2 * HEIGHT; y++)
            for (size_t x = 0; x <= (size_t)2 * WIDTH; x++)
                assert_int_equal(pixels[2 * y][2 * x], floor_at(mazes[1], (int)x, (int)y) ? FLOOR : HEDGE);
        assert_int_equal(pixels[2 * ROOM - 1][0], 0);
    }
    maze_free(mazes[0]);
    maze_free(mazes[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_equal_the_model_and_are_merged),
        cmocka_unit_test(other_grids_draw_each_wall_and_cell_once),
        cmocka_unit_test(pixels_of_neighbouring_areas_fit_together),
        cmocka_unit_test(a_level_of_points_finds_their_cells),
        cmocka_unit_test(a_viewport_gets_its_part_of_the_whole),
        cmocka_unit_test(a_skeleton_joins_solid_neighbours),
        cmocka_unit_test(a_route_is_whole_within_any_viewport),
        cmocka_unit_test(pixels_show_the_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
