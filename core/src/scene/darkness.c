#include "scene/darkness.h"

#include <math.h>
#include <string.h>

enum { FARTHEST_LIT_SHADE = 120, REMEMBERED_SHADE = 160 };

/* The lantern's light is full for so many cells, and weakest from so many. */
#define BRIGHT_REACH 1.3
#define DIM_REACH 5.5
#define WARM_REACH 4.5
#define SPILL_REACH 3.6
#define WARM_COLOUR 0x96ffa030
#define SPILL_COLOUR 0x50ffb450

/* No cell's light reaches this far. */
#define LIGHT_REACH 2

typedef struct shading {
    const maze_map *maze;
    mz_box area;
    uint8_t *pixels;
    int width, height;
} shading;

static int shade_by_lantern(mz_point lantern, mz_point at)
{
    double far = (mz_distance(at, lantern) - BRIGHT_REACH) / (DIM_REACH - BRIGHT_REACH);
    return (int)((double)FARTHEST_LIT_SHADE * fmin(1, fmax(0, far)));
}

/* A pool of light takes in a cell's walls, and fades before the middle of the passage behind them. */
static void light_cell(const shading *to, mz_cell cell, int least_shade, const mz_point *lantern)
{
    const mz_grid *grid = &to->maze->grid;
    double full = (to->maze->blocks ? 1.0 : 0.62) + grid->kind->extra_reach,
           none = (to->maze->blocks ? 1.5 : 0.95) + grid->kind->extra_reach;
    mz_point centre = mz_centre(grid, cell);
    double across = to->width / (to->area.right - to->area.left),
           down = to->height / (to->area.bottom - to->area.top);
    mz_range xs = mz_range_within((centre.x - none - to->area.left) * across,
                                  (centre.x + none - to->area.left) * across, to->width);
    mz_range ys = mz_range_within((centre.y - none - to->area.top) * down,
                                  (centre.y + none - to->area.top) * down, to->height);
    for (int y = ys.first; y <= ys.last; y++)
        for (int x = xs.first; x <= xs.last; x++) {
            mz_point at = {to->area.left + (x + 0.5) / across, to->area.top + (y + 0.5) / down};
            double fade = fmin(1, fmax(0, (mz_distance(at, centre) - full) / (none - full)));
            int shade = lantern ? shade_by_lantern(*lantern, at) : least_shade;
            uint8_t *pixel = &to->pixels[(size_t)y * (size_t)to->width + (size_t)x];
            *pixel = (uint8_t)mz_min(*pixel, shade + (int)((255 - shade) * fade));
        }
}

/* It goes through the cells seen or the cells in the area, whichever are fewer. */
void mz_sight_shade(const mz_sight *sight, const mz_point *lantern, mz_box area, uint8_t *pixels, int width,
                    int height)
{
    const shading to = {sight->maze, area, pixels, width, height};
    memset(pixels, 255, (size_t)width * (size_t)height);
    mz_box nearby = mz_box_grown(area, LIGHT_REACH);
    if ((double)sight->seen.count <= (nearby.right - nearby.left) * (nearby.bottom - nearby.top)) {
        for (size_t i = 0; i < sight->seen.count; i++)
            light_cell(&to, sight->seen.items[i], REMEMBERED_SHADE, NULL);
    } else {
        mz_scan scan = mz_scan_box(&sight->maze->grid, nearby);
        for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;)
            if (mz_bit(sight->seen_plane, cell))
                light_cell(&to, cell, REMEMBERED_SHADE, NULL);
    }
    for (int i = 0; i < sight->visible_count; i++)
        light_cell(&to, sight->visible[i], 0, lantern);
}

/* High contrast has plain light and plain dark. */
static bool has_atmosphere(const mz_scene *scene)
{
    return scene->palette->scenery != MZ_NO_SCENERY;
}

void mz_paint_lantern_light(const mz_scene *scene, mz_point lantern)
{
    if (has_atmosphere(scene))
        mz_paint_sprite(scene, (mz_sprite){"light", lantern, 2 * WARM_REACH, .colour = WARM_COLOUR});
}

/* The picture lies on a fixed lattice, so that parts painted at different times agree. */
maze_status mz_paint_darkness(const mz_scene *scene, const mz_sight *sight, mz_point lantern)
{
    double pitch = fmax(1.0 / 8, 3 * mz_pixel(scene));
    double left = floor(scene->area.left / pitch) - 2, top = floor(scene->area.top / pitch) - 2;
    double right = ceil(scene->area.right / pitch) + 2, bottom = ceil(scene->area.bottom / pitch) + 2;
    mz_veil veil = {{left * pitch, top * pitch, right * pitch, bottom * pitch},
                    scene->palette->night,
                    NULL,
                    (int)(right - left),
                    (int)(bottom - top)};
    uint8_t *thickness = mz_reallocate(NULL, (size_t)veil.width, (size_t)veil.height);
    if (!thickness) {
        scene->painter.boxes(scene->painter.context, &(mz_pen){.colour = veil.colour, .crisp = true},
                             &veil.box, 1);
        return MAZE_NO_MEMORY;
    }
    mz_sight_shade(sight, has_atmosphere(scene) ? &lantern : NULL, veil.box, thickness, veil.width,
                   veil.height);
    veil.thickness = thickness;
    scene->painter.veil(scene->painter.context, &veil);
    mz_release(thickness);
    if (has_atmosphere(scene))
        mz_paint_sprite(scene, (mz_sprite){"light", lantern, 2 * SPILL_REACH, .colour = SPILL_COLOUR});
    return MAZE_OK;
}
