/* A line with N, then N lines of N digits. Each line is a column of the maze. */
#include "format/formats.h"

/* Moves past the size line: the first number that the next line bears out, since a title may be a number too.
 * Failing that it is the first number, so that the rows get the blame. */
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
        bool borne_out = before_digits && (int64_t)next.content.length == number;
        bool is_row = line.content.text[0] == '0' || (line.content.length > 4 && before_digits &&
                                                      next.content.length == line.content.length);
        if (borne_out || (*side == 0 && !is_row)) {
            *side = number;
            *text = at;
        } else if (*side == 0) {
            return mz_at_line(error, mz_fail(error, MAZE_NO_SIZE_LINE), line.number, 0);
        }
        if (borne_out || is_row)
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

static maze_status read_mazedata(mz_text text, maze_map **maze, maze_error *error)
{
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

const mz_format mz_mazedata_format = {
    .name = "mazedata", .extensions = {"mazedata", "mapdata"}, .squares_only = true, .read = read_mazedata};
