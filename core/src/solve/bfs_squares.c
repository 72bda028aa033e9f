/* Breadth-first search for plain mazes on squares, in two bits a cell and without a branch per neighbour.
 * A neighbour of a cell is exactly one move nearer the start or one farther, so the second-lowest bit of each
 * distance is enough to find the way back. A cell is crossed off as it leaves the wave, not as it joins,
 * which takes one write instead of four; where passages meet it joins twice, and is skipped the second time.
 */
#include "solve/search.h"

enum { WAVE, NEXT_WAVE };

/* The waves hold y << 16 | x, which spares a division for each cell. */
enum { ROW = 1 << 16 };

/* The cells of one row are kept in spans of this many. */
enum { SPAN = 64 };

typedef struct span {
    mz_word waiting; /* floor not yet expanded */
    mz_word phases;  /* bit 1 of the distance */
} span;

/* Spans are stored column by column, so that neighbours mostly share a cache line. A margin of empty spans
 * all round spares checking for the rim. */
typedef struct bfs {
    span *spans;
    size_t column; /* spans in each */
    size_t next;
    uint32_t distance; /* of the wave */
    mz_cell first_exit, last_exit;
} bfs;

MZ_HOT span *span_at(const bfs *state, size_t x, size_t y)
{
    return state->spans + (x + SPAN) / SPAN * state->column + y + 1;
}

MZ_HOT size_t is_waiting(const span *cells, size_t x)
{
    return cells->waiting >> x % SPAN & 1;
}

/* Whether a floor cell has been expanded, and if so at which phase: 0 or 1, or else -1. */
static int phase_of(const mz_solver *solver, mz_cell cell)
{
    mz_cell width = (mz_cell)mz_search_maze(solver)->grid.width, x = cell % width;
    const span *cells = span_at(solver->state, x, cell / width);
    return is_waiting(cells, x) ? -1 : (int)(cells->phases >> x % SPAN & 1);
}

static void begin(mz_solver *solver)
{
    const maze_map *maze = mz_search_maze(solver);
    size_t width = (size_t)maze->grid.width, height = (size_t)maze->grid.height;
    bfs *state = solver->state;
    state->column = height + 2;
    state->spans = mz_search_block(solver, (width / SPAN + 2) * state->column, sizeof(span));
    maze_xy from = mz_xy_of(&maze->grid, solver->from);
    if (!mz_search_push(solver, &solver->lists[WAVE], (uint32_t)(from.y * ROW + from.x)))
        return;
    for (size_t x = 0; x < width; x += SPAN) {
        mz_word within = width - x < SPAN ? ((mz_word)1 << (width - x)) - 1 : ~(mz_word)0;
        for (size_t y = 0; y < height; y++)
            span_at(state, x, y)->waiting = ~mz_bits_at(maze->solid, y * width + x) & within;
    }
    state->first_exit = maze->items[0].cell;
    state->last_exit = maze->items[maze->item_count - 1].cell;
}

static void finish(mz_solver *solver, mz_cell cell)
{
    const bfs *state = solver->state;
    for (uint32_t left = state->distance; mz_search_push(solver, &solver->path, cell) && left > 0; left--) {
        int earlier = (int)((left - 1) / 2 % 2);
        mz_cell next[MZ_MAX_WAYS];
        int i = mz_open_neighbours(mz_search_maze(solver), cell, next) - 1;
        while (i > 0 && phase_of(solver, next[i]) != earlier)
            i--;
        cell = next[i];
    }
    mz_list_reverse(&solver->path);
    mz_search_end(solver, MAZE_FOUND);
}

/* 1 if a cell is waiting and the edge to it is open. Beyond the rim there is no edge, so edge 0 stands in. */
MZ_HOT size_t joins(size_t waiting, const mz_word *walls, size_t edge)
{
    return walls ? waiting & (size_t)!mz_bit(walls, edge * waiting) : waiting;
}

