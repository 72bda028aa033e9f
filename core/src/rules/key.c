/* A key is picked up for good. All keys of one colour share a flag, so taking one takes them all. */
#include "rules/hooks.h"

static maze_status prepare(mz_rules *rules, const mz_item *key, maze_error *error)
{
    return mz_claim_flag(rules, MZ_KEY, key->value, error);
}

static uint64_t held(const mz_rules *rules, const mz_item *key)
{
    return mz_flag_bit(rules, MZ_KEY, key->value);
}

static const mz_hooks hooks = {.prepare = prepare, .arrive = mz_pick_up, .spent_flag = held};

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
