/* Stepping on a portal takes the mouse to its twin, and ends the move. */
#include "rules/hooks.h"

static mz_cell twin_of(const mz_rules *rules, const mz_item *portal)
{
    const mz_cell *twins = rules->twins[portal->value];
    return twins[1] == MZ_NO_CELL ? MZ_NO_CELL : twins[twins[0] == portal->cell];
}

/* Someone may stand on the twin, or its floor may have fallen. */
static bool has_no_landing(const mz_step_state *step, const mz_item *portal)
{
    mz_step_state landing = *step;
    landing.to = twin_of(step->rules, portal);
    landing.first = false;
    if (landing.to == MZ_NO_CELL)
        return false;
    mz_contents there = mz_contents_of(step->rules, &step->turn->world, landing.to);
    there.on[MZ_FIXTURE] = NULL;
    return mz_item_barring(&landing, &there) != NULL;
}

static void jump(mz_step_state *step, const mz_item *portal)
{
    mz_cell twin = twin_of(step->rules, portal);
    if (twin == MZ_NO_CELL)
        return;
    mz_move_by_jump(step->turn, MZ_THE_MOUSE, twin);
    step->turn->events |= MZ_JUMPED | mz_caused_by(MZ_PORTAL);
    step->stops = true;
}

static const mz_hooks hooks = {.bars_entering = has_no_landing, .arrive = jump};

const mz_mechanic mz_portal = {
    .name = "portal",
    .list_name = "portals",
    .value_name = "pair",
    .sprite = "portal",
    .layer = MZ_FIXTURE,
    .value = MZ_PAIR_VALUE,
    .hooks = &hooks,
};
