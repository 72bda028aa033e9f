#include "scene/lanes.h"
#include "scene/route_painting.h"
#include "support/check.h"

#include <string.h>

enum { MOST_SHAPES = 4096 };

/* What a scene was asked to paint. */
typedef struct canvas {
    mz_side lines[MOST_SHAPES];
    mz_sprite sprites[MOST_SHAPES];
    size_t line_count, sprite_count, arrowheads;
} canvas;

static canvas painted;

static void take_lines(void *context, const mz_pen *pen, const mz_side *sides, size_t count)
{
    (void)context, (void)pen;
    assert_true(painted.line_count + count <= MOST_SHAPES);
    memcpy(&painted.lines[painted.line_count], sides, count * sizeof *sides);
    painted.line_count += count;
}

static void take_polygon(void *context, const mz_pen *pen, const mz_side *sides, size_t count)
{
    (void)context, (void)pen, (void)sides;
    painted.arrowheads += count == 3;
}

static void take_sprite(void *context, const mz_sprite *sprite)
{
    (void)context;
    assert_true(painted.sprite_count < MOST_SHAPES);
    painted.sprites[painted.sprite_count++] = *sprite;
}

static const mz_scene *blank_scene(void)
{
    static const mz_palette palette = {0};
    static const mz_scene scene = {
        {-1, -1, 99, 99},
        50,
        1,
        .palette = &palette,
        .painter = {.lines = take_lines, .polygon = take_polygon, .sprite = take_sprite}};
    painted.line_count = painted.sprite_count = painted.arrowheads = 0;
    return &scene;
}

static void put(maze_map *maze, mz_item_kind kind, int x, int y, uint32_t value)
{
    mz_item item = {.cell = mz_cell_of(&maze->grid, x, y), .kind = (uint16_t)kind, .value = (uint16_t)value};
    assert_ok(mz_item_put(maze, item, NULL));
}

static maze_route *solved(const maze_map *maze)
{
    maze_route *route = NULL;
    assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
    assert_int_equal(maze_route_verdict(route), MAZE_FOUND);
    return route;
}

/* Cheeses to gather send the mouse to and fro. Some have a pair of portals. */
static maze_map *errands(uint64_t seed)
{
    const mz_grid_kind *grid = nth_grid(seed);
    maze_map *maze = generated("prim", grid->name, 6, 6, seed);
    maze->details.gather = true;
    mz_random random = mz_random_from(seed);
    for (int added = 0; added < (seed % 3 == 0 ? 5 : 3);) {
        mz_cell cell = mz_random_below(&random, maze->grid.cells);
        maze_xy at = mz_xy_of(&maze->grid, cell);
        if (cell != maze->start && mz_is_floor(maze, cell) && mz_is_bare(maze, cell))
            put(maze, added++ < 3 ? MZ_EXIT : MZ_PORTAL, at.x, at.y, 0);
    }
    return maze;
}

static bool repeats_a_cell(const maze_route *route, size_t first_move, size_t end_move)
{
    const uint32_t *track = route->track.items, *stops = route->stops.items;
    for (size_t i = stops[first_move]; i <= stops[end_move]; i++)
        for (size_t k = stops[first_move]; k < i; k++)
            if ((track[i] & ~MZ_BY_JUMP) == (track[k] & ~MZ_BY_JUMP))
                return true;
    return false;
}

/* Calls `check` on many routes that meet themselves. */
static void for_tangled_routes(void (*check)(const maze_map *, const maze_route *, const mz_list *))
{
    int tangled = 0;
    for (uint64_t seed = 0; seed < 80; seed++) {
        maze_map *maze = errands(seed);
        maze_route *route = NULL;
        mz_list ends = {0};
        assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
        if (maze_route_verdict(route) == MAZE_FOUND) {
            assert_true(mz_split_route(maze, route, &ends));
            assert_int_equal(ends.count > 1, repeats_a_cell(route, 0, maze_route_moves(route)));
        }
        if (ends.count > 1)
            check(maze, route, &ends);
        tangled += ends.count > 1;
        mz_list_free(&ends);
        maze_route_free(route);
        maze_free(maze);
    }
    assert_true(tangled > 50);
}

