/* Where in a table the names are. */
#ifndef MZ_NAME_COLUMNS_H
#define MZ_NAME_COLUMNS_H

#include "import/names/name_words.h"
#include "import/names/table.h"

#define MZ_NO_INDEX SIZE_MAX

/* A header is looked for among so many rows, below any titles. */
enum { MZ_HEADER_ROWS = 20 };

typedef struct mz_name_columns {
    size_t header, first_row; /* the first may be MZ_NO_INDEX */
    size_t name, surname;     /* so may the second */
    bool surname_then_comma;  /* the two are one "Smith, John" that the separator cut */
    bool on_one_line, had_choice;
} mz_name_columns;

/* The row that is most like a header, or MZ_NO_INDEX. Its rank is higher the surer that is, and 0 for none.
 * `wanted` is a heading to look for, or NULL. */
size_t mz_find_header(const mz_table *table, const char *wanted, int *rank);
/* `wanted` may also be a column's number. It fails as mz_read_class_list() does. */
maze_status mz_find_name_columns(const mz_table *table, const char *separator, const char *wanted,
                                 mz_name_columns *columns, maze_error *error);

#endif
