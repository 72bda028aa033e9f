#include "play/little_mazes.h"

#include "play/match_state.h"

/* Each is a little larger than the last, and the largest still has big cells in the smallest window. */
static const maze_xy sizes[MZ_LITTLE_SIZES] = {{3, 3}, {4, 3}, {4, 4}, {5, 4}, {5, 5},  {6, 5},
                                               {7, 5}, {7, 6}, {8, 6}, {9, 7}, {10, 7}, {12, 8}};

enum { CORNERS = 4, MOST_CANDIDATES = 40 };

/* The way has a choice to make after its first move, and is no more than half as long again as it could be.
 */
static bool suits_a_child(const mz_match *match, maze_xy size)
{
    size_t moves = maze_route_moves(match->shortest), least = (size_t)(size.x + size.y - 2);
    bool forks = false;
    for (size_t move = 1; move < moves; move++) {
        maze_xy place = maze_route_place(match->shortest, move);
        mz_cell next[MZ_MAX_WAYS];
        forks |= mz_open_neighbours(match->maze, mz_cell_of(&match->maze->grid, place.x, place.y), next) > 2;
    }
    return forks && 2 * moves <= 3 * least;
}

maze_status mz_open_little_maze(int size, int *corner, mz_random *random, mz_match **match, maze_error *error)
{
    maze_xy sides = sizes[size], last = {sides.x - 1, sides.y - 1};
    int start = (*corner + 1 + (int)mz_random_below(random, CORNERS - 1)) % CORNERS;
    /* Its algorithm, Kruskal's, leaves short dead ends, so a wrong turn is soon put right. */
    maze_recipe recipe = maze_default_recipe();
    recipe.width = sides.x;
    recipe.height = sides.y;
    recipe.start_given = recipe.exit_given = true;
    recipe.start = (maze_xy){start % 2 * last.x, start / 2 * last.y};
    recipe.exit = (maze_xy){last.x - recipe.start.x, last.y - recipe.start.y};

    for (int candidate = 1;; candidate++) {
        recipe.seed = mz_random_next(random);
        mz_match_source source = {.origin = MZ_FROM_QUICK, .recipe = &recipe, .untimed = true};
        mz_match *made = NULL;
        maze_status status = mz_match_open(&source, NULL, &made, error);
        if (status != MAZE_OK)
            return status;
        if (candidate == MOST_CANDIDATES || suits_a_child(made, sides)) {
            *corner = start;
            *match = made;
            return MAZE_OK;
        }
        mz_match_free(made);
    }
}
