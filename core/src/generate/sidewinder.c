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

static void explain(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    const mz_field *field = &before->field;
    mz_cell at = mz_current_cell(before);
    bool can_rise = before->list.count > 0 || mz_stage(field, before->at - field->stride) != MZ_ABSENT;
    bool opened = mz_find_opening(before, after, at, step);
    if (opened && step->other > at) {
        step->line = "extend-run";
        MZ_SAY(step, can_rise ? "coin-extends-run" : "run-must-go-on", at, step->other);
    } else if (can_rise) {
        for (size_t i = 0; !opened; i++)
            opened = mz_find_opening(before, after, step->before.entries[i].cell, step);
        step->line = "else-close-run";
        MZ_SAY(step, mz_stage(field, before->at + 1) != MZ_ABSENT ? "coin-ends-run" : "edge-ends-run", at,
               step->cell, step->other);
    } else {
        step->line = "for-each-cell";
        MZ_SAY(step, "run-goes-nowhere", at);
    }
}

static const mz_description description = {
    .structure = MZ_PLAIN_LIST,
    .heading = "run",
    .opening = "reading-order",
    .code = {"for-each-cell", " add-to-run", " if-run-goes-on", "  extend-run", " else-close-run"}};

const mz_generator_kind mz_sidewinder = {.name = "sidewinder",
                                         .letter = 'S',
                                         .squares_only = true,
                                         .begin = mz_begin_at_first_room,
                                         .advance = advance,
                                         .show = show,
                                         .description = &description,
                                         .explain = explain,
                                         .list = mz_list_spots};
