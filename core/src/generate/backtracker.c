/* Carves depth first: on to a random fresh neighbour, or back the way it came when there is none.
 * Each carved spot notes its way back, and those notes are the stack. */
#include "generate/steps.h"

static void begin(mz_generator *generator)
{
    mz_spot *root = generator->state;
    mz_begin_anywhere(generator);
    *root = generator->at;
}

MZ_HOT void step(mz_generator *generator)
{
    unsigned ways = mz_field_ways_to(&generator->field, generator->at, MZ_FRESH);
    if (ways)
        mz_carve_and_move(generator, mz_pick_way(ways, &generator->random));
    else
        generator->at = mz_field_follow(&generator->field, generator->at);
}

MZ_DEFINE_ADVANCE(step)

static void show(const mz_generator *generator, mz_algorithm_marks *shown)
{
    const mz_spot *root = generator->state;
    mz_show_trail(generator, shown, generator->at, *root);
}

static void list(const mz_generator *generator, mz_structure *structure)
{
    const mz_spot *root = generator->state;
    for (mz_spot spot = generator->at; spot != *root; spot = mz_field_follow(&generator->field, spot))
        mz_add_cell(structure, mz_cell_of_spot(&generator->field, spot));
    mz_add_cell(structure, mz_cell_of_spot(&generator->field, *root));
    for (size_t low = 0, high = structure->count; low + 1 < high; low++, high--) {
        mz_entry held = structure->entries[low];
        structure->entries[low] = structure->entries[high - 1];
        structure->entries[high - 1] = held;
    }
}

static void explain(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    bool dug = after->passages > before->passages;
    step->cell = mz_current_cell(after);
    step->other = mz_current_cell(before);
    step->line = dug ? "dig-and-push" : "else-pop";
    MZ_SAY(step, dug ? "dug-and-pushed" : "stuck-and-popped", step->other, step->cell);
}

static const mz_description description = {.structure = MZ_STACK,
                                           .heading = "stack",
                                           .opening = "first-on-stack",
                                           .code = {"push-random-cell", "until-all-joined", " look-at-top",
                                                    " if-new-neighbour", "  dig-and-push", " else-pop"}};

const mz_generator_kind mz_backtracker = {.name = "backtracker",
                                          .letter = 'B',
                                          .state_size = sizeof(mz_spot),
                                          .begin = begin,
                                          .advance = advance,
                                          .show = show,
                                          .description = &description,
                                          .explain = explain,
                                          .list = list};
