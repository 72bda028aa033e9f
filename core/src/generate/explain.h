/* What the generators' lessons share. `before` and `after` are one run, on the two sides of a step. */
#ifndef MZ_EXPLAIN_H
#define MZ_EXPLAIN_H

#include "generate/generator.h"
#include "model/explanation.h"

static inline mz_cell mz_current_cell(const mz_generator *generator)
{
    return mz_cell_of_spot(&generator->field, generator->at);
}

/* Makes a cell the one in question, and the other its neighbour through a wall that the step took down.
 * Returns whether there is such a wall. */
bool mz_find_opening(const mz_generator *before, const mz_generator *after, mz_cell cell,
                     mz_explanation *step);
/* For a step that tried the wall between the two cells in question, by their sets. */
void mz_explain_tried_wall(const mz_generator *before, const mz_generator *after, mz_explanation *step);
/* Tells of the union, and of the paths that were compressed, if there were any. */
void mz_explain_sets(const mz_generator *before, const mz_generator *after, mz_explanation *step);
/* A `list` for algorithms whose list holds spots. */
void mz_list_spots(const mz_generator *generator, mz_structure *structure);

#endif
