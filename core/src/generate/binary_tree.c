/* Visits the rooms in reading order, and opens each to the north or to the west by the toss of a coin. It
 * needs no memory, but has a plain bias: the top row and the left column are corridors, and from anywhere the
 * way to their corner never turns south or east. */
#include "generate/rows.h"

MZ_HOT void step(mz_generator *generator)
{
    unsigned ways = mz_field_ways_to(&generator->field, generator->at, MZ_CARVED);
    generator->field.spots[generator->at] = MZ_CARVED;
    if (ways)
        mz_open(generator, generator->at, mz_pick_way(ways, &generator->random));
    mz_go_to_next_room(generator);
}

MZ_DEFINE_ADVANCE(step)

static void explain(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    int choices = mz_count_bits(mz_field_ways_to(&before->field, before->at, MZ_CARVED));
    if (mz_find_opening(before, after, mz_current_cell(before), step))
        MZ_SAY(step, choices == 2 ? "coin-picks-side" : "only-one-side", step->cell, step->other);
    else
        MZ_SAY(step, "neither-side", step->cell);
    step->line = choices == 2 ? "open-by-coin" : "else-open-only";
}

static const mz_description description = {
    .heading = "no-structure",
    .opening = "reading-order",
    .code = {"for-each-cell", " if-up-and-left", "  open-by-coin", " else-open-only"}};

const mz_generator_kind mz_binary_tree = {.name = "binary-tree",
                                          .letter = 'Y',
                                          .squares_only = true,
                                          .begin = mz_begin_at_first_room,
                                          .advance = advance,
                                          .show = mz_show_row,
                                          .description = &description,
                                          .explain = explain};
