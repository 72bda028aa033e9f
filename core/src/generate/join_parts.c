/* Joins the separate parts of a shape into one. A breadth-first search spreads outwards from all parts at
 * once. Where two that are still apart meet, the outside cells on the path between them are brought into the
 * shape. */
#include "generate/shape.h"

#include "base/list.h"
#include "base/sets.h"

typedef struct part_search {
    maze_map *maze;
    mz_pacer *pacer;
    int32_t *parts;     /* disjoint sets of cells; a cell that is reached joins the part that reached it */
    uint8_t *ways_back; /* by outside cell: the way back to its part plus one, or 0 if not reached */
    mz_list queue;
    uint32_t cells, part_count;
} part_search;

static bool find_parts(part_search *search)
{
    const maze_map *maze = search->maze;
    for (mz_cell cell = 0; cell < maze->grid.cells && mz_keep_going(search->pacer); cell++) {
        if (!mz_is_inside(maze, cell))
            continue;
        search->cells++;
        search->part_count++;
        mz_link links[MZ_MAX_WAYS];
        bool on_outline = false;
        for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
            if (!mz_is_inside(maze, links[way].to))
                on_outline = true;
            else if (links[way].to < cell && mz_sets_join(search->parts, cell, links[way].to))
                search->part_count--;
        }
        if (on_outline && !mz_list_push(&search->queue, cell))
            return false;
    }
    return true;
}

static void bring_path_inside(part_search *search, mz_cell cell)
{
    while (!mz_is_inside(search->maze, cell)) {
        mz_link links[MZ_MAX_WAYS];
        mz_links(&search->maze->grid, cell, links);
        mz_set_outside(search->maze, cell, false);
        cell = links[search->ways_back[cell] - 1].to;
    }
}

static bool join_parts(part_search *search)
{
    const maze_map *maze = search->maze;
    for (size_t next = 0;
         search->part_count > 1 && next < search->queue.count && mz_keep_going(search->pacer); next++) {
        mz_cell cell = search->queue.items[next];
        mz_link links[MZ_MAX_WAYS];
        for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
            mz_cell other = links[way].to;
            if (other == MZ_NO_CELL || !mz_sets_join(search->parts, cell, other))
                continue;
            if (mz_is_inside(maze, other) || search->ways_back[other]) {
                bring_path_inside(search, cell);
                bring_path_inside(search, other);
                search->part_count--;
            } else {
                search->ways_back[other] = (uint8_t)(mz_way_to(&maze->grid, other, cell) + 1);
                if (!mz_list_push(&search->queue, other))
                    return false;
            }
        }
    }
    return true;
}

maze_status mz_join_parts(maze_map *maze, mz_pacer *pacer, maze_error *error)
{
    part_search search = {.maze = maze,
                          .pacer = pacer,
                          .parts = mz_allocate(maze->grid.cells, sizeof *search.parts),
                          .ways_back = mz_allocate(maze->grid.cells, 1)};
    bool done = search.parts && search.ways_back && find_parts(&search) && join_parts(&search);
    mz_release(search.parts);
    mz_release(search.ways_back);
    mz_list_free(&search.queue);
    if (pacer->cancelled)
        return mz_fail(error, MAZE_CANCELLED);
    return mz_fail(error, !done ? MAZE_NO_MEMORY : search.cells < 2 ? MAZE_EMPTY_SHAPE : MAZE_OK);
}
