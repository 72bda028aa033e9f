/* A line with N, then N lines of N digits. Each line is a column of the maze. */
#include "format/formats.h"

/* A longer number, above another of its length, is a row of the maze and not its size. */
enum { MOST_SIZE_DIGITS = 4 };

/* Moves past the size line: the first number that is the next line's length, since a title may be a number
 * too. Failing that it is the first number, so that the error is reported in the rows. */
static maze_status read_size(mz_text *text, int64_t *side, maze_error *error)
{
    mz_text at = *text;
    mz_line line, next;
    *side = 0;
    for (int tries = 0; tries < MZ_MAX_PREAMBLE && mz_next_filled_line(&at, &line); tries++) {
        int64_t number = 0, digits = 0;
        if (!mz_parse_number(line.content, &number))
            continue;
        mz_text ahead = at;
        bool before_digits = mz_next_filled_line(&ahead, &next) && mz_parse_number(next.content, &digits);
        bool confirmed = before_digits && (int64_t)next.content.length == number;
        bool is_row =
            line.content.text[0] == '0' || (line.content.length > MOST_SIZE_DIGITS && before_digits &&
                                            next.content.length == line.content.length);
        if (confirmed || (*side == 0 && !is_row)) {
            *side = number;
            *text = at;
        } else if (*side == 0) {
            return mz_at_line(error, mz_fail(error, MAZE_NO_SIZE_LINE), line.number, 0);
        }
        if (confirmed || is_row)
            break;
    }
    return *side ? MAZE_OK : mz_at_line(error, mz_fail(error, MAZE_NO_SIZE_LINE), 1, 0);
}

static maze_status read_column(maze_map *maze, mz_cell x, const mz_line *line, maze_error *error)
{
    size_t side = (size_t)maze->grid.width;
    for (size_t y = 0; y < line->content.length; y++) {
        const char *at = line->content.text + y;
        if (*at < '0' || *at > '3')
            return mz_fail_character(error, line, at);
        if (y >= side)
            continue;
        mz_cell cell = (mz_cell)(y * side) + x;
        mz_bit_put(maze->solid, cell, *at == '0');
        maze_status status = *at < '2' ? MAZE_OK : mz_mark_end(maze, cell, *at == '2', line, at, error);
        if (status != MAZE_OK)
            return status;
    }
    return line->content.length == side ? MAZE_OK
                                        : mz_fail_row_length(error, line, line->content.length, side);
}

static maze_status read_mazedata(mz_text text, const mz_read_options *options, mz_reading *reading,
                                 maze_map **maze, maze_error *error)
{
    (void)options;
    (void)reading;
    int64_t side = 0, found = 0;
    maze_status status = read_size(&text, &side, error);
    if (status != MAZE_OK)
        return status;
    int last_line = text.line;
    status = mz_at_line(error, mz_maze_create(&mz_square_grid, side, side, true, maze, error), text.line, 0);
    for (mz_line line; status == MAZE_OK && mz_next_filled_line(&text, &line); found++) {
        if (found < side)
            status = read_column(*maze, (mz_cell)found, &line, error);
        if (found <= side)
            last_line = line.number;
    }
    if (status == MAZE_OK && found != side)
        return mz_at_line(error, mz_fail_count(error, MAZE_ROW_COUNT, found, side), last_line, 0);
    return status;
}

static void write_mazedata(const maze_map *maze, mz_writer *writer)
{
    maze_xy size = mz_size_in_tiles(maze);
    int side = size.x > size.y ? size.x : size.y;
    mz_put_number(writer, side);
    mz_put(writer, "\n");
    for (int x = 0; x < side && !writer->failed; x++) {
        char *column = memset(mz_reserve_line(writer, (size_t)side), '0', (size_t)side);
        for (int y = 0; x < size.x && y < size.y; y++)
            column[y] = mz_digit_of_tile(maze, x, y, "0123");
    }
}

static maze_status accept_finished(const maze_map *maze, maze_error *error)
{
    if (mz_losses_as_tiles(maze) & MZ_LOSS_START)
        return mz_fail_place(error, MAZE_CELL_TAKEN, mz_xy_of(&maze->grid, maze->start));
    return mz_require_ends(maze, error);
}

static unsigned mazedata_losses(const maze_map *maze)
{
    maze_xy size = mz_size_in_tiles(maze);
    unsigned losses = mz_losses_as_tiles(maze);
    if (size.x != size.y)
        losses |= MZ_LOSS_PADDED;
    if (size.x > MZ_MAZEDATA_USUAL_SIDE || size.y > MZ_MAZEDATA_USUAL_SIDE)
        losses |= MZ_LOSS_OVERSIZE;
    return losses;
}

const mz_format mz_mazedata_format = {.name = "mazedata",
                                      .extensions = {"mazedata", "mapdata"},
                                      .squares_only = true,
                                      .read = read_mazedata,
                                      .write = write_mazedata,
                                      .accept = accept_finished,
                                      .losses = mazedata_losses};