static void check_legs(const maze_map *maze, const maze_route *route, const mz_list *ends)
{
    size_t first = 0;
    for (size_t leg = 0; leg < ends->count; first = ends->items[leg++]) {
        size_t end = ends->items[leg];
        assert_true(end > first);
        assert_false(repeats_a_cell(route, first, end));
        const mz_item *reached = mz_fixture_at(maze, route->cells.items[end]);
        assert_true((reached && reached->kind == MZ_EXIT) || repeats_a_cell(route, first, end + 1));
    }
    assert_int_equal(first, maze_route_moves(route));
}

static void legs_cover_the_route_and_end_only_for_a_reason(void **state)
{
    (void)state;
    for_tangled_routes(check_legs);
}

static void check_lanes(const maze_map *maze, const maze_route *route, const mz_list *ends)
{
    (void)ends;
    const uint32_t *track = route->track.items;
    mz_lanes lanes = mz_choose_lanes(route, 0.72);
    assert_non_null(lanes.of_step);
    for (size_t i = 1; i < route->track.count; i++) {
        if (track[i] & MZ_BY_JUMP)
            continue;
        mz_side line = mz_lane_line(&lanes, i);
        assert_int_equal(mz_cell_at(&maze->grid, line.from), track[i - 1] & ~MZ_BY_JUMP);
        assert_int_equal(mz_cell_at(&maze->grid, line.to), track[i]);
        for (size_t k = 1; k < i; k++)
            if (track[k] == track[i] && (track[k - 1] & ~MZ_BY_JUMP) == (track[i - 1] & ~MZ_BY_JUMP))
                assert_int_not_equal(lanes.of_step[k], lanes.of_step[i]);
    }
    mz_release(lanes.of_step);
}

static void lanes_stay_in_their_cells_and_are_never_shared(void **state)
{
    (void)state;
    for_tangled_routes(check_lanes);
}

static void check_numbers(const maze_map *maze, const maze_route *route, const mz_list *ends)
{
    assert_ok(mz_paint_legs(blank_scene(), maze, route, 0, MZ_WHOLE_ROUTE));
    uint32_t latest = 0;
    for (size_t i = 0; i < painted.sprite_count; latest = painted.sprites[i++].value) {
        assert_string_equal(painted.sprites[i].name, "leg-number");
        assert_in_range(painted.sprites[i].value, latest, latest + 1);
    }
    assert_int_equal(latest, ends->count);
    assert_true(painted.arrowheads >= ends->count);
}

static void every_leg_has_its_number_and_an_arrowhead(void **state)
{
    (void)state;
    for_tangled_routes(check_numbers);
}

static void a_route_that_never_meets_itself_is_a_plain_line(void **state)
{
    (void)state;
    maze_map *maze = sketch("S..#/##.#/E..#");
    put(maze, MZ_KEY, 2, 0, 0);
    maze_route *route = solved(maze);
    const mz_side wanted[] = {
        {{0.5, 0.5}, {2.5, 0.5}, 0}, {{2.5, 0.5}, {2.5, 2.5}, 0}, {{2.5, 2.5}, {0.5, 2.5}, 0}};
    for (int whole = 0; whole < 2; whole++) {
        assert_ok(whole ? mz_paint_legs(blank_scene(), maze, route, 0, MZ_WHOLE_ROUTE)
                        : mz_paint_leg(blank_scene(), maze, route, 0, SIZE_MAX, 0, MZ_WHOLE_ROUTE));
        assert_int_equal(painted.line_count, MZ_COUNT(wanted));
        assert_memory_equal(painted.lines, wanted, sizeof wanted);
        assert_int_equal(painted.sprite_count + painted.arrowheads, 0);
    }
    maze_route_free(route);
    maze_free(maze);
}

