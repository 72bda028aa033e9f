/* A line with the rows and columns, a matrix of each cell's right wall, and one of each cell's bottom wall.
 */
#include "format/ends.h"
#include "format/formats.h"

/* A third pair of numbers is the end line of a matrix of tiles. */
enum { MOST_SIZE_LINES = 2 };

typedef struct matrices {
    mz_text text; /* the next filled line is the first row */
    maze_xy size;
    unsigned assumed;
} matrices;

/* 0 if the line holds more than 0s, 1s and separators. */
static size_t count_digits(mz_span row)
{
    size_t count = 0;
    for (size_t i = 0; i < row.length; i++)
        if (row.text[i] == '0' || row.text[i] == '1')
            count++;
        else if (!mz_is_among(row.text[i], " \t,;"))
            return 0;
    return count;
}

/* No matrix of tiles passes this, since it has as many rows as its size line says and not twice as many. */
static bool has_rows_for(matrices *found, maze_xy size)
{
    mz_text text = found->text;
    mz_line line;
    for (int64_t row = 0; row < 2 * (int64_t)size.y; row++)
        if (!mz_next_filled_line(&text, &line) || count_digits(line.content) != (size_t)size.x)
            return false;
    bool has_footer = false;
    for (; mz_next_filled_line(&text, &line); has_footer = true)
        if (count_digits(line.content) > 0)
            return false;
    found->size = size;
    found->assumed |= has_footer ? MZ_ASSUMED_FOOTER : 0U;
    return true;
}

static bool find_matrices(mz_text text, matrices *found)
{
    *found = (matrices){0};
    mz_line line;
    for (int sizes = 0;
         sizes < MOST_SIZE_LINES && text.line < MZ_MAX_PREAMBLE && mz_next_filled_line(&text, &line);
         found->assumed = MZ_ASSUMED_TITLE) {
        maze_xy pair;
        if (!mz_parse_pair(line.content, &pair))
            continue;
        sizes++;
        found->text = text;
        if (pair.x > 0 && pair.y > 0 && (has_rows_for(found, mz_swap_xy(pair)) || has_rows_for(found, pair)))
            return true;
    }
    return false;
}

static bool recognise_matrices(mz_text text)
{
    matrices found;
    return find_matrices(text, &found);
}

/* Reads the walls to the east or to the south, and returns the number of gaps in that side of the border. */
static int read_matrix(mz_text *text, int way, maze_map *maze, mz_rim *rim)
{
    const mz_grid *grid = &maze->grid;
    int gaps = 0;
    mz_line line;
    for (int y = 0; y < grid->height && mz_next_filled_line(text, &line); y++) {
        const char *digit = line.content.text;
        for (int x = 0; x < grid->width; x++, digit++) {
            while (*digit != '0' && *digit != '1')
                digit++;
            if (way == MZ_EAST ? x + 1 < grid->width : y + 1 < grid->height) {
                mz_bit_put(maze->walls, 2 * (size_t)mz_lattice_cell(grid, x, y) + (way == MZ_SOUTH),
                           *digit == '1');
            } else if (*digit == '0') {
                mz_rim_open(rim, way, way == MZ_EAST ? y : x);
                gaps++;
            }
        }
    }
    return gaps;
}

static maze_status read_matrices(mz_text text, const mz_read_options *options, mz_reading *reading,
                                 maze_map **maze, maze_error *error)
{
    (void)options;
    matrices found;
    if (!find_matrices(text, &found))
        return mz_fail(error, MAZE_NOT_A_MAZE);
    const maze_status status =
        mz_maze_create(&mz_square_grid, found.size.x, found.size.y, false, maze, error);
    if (status != MAZE_OK)
        return status;
    mz_rim rim = {0};
    int gaps = read_matrix(&found.text, MZ_EAST, *maze, &rim);
    gaps += read_matrix(&found.text, MZ_SOUTH, *maze, &rim);
    /* The programs that write these draw a frame whatever the file says, so only a pair of gaps is meant. */
    reading->assumed |= found.assumed | (gaps > 0 && gaps != 2 ? MZ_ASSUMED_ONE_SIDED_WALLS : 0U);
    return mz_assume_ends(*maze, gaps == 2 ? &rim : NULL, reading, error);
}

const mz_format mz_two_matrices_format = {
    .name = "two-matrices", .squares_only = true, .recognise = recognise_matrices, .read = read_matrices};
