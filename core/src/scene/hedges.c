/* Hedges, and the plain walls that other looks build on. A hedge has tufts along it, and leaves and flowers
 * on those. */
#include "scene/looks.h"
#include "scene/scatter.h"

#include <math.h>
#include <string.h>

/* Pixels across a hedge below which its leaves, and its flowers, are too small to draw. */
#define LEAST_LEAFY_PIXELS 5.5
#define LEAST_FLOWER_PIXELS 9

enum { TUFTS, LIGHT_LEAVES, DARK_LEAVES, WHITE_FLOWERS, PINK_FLOWERS, FOLIAGE_KINDS };

typedef struct foliage {
    mz_wall_shape hedge;
    mz_point hub;
    mz_batch of[FOLIAGE_KINDS];
} foliage;

static void grow_at(foliage *grown, mz_point place)
{
    mz_random random = mz_random_at(place);
    mz_batch_dot(&grown->of[TUFTS], mz_jitter_point(&random, place, grown->hedge.width * 0.07));
    mz_point spot = mz_jitter_point(&random, place, grown->hedge.width * 0.22);
    if (mz_one_in(&random, 17))
        mz_batch_dot(&grown->of[mz_one_in(&random, 2) ? WHITE_FLOWERS : PINK_FLOWERS], spot);
    else if (!mz_one_in(&random, 4))
        mz_batch_dot(&grown->of[mz_one_in(&random, 3) ? DARK_LEAVES : LIGHT_LEAVES], spot);
}

/* Tufts stand at a wall's ends, and at whole numbers along its line or circle, so they lie in the same places
 * however the wall was cut. */
static void grow_along(foliage *grown, mz_side wall)
{
    const double epsilon = 0.001, per_unit = grown->hedge.tufts_per_unit;
    double length = fmax(mz_distance(wall.from, wall.to), 1e-9), per_radian = 0, first = 0, last = 0;
    mz_point along = {(wall.to.x - wall.from.x) / length, (wall.to.y - wall.from.y) / length},
             hub = grown->hub;
    if (wall.radius > 0) {
        double from = atan2(wall.from.y - hub.y, wall.from.x - hub.x),
               to = atan2(wall.to.y - hub.y, wall.to.x - hub.x);
        per_radian = round(2 * MZ_PI * wall.radius * per_unit) / (2 * MZ_PI);
        first = from * per_radian;
        last = (from + remainder(to - from, 2 * MZ_PI)) * per_radian;
    } else {
        first = (wall.from.x * along.x + wall.from.y * along.y) * per_unit;
        last = first + length * per_unit;
    }
    grow_at(grown, wall.from);
    for (int step = (int)ceil(fmin(first, last) + epsilon); step < fmax(first, last) - epsilon; step++)
        grow_at(grown,
                wall.radius > 0
                    ? mz_moved(hub, (mz_point){cos(step / per_radian), sin(step / per_radian)}, wall.radius)
                    : mz_moved(wall.from, along, (step - first) / per_unit));
    grow_at(grown, wall.to);
}

static void paint_dots(const mz_scene *scene, const mz_batch *dots, mz_colour colour, double width,
                       mz_point offset)
{
    mz_batch_paint(dots, scene, &(mz_pen){colour, width, offset, .crisp = true});
}

static void paint_leaves(const mz_scene *scene, const foliage *grown, mz_point up)
{
    const mz_palette *palette = scene->palette;
    const mz_batch *of = grown->of;
    double width = grown->hedge.width;
    for (int side = -1; side <= 1; side++)
        paint_dots(scene, &of[LIGHT_LEAVES], palette->leaf, width * 0.17,
                   (mz_point){side * width * 0.1, up.y + side * side * width * 0.06});
    paint_dots(scene, &of[DARK_LEAVES], palette->wall, width * 0.2, up);
    paint_dots(scene, &of[DARK_LEAVES], palette->wall_top, width * 0.22, (mz_point){0, up.y - width * 0.06});
    if (width * scene->scale < LEAST_FLOWER_PIXELS)
        return;
    double size = fmin(width * 0.85, 0.36);
    mz_paint_flowers(scene, of[WHITE_FLOWERS].dots, of[WHITE_FLOWERS].dot_count, palette->petal, size, up);
    mz_paint_flowers(scene, of[PINK_FLOWERS].dots, of[PINK_FLOWERS].dot_count, palette->blossom, size, up);
}

