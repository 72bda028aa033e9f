/* A hexadecimal digit to a cell, the sum of its walls: N=1, E=2, S=4, W=8. Below the rows come the start and
 * the exit as "x,y", and perhaps a route. */
#include "format/cell_table.h"
#include "format/formats.h"

enum {
    /* A file is recognised by this much of its top left. */
    SAMPLE_SIDE = 32,
    /* A grid of tiles has two kinds of digit and its marks. One with this many has walls in its digits. */
    MANY_KINDS = 9
};

static int digit_value(char c)
{
    const char lower = mz_lower(c);
    if (lower >= 'a' && lower <= 'f')
        return lower - 'a' + 10;
    return c >= '0' && c <= '9' ? c - '0' : -1;
}

static size_t leading_digits(mz_span row)
{
    size_t count = 0;
    while (count < row.length && digit_value(row.text[count]) >= 0)
        count++;
    return count;
}

static bool is_all_digits(mz_span row)
{
    return row.length > 0 && leading_digits(row) == row.length;
}

/* Whether equally long rows begin here that are more like cells than like tiles. */
static bool begins_cells(mz_text text)
{
    uint8_t walls[SAMPLE_SIDE * SAMPLE_SIDE];
    mz_cell_table sample = {walls, 0, 0, 1, SAMPLE_SIDE};
    size_t length = 0;
    unsigned kinds = 0;
    int walled_rows = 0;
    for (mz_line line; sample.height < SAMPLE_SIDE && mz_next_line(&text, &line); sample.height++) {
        if (!is_all_digits(line.content) || (length > 0 && line.content.length != length))
            break;
        length = line.content.length;
        sample.width = length < SAMPLE_SIDE ? (int)length : SAMPLE_SIDE;
        for (int x = 0; x < sample.width; x++) {
            const unsigned digit = (unsigned)digit_value(line.content.text[x]) & 15;
            walls[sample.height * SAMPLE_SIDE + x] = (uint8_t)digit;
            kinds |= 1U << digit;
        }
        walled_rows += digit_value(line.content.text[0]) >> MZ_WEST & 1;
    }
    if (sample.height < 2 || sample.width < 2)
        return false;
    const int kind_count = mz_count_bits(kinds);
    return (kind_count >= MANY_KINDS && kinds >> 10) ||
           (kind_count > 2 && 2 * walled_rows > sample.height &&
            mz_few_walls_amiss(sample, mz_one_sided_walls(sample)));
}

/* Moves to the first row. `above` is the last filled line before it, with the number 0 if there is none. */
static bool find_first_row(mz_text *text, mz_line *above)
{
    *above = (mz_line){0};
    for (mz_line line; text->line < MZ_MAX_PREAMBLE && !begins_cells(*text);) {
        if (!mz_next_line(text, &line))
            return false;
        if (line.content.length > 0)
            *above = line;
    }
    return text->line < MZ_MAX_PREAMBLE;
}

static bool recognise_hex(mz_text text)
{
    mz_line above;
    return find_first_row(&text, &above);
}

/* Reads "3,0" or "(3, 0)", with or without a label before it and a comment after it. `*end` comes in as the
 * end that is next in turn, 0 for the start, and a label may change it. */
static bool parse_place(mz_span line, maze_xy *place, int *end)
{
    mz_span label, comment;
    mz_split(line, "#", &line, &comment);
    if (mz_split(line, ":=", &label, &line) ||
        (!mz_parse_pair(line, place) && mz_split(line, " \t", &label, &line))) {
        const bool start = mz_span_is(label, "entry") || mz_span_is(label, "start");
        if (!start && !mz_span_is(label, "exit") && !mz_span_is(label, "end") && !mz_span_is(label, "goal"))
            return false;
        *end = !start;
    }
    return mz_parse_pair(line, place);
}

/* Leaves `text` after the rows, which end at a blank line or a place. */
static maze_status measure_rows(mz_text *text, mz_cell_table *table, maze_error *error)
{
    size_t width = 0;
    int height = 0, end = 0;
    maze_xy place;
    mz_line line;
    for (mz_text ahead = *text; mz_next_line(&ahead, &line); *text = ahead, height++) {
        const size_t digits = leading_digits(line.content);
        if (line.content.length == 0 || parse_place(line.content, &place, &end))
            break;
        if (digits < line.content.length)
            return mz_fail_character(error, &line, line.content.text + digits);
        if (height > 0 && digits != width)
            return mz_fail_row_length(error, &line, digits, width);
        width = digits;
    }
    *table = (mz_cell_table){NULL, (int)width, height, 1, (ptrdiff_t)width};
    return mz_check_size(&mz_square_grid, (int64_t)width, height, false, error);
}

