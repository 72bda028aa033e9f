/* Buffered output. After a failure it swallows the rest, so that a format need not check each call. */
#ifndef MZ_WRITER_H
#define MZ_WRITER_H

#include "base/bits.h"

#include <maze/format.h>

enum { MZ_WRITER_SIZE = 1 << 18 };

typedef struct mz_writer {
    maze_sink sink;
    bool failed;
    size_t used;
    char bytes[MZ_WRITER_SIZE];
} mz_writer;

void mz_flush(mz_writer *writer);

/* The next `count` bytes of the output, for the caller to fill at once. At most MZ_WRITER_SIZE. */
char *mz_reserve(mz_writer *writer, size_t count);
/* The same, followed by a line end. */
char *mz_reserve_line(mz_writer *writer, size_t count);

void mz_put(mz_writer *writer, const char *text);
void mz_put_number(mz_writer *writer, int64_t number);

/* Spells bits as characters, eight at a time. */
typedef struct mz_glyphs {
    char of_byte[256][8];
} mz_glyphs;

/* Even and odd bits each have two characters: for 0, then for 1. */
void mz_glyphs_make(mz_glyphs *glyphs, const char *even, const char *odd);
void mz_spell(char *out, const mz_glyphs *glyphs, const mz_word *plane, size_t first, size_t count);

#endif
