/* What writing a maze in a format would drop or change. */
#ifndef MZ_LOSSES_H
#define MZ_LOSSES_H

#include "model/model.h"

typedef enum mz_loss {
    MZ_LOSS_TITLE = 1 << 0,
    MZ_LOSS_AUTHOR = 1 << 1,
    MZ_LOSS_NOTE = 1 << 2,
    MZ_LOSS_TIME = 1 << 3,
    MZ_LOSS_THIN_WALLS = 1 << 4,
    MZ_LOSS_SHAPE = 1 << 5,
    MZ_LOSS_MECHANICS = 1 << 6,
    MZ_LOSS_START = 1 << 7,    /* it stands on an exit, and a tile has one mark */
    MZ_LOSS_PADDED = 1 << 8,   /* to a square */
    MZ_LOSS_OVERSIZE = 1 << 9, /* for the game that defined .mazedata */
    MZ_LOSS_SOLID = 1 << 10,   /* blocks, and what is outside a shape, become walled cells */
    MZ_LAST_LOSS = MZ_LOSS_SOLID
} mz_loss;

enum { MZ_MAZEDATA_USUAL_SIDE = 31 };

/* The losses of a format that holds only wall, floor, start and exit tiles. */
unsigned mz_losses_as_tiles(const maze_map *maze);

#endif
