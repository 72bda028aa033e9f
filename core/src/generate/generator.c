#include "generate/generator.h"

#include "base/sets.h"
#include "generate/rows.h"
#include "model/room.h"

#include <maze/generate.h>

static const mz_generator_kind *const kinds[] = {
    &mz_union_find, &mz_kruskal,       &mz_backtracker,   &mz_prim,         &mz_true_prim,
    &mz_wilson,     &mz_aldous_broder, &mz_hunt_and_kill, &mz_growing_tree, &mz_growing_forest,
    &mz_eller,      &mz_division,      &mz_binary_tree,   &mz_sidewinder};

/* Few, since one of True Prim's steps may miss the processor's cache many times. */
enum { STEPS_PER_REPORT = 1 << 12 };

const mz_generator_kind *mz_generator_kind_at(size_t index)
{
    return index < MZ_COUNT(kinds) ? kinds[index] : NULL;
}

const char *maze_generator_name(size_t index)
{
    return index < MZ_COUNT(kinds) ? kinds[index]->name : NULL;
}

const mz_generator_kind *mz_generator_kind_named(const char *name)
{
    for (size_t i = 0; name && i < MZ_COUNT(kinds); i++)
        if (strcmp(kinds[i]->name, name) == 0)
            return kinds[i];
    return NULL;
}

void mz_begin_anywhere(mz_generator *generator)
{
    generator->at = mz_field_random_room(&generator->field, &generator->random);
    generator->field.spots[generator->at] = MZ_CARVED;
}

void mz_show_trail(const mz_generator *generator, mz_algorithm_marks *shown, mz_spot from, mz_spot to)
{
    for (; from != to; from = mz_field_follow(&generator->field, from))
        mz_mark_spot(generator, shown, from, MZ_ON_PATH);
    mz_mark_spot(generator, shown, to, MZ_ON_PATH);
}

maze_status mz_generator_create(const mz_generator_kind *kind, maze_map *maze, uint64_t seed,
                                mz_generator **generator, maze_error *error)
{
    if (kind->squares_only && !mz_is_square(&maze->grid))
        return mz_fail_text(error, MAZE_SQUARES_ONLY, kind->name);
    mz_generator *made = mz_allocate(1, sizeof *made);
    if (!made)
        return mz_fail(error, MAZE_NO_MEMORY);
    made->kind = kind;
    made->random = mz_random_from(seed);
    made->state = mz_allocate(kind->state_size, 1);
    made->sets = kind->needs_sets ? mz_allocate(maze->grid.cells, sizeof *made->sets) : NULL;
    if (!mz_field_create(&made->field, maze) || !made->state || (kind->needs_sets && !made->sets)) {
        mz_generator_free(made);
        return mz_fail(error, MAZE_NO_MEMORY);
    }
    mz_set_all_walls(maze);
    made->at = made->field.size - 1;
    made->done = made->field.rooms < 2;
    if (!made->done)
        kind->begin(made);
    *generator = made;
    return MAZE_OK;
}

maze_status mz_generator_advance(mz_generator *generator, uint32_t steps)
{
    if (generator->mending)
        mz_mend(generator, steps);
    else if (!generator->done)
        generator->kind->advance(generator, steps);
    if (generator->done && !generator->out_of_memory && generator->kind->squares_only &&
        generator->passages + 1 < generator->field.rooms)
        mz_begin_mending(generator);
    return generator->out_of_memory ? MAZE_NO_MEMORY : MAZE_OK;
}

double mz_generator_progress(const mz_generator *generator)
{
    if (generator->done)
        return 1;
    return generator->kind->progress ? generator->kind->progress(generator)
                                     : (double)generator->passages / generator->field.rooms;
}

static void show_sets(const mz_generator *generator, mz_algorithm_marks *shown)
{
    for (mz_cell cell = 0; cell < generator->field.maze->grid.cells; cell++)
        if (generator->sets[cell] != 0) {
            shown->sets[cell] = mz_root_of(generator->sets, cell) + 1;
            if (shown->marks[cell] == MZ_UNTOUCHED)
                shown->marks[cell] = MZ_VISITED;
        }
    shown->set_count = generator->field.rooms - generator->passages;
}

void mz_generator_show(const mz_generator *generator, mz_algorithm_marks *shown)
{
    static const uint8_t stage_marks[] = {MZ_UNTOUCHED, MZ_VISITED, MZ_FRONTIER, MZ_UNTOUCHED};
    const mz_field *field = &generator->field;
    uint32_t cells = field->maze->grid.cells;
    for (mz_cell cell = 0; cell < cells; cell++) {
        shown->marks[cell] = stage_marks[mz_stage(field, mz_spot_of(field, cell))];
        if (generator->done && shown->marks[cell] == MZ_FRONTIER)
            shown->marks[cell] = MZ_VISITED;
        shown->sets[cell] = 0;
    }
    shown->set_count = 0;
    if (generator->sets)
        show_sets(generator, shown);
    if (!generator->done) {
        if (generator->kind->show && !generator->mending)
            generator->kind->show(generator, shown);
        mz_mark_spot(generator, shown, generator->at, MZ_CURRENT);
    }
    mz_count_marks(shown, cells);
}

void mz_generator_free(mz_generator *generator)
{
    if (!generator)
        return;
    mz_release(generator->field.spots);
    mz_release(generator->sets);
    mz_release(generator->state);
    mz_list_free(&generator->list);
    mz_release(generator);
}

maze_status mz_carve(const mz_generator_kind *kind, maze_map *maze, uint64_t seed,
                     const maze_monitor *monitor, maze_error *error)
{
    mz_generator *generator = NULL;
    maze_status status = mz_generator_create(kind, maze, seed, &generator, error);
    if (status != MAZE_OK)
        return status;
    do {
        status = mz_generator_advance(generator, STEPS_PER_REPORT);
        if (status == MAZE_OK && !mz_report_progress(monitor, mz_generator_progress(generator)))
            status = MAZE_CANCELLED;
    } while (status == MAZE_OK && !generator->done);
    mz_generator_free(generator);
    return mz_fail(error, status);
}

/* The first or last floor cell that holds nothing. */
static mz_cell free_floor(const maze_map *maze, bool last)
{
    for (mz_cell i = 0; i < maze->grid.cells; i++) {
        mz_cell cell = last ? maze->grid.cells - 1 - i : i;
        if (maze->solid[cell / 64] == ~(mz_word)0) /* skip the rest of this word */
            i += last ? cell % 64 : 63 - cell % 64;
        else if (mz_is_floor(maze, cell) && cell != maze->start && !mz_fixture_at(maze, cell) &&
                 mz_check_room_for_start(maze, cell, NULL) == MAZE_OK)
            return cell;
    }
    return MZ_NO_CELL;
}

maze_status mz_place_ends(maze_map *maze, maze_error *error)
{
    bool inwards = maze->grid.kind->in_rings;
    if (maze->start == MZ_NO_CELL)
        maze->start = free_floor(maze, inwards);
    if (mz_first_exit(maze) != MZ_NO_CELL)
        return MAZE_OK;
    mz_cell exit = free_floor(maze, !inwards);
    return exit == MZ_NO_CELL ? mz_fail(error, MAZE_TOO_SMALL) : mz_add_exit(maze, exit, error);
}
