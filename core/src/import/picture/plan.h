/* A maze as it is seen, in tiles, before its outline and its ends are known. A block is a tile. With thin
 * walls a cell is a tile at odd x and y, with a tile for each of its sides and corners. */
#ifndef MZ_PLAN_H
#define MZ_PLAN_H

#include "format/reading.h"
#include "import/picture/lattice.h"

enum {
    MZ_TILE_WALL = 1 << 0,
    MZ_TILE_UNCLEAR = 1 << 1, /* between wall and floor */
    MZ_TILE_SPOTTED = 1 << 2, /* floor with the walls' ink on it */
    MZ_TILE_DOTTED = 1 << 3,  /* the same, and only round its middle */
    MZ_TILE_TINTED = 1 << 4,  /* it has ink of a colour that is not the walls' */
    MZ_TILE_OUTSIDE = 1 << 5,
    MZ_TILE_SEEN = 1 << 6 /* by a flood */
};

/* From the first tile to the last, on each axis. */
typedef struct mz_tile_box {
    int first[2], last[2];
} mz_tile_box;

typedef struct mz_plan {
    uint8_t *tiles;
    int width, height;
    int step;        /* tiles to a cell: 1 for blocks and 2 for thin walls */
    mz_tile_box box; /* the maze's part */
    bool is_shaped;
    bool is_turned; /* its ink was the passages */
} mz_plan;

/* Reads each block, or each side of each cell. Slanted walls, and blocks with lines ruled between them, come
 * to light only here, and then the lattice is changed to say so. Fails only for want of memory. The caller
 * releases `tiles`. */
bool mz_read_walls(const mz_ink *ink, mz_lattice *lattice, mz_plan *plan);
/* If the blocks that have ink are plainly the passages, makes the rest wall, with an outer wall round it.
 * Fails only for want of memory. */
bool mz_turn_negative(mz_lattice *lattice, mz_plan *plan);
/* How clear the tiles inside the outline are. */
double mz_walls_confidence(const mz_plan *plan);

typedef struct mz_outline_hints {
    bool on_dark;
    bool fills_picture; /* the plan reaches all four sides of it */
    bool is_all_ink;    /* no ink was left out as clutter, so a maze needs no outer wall */
} mz_outline_hints;

/* Narrows the box to the maze, and marks what is outside its shape. Fails only for want of memory. */
bool mz_find_outline(mz_plan *plan, mz_outline_hints hints, double *confidence);

static inline uint8_t *mz_tile(const mz_plan *plan, int x, int y)
{
    return &plan->tiles[(size_t)y * (size_t)plan->width + (size_t)x];
}

static inline bool mz_in_tile_box(const mz_tile_box *box, int x, int y)
{
    return x >= box->first[0] && x <= box->last[0] && y >= box->first[1] && y <= box->last[1];
}

/* Beyond the box is outside. */
static inline int mz_tile_or_outside(const mz_plan *plan, int x, int y)
{
    return mz_in_tile_box(&plan->box, x, y) ? *mz_tile(plan, x, y) : MZ_TILE_OUTSIDE;
}

static inline bool mz_is_inner_floor(int tile)
{
    return !(tile & (MZ_TILE_WALL | MZ_TILE_OUTSIDE));
}

static inline bool mz_borders_outside(const mz_plan *plan, int x, int y)
{
    return (mz_tile_or_outside(plan, x - 1, y) | mz_tile_or_outside(plan, x + 1, y) |
            mz_tile_or_outside(plan, x, y - 1) | mz_tile_or_outside(plan, x, y + 1)) &
           MZ_TILE_OUTSIDE;
}

/* Whether the cell at a tile opens on the outside by a way. */
static inline bool mz_opens_outwards(const mz_plan *plan, int x, int y, int way)
{
    const int dx = (way == MZ_EAST) - (way == MZ_WEST), dy = (way == MZ_SOUTH) - (way == MZ_NORTH);
    return !(mz_tile_or_outside(plan, x + dx, y + dy) & MZ_TILE_WALL) &&
           mz_tile_or_outside(plan, x + plan->step * dx, y + plan->step * dy) & MZ_TILE_OUTSIDE;
}

static inline bool mz_is_at_gap(const mz_plan *plan, int x, int y)
{
    for (int way = 0; way < 4; way++)
        if (mz_opens_outwards(plan, x, y, way))
            return true;
    return false;
}

#endif
