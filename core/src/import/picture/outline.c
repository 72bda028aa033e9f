/* Most mazes are a rectangle of wall, found by moving each side in past any clutter. Otherwise the outside is
 * flooded from the border. The flood does not pass between two walls that are one tile apart, so it stops at
 * the gaps. */
#include "import/picture/plan.h"

#include "base/list.h"

enum {
    /* Any side may have a way in and a way out, however short it is. Beyond that, so much of it must be wall.
     */
    USUAL_GAPS = 2,
    RIM_PERCENT = 80,
    /* With more gaps, an outline is doubtful; and with more than twice as many it is none. */
    MOST_GAPS = 4,
    /* Clutter seems to have passages here and there: one for so many tiles of the maze, or at worst the
       second. */
    TILES_PER_STRAY_PASSAGE = 400,
    USUAL_STRAY_PASSAGES = 4, /* between an arrow and a thin outer wall */
    TILES_PER_PASSAGE_AT_WORST = 30,
    /* A smaller hollow in a rectangle's side is a wide gap, unless it is walled off. */
    LEAST_NOTCH = 12,
    /* A walled-off area with less than this share of the largest one's floor is not part of a shaped maze. */
    LEAST_PART_PERCENT = 10,
    /* A shorter ring of floor may be nearly unbroken by chance. */
    LEAST_RING = 40,
    /* At most one in so many tiles just inside a frame is wall. */
    RING_PER_WALL = 16
};

typedef struct flood {
    mz_plan *plan;
    mz_list tiles; /* of the latest flood */
    int passages;  /* narrow tiles that it met */
    bool enough_memory;
} flood;

static bool is_wall(const mz_plan *plan, int x, int y)
{
    return mz_tile_or_outside(plan, x, y) & MZ_TILE_WALL;
}

static bool is_passage(const mz_plan *plan, int x, int y)
{
    return !is_wall(plan, x, y) && ((is_wall(plan, x - 1, y) && is_wall(plan, x + 1, y)) ||
                                    (is_wall(plan, x, y - 1) && is_wall(plan, x, y + 1)));
}

static int64_t area_of(mz_tile_box box)
{
    return (int64_t)(box.last[0] - box.first[0] + 1) * (box.last[1] - box.first[1] + 1);
}

/* Sides are numbered left, right, top, bottom. */
typedef struct side_count {
    int walls, open;
    int gaps; /* unbroken stretches of open tiles */
} side_count;

/* Counts along a side of a box, `inset` tiles in from it. Of thin walls it counts every other tile, from
 * `skip` on. */
static side_count count_side(const mz_plan *plan, mz_tile_box box, int side, int inset, int skip)
{
    const int axis = side / 2, across = side % 2 ? box.last[axis] - inset : box.first[axis] + inset;
    side_count count = {0};
    bool after_wall = true;
    for (int along = box.first[!axis] + skip; along <= box.last[!axis]; along += plan->step) {
        const bool wall = is_wall(plan, axis ? along : across, axis ? across : along);
        count.walls += wall;
        count.open += !wall;
        count.gaps += after_wall && !wall;
        after_wall = wall;
    }
    return count;
}

static side_count count_rim(const mz_plan *plan, mz_tile_box box, int side)
{
    return count_side(plan, box, side, 0, plan->step - 1);
}

static side_count count_border(const mz_plan *plan, mz_tile_box box)
{
    side_count total = {0};
    for (int side = 0; side < 4; side++) {
        const side_count rim = count_rim(plan, box, side);
        total = (side_count){total.walls + rim.walls, total.open + rim.open, total.gaps + rim.gaps};
    }
    return total;
}

/* Returns false, and leaves the box, if it would hold less than a cell. */
static bool move_in(const mz_plan *plan, mz_tile_box *box, int side)
{
    if (box->last[side / 2] - box->first[side / 2] < 2 * plan->step - 1)
        return false;
    *(side % 2 ? &box->last[side / 2] : &box->first[side / 2]) += side % 2 ? -plan->step : plan->step;
    return true;
}

