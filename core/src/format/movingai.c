/* The maps of the Moving AI benchmarks. Their G and S are kinds of ground, not ends. */
#include "format/ends.h"
#include "format/formats.h"

/* Moves past the line "map", if a type, a height and a width come before it. */
static bool read_header(mz_text *text, int64_t *width, int64_t *height)
{
    bool typed = false, wide = false, high = false;
    mz_line line;
    for (int tries = 0; tries < MZ_MAX_PREAMBLE && mz_next_filled_line(text, &line); tries++) {
        mz_span name, value;
        if (typed && mz_span_is(line.content, "map"))
            return wide && high;
        if (!mz_split(line.content, " \t", &name, &value))
            continue;
        typed |= mz_span_is(name, "type");
        wide |= mz_span_is(name, "width") && mz_parse_number(value, width);
        high |= mz_span_is(name, "height") && mz_parse_number(value, height);
    }
    return false;
}

static bool recognise_movingai(mz_text text)
{
    int64_t width = 0, height = 0;
    return read_header(&text, &width, &height);
}

static maze_status read_row(maze_map *maze, size_t first, const mz_line *line, maze_error *error)
{
    const mz_span row = line->content;
    if (row.length != (size_t)maze->grid.width)
        return mz_fail_row_length(error, line, row.length, (size_t)maze->grid.width);
    for (size_t x = 0;; x++) {
        x += mz_read_tiles(maze->solid, first + x, (mz_span){row.text + x, row.length - x}, '@', '.');
        if (x == row.length)
            return MAZE_OK;
        if (mz_is_among(mz_lower(row.text[x]), "otw"))
            mz_bit_set(maze->solid, first + x);
        else if (!mz_is_among(mz_lower(row.text[x]), "gs"))
            return mz_fail_character(error, line, row.text + x);
    }
}

static maze_status read_movingai(mz_text text, const mz_read_options *options, mz_reading *reading,
                                 maze_map **maze, maze_error *error)
{
    (void)options;
    int64_t width = 0, height = 0, found = 0;
    if (!read_header(&text, &width, &height))
        return mz_at_line(error, mz_fail(error, MAZE_NOT_A_MAZE), 1, 0);
    maze_status status =
        mz_at_line(error, mz_maze_create(&mz_square_grid, width, height, true, maze, error), text.line, 0);
    for (mz_line line; status == MAZE_OK && mz_next_filled_line(&text, &line); found++)
        if (found < height)
            status = read_row(*maze, (size_t)(found * width), &line, error);
    if (status == MAZE_OK && found != height)
        return mz_at_line(error, mz_fail_count(error, MAZE_ROW_COUNT, found, height), text.line, 0);
    return status == MAZE_OK ? mz_assume_ends(*maze, NULL, reading, error) : status;
}

const mz_format mz_movingai_format = {.name = "movingai",
                                      .extensions = {"map"},
                                      .squares_only = true,
                                      .recognise = recognise_movingai,
                                      .read = read_movingai};
