/* What may share a cell, beyond one item to a layer. */
#ifndef MZ_ROOM_H
#define MZ_ROOM_H

#include "model/model.h"

/* Whether an item gets on with the start, the walls and the other layers of its cell. Fails with
 * MAZE_CELL_TAKEN or MAZE_WALLED_BRIDGE. */
maze_status mz_check_room(const maze_map *maze, mz_item item, maze_error *error);
maze_status mz_check_room_for_start(const maze_map *maze, mz_cell cell, maze_error *error);
bool mz_has_open_sides(const maze_map *maze, mz_cell cell);

#endif
