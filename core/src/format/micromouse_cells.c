/* Micromouse numbers and bytes: the four walls of each cell, column by column from the bottom left. */
#include "format/cell_table.h"
#include "format/formats.h"

#include <stdio.h>

enum {
    WAYS = 4,
    FIELDS = 2 + WAYS,
    GIVEN = 1 << WAYS, /* marks a cell that has had its line, even one with no walls */
    CLASSIC_SIDE = 16,
    HALF_SIZE_SIDE = 32,
    /* This many lines tell a list of cells from a matrix of six columns. */
    LEAST_CELLS = 9,
    /* The cells of a 2 by 2 maze. Fewer lines are taken for a matrix. */
    SMALLEST_TABLE = 4,
    /* Wall bits are mostly unprintable bytes. With one in this many or fewer, the file is text. */
    BYTES_PER_UNPRINTABLE = 4
};

static mz_cell_table from_bottom_left(const uint8_t *walls, int width, int height)
{
    return (mz_cell_table){walls + height - 1, width, height, height, -1};
}

static maze_status build(mz_cell_table table, mz_reading *reading, maze_map **maze, maze_error *error)
{
    const maze_status status = mz_build_table(table, reading, maze, error);
    reading->assumed |= mz_table_gaps(table, NULL) > 0 ? MZ_ASSUMED_ONE_SIDED_WALLS : 0U;
    return status == MAZE_OK ? mz_assume_micromouse_ends(*maze, reading, error) : status;
}

/* Its sides are 0 unless there are as many bytes as a contest maze has cells. */
static mz_cell_table table_of_bytes(mz_text text)
{
    const ptrdiff_t size = text.end - text.at;
    const int side = size > (ptrdiff_t)CLASSIC_SIDE * CLASSIC_SIDE ? HALF_SIZE_SIDE : CLASSIC_SIDE;
    return size == (ptrdiff_t)side * side ? from_bottom_left((const uint8_t *)text.at, side, side)
                                          : (mz_cell_table){0};
}

/* Some programs keep flags in the upper bits, so the test is whether neighbours agree on their walls. */
static bool recognise_bytes(mz_text text)
{
    const mz_cell_table table = table_of_bytes(text);
    const int cells = table.width * table.height;
    int unprintable = 0;
    for (int i = 0; i < cells; i++)
        unprintable += (uint8_t)text.at[i] < ' ' || (uint8_t)text.at[i] > '~';
    return BYTES_PER_UNPRINTABLE * unprintable > cells &&
           mz_few_walls_amiss(table, mz_one_sided_walls(table) + mz_table_gaps(table, NULL));
}

static maze_status read_bytes(mz_text text, const mz_read_options *options, mz_reading *reading,
                              maze_map **maze, maze_error *error)
{
    (void)options;
    const mz_cell_table table = table_of_bytes(text);
    if (!table.top_left)
        return mz_fail_count(error, MAZE_CELL_COUNT, text.end - text.at,
                             (int64_t)CLASSIC_SIDE * CLASSIC_SIDE);
    return build(table, reading, maze, error);
}

typedef struct cell_line {
    int64_t x, y;
    uint8_t walls;
} cell_line;

static bool parse_cell(mz_span rest, cell_line *cell)
{
    int64_t fields[FIELDS];
    for (int i = 0; i < FIELDS; i++) {
        mz_span field = rest;
        if (!mz_split(rest, " \t,;", &field, &rest)) {
            field = rest;
            rest.length = 0;
        }
        if (!mz_parse_number(field, &fields[i]) || (i >= 2 && fields[i] > 1))
            return false;
    }
    *cell = (cell_line){fields[0], fields[1], GIVEN};
    for (int way = 0; way < WAYS; way++)
        cell->walls |= (uint8_t)(fields[2 + way] << way);
    return rest.length == 0;
}

/* Moves to the first cell. Returns how many lines of title came before it, or -1. */
static int skip_title(mz_text *text)
{
    mz_text ahead = *text;
    mz_line line;
    cell_line cell;
    for (int i = 0; i < MZ_MAX_PREAMBLE && mz_next_filled_line(&ahead, &line); i++, *text = ahead)
        if (parse_cell(line.content, &cell))
            return i;
    return -1;
}

