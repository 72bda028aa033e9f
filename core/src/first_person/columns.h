/* Paints a frame a column at a time, since all that stands in one is at one depth. */
#ifndef MZ_COLUMNS_H
#define MZ_COLUMNS_H

#include "first_person/frame.h"

/* Columns are painted so many at a time, where they stay in the cache, and then copied into rows. */
enum { MZ_STRIP = 16 };

/* What all the pixels of a row share. */
struct mz_ground_row {
    const uint32_t *texels;
    uint32_t bits;
    uint32_t depth;       /* in fixed point */
    uint32_t light, haze; /* the share of the ground's colour that is seen, and what is added to it */
};

typedef struct mz_column {
    const mz_lens *lens;
    const mz_materials *materials;
    const mz_ground_row *rows;
    const mz_hit *hit;
    double slant;
    uint32_t *pixels; /* from the top down */
} mz_column;

/* In a wide picture the near ground has fewer texels than pixels, so columns share it in pairs. */
static inline bool mz_pairs_columns(const mz_lens *lens)
{
    return lens->width >= 1200;
}

/* Fills the rows from the horizon down, and the colours of the sky for a whole column. */
void mz_prepare_rows(const mz_lens *lens, const mz_materials *materials, mz_ground_row *rows, uint32_t *sky);

/* In this order: the sky, cards behind the wall, the ground, decals, the wall, and cards before it. */
void mz_paint_sky(const mz_column *column, const uint32_t *sky);
/* Of 1 to MZ_STRIP columns. */
void mz_paint_ground_of(const mz_column *const *columns, int count);
void mz_paint_decal(const mz_column *column, const mz_decal *decal);
/* With its decals, to a column whose wall is no farther. */
void mz_copy_ground(const mz_column *from, const mz_column *to);
void mz_paint_wall(const mz_column *column);
/* Only if it is on that side of the wall. The column stands for `breadth` of the picture's. */
void mz_paint_card(const mz_column *column, const mz_card *card, bool behind_wall, int breadth);

#endif
