#include "play/daily.h"

#include "base/random.h"

maze_recipe mz_daily_recipe(int64_t day)
{
    static const char *const shapes[] = {"heart", "star", "cat", "fish", "house", "diamond"};
    /* From Monday. */
    static const maze_recipe week[7] = {
        {.algorithm = "backtracker", .grid = "square", .width = 20, .height = 15},
        {.algorithm = "growing-tree", .grid = "hex", .width = 17, .height = 15},
        {.algorithm = "wilson", .grid = "square", .width = 16, .height = 12, .braid = 30, .cheeses = 3},
        {.algorithm = "hunt-and-kill", .grid = "circle", .width = 10, .height = 10},
        {.algorithm = "backtracker", .grid = "square", .width = 12, .height = 9, .braid = 20, .dark = true},
        {.algorithm = "growing-tree", .grid = "triangle", .width = 29, .height = 13},
        {.algorithm = "wilson", .grid = "square", .width = 26, .height = 24},
    };
    uint64_t number = (uint64_t)day;
    maze_recipe recipe = week[number % 7];
    recipe.seed = mz_mix(number) >> 34;
    recipe.difficulty = MAZE_HARD;
    recipe.shape = number % 7 == 6 ? shapes[number / 7 % 6] : NULL;
    return recipe;
}

maze_recipe mz_daily_puzzle_recipe(int64_t day)
{
    /* From Monday. */
    static const char *const week[7] = {"keys", "ice", "cat", "switches", "crumbling", "crates", "mixed"};
    uint64_t number = (uint64_t)day;
    maze_recipe recipe = {.grid = "square", .width = 8, .height = 8, .difficulty = MAZE_MEDIUM};
    recipe.puzzle = week[number % 7];
    recipe.seed = mz_mix(~number) >> 34;
    return recipe;
}

mz_daily_results mz_daily_results_of(const mz_store *store, int64_t day)
{
    char maze[MZ_RECORD_KEY_SIZE], puzzle[MZ_RECORD_KEY_SIZE];
    mz_daily_key(day, maze);
    mz_daily_puzzle_key(day, puzzle);
    return (mz_daily_results){store->record(store->context, maze), store->record(store->context, puzzle)};
}

static bool was_won(const mz_store *store, int64_t day)
{
    return mz_daily_results_of(store, day).maze.stars > 0;
}

int mz_daily_streak(const mz_store *store, int64_t today)
{
    int streak = 0;
    for (int64_t day = was_won(store, today) ? today : today - 1; was_won(store, day); day--)
        streak++;
    return streak;
}
