/* The rooms that Finish must not break into. */
#ifndef MZ_SEALED_ROOMS_H
#define MZ_SEALED_ROOMS_H

#include "edit/regenerate.h"

/* Sets a bit for each cell of a room that is drawn to be entered by a portal, a door or the like, and for the
 * blocks that wall it in. The region must be the whole maze, with its `sets` filled. */
maze_status mz_find_sealed_rooms(const mz_region *region, mz_word *sealed);

#endif
