#include "model/pairs.h"

/* Each has a bit for every letter. */
typedef struct letters {
    uint32_t used, lone;
} letters;

static letters letters_of(const maze_map *maze)
{
    letters found = {0};
    for (size_t i = 0; i < maze->item_count; i++)
        if (mz_is_paired(&maze->items[i])) {
            found.used |= 1U << maze->items[i].value;
            found.lone ^= 1U << maze->items[i].value;
        }
    return found;
}

const mz_item *mz_unpaired_item(const maze_map *maze)
{
    uint32_t lone = letters_of(maze).lone;
    for (size_t i = 0; lone && i < maze->item_count; i++)
        if (mz_is_paired(&maze->items[i]) && lone >> maze->items[i].value & 1)
            return &maze->items[i];
    return NULL;
}

void mz_drop_unpaired_items(maze_map *maze)
{
    for (const mz_item *lone; (lone = mz_unpaired_item(maze)) != NULL;)
        mz_item_remove(maze, lone->cell, mz_mechanic_of(lone)->layer);
}

static maze_status first_free(uint32_t used, uint16_t *pair, maze_error *error)
{
    for (*pair = 0; *pair < MZ_MAX_PAIRS; ++*pair)
        if (!(used >> *pair & 1))
            return MAZE_OK;
    mz_fail_text(error, MAZE_TOO_MANY_ITEMS, "portal");
    if (error)
        error->expected = MZ_MAX_PAIRS;
    return MAZE_TOO_MANY_ITEMS;
}

maze_status mz_free_pair(const maze_map *maze, uint16_t *pair, maze_error *error)
{
    return first_free(letters_of(maze).used, pair, error);
}

maze_status mz_reletter_pairs(maze_map *piece, const maze_map *maze, maze_error *error)
{
    uint32_t taken = letters_of(maze).used, clashes = taken & letters_of(piece).used;
    for (int old = 0; old < MZ_MAX_PAIRS; old++) {
        if (!(clashes >> old & 1))
            continue;
        uint16_t pair = 0;
        maze_status status = first_free(taken | letters_of(piece).used, &pair, error);
        if (status != MAZE_OK)
            return status;
        for (size_t i = 0; i < piece->item_count; i++)
            if (mz_is_paired(&piece->items[i]) && piece->items[i].value == old)
                piece->items[i].value = pair;
    }
    return MAZE_OK;
}
