/* Distances through a board's walls, with every item but the cheeses ignored. */
#include "puzzle/graph.h"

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

typedef struct cheeses {
    int count;
    mz_cell cells[MZ_MOST_PUZZLE_CHEESES];
    uint16_t distances[MZ_MOST_PUZZLE_CHEESES][MZ_MOST_PUZZLE_CELLS];
} cheeses;

/* The shortest walk from a cell to every cheese, by the shortest that begins at each cheese and takes in each
 * set of them. */
static int shortest_tour(const cheeses *all, mz_cell start)
{
    int tours[1 << MZ_MOST_PUZZLE_CHEESES][MZ_MOST_PUZZLE_CHEESES], best = FAR;
    for (int set = 1; set < 1 << all->count; set++)
        for (int first = 0; first < all->count; first++) {
            if (!(set >> first & 1))
                continue;
            int rest = set ^ 1 << first, length = rest ? FAR : 0;
            for (int next = 0; next < all->count; next++)
                if (rest >> next & 1)
                    length = mz_min(length, all->distances[first][all->cells[next]] + tours[rest][next]);
            tours[set][first] = length;
            if (set + 1 == 1 << all->count)
                best = mz_min(best, all->distances[first][start] + length);
        }
    return best;
}

void mz_measure_bare_walls(mz_puzzle_graph *graph, const maze_map *board)
{
    cheeses all;
    all.count = 0;
    memset(graph->to_cheese, 0xff, sizeof graph->to_cheese);
    for (size_t i = 0; i < board->item_count; i++) {
        if (board->items[i].kind != MZ_EXIT)
            continue;
        uint16_t *distances = all.distances[all.count];
        all.cells[all.count++] = board->items[i].cell;
        graph->connected = mz_bare_distances(board, board->items[i].cell, distances) == board->grid.cells;
        for (mz_cell cell = 0; cell < board->grid.cells; cell++)
            graph->to_cheese[cell] = (uint16_t)mz_min(graph->to_cheese[cell], distances[cell]);
        graph->work += board->grid.cells / 2;
    }
    graph->bare_par = shortest_tour(&all, board->start);
}
