/* A grid of bytes, each paper (0) or not, and what can be measured of it. It holds pixels or tiles. */
#ifndef MZ_MASK_H
#define MZ_MASK_H

#include "base/bits.h"
#include "frontend/geometry.h"

typedef struct mz_mask {
    int width, height;
    uint8_t *at;
} mz_mask;

/* From `left` and `top` up to, but not including, `right` and `bottom`. */
typedef struct mz_bounds {
    int left, top, right, bottom;
} mz_bounds;

/* Those that return a bool fail only for want of memory. A new mask is all paper. */
bool mz_mask_create(mz_mask *mask, int width, int height);
/* The bounds may reach past the mask, where all is paper. */
bool mz_mask_crop(const mz_mask *mask, mz_bounds bounds, mz_mask *part);

static inline size_t mz_mask_size(const mz_mask *mask)
{
    return (size_t)mask->width * (size_t)mask->height;
}

static inline size_t mz_mask_index(const mz_mask *mask, int x, int y)
{
    return (size_t)y * (size_t)mask->width + (size_t)x;
}

static inline bool mz_mask_has(const mz_mask *mask, int x, int y)
{
    return x >= 0 && y >= 0 && x < mask->width && y < mask->height;
}

static inline uint8_t mz_mask_get(const mz_mask *mask, int x, int y)
{
    return mz_mask_has(mask, x, y) ? mask->at[mz_mask_index(mask, x, y)] : 0;
}

/* Sets of the values in a mask. */
enum { MZ_PAPER = 1 << 0, MZ_NOT_PAPER = 0xfe };

static inline bool mz_is_among(uint8_t value, unsigned values)
{
    return values >> value & 1;
}

/* The eight neighbours, clockwise from the one above. */
extern const int mz_ring_x[8], mz_ring_y[8];

/* How many separate stretches of paper, or of ink, meet a place by its sides. Where that is 1, the place can
 * join them without joining or parting anything else. */
int mz_stretches_round(const mz_mask *mask, int x, int y, bool of_paper);

/* Each place's distance from the nearest that has one of `values`, in fifths. NULL if memory ran out. */
enum { MZ_FIFTHS = 5 };
uint16_t *mz_distances(const mz_mask *mask, unsigned values);

typedef struct mz_piece {
    mz_bounds bounds;
    int area;
    int outline; /* the sides of its places that face something else: twice the length of a thin stroke */
    int x, y;    /* its first place */
    bool chosen;
} mz_piece;

/* The connected parts of some values. Paper connects by its sides, and ink by its corners too. */
typedef struct mz_pieces {
    uint32_t *labels; /* by place: the piece's number, from 1; or 0 */
    mz_piece *list;   /* by number */
    uint32_t count;
} mz_pieces;

/* mz_pieces_free() must follow, even if this fails. */
bool mz_find_pieces(const mz_mask *mask, unsigned values, mz_pieces *pieces);
void mz_pieces_free(mz_pieces *pieces);
/* Gives a value to the places of the pieces that are chosen. */
void mz_mark_pieces(mz_mask *mask, const mz_pieces *pieces, uint8_t value);

static inline int mz_extent(mz_bounds bounds)
{
    return mz_max(bounds.right - bounds.left, bounds.bottom - bounds.top);
}

static inline mz_point mz_bounds_centre(mz_bounds bounds)
{
    return (mz_point){(bounds.left + bounds.right) / 2.0, (bounds.top + bounds.bottom) / 2.0};
}

static inline mz_bounds mz_bounds_grown(mz_bounds bounds, int by)
{
    return (mz_bounds){bounds.left - by, bounds.top - by, bounds.right + by, bounds.bottom + by};
}

static inline mz_bounds mz_bounds_joined(mz_bounds a, mz_bounds b)
{
    return (mz_bounds){mz_min(a.left, b.left), mz_min(a.top, b.top), mz_max(a.right, b.right),
                       mz_max(a.bottom, b.bottom)};
}

static inline bool mz_runs_off(const mz_mask *mask, mz_bounds box)
{
    return box.left == 0 || box.top == 0 || box.right == mask->width || box.bottom == mask->height;
}

static inline bool mz_bounds_meet(mz_bounds a, mz_bounds b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

#endif
