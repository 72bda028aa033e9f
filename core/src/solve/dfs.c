/* Depth-first search with an explicit stack: on by the first way that leads somewhere new, or back when
 * there is none. At a win, the stack is the route. */
#include "solve/search.h"

typedef struct dfs {
    mz_word *seen;
} dfs;

static void enter(mz_solver *solver, mz_state next)
{
    const dfs *state = solver->state;
    if (!mz_search_push(solver, &solver->path, next))
        return;
    mz_bit_set(state->seen, next);
    if (mz_rules_won(&solver->rules, next))
        mz_search_end(solver, MAZE_FOUND);
}

static void begin(mz_solver *solver)
{
    dfs *state = solver->state;
    state->seen = mz_search_block(solver, mz_words(solver->rules.states), sizeof(mz_word));
    enter(solver, solver->from);
}

static void step(mz_solver *solver)
{
    const dfs *state = solver->state;
    mz_state next[MZ_MAX_WAYS];
    int ways = mz_rules_successors(&solver->rules, solver->path.items[solver->path.count - 1], next);
    for (int way = 0; way < ways; way++)
        if (next[way] != MZ_NO_STATE && !mz_bit(state->seen, next[way])) {
            enter(solver, next[way]);
            return;
        }
    if (--solver->path.count == 0)
        mz_search_end(solver, MAZE_NO_WAY);
}

MZ_DEFINE_SEARCH(step)

static void show(const mz_solver *solver, mz_insight *insight)
{
    const dfs *state = solver->state;
    for (mz_state at = 0; at < solver->rules.states; at++)
        if (mz_bit(state->seen, at))
            insight->marks[mz_state_cell(&solver->rules, at)] = MZ_RULED_OUT;
}

const mz_solver_kind mz_dfs = {"dfs", false, sizeof(dfs), begin, advance, show};
