#include "support/check.h"
#include "support/doodles.h"

#include "frontend/preview.h"
#include "frontend/trace.h"
#include "import/trace/sketch.h"
#include "support/specimens.h"

#include <stdlib.h>

typedef struct traced {
    maze_map *maze;
    mz_reading reading;
    mz_picture_findings findings;
} traced;

static traced trace(const doodle *drawn, const mz_corners *corners)
{
    traced made = {0};
    assert_ok(mz_trace_picture(&drawn->picture, &(mz_picture_options){.corners = corners}, NULL,
                               &made.reading, &made.findings, &made.maze, NULL));
    return made;
}

/* Marks the floor that a tile leads to, or the walls that join it, going round the maze too. */
static void spread(const maze_map *maze, bool *seen, int x, int y, bool on_floor)
{
    const int stride = maze->grid.width + 2, rows = maze->grid.height + 2;
    int *queue = calloc((size_t)stride * (size_t)rows, sizeof *queue), count = 1;
    assert_non_null(queue);
    seen[queue[0] = (y + 1) * stride + x + 1] = true;
    for (int head = 0; head < count; head++)
        for (int i = 0; i < 9; i++) {
            const int across = queue[head] % stride + i % 3 - 1, down = queue[head] / stride + i / 3 - 1;
            if ((!on_floor || i % 2 == 1) && across >= 0 && down >= 0 && across < stride && down < rows &&
                !seen[down * stride + across] &&
                mz_is_floor(maze, mz_lattice_cell(&maze->grid, across - 1, down - 1)) == on_floor)
                seen[queue[count++] = down * stride + across] = true;
        }
    free(queue);
}

static maze_xy tile_of_cell(const traced *made, const doodle *drawn, const maze_map *maze, mz_cell cell)
{
    maze_xy tile = {0};
    assert_true(mz_floor_near(made->maze, &made->findings.corners,
                              in_doodle(drawn, mz_centre(&maze->grid, cell)), &tile));
    return tile;
}

static bool is_near_cell(const traced *made, const doodle *drawn, const maze_map *maze, mz_cell tile,
                         mz_cell cell)
{
    return tile != MZ_NO_CELL &&
           mz_distance(
               mz_cell_in_picture(made->maze, &made->findings.corners, mz_xy_of(&made->maze->grid, tile)),
               in_doodle(drawn, mz_centre(&maze->grid, cell))) < drawn->style.pitch;
}

/* In a perfect maze every cell leads to every other, and every wall to the outside. A leak, or a way round
 * the outside, would leave an island of wall. */
static const char *fault_in(const traced *made, const doodle *drawn, const maze_map *maze)
{
    const int stride = made->maze->grid.width + 2, places = stride * (made->maze->grid.height + 2);
    bool *seen = calloc((size_t)places, sizeof *seen);
    assert_non_null(seen);
    const char *fault = NULL;
    const maze_xy first = tile_of_cell(made, drawn, maze, 0);
    spread(made->maze, seen, first.x, first.y, true);
    spread(made->maze, seen, -1, -1, false);
    for (int i = 0; i < places; i++)
        if (!seen[i] &&
            mz_cell_kind_at(made->maze, (maze_xy){i % stride - 1, i / stride - 1}) != MZ_FLOOR_CELL)
            fault = "a wall leaks";
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        const maze_xy tile = tile_of_cell(made, drawn, maze, cell);
        if (!seen[(tile.y + 1) * stride + tile.x + 1] ||
            !is_near_cell(made, drawn, maze, mz_lattice_cell(&made->maze->grid, tile.x, tile.y), cell))
            fault = "a passage is closed";
    }
    free(seen);
    const mz_cell start = made->maze->start, exit = mz_first_exit(made->maze);
    const bool in_order = is_near_cell(made, drawn, maze, start, maze->start) &&
                          is_near_cell(made, drawn, maze, exit, mz_first_exit(maze)),
               swapped = is_near_cell(made, drawn, maze, exit, maze->start) &&
                         is_near_cell(made, drawn, maze, start, mz_first_exit(maze));
    if (!fault && !in_order && (!swapped || drawn->style.ends == COLOURS))
        fault = "the ends are wrong";
    return fault ? fault : made->reading.assumed & MZ_DOUBTS ? "it is in doubt" : NULL;
}

