/* The things that stars earn for the mouse to wear. */
#ifndef MZ_FRONTEND_OUTFITS_H
#define MZ_FRONTEND_OUTFITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* In the order that they are put on. The mouse wears one thing in each place. */
typedef enum mz_wear_place { MZ_ON_BACK, MZ_ON_NECK, MZ_ON_FACE, MZ_ON_HEAD } mz_wear_place;

typedef struct mz_wearable {
    const char *name; /* as it is stored, and its sprite's */
    mz_wear_place place;
    int stars; /* that earn it */
} mz_wearable;

/* From index 0 until NULL, in the order that they are earned. */
const mz_wearable *mz_wearable_at(size_t index);

/* A set of wearables: a bit for each index. */
typedef uint32_t mz_outfit;

bool mz_outfit_has(mz_outfit outfit, size_t index);
/* Takes a thing off, or puts it on instead of whatever is in its place. */
mz_outfit mz_outfit_toggle(mz_outfit outfit, size_t index);
/* Puts on those of some new things whose places are free. */
mz_outfit mz_outfit_add(mz_outfit outfit, mz_outfit things);
mz_outfit mz_wearables_earned(int stars);
/* The next to be earned, or NULL if all are. */
const mz_wearable *mz_next_wearable(int stars);

#ifdef __cplusplus
}
#endif

#endif
