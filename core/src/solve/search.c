#include "solve/search.h"

void *mz_search_block(mz_solver *solver, size_t count, size_t size)
{
    void **slot = solver->blocks;
    while (*slot)
        slot++;
    *slot = mz_allocate(count, size);
    if (!*slot)
        mz_search_fail(solver);
    return *slot;
}

void mz_search_mark(const mz_solver *solver, mz_algorithm_marks *shown, const mz_list *nodes, size_t first,
                    mz_mark mark)
{
    for (size_t i = first; i < nodes->count; i++)
        shown->marks[mz_node_cell(&solver->explorer, nodes->items[i])] = (uint8_t)mark;
}

void mz_search_mark_plane(const mz_solver *solver, mz_algorithm_marks *shown, const mz_word *nodes,
                          mz_mark mark)
{
    for (mz_node node = 0; node < solver->explorer.count; node++)
        if (mz_bit(nodes, node))
            shown->marks[mz_node_cell(&solver->explorer, node)] = (uint8_t)mark;
}

void mz_walk_enter(mz_solver *solver, mz_word *seen, mz_node next)
{
    if (!mz_search_push(solver, &solver->path, next))
        return;
    mz_bit_set(seen, next);
    if (mz_node_is_won(&solver->explorer, next))
        mz_search_end(solver, MAZE_FOUND);
}

void mz_walk_back(mz_solver *solver)
{
    if (--solver->path.count == 0)
        mz_search_end(solver, MAZE_NO_WAY);
}

void mz_walk_depth_first(mz_solver *solver)
{
    mz_explorer *explorer = &solver->explorer;
    mz_node next[MZ_MAX_MOVES];
    for (int way = 0, ways = mz_next_nodes(explorer, mz_walk_place(solver), next); way < ways; way++)
        if (next[way] != MZ_NO_NODE && !mz_is_reached(explorer, next[way])) {
            mz_walk_enter(solver, explorer->reached, next[way]);
            return;
        }
    mz_walk_back(solver);
}

void mz_list_path(const mz_solver *solver, mz_structure *structure)
{
    for (uint32_t i = 0; i < solver->path.count; i++)
        mz_add_entry(structure,
                     (mz_entry){.id = i, .cell = mz_node_cell(&solver->explorer, solver->path.items[i])});
}

bool mz_find_move(const mz_solver *before, const mz_solver *after, mz_explanation *step)
{
    step->other = mz_node_cell(&before->explorer, mz_walk_place(before));
    step->cell = mz_node_cell(&after->explorer, mz_walk_place(after));
    return after->path.count > before->path.count;
}

void mz_explain_depth_first(const mz_solver *before, const mz_solver *after, mz_explanation *step)
{
    bool plain = after->explorer.rules.plain;
    if (mz_find_move(before, after, step)) {
        step->line = "push-first";
        MZ_SAY(step, plain ? "pushed" : "position-pushed", step->other, step->cell);
    } else {
        step->line = "else-pop";
        MZ_SAY(step, plain ? "popped" : "position-popped", step->other, step->cell);
    }
}

void mz_search_trace(mz_solver *solver, mz_node node)
{
    while (node != MZ_NO_NODE && mz_search_push(solver, &solver->path, node))
        node = mz_parent_of(&solver->explorer, node);
}

void mz_search_finish(mz_solver *solver, mz_node node)
{
    mz_search_trace(solver, node);
    mz_list_reverse(&solver->path);
    mz_search_end(solver, MAZE_FOUND);
}

void mz_explain_queued(mz_explanation *step, const char *sentence, const char *taking, const char *adding)
{
    bool added = mz_say_added(step, sentence);
    step->line = added ? adding : taking;
    if (!added)
        mz_say(step, "nothing-queued", NULL, 0);
}
