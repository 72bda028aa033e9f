/* What the pixels say of one side of a cell, in a maze of thin walls. */
#ifndef MZ_SIDES_H
#define MZ_SIDES_H

#include "import/picture/lattice.h"

/* A wall may lie this share of a pitch off its line. */
#define MZ_WALL_REACH 0.22

typedef struct mz_cell_side {
    int axis, line; /* it lies on a line that crosses the axis */
    int cell;       /* along that line */
} mz_cell_side;

/* The side that a tile of a plan stands for. */
static inline mz_cell_side mz_side_at(int x, int y)
{
    return x % 2 ? (mz_cell_side){1, y / 2, x / 2} : (mz_cell_side){0, x / 2, y / 2};
}

/* How far it stands out from the cells on both sides, from 0 to 255. A route that crosses it does not stand
 * out, whatever its colour. */
int mz_score_side(const mz_ink *ink, const mz_lattice *lattice, mz_cell_side side);
/* Whether it stands out near one of its posts too. The painted floor round a dot does so only beside the dot.
 */
bool mz_side_reaches_a_post(const mz_ink *ink, const mz_lattice *lattice, mz_cell_side side);
/* Whether its line is bare between two posts, so that any ink near it is a letter or an arrow. */
bool mz_side_is_bare(const mz_ink *ink, const mz_lattice *lattice, mz_cell_side side);
/* Whether its wall crosses the line at a slant, as those of hexagons do. */
bool mz_side_is_slanted(const mz_ink *ink, const mz_lattice *lattice, mz_cell_side side);
/* Whether it has ink, and none of that is the walls'. */
bool mz_side_is_tinted(const mz_ink *ink, const mz_lattice *lattice, mz_cell_side side);

/* A pixel of one of the ink's planes, given as a place on an axis and one along the other. Beyond the picture
 * is 0. */
static inline int mz_value_at(const mz_ink *ink, const uint8_t *plane, int axis, int across, int along)
{
    const int x = axis ? along : across, y = axis ? across : along;
    return x >= 0 && y >= 0 && x < ink->width && y < ink->height ? plane[mz_pixel_at(ink, x, y)] : 0;
}

#endif
