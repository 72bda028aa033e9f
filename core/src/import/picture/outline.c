/* Most mazes are a rectangle of wall, found by moving each side in past any clutter. Otherwise the outside is
 * flooded from the border. The flood does not pass between two walls that are one tile apart, so it stops at
 * the gaps. */
#include "import/picture/plan.h"

#include "base/list.h"
#include "import/picture/rectangle.h"

#include <math.h>

enum {
    /* With more gaps, an outline is doubtful; and with more than twice as many it is none. */
    MOST_GAPS = 4,
    /* Clutter seems to have passages here and there: one for so many tiles of the maze, or at worst the
       second. */
    TILES_PER_STRAY_PASSAGE = 400,
    USUAL_STRAY_PASSAGES = 4, /* between an arrow and a thin outer wall */
    TILES_PER_PASSAGE_AT_WORST = 12,
    /* A smaller hollow in a rectangle's side is a wide gap, unless it is walled off. */
    LEAST_NOTCH = 12,
    /* A walled-off area with less than this share of the largest one's floor is not part of a shaped maze. */
    LEAST_PART_PERCENT = 10,
    /* With less floor, in tiles, an outline is there by chance. */
    LEAST_SHAPE = 40
};

typedef struct flood {
    mz_plan *plan;
    mz_list tiles; /* of the latest flood */
    int passages;  /* narrow tiles that it met */
    bool enough_memory;
} flood;

static void visit(flood *fill, int x, int y, bool through_passages)
{
    const int tile = mz_tile_or_outside(fill->plan, x, y);
    if (!mz_is_inner_floor(tile) || tile & MZ_TILE_SEEN)
        return;
    const bool narrow = mz_is_passage(fill->plan, x, y);
    fill->passages += narrow;
    if (narrow && !through_passages)
        return;
    *mz_tile(fill->plan, x, y) |= MZ_TILE_SEEN;
    fill->enough_memory &= mz_list_push(&fill->tiles, (uint32_t)(y * fill->plan->width + x));
}

/* Returns how many tiles it reached. */
static int64_t flood_from(flood *fill, int x, int y, bool through_passages)
{
    fill->tiles.count = 0;
    fill->passages = 0;
    visit(fill, x, y, through_passages);
    for (size_t i = 0; i < fill->tiles.count; i++) {
        x = (int)fill->tiles.items[i] % fill->plan->width;
        y = (int)fill->tiles.items[i] / fill->plan->width;
        for (int way = 0; way < 4; way++)
            visit(fill, x + (way == 0) - (way == 1), y + (way == 2) - (way == 3), through_passages);
    }
    return (int64_t)fill->tiles.count;
}

static void put_outside(flood *fill)
{
    for (size_t i = 0; i < fill->tiles.count; i++)
        fill->plan->tiles[fill->tiles.items[i]] |= MZ_TILE_OUTSIDE;
    fill->plan->is_shaped |= fill->tiles.count > 0;
}

static void clear_flag(mz_plan *plan, int flag)
{
    for (size_t i = 0; i < (size_t)plan->width * (size_t)plan->height; i++)
        plan->tiles[i] &= (uint8_t)~flag;
}

static void start_again(mz_plan *plan, mz_tile_box box)
{
    clear_flag(plan, MZ_TILE_SEEN | MZ_TILE_OUTSIDE);
    plan->is_shaped = false;
    plan->box = box;
}

static void flood_from_border(flood *fill, bool is_rectangle)
{
    const mz_tile_box box = fill->plan->box;
    for (int y = box.first[1]; y <= box.last[1]; y++) {
        const int step = y == box.first[1] || y == box.last[1] ? 1 : mz_max(1, box.last[0] - box.first[0]);
        for (int x = box.first[0]; x <= box.last[0]; x += step) {
            const int64_t size = flood_from(fill, x, y, false);
            const bool is_notch =
                4 * size < mz_tile_area(box) && fill->passages <= (size < LEAST_NOTCH ? 0 : MZ_USUAL_GAPS);
            if (!is_rectangle || is_notch)
                put_outside(fill);
        }
    }
}

/* Holes, and slots too narrow for the first flood, are walled off from the maze. Returns the floor that is
 * left. */
static int64_t drop_walled_off_areas(flood *fill)
{
    const mz_tile_box box = fill->plan->box;
    int64_t largest = 0, left = 0;
    for (int pass = 0; pass < 2; pass++) {
        clear_flag(fill->plan, MZ_TILE_SEEN);
        for (int y = box.first[1]; y <= box.last[1]; y++)
            for (int x = box.first[0]; x <= box.last[0]; x++) {
                const int64_t size = flood_from(fill, x, y, true);
                largest = size > largest ? size : largest;
                if (pass == 1 && size < largest &&
                    (100 * size < LEAST_PART_PERCENT * largest || 10 * (int64_t)fill->passages < size))
                    put_outside(fill);
                else if (pass == 1)
                    left += size;
            }
    }
    return left;
}

/* Narrows the box to the floor that is inside and the walls round it. Returns how many gaps it has. */
static int fit_box_to_floor(mz_plan *plan)
{
    mz_tile_box box = {{plan->width, plan->height}, {0, 0}};
    int gaps = 0, at[2];
    for (at[1] = plan->box.first[1]; at[1] <= plan->box.last[1]; at[1]++)
        for (at[0] = plan->box.first[0]; at[0] <= plan->box.last[0]; at[0]++) {
            if (!mz_is_inner_floor(*mz_tile(plan, at[0], at[1])))
                continue;
            const bool gap = mz_borders_outside(plan, at[0], at[1]);
            gaps += gap;
            for (int axis = 0; axis < 2 && !gap && (plan->step == 1 || (at[0] % 2 && at[1] % 2)); axis++) {
                box.first[axis] = mz_min(box.first[axis], at[axis] - 1);
                box.last[axis] = mz_max(box.last[axis], at[axis] + 1);
            }
        }
    if (box.first[0] > box.last[0])
        return INT32_MAX;
    plan->box = box;
    return gaps;
}

