/* Tremaux's method, for someone inside the maze with a piece of chalk. Mark each passage as you walk it. If
 * a new passage leads somewhere you have been, turn round. Otherwise take an unmarked passage, or failing
 * that go back by the one marked once. No passage is walked more than twice, and at the exit those marked
 * once are the route. Unlike depth-first search, it cannot see where a passage leads without walking it. */
#include "solve/search.h"

typedef struct tremaux {
    mz_word *chalked; /* by edge. Those along the path are marked once, and the rest twice. */
    mz_word *visited;
    bool must_turn;
} tremaux;

static void begin(mz_solver *solver)
{
    tremaux *state = solver->state;
    state->chalked = mz_search_plane(solver, mz_edge_count(&mz_search_maze(solver)->grid));
    state->visited = mz_search_plane(solver, solver->explorer.count);
    mz_walk_enter(solver, state->visited, solver->from);
}

static void step(mz_solver *solver)
{
    tremaux *state = solver->state;
    const maze_map *maze = mz_search_maze(solver);
    mz_link links[MZ_MAX_WAYS];
    int ways = state->must_turn ? 0 : mz_links(&maze->grid, mz_walk_place(solver), links);
    for (const mz_link *link = links; link < links + ways; link++)
        if (mz_link_open(maze, *link) && !mz_bit(state->chalked, link->edge)) {
            mz_bit_set(state->chalked, link->edge);
            state->must_turn = mz_bit(state->visited, link->to);
            mz_walk_enter(solver, state->visited, link->to);
            return;
        }
    state->must_turn = false;
    mz_walk_back(solver);
}

MZ_DEFINE_SEARCH(step)

static void show(const mz_solver *solver, mz_algorithm_marks *shown)
{
    const tremaux *state = solver->state;
    mz_search_mark_plane(solver, shown, state->visited, MZ_RULED_OUT);
}

static void explain(const mz_solver *before, const mz_solver *after, mz_explanation *step)
{
    const tremaux *then = before->state, *now = after->state;
    if (mz_find_move(before, after, step)) {
        step->line = "chalk-and-go";
        MZ_SAY(step, now->must_turn ? "chalked-to-old" : "chalked-to-new", step->other, step->cell);
    } else {
        step->line = then->must_turn ? "turn-round" : "else-go-back";
        MZ_SAY(step, then->must_turn ? "turned-round" : "all-chalked", step->other, step->cell);
    }
}

static const mz_description description = {.structure = MZ_STACK,
                                           .heading = "chalked-once",
                                           .opening = "walker-starts",
                                           .closing = "chalk-is-route",
                                           .winning_line = "until-cheese",
                                           .code = {"until-cheese", " if-new-to-old", "  turn-round",
                                                    " else-if-unchalked", "  chalk-and-go", " else-go-back"}};

const mz_solver_kind mz_tremaux = {.name = "tremaux",
                                   .plain_only = true,
                                   .state_size = sizeof(tremaux),
                                   .begin = begin,
                                   .advance = advance,
                                   .show = show,
                                   .description = &description,
                                   .explain = explain,
                                   .list = mz_list_path};
