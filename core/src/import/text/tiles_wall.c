/* Decides which digit of a matrix is wall: 1, unless 0 forms an outer wall. The same test decides between
 * black and white squares. */
#include "import/text/tiles.h"

#include "model/flood.h"

enum {
    /* An outer wall may have a way in and a way out, or in a large maze a gap in one tile of eight. A border
     * with more than that of the other symbol is no outer wall. */
    USUAL_GAPS = 2,
    BORDER_TILES_PER_GAP = 8,
    /* In a smaller matrix, a border of 0 with a few 1s is as likely to be open floor as a wall with gaps. */
    LEAST_SIDE_WITH_GAPS = 5,
    /* Passages are nearly all in one piece, and cover a fair share of the maze. Obstacles do not.
     */
    CONNECTED_PERCENT = 90,
    MOST_TILES_PER_FLOOR = 4
};

static int count_border_walls(const maze_map *maze, int *length)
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
    const int walls = count_border_walls(maze, &length);
    return mz_min(maze->grid.width, maze->grid.height) > 2 &&
           walls <= mz_max(USUAL_GAPS, length / BORDER_TILES_PER_GAP);
}

/* The ends stay floor. */
static void swap_wall_and_floor(maze_map *maze)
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

/* Whether the floor looks like passages, and not like obstacles that were taken for floor. */
static maze_status looks_like_passages(const maze_map *maze, bool *passages)
{
    const size_t floor = count_floor(maze);
    mz_flood flood;
    maze_status status = mz_flood_begin(&flood, maze, NULL);
    for (mz_cell cell = 0; status == MAZE_OK && !*passages && cell < maze->grid.cells; cell++)
        if (mz_is_floor(maze, cell) && !mz_bit(flood.reached, cell)) {
            const uint32_t before = flood.reached_count;
            status = mz_flood_from(&flood, cell);
            *passages = mz_exceeds_percent(flood.reached_count - before, floor, CONNECTED_PERCENT) &&
                        MOST_TILES_PER_FLOOR * floor >= maze->grid.cells;
        }
    mz_flood_end(&flood);
    return status;
}

/* Decides whether 0 is wall, given the maze read that way. `gaps` counts the 1s on its border. It asks the
 * user if the maze looks right but has no way in and out. */
static maze_status judge_zero_as_wall(const maze_map *maze, int gaps, const mz_style *style, bool *is_wall,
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
    return *is_wall && gaps + marks < USUAL_GAPS
               ? mz_ask_which_wall(style, style->floor, style->wall, reading, error)
               : MAZE_OK;
}

/* Sets `*walled` if the symbol read as floor forms the outer wall. The maze is left as it was. */
static maze_status floor_is_outer_wall(const mz_header *header, const mz_style *style, maze_map *maze,
                                       bool *walled, mz_reading *reading, maze_error *error)
{
    if (!mz_border_is_mostly_floor(maze) || mz_header_ends_are_floor(header, style, maze))
        return MAZE_OK;
    int length = 0;
    const int gaps = count_border_walls(maze, &length);
    swap_wall_and_floor(maze);
    *walled = mz_header_ends_are_floor(header, style, maze);
    const maze_status status =
        *walled ? MAZE_OK : judge_zero_as_wall(maze, gaps, style, walled, reading, error);
    swap_wall_and_floor(maze);
    return status;
}

static maze_status ends_are_joined(const maze_map *maze, bool *joined)
{
    mz_flood flood;
    maze_status status = mz_flood_begin(&flood, maze, NULL);
    if (status == MAZE_OK)
        status = mz_flood_from(&flood, maze->start);
    *joined = false;
    for (size_t i = 0; status == MAZE_OK && i < maze->item_count; i++)
        *joined |= mz_bit(flood.reached, maze->items[i].cell);
    mz_flood_end(&flood);
    return status;
}

/* Asks which colour is wall if there is no outer wall, and only swapping the two leaves a way out.
 */
static maze_status ask_if_colours_are_unclear(const mz_style *style, maze_map *maze, mz_reading *reading,
                                              maze_error *error)
{
    int length = 0;
    const int walls = count_border_walls(maze, &length);
    if (maze->start == MZ_NO_CELL || maze->item_count == 0 || length - walls <= USUAL_GAPS)
        return MAZE_OK;
    bool solvable = false, solvable_if_swapped = false;
    maze_status status = ends_are_joined(maze, &solvable);
    swap_wall_and_floor(maze);
    if (status == MAZE_OK && !solvable)
        status = ends_are_joined(maze, &solvable_if_swapped);
    swap_wall_and_floor(maze);
    return solvable_if_swapped ? mz_ask_which_wall(style, style->wall, style->floor, reading, error)
                               : mz_fail(error, status);
}

maze_status mz_decide_wall(const mz_header *header, mz_style *style, maze_map *maze, mz_reading *reading,
                           maze_error *error)
{
    const mz_symbol named = style->numbers ? header->wall : MZ_NO_SYMBOL;
    bool reversed = named == '0';
    const maze_status status =
        named ? MAZE_OK : floor_is_outer_wall(header, style, maze, &reversed, reading, error);
    if (reversed) {
        const mz_symbol floor = style->wall;
        swap_wall_and_floor(maze);
        style->wall = style->floor;
        style->floor = floor;
    }
    return status == MAZE_OK && !reversed && !style->numbers
               ? ask_if_colours_are_unclear(style, maze, reading, error)
               : status;
}
