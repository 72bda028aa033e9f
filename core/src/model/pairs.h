/* Items that come in lettered pairs, as portals do. */
#ifndef MZ_PAIRS_H
#define MZ_PAIRS_H

#include "model/model.h"

static inline bool mz_is_paired(const mz_item *item)
{
    return mz_mechanic_of(item)->value == MZ_PAIR_VALUE;
}

/* An item whose twin is missing, or NULL. */
const mz_item *mz_unpaired_item(const maze_map *maze);
void mz_drop_unpaired_items(maze_map *maze);

/* The first letter that no pair has. Fails with MAZE_TOO_MANY_ITEMS, as does the next. */
maze_status mz_free_pair(const maze_map *maze, uint16_t *pair, maze_error *error);
/* Gives new letters to those pairs of a piece whose letters the maze already uses. */
maze_status mz_reletter_pairs(maze_map *piece, const maze_map *maze, maze_error *error);

#endif
