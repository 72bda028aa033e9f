#include "play/endless_mazes.h"

#include "base/memory.h"
#include "base/random.h"
#include "solve/route.h"

typedef struct stage {
    mz_look look;
    int tenths; /* its columns over its rows; in rings, its cells over the square of its rings */
    maze_recipe recipe;
    bool barred;
    mz_item_kind barrier, opener;
} stage;

/* The rounds go through these in turn, and then again. */
static const stage stages[MZ_TRICKS] = {
    [MZ_NO_TRICK] = {MZ_GARDEN, 15, .recipe = {.algorithm = "kruskal", .grid = "square"}},
    [MZ_TRICK_LOOPS] = {MZ_KITCHEN, 15,
                        .recipe = {.algorithm = "backtracker", .grid = "square", .braid = 40}},
    [MZ_TRICK_HEXAGONS] = {MZ_POND, 15, .recipe = {.algorithm = "growing-tree", .grid = "hex"}},
    [MZ_TRICK_KEYS] = {MZ_TOWER, 15, .recipe = {.algorithm = "kruskal", .grid = "square"}, true, MZ_DOOR,
                       MZ_KEY},
    [MZ_TRICK_RINGS] = {MZ_MOON, 20, .recipe = {.algorithm = "backtracker", .grid = "circle"}},
    [MZ_TRICK_CHEESES] = {MZ_BARN, 15,
                          .recipe = {.algorithm = "wilson", .grid = "square", .braid = 30, .cheeses = 3}},
    [MZ_TRICK_BRIDGES] = {MZ_POND, 15, .recipe = {.algorithm = "kruskal", .grid = "square", .weave = 80}},
    [MZ_TRICK_TRIANGLES] = {MZ_DESERT, 27, .recipe = {.algorithm = "growing-tree", .grid = "triangle"}},
    [MZ_TRICK_DARK] = {MZ_GARDEN, 15,
                       .recipe = {.algorithm = "kruskal", .grid = "square", .braid = 50, .dark = true}},
    [MZ_TRICK_SWITCHES] = {MZ_TOWER, 15, .recipe = {.algorithm = "wilson", .grid = "square"}, true, MZ_GATE,
                           MZ_SWITCH},
};

/* The largest still fits the smallest window. */
enum { FIRST_CELLS = 20, CELLS_A_ROUND = 10, MOST_CELLS = 500 };

mz_trick mz_endless_trick(int round)
{
    return (mz_trick)(round % MZ_TRICKS);
}

/* The number of rows in which so many cells are `tenths` tenths as many across as down. */
static int rows_for(int cells, int tenths)
{
    int rows = 1;
    while (rows * (rows + 1) * tenths < cells * 10)
        rows++;
    return rows;
}

static maze_status put(maze_map *maze, mz_cell cell, mz_item_kind kind, maze_error *error)
{
    return mz_item_put(maze, (mz_item){.cell = cell, .kind = (uint16_t)kind}, error);
}

/* Bars the route near its end, and puts what opens it in a dead end that the mouse can reach. With no such
 * place, the route stays open. The puzzle generator would take too long between two mazes. */
static maze_status bar_route(maze_map *maze, const stage *row, uint64_t seed, maze_error *error)
{
    maze_route *route = NULL;
    maze_status status = maze_solve(maze, NULL, NULL, &route, error);
    if (status != MAZE_OK)
        return status;
    mz_cell barrier = route->cells.items[maze_route_moves(route) * 3 / 4];
    maze_route_free(route);
    status = put(maze, barrier, row->barrier, error);
    for (mz_cell i = 0; status == MAZE_OK && i < maze->grid.cells; i++) {
        mz_cell cell = (mz_cell)((seed + i) % maze->grid.cells), next[MZ_MAX_WAYS];
        if (cell == maze->start || mz_fixture_at(maze, cell) || mz_open_neighbours(maze, cell, next) != 1)
            continue;
        route = NULL;
        status = put(maze, cell, row->opener, error);
        if (status == MAZE_OK)
            status = maze_solve(maze, NULL, NULL, &route, error);
        bool solved = route && route->verdict == MAZE_FOUND;
        maze_route_free(route);
        if (solved)
            return MAZE_OK;
        mz_item_remove(maze, cell, MZ_FIXTURE);
    }
    mz_item_remove(maze, barrier, MZ_FIXTURE);
    return status;
}

maze_status mz_make_endless_maze(uint64_t seed, int round, const maze_monitor *monitor, maze_map **maze,
                                 maze_error *error)
{
    const stage *row = &stages[mz_endless_trick(round)];
    maze_recipe recipe = row->recipe;
    int cells = mz_min(FIRST_CELLS + round * CELLS_A_ROUND, MOST_CELLS);
    recipe.height = rows_for(cells, row->tenths);
    recipe.width = (cells + recipe.height / 2) / recipe.height;
    recipe.seed = mz_hash_add(seed, (uint64_t)round) >> 34;
    maze_map *made = NULL;
    maze_status status = maze_generate(&recipe, monitor, &made, error);
    if (status == MAZE_OK && row->barred)
        status = bar_route(made, row, recipe.seed, error);
    if (status != MAZE_OK) {
        maze_free(made);
        return status;
    }
    made->details.look = row->look;
    made->id[0] = '\0'; /* the recipe alone does not give it */
    *maze = made;
    return MAZE_OK;
}
