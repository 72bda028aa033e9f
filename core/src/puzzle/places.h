/* Where to change a board. Most changes are made on or beside the solution, where they are likely to matter.
 */
#ifndef MZ_PUZZLE_PLACES_H
#define MZ_PUZZLE_PLACES_H

#include "puzzle/maker.h"

/* A random number below the bound. */
uint32_t mz_draw(mz_puzzle_maker *maker, size_t bound);

mz_link mz_any_side(mz_puzzle_maker *maker, mz_cell cell);
/* Where a few random steps lead, through walls or not. */
mz_cell mz_cell_near(mz_puzzle_maker *maker, mz_cell cell, uint32_t steps);
mz_cell mz_cell_on_route(mz_puzzle_maker *maker);
mz_cell mz_cell_near_route(mz_puzzle_maker *maker);

/* So that each can be seen, things and the mouse share a cell only with ice. */
bool mz_is_free_cell(const maze_map *board, mz_cell cell);
/* Returns false if the item's cell is not free. */
bool mz_place_on_trial(mz_puzzle_maker *maker, mz_item item);

#endif
