/* What differs in a match that is played through the mouse's eyes: its records, its clock and its keys. */
#include "frontend/first_person.h"
#include "play/match_state.h"

#include <stdio.h>

/* Stored records rest on it. */
#define KEY_ENDING "-eyes"

bool mz_suits_first_person(const maze_map *maze, size_t *obstacle)
{
    static const mz_item_kind unsuited[] = {MZ_CAT, MZ_CRATE, MZ_ICE};
    for (size_t i = 0; i < MZ_COUNT(unsuited); i++)
        if (mz_items_of_kind(maze, unsuited[i]) > 0) {
            *obstacle = unsuited[i];
            return false;
        }
    return true;
}

bool mz_is_first_person_key(const char *key)
{
    const char *ending = strrchr(key, '-');
    return ending && strcmp(ending, KEY_ENDING) == 0;
}

void mz_steer_in_first_person(mz_match *match, bool first_person)
{
    match->keys.facing = first_person ? &match->facing : NULL;
}

static int32_t rescaled(int32_t seconds, bool first_person)
{
    return first_person ? mz_min(seconds, INT32_MAX / MZ_FIRST_PERSON_TIME) * MZ_FIRST_PERSON_TIME
                        : seconds / MZ_FIRST_PERSON_TIME;
}

bool mz_match_set_first_person(mz_match *match, bool first_person)
{
    size_t obstacle = 0;
    if (first_person == mz_is_first_person(match))
        return true;
    if (first_person && (match->origin == MZ_FROM_ENDLESS || !mz_suits_first_person(match->maze, &obstacle)))
        return false;
    const mz_store *store = match->store;
    mz_match_detach(match);
    mz_run_keeping_end(&match->runs);
    match->runs = (mz_run_keeping){0};
    mz_game_free(match->ghost);
    match->ghost = NULL;
    match->best_ms = MZ_NO_BEST;

    char *key = match->record_key;
    size_t length = strlen(key);
    if (mz_is_first_person_key(key))
        key[length - strlen(KEY_ENDING)] = '\0';
    else if (length > 0)
        snprintf(key + length, MZ_RECORD_KEY_SIZE - length, KEY_ENDING);
    match->asked_seconds = rescaled(match->asked_seconds, first_person);
    match->game->seconds = rescaled(match->game->seconds, first_person);
    mz_steer_in_first_person(match, first_person);
    mz_game_retry(match->game);
    mz_match_restarted(match);
    if (store)
        mz_match_attach(match, store);
    return true;
}

maze_recipe mz_first_person_recipe(void)
{
    maze_recipe recipe = maze_default_recipe();
    recipe.width = recipe.height = 8;
    recipe.braid = 20; /* a few loops, so that a wrong turn is not always walked twice */
    return recipe;
}

bool mz_match_is_first_person_deal(const mz_match *match)
{
    maze_recipe recipe = mz_first_person_recipe();
    char key[MZ_RECORD_KEY_SIZE];
    mz_quick_key(&recipe, NULL, NULL, key);
    return mz_is_first_person(match) && strncmp(match->record_key, key, strlen(key)) == 0;
}
