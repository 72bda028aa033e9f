#include "format/writer.h"

#include <string.h>

void mz_flush(mz_writer *writer)
{
    if (!writer->failed && writer->used > 0)
        writer->failed = !writer->sink.write(writer->sink.context, writer->bytes, writer->used);
    writer->used = 0;
}

char *mz_reserve(mz_writer *writer, size_t count)
{
    if (count > MZ_WRITER_SIZE - writer->used)
        mz_flush(writer);
    writer->used += count;
    return writer->bytes + writer->used - count;
}

char *mz_reserve_line(mz_writer *writer, size_t count)
{
    char *line = mz_reserve(writer, count + 1);
    line[count] = '\n';
    return line;
}

void mz_put(mz_writer *writer, const char *text)
{
    for (; *text; text++)
        *mz_reserve(writer, 1) = *text;
}

void mz_put_number(mz_writer *writer, int64_t number)
{
    /* A JSON file has millions, and snprintf() would take most of its time. */
    char digits[24], *first = digits + sizeof digits;
    uint64_t left = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do
        *--first = (char)('0' + left % 10);
    while ((left /= 10) > 0);
    if (number < 0)
        *--first = '-';
    size_t length = (size_t)(digits + sizeof digits - first);
    memcpy(mz_reserve(writer, length), first, length);
}

void mz_glyphs_make(mz_glyphs *glyphs, const char *even, const char *odd)
{
    for (int byte = 0; byte < 256; byte++)
        for (int bit = 0; bit < 8; bit++)
            glyphs->of_byte[byte][bit] = (bit % 2 ? odd : even)[byte >> bit & 1];
}

void mz_spell(char *out, const mz_glyphs *glyphs, const mz_word *plane, size_t first, size_t count)
{
    size_t done = 0;
    while (done + 64 <= count) {
        mz_word bits = mz_bits_at(plane, first + done);
        for (int byte = 0; byte < 8; byte++, bits >>= 8, done += 8)
            memcpy(out + done, glyphs->of_byte[bits & 0xff], 8);
    }
    for (; done < count; done++)
        out[done] = glyphs->of_byte[mz_bit(plane, first + done) ? 0xff : 0][done % 2];
}
