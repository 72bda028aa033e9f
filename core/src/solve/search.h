/* What the solvers share. */
#ifndef MZ_SEARCH_H
#define MZ_SEARCH_H

#include "model/explanation.h"
#include "solve/solver.h"

extern const mz_solver_kind mz_bfs, mz_dfs, mz_astar, mz_bidirectional, mz_dead_end, mz_tremaux, mz_left_hand,
    mz_right_hand;

/* Defines `advance` for a file's `step`. */
#define MZ_DEFINE_SEARCH(step)                                                                               \
    static void advance(mz_solver *solver, uint32_t steps)                                                   \
    {                                                                                                        \
        for (; steps > 0 && !solver->done && !mz_search_has_failed(solver); steps--, solver->steps++)        \
            step(solver);                                                                                    \
    }

static inline const maze_map *mz_search_maze(const mz_solver *solver)
{
    return solver->explorer.rules.maze;
}

/* For want of memory. */
static inline void mz_search_fail(mz_solver *solver)
{
    solver->explorer.status = MAZE_NO_MEMORY;
    solver->done = true;
}

static inline bool mz_search_has_failed(const mz_solver *solver)
{
    return solver->explorer.status != MAZE_OK;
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
        mz_search_fail(solver);
    return !mz_search_has_failed(solver);
}

static inline void mz_search_end(mz_solver *solver, maze_verdict verdict)
{
    solver->verdict = verdict;
    solver->done = true;
}

void mz_search_mark(const mz_solver *solver, mz_algorithm_marks *shown, const mz_list *nodes, size_t first,
                    mz_mark mark);
void mz_search_mark_plane(const mz_solver *solver, mz_algorithm_marks *shown, const mz_word *nodes,
                          mz_mark mark);

/* For solvers that walk, with the path as their trail. Entering a node sets its bit, and may win. */
void mz_walk_enter(mz_solver *solver, mz_word *seen, mz_node next);
/* Going back from the start means that there is no way. */
void mz_walk_back(mz_solver *solver);
/* One move: on by the first way to a node not reached, or else back. */
void mz_walk_depth_first(mz_solver *solver);

static inline mz_node mz_walk_place(const mz_solver *solver)
{
    return solver->path.items[solver->path.count - 1];
}

/* A `list` and an `explain` for those. */
void mz_list_path(const mz_solver *solver, mz_structure *structure);
void mz_explain_depth_first(const mz_solver *before, const mz_solver *after, mz_explanation *step);
/* Puts the two ends of a walker's move in question. Returns whether its path grew. */
bool mz_find_move(const mz_solver *before, const mz_solver *after, mz_explanation *step);

/* For solvers that keep parents. Appends the nodes from `node` back to where its search began to the path. */
void mz_search_trace(mz_solver *solver, mz_node node);
/* Ends the search with the route to `node`. */
void mz_search_finish(mz_solver *solver, mz_node node);

/* For solvers with a queue. Tells what the step added to it, and lights one line or the other. */
void mz_explain_queued(mz_explanation *step, const char *sentence, const char *taking, const char *adding);

/* Breadth-first search's fast path, for plain mazes on squares. */
extern const mz_solver_kind mz_bfs_on_squares;
/* The lesson that the two share. */
extern const mz_description mz_bfs_description;
void mz_explain_bfs(const mz_solver *before, const mz_solver *after, mz_explanation *step);

#endif
