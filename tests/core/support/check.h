/* cmocka, and the mazes that most tests start from. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include "model/model.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define assert_ok(call) assert_int_equal((call), MAZE_OK)

/* A block maze from rows of '#', '.', 'S' and 'E', with '/' between them. */
maze_map *sketch(const char *rows);

maze_map *generated(const char *algorithm, const char *grid, int width, int height, uint64_t seed);

#endif
