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

static bool was_won(const mz_store *store, int64_t day)
{
    char key[MZ_RECORD_KEY_SIZE];
    mz_daily_key(day, key);
    return store->record(store->context, key).stars > 0;
}

int mz_daily_streak(const mz_store *store, int64_t today)
{
    int streak = 0;
    for (int64_t day = was_won(store, today) ? today : today - 1; was_won(store, day); day--)
        streak++;
    return streak;
}
