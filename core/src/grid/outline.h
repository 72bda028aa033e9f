/* What a grid needs to trace its walls as lines. */
#ifndef MZ_OUTLINE_H
#define MZ_OUTLINE_H

#include "grid/grid.h"

/* Takes shapes, in maze units. Each function that emits them says which of the callbacks it needs. */
typedef struct mz_shape_sink {
    void *context;
    void (*line)(void *context, mz_point from, mz_point to);
    void (*arc)(void *context, mz_side side);
    void (*box)(void *context, mz_box box);
    void (*polygon)(void *context, const mz_side *sides, int count);
} mz_shape_sink;

/* A maze's planes of bits, as far as they bear on its outline. */
typedef struct mz_walls {
    const mz_grid *grid;
    const mz_word *solid; /* by cell */
    const mz_word *thin;  /* by edge; NULL in a block maze */
} mz_walls;

static inline bool mz_has_floor(const mz_walls *walls, mz_cell cell)
{
    return cell != MZ_NO_CELL && !mz_bit(walls->solid, cell);
}

/* For cells along a row, on a grid of even rows. */
static inline bool mz_is_all_floor(const mz_walls *walls, int left, int y, int count)
{
    mz_cell first = mz_lattice_cell(walls->grid, left, y);
    bool all = first != MZ_NO_CELL && left + count <= walls->grid->width;
    for (int i = 0; all && i < count; i += 63)
        all = !(mz_bits_at(walls->solid, first + (mz_cell)i) & mz_low_bits(mz_min(63, count - i)));
    return all;
}

/* Whether a wall stands between two cells, either of which may be MZ_NO_CELL. */
static inline bool mz_wall_shows(const mz_walls *walls, mz_cell a, mz_cell b, uint32_t edge)
{
    bool floor = mz_has_floor(walls, a);
    return floor != mz_has_floor(walls, b) || (floor && walls->thin && mz_bit(walls->thin, edge));
}

/* The same for many pairs of cells, a bit to each. */
static inline mz_word mz_walls_shown(mz_word floor, mz_word floor_beyond, mz_word thin)
{
    return (floor ^ floor_beyond) | (floor & thin);
}

/* One edge of each cell, side by side, where cells own two. */
static inline uint32_t mz_even_bits(mz_word bits)
{
    bits &= 0x5555555555555555U;
    bits = (bits | bits >> 1) & 0x3333333333333333U;
    bits = (bits | bits >> 2) & 0x0f0f0f0f0f0f0f0fU;
    bits = (bits | bits >> 4) & 0x00ff00ff00ff00ffU;
    bits = (bits | bits >> 8) & 0x0000ffff0000ffffU;
    return (uint32_t)(bits | bits >> 16);
}

/* The wall on the east or south side of a square, which may lie just off the grid. */
static inline bool mz_square_wall_shows(const mz_walls *walls, int x, int y, bool south)
{
    mz_cell cell = mz_lattice_cell(walls->grid, x, y);
    return mz_wall_shows(walls, cell, mz_lattice_cell(walls->grid, x + !south, y + south), 2 * cell + south);
}

/* Lengthens a side by the next, if that carries on along its line or circle. An arc stays under about a
 * quarter turn. */
bool mz_side_absorb(mz_side *side, mz_side next);

/* Joins each side to the one before, where both lie on one line or one circle. */
typedef struct mz_side_pen {
    const mz_shape_sink *sink;
    bool begun;
    mz_side side;
} mz_side_pen;

void mz_pen_add(mz_side_pen *pen, mz_side side);
void mz_pen_lift(mz_side_pen *pen);

#endif
