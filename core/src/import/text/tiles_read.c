/* Reads the rows of a character grid or a number matrix into a block maze. */
#include "import/text/tiles.h"

#include "format/ends.h"

enum {
    /* In characters. Wider repeats are thick walls, not wide tiles. */
    WIDEST_TILE = 4,
    /* Over fewer columns, a word for each is a title and not the heading of a table. */
    LEAST_TABLE_COLUMNS = 3,
    /* Two walls and a passage. Less is too little to guess an unusual wall or wide tiles from.
     */
    LEAST_SIDE_TO_GUESS = 3
};

static maze_status note_occurrence(mz_occurrences *seen, mz_tile tile, mz_cell cell, const mz_row *row,
                                   maze_error *error)
{
    mz_occurrence *occurrence = &seen->of[tile.symbol];
    const mz_line line = occurrence->count < 2 ? mz_line_at(row, tile.text.text) : row->line;
    const int column = mz_column_of(&line, tile.text.text);
    if (occurrence->count == 0)
        *occurrence = (mz_occurrence){.cell = cell, .line = line.number, .column = column};
    if (occurrence->count++ == 1) {
        occurrence->second_line = line.number;
        occurrence->second_column = column;
    }
    occurrence->last_cell = cell;
    if (occurrence->count > MZ_MAX_ITEMS + 1 || !mz_is_among(tile.symbol, "egfb3"))
        return MAZE_OK;
    return mz_list_push(&seen->marks, cell) && mz_list_push(&seen->marks, tile.symbol)
               ? MAZE_OK
               : mz_fail(error, MAZE_NO_MEMORY);
}

static maze_status fail_tile(mz_tile tile, const mz_style *style, const mz_row *row, maze_error *error)
{
    const mz_line line = mz_line_at(row, tile.text.text);
    if (style->spacing == MZ_PACKED)
        return mz_fail_character(error, &line, tile.text.text);
    return mz_at_line(error, mz_fail_span(error, MAZE_UNKNOWN_TILE, tile.text), line.number,
                      mz_column_of(&line, tile.text.text));
}

static maze_status read_row(maze_map *maze, size_t cell, const mz_row *row, const mz_style *style,
                            mz_occurrences *seen, maze_error *error)
{
    /* A lone dot may be the exit, so dots are not skipped as floor until two have been seen. */
    const bool in_bulk = style->spacing == MZ_PACKED && style->wall < MZ_FIRST_GLYPH &&
                         style->floor < MZ_FIRST_GLYPH && style->wall != style->floor;
    const char floor = (char)(style->floor == '.' && seen->of['.'].count < 2 ? ' ' : style->floor);
    mz_span body = row->body;
    maze_status status = MAZE_OK;
    for (mz_tile tile; status == MAZE_OK; cell++) {
        const size_t packed = in_bulk ? mz_read_tiles(maze->solid, cell, body, (char)style->wall, floor) : 0;
        body = (mz_span){body.text + packed, body.length - packed};
        cell += packed;
        if (!mz_take_tile(&body, style->spacing, &tile))
            break;
        if (tile.symbol == MZ_UNKNOWN_SYMBOL)
            status = fail_tile(tile, style, row, error);
        else if (tile.symbol == style->wall)
            mz_bit_set(maze->solid, cell);
        else if (tile.symbol != style->floor || tile.symbol == '.')
            status = note_occurrence(seen, tile, (mz_cell)cell, row, error);
    }
    return status;
}

/* Refuses a short row with a mark such as an emoji: the mark may stand for two tiles, and shift the rest. */
static maze_status check_short_row(const mz_row *row, maze_error *error)
{
    mz_span body = row->body;
    for (mz_tile tile; mz_take_tile(&body, MZ_PACKED, &tile);)
        if (tile.text.length > 1 && mz_looks_like_mark(tile.symbol))
            return mz_fail_character(error, &row->line, tile.text.text);
    return MAZE_OK;
}

