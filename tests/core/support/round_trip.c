#include "support/round_trip.h"

#include "format/formats.h"
#include "model/blocks.h"
#include "support/check.h"
#include "support/specimens.h"

#include <stdio.h>
#include <stdlib.h>

static bool same_place(const maze_map *a, mz_cell in_a, const maze_map *b, mz_cell in_b)
{
    const maze_xy place = mz_xy_of(&a->grid, in_a);
    return mz_cell_of(&b->grid, place.x, place.y) == in_b;
}

static bool same_passages(const maze_map *maze, const maze_map *read)
{
    for (mz_cell cell = 0; cell < read->grid.cells; cell++) {
        const maze_xy at = mz_xy_of(&read->grid, cell), east = {at.x + 1, at.y}, south = {at.x, at.y + 1};
        if (read->blocks ? mz_is_floor(read, cell) != mz_is_floor(maze, mz_cell_of(&maze->grid, at.x, at.y))
                         : maze_is_open(read, at, east) != maze_is_open(maze, at, east) ||
                               maze_is_open(read, at, south) != maze_is_open(maze, at, south))
            return false;
    }
    return true;
}

/* A reader may assume the ends that a maze lacks. */
static bool same_ends(const maze_map *maze, const maze_map *read, unsigned losses)
{
    if (maze->start != MZ_NO_CELL && !(losses & MZ_LOSS_START) &&
        !same_place(maze, maze->start, read, read->start))
        return false;
    size_t exits = 0;
    for (size_t i = 0; i < maze->item_count; i++)
        if (maze->items[i].kind == MZ_EXIT &&
            (exits == read->item_count ||
             !same_place(maze, maze->items[i].cell, read, read->items[exits++].cell)))
            return false;
    return exits == 0 || exits == read->item_count;
}

static bool same_but_for(unsigned losses, const maze_map *maze, const maze_map *read)
{
    maze_map *twin = NULL;
    if (losses & MZ_LOSS_THIN_WALLS) {
        maze_map *plain = mz_maze_copy(maze);
        assert_non_null(plain);
        for (size_t kind = MZ_EXIT + 1; mz_mechanic_at(kind); kind++)
            mz_items_remove_kind(plain, (mz_item_kind)kind);
        assert_ok(mz_to_blocks(plain, &twin, NULL));
        maze_free(plain);
        maze = twin;
    }
    const int side = mz_max(maze->grid.width, maze->grid.height);
    const maze_xy size = losses & MZ_LOSS_PADDED ? (maze_xy){side, side} : maze_size(maze);
    const bool same = read->grid.width == size.x && read->grid.height == size.y &&
                      same_passages(maze, read) && same_ends(maze, read, losses);
    maze_free(twin);
    return same;
}

static bool identical(const maze_map *maze, const maze_map *read)
{
    const mz_details *a = &maze->details, *b = &read->details;
    return mz_maze_hash(maze) == mz_maze_hash(read) && strcmp(a->title, b->title) == 0 &&
           strcmp(a->author, b->author) == 0 && strcmp(a->note, b->note) == 0;
}

/* As the game opens a file: with no more help than its name. */
static bool survives(const maze_map *maze, const mz_format *format)
{
    const bytes file = bytes_of_maze(maze, format->name);
    const mz_read_options options = {.extension = format->extensions[0]};
    mz_reading reading;
    maze_map *read = NULL;
    const maze_status status = mz_read_file(file.data, file.size, &options, &reading, &read, NULL);
    const bool same = status == MAZE_OK && (format->losses ? same_but_for(format->losses(maze), maze, read)
                                                           : identical(maze, read));
    if (!same)
        fprintf(stderr, "This %s file was read with status %d:\n%s", format->name, (int)status, file.data);
    maze_free(read);
    free(file.data);
    return same;
}

bool survives_round_trips(const maze_map *maze)
{
    enum { LONGEST_SIDE = 200 }; /* a thin maze that is padded to a square grows large */
    const bool long_sided = mz_max(maze->grid.width, maze->grid.height) > LONGEST_SIDE;
    const mz_format *format;
    bool survived = true;
    for (size_t i = 0; (format = mz_format_at(i)) != NULL; i++)
        if (format->read && mz_check_writable(maze, format->name, NULL) == MAZE_OK &&
            !(long_sided && format->losses && (format->losses(maze) & MZ_LOSS_PADDED)))
            survived &= survives(maze, format);
    return survived;
}
