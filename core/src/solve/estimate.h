/* A lower bound on the moves left to win, walls aside. A move changes it by one at most.
 * Where one move may cross many cells, distance says nothing, and the bound is 0. */
#ifndef MZ_ESTIMATE_H
#define MZ_ESTIMATE_H

#include "rules/rules.h"

enum { MZ_MAX_ZONES = MZ_MAX_CHEESES };

/* The stretch of each of the grid's axes that some cells cover. */
typedef struct mz_zone {
    mz_range along[MZ_AXES];
} mz_zone;

/* A zone for each item while they are few. Beyond that they share, which only lowers the bound. */
typedef struct mz_zones {
    mz_zone all[MZ_MAX_ZONES];
    mz_cell first_cells[MZ_MAX_ZONES];
    int count;
} mz_zones;

typedef struct mz_estimator {
    mz_zones exits, portals;
    int from_portals[MZ_MAX_ZONES];  /* to each zone of exits */
    uint32_t gathered[MZ_MAX_ZONES]; /* the flag of each zone's cheese, if they must all be gathered */
} mz_estimator;

void mz_estimator_prepare(mz_estimator *estimator, const mz_rules *rules);
int mz_estimate(const mz_estimator *estimator, const mz_rules *rules, const mz_world *world);

#endif
