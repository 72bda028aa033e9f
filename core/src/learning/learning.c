#include "learning/learning.h"

#include "recipe/chosen_ends.h"
#include "recipe/recipe.h"

/* In cells. Letters can be read at four to a page. */
enum { USUAL_LABELLED_SIDE = 10, LEAST_PICTURE_SIDE = 24 };

/* A second route would spell something else, and a picture is made of squares. */
static maze_status check_recipe(bool picture, const maze_recipe *recipe, maze_error *error)
{
    const struct {
        const char *name;
        bool set;
    } spoilers[] = {{"puzzle", recipe->puzzle != NULL},
                    {"braid", recipe->braid != 0},
                    {"weave", recipe->weave != 0},
                    {"cheeses", recipe->cheeses != 0},
                    {"dark", recipe->dark},
                    {"grid", picture && mz_grid_kind_named(recipe->grid) != &mz_square_grid},
                    {"blocks", picture && recipe->blocks},
                    {"ends", picture ? mz_chooses_ends(recipe) : recipe->start_given || recipe->exit_given}};
    for (size_t i = 0; i < MZ_COUNT(spoilers); i++)
        if (spoilers[i].set)
            return mz_fail_text(error, MAZE_NOT_FOR_PUZZLES, spoilers[i].name);
    int longer = mz_max(recipe->width, recipe->height);
    if (longer > MZ_LARGEST_LEARNING_SIDE)
        return mz_fail_count(error, MAZE_TOO_LARGE, longer, MZ_LARGEST_LEARNING_SIDE);
    return mz_check_recipe(recipe, error);
}

maze_status mz_check_learning(const mz_learning *learning, const maze_recipe *recipe, maze_error *error)
{
    if (learning->kind == MZ_NO_LEARNING)
        return mz_check_recipe(recipe, error);
    bool picture = learning->kind == MZ_ROUTE_PICTURE;
    maze_status status = check_recipe(picture, recipe, error);
    if (status == MAZE_OK && picture && !recipe->shape && !recipe->mask)
        return mz_fail_text(error, MAZE_BAD_VALUE, "picture");
    mz_sequence sequence;
    return status != MAZE_OK || picture ? status : mz_sequence_of(learning, &sequence, error);
}

/* As large as leaves a pencil room on A4 or Letter paper, upright or turned. */
static void size_for_picture(maze_recipe *recipe)
{
    static const mz_point upright = {15, 21}, turned = {23, 13}; /* in pixels of 2 by 2 cells */
    double aspect = recipe->mask ? mz_picture_aspect(recipe->mask) : 0;
    aspect = aspect > 0 ? aspect : 1;
    double height = fmax(fmin(upright.y, upright.x / aspect), fmin(turned.y, turned.x / aspect));
    recipe->width = 2 * (mz_max(1, (int)lround(height * aspect)) + MZ_PICTURE_MARGIN);
    recipe->height = 2 * (mz_max(1, (int)lround(height)) + MZ_PICTURE_MARGIN);
}

void mz_size_for_learning(const mz_learning *learning, maze_recipe *recipe)
{
    if (learning->kind == MZ_ROUTE_PICTURE) {
        size_for_picture(recipe);
    } else if (learning->kind != MZ_NO_LEARNING && !recipe->mask) {
        int side = recipe->shape ? USUAL_LABELLED_SIDE * 3 / 2 : USUAL_LABELLED_SIDE;
        side = mz_grid_facts_of(recipe->grid).in_rings || recipe->blocks ? side * 3 / 5 : side;
        recipe->width = recipe->height = side;
    }
}

static maze_recipe with_room_for_picture(maze_recipe recipe)
{
    enum { THINNEST = 2 * MZ_PICTURE_MARGIN + 4 };
    int longer = mz_max(recipe.width, recipe.height), wanted = mz_max(longer, LEAST_PICTURE_SIDE);
    recipe.width = mz_max(THINNEST, recipe.width * wanted / longer);
    recipe.height = mz_max(THINNEST, recipe.height * wanted / longer);
    return recipe;
}

maze_status mz_make_learning_maze(const mz_learning *learning, const maze_recipe *recipe,
                                  const maze_monitor *monitor, maze_map **maze, maze_error *error)
{
    if (learning->kind == MZ_NO_LEARNING)
        return maze_generate(recipe, monitor, maze, error);
    mz_progress progress = {.monitor = monitor};
    const maze_monitor rising = mz_rising_monitor(&progress);
    maze_map *made = NULL;
    maze_status status = mz_check_learning(learning, recipe, error);
    if (status == MAZE_OK && learning->kind == MZ_ROUTE_PICTURE) {
        const maze_recipe roomy = with_room_for_picture(*recipe);
        status = mz_make_route_picture(&roomy, &rising, &made, error);
    } else if (status == MAZE_OK) {
        mz_sequence sequence;
        mz_sequence_of(learning, &sequence, NULL);
        status = mz_make_labelled_maze(&sequence, recipe, &rising, &made, error);
    }
    if (status == MAZE_OK) {
        made->id[0] = '\0';
        made->shaded_route = true;
    }
    return mz_maze_deliver(made, status, maze);
}
