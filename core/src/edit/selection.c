/* The select tool, and the commands that act on a selection. */
#include "edit/bridges.h"
#include "edit/editor_state.h"
#include "edit/trace.h"
#include "edit/transform.h"
#include "model/pairs.h"

#include <math.h>
#include <stdlib.h>

static mz_rect visible(const mz_editor *editor)
{
    return mz_rect_clip(editor->selection.rect, editor->canvas.maze);
}

static bool takes_whole_maze(const mz_editor *editor)
{
    mz_rect rect = visible(editor);
    return rect.width == 0 || (uint32_t)(rect.width * rect.height) == editor->canvas.maze->grid.cells;
}

void mz_selection_anchor(mz_editor *editor)
{
    maze_free(editor->selection.background);
    maze_free(editor->selection.piece.maze);
    editor->selection = (mz_selection){.rect = visible(editor)};
}

bool mz_editor_selection(const mz_editor *editor, mz_box *area)
{
    mz_rect rect = visible(editor);
    if (area && rect.width > 0)
        *area = mz_rect_box(rect);
    return rect.width > 0;
}

void mz_editor_deselect(mz_editor *editor)
{
    mz_editor_release(editor, NULL);
    mz_selection_anchor(editor);
    editor->selection.rect = (mz_rect){0};
}

void mz_editor_select_all(mz_editor *editor)
{
    mz_editor_deselect(editor);
    if (mz_tool_suits(MZ_TOOL_SELECT, editor->canvas.maze))
        editor->selection.rect = mz_whole_rect(editor->canvas.maze);
}

static maze_status save_background(mz_editor *editor, maze_error *error)
{
    editor->selection.background = mz_maze_copy(editor->canvas.maze);
    return editor->selection.background ? MAZE_OK : mz_fail(error, MAZE_NO_MEMORY);
}

static maze_status lift_piece(mz_editor *editor, maze_error *error)
{
    mz_selection *selection = &editor->selection;
    if (selection->background)
        return MAZE_OK;
    maze_status status = mz_piece_cut(editor->canvas.maze, selection->rect, &selection->piece, error);
    if (status == MAZE_OK)
        status = save_background(editor, error);
    if (status == MAZE_OK)
        mz_lift_rect(selection->background, selection->rect);
    return status;
}

/* Moves the floating piece. At least one cell stays on the grid, so that it can be dragged back. */
static maze_status move_piece_to(mz_editor *editor, int x, int y, maze_error *error)
{
    mz_selection *selection = &editor->selection;
    maze_map *maze = editor->canvas.maze;
    if (visible(editor).width > 0) {
        /* A portal was removed if the piece covered its twin, and a bridge if it walled a side. They come
         * back now, so repaint their cells too. */
        for (size_t i = 0; i < selection->background->item_count; i++) {
            const mz_item *item = &selection->background->items[i];
            const mz_mechanic *mechanic = mz_mechanic_of(item);
            if ((mz_is_paired(item) || mechanic->needs_open_sides) &&
                !mz_item_at(maze, item->cell, mechanic->layer))
                mz_canvas_mark_cell_changed(&editor->canvas, item->cell);
        }
        mz_restore_area(maze, selection->background, mz_rect_box(visible(editor)));
        mz_canvas_mark_changed(&editor->canvas, mz_rect_box(visible(editor)));
    }
    mz_rect *rect = &selection->rect;
    *rect = selection->piece.rect;
    rect->x = mz_clamp(x, 1 - rect->width, maze->grid.width - 1);
    rect->y = mz_clamp(y, 1 - rect->height, maze->grid.height - 1);
    mz_canvas_mark_changed(&editor->canvas, mz_rect_box(visible(editor)));
    return mz_piece_stamp(&selection->piece, maze, (maze_xy){rect->x, rect->y}, error);
}

static maze_xy square_at(mz_point point)
{
    return (maze_xy){(int32_t)floor(point.x), (int32_t)floor(point.y)};
}

maze_status mz_use_select(mz_editor *editor, maze_error *error)
{
    mz_gesture *gesture = &editor->gesture;
    const maze_map *maze = editor->canvas.maze;
    maze_xy from = square_at(gesture->pressed), to = square_at(gesture->point);
    if (gesture->just_pressed)
        gesture->moved = !gesture->erase && mz_rect_contains(visible(editor), from);
    if (!gesture->moved) {
        mz_selection_anchor(editor);
        mz_rect dragged = {mz_min(from.x, to.x), mz_min(from.y, to.y), abs(to.x - from.x) + 1,
                           abs(to.y - from.y) + 1};
        editor->selection.rect = gesture->erase ? (mz_rect){0} : mz_rect_clip(dragged, maze);
        return MAZE_OK;
    }
    int x = gesture->selection.x + to.x - from.x, y = gesture->selection.y + to.y - from.y;
    if (x == editor->selection.rect.x && y == editor->selection.rect.y)
        return MAZE_OK;
    maze_status status = lift_piece(editor, error);
    return status == MAZE_OK ? move_piece_to(editor, x, y, error) : status;
}