/* For a file too short to judge by its coordinates: whether it lists each cell of a walled maze once. */
static bool is_small_table(const cell_line *cells, int count)
{
    int64_t width = 0, height = 0;
    for (int i = 0; i < count; i++) {
        width = cells[i].x < width ? width : cells[i].x + 1;
        height = cells[i].y < height ? height : cells[i].y + 1;
    }
    bool fits = count >= SMALLEST_TABLE && width <= count && height <= count && width * height == count;
    for (int i = 0; fits && i < count; i++) {
        const cell_line *cell = &cells[i];
        const int outer = (cell->y == height - 1) << MZ_NORTH | (cell->x == width - 1) << MZ_EAST |
                          (cell->y == 0) << MZ_SOUTH | (cell->x == 0) << MZ_WEST;
        fits = (cell->walls & outer) == outer;
        for (int other = 0; other < i; other++)
            fits &= cells[other].x != cell->x || cells[other].y != cell->y;
    }
    return fits;
}

/* Tells a list of cells from a matrix of six columns by the first two numbers on each line. As coordinates,
 * they change from line to line and are mostly above 1. */
static bool recognise_numbers(mz_text text)
{
    if (skip_title(&text) < 0)
        return false;
    mz_line line;
    cell_line cell, last = {-1, -1, 0}, cells[LEAST_CELLS];
    int count = 0, above_one = 0;
    for (; count < LEAST_CELLS && mz_next_filled_line(&text, &line); count++, last = cell) {
        if (!parse_cell(line.content, &cell) || (cell.x == last.x && cell.y == last.y))
            return false;
        above_one += cell.x > 1 || cell.y > 1;
        cells[count] = cell;
    }
    return (count == LEAST_CELLS && 2 * above_one > count) || is_small_table(cells, count);
}

/* Checks every line, and that there are enough to fill the table. */
static maze_status measure_numbers(mz_text text, maze_xy *size, maze_error *error)
{
    int64_t width = 0, height = 0, count = 0;
    cell_line cell;
    for (mz_line line; mz_next_filled_line(&text, &line); count++) {
        if (!parse_cell(line.content, &cell))
            return mz_at_line(error, mz_fail_span(error, MAZE_NOT_A_CELL, line.content), line.number, 0);
        width = cell.x < width ? width : cell.x + 1;
        height = cell.y < height ? height : cell.y + 1;
    }
    const maze_status status = mz_check_size(&mz_square_grid, width, height, false, error);
    if (status != MAZE_OK)
        return status;
    *size = (maze_xy){(int)width, (int)height};
    return count < width * height ? mz_fail_count(error, MAZE_CELL_COUNT, count, width * height) : MAZE_OK;
}

static maze_status fill_table(mz_text text, uint8_t *walls, int height, maze_error *error)
{
    cell_line cell;
    for (mz_line line; mz_next_filled_line(&text, &line) && parse_cell(line.content, &cell);) {
        uint8_t *entry = &walls[cell.x * height + cell.y];
        if (*entry) {
            char place[32];
            (void)snprintf(place, sizeof place, "%d %d", (int)cell.x, (int)cell.y);
            return mz_at_line(error, mz_fail_text(error, MAZE_REPEATED_CELL, place), line.number, 0);
        }
        *entry = cell.walls;
    }
    return MAZE_OK;
}

static maze_status read_numbers(mz_text text, const mz_read_options *options, mz_reading *reading,
                                maze_map **maze, maze_error *error)
{
    (void)options;
    const int title = skip_title(&text);
    if (title < 0)
        return mz_fail(error, MAZE_NOT_A_MAZE);
    reading->assumed |= title > 0 ? MZ_ASSUMED_TITLE : 0U;
    maze_xy size = {0, 0};
    maze_status status = measure_numbers(text, &size, error);
    if (status != MAZE_OK)
        return status;
    uint8_t *walls = mz_allocate((size_t)size.x, (size_t)size.y);
    if (!walls)
        return mz_fail(error, MAZE_NO_MEMORY);
    status = fill_table(text, walls, size.y, error);
    if (status == MAZE_OK)
        status = build(from_bottom_left(walls, size.x, size.y), reading, maze, error);
    mz_release(walls);
    return status;
}

const mz_format mz_micromouse_numbers_format = {.name = "micromouse-numbers",
                                                .extensions = {"num"},
                                                .squares_only = true,
                                                .recognise = recognise_numbers,
                                                .read = read_numbers};

const mz_format mz_micromouse_binary_format = {.name = "micromouse-binary",
                                               .extensions = {"maz"},
                                               .squares_only = true,
                                               .binary = true,
                                               .recognise = recognise_bytes,
                                               .read = read_bytes};
