/* Reads thin walls drawn with posts, such as "+--+". Lines of posts take turns with lines of cells, and the
 * distance between posts gives the width of a cell. */
#include "format/ends.h"
#include "import/text/line_art.h"

enum {
    /* A wider frame with no posts inside it is a box round something else. */
    MAX_LONE_PITCH = 5,
    /* Lines of posts that are farther apart do not belong to one drawing. */
    MAX_CELL_LINES = 4,
    /* Two posts and a wall, as in "+-+". A shorter line is punctuation. */
    SHORTEST_POST_LINE = 3,
    /* With a smaller share of posts, walls and spaces, a line is text that begins with "+" or "-".
     */
    LEAST_DRAWN_PERCENT = 60
};

typedef struct drawing {
    mz_text text; /* the next line is the top of the maze */
    mz_line top;
    char post;
    bool has_title;      /* there are lines above */
    bool lacks_top_wall; /* the last of them is a row of cells, so the real top wall is missing or damaged */
    size_t left, right;  /* the columns of the outermost posts */
    size_t pitch;        /* the distance between posts */
    int lines_per_row, rows;
    mz_text rest; /* after the bottom wall */
} drawing;

typedef struct art_reader {
    drawing art;
    maze_map *maze;
    mz_reading *reading;
    maze_error *error;
    mz_rim rim;
    bool has_gaps;
    char start_mark, exit_mark;
} art_reader;

static size_t count_of(const mz_line *line, char c)
{
    size_t count = 0;
    for (size_t i = 0; i < line->content.length; i++)
        count += line->content.text[i] == c;
    return count;
}

static bool begins_with(const mz_line *line, char c)
{
    return line->content.length > 0 && line->content.text[0] == c;
}

/* Posts may be left out where a wall runs straight on. */
static bool is_post_line(const mz_line *line, char post)
{
    const size_t posts = count_of(line, post), dashes = count_of(line, '-');
    const bool framed = begins_with(line, '|')
                            ? posts + dashes > 0
                            : posts > 0 && (begins_with(line, post) || begins_with(line, '-'));
    const uint64_t drawn = posts + dashes + count_of(line, ' ') + count_of(line, '|');
    return framed && line->content.length >= SHORTEST_POST_LINE &&
           100 * drawn >= LEAST_DRAWN_PERCENT * (uint64_t)line->content.length;
}

static int lines_to_next_posts(mz_text text, char post)
{
    mz_line line;
    for (int lines = 1; lines <= MAX_CELL_LINES + 1 && mz_next_line(&text, &line); lines++)
        if (is_post_line(&line, post))
            return lines;
    return 0;
}

static void measure_posts(drawing *art, const mz_line *line)
{
    const size_t first = art->top.indent;
    for (size_t i = 0; i < line->content.length; i++) {
        const size_t column = line->indent + i;
        if (line->content.text[i] != art->post)
            continue;
        art->pitch = mz_common_divisor(art->pitch, column > first ? column - first : first - column);
        /* The top line may lack a corner, but a later line that sticks out is out of line. */
        if (art->rows <= 1) {
            art->left = column < art->left ? column : art->left;
            art->right = column > art->right ? column : art->right;
        }
    }
}

/* Finds the size of the drawing that begins at `top`. Returns false if it is not a maze. */
static bool measure(drawing *art)
{
    mz_text text = art->text;
    mz_line line;
    size_t bars = 0;
    bool closed = false;
    art->left = art->right = art->top.indent;
    art->pitch = 0;
    art->rows = -1;
    for (int i = 0; mz_next_line(&text, &line); i++) {
        bars += bars == 0 && count_of(&line, '|') > 0;
        if (closed && line.content.length == 0)
            break;
        if (i % art->lines_per_row != 0)
            continue;
        if (!is_post_line(&line, art->post))
            break;
        closed = ++art->rows > 0 && count_of(&line, ' ') == 0;
        art->rest = text;
        measure_posts(art, &line);
    }
    return art->pitch > 0 && (bars > 0 || (art->rows == 1 && art->pitch > 2)) &&
           (art->pitch <= MAX_LONE_PITCH || art->pitch < art->right - art->left);
}

