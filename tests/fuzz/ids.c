/* Maze IDs, and the mazes that they give; and lengths, which are typed too. */
#include "frontend/lengths.h"
#include "fuzz.h"
#include "recipe/recipe.h"

#include <float.h>
#include <stdlib.h>

enum { MOST_CELLS = 500, MOST_PUZZLE_CELLS = 36 };

/* MinGW's isnormal() draws a warning. */
static bool is_usable(double length)
{
    return length >= DBL_MIN && length <= DBL_MAX;
}

/* Hardly any change would get past the check digit, so this finds the right one. */
static bool mend_and_read(char *id, maze_recipe *recipe)
{
    maze_error error = {0};
    const maze_status status = maze_recipe_from_id(id, recipe, &error);
    if (status == MAZE_OK)
        return true;
    require_clear_error(status, &error);
    char *dash = strchr(id, '-');
    if (!dash)
        return false;
    char *check = dash + strcspn(dash + 1, "-");
    for (const char *digit = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; *digit; digit++) {
        *check = *digit;
        if (maze_recipe_from_id(id, recipe, NULL) == MAZE_OK)
            return true;
    }
    return false;
}

static bool is_slow(const maze_recipe *recipe)
{
    const mz_grid_kind *kind = mz_grid_kind_named(recipe->grid);
    if (recipe->puzzle)
        return recipe->difficulty != MAZE_EASY || recipe->width * recipe->height > MOST_PUZZLE_CELLS;
    return mz_check_size(kind, recipe->width, recipe->height, false, NULL) == MAZE_OK &&
           mz_grid_make(kind, recipe->width, recipe->height).cells > MOST_CELLS;
}

bool fuzz_id(const fuzz_target *target, const char *data, size_t size)
{
    (void)target;
    bytes typed = {0};
    REQUIRE(bytes_append(&typed, data, size));
    mz_point points;
    REQUIRE(!mz_read_length(typed.data, MZ_POINT, &points.x) || is_usable(points.x));
    REQUIRE(!mz_read_size(typed.data, &points) || (is_usable(points.x) && is_usable(points.y)));
    maze_recipe recipe, again;
    const bool accepted = mend_and_read(typed.data, &recipe);
    free(typed.data);
    if (!accepted)
        return false;

    char id[MZ_ID_SIZE], second[MZ_ID_SIZE];
    mz_write_id(&recipe, id);
    REQUIRE(maze_recipe_from_id(id, &again, NULL) == MAZE_OK);
    mz_write_id(&again, second);
    REQUIRE(strcmp(id, second) == 0 && again.seed == recipe.seed);
    if (is_slow(&recipe))
        return true;

    maze_map *maze = NULL, *twin = NULL;
    maze_error error = {0};
    const maze_status status = maze_generate(&recipe, NULL, &maze, &error);
    if (status == MAZE_OK) {
        REQUIRE(strcmp(maze_id(maze), id) == 0);
        REQUIRE(maze_generate(&again, NULL, &twin, NULL) == MAZE_OK);
        REQUIRE(mz_maze_hash(twin) == mz_maze_hash(maze));
        maze_free(twin);
    }
    return follow_up(status, maze, &error);
}
