/* A*: always goes on from the place whose moves so far, plus an estimate of the moves left, are fewest. The
 * estimate is never too high, so the first win is by a shortest route. A move raises that total by 0, 1 or 2,
 * so three stacks do the work of a priority queue, and among equals the newest goes first. */
#include "solve/estimate.h"
#include "solve/search.h"

/* Stack i holds pairs of a parent and a state whose total is i above the lowest. */
enum { STACKS = 3 };

typedef struct astar {
    mz_tree tree; /* the states expanded */
    mz_estimator estimator;
    mz_state latest;
} astar;

static void offer(mz_solver *solver, int rise, mz_state next, mz_state parent)
{
    mz_search_push(solver, &solver->lists[rise], parent);
    mz_search_push(solver, &solver->lists[rise], next);
}

static void begin(mz_solver *solver)
{
    astar *state = solver->state;
    state->latest = MZ_NO_STATE;
    mz_estimator_prepare(&state->estimator, solver->rules.maze);
    if (mz_tree_create(solver, &state->tree))
        offer(solver, 0, solver->from, MZ_NO_STATE);
}

/* Brings the best state not yet expanded to the top of the first stack. False if there is none. */
static bool raise_best(mz_list *stacks, const mz_tree *tree)
{
    for (int emptied = 0; emptied < STACKS; emptied++) {
        for (; stacks->count > 0; stacks->count -= 2)
            if (!mz_tree_has(tree, stacks->items[stacks->count - 1]))
                return true;
        mz_list_swap(&stacks[0], &stacks[1]);
        mz_list_swap(&stacks[1], &stacks[2]);
    }
    return false;
}

static void step(mz_solver *solver)
{
    astar *state = solver->state;
    const mz_rules *rules = &solver->rules;
    mz_list *best = solver->lists;
    mz_state at = state->latest = best->items[--best->count], next[MZ_MAX_WAYS];
    mz_tree_add(solver, &state->tree, at, best->items[--best->count]);
    if (mz_rules_won(rules, at)) {
        mz_tree_finish(solver, &state->tree, at);
        return;
    }
    int left = mz_estimate(&state->estimator, rules, at);
    for (int way = mz_rules_successors(rules, at, next) - 1; way >= 0; way--)
        if (next[way] != MZ_NO_STATE && !mz_tree_has(&state->tree, next[way]))
            offer(solver, 1 + mz_estimate(&state->estimator, rules, next[way]) - left, next[way], at);
    if (!solver->done && !raise_best(solver->lists, &state->tree))
        mz_search_end(solver, MAZE_NO_WAY);
}

MZ_DEFINE_SEARCH(step)

/* The path is the route to the place that looks best just now. */
static void show(const mz_solver *solver, mz_algorithm_marks *shown)
{
    const astar *state = solver->state;
    mz_tree_show(solver, &state->tree, shown);
    for (const mz_list *stack = solver->lists; stack < solver->lists + STACKS; stack++)
        for (size_t i = 1; i < stack->count; i += 2)
            if (!mz_tree_has(&state->tree, stack->items[i]))
                shown->marks[mz_state_cell(&solver->rules, stack->items[i])] = MZ_FRONTIER;
    if (solver->done || state->latest == MZ_NO_STATE)
        return;
    for (mz_state at = state->latest; at != MZ_NO_STATE; at = mz_tree_parent(solver, &state->tree, at))
        shown->marks[mz_state_cell(&solver->rules, at)] = MZ_ON_PATH;
    shown->marks[mz_state_cell(&solver->rules, state->latest)] = MZ_CURRENT;
}

const mz_solver_kind mz_astar = {"astar", false, sizeof(astar), begin, advance, show};
