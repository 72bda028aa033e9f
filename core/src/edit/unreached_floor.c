/* Opens a way to floor that an arrow, a door or a sealed room has cut off. The search goes through one wall
 * at a time, oldest first, and explores all that lies beyond it. The wall is opened only if that finds new
 * floor. */
#include "edit/slow_edits.h"
#include "edit/wall_search.h"
#include "model/pairs.h"

/* A node's note says whether the route to it may go through a wall that is not opened yet. */
enum { ROUTE_OPEN, BEHIND_WALL };

typedef struct floor_search {
    mz_wall_search walls;
    const mz_word *sealed;
    mz_word *unreached;
    uint32_t unreached_count;
    /* How far each of two passes over the barred moves has come. The first leaves sealed cells alone. */
    size_t next_outside, next_anywhere;
} floor_search;

/* A portal is left out, since the mouse may use one and never stand on it. */
static void mark_unreached(floor_search *search)
{
    const maze_map *maze = search->walls.maze;
    for (mz_cell cell = 0; cell < maze->grid.cells && mz_wall_search_keep_going(&search->walls); cell++) {
        const mz_item *item = mz_fixture_at(maze, cell);
        if (mz_is_floor(maze, cell) && !(item && mz_is_paired(item))) {
            mz_bit_set(search->unreached, cell);
            search->unreached_count++;
        }
    }
}

static void open_route(mz_wall_search *walls, mz_node node)
{
    mz_explorer *explorer = &walls->explorer;
    while (explorer->notes[node] == BEHIND_WALL && mz_wall_search_keep_going(walls)) {
        mz_node parent = mz_parent_of(explorer, node);
        explorer->notes[node] = ROUTE_OPEN;
        mz_wall_search_open(walls, parent, node);
        node = parent;
    }
}

static void visit(floor_search *search, mz_node node)
{
    mz_explorer *explorer = &search->walls.explorer;
    mz_node parent = mz_parent_of(explorer, node);
    if (parent != MZ_NO_NODE && explorer->notes[parent] == BEHIND_WALL)
        explorer->notes[node] = BEHIND_WALL;
    mz_cell cell = mz_node_cell(explorer, node);
    if (mz_bit(search->unreached, cell)) {
        mz_bit_clear(search->unreached, cell);
        search->unreached_count--;
        open_route(&search->walls, node);
    }
    mz_wall_search_expand(&search->walls, node);
}

static bool is_sealed(const floor_search *search, mz_node node)
{
    return mz_bit(search->sealed, mz_node_cell(&search->walls.explorer, node));
}

/* Considers the next barred move. Returns false if none is left. */
static bool try_next_wall(floor_search *search)
{
    const mz_list *barred = &search->walls.barred;
    bool last_resort = search->next_outside == barred->count;
    size_t *next = last_resort ? &search->next_anywhere : &search->next_outside;
    if (*next == barred->count)
        return false;
    mz_node from = barred->items[*next], to = barred->items[*next + 1];
    *next += 2;
    mz_explorer *explorer = &search->walls.explorer;
    if (!mz_is_reached(explorer, to) &&
        (last_resort || !(is_sealed(search, from) || is_sealed(search, to)))) {
        mz_offer(explorer, to, from);
        explorer->notes[to] = BEHIND_WALL;
    }
    return true;
}

static void reach_all_floor(floor_search *search)
{
    mz_explorer *explorer = &search->walls.explorer;
    mark_unreached(search);
    while (search->unreached_count > 0 && mz_wall_search_keep_going(&search->walls)) {
        if (mz_has_queued(explorer))
            visit(search, mz_take_queued(explorer));
        else if (!try_next_wall(search))
            break;
    }
}

maze_status mz_open_unreached_floor(maze_map *maze, const mz_word *sealed, const maze_monitor *monitor,
                                    maze_error *error)
{
    floor_search search = {.sealed = sealed, .unreached = mz_plane(maze->grid.cells)};
    if (!search.unreached)
        return mz_fail(error, MAZE_NO_MEMORY);
    maze_status status = mz_wall_search_begin(&search.walls, maze, MZ_KEEP_NOTES, monitor, error);
    if (status == MAZE_OK) {
        reach_all_floor(&search);
        status = mz_wall_search_status(&search.walls, error);
    }
    mz_wall_search_end(&search.walls);
    mz_release(search.unreached);
    return status;
}
