/* The .ber maps of a programming course: 1 is wall, 0 floor, P the start and E an exit. Other letters are
 * things to collect or to avoid, and are floor to us. */
#include "import/text/tiles.h"

#include "format/ends.h"
#include "format/formats.h"

/* A shorter line of digits is a size. */
enum { SHORTEST_ROW = 3 };

typedef struct ber_map {
    mz_text text, rest; /* before the first row, and after the last */
    size_t width;
    int height;
    bool has_title;
    bool has[128]; /* by character */
} ber_map;

/* The top or bottom wall, which an end may stand in. */
static bool is_outer_row(mz_span row)
{
    size_t walls = 0;
    for (size_t i = 0; i < row.length; i++)
        if (row.text[i] == '1')
            walls++;
        else if (!mz_is_among(row.text[i], "PEpe"))
            return false;
    return row.length >= SHORTEST_ROW && mz_is_majority(walls, row.length);
}

static bool may_be_row(mz_span row)
{
    return row.length >= SHORTEST_ROW && (row.text[0] == '1' || row.text[row.length - 1] == '1');
}

static bool find_map(mz_text text, ber_map *map)
{
    *map = (ber_map){.text = text};
    mz_line line, last = {0};
    for (; mz_next_line(&text, &line) && line.number < MZ_MAX_PREAMBLE; map->text = text, last = line) {
        if (is_outer_row(line.content))
            break;
        map->has_title |= line.content.length > 0;
    }
    if (map->text.line == text.line || !is_outer_row(line.content))
        return false;
    map->width = line.content.length;
    /* Then the real top row has a gap, and this one is inside the maze. */
    if (last.content.length == map->width && may_be_row(last.content) && !mz_is_prose(last.content))
        return false;
    for (map->rest = text = map->text; mz_next_line(&text, &line) && may_be_row(line.content);
         map->rest = text, last = line, map->height++)
        for (size_t i = 0; i < line.content.length; i++)
            map->has[line.content.text[i] & 0x7f] = true;
    return is_outer_row(last.content);
}

static bool has_letter(const ber_map *map, char capital)
{
    return map->has[(int)capital] || map->has[(int)mz_lower(capital)];
}

/* With no other letters it is a matrix like any other, and with an S but no C the S may be its start. */
static bool recognise_ber(mz_text text)
{
    ber_map map;
    if (!find_map(text, &map) || !has_letter(&map, 'P') || !has_letter(&map, 'E'))
        return false;
    bool has_others = false;
    for (const char *letter = "ABDFGHIJKLMNOQRTUVWXYZ"; *letter; letter++)
        has_others |= has_letter(&map, *letter);
    return has_letter(&map, 'C') || (has_others && !has_letter(&map, 'S'));
}

static maze_status read_ber_row(maze_map *maze, mz_cell cell, const mz_line *line, mz_reading *reading,
                                maze_error *error)
{
    const mz_span row = line->content;
    if (row.length != (size_t)maze->grid.width)
        return mz_fail_row_length(error, line, row.length, (size_t)maze->grid.width);
    maze_status status = MAZE_OK;
    for (const char *tile = row.text; status == MAZE_OK && tile < row.text + row.length; tile++, cell++)
        if (*tile == '0' || *tile == '1')
            mz_bit_put(maze->solid, cell, *tile == '1');
        else if (*tile == reading->start_mark[0] || *tile == reading->exit_mark[0])
            status = mz_mark_end(maze, cell, *tile == reading->start_mark[0], line, tile, error);
        else if (mz_is_letter(*tile))
            reading->assumed |= MZ_ASSUMED_FLOOR;
        else
            status = mz_fail_character(error, line, tile);
    return status;
}

static maze_status read_ber(mz_text text, const mz_read_options *options, mz_reading *reading,
                            maze_map **maze, maze_error *error)
{
    if (options->wall && strcmp(options->wall, "1") != 0)
        return mz_read_tile_rows(text, options, reading, maze, error);
    ber_map map;
    if (!find_map(text, &map))
        return mz_fail(error, MAZE_NOT_A_MAZE);
    reading->wall[0] = '1';
    /* Beside a capital, a small letter is something else. */
    reading->start_mark[0] = map.has['P'] ? 'P' : 'p';
    reading->exit_mark[0] = map.has['E'] ? 'E' : 'e';
    reading->assumed |= map.has_title ? MZ_ASSUMED_TITLE : 0U;
    maze_status status = mz_maze_create(&mz_square_grid, (int64_t)map.width, map.height, true, maze, error);
    mz_line line;
    for (int y = 0; status == MAZE_OK && y < map.height && mz_next_line(&map.text, &line); y++)
        status = read_ber_row(*maze, mz_lattice_cell(&(*maze)->grid, 0, y), &line, reading, error);
    while (status == MAZE_OK && mz_next_filled_line(&map.rest, &line)) {
        if (is_outer_row(line.content))
            return mz_at_line(error, mz_fail(error, MAZE_SECOND_MAZE), line.number, 0);
        reading->assumed |= MZ_ASSUMED_FOOTER;
    }
    return status == MAZE_OK ? mz_assume_ends(*maze, NULL, reading, error) : status;
}

const mz_format mz_ber_format = {
    .name = "ber", .extensions = {"ber"}, .squares_only = true, .recognise = recognise_ber, .read = read_ber};
