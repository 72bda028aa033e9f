/* A maze as a list of cells and their walls, as other programs' JSON gives it. The front end parses the JSON.
 */
#ifndef MZ_FRONTEND_CELL_LIST_H
#define MZ_FRONTEND_CELL_LIST_H

#include "frontend/files.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mz_listed_cell {
    maze_xy at;    /* from any origin */
    uint8_t walls; /* north 1, east 2, south 4 and west 8 */
    bool start, exit;
} mz_listed_cell;

typedef enum mz_place_form {
    MZ_NO_PLACE,
    MZ_NAMED_PLACE, /* its numbers have names, such as row and col */
    MZ_BARE_PAIR    /* they may come in either order */
} mz_place_form;

typedef struct mz_cell_list {
    const mz_listed_cell *cells; /* in any order */
    size_t count;
    bool cells_give_places; /* otherwise a cell's place is where it stands in the file's rows */
    bool speaks_of_rows;    /* so a bare pair is more likely a row and a column than x and y */
    maze_xy ends[2];        /* the start and the exit */
    mz_place_form end_forms[2];
} mz_cell_list;

/* The walls show whether the file's rows are columns. On success the caller owns `*maze`. */
maze_status mz_read_cell_list(const mz_cell_list *list, mz_reading *reading, maze_map **maze,
                              maze_error *error);

#ifdef __cplusplus
}
#endif

#endif
