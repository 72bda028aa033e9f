/* What the algorithms share. */
#ifndef MZ_STEPS_H
#define MZ_STEPS_H

#include "generate/explain.h"

extern const mz_generator_kind mz_union_find, mz_kruskal, mz_backtracker, mz_prim, mz_true_prim, mz_wilson,
    mz_aldous_broder, mz_hunt_and_kill, mz_growing_tree, mz_growing_forest, mz_eller, mz_division,
    mz_binary_tree, mz_sidewinder;

/* Defines `advance` for a file's `step`. The loop works on a local copy of the generator, which the
 * compiler can keep in registers although the steps write through byte pointers, so long as
 * its address reaches no function that is not inlined. The loop is written twice so that the compiler
 * specialises one for squares.
 */
#define MZ_DEFINE_ADVANCE(step)                                                                              \
    static void advance(mz_generator *generator, uint32_t steps)                                             \
    {                                                                                                        \
        mz_generator local = *generator;                                                                     \
        if (local.field.square)                                                                              \
            for (; steps > 0 && !local.done; steps--, local.steps++)                                         \
                step(&local);                                                                                \
        for (; steps > 0 && !local.done; steps--, local.steps++)                                             \
            step(&local);                                                                                    \
        *generator = local;                                                                                  \
    }

/* Opens a passage, and ends the work when the passages span the maze. */
MZ_HOT void mz_open(mz_generator *generator, mz_spot spot, int way)
{
    mz_field_carve(&generator->field, spot, way);
    if (++generator->passages == generator->field.rooms - 1)
        generator->done = true;
}

/* Opens a passage from the current spot and goes through. The new spot stores its way back. */
MZ_HOT void mz_carve_and_move(mz_generator *generator, int way)
{
    const mz_field *field = &generator->field;
    mz_spot from = generator->at;
    generator->at = mz_field_beyond(field, from, way);
    field->spots[generator->at] =
        (uint8_t)(MZ_CARVED | mz_field_way_back(field, from, way, generator->at) << MZ_WAY_SHIFT);
    mz_open(generator, from, way);
}

/* Reserves space in the list. If memory is short, it ends the work and returns false. */
MZ_HOT bool mz_reserve_list(mz_generator *generator, size_t extra)
{
    if (generator->list.count + extra <= generator->list.capacity)
        return true;
    mz_list list = generator->list; /* a copy: see MZ_DEFINE_ADVANCE */
    if (!mz_list_reserve(&list, extra)) {
        generator->done = generator->out_of_memory = true;
        return false;
    }
    generator->list = list;
    return true;
}

MZ_HOT void mz_push_on_list(mz_generator *generator, uint32_t item)
{
    if (mz_reserve_list(generator, 1))
        generator->list.items[generator->list.count++] = item;
}

/* A `begin` for algorithms that grow from one random room. */
void mz_begin_anywhere(mz_generator *generator);

/* Marks the path that the stored ways take between two spots. */
void mz_show_trail(const mz_generator *generator, mz_algorithm_marks *shown, mz_spot from, mz_spot to);

static inline void mz_mark_spot(const mz_generator *generator, mz_algorithm_marks *shown, mz_spot spot,
                                mz_mark mark)
{
    if (mz_stage(&generator->field, spot) != MZ_ABSENT)
        shown->marks[mz_cell_of_spot(&generator->field, spot)] = (uint8_t)mark;
}

#endif
