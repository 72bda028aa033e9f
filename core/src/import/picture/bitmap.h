/* The dark pixels of a picture, and what can be measured of them. Axis 0 is x and axis 1 is y. */
#ifndef MZ_BITMAP_H
#define MZ_BITMAP_H

#include "format/ends.h"

#include <maze/picture.h>

/* From `low` up to, but not including, `high`. */
typedef struct mz_area {
    int low[2], high[2];
} mz_area;

typedef struct mz_ink {
    const maze_picture *picture;
    int dark, light; /* the grey of the walls, and of the paper */
    mz_word *bits;
    size_t row_bits;
} mz_ink;

/* The part of the ink that may be a maze. */
typedef struct mz_figure {
    const mz_ink *ink;
    mz_area box;
    int size[2];
    bool captioned; /* there is ink above or below the box */
    bool unbroken;  /* no row of the box is blank */
    /* For each boundary between pixels, from 0 to `size`: how often ink begins or ends there. */
    uint32_t *edges[2];
    uint64_t edge_count[2];
    double stroke, space; /* the narrowest common run of ink, and of paper between ink; 0 if there is none */
} mz_figure;

/* Both fail only for want of memory. */
bool mz_ink_open(mz_ink *ink, const maze_picture *picture);
bool mz_figure_measure(mz_figure *figure);
void mz_figure_release(mz_figure *figure);

/* Takes as ink what is darker than mz_ink_level(). */
void mz_ink_take(mz_ink *ink, int percent);
/* The area must lie within the picture. */
int64_t mz_ink_count(const mz_ink *ink, mz_area area);
/* Whether fewer than one in ten of an area's dark pixels are of a middling grey. */
bool mz_ink_is_crisp(const mz_ink *ink, mz_area area);

/* Whether nearly all of an axis's edges in a range lie within `reach` of origin + n * pitch. */
bool mz_edges_fit(const mz_figure *figure, int axis, mz_range range, double origin, double pitch,
                  double reach);

/* Whether walls and passages are equally wide, but for rounding to pixels. */
bool mz_walls_match_passages(const mz_figure *figure);

/* The width of the paper on the left, if there is as much on the right and below; otherwise -1. */
int mz_even_margin(const mz_figure *figure);

/* Both fail with MAZE_NO_LATTICE, and may leave a maze behind. `rim` starts closed. */
maze_status mz_read_ink_lines(const mz_figure *figure, maze_map **maze, mz_rim *rim, maze_error *error);
maze_status mz_read_ink_tiles(const mz_figure *figure, maze_map **maze, maze_error *error);

enum { MZ_SURELY_DARK = 28, MZ_SURELY_PALE = 62 };

/* The grey that is so many percent of the way from the walls' to the paper's. */
static inline int mz_ink_level(const mz_ink *ink, int percent)
{
    return ink->dark + (ink->light - ink->dark) * percent / 100;
}

static inline int mz_grey_at(const mz_ink *ink, int x, int y)
{
    return ink->picture->pixels[(size_t)y * ink->picture->stride + (size_t)x];
}

/* The pixels of a row from `x` on, up to 64 of them and short of `end`. */
static inline mz_word mz_ink_word(const mz_ink *ink, int x, int end, int y)
{
    mz_word word = mz_bits_at(ink->bits, (size_t)y * ink->row_bits + (size_t)x);
    return end - x < 64 ? word & (((mz_word)1 << (end - x)) - 1) : word;
}

static inline int mz_lowest_bit(mz_word word)
{
    return mz_max(0, mz_bit_length(word & (~word + 1)) - 1);
}

static inline int64_t mz_area_size(mz_area area)
{
    return (int64_t)mz_max(0, area.high[0] - area.low[0]) * mz_max(0, area.high[1] - area.low[1]);
}

#endif
