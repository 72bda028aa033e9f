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

void mz_join_passages(const maze_map *maze, int32_t *sets)
{
    for (uint32_t edge = 0; edge < 2 * maze->grid.cells; edge++)
        if (!mz_bit(maze->walls, edge))
            mz_sets_join(sets, edge / 2, far_side(maze, edge));
}

void mz_begin_mending(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    const maze_map *maze = field->maze;
    generator->mending = true;
    generator->list.count = 0;
    generator->sets = mz_allocate(maze->grid.cells, sizeof *generator->sets);
    generator->done = generator->out_of_memory = !generator->sets;
    if (!generator->sets)
        return;
    mz_join_passages(maze, generator->sets);
    for (mz_spot spot = 0; spot < field->size && !generator->done; spot++)
        for (int way = MZ_EAST; way <= MZ_SOUTH && mz_stage(field, spot) != MZ_ABSENT; way++) {
            uint32_t edge = mz_square_edge(field, spot, way);
            if (mz_stage(field, spot + field->step[way]) != MZ_ABSENT &&
                mz_set_of(generator->sets, edge / 2) != mz_set_of(generator->sets, far_side(maze, edge)))
                mz_push_on_list(generator, edge);
        }
    mz_list_shuffle(&generator->list, &generator->random);
}

void mz_mend(mz_generator *generator, uint32_t steps)
{
    for (; steps > 0 && !generator->done; steps--, generator->steps++) {
        uint32_t edge;
        do
            edge = generator->list.items[--generator->list.count];
        while (!mz_sets_join(generator->sets, edge / 2, far_side(generator->field.maze, edge)));
        generator->at = mz_spot_of(&generator->field, edge / 2);
        mz_open(generator, generator->at, edge % 2 ? MZ_SOUTH : MZ_EAST);
    }
}
