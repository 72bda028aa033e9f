/* What the algorithms share. */
#ifndef MZ_STEPS_H
#define MZ_STEPS_H

#include "generate/generator.h"

extern const mz_generator_kind mz_union_find, mz_kruskal, mz_backtracker;

/* Defines `advance` for a file's `step`. The loop works on a local copy of the generator, which the
 * compiler can keep in registers although the steps write through byte pointers. */
#define MZ_DEFINE_ADVANCE(step)                                                                              \
    static void advance(mz_generator *generator, uint32_t steps)                                             \
    {                                                                                                        \
        mz_generator local = *generator;                                                                     \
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

MZ_HOT void mz_remember(mz_generator *generator, uint32_t item)
{
    if (!mz_list_push(&generator->list, item))
        generator->done = generator->out_of_memory = true;
}

/* A `begin` for algorithms that grow from one random room. */
void mz_begin_anywhere(mz_generator *generator);

static inline void mz_mark_spot(const mz_generator *generator, mz_insight *insight, mz_spot spot,
                                mz_mark mark)
{
    if (mz_stage(&generator->field, spot) != MZ_ABSENT)
        insight->marks[mz_cell_of_spot(&generator->field, spot)] = (uint8_t)mark;
}

#endif
