/* The line-art format. Box-drawing and underscore art are redrawn with "+" posts, for line_art_read.c to
 * read. */
#include "import/text/line_art.h"

enum {
    /* A heading in letters made of box-drawing characters is no taller than this. */
    BANNER_LINES = 3,
    /* Fewer lines are an underline or a divider, not a drawing. */
    LEAST_LINES = 3,
    /* Enough lines for a drawing to outnumber the longest title. */
    SAMPLED_LINES = 3 * MZ_MAX_PREAMBLE,
    /* If one character in this many is no stroke, the line is text with bars in it and not a row of cells. */
    CHARACTERS_PER_STRAY = 3
};

/* "+", "-" or "|" for a character from U+2500 to U+257F, and otherwise 0. */
static char box_character(const char *at, const char *end)
{
    const int code = mz_box_code(at, end);
    if (code < 0)
        return 0;
    if (code < 0x0c)
        return "-|"[code >> 1 & 1];
    return "+-|"[(code == 0x50) + 2 * (code == 0x51)];
}

/* Whether most lines begin with a box-drawing character. */
static bool is_box_art(mz_text text)
{
    int drawn = 0, lines = 0;
    for (mz_line line; lines < SAMPLED_LINES && mz_next_filled_line(&text, &line); lines++)
        drawn += box_character(line.content.text, line.content.text + line.content.length) != 0;
    return drawn >= LEAST_LINES && 2 * drawn > lines;
}

static size_t redraw_boxes(mz_text text, char *out)
{
    size_t used = 0;
    for (const char *at = text.at; at < text.end; used++) {
        const char plain = box_character(at, text.end);
        out[used] = plain ? plain : *at;
        at += plain ? MZ_BOX_BYTES : 1;
    }
    return used;
}

typedef struct strokes {
    size_t underscores, bars, others;
} strokes;

static strokes strokes_of(const mz_line *line)
{
    strokes found = {0};
    for (size_t i = 0; i < line->content.length; i++) {
        const char c = line->content.text[i];
        found.underscores += c == '_';
        found.bars += c == '|';
        found.others += c != '_' && c != '|' && c != ' ' && c != '.';
    }
    return found;
}

/* Moves to the top wall of underscore art: a line of underscores above lines of bars. */
static bool find_top_wall(mz_text *text)
{
    mz_line line;
    for (int i = 0; i < MZ_MAX_PREAMBLE; i++) {
        mz_text ahead = *text;
        if (!mz_next_line(&ahead, &line))
            return false;
        const mz_text next = ahead;
        const strokes top = strokes_of(&line);
        bool walled = top.underscores > top.others && top.bars == 0;
        for (int row = 1; walled && row < LEAST_LINES; row++)
            walled = mz_next_line(&ahead, &line) && strokes_of(&line).bars > 0 &&
                     CHARACTERS_PER_STRAY * strokes_of(&line).others < line.content.length;
        if (walled)
            return true;
        *text = next;
    }
    return false;
}

/* Redraws only the usual kind, with a line to a row and a character to a cell. Returns 0 for any other, and
 * for marks, which would hide a wall. `out` takes two lines for each of the rows. */
static size_t redraw_underscores(mz_rows rows, char *out)
{
    const size_t across = rows.reach - rows.indent, stride = across + 1;
    bool odd_row_has_wall = false;
    mz_line line;
    for (size_t y = 0; y < (size_t)rows.count && mz_next_line(&rows.text, &line); y++) {
        char *bars = out + 2 * y * stride, *posts = bars + stride;
        for (size_t x = 0; x < across; x++) {
            const size_t index = rows.indent + x - line.indent;
            const char c = index < line.content.length ? line.content.text[index] : (char)' ';
            if (c != ' ' && c != '_' && (x % 2 != 0 || (c != '|' && c != '.')))
                return 0;
            bars[x] = " |"[c == '|'];
            posts[x] = "+ -"[x % 2 == 0 ? 0 : 1 + (c == '_')];
            odd_row_has_wall |= y % 2 != 0 && c == '_';
        }
        bars[across] = posts[across] = '\n';
    }
    return across % 2 != 0 && (odd_row_has_wall || rows.count == LEAST_LINES)
               ? 2 * stride * (size_t)rows.count
               : 0;
}

/* Reads and frees `art`. Its lines and columns are not the file's, so any fault in it is reported as
 * `refusal`. */
static maze_status read_redrawn(char *art, size_t size, maze_status refusal, mz_reading *reading,
                                maze_map **maze, maze_error *error)
{
    mz_text text;
    char *decoded = NULL;
    maze_status status = size > 0 ? mz_text_open(art, size, &text, &decoded, error) : refusal;
    if (status == MAZE_OK)
        status = mz_read_line_art(text, false, reading, maze, error);
    mz_release(decoded);
    mz_release(art);
    return status == MAZE_OK || status == MAZE_NO_MEMORY || status == MAZE_TOO_LARGE
               ? status
               : mz_fail(error, refusal);
}

static maze_status read_underscores(mz_text text, mz_reading *reading, maze_map **maze, maze_error *error)
{
    const mz_rows rows = mz_measure_rows(text);
    const size_t across = rows.reach - rows.indent;
    const maze_status status =
        mz_check_size(&mz_square_grid, (int64_t)across / 2, rows.count - 1, false, error);
    if (status != MAZE_OK)
        return status;
    char *art = mz_allocate(2 * (size_t)rows.count, across + 1);
    if (!art)
        return mz_fail(error, MAZE_NO_MEMORY);
    return read_redrawn(art, redraw_underscores(rows, art), MAZE_UNDERSCORE_ART, reading, maze, error);
}

static bool recognise(mz_text text)
{
    return mz_line_art_post(text) || is_box_art(text) || mz_compact_box_art_lines(text) > BANNER_LINES ||
           find_top_wall(&text);
}

static maze_status read_art(mz_text text, const mz_read_options *options, mz_reading *reading,
                            maze_map **maze, maze_error *error)
{
    (void)options;
    if (mz_line_art_post(text))
        return mz_read_line_art(text, false, reading, maze, error);
    if (mz_compact_box_art_lines(text) > (is_box_art(text) ? 0 : BANNER_LINES))
        return mz_read_compact_box_art(text, reading, maze, error);
    if (is_box_art(text)) {
        char *art = mz_allocate((size_t)(text.end - text.at), 1);
        return art ? read_redrawn(art, redraw_boxes(text, art), MAZE_BOX_ART, reading, maze, error)
                   : mz_fail(error, MAZE_NO_MEMORY);
    }
    mz_text top = text;
    mz_line first;
    if (!mz_next_filled_line(&top, &first) || !find_top_wall(&text))
        return mz_fail(error, MAZE_NOT_A_MAZE);
    reading->assumed |= first.number <= text.line ? MZ_ASSUMED_TITLE : 0U;
    return read_underscores(text, reading, maze, error);
}

const mz_format mz_line_art_format = {
    .name = "line-art", .squares_only = true, .recognise = recognise, .read = read_art};
