/* Breadth-first search for plain mazes on squares, in two bits a cell and without a branch per neighbour.
 * A reached cell keeps its distance modulo 3, plus one. Its neighbours' distances differ from its own by one
 * at most, so that is enough to find the way back. */
#include "solve/search.h"

enum { WAVE, NEXT_WAVE };

/* The waves hold y << 16 | x, which spares a division for each cell. */
enum { ROW = 1 << 16 };

typedef struct bfs {
    uint8_t *tags; /* four cells to a byte */
    size_t next;
    unsigned tag; /* of the next wave */
    mz_cell first_exit, last_exit;
} bfs;

MZ_HOT unsigned tag_of(const uint8_t *tags, mz_cell cell)
{
    return (unsigned)tags[cell / 4] >> (cell % 4 * 2) & 3;
}

MZ_HOT void add_tag(uint8_t *tags, mz_cell cell, unsigned tag)
{
    tags[cell / 4] |= (uint8_t)(tag << (cell % 4 * 2));
}

MZ_HOT mz_cell cell_of(uint32_t place, uint32_t width)
{
    return place / ROW * width + place % ROW;
}

static void begin(mz_solver *solver)
{
    const maze_map *maze = solver->rules.maze;
    bfs *state = solver->state;
    maze_xy from = mz_xy_of(&maze->grid, solver->from);
    state->tags = mz_search_block(solver, maze->grid.cells / 4 + 1, 1);
    if (!mz_search_push(solver, &solver->lists[WAVE], (uint32_t)(from.y * ROW + from.x)))
        return;
    add_tag(state->tags, solver->from, 1);
    state->tag = 2;
    state->first_exit = maze->items[0].cell;
    state->last_exit = maze->items[maze->item_count - 1].cell;
}

static void finish(mz_solver *solver, mz_cell cell)
{
    const bfs *state = solver->state;
    while (mz_search_push(solver, &solver->path, cell) && cell != solver->from) {
        unsigned earlier = (tag_of(state->tags, cell) + 1) % 3 + 1;
        mz_cell next[MZ_MAX_WAYS];
        int i = mz_open_neighbours(solver->rules.maze, cell, next) - 1;
        while (i > 0 && tag_of(state->tags, next[i]) != earlier)
            i--;
        cell = next[i];
    }
    mz_list_reverse(&solver->path);
    mz_search_end(solver, MAZE_FOUND);
}

/* Expands up to `count` cells of the wave, stopping at an exit. Returns how many it took. */
MZ_HOT size_t expand(mz_solver *solver, size_t count, bool blocks)
{
    const maze_map *maze = solver->rules.maze;
    const bfs state = *(bfs *)solver->state;
    const mz_word *solid = maze->solid, *walls = maze->walls;
    const uint32_t width = (uint32_t)maze->grid.width, height = (uint32_t)maze->grid.height;
    const uint32_t *wave = solver->lists[WAVE].items + state.next;
    mz_list *next_wave = &solver->lists[NEXT_WAVE];
    uint32_t *out = next_wave->items + next_wave->count;
    size_t taken = 0;

#define TRY(within, to, edge, moved)                                                                         \
    if (within) {                                                                                            \
        unsigned fresh = (unsigned)(tag_of(state.tags, to) == 0) & (unsigned)!mz_bit(solid, to) &            \
                         (unsigned)(blocks || !mz_bit(walls, edge));                                         \
        add_tag(state.tags, to, state.tag *fresh);                                                           \
        *out = moved;                                                                                        \
        out += fresh;                                                                                        \
    }

    while (taken < count) {
        uint32_t place = wave[taken++], x = place % ROW, y = place / ROW;
        mz_cell cell = y * width + x;
        if (cell - state.first_exit <= state.last_exit - state.first_exit && mz_item_at(maze, cell)) {
            finish(solver, cell);
            break;
        }
        TRY(y > 0, cell - width, 2 * (size_t)(cell - width) + 1, place - ROW)
        TRY(x + 1 < width, cell + 1, 2 * (size_t)cell, place + 1)
        TRY(y + 1 < height, cell + width, 2 * (size_t)cell + 1, place + ROW)
        TRY(x > 0, cell - 1, 2 * (size_t)(cell - 1), place - 1)
    }
#undef TRY
    next_wave->count = (size_t)(out - next_wave->items);
    return taken;
}

static void advance(mz_solver *solver, uint32_t steps)
{
    bfs *state = solver->state;
    mz_list *wave = &solver->lists[WAVE], *next_wave = &solver->lists[NEXT_WAVE];
    while (steps > 0 && !solver->done) {
        size_t count = wave->count - state->next < steps ? wave->count - state->next : steps;
        if (!mz_list_reserve(next_wave, 4 * count)) {
            solver->done = solver->out_of_memory = true;
            return;
        }
        count = solver->rules.maze->blocks ? expand(solver, count, true) : expand(solver, count, false);
        state->next += count;
        solver->steps += count;
        steps -= (uint32_t)count;
        if (state->next == wave->count && !solver->done) {
            mz_list_swap(wave, next_wave);
            state->next = next_wave->count = 0;
            state->tag = state->tag % 3 + 1;
            if (wave->count == 0)
                mz_search_end(solver, MAZE_NO_WAY);
        }
    }
}

static void show(const mz_solver *solver, mz_insight *insight)
{
    const bfs *state = solver->state;
    const mz_grid *grid = &solver->rules.maze->grid;
    for (mz_cell cell = 0; cell < grid->cells; cell++)
        if (tag_of(state->tags, cell))
            insight->marks[cell] = MZ_VISITED;
    for (int list = WAVE; list <= NEXT_WAVE; list++)
        for (size_t i = list == WAVE ? state->next : 0; i < solver->lists[list].count; i++)
            insight->marks[cell_of(solver->lists[list].items[i], (uint32_t)grid->width)] = MZ_FRONTIER;
}

const mz_solver_kind mz_bfs_on_squares = {"bfs", true, sizeof(bfs), begin, advance, show};
