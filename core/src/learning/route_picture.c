/* A maze whose route covers a picture, after Okamoto and Uehara. Each pixel becomes 2 by 2 cells, and the
 * route goes round a spanning tree of the pixels. That leaves its ends side by side, at the picture's left
 * edge, so one of them is then moved across by "backbites": the end joins a neighbour on the route, and the
 * loop that this makes is cut open again. Both ends are led out to the border, and wrong turns fill the rest.
 */
#include "learning/learning.h"

#include "base/list.h"
#include "base/pacer.h"

/* The backbites tried for each cell of the picture, and the most cells that all of them may move. */
enum { BITES_PER_CELL = 60, MOST_MOVED_CELLS = 100000000 };
/* One in so many bites that would take the end farther from its goal is made all the same. */
enum { SETBACK_ODDS = 2 };

typedef struct builder {
    maze_map *maze;
    mz_random random;
    mz_pacer pacer;
    mz_list route, best, queue; /* each has room for every cell */
    size_t way_in;              /* the cells of the route that come before the picture */
    uint32_t *places;           /* by cell: its place on the route, from 1; or 0 for ground */
    uint32_t *distances;        /* by cell, from 1: see measure_from_queue() */
} builder;

static mz_cell beside(const builder *job, mz_cell cell, int way)
{
    mz_link links[MZ_MAX_WAYS];
    mz_links(&job->maze->grid, cell, links);
    return links[way].to;
}

static void extend_route(builder *job, mz_cell cell)
{
    job->route.items[job->route.count++] = cell;
    job->places[cell] = (uint32_t)job->route.count;
}

/* The picture as a small maze, whose passages are the spanning tree. */
static maze_status grow_tree(const maze_recipe *recipe, const maze_monitor *monitor, maze_map **tree,
                             maze_error *error)
{
    maze_recipe pixels = *recipe;
    pixels.width = recipe->width / 2 - MZ_PICTURE_MARGIN;
    pixels.height = recipe->height / 2 - MZ_PICTURE_MARGIN;
    pixels.difficulty = MAZE_ANY_DIFFICULTY;
    return maze_generate(&pixels, monitor, tree, error);
}

/* In from the left border, and clockwise round the tree from its leftmost pixel. */
static void walk_round(builder *job, const maze_map *tree)
{
    /* The side of its pixel that each quarter leaves by, if that is open; or else it takes the next way. */
    static const int ways_out[2][2] = {{MZ_NORTH, MZ_EAST}, {MZ_WEST, MZ_SOUTH}};
    const mz_grid *grid = &job->maze->grid;
    maze_xy first = {0, 0};
    while (!mz_is_inside(tree, mz_cell_of(&tree->grid, first.x, first.y)))
        first = first.y + 1 < tree->grid.height ? (maze_xy){first.x, first.y + 1} : (maze_xy){first.x + 1, 0};
    first = (maze_xy){2 * first.x + MZ_PICTURE_MARGIN, 2 * first.y + MZ_PICTURE_MARGIN};
    for (int x = 0; x < first.x; x++)
        extend_route(job, mz_cell_of(grid, x, first.y));
    job->way_in = job->route.count;
    for (mz_cell cell = mz_cell_of(grid, first.x, first.y); !job->places[cell];) {
        extend_route(job, cell);
        int x = mz_xy_of(grid, cell).x - MZ_PICTURE_MARGIN, y = mz_xy_of(grid, cell).y - MZ_PICTURE_MARGIN;
        mz_link links[MZ_MAX_WAYS];
        mz_links(&tree->grid, mz_cell_of(&tree->grid, x / 2, y / 2), links);
        int way = ways_out[y % 2][x % 2];
        cell = beside(job, cell, mz_link_open(tree, links[way]) ? way : (way + 1) % 4);
    }
}

/* Spreads distances from the queue's cells, over the route's cells or else over the ground. */
static void measure_from_queue(builder *job, bool on_route)
{
    for (size_t i = 0; i < job->queue.count; i++)
        for (int way = 0; way < 4; way++) {
            mz_cell cell = job->queue.items[i], next = beside(job, cell, way);
            if (next != MZ_NO_CELL && !job->distances[next] && (job->places[next] != 0) == on_route) {
                job->distances[next] = job->distances[cell] + 1;
                job->queue.items[job->queue.count++] = next;
            }
        }
}

/* The neighbour on the ground that is nearest to the right border, or MZ_NO_CELL. */
static mz_cell step_out(const builder *job, mz_cell cell)
{
    mz_cell best = MZ_NO_CELL;
    for (int way = 0; way < 4; way++) {
        mz_cell next = beside(job, cell, way);
        if (next != MZ_NO_CELL && !job->places[next] && job->distances[next] &&
            (best == MZ_NO_CELL || job->distances[next] < job->distances[best]))
            best = next;
    }
    return best;
}

static uint32_t tail_length(const builder *job, mz_cell end)
{
    mz_cell out = step_out(job, end);
    return out == MZ_NO_CELL ? UINT32_MAX : job->distances[out];
}

/* The ground gets its distance from the right border, and the picture its distance from the cells whose tail
 * would be shortest. Returns that length. */
