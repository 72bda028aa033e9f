/* Mazes of squares, printed and then spoiled, for the picture reader. */
#ifndef TESTS_PRINTS_H
#define TESTS_PRINTS_H

#include "frontend/pictures.h"
#include "model/model.h"

typedef enum print_fault {
    COLOURED = 1 << 0, /* the paper and the walls */
    NEGATIVE = 1 << 1,
    MARKED = 1 << 2, /* green and red dots; without them, the ends have gaps */
    ROUTED = 1 << 3,
    WORDED = 1 << 4, /* letters above, and a blot that touches the left wall */
    TILTED = 1 << 5, /* and seen in perspective */
    SHADOWED = 1 << 6,
    BLURRED = 1 << 7,
    COMPRESSED = 1 << 8, /* as by JPEG */
    PRINT_FAULTS = 9
} print_fault;

typedef struct print_style {
    double pitch, stroke; /* in pixels; a block is half a pitch, and has no stroke */
    unsigned faults;
    uint64_t seed;
} print_style;

typedef struct print {
    mz_colour_picture picture;
    mz_corners corners; /* of the maze */
} print;

/* Its ends are its first and last floor, with the outside above the one and below the other. `shape` may be
 * NULL. */
maze_map *printable_maze(int width, int height, const char *shape, bool blocks, uint64_t seed);
/* A block maze must be MARKED, since a gap would change it. */
print print_maze(const maze_map *maze, print_style style);
void free_print(print printed);

#endif
