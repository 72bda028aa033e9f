#include "puzzle/places.h"

uint32_t mz_draw(mz_puzzle_maker *maker, size_t bound)
{
    return mz_random_below(&maker->random, (uint32_t)bound);
}

mz_link mz_any_side(mz_puzzle_maker *maker, mz_cell cell)
{
    mz_link links[MZ_MAX_WAYS];
    int ways = mz_links(&maker->board->grid, cell, links);
    return links[mz_draw(maker, (size_t)ways)];
}

mz_cell mz_cell_near(mz_puzzle_maker *maker, mz_cell cell, uint32_t steps)
{
    for (; steps > 0; steps--) {
        mz_cell next = mz_any_side(maker, cell).to;
        cell = next == MZ_NO_CELL ? cell : next;
    }
    return cell;
}

mz_cell mz_cell_on_route(mz_puzzle_maker *maker)
{
    return maker->verdict.route[mz_draw(maker, (size_t)maker->verdict.par + 1)];
}

mz_cell mz_cell_near_route(mz_puzzle_maker *maker)
{
    mz_cell cell = mz_cell_on_route(maker);
    return mz_cell_near(maker, cell, mz_draw(maker, 3) ? mz_draw(maker, 3) : mz_draw(maker, 16));
}

bool mz_is_free_cell(const maze_map *board, mz_cell cell)
{
    const mz_item *there = NULL;
    size_t count = mz_items_at(board, cell, &there);
    return cell != board->start && (count == 0 || (count == 1 && there->kind == MZ_ICE));
}

bool mz_place_on_trial(mz_puzzle_maker *maker, mz_item item)
{
    if (!mz_is_free_cell(maker->trial, item.cell))
        return false;
    mz_put_on_board(maker->trial, item);
    return true;
}