static maze_status read_rows(maze_map *maze, const mz_row_layout *layout, const mz_style *style,
                             mz_occurrences *seen, maze_error *error)
{
    mz_tokenizer tokenizer = layout->start;
    maze_status status = MAZE_OK;
    mz_row row;
    for (size_t first = 0; status == MAZE_OK && first < maze->grid.cells && mz_next_row(&tokenizer, &row);) {
        mz_indent_in_tiles(&row, style->spacing);
        if (row.body.length == 0) {
            first += layout->most_empty_rows > 0 ? 0 : layout->width;
            continue;
        }
        const size_t tiles = style->numbers ? mz_count_tiles(row.body, style->spacing) : layout->width;
        if (tiles != layout->width)
            return mz_fail_row_length(error, &row.line, tiles, layout->width);
        const size_t indent = layout->ignores_indents ? 0 : row.indent - layout->indent;
        if (layout->padded && style->spacing == MZ_PACKED &&
            indent + mz_count_tiles(row.body, MZ_PACKED) < layout->width)
            status = check_short_row(&row, error);
        if (status == MAZE_OK)
            status = read_row(maze, first + indent, &row, style, seen, error);
        first += layout->width;
    }
    return status;
}

/* Whether each tile is drawn as `pitch` equal characters, or as one character and then floor. If the rows
 * repeat too, the maze just has thick walls. */
static bool has_pitch(const maze_map *maze, mz_cell pitch)
{
    const mz_cell width = (mz_cell)maze->grid.width;
    bool repeated = true, spaced = width % pitch == 1, rows_repeated = true, has_inner_wall = false;
    if (width <= 2 * pitch || maze->grid.height < LEAST_SIDE_TO_GUESS)
        return false;
    for (mz_cell y = 0, first = 0; (repeated || spaced) && first < maze->grid.cells; y++, first += width)
        for (mz_cell cell = first; cell < first + width; cell += pitch) {
            const bool left = mz_bit(maze->solid, cell);
            /* Only floor is cut short, where trailing blanks were trimmed. */
            repeated &= !left || cell + pitch <= first + width;
            for (mz_cell right = cell + 1; right < cell + pitch && right < first + width; right++) {
                repeated &= left == mz_bit(maze->solid, right);
                spaced &= !mz_bit(maze->solid, right);
            }
            rows_repeated &= y % pitch == 0 || left == mz_bit(maze->solid, cell - width);
            has_inner_wall |=
                left && cell + 1 < first + width && first > 0 && first + width < maze->grid.cells;
        }
    return has_inner_wall && (spaced || repeated) && !rows_repeated;
}

int mz_tile_pitch(const maze_map *maze)
{
    for (int pitch = 2; pitch <= WIDEST_TILE; pitch++)
        if (has_pitch(maze, (mz_cell)pitch))
            return pitch;
    return 1;
}

static mz_cell narrowed_cell(const maze_map *wide, const maze_map *narrow, int pitch, mz_cell cell)
{
    const maze_xy place = mz_xy_of(&wide->grid, cell);
    return mz_cell_of(&narrow->grid, place.x / pitch, place.y);
}

static maze_status narrow_tiles(maze_map *maze, int pitch, maze_error *error)
{
    maze_map *narrow = NULL;
    maze_status status = mz_maze_create(&mz_square_grid, (maze->grid.width + pitch - 1) / pitch,
                                        maze->grid.height, true, &narrow, error);
    if (status != MAZE_OK)
        return status;
    for (int y = 0; y < narrow->grid.height; y++)
        for (int x = 0; x < narrow->grid.width; x++)
            mz_bit_put(narrow->solid, mz_lattice_cell(&narrow->grid, x, y),
                       !mz_is_floor(maze, mz_lattice_cell(&maze->grid, pitch * x, y)));
    if (maze->start != MZ_NO_CELL) {
        narrow->start = narrowed_cell(maze, narrow, pitch, maze->start);
        mz_bit_clear(narrow->solid, narrow->start);
    }
    for (size_t i = 0; status == MAZE_OK && i < maze->item_count; i++) {
        const mz_cell exit = narrowed_cell(maze, narrow, pitch, maze->items[i].cell);
        mz_bit_clear(narrow->solid, exit);
        status = mz_fixture_at(narrow, exit) ? MAZE_OK : mz_add_exit(narrow, exit, error);
    }
    mz_maze_swap(maze, narrow);
    maze_free(narrow);
    return status;
}

