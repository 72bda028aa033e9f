/* Text cut into rows and cells, as a spreadsheet would. */
#ifndef MZ_TABLE_H
#define MZ_TABLE_H

#include "base/buffer.h"
#include "base/list.h"
#include "format/text.h"

enum { MZ_MOST_COLUMNS = 2000 };

/* Rows with nothing in them are left out. All zeros is an empty table. */
typedef struct mz_table {
    mz_buffer text;           /* of all the cells, each with a terminator */
    mz_list cells;            /* where each begins in the text */
    mz_list rows;             /* the index of each one's first cell */
    mz_list lines;            /* each one's number in the file */
    size_t spaced_separators; /* those that a space follows */
} mz_table;

/* Replaces the table by at most so many rows of a text, which must be UTF-8. A cell's blanks are trimmed, and
 * become single spaces within it. A separator of spaces stands for any longer run of them too. It fails with
 * MAZE_BAD_CHARACTER where a quotation is not closed, and with MAZE_TOO_LARGE for too many cells in a row. */
maze_status mz_read_table(mz_text text, const char *separator, size_t most_rows, mz_table *table,
                          maze_error *error);
void mz_table_free(mz_table *table);

/* Up to its last cell that is not empty. */
size_t mz_row_width(const mz_table *table, size_t row);
size_t mz_filled_cells(const mz_table *table, size_t row);
/* Empty past the row's end. */
const char *mz_table_cell(const mz_table *table, size_t row, size_t column);

#endif
