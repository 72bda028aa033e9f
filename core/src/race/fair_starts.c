/* Of all the pairs of cells that are equally far from the cheese, it takes one whose cells lie well apart,
 * and whose routes are slow to join. So neither player can just follow the other. */
#include "race/fair_starts.h"

#include "base/random.h"

#include <stdlib.h>

enum { LARGEST_WIDTH = 27, LARGEST_HEIGHT = 15, MOST_CELLS = LARGEST_WIDTH * LARGEST_HEIGHT };
/* The best of so many mazes is taken, since in some every route joins the others at once. */
enum { CANDIDATES = 6 };
/* With a few loops, one wrong turn does not lose the round. */
enum { BRAID_PERCENT = 15 };
/* A column between the starts is worth so many moves before their routes join. */
enum { WEIGHT_OF_GAP = 2 };

typedef struct routes_to_cheese {
    int moves[MOST_CELLS];
    mz_cell next[MOST_CELLS];
} routes_to_cheese;

typedef struct start_pair {
    mz_cell cells[MZ_RACERS];
    int merit;
} start_pair;

maze_xy mz_race_maze_size(int size)
{
    static const maze_xy sizes[MZ_RACE_SIZES] = {{11, 7}, {19, 11}, {LARGEST_WIDTH, LARGEST_HEIGHT}};
    return sizes[size];
}

static void find_routes(const maze_map *maze, routes_to_cheese *routes)
{
    mz_cell queue[MOST_CELLS] = {mz_first_exit(maze)};
    for (mz_cell cell = 0; cell < MOST_CELLS; cell++)
        routes->moves[cell] = cell == queue[0] ? 0 : -1;
    for (size_t done = 0, queued = 1; done < queued; done++) {
        mz_cell near = queue[done], far[MZ_MAX_WAYS];
        for (int i = 0, count = mz_open_neighbours(maze, near, far); i < count; i++)
            if (routes->moves[far[i]] < 0) {
                routes->moves[far[i]] = routes->moves[near] + 1;
                routes->next[far[i]] = near;
                queue[queued++] = far[i];
            }
    }
}

static int moves_before_joining(const routes_to_cheese *routes, mz_cell a, mz_cell b)
{
    int moves = 0;
    for (; a != b; moves++) {
        a = routes->next[a];
        b = routes->next[b];
    }
    return moves;
}

static start_pair best_pair(const maze_map *maze, const routes_to_cheese *routes)
{
    const mz_grid *grid = &maze->grid;
    start_pair best = {.merit = -1};
    for (mz_cell left = 0; left < grid->cells; left++)
        for (mz_cell right = 0; right < grid->cells; right++) {
            if (routes->moves[left] != routes->moves[right])
                continue;
            int gap = mz_xy_of(grid, right).x - mz_xy_of(grid, left).x;
            int merit = gap < 0 ? -1 : moves_before_joining(routes, left, right) + WEIGHT_OF_GAP * gap;
            if (merit > best.merit)
                best = (start_pair){{left, right}, merit};
        }
    return best;
}

static void give_head_start(start_pair *pair, const routes_to_cheese *routes, int head_start)
{
    mz_cell *start = &pair->cells[head_start > 0];
    for (int moves = routes->moves[*start] * abs(head_start) / (MZ_MOST_HEAD_START + 1); moves > 0; moves--)
        *start = routes->next[*start];
}

maze_status mz_make_race_maze(mz_race_options options, uint64_t seed, maze_map **maze,
                              mz_cell starts[MZ_RACERS], maze_error *error)
{
    const maze_xy size = mz_race_maze_size(options.size);
    maze_recipe recipe = maze_default_recipe();
    recipe.algorithm = "backtracker";
    recipe.width = size.x;
    recipe.height = size.y;
    recipe.braid = BRAID_PERCENT;
    recipe.exit_given = true;
    recipe.exit = (maze_xy){size.x / 2, size.y / 2};

    mz_random random = mz_random_from(seed);
    maze_map *chosen = NULL;
    int best_merit = -1;
    for (int i = 0; i < CANDIDATES; i++) {
        maze_map *candidate = NULL;
        recipe.seed = mz_random_next(&random);
        maze_status status = maze_generate(&recipe, NULL, &candidate, error);
        if (status != MAZE_OK)
            return mz_maze_deliver(chosen, status, maze);
        routes_to_cheese routes = {0};
        find_routes(candidate, &routes);
        start_pair pair = best_pair(candidate, &routes);
        if (pair.merit <= best_merit) {
            maze_free(candidate);
            continue;
        }
        give_head_start(&pair, &routes, options.head_start);
        memcpy(starts, pair.cells, sizeof pair.cells);
        best_merit = pair.merit;
        maze_free(chosen);
        chosen = candidate;
        chosen->id[0] = '\0'; /* which would spell another start */
        chosen->details.look = (mz_look)(seed % MZ_LOOKS);
    }
    return mz_maze_deliver(chosen, MAZE_OK, maze);
}
