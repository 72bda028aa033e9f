#include "support/tile_files.h"

#include "base/random.h"
#include "model/blocks.h"

void add_text(tile_file *out, const char *text)
{
    for (; text && *text; text++) {
        assert_true(out->size + 1 < sizeof out->bytes);
        out->bytes[out->size++] = *text;
    }
}

void spell(tile_file *out, const maze_map *maze, const dialect *way)
{
    add_text(out, way->head);
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        const int x = (int)cell % maze->grid.width;
        if (x == 0 && cell > 0)
            add_text(out, way->between_rows ? way->between_rows : "\n");
        add_text(out, x == 0 ? way->before_row : way->between);
        add_text(out, way->tiles[mz_is_floor(maze, cell) + (cell == maze->start) +
                                 2 * (mz_fixture_at(maze, cell) != NULL)]);
        add_text(out, x == maze->grid.width - 1 ? way->after_row : NULL);
    }
    add_text(out, way->foot);
}

maze_map *some_blocks(uint64_t seed)
{
    mz_random random = mz_random_from(seed);
    const int width = 4 + (int)mz_random_below(&random, 9), height = 4 + (int)mz_random_below(&random, 7);
    maze_map *thin = generated("kruskal", "square", width, height, seed), *maze = NULL;
    assert_ok(mz_to_blocks(thin, &maze, NULL));
    const int inset = (int)(seed % 2);
    const maze_xy ends[2] = {{inset, 1}, {2 * width - inset, 2 * height - 1}};
    for (int i = 0; i < 2; i++)
        mz_bit_clear(maze->solid, mz_cell_of(&maze->grid, ends[i].x, ends[i].y));
    assert_ok(maze_set_ends(maze, &ends[0], &ends[1], NULL));
    maze_free(thin);
    return maze;
}

mz_reading assert_reads_as(const char *bytes, size_t size, const char *wall, const maze_map *expected)
{
    maze_map *maze = NULL;
    mz_reading reading;
    const maze_status status =
        mz_read_file(bytes, size, &(mz_read_options){.wall = wall}, &reading, &maze, NULL);
    if (status != MAZE_OK || mz_maze_hash(maze) != mz_maze_hash(expected))
        fail_msg("status %d for\n%.*s", status, (int)size, bytes);
    maze_free(maze);
    return reading;
}

mz_reading assert_sketch(const char *text, const char *wall, const char *rows)
{
    maze_map *expected = sketch(rows);
    const mz_reading reading = assert_reads_as(text, strlen(text), wall, expected);
    maze_free(expected);
    return reading;
}
