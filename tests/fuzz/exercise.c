/* What the game would go on to do with a maze that it has read. */
#include "edit/check.h"
#include "fuzz.h"
#include "page/gateways.h"
#include "scene/raster.h"
#include "support/round_trip.h"

#include <math.h>

/* Beyond these a run would only be slow. */
enum { MOST_CELLS = 1 << 13, MOST_STATES = 1 << 15, PIXELS = 12 };

void require_clear_error(maze_status status, const maze_error *error)
{
    REQUIRE(error->status == status && status != MAZE_NO_MEMORY);
    REQUIRE(error->line >= 0 && error->column >= 0);
    REQUIRE(memchr(error->text, '\0', sizeof error->text));
}

static void require_sound(const maze_map *maze)
{
    REQUIRE(mz_check_size(maze->grid.kind, maze->grid.width, maze->grid.height, maze->blocks, NULL) ==
            MAZE_OK);
    REQUIRE(maze->start == MZ_NO_CELL || (maze->start < maze->grid.cells && mz_is_floor(maze, maze->start)));
    for (size_t i = 0; i < maze->item_count; i++) {
        const mz_cell cell = maze->items[i].cell;
        REQUIRE(cell < maze->grid.cells && mz_is_floor(maze, cell));
        REQUIRE(i == 0 || maze->items[i - 1].cell < cell ||
                (maze->items[i - 1].cell == cell &&
                 mz_mechanic_of(&maze->items[i - 1])->layer < mz_mechanic_of(&maze->items[i])->layer));
    }
}

static void take_line(void *grid, mz_point from, mz_point to)
{
    const mz_point extent = ((const mz_grid *)grid)->extent;
    REQUIRE(fmin(fmin(from.x, to.x), fmin(from.y, to.y)) > -0.01);
    REQUIRE(from.x < extent.x + 0.01 && to.x < extent.x + 0.01);
    REQUIRE(from.y < extent.y + 0.01 && to.y < extent.y + 0.01);
}

static void take_arc(void *grid, mz_side side)
{
    take_line(grid, side.from, side.to);
}

static void take_box(void *grid, mz_box box)
{
    take_line(grid, (mz_point){box.left, box.top}, (mz_point){box.right, box.bottom});
}

static void take_polygon(void *grid, const mz_side *sides, int count)
{
    for (int i = 0; i < count; i++)
        take_arc(grid, sides[i]);
}

static void draw(const maze_map *maze, const maze_route *route)
{
    mz_grid grid = maze->grid;
    const mz_box area = {-1, -1, grid.extent.x + 1, grid.extent.y + 1};
    const mz_shape_sink canvas = {&grid, take_line, take_arc, take_box, take_polygon};
    mz_gateways gateways;
    mz_find_gateways(maze, &gateways);
    mz_draw_cells(maze, area, MZ_FLOOR_CELLS, &canvas);
    mz_draw_paper_walls(maze, area, &gateways, &canvas);
    if (maze->blocks)
        mz_draw_skeleton(maze, area, &canvas);
    uint32_t pixels[PIXELS * PIXELS];
    const mz_raster raster = {pixels, PIXELS, PIXELS, -1, -1, PIXELS / fmax(area.right, area.bottom)};
    REQUIRE(mz_raster_maze(&raster, maze, UINT32_MAX, 1));
    if (route) {
        mz_draw_route(route, maze_route_moves(route), 1, area, &canvas);
        mz_raster_route(&raster, route, maze_route_moves(route), 2);
    }
}

static void require_win(const mz_rules *rules, const maze_route *route)
{
    mz_turn turn = {.world = mz_first_world(rules)};
    for (size_t move = 0; move < maze_route_moves(route); move++) {
        const mz_world before = turn.world;
        mz_take_turn(rules, &before, route->ways[move], &turn);
        REQUIRE(turn.events & MZ_MOVED);
    }
    REQUIRE(mz_is_won(rules, &turn.world));
}

/* One solver, picked by the maze, must agree with the editor's check. */
static void solve(const mz_rules *rules, const maze_route *shortest)
{
    size_t solvers = 1;
    while (maze_solver_name(solvers))
        solvers++;
    const char *solver = maze_solver_name((size_t)(mz_maze_hash(rules->maze) % solvers));
    maze_route *route = NULL;
    const maze_status status = maze_solve(rules->maze, solver, NULL, &route, NULL);
    if (status != MAZE_OK) {
        REQUIRE(status == mz_require_ends(rules->maze, NULL) || (status == MAZE_PLAIN_ONLY && !rules->plain));
    } else if (route->verdict == MAZE_FOUND) {
        require_win(rules, route);
        REQUIRE(shortest && maze_route_moves(shortest) <= maze_route_moves(route));
    } else {
        REQUIRE(!shortest || route->verdict == MAZE_GAVE_UP);
    }
    maze_route_free(route);
}

static void exercise(const maze_map *maze)
{
    mz_rules rules;
    mz_check *check = NULL;
    if (mz_rules_prepare(&rules, maze, NULL) == MAZE_OK &&
        mz_possible_worlds(&rules) <= (double)MOST_STATES) {
        REQUIRE(mz_check_maze(maze, NULL, &check, NULL) == MAZE_OK);
        if (check->route)
            require_win(&rules, check->route);
        solve(&rules, check->route);
    }
    draw(maze, check ? check->route : NULL);
    mz_check_free(check);
    REQUIRE(survives_round_trips(maze));
}

bool follow_up(maze_status status, maze_map *maze, const maze_error *error)
{
    REQUIRE((status == MAZE_OK) == (maze != NULL));
    if (!maze) {
        require_clear_error(status, error);
        return false;
    }
    require_sound(maze);
    if (maze->grid.cells <= MOST_CELLS)
        exercise(maze);
    maze_free(maze);
    return true;
}
