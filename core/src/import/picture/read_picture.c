/* Finds the maze in a picture by trial: at several thresholds, with and without what may be captions, as
 * tiles and as thin lines. The first reading that fits the pixels wins. */
#include "frontend/files.h"

#include "import/picture/bitmap.h"

#include <stdlib.h>

/* Percentages for mz_bitmap_level(). */
enum {
    HALF_WAY = 54,   /* just over, so that a pixel that is half covered is dark */
    FAINT_LINES = 80 /* takes in lines that scaling has made pale */
};

enum {
    /* With fewer greys between walls and paper, the picture is blank but for noise. */
    LEAST_CONTRAST = 48,
    /* The most lines of caption on each side of the maze. */
    MAX_CAPTION_BANDS = 4,
    /* In pixels. A lower band is a line of the maze, not a line of words. */
    LEAST_LETTER = 5,
    /* A band is too tall for words if it is over this many pixels and a quarter of the maze's height.
     */
    USUAL_LETTER = 64,
    CAPTIONS_PER_HEIGHT = 4,
    /* In pixels. A wall this thick may be a tile even if the passages are much wider. */
    THICK_STROKE = 8
};

/* A band is a stretch of rows that have dark pixels. Only the first and last few can be captions, so all
 * those between are merged into one. */
typedef struct bands {
    mz_area areas[2 * MAX_CAPTION_BANDS + 1];
    int count;
} bands;

static mz_area bounding_area(mz_area a, mz_area b)
{
    for (int axis = 0; axis < 2; axis++) {
        a.low[axis] = mz_min(a.low[axis], b.low[axis]);
        a.high[axis] = mz_max(a.high[axis], b.high[axis]);
    }
    return a;
}

static void add_row(bands *found, mz_area row)
{
    mz_area *areas = found->areas;
    if (found->count > 0 && areas[found->count - 1].high[1] == row.low[1]) {
        areas[found->count - 1] = bounding_area(areas[found->count - 1], row);
        return;
    }
    if (found->count == (int)MZ_COUNT(found->areas)) {
        mz_area *middle = &areas[MAX_CAPTION_BANDS];
        middle[1] = bounding_area(middle[0], middle[1]);
        memmove(middle, middle + 1, MAX_CAPTION_BANDS * sizeof *middle);
        found->count--;
    }
    areas[found->count++] = row;
}

static bands find_bands(const mz_bitmap *bitmap)
{
    const int width = bitmap->picture->width;
    bands found = {0};
    for (int y = 0; y < bitmap->picture->height; y++) {
        mz_area row = {{width, y}, {0, y + 1}};
        for (int x = 0; x < width; x += 64) {
            const mz_word word = mz_bitmap_word(bitmap, x, width, y);
            if (word) {
                row.low[0] = mz_min(row.low[0], x + mz_lowest_bit(word));
                row.high[0] = x + mz_bit_length(word);
            }
        }
        if (row.high[0] > 0)
            add_row(&found, row);
    }
    return found;
}

/* Words are low and do not line up with the maze's sides, as a piece of it or a second maze would. */
static bool is_caption(mz_area words, mz_area box)
{
    const int height = words.high[1] - words.low[1];
    return height <= mz_max(USUAL_LETTER, (box.high[1] - box.low[1]) / CAPTIONS_PER_HEIGHT) &&
           (abs(words.low[0] - box.low[0]) > 1 || abs(words.high[0] - box.high[0]) > 1);
}

static bool are_captions(const mz_area *areas, int count, mz_area box)
{
    int tallest = 0;
    for (int i = 0; i < count; i++) {
        if (!is_caption(areas[i], box))
            return false;
        tallest = mz_max(tallest, areas[i].high[1] - areas[i].low[1]);
    }
    return count == 0 || tallest >= LEAST_LETTER;
}

/* Tries both tiles and thin lines, the likelier first. */
static maze_status read_figure(const mz_figure *figure, mz_reading *reading, maze_map **out,
                               maze_error *error)
{
    /* A margin as wide as a thick wall is one tile, and the wide passages within it are rooms. */
    const bool has_rooms = figure->stroke >= (double)THICK_STROKE && mz_even_margin(figure) == figure->stroke;
    const bool even = mz_walls_match_passages(figure);
    for (int attempt = 0; attempt < 2; attempt++) {
        maze_map *maze = NULL;
        mz_rim rim = {0};
        maze_status status = (attempt == 0) == (has_rooms || even)
                                 ? mz_read_square_tiles(figure, &maze, error)
                                 : mz_read_thin_lines(figure, &maze, &rim, error);
        if (status == MAZE_OK)
            status = mz_assume_ends(maze, maze->blocks ? NULL : &rim, reading, error);
        if (status != MAZE_NO_LATTICE)
            return mz_maze_deliver(maze, status, out);
        maze_free(maze);
    }
    return MAZE_NO_LATTICE;
}

