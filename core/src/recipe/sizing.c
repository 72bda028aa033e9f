/* Choosing a recipe's width and height. */
#include "recipe/recipe.h"

#include "generate/generator.h"

#include <math.h>

/* The size in maze units of a hundred cells each way. */
static mz_point extent_of_100_cells(const mz_grid_kind *kind)
{
    return mz_grid_make(kind, 100, 100).extent;
}

void mz_size_for_picture(maze_recipe *recipe, const maze_picture *picture, int cells)
{
    const mz_grid_kind *kind = mz_grid_kind_named(recipe->grid);
    double aspect = mz_picture_aspect(picture);
    if (!kind || aspect <= 0)
        return;
    double width = cells * fmax(aspect, 1), height = cells * fmax(1 / aspect, 1);
    mz_point hundred = extent_of_100_cells(kind);
    if (kind->in_rings)
        width = height = hypot(width, height);
    recipe->width = (int32_t)fmin(ceil(width * 100 / hundred.x), kind->max_side);
    recipe->height = (int32_t)fmin(ceil(height * 100 / hundred.y), kind->max_side);
}

void mz_size_for_screen(maze_recipe *recipe, int cells)
{
    const mz_grid_kind *kind = mz_grid_kind_named(recipe->grid);
    if (!kind)
        return;
    double rows =
        cells * extent_of_100_cells(kind).x / extent_of_100_cells(kind).y * (recipe->shape ? 1 : 0.75);
    recipe->width = kind->in_rings ? cells / 2 : cells;
    recipe->height = kind->in_rings ? cells / 2 : mz_max(2, (int)lround(rows));
}

bool mz_is_too_coarse(const maze_recipe *recipe)
{
    enum { LEAST_CELLS = 8 };
    const mz_grid_kind *kind = mz_grid_kind_named(recipe->grid);
    if (!kind || !recipe->mask)
        return false;
    maze_recipe least = *recipe;
    mz_size_for_picture(&least, recipe->mask, LEAST_CELLS);
    return recipe->height < least.height || (!kind->in_rings && recipe->width < least.width);
}

bool mz_is_slow_for_its_shape(const maze_recipe *recipe)
{
    enum { LONG_SIDE = 2000, THIN_RATIO = 8 };
    const mz_grid_kind *grid = mz_grid_kind_named(recipe->grid);
    const mz_generator_kind *generator = mz_generator_kind_named(recipe->algorithm);
    int longer = mz_max(recipe->width, recipe->height), shorter = mz_min(recipe->width, recipe->height);
    return !recipe->puzzle && grid && !grid->in_rings && generator && generator->wanders &&
           longer >= LONG_SIDE && longer / THIN_RATIO >= shorter;
}
