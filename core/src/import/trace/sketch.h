/* The stages that trace a drawing, in their order. Those that return a bool fail only for want of memory.
 * Lengths are in pixels, and thresholds are shares of the width of a usual passage. */
#ifndef MZ_SKETCH_H
#define MZ_SKETCH_H

#include "import/picture/ink.h"
#include "import/trace/mask.h"
#include "model/model.h"

/* The values of a mask of ink. The first is the walls' own colour, or any black or grey. */
enum { MZ_PLAIN_INK = 1, MZ_GREEN_INK, MZ_WARM_INK, MZ_OTHER_INK };
enum { MZ_COLOURED_INKS = 1 << MZ_GREEN_INK | 1 << MZ_WARM_INK | 1 << MZ_OTHER_INK };

enum { MZ_MAX_SIGNS = 64 };

/* A dot, ring, letter, arrow or little picture, which is no wall and may be an end. */
typedef struct mz_sign {
    mz_bounds bounds;
    uint8_t ink;
} mz_sign;

typedef struct mz_sketch {
    mz_mask ink;
    int left, top;               /* of the mask, in the picture */
    int margin;                  /* of paper, once it is cropped */
    double stroke, passage;      /* their usual widths */
    mz_sign signs[MZ_MAX_SIGNS]; /* in the picture */
    int sign_count;
    bool had_route;
} mz_sketch;

/* The ink is the picture's, shrunk so many times. */
bool mz_rub_out_table(const mz_colour_picture *picture, const mz_ground *ground, int shrink, mz_ink *ink);
/* `view` leads from the ink to the picture. The caller releases `strokes`, even after a failure. */
bool mz_find_strokes(const mz_ink *ink, const mz_ground *ground, const mz_perspective *view,
                     mz_mask *strokes);
/* Chooses the pieces that are the table, or the edge of the page. */
void mz_choose_surroundings(const mz_mask *ink, mz_pieces *pieces);
/* Of the pieces that are not chosen, the one most like a maze's walls; 0 if there is none. */
uint32_t mz_main_piece(const mz_mask *ink, const mz_pieces *pieces);
/* Both of those in turn. Returns the main piece and those nearly as likely, as one. There must be a piece. */
mz_piece mz_likely_walls(const mz_mask *ink, mz_pieces *pieces);
/* Sets `stroke` and `passage`, going by some inks. The second is 0 if no two strokes run side by side. */
bool mz_measure_sketch(mz_sketch *sketch, unsigned inks);
/* Rubs out coloured lines that run down the middle of passages. */
bool mz_lift_route(mz_sketch *sketch);
/* Rubs out the signs, and lists them. */
bool mz_lift_signs(mz_sketch *sketch);
/* Rubs out the surroundings, and dust that is finer than the pen, which mending would join to the walls. */
bool mz_clear_dust(mz_sketch *sketch);
/* Bridges the gaps of up to `widest`, and changes nothing else. */
bool mz_mend_strokes(mz_mask *ink, double widest);
/* Rubs out specks and all that lies beside the maze, and crops to it with a margin. */
bool mz_clear_clutter(mz_sketch *sketch);

/* A ball of this radius, in passages, rolls round the maze without getting in. */
#define MZ_BALL_RADIUS 1.5

/* The values of a mask of tiles, whose paper is floor. */
enum { MZ_WALL_TILE = 1, MZ_OUTSIDE_TILE };

typedef struct mz_tiles {
    mz_mask mask;
    mz_point origin, size; /* of the first tile, in the picture */
    bool is_faithful;      /* no passage has closed */
} mz_tiles;

/* The coarsest tiles at which no wall leaks and no passage closes. The caller releases the mask, even after
 * a failure. */
bool mz_lay_tiles(const mz_sketch *sketch, mz_tiles *tiles);
/* Turns the floor round the maze into outside, and crops to what is left. */
bool mz_shut_off_outside(const mz_sketch *sketch, mz_tiles *tiles);
/* Whether a tile is floor beside the outside. */
bool mz_is_doorstep(const mz_mask *tiles, int x, int y);

typedef struct mz_sketch_end {
    mz_point at; /* in tiles */
    bool found, is_gap;
} mz_sketch_end;

typedef struct mz_sketch_ends {
    mz_sketch_end start, exit;
} mz_sketch_ends;

bool mz_find_sketch_ends(const mz_sketch *sketch, const mz_tiles *tiles, mz_sketch_ends *ends);

/* The tile that a pixel of the sketch is in. */
static inline int mz_tile_column(const mz_sketch *sketch, const mz_tiles *tiles, int x)
{
    return mz_floor((sketch->left + x + 0.5 - tiles->origin.x) / tiles->size.x);
}

static inline int mz_tile_row(const mz_sketch *sketch, const mz_tiles *tiles, int y)
{
    return mz_floor((sketch->top + y + 0.5 - tiles->origin.y) / tiles->size.y);
}

#endif
