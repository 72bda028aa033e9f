/* Grows outwards from one room. The frontier is every fresh room beside the maze; each step takes a random
 * one and joins it to a random carved neighbour. That gives many short dead ends, and passages that
 * radiate from the first room. */
#include "generate/steps.h"

enum {
    AHEAD = 8, /* draws made in advance */
    /* The bound is set a 64th above the frontier's length, and set again once the frontier is a 32nd below
       it. */
    BOUND_HEADROOM = 64,
    BOUND_SLACK = 32
};

/* Random indices into the frontier are drawn a few steps early, so that their rooms can be prefetched. The
 * frontier's length is not known yet, so they are drawn below a slightly larger bound, and any that fall
 * beyond its end are dropped. */
typedef struct draws {
    uint32_t indices[AHEAD], next, bound;
} draws;

MZ_HOT uint32_t draw_index(mz_generator *generator)
{
    draws *state = generator->state;
    const mz_field *field = &generator->field;
    uint32_t count = (uint32_t)generator->list.count, index;
    if (count > state->bound || count < state->bound - state->bound / BOUND_SLACK) {
        state->bound = count + count / BOUND_HEADROOM;
        for (int i = 0; i < AHEAD; i++)
            state->indices[i] = mz_random_below(&generator->random, state->bound);
    }
    do {
        uint32_t *slot = &state->indices[state->next++ % AHEAD];
        index = *slot;
        *slot = mz_random_below(&generator->random, state->bound);
        if (field->square && *slot < count) {
            mz_spot spot = generator->list.items[*slot];
            MZ_PREFETCH(&field->spots[spot - field->stride]);
            MZ_PREFETCH(&field->spots[spot]);
            MZ_PREFETCH(&field->spots[spot + field->stride]);
            MZ_PREFETCH(&field->walls[mz_square_edge(field, spot, MZ_EAST) / 64]);
        }
    } while (index >= count);
    return index;
}

/* It writes whether or not a neighbour is fresh, which is quicker than a mispredicted branch. */
MZ_HOT void add_if_fresh(mz_generator *generator, mz_spot spot)
{
    uint8_t stage = generator->field.spots[spot];
    generator->field.spots[spot] = (uint8_t)(stage + MZ_PENDING * (stage == MZ_FRESH));
    generator->list.items[generator->list.count] = spot;
    generator->list.count += stage == MZ_FRESH;
}

MZ_HOT void widen_frontier(mz_generator *generator)
{
    mz_spot around[MZ_MAX_WAYS];
    if (!mz_reserve_list(generator, MZ_MAX_WAYS))
        return;
    for (int way = 0, ways = mz_field_around(&generator->field, generator->at, around); way < ways; way++)
        add_if_fresh(generator, around[way]);
}

static void begin(mz_generator *generator)
{
    mz_begin_anywhere(generator);
    widen_frontier(generator);
}

MZ_HOT void step(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    generator->at = mz_list_take(&generator->list, draw_index(generator));
    field->spots[generator->at] = MZ_CARVED;
    mz_open(generator, generator->at,
            mz_pick_way(mz_field_ways_to(field, generator->at, MZ_CARVED), &generator->random));
    widen_frontier(generator);
}

MZ_DEFINE_ADVANCE(step)

static void explain(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    mz_find_opening(before, after, mz_current_cell(after), step);
    MZ_SAY(step, "frontier-cell-joined", step->cell, step->other);
    step->line = mz_say_added(step, "new-in-frontier") ? "widen-frontier" : "join-to-maze";
}

static const mz_description description = {.structure = MZ_PLAIN_LIST,
                                           .heading = "frontier",
                                           .opening = "first-with-frontier",
                                           .code = {"start-anywhere", "until-all-joined",
                                                    " take-from-frontier", " join-to-maze",
                                                    " widen-frontier"}};

const mz_generator_kind mz_prim = {.name = "prim",
                                   .letter = 'P',
                                   .state_size = sizeof(draws),
                                   .begin = begin,
                                   .advance = advance,
                                   .description = &description,
                                   .explain = explain,
                                   .list = mz_list_spots};
