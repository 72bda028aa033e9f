#include "page/shading.h"

#include "page/cell_labels.h"
#include "scene/tints.h"

/* How much of the colour the start has, so that it differs from floor that is never reached. */
#define PALEST_SHARE 0.08

static mz_colour mixed_with_white(mz_colour colour, double share)
{
    mz_colour mixed = 0xff000000;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (mz_colour)lround(255 - share * (255 - (colour >> shift & 255))) << shift;
    return mixed;
}

maze_status mz_paint_shading(const mz_scene *scene, const mz_check *check, mz_colour far)
{
    const mz_grid *grid = &check->grid;
    if (!check->distances)
        return MAZE_OK;
    mz_pen pens[MZ_RAMP_STEPS];
    mz_batch fills[MZ_RAMP_STEPS];
    for (int step = 0; step < MZ_RAMP_STEPS; step++) {
        const double share = PALEST_SHARE + (1 - PALEST_SHARE) * step / (MZ_RAMP_STEPS - 1);
        pens[step] = mz_cell_pen(grid, mixed_with_white(far, share));
        fills[step] = (mz_batch){.scene = scene, .pen = &pens[step]};
    }
    mz_scan scan = mz_scan_box(grid, scene->area);
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;)
        if (check->distances[cell] <= check->farthest) {
            const uint64_t step = (uint64_t)check->distances[cell] * (MZ_RAMP_STEPS - 1);
            mz_fill_cell(&fills[check->farthest > 0 ? step / check->farthest : 0], grid, cell);
        }
    maze_status status = MAZE_OK;
    for (int step = 0; step < MZ_RAMP_STEPS; step++)
        status = mz_worse(status, mz_batch_end(&fills[step]));
    return status;
}
