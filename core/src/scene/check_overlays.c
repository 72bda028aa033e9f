/* The live check's route, sealed areas, traps, distances and idle items, over the maze. */
#include "scene/route_painting.h"
#include "scene/tints.h"

#include <math.h>

/* A number of three digits needs a cell of this many logical pixels. */
#define LEAST_NUMBERED_PIXELS 26

static uint32_t tint(mz_colour colour, uint32_t alpha, bool premultiplied)
{
    return premultiplied ? mz_blend(0, mz_with_alpha(colour, 255), alpha, 255) : mz_with_alpha(colour, alpha);
}

/* The ramp darkens as well as changing hue, so it reads without colour. */
static mz_tints tints_for(const mz_check_overlays *shown, const mz_palette *palette, bool premultiplied)
{
    mz_tints tints = {0};
    for (uint32_t step = 0; shown->distance && step < MZ_RAMP_STEPS; step++)
        tints.ramp[step] =
            tint(mz_blend(palette->primary, palette->hint, step, MZ_RAMP_STEPS - 1), 170, premultiplied);
    if (shown->sealed) {
        tints.sealed = tint(palette->warning, 40, premultiplied);
        tints.hatch = tint(palette->warning, 200, premultiplied);
    }
    if (shown->traps) {
        tints.trap = tint(palette->warning, 70, premultiplied);
        tints.trap_hatch = tint(palette->warning, 230, premultiplied);
    }
    return tints;
}

static void paint_patch(const mz_scene *scene, const mz_check *check, mz_cell cell, mz_pen pen)
{
    const mz_grid *grid = &check->grid;
    mz_point centre = mz_centre(grid, cell), corners[2 * MZ_MAX_WAYS];
    double share = mz_patch_share(check->blocks);
    if (mz_is_square(grid)) {
        mz_box box = mz_box_round(centre, share / 2);
        pen.crisp = true;
        scene->painter.boxes(scene->painter.context, &pen, &box, 1);
        return;
    }
    mz_side sides[MZ_MAX_WAYS];
    int count = 0;
    for (int way = 0, ways = grid->kind->sides(grid, cell, sides); way < ways; way++) {
        corners[count++] = mz_between(centre, sides[way].from, share);
        if (sides[way].radius > 0)
            corners[count++] = mz_between(centre, mz_side_middle(grid, sides[way]), share);
    }
    mz_paint_polygon(scene, &pen, corners, count);
}

static maze_status paint_patches(const mz_scene *scene, const mz_check *check, const mz_tints *tints)
{
    mz_batch crosses = {0};
    mz_scan scan = mz_scan_box(&check->grid, scene->area);
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;) {
        uint32_t entry = mz_tint_entry(tints, check, cell);
        mz_pen pen = {.colour = mz_tint_of(tints, check, entry),
                      .hatch = entry == MZ_SEALED ? tints->hatch : 0};
        if (pen.colour)
            paint_patch(scene, check, cell, pen);
        if (entry != MZ_TRAP)
            continue;
        mz_box box = mz_box_round(mz_centre(&check->grid, cell), 0.15);
        mz_batch_side(&crosses, (mz_side){{box.left, box.top}, {box.right, box.bottom}, 0});
        mz_batch_side(&crosses, (mz_side){{box.left, box.bottom}, {box.right, box.top}, 0});
    }
    mz_batch_paint(&crosses, scene, &(mz_pen){.colour = tints->trap_hatch, .width = 0.09});
    return mz_batch_end(&crosses);
}

static maze_status paint_tints(const mz_scene *scene, const mz_check_overlays *overlays)
{
    bool as_pixels = mz_wants_raster(scene, &overlays->check->grid);
    mz_tints tints = tints_for(overlays, scene->palette, as_pixels);
    if (!as_pixels)
        return paint_patches(scene, overlays->check, &tints);
    mz_raster raster;
    maze_status status = mz_raster_begin(scene, &overlays->check->grid, &raster);
    return raster.pixels ? mz_raster_end(scene, &raster, mz_raster_tints(&raster, overlays->check, &tints))
                         : status;
}

static void paint_distances(const mz_scene *scene, const mz_check_overlays *overlays)
{
    const mz_check *check = overlays->check;
    double digits = fmax(3, floor(log10(check->farthest + 0.5)) + 1);
    if (3 / digits < LEAST_NUMBERED_PIXELS * mz_pixel(scene))
        return;
    mz_scan scan = mz_scan_box(&check->grid, scene->area);
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;)
        if (check->distances[cell] <= check->farthest &&
            !(overlays->traps && check->traps && mz_bit(check->traps, cell)))
            mz_paint_sprite(scene, (mz_sprite){"distance", mz_centre(&check->grid, cell), 1 / digits,
                                               .value = check->distances[cell]});
}

/* A dashed ring, on a pale one so that it shows on any ground. */
static void paint_idle_mark(const mz_scene *scene, mz_point centre)
{
    enum { DASHES = 10 };
    double radius = mz_findable_size(scene, 0.98) / 2;
    mz_side dashes[DASHES];
    for (int i = 0; i < DASHES; i++) {
        double from = 2 * MZ_PI * i / DASHES, to = from + MZ_PI / DASHES;
        dashes[i] = (mz_side){mz_moved(centre, (mz_point){cos(from), sin(from)}, radius),
                              mz_moved(centre, (mz_point){cos(to), sin(to)}, radius), 0};
    }
    const mz_painter *painter = &scene->painter;
    painter->lines(painter->context, &(mz_pen){.colour = scene->palette->panel, .width = radius / 4}, dashes,
                   DASHES);
    painter->lines(painter->context, &(mz_pen){.colour = scene->palette->warning, .width = radius / 8},
                   dashes, DASHES);
}

maze_status mz_paint_check(const mz_scene *scene, const maze_map *maze, const mz_check_overlays *overlays)
{
    const mz_check *check = overlays->check;
    if (!check || !check->distances)
        return MAZE_OK;
    maze_status status = MAZE_OK;
    if (overlays->distance || (overlays->sealed && check->sealed_areas > 0) ||
        (overlays->traps && check->trap_count > 0))
        status = paint_tints(scene, overlays);
    /* A route without a track is through a plain maze: it cannot meet itself, and may be huge. */
    const maze_route *route = overlays->route ? check->route : NULL;
    if (route && route->track.count == 0)
        status = mz_worse(mz_paint_route(scene, route, SIZE_MAX, scene->palette->route), status);
    else if (route)
        status = mz_worse(mz_paint_legs(scene, maze, route, scene->palette->route, MZ_ROUTE_LINES), status);
    if (overlays->distance)
        paint_distances(scene, overlays);
    return status;
}

maze_status mz_paint_check_labels(const mz_scene *scene, const maze_map *maze,
                                  const mz_check_overlays *overlays)
{
    const mz_check *check = overlays->check;
    if (!check || !check->route)
        return MAZE_OK;
    for (uint32_t i = 0; i < check->idle.count; i++)
        paint_idle_mark(scene, mz_centre(&check->grid, check->idle.all[i].cell));
    return overlays->route && check->route->track.count > 0
               ? mz_paint_legs(scene, maze, check->route, scene->palette->route, MZ_ROUTE_LABELS)
               : MAZE_OK;
}
