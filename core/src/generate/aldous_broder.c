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

static void explain(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    bool opened = after->passages > before->passages;
    step->cell = mz_current_cell(after);
    step->other = mz_current_cell(before);
    step->line = opened ? "open-wall-crossed" : "step-at-random";
    MZ_SAY(step, opened ? "wandered-to-new" : "wandered-to-old", step->other, step->cell);
}

static const mz_description description = {.heading = "no-structure",
                                           .opening = "first-cell",
                                           .code = {"start-anywhere", "until-all-joined", " step-at-random",
                                                    " if-cell-is-new", "  open-wall-crossed"}};

const mz_generator_kind mz_aldous_broder = {.name = "aldous-broder",
                                            .letter = 'A',
                                            .wanders = true,
                                            .begin = mz_begin_anywhere,
                                            .advance = advance,
                                            .progress = progress,
                                            .description = &description,
                                            .explain = explain};
