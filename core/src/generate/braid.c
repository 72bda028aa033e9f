/* Adds loops to a maze by opening its dead ends. */
#include "generate/braid.h"

#include "base/list.h"

static int passages_of(const maze_map *maze, mz_cell cell)
{
    mz_cell next[MZ_MAX_WAYS];
    return mz_open_neighbours(maze, cell, next);
}

/* Opens a wall of a dead end, and returns how many dead ends that removed. It prefers a wall to another dead
 * end, which removes both, unless `only_one` is set. */
static size_t open_dead_end(maze_map *maze, mz_cell cell, bool only_one, mz_random *random)
{
    mz_link links[MZ_MAX_WAYS];
    int ways = mz_links(&maze->grid, cell, links), first = (int)mz_random_below(random, (uint32_t)ways);
    int best = -1, best_rank = 0;
    for (int i = 0; i < ways; i++) {
        int way = (first + i) % ways;
        if (!mz_is_floor(maze, links[way].to) || mz_link_open(maze, links[way]))
            continue;
        int passages = passages_of(maze, links[way].to);
        /* Opening onto a sealed cell only moves the dead end. */
        int rank = passages == 0 ? 0 : (passages == 1) != only_one ? 2 : 1;
        if (rank > best_rank) {
            best = way;
            best_rank = rank;
        }
    }
    if (best < 0)
        return 0;
    size_t removed = passages_of(maze, links[best].to) == 1 ? 2 : 1;
    mz_bit_clear(maze->walls, links[best].edge);
    return removed;
}

void mz_shuffle_dead_ends(mz_list *dead_ends, mz_random *random, mz_pacer *pacer)
{
    for (size_t left = dead_ends->count; left > 1 && mz_keep_going(pacer); left--) {
        uint32_t *chosen = &dead_ends->items[mz_random_below(random, (uint32_t)left)];
        uint32_t last = dead_ends->items[left - 1];
        dead_ends->items[left - 1] = *chosen;
        *chosen = last;
    }
}

maze_status mz_braid(maze_map *maze, int percent, uint64_t seed, const maze_monitor *monitor,
                     maze_error *error)
{
    mz_pacer pacer = {.monitor = monitor};
    mz_list dead_ends = {0};
    for (mz_cell cell = 0; percent > 0 && cell < maze->grid.cells && mz_keep_going(&pacer); cell++)
        if (mz_is_floor(maze, cell) && passages_of(maze, cell) == 1 && !mz_list_push(&dead_ends, cell)) {
            mz_list_free(&dead_ends);
            return mz_fail(error, MAZE_NO_MEMORY);
        }
    mz_random random = mz_random_from(~seed);
    mz_shuffle_dead_ends(&dead_ends, &random, &pacer);
    size_t wanted = (size_t)(((uint64_t)dead_ends.count * (uint64_t)percent + 50) / 100), removed = 0;
    for (size_t i = 0; i < dead_ends.count && removed < wanted && mz_keep_going(&pacer); i++)
        if (passages_of(maze, dead_ends.items[i]) == 1)
            removed += open_dead_end(maze, dead_ends.items[i], wanted - removed == 1, &random);
    mz_list_free(&dead_ends);
    return mz_fail(error, mz_pacer_status(&pacer));
}
