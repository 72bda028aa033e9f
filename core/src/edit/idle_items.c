#include "edit/idle_items.h"

#include "solve/trials.h"

#include <string.h>

/* In worlds. */
enum { BUDGET = 1 << 20 };

bool mz_may_be_idle(const mz_item *item)
{
    return item->kind == MZ_DOOR || item->kind == MZ_GATE || item->kind == MZ_SWITCH ||
           mz_mechanic_of(item)->layer == MZ_ACTOR;
}

static maze_status try_layer(const maze_map *maze, mz_layer layer, uint32_t par, mz_trials *trials,
                             mz_item *others, mz_idle_items *idle)
{
    maze_map without = *maze; /* it shares the planes */
    without.items = others;
    without.item_count = without.item_capacity = maze->item_count - 1;
    maze_status status = MAZE_OK;
    for (size_t i = 0; status == MAZE_OK && i < maze->item_count && idle->count < MZ_MAX_IDLE_ITEMS; i++) {
        const mz_item *item = &maze->items[i];
        if (mz_mechanic_of(item)->layer != layer || !mz_may_be_idle(item))
            continue;
        memcpy(others, maze->items, i * sizeof *item);
        memcpy(others + i, item + 1, (without.item_count - i) * sizeof *item);
        int32_t moves = -1;
        status = mz_try_maze(trials, &without, par, NULL, &moves);
        if (moves == (int32_t)par)
            idle->all[idle->count++] = *item;
    }
    return status;
}

maze_status mz_find_idle_items(const maze_map *maze, uint32_t par, const maze_monitor *monitor,
                               mz_idle_items *idle)
{
    idle->count = 0;
    mz_item *others = mz_allocate(maze->item_count, sizeof *others);
    if (!others)
        return MAZE_NO_MEMORY;
    mz_trials trials = {.pacer = {.monitor = monitor}, .budget = BUDGET, .most_worlds = BUDGET};
    maze_status status = try_layer(maze, MZ_ACTOR, par, &trials, others, idle);
    if (status == MAZE_OK)
        status = try_layer(maze, MZ_FIXTURE, par, &trials, others, idle);
    mz_release(others);
    return status == MAZE_TOO_BIG_TO_CHECK ? MAZE_OK : status;
}
