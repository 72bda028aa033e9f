/* A gate swings open or shut whenever a switch of its colour is thrown. Whoever stands in it may still leave.
 */
#include "rules/hooks.h"

static bool is_open(const mz_rules *rules, const mz_world *world, const mz_item *gate)
{
    bool thrown = (world->flags & mz_flag_bit(rules, MZ_SWITCH, gate->value % MZ_STARTS_OPEN)) != 0;
    return thrown != (gate->value >= MZ_STARTS_OPEN);
}

static bool is_shut(const mz_rules *rules, const mz_world *world, const mz_item *gate)
{
    return !is_open(rules, world, gate);
}

static bool bars_the_mouse(const mz_step_state *step, const mz_item *gate)
{
    return is_shut(step->rules, &step->turn->world, gate);
}

static const mz_hooks hooks = {.bars_entering = bars_the_mouse, .is_spent = is_open, .stops_cats = is_shut};

const mz_mechanic mz_gate = {
    .name = "gate",
    .list_name = "gates",
    .value_name = "colour",
    .sprite = "gate",
    .layer = MZ_FIXTURE,
    .value = MZ_GATE_VALUE,
    .puzzling = true,
    .hooks = &hooks,
};
