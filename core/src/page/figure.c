/* A maze in black on white, or as the game shows it, with a margin. */
#include "frontend/pages.h"

#include "page/cell_labels.h"
#include "page/gateways.h"
#include "page/shading.h"
#include "page/wall_outlines.h"
#include "scene/items.h"
#include "scene/route_painting.h"

#include <math.h>

#define BLACK 0xff000000
#define WHITE 0xffffffff
#define CHILD_ROUTE_COLOUR 0xffde786a
#define START_COLOUR 0xff7fdc8a
#define EXIT_COLOUR 0xffffc640
#define PALE_BLOCK_COLOUR 0xffcccccc
#define CELL_LINE_COLOUR 0xffc8c8c8
#define TINT_COLOUR 0xffc9e2f5

#define USUAL_WALL_WIDTH 0.1
/* An arrow's length, as a share of the sprite beside it. */
#define ARROW_SHARE 0.6

/* A large maze is drawn in bands of about so many cells, between which it may be cancelled. */
enum { PLAIN_BAND_CELLS = 30000, THEMED_BAND_CELLS = 5000, THEMED_BAND_PIXELS = 4000000 };

typedef struct drawing {
    const mz_figure *figure;
    const maze_map *maze;
    mz_gateways gateways;
    double sprite_size; /* of those that stand outside the maze */

    const maze_monitor *monitor;
    double done;
    bool cancelled;
} drawing;

static drawing drawing_of(const mz_figure *figure)
{
    mz_point extent = figure->maze->grid.extent;
    drawing made = {figure, figure->maze, .sprite_size = fmax(1.3, fmax(extent.x, extent.y) / 14)};
    if (figure->maze->labels || figure->maze->shaded_route)
        made.sprite_size = fmin(made.sprite_size, MZ_LABELLED_SPRITE_CELLS);
    mz_find_gateways(figure->maze, &made.gateways);
    return made;
}

static mz_colour chosen_or(mz_colour chosen, mz_colour usual)
{
    return chosen ? chosen : usual;
}

static void begin_part(const drawing *job, const char *name)
{
    if (job->figure->begin_part)
        job->figure->begin_part(job->figure->context, name);
}

static mz_point sprite_place(const drawing *job, const mz_gateway *gateway)
{
    return mz_moved(gateway->middle, gateway->outwards, job->sprite_size * (ARROW_SHARE + 0.5));
}

