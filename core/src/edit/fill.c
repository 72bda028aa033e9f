/* The fill tool. */
#include "edit/editor_state.h"
#include "edit/slow_edits.h"
#include "model/flood.h"

typedef bool (*spread_test)(const maze_map *maze, mz_link link);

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

/* Marks the area to fill, breadth first. Returns false if memory ran out. */
static bool find_area(const maze_map *maze, mz_cell source, spread_test spreads, mz_word *area,
                      mz_pacer *pacer)
{
    mz_list wave = {0}, next_wave = {0};
    mz_bit_set(area, source);
    bool has_memory = mz_list_push(&wave, source);
    while (has_memory && wave.count > 0 && mz_keep_going(pacer)) {
        mz_link links[MZ_MAX_WAYS];
        int ways = mz_links(&maze->grid, wave.items[--wave.count], links);
        for (int way = 0; has_memory && way < ways; way++) {
            mz_cell to = links[way].to;
            if (mz_is_inside(maze, to) && !mz_bit(area, to) && spreads(maze, links[way])) {
                mz_bit_set(area, to);
                has_memory = mz_list_push(&next_wave, to);
            }
        }
        if (wave.count == 0)
            mz_list_swap(&wave, &next_wave);
    }
    mz_list_free(&wave);
    mz_list_free(&next_wave);
    return has_memory;
}

/* An area may hold millions of cells, so only those on its border are reported to the canvas as changed. */
static void fill_cell(mz_canvas *canvas, mz_cell cell, const mz_word *area, bool wall)
{
    maze_map *maze = canvas->maze;
    bool on_border = false;
    mz_link links[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
        if (links[way].to == MZ_NO_CELL || !mz_bit(area, links[way].to))
            on_border = true;
        else if (!maze->blocks)
            mz_bit_put(maze->walls, links[way].edge, wall);
    }
    if (on_border)
        mz_canvas_mark_cell_changed(canvas, cell);
    if (maze->blocks)
        mz_bit_put(maze->solid, cell, wall);
}

/* In one pass, since removing items singly would move the rest of the list each time. */
static void vacate_area(maze_map *maze, const mz_word *area)
{
    size_t kept = 0;
    for (size_t i = 0; i < maze->item_count; i++)
        if (!mz_bit(area, maze->items[i].cell))
            maze->items[kept++] = maze->items[i];
    maze->item_count = kept;
    if (maze->start != MZ_NO_CELL && mz_bit(area, maze->start))
        maze->start = MZ_NO_CELL;
}

static maze_status fill(mz_canvas *canvas, mz_point point, bool erase, const maze_monitor *monitor,
                        maze_error *error)
{
    const maze_map *maze = canvas->maze;
    mz_cell source = mz_cell_at(&maze->grid, point);
    if (!mz_is_inside(maze, source) || (maze->blocks && mz_is_floor(maze, source) == erase))
        return MAZE_OK;
    spread_test spreads = mz_link_open;
    if (erase && maze->blocks)
        spreads = into_wall_tile;
    else if (erase && is_walled_up(maze, source))
        spreads = into_walled_cell;
    mz_word *area = mz_plane(maze->grid.cells);
    mz_pacer pacer = {.monitor = monitor};
    bool has_memory = area && find_area(maze, source, spreads, area, &pacer);
    uint32_t cells = maze->grid.cells;
    for (mz_cell cell = 0; has_memory && cell < cells && mz_keep_going_at(&pacer, cell, cells); cell++)
        if (mz_bit(area, cell))
            fill_cell(canvas, cell, area, !erase);
    if (has_memory && maze->blocks)
        vacate_area(canvas->maze, area);
    mz_release(area);
    return mz_fail(error, has_memory ? mz_pacer_status(&pacer) : MAZE_NO_MEMORY);
}

maze_status mz_use_fill(mz_editor *editor, maze_error *error)
{
    const mz_gesture *gesture = &editor->gesture;
    return gesture->just_pressed ? fill(&editor->canvas, gesture->point, gesture->erase, NULL, error)
                                 : MAZE_OK;
}

maze_status mz_fill_area(maze_map *maze, mz_point point, bool erase, const maze_monitor *monitor,
                         maze_error *error)
{
    return fill(&(mz_canvas){.maze = maze}, point, erase, monitor, error);
}
