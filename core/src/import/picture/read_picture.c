/* Reads a picture in stages: ground and ink, the drawing among the clutter, straightening, the lattice, the
 * walls, the outline, and the ends. Three things cannot be known beforehand: whether the ground is dark,
 * whether the picture is straight, and whether the walls are blocks. The likelier answer is tried first, and
 * the surest reading wins. */
#include "frontend/pictures.h"

#include "import/picture/drawing.h"
#include "import/picture/plan_marks.h"
#include "import/picture/straighten.h"

#include <maze/solve.h>

#include <math.h>
#ifdef DBG
#include <stdio.h>
#endif

/* A photo is shrunk to no less than this on its longer side. That is quicker, and evens out its noise. */
enum { PHOTO_SIDE = 1600, ATTEMPTS = 10 };

/* Any drawing is made of blocks this small, so they count only in a picture no larger than an icon, or in one
 * whose walls and passages are mostly one block wide. */
#define TINY_BLOCK 2.5
#define ICON_SIDE 64
/* A lattice of thin lines with this confidence may be a good one among clutter. */
#define WORTH_A_LOOK 0.1
/* Walls and passages of blocks are seldom so many times as wide as each other. */
#define FAR_FETCHED 3.0
#define HOPELESS_RATIO 10.0

typedef struct result {
    maze_map *maze;
    mz_reading reading;
    mz_picture_findings findings;
    double confidence;
} result;

typedef struct reader {
    const mz_colour_picture *picture;
    mz_picture_options options;
    const maze_monitor *monitor;
    maze_error *error;
    maze_status status; /* of a failure that ends the search */
    int attempts;
    result best;
} reader;

/* Straight ink, and what led to it. */
typedef struct sheet {
    const mz_ink *ink;
    mz_box box;
    mz_perspective to_picture;
    bool is_even;    /* it is no photo */
    bool is_whole;   /* the box is the whole picture */
    bool is_trimmed; /* the box is an outline that was found before */
    mz_picture_findings findings;
} sheet;

static bool is_over(const reader *search)
{
    return search->status != MAZE_OK || search->best.confidence >= MZ_SURE;
}

/* A maze with a good outline is the right one, however unclear its walls are. */
static bool may_be_misled(const reader *search)
{
    return !is_over(search) && search->best.findings.confidence[MZ_STAGE_OUTLINE] < MZ_SURE;
}

static bool may_be_crooked(const reader *search)
{
    const double *confidence = search->best.findings.confidence;
    return !is_over(search) && fmin(confidence[MZ_STAGE_LATTICE], confidence[MZ_STAGE_WALLS]) < MZ_SURE;
}

static bool has_memory(reader *search, bool enough)
{
    if (!enough)
        search->status = mz_fail(search->error, MAZE_NO_MEMORY);
    return enough;
}

static bool has_given_size(const reader *search)
{
    return search->options.columns > 0 && search->options.rows > 0;
}

static double least_confidence(const mz_picture_findings *findings)
{
    double least = 1;
    for (int stage = 0; stage < MZ_STAGE_ENDS; stage++)
        least = fmin(least, findings->confidence[stage]);
    return least;
}

static mz_box box_in_pixels(const mz_plan *plan, const mz_lattice *lattice)
{
    const mz_tile_box box = plan->box;
    return (mz_box){
        lattice->lines[0][box.first[0] / plan->step], lattice->lines[1][box.first[1] / plan->step],
        lattice->lines[0][(box.last[0] + 1) / plan->step], lattice->lines[1][(box.last[1] + 1) / plan->step]};
}

static void keep_if_best(reader *search, const sheet *page, const mz_patches *patches, mz_plan *plan,
                         mz_picture_findings findings)
{
    result found = {
        .reading = {.format = "picture"}, .findings = findings, .confidence = least_confidence(&findings)};
    if (has_given_size(search))
        found.confidence = fmax(found.confidence, MZ_HOPELESS + found.confidence / 100);
    if (found.confidence <= search->best.confidence)
        return;
    const maze_status status = mz_maze_of_plan(
        plan, patches, &found.reading, &found.findings.confidence[MZ_STAGE_ENDS], &found.maze, search->error);
    if (status != MAZE_OK) {
        search->status = status == MAZE_NO_LATTICE ? MAZE_OK : status;
        maze_free(found.maze);
        return;
    }
    /* A negative that gives no ends is probably the wrong way round. */
    if (page->ink->on_dark && found.reading.assumed & MZ_ENDS_UNSETTLED) {
        found.findings.confidence[MZ_STAGE_OUTLINE] = fmin(MZ_UNSURE, findings.confidence[MZ_STAGE_OUTLINE]);
        found.confidence = fmin(MZ_UNSURE, found.confidence);
    }
    found.findings.corners = mz_project_box(&page->to_picture, box_in_pixels(plan, patches->lattice));
    found.findings.columns = found.maze->grid.width;
    found.findings.rows = found.maze->grid.height;
    maze_free(search->best.maze);
    search->best = found;
}

