/* Rectangles of a maze on squares, copied a word at a time. */
#ifndef MZ_PIECE_H
#define MZ_PIECE_H

#include "edit/target.h"

typedef struct mz_rect {
    int x, y, width, height;
} mz_rect;

mz_rect mz_whole_rect(const maze_map *maze);
mz_rect mz_rect_clip(mz_rect rect, const maze_map *maze);
mz_box mz_rect_box(mz_rect rect);
bool mz_rect_contains(mz_rect rect, maze_xy place);

/* These take a rectangle that lies on the grid. */

/* The sides on its border, by index. Each comes with the cell on the inside. */
int mz_border_length(mz_rect rect);
mz_target mz_border_side(const maze_map *maze, mz_rect rect, int index);
/* Makes every tile on the rim of a block maze a wall. */
void mz_build_outer_wall(maze_map *maze);
/* Copies tiles, shape and inner walls into a rectangle, from the one whose top left is `origin`. */
void mz_blit(maze_map *maze, mz_rect rect, const maze_map *source, maze_xy origin);
/* Removes the walls in and round it. */
void mz_open_rect(maze_map *maze, mz_rect rect);
/* Removes the start and the items. */
void mz_vacate_rect(maze_map *maze, mz_rect rect);
/* Empties the place that a piece is lifted from: its walls, start and items go, and all its cells come
 * inside. */
void mz_lift_rect(maze_map *maze, mz_rect rect);

/* A rectangle cut from a maze, and held in a small maze of its own. That has a margin of cells outside its
 * shape where needed, since a maze cannot leave its rim open or be a single cell. */
typedef struct mz_piece {
    maze_map *maze;
    mz_rect rect; /* within `maze` */
} mz_piece;

maze_status mz_piece_cut(const maze_map *maze, mz_rect rect, mz_piece *piece, maze_error *error);
/* The inside of a whole maze, in the wall style asked for. */
maze_status mz_piece_of(const maze_map *maze, bool blocks, mz_piece *piece, maze_error *error);
/* Covers what is there, but keeps the walls round it and a start that can stay. It may hang off the grid. */
maze_status mz_piece_stamp(const mz_piece *piece, maze_map *maze, maze_xy corner, maze_error *error);

#endif
