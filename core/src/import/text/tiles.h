/* The steps of reading a character grid or a number matrix: detect the style, find the rows among titles and
 * footers, read their tiles, and apply the marks and the header. tiles_read.c calls them in that order. */
#ifndef MZ_TILES_H
#define MZ_TILES_H

#include "base/list.h"
#include "import/text/tokenize.h"

/* How many lines decide the style: enough to get well past the longest title. */
enum { MZ_STYLE_LINES = 2 * MZ_MAX_PREAMBLE };

/* How a file writes its tiles. */
typedef struct mz_style {
    mz_spacing spacing;
    bool numbers;          /* a matrix of 0 and 1, whose rows must have one length */
    mz_symbol wall, floor; /* the likeliest */
    bool wall_is_given;    /* the user chose it */
    bool spaced;           /* most characters have a separator on both sides */
    bool one_column;       /* no line has more than one tile */
    size_t usual_width;    /* of a matrix's rows, in tiles */
    bool has_ellipsis;     /* a line of dots is punctuation, not a row of floor */
    mz_spelling spelling;
} mz_style;

/* Judges by the first lines. `wall` is the user's choice, or NULL. */
mz_style mz_detect_style(mz_text text, const char *wall);

/* Whether a line has three different letters in succession, which a row of X, O and marks never has. */
bool mz_is_prose(mz_span body);

/* Three dots or more, and nothing else. */
bool mz_is_ellipsis(mz_span body);

/* For rows with no separators: whether a tile is one character, or as wide as two. */
mz_spacing mz_unseparated_spacing(mz_text text, const mz_style *style);

/* Where a maze lies in its text. */
typedef struct mz_row_layout {
    mz_tokenizer start; /* just before the first row */
    mz_text rest;       /* just after the last row */
    int first_line, last_line, height;
    size_t indent, width; /* in tiles */
    /* The empty rows that are skipped between one row and the next. Where these differ, the rows may be
     * several mazes, and `split_line` is where the second would begin. Otherwise it is 0. */
    int fewest_empty_rows, most_empty_rows, split_line;
    bool padded; /* some rows are short, and are filled out with floor */
    bool has_footer;
    bool ignores_indents; /* floor is visible, so a row's leading blanks are not tiles */
} mz_row_layout;

/* Fails with MAZE_NOT_A_MAZE or MAZE_SECOND_MAZE. */
maze_status mz_find_rows(mz_text text, const mz_style *style, mz_row_layout *layout, maze_error *error);

/* For a layout with a `split_line`: fails with MAZE_SECOND_MAZE unless its parts make one maze. The maze must
 * have only the ends that the file gives. */
maze_status mz_check_seams(const mz_row_layout *layout, const mz_style *style, const maze_map *maze,
                           maze_error *error);

/* The lines above the rows. */
typedef struct mz_header {
    int other_lines;       /* that hold more than numbers, such as a title */
    int count;             /* of the numbers on the lines just above the rows */
    int64_t numbers[6];    /* the last of them, ending at the array's end */
    mz_line last, size;    /* the line above the rows, and the first that has only a pair of numbers */
    int before_size;       /* how many of the numbers come before the size line */
    mz_symbol wall;        /* if a comment says "0 is wall" or "1 = wall" */
    bool has_guessed_ends; /* given with labels, or below the rows */
    int64_t guessed_ends[4];
} mz_header;

mz_header mz_read_header(mz_text text, const mz_row_layout *layout);
/* Checks the size against the rows, and takes the ends from a start line and an end line. */
maze_status mz_apply_header(const mz_header *header, const mz_style *style, maze_map *maze,
                            mz_reading *reading, maze_error *error);
/* Whether the header gives a size, and it is the maze's. */
bool mz_header_size_fits(const mz_header *header, const mz_style *style, const maze_map *maze);
/* Whether the header gives ends, and they are floor. */
bool mz_header_ends_are_floor(const mz_header *header, const mz_style *style, const maze_map *maze);

/* How often and where a symbol other than wall occurs. The lines and columns are for error messages. */
typedef struct mz_occurrence {
    uint32_t count;
    mz_cell cell, last_cell;
    int line, column, second_line, second_column;
} mz_occurrence;

typedef struct mz_occurrences {
    mz_occurrence of[MZ_SYMBOLS];
    mz_list marks; /* a cell and then its symbol, for each mark that may be an exit */
} mz_occurrences;

/* Puts the marked ends on the maze, and fails if a symbol is left that means nothing. */
maze_status mz_apply_marks(const mz_occurrences *seen, const mz_style *style, maze_map *maze,
                           mz_reading *reading, maze_error *error);

/* Fails with MAZE_WHICH_WALL. */
maze_status mz_ask_which_wall(const mz_style *style, mz_symbol first, mz_symbol second, mz_reading *reading,
                              maze_error *error);

/* Swaps wall and floor, in the maze and in the style, if the symbol read as floor proves to be the wall. */
maze_status mz_decide_wall(const mz_header *header, mz_style *style, maze_map *maze, mz_reading *reading,
                           maze_error *error);
/* Whether a block maze has so little wall on its border that, as a matrix, its wall and floor might be
 * swapped. */
bool mz_border_is_mostly_floor(const maze_map *maze);

/* How many characters wide a block maze's tiles seem to be drawn: 2 for "##" or "# ". */
int mz_tile_pitch(const maze_map *maze);

/* The reader of both formats. */
maze_status mz_read_tile_rows(mz_text text, const mz_read_options *options, mz_reading *reading,
                              maze_map **maze, maze_error *error);

static inline bool mz_exceeds_percent(size_t part, size_t whole, size_t percent)
{
    return 100 * (uint64_t)part > (uint64_t)percent * whole;
}

static inline bool mz_is_majority(size_t part, size_t whole)
{
    return 2 * part > whole;
}

#endif
