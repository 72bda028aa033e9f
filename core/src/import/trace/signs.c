/* Ink in the maze that is no wall: a route drawn in, and the signs that may mark its ends. */
#include "import/trace/sketch.h"

/* A route keeps between these distances from the walls, for most of its length. A wall of another colour
 * either touches the rest, or lies a whole passage away. */
#define ROUTE_NEAREST 0.15
#define ROUTE_FARTHEST 0.8
#define ROUTE_SHARE 0.8
#define SHORTEST_ROUTE 2.5

#define SMALLEST_SIGN 0.2
/* A sign that is made of lines fits in a passage, or it could be a bent wall. A blot may be larger. */
#define LARGEST_LETTER 1.05
#define LARGEST_DOT 1.3
#define LARGEST_BLOT 2.5
/* Signs as close as this are the letters of one word, or the parts of one picture. */
#define LETTER_SPACING 0.4
/* For its width. */
#define LONGEST_SIGN 2.6
#define LONGEST_DOT 1.4
#define SMALLEST_LETTER_IN_PIXELS 7
/* A blot is this many times as thick as a wall, and a dot this many times as wide. One in colour need only
 * fill this share of its bounds. */
#define BLOT_THICKNESS 1.5
#define DOT_WIDTH 1.2
#define BLOT_FILL 0.45
/* An outline's length over its bounds': 1 for a straight or bent wall, 1.5 for a U and 2 for a ring. */
#define LEAST_WINDING 1.48

/* The soft edge of a coloured stroke has little colour, and would stay behind as plain ink. */
static void rub_out_chosen(mz_mask *ink, const mz_pieces *pieces)
{
    mz_mark_pieces(ink, pieces, 0);
    for (int y = 0; y < ink->height; y++)
        for (int x = 0; x < ink->width; x++) {
            const uint32_t label = pieces->labels[mz_mask_index(ink, x, y)];
            for (int i = 0; label != 0 && pieces->list[label].chosen && i < 8; i += 2)
                if (mz_mask_get(ink, x + mz_ring_x[i], y + mz_ring_y[i]) &&
                    !mz_mask_get(ink, x + 2 * mz_ring_x[i], y + 2 * mz_ring_y[i]))
                    ink->at[mz_mask_index(ink, x + mz_ring_x[i], y + mz_ring_y[i])] = 0;
        }
}

static bool is_route(const mz_sketch *sketch, const mz_pieces *pieces, uint32_t label,
                     const uint16_t *distances)
{
    const mz_piece *piece = &pieces->list[label];
    if (mz_extent(piece->bounds) < SHORTEST_ROUTE * sketch->passage)
        return false;
    int midway = 0;
    for (int y = piece->bounds.top; y < piece->bounds.bottom; y++)
        for (int x = piece->bounds.left; x < piece->bounds.right; x++) {
            const size_t i = mz_mask_index(&sketch->ink, x, y);
            const double share = distances[i] / (MZ_FIFTHS * sketch->passage);
            midway += pieces->labels[i] == label && share > ROUTE_NEAREST && share < ROUTE_FARTHEST;
        }
    return midway > ROUTE_SHARE * piece->area;
}

/* From the plain walls, leaving out the soft edges of the coloured strokes themselves. */
static uint16_t *distances_from_walls(const mz_mask *ink, mz_pieces *coloured)
{
    mz_mask walls;
    if (!mz_mask_crop(ink, (mz_bounds){0, 0, ink->width, ink->height}, &walls))
        return NULL;
    for (uint32_t i = 1; i <= coloured->count; i++)
        coloured->list[i].chosen = true;
    rub_out_chosen(&walls, coloured);
    uint16_t *distances = mz_distances(&walls, MZ_NOT_PAPER);
    mz_release(walls.at);
    return distances;
}

bool mz_lift_route(mz_sketch *sketch)
{
    mz_pieces pieces;
    uint16_t *distances = NULL;
    bool fits = mz_find_pieces(&sketch->ink, MZ_COLOURED_INKS, &pieces);
    if (fits && pieces.count > 0) {
        distances = distances_from_walls(&sketch->ink, &pieces);
        fits = distances && mz_measure_sketch(sketch, 1U << MZ_PLAIN_INK);
    }
    if (fits && distances && sketch->passage > 0) {
        for (uint32_t i = 1; i <= pieces.count; i++) {
            pieces.list[i].chosen = is_route(sketch, &pieces, i, distances);
            sketch->had_route |= pieces.list[i].chosen;
        }
        rub_out_chosen(&sketch->ink, &pieces);
    }
    mz_release(distances);
    mz_pieces_free(&pieces);
    return fits;
}

