/* Grows outwards from one room. The frontier is every fresh room beside the maze; each step takes a random
 * one and joins it to a random carved neighbour. That gives many short dead ends, and passages that
 * radiate from the first room. */
#include "generate/steps.h"

enum { AHEAD = 8 };

/* Frontier places are drawn a few steps early, so that their rooms are in the cache in time. The frontier's
 * length is not known by then, so they are drawn below a little more, and any beyond its end are dropped. */
typedef struct draws {
    uint32_t places[AHEAD], next, bound;
} draws;

MZ_HOT uint32_t draw_place(mz_generator *generator)
{
    draws *state = generator->state;
    const mz_field *field = &generator->field;
    uint32_t count = (uint32_t)generator->list.count, place;
    if (count > state->bound || count < state->bound - state->bound / 32) {
        state->bound = count + count / 64;
        for (int i = 0; i < AHEAD; i++)
            state->places[i] = mz_random_below(&generator->random, state->bound);
    }
    do {
        uint32_t *slot = &state->places[state->next++ % AHEAD];
        place = *slot;
        *slot = mz_random_below(&generator->random, state->bound);
        if (field->square && *slot < count) {
            mz_spot spot = generator->list.items[*slot];
            MZ_PREFETCH(&field->spots[spot - field->stride]);
            MZ_PREFETCH(&field->spots[spot]);
            MZ_PREFETCH(&field->spots[spot + field->stride]);
            MZ_PREFETCH(&field->walls[mz_square_edge(field, spot, MZ_EAST) / 64]);
        }
    } while (place >= count);
    return place;
}

/* It writes whether or not a neighbour is fresh, which is quicker than a branch that cannot be foreseen. */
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
    if (!mz_make_room(generator, MZ_MAX_WAYS))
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
    generator->at = mz_list_take(&generator->list, draw_place(generator));
    field->spots[generator->at] = MZ_CARVED;
    mz_open(generator, generator->at,
            mz_pick_way(mz_field_ways_to(field, generator->at, MZ_CARVED), &generator->random));
    widen_frontier(generator);
}

MZ_DEFINE_ADVANCE(step)

const mz_generator_kind mz_prim = {
    .name = "prim", .letter = 'P', .state_size = sizeof(draws), .begin = begin, .advance = advance};
