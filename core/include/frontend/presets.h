/* Ready-made choices for Quick Maze. */
#ifndef MZ_FRONTEND_PRESETS_H
#define MZ_FRONTEND_PRESETS_H

#include <maze/generate.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Its strings are static. */
typedef struct mz_preset {
    const char *name;
    maze_recipe recipe;
    maze_recipe sample; /* like it, but small enough to read as a thumbnail */
    int32_t seconds;    /* or MZ_UNTIMED */
} mz_preset;

/* From index 0 until it returns false. The first is Quick Maze as it first opens. */
bool mz_preset_at(size_t index, mz_preset *preset);

#ifdef __cplusplus
}
#endif

#endif
