#include "import/picture/rectangle.h"

enum {
    /* So much of a side must be wall, if it has more than the usual gaps. */
    RIM_PERCENT = 80,
    /* A shorter ring of floor may be nearly unbroken by chance. */
    LEAST_RING = 40,
    /* At most one in so many tiles just inside a frame is wall. */
    RING_PER_WALL = 16
};

static bool is_wall(const mz_plan *plan, int x, int y)
{
    return mz_tile_or_outside(plan, x, y) & MZ_TILE_WALL;
}

bool mz_is_passage(const mz_plan *plan, int x, int y)
{
    return !is_wall(plan, x, y) && ((is_wall(plan, x - 1, y) && is_wall(plan, x + 1, y)) ||
                                    (is_wall(plan, x, y - 1) && is_wall(plan, x, y + 1)));
}

/* Counts along a side of a box, `inset` tiles in from it. Of thin walls it counts every other tile, from
 * `skip` on. */
static mz_rim_count count_side(const mz_plan *plan, mz_tile_box box, int side, int inset, int skip)
{
    const int axis = side / 2, across = side % 2 ? box.last[axis] - inset : box.first[axis] + inset;
    mz_rim_count count = {0};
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

static mz_rim_count count_rim(const mz_plan *plan, mz_tile_box box, int side)
{
    return count_side(plan, box, side, 0, plan->step - 1);
}

mz_rim_count mz_count_border(const mz_plan *plan, mz_tile_box box)
{
    mz_rim_count total = {0};
    for (int side = 0; side < 4; side++) {
        const mz_rim_count rim = count_rim(plan, box, side);
        total = (mz_rim_count){total.walls + rim.walls, total.open + rim.open, total.gaps + rim.gaps};
    }
    return total;
}

bool mz_move_in(const mz_plan *plan, mz_tile_box *box, int side)
{
    if (box->last[side / 2] - box->first[side / 2] < 2 * plan->step - 1)
        return false;
    *(side % 2 ? &box->last[side / 2] : &box->first[side / 2]) += side % 2 ? -plan->step : plan->step;
    return true;
}

mz_tile_box mz_box_of_walls(const mz_plan *plan)
{
    mz_tile_box box = plan->box;
    for (int side = 0; side < 4; side++)
        while (count_side(plan, box, side, 0, 0).walls == 0 && mz_move_in(plan, &box, side))
            continue;
    return box;
}

/* How much of a side is missing, in percent; 0 if it will do as an outer wall. */
static int shortfall(const mz_plan *plan, mz_tile_box box, int side)
{
    const mz_rim_count count = count_rim(plan, box, side);
    const int length = count.walls + count.open, axis = side / 2;
    /* A line that no wall meets is a rule under a heading, unless the maze is one corridor. */
    if (length > MZ_USUAL_GAPS && box.last[axis] - box.first[axis] > 4 * plan->step &&
        count_side(plan, box, side, 1, 0).walls == 0)
        return 100;
    const bool enough = (count.open <= MZ_USUAL_GAPS && (count.walls > 0 || length <= MZ_USUAL_GAPS)) ||
                        100 * count.walls >= RIM_PERCENT * length;
    return enough ? 0 : 100 * count.open / length;
}

bool mz_find_rectangle(const mz_plan *plan, mz_tile_box *box)
{
    for (;;) {
        int worst = 0, most = 0;
        for (int side = 0; side < 4; side++) {
            const int missing = shortfall(plan, *box, side);
            worst = missing > most ? side : worst;
            most = mz_max(most, missing);
        }
        if (most == 0 || !mz_move_in(plan, box, worst))
            return most == 0;
    }
}

int64_t mz_passages_beyond(const mz_plan *plan, mz_tile_box kept)
{
    int64_t count = 0;
    for (int y = plan->box.first[1]; y <= plan->box.last[1]; y++)
        for (int x = plan->box.first[0]; x <= plan->box.last[0]; x++)
            if (mz_in_tile_box(&kept, x, y))
                x = kept.last[0];
            else
                count += mz_is_passage(plan, x, y);
    return count;
}

int mz_strip_solid_rows(const mz_plan *plan, mz_tile_box *box)
{
    int stripped = 0;
    for (int side = 0; side < 4; side++)
        while (count_side(plan, *box, side, 1, plan->step - 1).open == 0 && mz_move_in(plan, box, side))
            stripped++;
    return stripped;
}

bool mz_may_be_negative(const mz_plan *plan)
{
    mz_tile_box ring = plan->box;
    const bool thick = mz_strip_solid_rows(plan, &ring) > 0, solid = mz_count_border(plan, ring).open == 0;
    for (int side = 0; side < 4; side++)
        mz_move_in(plan, &ring, side);
    const mz_rim_count count = mz_count_border(plan, ring);
    return solid && count.open >= LEAST_RING && count.walls <= MZ_USUAL_GAPS && (thick || count.walls > 0);
}

bool mz_is_frame(const mz_plan *plan, mz_tile_box box)
{
    mz_rim_count ring = {0};
    for (int side = 0; side < 4; side++) {
        ring.walls += count_side(plan, box, side, 1, 0).walls - MZ_USUAL_GAPS;
        ring.open += count_side(plan, box, side, 1, 0).open;
    }
    const mz_rim_count border = mz_count_border(plan, box);
    return (border.open == 0 || (border.open > MZ_USUAL_GAPS && border.walls > border.open)) &&
           ring.open >= LEAST_RING && RING_PER_WALL * ring.walls <= ring.open;
}
