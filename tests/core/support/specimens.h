/* Small mazes and files of every kind, for tests that must go everywhere. */
#ifndef TESTS_SPECIMENS_H
#define TESTS_SPECIMENS_H

#include "model/model.h"

#include <maze/picture.h>

/* All zeros is empty. It does not use the core's allocator, so free() releases `data`. */
typedef struct bytes {
    char *data;
    size_t size;
} bytes;

/* A sink for a `bytes`. A terminator follows the data. */
bool bytes_append(void *to, const void *more, size_t size);
bytes bytes_of_maze(const maze_map *maze, const char *format);

int specimen_maze_count(void);

/* Each grid and blocks; then the same with every mechanic. All have a way out. */
maze_map *specimen_maze(int index, int side);

/* At least one file for each reader. `format` is what it reads as. */
void visit_specimen_files(void (*visit)(const char *format, bytes file));

/* Mazes in tiles and in lines. Their rows have no gaps between them. */
void visit_specimen_pictures(void (*visit)(const maze_picture *picture));

#endif
