/* A*: always goes on from the place whose moves so far, plus an estimate of the moves left, are fewest. The
 * estimate is never too high, so the first win is by a shortest route. A move raises that total by 0, 1 or 2,
 * so three stacks do the work of a priority queue, and among equals the newest goes first. */
#include "solve/estimate.h"
#include "solve/search.h"

/* Stack i holds pairs of a parent and a node whose total is i above the lowest. A node counts as reached once
 * it is expanded. */
enum { STACKS = 3 };

typedef struct astar {
    mz_estimator estimator;
} astar;

static void offer(mz_solver *solver, int rise, mz_node next, mz_node parent)
{
    /* The estimate keeps a rise in range. If a mechanic makes the estimate wrong, the route is still valid
     * but may not be the shortest. */
    mz_list *stack = &solver->lists[mz_clamp(rise, 0, STACKS - 1)];
    mz_search_push(solver, stack, parent);
    mz_search_push(solver, stack, next);
}

static void begin(mz_solver *solver)
{
    astar *state = solver->state;
    mz_estimator_prepare(&state->estimator, &solver->explorer.rules);
    offer(solver, 0, solver->from, MZ_NO_NODE);
}

/* Brings the best node not yet expanded to the top of the first stack. False if there is none. */
static bool bring_best_to_top(mz_list *stacks, const mz_explorer *explorer)
{
    for (int emptied = 0; emptied < STACKS; emptied++) {
        for (; stacks->count > 0; stacks->count -= 2)
            if (!mz_is_reached(explorer, stacks->items[stacks->count - 1]))
                return true;
        mz_list_swap(&stacks[0], &stacks[1]);
        mz_list_swap(&stacks[1], &stacks[2]);
    }
    return false;
}

static int moves_left(const mz_solver *solver, mz_node node)
{
    const astar *state = solver->state;
    mz_world world = mz_world_of(&solver->explorer, node);
    return mz_estimate(&state->estimator, &solver->explorer.rules, &world);
}

static void step(mz_solver *solver)
{
    mz_explorer *explorer = &solver->explorer;
    mz_list *best = solver->lists;
    mz_node at = solver->latest = best->items[--best->count], next[MZ_MAX_MOVES];
    mz_reach(&solver->explorer, at, best->items[--best->count]);
    if (mz_node_is_won(explorer, at)) {
        mz_search_finish(solver, at);
        return;
    }
    int left = moves_left(solver, at);
    for (int way = mz_next_nodes(explorer, at, next) - 1; way >= 0; way--)
        if (next[way] != MZ_NO_NODE && !mz_is_reached(&solver->explorer, next[way]))
            offer(solver, 1 + moves_left(solver, next[way]) - left, next[way], at);
    if (!solver->done && !bring_best_to_top(solver->lists, explorer))
        mz_search_end(solver, MAZE_NO_WAY);
}

MZ_DEFINE_SEARCH(step)

/* The path is the route to the place that looks best just now. */
static void show(const mz_solver *solver, mz_algorithm_marks *shown)
{
    mz_search_mark_plane(solver, shown, solver->explorer.reached, MZ_VISITED);
    for (const mz_list *stack = solver->lists; stack < solver->lists + STACKS; stack++)
        for (size_t i = 1; i < stack->count; i += 2)
            if (!mz_is_reached(&solver->explorer, stack->items[i]))
                shown->marks[mz_node_cell(&solver->explorer, stack->items[i])] = MZ_FRONTIER;
    if (solver->done || solver->latest == MZ_NO_NODE)
        return;
    for (mz_node at = solver->latest; at != MZ_NO_NODE; at = mz_parent_of(&solver->explorer, at))
        shown->marks[mz_node_cell(&solver->explorer, at)] = MZ_ON_PATH;
    shown->marks[mz_node_cell(&solver->explorer, solver->latest)] = MZ_CURRENT;
}

static uint32_t moves_through(const mz_explorer *explorer, mz_node parent)
{
    uint32_t moves = 0;
    for (; parent != MZ_NO_NODE; parent = mz_parent_of(explorer, parent))
        moves++;
    return moves;
}

/* In the order that they would be taken. All in one stack have the same total. */
static void list(const mz_solver *solver, mz_structure *structure)
{
    const mz_explorer *explorer = &solver->explorer;
    for (const mz_list *stack = solver->lists; stack < solver->lists + STACKS; stack++) {
        if (stack->count == 0)
            continue;
        uint32_t total =
            moves_through(explorer, stack->items[0]) + (uint32_t)moves_left(solver, stack->items[1]);
        for (size_t i = stack->count; i > 0; i -= 2) {
            mz_node node = stack->items[i - 1];
            if (mz_is_reached(explorer, node))
                continue;
            uint32_t left = (uint32_t)moves_left(solver, node);
            mz_add_entry(structure, (mz_entry){.id = node,
                                               .cell = mz_node_cell(explorer, node),
                                               .value = total - left,
                                               .estimate = left});
        }
    }
}

static void explain(const mz_solver *before, const mz_solver *after, mz_explanation *step)
{
    (void)before;
    const mz_entry *taken = mz_taken_entry(step);
    step->cell = taken->cell;
    MZ_SAY(step, after->explorer.rules.plain ? "lowest-total" : "position-with-lowest-total", taken->cell,
           taken->value, taken->estimate, taken->value + taken->estimate);
    mz_explain_queued(step, "new-or-better", "take-lowest", "offer-neighbours");
}

static const mz_description description = {
    .structure = MZ_QUEUE,
    .form = MZ_WITH_ESTIMATE,
    .heading = "totals",
    .opening = "start-in-queue",
    .closing = "route-is-shortest",
    .winning_line = "stop-at-cheese",
    .code = {"queue-start", "while-queue", " take-lowest", " stop-at-cheese", " offer-neighbours"}};

const mz_solver_kind mz_astar = {.name = "astar",
                                 .needs_parents = true,
                                 .state_size = sizeof(astar),
                                 .begin = begin,
                                 .advance = advance,
                                 .show = show,
                                 .description = &description,
                                 .explain = explain,
                                 .list = list};
