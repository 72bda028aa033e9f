/* The state of a generator or solver, cell by cell, for Watch to show. */
#ifndef MZ_ALGORITHM_MARKS_H
#define MZ_ALGORITHM_MARKS_H

#include "frontend/watch.h"

/* The caller owns both arrays, with an entry for each cell. */
typedef struct mz_algorithm_marks {
    uint8_t *marks;
    uint32_t *sets; /* cells of one set share a number; 0 for a cell in none */
    uint32_t counts[MZ_MARK_KINDS];
    uint32_t set_count; /* 0 if the algorithm keeps no sets */
} mz_algorithm_marks;

static inline void mz_count_marks(mz_algorithm_marks *shown, uint32_t cells)
{
    for (int mark = 0; mark < MZ_MARK_KINDS; mark++)
        shown->counts[mark] = 0;
    for (uint32_t cell = 0; cell < cells; cell++)
        shown->counts[shown->marks[cell]]++;
}

#endif
