/* Breadth-first search: tries everything one move away, then two, and so on, so that the first win is by a
 * shortest route. */
#include "solve/search.h"

enum { WAVE, NEXT_WAVE };

typedef struct bfs {
    mz_tree tree;
    size_t next;
} bfs;

static void begin(mz_solver *solver)
{
    bfs *state = solver->state;
    if (mz_tree_create(solver, &state->tree) && mz_search_push(solver, &solver->lists[WAVE], solver->from))
        mz_tree_add(solver, &state->tree, solver->from, MZ_NO_STATE);
}

static void step(mz_solver *solver)
{
    bfs *state = solver->state;
    mz_list *wave = &solver->lists[WAVE], *next_wave = &solver->lists[NEXT_WAVE];
    mz_state at = wave->items[state->next++], next[MZ_MAX_WAYS];
    if (mz_rules_won(&solver->rules, at)) {
        mz_tree_finish(solver, &state->tree, at);
        return;
    }
    for (int way = 0, ways = mz_rules_successors(&solver->rules, at, next); way < ways; way++)
        if (next[way] != MZ_NO_STATE && !mz_tree_has(&state->tree, next[way]) &&
            mz_search_push(solver, next_wave, next[way]))
            mz_tree_add(solver, &state->tree, next[way], at);
    if (state->next == wave->count) {
        mz_list_swap(wave, next_wave);
        state->next = next_wave->count = 0;
        if (wave->count == 0)
            mz_search_end(solver, MAZE_NO_WAY);
    }
}

MZ_DEFINE_SEARCH(step)

static void show(const mz_solver *solver, mz_algorithm_marks *shown)
{
    const bfs *state = solver->state;
    mz_tree_show(solver, &state->tree, shown);
    mz_search_mark(solver, shown, &solver->lists[WAVE], state->next, MZ_FRONTIER);
    mz_search_mark(solver, shown, &solver->lists[NEXT_WAVE], 0, MZ_FRONTIER);
}

const mz_solver_kind mz_bfs = {"bfs", false, sizeof(bfs), begin, advance, show};
