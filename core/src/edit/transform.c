/* The planes of bits are transformed in squares of 64 by 64, a word to each row. */
#include "edit/transform.h"

#include "model/flood.h"

enum { TILE = 64 };

static mz_rect transformed_within(maze_xy size, mz_transform turn, mz_rect rect)
{
    int from_right = size.x - rect.x - rect.width, from_bottom = size.y - rect.y - rect.height;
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

mz_rect mz_transformed_rect(const maze_map *maze, mz_transform turn, mz_rect rect)
{
    return transformed_within(maze_size(maze), turn, rect);
}

static const uint16_t turned_ways[][4] = {[MZ_FLIP_ACROSS] = {MZ_NORTH, MZ_WEST, MZ_SOUTH, MZ_EAST},
                                          [MZ_FLIP_DOWN] = {MZ_SOUTH, MZ_EAST, MZ_NORTH, MZ_WEST},
                                          [MZ_ROTATE_RIGHT] = {MZ_EAST, MZ_SOUTH, MZ_WEST, MZ_NORTH},
                                          [MZ_ROTATE_LEFT] = {MZ_WEST, MZ_NORTH, MZ_EAST, MZ_SOUTH}};

/* A hunter and a stalker differ only in the axis that they try first. The kitten has no such twin. */
static const uint16_t rotated_breeds[MZ_BREEDS] = {
    [MZ_HUNTER] = MZ_STALKER, [MZ_STALKER] = MZ_HUNTER, [MZ_KITTEN] = MZ_KITTEN};

static bool is_rotation(mz_transform turn)
{
    return turn == MZ_ROTATE_RIGHT || turn == MZ_ROTATE_LEFT;
}

static mz_cell turned_cell(const maze_map *maze, mz_transform turn, const maze_map *turned, mz_cell cell)
{
    maze_xy at = mz_xy_of(&maze->grid, cell);
    mz_rect to = mz_transformed_rect(maze, turn, (mz_rect){at.x, at.y, 1, 1});
    return (mz_cell)(to.y * turned->grid.width + to.x);
}

/* One bit for each cell. The plane of walls holds two layers, the east edges and the south, in alternate
 * bits. */
typedef struct bit_layer {
    mz_word *plane;
    size_t bits_per_cell, first_bit;
    size_t row_length; /* in cells */
} bit_layer;

static bit_layer cell_layer(const maze_map *maze, mz_word *plane)
{
    return (bit_layer){plane, 1, 0, (size_t)maze->grid.width};
}

static bit_layer edge_layer(const maze_map *maze, bool south)
{
    return (bit_layer){maze->walls, 2, south, (size_t)maze->grid.width};
}

/* Mask i has runs of 2^i ones and zeros in turn. */
static const mz_word stripes[] = {0x5555555555555555U, 0x3333333333333333U, 0x0f0f0f0f0f0f0f0fU,
                                  0x00ff00ff00ff00ffU, 0x0000ffff0000ffffU, 0x00000000ffffffffU};

/* Packs the even bits into the low half. */
static mz_word pack_even_bits(mz_word bits)
{
    bits &= stripes[0];
    for (int i = 0; i < 5; i++)
        bits = (bits | bits >> (1 << i)) & stripes[i + 1];
    return bits;
}

/* Spreads the low half over the even bits. */
static mz_word unpack_even_bits(mz_word bits)
{
    bits &= stripes[5];
    for (int i = 4; i >= 0; i--)
        bits = (bits | bits << (1 << i)) & stripes[i];
    return bits;
}

static size_t bit_index(const bit_layer *layer, int x, int y)
{
    return ((size_t)y * layer->row_length + (size_t)x) * layer->bits_per_cell + layer->first_bit;
}

/* The bits past `count` mean nothing. */
static mz_word read_row(const bit_layer *layer, int x, int y, int count)
{
    size_t index = bit_index(layer, x, y);
    mz_word bits = mz_bits_at(layer->plane, index);
    if (layer->bits_per_cell == 1)
        return bits;
    mz_word more = count > TILE / 2 ? mz_bits_at(layer->plane, index + TILE) : 0;
    return pack_even_bits(bits) | pack_even_bits(more) << TILE / 2;
}

static void put_bits(mz_word *plane, size_t index, mz_word bits, mz_word mask)
{
    mz_word changes = (mz_bits_at(plane, index) ^ bits) & mask;
    plane[index / 64] ^= changes << index % 64;
    plane[index / 64 + 1] ^= changes >> 1 >> (63 - index % 64);
}

static void write_row(const bit_layer *layer, int x, int y, int count, mz_word bits)
{
    size_t index = bit_index(layer, x, y);
    mz_word mask = ~(mz_word)0 >> (TILE - count);
    if (layer->bits_per_cell == 1) {
        put_bits(layer->plane, index, bits, mask);
        return;
    }
    for (; mask; mask >>= TILE / 2, bits >>= TILE / 2, index += TILE)
        put_bits(layer->plane, index, unpack_even_bits(bits), unpack_even_bits(mask));
}

/* Swaps the two off-diagonal quarters of the square, then of each quarter, and so on down to single bits. */
static void transpose(mz_word rows[TILE])
{
    for (int level = 5; level >= 0; level--) {
        int half = 1 << level;
        for (int first = 0; first < TILE; first += 2 * half)
            for (int y = first; y < first + half; y++) {
                mz_word changes = (rows[y] >> half ^ rows[y + half]) & stripes[level];
                rows[y] ^= changes << half;
                rows[y + half] ^= changes;
            }
    }
}

static void reverse_rows(mz_word *rows, int count)
{
    for (int top = 0, bottom = count - 1; top < bottom; top++, bottom--) {
        mz_word held = rows[top];
        rows[top] = rows[bottom];
        rows[bottom] = held;
    }
}

static void transform_tile(mz_word rows[TILE], mz_rect tile, mz_transform turn)
{
    if (turn == MZ_FLIP_DOWN || turn == MZ_ROTATE_RIGHT) {
        reverse_rows(rows, tile.height);
    } else {
        transpose(rows);
        reverse_rows(rows, tile.width);
    }
    if (turn == MZ_FLIP_ACROSS || turn == MZ_ROTATE_RIGHT)
        transpose(rows);
}

static void transform_layer(bit_layer to, bit_layer from, maze_xy size, mz_transform turn, mz_pacer *pacer)
{
    for (int y = 0; y < size.y && !pacer->cancelled; y += TILE)
        for (int x = 0; x < size.x; x += TILE) {
            mz_rect tile = {x, y, mz_min(TILE, size.x - x), mz_min(TILE, size.y - y)};
            mz_word rows[TILE] = {0};
            for (int row = 0; row < tile.height && mz_keep_going(pacer); row++)
                rows[row] = read_row(&from, x, y + row, tile.width);
            transform_tile(rows, tile, turn);
            mz_rect place = transformed_within(size, turn, tile);
            for (int row = 0; row < place.height; row++)
                write_row(&to, place.x, place.y + row, place.width, rows[row]);
        }
}

/* `to` starts as a copy of `from`, so a plane that is all zeros needs no work. */
static void transform_planes(maze_map *to, const maze_map *from, mz_transform turn, mz_pacer *pacer)
{
    maze_xy size = maze_size(from);
    transform_layer(cell_layer(to, to->solid), cell_layer(from, from->solid), size, turn, pacer);
    if (mz_is_shaped(from))
        transform_layer(cell_layer(to, to->outside), cell_layer(from, from->outside), size, turn, pacer);
    if (from->blocks)
        return;
    /* The last column has no east edges, and the last row no south edges. A rotation swaps the two kinds. */
    bool rotates = is_rotation(turn);
    transform_layer(edge_layer(to, rotates), edge_layer(from, false), (maze_xy){size.x - 1, size.y}, turn,
                    pacer);
    transform_layer(edge_layer(to, !rotates), edge_layer(from, true), (maze_xy){size.x, size.y - 1}, turn,
                    pacer);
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
    transform_planes(made, maze, turn, &pacer);
    if (pacer.cancelled)
        return mz_maze_deliver(made, mz_fail(error, MAZE_CANCELLED), turned);
    if (maze->start != MZ_NO_CELL)
        made->start = turned_cell(maze, turn, made, maze->start);
    for (size_t i = 0; i < made->item_count; i++) {
        mz_item *item = &made->items[i];
        item->cell = turned_cell(maze, turn, made, item->cell);
        if (mz_mechanic_of(item)->value == MZ_WAY_VALUE)
            item->value = turned_ways[turn][item->value];
        if (mz_mechanic_of(item)->value == MZ_BREED_VALUE && is_rotation(turn))
            item->value = rotated_breeds[item->value];
    }
    mz_items_sort(made);
    *turned = made;
    return MAZE_OK;
}
