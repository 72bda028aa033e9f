#include "format/text.h"

/* A number stops growing here, so that it cannot overflow. */
#define NUMBER_CAP 100000000000000000

static const char *find_or_end(const char *from, const char *end, char wanted)
{
    const char *found = memchr(from, wanted, (size_t)(end - from));
    return found ? found : end;
}

static const char *past_quote(const char *at, const char *stop)
{
    const char *past = at;
    for (; at < stop && (*at == '>' || *at == ' '); at++)
        past = *at == '>' ? at + 1 : past;
    return past;
}

bool mz_next_line(mz_text *text, mz_line *line)
{
    if (text->at == text->end)
        return false;
    if (!text->next_lf || text->next_lf < text->at)
        text->next_lf = find_or_end(text->at, text->end, '\n');
    const char *stop = find_or_end(text->at, text->next_lf, '\r');
    const char *begin = text->quoted ? past_quote(text->at, stop) : text->at;
    line->content = mz_trim((mz_span){begin, (size_t)(stop - begin)});
    line->indent = line->content.length > 0 ? (size_t)(line->content.text - text->at) : 0;
    line->trailing = (size_t)(stop - line->content.text) - line->content.length;
    line->number = ++text->line;
    /* CR CR LF is a CRLF that was converted twice. */
    if (text->next_lf < text->end && text->next_lf - stop <= 2 &&
        (stop == text->next_lf || text->next_lf[-1] == '\r'))
        stop = text->next_lf;
    text->at = stop < text->end ? stop + 1 : stop;
    return true;
}

bool mz_next_filled_line(mz_text *text, mz_line *line)
{
    while (mz_next_line(text, line))
        if (line->content.length > 0)
            return true;
    return false;
}

bool mz_is_quoted(mz_text text)
{
    /* Fewer lines that begin with ">" may be marks or a title, unless they are the whole file. */
    enum { LEAST_QUOTE = 3 };
    int quoted_lines = 0;
    for (mz_line line;
         quoted_lines < LEAST_QUOTE && text.line < MZ_MAX_PREAMBLE && mz_next_filled_line(&text, &line);)
        quoted_lines = line.content.text[0] == '>' ? quoted_lines + 1 : 0;
    return quoted_lines == LEAST_QUOTE || (quoted_lines > 1 && quoted_lines == text.line);
}

mz_rows mz_measure_rows(mz_text text)
{
    mz_rows rows = {.text = text, .last_line = text.line};
    for (mz_line line; mz_next_line(&text, &line);) {
        if (line.content.length == 0) {
            if (rows.count == 0)
                rows.text = text;
            continue;
        }
        if (rows.count == 0)
            rows.first = line;
        if (rows.count == 0 || line.indent < rows.indent)
            rows.indent = line.indent;
        if (line.indent + line.content.length > rows.reach)
            rows.reach = line.indent + line.content.length;
        rows.count = line.number - rows.text.line;
        rows.last_line = line.number;
    }
    return rows;
}

mz_span mz_trim(mz_span span)
{
    while (span.length > 0 && mz_is_blank(span.text[span.length - 1]))
        span.length--;
    for (; span.length > 0 && mz_is_blank(span.text[0]); span.length--)
        span.text++;
    return span;
}

bool mz_split(mz_span span, const char *separators, mz_span *before, mz_span *after)
{
    for (size_t i = 0; i < span.length; i++)
        if (span.text[i] && strchr(separators, span.text[i])) {
            *before = mz_trim((mz_span){span.text, i});
            *after = mz_trim((mz_span){span.text + i + 1, span.length - i - 1});
            return true;
        }
    return false;
}

bool mz_span_is(mz_span span, const char *word)
{
    size_t i = 0;
    while (i < span.length && word[i] && mz_lower(span.text[i]) == word[i])
        i++;
    return i == span.length && !word[i];
}

bool mz_parse_number(mz_span span, int64_t *number)
{
    *number = 0;
    for (size_t i = 0; i < span.length; i++) {
        if (span.text[i] < '0' || span.text[i] > '9')
            return false;
        if (*number < NUMBER_CAP)
            *number = *number * 10 + (span.text[i] - '0');
    }
    return span.length > 0;
}

bool mz_parse_pair(mz_span span, maze_xy *pair)
{
    enum { MOST_DIGITS = 9 };
    int32_t numbers[2] = {0, 0};
    int count = 0, digits = 0;
    for (const char *at = span.text; at < span.text + span.length; at++) {
        if (mz_is_among(*at, " \t,;()[]")) {
            digits = 0;
            continue;
        }
        count += digits++ == 0;
        if (*at < '0' || *at > '9' || count > 2 || digits > MOST_DIGITS)
            return false;
        numbers[count - 1] = numbers[count - 1] * 10 + (*at - '0');
    }
    *pair = (maze_xy){numbers[0], numbers[1]};
    return count == 2;
}

maze_status mz_fail_span(maze_error *error, maze_status status, mz_span span)
{
    mz_fail(error, status);
    mz_error_quote(error, span.text, span.length);
    return status;
}

maze_status mz_fail_character(maze_error *error, const mz_line *line, const char *at)
{
    const char *end = line->content.text + line->content.length + line->trailing;
    size_t length = *at ? mz_character_length((mz_span){at, (size_t)(end - at)}) : 0;
    maze_status status =
        mz_fail_span(error, length ? MAZE_BAD_CHARACTER : MAZE_BAD_ENCODING, (mz_span){at, length});
    return mz_at_line(error, status, line->number, mz_column_of(line, at));
}

maze_status mz_fail_row_length(maze_error *error, const mz_line *line, size_t found, size_t expected)
{
    for (size_t i = 0; i < line->content.length; i++)
        if (line->content.text[i] & 0x80)
            return mz_fail_character(error, line, line->content.text + i);
    return mz_at_line(error, mz_fail_count(error, MAZE_ROW_LENGTH, (int64_t)found, (int64_t)expected),
                      line->number, 0);
}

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
    /* Eight characters at a time: one bit tells wall from floor, and the other seven must agree.
     */
    const mz_word floors = (uint8_t)floor * EVERY_BYTE, difference = (uint8_t)(wall ^ floor);
    const int differing_bit = mz_bit_length(difference / 2);
    size_t done = 0;
    for (; row.length - done >= 64; done += 64) {
        mz_word bits = 0, strays = 0;
        for (size_t i = 0; i < 64; i += 8) {
            mz_word unlike_floor = eight_bytes(row.text + done + i) ^ floors;
            mz_word walls = unlike_floor >> differing_bit & EVERY_BYTE;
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
