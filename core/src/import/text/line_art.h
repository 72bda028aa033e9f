/* Thin walls drawn in text. */
#ifndef MZ_LINE_ART_H
#define MZ_LINE_ART_H

#include "format/formats.h"

/* The character of the posts, or 0 if the text is not a drawing with posts. */
char mz_line_art_post(mz_text text);

/* Reads a drawing with posts. With `micromouse`, unmarked ends are the bottom left and the centre, unless the
 * outer wall has a gap. */
maze_status mz_read_line_art(mz_text text, bool micromouse, mz_reading *reading, maze_map **maze,
                             maze_error *error);

/* The lines of a box drawing that has no lines of cells between its lines of posts; 0 if there is none. */
int mz_compact_box_art_lines(mz_text text);
maze_status mz_read_compact_box_art(mz_text text, mz_reading *reading, maze_map **maze, maze_error *error);

enum { MZ_BOX_BYTES = 3 }; /* of a box-drawing character in UTF-8 */

/* From 0 to 127 for a character from U+2500 to U+257F, and otherwise -1. */
static inline int mz_box_code(const char *at, const char *end)
{
    const unsigned char *bytes = (const unsigned char *)at;
    if (end - at < MZ_BOX_BYTES || bytes[0] != 0xe2 || (bytes[1] & 0xfe) != 0x94)
        return -1;
    return (bytes[1] & 1) << 6 | (bytes[2] & 0x3f);
}

static inline size_t mz_common_divisor(size_t a, size_t b)
{
    while (b != 0) {
        const size_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

#endif
