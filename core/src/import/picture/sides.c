#include "import/picture/sides.h"

#include <math.h>

enum {
    MOST_SAMPLES = 6,           /* along a part of a side */
    SHORTEST_SIDE = 4,          /* in pixels, that has three parts */
    LEAST_ROOM_BY_POSTS = 7,    /* in pixels */
    LEAST_PITCH_FOR_WORDS = 20, /* in pixels */
    BARE_SAMPLES = 12,
    LEAST_ROOM_TO_SLANT = 6, /* in pixels */
    /* A wall beside coloured floor can stand out only so far. Its score is raised, by up to 255 over this. */
    LEAST_HEADROOM = 128
};

/* In shares of a side's clear length: its three parts, and how far the outer two are from its middle. */
#define PART_LENGTH 0.16
#define PART_OFFSET 0.3
/* A place this far from its middle is next to a post. */
#define POST_OFFSET 0.45
/* A hand draws straighter than this, and a hexagon's side has twice the slope. */
#define MOST_SLOPE 0.27

/* The pixels to look at across a line. */
typedef struct section {
    int axis, step;
    int first, last;           /* the middles of the cells on either side */
    int near_first, near_last; /* where the wall may be */
} section;

/* Some pixels along a line. Their mean has less noise than any one. */
typedef struct stretch {
    int first, step, count;
    int sway; /* they zigzag this far across the line, which evens out a screen's stripes */
} stretch;

/* floor(), which is slow, for a place that is never far before the picture. */
static int pixel_of(double place)
{
    return (int)(place + 2 * MZ_MAX_TILES) - 2 * MZ_MAX_TILES;
}

MZ_HOT section section_of(const mz_lattice *lattice, int axis, int line)
{
    const double middle = lattice->lines[axis][line], pitch = lattice->pitch[axis];
    const double reach = MZ_WALL_REACH * pitch < pitch / 2 - 1 ? MZ_WALL_REACH * pitch : pitch / 2 - 1;
    const int step = mz_max(1, mz_min((int)lattice->stroke, (int)(pitch - lattice->stroke)) / 4);
    return (section){axis,
                     step,
                     pixel_of(middle - pitch / 2),
                     pixel_of(middle + pitch / 2),
                     pixel_of(middle - reach),
                     pixel_of(middle + reach)};
}

MZ_HOT int sum_along(const mz_ink *ink, const uint8_t *plane, int axis, int across, stretch along)
{
    int sum = 0;
    for (int i = 0; i < along.count; i++)
        sum += mz_value_at(ink, plane, axis, across + (i % 3 - 1) * along.sway, along.first + i * along.step);
    return sum;
}

static int strongest_across(const mz_ink *ink, const uint8_t *plane, const section *cut, stretch along)
{
    int most = 0;
    for (int at = cut->near_first; at <= cut->near_last; at += cut->step)
        most = mz_max(most, sum_along(ink, plane, cut->axis, at, along));
    return most;
}

/* How far a top of some strength stands above the higher of the valleys on its two sides. */
MZ_HOT int height_of_top(const mz_ink *ink, const uint8_t *plane, const section *cut, stretch along, int top,
                         int most)
{
    int before = most, after = most;
    for (int at = top - 1; before > 0 && at >= cut->first; at -= cut->step)
        before = mz_min(before, sum_along(ink, plane, cut->axis, at, along));
    for (int at = top + 1; after > before && at <= cut->last; at += cut->step)
        after = mz_min(after, sum_along(ink, plane, cut->axis, at, along));
    const int foot = mz_max(before, after);
    return (most - foot) * 255 / mz_max(LEAST_HEADROOM * along.count, 255 * along.count - foot);
}

/* Every top near the line is tried, since the strongest may be the edge of a dot or a route beside a wall. */
MZ_HOT int ridge_height(const mz_ink *ink, const section *cut, stretch along)
{
    int height = 0;
    for (int channel = 0; channel < (mz_ink_is_grey(ink) ? 1 : 3); channel++) {
        const uint8_t *plane = ink->channels[channel];
        int before = 0, here = sum_along(ink, plane, cut->axis, cut->near_first, along);
        for (int at = cut->near_first; at <= cut->near_last; at += cut->step) {
            const int next =
                at + cut->step > cut->near_last ? 0 : sum_along(ink, plane, cut->axis, at + cut->step, along);
            if (here > before && here >= next)
                height = mz_max(height, height_of_top(ink, plane, cut, along, at, here));
            before = here;
            here = next;
        }
    }
    return height;
}

