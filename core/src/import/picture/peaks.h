/* Each stroke votes for where a line of the lattice lies, and the votes pile up in peaks. */
#ifndef MZ_PEAKS_H
#define MZ_PEAKS_H

#include "import/picture/strokes.h"

typedef struct mz_peak {
    double place, votes;
} mz_peak;

/* Along one axis, in order. */
typedef struct mz_peaks {
    mz_peak *at;
    int count, highest;
    double votes;     /* in peaks or not */
    double low, high; /* where the lattice may lie; left to the caller */
} mz_peaks;

/* Peaks are `separation` pixels apart or more, and take the votes within half of that. There must be strokes,
 * and `found` must be empty. Fails only for want of memory, and the caller releases `at` even so. */
bool mz_find_peaks(const mz_strokes *strokes, int axis, bool blocks, double separation, mz_peaks *found);

#endif
