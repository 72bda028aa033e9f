/* Stored records rest on every one of these, so none may change. */
#include "frontend/records.h"

#include "base/sha1.h"
#include "recipe/recipe.h"

#include <stdio.h>
#include <string.h>

void mz_hash_key(uint64_t maze_hash, char key[MZ_RECORD_KEY_SIZE])
{
    snprintf(key, MZ_RECORD_KEY_SIZE, "%016llx", (unsigned long long)maze_hash);
}

void mz_maze_key(const maze_map *maze, char key[MZ_RECORD_KEY_SIZE])
{
    mz_hash_key(mz_maze_hash(maze), key);
}

void mz_daily_key(int64_t day, char key[MZ_RECORD_KEY_SIZE])
{
    snprintf(key, MZ_RECORD_KEY_SIZE, "daily-%lld", (long long)day);
}

void mz_daily_puzzle_key(int64_t day, char key[MZ_RECORD_KEY_SIZE])
{
    snprintf(key, MZ_RECORD_KEY_SIZE, "puzzle-%lld", (long long)day);
}

void mz_quick_key(const maze_recipe *recipe, const char *word, const char *picture,
                  char key[MZ_RECORD_KEY_SIZE])
{
    maze_recipe options = *recipe;
    options.seed = 0;
    char id[MZ_ID_SIZE];
    mz_write_id(&options, id);
    if (recipe->puzzle)
        word = picture = NULL;
    const char *const parts[] = {id, word ? word : "", "\n", picture ? picture : ""};
    mz_sha1 hash = mz_sha1_begin();
    for (size_t i = 0; i < MZ_COUNT(parts); i++)
        mz_sha1_add(&hash, parts[i], strlen(parts[i]));
    snprintf(key, MZ_RECORD_KEY_SIZE, "quick-%016llx", (unsigned long long)mz_sha1_end(&hash));
}
