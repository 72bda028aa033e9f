/* Reads a picture in stages: ground and ink, the drawing among the clutter, straightening, the lattice, the
 * walls, the outline, and the ends. Three things cannot be known beforehand: whether the ground is dark,
 * whether the picture is straight, and whether the walls are blocks. The likelier answer is tried first, and
 * the surest reading wins. */
#include "frontend/pictures.h"

#include "import/picture/drawing.h"
#include "import/picture/sheet.h"
#include "import/picture/straighten.h"

#include <maze/solve.h>

#include <math.h>

/* A photo is shrunk to no less than this on its longer side. That is quicker, and evens out its noise. */
enum { PHOTO_SIDE = 1600 };

/* A maze with a good outline is the right one, however unclear its walls are. */
static bool may_be_misled(const mz_picture_search *search)
{
    return !mz_search_is_over(search) && search->best.findings.confidence[MZ_STAGE_OUTLINE] < MZ_SURE;
}

static bool may_be_crooked(const mz_picture_search *search)
{
    const double *confidence = search->best.findings.confidence;
    return !mz_search_is_over(search) &&
           fmin(confidence[MZ_STAGE_LATTICE], confidence[MZ_STAGE_WALLS]) < MZ_SURE;
}

static void read_through_view(mz_picture_search *search, mz_sheet page, const mz_view *view)
{
    mz_ink straight;
    if (view->confidence < MZ_HOPELESS ||
        !mz_has_memory(search, mz_warp_ink(page.ink, &view->to_ink, view->width, view->height, &straight)))
        return;
    page.ink = &straight;
    page.box = view->box;
    page.to_picture = mz_perspective_after(page.to_picture, view->to_ink);
    page.findings.confidence[MZ_STAGE_STRAIGHTEN] = view->confidence;
    mz_read_sheet(search, &page);
    mz_ink_release(&straight);
}

static void read_within_corners(mz_picture_search *search, mz_sheet page)
{
    const mz_perspective to_ink = mz_perspective_inverse(page.to_picture);
    mz_corners corners = *search->options.corners;
    for (int i = 0; i < 4; i++)
        corners.at[i] = mz_project(&to_ink, corners.at[i]);
    const mz_view view = mz_view_of_corners(page.ink, &corners);
    page.findings.confidence[MZ_STAGE_FIGURE] = 1;
    read_through_view(search, page, &view);
}

static void read_drawing(mz_picture_search *search, mz_sheet page)
{
    const bool is_photo = !page.is_even;
    mz_drawing drawing;
    if (!mz_has_memory(search, mz_find_drawing(page.ink, &drawing)))
        return;
    page.box = drawing.box;
    page.findings.confidence[MZ_STAGE_FIGURE] = drawing.confidence;
    page.findings.corners = mz_project_box(&page.to_picture, drawing.box);
    if (search->attempts == 0)
        search->best.findings = page.findings;
    page.findings.confidence[MZ_STAGE_STRAIGHTEN] = 1;
    if (!is_photo)
        mz_read_sheet(search, &page);
    mz_view view;
    if (may_be_crooked(search) && mz_has_memory(search, mz_straighten(page.ink, drawing.box, &view)))
        read_through_view(search, page, &view);
    if (is_photo && !mz_search_is_over(search))
        mz_read_sheet(search, &page);

    /* Blocks may lie scattered over all the picture, and what seemed a frame may be the outer wall. */
    page.box = (mz_box){0, 0, page.ink->width, page.ink->height};
    page.is_whole = true;
    page.findings.confidence[MZ_STAGE_FIGURE] = 1;
    if (may_be_misled(search) && !page.ink->on_dark)
        mz_read_sheet(search, &page);
}

static void read_on_ground(mz_picture_search *search, const mz_ground *ground, int shrink)
{
    mz_ink ink;
    if (mz_search_is_over(search) ||
        !mz_has_memory(search, mz_find_ink(search->picture, ground, shrink, &ink)))
        return;
    mz_sheet page = {.ink = &ink,
                     .is_even = ground->is_even,
                     .to_picture = mz_scale_and_move(shrink, shrink, (mz_point){0, 0})};
    page.findings.confidence[MZ_STAGE_INK] = ink.confidence;
    if (search->options.corners)
        read_within_corners(search, page);
    else if (ink.confidence >= MZ_HOPELESS)
        read_drawing(search, page);
    /* The black strokes may be only the lines between coloured blocks. */
    if (!search->options.corners && !search->best.maze && search->status == MAZE_OK && ground->is_even &&
        mz_take_widest_hue_for_walls(&ink))
        read_drawing(search, page);
    mz_ink_release(&ink);
}