/* A gateway may face a notch or a hole in a shape, where a sprite would cover walls. */
static bool has_room_outside(const drawing *job, const mz_gateway *gateway)
{
    static const mz_point probes[] = {{0, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    for (size_t i = 0; i < MZ_COUNT(probes); i++) {
        mz_point probe = mz_moved(sprite_place(job, gateway), probes[i], 0.4 * job->sprite_size);
        if (mz_is_inside(job->maze, mz_cell_at(&job->maze->grid, probe)))
            return false;
    }
    return true;
}

mz_box mz_figure_bounds(const mz_figure *figure)
{
    bool for_child = figure->style == MZ_CHILD_FIGURE;
    drawing job = drawing_of(figure);
    mz_bounds bounds = {true, mz_box_grown(mz_whole_box(&figure->maze->grid), for_child ? 0.15 : 1)};
    for (int i = 0; for_child && i < job.gateways.count; i++)
        if (has_room_outside(&job, &job.gateways.at[i]))
            mz_bounds_add(&bounds,
                          mz_box_round(sprite_place(&job, &job.gateways.at[i]), job.sprite_size / 2));
    return bounds.box;
}

/* Walls on squares are boxes, so that a picture has nothing but black and white. */
static void add_square_wall(void *context, mz_point from, mz_point to)
{
    mz_batch *walls = context;
    mz_batch_box(walls, mz_box_grown((mz_box){from.x, from.y, to.x, to.y}, walls->pen->width / 2));
}

/* Black blocks would flood a page with ink, so there they are pale, within an outline. */
static bool has_pale_blocks(const drawing *job)
{
    return job->maze->blocks && job->figure->style == MZ_CHILD_FIGURE && !job->figure->chosen.wall;
}

static maze_status paint_pale_blocks(const mz_scene *scene, const maze_map *maze)
{
    mz_batch blocks = {.scene = scene, .pen = &(mz_pen){.colour = PALE_BLOCK_COLOUR}};
    mz_shape_sink sink = mz_batch_sink(&blocks);
    mz_draw_cells(maze, scene->area, MZ_SOLID_CELLS, &sink);
    return mz_batch_end(&blocks);
}

static maze_status paint_walls(const mz_scene *scene, const drawing *job)
{
    const maze_map *maze = job->maze;
    bool crisp = scene->on_pixels && mz_is_square(&maze->grid) && job->figure->style == MZ_PLAIN_FIGURE;
    mz_pen pen = {.colour = chosen_or(job->figure->chosen.wall, BLACK),
                  .width = job->figure->wall_width > 0 ? job->figure->wall_width : USUAL_WALL_WIDTH,
                  .hub = mz_middle(&maze->grid),
                  .crisp = crisp};
    mz_batch walls = {.scene = scene, .pen = &pen};
    mz_shape_sink sink = mz_batch_sink(&walls);
    if (crisp)
        sink.line = add_square_wall;
    if (maze->blocks && !has_pale_blocks(job))
        mz_draw_cells(maze, scene->area, MZ_SOLID_CELLS, &sink);
    else
        mz_draw_paper_walls(maze, scene->area, &job->gateways, &sink);
    return mz_batch_end(&walls);
}

/* A plain line runs on from the end cells to their gaps. Legs in lanes do not. */
static maze_status paint_route_to_gateways(const mz_scene *scene, const drawing *job, const mz_pen *pen)
{
    const maze_route *route = job->figure->route;
    mz_list legs = {0};
    mz_batch lines = {.scene = scene, .pen = pen, .failed = !mz_split_route(job->maze, route, &legs)};
    const mz_cell ends[] = {route->cells.items[0], route->cells.items[route->cells.count - 1]};
    for (size_t i = 0; i < MZ_COUNT(ends) && legs.count == 1; i++) {
        const mz_gateway *gateway = mz_gateway_of(&job->gateways, ends[i]);
        if (gateway)
            mz_batch_side(&lines, (mz_side){mz_centre(&route->grid, ends[i]), gateway->middle, 0});
    }
    mz_list_free(&legs);
    return mz_batch_end(&lines);
}

static maze_status paint_route(const mz_scene *scene, const drawing *job, mz_route_parts parts)
{
    const maze_route *route = job->figure->route;
    if (!route || route->cells.count == 0)
        return MAZE_OK;
    if (job->maze->shaded_route)
        return parts == MZ_ROUTE_LINES
                   ? mz_paint_shaded_route(scene, route,
                                           chosen_or(job->figure->chosen.route, MZ_USUAL_ROUTE_COLOUR))
                   : MAZE_OK;
    mz_pen pen = {.colour = chosen_or(job->figure->chosen.route, job->figure->style == MZ_CHILD_FIGURE
                                                                     ? CHILD_ROUTE_COLOUR
                                                                     : MZ_USUAL_ROUTE_COLOUR),
                  .width = job->maze->blocks ? 0.45 : 0.3,
                  .hub = mz_middle(&route->grid)};
    maze_status status = parts == MZ_ROUTE_LINES ? paint_route_to_gateways(scene, job, &pen) : MAZE_OK;
    return mz_worse(mz_print_legs(scene, job->maze, route, &pen, parts), status);
}

static void paint_arrow(const mz_scene *scene, mz_colour colour, mz_point from, mz_point to)
{
    mz_point neck = mz_between(from, to, 0.55), across = {to.y - from.y, from.x - to.x};
    const mz_side lines[] = {
        {from, to, 0}, {mz_moved(neck, across, 0.35), to, 0}, {to, mz_moved(neck, across, -0.35), 0}};
    scene->painter.lines(scene->painter.context,
                         &(mz_pen){.colour = colour, .width = mz_distance(from, to) / 7}, lines,
                         MZ_COUNT(lines));
}

static void paint_pale_end(const mz_scene *scene, mz_point centre, bool start)
{
    static const mz_point wedge[] = {{-0.32, 0.24}, {0.32, 0.24}, {0.32, -0.3}, {-0.32, 0.02}};
    if (start)
        scene->painter.dots(scene->painter.context, &(mz_pen){.colour = START_COLOUR, .width = 0.56}, &centre,
                            1);
    else
        mz_paint_polygon(scene, &(mz_pen){.colour = EXIT_COLOUR, .offset = centre}, wedge, MZ_COUNT(wedge));
}

static void paint_end(const mz_scene *scene, const drawing *job, mz_cell cell)
{
    const mz_gateway *gateway = mz_gateway_of(&job->gateways, cell);
    bool start = cell == job->maze->start;
    mz_sprite sprite = {start ? "portrait" : "cheese", mz_centre(&job->maze->grid, cell),
                        .size = job->maze->blocks ? 1.1 : 0.9};
    if (job->figure->style == MZ_PLAIN_FIGURE) {
        paint_pale_end(scene, sprite.centre, start);
        return;
    }
    if (gateway && has_room_outside(job, gateway)) {
        double length = job->sprite_size * ARROW_SHARE;
        mz_point inner = mz_moved(gateway->middle, gateway->outwards, 0.1 * length),
                 outer = mz_moved(inner, gateway->outwards, 0.7 * length);
        paint_arrow(scene, chosen_or(job->figure->chosen.wall, BLACK), start ? outer : inner,
                    start ? inner : outer);
        sprite.centre = sprite_place(job, gateway);
        sprite.size = job->sprite_size;
    }
    mz_paint_sprite(scene, sprite);
}

static void paint_item(const mz_scene *scene, const drawing *job, const mz_item *item)
{
    if (item->kind == MZ_EXIT) {
        paint_end(scene, job, item->cell);
        return;
    }
    mz_sprite sprite = mz_sprite_of(job->maze, item, job->maze->blocks ? 0.96 : 0.8);
    sprite.printed = true;
    if (mz_mechanic_of(item)->backlit)
        scene->painter.dots(scene->painter.context, &(mz_pen){.colour = WHITE, .width = sprite.size},
                            &sprite.centre, 1);
    mz_paint_sprite(scene, sprite);
}

/* The figure's monitor, for the parts that it draws. Those do not know how much of the whole is done. */
static bool report_progress(void *context, double part_done)
{
    (void)part_done;
    drawing *job = context;
    job->cancelled = job->cancelled || !mz_report_progress(job->monitor, job->done);
    return !job->cancelled;
}

static int band_count(const mz_scene *scene, const drawing *job)
{
    const mz_grid *grid = &job->maze->grid;
    double pixels = scene->on_pixels ? grid->extent.x * grid->extent.y * scene->scale * scene->scale : 0;
    double bands = job->figure->style == MZ_THEMED_FIGURE
                       ? fmax((double)grid->cells / THEMED_BAND_CELLS, pixels / THEMED_BAND_PIXELS)
                       : (double)grid->cells / PLAIN_BAND_CELLS;
    if (mz_wants_raster(scene, grid))
        bands = fmin(bands, (double)grid->cells / PLAIN_BAND_CELLS);
    return 1 + (int)fmin(bands, grid->extent.y / 4);
}

/* On pixels, bands meet between two rows of them. On paper they overlap, so that no viewer shows a seam. */
static maze_status paint_in_bands(const mz_scene *scene, drawing *job,
                                  maze_status (*paint)(const mz_scene *, const drawing *))
{
    int count = band_count(scene, job);
    if (count == 1)
        return paint(scene, job);
    maze_status status = MAZE_OK;
    double height = (scene->area.bottom - scene->area.top) / count;
    for (int i = 0; i < count && status == MAZE_OK && report_progress(job, 0); i++) {
        mz_scene band = *scene;
        mz_box clip = mz_box_grown(scene->area, 1);
        clip.top = i > 0 ? scene->area.top + i * height : clip.top;
        clip.bottom =
            i + 1 < count ? scene->area.top + (i + 1) * height + (scene->on_pixels ? 0 : 0.2) : clip.bottom;
        band.area.top = fmax(scene->area.top, clip.top - 1);
        band.area.bottom = fmin(scene->area.bottom, clip.bottom + 1);
        scene->painter.clip(scene->painter.context, &clip);
        status = paint(&band, job);
        job->done = fmax(job->done, (i + 1.0) / count);
    }
    scene->painter.clip(scene->painter.context, NULL);
    return status;
}

static maze_status paint_themed_board(const mz_scene *scene, const drawing *job)
{
    mz_colour backdrop = mz_palette_for(scene->palette, job->maze->details.look).backdrop;
    scene->painter.boxes(scene->painter.context, &(mz_pen){.colour = backdrop, .crisp = true}, &scene->area,
                         1);
    return mz_scene_board(scene, job->maze);
}

static bool has_actors(const maze_map *maze)
{
    return mz_items_of_kind(maze, MZ_CAT) + mz_items_of_kind(maze, MZ_CRATE) > 0;
}

static maze_status paint_themed(const mz_scene *scene, drawing *job)
{
    const maze_route *route = job->figure->route;
    begin_part(job, "walls");
    maze_status status = paint_in_bands(scene, job, paint_themed_board);
    if (has_actors(job->maze))
        status = mz_worse(
            status, mz_paint_cell_lines(scene, job->maze, mz_cell_line_colour(scene->palette, job->maze)));
    mz_paint_ground(scene, job->maze, NULL);
    begin_part(job, "route");
    if (status == MAZE_OK && route && report_progress(job, 0))
        status = mz_paint_legs(scene, job->maze, route, scene->palette->route, MZ_ROUTE_LINES);
    begin_part(job, "marks");
    mz_paint_pieces(scene, job->maze, mz_item_size(scene, job->maze));
    begin_part(job, "route-labels");
    if (status == MAZE_OK && route && report_progress(job, 0))
        status = mz_paint_legs(scene, job->maze, route, scene->palette->route, MZ_ROUTE_LABELS);
    return status;
}

static maze_status paint_terrain(const mz_scene *scene, const drawing *job)
{
    maze_status status =
        has_actors(job->maze) ? mz_paint_cell_lines(scene, job->maze, CELL_LINE_COLOUR) : MAZE_OK;
    if (has_pale_blocks(job))
        status = mz_worse(paint_pale_blocks(scene, job->maze), status);
    return mz_worse(mz_paint_terrain(scene, job->maze, true), status);
}

static void paint_layer(const mz_scene *scene, drawing *job, mz_layer layer)
{
    mz_item_scan scan = mz_scan_items(job->maze, layer, scene->area);
    for (const mz_item *item; (item = mz_next_item(&scan)) && report_progress(job, 0);)
        if (!mz_is_terrain(item))
            paint_item(scene, job, item);
}

static maze_status paint_shading(const mz_scene *scene, const drawing *job)
{
    return mz_paint_shading(scene, job->figure->shading,
                            chosen_or(job->figure->chosen.shade, MZ_USUAL_SHADE_COLOUR));
}

static maze_status paint_outlines(const mz_scene *scene, const drawing *job)
{
    const mz_pen pen = {.colour = chosen_or(job->figure->chosen.wall, BLACK),
                        .width = job->figure->hairline,
                        .hub = mz_middle(&job->maze->grid)};
    begin_part(job, "walls");
    return mz_paint_wall_outlines(scene, job->maze, job->figure->wall_width, &pen);
}

static maze_status paint_black_on_white(const mz_scene *scene, drawing *job)
{
    begin_part(job, "shading");
    maze_status status = job->figure->shading ? paint_in_bands(scene, job, paint_shading) : MAZE_OK;
    begin_part(job, "ground");
    status = mz_worse(mz_paint_tinted_cells(scene, job->maze, TINT_COLOUR), status);
    status = mz_worse(paint_terrain(scene, job), status);
    paint_layer(scene, job, MZ_GROUND);
    begin_part(job, "route");
    status = mz_worse(paint_route(scene, job, MZ_ROUTE_LINES), status);
    begin_part(job, "marks");
    if (job->maze->start != MZ_NO_CELL)
        paint_end(scene, job, job->maze->start);
    paint_layer(scene, job, MZ_FIXTURE);
    paint_layer(scene, job, MZ_ACTOR);
    mz_paint_cell_labels(scene, job->maze);
    begin_part(job, "walls");
    status = mz_worse(paint_in_bands(scene, job, paint_walls), status);
    begin_part(job, "route-labels");
    return mz_worse(paint_route(scene, job, MZ_ROUTE_LABELS), status);
}

maze_status mz_scene_figure(const mz_scene *scene, const mz_figure *figure)
{
    drawing job = drawing_of(figure);
    job.monitor = scene->monitor;
    mz_scene whole = *scene;
    whole.area = mz_figure_bounds(figure);
    whole.monitor = &(maze_monitor){report_progress, &job};
    maze_status status = figure->style == MZ_THEMED_FIGURE    ? paint_themed(&whole, &job)
                         : figure->style == MZ_OUTLINE_FIGURE ? paint_outlines(&whole, &job)
                                                              : paint_black_on_white(&whole, &job);
    return job.cancelled ? MAZE_CANCELLED : status;
}
