/* A maze as shapes, in maze units. Each walk visits only the cells that may touch `area`, and a shape may
 * end where those cells do. */
#ifndef MZ_DRAW_H
#define MZ_DRAW_H

#include "grid/outline.h"
#include "solve/route.h"

typedef enum mz_cell_set { MZ_FLOOR_CELLS, MZ_SOLID_CELLS /* within the shape */ } mz_cell_set;

/* Boxes on squares, and otherwise polygons, each a strip of cells along a row. Only squares can be solid. */
void mz_draw_cells(const maze_map *maze, mz_box area, mz_cell_set layer, const mz_shape_sink *sink);

/* Lines and arcs for every closed side of a floor cell, each once. Walls in line are merged, and so are
 * arcs, up to about a quarter turn. */
void mz_draw_walls(const maze_map *maze, mz_box area, const mz_shape_sink *sink);

/* For a fat pen, on squares: lines through the middles of neighbouring solid cells, a line of no length for
 * a lone one, and boxes between the middles where they lie two deep. */
void mz_draw_skeleton(const maze_map *maze, mz_box area, const mz_shape_sink *sink);

/* Lines for at most the first `moves` moves, straight ones merged, with a gap at each jump. They join every
 * `stride`th cell: 1 is exact, and more will do for a distant view. A sink with `arc` gets arcs along
 * rings. */
void mz_draw_route(const maze_route *route, size_t moves, size_t stride, mz_box area,
                   const mz_shape_sink *sink);

/* A side as lines that stray from it by at most an eighth of a pixel, at so many pixels to a maze unit. */
void mz_draw_chords(mz_side side, mz_point hub, double scale, const mz_shape_sink *sink);

typedef enum mz_floor_share { MZ_NO_FLOOR, MZ_SOME_FLOOR, MZ_ALL_FLOOR } mz_floor_share;

/* The box must have a margin of a cell, to allow for a ragged rim. */
mz_floor_share mz_floor_in(const maze_map *maze, mz_box box);

/* The floor of a grid other than squares, as polygons. */
void mz_draw_floor_strips(const maze_map *maze, mz_box area, const mz_shape_sink *sink);

/* The same, as boxes except by the rim. Those are quicker on pixels, but on paper they would show seams. */
void mz_draw_floor_patches(const maze_map *maze, mz_box area, const mz_shape_sink *sink);

static inline mz_walls mz_walls_of(const maze_map *maze)
{
    mz_walls walls = {&maze->grid, maze->solid, maze->walls};
    return walls;
}

#endif