static maze_map *perfect_maze(const mz_grid_kind *grid, uint64_t seed)
{
    const int side = grid->in_rings ? 4 : 6;
    return generated(seed % 2 ? "kruskal" : "backtracker", grid->name,
                     side + (grid == &mz_triangle_grid ? 4 : 0), side, seed);
}

static void spoiled_drawings_keep_their_passages_and_walls(void **unused)
{
    (void)unused;
    enum { DRAWINGS = 24 };
    for (uint64_t seed = 0; seed < DRAWINGS; seed++) {
        mz_random random = mz_random_from(seed);
        maze_map *maze = perfect_maze(nth_grid(seed), mz_random_next(&random));
        doodle_style style = {20 + mz_random_below(&random, 12), mz_random_below(&random, ON_BLACKBOARD),
                              (doodle_ends)(GAPS + mz_random_below(&random, 4)), seed};
        if (style.ends == GAPS && maze->grid.kind->in_rings) /* its exit is in the middle */
            style.ends = DOTS;
        const doodle drawn = draw_doodle(maze, style);
        const traced made = trace(&drawn, NULL);
        const char *fault = fault_in(&made, &drawn, maze);
        if (fault)
            fail_msg("Drawing %d: %s", (int)seed, fault);
        maze_free(made.maze);
        free((void *)drawn.picture.pixels);
        maze_free(maze);
    }
}

static void chalk_on_a_blackboard_is_wall(void **unused)
{
    (void)unused;
    maze_map *maze = perfect_maze(&mz_hex_grid, 1);
    const doodle drawn = draw_doodle(maze, (doodle_style){24, ON_BLACKBOARD | SHAKY | SHADED, DOTS, 1});
    const traced made = trace(&drawn, NULL);
    assert_null(fault_in(&made, &drawn, maze));
    maze_free(made.maze);
    free((void *)drawn.picture.pixels);
    maze_free(maze);
}

static void a_maze_may_touch_the_edges_of_its_picture(void **unused)
{
    (void)unused;
    maze_map *maze = sketch("#########/#S......#/#.##.##.#/#.#...#.#/#.#####.#/#......E#/#########");
    enum { TILE = 12, WIDTH = 9 * TILE, HEIGHT = 7 * TILE };
    static uint8_t pixels[WIDTH * HEIGHT];
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        pixels[i] = mz_is_floor(maze, mz_cell_of(&maze->grid, i % WIDTH / TILE, i / WIDTH / TILE)) ? 255 : 0;
    const traced made = trace(&(doodle){.picture = {pixels, WIDTH, HEIGHT, WIDTH, 1}}, NULL);
    const mz_corners *found = &made.findings.corners;
    assert_true(mz_distance(found->at[0], (mz_point){0, 0}) < TILE &&
                mz_distance(found->at[2], (mz_point){WIDTH, HEIGHT}) < TILE);
    maze_free(made.maze);
    maze_free(maze);
}

static void tiles_are_coarse_and_ends_are_not_invented(void **unused)
{
    (void)unused;
    maze_map *maze = perfect_maze(&mz_square_grid, 1);
    const doodle drawn = draw_doodle(maze, (doodle_style){40, 0, NO_ENDS, 1});
    const traced made = trace(&drawn, NULL);
    assert_in_range(made.findings.columns, 2 * 6 + 1, 3 * 6 + 1);
    assert_int_equal(made.reading.assumed, MZ_ENDS_UNSETTLED);
    assert_true(made.maze->start == MZ_NO_CELL && mz_first_exit(made.maze) == MZ_NO_CELL);

    const bytes file = bytes_of_maze(made.maze, "maze");
    maze_map *again = NULL;
    assert_ok(maze_read(file.data, file.size, NULL, &again, NULL));
    assert_true(again->details.traced && strncmp(file.data, "mousemaze 2", 11) == 0);
    maze_free(again);
    free(file.data);
    maze_free(made.maze);
    free((void *)drawn.picture.pixels);
    maze_free(maze);
}