static bool is_sign(const mz_sketch *sketch, const mz_piece *piece, bool coloured)
{
    const int width = piece->bounds.right - piece->bounds.left,
              height = piece->bounds.bottom - piece->bounds.top;
    const double size = mz_extent(piece->bounds) / sketch->passage;
    if (size < SMALLEST_SIGN || size > LARGEST_BLOT ||
        mz_max(width, height) > LONGEST_SIGN * mz_min(width, height))
        return false;
    const double thickness = 2.0 * piece->area / piece->outline;
    const bool is_filled = piece->area > BLOT_FILL * width * height,
               is_dot = is_filled && size <= LARGEST_DOT &&
                        mz_max(width, height) < LONGEST_DOT * mz_min(width, height);
    if (thickness > BLOT_THICKNESS * sketch->stroke + 0.5 ||
        (is_dot && 2 * thickness > DOT_WIDTH * (sketch->stroke + 1)) ||
        (coloured && is_filled && 2 * thickness > SMALLEST_SIGN * sketch->passage))
        return true;
    return size <= LARGEST_LETTER && mz_extent(piece->bounds) >= SMALLEST_LETTER_IN_PIXELS &&
           piece->outline > LEAST_WINDING * 2 * (width + height);
}

static bool are_in_sight(const mz_mask *ink, mz_point a, mz_point b)
{
    const int steps = (int)mz_distance(a, b) + 1;
    for (int i = 0; i < steps; i++) {
        const int x = (int)(a.x + (b.x - a.x) * i / steps), y = (int)(a.y + (b.y - a.y) * i / steps);
        if (mz_mask_get(ink, x, y) || mz_mask_get(ink, x + 1, y))
            return false;
    }
    return true;
}

static void add_sign(mz_sketch *sketch, mz_sign sign)
{
    const int spacing = (int)(LETTER_SPACING * sketch->passage);
    for (int i = sketch->sign_count - 1; i >= 0; i--) {
        const mz_sign known = sketch->signs[i];
        if (mz_bounds_meet(mz_bounds_grown(sign.bounds, spacing), known.bounds) &&
            are_in_sight(&sketch->ink, mz_bounds_centre(sign.bounds), mz_bounds_centre(known.bounds))) {
            sign = (mz_sign){mz_bounds_joined(sign.bounds, known.bounds),
                             known.ink == MZ_PLAIN_INK ? sign.ink : known.ink};
            sketch->signs[i] = sketch->signs[--sketch->sign_count];
        }
    }
    if (sketch->sign_count < MZ_MAX_SIGNS)
        sketch->signs[sketch->sign_count++] = sign;
}

/* A colour that a fair part of the piece has, as a cartoon does within its black outline; or else plain. */
static uint8_t ink_of(const mz_mask *ink, const mz_pieces *pieces, uint32_t label)
{
    const mz_piece *piece = &pieces->list[label];
    int counts[MZ_OTHER_INK + 1] = {0};
    for (int y = piece->bounds.top; y < piece->bounds.bottom; y++)
        for (int x = piece->bounds.left; x < piece->bounds.right; x++)
            counts[mz_mask_get(ink, x, y)] += pieces->labels[mz_mask_index(ink, x, y)] == label;
    counts[MZ_PLAIN_INK] /= 2;
    int commonest = MZ_PLAIN_INK;
    for (int value = MZ_GREEN_INK; value <= MZ_OTHER_INK; value++)
        commonest = counts[value] > counts[commonest] ? value : commonest;
    return (uint8_t)commonest;
}

static bool lift_signs_of(mz_sketch *sketch, unsigned inks)
{
    mz_pieces pieces;
    uint8_t *piece_inks =
        mz_find_pieces(&sketch->ink, inks, &pieces) ? mz_allocate(pieces.count + 1, 1) : NULL;
    const bool fits = piece_inks != NULL;
    for (uint32_t i = 1; fits && i <= pieces.count; i++) {
        pieces.list[i].chosen = is_sign(sketch, &pieces.list[i], inks != MZ_NOT_PAPER);
        piece_inks[i] = pieces.list[i].chosen ? ink_of(&sketch->ink, &pieces, i) : 0;
    }
    if (fits)
        rub_out_chosen(&sketch->ink, &pieces);
    for (uint32_t i = 1; fits && i <= pieces.count; i++)
        if (pieces.list[i].chosen)
            add_sign(sketch, (mz_sign){pieces.list[i].bounds, piece_inks[i]});
    mz_release(piece_inks);
    mz_pieces_free(&pieces);
    return fits;
}

/* Signs that stand free go first, whole. A coloured one can then be told from a wall that it touches. */
bool mz_lift_signs(mz_sketch *sketch)
{
    bool fits = lift_signs_of(sketch, MZ_NOT_PAPER);
    for (int ink = MZ_GREEN_INK; fits && ink <= MZ_OTHER_INK; ink++)
        fits = !memchr(sketch->ink.at, ink, mz_mask_size(&sketch->ink)) || lift_signs_of(sketch, 1U << ink);
    return fits;
}
