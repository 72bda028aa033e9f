/* Breadth-first search: tries everything one move away, then two, and so on, so that the first win is by a
 * shortest route. */
#include "solve/search.h"

static void begin(mz_solver *solver)
{
    mz_offer(&solver->explorer, solver->from, MZ_NO_NODE);
}

static void step(mz_solver *solver)
{
    mz_explorer *explorer = &solver->explorer;
    mz_node at = solver->latest = mz_take_queued(explorer);
    if (mz_node_is_won(explorer, at)) {
        mz_search_finish(solver, at);
        return;
    }
    mz_expand(explorer, at, NULL, NULL);
    if (!mz_has_queued(explorer))
        mz_search_end(solver, MAZE_NO_WAY);
}

MZ_DEFINE_SEARCH(step)

static void show(const mz_solver *solver, mz_algorithm_marks *shown)
{
    const mz_explorer *explorer = &solver->explorer;
    mz_search_mark_plane(solver, shown, explorer->reached, MZ_VISITED);
    mz_search_mark(solver, shown, &explorer->wave, explorer->taken, MZ_FRONTIER);
    mz_search_mark(solver, shown, &explorer->next_wave, 0, MZ_FRONTIER);
}

static void list_wave(const mz_explorer *explorer, const mz_list *wave, size_t first, uint32_t depth,
                      mz_structure *structure)
{
    for (size_t i = first; i < wave->count; i++)
        mz_add_entry(
            structure,
            (mz_entry){.id = wave->items[i], .cell = mz_node_cell(explorer, wave->items[i]), .value = depth});
}

static void list(const mz_solver *solver, mz_structure *structure)
{
    const mz_explorer *explorer = &solver->explorer;
    list_wave(explorer, &explorer->wave, explorer->taken, explorer->depth, structure);
    list_wave(explorer, &explorer->next_wave, 0, explorer->depth + (explorer->taken_in_all > 0), structure);
}

void mz_explain_bfs(const mz_solver *before, const mz_solver *after, mz_explanation *step)
{
    (void)before;
    const mz_entry *taken = mz_taken_entry(step);
    step->cell = taken->cell;
    MZ_SAY(step, after->explorer.rules.plain ? "dequeued" : "position-dequeued", taken->cell, taken->value);
    mz_explain_queued(step, "new-in-queue", "take-front", "queue-neighbours");
}

const mz_description mz_bfs_description = {
    .structure = MZ_QUEUE,
    .form = MZ_WITH_VALUE,
    .heading = "queue",
    .opening = "start-in-queue",
    .closing = "route-is-shortest",
    .winning_line = "stop-at-cheese",
    .code = {"queue-start", "while-queue", " take-front", " stop-at-cheese", " queue-neighbours"}};

const mz_solver_kind mz_bfs = {.name = "bfs",
                               .needs_parents = true,
                               .begin = begin,
                               .advance = advance,
                               .show = show,
                               .description = &mz_bfs_description,
                               .explain = mz_explain_bfs,
                               .list = list};
