#include "frontend/editor_view.h"

#include "edit/target.h"
#include "scene/items.h"
#include "scene/tints.h"

#include <math.h>

/* In logical pixels to a cell. On smaller ones the grid's lines would hide the walls. */
#define LEAST_GRID_SCALE 14

/* Only across open passages, since a wall already shows where its cells end. The shape tool also sees the
 * cells that are cut out. */
static maze_status paint_grid(const mz_scene *scene, const maze_map *maze, bool past_shape)
{
    const mz_grid *grid = &maze->grid;
    if (LEAST_GRID_SCALE * mz_pixel(scene) > 1.0001)
        return MAZE_OK;
    mz_pen pen = {.colour = mz_with_alpha(mz_palette_for(scene->palette, maze->details.look).wall, 50),
                  .hub = mz_middle(grid),
                  .crisp = mz_is_square(grid)};
    mz_batch lines = {.scene = scene, .pen = &pen};
    mz_scan scan = mz_scan_box(grid, mz_box_grown(scene->area, 1));
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;) {
        bool outside = past_shape && !mz_is_inside(maze, cell);
        if (!outside && !mz_is_floor(maze, cell))
            continue;
        mz_link links[MZ_MAX_WAYS];
        mz_side sides[MZ_MAX_WAYS];
        grid->kind->sides(grid, cell, sides);
        for (int way = 0, ways = mz_links(grid, cell, links); way < ways; way++)
            if (links[way].to > cell &&
                (outside ? !mz_is_inside(maze, links[way].to) : mz_link_open(maze, links[way])))
                mz_batch_side(&lines, sides[way]);
    }
    return mz_batch_end(&lines);
}

/* It is cut down to the scene, so that a huge selection has no huge lines. */
static void paint_selection(const mz_scene *scene, mz_box selected)
{
    const mz_painter *painter = &scene->painter;
    double pixel = mz_pixel(scene);
    mz_box near = mz_box_grown(scene->area, 8 * pixel);
    mz_box box = {fmax(selected.left, near.left), fmax(selected.top, near.top),
                  fmin(selected.right, near.right), fmin(selected.bottom, near.bottom)};
    if (box.left >= box.right || box.top >= box.bottom)
        return;
    const mz_point corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    mz_side sides[MZ_COUNT(corners)];
    mz_join_corners(corners, MZ_COUNT(corners), sides);
    painter->boxes(painter->context, &(mz_pen){.colour = mz_with_alpha(scene->palette->focus, 45)}, &box, 1);
    painter->lines(painter->context, &(mz_pen){.colour = scene->palette->panel, .width = 4 * pixel}, sides,
                   MZ_COUNT(sides));
    painter->lines(painter->context, &(mz_pen){.colour = scene->palette->focus, .width = 2 * pixel}, sides,
                   MZ_COUNT(sides));
}

static void paint_target(const mz_scene *scene, const mz_grid *grid, mz_target target)
{
    const mz_painter *painter = &scene->painter;
    mz_side sides[MZ_MAX_WAYS];
    size_t ways = (size_t)grid->kind->sides(grid, target.cell, sides);
    mz_pen pen = {.colour = scene->palette->focus, .width = 2 * mz_pixel(scene), .hub = mz_middle(grid)};
    if (target.way >= 0) {
        pen.width = fmax(0.14, 3 * mz_pixel(scene));
        painter->lines(painter->context, &pen, &sides[target.way], 1);
        return;
    }
    painter->polygon(painter->context, &(mz_pen){.colour = mz_with_alpha(pen.colour, 60), .hub = pen.hub},
                     sides, ways);
    painter->lines(painter->context, &pen, sides, ways);
}

static void paint_cursor(const mz_scene *scene, const maze_map *maze, const mz_editor_view *view)
{
    const mz_painter *painter = &scene->painter;
    bool by_keys = view->cursor_kind == MZ_KEYBOARD_CURSOR;
    if (by_keys) {
        painter->dots(painter->context,
                      &(mz_pen){.colour = scene->palette->panel, .width = 14 * mz_pixel(scene)},
                      &view->cursor, 1);
        painter->dots(painter->context,
                      &(mz_pen){.colour = scene->palette->focus, .width = 10 * mz_pixel(scene)},
                      &view->cursor, 1);
    }
    /* A keyboard cursor on a corner points at no side until it moves. */
    mz_target target = mz_tool_target(view->tool, maze, view->cursor);
    if (target.cell != MZ_NO_CELL && !(by_keys && target.way >= 0))
        paint_target(scene, &maze->grid, target);
}

maze_status mz_scene_editor(const mz_scene *scene, const mz_editor *editor, const mz_editor_view *view)
{
    const maze_map *maze = mz_editor_maze(editor);
    maze_status status = paint_grid(scene, maze, view->tool == MZ_TOOL_SHAPE);
    status = mz_worse(mz_paint_ground(scene, maze, NULL), status);
    status = mz_worse(mz_paint_check(scene, maze, &view->overlays), status);
    mz_paint_pieces(scene, maze, mz_item_size(scene, maze));
    status = mz_worse(mz_paint_check_labels(scene, maze, &view->overlays), status);
    mz_box selected;
    if (mz_editor_selection(editor, &selected))
        paint_selection(scene, selected);
    if (view->cursor_kind != MZ_NO_CURSOR)
        paint_cursor(scene, maze, view);
    return status;
}
