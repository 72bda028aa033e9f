#include "edit/canvas.h"

#include "model/room.h"

static void restore_words(mz_word *plane, const mz_word *source, size_t first_bit, size_t end_bit)
{
    size_t first = first_bit / 64;
    memcpy(plane + first, source + first, (mz_words(end_bit) - first) * sizeof *plane);
}

void mz_restore_area(maze_map *maze, const maze_map *source, mz_box box)
{
    const mz_grid *grid = &maze->grid;
    /* A wall on the box's border may belong to the row beyond it. */
    mz_range rows = grid->kind->rows_in(grid, box);
    size_t first = mz_row_start(grid, mz_max(rows.first - 1, 0));
    size_t end = mz_row_start(grid, mz_min(rows.last + 2, grid->height));
    size_t edges = (size_t)grid->kind->edges_per_cell;
    restore_words(maze->solid, source->solid, first, end);
    restore_words(maze->outside, source->outside, first, end);
    if (maze->walls)
        restore_words(maze->walls, source->walls, first * edges, end * edges);
    if (source->item_count > 0)
        memcpy(maze->items, source->items, source->item_count * sizeof(mz_item));
    maze->item_count = source->item_count;
    maze->start = source->start;
}

void mz_canvas_mark_changed(mz_canvas *canvas, mz_box box)
{
    mz_bounds_add(&canvas->drawn, box);
    mz_bounds_add(&canvas->changed, box);
}

void mz_canvas_mark_cell_changed(mz_canvas *canvas, mz_cell cell)
{
    mz_bounds bounds = {0};
    mz_bounds_add_cell(&bounds, &canvas->maze->grid, cell);
    mz_canvas_mark_changed(canvas, bounds.box);
}

void mz_canvas_remove(mz_canvas *canvas, mz_cell cell, mz_layer layer)
{
    if (canvas->maze->start == cell && layer != MZ_GROUND)
        canvas->maze->start = MZ_NO_CELL;
    mz_item_remove(canvas->maze, cell, layer);
    mz_canvas_mark_cell_changed(canvas, cell);
}

void mz_canvas_vacate(mz_canvas *canvas, mz_cell cell)
{
    if (canvas->maze->start == cell)
        canvas->maze->start = MZ_NO_CELL;
    for (int layer = 0; layer < MZ_LAYERS; layer++)
        mz_item_remove(canvas->maze, cell, (mz_layer)layer);
    mz_canvas_mark_cell_changed(canvas, cell);
}

void mz_canvas_set_tile(mz_canvas *canvas, mz_cell cell, bool wall)
{
    if (!mz_is_inside(canvas->maze, cell) || mz_bit(canvas->maze->solid, cell) == wall)
        return;
    mz_bit_put(canvas->maze->solid, cell, wall);
    mz_canvas_vacate(canvas, cell);
}

void mz_canvas_set_side(mz_canvas *canvas, mz_cell cell, int way, bool wall)
{
    maze_map *maze = canvas->maze;
    if (!mz_is_inside(maze, cell) || way < 0)
        return;
    mz_link links[MZ_MAX_WAYS];
    mz_links(&maze->grid, cell, links);
    if (!mz_is_inside(maze, links[way].to) || mz_bit(maze->walls, links[way].edge) == wall)
        return;
    mz_bit_put(maze->walls, links[way].edge, wall);
    mz_canvas_mark_cell_changed(canvas, cell);
}

void mz_canvas_put_start(mz_canvas *canvas, mz_cell cell)
{
    if (canvas->maze->start != MZ_NO_CELL)
        mz_canvas_mark_cell_changed(canvas, canvas->maze->start);
    mz_canvas_set_tile(canvas, cell, false);
    mz_canvas_remove(canvas, cell, MZ_FIXTURE);
    mz_canvas_remove(canvas, cell, MZ_ACTOR);
    if (mz_check_room_for_start(canvas->maze, cell, NULL) != MAZE_OK)
        mz_canvas_vacate(canvas, cell);
    canvas->maze->start = cell;
}

maze_status mz_canvas_put_item(mz_canvas *canvas, mz_item item, maze_error *error)
{
    mz_canvas_set_tile(canvas, item.cell, false);
    mz_canvas_remove(canvas, item.cell, mz_mechanic_of(&item)->layer);
    if (mz_check_room(canvas->maze, item, NULL) == MAZE_CELL_TAKEN)
        mz_canvas_vacate(canvas, item.cell);
    return mz_item_put(canvas->maze, item, error);
}
