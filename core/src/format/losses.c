#include "format/losses.h"

static unsigned loss_if(bool applies, mz_loss loss)
{
    return applies ? (unsigned)loss : 0;
}

static bool starts_on_exit(const maze_map *maze)
{
    const mz_item *item = mz_fixture_at(maze, maze->start);
    return item && item->kind == MZ_EXIT;
}

unsigned mz_losses_as_tiles(const maze_map *maze)
{
    const mz_details *details = &maze->details;
    return loss_if(details->title[0] != 0, MZ_LOSS_TITLE) | loss_if(details->author[0] != 0, MZ_LOSS_AUTHOR) |
           loss_if(details->note[0] != 0, MZ_LOSS_NOTE) | loss_if(details->seconds > 0, MZ_LOSS_TIME) |
           loss_if(!maze->blocks, MZ_LOSS_THIN_WALLS) | loss_if(mz_is_shaped(maze), MZ_LOSS_SHAPE) |
           loss_if(mz_has_mechanics(maze) || details->gather || details->dark, MZ_LOSS_MECHANICS) |
           loss_if(starts_on_exit(maze), MZ_LOSS_START);
}
