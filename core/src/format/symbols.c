#include "format/symbols.h"

enum { FIRST_GLYPH = 128, WALL_GLYPHS = 9 };

static const char *const glyphs[] = {
    "\xe2\x96\x88",     /* full block */
    "\xe2\x96\x93",     /* dark shade */
    "\xe2\x96\x92",     /* medium shade */
    "\xe2\x96\xa0",     /* black square */
    "\xe2\x96\x87",     /* seven eighths block */
    "\xe2\x96\x89",     /* left seven eighths block */
    "\xe2\xac\x9b",     /* large black square */
    "\xef\xbc\x83",     /* full-width number sign */
    "\xf0\x9f\xa7\xb1", /* brick */
    "\xe2\x96\x91",     /* light shade, the first of the floors */
    "\xe2\x96\xa1",     /* white square */
    "\xe2\xac\x9c",     /* large white square */
    "\xc2\xb7",         /* middle dot */
    "\xe3\x80\x80",     /* full-width space */
};

static mz_symbol glyph_symbol(mz_span character)
{
    if (mz_span_is(character, "\xc2\xa0")) /* what a web page makes of a space */
        return ' ';
    if (mz_span_is(character, "\xdb")) /* the full block of DOS */
        return FIRST_GLYPH;
    for (size_t i = 0; i < MZ_COUNT(glyphs); i++)
        if (mz_span_is(character, glyphs[i]))
            return (mz_symbol)(FIRST_GLYPH + i);
    return MZ_STRANGE_SYMBOL;
}

mz_symbol mz_take_symbol(mz_span *span)
{
    mz_symbol symbol = (mz_symbol)mz_lower(span->text[0]);
    size_t length = 1;
    if (symbol >= FIRST_GLYPH) {
        length = (size_t)mz_max(1, (int)mz_character_length(*span));
        symbol = glyph_symbol((mz_span){span->text, length});
    }
    span->text += length;
    span->length -= length;
    return symbol < ' ' ? MZ_STRANGE_SYMBOL : symbol;
}

void mz_name_symbol(mz_symbol symbol, char *name)
{
    memset(name, 0, MZ_CHARACTER_SIZE);
    if (symbol < FIRST_GLYPH)
        name[0] = (char)(mz_is_letter(symbol) ? symbol - 'a' + 'A' : symbol);
    else if (symbol != MZ_STRANGE_SYMBOL)
        memcpy(name, glyphs[symbol - FIRST_GLYPH], strlen(glyphs[symbol - FIRST_GLYPH]) + 1);
}

bool mz_looks_like_wall(mz_symbol symbol)
{
    return mz_is_among(symbol, "#%x*@w+&$") || (symbol >= FIRST_GLYPH && symbol < FIRST_GLYPH + WALL_GLYPHS);
}

bool mz_looks_like_floor(mz_symbol symbol)
{
    return mz_is_among(symbol, " .o0-_") ||
           (symbol >= FIRST_GLYPH + WALL_GLYPHS && symbol != MZ_STRANGE_SYMBOL);
}

bool mz_looks_like_mark(mz_symbol symbol)
{
    return mz_is_among(symbol, "segfabp");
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
