#include "generate/rows.h"

#include "base/sets.h"

void mz_begin_at_first_room(mz_generator *generator)
{
    generator->at = mz_field_room_from(&generator->field, 0);
}

void mz_show_row(const mz_generator *generator, mz_algorithm_marks *shown)
{
    for (mz_spot spot = generator->at + 1; spot % generator->field.stride != 0; spot++)
        mz_mark_spot(generator, shown, spot, MZ_FRONTIER);
}

/* The cell east or south of the one that owns an edge. */
static mz_cell far_side(const maze_map *maze, uint32_t edge)
{
    return edge / 2 + (edge % 2 ? (mz_cell)maze->grid.width : 1);
}

static void join_passages_of(const maze_map *maze, int32_t *sets, mz_cell cell)
{
    for (uint32_t edge = 2 * cell; edge < 2 * cell + 2; edge++)
        if (!mz_bit(maze->walls, edge))
            mz_sets_join(sets, cell, far_side(maze, edge));
}

void mz_join_passages(const maze_map *maze, int32_t *sets)
{
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
        join_passages_of(maze, sets, cell);
}

static void list_walls_between_parts(mz_generator *generator, mz_cell cell)
{
    const mz_field *field = &generator->field;
    mz_spot spot = mz_spot_of(field, cell);
    for (int way = MZ_EAST; way <= MZ_SOUTH && mz_stage(field, spot) != MZ_ABSENT; way++) {
        uint32_t edge = mz_square_edge(field, spot, way);
        if (mz_stage(field, spot + field->step[way]) != MZ_ABSENT &&
            mz_set_of(generator->sets, cell) != mz_set_of(generator->sets, far_side(field->maze, edge)))
            mz_push_on_list(generator, edge);
    }
}

/* Goes over the cells twice: to find the parts, and then the walls between them. A huge maze takes several
 * calls, so that it can be cancelled. Returns whether it is through. */
static bool survey_parts(mz_generator *generator)
{
    enum { CELLS_PER_CALL = 1 << 20 };
    uint32_t cells = generator->field.maze->grid.cells, *surveyed = &generator->surveyed;
    if (*surveyed == 2 * cells)
        return true;
    for (uint32_t left = CELLS_PER_CALL; left > 0 && *surveyed < 2 * cells && !generator->done;
         left--, ++*surveyed)
        if (*surveyed < cells)
            join_passages_of(generator->field.maze, generator->sets, *surveyed);
        else
            list_walls_between_parts(generator, *surveyed - cells);
    if (*surveyed == 2 * cells)
        mz_list_shuffle(&generator->list, &generator->random);
    return *surveyed == 2 * cells;
}

void mz_begin_mending(mz_generator *generator)
{
    generator->mending = true;
    generator->list.count = 0;
    generator->sets = mz_allocate(generator->field.maze->grid.cells, sizeof *generator->sets);
    generator->done = generator->out_of_memory = !generator->sets;
    survey_parts(generator);
}

void mz_mend(mz_generator *generator, uint32_t steps)
{
    if (!survey_parts(generator))
        return;
    for (; steps > 0 && !generator->done; steps--, generator->steps++) {
        uint32_t edge;
        do
            edge = generator->list.items[--generator->list.count];
        while (!mz_sets_join(generator->sets, edge / 2, far_side(generator->field.maze, edge)));
        generator->at = mz_spot_of(&generator->field, edge / 2);
        mz_open(generator, generator->at, edge % 2 ? MZ_SOUTH : MZ_EAST);
    }
}
