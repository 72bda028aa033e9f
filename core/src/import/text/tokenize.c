/* Most of this file strips the syntax of arrays in source code and JSON, to leave the bare rows. */
#include "import/text/tokenize.h"

#define OPENERS "[{("
#define CLOSERS "]})"
#define LINE_ENDS "\r\n"
#define QUOTES "\"'"
#define LONG_QUOTE "\"\"\""

static mz_span after(mz_span span, size_t count)
{
    return (mz_span){span.text + count, span.length - count};
}

/* The index of the first character that is in the set, or the length of the span. */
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

static bool begins_with(mz_span span, const char *prefix)
{
    return span.length >= strlen(prefix) && memcmp(span.text, prefix, strlen(prefix)) == 0;
}

static bool ends_with(mz_span span, const char *suffix)
{
    return span.length >= strlen(suffix) && begins_with(after(span, span.length - strlen(suffix)), suffix);
}

/* "[1 0; 0 1]" has rows between its semicolons, where "[1;0]" has tiles. */
static bool has_rows_within(mz_span body)
{
    const size_t semicolon = find_among(body, ";" CLOSERS);
    return semicolon < body.length && body.text[semicolon] == ';' && find_among(body, " ,") < semicolon;
}

/* Whether a row begins at a bracket. A pair such as "(1, 2)" is not a row. */
static bool opens_rows(mz_span value)
{
    if (!mz_is_among(value.text[0], OPENERS))
        return false;
    const mz_span inner = without_leading(after(value, 1), " ");
    if (inner.length == 0 || !mz_is_digit(inner.text[0]))
        return inner.length > 0 && mz_is_among(inner.text[0], OPENERS QUOTES);
    return has_rows_within(inner) || find_among(inner, CLOSERS) == inner.length;
}

/* Skips the "int maze[2][2] =", "maze = array(" or "list(" before a row. */
static mz_span past_declaration(mz_span line)
{
    if (begins_with(line, "- ") && line.length > 2 && mz_is_among(line.text[2], OPENERS QUOTES))
        return after(line, 2);
    if (begins_with(line, "array(") || begins_with(line, "list("))
        return after(line, find_among(line, "("));
    const size_t equals = find_among(mz_row_sample(line), "=:");
    if (equals == mz_row_sample(line).length)
        return line;
    const mz_span value = without_leading(after(line, equals + 1), " ");
    if (begins_with(value, LONG_QUOTE))
        return without_leading(after(value, strlen(LONG_QUOTE)), "\\");
    if (begins_with(value, "\"") && ends_with(without_trailing(value, " +\\"), "\\n\""))
        return value;
    for (size_t i = 0; i < mz_row_sample(value).length; i++)
        if (opens_rows(after(value, i)))
            return after(value, i);
    return line;
}

/* Drops a "// remark" that follows a row in source code. */
static mz_span before_comment(mz_span line)
{
    const char *slash = line.length > 0 ? memchr(line.text, '/', line.length) : NULL;
    if (!slash || !begins_with(after(line, (size_t)(slash - line.text)), "//"))
        return line;
    const mz_span row = mz_trim((mz_span){line.text, (size_t)(slash - line.text)});
    return row.length > 0 && mz_is_among(row.text[row.length - 1], ",;01" QUOTES) ? row : line;
}

/* The length of a first string that is a whole row, or 0. */
static size_t length_of_string_row(mz_span body)
{
    /* A string of up to two characters, each of up to four bytes, is one quoted tile and not a row. */
    enum { TILE_CHARACTERS = 2, TILE_BYTES = 4 * TILE_CHARACTERS };
    if (body.length == 0 || !mz_is_among(body.text[0], QUOTES))
        return 0;
    mz_span inner = {body.text + 1, find_among(after(body, 1), QUOTES)};
    const size_t length = inner.length + 2;
    return length <= body.length &&
                   (inner.length > TILE_BYTES || mz_count_tiles(inner, MZ_PACKED) > TILE_CHARACTERS)
               ? length
               : 0;
}

