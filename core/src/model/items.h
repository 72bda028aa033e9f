/* Adding many items at once. model.h declares the rest of items.c. */
#ifndef MZ_ITEMS_H
#define MZ_ITEMS_H

#include "model/model.h"

/* Adds an item at the end of the list, where mz_item_put() would move all those after it. Its layer of its
 * cell must be free, and mz_items_sort() must follow before any item is looked up. */
maze_status mz_item_append(maze_map *maze, mz_item item, maze_error *error);

#endif
