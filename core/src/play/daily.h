/* The daily maze. A day is a Julian day number. */
#ifndef MZ_DAILY_H
#define MZ_DAILY_H

#include "frontend/store.h"

#include <maze/generate.h>

enum { MZ_DAILY_SECONDS = 120 };

/* The same for everyone, and in every release. Each day of the week has a kind of its own. */
maze_recipe mz_daily_recipe(int64_t day);

/* The days in a row that have been won, up to today or, until today's is won, up to yesterday. */
int mz_daily_streak(const mz_store *store, int64_t today);

#endif
