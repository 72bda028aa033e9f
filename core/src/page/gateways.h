/* On paper, an end that lies on the maze's border is a gap in it. */
#ifndef MZ_GATEWAYS_H
#define MZ_GATEWAYS_H

#include "scene/draw.h"

enum { MZ_MAX_GATEWAYS = 17 };

typedef struct mz_gateway {
    mz_cell cell;
    mz_side side;
    mz_point middle, outwards;
} mz_gateway;

typedef struct mz_gateways {
    int count;
    mz_gateway at[MZ_MAX_GATEWAYS]; /* the start's first */
} mz_gateways;

/* Cheeses that must all be gathered get none: a gap would say that any one will do. */
void mz_find_gateways(const maze_map *maze, mz_gateways *gateways);

/* NULL if that cell has none. */
const mz_gateway *mz_gateway_of(const mz_gateways *gateways, mz_cell cell);

/* mz_draw_walls(), less the gateways. A block maze gets its outer edge too. */
void mz_draw_paper_walls(const maze_map *maze, mz_box area, const mz_gateways *gateways,
                         const mz_shape_sink *sink);

#endif
