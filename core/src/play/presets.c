#include "frontend/presets.h"

#include "base/memory.h"
#include "frontend/match.h"
#include "frontend/recipes.h"

typedef struct preset_row {
    const char *name;
    int32_t side, sample_side, seconds;
    maze_recipe options; /* those that are not the default */
} preset_row;

enum { PUZZLE = MZ_DEFAULT_PUZZLE_SIDE, SMALL_PUZZLE = MZ_LEAST_PUZZLE_SIDE, SAMPLE_SEED = 3 };

static const preset_row rows[] = {
    {"usual", 20, 8, MZ_QUICK_SECONDS, {.algorithm = "union-find"}},
    {"small", 8, 4, MZ_UNTIMED, {.algorithm = "backtracker"}},
    {"huge", 50, 16, MZ_UNTIMED, {.algorithm = "wilson"}},
    {"dark", 12, 6, MZ_UNTIMED, {.algorithm = "backtracker", .braid = 30, .dark = true}},
    {"hexagons", 14, 5, 120, {.algorithm = "backtracker", .grid = "hex"}},
    {"rings", 9, 4, 120, {.algorithm = "backtracker", .grid = "circle"}},
    {"heart", 24, 11, 120, {.algorithm = "backtracker", .shape = "heart"}},
    {"weave", 14, 5, 120, {.algorithm = "kruskal", .weave = 80}},
    {"cat", PUZZLE, SMALL_PUZZLE, MZ_UNTIMED, {.puzzle = "cat", .difficulty = MAZE_EASY}},
    {"ice", PUZZLE, SMALL_PUZZLE, MZ_UNTIMED, {.puzzle = "ice", .difficulty = MAZE_EASY}},
    {"crates", PUZZLE, SMALL_PUZZLE, MZ_UNTIMED, {.puzzle = "crates", .difficulty = MAZE_EASY}},
    {"switches", PUZZLE, SMALL_PUZZLE, MZ_UNTIMED, {.puzzle = "switches", .difficulty = MAZE_EASY}},
};

bool mz_preset_at(size_t index, mz_preset *preset)
{
    if (index >= MZ_COUNT(rows))
        return false;
    const preset_row *row = &rows[index];
    const maze_recipe usual = maze_default_recipe();
    maze_recipe recipe = row->options;
    recipe.algorithm = recipe.algorithm ? recipe.algorithm : usual.algorithm;
    recipe.grid = recipe.grid ? recipe.grid : usual.grid;
    recipe.width = recipe.height = row->side;
    *preset = (mz_preset){row->name, recipe, recipe, row->seconds};
    preset->sample.width = preset->sample.height = row->sample_side;
    preset->sample.seed = SAMPLE_SEED;
    return true;
}
