/* What the files that draw scenes share. */
#ifndef MZ_PAINTING_H
#define MZ_PAINTING_H

#include "grid/bounds.h"
#include "scene/raster.h"

static inline mz_box mz_box_grown(mz_box box, double margin)
{
    return (mz_box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static inline mz_box mz_box_round(mz_point centre, double reach)
{
    return mz_box_grown((mz_box){centre.x, centre.y, centre.x, centre.y}, reach);
}

static inline bool mz_box_holds(mz_box box, mz_point point)
{
    return point.x >= box.left && point.x <= box.right && point.y >= box.top && point.y <= box.bottom;
}

/* An arc bulges from its chord by less than the chord's square over four times its radius. */
static inline bool mz_side_may_touch(mz_side side, mz_box box)
{
    double across = side.to.x - side.from.x, down = side.to.y - side.from.y;
    box = mz_box_grown(box, side.radius > 0 ? (across * across + down * down) / (4 * side.radius) : 0);
    return (side.from.x >= box.left || side.to.x >= box.left) &&
           (side.from.x <= box.right || side.to.x <= box.right) &&
           (side.from.y >= box.top || side.to.y >= box.top) &&
           (side.from.y <= box.bottom || side.to.y <= box.bottom);
}

/* The point `share` of the way from one to another. */
static inline mz_point mz_between(mz_point from, mz_point to, double share)
{
    return (mz_point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static inline mz_point mz_moved(mz_point point, mz_point direction, double length)
{
    return (mz_point){point.x + direction.x * length, point.y + direction.y * length};
}

static inline mz_colour mz_with_alpha(mz_colour colour, uint32_t alpha)
{
    return alpha << 24 | (colour & 0xffffff);
}

/* The length of a logical pixel. */
static inline double mz_pixel(const mz_scene *scene)
{
    return scene->pixel_ratio / scene->scale;
}

/* The size for a sprite: `size`, or more where that would be too small to find. */
double mz_findable_size(const mz_scene *scene, double size);
bool mz_wants_raster(const mz_scene *scene, const mz_grid *grid);

void mz_paint_sprite(const mz_scene *scene, mz_sprite sprite);
/* The corners are at most three to a way. */
void mz_paint_polygon(const mz_scene *scene, const mz_pen *pen, const mz_point *corners, int count);

/* Pixels for the part of the area that a grid covers, not yet filled. Without memory, or any such part,
 * `pixels` is NULL. */
maze_status mz_raster_begin(const mz_scene *scene, const mz_grid *grid, mz_raster *raster);
/* Paints them if they were filled, and frees them. */
maze_status mz_raster_end(const mz_scene *scene, mz_raster *raster, bool filled);

/* Shapes gathered to be painted together, and perhaps more than once. All zeros is empty. */
typedef struct mz_batch {
    mz_side *sides;
    mz_box *boxes;
    mz_point *dots;
    size_t side_count, box_count, dot_count;
    size_t side_capacity, box_capacity, dot_capacity;
    bool failed;

    /* With these, it paints and empties itself whenever it grows large. */
    const mz_scene *scene;
    const mz_pen *pen;
} mz_batch;

void mz_batch_side(mz_batch *batch, mz_side side);
void mz_batch_box(mz_batch *batch, mz_box box);
void mz_batch_dot(mz_batch *batch, mz_point centre);
/* Takes lines, arcs and boxes. */
mz_shape_sink mz_batch_sink(mz_batch *batch);
void mz_batch_paint(const mz_batch *batch, const mz_scene *scene, const mz_pen *pen);
/* Paints what is left, if it has a pen of its own, and frees it. */
maze_status mz_batch_end(mz_batch *batch);

/* Floor and walls as shapes, however small the cells. The surface is what the painter paints on, or NULL. */
maze_status mz_paint_close_board(const mz_scene *scene, const maze_map *maze, const mz_surface *surface);
/* Fills every pixel with plain floor and walls, or with 0 outside the shape. False if memory ran out. */
bool mz_raster_board(const mz_raster *raster, const maze_map *maze, const mz_palette *theme);
/* At most the first `moves` moves. */
maze_status mz_paint_route(const mz_scene *scene, const maze_route *route, size_t moves, mz_colour colour);
/* An item's sprite, on the cell where it starts. */
mz_sprite mz_sprite_of(const maze_map *maze, const mz_item *item, double size);
double mz_item_size(const mz_scene *scene, const maze_map *maze);

/* A cell's outline drawn in to clear the hedges, as a share of its size. */
static inline double mz_patch_share(bool blocks)
{
    return blocks ? 0.9 : 0.7;
}

static inline maze_status mz_worse(maze_status first, maze_status second)
{
    return first != MAZE_OK ? first : second;
}

#endif
