/* The text format, and its writer. One character to a tile: '#' for wall and a space for floor. Thin walls
 * are written as their block twin. S and E are left out where a reader would assume them. */
#include "format/ends.h"
#include "import/text/legend.h"
#include "import/text/tiles.h"
#include "model/blocks.h"

/* The state of writing S and E, row after row. */
typedef struct mark_writer {
    bool wanted;
    size_t next_item;
} mark_writer;

static void mark_row(const maze_map *maze, mark_writer *marks, size_t first, char *row)
{
    if (marks->wanted)
        mz_spell_ends(maze, (mz_cell)first, maze->blocks ? row : row + 1, maze->blocks ? 1 : 2,
                      &marks->next_item);
}

static bool is_all_floor(const maze_map *maze, mz_cell first)
{
    for (int x = 0; x < maze->grid.width; x++)
        if (!mz_is_floor(maze, first + (mz_cell)x))
            return false;
    return true;
}

/* Whether a whole row or an outer column is floor. As spaces, a reader would trim it away. */
static bool spaces_would_mislead(const maze_map *maze)
{
    const mz_cell width = (mz_cell)maze->grid.width;
    bool left = false, right = false;
    for (mz_cell first = 0; first < maze->grid.cells; first += width) {
        const bool begins = !mz_is_floor(maze, first), ends = !mz_is_floor(maze, first + width - 1);
        if (is_all_floor(maze, first))
            return true;
        left |= begins;
        right |= ends;
    }
    return !left || !right;
}

/* Without a legend, tiles that all come in pairs would be read back as wide tiles. */
static bool needs_legend(const maze_map *maze)
{
    return mz_may_be_misread(maze) || (maze->blocks && mz_tile_pitch(maze) > 1);
}

static void write_blocks(const maze_map *maze, mark_writer *marks, mz_writer *writer)
{
    size_t width = (size_t)maze->grid.width;
    mz_glyphs tiles;
    const char *floor_and_wall = needs_legend(maze) || spaces_would_mislead(maze) ? ".#" : " #";
    mz_glyphs_make(&tiles, floor_and_wall, floor_and_wall);
    for (size_t first = 0; first < maze->grid.cells && !writer->failed; first += width) {
        char *row = mz_reserve_line(writer, width);
        mz_spell(row, &tiles, maze->solid, first, width);
        mark_row(maze, marks, first, row);
    }
}

static void write_shaped_twin(const maze_map *maze, mark_writer *marks, mz_writer *writer)
{
    int tiles = 2 * maze->grid.width + 1;
    for (int y = 0; y <= 2 * maze->grid.height && !writer->failed; y++) {
        char *row = mz_reserve_line(writer, (size_t)tiles);
        for (int x = 0; x < tiles; x++)
            row[x] = mz_twin_is_wall(maze, x, y) ? '#' : ' ';
        if (y % 2)
            mark_row(maze, marks, (size_t)(y / 2) * (size_t)maze->grid.width, row);
    }
}

/* A row of the wall plane has two bits to a cell, east then south, as the twin has two tiles. So the same
 * bits spell both rows of tiles. */
static void write_twin(const maze_map *maze, mark_writer *marks, mz_writer *writer)
{
    size_t edges = 2 * (size_t)maze->grid.width, all_edges = mz_edge_count(&maze->grid);
    mz_glyphs east, south;
    mz_glyphs_make(&east, " #", "  ");
    mz_glyphs_make(&south, "##", " #");
    memset(mz_reserve_line(writer, edges + 1), '#', edges + 1);
    for (size_t first = 0; first < all_edges && !writer->failed; first += edges) {
        char *row = mz_reserve_line(writer, edges + 1);
        mz_spell(row + 2, &east, maze->walls, first, edges - 2);
        row[0] = row[edges] = '#';
        row[1] = ' ';
        mark_row(maze, marks, first / 2, row);
        row = mz_reserve_line(writer, edges + 1);
        if (first + edges < all_edges)
            mz_spell(row, &south, maze->walls, first, edges);
        else
            memset(row, '#', edges);
        row[edges] = '#';
    }
}

static void write_characters(const maze_map *maze, mz_writer *writer)
{
    mark_writer marks = {!mz_has_default_ends(maze), 0};
    if (needs_legend(maze))
        mz_put_legend(&mz_text_format, writer);
    if (maze->blocks)
        write_blocks(maze, &marks, writer);
    else if (mz_is_shaped(maze))
        write_shaped_twin(maze, &marks, writer);
    else
        write_twin(maze, &marks, writer);
}

/* Whatever text no other format claims is tried as this one, which then says what is wrong with it. */
static bool is_text(mz_text text)
{
    const mz_span head = mz_row_sample((mz_span){text.at, (size_t)(text.end - text.at)});
    return !memchr(head.text, 0, head.length);
}

const mz_format mz_text_format = {.name = "text",
                                  .extensions = {"txt"},
                                  .squares_only = true,
                                  .recognise = is_text,
                                  .read = mz_read_tile_rows,
                                  .write = write_characters,
                                  .losses = mz_losses_as_tiles};