static bool reaches_all_sides(const mz_ink *ink, const mz_lattice *lattice)
{
    const int sizes[2] = {ink->width, ink->height};
    for (int axis = 0; axis < 2; axis++)
        if (fmax(lattice->lines[axis][0], sizes[axis] - lattice->lines[axis][lattice->cells[axis]]) >
            0.9 * lattice->pitch[axis])
            return false;
    return true;
}

static void read_sheet(reader *search, const sheet *page);

/* Clutter that touches a maze spoils its lattice's score, so the lattice is found again inside the outline.
 */
static void read_trimmed(reader *search, sheet page, const mz_plan *plan, const mz_lattice *lattice)
{
    const mz_box box = box_in_pixels(plan, lattice);
    const double slack =
        lattice->blocks ? lattice->pitch[0] / 4 : lattice->stroke / 2 + lattice->pitch[0] / 8;
    page.box = (mz_box){box.left - slack, box.top - slack, box.right + slack, box.bottom + slack};
    page.is_trimmed = true;
    page.is_whole = false;
    read_sheet(search, &page);
}

static void read_on_lattice(reader *search, const sheet *page, mz_lattice *lattice, double needed)
{
    mz_picture_findings findings = page->findings;
    double *confidence = findings.confidence;
    mz_plan plan;
    if (!has_memory(search, mz_read_walls(page->ink, lattice, &plan)))
        return;
    const mz_tile_box whole = plan.box;
    const mz_outline_hints hints = {page->ink->on_dark, reaches_all_sides(page->ink, lattice),
                                    page->is_whole};
    mz_patches patches;
    if (has_memory(search, mz_find_patches(page->ink, lattice, &plan, &patches) &&
                               mz_find_outline(&plan, hints, &confidence[MZ_STAGE_OUTLINE]))) {
        if (has_given_size(search))
            plan.box = whole;
        confidence[MZ_STAGE_LATTICE] = lattice->confidence;
        confidence[MZ_STAGE_WALLS] = mz_walls_confidence(&plan);
#ifdef DBG
        fprintf(stderr, "   outline %.2f walls %.2f box %d,%d-%d,%d shaped %d\n",
                confidence[MZ_STAGE_OUTLINE], confidence[MZ_STAGE_WALLS], plan.box.first[0],
                plan.box.first[1], plan.box.last[0], plan.box.last[1], plan.is_shaped);
        if (DBG > 1 && plan.width < 140)
            for (int y = 0; y < plan.height; y++) {
                for (int x = 0; x < plan.width; x++) {
                    int t = *mz_tile(&plan, x, y);
                    fputc(t & 2    ? '?'
                          : t & 1  ? (t & 16 ? 'T' : '#')
                          : t & 32 ? '.'
                          : t & 4  ? 'o'
                          : t & 16 ? 't'
                                   : ' ',
                          stderr);
                }
                fputc(10, stderr);
            }
#endif
        if (has_given_size(search) || least_confidence(&findings) >= needed)
            keep_if_best(search, page, &patches, &plan, findings);
        if (!page->is_trimmed && lattice->confidence < MZ_SURE && lattice->confidence > 0 &&
            confidence[MZ_STAGE_OUTLINE] >= MZ_SURE && confidence[MZ_STAGE_WALLS] >= needed)
            read_trimmed(search, *page, &plan, lattice);
    }
    mz_release(plan.tiles);
}

static bool are_only_pixels(const sheet *page, const mz_strokes *strokes, const mz_lattice *lattice)
{
    const double pitch = fmin(lattice->pitch[0], lattice->pitch[1]);
    return lattice->blocks && pitch < TINY_BLOCK && mz_max(page->ink->width, page->ink->height) > ICON_SIDE &&
           (!page->is_even || fmax(strokes->width, strokes->space) > 2 * pitch + 0.5);
}

