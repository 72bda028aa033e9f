#include "rules/hooks.h"

mz_contents mz_contents_of(const mz_rules *rules, const mz_world *world, mz_cell cell)
{
    const mz_item *items = rules->maze->items;
    const uint32_t *bucket = &rules->bucket_starts[cell >> rules->bucket_shift];
    uint32_t i = bucket[0];
    for (uint32_t count = bucket[1] - i; count > MZ_LAYERS; count -= count / 2)
        i += items[i + count / 2].cell < cell ? count / 2 : 0;
    mz_contents found = {0};
    for (; i < bucket[1] && items[i].cell <= cell; i++)
        if (items[i].cell == cell)
            found.on[mz_mechanic_of(&items[i])->layer] = &items[i];
    int actor = mz_actor_at(rules, world, cell);
    found.on[MZ_ACTOR] = actor < 0 ? NULL : &rules->actors[actor];
    return found;
}

mz_footing mz_footing_of(const mz_rules *rules, const mz_world *world, const mz_item *ground)
{
    if (!ground)
        return MZ_FIRM;
    mz_footing footing = mz_is_spent(rules, world, ground) ? MZ_PIT : mz_hooks_of(ground)->footing;
    return footing == MZ_PIT && mz_actor_at(rules, world, ground->cell | MZ_SUNK) >= 0 ? MZ_FIRM : footing;
}

mz_cell mz_cell_beyond(const maze_map *maze, mz_cell cell, int way)
{
    mz_link links[MZ_MAX_WAYS];
    return way >= 0 && way < mz_links(&maze->grid, cell, links) && mz_link_open(maze, links[way])
               ? links[way].to
               : MZ_NO_CELL;
}

const mz_item *mz_item_barring(const mz_step_state *step, const mz_contents *there)
{
    for (int layer = 0; layer < MZ_LAYERS; layer++) {
        const mz_item *item = there->on[layer];
        if (item && mz_hooks_of(item)->bars_entering && mz_hooks_of(item)->bars_entering(step, item))
            return item;
    }
    return NULL;
}

static const mz_item *item_holding_back(const mz_step_state *step, const mz_contents *here)
{
    for (int layer = 0; layer < MZ_ACTOR; layer++) {
        const mz_item *item = here->on[layer];
        if (item && mz_hooks_of(item)->bars_leaving && mz_hooks_of(item)->bars_leaving(step, item))
            return item;
    }
    return NULL;
}

static void leave_and_arrive(mz_step_state *step, const mz_contents *here, const mz_contents *there)
{
    static const mz_layer arrival_order[] = {MZ_ACTOR, MZ_GROUND, MZ_FIXTURE};
    for (int layer = 0; layer < MZ_ACTOR; layer++)
        if (here->on[layer] && mz_hooks_of(here->on[layer])->leave)
            mz_hooks_of(here->on[layer])->leave(step, here->on[layer]);
    for (size_t i = 0; i < MZ_COUNT(arrival_order); i++) {
        const mz_item *item = there->on[arrival_order[i]];
        if (item && mz_hooks_of(item)->arrive)
            mz_hooks_of(item)->arrive(step, item);
    }
}

/* Returns whether the mouse takes another. `here` is what its cell holds, and is kept up to date for that. */
static bool take_step(const mz_rules *rules, int way, bool first, mz_contents *here, mz_turn *turn)
{
    mz_cell from = turn->world.mouse, to = mz_cell_beyond(rules->maze, from, way);
    if (to == MZ_NO_CELL)
        return false;
    mz_step_state step = {.rules = rules, .turn = turn, .from = from, .to = to, .way = way, .first = first};
    mz_contents there = mz_contents_of(rules, &turn->world, to);
    const mz_item *obstacle = item_holding_back(&step, here);
    obstacle = obstacle ? obstacle : mz_item_barring(&step, &there);
    if (obstacle) {
        turn->events |= first ? mz_caused_by(obstacle->kind) : 0;
        return false;
    }

    turn->events |= MZ_MOVED;
    mz_move_by_step(turn, MZ_THE_MOUSE, way, to);
    leave_and_arrive(&step, here, &there);
    *here = there;
    if (there.on[MZ_FIXTURE] && mz_is_won(rules, &turn->world)) {
        turn->events |= MZ_WON;
        return false;
    }
    return step.goes_on && !step.stops;
}

void mz_take_turn(const mz_rules *rules, const mz_world *world, int way, mz_turn *turn)
{
    mz_world_copy(rules, &turn->world, world);
    turn->events = way == MZ_WAIT && rules->may_wait ? MZ_MOVED : 0;
    turn->foiled = 0;
    turn->motion_count = 0;
    mz_contents here = mz_contents_of(rules, world, world->mouse);
    for (bool first = true; take_step(rules, way, first, &here, turn);)
        first = false;
    if (!(turn->events & MZ_MOVED))
        turn->events |= MZ_BUMPED;
    for (int i = 0;
         rules->may_wait && i < rules->actor_count && !(turn->events & (MZ_BUMPED | MZ_WON | MZ_CAUGHT)); i++)
        if (mz_hooks_of(&rules->actors[i])->act)
            mz_hooks_of(&rules->actors[i])->act(rules, turn, i);
}

void mz_pick_up(mz_step_state *step, const mz_item *item, uint32_t flag)
{
    if (flag & ~step->turn->world.flags)
        step->turn->events |= MZ_TOOK | mz_caused_by(item->kind);
    step->turn->world.flags |= flag;
}
