#include "import/picture/levels.h"

#include <math.h>

int mz_parting_level(const double *counts)
{
    double total = 0, total_sum = 0, below = 0, below_sum = 0, best = 0;
    int parting = MZ_LEVELS - 1;
    for (int level = 0; level < MZ_LEVELS; level++) {
        total += counts[level];
        total_sum += level * counts[level];
    }
    for (int level = 0; level < MZ_LEVELS && below + counts[level] < total; level++) {
        below += counts[level];
        below_sum += level * counts[level];
        const double low = below_sum / fmax(1, below), high = (total_sum - below_sum) / (total - below);
        const double apart = below * (total - below) * (high - low) * (high - low);
        if (apart > best) {
            best = apart;
            parting = (int)((low + high) / 2);
        }
    }
    return parting;
}

int mz_median_level(const double *counts, int first, int last)
{
    double total = 0, seen = 0;
    for (int level = first; level <= last; level++)
        total += counts[level];
    for (; first < last && 2 * (seen + counts[first]) < total; first++)
        seen += counts[first];
    return first;
}
