/* The active rooms of a growing tree or forest: pending spots, listed from oldest to newest. Retired ones
 * stay listed until they are the majority, since closing each gap at once would be slow. */
#ifndef MZ_GROWING_H
#define MZ_GROWING_H

#include "generate/steps.h"

enum { MZ_PICKS_PER_RANDOM_ROOM = 4 };

typedef struct mz_growing {
    size_t active;
} mz_growing;

MZ_HOT void mz_activate_room(mz_generator *generator, mz_spot spot)
{
    mz_growing *state = generator->state;
    generator->field.spots[spot] = MZ_PENDING;
    mz_push_on_list(generator, spot);
    state->active++;
}

MZ_HOT void mz_retire_room(mz_generator *generator, mz_spot spot)
{
    mz_growing *state = generator->state;
    mz_list *list = &generator->list;
    generator->field.spots[spot] = MZ_CARVED;
    if (--state->active < list->count / 2) {
        for (size_t from = 0, to = 0; to < state->active; from++) {
            list->items[to] = list->items[from];
            to += mz_stage(&generator->field, list->items[from]) == MZ_PENDING;
        }
        list->count = state->active;
    }
    while (list->count > 0 && mz_stage(&generator->field, list->items[list->count - 1]) != MZ_PENDING)
        list->count--;
}

MZ_HOT bool mz_picks_newest(mz_random *random)
{
    return mz_random_below(random, MZ_PICKS_PER_RANDOM_ROOM) > 0;
}

/* Usually the newest active room, which makes long passages, and otherwise any, which makes branches. */
MZ_HOT mz_spot mz_pick_active(mz_generator *generator)
{
    const mz_list *list = &generator->list;
    if (mz_picks_newest(&generator->random))
        return list->items[list->count - 1];
    for (;;) {
        mz_spot spot = list->items[mz_random_below(&generator->random, (uint32_t)list->count)];
        if (mz_stage(&generator->field, spot) == MZ_PENDING)
            return spot;
    }
}

static inline void mz_list_active(const mz_generator *generator, mz_structure *structure)
{
    for (size_t i = 0; i < generator->list.count; i++)
        if (mz_stage(&generator->field, generator->list.items[i]) == MZ_PENDING)
            mz_add_cell(structure, mz_cell_of_spot(&generator->field, generator->list.items[i]));
}

static inline void mz_explain_pick(const mz_generator *before, mz_cell picked, mz_explanation *step)
{
    mz_random random = before->random;
    MZ_SAY(step, mz_picks_newest(&random) ? "picked-newest" : "picked-at-random", picked);
}

#endif
