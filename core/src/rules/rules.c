#include "rules/hooks.h"

#include "model/pairs.h"
#include "model/room.h"

#include <math.h>
#include <string.h>

uint32_t mz_flag_bit(const mz_rules *rules, size_t kind, uint32_t about)
{
    for (int i = 0; i < rules->flag_count; i++)
        if (rules->flags[i].kind == kind && rules->flags[i].about == about)
            return (uint32_t)1 << i;
    return 0;
}

static maze_status too_many(size_t kind, int limit, maze_error *error)
{
    const char *name = mz_mechanic_at(kind)->name;
    mz_fail_count(error, MAZE_TOO_MANY_ITEMS, 0, limit);
    mz_error_quote(error, name, strlen(name));
    return MAZE_TOO_MANY_ITEMS;
}

maze_status mz_claim_flag(mz_rules *rules, size_t kind, uint32_t about, maze_error *error)
{
    if (mz_flag_bit(rules, kind, about))
        return MAZE_OK;
    if (rules->flag_count == MZ_MAX_FLAGS)
        return too_many(kind, MZ_MAX_FLAGS, error);
    rules->flags[rules->flag_count++] = (mz_flag){kind, about};
    return MAZE_OK;
}

maze_status mz_claim_breakable(mz_rules *rules, const mz_item *item, maze_error *error)
{
    if (rules->breakable_count == MZ_MAX_BREAKABLES)
        return too_many(item->kind, MZ_MAX_BREAKABLES, error);
    rules->breakables[rules->breakable_count++] = item->cell;
    return MAZE_OK;
}

static void fill_buckets(mz_rules *rules)
{
    const maze_map *maze = rules->maze;
    while ((maze->grid.cells - 1) >> rules->bucket_shift >= MZ_ITEM_BUCKETS)
        rules->bucket_shift++;
    uint32_t item = 0;
    for (uint32_t bucket = 0; bucket <= ((maze->grid.cells - 1) >> rules->bucket_shift) + 1; bucket++) {
        while (item < maze->item_count && maze->items[item].cell >> rules->bucket_shift < bucket)
            item++;
        rules->bucket_starts[bucket] = item;
    }
}

static maze_status prepare_item(mz_rules *rules, const mz_item *item, maze_error *error)
{
    const mz_mechanic *mechanic = mz_mechanic_of(item);
    if (mechanic->bears_nothing || mechanic->layer == MZ_ACTOR) {
        maze_status status = mz_check_room(rules->maze, *item, error);
        if (status != MAZE_OK)
            return status;
    }
    if (mechanic->layer == MZ_ACTOR) {
        if (rules->actor_count == MZ_MAX_ACTORS)
            return too_many(item->kind, MZ_MAX_ACTORS, error);
        rules->actors[rules->actor_count++] = *item;
    }
    if (mz_is_paired(item)) {
        mz_cell *twins = rules->twins[item->value];
        twins[twins[0] != MZ_NO_CELL] = item->cell;
    }
    rules->long_moves |= mechanic->hooks->long_moves;
    rules->may_wait |= mechanic->hooks->act != NULL;
    return mechanic->hooks->prepare ? mechanic->hooks->prepare(rules, item, error) : MAZE_OK;
}

maze_status mz_rules_prepare(mz_rules *rules, const maze_map *maze, maze_error *error)
{
    *rules = (mz_rules){
        .maze = maze, .plain = !mz_has_mechanics(maze), .cell_bits = mz_bit_length(maze->grid.cells)};
    fill_buckets(rules);
    memset(rules->twins, 0xff, sizeof rules->twins);
    if (rules->plain)
        return MAZE_OK;
    for (size_t i = 0; i < maze->item_count; i++) {
        maze_status status = prepare_item(rules, &maze->items[i], error);
        if (status != MAZE_OK)
            return status;
    }
    uint32_t most_cells = MZ_MAX_STATES;
    for (int i = 0; i < rules->flag_count; i++)
        most_cells >>= mz_mechanic_at(rules->flags[i].kind)->collected;
    return maze->grid.cells > most_cells
               ? mz_fail_count(error, MAZE_TOO_COMPLEX, maze->grid.cells, most_cells)
               : MAZE_OK;
}

double mz_possible_worlds(const mz_rules *rules)
{
    double cells = rules->maze->grid.cells;
    return ldexp(cells, rules->flag_count + rules->breakable_count) * pow(cells, rules->actor_count);
}

mz_world mz_first_world(const mz_rules *rules)
{
    mz_turn turn = {.world.mouse = rules->maze->start};
    for (int i = 0; i < rules->actor_count; i++)
        turn.world.actors[i] = rules->actors[i].cell;
    mz_step_state step = {.rules = rules, .turn = &turn, .from = turn.world.mouse, .to = turn.world.mouse};
    const mz_item *item = mz_fixture_at(rules->maze, step.to);
    if (item && mz_mechanic_of(item)->collected)
        mz_mechanic_of(item)->hooks->arrive(&step, item);
    return turn.world;
}

bool mz_is_won(const mz_rules *rules, const mz_world *world)
{
    if (rules->goal)
        return (world->flags & rules->goal) == rules->goal;
    const mz_item *item = mz_contents_of(rules, world, world->mouse).on[MZ_FIXTURE];
    return item && item->kind == MZ_EXIT;
}

bool mz_is_caught(const mz_rules *rules, const mz_world *world)
{
    return mz_actor_at(rules, world, world->mouse) >= 0;
}

bool mz_is_spent(const mz_rules *rules, const mz_world *world, const mz_item *item)
{
    const mz_hooks *hooks = mz_hooks_of(item);
    return hooks->is_spent && hooks->is_spent(rules, world, item);
}
