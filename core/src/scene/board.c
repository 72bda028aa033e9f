/* A maze as the game shows it, on the board and in a thumbnail. */
#include "scene/items.h"

#include <math.h>
#include <string.h>

#define ROUTE_WIDTH 0.22

/* Below this many pixels to a cell, rounding down to whole ones would shrink a thumbnail too much. */
enum { LEAST_ROUNDED_THUMBNAIL_SCALE = 3 };
/* Pixels to a tile, and to a thin-walled cell, from which a thumbnail has hedges. */
enum { LEAST_HEDGED_TILE_SCALE = 4, LEAST_HEDGED_CELL_SCALE = 9 };

bool mz_raster_board(const mz_raster *raster, const maze_map *maze, const mz_palette *theme)
{
    const mz_palette palette = mz_palette_for(theme, maze->details.look);
    bool filled = mz_raster_maze(raster, maze, palette.floor, palette.wall);
    if (filled)
        mz_tint_terrain(raster, maze, &palette);
    return filled;
}

maze_status mz_scene_board(const mz_scene *scene, const maze_map *maze)
{
    if (!mz_wants_raster(scene, &maze->grid))
        return mz_paint_close_board(scene, maze, NULL);
    mz_raster raster;
    maze_status status = mz_raster_begin(scene, &maze->grid, &raster);
    if (!raster.pixels)
        return status;
    return mz_raster_end(scene, &raster, mz_raster_board(&raster, maze, scene->palette));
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

static mz_box thumbnail_area(const maze_map *maze)
{
    return mz_box_grown(mz_whole_box(&maze->grid), maze->blocks ? 0.1 : MZ_WALL_OVERHANG);
}

double mz_thumbnail_scale(const maze_map *maze, int width, int height)
{
    if (maze->details.dark) /* so that all their pictures are the same, to the pixel */
        return 1;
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
    bool hedged = scene->scale >= (maze->blocks ? LEAST_HEDGED_TILE_SCALE : LEAST_HEDGED_CELL_SCALE);
    maze_status status = hedged ? mz_paint_close_board(&whole, maze, NULL) : mz_scene_board(&whole, maze);
    mz_paint_pits(&whole, maze, NULL, hedged);
    mz_paint_pieces(&whole, maze, fmax(1, 10 * mz_pixel(scene)));
    return status;
}
