#include "edit/canvas.h"

void mz_patch_add(mz_patch *patch, mz_box box)
{
    mz_box old = patch->any ? patch->box : box;
    patch->any = true;
    patch->box = (mz_box){old.left < box.left ? old.left : box.left, old.top < box.top ? old.top : box.top,
                          old.right > box.right ? old.right : box.right,
                          old.bottom > box.bottom ? old.bottom : box.bottom};
}

void mz_patch_add_cell(mz_patch *patch, const mz_grid *grid, mz_cell cell)
{
    mz_side sides[MZ_MAX_WAYS];
    for (int way = 0, ways = grid->kind->sides(grid, cell, sides); way < ways; way++) {
        mz_point at = sides[way].from;
        double bulge = sides[way].radius > 0 ? 0.25 : 0;
        mz_patch_add(patch, (mz_box){at.x, at.y, at.x, at.y});
        if (bulge > 0) {
            at = mz_side_middle(grid, sides[way]);
            mz_patch_add(patch, (mz_box){at.x - bulge, at.y - bulge, at.x + bulge, at.y + bulge});
        }
    }
}

mz_box mz_whole_box(const mz_grid *grid)
{
    return (mz_box){0, 0, grid->extent.x, grid->extent.y};
}

static void restore_words(mz_word *plane, const mz_word *source, size_t first_bit, size_t end_bit)
{
    size_t first = first_bit / 64;
    memcpy(plane + first, source + first, (mz_words(end_bit) - first) * sizeof *plane);
}

void mz_restore(maze_map *maze, const maze_map *source, mz_box box)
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

void mz_canvas_touch(mz_canvas *canvas, mz_box box)
{
    mz_patch_add(&canvas->drawn, box);
    mz_patch_add(&canvas->changed, box);
}

void mz_canvas_touch_cell(mz_canvas *canvas, mz_cell cell)
{
    mz_patch patch = {0};
    mz_patch_add_cell(&patch, &canvas->maze->grid, cell);
    mz_canvas_touch(canvas, patch.box);
}

void mz_canvas_vacate(mz_canvas *canvas, mz_cell cell)
{
    maze_map *maze = canvas->maze;
    if (maze->start == cell)
        maze->start = MZ_NO_CELL;
    mz_item_remove(maze, cell);
    mz_canvas_touch_cell(canvas, cell);
}

void mz_canvas_tile(mz_canvas *canvas, mz_cell cell, bool wall)
{
    if (!mz_is_inside(canvas->maze, cell) || mz_bit(canvas->maze->solid, cell) == wall)
        return;
    mz_bit_put(canvas->maze->solid, cell, wall);
    mz_canvas_vacate(canvas, cell);
}

void mz_canvas_side(mz_canvas *canvas, mz_cell cell, int way, bool wall)
{
    maze_map *maze = canvas->maze;
    if (!mz_is_inside(maze, cell) || way < 0)
        return;
    mz_link links[MZ_MAX_WAYS];
    mz_links(&maze->grid, cell, links);
    if (!mz_is_inside(maze, links[way].to) || mz_bit(maze->walls, links[way].edge) == wall)
        return;
    mz_bit_put(maze->walls, links[way].edge, wall);
    mz_canvas_touch_cell(canvas, cell);
}

void mz_canvas_start(mz_canvas *canvas, mz_cell cell)
{
    if (canvas->maze->start != MZ_NO_CELL)
        mz_canvas_touch_cell(canvas, canvas->maze->start);
    mz_canvas_tile(canvas, cell, false);
    mz_canvas_vacate(canvas, cell);
    canvas->maze->start = cell;
}

maze_status mz_canvas_item(mz_canvas *canvas, mz_item item, maze_error *error)
{
    mz_canvas_tile(canvas, item.cell, false);
    mz_canvas_vacate(canvas, item.cell);
    return mz_item_put(canvas->maze, item, error);
}
