/* Finds a maze's rows among titles, comments and footers. Neighbouring rows form a group, and the largest
 * group is the maze. A line that may be a damaged row counts as a row, so that it is refused, not skipped. */
#include "import/text/tiles.h"

enum {
    /* With more lines below the rows than this plus their height, the file is a document and not a maze. */
    LONGEST_FOOTER = 12,
    /* Two numbers on a line are a size or a place, and up to four may be two of those. More make a row.
     */
    PAIR = 2,
    LONGEST_HEADER_LINE = 4,
    /* Three separate 0s and 1s are a row cut short, since no header has three numbers on a line. */
    SHORTEST_CUT_ROW = 3,
    /* Among other lines, a patch of up to this many tiles is punctuation, such as bullets, and not a maze. */
    LARGEST_REMARK = 6,
    /* A lone row of up to this many tiles is a stray line, and not a second maze. */
    LONGEST_STRAY_ROW = 3,
    /* Two rows that stand apart are two stray lines. It takes a third to show a pattern. */
    LEAST_JOINED_ROWS = 3,
    /* A lone "#" with this many blanks after it is a row of wall and floor, and not an empty comment. */
    LEAST_TRAILING_FLOOR = 4,
    /* The share of a line that must be wall, floor or marks for it to be a damaged row and not a title. A
     * line with a wall and no word in it needs less. */
    KNOWN_PERCENT = 75,
    KNOWN_PERCENT_WITH_WALL = 25,
    /* A row with more wall than this is an outer wall, and not a row through the passages. */
    OUTER_WALL_PERCENT = 75
};

/* What a line is made of. */
typedef struct tile_counts {
    size_t tiles, walls, floors, marks;
    bool has_word;
} tile_counts;

static tile_counts count_kinds(mz_span body, const mz_style *style)
{
    tile_counts counts = {0};
    mz_symbol before = MZ_NO_SYMBOL;
    for (mz_tile tile; mz_take_tile(&body, style->spacing, &tile); counts.tiles++) {
        const mz_symbol symbol = tile.symbol;
        const bool wall = symbol == style->wall,
                   floor = symbol == style->floor || (!style->numbers && mz_is_among(symbol, " ."));
        const bool mark =
            !wall && !floor && (mz_looks_like_mark(symbol) || (style->numbers && mz_is_among(symbol, "23")));
        const bool in_word =
            !wall && !floor && !mz_is_digit(symbol) &&
            (mz_is_letter(symbol) || (symbol == MZ_UNKNOWN_SYMBOL && tile.text.text[0] != '\t'));
        counts.walls += wall;
        counts.floors += floor;
        counts.marks += mark;
        if (!mz_is_unseparated(style->spacing))
            counts.has_word |=
                symbol == MZ_UNKNOWN_SYMBOL &&
                (mz_is_letter(tile.text.text[tile.text.length / 2]) || tile.text.text[0] & 0x80);
        else if (in_word && before && (symbol != before || symbol == MZ_UNKNOWN_SYMBOL))
            counts.has_word |= !(mark && mz_looks_like_mark(before));
        before = in_word ? symbol : MZ_NO_SYMBOL;
    }
    return counts;
}

static bool is_pair_next(mz_tokenizer ahead)
{
    mz_row next;
    return mz_next_row(&ahead, &next) && mz_count_tiles(mz_row_sample(next.body), MZ_TOKENS) == PAIR;
}

/* `below_rows` says that there are rows straight above. */
static bool is_number_row(const mz_row *row, const mz_tokenizer *after, const mz_style *style,
                          bool below_rows)
{
    const tile_counts counts = count_kinds(mz_row_sample(row->body), style);
    const size_t binary = counts.walls + counts.floors, known = binary + counts.marks;
    if (counts.tiles == style->usual_width && counts.tiles > PAIR && !counts.has_word &&
        (style->spacing != MZ_PACKED || mz_is_majority(known, counts.tiles)))
        return known > 0 || mz_is_digit(row->body.text[0]);
    const bool is_short = counts.tiles <= PAIR
                              ? counts.tiles < style->usual_width
                              : counts.tiles <= LONGEST_HEADER_LINE && counts.tiles + 1 < style->usual_width;
    const bool spaced =
        style->spacing == MZ_PACKED && mz_count_tiles(mz_row_sample(row->body), MZ_TOKENS) > 1;
    const bool is_cut_row =
        counts.tiles == SHORTEST_CUT_ROW && binary == counts.tiles && style->spacing != MZ_PACKED;
    if (!below_rows && (spaced || (is_short && !is_cut_row)))
        return false;
    /* A short line below the rows gives the place of an end, unless it can be a row cut short. */
    if (is_short && (binary < counts.tiles || (counts.tiles == PAIR && is_pair_next(*after))))
        return false;
    return counts.has_word ? mz_exceeds_percent(known, counts.tiles, KNOWN_PERCENT)
                           : mz_is_majority(known, counts.tiles);
}

