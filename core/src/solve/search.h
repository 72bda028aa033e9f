/* What the solvers share. */
#ifndef MZ_SEARCH_H
#define MZ_SEARCH_H

#include "solve/solver.h"

extern const mz_solver_kind mz_bfs, mz_dfs, mz_astar, mz_bidirectional, mz_dead_end, mz_tremaux, mz_left_hand,
    mz_right_hand;

/* Defines `advance` for a file's `step`. */
#define MZ_DEFINE_SEARCH(step)                                                                               \
    static void advance(mz_solver *solver, uint32_t steps)                                                   \
    {                                                                                                        \
        for (; steps > 0 && !solver->done; steps--, solver->steps++)                                         \
            step(solver);                                                                                    \
    }

/* Zeroed memory that lasts as long as the solver. Like mz_search_push(), it ends the search on failure. */
void *mz_search_block(mz_solver *solver, size_t count, size_t size);

static inline mz_word *mz_search_plane(mz_solver *solver, size_t bits)
{
    return (mz_word *)mz_search_block(solver, mz_words(bits), sizeof(mz_word));
}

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

void mz_search_mark(const mz_solver *solver, mz_algorithm_marks *shown, const mz_list *states, size_t first,
                    mz_mark mark);
void mz_search_mark_plane(const mz_solver *solver, mz_algorithm_marks *shown, const mz_word *states,
                          mz_mark mark);

/* For solvers that walk, with the path as their trail. Entering a state sets its bit, and may win. */
void mz_walk_enter(mz_solver *solver, mz_word *seen, mz_state next);
/* Going back from the start means that there is no way. */
void mz_walk_back(mz_solver *solver);
/* One move: on by the first way to a state not seen, or else back. */
void mz_walk_depth_first(mz_solver *solver, mz_word *seen);

static inline mz_state mz_walk_place(const mz_solver *solver)
{
    return solver->path.items[solver->path.count - 1];
}

/* Remembers how each state was first reached. In a plain maze, the way back is enough. */
typedef struct mz_tree {
    uint8_t *ways_back; /* plus one; 0 for a state not reached */
    mz_state *parents;  /* with mechanics only */
} mz_tree;

bool mz_tree_create(mz_solver *solver, mz_tree *tree);
/* A root has MZ_NO_STATE for its parent. */
void mz_tree_add(const mz_solver *solver, mz_tree *tree, mz_state state, mz_state parent);
mz_state mz_tree_parent(const mz_solver *solver, const mz_tree *tree, mz_state state);
/* Appends the states from `state` back to its root to the solver's path. */
void mz_tree_trace(mz_solver *solver, const mz_tree *tree, mz_state state);
/* Ends the search with the route from the root to `state`. */
void mz_tree_finish(mz_solver *solver, const mz_tree *tree, mz_state state);
void mz_tree_show(const mz_solver *solver, const mz_tree *tree, mz_algorithm_marks *shown);

static inline bool mz_tree_has(const mz_tree *tree, mz_state state)
{
    return tree->ways_back[state] != 0;
}

/* Breadth-first search's fast path, for plain mazes on squares. */
extern const mz_solver_kind mz_bfs_on_squares;

#endif
