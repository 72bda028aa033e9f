/* One picture through the mouse's eyes: the lens, and the things that stand and lie before it. */
#ifndef MZ_FRAME_H
#define MZ_FRAME_H

#include "first_person/materials.h"
#include "first_person/rays.h"

#define MZ_EYE_HEIGHT 0.42
/* Nothing nearer is drawn. */
#define MZ_NEAREST_DEPTH 0.04

typedef struct mz_lens {
    mz_point eye, ahead, right;
    int width, height, horizon; /* in pixels */
    double focus;               /* pixels to a maze unit, at a depth of 1 */
    double range;               /* at this depth all is haze */
    double clarity;             /* from 1, to 0 where all is haze */
} mz_lens;

/* A point as the lens sees it: x to the right, and y in depth. */
static inline mz_point mz_seen(const mz_lens *lens, mz_point point)
{
    mz_point to = mz_from_to(lens->eye, point);
    return (mz_point){mz_dot(to, lens->right), mz_dot(to, lens->ahead)};
}

/* How far a column's ray goes to the right for each unit of depth. */
static inline double mz_slant_of(const mz_lens *lens, int column)
{
    return (column + 0.5 - lens->width / 2.0) / lens->focus;
}

/* An upright picture. Its points are as the lens sees them. */
typedef struct mz_card {
    const mz_texture *texture;
    mz_point left, right;
    double foot, top; /* heights */
    double opacity;
    bool in_sky; /* it shows over walls, and no haze hides it */
    mz_range columns;
} mz_card;

/* A picture that lies on the ground, likewise. */
typedef struct mz_decal {
    const mz_texture *texture;
    mz_point centre, along; /* the second is a unit vector, to the picture's right */
    double length, width;
    mz_range columns;
} mz_decal;

enum { MZ_MOST_CARDS = 1024, MZ_MOST_DECALS = 1024 };

typedef struct mz_ground_row mz_ground_row;

/* All zeros is ready for mz_frame_begin(). */
typedef struct mz_frame {
    mz_lens lens;
    size_t card_count, decal_count;
    mz_card cards[MZ_MOST_CARDS];
    mz_decal decals[MZ_MOST_DECALS];

    /* Room to work in, for a picture of this size. */
    int width, height;
    mz_hit *hits; /* by column */
    mz_ground_row *rows;
    uint32_t *strip;
} mz_frame;

/* Casts every column's ray, and has no cards or decals yet. False if memory ran out. */
bool mz_frame_begin(mz_frame *frame, mz_lens lens, mz_rays *rays);
/* These leave out what has no texture, or is out of sight. They work out the columns. */
void mz_add_card(mz_frame *frame, mz_card card);
void mz_add_decal(mz_frame *frame, mz_decal decal);
void mz_paint_frame(mz_frame *frame, const mz_materials *materials, const mz_surface *surface);
void mz_frame_end(mz_frame *frame);

#endif
