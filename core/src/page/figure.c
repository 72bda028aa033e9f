/* A maze in black on white, or as the game shows it, with a margin. */
#include "frontend/pages.h"

#include "learning/learning.h"
#include "page/cell_labels.h"
#include "page/figure_marks.h"
#include "page/shading.h"
#include "page/wall_outlines.h"
#include "scene/items.h"

#include <math.h>

#define PALE_BLOCK_COLOUR 0xffcccccc
#define CELL_LINE_COLOUR 0xffc8c8c8
#define TINT_COLOUR 0xffc9e2f5

/* A large maze is drawn in bands of about so many cells, between which it may be cancelled. */
enum { PLAIN_BAND_CELLS = 30000, THEMED_BAND_CELLS = 5000, THEMED_BAND_PIXELS = 4000000 };

static mz_figure_job job_for(const mz_figure *figure)
{
    mz_point extent = figure->maze->grid.extent;
    mz_figure_job made = {figure, figure->maze, .sprite_size = fmax(1.3, fmax(extent.x, extent.y) / 14)};
    if (figure->maze->labels || figure->maze->shaded_route)
        made.sprite_size = fmin(made.sprite_size, MZ_LABELLED_SPRITE_CELLS);
    mz_find_gateways(figure->maze, &made.gateways);
    return made;
}

static void begin_part(const mz_figure_job *job, const char *name)
{
    if (job->figure->begin_part)
        job->figure->begin_part(job->figure->context, name);
}

mz_box mz_figure_bounds(const mz_figure *figure)
{
    bool for_child = figure->style == MZ_CHILD_FIGURE;
    mz_figure_job job = job_for(figure);
    mz_bounds bounds = {true, mz_box_grown(mz_whole_box(&figure->maze->grid), for_child ? 0.15 : 1)};
    if (for_child)
        mz_bound_outer_sprites(&job, &bounds);
    return bounds.box;
}

/* Walls on squares are boxes, so that a picture has nothing but black and white. */
static void add_square_wall(void *context, mz_point from, mz_point to)
{
    mz_batch *walls = context;
    mz_batch_box(walls, mz_box_grown((mz_box){from.x, from.y, to.x, to.y}, walls->pen->width / 2));
}

/* Black blocks would flood a page with ink, so there they are pale, within an outline. */
static bool has_pale_blocks(const mz_figure_job *job)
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

static maze_status paint_walls(const mz_scene *scene, const mz_figure_job *job)
{
    const maze_map *maze = job->maze;
    bool crisp = scene->on_pixels && mz_is_square(&maze->grid) && job->figure->style == MZ_PLAIN_FIGURE;
    mz_pen pen = {.colour = mz_chosen_or(job->figure->chosen.wall, MZ_INK),
                  .width = job->figure->wall_width > 0 ? job->figure->wall_width : MZ_USUAL_WALL_WIDTH,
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

/* The figure's monitor, for the parts that it draws. Those do not know how much of the whole is done. */
static bool report_progress(void *context, double part_done)
{
    (void)part_done;
    mz_figure_job *job = context;
    job->cancelled = job->cancelled || !mz_report_progress(job->monitor, job->done);
    return !job->cancelled;
}

static int band_count(const mz_scene *scene, const mz_figure_job *job)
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
static maze_status paint_in_bands(const mz_scene *scene, mz_figure_job *job,
                                  maze_status (*paint)(const mz_scene *, const mz_figure_job *))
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

static maze_status paint_themed_board(const mz_scene *scene, const mz_figure_job *job)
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

static maze_status paint_themed(const mz_scene *scene, mz_figure_job *job)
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

static maze_status paint_terrain(const mz_scene *scene, const mz_figure_job *job)
{
    maze_status status =
        has_actors(job->maze) ? mz_paint_cell_lines(scene, job->maze, CELL_LINE_COLOUR) : MAZE_OK;
    if (has_pale_blocks(job))
        status = mz_worse(paint_pale_blocks(scene, job->maze), status);
    return mz_worse(mz_paint_terrain(scene, job->maze, true), status);
}

static void paint_layer(const mz_scene *scene, mz_figure_job *job, mz_layer layer)
{
    mz_item_scan scan = mz_scan_items(job->maze, layer, scene->area);
    for (const mz_item *item; (item = mz_next_item(&scan)) && report_progress(job, 0);)
        if (!mz_is_terrain(item))
            mz_paint_figure_item(scene, job, item);
}

static maze_status paint_shading(const mz_scene *scene, const mz_figure_job *job)
{
    return mz_paint_shading(scene, job->figure->shading,
                            mz_chosen_or(job->figure->chosen.shade, MZ_USUAL_SHADE_COLOUR));
}

static maze_status paint_outlines(const mz_scene *scene, const mz_figure_job *job)
{
    const mz_pen pen = {.colour = mz_chosen_or(job->figure->chosen.wall, MZ_INK),
                        .width = job->figure->hairline,
                        .hub = mz_middle(&job->maze->grid)};
    begin_part(job, "walls");
    return mz_paint_wall_outlines(scene, job->maze, job->figure->wall_width, &pen);
}

static maze_status paint_black_on_white(const mz_scene *scene, mz_figure_job *job)
{
    begin_part(job, "shading");
    maze_status status = job->figure->shading ? paint_in_bands(scene, job, paint_shading) : MAZE_OK;
    begin_part(job, "ground");
    status = mz_worse(mz_paint_tinted_cells(scene, job->maze, TINT_COLOUR), status);
    status = mz_worse(paint_terrain(scene, job), status);
    paint_layer(scene, job, MZ_GROUND);
    begin_part(job, "route");
    status = mz_worse(mz_paint_figure_route(scene, job, MZ_ROUTE_LINES), status);
    begin_part(job, "marks");
    if (job->maze->start != MZ_NO_CELL)
        mz_paint_figure_end(scene, job, job->maze->start);
    paint_layer(scene, job, MZ_FIXTURE);
    paint_layer(scene, job, MZ_ACTOR);
    if (!job->figure->without_labels)
        mz_paint_cell_labels(scene, job->maze);
    begin_part(job, "walls");
    status = mz_worse(paint_in_bands(scene, job, paint_walls), status);
    begin_part(job, "route-labels");
    return mz_worse(mz_paint_figure_route(scene, job, MZ_ROUTE_LABELS), status);
}

maze_status mz_scene_figure(const mz_scene *scene, const mz_figure *figure)
{
    mz_figure_job job = job_for(figure);
    job.monitor = scene->monitor;
    mz_scene whole = *scene;
    whole.area = mz_figure_bounds(figure);
    whole.monitor = &(maze_monitor){report_progress, &job};
    maze_status status = figure->style == MZ_THEMED_FIGURE    ? paint_themed(&whole, &job)
                         : figure->style == MZ_OUTLINE_FIGURE ? paint_outlines(&whole, &job)
                                                              : paint_black_on_white(&whole, &job);
    return job.cancelled ? MAZE_CANCELLED : status;
}
