/* Runs the stages of sketch.h, and makes a maze of the tiles. */
#include "frontend/trace.h"

#include "frontend/preview.h"
#include "frontend/routes.h"
#include "import/trace/sketch.h"

#include <maze/solve.h>

#include <math.h>

enum {
    /* A larger picture is shrunk to this, unless that leaves its passages under the least width. */
    USUAL_SIDE = 1600,
    LARGEST_SIDE = 4096,
    ROOMY_PASSAGE = 10,
    NARROWEST_PASSAGE = 1
};

/* The first is the usual way to trace. The others are tried if it leaves no way out. */
static const struct manner {
    double widest_break; /* in passages; a wider gap is meant */
    bool without_colour; /* a route may fill its passages, or touch their walls */
    bool is_doubtful;
} manners[] = {{0.35, false, false}, {0.35, true, false}, {0.12, false, true}};

typedef struct tracing {
    const mz_colour_picture *picture;
    const mz_corners *corners;
    const maze_monitor *monitor;
    mz_ground ground;
    mz_perspective view; /* from the sketch to the picture */
    mz_sketch sketch;
    double done;
} tracing;

/* The status after a stage. */
static maze_status went(tracing *job, bool fits)
{
    job->done += (1 - job->done) / 6;
    return !fits ? MAZE_NO_MEMORY : mz_report_progress(job->monitor, job->done) ? MAZE_OK : MAZE_CANCELLED;
}

/* Replaces the ink by what lies within the corners. */
static bool straighten(tracing *job, mz_ink *ink, int shrink)
{
    const mz_point *at = job->corners->at;
    const double across = fmax(mz_distance(at[0], at[1]), mz_distance(at[3], at[2])) / shrink,
                 down = fmax(mz_distance(at[0], at[3]), mz_distance(at[1], at[2])) / shrink;
    const int width = (int)fmin(across + 1, LARGEST_SIDE), height = (int)fmin(down + 1, LARGEST_SIDE);
    const mz_perspective to_ink = mz_perspective_inverse(job->view);
    job->view = mz_perspective_after(mz_square_onto(job->corners),
                                     mz_scale_and_move(1.0 / width, 1.0 / height, (mz_point){0, 0}));
    const mz_perspective view = mz_perspective_after(to_ink, job->view);
    mz_ink whole = *ink;
    const bool fits = mz_warp_ink(&whole, &view, width, height, ink);
    mz_ink_release(&whole);
    return fits;
}

static maze_status sketch_shrunk(tracing *job, int shrink)
{
    mz_sketch *sketch = &job->sketch;
    mz_ink ink = {0};
    mz_release(sketch->ink.at);
    *sketch = (mz_sketch){0};
    job->view = mz_scale_and_move(shrink, shrink, (mz_point){0, 0});
    maze_status status = went(job, mz_find_ink(job->picture, &job->ground, shrink, &ink) &&
                                       mz_rub_out_table(job->picture, &job->ground, shrink, &ink) &&
                                       (!job->corners || straighten(job, &ink, shrink)));
    if (status == MAZE_OK)
        status = went(job, mz_find_strokes(&ink, &job->ground, &job->view, &sketch->ink));
    mz_ink_release(&ink);
    return status == MAZE_OK ? went(job, mz_lift_route(sketch) && mz_measure_sketch(sketch, MZ_NOT_PAPER))
                             : status;
}

static maze_status make_sketch(tracing *job)
{
    const int side = mz_max(job->picture->width, job->picture->height);
    const int usual = (side - 1) / USUAL_SIDE + 1, least = (side - 1) / LARGEST_SIDE + 1;
    mz_find_ground(job->picture, mz_looks_pale_on_dark(job->picture), &job->ground);
    maze_status status = sketch_shrunk(job, usual);
    if (status == MAZE_OK && job->sketch.passage < ROOMY_PASSAGE && least < usual)
        status = sketch_shrunk(job, least);
    if (status != MAZE_OK)
        return status;
    return job->sketch.passage < NARROWEST_PASSAGE
               ? MAZE_NOT_A_MAZE
               : went(job, mz_lift_signs(&job->sketch) && mz_clear_dust(&job->sketch));
}

static maze_status place_ends(maze_map *maze, const mz_sketch_ends *ends, mz_reading *reading)
{
    const double width = maze->grid.width, height = maze->grid.height;
    const mz_corners own = {{{0, 0}, {width, 0}, {width, height}, {0, height}}};
    maze_xy start, exit;
    const bool has_start = ends->start.found && mz_floor_near(maze, &own, ends->start.at, &start),
               has_exit = ends->exit.found && mz_floor_near(maze, &own, ends->exit.at, &exit);
    if (has_start)
        reading->assumed |= ends->start.is_gap ? MZ_ASSUMED_START | MZ_ASSUMED_GAPS : MZ_ASSUMED_MARKED_ENDS;
    if (has_exit)
        reading->assumed |= ends->exit.is_gap ? MZ_ASSUMED_EXIT | MZ_ASSUMED_GAPS : MZ_ASSUMED_MARKED_ENDS;
    if (!has_start || !has_exit)
        reading->assumed |= MZ_ENDS_UNSETTLED;
    return maze_set_ends(maze, has_start ? &start : NULL, has_exit ? &exit : NULL, NULL);
}