static bool find_drawing(mz_text text, drawing *art)
{
    *art = (drawing){.text = text};
    for (int i = 0; i < MZ_MAX_PREAMBLE && mz_next_line(&text, &art->top); i++, art->text = text) {
        if (art->top.content.length == 0) {
            art->lacks_top_wall = false;
            continue;
        }
        art->post = art->top.content.text[0];
        if (mz_is_among(art->post, "+oO.") && is_post_line(&art->top, art->post) &&
            (art->post == '+' || count_of(&art->top, '-') > 0 || count_of(&art->top, art->post) == 2)) {
            art->lines_per_row = lines_to_next_posts(text, art->post);
            if (art->lines_per_row > 1 && measure(art))
                return true;
        }
        art->has_title = true;
        art->lacks_top_wall =
            begins_with(&art->top, '|') || art->top.content.text[art->top.content.length - 1] == '|';
    }
    return false;
}

char mz_line_art_post(mz_text text)
{
    drawing art;
    return find_drawing(text, &art) ? art.post : (char)0;
}

static char character_at(const mz_line *line, size_t column)
{
    return column - line->indent < line->content.length ? line->content.text[column - line->indent]
                                                        : (char)' ';
}

static maze_status fail_wall(const art_reader *reader, const mz_line *line, size_t column)
{
    return mz_at_line(reader->error, mz_fail(reader->error, MAZE_BROKEN_WALL), line->number, (int)column + 1);
}

/* Reads a character that should be floor or a mark. `cell` is MZ_NO_CELL between two cells, where no end can
 * be. */
static maze_status read_floor(art_reader *reader, const mz_line *line, size_t column, mz_cell cell)
{
    const char c = character_at(line, column), mark = mz_lower(c);
    if (c == ' ')
        return MAZE_OK;
    if (mz_is_among(c, ".*<>^v")) {
        reader->reading->assumed |= MZ_ASSUMED_FLOOR;
        return MAZE_OK;
    }
    if (mz_is_among(c, "|-+"))
        return fail_wall(reader, line, column);
    const char *at = line->content.text + (column - line->indent);
    const bool start = mz_is_among(mark, "spa");
    char *known = start ? &reader->start_mark : &reader->exit_mark;
    if (cell == MZ_NO_CELL || !(start || mz_is_among(mark, "egfb")) || (*known && mz_lower(*known) != mark))
        return mz_fail_character(reader->error, line, at);
    *known = c;
    if (start ? reader->maze->start == cell : mz_fixture_at(reader->maze, cell) != NULL)
        return MAZE_OK;
    return mz_mark_end(reader->maze, cell, start, line, at, reader->error);
}

static void open_rim(art_reader *reader, int way, int along)
{
    mz_rim_open(&reader->rim, way, along);
    reader->has_gaps = true;
}

/* Reads the line of posts above row `y`. */
static maze_status read_post_line(art_reader *reader, const mz_line *line, int y)
{
    const drawing *art = &reader->art;
    const mz_grid *grid = &reader->maze->grid;
    const bool on_rim = y == 0 || y == grid->height;
    maze_status status = MAZE_OK;
    for (int x = 0; status == MAZE_OK && x <= grid->width; x++) {
        const size_t post = art->left + (size_t)x * art->pitch;
        if (character_at(line, post) != art->post && !mz_is_among(character_at(line, post), "-|+"))
            status = read_floor(reader, line, post, MZ_NO_CELL);
        if (x == grid->width)
            break;
        const mz_cell cell = mz_lattice_cell(grid, x, mz_max(0, y - 1));
        const bool wall = character_at(line, post + art->pitch / 2) == '-';
        for (size_t column = post + 1; status == MAZE_OK && column < post + art->pitch; column++)
            if (!wall)
                status = read_floor(reader, line, column, on_rim ? cell : MZ_NO_CELL);
            else if (character_at(line, column) != '-')
                status = fail_wall(reader, line, column);
        if (!on_rim)
            mz_bit_put(reader->maze->walls, 2 * (size_t)cell + 1, wall);
        else if (!wall)
            open_rim(reader, y == 0 ? MZ_NORTH : MZ_SOUTH, x);
    }
    return status;
}