/* Takes `count` places from the wave, stopping at an exit. Returns how many cells it expanded. */
MZ_HOT uint32_t expand(mz_solver *solver, size_t count, const mz_word *walls)
{
    const maze_map *maze = mz_search_maze(solver);
    const bfs state = *(bfs *)solver->state;
    const size_t width = (size_t)maze->grid.width;
    const mz_word phase = state.distance / 2 % 2;
    const uint32_t *wave = solver->lists[WAVE].items + state.next, *end = wave + count;
    mz_list *next_wave = &solver->lists[NEXT_WAVE];
    uint32_t *out = next_wave->items + next_wave->count, expanded = 0;
    for (; wave < end; wave++) {
        const uint32_t place = *wave;
        const size_t x = place % ROW, y = place / ROW, cell = y * width + x;
        span *here = span_at(&state, x, y);
        if (!is_waiting(here, x))
            continue;
        expanded++;
        here->waiting ^= (mz_word)1 << x % SPAN;
        here->phases |= phase << x % SPAN;
        if (cell - state.first_exit <= state.last_exit - state.first_exit &&
            mz_fixture_at(maze, (mz_cell)cell)) {
            finish(solver, (mz_cell)cell);
            break;
        }
        const size_t north = joins(is_waiting(here - 1, x), walls, 2 * (cell - width) + 1);
        const size_t east = joins(is_waiting(span_at(&state, x + 1, y), x + 1), walls, 2 * cell);
        const size_t south = joins(is_waiting(here + 1, x), walls, 2 * cell + 1);
        const size_t west = joins(is_waiting(span_at(&state, x - 1, y), x - 1), walls, 2 * (cell - 1));
        /* All four are written, and those that do not join are written over. */
        out[0] = place - ROW;
        out[north] = place + 1;
        out[north + east] = place + ROW;
        out[north + east + south] = place - 1;
        out += north + east + south + west;
    }
    next_wave->count = (size_t)(out - next_wave->items);
    return expanded;
}

static void advance(mz_solver *solver, uint32_t steps)
{
    bfs *state = solver->state;
    const mz_word *walls = mz_search_maze(solver)->walls;
    mz_list *wave = &solver->lists[WAVE], *next_wave = &solver->lists[NEXT_WAVE];
    while (steps > 0 && !solver->done) {
        size_t count = wave->count - state->next < steps ? wave->count - state->next : steps;
        if (!mz_list_reserve(next_wave, 4 * count)) {
            mz_search_fail(solver);
            return;
        }
        /* Two calls, so that block mazes get a loop of their own. */
        uint32_t expanded = walls ? expand(solver, count, walls) : expand(solver, count, NULL);
        state->next += count;
        solver->steps += expanded;
        steps -= expanded;
        if (state->next == wave->count && !solver->done) {
            mz_list_swap(wave, next_wave);
            state->next = next_wave->count = 0;
            state->distance++;
            if (wave->count == 0)
                mz_search_end(solver, MAZE_NO_WAY);
        }
    }
}

static mz_cell cell_at(const maze_map *maze, uint32_t place)
{
    return place / ROW * (uint32_t)maze->grid.width + place % ROW;
}

static void show(const mz_solver *solver, mz_algorithm_marks *shown)
{
    const maze_map *maze = mz_search_maze(solver);
    for (int list = WAVE; list <= NEXT_WAVE; list++)
        for (size_t i = 0; i < solver->lists[list].count; i++)
            shown->marks[cell_at(maze, solver->lists[list].items[i])] = MZ_FRONTIER;
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
        if (mz_is_floor(maze, cell) && phase_of(solver, cell) >= 0)
            shown->marks[cell] = MZ_VISITED;
}

static void list_waves(const mz_solver *solver, mz_structure *structure)
{
    const bfs *state = solver->state;
    for (uint32_t wave = WAVE; wave <= NEXT_WAVE; wave++)
        for (size_t i = 0; i < solver->lists[wave].count; i++) {
            mz_cell cell = cell_at(mz_search_maze(solver), solver->lists[wave].items[i]);
            if (phase_of(solver, cell) < 0)
                mz_add_entry(structure,
                             (mz_entry){.id = cell, .cell = cell, .value = state->distance + wave});
        }
}

const mz_solver_kind mz_bfs_on_squares = {.name = "bfs",
                                          .plain_only = true,
                                          .state_size = sizeof(bfs),
                                          .begin = begin,
                                          .advance = advance,
                                          .show = show,
                                          .description = &mz_bfs_description,
                                          .explain = mz_explain_bfs,
                                          .list = list_waves};
