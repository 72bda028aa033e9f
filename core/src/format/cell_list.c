/* Builds a maze from a list of its cells. */
#include "frontend/cell_list.h"

#include "base/memory.h"
#include "format/cell_table.h"

/* Marks a cell that has been listed, even one with no walls. */
enum { LISTED = 16 };

/* How the file's places become ours. */
typedef struct axes {
    maze_xy origin;
    bool swapped;
} axes;

/* A place far outside stays outside, and cannot overflow. */
static maze_xy from_origin(maze_xy place, maze_xy origin)
{
    const int64_t x = (int64_t)place.x - origin.x, y = (int64_t)place.y - origin.y;
    return x == (int32_t)x && y == (int32_t)y ? (maze_xy){(int32_t)x, (int32_t)y} : (maze_xy){-1, -1};
}

static maze_xy our_place(maze_xy place, axes file)
{
    return file.swapped ? mz_swap_xy(from_origin(place, file.origin)) : from_origin(place, file.origin);
}

static maze_status measure_list(const mz_cell_list *list, maze_xy *origin, mz_cell_table *table,
                                maze_error *error)
{
    if (list->count == 0)
        return mz_fail(error, MAZE_TOO_SMALL);
    maze_xy least = list->cells[0].at, most = least;
    for (const mz_listed_cell *cell = list->cells; cell < list->cells + list->count; cell++) {
        least = (maze_xy){mz_min(least.x, cell->at.x), mz_min(least.y, cell->at.y)};
        most = (maze_xy){mz_max(most.x, cell->at.x), mz_max(most.y, cell->at.y)};
    }
    const int64_t width = (int64_t)most.x - least.x + 1, height = (int64_t)most.y - least.y + 1;
    const maze_status status = mz_check_size(&mz_square_grid, width, height, false, error);
    if (status != MAZE_OK)
        return status;
    *origin = least;
    *table = (mz_cell_table){NULL, (int)width, (int)height, 1, (ptrdiff_t)width};
    return (int64_t)list->count < width * height
               ? mz_fail_count(error, MAZE_CELL_COUNT, (int64_t)list->count, width * height)
               : MAZE_OK;
}

static maze_status fill_walls(const mz_cell_list *list, maze_xy origin, uint8_t *walls, int width,
                              maze_error *error)
{
    for (const mz_listed_cell *cell = list->cells; cell < list->cells + list->count; cell++) {
        const maze_xy at = from_origin(cell->at, origin);
        uint8_t *entry = &walls[(ptrdiff_t)at.y * width + at.x];
        if (*entry)
            return mz_fail_place(error, MAZE_REPEATED_CELL, cell->at);
        *entry = cell->walls | LISTED;
    }
    return MAZE_OK;
}

static int64_t walls_amiss(mz_cell_table table)
{
    return mz_one_sided_walls(table) + mz_table_gaps(table, NULL);
}

static maze_status mark_flagged_cells(const mz_cell_list *list, axes file, maze_map *maze, maze_error *error)
{
    maze_status status = MAZE_OK;
    for (size_t i = 0; status == MAZE_OK && i < list->count; i++) {
        const maze_xy at = our_place(list->cells[i].at, file);
        const mz_cell cell = mz_lattice_cell(&maze->grid, at.x, at.y);
        if (list->cells[i].start && maze->start != MZ_NO_CELL)
            return mz_fail(error, MAZE_SECOND_START);
        maze->start = list->cells[i].start ? cell : maze->start;
        status = list->cells[i].exit ? mz_add_exit(maze, cell, error) : MAZE_OK;
    }
    return status;
}

static maze_status place_ends(const mz_cell_list *list, axes file, maze_map *maze, mz_reading *reading,
                              maze_error *error)
{
    /* The ends count as the cells do. Where the cells name no places, x and y mean what they usually do. */
    file.swapped &= list->cells_give_places;
    maze_xy x_first[2] = {{0, 0}, {0, 0}}, row_first[2] = {{0, 0}, {0, 0}};
    bool order_matters = false;
    for (int i = 0; i < 2; i++)
        if (list->end_forms[i] != MZ_NO_PLACE) {
            const bool bare = list->end_forms[i] == MZ_BARE_PAIR;
            x_first[i] = our_place(list->ends[i], file);
            row_first[i] = bare ? our_place(mz_swap_xy(list->ends[i]), file) : x_first[i];
            order_matters |= bare && list->ends[i].x != list->ends[i].y;
        }
    const bool by_row = mz_ends_fit(maze, row_first) && (list->speaks_of_rows || !mz_ends_fit(maze, x_first));
    if (order_matters)
        reading->assumed |= by_row == file.swapped ? MZ_ASSUMED_X_FIRST : MZ_ASSUMED_Y_FIRST;
    const maze_xy *ends = by_row ? row_first : x_first;
    return maze_set_ends(maze, list->end_forms[0] ? &ends[0] : NULL, list->end_forms[1] ? &ends[1] : NULL,
                         error);
}

static maze_status build_listed(const mz_cell_list *list, mz_cell_table table, axes file, mz_reading *reading,
                                maze_map **maze, maze_error *error)
{
    const mz_cell_table turned = {table.top_left, table.height, table.width, table.step_south, 1};
    file.swapped = walls_amiss(turned) < walls_amiss(table);
    table = file.swapped ? turned : table;
    if (!mz_table_is_sound(table))
        return mz_fail(error, MAZE_WALLS_DISAGREE);
    mz_rim rim = {0};
    mz_table_gaps(table, &rim);
    maze_status status = mz_build_table(table, reading, maze, error);
    if (status == MAZE_OK)
        status = mark_flagged_cells(list, file, *maze, error);
    if (status == MAZE_OK)
        status = place_ends(list, file, *maze, reading, error);
    return status == MAZE_OK ? mz_assume_ends(*maze, &rim, reading, error) : status;
}

maze_status mz_read_cell_list(const mz_cell_list *list, mz_reading *reading, maze_map **maze,
                              maze_error *error)
{
    *reading = (mz_reading){.format = "json"};
    axes file = {{0, 0}, false};
    mz_cell_table table = {0};
    maze_status status = measure_list(list, &file.origin, &table, error);
    if (status != MAZE_OK)
        return status;
    uint8_t *walls = mz_allocate((size_t)table.width, (size_t)table.height);
    if (!walls)
        return mz_fail(error, MAZE_NO_MEMORY);
    table.top_left = walls;
    maze_map *made = NULL;
    status = fill_walls(list, file.origin, walls, table.width, error);
    if (status == MAZE_OK)
        status = build_listed(list, table, file, reading, &made, error);
    mz_release(walls);
    return mz_maze_deliver(made, status, maze);
}
