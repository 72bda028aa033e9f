/* Goes along each row, carving a run to the east until the toss of a coin ends it. Then one random room of
 * the run opens to the north. The top row has no north, so it is one corridor. The list holds the rooms of
 * the run that could open north. */
#include "generate/rows.h"

MZ_HOT void step(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    mz_list *run = &generator->list;
    field->spots[generator->at] = MZ_CARVED;
    if (mz_stage(field, generator->at - field->stride) != MZ_ABSENT)
        mz_remember(generator, generator->at);
    if (mz_stage(field, generator->at + 1) != MZ_ABSENT &&
        (run->count == 0 || mz_random_below(&generator->random, 2))) {
        mz_open(generator, generator->at, MZ_EAST);
    } else if (run->count > 0) {
        mz_open(generator, run->items[mz_random_below(&generator->random, (uint32_t)run->count)], MZ_NORTH);
        run->count = 0;
    }
    mz_move_on(generator);
}

MZ_DEFINE_ADVANCE(step)

static void show(const mz_generator *generator, mz_algorithm_marks *shown)
{
    mz_show_row(generator, shown);
    for (size_t i = 0; i < generator->list.count; i++)
        mz_mark_spot(generator, shown, generator->list.items[i], MZ_ON_PATH);
}

const mz_generator_kind mz_sidewinder = {.name = "sidewinder",
                                         .letter = 'S',
                                         .squares_only = true,
                                         .begin = mz_begin_at_first_room,
                                         .advance = advance,
                                         .show = show};
