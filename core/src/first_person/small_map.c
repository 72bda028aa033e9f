/* The map of what the mouse has seen, with north at the top. */
#include "first_person/view_state.h"

/* The most maze units across it. */
#define MAP_SPAN 13.0
#define MAP_MARGIN 0.4

/* A maze that fits stays in the middle. In a larger one the map follows the mouse as far as the rim. */
static double middle_of_map(double place, double extent, double reach)
{
    double least = reach - MAP_MARGIN;
    return extent <= 2 * least ? extent / 2 : fmax(least, fmin(place, extent - least));
}

mz_box mz_first_person_map_area(const mz_first_person *view)
{
    mz_point extent = view->match->maze->grid.extent, place = view->viewpoint.place;
    double reach = fmin(MAP_SPAN, fmax(extent.x, extent.y)) / 2 + MAP_MARGIN;
    return mz_box_round(
        (mz_point){middle_of_map(place.x, extent.x, reach), middle_of_map(place.y, extent.y, reach)}, reach);
}

static mz_cell next_seen(const mz_first_person *view, mz_scan *scan)
{
    mz_cell cell = mz_scan_next(scan);
    while (cell != MZ_NO_CELL && !mz_bit(view->sight->seen_plane, cell))
        cell = mz_scan_next(scan);
    return cell;
}

static maze_status paint_seen_cells(const mz_scene *scene, const mz_first_person *view)
{
    const maze_map *maze = view->match->maze;
    mz_palette palette = mz_palette_for(scene->palette, maze->details.look);
    mz_pen floor = {palette.scenery == MZ_DAISIES ? palette.floor : palette.pebble, .width = mz_pixel(scene)},
           wall = {palette.wall, .width = 0.17}, trail = {palette.trail, .width = 0.2};
    mz_batch walls = {0}, walked = {0};
    mz_scan scan = mz_scan_box(&maze->grid, scene->area);
    floor.hub = wall.hub = mz_middle(&maze->grid);
    for (mz_cell cell; (cell = next_seen(view, &scan)) != MZ_NO_CELL;) {
        mz_link links[MZ_MAX_WAYS];
        mz_side sides[MZ_MAX_WAYS];
        int ways = mz_links(&maze->grid, cell, links);
        maze->grid.kind->sides(&maze->grid, cell, sides);
        scene->painter.polygon(scene->painter.context, &floor, sides, (size_t)ways);
        for (int way = 0; way < ways; way++)
            if (!mz_link_open(maze, links[way]))
                mz_batch_side(&walls, sides[way]);
            else if (mz_was_walked(view, links[way]))
                mz_batch_side(&walked, (mz_side){mz_centre(&maze->grid, cell),
                                                 mz_side_middle(&maze->grid, sides[way]), 0});
    }
    mz_batch_paint(&walked, scene, &trail);
    mz_batch_paint(&walls, scene, &wall);
    maze_status status = mz_batch_end(&walked);
    return mz_worse(mz_batch_end(&walls), status);
}

static void paint_seen_items(const mz_scene *scene, const mz_first_person *view)
{
    const mz_game *game = view->match->game;
    const maze_map *maze = view->match->maze;
    mz_scan scan = mz_scan_box(&maze->grid, scene->area);
    for (mz_cell cell; (cell = next_seen(view, &scan)) != MZ_NO_CELL;) {
        const mz_item *item = NULL;
        for (size_t count = mz_items_at(maze, cell, &item); count > 0; count--, item++) {
            mz_sprite sprite = mz_sprite_of(maze, item, 0.9);
            sprite.spent = mz_is_spent(&game->rules, &view->world, item);
            if (!(sprite.spent && mz_mechanic_of(item)->collected))
                mz_paint_sprite(scene, sprite);
        }
    }
    mz_paint_sprite(scene, (mz_sprite){"home", mz_centre(&maze->grid, maze->start), .size = 0.8});
    for (size_t i = 0; i < game->markers.count; i++) {
        mz_point centre = mz_centre(&maze->grid, game->markers.items[i]);
        if (mz_box_holds(scene->area, centre))
            mz_paint_sprite(scene, (mz_sprite){"marker", centre, .size = 0.9});
    }
}

maze_status mz_scene_first_person_map(const mz_scene *scene, const mz_first_person *view)
{
    maze_status status = paint_seen_cells(scene, view);
    paint_seen_items(scene, view);
    mz_paint_sprite(scene, (mz_sprite){"pointer", view->viewpoint.place, mz_findable_size(scene, 0.8),
                                       .heading = view->viewpoint.heading * 180 / MZ_PI,
                                       .colour = scene->palette->focus});
    return status;
}
