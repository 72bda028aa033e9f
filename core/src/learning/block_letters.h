/* Capitals made of cells. A font's strokes break up at this size; these are equally fat everywhere, so that
 * there is room for a maze in each. */
#ifndef MZ_BLOCK_LETTERS_H
#define MZ_BLOCK_LETTERS_H

#include "model/model.h"

typedef enum mz_letter_width {
    MZ_USUAL_LETTER,
    MZ_NARROW_LETTER,
    MZ_SLIM_LETTER,
    MZ_WIDE_LETTER
} mz_letter_width;

typedef struct mz_block_letter {
    uint32_t code;
    const char *strokes;
    mz_letter_width width;
    bool below; /* for an accent */
} mz_block_letter;

/* A letter, digit, mark of punctuation or combining accent; or NULL. */
const mz_block_letter *mz_block_letter_of(uint32_t code);

/* Brings its cells into a maze of squares. The width must differ from the stroke by an even number. */
void mz_stamp_letter(maze_map *maze, const mz_block_letter *letter, maze_xy corner, maze_xy size, int stroke);

#endif
