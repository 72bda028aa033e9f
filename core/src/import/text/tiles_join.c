/* Decides whether rows with empty rows among them are one maze or several. A "seam" is a place where the rows
 * are farther apart than elsewhere. Joining two mazes is worse than refusing one, so every seam needs
 * evidence that it lies inside a maze. */
#include "import/text/tiles.h"

enum {
    /* A line of tiles is an outer wall if it is at least half wall with no more gaps than a way in and a way
     * out, or if it has more wall than this, whatever its gaps. Other lines cross the passages. */
    USUAL_GAPS = 2,
    OUTER_WALL_PERCENT = 75,
    /* Four sides may each pass for a wall by chance. A real border also has little floor in all: the usual
     * gaps, or one tile in this many. */
    BORDER_TILES_PER_GAP = 8
};

/* What a row or column holds between its two end tiles, which belong to the walls that cross it. */
typedef struct tile_line {
    size_t tiles, walls, gaps;
} tile_line;

static tile_line measure_line(const maze_map *maze, mz_cell first, int step, int length)
{
    tile_line line = {0};
    bool in_gap = false;
    for (int i = 1; i < length - 1; i++) {
        const bool floor = mz_is_floor(maze, first + (mz_cell)i * (mz_cell)step);
        line.tiles++;
        line.walls += !floor;
        line.gaps += floor && !in_gap;
        in_gap = floor;
    }
    return line;
}

static tile_line measure_row(const maze_map *maze, int y)
{
    return measure_line(maze, mz_lattice_cell(&maze->grid, 0, y), 1, maze->grid.width);
}

static tile_line measure_column(const maze_map *maze, int x)
{
    return measure_line(maze, mz_lattice_cell(&maze->grid, x, 0), maze->grid.width, maze->grid.height);
}

static bool could_be_outer_wall(tile_line line)
{
    const size_t floors = line.tiles - line.walls;
    /* In the narrowest mazes, a single gap is all that lies between the corners. */
    return floors <= 1 || (floors <= line.walls && line.gaps <= USUAL_GAPS) ||
           mz_exceeds_percent(line.walls, line.tiles, OUTER_WALL_PERCENT);
}

static bool has_outer_wall(const maze_map *maze)
{
    const tile_line sides[] = {measure_row(maze, 0), measure_row(maze, maze->grid.height - 1),
                               measure_column(maze, 0), measure_column(maze, maze->grid.width - 1)};
    const mz_cell width = (mz_cell)maze->grid.width, cells = maze->grid.cells;
    const mz_cell corners[] = {0, width - 1, cells - width, cells - 1};
    size_t tiles = 0, walls = 0;
    for (size_t i = 0; i < MZ_COUNT(sides); i++) {
        if (!could_be_outer_wall(sides[i]))
            return false;
        tiles += sides[i].tiles + 1;
        walls += sides[i].walls + !mz_is_floor(maze, corners[i]);
    }
    return tiles - walls <= USUAL_GAPS || tiles - walls <= tiles / BORDER_TILES_PER_GAP;
}

/* The first and the last row that have any floor. */
static mz_range rows_with_floor(const maze_map *maze)
{
    mz_cell first = 0, last = maze->grid.cells - 1;
    while (first < last && !mz_is_floor(maze, first))
        first++;
    while (first < last && !mz_is_floor(maze, last))
        last--;
    return (mz_range){mz_xy_of(&maze->grid, first).y, mz_xy_of(&maze->grid, last).y};
}

/* Here and below, the seam is the one just above row `y`. */
static bool passage_crosses(const maze_map *maze, int y)
{
    for (int x = 0; x < maze->grid.width; x++)
        if (mz_is_floor(maze, mz_lattice_cell(&maze->grid, x, y - 1)) &&
            mz_is_floor(maze, mz_lattice_cell(&maze->grid, x, y)))
            return true;
    return false;
}

/* False for two outer walls back to back, and for floor on both sides with no way across. */
static bool walls_line_up(const maze_map *maze, mz_range floor_rows, int y)
{
    if (could_be_outer_wall(measure_row(maze, y - 1)) && could_be_outer_wall(measure_row(maze, y)))
        return false;
    return y <= floor_rows.first || y > floor_rows.last || passage_crosses(maze, y);
}

/* If so, neither side of the seam is a whole maze. */
static bool lies_between_ends(const maze_map *maze, int y)
{
    const mz_cell exit = mz_first_exit(maze), seam = mz_lattice_cell(&maze->grid, 0, y);
    return maze->start != MZ_NO_CELL && exit != MZ_NO_CELL && (maze->start < seam) != (exit < seam);
}

maze_status mz_check_seams(const mz_row_layout *layout, const mz_style *style, const maze_map *maze,
                           maze_error *error)
{
    const bool walled = has_outer_wall(maze);
    /* The storeys of a maze in three dimensions are written as packed characters, with the ends on different
     * ones. */
    const bool ends_count = style->numbers || style->spacing == MZ_FIELDS;
    const mz_range floor_rows = rows_with_floor(maze);
    mz_tokenizer tokenizer = layout->start;
    int y = 0, empty_rows = 0;
    for (mz_row row; y < layout->height && mz_next_row(&tokenizer, &row);) {
        if (row.body.length == 0) {
            empty_rows++;
            continue;
        }
        const bool is_seam = y > 0 && empty_rows > layout->fewest_empty_rows;
        const bool is_inside = walled || (ends_count && lies_between_ends(maze, y));
        if (is_seam && !(is_inside && walls_line_up(maze, floor_rows, y)))
            return mz_at_line(error, mz_fail(error, MAZE_SECOND_MAZE), row.line.number, 0);
        empty_rows = 0;
        y++;
    }
    return MAZE_OK;
}
