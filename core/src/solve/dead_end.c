/* Dead-end filling: finds each dead end in reading order and fills it in, back to the junction it hangs from.
 * The start and the exits are never filled. In a perfect maze only the route is left; loops are left too, so
 * the last part is a depth-first walk through what remains. */
#include "solve/search.h"

typedef struct dead_end {
    mz_word *filled; /* they count as reached too, which keeps the walk out of them */
    mz_cell scanned;
    mz_cell next;  /* to be filled; MZ_NO_CELL once the walk is on */
    mz_cell mouth; /* where `next` opens onto */
} dead_end;

/* `*mouth` is the one open neighbour of a dead end, if it has any. */
static bool is_dead_end(const mz_solver *solver, mz_cell cell, mz_cell *mouth)
{
    const dead_end *state = solver->state;
    const maze_map *maze = mz_search_maze(solver);
    if (!mz_is_floor(maze, cell) || mz_bit(state->filled, cell) || cell == solver->from)
        return false;
    mz_cell next[MZ_MAX_WAYS];
    *mouth = MZ_NO_CELL;
    for (int i = 0, count = mz_open_neighbours(maze, cell, next); i < count; i++) {
        if (mz_bit(state->filled, next[i]))
            continue;
        if (*mouth != MZ_NO_CELL)
            return false;
        *mouth = next[i];
    }
    return !mz_fixture_at(maze, cell);
}

/* Goes on with `cell` if it is a dead end, or else with the next there is, or else begins the walk. */
static void choose_next(mz_solver *solver, mz_cell cell)
{
    dead_end *state = solver->state;
    mz_cell mouth = MZ_NO_CELL;
    while (!is_dead_end(solver, cell, &mouth)) {
        if (state->scanned == solver->explorer.count) {
            state->next = MZ_NO_CELL;
            mz_walk_enter(solver, solver->explorer.reached, solver->from);
            return;
        }
        cell = state->scanned++;
    }
    state->next = cell;
    state->mouth = mouth;
}

static void begin(mz_solver *solver)
{
    dead_end *state = solver->state;
    state->filled = mz_search_plane(solver, solver->explorer.count);
    if (!mz_search_has_failed(solver))
        choose_next(solver, MZ_NO_CELL);
}

static void step(mz_solver *solver)
{
    const dead_end *state = solver->state;
    if (state->next == MZ_NO_CELL) {
        mz_walk_depth_first(solver);
        return;
    }
    mz_bit_set(state->filled, state->next);
    mz_bit_set(solver->explorer.reached, state->next);
    choose_next(solver, state->mouth);
}

MZ_DEFINE_SEARCH(step)

/* The frontier is the dead ends that wait their turn. */
static void show(const mz_solver *solver, mz_algorithm_marks *shown)
{
    const dead_end *state = solver->state;
    mz_search_mark_plane(solver, shown, solver->explorer.reached, MZ_VISITED);
    mz_search_mark_plane(solver, shown, state->filled, MZ_RULED_OUT);
    if (state->next == MZ_NO_CELL || solver->done)
        return;
    for (mz_cell cell = state->scanned, mouth = 0; cell < solver->explorer.count; cell++)
        if (is_dead_end(solver, cell, &mouth))
            shown->marks[cell] = MZ_FRONTIER;
    shown->marks[state->next] = MZ_CURRENT;
}

static void explain(const mz_solver *before, const mz_solver *after, mz_explanation *step)
{
    const dead_end *then = before->state, *now = after->state;
    if (then->next == MZ_NO_CELL) {
        mz_explain_depth_first(before, after, step);
        return;
    }
    step->cell = then->next;
    step->other = then->mouth;
    step->line = "fill-dead-end";
    if (then->mouth == MZ_NO_CELL)
        MZ_SAY(step, "pocket-filled", step->cell);
    else
        MZ_SAY(step, "dead-end-filled", step->cell, step->other);
    if (now->next == MZ_NO_CELL)
        MZ_SAY(step, "no-dead-end-left", after->from);
}

static const mz_description description = {.structure = MZ_STACK,
                                           .heading = "last-walk",
                                           .opening = "dead-ends-sought",
                                           .closing = "stack-is-route",
                                           .winning_line = "walk-what-is-left",
                                           .code = {"while-dead-end", " fill-dead-end", "walk-what-is-left",
                                                    " if-way-to-new", "  push-first", " else-pop"}};

const mz_solver_kind mz_dead_end = {.name = "dead-end",
                                    .plain_only = true,
                                    .state_size = sizeof(dead_end),
                                    .begin = begin,
                                    .advance = advance,
                                    .show = show,
                                    .description = &description,
                                    .explain = explain,
                                    .list = mz_list_path};
