/* The path that character grids and number matrices share: tell the style, find the rows among titles and
 * footers, lay their tiles, and make sense of the marks and the header. */
#ifndef MZ_TILES_H
#define MZ_TILES_H

#include "base/list.h"
#include "import/text/tokenize.h"

typedef struct mz_style {
    mz_spacing spacing;
    bool numbers;          /* 0 and 1, in rows of one length */
    mz_symbol wall, floor; /* the likeliest */
    bool wall_is_given;
    bool spaced; /* its characters mostly stand apart */
    bool one_column;
    size_t usual_width;
    bool has_ellipsis; /* a line of dots is no row */
    mz_spelling spelling;
} mz_style;

/* Judges by the first lines. `wall` is the reader's choice, or NULL. */
mz_style mz_style_of(mz_text text, const char *wall);

/* Three different letters running, which no row of X, O and marks has. */
bool mz_is_prose(mz_span body);

/* Three dots or more, and nothing else. */
bool mz_is_ellipsis(mz_span body);

/* For rows with no separators: whether a tile is one character, or as wide as two. */
mz_spacing mz_unseparated_spacing(mz_text text, const mz_style *style);

/* Where a maze lies in its text. */
typedef struct mz_block {
    mz_cutter start; /* the next row is the first */
    mz_text rest;    /* after the last */
    int first_line, last_line, height;
    size_t indent, width;
    bool double_spaced, padded, has_footer;
    bool flush; /* the rows' own indents mean nothing */
} mz_block;

maze_status mz_find_block(mz_text text, const mz_style *style, mz_block *block, maze_error *error);

/* The lines above the rows. */
typedef struct mz_header {
    int other_lines;
    int count;           /* of the numbers on the lines just above the rows */
    int64_t numbers[6];  /* the last of them, ending at the array's end */
    mz_line last, size;  /* the line above the rows, and the first that has only a pair of numbers */
    int before_size;     /* how many of the numbers come before that */
    mz_symbol wall;      /* if a comment says "0 is wall" or "1 = wall" */
    bool has_loose_ends; /* given with labels, or below the rows */
    int64_t loose_ends[4];
} mz_header;

mz_header mz_header_above(mz_text text, const mz_block *block);
/* Checks the size against the rows, and takes the ends from a start line and an end line. */
maze_status mz_apply_header(const mz_header *header, const mz_style *style, maze_map *maze,
                            mz_reading *reading, maze_error *error);
/* Whether the header gives ends, and they are floor. */
bool mz_header_ends_are_floor(const mz_header *header, const mz_style *style, const maze_map *maze);

/* Where a symbol other than wall was met. */
typedef struct mz_sighting {
    uint32_t count;
    mz_cell cell, last_cell;
    int line, column, second_line, second_column;
} mz_sighting;

typedef struct mz_sightings {
    mz_sighting of[MZ_SYMBOLS];
    mz_list marks; /* cell, symbol, cell, symbol: of all that may be exits */
} mz_sightings;

/* Puts the marked ends on the maze, and fails if a symbol is left that means nothing. */
maze_status mz_apply_marks(const mz_sightings *seen, const mz_style *style, maze_map *maze,
                           mz_reading *reading, maze_error *error);

/* Fails with MAZE_WHICH_WALL. */
maze_status mz_ask_which_wall(const mz_style *style, mz_symbol first, mz_symbol second, mz_reading *reading,
                              maze_error *error);

/* Turns a maze over if what was laid as floor proves to be its wall. */
maze_status mz_settle_wall(const mz_header *header, mz_style *style, maze_map *maze, mz_reading *reading,
                           maze_error *error);
/* Whether a block maze has so little wall on its border that, as a matrix, it might be turned over. */
bool mz_border_is_mostly_floor(const maze_map *maze);

/* How many characters to a tile a block maze looks drawn with: 2 for "##" or "# ". */
int mz_tile_pitch(const maze_map *maze);

/* The reader of both formats. */
maze_status mz_read_tile_rows(mz_text text, const mz_read_options *options, mz_reading *reading,
                              maze_map **maze, maze_error *error);

#endif