/* Takes a row within brackets, and leaves `rest` at the next, if the line has one. */
static mz_span take_bracketed(mz_span *rest)
{
    const mz_span body = without_leading(*rest, OPENERS " \t");
    const size_t string = length_of_string_row(body);
    const bool within = has_rows_within(body);
    const size_t length = string ? string : find_among(body, within ? ";" : CLOSERS);
    *rest = without_leading(after(body, length), CLOSERS ",; \t");
    if (rest->length > 0 && !mz_is_among(rest->text[0], OPENERS) && !(within && mz_is_digit(rest->text[0])) &&
        !(string && length_of_string_row(*rest)))
        rest->length = 0;
    return (mz_span){body.text, length};
}

/* A row that is one string, as in source code, keeps the blanks within its quotes. */
static void unquote(mz_row *row)
{
    mz_span body = without_trailing(row->body, " +\\");
    if (body.length < 2 || !mz_is_among(body.text[0], QUOTES) ||
        find_among(after(body, 1), QUOTES) != body.length - 2)
        return;
    mz_span inner = {body.text + 1, body.length - 2};
    if (inner.length >= 2 && memcmp(inner.text + inner.length - 2, "\\n", 2) == 0)
        inner.length -= 2;
    row->body = mz_trim(inner);
    row->indent = (size_t)(row->body.text - inner.text);
}

static mz_symbol symbol_of_field(mz_span field);

static bool is_bracket_line(mz_span line)
{
    return line.length > 0 && mz_is_among(line.text[0], OPENERS CLOSERS);
}

static bool is_lone_tile(mz_span line)
{
    enum { QUOTED_TILE_LENGTH = 3 }; /* one character between quotes */
    line = without_trailing(line, ",");
    if (line.length == 0 || is_bracket_line(line))
        return false;
    return mz_is_among(line.text[0], QUOTES) ? mz_count_tiles(line, MZ_PACKED) == QUOTED_TILE_LENGTH
                                             : symbol_of_field(line) != MZ_UNKNOWN_SYMBOL;
}

/* Takes a row of pretty-printed JSON, with a tile on each line from a lone "[" to the closing bracket.
 */
static bool take_multiline_row(mz_tokenizer *tokenizer, mz_row *row)
{
    mz_text ahead = tokenizer->text;
    mz_line whole = {0}, line = {0};
    /* Once begun, a row that is damaged or cut short stays a row, to be refused. */
    while (mz_next_filled_line(&ahead, &line) &&
           (whole.number ? !is_bracket_line(line.content) : is_lone_tile(line.content))) {
        whole = whole.number ? whole : line;
        whole.content.length = (size_t)(line.content.text - whole.content.text) + line.content.length;
        whole.trailing = line.trailing;
    }
    if (!whole.number ||
        (is_bracket_line(line.content) && without_leading(line.content, CLOSERS ",;").length > 0))
        return false;
    *tokenizer = (mz_tokenizer){.text = ahead, .line = line};
    *row = (mz_row){whole, without_trailing(whole.content, ","), 0};
    return true;
}

mz_line mz_line_at(const mz_row *row, const char *at)
{
    const mz_span all = row->line.content;
    mz_text text = {
        .at = all.text - row->line.indent, .end = all.text + all.length, .line = row->line.number - 1};
    mz_line line = row->line;
    while (text.at <= at && mz_next_line(&text, &line))
        continue;
    return line;
}

bool mz_next_row(mz_tokenizer *tokenizer, mz_row *row)
{
    const bool mid_line = tokenizer->rest.length > 0;
    if (!mid_line) {
        if (!mz_next_line(&tokenizer->text, &tokenizer->line))
            return false;
        if (mz_span_is(tokenizer->line.content, "[") && take_multiline_row(tokenizer, row))
            return true;
        tokenizer->rest = before_comment(past_declaration(tokenizer->line.content));
    }
    *row = (mz_row){tokenizer->line, tokenizer->rest, tokenizer->line.indent};
    if (mid_line || (row->body.length > 0 && mz_is_among(row->body.text[0], OPENERS))) {
        row->body = take_bracketed(&tokenizer->rest);
        row->indent = 0;
    } else {
        tokenizer->rest.length = 0;
    }
    row->body = without_trailing(row->body, CLOSERS ",; \t");
    while (ends_with(row->body, ",\"\"") || ends_with(row->body, ";\"\""))
        row->body.length -= strlen(",\"\"");
    if (ends_with(row->body, LONG_QUOTE))
        row->body.length -= strlen(LONG_QUOTE);
    unquote(row);
    return true;
}

