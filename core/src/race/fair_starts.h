/* A maze for a race, with the cheese in the middle and a start for each player. */
#ifndef MZ_FAIR_STARTS_H
#define MZ_FAIR_STARTS_H

#include "frontend/race.h"
#include "model/model.h"

/* The first start is the one more to the left, as its keys are. The routes are equally long, but for any head
 * start. The options must be in range. */
maze_status mz_make_race_maze(mz_race_options options, uint64_t seed, maze_map **maze,
                              mz_cell starts[MZ_RACERS], maze_error *error);

#endif
