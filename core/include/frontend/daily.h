/* What a player has done with the daily maze and the daily puzzle. A day is a Julian day number. */
#ifndef MZ_FRONTEND_DAILY_H
#define MZ_FRONTEND_DAILY_H

#include "frontend/store.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One that has no stars has not been won. */
typedef struct mz_daily_results {
    mz_record maze, puzzle;
} mz_daily_results;

mz_daily_results mz_daily_results_of(const mz_store *store, int64_t day);

/* The days in a row whose maze has been won, up to today or, until today's is won, up to yesterday. */
int mz_daily_streak(const mz_store *store, int64_t today);

#ifdef __cplusplus
}
#endif

#endif
