#include "recipe/series.h"

#include "base/bits.h"
#include "base/random.h"

/* The smallest mazes of a rising series. A shape needs more cells to be recognised. */
enum { LEAST_SIDE = 5, LEAST_SHAPED_SIDE = 14 };

maze_recipe mz_series_recipe(const maze_recipe *base, bool rising, int index, int count)
{
    maze_recipe recipe = *base;
    recipe.seed = mz_hash_add(mz_mix(base->seed), (uint64_t)index) >> 34;
    if (!rising)
        return recipe;
    int last = mz_max(count - 1, 1), shorter = mz_max(1, mz_min(base->width, base->height));
    int least =
        mz_min(shorter, mz_max(shorter * 2 / 5, base->shape || base->mask ? LEAST_SHAPED_SIDE : LEAST_SIDE));
    int side = least + (shorter - least) * index / last;
    recipe.width = base->width * side / shorter;
    recipe.height = base->height * side / shorter;
    recipe.difficulty = (maze_difficulty)(MAZE_EASY + mz_min(2, 3 * index / last));
    return recipe;
}
