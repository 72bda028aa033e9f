/* Where the letters of a name go, in cells. */
#ifndef MZ_NAME_LAYOUT_H
#define MZ_NAME_LAYOUT_H

#include "format/text.h"
#include "frontend/learning.h"
#include "learning/block_letters.h"

enum { MZ_MOST_GLYPHS = 96, MZ_MOST_ACCENTS = 2 };
/* The least width of an accent, and so of a layout. */
enum { MZ_ACCENT_STROKES = 3 };

/* A block letter, or else a Chinese character or a whole word that the front end draws. */
typedef struct mz_glyph {
    const mz_block_letter *letter, *accents[MZ_MOST_ACCENTS];
    mz_span text;
    double aspect; /* of what the front end draws */
    bool begins_word, needs_own_line;
    maze_xy corner, size; /* without its accents */
} mz_glyph;

typedef struct mz_name_layout {
    mz_glyph glyphs[2 * MZ_MOST_GLYPHS]; /* with the hyphens of broken words */
    int count;
    maze_xy size;
    int letter_height, stroke, gap, accent_height; /* the last includes a gap of one cell */
    bool start_at_side, exit_at_side;              /* or else at the top, and at the bottom */
    bool shortened;
} mz_name_layout;

/* Letters are at most `tallest` cells high, where they can be read so. It has no glyphs if the name has
 * nothing to draw. */
void mz_lay_out_name(const mz_name_request *request, int tallest, mz_name_layout *layout);

/* Fills in a name's glyphs, but for their places. Returns how many there are; `*cut` says whether more were
 * left out. */
int mz_split_name(const mz_name_request *request, mz_glyph glyphs[MZ_MOST_GLYPHS], bool *cut);
maze_picture mz_draw_glyph(const mz_name_request *request, const mz_glyph *glyph);

#endif
