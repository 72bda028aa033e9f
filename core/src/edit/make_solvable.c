/* Make solvable: a 0-1 breadth-first search. It moves by the rules through a copy with no walls, and pays 1
 * for each move that the real maze bars. Where keys make a route pass a wall twice it pays twice, so only
 * there can the count be above the least. */
#include "edit/random_fill.h"

#include "base/list.h"
#include "rules/rules.h"

enum { STATES_PER_REPORT = 1 << 16 };

typedef struct breach {
    maze_map *maze;
    const maze_monitor *monitor;
    mz_rules rules; /* of the copy */
    mz_list queue;
    mz_state *parents;
    uint8_t *ways; /* from the parent, plus one; 0 for a state not reached */
} breach;

static maze_map *without_walls(const maze_map *maze)
{
    maze_map *open = mz_maze_copy(maze);
    if (open && open->blocks)
        memcpy(open->solid, open->outside, mz_words(open->grid.cells) * sizeof(mz_word));
    else if (open)
        memset(open->walls, 0, mz_words(mz_edge_count(&open->grid)) * sizeof(mz_word));
    return open;
}

static bool reach(breach *search, mz_state state, mz_state parent, int way)
{
    search->parents[state] = parent;
    search->ways[state] = (uint8_t)(way + 1);
    return mz_list_push(&search->queue, state);
}

static maze_status expand(breach *search, size_t index, bool through_walls)
{
    if (index % STATES_PER_REPORT == 0 &&
        !mz_carry_on(search->monitor, (double)search->queue.count / search->rules.states))
        return MAZE_CANCELLED;
    mz_state state = search->queue.items[index], next[MZ_MAX_WAYS];
    mz_link links[MZ_MAX_WAYS];
    mz_links(&search->maze->grid, mz_state_cell(&search->rules, state), links);
    for (int way = 0, ways = mz_rules_successors(&search->rules, state, next); way < ways; way++)
        if (next[way] != MZ_NO_STATE && !search->ways[next[way]] &&
            (through_walls || mz_link_open(search->maze, links[way])) &&
            !reach(search, next[way], state, way))
            return MAZE_NO_MEMORY;
    return MAZE_OK;
}

static uint32_t open_route(const breach *search, mz_state state)
{
    maze_map *maze = search->maze;
    uint32_t opened = 0;
    for (; search->parents[state] != MZ_NO_STATE; state = search->parents[state]) {
        mz_link links[MZ_MAX_WAYS];
        mz_links(&maze->grid, mz_state_cell(&search->rules, search->parents[state]), links);
        mz_link link = links[search->ways[state] - 1];
        if (mz_link_open(maze, link))
            continue;
        mz_bit_clear(maze->blocks ? maze->solid : maze->walls, maze->blocks ? link.to : link.edge);
        maze->id[0] = '\0';
        opened++;
    }
    return opened;
}

/* Each round takes all that is free, and then goes through one more wall from all of that. */
static maze_status run(breach *search, uint32_t *opened)
{
    const mz_list *queue = &search->queue;
    maze_status status =
        reach(search, mz_rules_start(&search->rules), MZ_NO_STATE, 0) ? MAZE_OK : MAZE_NO_MEMORY;
    for (size_t first = 0, end = 0; status == MAZE_OK && first < queue->count;) {
        for (; status == MAZE_OK && end < queue->count; end++) {
            if (mz_rules_won(&search->rules, queue->items[end])) {
                *opened = open_route(search, queue->items[end]);
                return MAZE_OK;
            }
            status = expand(search, end, false);
        }
        for (; status == MAZE_OK && first < end; first++)
            status = expand(search, first, true);
    }
    return status == MAZE_OK ? MAZE_CUT_OFF : status;
}

maze_status mz_make_solvable(maze_map *maze, const maze_monitor *monitor, uint32_t *opened, maze_error *error)
{
    *opened = 0;
    maze_status status = mz_require_ends(maze, error);
    if (status != MAZE_OK)
        return status;
    breach search = {.maze = maze, .monitor = monitor};
    maze_map *open = without_walls(maze);
    status = open ? mz_rules_prepare(&search.rules, open, error) : mz_fail(error, MAZE_NO_MEMORY);
    if (status == MAZE_OK) {
        search.parents = mz_allocate(search.rules.states, sizeof *search.parents);
        search.ways = mz_allocate(search.rules.states, 1);
        status = mz_fail(error, search.parents && search.ways ? run(&search, opened) : MAZE_NO_MEMORY);
    }
    mz_release(search.parents);
    mz_release(search.ways);
    mz_list_free(&search.queue);
    maze_free(open);
    return status;
}
