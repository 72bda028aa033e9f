/* Wall following: keep one hand on the wall and walk. It needs no memory and never fails in a perfect maze,
 * but where there are loops the wall may be an island, or the exit may lie on one. About to repeat its first
 * move, the follower gives up, which proves nothing. Starting in the open, it first walks until it meets a
 * wall. The route is the walk with its dead ends and loops rubbed out. */
#include "solve/search.h"

enum { NO_WALL = -1, CLOCKWISE = 1, ANTICLOCKWISE = -1 };

typedef struct follower {
    mz_word *visited, *on_path;
    int turn;   /* in which the ways are tried, beginning next to `behind` */
    int behind; /* the way it came by, at first the wall under its hand, and before that NO_WALL */
    mz_cell first_from, first_to;
} follower;

static void begin(mz_solver *solver)
{
    follower *state = solver->state;
    state->visited = mz_search_plane(solver, solver->explorer.count);
    state->on_path = mz_search_plane(solver, solver->explorer.count);
    state->turn = solver->kind == &mz_left_hand ? CLOCKWISE : ANTICLOCKWISE;
    state->behind = NO_WALL;
    state->first_from = MZ_NO_CELL;
    mz_walk_enter(solver, state->on_path, solver->from);
}

/* The outer wall is the better choice, since it is never an island. */
static int wall_to_touch(const maze_map *maze, const mz_link *links, int ways)
{
    int wall = NO_WALL;
    for (int way = 0; way < ways; way++) {
        if (!mz_is_inside(maze, links[way].to))
            return way;
        if (wall == NO_WALL && !mz_link_open(maze, links[way]))
            wall = way;
    }
    return wall;
}

/* MZ_NO_CELL if it is walled in, or has come full circle. */
static mz_cell choose_move(const maze_map *maze, follower *state, mz_cell at)
{
    mz_link links[MZ_MAX_WAYS];
    int ways = mz_links(&maze->grid, at, links);
    if (state->behind == NO_WALL)
        state->behind = wall_to_touch(maze, links, ways);
    if (state->behind == NO_WALL)
        return links[0].to; /* on every grid, the first way leads to the rim in the end */
    for (int tried = 1; tried <= ways; tried++) {
        mz_link link = links[(state->behind + ways + tried * state->turn) % ways];
        if (!mz_link_open(maze, link))
            continue;
        if (at == state->first_from && link.to == state->first_to)
            break;
        if (state->first_from == MZ_NO_CELL) {
            state->first_from = at;
            state->first_to = link.to;
        }
        state->behind = mz_way_to(&maze->grid, link.to, at);
        return link.to;
    }
    return MZ_NO_CELL;
}

static void step(mz_solver *solver)
{
    follower *state = solver->state;
    mz_cell at = mz_walk_place(solver), next = choose_move(mz_search_maze(solver), state, at);
    mz_bit_set(state->visited, at);
    if (next == MZ_NO_CELL) {
        solver->path.count = 0;
        mz_search_end(solver, MAZE_GAVE_UP);
    } else if (mz_bit(state->on_path, next)) {
        for (; mz_walk_place(solver) != next; solver->path.count--)
            mz_bit_clear(state->on_path, mz_walk_place(solver));
    } else {
        mz_walk_enter(solver, state->on_path, next);
    }
}

MZ_DEFINE_SEARCH(step)

static void show(const mz_solver *solver, mz_algorithm_marks *shown)
{
    const follower *state = solver->state;
    mz_search_mark_plane(solver, shown, state->visited, MZ_VISITED);
}

static void explain(const mz_solver *before, const mz_solver *after, mz_explanation *step)
{
    const follower *state = after->state;
    const char *following = state->turn == CLOCKWISE ? "left-paw" : "right-paw";
    bool grew = mz_find_move(before, after, step);
    MZ_SAY(step, state->behind == NO_WALL ? "no-wall-yet" : following, step->other, step->cell);
    step->line = state->behind == NO_WALL ? "find-wall" : grew ? "follow-wall" : "rub-out-detour";
    if (!grew)
        MZ_SAY(step, "detour-rubbed-out", step->cell);
}

static const mz_description description = {
    .structure = MZ_STACK,
    .heading = "route-so-far",
    .opening = "walker-starts",
    .winning_line = "until-cheese",
    .code = {"find-wall", "until-cheese", " follow-wall", " rub-out-detour", " give-up-if-circled"}};

const mz_solver_kind mz_left_hand = {.name = "left-hand",
                                     .plain_only = true,
                                     .state_size = sizeof(follower),
                                     .begin = begin,
                                     .advance = advance,
                                     .show = show,
                                     .description = &description,
                                     .explain = explain,
                                     .list = mz_list_path};
const mz_solver_kind mz_right_hand = {.name = "right-hand",
                                      .plain_only = true,
                                      .state_size = sizeof(follower),
                                      .begin = begin,
                                      .advance = advance,
                                      .show = show,
                                      .description = &description,
                                      .explain = explain,
                                      .list = mz_list_path};
