/* A door bars the way until the mouse holds the key of its colour. */
#include "rules/hooks.h"

static uint64_t opened(const mz_rules *rules, const mz_item *door)
{
    return mz_flag_bit(rules, MZ_KEY, door->value);
}

static bool is_locked(const mz_step_state *step, const mz_item *door)
{
    return !mz_is_spent(step->rules, &step->turn->world, door);
}

static const mz_hooks hooks = {.bars_entering = is_locked, .spent_flag = opened};

const mz_mechanic mz_door = {
    .name = "door",
    .list_name = "doors",
    .value_name = "colour",
    .sprite = "door",
    .layer = MZ_FIXTURE,
    .value = MZ_COLOUR_VALUE,
    .hooks = &hooks,
};
