/* The start, the exits and the other things that stand on cells. */
#include "model/items.h"

#include "base/list.h"
#include "model/room.h"

#include <stdio.h>
#include <stdlib.h>

size_t mz_first_item_from(const maze_map *maze, mz_cell cell)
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

size_t mz_items_at(const maze_map *maze, mz_cell cell, const mz_item **first)
{
    size_t index = mz_first_item_from(maze, cell), end = index;
    while (end < maze->item_count && maze->items[end].cell == cell)
        end++;
    *first = end > index ? &maze->items[index] : NULL;
    return end - index;
}

const mz_item *mz_item_at(const maze_map *maze, mz_cell cell, mz_layer layer)
{
    for (size_t i = mz_first_item_from(maze, cell); i < maze->item_count && maze->items[i].cell == cell; i++)
        if (mz_mechanic_of(&maze->items[i])->layer == layer)
            return &maze->items[i];
    return NULL;
}

static int compare_items(const void *first, const void *second)
{
    const mz_item *a = first, *b = second;
    if (a->cell != b->cell)
        return a->cell < b->cell ? -1 : 1;
    return (int)mz_mechanic_of(a)->layer - (int)mz_mechanic_of(b)->layer;
}

void mz_items_sort(maze_map *maze)
{
    if (maze->item_count > 1)
        qsort(maze->items, maze->item_count, sizeof(mz_item), compare_items);
}

bool mz_mechanic_suits(const mz_mechanic *mechanic, const mz_grid_kind *grid)
{
    if (mechanic->grids == MZ_ON_SQUARES)
        return grid == &mz_square_grid;
    return mechanic->grids == MZ_ON_ANY_GRID || grid->straight_lines;
}

const char *mz_item_word(const mz_grid *grid, mz_item item)
{
    static const char *const colours[MZ_KEY_COLOURS] = {"red", "blue", "green", "yellow"};
    static const char letters[MZ_MAX_PAIRS][2] = {"a", "b", "c", "d", "e", "f", "g", "h", "i",
                                                  "j", "k", "l", "m", "n", "o", "p", "q", "r",
                                                  "s", "t", "u", "v", "w", "x", "y", "z"};
    static const char *const gates[2 * MZ_KEY_COLOURS] = {"red shut",    "blue shut",  "green shut",
                                                          "yellow shut", "red open",   "blue open",
                                                          "green open",  "yellow open"};
    static const char *const breeds[MZ_BREEDS] = {"hunter", "stalker", "kitten"};
    const mz_mechanic *mechanic = mz_mechanic_at(item.kind);
    if (!mechanic)
        return NULL;
    switch (mechanic->value) {
    case MZ_NO_VALUE:
        return item.value == 0 ? "" : NULL;
    case MZ_COLOUR_VALUE:
        return item.value < MZ_KEY_COLOURS ? colours[item.value] : NULL;
    case MZ_PAIR_VALUE:
        return item.value < MZ_MAX_PAIRS ? letters[item.value] : NULL;
    case MZ_WAY_VALUE:
        return mz_way_name(grid, item.cell, item.value);
    case MZ_GATE_VALUE:
        return item.value < MZ_COUNT(gates) ? gates[item.value] : NULL;
    case MZ_BREED_VALUE:
        return item.value < MZ_BREEDS ? breeds[item.value] : NULL;
    }
    return NULL;
}

static bool reserve_item(maze_map *maze)
{
    mz_item *items = mz_grow(maze->items, &maze->item_capacity, maze->item_count + 1, sizeof *items);
    if (items)
        maze->items = items;
    return items != NULL;
}

maze_status mz_item_append(maze_map *maze, mz_item item, maze_error *error)
{
    if (maze->item_count == MZ_MAX_ITEMS)
        return mz_fail_count(error, MAZE_TOO_MANY_ITEMS, 0, MZ_MAX_ITEMS);
    if (!reserve_item(maze))
        return mz_fail(error, MAZE_NO_MEMORY);
    maze->items[maze->item_count++] = item;
    return MAZE_OK;
}

maze_status mz_item_put(maze_map *maze, mz_item item, maze_error *error)
{
    const mz_mechanic *mechanic = mz_mechanic_at(item.kind);
    if (!mechanic)
        return mz_fail_count(error, MAZE_UNKNOWN_NAME, item.kind, 0);
    if (!mz_mechanic_suits(mechanic, maze->grid.kind))
        return mz_fail_text(error, MAZE_SQUARES_ONLY, mechanic->name);
    size_t index = mz_first_item_from(maze, item.cell);
    while (index < maze->item_count && compare_items(&maze->items[index], &item) < 0)
        index++;
    if (index == maze->item_count || compare_items(&maze->items[index], &item) != 0) {
        maze_status status = mz_item_append(maze, item, error);
        if (status != MAZE_OK)
            return status;
        memmove(maze->items + index + 1, maze->items + index, (maze->item_count - 1 - index) * sizeof item);
    }
    maze->items[index] = item;
    return MAZE_OK;
}

maze_status mz_add_exit(maze_map *maze, mz_cell cell, maze_error *error)
{
    return mz_item_put(maze, (mz_item){cell, MZ_EXIT, 0}, error);
}

void mz_item_remove(maze_map *maze, mz_cell cell, mz_layer layer)
{
    const mz_item *item = mz_item_at(maze, cell, layer);
    if (!item)
        return;
    size_t index = (size_t)(item - maze->items);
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

bool mz_is_puzzle(const maze_map *maze)
{
    for (size_t i = 0; i < maze->item_count; i++)
        if (mz_mechanic_of(&maze->items[i])->puzzling)
            return true;
    return false;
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
    if (status == MAZE_OK && start)
        status = mz_check_room_for_start(maze, from, error);
    if (status == MAZE_OK && exit)
        status = mz_floor_at(maze, *exit, &to, error);
    if (status == MAZE_OK && exit)
        status = mz_check_room(maze, (mz_item){to, MZ_EXIT, 0}, error);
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
