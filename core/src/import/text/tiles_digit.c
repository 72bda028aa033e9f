/* Which digit of a matrix is wall: 1, unless the matrix is walled in by 0. Black and white squares go the
 * same way. */
#include "import/text/tiles.h"

#include "model/flood.h"

enum { LEAST_SIDE_WITH_GAPS = 5 };

static int border_walls(const maze_map *maze, int *length)
{
    const int width = maze->grid.width, height = maze->grid.height;
    int walls = *length = 0;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x += y == 0 || y == height - 1 ? 1 : mz_max(1, width - 1), ++*length)
            walls += !mz_is_floor(maze, mz_lattice_cell(&maze->grid, x, y));
    return walls;
}

bool mz_border_is_mostly_floor(const maze_map *maze)
{
    int length = 0;
    const int walls = border_walls(maze, &length);
    return mz_min(maze->grid.width, maze->grid.height) > 2 && walls <= mz_max(2, length / 8);
}

/* The ends stay floor. */
static void turn_over(maze_map *maze)
{
    const size_t cells = maze->grid.cells;
    for (size_t i = 0; i < cells / 64; i++)
        maze->solid[i] = ~maze->solid[i];
    maze->solid[cells / 64] ^= ((mz_word)1 << cells % 64) - 1;
    if (maze->start != MZ_NO_CELL)
        mz_bit_clear(maze->solid, maze->start);
    for (size_t i = 0; i < maze->item_count; i++)
        mz_bit_clear(maze->solid, maze->items[i].cell);
}

static bool is_walled_in(const maze_map *maze, mz_cell cell)
{
    mz_cell neighbours[MZ_MAX_WAYS];
    return cell != MZ_NO_CELL && mz_open_neighbours(maze, cell, neighbours) == 0;
}

static size_t count_floor(const maze_map *maze)
{
    size_t floor = maze->grid.cells;
    for (size_t i = 0; i <= maze->grid.cells / 64; i++)
        floor -= (size_t)mz_count_bits(maze->solid[i]);
    return floor;
}

/* Whether the floor is plentiful and all but in one piece, as passages are and obstacles are not. */
static maze_status looks_like_passages(const maze_map *maze, bool *passages)
{
    const size_t floor = count_floor(maze);
    mz_flood flood;
    maze_status status = mz_flood_begin(&flood, maze, NULL);
    for (mz_cell cell = 0; status == MAZE_OK && !*passages && cell < maze->grid.cells; cell++)
        if (mz_is_floor(maze, cell) && !mz_bit(flood.wet, cell)) {
            const uint32_t before = flood.wetted;
            status = mz_flood_from(&flood, cell);
            *passages = 10 * (size_t)(flood.wetted - before) > 9 * floor && 4 * floor >= maze->grid.cells;
        }
    mz_flood_end(&flood);
    return status;
}

/* Judges the maze as it is with 0 for wall. `gaps` counts the 1s on its border. */
static maze_status weigh_zero(const maze_map *maze, int gaps, const mz_style *style, bool *is_wall,
                              mz_reading *reading, maze_error *error)
{
    const int marks = (maze->start != MZ_NO_CELL) + (maze->item_count > 0);
    if (is_walled_in(maze, maze->start) && (maze->item_count == 0 || is_walled_in(maze, mz_first_exit(maze))))
        return MAZE_OK;
    *is_wall = gaps == 0 && count_floor(maze) > 1;
    if (gaps == 0 || mz_min(maze->grid.width, maze->grid.height) < LEAST_SIDE_WITH_GAPS)
        return MAZE_OK;
    if (looks_like_passages(maze, is_wall) != MAZE_OK)
        return mz_fail(error, MAZE_NO_MEMORY);
    return *is_wall && gaps + marks < 2 ? mz_ask_which_wall(style, style->floor, style->wall, reading, error)
                                        : MAZE_OK;
}

static maze_status is_walled_by_floor(const mz_header *header, const mz_style *style, maze_map *maze,
                                      bool *walled, mz_reading *reading, maze_error *error)
{
    if (!mz_border_is_mostly_floor(maze) || mz_header_ends_are_floor(header, style, maze))
        return MAZE_OK;
    int length = 0;
    const int gaps = border_walls(maze, &length);
    turn_over(maze);
    *walled = mz_header_ends_are_floor(header, style, maze);
    const maze_status status = *walled ? MAZE_OK : weigh_zero(maze, gaps, style, walled, reading, error);
    turn_over(maze);
    return status;
}

static maze_status join_ends(const maze_map *maze, bool *joined)
{
    mz_flood flood;
    maze_status status = mz_flood_begin(&flood, maze, NULL);
    if (status == MAZE_OK)
        status = mz_flood_from(&flood, maze->start);
    *joined = false;
    for (size_t i = 0; status == MAZE_OK && i < maze->item_count; i++)
        *joined |= mz_bit(flood.wet, maze->items[i].cell);
    mz_flood_end(&flood);
    return status;
}

/* Black is no likelier than white where neither walls the maze in, and only white leaves a way out. */
static maze_status doubt_colours(const mz_style *style, maze_map *maze, mz_reading *reading,
                                 maze_error *error)
{
    int length = 0;
    const int walls = border_walls(maze, &length);
    if (maze->start == MZ_NO_CELL || maze->item_count == 0 || length - walls <= 2)
        return MAZE_OK;
    bool as_laid = false, turned = false;
    maze_status status = join_ends(maze, &as_laid);
    turn_over(maze);
    if (status == MAZE_OK && !as_laid)
        status = join_ends(maze, &turned);
    turn_over(maze);
    return turned ? mz_ask_which_wall(style, style->wall, style->floor, reading, error)
                  : mz_fail(error, status);
}

maze_status mz_settle_wall(const mz_header *header, mz_style *style, maze_map *maze, mz_reading *reading,
                           maze_error *error)
{
    const mz_symbol named = style->numbers ? header->wall : MZ_NO_SYMBOL;
    bool reversed = named == '0';
    const maze_status status =
        named ? MAZE_OK : is_walled_by_floor(header, style, maze, &reversed, reading, error);
    if (reversed) {
        const mz_symbol floor = style->wall;
        turn_over(maze);
        style->wall = style->floor;
        style->floor = floor;
    }
    return status == MAZE_OK && !reversed && !style->numbers ? doubt_colours(style, maze, reading, error)
                                                             : status;
}
