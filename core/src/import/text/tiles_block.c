/* Finding a maze's rows. A line that may be a damaged row counts as one, to be refused rather than skipped.
 */
#include "import/text/tiles.h"

enum { LONGEST_FOOTER = 12, LONGEST_HEADER_LINE = 4, LARGEST_REMARK = 6 };

typedef struct makeup {
    size_t tiles, walls, floors, marks;
    bool has_word;
} makeup;

static makeup makeup_of(mz_span body, const mz_style *style)
{
    makeup made = {0};
    mz_symbol before = MZ_NO_SYMBOL;
    for (mz_tile tile; mz_take_tile(&body, style->spacing, &tile); made.tiles++) {
        const mz_symbol symbol = tile.symbol;
        const bool wall = symbol == style->wall,
                   floor = symbol == style->floor || (!style->numbers && mz_is_among(symbol, " ."));
        const bool mark =
            !wall && !floor && (mz_looks_like_mark(symbol) || (style->numbers && mz_is_among(symbol, "23")));
        const bool wordy =
            !wall && !floor && !mz_is_digit(symbol) &&
            (mz_is_letter(symbol) || (symbol == MZ_STRANGE_SYMBOL && tile.text.text[0] != '\t'));
        made.walls += wall;
        made.floors += floor;
        made.marks += mark;
        if (!mz_is_unseparated(style->spacing))
            made.has_word |= symbol == MZ_STRANGE_SYMBOL &&
                             (mz_is_letter(tile.text.text[tile.text.length / 2]) || tile.text.text[0] & 0x80);
        else if (wordy && before && (symbol != before || symbol == MZ_STRANGE_SYMBOL))
            made.has_word |= !(mark && mz_looks_like_mark(before));
        before = wordy ? symbol : MZ_NO_SYMBOL;
    }
    return made;
}

static bool is_pair_next(mz_cutter ahead)
{
    mz_row next;
    return mz_next_row(&ahead, &next) && mz_count_tiles(mz_sample(next.body), MZ_TOKENS) == 2;
}

static bool is_number_row(const mz_row *row, const mz_cutter *after, const mz_style *style, bool begun)
{
    const makeup made = makeup_of(mz_sample(row->body), style);
    const size_t binary = made.walls + made.floors, known = binary + made.marks;
    if (made.tiles == style->usual_width && made.tiles > 2 && !made.has_word &&
        (style->spacing != MZ_PACKED || 2 * known > made.tiles))
        return known > 0 || mz_is_digit(row->body.text[0]);
    const bool is_short = made.tiles <= 2
                              ? made.tiles < style->usual_width
                              : made.tiles <= LONGEST_HEADER_LINE && made.tiles + 1 < style->usual_width;
    const bool spaced = style->spacing == MZ_PACKED && mz_count_tiles(mz_sample(row->body), MZ_TOKENS) > 1;
    if (!begun && (spaced || (is_short && !(made.tiles == 3 && binary == 3 && style->spacing != MZ_PACKED))))
        return false;
    /* Below the rows, these are the places of the ends, unless they can be a row cut short. */
    if (is_short && (binary < made.tiles || (made.tiles == 2 && is_pair_next(*after))))
        return false;
    return made.has_word ? 4 * known > 3 * made.tiles : 2 * known > made.tiles;
}

/* `reach` is that of the rows straight above, or 0. */
static bool is_character_row(const mz_row *row, const mz_style *style, size_t reach)
{
    const makeup made = makeup_of(mz_sample(row->body), style);
    const size_t known = made.walls + made.floors + made.marks;
    const bool is_comment = made.walls == 1 && mz_is_among(row->body.text[0], "#%*") &&
                            (known < made.tiles || (made.tiles == 1 && !style->one_column &&
                                                    row->line.trailing < 4 && style->floor != ' '));
    const bool is_place = reach == 0 && made.walls == 0 && !style->spaced && mz_is_digit(row->body.text[0]) &&
                          mz_count_tiles(mz_sample(row->body), MZ_TOKENS) == 2;
    if (is_place || (style->has_ellipsis && mz_is_ellipsis(row->body)))
        return false;
    if (made.walls == 0 && known < made.tiles && mz_is_prose(mz_sample(row->body)))
        return false;
    if (made.has_word && reach > 0 && 2 * made.walls > made.tiles)
        return true;
    if (made.has_word)
        return !mz_is_prose(mz_sample(row->body)) && made.walls > 0 && 2 * known > made.tiles &&
               (style->spacing == MZ_FIELDS ||
                row->indent + mz_count_tiles(row->body, style->spacing) == reach);
    if (is_comment && reach == 0)
        return false;
    return known == made.tiles || (made.walls > 0 ? 4 * known > made.tiles : 4 * known >= 3 * made.tiles);
}

