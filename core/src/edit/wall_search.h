/* A search that may go through walls. It explores a copy of the maze that has none, so that doors, arrows and
 * portals keep their rules, and sets aside each move that a wall of the real maze bars.
 *
 * The copy has no ice, crumbling floor, crates or cats either, since they would act otherwise without walls.
 * So the search can go wherever the mouse could, but with those in the maze its routes may not work. */
#ifndef MZ_WALL_SEARCH_H
#define MZ_WALL_SEARCH_H

#include "model/flood.h"
#include "solve/explorer.h"

typedef struct mz_wall_search {
    maze_map *maze, *without_walls;
    mz_pacer pacer;
    mz_explorer explorer; /* of `without_walls` */
    mz_list barred;       /* two nodes for each move set aside: from, and then to */
} mz_wall_search;

/* The first item that the copy lacks, or NULL if the search is exact. */
const mz_item *mz_item_left_out(const maze_map *maze);

/* Queues the start. `options` are the explorer's, besides MZ_KEEP_PARENTS. mz_wall_search_end() must follow,
 * even if this fails. */
maze_status mz_wall_search_begin(mz_wall_search *search, maze_map *maze, unsigned options,
                                 const maze_monitor *monitor, maze_error *error);
/* Returns how the search has fared. */
maze_status mz_wall_search_status(const mz_wall_search *search, maze_error *error);
void mz_wall_search_end(mz_wall_search *search);

/* False once it has failed or been cancelled. */
bool mz_wall_search_keep_going(mz_wall_search *search);
/* Queues the moves from a node that no wall bars, and adds the others to `barred`. */
void mz_wall_search_expand(mz_wall_search *search, mz_node node);
/* Opens the walls that the move to a node from its parent goes through, and counts them. */
uint32_t mz_wall_search_open(mz_wall_search *search, mz_node parent, mz_node node);

#endif
