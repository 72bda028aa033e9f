/* Stepping on a portal takes the mouse to its twin, and ends the move. */
#include "rules/hooks.h"

static void jump(mz_step_state *step, const mz_item *portal)
{
    const mz_cell *twins = step->rules->twins[portal->value];
    if (twins[1] == MZ_NO_CELL)
        return;
    mz_move_by_jump(step->turn, MZ_THE_MOUSE, twins[twins[0] == portal->cell]);
    step->turn->events |= MZ_JUMPED | mz_caused_by(MZ_PORTAL);
    step->stops = true;
}

static const mz_hooks hooks = {.arrive = jump};

const mz_mechanic mz_portal = {
    .name = "portal",
    .list_name = "portals",
    .value_name = "pair",
    .sprite = "portal",
    .layer = MZ_FIXTURE,
    .value = MZ_PAIR_VALUE,
    .hooks = &hooks,
};
