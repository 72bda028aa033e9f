#include "edit/bridges.h"

#include "model/room.h"

bool mz_can_bear_bridge(const maze_map *maze, mz_cell cell)
{
    mz_link links[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++)
        if (!mz_is_inside(maze, links[way].to))
            return false;
    return true;
}

void mz_canvas_open_sides(mz_canvas *canvas, mz_cell cell)
{
    mz_link links[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_links(&canvas->maze->grid, cell, links); way < ways; way++) {
        if (canvas->maze->blocks)
            mz_canvas_set_tile(canvas, links[way].to, false);
        else
            mz_canvas_set_side(canvas, cell, way, false);
    }
}

void mz_reopen_bridges(maze_map *maze)
{
    for (size_t i = 0; i < maze->item_count; i++)
        if (mz_mechanic_of(&maze->items[i])->needs_open_sides)
            mz_canvas_open_sides(&(mz_canvas){.maze = maze}, maze->items[i].cell);
}

/* In one pass, since a fill may wall in thousands. */
void mz_drop_walled_bridges(mz_canvas *canvas)
{
    maze_map *maze = canvas->maze;
    size_t kept = 0;
    for (size_t i = 0; i < maze->item_count; i++) {
        mz_item item = maze->items[i];
        if (mz_mechanic_of(&item)->needs_open_sides && !mz_has_open_sides(maze, item.cell))
            mz_canvas_mark_cell_changed(canvas, item.cell);
        else
            maze->items[kept++] = item;
    }
    maze->item_count = kept;
}
