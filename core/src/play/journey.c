#include "frontend/journey.h"

#include "frontend/records.h"

typedef struct level_range {
    size_t first, end;
} level_range;

static level_range levels_of(mz_journey journey, const mz_pack *pack)
{
    if (pack)
        return (level_range){pack->first_level, pack->first_level + pack->level_count};
    size_t count = 0;
    while (mz_level_path(journey.packs, count))
        count++;
    return (level_range){0, count};
}

/* The range's end if there is none. */
static size_t first_with_fewer(mz_journey journey, level_range range, int stars)
{
    size_t level = range.first;
    while (level < range.end && journey.stars[level] >= stars)
        level++;
    return level;
}

mz_tally mz_journey_tally(mz_journey journey, const mz_pack *pack)
{
    const level_range range = levels_of(journey, pack);
    mz_tally tally = {0};
    for (size_t level = range.first; level < range.end; level++) {
        tally.levels++;
        tally.finished += journey.stars[level] > 0;
        tally.stars += journey.stars[level];
        tally.most_stars += MZ_MOST_STARS;
    }
    return tally;
}

size_t mz_level_to_play(mz_journey journey, const mz_pack *pack)
{
    const level_range range = levels_of(journey, pack);
    size_t level = first_with_fewer(journey, range, 1);
    if (level == range.end)
        level = first_with_fewer(journey, range, MZ_MOST_STARS);
    return level == range.end ? range.first : level;
}

size_t mz_level_after_pack(mz_journey journey, const mz_pack *pack)
{
    const level_range later = {levels_of(journey, pack).end, levels_of(journey, NULL).end};
    const size_t level = first_with_fewer(journey, later, 1);
    return level < later.end ? level : mz_level_to_play(journey, NULL);
}

static bool is_finished(mz_journey journey, const mz_pack *pack)
{
    const mz_tally tally = mz_journey_tally(journey, pack);
    return tally.finished == tally.levels;
}

mz_milestones mz_milestones_since(mz_journey journey, const int *before)
{
    const mz_journey earlier = {journey.packs, before};
    mz_milestones reached = {.earned = mz_wearables_earned(mz_journey_tally(journey, NULL).stars) &
                                       ~mz_wearables_earned(mz_journey_tally(earlier, NULL).stars)};
    for (size_t i = 0; mz_pack_at(journey.packs, i); i++) {
        const mz_pack *pack = mz_pack_at(journey.packs, i);
        if (is_finished(journey, pack) && !is_finished(earlier, pack))
            reached.finished_pack = pack;
    }
    return reached;
}
