/* What a tile is written as, in one byte: ASCII in lower case, or a known glyph from 128 on. */
#ifndef MZ_SYMBOLS_H
#define MZ_SYMBOLS_H

#include "format/reading.h"
#include "format/text.h"

typedef uint8_t mz_symbol;
enum { MZ_NO_SYMBOL = 0, MZ_FIRST_GLYPH = 128, MZ_UNKNOWN_SYMBOL = 255, MZ_SYMBOLS = 256 };

/* Takes the first character off a span that is not empty. */
mz_symbol mz_take_symbol(mz_span *span);
/* '1' for a span that begins with "true", '0' for "false", which is then taken off; else MZ_NO_SYMBOL. */
mz_symbol mz_take_boolean(mz_span *span);

/* How a file spells its symbols. */
typedef struct mz_spelling {
    uint32_t lower_case_letters; /* a bit for each letter that occurs in lower case */
    bool booleans;               /* "true" and "false" for 1 and 0 */
} mz_spelling;

/* Writes a symbol as the file spells it. `name` has room for MZ_CHARACTER_SIZE bytes. */
void mz_name_symbol(mz_symbol symbol, mz_spelling spelling, char *name);

bool mz_looks_like_wall(mz_symbol symbol);
bool mz_looks_like_floor(mz_symbol symbol);
bool mz_looks_like_mark(mz_symbol symbol);

static inline bool mz_is_letter(int c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool mz_is_digit(int c)
{
    return c >= '0' && c <= '9';
}

#endif
