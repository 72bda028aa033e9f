/* Cheese, which files call an exit. Reaching any one wins, unless the maze asks for all of them to be
 * gathered. */
#include "rules/hooks.h"

static uint32_t flag_of(const mz_rules *rules, const mz_item *cheese)
{
    return mz_flag_bit(rules, MZ_EXIT, cheese->cell);
}

static maze_status prepare(mz_rules *rules, const mz_item *cheese, maze_error *error)
{
    size_t count = rules->maze->details.gather ? mz_items_of_kind(rules->maze, MZ_EXIT) : 1;
    if (count > MZ_MAX_CHEESES)
        return mz_fail_count(error, MAZE_TOO_MANY_CHEESES, (int64_t)count, MZ_MAX_CHEESES);
    maze_status status = count > 1 ? mz_claim_flag(rules, MZ_EXIT, cheese->cell, error) : MAZE_OK;
    rules->goal |= flag_of(rules, cheese);
    return status;
}

static void gather(mz_step_state *step, const mz_item *cheese)
{
    mz_pick_up(step, cheese, flag_of(step->rules, cheese));
}

static bool is_gathered(const mz_rules *rules, const mz_world *world, const mz_item *cheese)
{
    return (world->flags & flag_of(rules, cheese)) != 0;
}

static const mz_hooks hooks = {.prepare = prepare, .arrive = gather, .is_spent = is_gathered};

const mz_mechanic mz_cheese = {
    .name = "exit",
    .list_name = "exits",
    .sprite = "cheese",
    .layer = MZ_FIXTURE,
    .collected = true,
    .hooks = &hooks,
};
