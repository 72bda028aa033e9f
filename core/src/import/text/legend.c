/* Writes and reads the first line that says what is wall. */
#include "import/text/legend.h"

#include "format/ends.h"
#include "import/text/tiles.h"

enum { WALL, FLOOR, START, EXIT, TILE_KINDS };

typedef struct legend {
    const mz_format *format;
    const char *line;  /* in lower case */
    const char *tiles; /* one of each kind, then any other floor */
    size_t pitch;      /* 2 with commas between */
} legend;

static const legend legends[] = {{&mz_matrix_format, "# 1 is wall", "1023", 2},
                                 {&mz_text_format, "; # is wall", "#.SE ", 1}};

bool mz_may_be_misread(const maze_map *maze)
{
    enum {
        /* The reader judges a large file by this much of its top left. */
        COLUMNS = 120,
        ROWS = 200,
        /* A narrower maze has no room for an outer wall to go by. */
        LEAST_SIDE = 3,
        /* With fewer walls or floors than this to each extra exit, the exit mark could be taken for one of
           them. */
        TILES_PER_EXIT = 3
    };
    const maze_xy size = mz_size_in_tiles(maze);
    if (mz_min(size.x, size.y) < LEAST_SIDE || (maze->blocks && mz_border_is_mostly_floor(maze)))
        return true;
    int count[TILE_KINDS] = {0};
    for (int y = 0; y < mz_min(size.y, ROWS); y++)
        for (int x = 0; x < mz_min(size.x, COLUMNS); x++)
            count[mz_digit_of_tile(maze, x, y, "0123") - '0']++;
    return mz_min(count[WALL], count[FLOOR]) < mz_max(1, TILES_PER_EXIT * (count[EXIT] - 1));
}

void mz_put_legend(const mz_format *format, mz_writer *writer)
{
    mz_put(writer, legends[format != legends[0].format].line);
    mz_put(writer, "\n");
}

/* Moves past the first line, and returns its legend or NULL. */
static const legend *take_legend(mz_text *text)
{
    mz_line line;
    if (mz_next_filled_line(text, &line))
        for (size_t i = 0; i < MZ_COUNT(legends); i++)
            if (mz_span_is(line.content, legends[i].line))
                return &legends[i];
    return NULL;
}

static bool is_row(mz_span row, const legend *key)
{
    for (size_t i = 0; i < row.length; i++)
        if (!mz_is_among(row.text[i], i % key->pitch ? "," : key->tiles))
            return false;
    return (row.length - 1) % key->pitch == 0;
}

const mz_format *mz_format_by_legend(mz_text text)
{
    const legend *key = take_legend(&text);
    if (!key)
        return NULL;
    mz_rows rows = mz_measure_rows(text);
    mz_line line;
    for (int y = 0; y < rows.count; y++)
        if (!mz_next_line(&rows.text, &line) || line.content.length != rows.reach - rows.indent ||
            !is_row(line.content, key))
            return NULL;
    return rows.count > 0 ? key->format : NULL;
}

maze_status mz_read_by_legend(mz_text text, mz_reading *reading, maze_map **maze, maze_error *error)
{
    const legend *key = take_legend(&text);
    mz_rows rows = mz_measure_rows(text);
    const size_t width = (rows.first.content.length - 1) / key->pitch + 1;
    reading->format = key->format->name;
    reading->wall[0] = key->tiles[WALL];
    maze_status status = mz_maze_create(&mz_square_grid, (int64_t)width, rows.count, true, maze, error);
    mz_cell cell = 0;
    for (mz_line line; status == MAZE_OK && mz_next_filled_line(&rows.text, &line);)
        for (size_t x = 0; status == MAZE_OK && x < width; x++, cell++) {
            const char *tile = line.content.text + x * key->pitch;
            if (*tile == key->tiles[WALL])
                mz_bit_set((*maze)->solid, cell);
            else if (*tile == key->tiles[START] || *tile == key->tiles[EXIT])
                status = mz_mark_end(*maze, cell, *tile == key->tiles[START], &line, tile, error);
        }
    return status == MAZE_OK ? mz_assume_ends(*maze, NULL, reading, error) : status;
}