/* Whether the strokes speak against a kind of wall. Such a reading counts only if it is sure. */
static bool is_far_fetched(const mz_ink *ink, const mz_strokes *strokes, bool blocks)
{
    return blocks != mz_strokes_look_like_blocks(ink, strokes) ||
           strokes->width > FAR_FETCHED * strokes->space ||
           (blocks && strokes->space > FAR_FETCHED * strokes->width);
}

static void read_as_kind(reader *search, const sheet *page, const mz_strokes *strokes, bool blocks,
                         mz_box box)
{
    if (!is_over(search) &&
        !mz_report_progress(search->monitor, fmin(1, (double)search->attempts++ / ATTEMPTS)))
        search->status = mz_fail(search->error, MAZE_CANCELLED);
    if (is_over(search))
        return;
    mz_lattice lattice;
    const bool enough_memory = has_given_size(search)
                                   ? mz_even_lattice(strokes, blocks, page->box, search->options.columns,
                                                     search->options.rows, &lattice)
                                   : mz_find_lattice(strokes, blocks, box, &lattice);
#ifdef DBG
    fprintf(stderr, "  blocks %d w %.2f sp %.2f pitch %.2f %.2f cells %d %d conf %.2f\n", blocks,
            strokes->width, strokes->space, lattice.pitch[0], lattice.pitch[1], lattice.cells[0],
            lattice.cells[1], lattice.confidence);
#endif
    if (has_memory(search, enough_memory) && lattice.confidence >= (blocks ? MZ_HOPELESS : WORTH_A_LOOK) &&
        !are_only_pixels(page, strokes, &lattice))
        read_on_lattice(search, page, &lattice,
                        is_far_fetched(page->ink, strokes, blocks) ? MZ_SURE : MZ_HOPELESS);
    mz_lattice_release(&lattice);
}

static void read_sheet(reader *search, const sheet *page)
{
    /* Corners that are given lie on the outer wall, and only roughly. */
    const mz_box box = page->box;
    const double slack =
        search->options.corners ? 0.03 * fmax(box.right - box.left, box.bottom - box.top) + 2 : 0;
    const mz_box wider = {box.left - slack, box.top - slack, box.right + slack, box.bottom + slack};
    mz_strokes strokes;
    if (has_memory(search, mz_measure_strokes(page->ink, wider, &strokes))) {
        const bool blocks = mz_strokes_look_like_blocks(page->ink, &strokes);
        read_as_kind(search, page, &strokes, blocks, wider);
        if (!search->best.maze && !page->is_trimmed && strokes.space <= HOPELESS_RATIO * strokes.width)
            read_as_kind(search, page, &strokes, !blocks, wider);
    }
    mz_strokes_release(&strokes);
}

static void read_through_view(reader *search, sheet page, const mz_view *view)
{
    mz_ink straight;
#ifdef DBG
    fprintf(stderr, " view %dx%d conf %.2f\n", view->width, view->height, view->confidence);
#endif
    if (view->confidence < MZ_HOPELESS ||
        !has_memory(search, mz_warp_ink(page.ink, &view->to_ink, view->width, view->height, &straight)))
        return;
#ifdef DBG
    {
        FILE *f = fopen(page.ink->on_dark ? "/tmp/g/x.pgm" : "/tmp/g/straight.pgm", "wb");
        fprintf(f, "P5 %d %d 255\n", straight.width, straight.height);
        fwrite(straight.walls, straight.width, straight.height, f);
        fclose(f);
    }
#endif
    page.ink = &straight;
    page.box = view->box;
    page.to_picture = mz_perspective_after(page.to_picture, view->to_ink);
    page.findings.confidence[MZ_STAGE_STRAIGHTEN] = view->confidence;
    read_sheet(search, &page);
    mz_ink_release(&straight);
}

static void read_within_corners(reader *search, sheet page)
{
    const mz_perspective to_ink = mz_perspective_inverse(page.to_picture);
    mz_corners corners = *search->options.corners;
    for (int i = 0; i < 4; i++)
        corners.at[i] = mz_project(&to_ink, corners.at[i]);
    const mz_view view = mz_view_of_corners(page.ink, &corners);
    page.findings.confidence[MZ_STAGE_FIGURE] = 1;
    read_through_view(search, page, &view);
}

