#include "frontend/series.h"

#include "base/bits.h"
#include "base/random.h"
#include "frontend/recipes.h"
#include "grid/grid.h"

#include <math.h>

/* The smallest mazes of a rising series. A shape needs more cells to be recognised. */
enum { LEAST_SIDE = 5, LEAST_SHAPED_SIDE = 14 };
enum { PUZZLE_SEEDS_TRIED = 8 };

/* Gives a recipe about so many maze units each way, on its own grid. A built-in shape gets enough for it. */
static void size_to_extent(maze_recipe *recipe, mz_point extent)
{
    const mz_grid_kind *kind = mz_grid_kind_named(recipe->grid);
    if (!kind)
        return;
    if (recipe->shape)
        extent = (mz_point){fmax(extent.x, LEAST_SHAPED_SIDE), fmax(extent.y, LEAST_SHAPED_SIDE)};
    if (kind->in_rings)
        extent.x = extent.y = fmin(extent.x, extent.y);
    mz_point hundred = mz_grid_make(kind, 100, 100).extent;
    recipe->width = mz_clamp((int)lround(extent.x * 100 / hundred.x), 2, MZ_LARGEST_WORKSHEET_SIDE);
    recipe->height = mz_clamp((int)lround(extent.y * 100 / hundred.y), 2, MZ_LARGEST_WORKSHEET_SIDE);
}

static size_t count_of(const char *(*name_at)(size_t))
{
    size_t count = 1; /* no table is empty */
    while (name_at(count))
        count++;
    return count;
}

static void change_grid(maze_recipe *recipe, const char *grid)
{
    mz_grid_facts facts = mz_grid_facts_of(grid);
    recipe->grid = grid;
    recipe->blocks = recipe->blocks && facts.takes_blocks;
    recipe->weave = facts.takes_bridges ? recipe->weave : 0;
    if (!mz_generator_suits(recipe->algorithm, grid))
        recipe->algorithm = maze_default_recipe().algorithm;
}

static void mix(maze_recipe *recipe, const mz_series *series, size_t index)
{
    if (recipe->puzzle || mz_check_recipe(recipe, NULL) != MAZE_OK)
        return;
    mz_point extent = mz_grid_make(mz_grid_kind_named(recipe->grid), recipe->width, recipe->height).extent;
    size_t grids = count_of(mz_grid_name_at), shapes = count_of(maze_shape_name) + 1;
    if (series->mix_grids)
        change_grid(recipe, mz_grid_name_at(index % grids));
    if (series->mix_shapes && !recipe->mask) {
        /* Each round of the shapes starts one later, so that every shape meets every grid. */
        size_t shape = (index + (series->mix_grids ? index / (grids * shapes) : 0)) % shapes;
        recipe->shape = shape > 0 ? maze_shape_name(shape - 1) : NULL;
    }
    size_to_extent(recipe, extent);
}

static void rise(maze_recipe *recipe, int index, int count)
{
    int last = mz_max(count - 1, 1), shorter = mz_max(1, mz_min(recipe->width, recipe->height));
    int least = mz_min(
        shorter, mz_max(shorter * 2 / 5, recipe->shape || recipe->mask ? LEAST_SHAPED_SIDE : LEAST_SIDE));
    int side = least + (shorter - least) * index / last;
    recipe->width = recipe->width * side / shorter;
    recipe->height = recipe->height * side / shorter;
    recipe->difficulty = (maze_difficulty)(MAZE_EASY + mz_min(2, 3 * index / last));
}

static uint64_t short_seed(uint64_t seed, int index)
{
    return mz_hash_add(mz_mix(seed), (uint64_t)index) >> 34;
}

maze_recipe mz_series_recipe(const mz_series *series, int index)
{
    maze_recipe recipe = series->recipe;
    recipe.seed = short_seed(recipe.seed, index);
    if (series->rising)
        rise(&recipe, index, series->count);
    if (series->mix_grids || series->mix_shapes)
        mix(&recipe, series, (size_t)index);
    return recipe;
}

maze_status mz_series_maze(const mz_series *series, int index, const maze_monitor *monitor, maze_map **maze,
                           maze_error *error)
{
    maze_recipe recipe = mz_series_recipe(series, index);
    maze_status status = maze_generate(&recipe, monitor, maze, error);
    for (int tried = 1; status == MAZE_NO_PUZZLE && tried < PUZZLE_SEEDS_TRIED; tried++) {
        recipe.seed = short_seed(recipe.seed, tried);
        status = maze_generate(&recipe, monitor, maze, error);
    }
    return status;
}

void mz_suit_size_to_worksheet(maze_recipe *recipe)
{
    int longer = mz_max(recipe->width, recipe->height);
    if (!recipe->mask && mz_grid_facts_of(recipe->grid).in_rings) {
        recipe->width = recipe->height /= 2;
    } else if (longer > MZ_LARGEST_WORKSHEET_SIDE) {
        recipe->width = mz_max(2, recipe->width * MZ_LARGEST_WORKSHEET_SIDE / longer);
        recipe->height = mz_max(2, recipe->height * MZ_LARGEST_WORKSHEET_SIDE / longer);
    }
}

mz_age_preset mz_preset_for_age(int age)
{
    static const mz_age_preset presets[MZ_OLDEST_AGE - MZ_YOUNGEST_AGE + 1] = {
        {5, 5, 5, MAZE_EASY, 4},       {7, 7, 5, MAZE_EASY, 3.5},    {9, 10, 6, MAZE_EASY, 3},
        {11, 13, 6, MAZE_MEDIUM, 2.5}, {14, 16, 7, MAZE_MEDIUM, 2},  {17, 20, 7, MAZE_MEDIUM, 1.75},
        {20, 24, 8, MAZE_HARD, 1.5},   {24, 28, 8, MAZE_HARD, 1.25}, {28, 33, 9, MAZE_HARD, 1}};
    return presets[mz_clamp(age, MZ_YOUNGEST_AGE, MZ_OLDEST_AGE) - MZ_YOUNGEST_AGE];
}

void mz_size_for_age(maze_recipe *recipe, int age)
{
    mz_age_preset preset = mz_preset_for_age(age);
    if (recipe->puzzle)
        recipe->width = recipe->height = preset.puzzle_side;
    else if (!recipe->mask)
        size_to_extent(recipe, (mz_point){preset.width, preset.height});
}
