#include "scene/pickups.h"

#define SWING_MS 550
#define NIBBLE_MS 500
#define FEAST_MS 1200

bool mz_carries_key(const mz_pickups *pickups, const mz_rules *rules, uint32_t colour)
{
    return (pickups->world.flags & mz_flag_bit(rules, MZ_KEY, colour)) != 0;
}

bool mz_has_taken_cheese(const mz_pickups *pickups, const mz_rules *rules, const mz_item *cheese)
{
    return mz_is_spent(rules, &pickups->world, cheese) ||
           (cheese->cell == pickups->world.mouse && mz_is_won(rules, &pickups->world));
}

mz_pickups mz_pickups_of(const mz_game *game)
{
    mz_pickups pickups = {.world = game->world, .eaten = 1};
    for (uint32_t colour = 0; colour < MZ_KEY_COLOURS; colour++)
        pickups.swung[colour] = mz_carries_key(&pickups, &game->rules, colour);
    return pickups;
}

bool mz_animate_pickups(mz_pickups *pickups, const mz_timeline *timeline, double ms)
{
    const mz_rules *rules = timeline->rules;
    const mz_world *now =
        mz_share_done(timeline, timeline->change) > 0 ? &timeline->turn.world : &timeline->before;
    uint32_t gained = now->flags & ~pickups->world.flags, lost = pickups->world.flags & ~now->flags;
    bool won = mz_is_won(rules, now), just_won = won && !mz_is_won(rules, &pickups->world);
    pickups->world = *now;

    if (just_won || (gained & rules->goal))
        pickups->eaten = 0;
    else if (lost & rules->goal)
        pickups->eaten = 1;
    pickups->eaten = fmin(1, pickups->eaten + ms / (won ? FEAST_MS : NIBBLE_MS));

    bool changed = gained || lost || just_won;
    for (uint32_t colour = 0; colour < MZ_KEY_COLOURS; colour++) {
        double before = pickups->swung[colour];
        pickups->swung[colour] = mz_carries_key(pickups, rules, colour) ? fmin(1, before + ms / SWING_MS)
                                                                        : fmax(0, before - ms / SWING_MS);
        changed |= pickups->swung[colour] != before;
    }
    return changed;
}

bool mz_pickups_are_moving(const mz_pickups *pickups, const mz_rules *rules)
{
    bool moving = pickups->eaten < 1;
    for (uint32_t colour = 0; colour < MZ_KEY_COLOURS; colour++)
        moving |=
            mz_carries_key(pickups, rules, colour) ? pickups->swung[colour] < 1 : pickups->swung[colour] > 0;
    return moving;
}