static bool has_tile(const maze_map *maze, bool floor)
{
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
        if (mz_is_floor(maze, cell) == floor)
            return true;
    return false;
}

/* Numbers under a line that names each column are a table of data, not a maze. */
static bool is_table(const mz_header *header, const mz_style *style, const mz_row_layout *layout)
{
    const mz_span names = header->last.content;
    return style->numbers && layout->width >= LEAST_TABLE_COLUMNS && header->other_lines > 0 &&
           header->count == 0 && mz_count_tiles(names, MZ_FIELDS) == layout->width &&
           mz_count_tiles(names, MZ_TOKENS) >= layout->width;
}

/* Fails if the symbol taken for wall gives no maze, or is too doubtful to use without asking. */
static maze_status check_wall(const maze_map *maze, const mz_read_options *options, const mz_style *style,
                              mz_reading *reading, maze_error *error)
{
    const bool marked =
        maze->start != MZ_NO_CELL && maze->item_count > 0 && !(reading->assumed & MZ_ASSUMED_FLOOR);
    if (style->wall_is_given)
        return has_tile(maze, false) ? MAZE_OK : mz_fail_text(error, MAZE_NO_SUCH_WALL, options->wall);
    if (!has_tile(maze, true) || !(marked || has_tile(maze, false)))
        return mz_at_line(error, mz_fail(error, MAZE_NOT_A_MAZE), 1, 0);
    if (style->numbers || mz_looks_like_wall(style->wall))
        return MAZE_OK;
    if (mz_min(maze->grid.width, maze->grid.height) < LEAST_SIDE_TO_GUESS)
        return mz_at_line(error, mz_fail(error, MAZE_NOT_A_MAZE), 1, 0);
    return mz_looks_like_floor(style->floor)
               ? MAZE_OK
               : mz_ask_which_wall(style, style->wall, style->floor, reading, error);
}

static maze_status read_tiles_and_marks(maze_map *maze, const mz_row_layout *layout, const mz_style *style,
                                        mz_reading *reading, maze_error *error)
{
    mz_occurrences seen = {0};
    maze_status status = read_rows(maze, layout, style, &seen, error);
    if (status == MAZE_OK)
        status = mz_apply_marks(&seen, style, maze, reading, error);
    mz_list_free(&seen.marks);
    return status;
}

/* Narrows tiles that are drawn several characters wide. With dots for floor, pairs may be real tiles, so it
 * takes a space after each tile, or a wide start mark, to narrow them. */
static maze_status decide_tile_width(maze_map *maze, const mz_style *style, mz_reading *reading,
                                     maze_error *error)
{
    if (style->spacing == MZ_COLUMNS || style->spacing == MZ_PAIRS)
        reading->assumed |= MZ_ASSUMED_WIDE_TILES;
    const bool has_wide_start = reading->assumed & MZ_ASSUMED_WIDE_TILES;
    const int pitch = style->spacing == MZ_PACKED || (style->spacing == MZ_FIELDS && has_wide_start)
                          ? mz_tile_pitch(maze)
                          : 1;
    if (pitch == 1)
        return MAZE_OK;
    const bool wide =
        style->floor == ' ' || style->floor >= MZ_FIRST_GLYPH || style->spaced || has_wide_start;
    reading->assumed |= wide ? MZ_ASSUMED_WIDE_TILES : MZ_ASSUMED_NARROW_TILES;
    return wide ? narrow_tiles(maze, pitch, error) : MAZE_OK;
}

/* Decides what the tiles alone leave open: which symbol is wall, how wide a tile is, and the header. */
static maze_status interpret(maze_map *maze, const mz_header *header, mz_style *style, mz_reading *reading,
                             maze_error *error)
{
    maze_status status = MAZE_OK;
    const bool reversible =
        style->numbers || (style->wall >= MZ_FIRST_GLYPH && style->floor >= MZ_FIRST_GLYPH);
    if (reversible && !style->wall_is_given)
        status = mz_decide_wall(header, style, maze, reading, error);
    if (!style->wall_is_given &&
        (reversible || !mz_looks_like_wall(style->wall) || !mz_looks_like_floor(style->floor)))
        reading->assumed |= MZ_ASSUMED_WALL;
    mz_name_symbol(style->wall, style->spelling, reading->wall);
    if (status == MAZE_OK && !style->numbers)
        status = decide_tile_width(maze, style, reading, error);
    return status == MAZE_OK ? mz_apply_header(header, style, maze, reading, error) : status;
}

