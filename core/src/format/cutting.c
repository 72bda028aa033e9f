#include "format/cutting.h"

#define OPENERS "[{("
#define CLOSERS "]})"
#define QUOTES "\"'"

static mz_span after(mz_span span, size_t count)
{
    return (mz_span){span.text + count, span.length - count};
}

/* The length of the span if there is none. */
static size_t find_among(mz_span span, const char *set)
{
    size_t i = 0;
    while (i < span.length && !mz_is_among(span.text[i], set))
        i++;
    return i;
}

static mz_span without_leading(mz_span span, const char *set)
{
    while (span.length > 0 && mz_is_among(span.text[0], set))
        span = after(span, 1);
    return span;
}

static mz_span without_trailing(mz_span span, const char *set)
{
    while (span.length > 0 && mz_is_among(span.text[span.length - 1], set))
        span.length--;
    return span;
}

/* Passes the "int maze[2][2] =" or "maze = array(" before a first row. */
static mz_span past_declaration(mz_span line)
{
    size_t equals = find_among(mz_sample(line), "=:");
    if (equals == mz_sample(line).length)
        return line;
    mz_span value = after(line, equals + 1);
    for (size_t i = 0; i + 1 < mz_sample(value).length; i++) {
        mz_span inner = without_leading(after(value, i + 1), " ");
        if (mz_is_among(value.text[i], OPENERS) && inner.length > 0 &&
            mz_is_among(inner.text[0], OPENERS QUOTES))
            return after(value, i);
    }
    return line;
}

/* Takes a row in brackets, and leaves `rest` at the next, if the line has one. */
static mz_span take_bracketed(mz_span *rest)
{
    mz_span body = without_leading(*rest, OPENERS " \t");
    size_t length = find_among(body, CLOSERS);
    *rest = without_leading(after(body, length), CLOSERS ",; \t");
    if (rest->length > 0 && !mz_is_among(rest->text[0], OPENERS))
        rest->length = 0;
    return (mz_span){body.text, length};
}

/* A row that is one string, as in source code, keeps the blanks within its quotes. */
static void unquote(mz_row *row)
{
    mz_span body = without_trailing(row->body, " +");
    if (body.length < 2 || !mz_is_among(body.text[0], QUOTES) ||
        find_among(after(body, 1), QUOTES) != body.length - 2)
        return;
    mz_span inner = {body.text + 1, body.length - 2};
    if (inner.length >= 2 && memcmp(inner.text + inner.length - 2, "\\n", 2) == 0)
        inner.length -= 2;
    row->body = mz_trim(inner);
    row->indent = (size_t)(row->body.text - inner.text);
}

bool mz_next_row(mz_cutter *cutter, mz_row *row)
{
    if (cutter->rest.length == 0) {
        if (!mz_next_line(&cutter->text, &cutter->line))
            return false;
        cutter->rest = past_declaration(cutter->line.content);
    }
    *row = (mz_row){cutter->line, cutter->rest, cutter->line.indent};
    if (row->body.length > 0 && mz_is_among(row->body.text[0], OPENERS)) {
        row->body = take_bracketed(&cutter->rest);
        row->indent = 0;
    } else {
        cutter->rest.length = 0;
    }
    row->body = without_trailing(row->body, CLOSERS ",; \t");
    unquote(row);
    return true;
}

static bool separates(char c, mz_spacing spacing)
{
    return c == ',' || c == ';' || c == '\t' || (c == ' ' && spacing == MZ_TOKENS);
}

/* "1.", "1.0" and "1.000e+00" are all 1. */
static bool is_no_fraction(mz_span tail)
{
    return tail.text[0] == '.' && without_leading(after(tail, 1), "0eE+").length == 0;
}

static mz_symbol symbol_of_field(mz_span field)
{
    if (field.length > 1)
        field = without_trailing(without_leading(field, QUOTES " "), QUOTES " ");
    if (field.length == 0)
        return ' ';
    mz_symbol symbol = mz_take_symbol(&field);
    return field.length == 0 || (mz_is_digit(symbol) && is_no_fraction(field)) ? symbol : MZ_STRANGE_SYMBOL;
}

bool mz_take_tile(mz_span *body, mz_spacing spacing, mz_tile *tile)
{
    while (spacing == MZ_TOKENS && body->length > 0 && separates(body->text[0], spacing))
        *body = after(*body, 1);
    if (body->length == 0)
        return false;
    tile->text = *body;
    if (spacing == MZ_PACKED) {
        tile->symbol = mz_take_symbol(body);
        tile->text.length -= body->length;
        return true;
    }
    size_t length = 0;
    while (length < body->length && !separates(body->text[length], spacing))
        length++;
    tile->text.length = length;
    tile->symbol = symbol_of_field(tile->text);
    *body = after(*body, length + (length < body->length));
    return true;
}

static bool is_ascii(mz_span span)
{
    uint64_t seen = 0, eight = 0;
    size_t i = 0;
    for (; i + sizeof eight <= span.length; i += sizeof eight) {
        memcpy(&eight, span.text + i, sizeof eight);
        seen |= eight;
    }
    for (; i < span.length; i++)
        seen |= (uint8_t)span.text[i];
    return !(seen & 0x8080808080808080U);
}

size_t mz_count_tiles(mz_span body, mz_spacing spacing)
{
    if (spacing == MZ_PACKED && is_ascii(body))
        return body.length;
    size_t count = 0;
    for (mz_tile tile; mz_take_tile(&body, spacing, &tile);)
        count++;
    return count;
}
