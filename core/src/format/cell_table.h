/* What the formats that give the four walls of each cell have in common. */
#ifndef MZ_CELL_TABLE_H
#define MZ_CELL_TABLE_H

#include "format/ends.h"

/* A byte to a cell, with a bit for each way that is walled. The steps allow any order of cells. */
typedef struct mz_cell_table {
    const uint8_t *top_left;
    int width, height;
    ptrdiff_t step_east, step_south;
} mz_cell_table;

/* The inner walls that only one of their two cells has. */
int64_t mz_one_sided_walls(mz_cell_table table);
/* Counts the open sides of the border, and marks them in `rim` unless that is NULL. */
int mz_table_gaps(mz_cell_table table, mz_rim *rim);
/* Whether so few walls are amiss that the bits must mean what we take them to. */
bool mz_few_walls_amiss(mz_cell_table table, int64_t amiss);
/* Whether neighbours nearly always agree, and an outer wall goes round them. */
bool mz_table_is_sound(mz_cell_table table);

/* A thin-wall maze with no ends. A wall that only one of its cells has is a wall. */
maze_status mz_build_table(mz_cell_table table, mz_reading *reading, maze_map **maze, maze_error *error);

#endif
