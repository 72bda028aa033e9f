/* Spells block mazes as other people do, and checks how they are read. */
#ifndef TESTS_TILE_FILES_H
#define TESTS_TILE_FILES_H

#include "frontend/files.h"
#include "support/check.h"

enum { ROUNDS = 12 };

/* How a file spells a maze. NULL stands for nothing. */
typedef struct dialect {
    const char *tiles[4]; /* wall, floor, start and exit */
    const char *between, *before_row, *after_row, *between_rows, *head, *foot;
} dialect;

#define HASHES                                                                                               \
    {                                                                                                        \
        "#", " ", "S", "E"                                                                                   \
    }
#define DOTS                                                                                                 \
    {                                                                                                        \
        "#", ".", "S", "E"                                                                                   \
    }
#define DIGITS                                                                                               \
    {                                                                                                        \
        "1", "0", "2", "3"                                                                                   \
    }

#define ROWS "1 1 1 1 1 1\n1 0 0 0 0 1\n1 0 1 1 0 1\n1 1 1 1 1 1\n"

typedef struct tile_file {
    char bytes[1 << 14];
    size_t size;
} tile_file;

void add_text(tile_file *out, const char *text);
void spell(tile_file *out, const maze_map *maze, const dialect *way);
/* Every other one has its ends in gaps of the outer wall. */
maze_map *some_blocks(uint64_t seed);
mz_reading assert_reads_as(const char *bytes, size_t size, const char *wall, const maze_map *expected);
mz_reading assert_sketch(const char *text, const char *wall, const char *rows);

#endif
