/* All parts of a shape spread outwards at one pace. Where two that are still apart meet, the cells by which
 * they came become a bridge. */
#include "generate/shape.h"

#include "base/list.h"
#include "base/sets.h"

typedef struct spread {
    maze_map *maze;
    int32_t *parts;     /* disjoint sets of cells; a cell that is reached joins the part that reached it */
    uint8_t *ways_back; /* plus one, for outside cells that have been reached */
    mz_list queue;
    uint32_t cells, part_count;
} spread;

static bool find_parts(spread *spread)
{
    const maze_map *maze = spread->maze;
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        if (!mz_is_inside(maze, cell))
            continue;
        spread->cells++;
        spread->part_count++;
        mz_link links[MZ_MAX_WAYS];
        bool on_shore = false;
        for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
            if (!mz_is_inside(maze, links[way].to))
                on_shore = true;
            else if (links[way].to < cell && mz_sets_join(spread->parts, cell, links[way].to))
                spread->part_count--;
        }
        if (on_shore && !mz_list_push(&spread->queue, cell))
            return false;
    }
    return true;
}

static void build_back_from(spread *spread, mz_cell cell)
{
    while (!mz_is_inside(spread->maze, cell)) {
        mz_link links[MZ_MAX_WAYS];
        mz_links(&spread->maze->grid, cell, links);
        mz_set_outside(spread->maze, cell, false);
        cell = links[spread->ways_back[cell] - 1].to;
    }
}

static bool join_parts(spread *spread)
{
    const maze_map *maze = spread->maze;
    for (size_t next = 0; spread->part_count > 1 && next < spread->queue.count; next++) {
        mz_cell cell = spread->queue.items[next];
        mz_link links[MZ_MAX_WAYS];
        for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
            mz_cell other = links[way].to;
            if (other == MZ_NO_CELL || !mz_sets_join(spread->parts, cell, other))
                continue;
            if (mz_is_inside(maze, other) || spread->ways_back[other]) {
                build_back_from(spread, cell);
                build_back_from(spread, other);
                spread->part_count--;
            } else {
                spread->ways_back[other] = (uint8_t)(mz_way_to(&maze->grid, other, cell) + 1);
                if (!mz_list_push(&spread->queue, other))
                    return false;
            }
        }
    }
    return true;
}

maze_status mz_bridge_parts(maze_map *maze, maze_error *error)
{
    spread spread = {.maze = maze,
                     .parts = mz_allocate(maze->grid.cells, sizeof *spread.parts),
                     .ways_back = mz_allocate(maze->grid.cells, 1)};
    bool done = spread.parts && spread.ways_back && find_parts(&spread) && join_parts(&spread);
    mz_release(spread.parts);
    mz_release(spread.ways_back);
    mz_list_free(&spread.queue);
    return mz_fail(error, !done ? MAZE_NO_MEMORY : spread.cells < 2 ? MAZE_EMPTY_SHAPE : MAZE_OK);
}
