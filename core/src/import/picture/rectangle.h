/* Rectangles of wall in a plan. A box's sides are numbered left, right, top, bottom. */
#ifndef MZ_RECTANGLE_H
#define MZ_RECTANGLE_H

#include "import/picture/plan.h"

/* Any side may have a way in and a way out, however short it is. */
enum { MZ_USUAL_GAPS = 2 };

typedef struct mz_rim_count {
    int walls, open; /* blocks, or sides of cells */
    int gaps;        /* unbroken stretches of the open ones */
} mz_rim_count;

mz_rim_count mz_count_border(const mz_plan *plan, mz_tile_box box);
/* By a cell. Returns false, and leaves the box, if it would hold none. */
bool mz_move_in(const mz_plan *plan, mz_tile_box *box, int side);
mz_tile_box mz_box_of_walls(const mz_plan *plan);
/* Moves the sides in until each will do as an outer wall. Returns false if they never do. */
bool mz_find_rectangle(const mz_plan *plan, mz_tile_box *box);
/* Takes off whole rows of wall that lie outside other such rows. Returns how many there were. */
int mz_strip_solid_rows(const mz_plan *plan, mz_tile_box *box);

/* Whether a tile is floor between two walls. */
bool mz_is_passage(const mz_plan *plan, int x, int y);
int64_t mz_passages_beyond(const mz_plan *plan, mz_tile_box kept);

/* Pale blocks on a dark ground look like a solid border with a ring of floor just inside it. */
bool mz_may_be_negative(const mz_plan *plan);
/* Whether a rectangle has no way in, or is in tatters, and next to no wall meets it: a border, or the paper's
 * edge. */
bool mz_is_frame(const mz_plan *plan, mz_tile_box box);

static inline int64_t mz_tile_area(mz_tile_box box)
{
    return (int64_t)(box.last[0] - box.first[0] + 1) * (box.last[1] - box.first[1] + 1);
}

#endif