static void corners_straighten_what_lies_within_them(void **unused)
{
    (void)unused;
    maze_map *maze = perfect_maze(&mz_square_grid, 3);
    const doodle drawn = draw_doodle(maze, (doodle_style){30, SHAKY | ON_TABLE, COLOURS, 3});
    mz_corners corners = {{{-0.5, -0.5}, {6.5, -0.7}, {6.9, 6.5}, {-0.5, 6.5}}};
    for (int i = 0; i < 4; i++)
        corners.at[i] = in_doodle(&drawn, corners.at[i]);
    const traced made = trace(&drawn, &corners);
    assert_null(fault_in(&made, &drawn, maze));
    assert_true(mz_move_corner(&corners, 2, in_doodle(&drawn, (mz_point){4, 4})));
    assert_false(mz_move_corner(&corners, 2, in_doodle(&drawn, (mz_point){2, 2})));
    const traced part = trace(&drawn, &corners);
    assert_false(is_near_cell(&part, &drawn, maze, mz_first_exit(part.maze), mz_first_exit(maze)));
    maze_free(part.maze);
    maze_free(made.maze);
    free((void *)drawn.picture.pixels);
    maze_free(maze);
}

static bool refuse(void *context, double done)
{
    (void)done;
    return --*(int *)context > 0;
}

static void it_doubts_a_blocked_maze_refuses_a_blank_and_can_be_cancelled(void **unused)
{
    (void)unused;
    maze_map *maze = perfect_maze(&mz_square_grid, 1), *none = NULL;
    mz_link links[MZ_MAX_WAYS];
    for (int x = 0; x < maze->grid.width; x++) {
        mz_links(&maze->grid, mz_cell_of(&maze->grid, x, 2), links);
        mz_bit_set(maze->walls, links[MZ_SOUTH].edge);
    }
    const doodle drawn = draw_doodle(maze, (doodle_style){24, 0, COLOURS, 1});
    traced made = trace(&drawn, NULL);
    assert_int_equal(made.reading.assumed & MZ_DOUBTS, MZ_DOUBTFUL_WAY);
    for (int reports = 1; reports < 9; reports++) {
        int left = reports;
        assert_int_equal(mz_trace_picture(&drawn.picture, NULL, &(maze_monitor){refuse, &left}, &made.reading,
                                          NULL, &none, NULL),
                         MAZE_CANCELLED);
    }
    mz_colour_picture margin = drawn.picture;
    margin.height = 20;
    assert_int_equal(mz_trace_picture(&margin, NULL, NULL, &made.reading, NULL, &none, NULL),
                     MAZE_NOT_A_MAZE);
    assert_null(none);
    maze_free(made.maze);
    free((void *)drawn.picture.pixels);
    maze_free(maze);
}

static void mending_bridges_a_break_and_leaves_a_doorway(void **unused)
{
    (void)unused;
    enum { SIDE = 40, ROW = 20 };
    uint8_t pixels[SIDE * SIDE] = {0};
    mz_mask ink = {SIDE, SIDE, pixels};
    for (int x = 4; x < SIDE - 4; x++)
        pixels[ROW * SIDE + x] = x < 10 || (x >= 13 && x < 20) || x >= 28;
    assert_true(mz_mend_strokes(&ink, 4));
    mz_pieces pieces;
    assert_true(mz_find_pieces(&ink, MZ_NOT_PAPER, &pieces));
    assert_int_equal(pieces.count, 2);
    assert_int_equal(pieces.list[1].area + pieces.list[2].area, 16 + 8);
    mz_pieces_free(&pieces);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spoiled_drawings_keep_their_passages_and_walls),
        cmocka_unit_test(chalk_on_a_blackboard_is_wall),
        cmocka_unit_test(a_maze_may_touch_the_edges_of_its_picture),
        cmocka_unit_test(tiles_are_coarse_and_ends_are_not_invented),
        cmocka_unit_test(corners_straighten_what_lies_within_them),
        cmocka_unit_test(it_doubts_a_blocked_maze_refuses_a_blank_and_can_be_cancelled),
        cmocka_unit_test(mending_bridges_a_break_and_leaves_a_doorway)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
