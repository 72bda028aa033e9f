/* Crumbling floor becomes a hole as the mouse steps off it. */
#include "rules/hooks.h"

static int index_of(const mz_rules *rules, const mz_item *floor)
{
    int index = 0;
    for (int count = rules->breakable_count; count > 1; count -= count / 2)
        index += rules->breakables[index + count / 2] <= floor->cell ? count / 2 : 0;
    return index;
}

static bool has_fallen(const mz_rules *rules, const mz_world *world, const mz_item *floor)
{
    int index = index_of(rules, floor);
    return world->broken[index / 32] >> index % 32 & 1;
}

/* A portal may lead back to the very cell that the mouse is leaving, which will have fallen by then. */
static bool is_hole(const mz_step_state *step, const mz_item *floor)
{
    const mz_world *world = &step->turn->world;
    if (has_fallen(step->rules, world, floor))
        return mz_footing_of(step->rules, world, floor) == MZ_PIT;
    return floor->cell == world->mouse;
}

static void fall(mz_step_state *step, const mz_item *floor)
{
    if (has_fallen(step->rules, &step->turn->world, floor))
        return;
    int index = index_of(step->rules, floor);
    step->turn->world.broken[index / 32] |= 1U << index % 32;
    step->turn->events |= mz_caused_by(floor->kind);
}

static const mz_hooks hooks = {
    .prepare = mz_claim_breakable, .bars_entering = is_hole, .leave = fall, .is_spent = has_fallen};

const mz_mechanic mz_crumbling = {
    .name = "crumbling",
    .list_name = "crumbling",
    .sprite = "crumbling",
    .layer = MZ_GROUND,
    .puzzling = true,
    .hooks = &hooks,
};
