/* How libmaze reports failure and progress. */
#ifndef MAZE_STATUS_H
#define MAZE_STATUS_H

#include <stdbool.h>
#include <stdint.h>

/* Later versions only add values at the end. The comments name the fields of maze_error that are set. */
typedef enum maze_status {
    MAZE_OK,
    MAZE_NO_MEMORY,
    MAZE_CANCELLED,
    MAZE_WRITE_FAILED,
    MAZE_UNKNOWN_NAME, /* text: the grid, generator, solver, shape or format asked for */
    MAZE_BAD_ID,       /* text */

    MAZE_TOO_SMALL,
    MAZE_TOO_LARGE,        /* found, expected: cells on a side, and the limit */
    MAZE_FILE_TOO_LARGE,   /* expected: the limit in bytes */
    MAZE_TOO_MANY_ITEMS,   /* expected: the limit */
    MAZE_TOO_MANY_CHEESES, /* found, expected */
    MAZE_TOO_COMPLEX,      /* found, expected: cells, and the most that these mechanics allow */

    MAZE_EMPTY_SHAPE, /* a silhouette covers fewer than two cells */
    MAZE_NO_START,
    MAZE_NO_EXIT,
    MAZE_OFF_GRID,     /* text: the place, as "x,y" */
    MAZE_IN_WALL,      /* text: the place */
    MAZE_CELL_TAKEN,   /* text: the place */
    MAZE_SQUARES_ONLY, /* text: the generator or format, if there is one */
    MAZE_PLAIN_ONLY,   /* text: the solver that knows only walls */
    MAZE_WOULD_LOSE,   /* only in the game: the maze has no thin-wall twin */

    MAZE_EMPTY_FILE,
    MAZE_NOT_A_MAZE,
    MAZE_NEWER_VERSION, /* found, expected: the file's version, and the newest known */
    MAZE_BAD_ENCODING,
    MAZE_UNKNOWN_FIELD,  /* text */
    MAZE_REPEATED_FIELD, /* text */
    MAZE_MISSING_FIELD,  /* text */
    MAZE_BAD_VALUE,      /* text: the field */
    MAZE_TEXT_TOO_LONG,  /* text: the field; expected: the limit in bytes */
    MAZE_BAD_CHARACTER,  /* text */
    MAZE_ROW_LENGTH,     /* found, expected */
    MAZE_ROW_COUNT,      /* found, expected */
    MAZE_NOT_A_FIELD,    /* text: the line */
    MAZE_NO_SIZE_LINE,
    MAZE_OPEN_RIM,
    MAZE_SECOND_START,

    MAZE_CUT_OFF, /* only in the game: opening walls cannot give a way out */

    MAZE_WHICH_WALL,    /* text: the characters that may be wall, with spaces between */
    MAZE_NO_SUCH_WALL,  /* only in the game; text: the wall character asked for */
    MAZE_UNKNOWN_TILE,  /* text: a value in a matrix */
    MAZE_SIZE_MISMATCH, /* text: the size line; found, expected: the columns and the rows that follow */
    MAZE_SECOND_MAZE,
    MAZE_NOT_TEXT,

    MAZE_NO_LATTICE, /* only in the game: a picture shows no square tiles or lattice */
    MAZE_UNDERSCORE_ART,
    MAZE_BOX_ART,
    MAZE_BROKEN_WALL,
    MAZE_NOT_A_CELL,    /* text: the line */
    MAZE_REPEATED_CELL, /* text: the place, as the file gives it */
    MAZE_CELL_COUNT,    /* found, expected */

    MAZE_TOO_BIG_TO_CHECK, /* a search passed its budget; there may or may not be a way out */
    MAZE_OLDER_VERSION,    /* text: the field; expected: the version that the file must state for it */
    MAZE_WALLED_BRIDGE,    /* text: the place */

    MAZE_PUZZLE_SIZE,        /* found, expected: the least and the most cells on a side of a random puzzle */
    MAZE_NO_PUZZLE,          /* no attempt made a puzzle of that kind, size and difficulty */
    MAZE_NOT_FOR_PUZZLES,    /* text: the field of the recipe */
    MAZE_WOULD_CHANGE_RULES, /* only in the game; text: the mechanic that plays otherwise with other walls */
    MAZE_NOT_NEIGHBOURS,     /* only in the game; text: the passage */
    MAZE_UNLISTED_PASSAGE,   /* only in the game; text: the passage */

    MAZE_WALLS_DISAGREE, /* in a file that gives each cell's four walls */
    MAZE_TILED_MAP,
    MAZE_WORKBOOK,
    MAZE_BAD_WIDTH,      /* only in the game; found, expected: the least and the most, in millimetres */
    MAZE_LINES_TOO_THICK /* only in the game */
} maze_status;

/* The details of a failure. Every function that takes one also accepts NULL. */
typedef struct maze_error {
    maze_status status;
    int32_t line, column; /* from 1; 0 where they do not apply */
    int64_t found, expected;
    char text[64]; /* UTF-8 */
} maze_error;

/* Long work calls `report` now and then with the share done, from 0 to 1, and ends with MAZE_CANCELLED
 * if it returns false. Every function that takes a monitor also accepts NULL. */
typedef struct maze_monitor {
    bool (*report)(void *context, double done);
    void *context;
} maze_monitor;

#endif
