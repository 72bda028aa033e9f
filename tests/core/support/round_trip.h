#ifndef TESTS_ROUND_TRIP_H
#define TESTS_ROUND_TRIP_H

#include "model/model.h"

/* Whether what each format writes reads as the same maze, but for the losses that it owns up to.
 * It prints each file that does not. */
bool survives_round_trips(const maze_map *maze);

#endif
