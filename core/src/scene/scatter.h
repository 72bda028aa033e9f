/* Randomness that is tied to a place, so that scenery looks the same whichever part of it is painted. */
#ifndef MZ_SCATTER_H
#define MZ_SCATTER_H

#include "base/random.h"
#include "scene/painting.h"

static inline mz_random mz_random_at(mz_point place)
{
    uint64_t x = (uint64_t)(int64_t)(place.x * 16 + (place.x < 0 ? -0.5 : 0.5));
    uint64_t y = (uint64_t)(int64_t)(place.y * 16 + (place.y < 0 ? -0.5 : 0.5));
    return mz_random_from(mz_hash_add(x << 32, y));
}

static inline bool mz_one_in(mz_random *random, uint32_t odds)
{
    return mz_random_below(random, odds) == 0;
}

/* From -reach to reach. */
static inline double mz_jitter(mz_random *random, double reach)
{
    return (mz_random_below(random, 201) / 100.0 - 1) * reach;
}

static inline mz_point mz_jitter_point(mz_random *random, mz_point place, double reach)
{
    place.x += mz_jitter(random, reach);
    place.y += mz_jitter(random, reach);
    return place;
}

/* Five petals and a heart round each centre. */
void mz_paint_flowers(const mz_scene *scene, const mz_point *centres, size_t count, mz_colour colour,
                      double size, mz_point offset);

#endif
