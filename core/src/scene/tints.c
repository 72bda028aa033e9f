#include "scene/tints.h"

#include <math.h>

static double place_of(const mz_raster *raster, int pixel)
{
    return (pixel + 0.5) / raster->scale;
}

/* From afar a wall tile borrows from the tiles beside it, or single tiles would make moire with the pixels.
 */
static uint32_t square_distance(const mz_check *check, const mz_tints *tints, int x, int y, bool borrow)
{
    uint32_t distance = MZ_NOT_FLOOR;
    for (int i = 0; i < (borrow ? 4 : 1) && distance == MZ_NOT_FLOOR; i++) {
        mz_cell cell = mz_lattice_cell(&check->grid, x + i % 2, y + i / 2);
        if (cell == MZ_NO_CELL)
            break;
        distance = mz_tint_entry(tints, check, cell);
    }
    return distance;
}

static void measure_row(const mz_raster *raster, const mz_check *check, const mz_tints *tints,
                        const int *columns, double y, uint32_t *out)
{
    if (mz_is_square(&check->grid)) {
        int row = (int)floor(y);
        for (int i = 0; i < raster->width; i++)
            out[i] = square_distance(check, tints, columns[i], row, check->blocks && raster->scale < 2);
        return;
    }
    for (int i = 0; i < raster->width; i++) {
        mz_cell cell = mz_cell_at(&check->grid, (mz_point){place_of(raster, raster->left + i), y});
        out[i] = cell == MZ_NO_CELL ? MZ_NOT_FLOOR : mz_tint_entry(tints, check, cell);
    }
}

bool mz_raster_tints(const mz_raster *raster, const mz_check *check, const mz_tints *tints)
{
    int *columns = mz_allocate((size_t)raster->width, sizeof *columns);
    if (!columns)
        return false;
    for (int x = 0; x < raster->width; x++)
        columns[x] = (int)floor(place_of(raster, raster->left + x));
    const mz_check facts = *check; /* a copy cannot alias the pixels, so the ramp is scaled only once */
    for (int y = 0; y < raster->height; y++) {
        uint32_t *out = raster->pixels + (size_t)y * (size_t)raster->width;
        measure_row(raster, check, tints, columns, place_of(raster, raster->top + y), out);
        for (int x = 0; x < raster->width; x++) {
            bool on_hatch = mz_on_hatch(raster->left + x, raster->top + y);
            if (out[x] == MZ_TRAP && mz_on_hatch(raster->left + x, -raster->top - y))
                out[x] = tints->trap_hatch;
            else
                out[x] = out[x] == MZ_SEALED && on_hatch ? tints->hatch : mz_tint_of(tints, &facts, out[x]);
        }
    }
    mz_release(columns);
    return true;
}
