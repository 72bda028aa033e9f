/* The ends come from coloured signs, then from plain ones, then from gaps that have a sign beside them, and
 * last from any gaps. */
#include "import/trace/sketch.h"

#include <math.h>

/* A sign as near as this belongs to a gap. Two ends are never as near to each other. */
#define NEAR 2.0

typedef enum clue { COLOURED_SIGN, PLAIN_SIGN, SIGNED_GAP, BARE_GAP } clue;

enum { MAX_GAPS = 32, MAX_CANDIDATES = MAX_GAPS + MZ_MAX_SIGNS };

typedef struct candidate {
    mz_point at;
    clue clue;
    uint8_t ink;
    bool at_gap;
} candidate;

typedef struct candidates {
    candidate list[MAX_CANDIDATES];
    int count, gap_count; /* the gaps come first */
    double near;          /* in tiles */
} candidates;

/* The doorstep of a gap that is nearest its middle. */
static mz_point middle_of_gap(const mz_mask *steps, const mz_pieces *gaps, uint32_t label)
{
    const mz_bounds bounds = gaps->list[label].bounds;
    const mz_point centre = mz_bounds_centre(bounds);
    mz_point best = {INFINITY, INFINITY};
    for (int y = bounds.top; y < bounds.bottom; y++)
        for (int x = bounds.left; x < bounds.right; x++) {
            const mz_point here = {x + 0.5, y + 0.5};
            if (gaps->labels[mz_mask_index(steps, x, y)] == label &&
                mz_distance(here, centre) < mz_distance(best, centre))
                best = here;
        }
    return best;
}

static bool add_gaps(candidates *found, const mz_mask *tiles)
{
    mz_mask steps;
    mz_pieces gaps = {0};
    bool fits = mz_mask_create(&steps, tiles->width, tiles->height);
    for (int y = 0; fits && y < tiles->height; y++)
        for (int x = 0; x < tiles->width; x++)
            steps.at[mz_mask_index(tiles, x, y)] = mz_is_doorstep(tiles, x, y);
    fits = fits && mz_find_pieces(&steps, MZ_NOT_PAPER, &gaps);
    for (uint32_t i = 1; fits && i <= gaps.count && i <= MAX_GAPS; i++)
        found->list[found->count++] =
            (candidate){middle_of_gap(&steps, &gaps, i), BARE_GAP, MZ_PLAIN_INK, true};
    found->gap_count = found->count;
    mz_pieces_free(&gaps);
    mz_release(steps.at);
    return fits;
}

/* `reach` is from the sign's centre to its edge. */
static candidate *gap_near(candidates *found, mz_point at, double reach)
{
    candidate *nearest = NULL;
    double least = found->near + reach;
    for (int i = 0; i < found->gap_count; i++)
        if (mz_distance(at, found->list[i].at) < least) {
            nearest = &found->list[i];
            least = mz_distance(at, nearest->at);
        }
    return nearest;
}

static void add_sign(candidates *found, const mz_tiles *tiles, mz_sign sign)
{
    const mz_point centre = mz_bounds_centre(sign.bounds),
                   at = {(centre.x - tiles->origin.x) / tiles->size.x,
                         (centre.y - tiles->origin.y) / tiles->size.y};
    const int x = mz_floor(at.x), y = mz_floor(at.y);
    const bool coloured = sign.ink != MZ_PLAIN_INK;
    candidate *gap = gap_near(found, at, mz_extent(sign.bounds) / tiles->size.x / 2);
    if (mz_mask_has(&tiles->mask, x, y) && mz_mask_get(&tiles->mask, x, y) != MZ_OUTSIDE_TILE) {
        found->list[found->count++] =
            (candidate){at, coloured ? COLOURED_SIGN : PLAIN_SIGN, sign.ink, gap != NULL};
    } else if (gap) {
        gap->clue = SIGNED_GAP;
        gap->ink = coloured ? sign.ink : gap->ink;
    }
}

static int count_alike(const candidates *found, const candidate *one, bool in_ink)
{
    int count = 0;
    for (int i = 0; i < found->count; i++)
        count += found->list[i].clue == one->clue && (!in_ink || found->list[i].ink == one->ink);
    return count;
}

/* Of many signs, all are ornaments but for the only green one and the only red one. */
static bool is_ornament(const candidates *found, const candidate *one)
{
    const bool stands_out =
        (one->ink == MZ_GREEN_INK || one->ink == MZ_WARM_INK) && count_alike(found, one, true) == 1;
    return one->clue <= PLAIN_SIGN && count_alike(found, one, false) > 2 && !stands_out;
}

/* The one with the best clue, and of those the farthest from `other`, if there is one. */
static const candidate *best_candidate(const candidates *found, const candidate *other)
{
    const candidate *best = NULL;
    for (const candidate *one = found->list; one < found->list + found->count; one++) {
        const bool is_same_place =
            other && (one == other || (one->at_gap && other->at_gap && one->clue != other->clue &&
                                       mz_distance(one->at, other->at) < found->near));
        if (is_same_place || is_ornament(found, one))
            continue;
        if (!best || one->clue < best->clue ||
            (one->clue == best->clue && other &&
             mz_distance(one->at, other->at) > mz_distance(best->at, other->at)))
            best = one;
    }
    return best;
}

/* Green is the start and red or yellow the exit; a way in leads to a sign deep inside. */
static int claim_to_start(const candidate *end)
{
    if (end->ink == MZ_GREEN_INK || end->ink == MZ_WARM_INK)
        return end->ink == MZ_GREEN_INK ? 2 : -2;
    return end->at_gap;
}

static bool comes_first(const candidate *a, const candidate *b)
{
    if (claim_to_start(a) != claim_to_start(b))
        return claim_to_start(a) > claim_to_start(b);
    /* In reading order, though a drawing is never quite level. */
    const bool level = 4 * fabs(a->at.y - b->at.y) < fabs(a->at.x - b->at.x);
    return level ? a->at.x < b->at.x : a->at.y < b->at.y;
}

static mz_sketch_end end_at(const candidate *chosen)
{
    return chosen ? (mz_sketch_end){chosen->at, true, chosen->clue >= SIGNED_GAP} : (mz_sketch_end){0};
}

bool mz_find_sketch_ends(const mz_sketch *sketch, const mz_tiles *tiles, mz_sketch_ends *ends)
{
    candidates found = {.near = NEAR * sketch->passage / tiles->size.x};
    if (!add_gaps(&found, &tiles->mask))
        return false;
    for (int i = 0; i < sketch->sign_count; i++)
        add_sign(&found, tiles, sketch->signs[i]);
    const candidate *one = best_candidate(&found, NULL), *other = one ? best_candidate(&found, one) : NULL;
    const bool in_order = other ? comes_first(one, other) : !one || claim_to_start(one) >= 0;
    *ends = (mz_sketch_ends){end_at(in_order ? one : other), end_at(in_order ? other : one)};
    return true;
}
