/* A picture whose width and lines are given as lengths on paper. */
#include "page/layout.h"

#include "frontend/lengths.h"
#include "scene/draw.h"
#include "scene/painting.h"

/* In maze units. A wall that is cut out must be stronger than one that is drawn. */
#define DRAWN_WALL 0.08
#define CUT_WALL 0.2
/* From one cell to the next, where no width is given. */
#define DRAWN_PITCH (MZ_INCH / 4)
#define CUT_PITCH (10 * MZ_MILLIMETRE)
/* Thin enough for a laser cutter to follow it, and not engrave it. */
#define HAIRLINE (0.07 * MZ_MILLIMETRE)

enum {
    PRINT_DOTS_PER_INCH = 300,
    /* A small picture gets more dots, so that its cells show, and a large one fewer. */
    LEAST_PIXEL_PITCH = 4,
    MOST_PIXELS = 12000,
    /* Arcs are measured by chords that stray from them by an eighth of one such part of a cell. */
    MEASURING_SCALE = 1000
};

typedef struct measurer {
    mz_bounds bounds;
    mz_point hub;
} measurer;

static void measure_line(void *context, mz_point from, mz_point to)
{
    measurer *job = context;
    mz_bounds_add(&job->bounds, mz_box_round(from, 0));
    mz_bounds_add(&job->bounds, mz_box_round(to, 0));
}

static void measure_arc(void *context, mz_side side)
{
    const measurer *job = context;
    mz_draw_chords(side, job->hub, MEASURING_SCALE,
                   &(mz_shape_sink){.context = context, .line = measure_line});
}

/* Round the middles of the outermost walls. A shape need not reach the edges of its grid. */
static mz_box bounds_of_walls(const maze_map *maze)
{
    const maze_map shape = {.grid = maze->grid, .walls = maze->walls, .solid = maze->outside};
    measurer job = {.hub = mz_middle(&maze->grid)};
    const mz_box whole = mz_whole_box(&maze->grid);
    mz_draw_walls(&shape, whole, &(mz_shape_sink){.context = &job, .line = measure_line, .arc = measure_arc});
    return job.bounds.any ? job.bounds.box : whole;
}

static maze_status check_true_size(const mz_figure *figure, maze_error *error)
{
    const double width = figure->chosen.width / MZ_MILLIMETRE;
    const int side =
        mz_max(figure->maze->grid.height, figure->maze->grid.kind->in_rings ? 0 : figure->maze->grid.width);
    if (width != 0 && !(round(width * 100) >= MZ_LEAST_FIGURE_MM * 100 && round(width) <= MZ_MOST_FIGURE_MM))
        return mz_fail_count(error, MAZE_BAD_WIDTH, MZ_LEAST_FIGURE_MM, MZ_MOST_FIGURE_MM);
    if (figure->style == MZ_OUTLINE_FIGURE && side > MZ_LARGEST_OUTLINE_SIDE)
        return mz_fail_count(error, MAZE_TOO_LARGE, side, MZ_LARGEST_OUTLINE_SIDE);
    return MAZE_OK;
}

maze_status mz_lay_out_true_size(mz_figure *figure, bool titled, bool of_pixels, mz_picture_layout *layout,
                                 maze_error *error)
{
    const maze_status status = check_true_size(figure, error);
    if (status != MAZE_OK)
        return status;
    const bool cut = figure->style == MZ_OUTLINE_FIGURE, themed = figure->style == MZ_THEMED_FIGURE,
               lined = !figure->maze->blocks && !themed;
    const double width = figure->chosen.width, line = lined ? figure->chosen.line_width : 0,
                 usual_wall = cut ? CUT_WALL : DRAWN_WALL, wall = lined && line == 0 ? usual_wall : 0;
    /* With no margin, the width is the maze's own. Hedges need one, as they hang over their cells. */
    const double margin = themed || (width == 0 && !cut) ? 1 : 0;
    const mz_box box = mz_box_grown(bounds_of_walls(figure->maze), margin + wall / 2);
    const double across = box.right - box.left, down = box.bottom - box.top,
                 pitch = width > 0 ? (width - line) / across
                         : cut     ? CUT_PITCH
                                   : DRAWN_PITCH;
    if (line > pitch * MZ_THICKEST_WALL * (1 + 1e-9))
        return mz_fail(error, MAZE_LINES_TOO_THICK);
    figure->wall_width = wall + line / pitch;
    figure->hairline = HAIRLINE / pitch;

    const double longer = fmax(across, down * 1.1) * pitch + line;
    const double dots =
        of_pixels ? fmin(fmax(PRINT_DOTS_PER_INCH / MZ_INCH, LEAST_PIXEL_PITCH / pitch), MOST_PIXELS / longer)
                  : MZ_USUAL_DOTS_PER_INCH / MZ_INCH;
    const double scale = pitch * dots, edge = line * dots, wide = across * scale + edge,
                 band = titled ? wide / 12 : 0;
    *layout = (mz_picture_layout){
        .size = {wide, band + down * scale + edge},
        .dots_per_inch = dots * MZ_INCH,
        .figure = {{edge / 2 - box.left * scale, band + edge / 2 - box.top * scale}, scale},
        .title = {{0, 0, wide, band * 0.9}, band * 0.5, .bold = true, .colour = MZ_INK}};
    return MAZE_OK;
}
