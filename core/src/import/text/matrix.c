/* The CSV format, and its writer. Digits between commas: 1 wall, 0 floor, 2 start and 3 exit. Thin walls are
 * written as their block twin. */
#include "import/text/legend.h"
#include "import/text/tiles.h"

static bool recognise_matrix(mz_text text)
{
    return mz_detect_style(text, NULL).numbers;
}

static void write_matrix(const maze_map *maze, mz_writer *writer)
{
    const maze_xy size = mz_size_in_tiles(maze);
    if (mz_may_be_misread(maze))
        mz_put_legend(&mz_matrix_format, writer);
    for (int y = 0; y < size.y && !writer->failed; y++) {
        const size_t length = 2 * (size_t)size.x - 1;
        char *row = memset(mz_reserve_line(writer, length), ',', length);
        for (int x = 0; x < size.x; x++)
            row[2 * (size_t)x] = mz_digit_of_tile(maze, x, y, "1023");
    }
}

const mz_format mz_matrix_format = {.name = "csv",
                                    .extensions = {"csv"},
                                    .squares_only = true,
                                    .recognise = recognise_matrix,
                                    .read = mz_read_tile_rows,
                                    .write = write_matrix,
                                    .losses = mz_losses_as_tiles};
