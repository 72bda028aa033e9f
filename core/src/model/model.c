#include "model/model.h"

#include "base/random.h"

maze_status mz_check_size(const mz_grid_kind *kind, int64_t width, int64_t height, bool blocks,
                          maze_error *error)
{
    if (blocks && kind != &mz_square_grid)
        return mz_fail(error, MAZE_SQUARES_ONLY);
    int64_t limit = blocks ? MZ_MAX_TILES : kind->max_side;
    if (kind->in_rings)
        width = height;
    if (width > limit || height > limit)
        return mz_fail_count(error, MAZE_TOO_LARGE, width > height ? width : height, limit);
    if (width < kind->least_width || height < 1 || width * height < 2)
        return mz_fail(error, MAZE_TOO_SMALL);
    return MAZE_OK;
}

maze_status mz_maze_create(const mz_grid_kind *kind, int64_t width, int64_t height, bool blocks,
                           maze_map **maze, maze_error *error)
{
    maze_status status = mz_check_size(kind, width, height, blocks, error);
    if (status != MAZE_OK)
        return status;
    maze_map *made = mz_allocate(1, sizeof *made);
    if (!made)
        return mz_fail(error, MAZE_NO_MEMORY);
    made->grid = mz_grid_make(kind, (int)width, (int)height);
    made->blocks = blocks;
    made->start = MZ_NO_CELL;
    made->walls = blocks ? NULL : mz_plane(mz_edge_count(&made->grid));
    made->solid = mz_plane(made->grid.cells);
    made->outside = mz_plane(made->grid.cells);
    if (!made->solid || !made->outside || (!blocks && !made->walls))
        status = mz_fail(error, MAZE_NO_MEMORY);
    return mz_maze_deliver(made, status, maze);
}

maze_status mz_maze_deliver(maze_map *maze, maze_status status, maze_map **out)
{
    if (status == MAZE_OK)
        *out = maze;
    else
        maze_free(maze);
    return status;
}

static void *duplicate(const void *items, size_t count, size_t size)
{
    void *copy = items ? mz_reallocate(NULL, count, size) : NULL;
    return copy ? memcpy(copy, items, count * size) : NULL;
}

maze_map *mz_maze_copy(const maze_map *maze)
{
    maze_map *copy = duplicate(maze, 1, sizeof *maze);
    if (!copy)
        return NULL;
    copy->walls = duplicate(maze->walls, mz_words(mz_edge_count(&maze->grid)), sizeof(mz_word));
    copy->solid = duplicate(maze->solid, mz_words(maze->grid.cells), sizeof(mz_word));
    copy->outside = duplicate(maze->outside, mz_words(maze->grid.cells), sizeof(mz_word));
    copy->items = duplicate(maze->items, maze->item_count, sizeof(mz_item));
    copy->item_capacity = maze->item_count;
    copy->labels = duplicate(maze->labels, maze->grid.cells, sizeof *maze->labels);
    if (copy->solid && copy->outside && !copy->walls == !maze->walls && !copy->items == !maze->items &&
        !copy->labels == !maze->labels)
        return copy;
    maze_free(copy);
    return NULL;
}

void mz_maze_swap(maze_map *a, maze_map *b)
{
    maze_map held = *a;
    *a = *b;
    *b = held;
}

void maze_free(maze_map *maze)
{
    if (!maze)
        return;
    mz_release(maze->walls);
    mz_release(maze->solid);
    mz_release(maze->outside);
    mz_release(maze->items);
    mz_release(maze->labels);
    mz_release(maze);
}

void mz_set_all_walls(maze_map *maze)
{
    memset(maze->walls, 0xff, mz_words(mz_edge_count(&maze->grid)) * sizeof(mz_word));
}

void mz_set_outside(maze_map *maze, mz_cell cell, bool outside)
{
    mz_bit_put(maze->outside, cell, outside);
    mz_bit_put(maze->solid, cell, outside);
}

bool mz_is_shaped(const maze_map *maze)
{
    mz_word any = 0;
    for (size_t i = 0, count = mz_words(maze->grid.cells); i < count; i++)
        any |= maze->outside[i];
    return any != 0;
}

int mz_open_neighbours(const maze_map *maze, mz_cell cell, mz_cell *neighbours)
{
    mz_link links[MZ_MAX_WAYS];
    int count = 0;
    for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
        neighbours[count] = links[way].to;
        count += mz_link_open(maze, links[way]);
    }
    return count;
}

/* Goes by passages rather than by the wall plane, whose bits on the rim mean nothing. */
static uint64_t hash_passages(const maze_map *maze, uint64_t hash)
{
    uint64_t pending = 0;
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        mz_link links[MZ_MAX_WAYS];
        int ways = mz_is_floor(maze, cell) ? mz_links(&maze->grid, cell, links) : 0;
        pending <<= 8;
        for (int way = 0; way < ways; way++)
            pending |= (uint64_t)(links[way].to > cell && mz_link_open(maze, links[way])) << way;
        if (cell % 8 == 7)
            hash = mz_hash_add(hash, pending);
    }
    return mz_hash_add(hash, pending);
}

uint64_t mz_maze_hash(const maze_map *maze)
{
    const uint64_t facts[] = {(uint64_t)maze->grid.kind->letter,
                              (uint64_t)maze->grid.width,
                              (uint64_t)maze->grid.height,
                              maze->blocks,
                              maze->start,
                              (uint64_t)maze->details.seconds,
                              maze->details.gather,
                              maze->details.dark};
    uint64_t hash = 0;
    for (size_t i = 0; i < MZ_COUNT(facts); i++)
        hash = mz_hash_add(hash, facts[i]);
    for (size_t i = 0; i < maze->item_count; i++) {
        mz_item item = maze->items[i];
        hash = mz_hash_add(hash, (uint64_t)item.cell << 32 | (uint64_t)item.kind << 16 | item.value);
    }
    for (size_t i = 0, count = mz_words(maze->grid.cells); i < count; i++)
        hash = mz_hash_add(mz_hash_add(hash, maze->solid[i]), maze->outside[i]);
    return maze->blocks ? hash : hash_passages(maze, hash);
}

const char *maze_title(const maze_map *maze)
{
    return maze->details.title;
}

const char *maze_grid_name(const maze_map *maze)
{
    return maze->grid.kind->name;
}

maze_xy maze_size(const maze_map *maze)
{
    return (maze_xy){maze->grid.width, maze->grid.height};
}

bool maze_is_open(const maze_map *maze, maze_xy from, maze_xy to)
{
    mz_cell a = mz_cell_of(&maze->grid, from.x, from.y), b = mz_cell_of(&maze->grid, to.x, to.y);
    mz_cell neighbours[MZ_MAX_WAYS];
    for (int i = mz_is_floor(maze, a) ? mz_open_neighbours(maze, a, neighbours) : 0; i > 0; i--)
        if (neighbours[i - 1] == b)
            return true;
    return false;
}
