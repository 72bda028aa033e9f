/* A box that grows to hold what is added to it. All zeros is an empty one. */
#ifndef MZ_BOUNDS_H
#define MZ_BOUNDS_H

#include "grid/grid.h"

typedef struct mz_bounds {
    bool any;
    mz_box box;
} mz_bounds;

void mz_bounds_add(mz_bounds *bounds, mz_box box);
void mz_bounds_add_cell(mz_bounds *bounds, const mz_grid *grid, mz_cell cell);
mz_box mz_whole_box(const mz_grid *grid);

#endif
