/* What a watch holds. */
#ifndef MZ_WATCH_H
#define MZ_WATCH_H

#include "frontend/watch.h"
#include "generate/generator.h"
#include "solve/solver.h"

#include <maze/generate.h>

struct mz_watch {
    maze_map *maze; /* its own, at one address throughout */
    uint64_t steps;
    bool done, too_big;
    mz_algorithm_marks shown;
    maze_route *route; /* once a solver is done */

    const mz_generator_kind *generator_kind; /* one of the two is NULL */
    const mz_solver_kind *solver_kind;
    uint64_t seed;
    int braid;
    mz_generator *generator;
    mz_solver *solver;
    mz_word *drawn_walls; /* a generator's, as of mz_watch_take_changes() */
};

/* The world that a solver has in hand, while it is at work on a puzzle. Otherwise it returns false. */
bool mz_watched_world(const mz_watch *watch, mz_world *world);

#endif
