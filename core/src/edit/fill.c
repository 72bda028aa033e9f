/* The fill tool. */
#include "base/list.h"
#include "edit/editor_state.h"

typedef bool (*spread)(const maze_map *maze, mz_link link);

static bool into_wall_tile(const maze_map *maze, mz_link link)
{
    return !mz_is_floor(maze, link.to);
}

static bool is_walled_up(const maze_map *maze, mz_cell cell)
{
    mz_cell neighbours[MZ_MAX_WAYS];
    return mz_open_neighbours(maze, cell, neighbours) == 0;
}

static bool into_walled_cell(const maze_map *maze, mz_link link)
{
    return is_walled_up(maze, link.to);
}

static bool gather(const maze_map *maze, mz_cell source, spread spreads, mz_word *wet, mz_list *cells)
{
    mz_bit_set(wet, source);
    bool room = mz_list_push(cells, source);
    for (size_t i = 0; room && i < cells->count; i++) {
        mz_link links[MZ_MAX_WAYS];
        for (int way = 0, ways = mz_links(&maze->grid, cells->items[i], links); room && way < ways; way++)
            if (mz_is_inside(maze, links[way].to) && !mz_bit(wet, links[way].to) &&
                spreads(maze, links[way])) {
                mz_bit_set(wet, links[way].to);
                room = mz_list_push(cells, links[way].to);
            }
    }
    return room;
}

static void fill_cell(mz_canvas *canvas, mz_cell cell, const mz_word *wet, bool wall)
{
    if (canvas->maze->blocks) {
        mz_canvas_tile(canvas, cell, wall);
        return;
    }
    mz_link links[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_links(&canvas->maze->grid, cell, links); way < ways; way++)
        if (links[way].to < cell && mz_bit(wet, links[way].to))
            mz_canvas_side(canvas, cell, way, wall);
}

maze_status mz_use_fill(mz_editor *editor, maze_error *error)
{
    const maze_map *maze = editor->canvas.maze;
    bool erase = editor->gesture.erase;
    mz_cell source = mz_cell_at(&maze->grid, editor->gesture.point);
    if (!editor->gesture.fresh || !mz_is_inside(maze, source) ||
        (maze->blocks && mz_is_floor(maze, source) == erase))
        return MAZE_OK;
    spread spreads = mz_link_open;
    if (erase && maze->blocks)
        spreads = into_wall_tile;
    else if (erase && is_walled_up(maze, source))
        spreads = into_walled_cell;
    mz_word *wet = mz_plane(maze->grid.cells);
    mz_list cells = {0};
    bool gathered = wet && gather(maze, source, spreads, wet, &cells);
    for (size_t i = 0; gathered && i < cells.count; i++)
        fill_cell(&editor->canvas, cells.items[i], wet, !erase);
    mz_release(wet);
    mz_list_free(&cells);
    return gathered ? MAZE_OK : mz_fail(error, MAZE_NO_MEMORY);
}
