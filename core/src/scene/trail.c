#include "scene/trail.h"

#include "scene/terrain.h"

void mz_trail_add(mz_trail *trail, const mz_grid *grid, mz_cell from, int way)
{
    mz_link links[MZ_MAX_WAYS];
    mz_links(grid, from, links);
    if (!trail->walked)
        trail->walked = mz_plane(mz_edge_count(grid));
    if (!trail->walked || mz_bit(trail->walked, links[way].edge) || !mz_list_reserve(&trail->steps, 2))
        return;
    mz_bit_set(trail->walked, links[way].edge);
    mz_list_push(&trail->steps, from < links[way].to ? from : links[way].to);
    mz_list_push(&trail->steps, from < links[way].to ? links[way].to : from);
}

void mz_trail_free(mz_trail *trail)
{
    mz_release(trail->walked);
    mz_list_free(&trail->steps);
    trail->walked = NULL;
}

/* It goes through the passages walked or the cells in the area, whichever are fewer. */
void mz_trail_lines(const mz_trail *trail, const maze_map *maze, mz_box area, mz_batch *lines)
{
    const mz_grid *grid = &maze->grid;
    area = mz_box_grown(area, MZ_LONGEST_STEP);
    const mz_list *steps = &trail->steps;
    if ((double)steps->count / 2 <= (area.right - area.left) * (area.bottom - area.top)) {
        for (size_t i = 0; i < steps->count; i += 2)
            if (mz_box_holds(area, mz_centre(grid, steps->items[i])))
                mz_batch_path(
                    lines, maze,
                    (mz_side){mz_centre(grid, steps->items[i]), mz_centre(grid, steps->items[i + 1]), 0});
        return;
    }
    mz_scan scan = mz_scan_box(grid, area);
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;) {
        mz_link links[MZ_MAX_WAYS];
        for (int way = 0, ways = mz_links(grid, cell, links); way < ways; way++)
            if (links[way].to != MZ_NO_CELL && links[way].to > cell && mz_bit(trail->walked, links[way].edge))
                mz_batch_path(lines, maze,
                              (mz_side){mz_centre(grid, cell), mz_centre(grid, links[way].to), 0});
    }
}
