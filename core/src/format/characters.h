/* Text as code points, for names and words. */
#ifndef MZ_CHARACTERS_H
#define MZ_CHARACTERS_H

#include "format/text.h"

enum { MZ_NOT_A_CHARACTER = 0x110000 };

/* Takes the first off a span that is not empty. A byte that is not UTF-8 gives MZ_NOT_A_CHARACTER. */
static inline uint32_t mz_take_character(mz_span *span)
{
    const uint8_t *bytes = (const uint8_t *)span->text;
    size_t length = mz_character_length(*span), taken = length ? length : 1;
    uint32_t code = length > 1 ? bytes[0] & (0x7fU >> length) : bytes[0];
    for (size_t i = 1; i < length; i++)
        code = code << 6 | (bytes[i] & 0x3fU);
    *span = (mz_span){span->text + taken, span->length - taken};
    return length ? code : MZ_NOT_A_CHARACTER;
}

static inline bool mz_is_space(uint32_t code)
{
    return mz_is_among((int)code, " \t\r\n\v\f") || code == 0xa0 || (code >= 0x2000 && code <= 0x200a) ||
           code == 0x2028 || code == 0x2029 || code == 0x202f || code == 0x3000;
}

/* One that combines with the letter before it. */
static inline bool mz_is_accent(uint32_t code)
{
    return code >= 0x300 && code <= 0x36f;
}

static inline bool mz_is_chinese(uint32_t code)
{
    return (code >= 0x3400 && code <= 0x9fff) || (code >= 0xf900 && code <= 0xfaff) ||
           (code >= 0x20000 && code <= 0x3ffff);
}

/* Of any script. Beyond ASCII, it is whatever lies outside the blocks of punctuation and symbols. */
static inline bool mz_is_letter(uint32_t code)
{
    if (code < 0xc0)
        return (code | 0x20) >= 'a' && (code | 0x20) <= 'z';
    return !(code >= 0x2000 && code <= 0x2bff) && !(code >= 0x3000 && code <= 0x303f) &&
           !(code >= 0xfe00 && code <= 0xfe6f) && !(code >= 0xfeff && code <= 0xff20);
}

#endif