/* In a row that is several lines high, each line must have the same walls as the `first`. */
static maze_status read_cell_line(art_reader *reader, const mz_line *line, const mz_line *first, int y)
{
    const drawing *art = &reader->art;
    const mz_grid *grid = &reader->maze->grid;
    maze_status status = MAZE_OK;
    for (int x = 0; status == MAZE_OK && x <= grid->width; x++) {
        const size_t side = art->left + (size_t)x * art->pitch;
        const mz_cell before = mz_lattice_cell(grid, mz_max(0, x - 1), y);
        const bool on_rim = x == 0 || x == grid->width, wall = character_at(line, side) == '|';
        if (wall != (character_at(first, side) == '|'))
            return fail_wall(reader, line, side);
        if (!wall)
            status = read_floor(reader, line, side, on_rim ? before : MZ_NO_CELL);
        if (!on_rim)
            mz_bit_put(reader->maze->walls, 2 * (size_t)before, wall);
        else if (!wall)
            open_rim(reader, x == 0 ? MZ_WEST : MZ_EAST, y);
        for (size_t i = 1; status == MAZE_OK && x < grid->width && i < art->pitch; i++)
            status = read_floor(reader, line, side + i, mz_lattice_cell(grid, x, y));
    }
    return status;
}

static maze_status read_lines(art_reader *reader)
{
    const drawing *art = &reader->art;
    mz_text text = art->text;
    mz_line line, first = {0};
    maze_status status = MAZE_OK;
    for (int i = 0; status == MAZE_OK && i <= art->rows * art->lines_per_row && mz_next_line(&text, &line);
         i++) {
        const int y = i / art->lines_per_row, within = i % art->lines_per_row;
        const size_t end = line.indent + line.content.length;
        if (within == 1)
            first = line;
        status = within == 0 ? read_post_line(reader, &line, y) : read_cell_line(reader, &line, &first, y);
        if (status == MAZE_OK && end > 0 && (line.indent < art->left || end > art->right + 1))
            status = read_floor(reader, &line, line.indent < art->left ? line.indent : end - 1, MZ_NO_CELL);
    }
    return status;
}

/* What follows may be words, but not more of a drawing. */
static maze_status read_footer(art_reader *reader)
{
    mz_text text = reader->art.rest;
    const int next = text.line + 1;
    mz_line line;
    while (mz_next_filled_line(&text, &line)) {
        if (begins_with(&line, '|') || (line.number == next && count_of(&line, '|') > 0))
            return fail_wall(reader, &line, line.indent);
        if (is_post_line(&line, reader->art.post))
            return mz_at_line(reader->error, mz_fail(reader->error, MAZE_SECOND_MAZE), line.number, 0);
        reader->reading->assumed |= MZ_ASSUMED_FOOTER;
    }
    return MAZE_OK;
}

/* Reports the first line with a post that is out of line with those before it. */
static maze_status fail_stray_post(const art_reader *reader)
{
    drawing art = reader->art;
    mz_line line = art.top;
    for (art.pitch = 0; art.pitch != 1 && mz_next_line(&art.text, &line);)
        measure_posts(&art, &line);
    return mz_at_line(reader->error, mz_fail(reader->error, MAZE_BROKEN_WALL), line.number, 0);
}

maze_status mz_read_line_art(mz_text text, bool micromouse, mz_reading *reading, maze_map **maze,
                             maze_error *error)
{
    art_reader reader = {.reading = reading, .error = error};
    const drawing *art = &reader.art;
    if (!find_drawing(text, &reader.art))
        return mz_fail(error, MAZE_NOT_A_MAZE);
    if (art->lacks_top_wall)
        return fail_wall(&reader, &art->top, art->top.indent);
    if (art->pitch == 1)
        return fail_stray_post(&reader);
    maze_status status = read_footer(&reader);
    if (status == MAZE_OK)
        status = mz_maze_create(&mz_square_grid, (int64_t)((art->right - art->left) / art->pitch), art->rows,
                                false, maze, error);
    if (status != MAZE_OK)
        return status;
    reader.maze = *maze;
    status = read_lines(&reader);
    if (status != MAZE_OK)
        return status;
    reading->assumed |= art->has_title ? MZ_ASSUMED_TITLE : 0U;
    reading->start_mark[0] = reader.start_mark;
    reading->exit_mark[0] = reader.exit_mark;
    if (reader.start_mark && reader.exit_mark &&
        (mz_lower(reader.start_mark) != 's' || !mz_is_among(mz_lower(reader.exit_mark), "eg")))
        reading->assumed |= MZ_ASSUMED_MARKS;
    return micromouse && !reader.has_gaps ? mz_assume_micromouse_ends(*maze, reading, error)
                                          : mz_assume_ends(*maze, &reader.rim, reading, error);
}
