/* cmocka, and the mazes that most tests start from. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include "frontend/editor.h"
#include "model/model.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* cmocka 2 deprecates the first name, and cmocka 1 lacks the second. */
#ifdef assert_int_in_range
#undef assert_in_range
#define assert_in_range assert_int_in_range
#endif

#define assert_ok(call) assert_int_equal((call), MAZE_OK)

/* A block maze from rows of '#', '.', 'S' and 'E', with '/' between them. */
maze_map *sketch(const char *rows);

/* The number of rows in the table of grids, and of tools in the editor. */
size_t grid_count(void);
int tool_count(void);
/* Goes round and round the table of grids. */
const mz_grid_kind *nth_grid(uint64_t n);

/* Works out an edit and makes it, as a front end does. */
maze_status make_edit(mz_editor *editor, mz_edit edit, maze_error *error);
maze_status resize_editor(mz_editor *editor, int width, int height, maze_error *error);
maze_status convert_editor(mz_editor *editor, maze_error *error);

/* A monitor's function. It checks that progress never goes back, and cancels at the call `cancel_at`. */
typedef struct progress_seen {
    int calls, cancel_at;
    double done;
} progress_seen;
bool watch_progress(void *seen, double done);

/* Reads a file of tests/samples, which must fit with a terminator. Returns its length. */
size_t read_sample(const char *name, char *text, size_t room);

maze_map *generated(const char *algorithm, const char *grid, int width, int height, uint64_t seed);

#endif
