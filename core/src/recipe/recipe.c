#include "recipe/recipe.h"

#include "generate/braid.h"
#include "generate/generator.h"
#include "generate/shape.h"
#include "generate/weave.h"
#include "model/blocks.h"
#include "recipe/cheeses.h"
#include "recipe/chosen_ends.h"
#include "solve/survey.h"

#include <math.h>

/* A difficulty picks one of several candidate mazes. Larger mazes get fewer, since each takes longer. */
enum { MOST_CANDIDATES = 15, MEDIUM_MAZE_CANDIDATES = 7, LARGE_MAZE_CANDIDATES = 3 };
enum { SMALL_MAZE_CELLS = 40000, MEDIUM_MAZE_CELLS = 1000000 };

maze_recipe maze_default_recipe(void)
{
    return (maze_recipe){.algorithm = "kruskal", .grid = "square", .width = 20, .height = 20};
}

maze_status mz_cut_out(const maze_recipe *recipe, maze_map *maze, mz_pacer *pacer, maze_error *error)
{
    const mz_shape *shape = recipe->mask ? NULL : mz_shape_named(recipe->shape);
    if (!recipe->mask && !shape)
        return mz_fail_text(error, MAZE_UNKNOWN_NAME, recipe->shape);
    maze_status status =
        shape ? mz_cut_shape(maze, shape, pacer, error) : mz_cut_picture(maze, recipe->mask, pacer, error);
    return status == MAZE_OK ? mz_join_parts(maze, pacer, error) : status;
}

/* A word is walked as it is read, and any other shape from corner to corner. */
static maze_status place_ends_in_shape(maze_map *maze, mz_pacer *pacer, maze_error *error)
{
    mz_cell first = MZ_NO_CELL, last = MZ_NO_CELL;
    int64_t least = INT64_MAX, most = INT64_MIN;
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        if (!mz_keep_going(pacer))
            return mz_fail(error, MAZE_CANCELLED);
        mz_point centre = mz_centre(&maze->grid, cell);
        int64_t along = (int64_t)((centre.x + centre.y) * 16 + 1 / MZ_PI);
        if (mz_is_inside(maze, cell) && along < least) {
            least = along;
            first = cell;
        }
        if (mz_is_inside(maze, cell) && along >= most) {
            most = along;
            last = cell;
        }
    }
    maze->start = first;
    return mz_add_exit(maze, last, error);
}

maze_status mz_lay_out(const maze_recipe *recipe, const maze_monitor *monitor, maze_map **maze,
                       maze_error *error)
{
    const mz_grid_kind *grid = mz_grid_kind_named(recipe->grid);
    if (!grid)
        return mz_fail_text(error, MAZE_UNKNOWN_NAME, recipe->grid);
    if (recipe->blocks && grid != &mz_square_grid)
        return mz_fail(error, MAZE_SQUARES_ONLY);
    mz_pacer pacer = {.monitor = monitor};
    bool shaped = recipe->mask || recipe->shape;
    maze_map *made = NULL;
    maze_status status = mz_maze_create(grid, recipe->width, recipe->height, false, &made, error);
    if (status == MAZE_OK && shaped)
        status = mz_cut_out(recipe, made, &pacer, error);
    if (status == MAZE_OK)
        status = shaped ? place_ends_in_shape(made, &pacer, error) : mz_place_ends(made, error);
    if (status == MAZE_OK && mz_chooses_ends(recipe))
        status = mz_reserve_given_ends(recipe, made, error);
    return mz_maze_deliver(made, status, maze);
}

/* Reports one of several equal rounds of work as its share of the whole. */
typedef struct work_round {
    const maze_monitor *whole;
    int index, count;
} work_round;

static bool report_round(void *context, double done)
{
    const work_round *round = context;
    return mz_report_progress(round->whole, (round->index + done) / round->count);
}

static bool report_round_end(void *context, double done)
{
    (void)done;
    return report_round(context, 1);
}

static maze_status grow_one(const maze_recipe *recipe, maze_map *maze, uint64_t seed,
                            const maze_monitor *monitor, maze_error *error)
{
    maze_status status = mz_carve(mz_generator_kind_named(recipe->algorithm), maze, seed, monitor, error);
    if (status == MAZE_OK && recipe->weave > 0)
        status = mz_weave(maze, recipe->weave, seed, monitor, error);
    return status == MAZE_OK ? mz_braid(maze, recipe->braid, seed, monitor, error) : status;
}

static maze_status rate(const maze_map *maze, const maze_monitor *monitor, uint32_t *rating,
                        maze_error *error)
{
    maze_route *route = NULL;
    maze_status status = maze_solve(maze, NULL, monitor, &route, error);
    if (status == MAZE_OK)
        status = mz_fail(error, mz_score_side_passages(maze, route, monitor, rating));
    maze_route_free(route);
    return status;
}

