/* A hole bars the way until a crate fills it. */
#include "rules/hooks.h"

static bool is_empty(const mz_step_state *step, const mz_item *hole)
{
    return mz_footing_of(step->rules, &step->turn->world, hole) == MZ_PIT;
}

static const mz_hooks hooks = {.bars_entering = is_empty, .footing = MZ_PIT};

const mz_mechanic mz_hole = {
    .name = "hole",
    .list_name = "holes",
    .sprite = "hole",
    .layer = MZ_GROUND,
    .bears_nothing = true,
    .puzzling = true,
    .hooks = &hooks,
};
