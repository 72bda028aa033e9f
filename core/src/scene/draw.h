/* A maze as shapes, in maze units. Each walk visits only the cells that may touch `area`, and a shape may
 * end where those cells do. */
#ifndef MZ_DRAW_H
#define MZ_DRAW_H

#include "solve/solver.h"

/* Each walk says which of the callbacks it needs. */
typedef struct mz_shape_sink {
    void *context;
    void (*line)(void *context, mz_point from, mz_point to);
    void (*arc)(void *context, mz_side side); /* the shorter way round the middle of the grid */
    void (*box)(void *context, mz_box box);
    void (*polygon)(void *context, const mz_side *sides, int count);
} mz_shape_sink;

typedef enum mz_cell_set { MZ_FLOOR_CELLS, MZ_SOLID_CELLS /* within the shape */ } mz_cell_set;

/* Boxes on squares, and otherwise polygons, each a run of cells along a row. Only squares can be solid. */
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

/* Lengthens a side by the next, if that carries on along its line or circle. */
bool mz_side_absorb(mz_side *side, mz_side next);

/* Whether a wall stands between two cells, either of which may be MZ_NO_CELL. */
static inline bool mz_wall_shows(const maze_map *maze, mz_cell a, mz_cell b, uint32_t edge)
{
    bool floor = mz_is_floor(maze, a);
    return floor != mz_is_floor(maze, b) || (floor && maze->walls && mz_bit(maze->walls, edge));
}

/* The wall on the east or south side of a square, which may lie just off the grid. */
static inline bool mz_square_wall_shows(const maze_map *maze, int x, int y, bool south)
{
    mz_cell cell = mz_lattice_cell(&maze->grid, x, y);
    return mz_wall_shows(maze, cell, mz_lattice_cell(&maze->grid, x + !south, y + south), 2 * cell + south);
}

#endif
