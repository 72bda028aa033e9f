/* Reading pupils' names from a list or a spreadsheet's table. */
#ifndef MZ_FRONTEND_CLASS_LIST_H
#define MZ_FRONTEND_CLASS_LIST_H

#include <maze/status.h>

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { MZ_MOST_PUPILS = 1000, MZ_NAME_SIZE = 128, MZ_LARGEST_CLASS_LIST = 4 << 20 };

typedef struct mz_pupil {
    char name[MZ_NAME_SIZE]; /* UTF-8 on one line, and never empty */
} mz_pupil;

/* Lines that were treated alike, and the first as an example. */
typedef struct mz_line_tally {
    int count, first_line;
    char first_text[MZ_NAME_SIZE];
} mz_line_tally;

typedef struct mz_class_list {
    mz_pupil *pupils;
    size_t count;

    /* What was assumed. */
    int columns[2];                 /* that the names came from, from 1; 0 if there was no choice or second */
    char headings[2][MZ_NAME_SIZE]; /* theirs, or empty */
    bool on_one_line;
    mz_line_tally skipped;  /* titles, totals, and rows without a name */
    mz_line_tally turned;   /* from "Smith, John" */
    mz_line_tally unmarked; /* a number or a bullet was taken off */
} mz_class_list;

/* The bytes are UTF-8, or UTF-16 with a BOM. `column` is a heading or a number from 1, or NULL to find it.
 * On failure the list is empty, and the status is MAZE_NO_MEMORY or:
 *   MAZE_FILE_TOO_LARGE, MAZE_NOT_TEXT, MAZE_BAD_ENCODING
 *   MAZE_BAD_CHARACTER    a quotation mark is never closed
 *   MAZE_TOO_LARGE        a row has too many cells
 *   MAZE_ROW_LENGTH       a row has more cells than the header
 *   MAZE_REPEATED_FIELD   several columns may be the names
 *   MAZE_MISSING_FIELD    none seems to be
 *   MAZE_UNKNOWN_FIELD    `column` is not there
 *   MAZE_EMPTY_FILE, MAZE_TOO_MANY_ITEMS, MAZE_TEXT_TOO_LONG    for the names */
maze_status mz_read_class_list(const void *bytes, size_t size, const char *column, mz_class_list *list,
                               maze_error *error);
void mz_class_list_free(mz_class_list *list);

#ifdef __cplusplus
}
#endif

#endif