static void read_as_dark_or_pale(mz_picture_search *search, bool is_dark)
{
    const mz_colour_picture *picture = search->picture;
    mz_ground ground;
    mz_find_ground(picture, is_dark, &ground);
    const int shorter = mz_min(picture->width, picture->height),
              longer = mz_max(picture->width, picture->height);
    const int shrink = ground.is_even ? 1 : mz_clamp(longer / PHOTO_SIDE, 1, shorter);
    mz_ground even = ground;
    if (!ground.is_even && mz_make_ground_even(&even))
        read_on_ground(search, &even, shrink);
    read_on_ground(search, &ground, shrink);
    if (!even.is_even && may_be_misled(search) && mz_make_ground_palest(&even))
        read_on_ground(search, &even, shrink);
}

static maze_status add_doubts(mz_picture_result *found, const maze_monitor *monitor)
{
    const maze_map *maze = found->maze;
    const mz_cell exit = mz_first_exit(maze);
    double *of_ends = &found->findings.confidence[MZ_STAGE_ENDS];
    found->reading.assumed |= found->confidence < MZ_SURE || *of_ends == MZ_UNSURE ? MZ_DOUBTFUL_FIT : 0U;
    if (maze->start == MZ_NO_CELL || exit == MZ_NO_CELL)
        return MAZE_OK;
    maze_route *route = NULL;
    const maze_status status = maze_solve(maze, NULL, monitor, &route, NULL);
    const bool has_way = status == MAZE_OK && maze_route_verdict(route) == MAZE_FOUND;
    maze_route_free(route);
    found->reading.assumed |= has_way ? 0U : MZ_DOUBTFUL_WAY;
    *of_ends = has_way ? *of_ends : MZ_HOPELESS;
    return status;
}

static maze_status check_request(const mz_colour_picture *picture, const mz_picture_options *options,
                                 maze_error *error)
{
    const int longer = mz_max(picture->width, picture->height);
    if (picture->width < 1 || picture->height < 1)
        return mz_fail(error, MAZE_EMPTY_FILE);
    if (longer > MZ_MAX_TILES)
        return mz_fail_count(error, MAZE_TOO_LARGE, longer, MZ_MAX_TILES);
    const bool has_room =
        mz_max(options->columns, options->rows) <= longer &&
        (int64_t)options->columns * options->rows <= (int64_t)picture->width * picture->height;
    return has_room && (!options->corners || mz_corners_are_convex(options->corners))
               ? MAZE_OK
               : mz_fail(error, MAZE_NO_LATTICE);
}

static void search_picture(mz_picture_search *search)
{
    const bool is_dark = search->status == MAZE_OK && mz_looks_pale_on_dark(search->picture);
    for (int attempt = 0; attempt < 2 && may_be_misled(search); attempt++)
        read_as_dark_or_pale(search, is_dark != attempt);
}

/* A size needs four corners and both counts. A reading with no size supplies what is missing. */
static void search_with_size(mz_picture_search *search, mz_picture_options given, mz_corners *corners)
{
    if (!given.corners || given.columns < 1 || given.rows < 1)
        search_picture(search);
    const mz_picture_findings found = search->best.findings;
    *corners = given.corners ? *given.corners : found.corners;
    search->options = (mz_picture_options){corners, given.columns > 0 ? given.columns : found.columns,
                                           given.rows > 0 ? given.rows : found.rows};
    maze_free(search->best.maze);
    search->best = (mz_picture_result){.reading = {.format = "picture"}, .findings = {.corners = *corners}};
    if (search->options.columns > 0 && search->options.rows > 0)
        search_picture(search);
}

maze_status mz_read_colour_picture(const mz_colour_picture *picture, const mz_picture_options *options,
                                   const maze_monitor *monitor, mz_reading *reading,
                                   mz_picture_findings *findings, maze_map **maze, maze_error *error)
{
    const mz_picture_options given = options ? *options : (mz_picture_options){0};
    const mz_perspective same = mz_scale_and_move(1, 1, (mz_point){0, 0});
    mz_corners corners = given.corners
                             ? *given.corners
                             : mz_project_box(&same, (mz_box){0, 0, picture->width, picture->height});
    mz_picture_search search = {.picture = picture,
                                .options = {.corners = given.corners},
                                .monitor = monitor,
                                .error = error,
                                .status = check_request(picture, &given, error),
                                .best = {.reading = {.format = "picture"}, .findings = {.corners = corners}}};
    if (given.columns > 0 || given.rows > 0)
        search_with_size(&search, given, &corners);
    else
        search_picture(&search);
    if (search.status == MAZE_OK)
        search.status =
            mz_fail(error, search.best.maze ? add_doubts(&search.best, monitor) : MAZE_NO_LATTICE);
    *reading = search.best.reading;
    if (findings)
        *findings = search.best.findings;
    return mz_maze_deliver(search.best.maze, search.status, maze);
}

maze_status mz_read_picture(const maze_picture *picture, mz_reading *reading, maze_map **maze,
                            maze_error *error)
{
    const mz_colour_picture grey = {picture->pixels, picture->width, picture->height, picture->stride, 1};
    return mz_read_colour_picture(&grey, NULL, NULL, reading, NULL, maze, error);
}