/* Rows with nothing between them but, at most, a blank line after each. */
typedef struct run {
    mz_block block;
    size_t reach, least_reach, tiles;
    size_t indents; /* of all rows together */
    mz_span first, last;
    size_t width; /* of every row without its indent, or 0 if they differ */
    bool is_rule; /* one line, all of one character, as a banner has */
} run;

static bool is_uniform(mz_span body)
{
    const mz_symbol first = mz_take_symbol(&body);
    while (body.length > 0)
        if (mz_take_symbol(&body) != first)
            return false;
    return true;
}

static void extend(run *rows, const mz_cutter *before, const mz_row *row, const mz_style *style)
{
    const size_t indent = style->numbers ? 0 : row->indent;
    const size_t tiles = mz_count_tiles(row->body, style->spacing), reach = indent + tiles;
    if (rows->block.height++ == 0)
        *rows =
            (run){.block = {.start = *before, .first_line = row->line.number, .height = 1, .indent = indent},
                  .least_reach = reach,
                  .first = row->body,
                  .width = tiles};
    rows->is_rule = rows->block.height == 1 && is_uniform(row->body);
    rows->block.indent = indent < rows->block.indent ? indent : rows->block.indent;
    rows->reach = reach > rows->reach ? reach : rows->reach;
    rows->least_reach = reach < rows->least_reach ? reach : rows->least_reach;
    rows->tiles += tiles;
    rows->indents += indent;
    rows->last = row->body;
    rows->width = tiles == rows->width ? tiles : 0;
    rows->block.last_line = row->line.number;
}

typedef struct search {
    const mz_style *style;
    run maze, current;
    mz_span rule;           /* the last one met above the maze */
    int blanks;             /* since the last row */
    size_t narrowest_blank; /* of those */
    int other_lines;        /* since the maze, or the top */
    int second_maze;        /* the line where one begins */
} search;

static bool is_mostly_wall(mz_span body, const mz_style *style)
{
    const makeup made = makeup_of(mz_sample(body), style);
    return 4 * made.walls > 3 * made.tiles;
}

/* Whether a rule one line away is the maze's outer wall, cut off by a damaged row. */
static bool is_cut_off(const run *upper, const run *lower, const mz_style *style)
{
    return lower->block.first_line == upper->block.last_line + 2 &&
           is_mostly_wall(upper->last, style) != is_mostly_wall(lower->first, style);
}

/* Of two runs, one must be a mere rule or remark, and not as wide as the maze with only blank lines between.
 */
static void end_run(search *found)
{
    const run *rows = &found->current;
    if (rows->block.height == 0)
        return;
    const bool better =
        !rows->is_rule && found->maze.is_rule ? true : rows->tiles > found->maze.tiles && !rows->is_rule;
    const run *loser = better ? &found->maze : rows;
    const bool alike = rows->reach == found->maze.reach &&
                       (found->other_lines == 0 || is_cut_off(&found->maze, rows, found->style));
    const bool slight = loser->is_rule || (loser->block.height == 1 && loser->tiles <= 3);
    if (found->maze.block.height > 0 && (alike || !slight) && !found->second_maze)
        found->second_maze = rows->block.first_line;
    if (rows->is_rule)
        found->rule = rows->first;
    if (better || found->maze.block.height == 0) {
        found->maze = *rows;
        found->other_lines = 0;
    } else {
        found->other_lines++;
    }
    found->current = (run){0};
}

/* A banner's second rule, straight above the maze, is no row of it. */
static bool closes_banner(const search *found, const mz_cutter *after, const mz_row *row)
{
    mz_cutter ahead = *after;
    mz_row next;
    return found->current.block.height == 0 && found->maze.is_rule && found->other_lines > 0 &&
           found->blanks == 0 && row->body.length == found->rule.length &&
           memcmp(row->body.text, found->rule.text, row->body.length) == 0 && mz_next_row(&ahead, &next) &&
           next.body.length != row->body.length;
}

/* Whether one blank line and then a row follow. */
static bool is_spaced_from_next(mz_cutter ahead, const mz_style *style)
{
    mz_row next;
    if (!mz_next_row(&ahead, &next) || next.body.length > 0 || !mz_next_row(&ahead, &next))
        return false;
    mz_indent_in_tiles(&next, style->spacing);
    return next.body.length > 0 && is_character_row(&next, style, 0);
}

