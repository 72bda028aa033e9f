/* First it tries every wall that anyone comes to, then every two, then every three. When that has spent its
 * share of the budget, it opens walls at random until there is a way out, and closes those that it can. */
#include "edit/wall_trials.h"

#include "base/list.h"
#include "solve/trials.h"

#include <string.h>

/* In worlds: for each of the two stages, and for one trial. */
enum { STAGE_BUDGET = 1 << 20, MOST_WORLDS = 1 << 18 };
enum { MOST_WALLS_IN_TURN = 3, MOST_ATTEMPTS = 200, ENOUGH_SUCCESSES = 8 };

/* A wall is the number of its bit: an edge, or in a block maze a tile. */
typedef struct opener {
    maze_map *maze;
    mz_word *plane, *visited;
    mz_trials trials;
    mz_random random;
    maze_status status;
    bool spares_rim;
    mz_list open; /* the walls that are open in the maze just now */
} opener;

static bool may_go_on(const opener *job)
{
    return job->status == MAZE_OK && job->trials.budget > 0;
}

static void push(opener *job, mz_list *list, uint32_t wall)
{
    if (!mz_list_push(list, wall))
        job->status = MAZE_NO_MEMORY;
}

static void open_wall(opener *job, uint32_t wall)
{
    push(job, &job->open, wall);
    if (job->status == MAZE_OK)
        mz_bit_clear(job->plane, wall);
}

/* Leaves the first `count` open. */
static void close_walls(opener *job, size_t count)
{
    while (job->open.count > count)
        mz_bit_set(job->plane, job->open.items[--job->open.count]);
}

/* A trial that is too big counts as no way out. */
static bool is_solvable(opener *job)
{
    int32_t moves = -1;
    size_t words = mz_words(job->maze->grid.cells);
    memset(job->visited, 0, words * sizeof(mz_word));
    job->trials.budget -= (int64_t)words;
    maze_status status = mz_try_maze(&job->trials, job->maze, UINT32_MAX, job->visited, &moves);
    if (status != MAZE_OK && status != MAZE_TOO_BIG_TO_CHECK)
        job->status = status;
    return moves >= 0;
}

static bool is_on_rim(const maze_map *maze, mz_cell tile)
{
    mz_link links[MZ_MAX_WAYS];
    for (int way = mz_links(&maze->grid, tile, links); way-- > 0;)
        if (!mz_is_inside(maze, links[way].to))
            return true;
    return false;
}

/* The walls beside the cells that the latest trial visited. No other can make a difference. */
static void list_walls_met(opener *job, mz_list *walls)
{
    const maze_map *maze = job->maze;
    walls->count = 0;
    job->trials.budget -= maze->grid.cells / 16;
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        mz_link links[MZ_MAX_WAYS];
        int ways = mz_bit(job->visited, cell) ? mz_links(&maze->grid, cell, links) : 0;
        for (int way = 0; way < ways; way++) {
            mz_link link = links[way];
            if (mz_is_inside(maze, link.to) && !mz_link_open(maze, link) &&
                (link.to > cell || !mz_bit(job->visited, link.to)) &&
                !(job->spares_rim && is_on_rim(maze, link.to)))
                push(job, walls, maze->blocks ? link.to : link.edge);
        }
    }
}

/* Tries every choice of up to `count` walls, and leaves open the first that gives a way out. */
static bool try_in_turn(opener *job, size_t count)
{
    mz_list untried[MOST_WALLS_IN_TURN] = {0};
    bool solved = false;
    do {
        size_t depth = job->open.count;
        solved = is_solvable(job);
        if (solved)
            break;
        if (depth < count)
            list_walls_met(job, &untried[depth]);
        else
            depth--;
        while (depth > 0 && untried[depth].count == 0)
            depth--;
        close_walls(job, depth);
        if (untried[depth].count == 0)
            break;
        open_wall(job, untried[depth].items[--untried[depth].count]);
    } while (may_go_on(job));
    for (size_t i = 0; i < count; i++)
        mz_list_free(&untried[i]);
    if (!solved)
        close_walls(job, 0);
    return solved;
}

