#include "rules/hooks.h"

/* The items that a cell holds just now, from the ground up. */
typedef struct contents {
    int count;
    const mz_item *items[MZ_LAYERS];
} contents;

static contents contents_of(const mz_rules *rules, const mz_world *world, mz_cell cell)
{
    contents found = {0};
    const mz_item *item = NULL;
    for (size_t left = mz_items_at(rules->maze, cell, &item); left > 0; left--, item++)
        if (mz_mechanic_of(item)->layer != MZ_ACTOR)
            found.items[found.count++] = item;
    for (int i = 0; i < rules->actor_count && found.count < MZ_LAYERS; i++)
        if (world->actors[i] == cell)
            found.items[found.count++] = &rules->actors[i];
    return found;
}

static const mz_hooks *hooks_of(const mz_item *item)
{
    return mz_mechanic_of(item)->hooks;
}

static const mz_item *item_in_the_way(const mz_step_state *step, const contents *here, const contents *there)
{
    for (int i = 0; i < here->count; i++)
        if (hooks_of(here->items[i])->bars_leaving &&
            hooks_of(here->items[i])->bars_leaving(step, here->items[i]))
            return here->items[i];
    for (int i = 0; i < there->count; i++)
        if (hooks_of(there->items[i])->bars_entering &&
            hooks_of(there->items[i])->bars_entering(step, there->items[i]))
            return there->items[i];
    return NULL;
}

/* Returns whether the mouse takes another. */
static bool take_step(const mz_rules *rules, int way, bool first, mz_turn *turn)
{
    mz_link links[MZ_MAX_WAYS];
    mz_cell from = turn->world.mouse;
    if (way < 0 || way >= mz_links(&rules->maze->grid, from, links) || !mz_link_open(rules->maze, links[way]))
        return false;
    mz_step_state step = {
        .rules = rules, .turn = turn, .from = from, .to = links[way].to, .way = way, .first = first};
    contents here = contents_of(rules, &turn->world, from), there = contents_of(rules, &turn->world, step.to);
    const mz_item *obstacle = item_in_the_way(&step, &here, &there);
    if (obstacle) {
        turn->events |= first ? mz_caused_by(obstacle->kind) : 0;
        return false;
    }

    turn->events |= MZ_MOVED;
    mz_move_by_step(turn, MZ_THE_MOUSE, way, step.to);
    for (int i = 0; i < here.count; i++)
        if (hooks_of(here.items[i])->leave)
            hooks_of(here.items[i])->leave(&step, here.items[i]);
    for (int i = 0; i < there.count; i++)
        if (hooks_of(there.items[i])->arrive)
            hooks_of(there.items[i])->arrive(&step, there.items[i]);
    if (there.count > 0 && mz_is_won(rules, &turn->world)) {
        turn->events |= MZ_WON;
        return false;
    }
    return step.goes_on && !step.stops;
}

void mz_take_turn(const mz_rules *rules, const mz_world *world, int way, mz_turn *turn)
{
    turn->world = *world;
    turn->events = 0;
    turn->motion_count = 0;
    for (bool first = true; take_step(rules, way, first, turn);)
        first = false;
    if (!(turn->events & MZ_MOVED))
        turn->events |= MZ_BUMPED;
}

void mz_pick_up(mz_step_state *step, const mz_item *item)
{
    uint64_t flag = hooks_of(item)->spent_flag(step->rules, item);
    if (flag & ~step->turn->world.flags)
        step->turn->events |= MZ_TOOK | mz_caused_by(item->kind);
    step->turn->world.flags |= flag;
}
