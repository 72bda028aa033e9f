#include "import/picture/sheet.h"

#include "import/picture/plan_marks.h"

#include <math.h>

enum { USUAL_ATTEMPTS = 10 }; /* before a picture is refused */

/* Corners that are given may be off by this share of the maze. */
#define CORNER_SLACK 0.03
/* Any drawing is made of blocks this small, so they count only in a picture no larger than an icon, or in one
 * whose walls and passages are mostly one block wide. */
#define TINY_BLOCK 2.5
#define ICON_SIDE 64
/* A lattice of thin lines with this confidence may be a good one among clutter. */
#define WORTH_A_LOOK 0.1
/* Walls and passages of blocks are seldom so many times as wide as each other. */
#define FAR_FETCHED 3.0
#define HOPELESS_RATIO 10.0
/* A margin of this many pitches may be a cell, but for rounding. */
#define NEARLY_A_CELL 0.9

static bool has_given_size(const mz_picture_search *search)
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

static void keep_if_best(mz_picture_search *search, const mz_sheet *page, const mz_patches *patches,
                         mz_plan *plan, mz_picture_findings findings)
{
    mz_picture_result found = {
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
            NEARLY_A_CELL * lattice->pitch[axis])
            return false;
    return true;
}

/* Clutter that touches a maze spoils its lattice's score, so the lattice is found again inside the outline.
 */
static void read_trimmed(mz_picture_search *search, mz_sheet page, const mz_plan *plan,
                         const mz_lattice *lattice)
{
    const mz_box box = box_in_pixels(plan, lattice);
    const double slack =
        lattice->blocks ? lattice->pitch[0] / 4 : lattice->stroke / 2 + lattice->pitch[0] / 8;
    page.box = (mz_box){box.left - slack, box.top - slack, box.right + slack, box.bottom + slack};
    page.is_trimmed = true;
    page.is_whole = false;
    mz_read_sheet(search, &page);
}

static void read_on_lattice(mz_picture_search *search, const mz_sheet *page, mz_lattice *lattice,
                            double needed)
{
    mz_picture_findings findings = page->findings;
    double *confidence = findings.confidence;
    mz_plan plan;
    if (!mz_has_memory(search, mz_read_walls(page->ink, lattice, &plan) &&
                                   (has_given_size(search) || mz_turn_negative(lattice, &plan)))) {
        mz_release(plan.tiles);
        return;
    }
    const mz_tile_box whole = plan.box;
    const mz_outline_hints hints = {page->ink->on_dark, reaches_all_sides(page->ink, lattice),
                                    page->is_whole};
    mz_patches patches;
    if (mz_has_memory(search, mz_find_patches(page->ink, lattice, &plan, &patches) &&
                                  mz_find_outline(&plan, hints, &confidence[MZ_STAGE_OUTLINE]))) {
        if (has_given_size(search))
            plan.box = whole;
        confidence[MZ_STAGE_LATTICE] = lattice->confidence;
        confidence[MZ_STAGE_WALLS] = mz_walls_confidence(&plan);
        if (has_given_size(search) || least_confidence(&findings) >= needed)
            keep_if_best(search, page, &patches, &plan, findings);
        if (!page->is_trimmed && lattice->confidence < MZ_SURE && lattice->confidence > 0 &&
            confidence[MZ_STAGE_OUTLINE] >= MZ_SURE && confidence[MZ_STAGE_WALLS] >= needed)
            read_trimmed(search, *page, &plan, lattice);
    }
    mz_release(plan.tiles);
}

static bool are_only_pixels(const mz_sheet *page, const mz_strokes *strokes, const mz_lattice *lattice)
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

/* Returns whether thin lines turned out to be ruled between blocks. */
static bool read_as_kind(mz_picture_search *search, const mz_sheet *page, const mz_strokes *strokes,
                         bool blocks, mz_box box)
{
    if (!mz_search_is_over(search) &&
        !mz_report_progress(search->monitor, fmin(1, (double)search->attempts++ / USUAL_ATTEMPTS)))
        search->status = mz_fail(search->error, MAZE_CANCELLED);
    if (mz_search_is_over(search))
        return false;
    mz_lattice lattice;
    const bool enough_memory = has_given_size(search)
                                   ? mz_even_lattice(strokes, blocks, page->box, search->options.columns,
                                                     search->options.rows, &lattice)
                                   : mz_find_lattice(strokes, blocks, box, &lattice);
    if (mz_has_memory(search, enough_memory) && lattice.confidence >= (blocks ? MZ_HOPELESS : WORTH_A_LOOK) &&
        !are_only_pixels(page, strokes, &lattice))
        read_on_lattice(search, page, &lattice,
                        is_far_fetched(page->ink, strokes, blocks) ? MZ_SURE : MZ_HOPELESS);
    mz_lattice_release(&lattice);
    return lattice.blocks != blocks && lattice.confidence >= MZ_SURE;
}

void mz_read_sheet(mz_picture_search *search, const mz_sheet *page)
{
    /* Corners that are given lie on the outer wall, and only roughly. */
    const mz_box box = page->box;
    const double slack =
        search->options.corners ? CORNER_SLACK * fmax(box.right - box.left, box.bottom - box.top) + 2 : 0;
    const mz_box wider = {box.left - slack, box.top - slack, box.right + slack, box.bottom + slack};
    mz_strokes strokes;
    if (mz_has_memory(search, mz_measure_strokes(page->ink, wider, &strokes))) {
        const bool blocks = mz_strokes_look_like_blocks(page->ink, &strokes);
        const bool is_ruled = read_as_kind(search, page, &strokes, blocks, wider);
        /* A negative of the less likely kind would be a guess upon a guess. */
        if (!search->best.maze && !is_ruled && !page->is_trimmed && !page->ink->on_dark &&
            strokes.space <= HOPELESS_RATIO * strokes.width)
            read_as_kind(search, page, &strokes, !blocks, wider);
    }
    mz_strokes_release(&strokes);
}
