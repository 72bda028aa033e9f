/* Weaves bridges into a maze that any generator has carved. It scatters the bridges, each of which joins
 * north to south and east to west. Then it runs Kruskal's algorithm on the rest, trying the maze's own
 * passages first, so that few walls change and the generator's look survives. */
#include "generate/weave.h"

#include "base/list.h"
#include "base/memory.h"
#include "base/pacer.h"
#include "base/sets.h"
#include "model/items.h"

/* The other items are the cheeses. */
enum { MOST_BRIDGES = MZ_MAX_ITEMS - MZ_MAX_CHEESES };

typedef struct weaver {
    maze_map *maze;
    mz_cell width;
    mz_random random;
    mz_pacer pacer;
    int32_t *sets;   /* of cells that are joined */
    mz_word *bridge; /* by cell */
    mz_list bridges, untried;
} weaver;

static uint32_t take_untried(weaver *job)
{
    return mz_list_take(&job->untried, mz_random_below(&job->random, (uint32_t)job->untried.count));
}

/* With floor all round each bridge, corners too, no set of bridges can cut the maze in two. */
static bool has_room(const maze_map *maze, int x, int y)
{
    for (int i = 0; i < 9; i++)
        if (!mz_is_floor(maze, mz_lattice_cell(&maze->grid, x - 1 + i % 3, y - 1 + i / 3)))
            return false;
    mz_cell cell = mz_lattice_cell(&maze->grid, x, y);
    return cell != maze->start && mz_is_bare(maze, cell);
}

/* Two bridges side by side would be hard to read, and a crossing must close no loop. */
static bool may_cross(weaver *job, mz_cell cell)
{
    const mz_cell sides[] = {cell - job->width, cell + 1, cell + job->width, cell - 1};
    uint32_t set[4];
    for (int way = 0; way < 4; way++) {
        if (mz_bit(job->bridge, sides[way]))
            return false;
        set[way] = mz_set_of(job->sets, sides[way]);
    }
    return set[MZ_NORTH] != set[MZ_SOUTH] && set[MZ_EAST] != set[MZ_WEST] &&
           !(set[MZ_NORTH] == set[MZ_EAST] && set[MZ_SOUTH] == set[MZ_WEST]) &&
           !(set[MZ_NORTH] == set[MZ_WEST] && set[MZ_SOUTH] == set[MZ_EAST]);
}

static void cross(weaver *job, mz_cell cell)
{
    mz_bit_set(job->bridge, cell);
    mz_sets_join(job->sets, cell - job->width, cell + job->width);
    mz_sets_join(job->sets, cell - 1, cell + 1);
}

/* Lists as many as fit, in random order. */
static bool find_bridges(weaver *job)
{
    const mz_grid *grid = &job->maze->grid;
    for (int y = 1; y + 1 < grid->height; y++)
        for (int x = 1; x + 1 < grid->width && mz_keep_going(&job->pacer); x++)
            if (has_room(job->maze, x, y) && !mz_list_push(&job->untried, mz_lattice_cell(grid, x, y)))
                return false;
    while (job->untried.count > 0 && job->bridges.count < MOST_BRIDGES && mz_keep_going(&job->pacer)) {
        mz_cell cell = take_untried(job);
        if (!may_cross(job, cell))
            continue;
        cross(job, cell);
        if (!mz_list_push(&job->bridges, cell))
            return false;
    }
    job->untried.count = 0;
    return true;
}

/* Keeps the first of those listed, so a higher percentage only ever adds to a lower one's. */
static maze_status build_bridges(weaver *job, int percent)
{
    maze_map *maze = job->maze;
    memset(job->sets, 0, maze->grid.cells * sizeof *job->sets);
    memset(job->bridge, 0, mz_words(maze->grid.cells) * sizeof *job->bridge);
    maze_status status = MAZE_OK;
    for (size_t i = 0; status == MAZE_OK && i * 100 < job->bridges.count * (size_t)percent; i++) {
        mz_cell cell = job->bridges.items[i];
        cross(job, cell);
        mz_link links[MZ_MAX_WAYS];
        for (int way = mz_links(&maze->grid, cell, links) - 1; way >= 0; way--)
            mz_bit_clear(maze->walls, links[way].edge);
        status = mz_item_append(maze, (mz_item){cell, MZ_BRIDGE, 0}, NULL);
    }
    mz_items_sort(maze);
    return status;
}

/* Goes in random order through the passages, or the walls, that touch no bridge. Each is left open if it
 * joins two sets, and shut if not. */
static bool join_by(weaver *job, bool walls)
{
    maze_map *maze = job->maze;
    for (mz_cell cell = 0; cell < maze->grid.cells && mz_keep_going(&job->pacer); cell++) {
        if (!mz_is_floor(maze, cell) || mz_bit(job->bridge, cell))
            continue;
        mz_link links[MZ_MAX_WAYS];
        mz_links(&maze->grid, cell, links);
        for (const mz_link *link = &links[MZ_EAST]; link <= &links[MZ_SOUTH]; link++) {
            if (!mz_is_floor(maze, link->to) || mz_bit(job->bridge, link->to) ||
                mz_bit(maze->walls, link->edge) != walls)
                continue;
            bool useless = walls && mz_set_of(job->sets, cell) == mz_set_of(job->sets, link->to);
            if (!useless && !mz_list_push(&job->untried, link->edge))
                return false;
        }
    }
    while (job->untried.count > 0 && mz_keep_going(&job->pacer)) {
        uint32_t edge = take_untried(job);
        mz_cell cell = edge / 2;
        mz_bit_put(maze->walls, edge, !mz_sets_join(job->sets, cell, cell + (edge % 2 ? job->width : 1)));
    }
    return true;
}

maze_status mz_weave(maze_map *maze, int percent, uint64_t seed, const maze_monitor *monitor,
                     maze_error *error)
{
    mz_items_remove_kind(maze, MZ_BRIDGE);
    weaver job = {.maze = maze,
                  .width = (mz_cell)maze->grid.width,
                  .random = mz_random_from(seed + 2),
                  .pacer = {.monitor = monitor},
                  .sets = mz_allocate(maze->grid.cells, sizeof *job.sets),
                  .bridge = mz_plane(maze->grid.cells)};
    maze_status status =
        job.sets && job.bridge && find_bridges(&job) ? build_bridges(&job, percent) : MAZE_NO_MEMORY;
    if (status == MAZE_OK)
        status = join_by(&job, false) && join_by(&job, true) ? mz_pacer_status(&job.pacer) : MAZE_NO_MEMORY;
    mz_release(job.sets);
    mz_release(job.bridge);
    mz_list_free(&job.bridges);
    mz_list_free(&job.untried);
    return mz_fail(error, status);
}
