#include "support/check.h"

#include <maze/generate.h>

#include <stdio.h>

maze_map *sketch(const char *rows)
{
    size_t width = strcspn(rows, "/"), height = (strlen(rows) + 1) / (width + 1);
    maze_map *maze = NULL;
    assert_ok(mz_maze_create(&mz_square_grid, (int64_t)width, (int64_t)height, true, &maze, NULL));
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        char tile = rows[cell + cell / width];
        mz_bit_put(maze->solid, cell, tile == '#');
        if (tile == 'S')
            maze->start = cell;
        if (tile == 'E')
            assert_ok(mz_add_exit(maze, cell, NULL));
    }
    return maze;
}

maze_map *generated(const char *algorithm, const char *grid, int width, int height, uint64_t seed)
{
    maze_recipe recipe = maze_default_recipe();
    recipe.algorithm = algorithm;
    recipe.grid = grid;
    recipe.width = width;
    recipe.height = height;
    recipe.seed = seed;
    maze_map *maze = NULL;
    assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
    return maze;
}

size_t grid_count(void)
{
    size_t count = 1;
    while (mz_grid_kind_at(count))
        count++;
    return count;
}

int tool_count(void)
{
    size_t kinds = 0;
    while (mz_mechanic_at(kinds))
        kinds++;
    return mz_item_tool(kinds);
}

const mz_grid_kind *nth_grid(uint64_t n)
{
    return mz_grid_kind_at((size_t)(n % grid_count()));
}

maze_status make_edit(mz_editor *editor, mz_edit edit, maze_error *error)
{
    mz_edit_result result = {0};
    maze_status status = mz_editor_release(editor, error);
    if (status == MAZE_OK)
        status = mz_compute_edit(editor, &edit, NULL, &result, error);
    return result.maze ? mz_editor_replace(editor, result.maze, error) : status;
}

maze_status resize_editor(mz_editor *editor, int width, int height, maze_error *error)
{
    return make_edit(editor, (mz_edit){.kind = MZ_RESIZE, .size = {width, height}}, error);
}

maze_status convert_editor(mz_editor *editor, maze_error *error)
{
    return make_edit(editor, (mz_edit){.kind = MZ_CONVERT}, error);
}

bool watch_progress(void *seen, double done)
{
    progress_seen *so_far = seen;
    assert_true(done >= so_far->done && done <= 1);
    so_far->done = done;
    return ++so_far->calls != so_far->cancel_at;
}

size_t read_sample(const char *name, char *text, size_t room)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", SAMPLES_DIR, name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t length = fread(text, 1, room, file);
    fclose(file);
    assert_true(length < room);
    text[length] = '\0';
    return length;
}
