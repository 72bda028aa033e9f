/* Builds a maze from a list of its passages. */
#include "frontend/passages.h"

#include "base/memory.h"
#include "format/ends.h"
#include "format/native.h"

#include <stdio.h>

static maze_status fail_passage(maze_error *error, maze_status status, maze_xy from, maze_xy to)
{
    char text[64];
    snprintf(text, sizeof text, "[[%ld, %ld], [%ld, %ld]]", (long)from.x, (long)from.y, (long)to.x,
             (long)to.y);
    return mz_fail_text(error, status, text);
}

static maze_status create(const mz_passage_list *list, maze_map **maze, maze_error *error)
{
    const mz_grid_kind *kind = mz_grid_kind_named(list->grid);
    if (!kind)
        return mz_fail_text(error, MAZE_BAD_VALUE, "grid");
    maze_xy last = {0, 0};
    for (size_t i = 0; i < list->passages.count; i++)
        last = (maze_xy){mz_max(last.x, list->passages.all[i].x), mz_max(last.y, list->passages.all[i].y)};
    return mz_maze_create(kind, list->size.x ? list->size.x : (int64_t)last.x + 1,
                          list->size.y ? list->size.y : (int64_t)last.y + 1, list->blocks, maze, error);
}

static maze_status close_up(maze_map *maze, mz_places outside, maze_error *error)
{
    if (!maze->blocks)
        mz_set_all_walls(maze);
    for (mz_cell cell = 0; maze->blocks && cell < maze->grid.cells; cell++)
        mz_bit_set(maze->solid, cell);
    for (size_t i = 0; i < outside.count; i++) {
        mz_cell cell = mz_cell_of(&maze->grid, outside.all[i].x, outside.all[i].y);
        if (cell == MZ_NO_CELL)
            return mz_fail_place(error, MAZE_OFF_GRID, outside.all[i]);
        mz_set_outside(maze, cell, true);
    }
    return MAZE_OK;
}

/* A tile is floor if the list names it at all. */
static maze_status lay_floor(maze_map *maze, maze_xy place, mz_cell *cell, maze_error *error)
{
    *cell = mz_cell_of(&maze->grid, place.x, place.y);
    if (!mz_is_inside(maze, *cell))
        return mz_fail_place(error, MAZE_OFF_GRID, place);
    mz_bit_clear(maze->solid, *cell);
    return MAZE_OK;
}

static maze_status open_passage(maze_map *maze, const maze_xy ends[2], mz_word *listed, maze_error *error)
{
    mz_cell from = MZ_NO_CELL, to = MZ_NO_CELL;
    maze_status status = lay_floor(maze, ends[0], &from, error);
    if (status == MAZE_OK)
        status = lay_floor(maze, ends[1], &to, error);
    if (status != MAZE_OK)
        return status;
    mz_link links[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_links(&maze->grid, from, links); way < ways; way++)
        if (links[way].to == to) {
            mz_bit_put(maze->blocks ? listed : maze->walls, links[way].edge, maze->blocks);
            return MAZE_OK;
        }
    return fail_passage(error, MAZE_NOT_NEIGHBOURS, ends[0], ends[1]);
}

/* Blocks cannot hold a wall between two tiles of floor. */
static maze_status require_all_listed(const maze_map *maze, const mz_word *listed, maze_error *error)
{
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        mz_link links[MZ_MAX_WAYS];
        for (int way = 0, ways = mz_is_floor(maze, cell) ? mz_links(&maze->grid, cell, links) : 0; way < ways;
             way++)
            if (mz_is_floor(maze, links[way].to) && !mz_bit(listed, links[way].edge))
                return fail_passage(error, MAZE_UNLISTED_PASSAGE, mz_xy_of(&maze->grid, cell),
                                    mz_xy_of(&maze->grid, links[way].to));
    }
    return MAZE_OK;
}

static maze_status carve(maze_map *maze, const mz_passage_list *list, maze_error *error)
{
    mz_word *listed = maze->blocks ? mz_plane(mz_edge_count(&maze->grid)) : NULL;
    maze_status status =
        maze->blocks && !listed ? mz_fail(error, MAZE_NO_MEMORY) : close_up(maze, list->outside, error);
    mz_cell cell = MZ_NO_CELL;
    for (size_t i = 0; status == MAZE_OK && i + 1 < list->passages.count; i += 2)
        status = open_passage(maze, &list->passages.all[i], listed, error);
    for (size_t i = 0; status == MAZE_OK && i < list->isolated.count; i++)
        status = lay_floor(maze, list->isolated.all[i], &cell, error);
    for (size_t i = 0; status == MAZE_OK && i < list->item_count; i++)
        status = lay_floor(maze, list->items[i].at, &cell, error);
    if (status == MAZE_OK && list->start)
        status = lay_floor(maze, *list->start, &maze->start, error);
    if (status == MAZE_OK && listed)
        status = require_all_listed(maze, listed, error);
    mz_release(listed);
    return status;
}

static maze_status put_items(maze_map *maze, const mz_passage_list *list, bool exits, maze_error *error)
{
    maze_status status = MAZE_OK;
    for (size_t i = 0; status == MAZE_OK && i < list->item_count; i++) {
        const mz_item_facts *item = &list->items[i];
        if ((item->kind == MZ_EXIT) == exits)
            status =
                mz_read_item(maze, item->kind, item->at, (mz_span){item->word, strlen(item->word)}, error);
    }
    return status;
}

maze_status mz_read_passages(const mz_passage_list *list, mz_reading *reading, maze_map **maze,
                             maze_error *error)
{
    *reading = (mz_reading){.format = "json"};
    maze_map *made = NULL;
    maze_status status = create(list, &made, error);
    if (status != MAZE_OK)
        return status;
    made->details = list->details;
    status = carve(made, list, error);
    if (status == MAZE_OK)
        status = put_items(made, list, true, error);
    /* Before the other items, so that an assumed exit cannot take the place of one. */
    if (status == MAZE_OK && list->assume_ends)
        status = mz_assume_ends(made, NULL, reading, error);
    if (status == MAZE_OK)
        status = put_items(made, list, false, error);
    if (status == MAZE_OK)
        status = mz_native_format.accept(made, error);
    return mz_maze_deliver(made, status, maze);
}