static void read_drawing(reader *search, sheet page)
{
    const bool is_photo = !page.is_even;
    mz_drawing drawing;
    if (!has_memory(search, mz_find_drawing(page.ink, &drawing)))
        return;
#ifdef DBG
    fprintf(stderr, "dark %d photo %d full %d hue %d box %g,%g-%g,%g conf %.2f\n", page.ink->on_dark,
            is_photo, page.ink->full, page.ink->wall_hue, drawing.box.left, drawing.box.top,
            drawing.box.right, drawing.box.bottom, drawing.confidence);
#endif
    page.box = drawing.box;
    page.findings.confidence[MZ_STAGE_FIGURE] = drawing.confidence;
    page.findings.corners = mz_project_box(&page.to_picture, drawing.box);
    if (search->attempts == 0)
        search->best.findings = page.findings;
    page.findings.confidence[MZ_STAGE_STRAIGHTEN] = 1;
    if (!is_photo)
        read_sheet(search, &page);
    mz_view view;
    if (may_be_crooked(search) && has_memory(search, mz_straighten(page.ink, drawing.box, &view)))
        read_through_view(search, page, &view);
    if (is_photo && !is_over(search))
        read_sheet(search, &page);

    /* Blocks may lie scattered over all the picture, and what seemed a frame may be the outer wall. */
    page.box = (mz_box){0, 0, page.ink->width, page.ink->height};
    page.is_whole = true;
    page.findings.confidence[MZ_STAGE_FIGURE] = 1;
    if (may_be_misled(search) && !page.ink->on_dark)
        read_sheet(search, &page);
}

static void read_on_ground(reader *search, const mz_ground *ground, int shrink)
{
    mz_ink ink;
    if (is_over(search) || !has_memory(search, mz_find_ink(search->picture, ground, shrink, &ink)))
        return;
    sheet page = {.ink = &ink,
                  .is_even = ground->is_even,
                  .to_picture = mz_scale_and_move(shrink, shrink, (mz_point){0, 0})};
    page.findings.confidence[MZ_STAGE_INK] = ink.confidence;
    if (search->options.corners)
        read_within_corners(search, page);
    else if (ink.confidence >= MZ_HOPELESS)
        read_drawing(search, page);
    mz_ink_release(&ink);
}

static void read_as_dark_or_pale(reader *search, bool is_dark)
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
}

static maze_status add_doubts(result *found, const maze_monitor *monitor)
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

maze_status mz_read_colour_picture(const mz_colour_picture *picture, const mz_picture_options *options,
                                   const maze_monitor *monitor, mz_reading *reading,
                                   mz_picture_findings *findings, maze_map **maze, maze_error *error)
{
    reader search = {.picture = picture, .monitor = monitor, .error = error};
    const mz_perspective same = mz_scale_and_move(1, 1, (mz_point){0, 0});
    search.options = options ? *options : search.options;
    const mz_corners *given = search.options.corners;
    search.best.reading.format = "picture";
    search.best.findings.corners =
        given ? *given : mz_project_box(&same, (mz_box){0, 0, picture->width, picture->height});
    if (picture->width < 1 || picture->height < 1)
        search.status = mz_fail(error, MAZE_EMPTY_FILE);
    else if (mz_max(picture->width, picture->height) > MZ_MAX_TILES)
        search.status =
            mz_fail_count(error, MAZE_TOO_LARGE, mz_max(picture->width, picture->height), MZ_MAX_TILES);
    else if ((given && !mz_corners_are_convex(given)) ||
             search.options.columns > picture->width + picture->height ||
             search.options.rows > picture->width + picture->height)
        search.status = mz_fail(error, MAZE_NO_LATTICE);

    const bool is_dark = search.status == MAZE_OK && mz_looks_pale_on_dark(picture);
    for (int attempt = 0; attempt < 2 && may_be_misled(&search); attempt++)
        read_as_dark_or_pale(&search, is_dark != attempt);
    if (search.status == MAZE_OK) {
        search.status = search.best.maze ? add_doubts(&search.best, monitor) : MAZE_NO_LATTICE;
        mz_fail(error, search.status);
    }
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
