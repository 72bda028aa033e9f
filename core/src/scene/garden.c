/* Sandy paths between hedges. A hedge is its wall's line painted four times, from its shadow up to its top,
 * with tufts along it and leaves and flowers on those. */
#include "scene/scatter.h"

#include "scene/hedge_pixels.h"
#include "scene/terrain.h"

#include <math.h>
#include <string.h>

/* Pixels to a cell below which pebbles and a thick outline would be noise. */
#define LEAST_DETAILED_SCALE 16
/* Pixels across a hedge below which its leaves, and its flowers, are too small to draw. */
#define LEAST_LEAFY_PIXELS 5.5
#define LEAST_FLOWER_PIXELS 9

/* On paper, the leaves and pebbles of more cells than this would be specks that make up most of the file. */
enum { MOST_LEAFY_CELLS_ON_PAPER = 4000 };

typedef struct hedge {
    double width, height;
    int tufts_per_unit;
} hedge;

enum { TUFTS, LIGHT_LEAVES, DARK_LEAVES, WHITE_FLOWERS, PINK_FLOWERS, FOLIAGE_KINDS };

typedef struct foliage {
    hedge hedge;
    mz_point hub;
    mz_batch of[FOLIAGE_KINDS];
} foliage;

static bool has_scenery(const mz_scene *scene, const mz_grid *grid)
{
    return scene->palette->scenery != MZ_NO_SCENERY &&
           (scene->on_pixels || grid->cells <= MOST_LEAFY_CELLS_ON_PAPER);
}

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

static maze_status paint_hedges(const mz_scene *scene, const maze_map *maze, const mz_surface *surface,
                                const mz_batch *walls, hedge hedge)
{
    const mz_grid *grid = &maze->grid;
    const mz_palette *palette = scene->palette;
    double scale = scene->scale, width = hedge.width;
    bool bare = palette->scenery == MZ_NO_SCENERY;
    /* Blocks, and bare walls on squares, are few strokes along rows of pixels, which is quicker still. */
    bool rastered = scene->on_pixels && !maze->blocks && !(bare && mz_is_square(grid));
    mz_point hub = mz_middle(grid), up = {0, -hedge.height / 2};
    const mz_pen plain[MZ_HEDGE_LAYERS] = {{palette->wall, width, .hub = hub, .crisp = true}};
    if (bare && !rastered) {
        mz_batch_paint(walls, scene, plain);
        return MAZE_OK;
    }
    foliage grown = {.hedge = hedge, .hub = hub};
    bool leafy = has_scenery(scene, grid) && width * scale >= LEAST_LEAFY_PIXELS;
    for (size_t i = 0; leafy && i < walls->side_count; i++)
        grow_along(&grown, walls->sides[i]);

    double outlined = width + (scale < LEAST_DETAILED_SCALE ? 1 : 2 * fmax(1, round(scale * 0.018))) / scale;
    const mz_pen layers[MZ_HEDGE_LAYERS] = {
        {palette->shadow, outlined, {hedge.height / 2, hedge.height}, hub, .crisp = true},
        {palette->wall_edge, outlined, {0, -up.y}, hub, .crisp = true},
        {palette->wall, outlined, {0, up.y * 0.6}, hub, .crisp = true},
        {palette->wall_top, width * 0.92, up, hub, .crisp = true}};
    maze_status status = MAZE_OK;
    if (rastered)
        status = raster_hedges(scene, grid, surface, walls, &grown, bare ? plain : layers);
    else
        stroke_hedges(scene, walls, &grown, layers);
    for (int kind = 0; kind < FOLIAGE_KINDS; kind++)
        status = mz_worse(mz_batch_end(&grown.of[kind]), status);
    return status;
}

typedef struct floor_painting {
    mz_batch boxes;
    double spread;
    mz_batch chords; /* of the latest strip */
} floor_painting;

static void add_floor_box(void *context, mz_box box)
{
    floor_painting *floor = context;
    mz_batch_box(&floor->boxes, mz_box_grown(box, floor->spread));
}

