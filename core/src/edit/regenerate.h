/* Generates passages in a region of a maze, round whatever is drawn there already. */
#ifndef MZ_REGENERATE_H
#define MZ_REGENERATE_H

#include "model/flood.h"

#include <maze/generate.h>

typedef struct mz_region {
    maze_map *maze;
    mz_range columns, rows; /* only on squares can these be less than the whole grid */
    const maze_recipe *recipe;
    mz_pacer *pacer;
    maze_error *error;
    int32_t *sets;         /* by cell: what is joined within the region */
    const mz_word *sealed; /* by cell, or NULL: left out of the region, so that no wall of it is opened */
} mz_region;

static inline bool mz_region_has_xy(const mz_region *region, maze_xy at)
{
    return at.x >= region->columns.first && at.x <= region->columns.last && at.y >= region->rows.first &&
           at.y <= region->rows.last;
}

static inline bool mz_region_is_sealed(const mz_region *region, mz_cell cell)
{
    return region->sealed && mz_bit(region->sealed, cell);
}

/* Only cells that are within the maze's shape and not sealed count. */
bool mz_region_has(const mz_region *region, mz_cell cell);
/* The region's next cell in reading order. MZ_NO_CELL comes before the first and after the last.
 * Cancelling ends the walk early, so mz_region_status() must be asked before the result is trusted. */
mz_cell mz_region_next(const mz_region *region, mz_cell cell);
/* MAZE_CANCELLED or MAZE_OK. */
maze_status mz_region_status(const mz_region *region);

/* Allocates `sets`, and fills it from the open passages. The caller releases it, even if this fails. */
maze_status mz_region_find_sets(mz_region *region);

bool mz_region_is_one_piece(const mz_region *region);

/* Removes the recipe's share of the dead ends, by opening a thin wall or a block at each. */
maze_status mz_region_braid(const mz_region *region);

/* A random thin-wall maze without loops, to copy passages from. It has no shape, so it is one piece whatever
 * the region is. Where there is no room for a passage, `*pattern` is left as it was. */
maze_status mz_region_make_pattern(const mz_region *region, int width, int height, maze_map **pattern);

/* For a region of thin walls. Neither makes a loop. */
maze_status mz_region_copy_passages(mz_region *region, const maze_map *pattern);
maze_status mz_region_join_pieces(mz_region *region);

/* For a region of blocks: the tiles that keep it joined to the rest of the maze. */
maze_status mz_region_find_doorways(const mz_region *region, mz_list *doorways);
/* Digs corridors through its solid blocks until all its floor is joined. */
maze_status mz_region_dig(mz_region *region);
/* The last resort: joins what is still apart by short tunnels, however they look. */
maze_status mz_region_tunnel(mz_region *region);

#endif
