/* Breadth-first search for plain mazes on squares, in two bits a cell and without a branch per neighbour.
 * A neighbour of a cell is exactly one move nearer the start or one farther, so the second-lowest bit of each
 * distance is enough to find the way back. A cell is crossed off as it leaves the wave, not as it joins,
 * which takes one write instead of four; where passages meet it joins twice, and is skipped the second time.
 */
#include "solve/search.h"

enum { WAVE, NEXT_WAVE };

/* The waves hold y << 16 | x, which spares a division for each cell. */
enum { ROW = 1 << 16 };

/* In both planes each row begins a word, and a margin of zeros all round spares checking for the rim. */
typedef struct bfs {
    mz_word *waiting; /* floor not yet expanded */
    mz_word *phases;  /* bit 1 of the distance */
    size_t row_words;
    size_t next;
    uint32_t distance; /* of the wave */
    mz_cell first_exit, last_exit;
} bfs;

MZ_HOT size_t index_of(const bfs *state, size_t x, size_t y)
{
    return ((y + 1) * state->row_words + 1) * 64 + x;
}

static bool bit_of(const mz_solver *solver, const mz_word *plane, mz_cell cell)
{
    mz_cell width = (mz_cell)solver->rules.maze->grid.width;
    return mz_bit(plane, index_of(solver->state, cell % width, cell / width));
}

static void begin(mz_solver *solver)
{
    const maze_map *maze = solver->rules.maze;
    size_t width = (size_t)maze->grid.width, height = (size_t)maze->grid.height;
    bfs *state = solver->state;
    state->row_words = (width / 64 + 2) | 1; /* odd, or the rows could crowd into a few sets of the cache */
    state->waiting = mz_search_plane(solver, index_of(state, 0, height + 1));
    state->phases = mz_search_plane(solver, index_of(state, 0, height + 1));
    maze_xy from = mz_xy_of(&maze->grid, solver->from);
    if (!mz_search_push(solver, &solver->lists[WAVE], (uint32_t)(from.y * ROW + from.x)))
        return;
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x += 64) {
            mz_word within = width - x < 64 ? ((mz_word)1 << (width - x)) - 1 : ~(mz_word)0;
            state->waiting[index_of(state, x, y) / 64] = ~mz_bits_at(maze->solid, y * width + x) & within;
        }
    state->first_exit = maze->items[0].cell;
    state->last_exit = maze->items[maze->item_count - 1].cell;
}

static void finish(mz_solver *solver, mz_cell cell)
{
    const bfs *state = solver->state;
    for (uint32_t left = state->distance; mz_search_push(solver, &solver->path, cell) && left > 0; left--) {
        bool earlier = (left - 1) & 2;
        mz_cell next[MZ_MAX_WAYS];
        int i = mz_open_neighbours(solver->rules.maze, cell, next) - 1;
        while (i > 0 &&
               (bit_of(solver, state->waiting, next[i]) || bit_of(solver, state->phases, next[i]) != earlier))
            i--;
        cell = next[i];
    }
    mz_list_reverse(&solver->path);
    mz_search_end(solver, MAZE_FOUND);
}

/* Writes `place` in any case, and keeps it if the cell is waiting and the edge to it is open. */
MZ_HOT uint32_t *offer(uint32_t *out, uint32_t place, size_t waiting, const mz_word *walls, size_t edge)
{
    *out = place;
    /* Beyond the rim there is no edge, so look at edge 0 instead. */
    return out + (walls ? waiting & (size_t)!mz_bit(walls, edge * waiting) : waiting);
}

/* Takes `count` places from the wave, stopping at an exit. Returns how many cells it expanded. */
MZ_HOT uint32_t expand(mz_solver *solver, size_t count, const mz_word *walls)
{
    const maze_map *maze = solver->rules.maze;
    const bfs state = *(bfs *)solver->state;
    const size_t width = (size_t)maze->grid.width;
    const uint32_t *wave = solver->lists[WAVE].items + state.next, *end = wave + count;
    mz_list *next_wave = &solver->lists[NEXT_WAVE];
    uint32_t *out = next_wave->items + next_wave->count, expanded = 0;
    for (; wave < end; wave++) {
        const uint32_t place = *wave;
        const size_t x = place % ROW, y = place / ROW, cell = y * width + x, index = index_of(&state, x, y);
        if (!mz_bit(state.waiting, index))
            continue;
        expanded++;
        mz_bit_clear(state.waiting, index);
        if (state.distance & 2)
            mz_bit_set(state.phases, index);
        if (cell - state.first_exit <= state.last_exit - state.first_exit &&
            mz_item_at(maze, (mz_cell)cell)) {
            finish(solver, (mz_cell)cell);
            break;
        }
        const mz_word *word = state.waiting + index / 64;
        out = offer(out, place - ROW, *(word - state.row_words) >> index % 64 & 1, walls,
                    2 * (cell - width) + 1);
        out = offer(out, place + 1, mz_bit(state.waiting, index + 1), walls, 2 * cell);
        out = offer(out, place + ROW, word[state.row_words] >> index % 64 & 1, walls, 2 * cell + 1);
        out = offer(out, place - 1, mz_bit(state.waiting, index - 1), walls, 2 * (cell - 1));
    }
    next_wave->count = (size_t)(out - next_wave->items);
    return expanded;
}

static void advance(mz_solver *solver, uint32_t steps)
{
    bfs *state = solver->state;
    const mz_word *walls = solver->rules.maze->walls;
    mz_list *wave = &solver->lists[WAVE], *next_wave = &solver->lists[NEXT_WAVE];
    while (steps > 0 && !solver->done) {
        size_t count = wave->count - state->next < steps ? wave->count - state->next : steps;
        if (!mz_list_reserve(next_wave, 4 * count)) {
            solver->done = solver->out_of_memory = true;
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

static void show(const mz_solver *solver, mz_insight *insight)
{
    const bfs *state = solver->state;
    const maze_map *maze = solver->rules.maze;
    for (int list = WAVE; list <= NEXT_WAVE; list++)
        for (size_t i = 0; i < solver->lists[list].count; i++) {
            uint32_t place = solver->lists[list].items[i];
            insight->marks[place / ROW * (uint32_t)maze->grid.width + place % ROW] = MZ_FRONTIER;
        }
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
        if (mz_is_floor(maze, cell) && !bit_of(solver, state->waiting, cell))
            insight->marks[cell] = MZ_VISITED;
}

const mz_solver_kind mz_bfs_on_squares = {"bfs", true, sizeof(bfs), begin, advance, show};