/* `right_edge` is that of the rows straight above, or 0 if there are none. */
static bool is_character_row(const mz_row *row, const mz_style *style, size_t right_edge)
{
    const tile_counts counts = count_kinds(mz_row_sample(row->body), style);
    const size_t known = counts.walls + counts.floors + counts.marks;
    const bool is_comment =
        counts.walls == 1 && mz_is_among(row->body.text[0], "#%*") &&
        (known < counts.tiles || (counts.tiles == 1 && !style->one_column &&
                                  row->line.trailing < LEAST_TRAILING_FLOOR && style->floor != ' '));
    const bool is_place = right_edge == 0 && counts.walls == 0 && !style->spaced &&
                          mz_is_digit(row->body.text[0]) &&
                          mz_count_tiles(mz_row_sample(row->body), MZ_TOKENS) == PAIR;
    if (is_place || (style->has_ellipsis && mz_is_ellipsis(row->body)))
        return false;
    if (counts.walls == 0 && known < counts.tiles && mz_is_prose(mz_row_sample(row->body)))
        return false;
    if (counts.has_word && right_edge > 0 && mz_is_majority(counts.walls, counts.tiles))
        return true;
    if (counts.has_word)
        return !mz_is_prose(mz_row_sample(row->body)) && counts.walls > 0 &&
               mz_is_majority(known, counts.tiles) &&
               (style->spacing == MZ_FIELDS ||
                row->indent + mz_count_tiles(row->body, style->spacing) == right_edge);
    if (is_comment && right_edge == 0)
        return false;
    if (counts.walls > 0)
        return mz_exceeds_percent(known, counts.tiles, KNOWN_PERCENT_WITH_WALL);
    return 100 * known >= KNOWN_PERCENT * counts.tiles;
}

/* Rows with nothing between them but empty rows. */
typedef struct row_group {
    mz_row_layout layout;
    size_t right_edge, least_right_edge; /* the right edges of the longest and the shortest row, in tiles */
    size_t tiles;
    size_t indents; /* of all rows together */
    mz_span first, last;
    size_t width;       /* of every row without its indent, or 0 if they differ */
    bool is_divider;    /* one line of one repeated character, such as "#####" round a title */
    bool double_spaced; /* one empty row follows each row */
} row_group;

static bool is_uniform(mz_span body)
{
    const mz_symbol first = mz_take_symbol(&body);
    while (body.length > 0)
        if (mz_take_symbol(&body) != first)
            return false;
    return true;
}

static void add_row(row_group *rows, const mz_tokenizer *before, const mz_row *row, const mz_style *style)
{
    const size_t indent = style->numbers ? 0 : row->indent;
    const size_t tiles = mz_count_tiles(row->body, style->spacing), right_edge = indent + tiles;
    if (rows->layout.height++ == 0)
        *rows = (row_group){
            .layout = {.start = *before, .first_line = row->line.number, .height = 1, .indent = indent},
            .least_right_edge = right_edge,
            .first = row->body,
            .width = tiles};
    rows->is_divider = rows->layout.height == 1 && is_uniform(row->body);
    rows->layout.indent = indent < rows->layout.indent ? indent : rows->layout.indent;
    rows->right_edge = right_edge > rows->right_edge ? right_edge : rows->right_edge;
    rows->least_right_edge = right_edge < rows->least_right_edge ? right_edge : rows->least_right_edge;
    rows->tiles += tiles;
    rows->indents += indent;
    rows->last = row->body;
    rows->width = tiles == rows->width ? tiles : 0;
    rows->layout.last_line = row->line.number;
}

typedef struct row_search {
    const mz_style *style;
    bool joins_parts;        /* a group goes on past any empty rows, if the next row is as wide */
    row_group maze, current; /* the best group so far, and the one being read */
    mz_span divider;         /* the last divider above the maze */
    int blanks;              /* empty lines since the last row */
    size_t narrowest_blank;  /* the fewest spaces on any of those */
    int other_lines;         /* lines that are not rows, since the maze or the top of the file */
    int second_maze;         /* the line where a second maze begins, or 0 */
} row_search;

static bool is_mostly_wall(mz_span body, const mz_style *style)
{
    const tile_counts counts = count_kinds(mz_row_sample(body), style);
    return mz_exceeds_percent(counts.walls, counts.tiles, OUTER_WALL_PERCENT);
}

