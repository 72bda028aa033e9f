#include "support/oracle.h"

enum { FAR = 1 << 20 };

/* The open neighbours of every cell. */
typedef struct graph {
    mz_cell cells;
    int degree[ORACLE_CELLS];
    mz_cell next[ORACLE_CELLS][MZ_MAX_WAYS];
} graph;

static void survey(const maze_map *maze, graph *out)
{
    assert_true(maze->grid.cells <= ORACLE_CELLS);
    *out = (graph){.cells = maze->grid.cells};
    for (mz_cell a = 0; a < out->cells; a++) {
        maze_xy from = mz_xy_of(&maze->grid, a);
        for (int y = from.y - 1; y <= from.y + 1; y++)
            for (int x = 0; mz_cell_of(&maze->grid, x, y) != MZ_NO_CELL; x++)
                if (maze_is_open(maze, from, (maze_xy){x, y}))
                    out->next[a][out->degree[a]++] = mz_cell_of(&maze->grid, x, y);
    }
}

/* Lowers distances until none changes, then bars what was reached. Returns the greatest distance. */
static int spread(const graph *paths, mz_cell source, bool *barred, int *distance)
{
    for (mz_cell cell = 0; cell < ORACLE_CELLS; cell++)
        distance[cell] = cell == source ? 0 : FAR;
    for (bool changed = true; changed;) {
        changed = false;
        for (mz_cell cell = 0; cell < paths->cells; cell++)
            for (int i = 0; i < paths->degree[cell] && !barred[cell]; i++)
                if (distance[paths->next[cell][i]] + 1 < distance[cell]) {
                    distance[cell] = distance[paths->next[cell][i]] + 1;
                    changed = true;
                }
    }
    int greatest = 0;
    for (mz_cell cell = 0; cell < paths->cells; cell++)
        if (distance[cell] < FAR) {
            barred[cell] = true;
            greatest = mz_max(greatest, distance[cell]);
        }
    return greatest;
}

int oracle_moves(const maze_map *maze)
{
    graph paths;
    survey(maze, &paths);
    bool barred[ORACLE_CELLS] = {false};
    int distance[ORACLE_CELLS], best = FAR;
    spread(&paths, maze->start, barred, distance);
    maze_xy exit;
    for (size_t i = 0; maze_exit(maze, i, &exit); i++)
        best = mz_min(best, distance[mz_cell_of(&maze->grid, exit.x, exit.y)]);
    return best < FAR ? best : -1;
}

mz_census oracle_census(const maze_map *maze)
{
    graph paths;
    survey(maze, &paths);
    mz_census census = {0};
    mz_cell label[ORACLE_CELLS];
    for (mz_cell cell = 0; cell < ORACLE_CELLS; cell++)
        label[cell] = cell;
    for (mz_cell cell = 0; cell < paths.cells; cell++) {
        census.dead_ends += paths.degree[cell] == 1;
        for (int i = 0; i < paths.degree[cell]; i++) {
            if (paths.next[cell][i] > cell)
                continue;
            mz_cell kept = label[cell], lost = label[paths.next[cell][i]];
            census.loops += kept == lost;
            for (mz_cell other = 0; other <= cell; other++)
                label[other] = label[other] == lost ? kept : label[other];
        }
    }
    for (mz_cell cell = 0; cell < paths.cells; cell++) {
        census.cells += mz_is_floor(maze, cell);
        census.regions += mz_is_floor(maze, cell) && label[cell] == cell;
    }
    return census;
}

uint32_t oracle_side_passages(const maze_map *maze, const maze_route *route)
{
    graph paths;
    survey(maze, &paths);
    bool barred[ORACLE_CELLS] = {false};
    int distance[ORACLE_CELLS];
    for (size_t i = 0; i < route->cells.count; i++)
        barred[route->cells.items[i]] = true;
    uint32_t rating = 0;
    for (size_t i = 0; i < maze_route_moves(route); i++) {
        mz_cell cell = route->cells.items[i];
        for (int turn = 0; turn < MZ_MAX_WAYS * paths.degree[cell]; turn++) {
            int k = turn % paths.degree[cell], way = turn / paths.degree[cell];
            if (barred[paths.next[cell][k]] || mz_way_to(&maze->grid, cell, paths.next[cell][k]) != way)
                continue;
            int depth = spread(&paths, paths.next[cell][k], barred, distance) / (maze->blocks ? 2 : 1) + 1;
            for (; depth > 0; depth /= 2)
                rating++;
        }
    }
    return rating;
}

static mz_cell clear_any_cell(maze_map *maze, mz_random *random)
{
    mz_cell cell = mz_random_below(random, maze->grid.cells);
    mz_set_outside(maze, cell, false);
    return cell;
}

maze_map *scattered(uint64_t seed)
{
    return scattered_on(&mz_square_grid, seed);
}

maze_map *scattered_on(const mz_grid_kind *kind, uint64_t seed)
{
    mz_random random = mz_random_from(seed);
    bool blocks = seed % 2 && kind == &mz_square_grid, shaped = seed % 3 == 0, wide = seed % 5 == 0;
    uint32_t width = 1 + mz_random_below(&random, wide ? 140 : 14);
    uint32_t height = (width == 1 ? 2 : 1) + mz_random_below(&random, wide ? 4 : 14);
    uint32_t density = mz_random_below(&random, 55);
    maze_map *maze = NULL;
    if (kind->least_width > 1) {
        width++;
        height += height == 1;
    }
    assert_ok(mz_maze_create(kind, width, height, blocks, &maze, NULL));
    for (size_t i = 0, count = blocks ? maze->grid.cells : mz_edge_count(&maze->grid); i < count; i++)
        mz_bit_put(blocks ? maze->solid : maze->walls, i, mz_random_below(&random, 100) < density);
    for (mz_cell cell = 0; shaped && cell < maze->grid.cells; cell++)
        if (mz_random_below(&random, 10) == 0)
            mz_set_outside(maze, cell, true);
    maze->start = clear_any_cell(maze, &random);
    for (uint32_t exits = 1 + mz_random_below(&random, 3); exits > 0; exits--)
        assert_ok(mz_add_exit(maze, clear_any_cell(maze, &random), NULL));
    return maze;
}
