/* The mouse goes straight over or under a bridge, or a row of them, and never stops there. */
#include "rules/hooks.h"

static bool is_bridge(const mz_item *ground)
{
    return ground && ground->kind == MZ_BRIDGE;
}

/* Only the step onto the first of a row needs to look along it. */
static bool far_side_is_barred(const mz_step_state *step, const mz_item *bridge)
{
    (void)bridge;
    const mz_world *world = &step->turn->world;
    if (is_bridge(mz_contents_of(step->rules, world, step->from).on[MZ_GROUND]))
        return false;
    mz_step_state off = *step;
    off.first = false;
    mz_contents there;
    do {
        off.from = off.to;
        off.to = mz_cell_beyond(step->rules->maze, off.from, off.way);
        there = mz_contents_of(step->rules, world, off.to);
    } while (is_bridge(there.on[MZ_GROUND]));
    return mz_item_barring(&off, &there) != NULL;
}

static void cross(mz_step_state *step, const mz_item *bridge)
{
    step->goes_on = true;
    step->turn->events |= mz_caused_by(bridge->kind);
}

static const mz_hooks hooks = {
    .bars_entering = far_side_is_barred, .arrive = cross, .footing = MZ_RAISED, .long_moves = true};

const mz_mechanic mz_bridge = {
    .name = "bridge",
    .list_name = "bridges",
    .sprite = "bridge",
    .layer = MZ_GROUND,
    .grids = MZ_ON_SQUARES,
    .bears_nothing = true,
    .needs_open_sides = true,
    .puzzling = true,
    .hooks = &hooks,
};
