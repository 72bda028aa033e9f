/* What a recipe may ask for. */
#include "recipe/recipe.h"

#include "generate/generator.h"
#include "generate/shape.h"
#include "recipe/chosen_ends.h"
#include "rules/rules.h"

mz_grid_facts mz_grid_facts_of(const char *grid)
{
    const mz_grid_kind *kind = mz_grid_kind_named(grid);
    return kind ? (mz_grid_facts){kind->max_side, kind->in_rings, kind == &mz_square_grid,
                                  mz_mechanic_suits(mz_mechanic_at(MZ_BRIDGE), kind)}
                : (mz_grid_facts){0};
}

bool mz_generator_suits(const char *algorithm, const char *grid)
{
    const mz_generator_kind *kind = mz_generator_kind_named(algorithm);
    return kind && (!kind->squares_only || mz_grid_kind_named(grid) == &mz_square_grid);
}

static bool is_cheese_count(int32_t cheeses)
{
    return cheeses == 0 || (cheeses >= 2 && cheeses <= MZ_MAX_CHEESES);
}

maze_status mz_check_carving(const maze_recipe *recipe, maze_error *error)
{
    if (!mz_generator_kind_named(recipe->algorithm))
        return mz_fail_text(error, MAZE_UNKNOWN_NAME, recipe->algorithm);
    if (recipe->braid < 0 || recipe->braid > 100)
        return mz_fail_text(error, MAZE_BAD_VALUE, "braid");
    if (recipe->weave < 0 || recipe->weave > 100)
        return mz_fail_text(error, MAZE_BAD_VALUE, "weave");
    if ((unsigned)recipe->difficulty > MAZE_HARD)
        return mz_fail_text(error, MAZE_BAD_VALUE, "difficulty");
    return MAZE_OK;
}

static maze_status check_room_for_mechanics(const maze_recipe *recipe, const mz_grid_kind *kind,
                                            maze_error *error)
{
    mz_grid grid = mz_grid_make(kind, kind->in_rings ? recipe->height : recipe->width, recipe->height);
    int64_t cells = recipe->blocks ? (int64_t)(2 * grid.width + 1) * (2 * grid.height + 1) : grid.cells;
    int64_t most = MZ_MAX_STATES >> recipe->cheeses;
    return (recipe->cheeses > 0 || recipe->weave > 0) && cells > most
               ? mz_fail_count(error, MAZE_TOO_COMPLEX, cells, most)
               : MAZE_OK;
}

static maze_status check_puzzle(const maze_recipe *recipe, maze_error *error)
{
    const struct {
        const char *name;
        bool set;
    } others[] = {{"grid", mz_grid_kind_named(recipe->grid) != &mz_square_grid},
                  {"blocks", recipe->blocks},
                  {"braid", recipe->braid != 0},
                  {"weave", recipe->weave != 0},
                  {"shape", recipe->shape != NULL},
                  {"mask", recipe->mask != NULL},
                  {"cheeses", recipe->cheeses != 0},
                  {"dark", recipe->dark},
                  {"ends", mz_chooses_ends(recipe)}};
    for (size_t i = 0; i < MZ_COUNT(others); i++)
        if (others[i].set)
            return mz_fail_text(error, MAZE_NOT_FOR_PUZZLES, others[i].name);
    if ((unsigned)recipe->difficulty > MAZE_HARD)
        return mz_fail_text(error, MAZE_BAD_VALUE, "difficulty");
    const mz_puzzle_request request = mz_puzzle_request_of(recipe);
    return mz_check_puzzle_request(&request, error);
}

static bool ends_coincide(const maze_recipe *recipe)
{
    return recipe->start_given && recipe->exit_given && recipe->start.x == recipe->exit.x &&
           recipe->start.y == recipe->exit.y;
}

maze_status mz_check_recipe(const maze_recipe *recipe, maze_error *error)
{
    if (recipe->puzzle)
        return check_puzzle(recipe, error);
    const mz_grid_kind *kind = mz_grid_kind_named(recipe->grid);
    if (!is_cheese_count(recipe->cheeses))
        return mz_fail_text(error, MAZE_BAD_VALUE, "cheeses");
    if (!kind)
        return mz_fail_text(error, MAZE_UNKNOWN_NAME, recipe->grid);
    if (recipe->blocks && kind != &mz_square_grid)
        return mz_fail(error, MAZE_SQUARES_ONLY);
    if (recipe->weave > 0 && !mz_grid_facts_of(recipe->grid).takes_bridges)
        return mz_fail_text(error, MAZE_SQUARES_ONLY, "weave");
    if (ends_coincide(recipe))
        return mz_fail_place(error, MAZE_CELL_TAKEN, recipe->exit);
    maze_status status = mz_check_size(kind, recipe->width, recipe->height, false, error);
    if (status == MAZE_OK && !recipe->mask && recipe->shape && !mz_shape_named(recipe->shape))
        status = mz_fail_text(error, MAZE_UNKNOWN_NAME, recipe->shape);
    if (status == MAZE_OK)
        status = check_room_for_mechanics(recipe, kind, error);
    if (status == MAZE_OK)
        status = mz_check_carving(recipe, error);
    if (status == MAZE_OK && !mz_generator_suits(recipe->algorithm, recipe->grid))
        status = mz_fail_text(error, MAZE_SQUARES_ONLY, recipe->algorithm);
    return status;
}

maze_recipe mz_mended_recipe(const maze_recipe *stored, const maze_recipe *fallback)
{
    maze_recipe recipe = *fallback;
    if (mz_grid_kind_named(stored->grid))
        recipe.grid = mz_grid_kind_named(stored->grid)->name;
    if (mz_generator_suits(stored->algorithm, recipe.grid))
        recipe.algorithm = mz_generator_kind_named(stored->algorithm)->name;
    int most = mz_grid_facts_of(recipe.grid).max_side;
    if (stored->width >= 2 && stored->width <= most)
        recipe.width = stored->width;
    if (stored->height >= 2 && stored->height <= most)
        recipe.height = stored->height;
    if (stored->shape && mz_shape_named(stored->shape))
        recipe.shape = mz_shape_name(mz_shape_named(stored->shape));
    if (is_cheese_count(stored->cheeses))
        recipe.cheeses = stored->cheeses;
    recipe.braid = mz_clamp(stored->braid, 0, 100);
    recipe.weave = mz_grid_facts_of(recipe.grid).takes_bridges ? mz_clamp(stored->weave, 0, 100) : 0;
    recipe.difficulty = (maze_difficulty)mz_clamp((int)stored->difficulty, MAZE_ANY_DIFFICULTY, MAZE_HARD);
    recipe.dark = stored->dark;
    return recipe;
}