/* Whether a divider one line away is the maze's outer wall, cut off by a damaged row. */
static bool is_cut_off(const row_group *upper, const row_group *lower, const mz_style *style)
{
    return lower->layout.first_line == upper->layout.last_line + 2 &&
           is_mostly_wall(upper->last, style) != is_mostly_wall(lower->first, style);
}

/* Keeps the better of the current group and the best so far. The other is a second maze, unless it is only a
 * divider or a stray line. Even those count if they are as wide as the maze and could be a part of it. */
static void end_group(row_search *search)
{
    const row_group *rows = &search->current;
    if (rows->layout.height == 0)
        return;
    const bool better = !rows->is_divider && search->maze.is_divider
                            ? true
                            : rows->tiles > search->maze.tiles && !rows->is_divider;
    const row_group *loser = better ? &search->maze : rows;
    const bool may_belong = rows->right_edge == search->maze.right_edge &&
                            (search->other_lines == 0 || is_cut_off(&search->maze, rows, search->style));
    const bool negligible =
        loser->is_divider || (loser->layout.height == 1 && loser->tiles <= LONGEST_STRAY_ROW);
    if (search->maze.layout.height > 0 && (may_belong || !negligible) && !search->second_maze)
        search->second_maze = rows->layout.first_line;
    if (rows->is_divider)
        search->divider = rows->first;
    if (better || search->maze.layout.height == 0) {
        search->maze = *rows;
        search->other_lines = 0;
    } else {
        search->other_lines++;
    }
    search->current = (row_group){0};
}

/* Whether a line is the lower of two dividers round a title. It is no row, even just above the maze.
 */
static bool closes_banner(const row_search *search, const mz_tokenizer *after, const mz_row *row)
{
    mz_tokenizer ahead = *after;
    mz_row next;
    return search->current.layout.height == 0 && search->maze.is_divider && search->other_lines > 0 &&
           search->blanks == 0 && row->body.length == search->divider.length &&
           memcmp(row->body.text, search->divider.text, row->body.length) == 0 &&
           mz_next_row(&ahead, &next) && next.body.length != row->body.length;
}

/* Whether one blank line and then a row follow. */
static bool is_spaced_from_next(mz_tokenizer ahead, const mz_style *style)
{
    mz_row next;
    if (!mz_next_row(&ahead, &next) || next.body.length > 0 || !mz_next_row(&ahead, &next))
        return false;
    mz_indent_in_tiles(&next, style->spacing);
    return next.body.length > 0 && is_character_row(&next, style, 0);
}

static bool begins_double_spacing(const row_search *search, const mz_tokenizer *after, const mz_row *row)
{
    const mz_style *style = search->style;
    if (search->current.layout.height != 1 || search->blanks != 1)
        return false;
    const size_t right_edge = (style->numbers ? 0 : row->indent) + mz_count_tiles(row->body, style->spacing);
    return right_edge == search->current.right_edge ||
           (!style->numbers && style->floor == ' ' && is_spaced_from_next(*after, style));
}

static bool is_outer_wall(mz_span body, const row_group *rows, const mz_style *style)
{
    return is_mostly_wall(body, style) &&
           mz_is_majority(mz_count_tiles(body, style->spacing), rows->right_edge - rows->layout.indent);
}

/* In a maze with no outer wall, lines of spaces as wide as the rows are rows. */
static bool blanks_are_floor(const row_search *search, const mz_row *row)
{
    const mz_style *style = search->style;
    const row_group *rows = &search->current;
    return search->blanks > 0 && rows->layout.height > 0 && !rows->double_spaced && style->floor == ' ' &&
           mz_is_unseparated(style->spacing) && search->narrowest_blank >= rows->right_edge &&
           search->narrowest_blank >= row->indent + mz_count_tiles(row->body, style->spacing) &&
           !is_outer_wall(rows->last, rows, style) && !is_outer_wall(row->body, rows, style);
}

static void visit_blank(row_search *search, const mz_line *line)
{
    const size_t width = line->content.length == 0 ? line->trailing : 0;
    if (search->blanks++ == 0 || width < search->narrowest_blank)
        search->narrowest_blank = width;
}

static void note_empty_rows(mz_row_layout *layout, int count)
{
    layout->fewest_empty_rows = layout->height == 1 ? count : mz_min(layout->fewest_empty_rows, count);
    layout->most_empty_rows = mz_max(layout->most_empty_rows, count);
}