static void stroke_hedges(const mz_scene *scene, const mz_batch *walls, const foliage *grown,
                          const mz_pen *layers)
{
    for (const mz_pen *layer = layers; layer < layers + MZ_HEDGE_LAYERS; layer++) {
        mz_batch_paint(walls, scene, layer);
        paint_dots(scene, &grown->of[TUFTS], layer->colour,
                   layer->width + grown->hedge.width * (MZ_TUFT_SHARE - 1), layer->offset);
    }
    paint_leaves(scene, grown, layers[MZ_HEDGE_LAYERS - 1].offset);
}

static bool lay_hedges(const mz_scene *scene, mz_surface surface, mz_colour ground, const mz_batch *walls,
                       const foliage *grown, const mz_pen *layers)
{
    if (!mz_lay_hedges(&surface, ground, walls, &grown->of[TUFTS], layers))
        return false;
    mz_scene onto_surface = *scene;
    onto_surface.painter = (mz_painter){.context = &surface, .dots = mz_lay_dots};
    paint_leaves(&onto_surface, grown, layers[MZ_HEDGE_LAYERS - 1].offset);
    return true;
}

static maze_status raster_hedges(const mz_scene *scene, const mz_grid *grid, const mz_surface *surface,
                                 const mz_batch *walls, const foliage *grown, const mz_pen *layers)
{
    if (walls->side_count + walls->box_count == 0)
        return MAZE_OK;
    if (surface)
        return lay_hedges(scene, *surface, scene->palette->floor, walls, grown, layers) ? MAZE_OK
                                                                                        : MAZE_NO_MEMORY;
    mz_raster raster;
    maze_status status = mz_raster_begin(scene, grid, &raster);
    if (!raster.pixels)
        return status;
    memset(raster.pixels, 0, (size_t)raster.width * (size_t)raster.height * sizeof *raster.pixels);
    return mz_raster_end(scene, &raster, lay_hedges(scene, mz_surface_of(&raster), 0, walls, grown, layers));
}

void mz_wall_layers(const mz_scene *scene, const mz_grid *grid, mz_wall_shape shape,
                    mz_pen layers[MZ_HEDGE_LAYERS])
{
    const mz_palette *palette = scene->palette;
    double scale = scene->scale, rise = shape.height / 2;
    double outlined =
        shape.width + (scale < MZ_LEAST_DETAILED_SCALE ? 1 : 2 * fmax(1, round(scale * 0.018))) / scale;
    mz_point hub = mz_middle(grid);
    layers[0] = (mz_pen){palette->shadow, outlined, {rise, shape.height}, hub, .crisp = true};
    layers[1] = (mz_pen){palette->wall_edge, outlined, {0, rise}, hub, .crisp = true};
    layers[2] = (mz_pen){palette->wall, outlined, {0, -rise * 0.6}, hub, .crisp = true};
    layers[3] = (mz_pen){palette->wall_top, shape.width * 0.92, {0, -rise}, hub, .crisp = true};
}

maze_status mz_paint_hedges(const mz_scene *scene, const maze_map *maze, const mz_surface *surface,
                            const mz_batch *walls, mz_wall_shape hedge)
{
    const mz_grid *grid = &maze->grid;
    const mz_palette *palette = scene->palette;
    double scale = scene->scale, width = hedge.width;
    bool bare = palette->scenery == MZ_NO_SCENERY;
    /* Blocks, and bare walls on squares, are few strokes along rows of pixels, which is quicker still. */
    bool rastered = scene->on_pixels && !maze->blocks && !(bare && mz_is_square(grid));
    mz_point hub = mz_middle(grid);
    const mz_pen plain[MZ_HEDGE_LAYERS] = {{palette->wall, width, .hub = hub, .crisp = true}};
    if (bare && !rastered) {
        mz_batch_paint(walls, scene, plain);
        return MAZE_OK;
    }
    foliage grown = {.hedge = hedge, .hub = hub};
    bool leafy =
        hedge.tufts_per_unit > 0 && mz_is_decorated(scene, grid) && width * scale >= LEAST_LEAFY_PIXELS;
    for (size_t i = 0; leafy && i < walls->side_count; i++)
        grow_along(&grown, walls->sides[i]);

    mz_pen layers[MZ_HEDGE_LAYERS];
    mz_wall_layers(scene, grid, hedge, layers);
    maze_status status = MAZE_OK;
    if (rastered)
        status = raster_hedges(scene, grid, surface, walls, &grown, bare ? plain : layers);
    else
        stroke_hedges(scene, walls, &grown, layers);
    for (int kind = 0; kind < FOLIAGE_KINDS; kind++)
        status = mz_worse(mz_batch_end(&grown.of[kind]), status);
    return status;
}
