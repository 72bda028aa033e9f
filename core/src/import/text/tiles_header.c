/* Reads the size, start and end lines round a maze's rows. */
#include "import/text/tiles.h"

/* A full header has a size, a start and an exit. One with at least a size and a start has places. */
enum { MOST_NUMBERS = 6, SIZE_AND_START = 4, TWO_PLACES = 4 };

/* Appends a line's numbers to the header. Returns false, and adds none, if the line holds anything else. */
static bool add_numbers(mz_header *header, mz_span line)
{
    mz_header added = *header;
    mz_span remark;
    if (line.length > 0 && mz_is_digit(line.text[0]) && mz_split(line, "#/", &line, &remark) &&
        remark.length > 0 && mz_is_digit(remark.text[0]))
        return false; /* a date */
    for (mz_span number = line; number.length > 0; number = line) {
        if (!mz_split(number, " \t,;xX*\"()[]:=", &number, &line))
            line.length = 0;
        if (number.length == 0)
            continue;
        memmove(added.numbers, added.numbers + 1, sizeof added.numbers - sizeof *added.numbers);
        if (!mz_parse_number(number, &added.numbers[MOST_NUMBERS - 1]))
            return false;
        added.count++;
    }
    *header = added;
    return true;
}

/* The digit in a remark such as "0 is wall", or MZ_NO_SYMBOL. */
static mz_symbol wall_in_legend(mz_span line)
{
    static const char *const phrases[] = {" is wall", " = wall", "=wall"};
    for (size_t i = 1; i < line.length; i++)
        for (size_t p = 0; p < MZ_COUNT(phrases); p++)
            if (mz_is_among(line.text[i - 1], "01") && strlen(phrases[p]) <= line.length - i &&
                mz_span_is((mz_span){line.text + i, strlen(phrases[p])}, phrases[p]))
                return (mz_symbol)line.text[i - 1];
    return MZ_NO_SYMBOL;
}

/* The numbers after a word such as "start", if there are just two. */
static bool take_labelled_place(mz_span line, const char *const *labels, int64_t *place)
{
    for (size_t i = 0; i < line.length; i++)
        for (const char *const *label = labels; *label; label++) {
            const size_t end = i + strlen(*label);
            mz_header found = {0};
            if (end > line.length || (i > 0 && mz_is_letter(line.text[i - 1])) ||
                !mz_span_is((mz_span){line.text + i, end - i}, *label) ||
                !add_numbers(&found, (mz_span){line.text + end, line.length - end}) || found.count != 2)
                continue;
            memcpy(place, found.numbers + MOST_NUMBERS - 2, 2 * sizeof *place);
            return true;
        }
    return false;
}

/* Ends with labels, above or below the rows, or else just four numbers below them. */
static void guess_ends(mz_text text, const mz_row_layout *layout, mz_header *header)
{
    static const char *const starts[] = {"start", "entrance", "entry", NULL};
    static const char *const exits[] = {"end", "exit", "goal", "finish", "target", NULL};
    mz_header footer = {0};
    bool started = false, ended = false;
    for (mz_line line; mz_next_filled_line(&text, &line);) {
        if (line.number >= layout->first_line && line.number <= layout->last_line) {
            text = layout->rest;
            continue;
        }
        started |= take_labelled_place(mz_row_sample(line.content), starts, header->guessed_ends);
        ended |= take_labelled_place(mz_row_sample(line.content), exits, header->guessed_ends + 2);
        if (line.number > layout->last_line && !add_numbers(&footer, mz_row_sample(line.content)))
            footer.other_lines++;
    }
    header->has_guessed_ends = started && ended;
    if (footer.count == TWO_PLACES && footer.other_lines == 0) {
        header->has_guessed_ends = true;
        memcpy(header->guessed_ends, footer.numbers + MOST_NUMBERS - TWO_PLACES, sizeof header->guessed_ends);
    }
}

mz_header mz_read_header(mz_text text, const mz_row_layout *layout)
{
    mz_header header = {0};
    guess_ends(text, layout, &header);
    for (mz_line line; mz_next_filled_line(&text, &line) && line.number < layout->first_line;) {
        const int before = header.count;
        const mz_symbol wall = wall_in_legend(mz_row_sample(line.content));
        header.last = line;
        header.wall = wall ? wall : header.wall;
        if (!add_numbers(&header, mz_row_sample(line.content))) {
            header.other_lines++;
        } else if (header.count == before + 2 && !header.size.number) {
            header.size = line;
            header.before_size = before;
        }
    }
    return header;
}

/* A grid of characters may have lost its trailing blanks, and a size may count cells rather than tiles. */
static bool size_fits(int64_t width, int64_t height, const mz_style *style, maze_xy size)
{
    return (height == size.y && (width == size.x || (width > size.x && !style->numbers))) ||
           (2 * width + 1 == size.x && 2 * height + 1 == size.y);
}

/* How many of the last numbers make a header whose size fits: a side or two, then up to two places. */
static int header_length(const mz_header *header, const mz_style *style, maze_xy size)
{
    for (int length = mz_min(header->count, MOST_NUMBERS); length > 0; length--) {
        const int64_t *given = header->numbers + MOST_NUMBERS - length;
        const int64_t first = given[0], second = given[length % 2 == 0];
        /* The size line must be included, or a place that happens to fit would pass for the size.
         */
        const bool skips_size = header->size.number && header->count - length > header->before_size;
        if (length != 3 && !skips_size &&
            (size_fits(first, second, style, size) || size_fits(second, first, style, size)))
            return length;
    }
    return 0;
}