static void open_walkable_route(opener *job, const maze_map *walkable)
{
    const mz_word *plane = walkable->blocks ? walkable->solid : walkable->walls;
    size_t count = walkable->blocks ? walkable->grid.cells : mz_edge_count(&walkable->grid);
    for (uint32_t wall = 0; wall < count; wall++)
        if (mz_bit(job->plane, wall) && !mz_bit(plane, wall))
            open_wall(job, wall);
}

static bool open_until_solvable(opener *job)
{
    mz_list walls = {0};
    bool solved = false;
    while (may_go_on(job)) {
        solved = is_solvable(job);
        if (solved)
            break;
        list_walls_met(job, &walls);
        if (walls.count == 0)
            break;
        open_wall(job, walls.items[mz_random_below(&job->random, (uint32_t)walls.count)]);
    }
    mz_list_free(&walls);
    return solved;
}

static void close_needless_walls(opener *job)
{
    for (size_t i = job->open.count; i-- > 0 && may_go_on(job);) {
        mz_bit_set(job->plane, job->open.items[i]);
        if (is_solvable(job))
            mz_list_take(&job->open, i);
        else
            mz_bit_clear(job->plane, job->open.items[i]);
    }
}

/* Every other attempt begins from the walkable route. It leaves open the fewest walls that any needed. */
static bool try_at_random(opener *job, const maze_map *walkable)
{
    mz_list best = {0};
    int successes = 0;
    for (int attempt = 0; attempt < MOST_ATTEMPTS && successes < ENOUGH_SUCCESSES && may_go_on(job);
         attempt++) {
        if (attempt % 2 == 0)
            open_walkable_route(job, walkable);
        if (open_until_solvable(job)) {
            close_needless_walls(job);
            if (successes++ == 0 || job->open.count < best.count) {
                best.count = 0;
                for (size_t i = 0; i < job->open.count; i++)
                    push(job, &best, job->open.items[i]);
            }
        }
        close_walls(job, 0);
    }
    for (size_t i = 0; i < best.count; i++)
        open_wall(job, best.items[i]);
    mz_list_free(&best);
    return successes > 0;
}

/* Up to `count` walls in turn, or with no count at random. A gap in a block maze's rim looks like a mistake,
 * so the rim is spared at first. */
static bool try_walls(opener *job, size_t count, const maze_map *walkable)
{
    for (int round = job->maze->blocks ? 0 : 1; round < 2; round++) {
        job->spares_rim = round == 0;
        if (count == 0)
            job->trials.budget = STAGE_BUDGET;
        if (may_go_on(job) && (count > 0 ? try_in_turn(job, count) : try_at_random(job, walkable)))
            return true;
    }
    return false;
}

maze_status mz_open_walls_by_trial(maze_map *maze, const maze_map *walkable, const maze_monitor *monitor,
                                   uint32_t *opened)
{
    opener job = {
        .maze = maze,
        .plane = maze->blocks ? maze->solid : maze->walls,
        .visited = mz_plane(maze->grid.cells),
        .trials = {.pacer = {.monitor = monitor}, .budget = STAGE_BUDGET, .most_worlds = MOST_WORLDS},
        .random = mz_random_from(0)};
    if (!job.visited)
        return MAZE_NO_MEMORY;
    bool solved = false;
    for (size_t count = 1; count <= MOST_WALLS_IN_TURN && !solved; count++)
        solved = try_walls(&job, count, walkable);
    solved = solved || try_walls(&job, 0, walkable);
    *opened = (uint32_t)job.open.count;
    mz_list_free(&job.open);
    mz_release(job.visited);
    return job.status == MAZE_OK && !solved ? MAZE_CUT_OFF : job.status;
}
