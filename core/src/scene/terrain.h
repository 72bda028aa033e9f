/* The ground that never changes, ice and bridges, which is part of the board's picture. */
#ifndef MZ_TERRAIN_H
#define MZ_TERRAIN_H

#include "scene/painting.h"

/* It goes on the floor and under the walls. `printed` is for black and white. */
maze_status mz_paint_terrain(const mz_scene *scene, const maze_map *maze, bool printed);
/* For cells too small for shapes: colours the floor's pixels by their ground, holes included. */
void mz_tint_terrain(const mz_raster *raster, const maze_map *maze, const mz_palette *palette);

/* North and south go over a bridge, and east and west under. This paints a bridge's deck again, over whoever
 * is passing beneath; on any other cell it paints nothing. */
void mz_paint_deck(const mz_scene *scene, const maze_map *maze, mz_cell cell);
/* Adds a line of a trail or a route to a batch, but for the parts that lie under a deck. The batch must have
 * a pen. */
void mz_batch_path(mz_batch *batch, const maze_map *maze, mz_side line);

bool mz_has_ground(const maze_map *maze, mz_cell cell, mz_item_kind kind);

/* Walks the items of a layer whose cells have their centres in a box. */
typedef struct mz_item_scan {
    const maze_map *maze;
    mz_layer layer;
    mz_box box;
    size_t next, end;
} mz_item_scan;

mz_item_scan mz_scan_items(const maze_map *maze, mz_layer layer, mz_box box);
/* NULL at the end. */
const mz_item *mz_next_item(mz_item_scan *scan);

static inline bool mz_has_dark_floor(const mz_palette *palette)
{
    return (palette->floor >> 8 & 0xff) < (palette->text >> 8 & 0xff);
}

#endif