/* Reads all but `above` bands at the top and `below` at the bottom, if those look like captions.
 */
static maze_status read_between_captions(const mz_bitmap *bitmap, const bands *found, int above, int below,
                                         mz_reading *reading, maze_map **maze, maze_error *error)
{
    const int end = found->count - below;
    mz_figure figure = {.bitmap = bitmap,
                        .box = found->areas[above],
                        .has_caption = above + below > 0,
                        .has_no_blank_row = above + 1 == end};
    for (int i = above + 1; i < end; i++)
        figure.box = bounding_area(figure.box, found->areas[i]);
    if (!are_captions(found->areas, above, figure.box) ||
        !are_captions(found->areas + end, below, figure.box))
        return MAZE_NO_LATTICE;
    if (!mz_figure_measure(&figure))
        return mz_fail(error, MAZE_NO_MEMORY);
    const maze_status status = read_figure(&figure, reading, maze, error);
    mz_figure_release(&figure);
    if (status == MAZE_OK)
        reading->assumed |= (above > 0 ? MZ_ASSUMED_TITLE : 0U) | (below > 0 ? MZ_ASSUMED_FOOTER : 0U);
    return status;
}

/* Leaves out as few bands as it can. */
static maze_status read_bitmap(const mz_bitmap *bitmap, mz_reading *reading, maze_map **maze,
                               maze_error *error)
{
    const bands found = find_bands(bitmap);
    maze_status status = MAZE_NO_LATTICE;
    for (int left_out = 0; left_out < found.count; left_out++)
        for (int below = mz_max(0, left_out - MAX_CAPTION_BANDS);
             status == MAZE_NO_LATTICE && below <= mz_min(left_out, MAX_CAPTION_BANDS); below++)
            status = read_between_captions(bitmap, &found, left_out - below, below, reading, maze, error);
    return status;
}

/* Soft edges make thin walls look like blocks. Reads again at a stricter threshold, and takes the result if
 * it is a thin-wall maze of the matching size. */
static maze_status prefer_thin_walls(mz_bitmap *bitmap, mz_reading *reading, maze_map **maze,
                                     maze_error *error)
{
    mz_reading second = {.format = reading->format};
    maze_map *other = NULL;
    mz_bitmap_threshold(bitmap, HALF_WAY);
    const maze_status status = read_bitmap(bitmap, &second, &other, error);
    if (status == MAZE_OK && !other->blocks && 2 * other->grid.width + 1 == (*maze)->grid.width &&
        2 * other->grid.height + 1 == (*maze)->grid.height) {
        mz_maze_swap(*maze, other);
        *reading = second;
    }
    maze_free(other);
    return status == MAZE_NO_MEMORY ? status : MAZE_OK;
}

maze_status mz_read_picture(const maze_picture *picture, mz_reading *reading, maze_map **maze,
                            maze_error *error)
{
    /* After the usual level come those for faint lines, for heavy blur, and for dark marks on the floor. */
    static const int levels[] = {MZ_SURELY_PALE, FAINT_LINES, HALF_WAY, MZ_SURELY_DARK};
    *reading = (mz_reading){.format = "picture"};
    if (picture->width < 1 || picture->height < 1)
        return mz_fail(error, MAZE_EMPTY_FILE);
    mz_bitmap bitmap;
    if (!mz_bitmap_create(&bitmap, picture))
        return mz_fail(error, MAZE_NO_MEMORY);
    maze_map *made = NULL;
    const mz_area whole = {{0, 0}, {picture->width, picture->height}};
    maze_status status = MAZE_NO_LATTICE;
    for (size_t i = 0; i < MZ_COUNT(levels) && status == MAZE_NO_LATTICE; i++)
        if (bitmap.light - bitmap.dark >= LEAST_CONTRAST &&
            (levels[i] != MZ_SURELY_DARK || mz_bitmap_is_crisp(&bitmap, whole))) {
            mz_bitmap_threshold(&bitmap, levels[i]);
            status = read_bitmap(&bitmap, reading, &made, error);
        }
    if (status == MAZE_OK && made->blocks && picture->width > 2 * made->grid.width)
        status = prefer_thin_walls(&bitmap, reading, &made, error);
    mz_release(bitmap.bits);
    return status == MAZE_NO_LATTICE ? mz_fail(error, status) : mz_maze_deliver(made, status, maze);
}