void mz_indent_in_tiles(mz_row *row, mz_spacing spacing)
{
    if (spacing == MZ_COLUMNS || spacing == MZ_PAIRS)
        row->indent /= 2;
    if (mz_is_unseparated(spacing))
        return;
    row->indent = 0;
    if (spacing == MZ_TOKENS)
        return;
    for (const char *at = row->line.content.text - row->line.indent; at < row->line.content.text; at++)
        row->indent += *at == '\t' && row->body.text == row->line.content.text;
    for (; row->body.length > 0 && mz_is_among(row->body.text[0], ",; \t"); row->body = after(row->body, 1))
        row->indent += row->body.text[0] != ' ';
}

/* Takes a tile of MZ_COLUMNS. */
static mz_symbol take_two_columns(mz_span *body)
{
    const bool narrow = !(body->text[0] & 0x80);
    const mz_symbol first = mz_take_symbol(body);
    if (!narrow || body->length == 0)
        return first;
    if (body->text[0] & 0x80)
        return first == ' ' ? MZ_UNKNOWN_SYMBOL : first;
    const mz_symbol second = mz_take_symbol(body);
    if (first == ' ')
        return second;
    return second == ' ' || second == first ? first : MZ_UNKNOWN_SYMBOL;
}

/* Takes a tile of MZ_PAIRS. */
static mz_symbol take_pair(mz_span *body)
{
    const bool narrow = !(body->text[0] & 0x80);
    const mz_symbol first = mz_take_symbol(body);
    if (mz_looks_like_mark(first) && (!narrow || body->length == 0))
        return first;
    const mz_symbol second = body->length > 0 ? mz_take_symbol(body) : MZ_UNKNOWN_SYMBOL;
    return second == first || (mz_looks_like_mark(first) && mz_looks_like_floor(second)) ? first
                                                                                         : MZ_UNKNOWN_SYMBOL;
}

static bool separates(char c, mz_spacing spacing)
{
    return c == ',' || c == ';' || c == '\t' ||
           (spacing == MZ_TOKENS && (c == ' ' || c == '\n' || c == '\r'));
}

/* "1.", "1.0" and "1.000e+00" are all 1. */
static bool is_zero_fraction(mz_span tail)
{
    return mz_is_among(tail.text[0], ".eE") && without_leading(after(tail, 1), "0eE+").length == 0;
}

static mz_symbol symbol_of_field(mz_span field)
{
    if (field.length > 1)
        field = without_trailing(without_leading(field, QUOTES LINE_ENDS " "), QUOTES " ");
    if (field.length == 0)
        return ' ';
    const mz_symbol boolean = field.length > 1 ? mz_take_boolean(&field) : MZ_NO_SYMBOL;
    const mz_symbol symbol = boolean ? boolean : mz_take_symbol(&field);
    return field.length == 0 || (mz_is_digit(symbol) && is_zero_fraction(field)) ? symbol : MZ_UNKNOWN_SYMBOL;
}

bool mz_take_tile(mz_span *body, mz_spacing spacing, mz_tile *tile)
{
    while (spacing == MZ_TOKENS && body->length > 0 && separates(body->text[0], spacing))
        *body = after(*body, 1);
    if (body->length == 0)
        return false;
    tile->text = *body;
    if (mz_is_unseparated(spacing)) {
        tile->symbol = spacing == MZ_PACKED  ? mz_take_symbol(body)
                       : spacing == MZ_PAIRS ? take_pair(body)
                                             : take_two_columns(body);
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
