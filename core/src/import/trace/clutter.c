/* The maze is its main piece, the large pieces beside that, and whatever lies among those. */
#include "import/trace/sketch.h"

#include <math.h>

/* Against a dot of the pen. */
#define LARGEST_DUST 0.6
#define LARGEST_SPECK 0.4
/* Against the main piece, a large one reaches this far. A word or a cartoon at the entrance does not. */
#define LARGE_SHARE 0.3
/* The gap between two parts of an outer wall. */
#define WIDEST_GAP 2.5
/* A piece of the outer wall may bulge this far beyond the rest. */
#define BULGE 0.5

/* How far some ink reaches in each of the eight directions. Unlike bounds, it has no corners to speak of. */
typedef struct octagon {
    double reach[8];
} octagon;

static double along(int direction, mz_point point)
{
    return (mz_ring_x[direction] * point.x + mz_ring_y[direction] * point.y) / (direction % 2 ? sqrt(2) : 1);
}

static octagon octagon_of_chosen(const mz_mask *ink, const mz_pieces *pieces)
{
    octagon made;
    for (int i = 0; i < 8; i++)
        made.reach[i] = -INFINITY;
    for (int y = 0; y < ink->height; y++)
        for (int x = 0; x < ink->width; x++) {
            const uint32_t label = pieces->labels[mz_mask_index(ink, x, y)];
            for (int i = 0; label != 0 && pieces->list[label].chosen && i < 8; i++)
                made.reach[i] = fmax(made.reach[i], along(i, (mz_point){x, y}));
        }
    return made;
}

static bool is_within(const octagon *shape, mz_point point, double leeway)
{
    for (int i = 0; i < 8; i++)
        if (along(i, point) > shape->reach[i] + leeway)
            return false;
    return true;
}

/* A part of the maze comes close to the rest, which a frame round it seldom does. */
static bool choose_large_pieces(const mz_sketch *sketch, mz_pieces *pieces, uint32_t main)
{
    const mz_mask *ink = &sketch->ink;
    const mz_bounds box = pieces->list[main].bounds;
    mz_mask chosen;
    if (!mz_mask_create(&chosen, ink->width, ink->height))
        return false;
    pieces->list[main].chosen = true;
    for (bool grew = true; grew;) {
        mz_mark_pieces(&chosen, pieces, MZ_PLAIN_INK);
        uint16_t *distances = mz_distances(&chosen, MZ_NOT_PAPER);
        if (!distances) {
            mz_release(chosen.at);
            return false;
        }
        grew = false;
        for (size_t i = 0; i < mz_mask_size(ink); i++) {
            if (pieces->labels[i] == 0 || distances[i] > WIDEST_GAP * MZ_FIFTHS * sketch->passage)
                continue;
            mz_piece *piece = &pieces->list[pieces->labels[i]];
            if (!piece->chosen && mz_extent(piece->bounds) >= LARGE_SHARE * mz_extent(box))
                grew = piece->chosen = true;
        }
        mz_release(distances);
    }
    mz_release(chosen.at);
    return true;
}

/* Returns the bounds of what is left. */
static mz_bounds rub_out_the_rest(mz_sketch *sketch, mz_pieces *pieces, mz_bounds kept)
{
    const octagon maze = octagon_of_chosen(&sketch->ink, pieces);
    for (uint32_t i = 1; i <= pieces->count; i++) {
        mz_piece *piece = &pieces->list[i];
        const bool stays =
            piece->chosen || (mz_extent(piece->bounds) > LARGEST_SPECK * sketch->passage &&
                              is_within(&maze, mz_bounds_centre(piece->bounds), BULGE * sketch->passage) &&
                              is_within(&maze, (mz_point){piece->x, piece->y}, WIDEST_GAP * sketch->passage));
        piece->chosen = !stays;
        kept = stays ? mz_bounds_joined(kept, piece->bounds) : kept;
    }
    mz_mark_pieces(&sketch->ink, pieces, 0);
    return kept;
}

static bool crop(mz_sketch *sketch, mz_bounds bounds)
{
    mz_mask part;
    sketch->margin = (int)(MZ_BALL_RADIUS * sketch->passage) + 3;
    bounds = mz_bounds_grown(bounds, sketch->margin);
    if (!mz_mask_crop(&sketch->ink, bounds, &part))
        return false;
    mz_release(sketch->ink.at);
    sketch->ink = part;
    sketch->left += bounds.left;
    sketch->top += bounds.top;
    return true;
}

bool mz_clear_clutter(mz_sketch *sketch)
{
    mz_pieces pieces;
    bool fits = mz_find_pieces(&sketch->ink, MZ_NOT_PAPER, &pieces);
    const uint32_t main = fits ? mz_main_piece(&sketch->ink, &pieces) : 0;
    if (main != 0)
        fits = choose_large_pieces(sketch, &pieces, main) &&
               crop(sketch, rub_out_the_rest(sketch, &pieces, pieces.list[main].bounds));
    mz_pieces_free(&pieces);
    return fits;
}

bool mz_clear_dust(mz_sketch *sketch)
{
    mz_pieces pieces;
    const bool fits = mz_find_pieces(&sketch->ink, MZ_NOT_PAPER, &pieces);
    if (fits) {
        mz_choose_surroundings(&sketch->ink, &pieces);
        for (uint32_t i = 1; i <= pieces.count; i++)
            pieces.list[i].chosen |= pieces.list[i].area < LARGEST_DUST * sketch->stroke * sketch->stroke;
        mz_mark_pieces(&sketch->ink, &pieces, 0);
    }
    mz_pieces_free(&pieces);
    return fits;
}
