/* What the solvers share. */
#ifndef MZ_SEARCH_H
#define MZ_SEARCH_H

#include "solve/solver.h"

extern const mz_solver_kind mz_bfs, mz_dfs;

/* Defines `advance` for a file's `step`. */
#define MZ_DEFINE_SEARCH(step)                                                                               \
    static void advance(mz_solver *solver, uint32_t steps)                                                   \
    {                                                                                                        \
        for (; steps > 0 && !solver->done; steps--, solver->steps++)                                         \
            step(solver);                                                                                    \
    }

/* Zeroed memory that lasts as long as the solver. Like mz_search_push(), it ends the search on failure. */
void *mz_search_block(mz_solver *solver, size_t count, size_t size);

static inline bool mz_search_push(mz_solver *solver, mz_list *list, uint32_t item)
{
    if (!mz_list_push(list, item))
        solver->done = solver->out_of_memory = true;
    return !solver->out_of_memory;
}

static inline void mz_search_end(mz_solver *solver, maze_verdict verdict)
{
    solver->verdict = verdict;
    solver->done = true;
}

void mz_search_mark(const mz_solver *solver, mz_insight *insight, const mz_list *states, size_t first,
                    mz_mark mark);

/* Remembers how each state was first reached. In a plain maze, the way back is enough. */
typedef struct mz_tree {
    uint8_t *ways_back; /* plus one; 0 for a state not reached */
    mz_state *parents;  /* with mechanics only */
} mz_tree;

bool mz_tree_create(mz_solver *solver, mz_tree *tree);
/* A root has MZ_NO_STATE for its parent. */
void mz_tree_add(const mz_solver *solver, mz_tree *tree, mz_state state, mz_state parent);
/* Appends the states from `state` back to its root to the solver's path. */
void mz_tree_trace(mz_solver *solver, const mz_tree *tree, mz_state state);
/* Ends the search with the route from the root to `state`. */
void mz_tree_finish(mz_solver *solver, const mz_tree *tree, mz_state state);
void mz_tree_show(const mz_solver *solver, const mz_tree *tree, mz_insight *insight);

static inline bool mz_tree_has(const mz_tree *tree, mz_state state)
{
    return tree->ways_back[state] != 0;
}

/* Breadth-first search's fast path, for plain mazes on squares. */
extern const mz_solver_kind mz_bfs_on_squares;

#endif
