/* Spreads forwards from the start, and then backwards from every win. What the second misses is a trap. */
#include "solve/traps.h"

#include "base/list.h"

enum { STATES_PER_REPORT = 1 << 16 };

typedef struct sweep {
    const mz_rules *rules;
    const maze_monitor *monitor;
    mz_word *doomed; /* by state: reached, and not yet known to lead to a win */
    mz_list ahead, saved;
    uint32_t done;
} sweep;

static bool carry_on(sweep *search)
{
    return search->done++ % STATES_PER_REPORT != 0 ||
           mz_carry_on(search->monitor, search->done / (2.0 * search->rules->states));
}

static bool reach(sweep *search, mz_state state)
{
    if (state == MZ_NO_STATE || mz_bit(search->doomed, state))
        return true;
    mz_bit_set(search->doomed, state);
    return mz_list_push(mz_rules_won(search->rules, state) ? &search->saved : &search->ahead, state);
}

static maze_status spread_forwards(sweep *search)
{
    if (!reach(search, mz_rules_start(search->rules)))
        return MAZE_NO_MEMORY;
    while (search->ahead.count > 0) {
        mz_state state = search->ahead.items[--search->ahead.count], next[MZ_MAX_WAYS];
        for (int way = 0, ways = mz_rules_successors(search->rules, state, next); way < ways; way++)
            if (!reach(search, next[way]))
                return MAZE_NO_MEMORY;
        if (!carry_on(search))
            return MAZE_CANCELLED;
    }
    return MAZE_OK;
}

/* Saves the states that hold `held` beside a cell, if the rules take them to `goal`. */
static bool save_neighbours(sweep *search, mz_cell cell, uint32_t held, mz_state goal)
{
    const maze_map *maze = search->rules->maze;
    mz_cell beside[MZ_MAX_WAYS];
    for (int i = 0, count = mz_open_neighbours(maze, cell, beside); i < count; i++) {
        mz_state state = held * maze->grid.cells + beside[i];
        if (!mz_bit(search->doomed, state) ||
            mz_rules_move(search->rules, state, mz_way_to(&maze->grid, beside[i], cell)).state != goal)
            continue;
        mz_bit_clear(search->doomed, state);
        if (!mz_list_push(&search->saved, state))
            return false;
    }
    return true;
}

/* The move into a state stepped on its cell or on a portal's twin, and picked up one thing at most. */
static bool save_forerunners(sweep *search, mz_state state)
{
    const mz_rules *rules = search->rules;
    mz_cell cell = mz_state_cell(rules, state);
    uint32_t held = state / rules->maze->grid.cells;
    const mz_item *item = mz_fixture_at(rules->maze, cell);
    if (item && item->kind == MZ_PORTAL && rules->portals[item->value][1] != MZ_NO_CELL)
        cell = rules->portals[item->value][rules->portals[item->value][0] == cell];
    for (uint32_t bit = 1; item && bit <= held; bit <<= 1)
        if ((held & bit) && !save_neighbours(search, cell, held ^ bit, state))
            return false;
    return save_neighbours(search, cell, held, state);
}

static maze_status spread_backwards(sweep *search)
{
    for (size_t i = 0; i < search->saved.count; i++)
        mz_bit_clear(search->doomed, search->saved.items[i]);
    while (search->saved.count > 0) {
        if (!save_forerunners(search, search->saved.items[--search->saved.count]))
            return MAZE_NO_MEMORY;
        if (!carry_on(search))
            return MAZE_CANCELLED;
    }
    return MAZE_OK;
}

maze_status mz_find_traps(const mz_rules *rules, const maze_monitor *monitor, mz_word *traps, uint32_t *count)
{
    sweep search = {.rules = rules, .monitor = monitor, .doomed = mz_plane(rules->states)};
    maze_status status = search.doomed ? spread_forwards(&search) : MAZE_NO_MEMORY;
    if (status == MAZE_OK)
        status = spread_backwards(&search);
    *count = 0;
    for (mz_state state = 0; status == MAZE_OK && state < rules->states; state++)
        if (mz_bit(search.doomed, state)) {
            *count += !mz_bit(traps, mz_state_cell(rules, state));
            mz_bit_set(traps, mz_state_cell(rules, state));
        }
    mz_release(search.doomed);
    mz_list_free(&search.ahead);
    mz_list_free(&search.saved);
    return status;
}
