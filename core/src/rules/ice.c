/* On ice the mouse steps again the same way, until it leaves the ice or is stopped. */
#include "rules/hooks.h"

static void slide_on(mz_step_state *step, const mz_item *ice)
{
    step->goes_on = true;
    if (!step->stops)
        step->turn->events |= mz_caused_by(ice->kind);
}

static const mz_hooks hooks = {.arrive = slide_on, .footing = MZ_SLIPPERY, .long_moves = true};

const mz_mechanic mz_ice = {
    .name = "ice",
    .list_name = "ice",
    .sprite = "ice",
    .layer = MZ_GROUND,
    .grids = MZ_ON_STRAIGHT_LINES,
    .puzzling = true,
    .hooks = &hooks,
};
