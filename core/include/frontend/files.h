/* Reading and writing files, with an account of what a file left unsaid and of what a format cannot hold. */
#ifndef MZ_FRONTEND_FILES_H
#define MZ_FRONTEND_FILES_H

#include "frontend/maze_facts.h"

#include <maze/format.h>
#include <maze/picture.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { MZ_MAX_FILE_SIZE = 512 << 20 };

typedef struct mz_format_facts {
    const char *name;
    const char *const *extensions; /* in lower case, without the dot, until NULL */
    bool reads, writes;
} mz_format_facts;

/* The formats, .maze first, from index 0 until it returns false. */
bool mz_format_facts_at(size_t index, mz_format_facts *facts);
/* The format that a file's extension names, in any letter case; or NULL. */
const char *mz_format_for_extension(const char *extension);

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

    MZ_ASSUMED_MARKED_ENDS = 1 << 21, /* marks in a picture are the ends that are not otherwise assumed */
    MZ_DOUBTFUL_FIT = 1 << 22,        /* a picture fits its grid badly, so walls may be wrong */
    MZ_DOUBTFUL_WAY = 1 << 23,        /* a picture's guessed ends have no way between them */
    MZ_LAST_ASSUMPTION = MZ_DOUBTFUL_WAY
} mz_assumption;

enum { MZ_DOUBTS = MZ_DOUBTFUL_FIT | MZ_DOUBTFUL_WAY };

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
    /* After MAZE_WHICH_WALL: what may be wall, the commonest first. After an unknown tile: the walls with
     * which the file is read, since naming the wall makes all else floor. */
    int candidate_count;
    char candidates[MZ_MAX_CANDIDATES][MZ_CHARACTER_SIZE];
} mz_reading;

/* Fills in `reading` even if it fails. On success the caller owns `*maze`, which may lack ends. */
maze_status mz_read_file(const void *bytes, size_t size, const mz_read_options *options, mz_reading *reading,
                         maze_map **maze, maze_error *error);

/* The same for a grey picture. See mz_read_colour_picture(). */
maze_status mz_read_picture(const maze_picture *picture, mz_reading *reading, maze_map **maze,
                            maze_error *error);

/* maze_set_ends(), for ends that the user gives: they no longer count as assumed. */
maze_status mz_give_ends(maze_map *maze, const maze_xy *start, const maze_xy *exit, mz_reading *reading,
                         maze_error *error);
/* Whether reading failed in a way that naming the format or the wall might mend. */
bool mz_may_be_another_format(maze_status status, const mz_reading *reading);

typedef enum mz_loss {
    MZ_LOSS_TITLE = 1 << 0,
    MZ_LOSS_AUTHOR = 1 << 1,
    MZ_LOSS_NOTE = 1 << 2,
    MZ_LOSS_TIME = 1 << 3,
    MZ_LOSS_THIN_WALLS = 1 << 4,
    MZ_LOSS_SHAPE = 1 << 5,
    MZ_LOSS_MECHANICS = 1 << 6,
    MZ_LOSS_START = 1 << 7,    /* it stands on an exit, and a tile has one mark */
    MZ_LOSS_PADDED = 1 << 8,   /* to a square */
    MZ_LOSS_OVERSIZE = 1 << 9, /* for the game that defined .mazedata */
    MZ_LOSS_SOLID = 1 << 10,   /* blocks, and what is outside a shape, become walled cells */
    MZ_LOSS_PUZZLE = 1 << 11,  /* the mechanics of version 2, but for bridges */
    MZ_LOSS_BRIDGES = 1 << 12, /* they become crossroads */
    MZ_LOSS_LOOK = 1 << 13,
    MZ_LAST_LOSS = MZ_LOSS_LOOK
} mz_loss;

enum { MZ_MAZEDATA_USUAL_SIDE = 31 };

/* Fails as maze_write() would before its first byte. */
maze_status mz_check_writable(const maze_map *maze, const char *format, maze_error *error);
/* What writing would drop or change: a set of mz_loss. */
unsigned mz_losses_of(const maze_map *maze, const char *format);

#ifdef __cplusplus
}
#endif

#endif
