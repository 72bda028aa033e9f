/* Bidirectional search: one breadth-first flood spreads from the start and another from all the exits. They
 * take turns, a whole wave each, so they first touch on a shortest route. If either cannot spread, there is
 * no route.
 */
#include "solve/search.h"

/* The latest wave of each flood, and the one that is forming. */
enum { FROM_START, FROM_EXITS, NEXT_WAVE };

typedef struct bidirectional {
    mz_word *exit_side; /* by cell: which flood reached it */
    int turn;
    size_t next;
} bidirectional;

static void reach(mz_solver *solver, int wave, mz_cell cell, mz_cell parent)
{
    bidirectional *state = solver->state;
    if (!mz_search_push(solver, &solver->lists[wave], cell))
        return;
    mz_reach(&solver->explorer, cell, parent);
    mz_bit_put(state->exit_side, cell, state->turn == FROM_EXITS);
}

static void begin(mz_solver *solver)
{
    const maze_map *maze = mz_search_maze(solver);
    bidirectional *state = solver->state;
    state->exit_side = mz_search_plane(solver, maze->grid.cells);
    state->turn = FROM_EXITS;
    for (size_t i = 0; i < maze->item_count; i++)
        reach(solver, FROM_EXITS, maze->items[i].cell, MZ_NO_NODE);
    state->turn = FROM_START;
    reach(solver, FROM_START, solver->from, MZ_NO_NODE);
}

static void step(mz_solver *solver)
{
    bidirectional *state = solver->state;
    mz_list *wave = &solver->lists[state->turn];
    bool backwards = state->turn == FROM_EXITS;
    mz_cell at = wave->items[state->next++], next[MZ_MAX_WAYS];
    for (int i = 0, count = mz_open_neighbours(mz_search_maze(solver), at, next); i < count; i++) {
        if (!mz_is_reached(&solver->explorer, next[i])) {
            reach(solver, NEXT_WAVE, next[i], at);
        } else if (mz_bit(state->exit_side, next[i]) != backwards) {
            mz_search_finish(solver, backwards ? next[i] : at);
            mz_search_trace(solver, backwards ? at : next[i]);
            return;
        }
    }
    if (state->next < wave->count)
        return;
    mz_list_swap(wave, &solver->lists[NEXT_WAVE]);
    state->next = solver->lists[NEXT_WAVE].count = 0;
    state->turn = backwards ? FROM_START : FROM_EXITS;
    if (wave->count == 0)
        mz_search_end(solver, MAZE_NO_WAY);
}

MZ_DEFINE_SEARCH(step)

/* Each flood is a set, so that it has its own colour. */
static void show(const mz_solver *solver, mz_algorithm_marks *shown)
{
    const bidirectional *state = solver->state;
    mz_search_mark_plane(solver, shown, solver->explorer.reached, MZ_VISITED);
    for (int wave = FROM_START; wave <= NEXT_WAVE; wave++)
        mz_search_mark(solver, shown, &solver->lists[wave], wave == state->turn ? state->next : 0,
                       MZ_FRONTIER);
    for (mz_cell cell = 0; cell < solver->explorer.count; cell++)
        if (shown->marks[cell] == MZ_VISITED)
            shown->sets[cell] = mz_bit(state->exit_side, cell) ? 2 : 1;
    shown->set_count = 2;
}

static void list_wave(const mz_list *wave, size_t first, int side, mz_structure *structure)
{
    for (size_t i = first; i < wave->count; i++)
        mz_add_entry(structure,
                     (mz_entry){.id = wave->items[i], .cell = wave->items[i], .second = side == FROM_EXITS});
}

static void list(const mz_solver *solver, mz_structure *structure)
{
    const bidirectional *state = solver->state;
    for (int side = FROM_START; side <= FROM_EXITS; side++) {
        list_wave(&solver->lists[side], side == state->turn ? state->next : 0, side, structure);
        if (side == state->turn)
            list_wave(&solver->lists[NEXT_WAVE], 0, side, structure);
    }
}

static void explain(const mz_solver *before, const mz_solver *after, mz_explanation *step)
{
    const bidirectional *then = before->state, *now = after->state;
    step->cell = mz_taken_entry(step)->cell;
    MZ_SAY(step, then->turn == FROM_START ? "dequeued-from-start" : "dequeued-from-cheese", step->cell);
    mz_explain_queued(step, "new-in-queue", "take-front", "queue-neighbours");
    if (now->turn != then->turn) {
        step->line = "swap-floods";
        mz_say(step, "floods-swap", NULL, 0);
    }
}

static const mz_description description = {.structure = MZ_TWO_QUEUES,
                                           .heading = "two-queues",
                                           .opening = "both-ends-queued",
                                           .closing = "floods-met",
                                           .winning_line = "stop-if-floods-touch",
                                           .code = {"queue-both-ends", "while-both-queues", " take-front",
                                                    " stop-if-floods-touch", " queue-neighbours",
                                                    " swap-floods"}};

const mz_solver_kind mz_bidirectional = {.name = "bidirectional",
                                         .plain_only = true,
                                         .needs_parents = true,
                                         .state_size = sizeof(bidirectional),
                                         .begin = begin,
                                         .advance = advance,
                                         .show = show,
                                         .description = &description,
                                         .explain = explain,
                                         .list = list};
