/* What a watch holds. */
#ifndef MZ_WATCH_H
#define MZ_WATCH_H

#include "frontend/watch.h"
#include "generate/generator.h"
#include "model/explanation.h"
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

    mz_watch *earlier; /* the same run, a step behind; it shows nothing */
    mz_explanation step;
    uint8_t *colours; /* by set's number */
    bool numbered;
};

enum { MZ_SET_COLOURS = 8 };

static inline const mz_description *mz_description_of(const mz_watch *watch)
{
    return watch->solver_kind ? watch->solver_kind->description : watch->generator_kind->description;
}

/* Whether `earlier` is at the step before. A solver's last step needs no comparing, and may be far off. */
static inline bool mz_has_earlier_step(const mz_watch *watch)
{
    return watch->steps > 0 && !(watch->solver && watch->done);
}

/* Fills in `step`, before any loops are opened. */
maze_status mz_explain_step(mz_watch *watch);
/* Fills in `colours`, so that sets that touch differ. */
maze_status mz_colour_sets(mz_watch *watch);

/* From 1 to MZ_SET_COLOURS, or 0 for a cell in no set. */
static inline uint32_t mz_set_colour_at(const mz_watch *watch, mz_cell cell)
{
    return watch->colours[watch->shown.sets[cell]];
}

/* The world that a solver has in hand, while it is at work on a puzzle. Otherwise it returns false. */
bool mz_watched_world(const mz_watch *watch, mz_world *world);

#endif
