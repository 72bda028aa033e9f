/* Micromouse text: line art with "o" posts, an S and some Gs. */
#include "import/text/line_art.h"

enum { PITCH = 4 };

static bool recognise(mz_text text)
{
    return mz_lower(mz_line_art_post(text)) == 'o';
}

static maze_status read_text(mz_text text, const mz_read_options *options, mz_reading *reading,
                             maze_map **maze, maze_error *error)
{
    (void)options;
    return mz_read_line_art(text, true, reading, maze, error);
}

static void write_posts(const maze_map *maze, int y, mz_writer *writer)
{
    char *at = mz_reserve_line(writer, PITCH * (size_t)maze->grid.width + 1);
    for (int x = 0; x < maze->grid.width; x++, at += PITCH) {
        at[0] = 'o';
        memset(at + 1, maze_is_open(maze, (maze_xy){x, y - 1}, (maze_xy){x, y}) ? ' ' : '-', PITCH - 1);
    }
    *at = 'o';
}

static void write_text(const maze_map *maze, mz_writer *writer)
{
    const size_t across = PITCH * (size_t)maze->grid.width + 1;
    size_t next_item = 0;
    write_posts(maze, 0, writer);
    for (int y = 0; y < maze->grid.height && !writer->failed; y++) {
        char *row = memset(mz_reserve_line(writer, across), ' ', across);
        mz_spell_ends(maze, mz_row_start(&maze->grid, y), row + PITCH / 2, PITCH, &next_item);
        for (int x = 0; x <= maze->grid.width; x++, row += PITCH) {
            *row = "| "[maze_is_open(maze, (maze_xy){x - 1, y}, (maze_xy){x, y})];
            if (x < maze->grid.width && row[PITCH / 2] == 'E')
                row[PITCH / 2] = 'G';
        }
        write_posts(maze, y + 1, writer);
    }
}

static maze_status accept_size(const maze_map *maze, maze_error *error)
{
    return mz_check_size(&mz_square_grid, maze->grid.width, maze->grid.height, false, error);
}

static unsigned losses(const maze_map *maze)
{
    const unsigned kept = MZ_LOSS_THIN_WALLS | MZ_LOSS_SHAPE;
    return (mz_losses_as_tiles(maze) & ~kept) | (maze->blocks || mz_is_shaped(maze) ? MZ_LOSS_SOLID : 0U);
}

const mz_format mz_micromouse_format = {.name = "micromouse",
                                        .squares_only = true,
                                        .recognise = recognise,
                                        .read = read_text,
                                        .write = write_text,
                                        .accept = accept_size,
                                        .losses = losses};
