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

void mz_search_mark(const mz_solver *solver, mz_insight *insight, const mz_list *states, size_t first,
                    mz_mark mark)
{
    for (size_t i = first; i < states->count; i++)
        insight->marks[mz_state_cell(&solver->rules, states->items[i])] = (uint8_t)mark;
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

void mz_tree_trace(mz_solver *solver, const mz_tree *tree, mz_state state)
{
    while (mz_search_push(solver, &solver->path, state) && tree->ways_back[state] != ROOT) {
        if (tree->parents) {
            state = tree->parents[state];
        } else {
            mz_link links[MZ_MAX_WAYS];
            mz_links(&solver->rules.maze->grid, state, links);
            state = links[tree->ways_back[state] - 1].to;
        }
    }
}

void mz_tree_finish(mz_solver *solver, const mz_tree *tree, mz_state state)
{
    mz_tree_trace(solver, tree, state);
    mz_list_reverse(&solver->path);
    mz_search_end(solver, MAZE_FOUND);
}

void mz_tree_show(const mz_solver *solver, const mz_tree *tree, mz_insight *insight)
{
    for (mz_state state = 0; state < solver->rules.states; state++)
        if (mz_tree_has(tree, state))
            insight->marks[mz_state_cell(&solver->rules, state)] = MZ_VISITED;
}