static bool begins_double_spacing(const search *found, const mz_cutter *after, const mz_row *row)
{
    const mz_style *style = found->style;
    if (found->current.block.height != 1 || found->blanks != 1)
        return false;
    const size_t reach = (style->numbers ? 0 : row->indent) + mz_count_tiles(row->body, style->spacing);
    return reach == found->current.reach ||
           (!style->numbers && style->floor == ' ' && is_spaced_from_next(*after, style));
}

static bool is_outer_wall(mz_span body, const run *rows, const mz_style *style)
{
    return is_mostly_wall(body, style) &&
           2 * mz_count_tiles(body, style->spacing) > rows->reach - rows->block.indent;
}

/* In a maze with no outer wall, lines of spaces as wide as the rows are rows. */
static bool blanks_are_floor(const search *found, const mz_row *row)
{
    const mz_style *style = found->style;
    const run *rows = &found->current;
    return found->blanks > 0 && rows->block.height > 0 && !rows->block.double_spaced && style->floor == ' ' &&
           mz_is_unseparated(style->spacing) && found->narrowest_blank >= rows->reach &&
           found->narrowest_blank >= row->indent + mz_count_tiles(row->body, style->spacing) &&
           !is_outer_wall(rows->last, rows, style) && !is_outer_wall(row->body, rows, style);
}

static void meet_blank(search *found, const mz_line *line)
{
    const size_t width = line->content.length == 0 ? line->trailing : 0;
    if (found->blanks++ == 0 || width < found->narrowest_blank)
        found->narrowest_blank = width;
}

static void meet_row(search *found, const mz_cutter *before, const mz_cutter *after, const mz_row *row)
{
    mz_block *block = &found->current.block;
    if (blanks_are_floor(found, row)) {
        block->height += found->blanks;
        found->current.indents += (size_t)found->blanks * found->current.reach;
        found->current.least_reach = 0;
    } else if (begins_double_spacing(found, after, row)) {
        block->double_spaced = true;
    } else if (block->height == 2 && block->double_spaced && found->blanks == 0 && !found->second_maze) {
        found->second_maze = row->line.number - 1;
    } else if (found->blanks != block->double_spaced) {
        end_run(found);
    }
    extend(&found->current, before, row, found->style);
    found->blanks = 0;
}

static bool is_plausible(const search *found)
{
    const run *rows = &found->maze;
    const size_t area = (rows->reach - rows->block.indent) * (size_t)rows->block.height;
    const size_t spanned = rows->tiles + rows->indents - rows->block.indent * (size_t)rows->block.height;
    const bool alone = rows->block.first_line == 1 && found->other_lines == 0;
    return rows->block.height > 0 && found->other_lines <= LONGEST_FOOTER + rows->block.height &&
           rows->block.first_line <= MZ_MAX_PREAMBLE + 1 &&
           (alone ||
            (!rows->is_rule && 2 * spanned > area && (area > LARGEST_REMARK || found->style->floor != ' ')));
}

maze_status mz_find_block(mz_text text, const mz_style *style, mz_block *block, maze_error *error)
{
    search found = {.style = style};
    mz_cutter cutter = {.text = text}, before = cutter;
    for (mz_row row; !found.second_maze && mz_next_row(&cutter, &row); before = cutter) {
        const bool begun =
            found.current.block.height > 0 && found.blanks == found.current.block.double_spaced;
        mz_indent_in_tiles(&row, style->spacing);
        if (row.body.length == 0) {
            meet_blank(&found, &row.line);
        } else if ((style->numbers ? is_number_row(&row, &cutter, style, begun)
                                   : is_character_row(&row, style, begun ? found.current.reach : 0)) &&
                   !closes_banner(&found, &cutter, &row)) {
            meet_row(&found, &before, &cutter, &row);
            found.current.block.rest = cutter.text;
        } else {
            end_run(&found);
            found.other_lines++;
            found.blanks = 0;
        }
    }
    end_run(&found);
    if (found.second_maze && found.maze.block.height > 1)
        return mz_at_line(error, mz_fail(error, MAZE_SECOND_MAZE), found.second_maze, 0);
    if (found.second_maze || !is_plausible(&found))
        return mz_at_line(error, mz_fail(error, MAZE_NOT_A_MAZE), 1, 0);
    *block = found.maze.block;
    block->width =
        style->numbers && style->usual_width ? style->usual_width : found.maze.reach - block->indent;
    block->padded = found.maze.least_reach < found.maze.reach;
    block->flush =
        style->numbers || (style->spacing == MZ_PACKED && style->floor != ' ' && found.maze.width > 0);
    if (block->flush && !style->numbers) {
        block->width = found.maze.width;
        block->padded = false;
    }
    block->has_footer = found.other_lines > 0;
    return MAZE_OK;
}