maze_status mz_editor_copy(const mz_editor *editor, maze_map **piece, maze_error *error)
{
    if (takes_whole_maze(editor)) {
        maze_map *copy = mz_maze_copy(editor->canvas.maze);
        return mz_maze_deliver(copy, copy ? MAZE_OK : mz_fail(error, MAZE_NO_MEMORY), piece);
    }
    mz_piece cut = {0};
    maze_status status = mz_piece_cut(editor->canvas.maze, visible(editor), &cut, error);
    if (status == MAZE_OK) {
        mz_drop_unpaired_items(cut.maze);
        mz_drop_walled_bridges(&(mz_canvas){.maze = cut.maze});
    }
    return mz_maze_deliver(cut.maze, status, piece);
}

maze_status mz_editor_clear(mz_editor *editor, maze_error *error)
{
    maze_status status = mz_editor_release(editor, error);
    if (status != MAZE_OK)
        return status;
    mz_selection_anchor(editor);
    mz_canvas *canvas = &editor->canvas;
    maze_map *maze = canvas->maze;
    if (mz_is_square(&maze->grid)) {
        mz_rect rect = takes_whole_maze(editor) ? mz_whole_rect(maze) : visible(editor);
        mz_open_rect(maze, rect);
        mz_vacate_rect(maze, rect);
        mz_canvas_mark_changed(canvas, mz_rect_box(rect));
    } else {
        memset(maze->walls, 0, mz_words(mz_edge_count(&maze->grid)) * sizeof(mz_word));
        maze->item_count = 0;
        maze->start = MZ_NO_CELL;
        mz_canvas_mark_changed(canvas, mz_whole_box(&maze->grid));
    }
    return mz_editor_commit_or_revert(editor, MAZE_OK, visible(editor), error);
}

static maze_status transform_whole(mz_editor *editor, mz_transform turn, maze_error *error)
{
    bool selected = mz_editor_selection(editor, NULL);
    maze_map *turned = NULL;
    maze_status status = mz_transformed(editor->canvas.maze, turn, NULL, &turned, error);
    if (status == MAZE_OK)
        status = mz_editor_replace(editor, turned, error);
    if (selected)
        mz_editor_select_all(editor);
    return status;
}

static maze_status transform_piece(mz_editor *editor, mz_transform turn, maze_error *error)
{
    mz_piece *piece = &editor->selection.piece;
    maze_map *turned = NULL;
    maze_status status = lift_piece(editor, error);
    if (status == MAZE_OK)
        status = mz_transformed(piece->maze, turn, NULL, &turned, error);
    if (status != MAZE_OK)
        return status;
    piece->rect = mz_transformed_rect(piece->maze, turn, piece->rect);
    maze_free(piece->maze);
    piece->maze = turned;
    /* About its middle. Rounding towards zero brings it back to the same place on the next turn. */
    mz_rect old = editor->selection.rect;
    return move_piece_to(editor, old.x + (old.width - piece->rect.width) / 2,
                         old.y + (old.height - piece->rect.height) / 2, error);
}

maze_status mz_editor_transform(mz_editor *editor, mz_transform turn, maze_error *error)
{
    maze_status status = mz_editor_release(editor, error);
    if (status != MAZE_OK)
        return status;
    if (takes_whole_maze(editor) && !editor->selection.background)
        return transform_whole(editor, turn, error);
    mz_rect selected = visible(editor);
    return mz_editor_commit_or_revert(editor, transform_piece(editor, turn, error), selected, error);
}

maze_status mz_editor_paste(mz_editor *editor, const maze_map *piece, mz_point point, maze_error *error)
{
    const maze_map *maze = editor->canvas.maze;
    maze_status status = mz_editor_release(editor, error);
    if (status == MAZE_OK && !(mz_is_square(&maze->grid) && mz_is_square(&piece->grid)))
        status = mz_fail(error, MAZE_SQUARES_ONLY);
    mz_piece pasted = {0};
    if (status == MAZE_OK)
        status = mz_piece_of(piece, maze->blocks, &pasted, error);
    if (status != MAZE_OK)
        return status;
    mz_rect selected = visible(editor);
    mz_editor_deselect(editor);
    editor->selection.piece = pasted;
    status = mz_reletter_pairs(pasted.maze, maze, error);
    if (status == MAZE_OK)
        status = save_background(editor, error);
    maze_xy corner = square_at(mz_clamp_point(point));
    if (status == MAZE_OK)
        status = move_piece_to(editor, corner.x, corner.y, error);
    return mz_editor_commit_or_revert(editor, status, selected, error);
}
