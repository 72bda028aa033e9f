/* A maze, and what can be asked of it.
 * libmaze has no global state: threads may share a maze as long as none of them changes it. */
#ifndef MAZE_MAZE_H
#define MAZE_MAZE_H

#include "status.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct maze_map maze_map;

/* From the top left, starting at 0. On a circle, y is the ring from the centre and x counts clockwise
 * from the top. */
typedef struct maze_xy {
    int32_t x, y;
} maze_xy;

/* Accepts NULL. */
void maze_free(maze_map *maze);

/* The strings belong to the maze. The title is empty if it has none. */
const char *maze_title(const maze_map *maze);
const char *maze_grid_name(const maze_map *maze);

/* Columns in x and rows in y; with block walls, of tiles. On a circle, x is the length of the outer ring. */
maze_xy maze_size(const maze_map *maze);

/* Each returns false, leaving `place` alone, if there is no such end. Exits are in reading order. */
bool maze_start(const maze_map *maze, maze_xy *place);
bool maze_exit(const maze_map *maze, size_t index, maze_xy *place);

/* Moves the start, and replaces all exits by one. NULL keeps that end. Failure changes nothing. */
maze_status maze_set_ends(maze_map *maze, const maze_xy *start, const maze_xy *exit, maze_error *error);

/* Whether two cells are floor, and neighbours with no wall between. It ignores doors and arrows. */
bool maze_is_open(const maze_map *maze, maze_xy from, maze_xy to);

#ifdef __cplusplus
}
#endif

#endif
