/* The bundled levels, as their list gives them (docs/formats.md). */
#ifndef MZ_FRONTEND_PACKS_H
#define MZ_FRONTEND_PACKS_H

#include "frontend/maze_facts.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mz_packs mz_packs;

/* The strings belong to the list. */
typedef struct mz_pack {
    const char *name; /* its folder's */
    const char *title, *note;
    bool may_have_no_way_out; /* so the player may say that a level has none */
    mz_look look;             /* of its levels, unless the list names another for one */
    size_t first_level, level_count;
} mz_pack;

/* A level's path is `root`, its pack's folder and its file's name, with "/" between. The caller owns
 * `*packs`. */
maze_status mz_packs_read(const char *text, size_t length, const char *root, mz_packs **packs,
                          maze_error *error);
void mz_packs_free(mz_packs *packs);

/* In order of play, from index 0 until NULL. Levels are counted on through all the packs. */
const mz_pack *mz_pack_at(const mz_packs *packs, size_t index);
const char *mz_level_path(const mz_packs *packs, size_t level);
/* The pack that holds a level, or NULL if the path is none. `level` may be NULL. */
const mz_pack *mz_find_level(const mz_packs *packs, const char *path, size_t *level);
/* Gives a maze that was read from `path` the look that the list has for it, if it is a level and has none of
 * its own. */
void mz_give_level_look(const mz_packs *packs, const char *path, maze_map *maze);

#ifdef __cplusplus
}
#endif

#endif
