/* The explorer's moves between nodes, and its breadth-first search. */
#include "solve/explorer.h"

enum { NO_WAY_BACK = 0xff, NODES_PER_REPORT = 1 << 14 };

bool mz_node_is_won(const mz_explorer *explorer, mz_node node)
{
    if (explorer->rules.plain) /* where every item is a cheese */
        return !mz_is_bare(explorer->rules.maze, node);
    mz_world world = mz_world_of(explorer, node);
    return mz_is_won(&explorer->rules, &world);
}

static void charge_steps(mz_explorer *explorer, const mz_turn *turn)
{
    int steps = 0;
    for (int i = 0; i < turn->motion_count; i++)
        steps += turn->motions[i].steps;
    explorer->further_steps += (uint32_t)mz_max(steps - MZ_FREE_STEPS, 0);
    if (explorer->further_steps > MZ_MAX_FURTHER_STEPS && explorer->status == MAZE_OK)
        explorer->status = MAZE_TOO_BIG_TO_CHECK;
}

/* A way that is walled off needs no turn, and in a plain maze nor does one that is open. */
static int follow_ways(mz_explorer *explorer, mz_node node, mz_move_filter filter, void *context,
                       mz_node *next)
{
    const mz_rules *rules = &explorer->rules;
    mz_link links[MZ_MAX_WAYS];
    if (rules->plain && !filter) {
        int ways = mz_links(&rules->maze->grid, node, links);
        for (int way = 0; way < ways; way++)
            next[way] = mz_link_open(rules->maze, links[way]) ? links[way].to : MZ_NO_NODE;
        return ways;
    }
    mz_world world = mz_world_of(explorer, node);
    int ways = mz_links(&rules->maze->grid, world.mouse, links);
    int moves = ways + rules->may_wait;
    mz_turn turns[MZ_MAX_MOVES];
    mz_world_key keys[MZ_MAX_MOVES];
    for (int move = 0; move < moves; move++) {
        turns[move].events = MZ_BUMPED;
        if (move < ways && !mz_link_open(rules->maze, links[move]))
            continue;
        mz_take_turn(rules, &world, move < ways ? move : MZ_WAIT, &turns[move]);
        charge_steps(explorer, &turns[move]);
        if (mz_leads_on(&turns[move]))
            mz_key_of(explorer, &turns[move].world, &keys[move]);
    }
    for (int move = 0; move < moves; move++) {
        mz_node to = mz_leads_on(&turns[move]) ? mz_node_of_key(explorer, &keys[move]) : MZ_NO_NODE;
        next[move] =
            to != MZ_NO_NODE && (!filter || filter(context, node, to, &turns[move])) ? to : MZ_NO_NODE;
    }
    return moves;
}

int mz_next_nodes(mz_explorer *explorer, mz_node node, mz_node *next)
{
    return follow_ways(explorer, node, NULL, NULL, next);
}

void mz_reach(mz_explorer *explorer, mz_node node, mz_node parent)
{
    mz_bit_set(explorer->reached, node);
    if (explorer->parents)
        explorer->parents[node] = parent;
    else if (explorer->ways_back)
        explorer->ways_back[node] =
            (uint8_t)(parent == MZ_NO_NODE ? NO_WAY_BACK
                                           : mz_way_to(&explorer->rules.maze->grid, node, parent));
}

mz_node mz_parent_of(const mz_explorer *explorer, mz_node node)
{
    if (explorer->parents)
        return explorer->parents[node];
    if (explorer->ways_back[node] == NO_WAY_BACK)
        return MZ_NO_NODE;
    mz_link links[MZ_MAX_WAYS];
    mz_links(&explorer->rules.maze->grid, node, links);
    return links[explorer->ways_back[node]].to;
}

int mz_turn_between(const mz_explorer *explorer, mz_node from, mz_node to, mz_turn *turn)
{
    mz_world before = mz_world_of(explorer, from), after = mz_world_of(explorer, to);
    int way = MZ_MAX_MOVES;
    do
        mz_take_turn(&explorer->rules, &before, --way, turn);
    while (way > 0 && !((turn->events & MZ_MOVED) && mz_same_world(&explorer->rules, &turn->world, &after)));
    return way;
}

void mz_offer(mz_explorer *explorer, mz_node node, mz_node parent)
{
    if (node == MZ_NO_NODE || mz_is_reached(explorer, node))
        return;
    if (mz_list_push(&explorer->next_wave, node))
        mz_reach(explorer, node, parent);
    else
        explorer->status = MAZE_NO_MEMORY;
}

bool mz_has_queued(const mz_explorer *explorer)
{
    return explorer->taken < explorer->wave.count || explorer->next_wave.count > 0;
}

mz_node mz_take_queued(mz_explorer *explorer)
{
    if (explorer->taken == explorer->wave.count) {
        explorer->depth += explorer->taken_in_all > 0;
        mz_list_swap(&explorer->wave, &explorer->next_wave);
        explorer->taken = explorer->next_wave.count = 0;
    }
    explorer->taken_in_all++;
    return explorer->wave.items[explorer->taken++];
}

void mz_expand(mz_explorer *explorer, mz_node node, mz_move_filter filter, void *context)
{
    mz_node next[MZ_MAX_MOVES];
    for (int way = 0, ways = follow_ways(explorer, node, filter, context, next); way < ways; way++)
        mz_offer(explorer, next[way], node);
}

bool mz_explorer_keep_going(mz_explorer *explorer, const maze_monitor *monitor)
{
    if (explorer->status == MAZE_OK && explorer->taken_in_all % NODES_PER_REPORT == 0 &&
        !mz_report_progress(monitor, (double)explorer->taken_in_all / explorer->most_worlds))
        explorer->status = MAZE_CANCELLED;
    return explorer->status == MAZE_OK;
}
