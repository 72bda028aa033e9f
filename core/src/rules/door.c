/* A door bars the way until the mouse holds the key of its colour. No cat goes through one. */
#include "rules/hooks.h"

static bool is_open(const mz_rules *rules, const mz_world *world, const mz_item *door)
{
    return (world->flags & mz_flag_bit(rules, MZ_KEY, door->value)) != 0;
}

static bool is_locked(const mz_step_state *step, const mz_item *door)
{
    return !is_open(step->rules, &step->turn->world, door);
}

static bool always(const mz_rules *rules, const mz_world *world, const mz_item *door)
{
    (void)rules;
    (void)world;
    (void)door;
    return true;
}

static const mz_hooks hooks = {.bars_entering = is_locked, .is_spent = is_open, .stops_cats = always};

const mz_mechanic mz_door = {
    .name = "door",
    .list_name = "doors",
    .value_name = "colour",
    .sprite = "door",
    .layer = MZ_FIXTURE,
    .value = MZ_COLOUR_VALUE,
    .hooks = &hooks,
};
