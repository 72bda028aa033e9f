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

static unsigned lost_items(const maze_map *maze)
{
    unsigned losses = 0;
    for (size_t i = 0; i < maze->item_count; i++) {
        const mz_item *item = &maze->items[i];
        losses |= item->kind == MZ_BRIDGE          ? MZ_LOSS_BRIDGES
                  : mz_mechanic_of(item)->puzzling ? MZ_LOSS_PUZZLE
                                                   : loss_if(item->kind != MZ_EXIT, MZ_LOSS_MECHANICS);
    }
    return losses;
}

unsigned mz_losses_as_tiles(const maze_map *maze)
{
    const mz_details *details = &maze->details;
    return loss_if(details->title[0] != 0, MZ_LOSS_TITLE) | loss_if(details->author[0] != 0, MZ_LOSS_AUTHOR) |
           loss_if(details->note[0] != 0, MZ_LOSS_NOTE) | loss_if(details->seconds > 0, MZ_LOSS_TIME) |
           loss_if(!maze->blocks, MZ_LOSS_THIN_WALLS) | loss_if(mz_is_shaped(maze), MZ_LOSS_SHAPE) |
           lost_items(maze) | loss_if(details->gather || details->dark, MZ_LOSS_MECHANICS) |
           loss_if(starts_on_exit(maze), MZ_LOSS_START) | loss_if(details->look != MZ_GARDEN, MZ_LOSS_LOOK);
}