static mz_tile_box box_of_walls(const mz_plan *plan)
{
    mz_tile_box box = plan->box;
    for (int side = 0; side < 4; side++)
        while (count_side(plan, box, side, 0, 0).walls == 0 && move_in(plan, &box, side))
            continue;
    return box;
}

/* How much of a side is missing, in percent; 0 if it will do as an outer wall. */
static int shortfall(const mz_plan *plan, mz_tile_box box, int side)
{
    const side_count count = count_rim(plan, box, side);
    const int length = count.walls + count.open, axis = side / 2;
    /* A line that no wall meets is a rule under a heading, unless the maze is one corridor. */
    if (length > USUAL_GAPS && box.last[axis] - box.first[axis] > 4 * plan->step &&
        count_side(plan, box, side, 1, 0).walls == 0)
        return 100;
    const bool enough = (count.open <= USUAL_GAPS && (count.walls > 0 || length <= USUAL_GAPS)) ||
                        100 * count.walls >= RIM_PERCENT * length;
    return enough ? 0 : 100 * count.open / length;
}

static bool find_rectangle(const mz_plan *plan, mz_tile_box *box)
{
    for (;;) {
        int worst = 0, most = 0;
        for (int side = 0; side < 4; side++) {
            const int missing = shortfall(plan, *box, side);
            worst = missing > most ? side : worst;
            most = mz_max(most, missing);
        }
        if (most == 0 || !move_in(plan, box, worst))
            return most == 0;
    }
}

static int64_t passages_beyond(const mz_plan *plan, mz_tile_box kept)
{
    int64_t count = 0;
    for (int y = plan->box.first[1]; y <= plan->box.last[1]; y++)
        for (int x = plan->box.first[0]; x <= plan->box.last[0]; x++)
            if (mz_in_tile_box(&kept, x, y))
                x = kept.last[0];
            else
                count += is_passage(plan, x, y);
    return count;
}

/* Takes off whole rows of wall that lie outside other such rows. Returns how many there were. */
static int strip_solid_rows(const mz_plan *plan, mz_tile_box *box)
{
    int stripped = 0;
    for (int side = 0; side < 4; side++)
        while (count_side(plan, *box, side, 1, plan->step - 1).open == 0 && move_in(plan, box, side))
            stripped++;
    return stripped;
}

/* Pale blocks on a dark ground look like a solid border with a ring of floor just inside it. */
static bool may_be_negative(const mz_plan *plan)
{
    mz_tile_box ring = plan->box;
    const bool thick = strip_solid_rows(plan, &ring) > 0, solid = count_border(plan, ring).open == 0;
    for (int side = 0; side < 4; side++)
        move_in(plan, &ring, side);
    const side_count count = count_border(plan, ring);
    return solid && count.open >= LEAST_RING && count.walls <= USUAL_GAPS && (thick || count.walls > 0);
}

static void visit(flood *fill, int x, int y, bool through_passages)
{
    const int tile = mz_tile_or_outside(fill->plan, x, y);
    if (!mz_is_inner_floor(tile) || tile & MZ_TILE_SEEN)
        return;
    const bool narrow = is_passage(fill->plan, x, y);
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
                4 * size < area_of(box) && fill->passages <= (size < LEAST_NOTCH ? 0 : USUAL_GAPS);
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
    const mz_tile_box box = plan->box;
    flood_from_border(fill, false);
    const int64_t floor = drop_walled_off_areas(fill);
    const int gaps = fit_box_to_floor(plan);
    /* Blocks with no outer wall have a few openings too, so theirs must be the usual two. */
    const double confidence =
        floor < LEAST_RING || 8 * floor < area_of(plan->box) || (plan->step == 1 && gaps > USUAL_GAPS)
            ? 0
            : confidence_by_gaps(gaps);
    if (confidence == 0)
        start_again(plan, box);
    return confidence;
}

