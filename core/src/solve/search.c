#include "solve/search.h"

enum { ROOT = 0xff };

void *mz_search_block(mz_solver *solver, size_t count, size_t size)
{
    void **slot = solver->blocks;
    while (*slot)
        slot++;
    *slot = mz_allocate(count, size);
    if (!*slot)
        solver->done = solver->out_of_memory = true;
    return *slot;
}

void mz_search_mark(const mz_solver *solver, mz_algorithm_marks *shown, const mz_list *states, size_t first,
                    mz_mark mark)
{
    for (size_t i = first; i < states->count; i++)
        shown->marks[mz_state_cell(&solver->rules, states->items[i])] = (uint8_t)mark;
}

void mz_search_mark_plane(const mz_solver *solver, mz_algorithm_marks *shown, const mz_word *states,
                          mz_mark mark)
{
    for (mz_state state = 0; state < solver->rules.states; state++)
        if (mz_bit(states, state))
            shown->marks[state % solver->rules.maze->grid.cells] = (uint8_t)mark;
}

void mz_walk_enter(mz_solver *solver, mz_word *seen, mz_state next)
{
    if (!mz_search_push(solver, &solver->path, next))
        return;
    mz_bit_set(seen, next);
    if (mz_rules_won(&solver->rules, next))
        mz_search_end(solver, MAZE_FOUND);
}

void mz_walk_back(mz_solver *solver)
{
    if (--solver->path.count == 0)
        mz_search_end(solver, MAZE_NO_WAY);
}

void mz_walk_depth_first(mz_solver *solver, mz_word *seen)
{
    mz_state next[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_rules_successors(&solver->rules, mz_walk_place(solver), next); way < ways;
         way++)
        if (next[way] != MZ_NO_STATE && !mz_bit(seen, next[way])) {
            mz_walk_enter(solver, seen, next[way]);
            return;
        }
    mz_walk_back(solver);
}

bool mz_tree_create(mz_solver *solver, mz_tree *tree)
{
    tree->ways_back = mz_search_block(solver, solver->rules.states, 1);
    if (!solver->rules.plain)
        tree->parents = mz_search_block(solver, solver->rules.states, sizeof *tree->parents);
    return !solver->out_of_memory;
}

void mz_tree_add(const mz_solver *solver, mz_tree *tree, mz_state state, mz_state parent)
{
    if (parent == MZ_NO_STATE) {
        tree->ways_back[state] = ROOT;
    } else if (tree->parents) {
        tree->ways_back[state] = 1;
        tree->parents[state] = parent;
    } else {
        tree->ways_back[state] = (uint8_t)(mz_way_to(&solver->rules.maze->grid, state, parent) + 1);
    }
}

mz_state mz_tree_parent(const mz_solver *solver, const mz_tree *tree, mz_state state)
{
    if (tree->ways_back[state] == ROOT)
        return MZ_NO_STATE;
    if (tree->parents)
        return tree->parents[state];
    mz_link links[MZ_MAX_WAYS];
    mz_links(&solver->rules.maze->grid, state, links);
    return links[tree->ways_back[state] - 1].to;
}

void mz_tree_trace(mz_solver *solver, const mz_tree *tree, mz_state state)
{
    while (state != MZ_NO_STATE && mz_search_push(solver, &solver->path, state))
        state = mz_tree_parent(solver, tree, state);
}

void mz_tree_finish(mz_solver *solver, const mz_tree *tree, mz_state state)
{
    mz_tree_trace(solver, tree, state);
    mz_list_reverse(&solver->path);
    mz_search_end(solver, MAZE_FOUND);
}

void mz_tree_show(const mz_solver *solver, const mz_tree *tree, mz_algorithm_marks *shown)
{
    for (mz_state state = 0; state < solver->rules.states; state++)
        if (mz_tree_has(tree, state))
            shown->marks[state % solver->rules.maze->grid.cells] = MZ_VISITED;
}
