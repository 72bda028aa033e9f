/* Marks, placed on a plan; and the maze that the two make. */
#ifndef MZ_PLAN_MARKS_H
#define MZ_PLAN_MARKS_H

#include "import/picture/marks.h"
#include "import/picture/plan.h"

typedef struct mz_patches {
    const mz_ink *ink;
    const mz_lattice *lattice;
    mz_marks found; /* their places are in cells */
} mz_patches;

/* Finds what may be marks, and takes them out of the walls. Fails only for want of memory. */
bool mz_find_patches(const mz_ink *ink, const mz_lattice *lattice, mz_plan *plan, mz_patches *patches);
/* The marks that are on a cell inside the outline, or at its gap, in reading order. Their places are tiles.
 */
void mz_put_marks_on_floor(const mz_plan *plan, const mz_patches *patches, bool has_dotted_tiles,
                           mz_marks *marks);
/* If the coloured cells form one line, its two ends take the place of the marks. */
void mz_mark_ends_of_route(const mz_plan *plan, const mz_patches *patches, mz_marks *marks);

/* Makes the maze, with its ends at the marks or else at the gaps, and says how sure those are. It may leave a
 * maze behind if it fails. */
maze_status mz_maze_of_plan(mz_plan *plan, const mz_patches *patches, mz_reading *reading, double *confidence,
                            maze_map **maze, maze_error *error);

#endif
