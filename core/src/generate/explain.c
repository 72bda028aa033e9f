#include "generate/explain.h"

#include "base/sets.h"

bool mz_find_opening(const mz_generator *before, const mz_generator *after, mz_cell cell,
                     mz_explanation *step)
{
    mz_link links[MZ_MAX_WAYS];
    step->cell = cell;
    for (int way = 0, ways = mz_links(&after->field.maze->grid, cell, links); way < ways; way++)
        if (mz_link_open(after->field.maze, links[way]) && !mz_link_open(before->field.maze, links[way])) {
            step->other = links[way].to;
            return true;
        }
    return false;
}

void mz_explain_tried_wall(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    const maze_map *maze = before->field.maze;
    mz_link links[MZ_MAX_WAYS];
    mz_links(&maze->grid, step->cell, links);
    if (after->passages > before->passages) {
        step->line = "open-and-unite";
        MZ_SAY(step, "sets-differ", step->cell, step->other);
    } else {
        bool open = mz_link_open(maze, links[mz_way_to(&maze->grid, step->cell, step->other)]);
        step->line = "else-leave-wall";
        MZ_SAY(step, open ? "wall-gone-already" : "same-set", step->cell, step->other,
               mz_root_of(before->sets, step->cell));
    }
    mz_explain_sets(before, after, step);
}

void mz_explain_sets(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    uint32_t shortened[MZ_MOST_NUMBERS];
    size_t count = 0;
    for (mz_cell cell = 0; cell < after->field.maze->grid.cells; cell++) {
        mz_cell old = mz_parent_in(before->sets, cell), parent = mz_parent_in(after->sets, cell);
        if (parent != old && old == cell)
            MZ_SAY(step, "union", cell, mz_size_at_root(before->sets, cell), parent,
                   mz_size_at_root(before->sets, parent));
        else if (parent != old && count < MZ_MOST_NUMBERS)
            shortened[count++] = cell;
    }
    if (count == 1)
        MZ_SAY(step, "path-compressed", shortened[0], mz_parent_in(before->sets, shortened[0]),
               mz_parent_in(after->sets, shortened[0]));
    else if (count > 1)
        mz_say(step, "paths-compressed", shortened, count);
}

void mz_list_spots(const mz_generator *generator, mz_structure *structure)
{
    for (size_t i = 0; i < generator->list.count; i++)
        mz_add_cell(structure, mz_cell_of_spot(&generator->field, generator->list.items[i]));
}