/* `end` is 0 for the start and 1 for the exit. */
static maze_xy place_of(const mz_header *header, int length, int end, bool y_first)
{
    const int64_t *pair =
        header->numbers + MOST_NUMBERS - (length > SIZE_AND_START && end == 0 ? TWO_PLACES : 2);
    const int64_t x = pair[y_first], y = pair[!y_first];
    return (maze_xy){(int32_t)(x < INT32_MAX ? x : INT32_MAX), (int32_t)(y < INT32_MAX ? y : INT32_MAX)};
}

static maze_status find_ends(const mz_header *header, int length, bool y_first, const maze_map *maze,
                             mz_cell *ends, maze_error *error)
{
    maze_status status = mz_floor_at(maze, place_of(header, length, 0, y_first), &ends[0], error);
    return status == MAZE_OK ? mz_floor_at(maze, place_of(header, length, 1, y_first), &ends[1], error)
                             : status;
}

bool mz_header_size_fits(const mz_header *header, const mz_style *style, const maze_map *maze)
{
    return header_length(header, style, maze_size(maze)) > 0;
}

bool mz_header_ends_are_floor(const mz_header *header, const mz_style *style, const maze_map *maze)
{
    const int length = header_length(header, style, maze_size(maze));
    mz_cell ends[2];
    return length >= SIZE_AND_START && find_ends(header, length, false, maze, ends, NULL) == MAZE_OK;
}

static maze_status apply_ends(const mz_header *header, int length, maze_map *maze, mz_reading *reading,
                              maze_error *error)
{
    mz_cell ends[2] = {0}, swapped[2] = {0};
    const bool fits_swapped = find_ends(header, length, true, maze, swapped, NULL) == MAZE_OK;
    const maze_status status = find_ends(header, length, false, maze, ends, error);
    if (status != MAZE_OK && !fits_swapped)
        return mz_at_line(error, status, header->last.number, 0);
    if (status != MAZE_OK) {
        reading->assumed |= MZ_ASSUMED_Y_FIRST;
        memcpy(ends, swapped, sizeof ends);
    } else if (fits_swapped && memcmp(ends, swapped, sizeof ends) != 0) {
        reading->assumed |= MZ_ASSUMED_X_FIRST;
    }
    if (maze->start != MZ_NO_CELL && maze->start != ends[0])
        return mz_at_line(error, mz_fail(error, MAZE_SECOND_START), header->last.number, 0);
    maze->start = ends[0];
    return length > SIZE_AND_START && !mz_fixture_at(maze, ends[1]) ? mz_add_exit(maze, ends[1], error)
                                                                    : MAZE_OK;
}

/* Ends from labels or a footer are only a guess, so marks overrule them, and places on walls are ignored. */
static maze_status apply_guessed_ends(const mz_header *header, maze_map *maze, mz_reading *reading,
                                      maze_error *error)
{
    if (!header->has_guessed_ends || maze->start != MZ_NO_CELL || maze->item_count > 0)
        return MAZE_OK;
    mz_header places = {0};
    memcpy(places.numbers + MOST_NUMBERS - TWO_PLACES, header->guessed_ends, sizeof header->guessed_ends);
    const maze_status status = apply_ends(&places, MOST_NUMBERS, maze, reading, NULL);
    if (status == MAZE_OK)
        reading->assumed |= MZ_ASSUMED_PLACES;
    return status == MAZE_NO_MEMORY ? mz_fail(error, status) : MAZE_OK;
}

/* Whether the header is just two places on floor: a start and an end with no size line. */
static bool has_only_ends(const mz_header *header, const maze_map *maze)
{
    mz_cell ends[2];
    return header->count == TWO_PLACES &&
           (find_ends(header, MOST_NUMBERS, false, maze, ends, NULL) == MAZE_OK ||
            find_ends(header, MOST_NUMBERS, true, maze, ends, NULL) == MAZE_OK);
}

maze_status mz_apply_header(const mz_header *header, const mz_style *style, maze_map *maze,
                            mz_reading *reading, maze_error *error)
{
    if (has_only_ends(header, maze)) {
        reading->assumed |= MZ_ASSUMED_PLACES | (header->other_lines > 0 ? MZ_ASSUMED_TITLE : 0U);
        return apply_ends(header, MOST_NUMBERS, maze, reading, error);
    }
    const maze_xy size = maze_size(maze);
    const int length = header_length(header, style, size);
    if (length == 0 && header->size.number) {
        mz_fail_count(error, MAZE_SIZE_MISMATCH, size.x, size.y);
        mz_error_quote(error, header->size.content.text, header->size.content.length);
        return mz_at_line(error, MAZE_SIZE_MISMATCH, header->size.number, 0);
    }
    if (header->other_lines > 0 || header->count > length)
        reading->assumed |= MZ_ASSUMED_TITLE;
    const int64_t *given = header->numbers + MOST_NUMBERS - length;
    if (length > 0 && length % 2 == 0 && !size_fits(given[0], given[1], style, size))
        reading->assumed |= MZ_ASSUMED_HEIGHT_FIRST;
    /* A size in cells leaves it open whether the places count cells or tiles. */
    if (length >= SIZE_AND_START && given[0] < mz_min(size.x, size.y))
        reading->assumed |= MZ_ASSUMED_PLACES;
    return length >= SIZE_AND_START ? apply_ends(header, length, maze, reading, error)
                                    : apply_guessed_ends(header, maze, reading, error);
}
