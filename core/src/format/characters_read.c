/* Rows of '#' and spaces, with S and E for the ends, as a block maze. Short rows are padded with floor. */
#include "format/characters.h"

#include "format/ends.h"

#define EVERY_BYTE 0x0101010101010101U
/* Multiplying by this gathers the lowest bit of each byte into the top byte. */
#define GATHER 0x0102040810204080U

/* The first byte is the lowest on any machine. Compilers make one load of this. */
MZ_HOT mz_word eight_bytes(const char *text)
{
    const uint8_t *at = (const uint8_t *)text;
    return (mz_word)at[0] | (mz_word)at[1] << 8 | (mz_word)at[2] << 16 | (mz_word)at[3] << 24 |
           (mz_word)at[4] << 32 | (mz_word)at[5] << 40 | (mz_word)at[6] << 48 | (mz_word)at[7] << 56;
}

size_t mz_read_tiles(mz_word *plane, size_t first, mz_span row, char wall, char floor)
{
    /* One bit tells the two apart. The other seven are then checked against what it said. */
    const mz_word floors = (uint8_t)floor * EVERY_BYTE, difference = (uint8_t)(wall ^ floor);
    const int telling_bit = mz_bit_length(difference / 2);
    size_t done = 0;
    for (; row.length - done >= 64; done += 64) {
        mz_word bits = 0, strays = 0;
        for (size_t i = 0; i < 64; i += 8) {
            mz_word unlike_floor = eight_bytes(row.text + done + i) ^ floors;
            mz_word walls = unlike_floor >> telling_bit & EVERY_BYTE;
            strays |= unlike_floor ^ walls * difference;
            bits = bits >> 8 | (walls * GATHER & (mz_word)0xff << 56);
        }
        if (strays)
            break;
        mz_bits_set(plane, first + done, bits);
    }
    for (; done < row.length && (row.text[done] == wall || row.text[done] == floor); done++)
        mz_bit_put(plane, first + done, row.text[done] == wall);
    return done;
}

static bool is_mark(char c)
{
    return mz_lower(c) == 's' || mz_lower(c) == 'e';
}

static bool is_wordy(char c)
{
    return (mz_lower(c) >= 'a' && mz_lower(c) <= 'z') || (c >= '0' && c <= '9') || (c & 0x80);
}

/* A title has a word in it, or has no wall and something that is no tile. So a first row with a stray
 * character is refused, rather than skipped. */
static bool is_title(mz_span line)
{
    bool walls = false, strays = false;
    for (size_t i = 0; i < line.length; i++) {
        char c = line.text[i];
        if (i > 0 && is_wordy(c) && is_wordy(line.text[i - 1]) && !(is_mark(c) && is_mark(line.text[i - 1])))
            return true;
        walls |= c == '#';
        strays |= c != '#' && c != ' ' && !is_mark(c);
    }
    return strays && !walls;
}

/* Moves to the first row. False if there is none. */
static bool skip_titles(mz_text *text)
{
    mz_text ahead = *text;
    mz_line line;
    for (int tries = 0; tries < MZ_MAX_PREAMBLE && mz_next_filled_line(&ahead, &line); tries++) {
        if (!is_title(line.content))
            return true;
        *text = ahead;
    }
    return false;
}

bool mz_recognise_characters(mz_text text)
{
    return skip_titles(&text);
}

static maze_status read_row(maze_map *maze, size_t first, const mz_line *line, maze_error *error)
{
    const mz_span row = line->content;
    maze_status status = MAZE_OK;
    for (size_t x = 0; status == MAZE_OK; x++) {
        x += mz_read_tiles(maze->solid, first + x, (mz_span){row.text + x, row.length - x}, '#', ' ');
        if (x == row.length)
            break;
        const char *at = row.text + x;
        status = is_mark(*at) ? mz_mark_end(maze, (mz_cell)(first + x), mz_lower(*at) == 's', line, at, error)
                              : mz_fail_character(error, line, at);
    }
    return status;
}

maze_status mz_read_characters(mz_text text, const mz_read_options *options, mz_reading *reading,
                               maze_map **maze, maze_error *error)
{
    (void)options;
    if (!skip_titles(&text))
        return mz_at_line(error, mz_fail(error, MAZE_NOT_A_MAZE), 1, 0);
    mz_rows rows = mz_measure_rows(text);
    size_t width = rows.reach - rows.indent;
    maze_status status = mz_maze_create(&mz_square_grid, (int64_t)width, rows.count, true, maze, error);
    mz_at_line(error, status, rows.first.number, 0);
    mz_line line;
    for (size_t y = 0; status == MAZE_OK && mz_next_line(&rows.text, &line); y++)
        if (line.content.length > 0)
            status = read_row(*maze, y * width + line.indent - rows.indent, &line, error);
    return status == MAZE_OK ? mz_assume_ends(*maze, NULL, reading, error) : status;
}
