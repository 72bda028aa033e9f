#include "scene/painting.h"

#include <math.h>

/* Enough that few seams show between batches, and few enough that one is painted in a moment. */
enum { LARGE_BATCH = 1 << 13 };

/* The smooth rim of a distant maze reaches this many pixels beyond it. */
enum { RIM_PIXELS = 4 };
/* Device pixels to a cell, on squares and on other grids, below which walls are plain and not hedges. */
enum { LEAST_HEDGED_SQUARE_SCALE = 12, LEAST_HEDGED_TILING_SCALE = 16 };

double mz_findable_size(const mz_scene *scene, double size)
{
    return scene->on_pixels ? fmax(size, MZ_LEAST_SPRITE_PIXELS * mz_pixel(scene)) : size;
}

static bool is_plain(const mz_grid *grid, double scale)
{
    /* The tolerance keeps a rounding error from putting a scale just under the threshold. */
    return scale < (mz_is_square(grid) ? LEAST_HEDGED_SQUARE_SCALE : LEAST_HEDGED_TILING_SCALE) - 0.001;
}

bool mz_is_drawn_plain(const maze_map *maze, double scale)
{
    return is_plain(&maze->grid, scale);
}

bool mz_wants_raster(const mz_scene *scene, const mz_grid *grid)
{
    return scene->on_pixels && is_plain(grid, scene->scale);
}

void mz_paint_sprite(const mz_scene *scene, mz_sprite sprite)
{
    scene->painter.sprite(scene->painter.context, &sprite);
}

void mz_paint_polygon(const mz_scene *scene, const mz_pen *pen, const mz_point *corners, int count)
{
    mz_side sides[3 * MZ_MAX_WAYS];
    scene->painter.polygon(scene->painter.context, pen, sides,
                           (size_t)mz_join_corners(corners, count, sides));
}

maze_status mz_raster_begin(const mz_scene *scene, const mz_grid *grid, mz_raster *raster)
{
    double scale = scene->scale;
    double rim = RIM_PIXELS + MZ_WALL_OVERHANG * scale;
    double left = floor(fmax(scene->area.left * scale, -rim)),
           top = floor(fmax(scene->area.top * scale, -rim));
    double right = ceil(fmin(scene->area.right * scale, grid->extent.x * scale + rim));
    double bottom = ceil(fmin(scene->area.bottom * scale, grid->extent.y * scale + rim));
    *raster = (mz_raster){0};
    if (right <= left || bottom <= top)
        return MAZE_OK;
    *raster = (mz_raster){NULL, (int)(right - left), (int)(bottom - top), (int)left, (int)top, scale};
    raster->pixels =
        mz_reallocate(NULL, (size_t)raster->width * (size_t)raster->height, sizeof *raster->pixels);
    return raster->pixels ? MAZE_OK : MAZE_NO_MEMORY;
}

maze_status mz_raster_end(const mz_scene *scene, mz_raster *raster, bool filled)
{
    if (filled)
        scene->painter.raster(scene->painter.context, raster);
    mz_release(raster->pixels);
    return filled ? MAZE_OK : MAZE_NO_MEMORY;
}

static void flush_if_large(mz_batch *batch)
{
    if (!batch->pen || batch->side_count + batch->box_count + batch->dot_count < LARGE_BATCH)
        return;
    if (mz_report_progress(batch->scene->monitor, 0))
        mz_batch_paint(batch, batch->scene, batch->pen);
    batch->side_count = batch->box_count = batch->dot_count = 0;
}

void mz_batch_side(mz_batch *batch, mz_side side)
{
    mz_side *sides = mz_grow(batch->sides, &batch->side_capacity, batch->side_count + 1, sizeof side);
    batch->failed |= !sides;
    if (sides)
        (batch->sides = sides)[batch->side_count++] = side;
    flush_if_large(batch);
}

void mz_batch_box(mz_batch *batch, mz_box box)
{
    mz_box *boxes = mz_grow(batch->boxes, &batch->box_capacity, batch->box_count + 1, sizeof box);
    batch->failed |= !boxes;
    if (boxes)
        (batch->boxes = boxes)[batch->box_count++] = box;
    flush_if_large(batch);
}

void mz_batch_dot(mz_batch *batch, mz_point centre)
{
    mz_point *dots = mz_grow(batch->dots, &batch->dot_capacity, batch->dot_count + 1, sizeof centre);
    batch->failed |= !dots;
    if (dots)
        (batch->dots = dots)[batch->dot_count++] = centre;
    flush_if_large(batch);
}

static void take_line(void *context, mz_point from, mz_point to)
{
    mz_batch_side(context, (mz_side){from, to, 0});
}

static void take_arc(void *context, mz_side side)
{
    mz_batch_side(context, side);
}

static void take_box(void *context, mz_box box)
{
    mz_batch_box(context, box);
}

mz_shape_sink mz_batch_sink(mz_batch *batch)
{
    return (mz_shape_sink){.context = batch, .line = take_line, .arc = take_arc, .box = take_box};
}

void mz_batch_paint(const mz_batch *batch, const mz_scene *scene, const mz_pen *pen)
{
    const mz_painter *painter = &scene->painter;
    if (batch->box_count > 0)
        painter->boxes(painter->context, pen, batch->boxes, batch->box_count);
    if (batch->side_count > 0)
        painter->lines(painter->context, pen, batch->sides, batch->side_count);
    if (batch->dot_count > 0)
        painter->dots(painter->context, pen, batch->dots, batch->dot_count);
}

maze_status mz_batch_end(mz_batch *batch)
{
    if (batch->pen)
        mz_batch_paint(batch, batch->scene, batch->pen);
    mz_release(batch->sides);
    mz_release(batch->boxes);
    mz_release(batch->dots);
    return batch->failed ? MAZE_NO_MEMORY : MAZE_OK;
}
