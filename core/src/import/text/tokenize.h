/* Splits a text into rows and a row into tiles, dropping brackets, quotes and separators. */
#ifndef MZ_TOKENIZE_H
#define MZ_TOKENIZE_H

#include "import/text/symbols.h"

/* A place in a text, which may be within a line such as "[[1,0],[0,1]]". Copy it to look ahead. */
typedef struct mz_tokenizer {
    mz_text text;
    mz_line line;
    mz_span rest; /* of the line, if more rows are on it */
} mz_tokenizer;

typedef struct mz_row {
    mz_line line;  /* several as one, if the row has a tile to a line */
    mz_span body;  /* without blanks, brackets, quotes or a last separator round it; may be empty */
    size_t indent; /* the blanks before the body */
} mz_row;

typedef enum mz_spacing {
    MZ_PACKED,  /* a character to a tile */
    MZ_COLUMNS, /* a wide character, or two narrow ones, as a Chinese console shows them */
    MZ_PAIRS,   /* two characters, or an emoji that marks an end */
    MZ_FIELDS,  /* between commas, semicolons or tabs; an empty one is a space */
    MZ_TOKENS   /* between any number of those or of spaces */
} mz_spacing;

typedef struct mz_tile {
    mz_symbol symbol; /* MZ_UNKNOWN_SYMBOL if it is several characters */
    mz_span text;
} mz_tile;

/* Both return false at the end. The second takes the tile off `body`. */
bool mz_next_row(mz_tokenizer *tokenizer, mz_row *row);
bool mz_take_tile(mz_span *body, mz_spacing spacing, mz_tile *tile);

/* The line of a row that holds `at`. */
mz_line mz_line_at(const mz_row *row, const char *at);

size_t mz_count_tiles(mz_span body, mz_spacing spacing);
/* Makes the indent a number of tiles. Empty fields at the start of a row become part of it. */
void mz_indent_in_tiles(mz_row *row, mz_spacing spacing);

static inline bool mz_is_unseparated(mz_spacing spacing)
{
    return spacing != MZ_FIELDS && spacing != MZ_TOKENS;
}

/* The start of a row: enough to tell its kind without another pass over a huge file. */
static inline mz_span mz_row_sample(mz_span body)
{
    enum { SAMPLE = 240 };
    return (mz_span){body.text, body.length < SAMPLE ? body.length : SAMPLE};
}

#endif
