/* In a tree, the cell farthest from any cell is one end of a longest route, so two floods find both ends.
 * With loops that is only a good guess. Each further sweep then bounds, for every cell, how far its own
 * farthest cell can be, until none can beat the best pair (Takes and Kosters's "bounding diameters"). */
#include "recipe/farthest.h"

#include "base/memory.h"
#include "model/flood.h"

/* The cells that all the further sweeps may visit, and the largest maze that gets any. IDs rest on both. */
enum { SWEEP_BUDGET = 1 << 25, MOST_SWEPT_CELLS = 1 << 22 };

typedef struct bounds {
    uint32_t depth;       /* in the latest sweep, from 1; 0 between sweeps */
    uint32_t least, most; /* on the moves to its farthest cell */
} bounds;

typedef struct pair_search {
    mz_flood outward, back;
    mz_cell pair[2];
    uint32_t moves;
    bounds *cells;  /* NULL if there are no further sweeps */
    mz_cell *queue; /* after a sweep, its region from nearest to farthest */
    int64_t budget;
} pair_search;

static maze_status begin_flood(mz_flood *flood, const maze_map *maze, const maze_monitor *monitor)
{
    maze_status status = mz_flood_begin(flood, maze, monitor);
    return status == MAZE_OK ? mz_flood_cross_bridges(flood) : status;
}

static maze_status flood_to_end(mz_flood *flood, mz_cell from, mz_cell *end)
{
    maze_status status = mz_flood_from(flood, from);
    if (status == MAZE_OK)
        *end = flood->wave.items[0];
    return status;
}

maze_status mz_farthest_from(const maze_map *maze, mz_cell cell, const maze_monitor *monitor, mz_cell *found)
{
    mz_flood flood;
    maze_status status = begin_flood(&flood, maze, monitor);
    if (status == MAZE_OK)
        status = flood_to_end(&flood, cell, found);
    mz_flood_end(&flood);
    return status;
}

static void offer(pair_search *search, mz_cell a, mz_cell b, uint32_t moves)
{
    if (moves <= search->moves)
        return;
    search->moves = moves;
    search->pair[0] = a < b ? a : b;
    search->pair[1] = a < b ? b : a;
}

/* Returns the number of cells in the queue. */
static uint32_t sweep(pair_search *search, mz_cell from)
{
    uint32_t count = 0;
    search->queue[count++] = from;
    search->cells[from].depth = 1;
    for (uint32_t i = 0; i < count && mz_keep_going(&search->back.pacer); i++) {
        mz_cell cell = search->queue[i], next[MZ_MAX_WAYS];
        for (int k = 0, ways = mz_flood_neighbours(&search->back, cell, next); k < ways; k++)
            if (search->cells[next[k]].depth == 0) {
                search->cells[next[k]].depth = search->cells[cell].depth + 1;
                search->queue[count++] = next[k];
            }
    }
    search->budget -= count;
    return count;
}

/* Sweeps by turns from the likeliest end, which may give a better pair, and from the likeliest centre, which
 * rules out the most. No cell is swept twice. */
static void narrow_down(pair_search *search, mz_cell from)
{
    for (int round = 0; search->budget > 0 && !search->back.pacer.cancelled; round++) {
        uint32_t count = sweep(search, from);
        uint32_t reach = search->cells[search->queue[count - 1]].depth - 1;
        offer(search, from, search->queue[count - 1], reach);
        const bounds *end = NULL, *centre = NULL;
        for (uint32_t i = 0; i < count; i++) {
            bounds *cell = &search->cells[search->queue[i]];
            uint32_t moves = cell->depth - 1, least = moves > reach - moves ? moves : reach - moves;
            *cell = (bounds){0, least > cell->least ? least : cell->least,
                             round == 0 || reach + moves < cell->most ? reach + moves : cell->most};
            if (cell->most > search->moves && (!end || cell->most > end->most))
                end = cell;
            if (cell->least < cell->most && (!centre || cell->least < centre->least))
                centre = cell;
        }
        if (!end)
            return;
        from = (mz_cell)((round % 2 == 0 && centre ? centre : end) - search->cells);
    }
}

static maze_status search_region(pair_search *search, mz_cell cell)
{
    mz_cell a = cell, b = cell;
    maze_status status = flood_to_end(&search->outward, cell, &a);
    if (status == MAZE_OK)
        status = flood_to_end(&search->back, a, &b);
    if (status != MAZE_OK)
        return status;
    uint32_t moves = search->back.depth - 1;
    offer(search, a, b, moves);
    if (search->cells && 2 * moves > search->moves)
        narrow_down(search, b);
    return mz_pacer_status(&search->back.pacer);
}

maze_status mz_farthest_pair(const maze_map *maze, bool loops, const maze_monitor *monitor, mz_cell pair[2])
{
    pair_search search = {.pair = {MZ_NO_CELL, MZ_NO_CELL}, .budget = SWEEP_BUDGET};
    maze_status status = begin_flood(&search.outward, maze, monitor);
    if (status == MAZE_OK)
        status = begin_flood(&search.back, maze, monitor);
    if (status == MAZE_OK && loops && maze->grid.cells <= MOST_SWEPT_CELLS) {
        search.cells = mz_allocate(maze->grid.cells, sizeof *search.cells);
        search.queue = mz_allocate(maze->grid.cells, sizeof *search.queue);
        status = search.cells && search.queue ? MAZE_OK : MAZE_NO_MEMORY;
    }
    mz_flood *flood = &search.outward;
    for (mz_cell cell = 0; status == MAZE_OK && cell < maze->grid.cells; cell++) {
        if (!mz_flood_keep_going(flood))
            status = MAZE_CANCELLED;
        else if (mz_is_floor(maze, cell) && !mz_bit(flood->reached, cell) && !mz_flood_crosses(flood, cell))
            status = search_region(&search, cell);
    }
    memcpy(pair, search.pair, sizeof search.pair);
    mz_flood_end(&search.outward);
    mz_flood_end(&search.back);
    mz_release(search.cells);
    mz_release(search.queue);
    return status;
}
