/* The fill tool. */
#include "base/list.h"
#include "edit/editor_state.h"
#include "edit/slow_edits.h"

enum { CELLS_PER_REPORT = 1 << 16 };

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

/* An area may hold millions of cells, so only those on its shore tell the canvas where they lie. */
static void fill_cell(mz_canvas *canvas, mz_cell cell, const mz_word *wet, bool wall)
{
    maze_map *maze = canvas->maze;
    bool on_shore = false;
    mz_link links[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
        if (links[way].to == MZ_NO_CELL || !mz_bit(wet, links[way].to))
            on_shore = true;
        else if (!maze->blocks)
            mz_bit_put(maze->walls, links[way].edge, wall);
    }
    if (on_shore)
        mz_canvas_touch_cell(canvas, cell);
    if (maze->blocks) {
        mz_bit_put(maze->solid, cell, wall);
        if (maze->start == cell || !mz_is_bare(maze, cell))
            mz_canvas_vacate(canvas, cell);
    }
}

static maze_status fill(mz_canvas *canvas, mz_point point, bool erase, const maze_monitor *monitor,
                        maze_error *error)
{
    const maze_map *maze = canvas->maze;
    mz_cell source = mz_cell_at(&maze->grid, point);
    if (!mz_is_inside(maze, source) || (maze->blocks && mz_is_floor(maze, source) == erase))
        return MAZE_OK;
    spread spreads = mz_link_open;
    if (erase && maze->blocks)
        spreads = into_wall_tile;
    else if (erase && is_walled_up(maze, source))
        spreads = into_walled_cell;
    mz_word *wet = mz_plane(maze->grid.cells);
    mz_list cells = {0};
    maze_status status = wet && gather(maze, source, spreads, wet, &cells) ? MAZE_OK : MAZE_NO_MEMORY;
    for (size_t i = 0; status == MAZE_OK && i < cells.count; i++) {
        fill_cell(canvas, cells.items[i], wet, !erase);
        if (i % CELLS_PER_REPORT == 0 && !mz_carry_on(monitor, (double)i / (double)cells.count))
            status = MAZE_CANCELLED;
    }
    mz_release(wet);
    mz_list_free(&cells);
    return mz_fail(error, status);
}

maze_status mz_use_fill(mz_editor *editor, maze_error *error)
{
    const mz_gesture *gesture = &editor->gesture;
    return gesture->fresh ? fill(&editor->canvas, gesture->point, gesture->erase, NULL, error) : MAZE_OK;
}

maze_status mz_fill_area(maze_map *maze, mz_point point, bool erase, const maze_monitor *monitor,
                         maze_error *error)
{
    return fill(&(mz_canvas){.maze = maze}, point, erase, monitor, error);
}
