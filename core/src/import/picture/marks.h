/* Dots and boxes that may mark a maze's ends. */
#ifndef MZ_MARKS_H
#define MZ_MARKS_H

#include "import/picture/ink.h"

enum { MZ_MAX_MARKS = 64 };

typedef struct mz_mark {
    mz_point middle;
    double size; /* its longer side, in pixels */
    int hue;
    int strength;
} mz_mark;

typedef struct mz_marks {
    mz_mark at[MZ_MAX_MARKS]; /* the rarest and largest, in reading order by their top pixels */
    int count;
} mz_marks;

/* Finds the compact patches of one hue whose size is from `least` to `most`. Those of the walls' hue are
 * found only if `with_wall_hue`, and only where they touch no wall. Fails only for want of memory. */
bool mz_find_marks(const mz_ink *ink, double least, double most, bool with_wall_hue, mz_marks *marks);

/* Green is the start and red the exit. Otherwise two marks that stand out are the ends, in the list's order.
 * Either end may come back NULL. */
void mz_choose_end_marks(const mz_marks *marks, const mz_mark **start, const mz_mark **exit);

#endif
