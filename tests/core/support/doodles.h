/* Thin-wall mazes of any grid, drawn as by hand and photographed, for the tracer. */
#ifndef TESTS_DOODLES_H
#define TESTS_DOODLES_H

#include "base/random.h"
#include "frontend/pictures.h"
#include "model/model.h"

typedef enum doodle_fault {
    SHAKY = 1 << 0,   /* tilted, wavy, and of uneven pressure */
    BROKEN = 1 << 1,  /* the pen skips */
    SQUARED = 1 << 2, /* on squared paper */
    SHADED = 1 << 3,  /* under uneven light, with noise */
    ON_TABLE = 1 << 4,
    CAPTIONED = 1 << 5,
    SOLVED = 1 << 6, /* with the route drawn in red */
    ON_BLACKBOARD = 1 << 7
} doodle_fault;

typedef enum doodle_ends { NO_ENDS, GAPS, DOTS, RINGS, COLOURS } doodle_ends;

typedef struct doodle_style {
    double pitch; /* pixels to a maze unit */
    unsigned faults;
    doodle_ends ends;
    uint64_t seed;
} doodle_style;

typedef struct doodle {
    mz_colour_picture picture; /* free() releases its pixels */
    doodle_style style;
    mz_point middle; /* of the maze, in its own units */
    double tilt;
    mz_random random;
} doodle;

doodle draw_doodle(const maze_map *maze, doodle_style style);
/* Where a point of the maze was drawn. */
mz_point in_doodle(const doodle *drawn, mz_point point);

#endif
