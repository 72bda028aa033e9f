/* Keeping portals in pairs. */
#ifndef MZ_PAIRS_H
#define MZ_PAIRS_H

#include "model/model.h"

/* A portal whose twin is missing, or NULL. */
const mz_item *mz_lone_portal(const maze_map *maze);
void mz_drop_lone_portals(maze_map *maze);

/* The first letter that no portal has. Fails with MAZE_TOO_MANY_ITEMS, as does the next. */
maze_status mz_free_portal_pair(const maze_map *maze, uint16_t *pair, maze_error *error);
/* Gives new letters to those pairs of a piece whose letters the maze already uses. */
maze_status mz_reletter_portals(maze_map *piece, const maze_map *maze, maze_error *error);

#endif