static maze_status maze_of_tiles(const mz_mask *tiles, maze_map **maze)
{
    if (!memchr(tiles->at, 0, mz_mask_size(tiles)) || tiles->width < 3 || tiles->height < 3)
        return MAZE_NOT_A_MAZE;
    const maze_status status = mz_maze_create(&mz_square_grid, tiles->width, tiles->height, true, maze, NULL);
    if (status != MAZE_OK)
        return status;
    (*maze)->details.traced = true;
    for (int y = 0; y < tiles->height; y++)
        for (int x = 0; x < tiles->width; x++) {
            const mz_cell cell = mz_lattice_cell(&(*maze)->grid, x, y);
            mz_set_outside(*maze, cell, mz_mask_get(tiles, x, y) == MZ_OUTSIDE_TILE);
            mz_bit_put((*maze)->solid, cell, mz_mask_get(tiles, x, y) != 0);
        }
    return MAZE_OK;
}

static maze_status check_the_way(const maze_map *maze, mz_reading *reading)
{
    maze_route *route = NULL;
    const maze_status status =
        reading->assumed & MZ_ENDS_UNSETTLED ? MAZE_OK : maze_solve(maze, NULL, NULL, &route, NULL);
    if (route && mz_route_length(route) < 0)
        reading->assumed |= MZ_DOUBTFUL_WAY;
    maze_route_free(route);
    return status;
}

typedef struct attempt {
    maze_map *maze;
    mz_reading reading;
    mz_picture_findings findings;
} attempt;

static maze_status finish(const tracing *job, const mz_sketch *sketch, const mz_tiles *tiles, attempt *made)
{
    mz_sketch_ends ends;
    maze_status status =
        mz_find_sketch_ends(sketch, tiles, &ends) ? maze_of_tiles(&tiles->mask, &made->maze) : MAZE_NO_MEMORY;
    if (status != MAZE_OK)
        return status;
    const mz_point origin = tiles->origin;
    made->findings.columns = tiles->mask.width;
    made->findings.rows = tiles->mask.height;
    made->findings.corners =
        mz_project_box(&job->view, (mz_box){origin.x, origin.y, origin.x + tiles->mask.width * tiles->size.x,
                                            origin.y + tiles->mask.height * tiles->size.y});
    made->reading.assumed =
        (sketch->had_route ? MZ_ASSUMED_FLOOR : 0U) | (tiles->is_faithful ? 0U : MZ_DOUBTFUL_FIT);
    status = place_ends(made->maze, &ends, &made->reading);
    return status == MAZE_OK ? check_the_way(made->maze, &made->reading) : status;
}

static maze_status try_manner(tracing *job, struct manner manner, attempt *made)
{
    const mz_mask *ink = &job->sketch.ink;
    mz_sketch sketch = job->sketch;
    mz_tiles tiles = {0};
    if (!mz_mask_crop(ink, (mz_bounds){0, 0, ink->width, ink->height}, &sketch.ink))
        return MAZE_NO_MEMORY;
    for (size_t i = 0; manner.without_colour && i < mz_mask_size(ink); i++)
        if (mz_is_among(ink->at[i], MZ_COLOURED_INKS)) {
            sketch.ink.at[i] = 0;
            sketch.had_route = true;
        }
    maze_status status = went(job, mz_mend_strokes(&sketch.ink, manner.widest_break * sketch.passage) &&
                                       mz_clear_clutter(&sketch));
    if (status == MAZE_OK)
        status = went(job, mz_lay_tiles(&sketch, &tiles) && mz_shut_off_outside(&sketch, &tiles));
    if (status == MAZE_OK)
        status = finish(job, &sketch, &tiles, made);
    made->reading.assumed |= manner.is_doubtful ? MZ_DOUBTFUL_FIT : 0U;
    mz_release(tiles.mask.at);
    mz_release(sketch.ink.at);
    return status;
}

static maze_status trace(tracing *job, attempt *made)
{
    maze_status status = make_sketch(job);
    if (status == MAZE_OK)
        status = try_manner(job, manners[0], made);
    for (size_t i = 1;
         i < MZ_COUNT(manners) && status == MAZE_OK && (made->reading.assumed & MZ_DOUBTFUL_WAY); i++) {
        attempt other = *made;
        other.maze = NULL;
        status = try_manner(job, manners[i], &other);
        if (status == MAZE_OK && !(other.reading.assumed & (MZ_DOUBTFUL_WAY | MZ_ENDS_UNSETTLED))) {
            maze_free(made->maze);
            *made = other;
        } else {
            maze_free(other.maze);
        }
        status = status == MAZE_NOT_A_MAZE ? MAZE_OK : status;
    }
    return status;
}

maze_status mz_trace_picture(const mz_colour_picture *picture, const mz_picture_options *options,
                             const maze_monitor *monitor, mz_reading *reading, mz_picture_findings *findings,
                             maze_map **maze, maze_error *error)
{
    tracing job = {.picture = picture, .corners = options ? options->corners : NULL, .monitor = monitor};
    const mz_perspective same = mz_scale_and_move(1, 1, (mz_point){0, 0});
    attempt made = {.reading.format = "picture",
                    .findings.corners =
                        job.corners ? *job.corners
                                    : mz_project_box(&same, (mz_box){0, 0, picture->width, picture->height})};
    const maze_status status = picture->width < 1 || picture->height < 1        ? MAZE_EMPTY_FILE
                               : !mz_corners_are_convex(&made.findings.corners) ? MAZE_NOT_A_MAZE
                                                                                : trace(&job, &made);
    mz_release(job.sketch.ink.at);
    *reading = made.reading;
    if (findings)
        *findings = made.findings;
    return mz_maze_deliver(made.maze, status == MAZE_OK ? status : mz_fail(error, status), maze);
}
