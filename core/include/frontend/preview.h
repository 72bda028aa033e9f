/* For a preview, which shows a maze over its picture and lets the user put it right. The maze is on squares,
 * and its corners are those that were found for it. */
#ifndef MZ_FRONTEND_PREVIEW_H
#define MZ_FRONTEND_PREVIEW_H

#include "frontend/pictures.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum mz_cell_kind { MZ_FLOOR_CELL, MZ_BLOCK_CELL, MZ_OUTSIDE_CELL } mz_cell_kind;

/* A place off the grid is outside. */
mz_cell_kind mz_cell_kind_at(const maze_map *maze, maze_xy place);

/* The middle of a cell, in the picture. */
mz_point mz_cell_in_picture(const maze_map *maze, const mz_corners *corners, maze_xy place);
/* The floor that is nearest a point of the picture. False if there is none. */
bool mz_floor_near(const maze_map *maze, const mz_corners *corners, mz_point point, maze_xy *place);
/* Steps on until it comes to floor, over any walls. False, leaving `place` alone, if it comes to none. */
bool mz_next_floor(const maze_map *maze, maze_xy step, maze_xy *place);

/* Moves one corner, unless that would fold or dent the outline. */
bool mz_move_corner(mz_corners *corners, int corner, mz_point to);

#ifdef __cplusplus
}
#endif

#endif