static uint32_t measure(builder *job)
{
    const mz_grid *grid = &job->maze->grid;
    for (int y = 0; y < grid->height; y++)
        job->distances[job->queue.items[job->queue.count++] = mz_cell_of(grid, grid->width - 1, y)] = 1;
    measure_from_queue(job, false);
    uint32_t shortest = UINT32_MAX;
    for (size_t i = 0; i < job->route.count; i++) {
        uint32_t tail = tail_length(job, job->route.items[i]);
        job->queue.count = tail < shortest ? 0 : job->queue.count;
        shortest = tail < shortest ? tail : shortest;
        if (tail == shortest)
            job->queue.items[job->queue.count++] = job->route.items[i];
    }
    for (size_t i = 0; i < job->queue.count; i++)
        job->distances[job->queue.items[i]] = 1;
    measure_from_queue(job, true);
    return shortest;
}

/* Returns how many cells it moved. The way in from the border is left alone. */
static size_t bite(builder *job)
{
    mz_cell *cells = job->route.items, end = cells[job->route.count - 1];
    mz_cell bitten = beside(job, end, (int)mz_random_below(&job->random, 4));
    size_t cut = bitten == MZ_NO_CELL ? 0 : job->places[bitten], count = job->route.count;
    if (cut <= job->way_in ||
        (job->distances[cells[cut]] > job->distances[end] && mz_random_below(&job->random, SETBACK_ODDS) > 0))
        return 0;
    mz_list_reverse(&(mz_list){.items = cells + cut, .count = count - cut});
    for (size_t i = cut; i < count; i++)
        job->places[cells[i]] = (uint32_t)i + 1;
    return count - cut;
}

/* A narrow neck may stop the end on its way. It then has a longer tail, round the outside. */
static void lead_end_out(builder *job)
{
    uint32_t shortest = measure(job), best = UINT32_MAX;
    size_t count = job->route.count, moved = 0;
    for (size_t bites = 0; best > shortest && bites < BITES_PER_CELL * count && moved < MOST_MOVED_CELLS &&
                           mz_keep_going(&job->pacer);
         bites++) {
        uint32_t tail = tail_length(job, job->route.items[count - 1]);
        if (tail < best) {
            best = tail;
            job->best.count = count;
            memcpy(job->best.items, job->route.items, count * sizeof(mz_cell));
        }
        moved += bite(job);
    }
    mz_list_swap(&job->route, &job->best);
    for (; best > 0 && !job->pacer.cancelled; best--)
        extend_route(job, step_out(job, job->route.items[job->route.count - 1]));
}

static void open_between(maze_map *maze, mz_cell from, mz_cell to)
{
    mz_link links[MZ_MAX_WAYS];
    mz_links(&maze->grid, from, links);
    mz_bit_clear(maze->walls, links[mz_way_to(&maze->grid, from, to)].edge);
}

/* Long winding corridors like the route's own, so that the picture does not show before it is shaded. */
static void grow_wrong_turns(builder *job)
{
    enum { MEAN_CORRIDOR = 16 };
    mz_list *live = &job->queue;
    live->count = job->route.count;
    memcpy(live->items, job->route.items, live->count * sizeof(mz_cell));
    for (bool going_on = false; live->count > 0;) {
        size_t index = going_on ? live->count - 1 : mz_random_below(&job->random, (uint32_t)live->count);
        mz_cell cell = live->items[index], ground[4];
        uint32_t choices = 0;
        for (int way = 0; way < 4; way++) {
            ground[choices] = beside(job, cell, way);
            choices += ground[choices] != MZ_NO_CELL && !job->places[ground[choices]];
        }
        going_on = choices > 0 && mz_random_below(&job->random, MEAN_CORRIDOR) > 0;
        if (choices == 0) {
            mz_list_take(live, index);
            continue;
        }
        mz_cell next = ground[mz_random_below(&job->random, choices)];
        open_between(job->maze, cell, next);
        job->places[next] = UINT32_MAX;
        live->items[live->count++] = next;
    }
}

static maze_status build(builder *job, const maze_map *tree, maze_error *error)
{
    size_t cells = job->maze->grid.cells;
    if (!(job->places = mz_allocate(cells, sizeof *job->places)) ||
        !(job->distances = mz_allocate(cells, sizeof *job->distances)) ||
        !mz_list_reserve(&job->route, cells) || !mz_list_reserve(&job->best, cells) ||
        !mz_list_reserve(&job->queue, cells))
        return mz_fail(error, MAZE_NO_MEMORY);
    walk_round(job, tree);
    lead_end_out(job);
    if (job->pacer.cancelled)
        return mz_fail(error, MAZE_CANCELLED);
    mz_set_all_walls(job->maze);
    for (size_t i = 1; i < job->route.count; i++)
        open_between(job->maze, job->route.items[i - 1], job->route.items[i]);
    grow_wrong_turns(job);
    job->maze->start = job->route.items[0];
    return mz_add_exit(job->maze, job->route.items[job->route.count - 1], error);
}

maze_status mz_make_route_picture(const maze_recipe *recipe, const maze_monitor *monitor, maze_map **maze,
                                  maze_error *error)
{
    maze_map *tree = NULL;
    maze_status status = grow_tree(recipe, monitor, &tree, error);
    if (status == MAZE_OK)
        status = mz_maze_create(&mz_square_grid, recipe->width, recipe->height, false, maze, error);
    builder job = {*maze, mz_random_from(mz_mix(recipe->seed)), .pacer = {.monitor = monitor}};
    if (status == MAZE_OK)
        status = build(&job, tree, error);
    maze_free(tree);
    mz_list_free(&job.route);
    mz_list_free(&job.best);
    mz_list_free(&job.queue);
    mz_release(job.places);
    mz_release(job.distances);
    return status;
}