/* Rates it between about the ends that it would get, and leaves it those from which the next is grown. */
static maze_status rate_candidate(const maze_recipe *recipe, maze_map *maze, const maze_monitor *monitor,
                                  uint32_t *rating, maze_error *error)
{
    if (!recipe->farthest)
        return rate(maze, monitor, rating, error);
    mz_cell start = maze->start, exit = mz_first_exit(maze);
    maze_status status = mz_place_farthest_ends(recipe, false, maze, monitor, error);
    if (status == MAZE_OK)
        status = rate(maze, monitor, rating, error);
    return status == MAZE_OK ? mz_move_ends(maze, start, exit, error) : status;
}

/* The candidate at a place in the order of ratings; equals keep their own order. */
static int ranked(const uint32_t *ratings, int count, int place)
{
    for (int i = 0; i < count; i++) {
        int before = 0;
        for (int other = 0; other < count; other++)
            before += ratings[other] < ratings[i] || (ratings[other] == ratings[i] && other < i);
        if (before == place)
            return i;
    }
    return 0;
}

maze_status mz_grow_walls(const maze_recipe *recipe, maze_map *maze, const maze_monitor *monitor,
                          maze_error *error)
{
    maze_status checked = mz_check_carving(recipe, error);
    if (checked != MAZE_OK)
        return checked;
    if (recipe->difficulty == MAZE_ANY_DIFFICULTY)
        return grow_one(recipe, maze, recipe->seed, monitor, error);

    /* Only the ratings are kept; the chosen maze is grown again. */
    int count = maze->grid.cells <= SMALL_MAZE_CELLS    ? MOST_CANDIDATES
                : maze->grid.cells <= MEDIUM_MAZE_CELLS ? MEDIUM_MAZE_CANDIDATES
                                                        : LARGE_MAZE_CANDIDATES;
    uint32_t ratings[MOST_CANDIDATES];
    work_round round = {monitor, 0, count + 1};
    const maze_monitor growing = {report_round, &round}, rating = {report_round_end, &round};
    for (; round.index < count; round.index++) {
        maze_status status =
            grow_one(recipe, maze, mz_hash_add(mz_mix(recipe->seed), (uint64_t)round.index), &growing, error);
        if (status == MAZE_OK)
            status = rate_candidate(recipe, maze, &rating, &ratings[round.index], error);
        if (status != MAZE_OK)
            return status;
    }
    int chosen = ranked(ratings, count, (int)(recipe->difficulty - MAZE_EASY) * (count - 1) / 2);
    return grow_one(recipe, maze, mz_hash_add(mz_mix(recipe->seed), (uint64_t)chosen), &growing, error);
}

static maze_status make_puzzle(const maze_recipe *recipe, const maze_monitor *monitor, maze_map **maze,
                               maze_error *error)
{
    const mz_puzzle_request request = mz_puzzle_request_of(recipe);
    return mz_make_puzzle(&request, monitor, maze, error);
}

/* On failure it may leave a maze behind. */
static maze_status make_maze(const maze_recipe *recipe, const maze_monitor *monitor, maze_map **maze,
                             maze_error *error)
{
    maze_status status = mz_lay_out(recipe, monitor, maze, error);
    if (status == MAZE_OK)
        status = mz_grow_walls(recipe, *maze, monitor, error);
    /* Chosen ends may be any tiles, so they wait for the blocks, and the cheeses wait for them. */
    bool chosen = mz_chooses_ends(recipe);
    if (status == MAZE_OK && recipe->cheeses > 0 && !chosen)
        status = mz_scatter_cheeses(*maze, recipe->cheeses, recipe->seed, monitor, error);
    if (status == MAZE_OK && recipe->blocks) {
        maze_map *thin = *maze;
        *maze = NULL;
        status = mz_convert_walls(thin, monitor, maze, error);
        maze_free(thin);
    }
    if (status == MAZE_OK)
        status = mz_place_given_ends(recipe, *maze, error);
    if (status == MAZE_OK)
        status = mz_place_farthest_ends(recipe, true, *maze, monitor, error);
    if (status == MAZE_OK && recipe->cheeses > 0 && chosen)
        status = mz_scatter_cheeses(*maze, recipe->cheeses, recipe->seed, monitor, error);
    if (status == MAZE_OK)
        (*maze)->details.dark = recipe->dark;
    return status;
}

maze_status maze_generate(const maze_recipe *recipe, const maze_monitor *monitor, maze_map **maze,
                          maze_error *error)
{
    mz_progress progress = {.monitor = monitor};
    const maze_monitor rising = mz_rising_monitor(&progress);
    maze_map *made = NULL;
    maze_status status = mz_check_recipe(recipe, error);
    if (status == MAZE_OK)
        status = (recipe->puzzle ? make_puzzle : make_maze)(recipe, &rising, &made, error);
    if (status == MAZE_OK && !recipe->mask)
        mz_write_id(recipe, made->id);
    return mz_maze_deliver(made, status, maze);
}
