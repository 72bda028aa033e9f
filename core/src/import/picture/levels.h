/* Histograms of how many things have each strength. */
#ifndef MZ_LEVELS_H
#define MZ_LEVELS_H

enum { MZ_LEVELS = 256 };

/* The level that best parts the weak from the strong, by Otsu's method. It is the last if all are alike. */
int mz_parting_level(const double *counts);
/* Of those from `first` to `last`; or `first`, if there are none. */
int mz_median_level(const double *counts, int first, int last);

#endif