static void visit_row(row_search *search, const mz_tokenizer *before, const mz_tokenizer *after,
                      const mz_row *row)
{
    mz_row_layout *layout = &search->current.layout;
    if (search->joins_parts) {
        if (search->blanks > 0 && mz_count_tiles(row->body, search->style->spacing) != search->current.width)
            end_group(search);
    } else if (blanks_are_floor(search, row)) {
        layout->height += search->blanks;
        search->current.indents += (size_t)search->blanks * search->current.right_edge;
        search->current.least_right_edge = 0;
        search->blanks = 0;
    } else if (begins_double_spacing(search, after, row)) {
        search->current.double_spaced = true;
    } else if (layout->height == 2 && search->current.double_spaced && search->blanks == 0 &&
               !search->second_maze) {
        search->second_maze = row->line.number - 1;
    } else if (search->blanks != search->current.double_spaced) {
        end_group(search);
    }
    if (layout->height > 0)
        note_empty_rows(layout, search->blanks);
    add_row(&search->current, before, row, search->style);
    search->blanks = 0;
}

/* Whether the best group is a maze, and not a few symbols in a text about something else. */
static bool is_plausible(const row_search *search)
{
    const row_group *rows = &search->maze;
    const size_t area = (rows->right_edge - rows->layout.indent) * (size_t)rows->layout.height;
    const size_t spanned = rows->tiles + rows->indents - rows->layout.indent * (size_t)rows->layout.height;
    const bool alone = rows->layout.first_line == 1 && search->other_lines == 0;
    return rows->layout.height > 0 && search->other_lines <= LONGEST_FOOTER + rows->layout.height &&
           rows->layout.first_line <= MZ_MAX_PREAMBLE + 1 &&
           (alone || (!rows->is_divider && mz_is_majority(spanned, area) &&
                      (area > LARGEST_REMARK || search->style->floor != ' ')));
}

static row_search search_rows(mz_text text, const mz_style *style, bool joins_parts)
{
    row_search search = {.style = style, .joins_parts = joins_parts};
    mz_tokenizer tokenizer = {.text = text}, before = tokenizer;
    for (mz_row row; !search.second_maze && mz_next_row(&tokenizer, &row); before = tokenizer) {
        const bool below_rows =
            search.current.layout.height > 0 && search.blanks == search.current.double_spaced;
        mz_indent_in_tiles(&row, style->spacing);
        if (row.body.length == 0) {
            visit_blank(&search, &row.line);
        } else if ((style->numbers
                        ? is_number_row(&row, &tokenizer, style, below_rows)
                        : is_character_row(&row, style, below_rows ? search.current.right_edge : 0)) &&
                   !closes_banner(&search, &tokenizer, &row)) {
            visit_row(&search, &before, &tokenizer, &row);
            search.current.layout.rest = tokenizer.text;
        } else {
            end_group(&search);
            search.other_lines++;
            search.blanks = 0;
        }
    }
    end_group(&search);
    return search;
}

/* Searches again after a second maze was found, and takes the result if the parts make one rectangle. Whether
 * they are one maze can be told only from its tiles, by mz_check_seams(). */
static void try_joining_parts(mz_text text, row_search *search)
{
    row_search joined = search_rows(text, search->style, true);
    mz_row_layout *layout = &joined.maze.layout;
    if (joined.second_maze || joined.maze.width == 0 || layout->height < LEAST_JOINED_ROWS)
        return;
    if (layout->most_empty_rows > layout->fewest_empty_rows)
        layout->split_line = search->second_maze;
    *search = joined;
}

maze_status mz_find_rows(mz_text text, const mz_style *style, mz_row_layout *layout, maze_error *error)
{
    row_search search = search_rows(text, style, false);
    /* Where a blank is floor, an empty row may be a row of floor, so it cannot be skipped. */
    if (search.second_maze && style->floor != ' ')
        try_joining_parts(text, &search);
    if (search.second_maze && search.maze.layout.height > 1)
        return mz_at_line(error, mz_fail(error, MAZE_SECOND_MAZE), search.second_maze, 0);
    if (search.second_maze || !is_plausible(&search))
        return mz_at_line(error, mz_fail(error, MAZE_NOT_A_MAZE), 1, 0);
    *layout = search.maze.layout;
    layout->width =
        style->numbers && style->usual_width ? style->usual_width : search.maze.right_edge - layout->indent;
    layout->padded = search.maze.least_right_edge < search.maze.right_edge;
    layout->ignores_indents =
        style->numbers || (style->spacing == MZ_PACKED && style->floor != ' ' && search.maze.width > 0);
    if (layout->ignores_indents && !style->numbers) {
        layout->width = search.maze.width;
        layout->padded = false;
    }
    layout->has_footer = search.other_lines > 0;
    return MAZE_OK;
}
