/* The daily maze and the daily puzzle. A day is a Julian day number. */
#ifndef MZ_DAILY_H
#define MZ_DAILY_H

#include "frontend/daily.h"

#include <maze/generate.h>

enum { MZ_DAILY_SECONDS = 120 };

/* The same for everyone, and in every release. Each day of the week has a kind of its own. */
maze_recipe mz_daily_recipe(int64_t day);
maze_recipe mz_daily_puzzle_recipe(int64_t day);

#endif
