/* Spreads a word or a times table along a maze's route, and decoys just as thickly over the rest, so that the
 * route cannot be told by where the labels are. */
#include "learning/learning.h"

#include "solve/route.h"

#include <maze/solve.h>

/* So many seeds are tried for a route that is long enough, before the maze is made larger. */
enum { TRIES_AT_EACH_SIZE = 8 };
/* A maze too small for the whole table counts at least this far. */
enum { SHORTEST_TABLE = 5 };
/* However long the route, a wrong turn has a decoy within so many cells. */
enum { WIDEST_DECOY_SPACING = 6 };
/* Spacings are measured in so many parts of a cell. */
enum { STEP = 16 };

/* What a walker has met on the way to a cell. */
typedef struct walk {
    bool reached, strayed; /* `strayed` once it has met a decoy */
    uint8_t passed;        /* labels of the route */
    int16_t until_decoy;
} walk;

/* The ends stay free for the mouse and the cheese. */
static int room_on(const maze_route *route)
{
    return (int)route->cells.count - 2;
}

static void label_route(maze_map *maze, const mz_sequence *sequence, const mz_list *route, walk *walks)
{
    int room = (int)route->count - 2, passed = 0;
    for (int i = 0; i < (int)route->count; i++) {
        int due = 1 + (sequence->count > 1 ? passed * (room - 1) / (sequence->count - 1) : room - 1);
        if (passed < sequence->count && i == due)
            maze->labels[route->items[i]] = sequence->labels[passed++];
        walks[route->items[i]] = (walk){.reached = true, .passed = (uint8_t)passed};
    }
}

static bool label_wrong_turns(maze_map *maze, const mz_sequence *sequence, const mz_list *route, walk *walks,
                              mz_random *random)
{
    int spacing = mz_min(STEP * (int)route->count / mz_max(1, sequence->count), STEP * WIDEST_DECOY_SPACING);
    mz_list queue = {0};
    if (!mz_list_reserve(&queue, maze->grid.cells))
        return false;
    for (; queue.count < route->count; queue.count++)
        queue.items[queue.count] = route->items[queue.count];
    for (size_t i = 0; i < queue.count; i++) {
        mz_cell next[MZ_MAX_WAYS];
        for (int k = 0, ways = mz_open_neighbours(maze, queue.items[i], next); k < ways; k++) {
            if (walks[next[k]].reached)
                continue;
            walk on = walks[queue.items[i]];
            /* A wrong turn after the last label is spoilt at once, or it would spell the whole word. */
            if (i < route->count && on.passed < sequence->count)
                on.until_decoy = (int16_t)mz_random_below(random, (uint32_t)spacing);
            on.until_decoy -= STEP;
            if (on.until_decoy < 0) {
                maze->labels[next[k]] = mz_decoy(sequence, on.passed, !on.strayed, random);
                on.strayed = true;
                on.until_decoy = (int16_t)(on.until_decoy + spacing);
            }
            walks[next[k]] = on;
            queue.items[queue.count++] = next[k];
        }
    }
    mz_list_free(&queue);
    return true;
}

static maze_status label(maze_map *maze, mz_sequence sequence, const maze_route *route, uint64_t seed)
{
    sequence.count = mz_min(sequence.count, room_on(route));
    mz_random random = mz_random_from(mz_mix(seed));
    maze->labels = mz_allocate(maze->grid.cells, sizeof *maze->labels);
    walk *walks = mz_allocate(maze->grid.cells, sizeof *walks);
    bool done = maze->labels && walks;
    if (done) {
        label_route(maze, &sequence, &route->cells, walks);
        done = label_wrong_turns(maze, &sequence, &route->cells, walks, &random);
    }
    mz_release(walks);
    return done ? MAZE_OK : MAZE_NO_MEMORY;
}

maze_status mz_make_labelled_maze(const mz_sequence *sequence, const maze_recipe *recipe,
                                  const maze_monitor *monitor, maze_map **maze, maze_error *error)
{
    maze_recipe attempt = *recipe;
    for (int tries = 1;; tries++) {
        maze_route *route = NULL;
        maze_status status = maze_generate(&attempt, monitor, maze, error);
        if (status == MAZE_OK)
            status = maze_solve(*maze, NULL, monitor, &route, error);
        bool fits =
            status == MAZE_OK && room_on(route) >= (sequence->step ? SHORTEST_TABLE : sequence->count);
        if (fits)
            status = mz_fail(error, label(*maze, *sequence, route, attempt.seed));
        maze_route_free(route);
        if (fits || status != MAZE_OK)
            return status;
        maze_free(*maze);
        *maze = NULL;
        attempt.seed = mz_hash_add(recipe->seed, (uint64_t)tries);
        attempt.width += tries % TRIES_AT_EACH_SIZE == 0;
        attempt.height += tries % TRIES_AT_EACH_SIZE == 0;
    }
}
