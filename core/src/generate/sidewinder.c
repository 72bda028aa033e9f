/* Goes along each row, carving a corridor to the east until the toss of a coin ends it. Then one random room
 * of that corridor opens to the north. The top row has no north, so it is open from end to end. The list
 * holds the rooms of the current corridor that could open north. */
#include "generate/rows.h"

MZ_HOT void step(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    mz_list *corridor = &generator->list;
    field->spots[generator->at] = MZ_CARVED;
    if (mz_stage(field, generator->at - field->stride) != MZ_ABSENT)
        mz_push_on_list(generator, generator->at);
    if (mz_stage(field, generator->at + 1) != MZ_ABSENT &&
        (corridor->count == 0 || mz_random_below(&generator->random, 2))) {
        mz_open(generator, generator->at, MZ_EAST);
    } else if (corridor->count > 0) {
        mz_open(generator, corridor->items[mz_random_below(&generator->random, (uint32_t)corridor->count)],
                MZ_NORTH);
        corridor->count = 0;
    }
    mz_go_to_next_room(generator);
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
