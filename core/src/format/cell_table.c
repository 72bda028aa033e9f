#include "format/cell_table.h"

enum {
    /* Neighbours agree on nearly every wall. With a mismatch in this many cells, it is no maze. */
    CELLS_PER_WALL_AMISS = 5,
    /* Ways in and out. With more, rows are missing, or the bits stand for passages and not for walls. */
    MOST_GAPS = 4
};

static bool has_wall(mz_cell_table table, int x, int y, int way)
{
    return table.top_left[x * table.step_east + y * table.step_south] >> way & 1;
}

/* How many of a cell and its neighbour to the east or south have the wall between them; 0 at the border. */
static int sides_with_wall(mz_cell_table table, int x, int y, int way)
{
    const int next_x = x + (way == MZ_EAST), next_y = y + (way == MZ_SOUTH);
    if (next_x == table.width || next_y == table.height)
        return 0;
    return has_wall(table, x, y, way) + has_wall(table, next_x, next_y, way ^ 2);
}

int64_t mz_one_sided_walls(mz_cell_table table)
{
    int64_t count = 0;
    for (int y = 0; y < table.height; y++)
        for (int x = 0; x < table.width; x++)
            count +=
                (sides_with_wall(table, x, y, MZ_EAST) == 1) + (sides_with_wall(table, x, y, MZ_SOUTH) == 1);
    return count;
}

int mz_table_gaps(mz_cell_table table, mz_rim *rim)
{
    int count = 0;
    for (int way = MZ_NORTH; way <= MZ_WEST; way++) {
        const bool level = way == MZ_NORTH || way == MZ_SOUTH;
        const int x = way == MZ_EAST ? table.width - 1 : 0, y = way == MZ_SOUTH ? table.height - 1 : 0;
        for (int along = 0; along < (level ? table.width : table.height); along++) {
            const bool open = !has_wall(table, level ? along : x, level ? y : along, way);
            count += open;
            if (open && rim)
                mz_rim_open(rim, way, along);
        }
    }
    return count;
}

bool mz_few_walls_amiss(mz_cell_table table, int64_t amiss)
{
    return CELLS_PER_WALL_AMISS * amiss < (int64_t)table.width * table.height;
}

bool mz_table_is_sound(mz_cell_table table)
{
    const int quarter_of_border = (table.width + table.height) / 2;
    return mz_table_gaps(table, NULL) <= mz_min(MOST_GAPS, quarter_of_border) &&
           mz_few_walls_amiss(table, mz_one_sided_walls(table));
}

maze_status mz_build_table(mz_cell_table table, mz_reading *reading, maze_map **maze, maze_error *error)
{
    const maze_status status = mz_maze_create(&mz_square_grid, table.width, table.height, false, maze, error);
    if (status != MAZE_OK)
        return status;
    for (int y = 0; y < table.height; y++)
        for (int x = 0; x < table.width; x++) {
            const size_t cell = mz_lattice_cell(&(*maze)->grid, x, y);
            mz_bit_put((*maze)->walls, 2 * cell, sides_with_wall(table, x, y, MZ_EAST) > 0);
            mz_bit_put((*maze)->walls, 2 * cell + 1, sides_with_wall(table, x, y, MZ_SOUTH) > 0);
        }
    reading->assumed |= mz_one_sided_walls(table) > 0 ? MZ_ASSUMED_ONE_SIDED_WALLS : 0U;
    return MAZE_OK;
}
