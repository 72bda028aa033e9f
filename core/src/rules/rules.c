#include "rules/rules.h"

static maze_status list_cheeses(mz_rules *rules, maze_error *error)
{
    const maze_map *maze = rules->maze;
    size_t exits = mz_items_of_kind(maze, MZ_EXIT);
    if (!maze->details.gather || exits < 2)
        return MAZE_OK;
    if (exits > MZ_MAX_CHEESES)
        return mz_fail_count(error, MAZE_TOO_MANY_CHEESES, (int64_t)exits, MZ_MAX_CHEESES);
    for (size_t i = 0; i < maze->item_count; i++)
        if (maze->items[i].kind == MZ_EXIT)
            rules->cheeses[rules->cheese_count++] = maze->items[i].cell;
    rules->all_cheeses = (1U << exits) - 1;
    return MAZE_OK;
}

maze_status mz_rules_prepare(mz_rules *rules, const maze_map *maze, maze_error *error)
{
    *rules = (mz_rules){.maze = maze, .plain = !mz_has_mechanics(maze), .states = maze->grid.cells};
    memset(rules->portals, 0xff, sizeof rules->portals);
    maze_status status = list_cheeses(rules, error);
    if (status != MAZE_OK || rules->plain)
        return status;

    int bits = rules->cheese_count;
    for (size_t i = 0; i < maze->item_count; i++) {
        mz_item item = maze->items[i];
        if (item.kind == MZ_KEY && !rules->key_bits[item.value])
            rules->key_bits[item.value] = 1U << bits++;
        else if (item.kind == MZ_PORTAL)
            rules->portals[item.value][rules->portals[item.value][0] != MZ_NO_CELL] = item.cell;
    }
    if (maze->grid.cells > (uint32_t)MZ_MAX_STATES >> bits)
        return mz_fail_count(error, MAZE_TOO_COMPLEX, maze->grid.cells, MZ_MAX_STATES >> bits);
    rules->states <<= bits;
    return MAZE_OK;
}

/* The bit of `held` that goes with an item, or 0. */
static uint32_t bit_for(const mz_rules *rules, mz_item item)
{
    if (item.kind == MZ_KEY || item.kind == MZ_DOOR)
        return rules->key_bits[item.value];
    for (int i = 0; i < rules->cheese_count; i++)
        if (rules->cheeses[i] == item.cell)
            return 1U << i;
    return 0;
}

bool mz_rules_holds(const mz_rules *rules, mz_state state, mz_item item)
{
    return (state / rules->maze->grid.cells & bit_for(rules, item)) != 0;
}

bool mz_rules_won(const mz_rules *rules, mz_state state)
{
    if (rules->all_cheeses)
        return (state / rules->maze->grid.cells & rules->all_cheeses) == rules->all_cheeses;
    const mz_item *item = mz_fixture_at(rules->maze, mz_state_cell(rules, state));
    return item && item->kind == MZ_EXIT;
}

static mz_outcome arrive(const mz_rules *rules, mz_cell cell, uint32_t held)
{
    mz_events events = MZ_MOVED;
    const mz_item *item = mz_fixture_at(rules->maze, cell);
    if (item && item->kind == MZ_PORTAL) {
        const mz_cell *pair = rules->portals[item->value];
        if (pair[1] != MZ_NO_CELL) {
            cell = pair[pair[0] == cell];
            events |= MZ_JUMPED;
        }
    } else if (item && (bit_for(rules, *item) & ~held)) {
        held |= bit_for(rules, *item);
        events |= item->kind == MZ_KEY ? MZ_TOOK_KEY : MZ_TOOK_CHEESE;
    }
    mz_state state = held * rules->maze->grid.cells + cell;
    return (mz_outcome){state, item && mz_rules_won(rules, state) ? events | MZ_WON : events};
}

mz_state mz_rules_start(const mz_rules *rules)
{
    const maze_map *maze = rules->maze;
    const mz_item *item = mz_fixture_at(maze, maze->start);
    uint32_t held = item && item->kind != MZ_DOOR ? bit_for(rules, *item) : 0;
    return held * maze->grid.cells + maze->start;
}

static mz_outcome follow(const mz_rules *rules, mz_state state, int way, mz_link link)
{
    const maze_map *maze = rules->maze;
    if (!mz_link_open(maze, link))
        return (mz_outcome){state, MZ_BUMPED};
    if (rules->plain)
        return arrive(rules, link.to, 0);

    mz_cell cell = mz_state_cell(rules, state);
    const mz_item *here = mz_fixture_at(maze, cell), *there = mz_fixture_at(maze, link.to);
    bool leaves_wrongly = here && here->kind == MZ_ONE_WAY && here->value != way;
    bool enters_wrongly =
        there && there->kind == MZ_ONE_WAY && there->value == mz_way_to(&maze->grid, link.to, cell);
    if (leaves_wrongly || enters_wrongly)
        return (mz_outcome){state, MZ_BUMPED | MZ_WRONG_WAY};
    if (there && there->kind == MZ_DOOR && !mz_rules_holds(rules, state, *there))
        return (mz_outcome){state, MZ_BUMPED | MZ_LOCKED};
    return arrive(rules, link.to, state / maze->grid.cells);
}

mz_outcome mz_rules_move(const mz_rules *rules, mz_state state, int way)
{
    mz_link links[MZ_MAX_WAYS];
    int ways = mz_links(&rules->maze->grid, mz_state_cell(rules, state), links);
    return way >= 0 && way < ways ? follow(rules, state, way, links[way]) : (mz_outcome){state, MZ_BUMPED};
}

int mz_rules_successors(const mz_rules *rules, mz_state state, mz_state *next)
{
    mz_link links[MZ_MAX_WAYS];
    int ways = mz_links(&rules->maze->grid, mz_state_cell(rules, state), links);
    for (int way = 0; way < ways; way++) {
        mz_outcome outcome = follow(rules, state, way, links[way]);
        next[way] = outcome.events & MZ_MOVED ? outcome.state : MZ_NO_STATE;
    }
    return ways;
}