static double as_rectangle(flood *fill, mz_tile_box box, mz_outline_hints hints)
{
    mz_plan *plan = fill->plan;
    const int stripped = plan->step == 2 || hints.on_dark ? strip_solid_rows(plan, &box) : 0;
    plan->box = box;
    const side_count border = count_border(plan, box);
    int gaps = border.gaps;
    if (border.open > USUAL_GAPS)
        flood_from_border(fill, true);
    if (plan->is_shaped) {
        drop_walled_off_areas(fill);
        gaps = fit_box_to_floor(plan);
    }
    if (border.walls < border.open || gaps == INT32_MAX)
        return 0;
    /* Seen the wrong way round, passages are walls: they have many gaps, or a margin that is solid. */
    if (hints.on_dark && plan->step == 1)
        return stripped > 0 || gaps > USUAL_GAPS ? 0 : 1;
    if (hints.on_dark)
        return stripped > 0 ? MZ_UNSURE : confidence_by_gaps(gaps);
    if (gaps > MOST_GAPS)
        return MZ_UNSURE;
    return plan->step == 1 && hints.fills_picture && may_be_negative(plan) ? MZ_UNSURE : 1;
}

/* Whether a rectangle has no way in, or is in tatters, and next to no wall meets it: a border, or the paper's
 * edge. */
static bool is_frame(const mz_plan *plan, mz_tile_box box)
{
    side_count ring = {0};
    for (int side = 0; side < 4; side++) {
        ring.walls += count_side(plan, box, side, 1, 0).walls - USUAL_GAPS;
        ring.open += count_side(plan, box, side, 1, 0).open;
    }
    const int gaps = count_border(plan, box).open;
    return (gaps == 0 || gaps > USUAL_GAPS) && ring.open >= LEAST_RING &&
           RING_PER_WALL * ring.walls <= ring.open;
}

/* Without an outer wall, the paper round the blocks is floor, less a margin of one if all sides have it. */
static double as_open_field(mz_plan *plan, mz_tile_box whole, mz_outline_hints hints)
{
    const side_count border = count_border(plan, plan->box);
    if (hints.on_dark || border.walls == 0)
        return 0;
    if (border.walls > border.open)
        return plan->step == 1 && hints.is_all_ink ? 1 : MZ_UNSURE;
    if (plan->step == 2 || !hints.is_all_ink)
        return 0;
    plan->box = whole;
    if (count_border(plan, whole).walls == 0)
        for (int side = 0; side < 4; side++)
            move_in(plan, &plan->box, side);
    return 1;
}

static double find_outline(flood *fill, mz_outline_hints hints)
{
    mz_plan *plan = fill->plan;
    const mz_tile_box whole = plan->box;
    mz_tile_box rectangle = plan->box = box_of_walls(plan);
    hints.fills_picture &= area_of(rectangle) == area_of(whole);
    const bool found = find_rectangle(plan, &rectangle);
    const int64_t strays = found ? passages_beyond(plan, rectangle) : INT32_MAX;
    if (strays <= USUAL_STRAY_PASSAGES * (plan->step - 1) + area_of(rectangle) / TILES_PER_STRAY_PASSAGE)
        return as_rectangle(fill, rectangle, hints);
    const double confidence = as_shape(fill);
    if (confidence > 0)
        return confidence;
    return strays <= area_of(rectangle) / TILES_PER_PASSAGE_AT_WORST ? as_rectangle(fill, rectangle, hints)
                                                                     : as_open_field(plan, whole, hints);
}

bool mz_find_outline(mz_plan *plan, mz_outline_hints hints, double *confidence)
{
    flood fill = {.plan = plan, .enough_memory = true};
    const mz_tile_box whole = plan->box;
    *confidence = find_outline(&fill, hints);
    mz_tile_box inner = plan->box;
    if (*confidence > 0 && (plan->step == 2 || !hints.fills_picture) && is_frame(plan, inner)) {
        for (int side = 0; side < 4; side++)
            move_in(plan, &inner, side);
        start_again(plan, inner);
        *confidence = find_outline(&fill, (mz_outline_hints){.on_dark = hints.on_dark});
        if (*confidence < MZ_SURE) {
            start_again(plan, whole);
            *confidence = find_outline(&fill, hints);
        }
    }
    mz_list_free(&fill.tiles);
    return fill.enough_memory;
}
