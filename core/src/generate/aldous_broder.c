/* Walks at random, through walls as well, and opens the wall by which it first enters each room. Every
 * possible maze is equally likely, but the last few rooms take long to stumble on. */
#include "generate/walk.h"

#include <math.h>

MZ_HOT void step(mz_generator *generator)
{
    mz_spot from = generator->at;
    int way;
    do {
        way = mz_any_way(generator, from);
        generator->at = mz_field_beyond(&generator->field, from, way);
    } while (mz_stage(&generator->field, generator->at) == MZ_ABSENT);
    if (mz_stage(&generator->field, generator->at) == MZ_FRESH) {
        generator->field.spots[generator->at] = MZ_CARVED;
        mz_open(generator, from, way);
    }
}

MZ_DEFINE_ADVANCE(step)

/* Each halving of the fresh rooms takes about as long as the one before. */
static double progress(const mz_generator *generator)
{
    return 1 - log(generator->field.rooms - generator->passages) / log(generator->field.rooms);
}

const mz_generator_kind mz_aldous_broder = {.name = "aldous-broder",
                                            .letter = 'A',
                                            .wanders = true,
                                            .begin = mz_begin_anywhere,
                                            .advance = advance,
                                            .progress = progress};