/* The first, middle or last part of a cell's side: -1, 0 or 1. */
static stretch part_of_side(const mz_lattice *lattice, int axis, int cell, int part)
{
    const double clear = fmax(0, lattice->pitch[axis] - lattice->stroke - 2), length = PART_LENGTH * clear;
    const int count = mz_clamp((int)length, 1, MOST_SAMPLES), step = mz_max(1, (int)(length / count));
    return (stretch){
        (int)(mz_cell_middle(lattice, axis, cell) + part * PART_OFFSET * clear - (count - 1) * step / 2.0),
        step, count, count == MOST_SAMPLES ? (int)(lattice->stroke / 4) : 0};
}

int mz_score_side(const mz_ink *ink, const mz_lattice *lattice, mz_cell_side side)
{
    const section cut = section_of(lattice, side.axis, side.line);
    if (lattice->pitch[!side.axis] - lattice->stroke < SHORTEST_SIDE)
        return ridge_height(ink, &cut,
                            (stretch){(int)mz_cell_middle(lattice, !side.axis, side.cell), 1, 1, 0});
    int least = UINT8_MAX, most = 0, sum = 0;
    for (int part = -1; part <= 1; part++) {
        const int height = ridge_height(ink, &cut, part_of_side(lattice, !side.axis, side.cell, part));
        least = mz_min(least, height);
        most = mz_max(most, height);
        sum += height;
    }
    /* A wall with a part missing gets a score between the two kinds. */
    const int median = sum - least - most;
    return 3 * least < median ? (2 * least + median) / 3 : median;
}

bool mz_side_reaches_a_post(const mz_ink *ink, const mz_lattice *lattice, mz_cell_side side)
{
    const section cut = section_of(lattice, side.axis, side.line);
    const double clear = lattice->pitch[!side.axis] - lattice->stroke - 2,
                 middle = mz_cell_middle(lattice, !side.axis, side.cell);
    int most = 0;
    for (int way = -1; way <= 1; way += 2)
        most = mz_max(most,
                      ridge_height(ink, &cut, (stretch){(int)(middle + way * POST_OFFSET * clear), 1, 1, 0}));
    return clear < LEAST_ROOM_BY_POSTS || 3 * most >= mz_score_side(ink, lattice, side);
}

bool mz_side_is_bare(const mz_ink *ink, const mz_lattice *lattice, mz_cell_side side)
{
    /* A lattice's line may be a pixel out. */
    const int line = pixel_of(lattice->lines[side.axis][side.line]);
    const section cut = {.axis = side.axis, .step = 1, .near_first = line - 1, .near_last = line + 1};
    const double *posts = lattice->lines[!side.axis] + side.cell;
    int inked = 0;
    for (int i = 0; i <= BARE_SAMPLES; i++) {
        const stretch along = {pixel_of(posts[0] + (posts[1] - posts[0]) * i / BARE_SAMPLES), 1, 1, 0};
        const bool has_ink = strongest_across(ink, ink->strength, &cut, along) > ink->threshold;
        if (!has_ink && i % BARE_SAMPLES == 0)
            return false;
        inked += has_ink;
    }
    return lattice->pitch[side.axis] >= LEAST_PITCH_FOR_WORDS && 2 * inked <= BARE_SAMPLES;
}

bool mz_side_is_slanted(const mz_ink *ink, const mz_lattice *lattice, mz_cell_side side)
{
    const int axis = side.axis, cell = side.cell;
    const section cut = section_of(lattice, axis, side.line);
    stretch ends[2] = {part_of_side(lattice, !axis, cell, -1), part_of_side(lattice, !axis, cell, 1)};
    if (lattice->pitch[axis] - lattice->stroke < LEAST_ROOM_TO_SLANT)
        return false;
    ends[0].first = mz_min(ends[0].first, (int)mz_cell_middle(lattice, !axis, cell) - 1);
    ends[1].first = mz_max(ends[1].first, (int)mz_cell_middle(lattice, !axis, cell) + 1);
    double middles[2];
    for (int end = 0; end < 2; end++) {
        double sum = 0, moment = 0;
        for (int at = cut.near_first - 1; at <= cut.near_last + 1; at++) {
            const int value = sum_along(ink, ink->walls, axis, at, ends[end]);
            sum += value;
            moment += (double)value * (at - cut.near_first);
        }
        middles[end] = moment / fmax(1, sum);
    }
    return fabs(middles[1] - middles[0]) > MOST_SLOPE * (ends[1].first - ends[0].first);
}

bool mz_side_is_tinted(const mz_ink *ink, const mz_lattice *lattice, mz_cell_side side)
{
    const section cut = section_of(lattice, side.axis, side.line);
    const stretch along = {(int)mz_cell_middle(lattice, !side.axis, side.cell), 1, 1, 0};
    return strongest_across(ink, ink->walls, &cut, along) <= ink->threshold &&
           strongest_across(ink, ink->strength, &cut, along) > ink->threshold;
}
