/* Stepping on a switch throws every switch of its colour, one way or back again. */
#include "rules/hooks.h"

static maze_status prepare(mz_rules *rules, const mz_item *item, maze_error *error)
{
    return mz_claim_flag(rules, MZ_SWITCH, item->value, error);
}

static void throw_switch(mz_step_state *step, const mz_item *item)
{
    step->turn->world.flags ^= mz_flag_bit(step->rules, MZ_SWITCH, item->value);
    step->turn->events |= mz_caused_by(item->kind);
}

static bool is_thrown(const mz_rules *rules, const mz_world *world, const mz_item *item)
{
    return (world->flags & mz_flag_bit(rules, MZ_SWITCH, item->value)) != 0;
}

static const mz_hooks hooks = {.prepare = prepare, .arrive = throw_switch, .is_spent = is_thrown};

const mz_mechanic mz_switch = {
    .name = "switch",
    .list_name = "switches",
    .value_name = "colour",
    .sprite = "switch",
    .layer = MZ_FIXTURE,
    .value = MZ_COLOUR_VALUE,
    .puzzling = true,
    .hooks = &hooks,
};