static void one_leg_is_painted_from_a_move_onwards(void **state)
{
    (void)state;
    maze_map *maze = sketch("E.S....");
    put(maze, MZ_DOOR, 1, 0, 0);
    put(maze, MZ_KEY, 6, 0, 0);
    maze_route *route = solved(maze);
    assert_ok(mz_paint_leg(blank_scene(), maze, route, 1, SIZE_MAX, 0, MZ_WHOLE_ROUTE));
    assert_int_equal(painted.line_count, 1);
    assert_true(painted.lines[0].from.x == 3.5 && painted.lines[0].to.x == 6.5 && painted.arrowheads > 0);
    assert_ok(mz_paint_leg(blank_scene(), maze, route, 4, 2, 0, MZ_WHOLE_ROUTE));
    assert_true(painted.lines[0].from.x == 6.5 && painted.lines[0].to.x == 4.5);
    maze_route_free(route);
    maze_free(maze);
}

static void a_route_goes_over_a_bridge_and_then_under_it(void **state)
{
    (void)state;
    maze_map *maze = sketch("##S##/E..../##.#./##...");
    put(maze, MZ_BRIDGE, 2, 1, 0);
    maze_route *route = solved(maze);
    assert_ok(mz_paint_legs(blank_scene(), maze, route, 0, MZ_WHOLE_ROUTE));
    assert_int_equal(painted.sprite_count + painted.arrowheads, 0);
    int over = 0, west = 0, east = 0;
    for (const mz_side *line = painted.lines; line < painted.lines + painted.line_count; line++) {
        over += line->from.x == 2.5 && line->to.x == 2.5 && line->from.y < 1 && line->to.y > 2;
        if (line->from.y != 1.5 || line->to.y != 1.5)
            continue;
        bool is_west = fmax(line->from.x, line->to.x)<2.2, is_east = fmin(line->from.x, line->to.x)> 2.8;
        assert_true(is_west || is_east);
        west += is_west;
        east += is_east;
    }
    assert_true(over == 1 && west == 1 && east == 1);
    maze_route_free(route);
    maze_free(maze);
}

/* Small rooms with a cat, in search of routes that wait. */
static void every_wait_is_marked(void **state)
{
    (void)state;
    size_t all_waits = 0;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        maze_map *maze = generated("prim", "square", 5, 5, seed);
        maze_xy at = {1 + (int)(seed % 3), 1 + (int)(seed / 3 % 3)};
        if (mz_is_bare(maze, mz_cell_of(&maze->grid, at.x, at.y)))
            put(maze, MZ_CAT, at.x, at.y, (uint32_t)(seed / 9 % MZ_BREEDS));
        maze_route *route = NULL;
        assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
        size_t waits = 0, marked = 0;
        for (size_t move = 0; move < maze_route_moves(route); move++)
            waits += route->ways[move] == MZ_WAIT;
        assert_ok(mz_paint_legs(blank_scene(), maze, route, 0, MZ_ROUTE_LABELS));
        for (size_t i = 0; i < painted.sprite_count; i++)
            marked += strcmp(painted.sprites[i].name, "wait") == 0 ? painted.sprites[i].value : 0;
        assert_int_equal(marked, waits);
        all_waits += waits;
        maze_route_free(route);
        maze_free(maze);
    }
    assert_true(all_waits > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(legs_cover_the_route_and_end_only_for_a_reason),
        cmocka_unit_test(lanes_stay_in_their_cells_and_are_never_shared),
        cmocka_unit_test(every_leg_has_its_number_and_an_arrowhead),
        cmocka_unit_test(a_route_that_never_meets_itself_is_a_plain_line),
        cmocka_unit_test(one_leg_is_painted_from_a_move_onwards),
        cmocka_unit_test(a_route_goes_over_a_bridge_and_then_under_it),
        cmocka_unit_test(every_wait_is_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
