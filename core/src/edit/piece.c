#include "edit/piece.h"

#include "model/blocks.h"
#include "model/items.h"
#include "model/room.h"

mz_rect mz_whole_rect(const maze_map *maze)
{
    return (mz_rect){0, 0, maze->grid.width, maze->grid.height};
}

mz_rect mz_rect_clip(mz_rect rect, const maze_map *maze)
{
    int left = mz_max(rect.x, 0), right = mz_min(rect.x + rect.width, maze->grid.width);
    int top = mz_max(rect.y, 0), bottom = mz_min(rect.y + rect.height, maze->grid.height);
    return left < right && top < bottom ? (mz_rect){left, top, right - left, bottom - top} : (mz_rect){0};
}

mz_box mz_rect_box(mz_rect rect)
{
    return (mz_box){rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
}

bool mz_rect_contains(mz_rect rect, maze_xy place)
{
    return place.x >= rect.x && place.y >= rect.y && place.x < rect.x + rect.width &&
           place.y < rect.y + rect.height;
}

static size_t index_of(const maze_map *maze, int x, int y)
{
    return (size_t)y * (size_t)maze->grid.width + (size_t)x;
}

/* A NULL source gives zeros. */
static void copy_bits(mz_word *plane, size_t at, const mz_word *source, size_t from, size_t count)
{
    while (count > 0) {
        size_t shift = at % 64, run = count < 64 - shift ? count : 64 - shift;
        mz_word mask = ~(mz_word)0 >> (64 - run) << shift, bits = source ? mz_bits_at(source, from) : 0;
        plane[at / 64] = (plane[at / 64] & ~mask) | (bits << shift & mask);
        at += run;
        from += run;
        count -= run;
    }
}

/* A row's edges run east, south, east, south; the last east edge and the last row's south edges are not
 * inner. */
static void copy_inner_walls(maze_map *maze, mz_rect rect, int row, const mz_word *source, size_t from)
{
    size_t at = 2 * index_of(maze, rect.x, rect.y + row), last = 2 * (size_t)(rect.width - 1);
    if (row + 1 < rect.height) {
        copy_bits(maze->walls, at, source, from, last);
        copy_bits(maze->walls, at + last + 1, source, from + last + 1, 1);
        return;
    }
    for (size_t i = 0; i < last; i += 2)
        copy_bits(maze->walls, at + i, source, from + i, 1);
}

void mz_blit(maze_map *maze, mz_rect rect, const maze_map *source, maze_xy origin)
{
    for (int row = 0; row < rect.height; row++) {
        size_t at = index_of(maze, rect.x, rect.y + row), from = index_of(source, origin.x, origin.y + row);
        copy_bits(maze->solid, at, source->solid, from, (size_t)rect.width);
        copy_bits(maze->outside, at, source->outside, from, (size_t)rect.width);
        if (maze->walls)
            copy_inner_walls(maze, rect, row, source->walls, 2 * from);
    }
}

int mz_border_length(mz_rect rect)
{
    return 2 * (rect.width + rect.height);
}

mz_target mz_border_side(const maze_map *maze, mz_rect rect, int index)
{
    int along = index / 2, far = index % 2;
    bool level = along < rect.width;
    int x = level ? along : far * (rect.width - 1), y = level ? far * (rect.height - 1) : along - rect.width;
    int way = level ? (far ? MZ_SOUTH : MZ_NORTH) : (far ? MZ_EAST : MZ_WEST);
    return (mz_target){mz_cell_of(&maze->grid, rect.x + x, rect.y + y), way};
}

void mz_build_outer_wall(maze_map *maze)
{
    mz_rect whole = mz_whole_rect(maze);
    for (int i = 0; i < mz_border_length(whole); i++)
        mz_bit_set(maze->solid, mz_border_side(maze, whole, i).cell);
}

static mz_link border_link(const maze_map *maze, mz_rect rect, int index)
{
    mz_target side = mz_border_side(maze, rect, index);
    mz_link links[MZ_MAX_WAYS];
    mz_links(&maze->grid, side.cell, links);
    return links[side.way];
}

void mz_open_rect(maze_map *maze, mz_rect rect)
{
    for (int row = 0; row < rect.height; row++) {
        size_t at = index_of(maze, rect.x, rect.y + row);
        copy_bits(maze->solid, at, maze->outside, at, (size_t)rect.width);
        if (maze->walls)
            copy_inner_walls(maze, rect, row, NULL, 0);
    }
    for (int i = 0; maze->walls && i < mz_border_length(rect); i++) {
        mz_link link = border_link(maze, rect, i);
        if (link.to != MZ_NO_CELL)
            mz_bit_clear(maze->walls, link.edge);
    }
}

static void remove_items(maze_map *maze, mz_rect rect)
{
    size_t kept = 0;
    for (size_t i = 0; i < maze->item_count; i++)
        if (!mz_rect_contains(rect, mz_xy_of(&maze->grid, maze->items[i].cell)))
            maze->items[kept++] = maze->items[i];
    maze->item_count = kept;
}

void mz_vacate_rect(maze_map *maze, mz_rect rect)
{
    remove_items(maze, rect);
    if (maze->start != MZ_NO_CELL && mz_rect_contains(rect, mz_xy_of(&maze->grid, maze->start)))
        maze->start = MZ_NO_CELL;
}

void mz_lift_rect(maze_map *maze, mz_rect rect)
{
    for (int row = 0; row < rect.height; row++)
        copy_bits(maze->outside, index_of(maze, rect.x, rect.y + row), NULL, 0, (size_t)rect.width);
    mz_open_rect(maze, rect);
    mz_vacate_rect(maze, rect);
}

/* Where a cell of `from` lands when that rectangle is laid on `to`; MZ_NO_CELL if it is not part of it. */
static mz_cell destination_of(const maze_map *maze, mz_rect to, const maze_map *source, mz_rect from,
                              mz_cell cell)
{
    maze_xy at = mz_xy_of(&source->grid, cell);
    bool part = cell != MZ_NO_CELL && mz_rect_contains(from, at);
    return part ? mz_cell_of(&maze->grid, at.x - from.x + to.x, at.y - from.y + to.y) : MZ_NO_CELL;
}

/* The rectangle `to` must hold no items. */
static maze_status copy_start_and_items(maze_map *maze, mz_rect to, const maze_map *source, mz_rect from,
                                        maze_error *error)
{
    maze_status status = MAZE_OK;
    for (size_t i = 0; status == MAZE_OK && i < source->item_count; i++) {
        mz_item item = source->items[i];
        item.cell = destination_of(maze, to, source, from, item.cell);
        if (item.cell != MZ_NO_CELL)
            status = mz_item_append(maze, item, error);
    }
    mz_items_sort(maze);
    bool covered =
        maze->start != MZ_NO_CELL && mz_rect_contains(to, mz_xy_of(&maze->grid, maze->start)) &&
        (mz_fixture_at(maze, maze->start) || mz_check_room_for_start(maze, maze->start, NULL) != MAZE_OK);
    if (covered || !mz_is_floor(maze, maze->start))
        maze->start = destination_of(maze, to, source, from, source->start);
    return status;
}

maze_status mz_piece_cut(const maze_map *maze, mz_rect rect, mz_piece *piece, maze_error *error)
{
    int pad = !maze->blocks || rect.width * rect.height == 1;
    mz_rect padded = mz_rect_clip(
        (mz_rect){rect.x - pad, rect.y - pad, rect.width + 2 * pad, rect.height + 2 * pad}, maze);
    maze_map *padded_maze = NULL;
    maze_status status =
        mz_maze_create(&mz_square_grid, padded.width, padded.height, maze->blocks, &padded_maze, error);
    if (status != MAZE_OK)
        return status;
    mz_blit(padded_maze, mz_whole_rect(padded_maze), maze, (maze_xy){padded.x, padded.y});
    piece->rect = (mz_rect){rect.x - padded.x, rect.y - padded.y, rect.width, rect.height};
    for (int i = 0; i < mz_border_length(padded); i++) {
        mz_cell cell = mz_border_side(padded_maze, mz_whole_rect(padded_maze), i).cell;
        if (!mz_rect_contains(piece->rect, mz_xy_of(&padded_maze->grid, cell)))
            mz_set_outside(padded_maze, cell, true);
    }
    return mz_maze_deliver(padded_maze, copy_start_and_items(padded_maze, piece->rect, maze, rect, error),
                           &piece->maze);
}

static mz_rect shape_bounds(const maze_map *maze)
{
    int left = maze->grid.width, top = maze->grid.height, right = 0, bottom = 0;
    for (int y = 0; y < maze->grid.height; y++) {
        int first = 0, end = maze->grid.width;
        while (first < end && mz_bit(maze->outside, index_of(maze, first, y)))
            first++;
        while (first < end && mz_bit(maze->outside, index_of(maze, end - 1, y)))
            end--;
        if (first == end)
            continue;
        left = mz_min(left, first);
        top = mz_min(top, y);
        right = mz_max(right, end);
        bottom = y + 1;
    }
    return left < right ? (mz_rect){left, top, right - left, bottom - top} : mz_whole_rect(maze);
}

maze_status mz_piece_of(const maze_map *maze, bool blocks, mz_piece *piece, maze_error *error)
{
    maze_status status;
    if (maze->blocks == blocks) {
        piece->maze = mz_maze_copy(maze);
        status = piece->maze ? MAZE_OK : mz_fail(error, MAZE_NO_MEMORY);
    } else {
        status = (blocks ? mz_to_blocks : mz_to_thin)(maze, &piece->maze, error);
    }
    if (status == MAZE_OK)
        piece->rect = shape_bounds(piece->maze);
    return status;
}

maze_status mz_piece_stamp(const mz_piece *piece, maze_map *maze, maze_xy corner, maze_error *error)
{
    mz_rect to = mz_rect_clip((mz_rect){corner.x, corner.y, piece->rect.width, piece->rect.height}, maze);
    mz_rect from = {piece->rect.x + to.x - corner.x, piece->rect.y + to.y - corner.y, to.width, to.height};
    mz_blit(maze, to, piece->maze, (maze_xy){from.x, from.y});
    for (int i = 0; maze->walls && i < mz_border_length(to); i++) {
        mz_link link = border_link(maze, to, i), source = border_link(piece->maze, from, i);
        if (link.to != MZ_NO_CELL && (source.to == MZ_NO_CELL || mz_bit(piece->maze->walls, source.edge)))
            mz_bit_set(maze->walls, link.edge);
    }
    remove_items(maze, to);
    return copy_start_and_items(maze, to, piece->maze, from, error);
}
