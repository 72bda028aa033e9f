/* Box-drawing art with a line to each row of posts and no lines of cells between them. A post's own strokes
 * say which walls leave it, and each stroke must be met by one from the next post. */
#include "format/ends.h"
#include "import/text/line_art.h"

enum { UP = 1 << MZ_NORTH, RIGHT = 1 << MZ_EAST, DOWN = 1 << MZ_SOUTH, LEFT = 1 << MZ_WEST, NOT_DRAWN = -1 };

/* The strokes of each character from U+2500 on, as a hexadecimal digit. The diagonals have none. */
static const char box_strokes[] = "aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffff"
                                  "ffffffffffffaa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5";

/* The lines of a drawing. Columns count characters. */
typedef struct compact_art {
    mz_text text, rest; /* before its first line, and after its last */
    int lines;
    bool has_title, has_adjacent_posts;
    size_t left, right, pitch; /* a pitch of 0 cannot be read */
} compact_art;

static int take_strokes(mz_span *row)
{
    const int code = mz_box_code(row->text, row->text + row->length);
    const int digit = code >= 0 ? box_strokes[code] : '0';
    const int strokes = digit > '9' ? digit - 'a' + 10 : digit - '0';
    const bool is_space = row->text[0] == ' ';
    const size_t length = code >= 0 ? MZ_BOX_BYTES : 1;
    *row = (mz_span){row->text + length, row->length - length};
    return strokes > 0 || is_space ? strokes : NOT_DRAWN;
}

/* Whether a line begins with a stroke and has a corner, a junction or a wall's end, as no line of cells has.
 */
static bool has_post(mz_span row)
{
    if (mz_box_code(row.text, row.text + row.length) < 0)
        return false;
    while (row.length > 0) {
        const int strokes = take_strokes(&row);
        if (strokes > 0 && strokes != (UP | DOWN) && strokes != (LEFT | RIGHT))
            return true;
    }
    return false;
}

static void measure_line(compact_art *art, const mz_line *line, size_t *first_post)
{
    mz_span row = line->content;
    size_t column = line->indent;
    art->left = column < art->left ? column : art->left;
    for (; row.length > 0; column++) {
        const int strokes = take_strokes(&row);
        if (strokes <= 0 || strokes == (LEFT | RIGHT))
            continue;
        *first_post = *first_post == SIZE_MAX ? column : *first_post;
        art->pitch =
            mz_common_divisor(art->pitch, column > *first_post ? column - *first_post : *first_post - column);
    }
    art->right = column - 1 > art->right ? column - 1 : art->right;
}

/* Measures the lines that begin with a stroke, from `art->text` on. */
static void measure_art(compact_art *art)
{
    size_t first_post = SIZE_MAX;
    bool had_post = false;
    mz_line line;
    for (mz_text text = art->rest = art->text;
         mz_next_line(&text, &line) &&
         mz_box_code(line.content.text, line.content.text + line.content.length) >= 0;
         art->rest = text, art->lines++) {
        art->has_adjacent_posts |= had_post && has_post(line.content);
        had_post = has_post(line.content);
        measure_line(art, &line, &first_post);
    }
}

static bool find_art(mz_text text, compact_art *art)
{
    bool has_title = false;
    mz_line line;
    for (mz_text before = text; text.line < MZ_MAX_PREAMBLE && mz_next_line(&text, &line); before = text) {
        if (has_post(line.content)) {
            *art = (compact_art){.text = before, .has_title = has_title, .left = SIZE_MAX};
            measure_art(art);
            if (art->has_adjacent_posts)
                return true;
            text = art->rest;
            /* With a blank line after each, it would pass for art with lines of cells and no upright walls.
             */
            mz_text ahead = text;
            art->pitch = 0;
            if (art->lines == 1 && mz_next_filled_line(&ahead, &line) && has_post(line.content))
                return true;
        }
        has_title |= line.content.length > 0;
    }
    return false;
}

int mz_compact_box_art_lines(mz_text text)
{
    compact_art art;
    return find_art(text, &art) ? art.lines : 0;
}

/* Reads a line of posts, and the level walls between them. `hanging` holds whether each post above has a
 * stroke down, and is left so for the next line. Returns the column of the first fault, from 1, or 0. */
static size_t read_posts(const compact_art *art, const mz_line *line, int y, bool *hanging, maze_map *maze,
                         mz_rim *rim)
{
    const mz_grid *grid = &maze->grid;
    const bool on_rim = y == 0 || y == grid->height;
    mz_span row = line->content;
    int before = 0;
    for (size_t column = art->left; column <= art->right; column++) {
        const int strokes = column < line->indent || row.length == 0 ? 0 : take_strokes(&row);
        const int x = (int)((column - art->left) / art->pitch);
        const size_t within = (column - art->left) % art->pitch;
        /* A gap in the border is often made by rubbing out a wall and leaving its posts as they were. */
        const bool may_break = on_rim && art->pitch > 1 && within <= 1;
        if (strokes == NOT_DRAWN || (!(before & RIGHT) != !(strokes & LEFT) && !may_break))
            return column + 1;
        before = strokes;
        if (within == 1 % art->pitch && x < grid->width) {
            if (!on_rim)
                mz_bit_put(maze->walls, 2 * (size_t)mz_lattice_cell(grid, x, y - 1) + 1, strokes & RIGHT);
            else if (!(strokes & RIGHT))
                mz_rim_open(rim, y == 0 ? MZ_NORTH : MZ_SOUTH, x);
        }
        if (within > 0)
            continue;
        if (hanging[x] != ((strokes & UP) != 0) || (y == grid->height && (strokes & DOWN)))
            return column + 1;
        hanging[x] = strokes & DOWN;
        if (y < grid->height && x > 0 && x < grid->width)
            mz_bit_put(maze->walls, 2 * (size_t)mz_lattice_cell(grid, x - 1, y), hanging[x]);
        else if (y < grid->height && !hanging[x])
            mz_rim_open(rim, x == 0 ? MZ_WEST : MZ_EAST, y);
    }
    return 0;
}

maze_status mz_read_compact_box_art(mz_text text, mz_reading *reading, maze_map **maze, maze_error *error)
{
    compact_art art;
    if (!find_art(text, &art) || art.pitch == 0 || (art.right - art.left) % art.pitch != 0)
        return mz_fail(error, MAZE_BOX_ART);
    const maze_status status = mz_maze_create(&mz_square_grid, (int64_t)((art.right - art.left) / art.pitch),
                                              art.lines - 1, false, maze, error);
    if (status != MAZE_OK)
        return status;
    bool hanging[MZ_MAX_SIDE + 1] = {false};
    mz_rim rim = {0};
    mz_line line;
    for (int y = 0; y < art.lines && mz_next_line(&art.text, &line); y++) {
        const size_t fault = read_posts(&art, &line, y, hanging, *maze, &rim);
        if (fault > 0)
            return mz_at_line(error, mz_fail(error, MAZE_BOX_ART), line.number, (int)fault);
    }
    reading->assumed |= art.has_title ? MZ_ASSUMED_TITLE : 0U;
    while (mz_next_filled_line(&art.rest, &line)) {
        if (has_post(line.content))
            return mz_at_line(error, mz_fail(error, MAZE_SECOND_MAZE), line.number, 0);
        reading->assumed |= MZ_ASSUMED_FOOTER;
    }
    return mz_assume_ends(*maze, &rim, reading, error);
}