static double confidence_by_gaps(int gaps)
{
    return gaps <= MOST_GAPS ? 1 : gaps <= 2 * MOST_GAPS ? MZ_UNSURE : 0;
}

static double as_shape(flood *fill)
{
    mz_plan *plan = fill->plan;
    flood_from_border(fill, false);
    const int64_t floor = drop_walled_off_areas(fill);
    const int gaps = fit_box_to_floor(plan);
    /* Blocks with no outer wall have a few openings too, so theirs must be the usual two. */
    return floor < LEAST_SHAPE || 8 * floor < mz_tile_area(plan->box) ||
                   (plan->step == 1 && gaps > MZ_USUAL_GAPS)
               ? 0
               : confidence_by_gaps(gaps);
}

static double as_rectangle(flood *fill, mz_tile_box box, mz_outline_hints hints)
{
    mz_plan *plan = fill->plan;
    const int stripped = plan->step == 2 || hints.on_dark ? mz_strip_solid_rows(plan, &box) : 0;
    plan->box = box;
    const mz_rim_count border = mz_count_border(plan, box);
    int gaps = border.gaps;
    if (border.open > MZ_USUAL_GAPS)
        flood_from_border(fill, true);
    if (plan->is_shaped) {
        drop_walled_off_areas(fill);
        gaps = fit_box_to_floor(plan);
    }
    if (border.walls < border.open || gaps == INT32_MAX)
        return 0;
    /* Seen the wrong way round, passages are walls: they have many gaps, or a margin that is solid. */
    if (hints.on_dark && plan->step == 1)
        return stripped > 0 || gaps > MZ_USUAL_GAPS ? 0 : 1;
    if (hints.on_dark)
        return stripped > 0 ? MZ_UNSURE : confidence_by_gaps(gaps);
    if (gaps > MOST_GAPS)
        return MZ_UNSURE;
    return plan->step == 1 && hints.fills_picture && mz_may_be_negative(plan) ? MZ_UNSURE : 1;
}

/* Without an outer wall, the paper round the blocks is floor, less a margin of one if all sides have it. */
static double as_open_field(mz_plan *plan, mz_tile_box whole, mz_outline_hints hints)
{
    const mz_rim_count border = mz_count_border(plan, plan->box);
    if (hints.on_dark || border.walls == 0)
        return 0;
    if (border.walls > border.open)
        return plan->step == 1 && hints.is_all_ink ? 1 : MZ_UNSURE;
    if (plan->step == 2 || !hints.is_all_ink)
        return 0;
    plan->box = whole;
    if (mz_count_border(plan, whole).walls == 0)
        for (int side = 0; side < 4; side++)
            mz_move_in(plan, &plan->box, side);
    return 1;
}

static double try_outlines(flood *fill, mz_outline_hints hints)
{
    mz_plan *plan = fill->plan;
    const mz_tile_box whole = plan->box;
    mz_tile_box rectangle = plan->box = mz_box_of_walls(plan);
    hints.fills_picture &= mz_tile_area(rectangle) == mz_tile_area(whole);
    const bool found = mz_find_rectangle(plan, &rectangle);
    const int64_t strays = found ? mz_passages_beyond(plan, rectangle) : INT32_MAX;
    if (strays <= USUAL_STRAY_PASSAGES * (plan->step - 1) + mz_tile_area(rectangle) / TILES_PER_STRAY_PASSAGE)
        return as_rectangle(fill, rectangle, hints);
    /* Letters near a wall may pass for a shape's cells, but not for clear ones. */
    const mz_tile_box walls = plan->box;
    const bool may_be_rectangle = strays <= mz_tile_area(rectangle) / TILES_PER_PASSAGE_AT_WORST;
    const bool has_usual_gaps = mz_count_border(plan, rectangle).gaps <= MZ_USUAL_GAPS;
    const double confidence = as_shape(fill);
    if (confidence > 0 &&
        !(may_be_rectangle && has_usual_gaps && fmin(confidence, mz_walls_confidence(plan)) < MZ_SURE))
        return confidence;
    start_again(plan, walls);
    return may_be_rectangle ? as_rectangle(fill, rectangle, hints) : as_open_field(plan, whole, hints);
}

bool mz_find_outline(mz_plan *plan, mz_outline_hints hints, double *confidence)
{
    flood fill = {.plan = plan, .enough_memory = true};
    const mz_tile_box whole = plan->box;
    *confidence = try_outlines(&fill, hints);
    mz_tile_box inner = plan->box;
    if (*confidence > 0 && (plan->step == 2 || !hints.fills_picture) && mz_is_frame(plan, inner)) {
        for (int side = 0; side < 4; side++)
            mz_move_in(plan, &inner, side);
        start_again(plan, inner);
        *confidence = try_outlines(&fill, (mz_outline_hints){.on_dark = hints.on_dark});
        if (*confidence < MZ_SURE) {
            start_again(plan, whole);
            *confidence = try_outlines(&fill, hints);
        }
    }
    mz_list_free(&fill.tiles);
    return fill.enough_memory;
}
