/* What writing a maze in a format would drop or change. */
#ifndef MZ_LOSSES_H
#define MZ_LOSSES_H

#include "frontend/files.h"
#include "model/model.h"

/* The losses of a format that holds only wall, floor, start and exit tiles. */
unsigned mz_losses_as_tiles(const maze_map *maze);

#endif
