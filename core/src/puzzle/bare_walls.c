#include "puzzle/bare_walls.h"

enum { FAR = UINT16_MAX };

uint32_t mz_bare_distances(const maze_map *board, mz_cell from, uint16_t *distances)
{
    mz_cell queue[MZ_MOST_PUZZLE_CELLS] = {from};
    uint32_t count = 1;
    memset(distances, 0xff, board->grid.cells * sizeof *distances);
    distances[from] = 0;
    for (uint32_t taken = 0; taken < count; taken++) {
        mz_cell cell = queue[taken], neighbours[MZ_MAX_WAYS];
        for (int i = 0, open = mz_open_neighbours(board, cell, neighbours); i < open; i++)
            if (distances[neighbours[i]] == FAR) {
                distances[neighbours[i]] = (uint16_t)(distances[cell] + 1);
                queue[count++] = neighbours[i];
            }
    }
    return count;
}

int mz_bare_tour(const mz_bare_walls *bare, mz_cell from, unsigned set)
{
    int length = set ? FAR : 0;
    for (int first = 0; first < bare->cheese_count; first++)
        if (set >> first & 1)
            length = mz_min(length, bare->distances[first][from] + bare->tours[set][first]);
    return length;
}

void mz_measure_bare_walls(mz_bare_walls *bare, const maze_map *board)
{
    bare->cheese_count = 0;
    for (size_t i = 0; i < board->item_count; i++)
        if (board->items[i].kind == MZ_EXIT) {
            mz_cell cell = board->items[i].cell;
            bare->connected =
                mz_bare_distances(board, cell, bare->distances[bare->cheese_count]) == board->grid.cells;
            bare->cheeses[bare->cheese_count++] = cell;
        }
    unsigned all = (1U << bare->cheese_count) - 1;
    for (unsigned set = 1; set <= all; set++)
        for (int first = 0; first < bare->cheese_count; first++)
            if (set >> first & 1)
                bare->tours[set][first] = mz_bare_tour(bare, bare->cheeses[first], set ^ 1U << first);
    bare->par = mz_bare_tour(bare, board->start, all);
}
