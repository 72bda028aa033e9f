/* A maze, its items and its routes, as the game shows them. */
#include "scene/painting.h"

#include <math.h>
#include <string.h>

#define ROUTE_WIDTH 0.22

/* Past this many, painting each sprite afresh would hold up a frame. */
enum { MANY_ITEMS = 200 };
/* Below this many pixels to a cell, rounding down to whole ones would shrink a thumbnail too much. */
enum { LEAST_ROUNDED_THUMBNAIL_SCALE = 3 };
/* Pixels to a tile, and to a thin-walled cell, from which a thumbnail has hedges. */
enum { LEAST_HEDGED_TILE_SCALE = 4, LEAST_HEDGED_CELL_SCALE = 9 };

maze_status mz_scene_board(const mz_scene *scene, const maze_map *maze)
{
    if (!mz_wants_raster(scene, &maze->grid))
        return mz_paint_garden(scene, maze, NULL);
    mz_raster raster;
    maze_status status = mz_raster_begin(scene, &maze->grid, &raster);
    if (!raster.pixels)
        return status;
    return mz_raster_end(scene, &raster,
                         mz_raster_maze(&raster, maze, scene->palette->floor, scene->palette->wall));
}

maze_status mz_paint_route(const mz_scene *scene, const maze_route *route, size_t moves, mz_colour colour)
{
    colour = mz_with_alpha(colour, 255);
    if (mz_wants_raster(scene, &route->grid)) {
        mz_raster raster;
        maze_status status = mz_raster_begin(scene, &route->grid, &raster);
        if (!raster.pixels)
            return status;
        memset(raster.pixels, 0, (size_t)raster.width * (size_t)raster.height * sizeof *raster.pixels);
        mz_raster_route(&raster, route, moves, colour);
        return mz_raster_end(scene, &raster, true);
    }
    mz_pen pen = {.colour = colour, .width = ROUTE_WIDTH, .hub = mz_middle(&route->grid), .crisp = true};
    mz_batch lines = {.scene = scene, .pen = &pen};
    mz_shape_sink sink = mz_batch_sink(&lines);
    mz_draw_route(route, moves, 1, mz_box_grown(scene->area, ROUTE_WIDTH), &sink);
    return mz_batch_end(&lines);
}

mz_sprite mz_sprite_of(const maze_map *maze, const mz_item *item, double size)
{
    const mz_mechanic *mechanic = mz_mechanic_of(item);
    mz_sprite sprite = {mechanic->sprite, mz_centre(&maze->grid, item->cell), size, .value = item->value};
    if (mechanic->value == MZ_WAY_VALUE) {
        mz_point direction = mz_way_direction(&maze->grid, item->cell, item->value);
        sprite.heading = atan2(direction.y, direction.x) * 180 / MZ_PI;
        sprite.size *= 0.85; /* so that it fits whichever way it points */
    }
    return sprite;
}

static void paint_item(const mz_scene *scene, const mz_item *item, mz_sprite sprite)
{
    const mz_mechanic *mechanic = mz_mechanic_of(item);
    const mz_palette *palette = scene->palette;
    if (sprite.spent && mechanic->collected)
        return;
    bool dark_floor = (palette->floor >> 8 & 0xff) < (palette->text >> 8 & 0xff);
    if (mechanic->backlit && dark_floor)
        scene->painter.dots(scene->painter.context, &(mz_pen){palette->petal, sprite.size, .crisp = true},
                            &sprite.centre, 1);
    mz_paint_sprite(scene, sprite);
}

/* Items are in reading order, so those of the rows in view lie together. */
static void paint_layer(const mz_scene *scene, const maze_map *maze, mz_layer layer, double size,
                        const mz_rules *rules, const mz_world *world)
{
    mz_box nearby = mz_box_grown(scene->area, size / 2 + 2 * mz_pixel(scene));
    mz_range rows = maze->grid.kind->rows_in(&maze->grid, nearby);
    if (rows.first > rows.last)
        return;
    mz_cell end = mz_row_start(&maze->grid, rows.last + 1);
    for (size_t i = mz_first_item_from(maze, mz_row_start(&maze->grid, rows.first));
         i < maze->item_count && maze->items[i].cell < end && mz_report_progress(scene->monitor, 0); i++) {
        const mz_item *item = &maze->items[i];
        if (mz_mechanic_of(item)->layer != layer || !mz_box_holds(nearby, mz_centre(&maze->grid, item->cell)))
            continue;
        mz_sprite sprite = mz_sprite_of(maze, item, size);
        sprite.spent = rules && mz_is_spent(rules, world, item);
        sprite.repeated = maze->item_count > MANY_ITEMS;
        paint_item(scene, item, sprite);
    }
}

void mz_paint_items(const mz_scene *scene, const maze_map *maze, double size, const mz_rules *rules,
                    const mz_world *world)
{
    paint_layer(scene, maze, MZ_GROUND, size, rules, world);
    if (maze->start != MZ_NO_CELL &&
        mz_box_holds(mz_box_grown(scene->area, size), mz_centre(&maze->grid, maze->start)))
        mz_paint_sprite(scene, (mz_sprite){"home", mz_centre(&maze->grid, maze->start), .size = size});
    paint_layer(scene, maze, MZ_FIXTURE, size, rules, world);
    if (!rules)
        paint_layer(scene, maze, MZ_ACTOR, size, NULL, NULL);
    for (int i = 0; rules && i < rules->actor_count; i++) {
        mz_item actor = rules->actors[i];
        actor.cell = world->actors[i];
        if (actor.cell != MZ_NO_CELL)
            paint_item(scene, &actor, mz_sprite_of(maze, &actor, size));
    }
}

double mz_item_size(const mz_scene *scene, const maze_map *maze)
{
    return mz_findable_size(scene, maze->blocks ? 1 : 0.8);
}

void mz_scene_items(const mz_scene *scene, const maze_map *maze)
{
    mz_paint_items(scene, maze, mz_item_size(scene, maze), NULL, NULL);
}

static mz_box thumbnail_area(const maze_map *maze)
{
    return mz_box_grown(mz_whole_box(&maze->grid), maze->blocks ? 0.1 : MZ_WALL_OVERHANG);
}

double mz_thumbnail_scale(const maze_map *maze, int width, int height)
{
    mz_box area = thumbnail_area(maze);
    double scale = fmin(width / (area.right - area.left), height / (area.bottom - area.top));
    /* Whole pixels keep the corridors even. */
    return scale >= LEAST_ROUNDED_THUMBNAIL_SCALE ? floor(scale) : scale;
}

maze_status mz_scene_thumbnail(const mz_scene *scene, const maze_map *maze)
{
    mz_box box = scene->area;
    if (maze->details.dark) {
        mz_paint_sprite(scene, (mz_sprite){"night",
                                           {(box.left + box.right) / 2, (box.top + box.bottom) / 2},
                                           0.92 * fmin(box.right - box.left, box.bottom - box.top),
                                           .colour = scene->palette->night});
        return MAZE_OK;
    }
    mz_scene whole = *scene;
    whole.area = thumbnail_area(maze);
    /* A thumbnail is made once, so it can afford hedges on smaller cells than the board can. */
    maze_status status = scene->scale >= (maze->blocks ? LEAST_HEDGED_TILE_SCALE : LEAST_HEDGED_CELL_SCALE)
                             ? mz_paint_garden(&whole, maze, NULL)
                             : mz_scene_board(&whole, maze);
    mz_paint_items(&whole, maze, fmax(1, 10 * mz_pixel(scene)), NULL, NULL);
    return status;
}
