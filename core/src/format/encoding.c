/* From a file's bytes to UTF-8. */
#include "format/text.h"

#include "base/memory.h"

/* The top bits of UTF-16 surrogates. */
enum { HIGH_SURROGATE = 0xd800 >> 10, LOW_SURROGATE = 0xdc00 >> 10, ANY_SURROGATE = 0xd800 >> 11 };

static uint32_t unit_at(const uint8_t *bytes, bool big_endian)
{
    return (uint32_t)bytes[!big_endian] << 8 | bytes[big_endian];
}

static char *put_utf8(char *out, uint32_t code)
{
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int extra = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(leads[extra] | code >> 6 * extra);
    while (extra-- > 0)
        *out++ = (char)(0x80 | (code >> 6 * extra & 0x3f));
    return out;
}

/* Returns the end of the output. A lone surrogate comes out as bytes that mz_character_length() refuses. */
static char *decode_utf16(const uint8_t *bytes, size_t size, char *out)
{
    bool big_endian = bytes[0] == 0xfe;
    for (size_t i = 2; i < size; i += 2) {
        uint32_t code = unit_at(bytes + i, big_endian);
        if (code >> 10 == HIGH_SURROGATE && i + 2 < size &&
            unit_at(bytes + i + 2, big_endian) >> 10 == LOW_SURROGATE) {
            i += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit_at(bytes + i, big_endian) & 0x3ff));
        }
        out = put_utf8(out, code);
    }
    return out;
}

maze_status mz_text_open(const void *bytes, size_t size, mz_text *text, char **decoded, maze_error *error)
{
    const char *at = size ? bytes : "", *end = at + size;
    *decoded = NULL;
    if (size >= 2 && (memcmp(at, "\xff\xfe", 2) == 0 || memcmp(at, "\xfe\xff", 2) == 0)) {
        if (size % 2)
            return mz_fail(error, MAZE_BAD_ENCODING);
        at = *decoded = mz_allocate(size / 2, 3);
        if (!at)
            return mz_fail(error, MAZE_NO_MEMORY);
        end = decode_utf16(bytes, size, *decoded);
    }
    while (end - at >= 3 && memcmp(at, "\xef\xbb\xbf", 3) == 0)
        at += 3;
    if (end > at && end[-1] == '\x1a') /* the end mark of DOS */
        end--;
    *text = (mz_text){.at = at, .end = end};
    return MAZE_OK;
}

size_t mz_character_length(mz_span span)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)span.text;
    if (bytes[0] < 0x80)
        return 1;
    size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || length > span.length)
        return 0;
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    return code >= least[length] && code <= 0x10ffff && code >> 11 != ANY_SURROGATE ? length : 0;
}
