/* Copying and changing boards, and laying out the first. */
#include "puzzle/maker.h"

enum { NEAR_THE_RIM = 5 };

maze_status mz_create_board(int width, int height, maze_map **board)
{
    maze_map *made = NULL;
    maze_status status = mz_maze_create(&mz_square_grid, width, height, false, &made, NULL);
    if (status != MAZE_OK)
        return status;
    made->items = mz_grow(NULL, &made->item_capacity, (size_t)made->grid.cells * MZ_LAYERS, sizeof(mz_item));
    return mz_maze_deliver(made, made->items ? MAZE_OK : MAZE_NO_MEMORY, board);
}

void mz_copy_board(maze_map *to, const maze_map *from)
{
    to->item_count = from->item_count;
    memcpy(to->items, from->items, from->item_count * sizeof(mz_item));
    memcpy(to->walls, from->walls, mz_words(mz_edge_count(&from->grid)) * sizeof(mz_word));
    to->start = from->start;
    to->details.gather = from->details.gather;
}

void mz_put_on_board(maze_map *board, mz_item item)
{
    mz_item_put(board, item, NULL);
    board->details.gather = mz_items_of_kind(board, MZ_EXIT) > 1;
}

void mz_take_off_board(maze_map *board, mz_item item)
{
    mz_item_remove(board, item.cell, mz_mechanic_of(&item)->layer);
    for (size_t i = 0; item.kind == MZ_PORTAL && i < board->item_count; i++)
        if (board->items[i].kind == MZ_PORTAL && board->items[i].value == item.value)
            mz_item_remove(board, board->items[i].cell, MZ_FIXTURE);
    board->details.gather = mz_items_of_kind(board, MZ_EXIT) > 1;
}

int mz_count_things(const maze_map *board)
{
    return (int)(board->item_count - mz_items_of_kind(board, MZ_ICE)) - 1;
}

/* A random tree of passages joins every cell. Then more walls go, until the mix's share is left. */
static void lay_out_walls(mz_puzzle_maker *maker)
{
    maze_map *board = maker->board;
    uint32_t cells = board->grid.cells;
    mz_cell joined[MZ_MOST_PUZZLE_CELLS] = {mz_random_below(&maker->random, cells)};
    bool is_joined[MZ_MOST_PUZZLE_CELLS] = {false};
    mz_link links[MZ_MAX_WAYS];
    mz_set_all_walls(board);
    is_joined[joined[0]] = true;
    for (uint32_t count = 1; count < cells;) {
        bool carry_on = mz_random_below(&maker->random, 4) > 0;
        mz_links(&board->grid, joined[carry_on ? count - 1 : mz_random_below(&maker->random, count)], links);
        mz_link link = links[mz_random_below(&maker->random, 4)];
        if (link.to != MZ_NO_CELL && !is_joined[link.to]) {
            mz_bit_clear(board->walls, link.edge);
            is_joined[link.to] = true;
            joined[count++] = link.to;
        }
    }
    int edges = 2 * (int)cells - board->grid.width - board->grid.height;
    for (int walls = edges - (int)cells + 1; walls * 100 > edges * maker->mix->wall_percent;) {
        mz_links(&board->grid, mz_random_below(&maker->random, cells), links);
        mz_link link = links[mz_random_below(&maker->random, 4)];
        if (link.to != MZ_NO_CELL && mz_bit(board->walls, link.edge)) {
            mz_bit_clear(board->walls, link.edge);
            walls--;
        }
    }
}

/* The cheese starts near enough to leave room for detours. */
static mz_cell place_for_cheese(mz_puzzle_maker *maker)
{
    uint16_t distances[MZ_MOST_PUZZLE_CELLS];
    uint32_t seen = 0;
    mz_cell chosen = MZ_NO_CELL;
    mz_bare_distances(maker->board, maker->board->start, distances);
    for (mz_cell cell = 0; cell < maker->board->grid.cells; cell++)
        if (distances[cell] >= 1 && distances[cell] <= maker->band.most / 2 &&
            mz_random_below(&maker->random, ++seen) == 0)
            chosen = cell;
    return chosen;
}

/* On foot, a puzzle in the middle of a large board needs long walls round it, where the rim would do. */
static int place_along_side(mz_puzzle_maker *maker, int side)
{
    bool anywhere = side <= MZ_DEFAULT_PUZZLE_SIDE || mz_mix_needs(maker->mix, MZ_ICE) ||
                    mz_mix_needs(maker->mix, MZ_CAT);
    int from_rim = (int)mz_random_below(&maker->random, anywhere ? (uint32_t)side : NEAR_THE_RIM);
    return mz_random_below(&maker->random, 2) ? from_rim : side - 1 - from_rim;
}

void mz_freeze_rink(mz_puzzle_maker *maker)
{
    for (mz_cell cell = 0; mz_mix_needs(maker->mix, MZ_ICE) && cell < maker->board->grid.cells; cell++)
        if (!mz_item_at(maker->board, cell, MZ_GROUND))
            mz_put_on_board(maker->board, (mz_item){cell, MZ_ICE, 0});
}

void mz_lay_out_board(mz_puzzle_maker *maker)
{
    maze_map *board = maker->board;
    board->item_count = 0;
    lay_out_walls(maker);
    int x = place_along_side(maker, board->grid.width);
    board->start = mz_cell_of(&board->grid, x, place_along_side(maker, board->grid.height));
    mz_freeze_rink(maker);
    mz_put_on_board(board, (mz_item){place_for_cheese(maker), MZ_EXIT, 0});
}
