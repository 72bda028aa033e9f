/* The start, the exits and the other things that stand on cells. */
#include "model/model.h"

#include "base/list.h"

#include <stdio.h>

/* The index of the first item at or after a cell. */
static size_t position_of(const maze_map *maze, mz_cell cell)
{
    size_t low = 0, high = maze->item_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (maze->items[middle].cell < cell)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const mz_item *mz_fixture_at(const maze_map *maze, mz_cell cell)
{
    size_t index = position_of(maze, cell);
    return index < maze->item_count && maze->items[index].cell == cell ? &maze->items[index] : NULL;
}

static bool reserve_item(maze_map *maze)
{
    mz_item *items = mz_grow(maze->items, &maze->item_capacity, maze->item_count + 1, sizeof *items);
    if (items)
        maze->items = items;
    return items != NULL;
}

maze_status mz_item_put(maze_map *maze, mz_item item, maze_error *error)
{
    size_t index = position_of(maze, item.cell);
    if (!mz_fixture_at(maze, item.cell)) {
        if (maze->item_count == MZ_MAX_ITEMS)
            return mz_fail_count(error, MAZE_TOO_MANY_ITEMS, 0, MZ_MAX_ITEMS);
        if (!reserve_item(maze))
            return mz_fail(error, MAZE_NO_MEMORY);
        memmove(maze->items + index + 1, maze->items + index, (maze->item_count++ - index) * sizeof item);
    }
    maze->items[index] = item;
    return MAZE_OK;
}

maze_status mz_add_exit(maze_map *maze, mz_cell cell, maze_error *error)
{
    return mz_item_put(maze, (mz_item){cell, MZ_EXIT, 0}, error);
}

void mz_item_remove(maze_map *maze, mz_cell cell)
{
    if (!mz_fixture_at(maze, cell))
        return;
    size_t index = position_of(maze, cell);
    memmove(maze->items + index, maze->items + index + 1, (--maze->item_count - index) * sizeof(mz_item));
}

void mz_items_remove_kind(maze_map *maze, mz_item_kind kind)
{
    size_t kept = 0;
    for (size_t i = 0; i < maze->item_count; i++)
        if (maze->items[i].kind != kind)
            maze->items[kept++] = maze->items[i];
    maze->item_count = kept;
}

size_t mz_items_of_kind(const maze_map *maze, mz_item_kind kind)
{
    size_t count = 0;
    for (size_t i = 0; i < maze->item_count; i++)
        count += maze->items[i].kind == kind;
    return count;
}

static mz_cell exit_cell(const maze_map *maze, size_t index)
{
    for (size_t i = 0; i < maze->item_count; i++)
        if (maze->items[i].kind == MZ_EXIT && index-- == 0)
            return maze->items[i].cell;
    return MZ_NO_CELL;
}

mz_cell mz_first_exit(const maze_map *maze)
{
    return exit_cell(maze, 0);
}

bool mz_has_mechanics(const maze_map *maze)
{
    size_t exits = mz_items_of_kind(maze, MZ_EXIT);
    return exits < maze->item_count || (maze->details.gather && exits > 1);
}

maze_status mz_require_ends(const maze_map *maze, maze_error *error)
{
    if (maze->start == MZ_NO_CELL)
        return mz_fail(error, MAZE_NO_START);
    return mz_first_exit(maze) == MZ_NO_CELL ? mz_fail(error, MAZE_NO_EXIT) : MAZE_OK;
}

maze_status mz_fail_place(maze_error *error, maze_status status, maze_xy place)
{
    char text[32];
    snprintf(text, sizeof text, "%ld,%ld", (long)place.x, (long)place.y);
    return mz_fail_text(error, status, text);
}

maze_status mz_floor_at(const maze_map *maze, maze_xy place, mz_cell *cell, maze_error *error)
{
    *cell = mz_cell_of(&maze->grid, place.x, place.y);
    if (mz_is_floor(maze, *cell))
        return MAZE_OK;
    return mz_fail_place(error, mz_is_inside(maze, *cell) ? MAZE_IN_WALL : MAZE_OFF_GRID, place);
}

static bool locate(const maze_map *maze, mz_cell cell, maze_xy *place)
{
    if (cell != MZ_NO_CELL)
        *place = mz_xy_of(&maze->grid, cell);
    return cell != MZ_NO_CELL;
}

bool maze_start(const maze_map *maze, maze_xy *place)
{
    return locate(maze, maze->start, place);
}

bool maze_exit(const maze_map *maze, size_t index, maze_xy *place)
{
    return locate(maze, exit_cell(maze, index), place);
}

maze_status maze_set_ends(maze_map *maze, const maze_xy *start, const maze_xy *exit, maze_error *error)
{
    mz_cell from = maze->start, to = MZ_NO_CELL;
    maze_status status = start ? mz_floor_at(maze, *start, &from, error) : MAZE_OK;
    if (status == MAZE_OK && exit)
        status = mz_floor_at(maze, *exit, &to, error);
    if (status != MAZE_OK)
        return status;
    if (exit) {
        const mz_item *there = mz_fixture_at(maze, to);
        if (there && there->kind != MZ_EXIT)
            return mz_fail_place(error, MAZE_CELL_TAKEN, *exit);
        if (!reserve_item(maze))
            return mz_fail(error, MAZE_NO_MEMORY);
        mz_items_remove_kind(maze, MZ_EXIT);
        status = mz_add_exit(maze, to, error);
    }
    if (status == MAZE_OK && (start || exit)) {
        maze->start = from;
        maze->id[0] = '\0';
    }
    return status;
}
