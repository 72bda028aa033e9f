/* The characters that mazes are drawn with, and what each usually means. */
#include "import/text/symbols.h"

enum {

    WALL_GLYPHS = 23,
    BLOCK = MZ_FIRST_GLYPH,
    BLACK_SQUARE,
    WHITE_SQUARE = MZ_FIRST_GLYPH + WALL_GLYPHS,
    WIDE_SPACE
};

/* Walls, then floors. */
static const char *const glyphs[] = {
    "\xe2\x96\x88",     /* full block */
    "\xe2\x96\xa0",     /* black square */
    "\xe2\x96\x93",     /* dark shade */
    "\xe2\x96\x92",     /* medium shade */
    "\xe2\x96\x87",     /* lower seven eighths block */
    "\xe2\x96\x89",     /* left seven eighths block */
    "\xe2\x96\x8a",     /* left three quarters block */
    "\xe2\x96\x80",     /* upper half block */
    "\xe2\x97\xbc",     /* black medium square */
    "\xe2\x97\xbe",     /* black medium small square */
    "\xe2\x96\xaa",     /* black small square */
    "\xe2\x97\x8f",     /* black circle */
    "\xe2\xac\x9b",     /* black large square */
    "\xef\xbc\x83",     /* fullwidth number sign */
    "\xf0\x9f\xa7\xb1", /* brick */
    "\xf0\x9f\x9f\xa5", /* large red square */
    "\xf0\x9f\x9f\xa6", /* large blue square */
    "\xf0\x9f\x9f\xab", /* large brown square */
    "\xf0\x9f\x9f\xa7", /* large orange square */
    "\xf0\x9f\x9f\xaa", /* large purple square */
    "\xf0\x9f\x8c\xb2", /* evergreen tree */
    "\xf0\x9f\x8c\xb3", /* deciduous tree */
    "\xe5\xa2\x99",     /* Chinese: wall */
    "\xe2\x96\xa1",     /* white square */
    "\xe3\x80\x80",     /* ideographic space */
    "\xe2\x96\x91",     /* light shade */
    "\xe2\x97\xbb",     /* white medium square */
    "\xe2\x97\xbd",     /* white medium small square */
    "\xe2\x96\xab",     /* white small square */
    "\xe2\x97\x8b",     /* white circle */
    "\xe2\xac\x9c",     /* white large square */
    "\xc2\xb7",         /* middle dot */
    "\xe8\xb7\xaf",     /* Chinese: path */
};

/* Other spellings of a symbol. */
static const struct {
    const char *bytes;
    mz_symbol symbol;
} aliases[] = {
    {"\xc2\xa0", ' '},          /* no-break space */
    {"\xf0\x9f\x90\xad", 's'},  /* mouse face */
    {"\xf0\x9f\x90\x81", 's'},  /* mouse */
    {"\xf0\x9f\x9f\xa2", 's'},  /* large green circle */
    {"\xef\xbc\xb3", 's'},      /* fullwidth latin capital letter s */
    {"\xe8\xb5\xb7", 's'},      /* Chinese: start */
    {"\xe5\x85\xa5", 's'},      /* Chinese: way in */
    {"\xf0\x9f\xa7\x80", 'e'},  /* cheese wedge */
    {"\xf0\x9f\x8f\x81", 'e'},  /* chequered flag */
    {"\xf0\x9f\x9a\xa9", 'e'},  /* triangular flag on post */
    {"\xef\xbc\xa5", 'e'},      /* fullwidth latin capital letter e */
    {"\xe7\xbb\x88", 'e'},      /* Chinese: end */
    {"\xe5\x87\xba", 'e'},      /* Chinese: way out */
    {"\xa8\x80", BLOCK},        /* in GBK */
    {"\xa1\xf6", BLACK_SQUARE}, /* in GBK */
    {"\xa1\xf5", WHITE_SQUARE}, /* in GBK */
    {"\xa1\xa1", WIDE_SPACE},   /* in GBK */
    {"\xef\xbc\x90", '0'},      /* fullwidth digit zero */
    {"\xef\xbc\x91", '1'},      /* fullwidth digit one */
    {"\xdb", BLOCK},            /* in DOS */
};

static bool take_prefix(mz_span *span, const char *prefix)
{
    size_t length = 0;
    for (; prefix[length]; length++)
        if (length == span->length || span->text[length] != prefix[length])
            return false;
    *span = (mz_span){span->text + length, span->length - length};
    return true;
}

static mz_symbol take_glyph(mz_span *span)
{
    for (size_t i = 0; i < MZ_COUNT(glyphs); i++)
        if (take_prefix(span, glyphs[i]))
            return (mz_symbol)(MZ_FIRST_GLYPH + i);
    const size_t length = mz_character_length(*span);
    for (size_t i = 0; i < MZ_COUNT(aliases); i++)
        if (strlen(aliases[i].bytes) >= length && take_prefix(span, aliases[i].bytes))
            return aliases[i].symbol;
    *span = (mz_span){span->text + (length ? length : 1), span->length - (length ? length : 1)};
    return MZ_UNKNOWN_SYMBOL;
}

mz_symbol mz_take_symbol(mz_span *span)
{
    mz_symbol symbol = (mz_symbol)mz_lower(span->text[0]);
    if (symbol >= MZ_FIRST_GLYPH) {
        symbol = take_glyph(span);
        take_prefix(span, "\xef\xb8\x8f"); /* asks for an emoji's colours */
        return symbol;
    }
    span->text++;
    span->length--;
    return symbol < ' ' ? MZ_UNKNOWN_SYMBOL : symbol;
}

static const char *const booleans[] = {"false", "true"};

mz_symbol mz_take_boolean(mz_span *span)
{
    for (size_t i = 0; i < MZ_COUNT(booleans); i++) {
        const size_t length = strlen(booleans[i]);
        if (span->length >= length && mz_span_is((mz_span){span->text, length}, booleans[i])) {
            *span = (mz_span){span->text + length, span->length - length};
            return (mz_symbol)('0' + i);
        }
    }
    return MZ_NO_SYMBOL;
}

void mz_name_symbol(mz_symbol symbol, mz_spelling spelling, char *name)
{
    memset(name, 0, MZ_CHARACTER_SIZE);
    if (spelling.booleans && mz_is_among(symbol, "01"))
        memcpy(name, booleans[symbol - '0'], strlen(booleans[symbol - '0']) + 1);
    else if (symbol < MZ_FIRST_GLYPH)
        name[0] = (char)(mz_is_letter(symbol) && !(spelling.lower_case_letters >> (symbol - 'a') & 1)
                             ? symbol - 'a' + 'A'
                             : symbol);
    else if (symbol != MZ_UNKNOWN_SYMBOL)
        memcpy(name, glyphs[symbol - MZ_FIRST_GLYPH], strlen(glyphs[symbol - MZ_FIRST_GLYPH]) + 1);
}

bool mz_looks_like_wall(mz_symbol symbol)
{
    return mz_is_among(symbol, "#%x*@w+&$") ||
           (symbol >= MZ_FIRST_GLYPH && symbol < MZ_FIRST_GLYPH + WALL_GLYPHS);
}

bool mz_looks_like_floor(mz_symbol symbol)
{
    return mz_is_among(symbol, " .o0-_") ||
           (symbol >= MZ_FIRST_GLYPH + WALL_GLYPHS && symbol != MZ_UNKNOWN_SYMBOL);
}

bool mz_looks_like_mark(mz_symbol symbol)
{
    return mz_is_among(symbol, "segfabp");
}
