/* A generator is a state with one call: advance by up to N steps. Every N gives the same maze. */
#ifndef MZ_GENERATOR_H
#define MZ_GENERATOR_H

#include "base/list.h"
#include "generate/field.h"
#include "model/algorithm_marks.h"

typedef struct mz_generator mz_generator;

/* See model/explanation.h. */
struct mz_explanation;
struct mz_structure;

typedef struct mz_generator_kind {
    const char *name;
    char letter;       /* its name in a maze ID */
    bool squares_only; /* it works row by row; what a shape leaves apart is joined afterwards */
    bool needs_sets;
    bool wanders; /* it walks at random, and so needs about N * N steps to get N cells away */
    size_t state_size;
    void (*begin)(mz_generator *generator);
    void (*advance)(mz_generator *generator, uint32_t steps);
    void (*show)(const mz_generator *generator, mz_algorithm_marks *shown); /* may be NULL */
    double (*progress)(const mz_generator *generator); /* NULL if passages come at a steady pace */

    const struct mz_description *description;
    void (*explain)(const mz_generator *before, const mz_generator *after, struct mz_explanation *step);
    void (*list)(const mz_generator *generator, struct mz_structure *structure); /* may be NULL */
} mz_generator_kind;

struct mz_generator {
    const mz_generator_kind *kind;
    mz_field field;
    mz_random random;
    uint64_t spare_bits; /* of the last random number, for a walk */
    int32_t *sets;       /* by cell, if the kind needs them */
    mz_list list;        /* the algorithm's stack or frontier */
    void *state;         /* the rest of what it keeps, zeroed at first */
    mz_spot at;          /* where it works now */
    uint32_t passages;
    uint32_t surveyed; /* how far the work before mending has come */
    uint64_t steps;
    bool done, mending, out_of_memory;
};

/* Both return NULL when there is no such generator. */
const mz_generator_kind *mz_generator_kind_at(size_t index);
const mz_generator_kind *mz_generator_kind_named(const char *name);

/* Raises every wall of a thin-wall maze, which must outlive the generator, have ends and be one piece. */
maze_status mz_generator_create(const mz_generator_kind *kind, maze_map *maze, uint64_t seed,
                                mz_generator **generator, maze_error *error);
maze_status mz_generator_advance(mz_generator *generator, uint32_t steps);
/* From 0 to 1; it never falls. */
double mz_generator_progress(const mz_generator *generator);
void mz_generator_show(const mz_generator *generator, mz_algorithm_marks *shown);
void mz_generator_free(mz_generator *generator);

/* All of the above at full speed. */
maze_status mz_carve(const mz_generator_kind *kind, maze_map *maze, uint64_t seed,
                     const maze_monitor *monitor, maze_error *error);

/* Gives a maze the ends that it lacks: its first and last floor cells, or in rings the rim and the centre.
 */
maze_status mz_place_ends(maze_map *maze, maze_error *error);

#endif
