/* The doors, gates, switches, crates and cats that make no difference to a maze. */
#ifndef MZ_IDLE_ITEMS_H
#define MZ_IDLE_ITEMS_H

#include "model/model.h"

enum { MZ_MAX_IDLE_ITEMS = 64 };

typedef struct mz_idle_items {
    mz_item all[MZ_MAX_IDLE_ITEMS];
    uint32_t count;
} mz_idle_items;

bool mz_may_be_idle(const mz_item *item);

/* An item is idle if the shortest route is as long without it. Each is taken away alone, crates and cats
 * first, for as long as a budget lasts. So all that are found are idle, but a large maze may have more. */
maze_status mz_find_idle_items(const maze_map *maze, uint32_t par, const maze_monitor *monitor,
                               mz_idle_items *idle);

#endif
