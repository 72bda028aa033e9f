/* A picture reduced to dark and pale pixels, and what can be measured of them. Axis 0 is x and axis 1 is y.
 * An "edge" is a place where dark meets pale. */
#ifndef MZ_BITMAP_H
#define MZ_BITMAP_H

#include "format/ends.h"

#include <maze/picture.h>

/* From `low` up to, but not including, `high`. */
typedef struct mz_area {
    int low[2], high[2];
} mz_area;

typedef struct mz_bitmap {
    const maze_picture *picture;
    int dark, light; /* the grey of the walls, and of the paper */
    mz_word *bits;   /* set for a dark pixel */
    size_t row_bits; /* from one row to the next */
} mz_bitmap;

/* The part of a bitmap that may be a maze. */
typedef struct mz_figure {
    const mz_bitmap *bitmap;
    mz_area box;
    int size[2];
    bool has_caption;      /* there are dark pixels above or below the box */
    bool has_no_blank_row; /* no row of the box is blank */
    /* For each boundary between pixels, from 0 to `size`: how many edges lie on it. */
    uint32_t *edges[2];
    uint64_t edge_count[2];
    /* The narrowest common width of a dark stretch, and of a pale one between dark ones; or else 0.
     */
    double stroke, space;
} mz_figure;

/* Both fail only for want of memory. */
bool mz_bitmap_create(mz_bitmap *bitmap, const maze_picture *picture);
bool mz_figure_measure(mz_figure *figure);
void mz_figure_release(mz_figure *figure);

/* Sets the bits of the pixels that are darker than mz_bitmap_level(). */
void mz_bitmap_threshold(mz_bitmap *bitmap, int percent);
/* Counts the dark pixels. The area must lie within the picture. */
int64_t mz_bitmap_count(const mz_bitmap *bitmap, mz_area area);
/* Whether fewer than one in ten of an area's dark pixels are of a middling grey. */
bool mz_bitmap_is_crisp(const mz_bitmap *bitmap, mz_area area);

/* Whether nearly all of an axis's edges in a range lie within `reach` of origin + n * pitch. */
bool mz_edges_fit(const mz_figure *figure, int axis, mz_range range, double origin, double pitch,
                  double reach);

/* Whether walls and passages are equally wide, but for rounding to pixels. */
bool mz_walls_match_passages(const mz_figure *figure);

/* The width of the paper on the left, if there is as much on the right and below; otherwise -1. */
int mz_even_margin(const mz_figure *figure);

/* Both fail with MAZE_NO_LATTICE, and may leave a maze behind. `rim` starts closed. */
maze_status mz_read_thin_lines(const mz_figure *figure, maze_map **maze, mz_rim *rim, maze_error *error);
maze_status mz_read_square_tiles(const mz_figure *figure, maze_map **maze, maze_error *error);

/* Percentages for mz_bitmap_level(). Up to the first a pixel is wall, and from the second it is paper.
 * Between them lie soft edges and coloured marks. */
enum { MZ_SURELY_DARK = 28, MZ_SURELY_PALE = 62 };

/* The grey that is so many percent of the way from the walls' to the paper's. */
static inline int mz_bitmap_level(const mz_bitmap *bitmap, int percent)
{
    return bitmap->dark + (bitmap->light - bitmap->dark) * percent / 100;
}

static inline int mz_grey_at(const mz_bitmap *bitmap, int x, int y)
{
    return bitmap->picture->pixels[(size_t)y * bitmap->picture->stride + (size_t)x];
}

/* The pixels of a row from `x` on, up to 64 of them and short of `end`. */
static inline mz_word mz_bitmap_word(const mz_bitmap *bitmap, int x, int end, int y)
{
    mz_word word = mz_bits_at(bitmap->bits, (size_t)y * bitmap->row_bits + (size_t)x);
    return end - x < 64 ? word & (((mz_word)1 << (end - x)) - 1) : word;
}

static inline int64_t mz_area_size(mz_area area)
{
    return (int64_t)mz_max(0, area.high[0] - area.low[0]) * mz_max(0, area.high[1] - area.low[1]);
}

#endif