/* On pixels, chords are much quicker to fill than arcs. */
static void paint_floor_strip(void *context, const mz_side *sides, int count)
{
    floor_painting *floor = context;
    const mz_scene *scene = floor->boxes.scene;
    const mz_pen *pen = floor->boxes.pen;
    if (!scene->on_pixels) {
        scene->painter.polygon(scene->painter.context, pen, sides, (size_t)count);
        return;
    }
    mz_batch *chords = &floor->chords;
    const mz_shape_sink sink = mz_batch_sink(chords);
    chords->side_count = 0;
    for (int i = 0; i < count; i++)
        mz_draw_chords(sides[i], pen->hub, scene->scale, &sink);
    if (!chords->failed)
        scene->painter.polygon(scene->painter.context, pen, chords->sides, chords->side_count);
}

/* Hedges cover the edges, so those need no smoothing. */
static maze_status paint_floor(const mz_scene *scene, const maze_map *maze, mz_box area)
{
    mz_pen pen = {.colour = scene->palette->floor,
                  .width = scene->on_pixels ? 1 / scene->scale : 0.05,
                  .hub = mz_middle(&maze->grid),
                  .crisp = true};
    /* Block hedges do not fill their tiles, so the sand runs on beneath them. */
    floor_painting floor = {.boxes = {.scene = scene, .pen = &pen}, .spread = maze->blocks ? 0.35 : 0};
    const mz_shape_sink sink = {.context = &floor, .box = add_floor_box, .polygon = paint_floor_strip};
    if (!mz_is_square(&maze->grid) && scene->on_pixels)
        mz_draw_floor_patches(maze, scene->area, &sink);
    else if (!mz_is_square(&maze->grid) && mz_floor_in(maze, area) == MZ_ALL_FLOOR)
        add_floor_box(&floor, scene->area);
    else
        mz_draw_cells(maze, area, MZ_FLOOR_CELLS, &sink);
    return mz_worse(mz_batch_end(&floor.boxes), mz_batch_end(&floor.chords));
}

static maze_status paint_pebbles(const mz_scene *scene, const maze_map *maze, mz_box area)
{
    if (scene->scale < LEAST_DETAILED_SCALE || !has_scenery(scene, &maze->grid))
        return MAZE_OK;
    double reach = mz_is_square(&maze->grid) ? 0.36 : 0.28;
    mz_pen pen = {.colour = scene->palette->pebble, .width = 0.07, .crisp = true};
    mz_batch pebbles = {.scene = scene, .pen = &pen};
    mz_scan scan = mz_scan_box(&maze->grid, area);
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;) {
        mz_point centre = mz_centre(&maze->grid, cell);
        for (mz_random random = mz_random_at(centre); mz_is_floor(maze, cell) && mz_one_in(&random, 2);)
            mz_batch_dot(&pebbles, mz_jitter_point(&random, centre, reach));
    }
    return mz_batch_end(&pebbles);
}

maze_status mz_paint_garden(const mz_scene *scene, const maze_map *maze, const mz_surface *surface)
{
    /* Wide enough that the ends of walls cut short by it fall outside the scene. */
    bool thin_squares = !maze->blocks && mz_is_square(&maze->grid);
    mz_box area = mz_box_grown(scene->area, thin_squares ? MZ_WALL_OVERHANG : 1 + MZ_WALL_OVERHANG);
    maze_status status = paint_floor(scene, maze, area);
    status = mz_worse(paint_pebbles(scene, maze, mz_box_grown(scene->area, MZ_WALL_OVERHANG)), status);
    status = mz_worse(mz_paint_terrain(scene, maze, false), status);

    mz_batch walls = {0};
    mz_shape_sink sink = mz_batch_sink(&walls);
    if (maze->blocks) {
        mz_draw_skeleton(maze, area, &sink);
    } else {
        mz_draw_cells(maze, area, MZ_SOLID_CELLS, &sink);
        mz_draw_walls(maze, area, &sink);
    }
    size_t kept = 0;
    for (size_t i = 0; i < walls.side_count; i++)
        if (maze->blocks || mz_side_may_touch(walls.sides[i], mz_box_grown(scene->area, MZ_WALL_OVERHANG)))
            walls.sides[kept++] = walls.sides[i];
    walls.side_count = kept;
    hedge shape = maze->blocks ? (hedge){0.72, 0.17, 2} : (hedge){0.2, 0.08, 5};
    status = mz_worse(paint_hedges(scene, maze, surface, &walls, shape), status);
    return mz_worse(mz_batch_end(&walls), status);
}