/* Rows that were joined on trial and then fail to read, as with two starts, are most likely two mazes. A
 * question about the wall stands, since its answer lets the reading go on. */
static maze_status blame_split(const mz_row_layout *layout, maze_status status, maze_error *error)
{
    if (!layout->split_line || status == MAZE_NO_MEMORY || status == MAZE_WHICH_WALL)
        return status;
    return mz_at_line(error, mz_fail(error, MAZE_SECOND_MAZE), layout->split_line, 0);
}

static maze_status read_in_style(mz_text text, mz_style style, const mz_read_options *options,
                                 mz_reading *reading, maze_map **maze, maze_error *error)
{
    mz_row_layout layout = {0};
    maze_status status = mz_find_rows(text, &style, &layout, error);
    if (status == MAZE_NOT_A_MAZE && style.wall_is_given)
        return mz_fail_text(error, MAZE_NO_SUCH_WALL, options->wall);
    if (status != MAZE_OK)
        return status;
    const mz_header header = mz_read_header(text, &layout);
    if (is_table(&header, &style, &layout))
        return mz_at_line(error, mz_fail(error, MAZE_NOT_A_MAZE), header.last.number, 0);
    reading->assumed |= (layout.padded ? MZ_ASSUMED_PADDING : 0U) |
                        (layout.has_footer ? MZ_ASSUMED_FOOTER : 0U) |
                        (layout.most_empty_rows > 0 ? MZ_ASSUMED_JOINED_ROWS : 0U);
    status = mz_maze_create(&mz_square_grid, (int64_t)layout.width, layout.height, true, maze, error);
    if (status != MAZE_OK)
        return mz_at_line(error, status, layout.first_line, 0);
    status = read_tiles_and_marks(*maze, &layout, &style, reading, error);
    if (status == MAZE_OK)
        status = check_wall(*maze, options, &style, reading, error);
    if (status == MAZE_OK)
        status = interpret(*maze, &header, &style, reading, error);
    if (status != MAZE_OK)
        return blame_split(&layout, status, error);
    /* A size line that counts the rows of all parts is proof enough. */
    if (layout.split_line && !mz_header_size_fits(&header, &style, *maze))
        status = mz_check_seams(&layout, &style, *maze, error);
    return status == MAZE_OK ? mz_assume_ends(*maze, NULL, reading, error) : status;
}

/* Notes `wall` as a candidate if the file is read once the user names it. Fails only for lack of memory. */
static maze_status try_wall(mz_text text, mz_symbol wall, mz_spelling spelling, mz_reading *reading)
{
    char name[MZ_CHARACTER_SIZE];
    mz_name_symbol(wall, spelling, name);
    mz_reading trial = {0};
    maze_map *maze = NULL;
    const maze_status status = read_in_style(text, mz_detect_style(text, name),
                                             &(mz_read_options){.wall = name}, &trial, &maze, NULL);
    maze_free(maze);
    if (status == MAZE_OK)
        memcpy(reading->candidates[reading->candidate_count++], name, sizeof name);
    return status == MAZE_NO_MEMORY ? status : MAZE_OK;
}

maze_status mz_read_tile_rows(mz_text text, const mz_read_options *options, mz_reading *reading,
                              maze_map **maze, maze_error *error)
{
    const mz_style style = mz_detect_style(text, options->wall);
    const maze_status status = read_in_style(text, style, options, reading, maze, error);
    if (style.wall_is_given || (status != MAZE_UNKNOWN_TILE && status != MAZE_BAD_CHARACTER))
        return status;
    /* Either digit of a matrix may be its wall. */
    if (try_wall(text, style.wall, style.spelling, reading) != MAZE_OK ||
        (style.numbers && try_wall(text, style.floor, style.spelling, reading) != MAZE_OK))
        return mz_fail(error, MAZE_NO_MEMORY);
    return status;
}
