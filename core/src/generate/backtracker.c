/* Carves depth first: on to a random fresh neighbour, or back the way it came when there is none.
 * Each carved spot notes its way back, and those notes are the stack. */
#include "generate/steps.h"

static void begin(mz_generator *generator)
{
    mz_spot *root = generator->state;
    mz_begin_anywhere(generator);
    *root = generator->at;
}

MZ_HOT mz_spot spot_before(const mz_field *field, mz_spot spot)
{
    return mz_field_beyond(field, spot, field->spots[spot] >> MZ_WAY_SHIFT);
}

MZ_HOT void step(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    mz_spot at = generator->at;
    unsigned ways = mz_field_ways_to(field, at, MZ_FRESH);
    if (!ways) {
        generator->at = spot_before(field, at);
        return;
    }
    int way = mz_pick_way(ways, &generator->random);
    mz_spot next = mz_field_beyond(field, at, way);
    field->spots[next] = (uint8_t)(MZ_CARVED | mz_field_way_back(field, at, way, next) << MZ_WAY_SHIFT);
    mz_open(generator, at, way);
    generator->at = next;
}

MZ_DEFINE_ADVANCE(step)

static void show(const mz_generator *generator, mz_insight *insight)
{
    const mz_spot *root = generator->state;
    for (mz_spot spot = generator->at; spot != *root; spot = spot_before(&generator->field, spot))
        mz_mark_spot(generator, insight, spot, MZ_ON_PATH);
    mz_mark_spot(generator, insight, *root, MZ_ON_PATH);
}

const mz_generator_kind mz_backtracker = {.name = "backtracker",
                                          .letter = 'B',
                                          .state_size = sizeof(mz_spot),
                                          .begin = begin,
                                          .advance = advance,
                                          .show = show};
