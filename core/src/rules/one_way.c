/* An arrow's cell is left only the way that it points, and never entered against it. */
#include "rules/hooks.h"

static bool leaves_wrongly(const mz_step_state *step, const mz_item *arrow)
{
    return step->way != arrow->value;
}

static bool enters_wrongly(const mz_step_state *step, const mz_item *arrow)
{
    return mz_way_to(&step->rules->maze->grid, step->to, step->from) == arrow->value;
}

static const mz_hooks hooks = {.bars_leaving = leaves_wrongly, .bars_entering = enters_wrongly};

const mz_mechanic mz_one_way = {
    .name = "one-way",
    .list_name = "one_ways",
    .value_name = "direction",
    .sprite = "arrow",
    .layer = MZ_FIXTURE,
    .value = MZ_WAY_VALUE,
    .hooks = &hooks,
};
