#include "import/picture/peaks.h"

#include <math.h>

enum { BINS_PER_SEPARATION = 8 };

/* A peak with less than this share of the mean peak's votes is noise. */
#define LEAST_PEAK 0.04
/* A whole line may be faint, where it falls between two pixels, so no vote counts for less than this. */
#define LEAST_WEIGHT 0.15
/* A stroke is a thick wall, and not one seen along its length, up to so many usual widths or pitches. It
 * never takes up more than this share of a passage. */
#define THICK_WALL 2.2
#define THICK_WALL_PITCHES 0.4
#define THICK_WALL_SPACES 0.7

typedef struct ballot {
    float *bins;
    int count;
    double low, bin;
} ballot;

static void vote(ballot *box, double place, double weight)
{
    const double at = fmax(0, fmin(box->count - 2, (place - box->low) / box->bin));
    box->bins[(int)at] += (float)(weight * (1 - (at - floor(at))));
    box->bins[(int)at + 1] += (float)(weight * (at - floor(at)));
}

/* A block votes with its sides. A thin wall votes with its middle, or if it runs along the axis, with its
 * ends. */
static void cast_votes(const mz_strokes *strokes, int axis, bool blocks, ballot *box)
{
    const double width = strokes->width, space = strokes->space > 0 ? strokes->space : width;
    const double widest = fmin(fmax(THICK_WALL * width + 2, THICK_WALL_PITCHES * (width + space)),
                               width + THICK_WALL_SPACES * space);
    for (size_t i = 0; i < strokes->count[axis]; i++) {
        const double from = strokes->crossings[axis][i].from, to = strokes->crossings[axis][i].to;
        const double weight = fmax(LEAST_WEIGHT, strokes->crossings[axis][i].weight);
        if (!blocks && to - from <= widest) {
            vote(box, (from + to) / 2, weight);
        } else {
            vote(box, from + (blocks ? 0 : width / 2), weight);
            vote(box, to - (blocks ? 0 : width / 2), weight);
        }
    }
}

static mz_peak votes_round(const ballot *box, int bin)
{
    mz_peak sum = {0, 0};
    for (int i = mz_max(0, bin - BINS_PER_SEPARATION / 2);
         i <= mz_min(box->count - 1, bin + BINS_PER_SEPARATION / 2); i++) {
        sum.votes += box->bins[i];
        sum.place += box->bins[i] * (box->low + i * box->bin);
    }
    return (mz_peak){sum.votes > 0 ? sum.place / sum.votes : 0, sum.votes};
}

static void pick_peaks(const ballot *box, mz_peaks *found)
{
    double in_peaks = 0;
    for (int bin = 0; bin < box->count; bin++) {
        const mz_peak here = votes_round(box, bin);
        mz_peak *last = found->count > 0 ? &found->at[found->count - 1] : NULL;
        found->votes += box->bins[bin];
        if (last && here.votes > 0 && here.place - last->place < BINS_PER_SEPARATION * box->bin)
            *last = here.votes > last->votes ? here : *last;
        else if (here.votes > 0)
            found->at[found->count++] = here;
    }
    for (int i = 0; i < found->count; i++)
        in_peaks += found->at[i].votes;
    const int all = found->count;
    found->count = 0;
    for (int i = 0; i < all; i++)
        if (found->at[i].votes >= LEAST_PEAK * in_peaks / all)
            found->at[found->count++] = found->at[i];
    for (int i = 0; i < found->count; i++)
        found->highest = found->at[i].votes > found->at[found->highest].votes ? i : found->highest;
}

bool mz_find_peaks(const mz_strokes *strokes, int axis, bool blocks, double separation, mz_peaks *found)
{
    const double bin = separation / BINS_PER_SEPARATION, low = strokes->low[axis] - separation;
    ballot box = {NULL, (int)((strokes->high[axis] + separation - low) / bin) + 2, low, bin};
    box.bins = mz_allocate((size_t)box.count, sizeof *box.bins);
    found->at = mz_allocate((size_t)box.count / BINS_PER_SEPARATION + 2, sizeof *found->at);
    const bool enough_memory = box.bins && found->at;
    if (enough_memory) {
        cast_votes(strokes, axis, blocks, &box);
        pick_peaks(&box, found);
    }
    mz_release(box.bins);
    return enough_memory;
}
