/* Steps through a lesson, with the plain looks at a maze that check it. */
#ifndef TESTS_LESSON_FOLLOWER_H
#define TESTS_LESSON_FOLLOWER_H

#include "support/check.h"

#include "watch/watch.h"

#include <stdlib.h>
#include <string.h>

enum { MOST = 200, NO_PATH = 9999 };

typedef struct pupil {
    mz_watch *watch;
    maze_map *before; /* the maze as it was before the step */
    mz_lesson lesson;
    const uint32_t *numbers; /* of the first sentence */
    uint32_t cells;
} pupil;

static inline maze_recipe recipe_for(const char *algorithm, uint64_t seed)
{
    bool any_grid = !mz_generator_kind_named(algorithm)->squares_only;
    const mz_grid_kind *grid = any_grid ? nth_grid(seed) : &mz_square_grid;
    return (maze_recipe){.algorithm = algorithm,
                         .grid = grid->name,
                         .width = grid->in_rings ? 4 : 8,
                         .height = grid->in_rings ? 4 : 7,
                         .seed = seed,
                         .shape = seed % 3 == 2 ? maze_shape_name(seed % 4) : NULL};
}

static inline pupil making(const char *algorithm, uint64_t seed)
{
    pupil seen = {0};
    maze_recipe recipe = recipe_for(algorithm, seed);
    assert_ok(mz_watch_generator(&recipe, &seen.watch, NULL));
    seen.cells = seen.watch->maze->grid.cells;
    assert_true(seen.cells <= MOST);
    return seen;
}

static inline pupil solving(const char *solver, uint64_t seed)
{
    pupil seen = {0};
    maze_map *maze = NULL;
    maze_recipe recipe = recipe_for("kruskal", seed);
    recipe.braid = seed % 5 ? 80 : 0;
    assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
    assert_ok(mz_watch_solver(solver, maze, &seen.watch, NULL));
    seen.cells = maze->grid.cells;
    maze_free(maze);
    return seen;
}

/* After the last step it frees the watch, and returns false. */
static inline bool next_step(pupil *seen)
{
    maze_free(seen->before);
    if (seen->watch->done) {
        mz_watch_free(seen->watch);
        return false;
    }
    seen->before = mz_maze_copy(seen->watch->maze);
    assert_ok(mz_watch_seek(seen->watch, seen->watch->steps + 1, NULL));
    seen->lesson = mz_lesson_of(seen->watch);
    seen->numbers = seen->lesson.sentences[0].numbers;
    return true;
}

static inline const mz_sentence *said(const pupil *seen, const char *name)
{
    for (int i = 0; i < seen->lesson.sentence_count; i++)
        if (strcmp(seen->lesson.sentences[i].name, name) == 0)
            return &seen->lesson.sentences[i];
    return NULL;
}

static inline bool is_open(const maze_map *maze, mz_cell a, mz_cell b)
{
    mz_link links[MZ_MAX_WAYS];
    int way = mz_way_to(&maze->grid, a, b);
    assert_true(way >= 0);
    mz_links(&maze->grid, a, links);
    return mz_link_open(maze, links[way]);
}

static inline void measure_from(const maze_map *maze, mz_cell cell, uint32_t moves, uint32_t *distances)
{
    if (moves >= distances[cell])
        return;
    distances[cell] = moves;
    mz_cell next[MZ_MAX_WAYS];
    for (int i = mz_open_neighbours(maze, cell, next); i-- > 0;)
        measure_from(maze, next[i], moves + 1, distances);
}

static inline uint32_t distance(const maze_map *maze, mz_cell from, mz_cell to)
{
    uint32_t distances[MOST];
    for (int i = 0; i < MOST; i++)
        distances[i] = NO_PATH;
    measure_from(maze, from, 0, distances);
    return distances[to];
}

static inline int walls_changed(const pupil *seen)
{
    int count = 0;
    for (size_t edge = 0; edge < mz_edge_count(&seen->before->grid); edge++)
        count += mz_bit(seen->before->walls, edge) != mz_bit(seen->watch->maze->walls, edge);
    return count;
}

static inline void assert_holds(const pupil *seen, const mz_cell *cells, size_t count)
{
    assert_int_equal(seen->lesson.entries, count);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(seen->watch->step.after.entries[i].cell, cells[i]);
}

#endif
