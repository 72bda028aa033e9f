#include "frontend/outfits.h"

/* One perfect level earns the first, and a perfect journey the last. */
static const mz_wearable wearables[] = {
    {"bow", MZ_ON_HEAD, 3},          {"glasses", MZ_ON_FACE, 10},     {"party-hat", MZ_ON_HEAD, 20},
    {"backpack", MZ_ON_BACK, 35},    {"garland", MZ_ON_NECK, 55},     {"chef-hat", MZ_ON_HEAD, 80},
    {"sunglasses", MZ_ON_FACE, 110}, {"cape", MZ_ON_BACK, 140},       {"straw-hat", MZ_ON_HEAD, 175},
    {"wings", MZ_ON_BACK, 210},      {"wizard-hat", MZ_ON_HEAD, 245}, {"crown", MZ_ON_HEAD, 288},
};

enum { COUNT = sizeof wearables / sizeof *wearables };

const mz_wearable *mz_wearable_at(size_t index)
{
    return index < COUNT ? &wearables[index] : NULL;
}

bool mz_outfit_has(mz_outfit outfit, size_t index)
{
    return index < COUNT && (outfit >> index & 1);
}

mz_outfit mz_outfit_toggle(mz_outfit outfit, size_t index)
{
    if (index >= COUNT)
        return outfit;
    for (size_t other = 0; other < COUNT; other++)
        if (other != index && wearables[other].place == wearables[index].place)
            outfit &= ~(1U << other);
    return outfit ^ 1U << index;
}

mz_outfit mz_outfit_add(mz_outfit outfit, mz_outfit things)
{
    for (size_t i = 0; i < COUNT; i++)
        if (mz_outfit_has(things, i) && mz_outfit_toggle(outfit, i) == (outfit | 1U << i))
            outfit |= 1U << i;
    return outfit;
}

mz_outfit mz_wearables_earned(int stars)
{
    mz_outfit earned = 0;
    for (size_t i = 0; i < COUNT && wearables[i].stars <= stars; i++)
        earned |= 1U << i;
    return earned;
}

const mz_wearable *mz_next_wearable(int stars)
{
    for (size_t i = 0; i < COUNT; i++)
        if (wearables[i].stars > stars)
            return &wearables[i];
    return NULL;
}
