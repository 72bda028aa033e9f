/* Working out an edit that remakes the whole maze. */
#include "edit/slow_edits.h"

#include "edit/history.h"
#include "edit/reshape.h"
#include "edit/transform.h"
#include "model/blocks.h"

static maze_status resize(const maze_map *maze, maze_xy size, const maze_monitor *monitor, maze_map **made,
                          maze_error *error)
{
    bool same = size.x == maze->grid.width && size.y == maze->grid.height;
    return same ? MAZE_OK : mz_resized(maze, size.x, size.y, monitor, made, error);
}

/* Shrinking stops quietly at the least size. A room of a block maze is two tiles. */
static maze_status grow(const maze_map *maze, int rooms, const maze_monitor *monitor, maze_map **made,
                        maze_error *error)
{
    int room = maze->blocks ? 2 : 1;
    maze_xy size = {maze->grid.width + rooms * room, maze->grid.height + rooms * room};
    return rooms < 0 && mz_min(size.x, size.y) < 2 * room ? MAZE_OK
                                                          : resize(maze, size, monitor, made, error);
}

/* The other wall style has twice the cells each way, or half. That changes every slide, push and chase. */
static maze_status convert(const maze_map *maze, const maze_monitor *monitor, maze_map **made,
                           maze_error *error)
{
    for (size_t i = 0; i < maze->item_count; i++) {
        const mz_mechanic *mechanic = mz_mechanic_of(&maze->items[i]);
        if (maze->items[i].kind == MZ_ICE || mechanic->layer == MZ_ACTOR)
            return mz_fail_text(error, MAZE_WOULD_LOSE, mechanic->name);
    }
    return mz_convert_walls(maze, monitor, made, error);
}

static maze_status change_copy(const mz_editor *editor, const mz_edit *edit, const maze_monitor *monitor,
                               mz_edit_result *result, maze_error *error)
{
    const maze_map *maze = mz_editor_maze(editor);
    maze_map *copy = mz_maze_copy(maze);
    if (!copy)
        return mz_fail(error, MAZE_NO_MEMORY);
    mz_box area;
    maze_status status = MAZE_OK;
    if (edit->kind == MZ_FILL_AREA)
        status = mz_fill_area(copy, edit->point, edit->erase, monitor, error);
    else if (edit->kind == MZ_FILL_RANDOMLY)
        status = mz_fill_randomly(copy, mz_editor_selection(editor, &area) ? &area : NULL, edit->recipe,
                                  monitor, error);
    else if (edit->kind == MZ_FINISH)
        status = mz_finish_maze(copy, edit->recipe, monitor, error);
    else
        status = mz_make_solvable(copy, monitor, &result->walls_opened, error);
    if (status == MAZE_OK && mz_same_drawing(maze, copy)) {
        maze_free(copy);
        return MAZE_OK;
    }
    return mz_maze_deliver(copy, status, &result->maze);
}

maze_status mz_compute_edit(const mz_editor *editor, const mz_edit *edit, const maze_monitor *monitor,
                            mz_edit_result *result, maze_error *error)
{
    const maze_map *maze = mz_editor_maze(editor);
    mz_progress progress = {.monitor = monitor};
    const maze_monitor rising = mz_rising_monitor(&progress);
    *result = (mz_edit_result){0};
    switch (edit->kind) {
    case MZ_RESIZE:
        return resize(maze, edit->size, &rising, &result->maze, error);
    case MZ_GROW:
        return grow(maze, edit->rooms, &rising, &result->maze, error);
    case MZ_RESHAPE:
        return mz_reshaped(maze, edit->recipe, &rising, &result->maze, error);
    case MZ_TRANSFORM:
        return mz_transformed(maze, edit->transform, &rising, &result->maze, error);
    case MZ_CONVERT:
        return convert(maze, &rising, &result->maze, error);
    case MZ_FILL_AREA:
    case MZ_FILL_RANDOMLY:
    case MZ_FINISH:
    case MZ_MAKE_SOLVABLE:
        return change_copy(editor, edit, &rising, result, error);
    }
    return mz_fail(error, MAZE_UNKNOWN_NAME);
}
