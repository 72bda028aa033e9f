/* Shared by the algorithms that work only on squares. They treat the maze as a full rectangle, so on a shape
 * they leave separate parts. "Mending" then opens random walls between those parts, one to a step. */
#ifndef MZ_ROWS_H
#define MZ_ROWS_H

#include "generate/steps.h"

/* A `begin` for algorithms that go in reading order. */
void mz_begin_at_first_room(mz_generator *generator);

/* Moves on in reading order, and ends the work after the last room. */
MZ_HOT void mz_go_to_next_room(mz_generator *generator)
{
    mz_spot next = mz_field_room_from(&generator->field, generator->at + 1);
    if (next < generator->field.size)
        generator->at = next;
    else
        generator->done = true;
}

/* Marks the rest of the current row as the frontier. */
void mz_show_row(const mz_generator *generator, mz_algorithm_marks *shown);

/* Joins, in zeroed sets, the cells that have a passage between them. */
void mz_join_passages(const maze_map *maze, int32_t *sets);

void mz_begin_mending(mz_generator *generator);
void mz_mend(mz_generator *generator, uint32_t steps);

#endif