static bool is_route(mz_span line)
{
    for (size_t i = 0; i < line.length; i++)
        if (!mz_is_among(mz_lower(line.text[i]), "nesw, "))
            return false;
    return true;
}

static bool route_joins(const maze_map *maze, mz_span route, maze_xy at, maze_xy exit)
{
    for (size_t i = 0; i < route.length; i++) {
        const char way = mz_lower(route.text[i]);
        if (!mz_is_among(way, "nesw"))
            continue;
        const maze_xy next = {at.x + (way == 'e') - (way == 'w'), at.y + (way == 's') - (way == 'n')};
        if (!maze_is_open(maze, at, next))
            return false;
        at = next;
    }
    return at.x == exit.x && at.y == exit.y;
}

static maze_status read_ends(mz_text text, maze_map *maze, mz_reading *reading, maze_error *error)
{
    maze_xy ends[2] = {{0, 0}, {0, 0}}, place;
    bool given[2] = {false, false};
    mz_span route = {NULL, 0};
    int last_line = 0;
    for (mz_line line; mz_next_filled_line(&text, &line);) {
        int end = given[0];
        const bool is_place = parse_place(line.content, &place, &end);
        if (is_place && !given[end]) {
            ends[end] = place;
            given[end] = true;
            last_line = line.number;
        } else if (given[1] && is_route(line.content)) {
            route = line.content;
        } else if (is_all_digits(line.content) && line.content.length == (size_t)maze->grid.width) {
            return mz_at_line(error, mz_fail(error, MAZE_SECOND_MAZE), line.number, 0);
        } else {
            reading->assumed |= MZ_ASSUMED_FOOTER;
        }
    }
    /* Some programs write the row first. The route, or else the maze's size, shows it. */
    const maze_xy swapped[2] = {mz_swap_xy(ends[0]), mz_swap_xy(ends[1])};
    const bool row_first = mz_ends_fit(maze, swapped) &&
                           (!mz_ends_fit(maze, ends) || (!route_joins(maze, route, ends[0], ends[1]) &&
                                                         route_joins(maze, route, swapped[0], swapped[1])));
    reading->assumed |= row_first ? MZ_ASSUMED_Y_FIRST : 0U;
    const maze_xy *chosen = row_first ? swapped : ends;
    /* Either fault alone may be a slip of the program that wrote it. Together they show a damaged file. */
    if (route.text && (reading->assumed & MZ_ASSUMED_ONE_SIDED_WALLS) &&
        !route_joins(maze, route, chosen[0], chosen[1]))
        return mz_fail(error, MAZE_WALLS_DISAGREE);
    return mz_at_line(error,
                      maze_set_ends(maze, given[0] ? &chosen[0] : NULL, given[1] ? &chosen[1] : NULL, error),
                      last_line, 0);
}

static maze_status read_hex(mz_text text, const mz_read_options *options, mz_reading *reading,
                            maze_map **maze, maze_error *error)
{
    (void)options;
    mz_line line;
    if (!find_first_row(&text, &line))
        return mz_fail(error, MAZE_NOT_A_MAZE);
    mz_text rest = text;
    mz_cell_table table = {0};
    maze_status status = measure_rows(&rest, &table, error);
    if (status != MAZE_OK)
        return status;
    /* What looks like a title may be a damaged row. Without it the top wall is missing. */
    const bool title_touches = line.number > 0 && line.number == text.line;
    reading->assumed |= line.number > 0 ? MZ_ASSUMED_TITLE : 0U;
    uint8_t *walls = mz_allocate((size_t)table.width, (size_t)table.height);
    if (!walls)
        return mz_fail(error, MAZE_NO_MEMORY);
    table.top_left = walls;
    for (uint8_t *cell = walls; text.line < rest.line && mz_next_line(&text, &line);)
        for (int x = 0; x < table.width; x++)
            *cell++ = (uint8_t)digit_value(line.content.text[x]);
    mz_rim rim = {0};
    mz_table_gaps(table, &rim);
    int top_gaps = 0;
    for (int x = 0; x < table.width; x++)
        top_gaps += mz_bit(rim.open[MZ_NORTH], (size_t)x);
    status = mz_table_is_sound(table) && !(title_touches && top_gaps > 1)
                 ? mz_build_table(table, reading, maze, error)
                 : mz_fail(error, MAZE_WALLS_DISAGREE);
    mz_release(walls);
    if (status == MAZE_OK)
        status = read_ends(rest, *maze, reading, error);
    return status == MAZE_OK ? mz_assume_ends(*maze, &rim, reading, error) : status;
}

const mz_format mz_hex_digits_format = {
    .name = "hex-digits", .squares_only = true, .recognise = recognise_hex, .read = read_hex};
