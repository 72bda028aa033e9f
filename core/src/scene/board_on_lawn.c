/* The board on its lawn, straight into a front end's pixels. A view is too large to be gone over once for
 * each layer, so the lawn is laid only where it may show. */
#include "scene/surface.h"

#include "scene/looks.h"

#include <string.h>

static void lay_lawn_row(const mz_surface *surface, mz_colour lawn, int y)
{
    uint32_t *row = mz_surface_row(surface, y);
    for (int x = 0, width = surface->width; x < width; x++)
        row[x] = lawn;
}

static bool is_opaque(const uint32_t *pixels, int count)
{
    uint32_t all = UINT32_MAX;
    for (int x = 0; x < count; x++)
        all &= pixels[x];
    return all >> 24 == 255;
}

/* The raster may be empty, or reach beyond the surface. */
static void lay_on_lawn(const mz_surface *surface, mz_colour lawn, const mz_raster *raster)
{
    int left = mz_max(surface->left, raster->left),
        count = mz_min(surface->left + surface->width, raster->left + raster->width) - left;
    for (int y = 0; y < surface->height; y++) {
        int row = surface->top + y - raster->top;
        if (count <= 0 || row < 0 || row >= raster->height) {
            lay_lawn_row(surface, lawn, y);
            continue;
        }
        const uint32_t *in = raster->pixels + (size_t)row * (size_t)raster->width + (left - raster->left);
        uint32_t *out = mz_surface_row(surface, y) + (left - surface->left);
        bool opaque = is_opaque(in, count);
        if (!opaque || count < surface->width)
            lay_lawn_row(surface, lawn, y);
        if (opaque)
            memcpy(out, in, (size_t)count * sizeof *in);
        for (int x = 0; !opaque && x < count; x++)
            if (in[x] != 0)
                out[x] = in[x] >> 24 == 255 ? in[x] : mz_over(out[x], in[x]);
    }
}

maze_status mz_scene_board_on_lawn(const mz_scene *scene, const maze_map *maze, const mz_surface *surface)
{
    const mz_palette palette = mz_palette_for(scene->palette, maze ? maze->details.look : MZ_GARDEN);
    const mz_colour lawn = mz_lawn_colour(&palette);
    const mz_raster nothing = {0};
    if (maze && mz_wants_raster(scene, &maze->grid)) {
        mz_raster raster;
        maze_status status = mz_raster_begin(scene, &maze->grid, &raster);
        bool filled = raster.pixels && mz_raster_board(&raster, maze, scene->palette);
        lay_on_lawn(surface, lawn, filled ? &raster : &nothing);
        status = raster.pixels && !filled ? MAZE_NO_MEMORY : status;
        mz_release(raster.pixels);
        return status;
    }
    if (!maze || mz_floor_in(maze, mz_box_grown(scene->area, 1)) != MZ_ALL_FLOOR)
        lay_on_lawn(surface, lawn, &nothing);
    return maze ? mz_paint_close_board(scene, maze, surface) : MAZE_OK;
}
