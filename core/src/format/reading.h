/* Reading a file, with an account of all that the file left unsaid. */
#ifndef MZ_READING_H
#define MZ_READING_H

#include "model/model.h"

enum { MZ_CHARACTER_SIZE = 8, MZ_MAX_CANDIDATES = 4 };

typedef enum mz_assumption {
    /* Which ends were not marked. One of the four rules below comes with them. */
    MZ_ASSUMED_START = 1 << 0,
    MZ_ASSUMED_EXIT = 1 << 1,
    MZ_ASSUMED_MICROMOUSE_ENDS = 1 << 2, /* from the bottom left to the centre */
    MZ_ASSUMED_GAPS = 1 << 3,            /* the only gaps in the outer wall, in reading order */
    MZ_ASSUMED_TOP_TO_BOTTOM = 1 << 4,   /* the one gap in the top row and the one in the bottom row */
    MZ_ASSUMED_FIRST_TO_LAST = 1 << 5,   /* the first and last floor */
    MZ_ENDS_UNSETTLED = 1 << 6,          /* no rule fits, so the maze lacks an end */

    MZ_ASSUMED_WALL = 1 << 7,             /* see `wall` */
    MZ_ASSUMED_MARKS = 1 << 8,            /* see `start_mark` and `exit_mark` */
    MZ_ASSUMED_TITLE = 1 << 9,            /* lines above the maze were skipped */
    MZ_ASSUMED_FOOTER = 1 << 10,          /* lines below it were skipped */
    MZ_ASSUMED_HEIGHT_FIRST = 1 << 11,    /* the size line gives rows, then columns */
    MZ_ASSUMED_X_FIRST = 1 << 12,         /* the start and end lines are "x y", though "y x" would fit too */
    MZ_ASSUMED_Y_FIRST = 1 << 13,         /* they fit only as "y x" */
    MZ_ASSUMED_PADDING = 1 << 14,         /* short rows were padded with floor */
    MZ_ASSUMED_WIDE_TILES = 1 << 15,      /* a tile is several characters wide */
    MZ_ASSUMED_FLOOR = 1 << 16,           /* other marks, such as a drawn route or ghosts, are floor */
    MZ_ASSUMED_ONE_SIDED_WALLS = 1 << 17, /* a wall that only one of its cells has is a wall */
    MZ_ASSUMED_PLACES = 1 << 18,          /* numbers with labels, or below the rows, are the ends */
    MZ_ASSUMED_NARROW_TILES = 1 << 19,    /* a character is a tile, though tiles look wider */
    MZ_ASSUMED_JOINED_ROWS = 1 << 20,     /* empty rows among the maze's rows were skipped */
    MZ_LAST_ASSUMPTION = MZ_ASSUMED_JOINED_ROWS
} mz_assumption;

/* Any of these may be NULL. */
typedef struct mz_read_options {
    const char *format;    /* by name; without it the content tells */
    const char *extension; /* of the file's name, without the dot: a hint */
    const char *wall;      /* the character or digit that is wall, in UTF-8 */
} mz_read_options;

/* The texts are UTF-8, and empty where they do not apply. */
typedef struct mz_reading {
    const char *format; /* static; NULL if none was recognised */
    unsigned assumed;   /* a set of mz_assumption */
    char wall[MZ_CHARACTER_SIZE], start_mark[MZ_CHARACTER_SIZE], exit_mark[MZ_CHARACTER_SIZE];
    /* After MAZE_WHICH_WALL: what may be wall, the commonest first. */
    int candidate_count;
    char candidates[MZ_MAX_CANDIDATES][MZ_CHARACTER_SIZE];
} mz_reading;

/* Fills in `reading` even if it fails. On success the caller owns `*maze`, which may lack ends. */
maze_status mz_read_file(const void *bytes, size_t size, const mz_read_options *options, mz_reading *reading,
                         maze_map **maze, maze_error *error);

#endif
