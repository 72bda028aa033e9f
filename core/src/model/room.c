#include "model/room.h"

static bool excludes_the_mouse(const mz_mechanic *mechanic)
{
    return mechanic->bears_nothing || mechanic->layer == MZ_ACTOR;
}

bool mz_has_open_sides(const maze_map *maze, mz_cell cell)
{
    mz_link links[MZ_MAX_WAYS];
    mz_cell neighbours[MZ_MAX_WAYS];
    return mz_open_neighbours(maze, cell, neighbours) == mz_links(&maze->grid, cell, links);
}

maze_status mz_check_room(const maze_map *maze, mz_item item, maze_error *error)
{
    const mz_mechanic *mechanic = mz_mechanic_of(&item);
    bool taken = item.cell == maze->start && excludes_the_mouse(mechanic);
    const mz_item *there = NULL;
    for (size_t left = mz_items_at(maze, item.cell, &there); left > 0; left--, there++) {
        const mz_mechanic *other = mz_mechanic_of(there);
        taken |= other->layer != mechanic->layer && (other->bears_nothing || mechanic->bears_nothing);
    }
    if (taken)
        return mz_fail_place(error, MAZE_CELL_TAKEN, mz_xy_of(&maze->grid, item.cell));
    if (mechanic->needs_open_sides && !mz_has_open_sides(maze, item.cell))
        return mz_fail_place(error, MAZE_WALLED_BRIDGE, mz_xy_of(&maze->grid, item.cell));
    return MAZE_OK;
}

maze_status mz_check_room_for_start(const maze_map *maze, mz_cell cell, maze_error *error)
{
    const mz_item *there = NULL;
    for (size_t left = mz_items_at(maze, cell, &there); left > 0; left--, there++)
        if (excludes_the_mouse(mz_mechanic_of(there)))
            return mz_fail_place(error, MAZE_CELL_TAKEN, mz_xy_of(&maze->grid, cell));
    return MAZE_OK;
}
