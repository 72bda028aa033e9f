/* Distances through a board's walls, with every item but the cheeses ignored. */
#ifndef MZ_PUZZLE_BARE_WALLS_H
#define MZ_PUZZLE_BARE_WALLS_H

#include "model/model.h"
#include "puzzle/puzzle.h"

enum { MZ_MOST_PUZZLE_CELLS = MZ_MOST_PUZZLE_SIDE * MZ_MOST_PUZZLE_SIDE, MZ_MOST_PUZZLE_CHEESES = 5 };

/* A set of cheeses has a bit for each, in reading order. */
typedef struct mz_bare_walls {
    int par;
    bool connected; /* no floor is sealed off */
    int cheese_count;
    mz_cell cheeses[MZ_MOST_PUZZLE_CHEESES];
    uint16_t distances[MZ_MOST_PUZZLE_CHEESES][MZ_MOST_PUZZLE_CELLS];
    int tours[1 << MZ_MOST_PUZZLE_CHEESES][MZ_MOST_PUZZLE_CHEESES]; /* of each set, from each cheese in it */
} mz_bare_walls;

/* The steps from a cell to each other. Returns how many cells it reached. */
uint32_t mz_bare_distances(const maze_map *board, mz_cell from, uint16_t *distances);
void mz_measure_bare_walls(mz_bare_walls *bare, const maze_map *board);
/* The shortest walk from a cell that takes in a set of cheeses. */
int mz_bare_tour(const mz_bare_walls *bare, mz_cell from, unsigned set);

#endif
