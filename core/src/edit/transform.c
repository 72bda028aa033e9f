#include "edit/transform.h"

#include "model/flood.h"

mz_rect mz_transformed_rect(const maze_map *maze, mz_transform turn, mz_rect rect)
{
    int from_right = maze->grid.width - rect.x - rect.width,
        from_bottom = maze->grid.height - rect.y - rect.height;
    switch (turn) {
    case MZ_FLIP_ACROSS:
        return (mz_rect){from_right, rect.y, rect.width, rect.height};
    case MZ_FLIP_DOWN:
        return (mz_rect){rect.x, from_bottom, rect.width, rect.height};
    case MZ_ROTATE_RIGHT:
        return (mz_rect){from_bottom, rect.x, rect.height, rect.width};
    default:
        return (mz_rect){rect.y, from_right, rect.height, rect.width};
    }
}

static const uint16_t turned_ways[][4] = {[MZ_FLIP_ACROSS] = {MZ_NORTH, MZ_WEST, MZ_SOUTH, MZ_EAST},
                                          [MZ_FLIP_DOWN] = {MZ_SOUTH, MZ_EAST, MZ_NORTH, MZ_WEST},
                                          [MZ_ROTATE_RIGHT] = {MZ_EAST, MZ_SOUTH, MZ_WEST, MZ_NORTH},
                                          [MZ_ROTATE_LEFT] = {MZ_WEST, MZ_NORTH, MZ_EAST, MZ_SOUTH}};

static mz_cell turned_cell(const maze_map *maze, mz_transform turn, const maze_map *turned, mz_cell cell)
{
    maze_xy at = mz_xy_of(&maze->grid, cell);
    mz_rect to = mz_transformed_rect(maze, turn, (mz_rect){at.x, at.y, 1, 1});
    return (mz_cell)(to.y * turned->grid.width + to.x);
}

/* `ways` gives each way's new number. */
static void copy_cell(maze_map *to, mz_cell place, const maze_map *from, mz_cell cell, const uint16_t *ways)
{
    mz_bit_put(to->solid, place, mz_bit(from->solid, cell));
    mz_bit_put(to->outside, place, mz_bit(from->outside, cell));
    if (from->blocks)
        return;
    mz_link old_links[MZ_MAX_WAYS], new_links[MZ_MAX_WAYS];
    int count = mz_min(mz_links(&from->grid, cell, old_links), mz_links(&to->grid, place, new_links));
    for (int way = 0; way < count; way++) {
        mz_link link = new_links[ways[way % 4]];
        if (link.to != MZ_NO_CELL && old_links[way].to != MZ_NO_CELL)
            mz_bit_put(to->walls, link.edge, mz_bit(from->walls, old_links[way].edge));
    }
}

maze_status mz_transformed(const maze_map *maze, mz_transform turn, const maze_monitor *monitor,
                           maze_map **turned, maze_error *error)
{
    if (!mz_is_square(&maze->grid))
        return mz_fail(error, MAZE_SQUARES_ONLY);
    /* Either way round, the planes are the same length. */
    maze_map *made = mz_maze_copy(maze);
    if (!made)
        return mz_fail(error, MAZE_NO_MEMORY);
    mz_rect size = mz_transformed_rect(maze, turn, mz_whole_rect(maze));
    made->grid = mz_grid_make(&mz_square_grid, size.width, size.height);
    mz_pacer pacer = {.monitor = monitor};
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        if (!mz_keep_going_at(&pacer, cell, maze->grid.cells))
            return mz_maze_deliver(made, mz_fail(error, MAZE_CANCELLED), turned);
        copy_cell(made, turned_cell(maze, turn, made, cell), maze, cell, turned_ways[turn]);
    }
    if (maze->start != MZ_NO_CELL)
        made->start = turned_cell(maze, turn, made, maze->start);
    for (size_t i = 0; i < made->item_count; i++) {
        mz_item *item = &made->items[i];
        item->cell = turned_cell(maze, turn, made, item->cell);
        if (mz_mechanic_of(item)->value == MZ_WAY_VALUE)
            item->value = turned_ways[turn][item->value];
    }
    mz_items_sort(made);
    *turned = made;
    return MAZE_OK;
}
