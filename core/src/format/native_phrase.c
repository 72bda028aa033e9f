#include "format/native.h"

static const char hex_digits[] = "0123456789abcdef";

static int hex_value(char digit)
{
    const char *found = digit ? strchr(hex_digits, mz_lower(digit)) : NULL;
    return found ? (int)(found - hex_digits) : -1;
}

/* The byte that an escape at the head of a span stands for, or 0 if there is none. */
static int escaped_byte(mz_span span)
{
    if (span.length < 4 || span.text[0] != '\\' || span.text[1] != 'x')
        return 0;
    int high = hex_value(span.text[2]), low = hex_value(span.text[3]);
    return high < 0 || low < 0 ? 0 : 16 * high + low;
}

maze_status mz_read_phrase(mz_span value, const char *field, char *phrase, maze_error *error)
{
    size_t used = 0;
    while (value.length > 0) {
        int escaped = escaped_byte(value);
        size_t length = value.text[0] ? mz_character_length(value) : 0;
        if (length == 0)
            return mz_fail(error, MAZE_BAD_ENCODING);
        if (used + length >= MZ_TEXT_SIZE) {
            mz_fail_count(error, MAZE_TEXT_TOO_LONG, 0, MZ_TEXT_SIZE - 1);
            mz_error_quote(error, field, strlen(field));
            return MAZE_TEXT_TOO_LONG;
        }
        memcpy(phrase + used, value.text, length);
        if (escaped)
            phrase[used] = (char)escaped;
        used += length;
        size_t taken = escaped ? 4 : length;
        value = (mz_span){value.text + taken, value.length - taken};
    }
    phrase[used] = '\0';
    return MAZE_OK;
}

void mz_write_phrase(mz_writer *writer, const char *field, const char *phrase)
{
    if (!*phrase)
        return;
    mz_put(writer, field);
    mz_put(writer, ": ");
    for (mz_span rest = {phrase, strlen(phrase)}; rest.length > 0;) {
        size_t length = mz_character_length(rest);
        uint8_t byte = (uint8_t)rest.text[0];
        bool at_edge = rest.text == phrase || rest.length == 1;
        if (length == 0 || byte < ' ' || (byte == ' ' && at_edge) || escaped_byte(rest)) {
            mz_put(writer, (const char[]){'\\', 'x', hex_digits[byte / 16], hex_digits[byte % 16], '\0'});
            length = 1;
        } else {
            memcpy(mz_reserve(writer, length), rest.text, length);
        }
        rest = (mz_span){rest.text + length, rest.length - length};
    }
    mz_put(writer, "\n");
}
