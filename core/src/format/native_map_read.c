/* The rows of a .maze file: a character to a tile, or line art with cells two characters wide. */
#include "format/native.h"

typedef struct map_row {
    maze_map *maze;
    mz_line line;
    const char *text; /* from the map's left edge, for its whole width */
    maze_error *error;
} map_row;

static maze_status refuse(const map_row *row, const char *at)
{
    return mz_fail_character(row->error, &row->line, at);
}

/* What may stand on a cell in either style, floor and wall aside. */
static maze_status read_mark(const map_row *row, mz_cell cell, const char *at)
{
    char mark = mz_lower(*at);
    if (mark == 's' || mark == 'e')
        return mz_mark_end(row->maze, cell, mark == 's', &row->line, at, row->error);
    if (mark != '~')
        return refuse(row, at);
    mz_set_outside(row->maze, cell, true);
    return MAZE_OK;
}

static maze_status read_tiles(const map_row *row, int y)
{
    int width = row->maze->grid.width;
    for (int x = 0; x < width; x += 64) {
        mz_cell first = (mz_cell)(y * width + x);
        mz_word solid = 0;
        for (int i = 0, count = mz_min(64, width - x); i < count; i++) {
            const char *at = row->text + x + i;
            solid |= (mz_word)(*at == '#') << i;
            if ((*at == '#') + (*at == '.') + (*at == ' ') > 0)
                continue;
            maze_status status = read_mark(row, first + (mz_cell)i, at);
            if (status != MAZE_OK)
                return status;
        }
        mz_bits_set(row->maze->solid, first, solid);
    }
    return MAZE_OK;
}

static maze_status refuse_rim(const map_row *row, const char *at)
{
    if (*at != ' ')
        return refuse(row, at);
    return mz_at_line(row->error, mz_fail(row->error, MAZE_OPEN_RIM), row->line.number,
                      mz_column_of(&row->line, at));
}

/* The posts and walls above row y. */
static maze_status read_posts(const map_row *row, int y)
{
    const mz_grid *grid = &row->maze->grid;
    bool rim = y == 0 || y == grid->height;
    const char *at = row->text;
    for (int x = 0; x < grid->width; x++, at += 3) {
        bool wall = at[1] == '-';
        if (at[0] != '+')
            return refuse(row, at);
        if (wall + ((at[1] == ' ') & !rim) == 0)
            return refuse_rim(row, at + 1);
        if (at[2] != at[1])
            return refuse(row, at + 2);
        if (!rim)
            mz_bit_put(row->maze->walls, 2 * (size_t)((y - 1) * grid->width + x) + 1, wall);
    }
    return *at == '+' ? MAZE_OK : refuse(row, at);
}

/* A mark may stand in either half of its cell. */
static maze_status read_cell(const map_row *row, mz_cell cell, const char *at)
{
    if (at[0] != ' ' && at[1] != ' ' && !(at[0] == '~' && at[1] == '~'))
        return refuse(row, at[0] & 0x80 ? at : at + 1);
    return read_mark(row, cell, at[0] == ' ' ? at + 1 : at);
}

static maze_status read_cells(const map_row *row, int y)
{
    int width = row->maze->grid.width;
    const char *at = row->text;
    if (*at != '|')
        return refuse_rim(row, at);
    for (int x = 0; x < width; x++, at += 3) {
        mz_cell cell = (mz_cell)(y * width + x);
        maze_status status = at[1] == ' ' && at[2] == ' ' ? MAZE_OK : read_cell(row, cell, at + 1);
        if (status != MAZE_OK)
            return status;
        bool wall = at[3] == '|';
        if (wall + ((at[3] == ' ') & (x + 1 < width)) == 0)
            return refuse_rim(row, at + 3);
        mz_bit_put(row->maze->walls, 2 * (size_t)cell, wall);
    }
    return MAZE_OK;
}

static size_t characters_across(const mz_layout *layout)
{
    return (size_t)(layout->blocks ? layout->width : 3 * layout->width + 1);
}

/* Fills in what the fields left out, and checks the size before anything is allocated. */
static maze_status settle_layout(mz_layout *layout, const mz_rows *rows, maze_error *error)
{
    const mz_line *first = &rows->first;
    if (!layout->walls_line)
        layout->blocks = first->content.text[0] != '+';
    if (!layout->size_line) {
        size_t reach = first->indent + first->content.length;
        bool ends_in_floor = layout->blocks && reach + first->trailing >= rows->reach;
        int64_t across = (int64_t)((ends_in_floor ? rows->reach : reach) - rows->indent);
        layout->width = layout->blocks ? across : across / 3;
        layout->height = layout->blocks ? rows->count : rows->count / 2;
    }
    maze_status status = mz_check_size(layout->grid, layout->width, layout->height, layout->blocks, error);
    if (status != MAZE_OK)
        return mz_at_line(error, status, layout->size_line ? layout->size_line : first->number, 0);
    int64_t down = layout->blocks ? layout->height : 2 * layout->height + 1;
    if (rows->count != down)
        return mz_at_line(error, mz_fail_count(error, MAZE_ROW_COUNT, rows->count, down), rows->last_line, 0);
    return MAZE_OK;
}

/* Trailing blanks count as floor where the row needs them. */
static maze_status find_row(map_row *row, size_t indent, size_t across)
{
    const mz_line *line = &row->line;
    size_t reach = line->indent + line->content.length;
    if (reach > indent + across || reach + line->trailing < indent + across)
        return mz_fail_row_length(row->error, line, reach > indent ? reach - indent : 0, across);
    row->text = line->content.text - line->indent + indent;
    return MAZE_OK;
}

maze_status mz_read_map(mz_text text, const mz_line *heading, mz_layout layout, maze_map **maze,
                        maze_error *error)
{
    mz_rows rows = mz_measure_rows(text);
    if (rows.count == 0)
        return mz_at_line(error, mz_fail(error, MAZE_TOO_SMALL), heading->number, 0);
    if (layout.size_line && layout.in_rings != layout.grid->in_rings)
        return mz_at_line(error, mz_fail_text(error, MAZE_BAD_VALUE, "size"), layout.size_line, 0);
    if (layout.grid != &mz_square_grid)
        return mz_read_digits(rows, layout, maze, error);
    maze_status status = settle_layout(&layout, &rows, error);
    if (status == MAZE_OK)
        status = mz_maze_create(layout.grid, layout.width, layout.height, layout.blocks, maze, error);
    size_t across = characters_across(&layout), indent = rows.indent;
    /* If the rows are too narrow for the size, the blanks before them are floor. */
    if (layout.blocks && rows.reach - indent < across && indent > heading->indent)
        indent = rows.reach > heading->indent + across ? rows.reach - across : heading->indent;
    map_row row = {.maze = *maze, .error = error};
    for (int i = 0; status == MAZE_OK && i < rows.count && mz_next_line(&rows.text, &row.line); i++) {
        status = find_row(&row, indent, across);
        if (status == MAZE_OK)
            status = layout.blocks ? read_tiles(&row, i)
                     : i % 2       ? read_cells(&row, i / 2)
                                   : read_posts(&row, i / 2);
    }
    return status;
}
