/* A key is picked up for good. All keys of one colour share a flag, so taking one takes them all. */
#include "rules/hooks.h"

static maze_status prepare(mz_rules *rules, const mz_item *key, maze_error *error)
{
    return mz_claim_flag(rules, MZ_KEY, key->value, error);
}

static void take(mz_step_state *step, const mz_item *key)
{
    mz_pick_up(step, key, mz_flag_bit(step->rules, MZ_KEY, key->value));
}

static bool is_held(const mz_rules *rules, const mz_world *world, const mz_item *key)
{
    return (world->flags & mz_flag_bit(rules, MZ_KEY, key->value)) != 0;
}

static const mz_hooks hooks = {.prepare = prepare, .arrive = take, .is_spent = is_held};

const mz_mechanic mz_key = {
    .name = "key",
    .list_name = "keys",
    .value_name = "colour",
    .sprite = "key",
    .layer = MZ_FIXTURE,
    .value = MZ_COLOUR_VALUE,
    .collected = true,
    .backlit = true,
    .hooks = &hooks,
};
