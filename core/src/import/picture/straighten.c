/* The strokes that run one way form a fan: they meet in a point, however far off. Seen along the right fan,
 * their edges pile up in a few places. The search begins in a small window, where any nearby fan will do, and
 * then follows the best one as the window grows. */
#include "import/picture/straighten.h"

#include "base/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_POINTS = 40000,
    POINTS_PER_TRIAL = 5000,
    LEAST_POINTS = 40,
    BINS = 4096,
    CLIMBS = 6,
    NEIGHBOURHOOD = 2, /* steps each way that a climb looks at */
    FIRST_WINDOW_PITCHES = 6,
    BINS_PER_PITCH = 10,
    FINER_PASSES = 2
};

#define WINDOW_GROWTH 1.45
/* In radians: how far perspective may take the two fans from a right angle. */
#define MOST_SKEW 0.3
/* No part of the drawing is farther, or nearer, than its middle by more than this share. */
#define MOST_DEPTH 0.6
/* In radians. A turn by this much scatters the edges of a lattice, and changes little for a round maze. */
#define WRONG_TURN 0.2
/* The straight picture has this share of its size to spare on each side, for marks beside the maze. */
#define MARGIN 0.08

/* Places where ink begins, from the drawing's middle, the nearest first. */
typedef struct edges {
    mz_point *at;
    int count;
} edges;

/* A point lies on line number across / (1 + spread * along), where `across` is measured at `angle`. */
typedef struct fan {
    double angle, spread;
} fan;

typedef struct window {
    double radius, bin;
} window;

static int by_distance(const void *first, const void *second)
{
    const mz_point *a = first, *b = second;
    const double difference = a->x * a->x + a->y * a->y - b->x * b->x - b->y * b->y;
    return (difference > 0) - (difference < 0);
}

/* Keeps an even sample of the edges that cross an axis. Returns how many there are in all. */
static double gather_edges(const mz_ink *ink, mz_box box, int axis, edges *found)
{
    mz_random random = mz_random_from(1);
    const size_t back = axis ? (size_t)ink->width : 1;
    const mz_point middle = {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    uint32_t seen = 0;
    for (int y = mz_max(axis, (int)box.top); y < (int)box.bottom; y++)
        for (int x = mz_max(!axis, (int)box.left); x < (int)box.right; x++) {
            const uint8_t *here = ink->strength + mz_pixel_at(ink, x, y);
            if (*here <= ink->threshold || *(here - back) > ink->threshold)
                continue;
            const uint32_t slot = ++seen <= MOST_POINTS ? seen - 1 : mz_random_below(&random, seen);
            const double early = (double)(*here - ink->threshold) / (*here - *(here - back));
            if (slot < MOST_POINTS)
                found->at[slot] =
                    (mz_point){x + 0.5 - early * !axis - middle.x, y + 0.5 - early * axis - middle.y};
        }
    found->count = seen < MOST_POINTS ? (int)seen : MOST_POINTS;
    qsort(found->at, (size_t)found->count, sizeof *found->at, by_distance);
    return seen;
}

static int count_within(const edges *points, double radius)
{
    const mz_point limit = {radius, 0};
    int low = 0, high = points->count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (by_distance(&points->at[middle], &limit) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* How steeply the edges pile up. */
static double sharpness(const edges *points, fan lines, window seen)
{
    if (fabs(lines.spread) * seen.radius > MOST_DEPTH)
        return 0;
    float piles[BINS];
    const int count = count_within(points, seen.radius), step = count / POINTS_PER_TRIAL + 1;
    const int bins = (int)fmin(BINS, 2 * seen.radius / (1 - MOST_DEPTH) / seen.bin + 4);
    const double cosine = cos(lines.angle), sine = sin(lines.angle);
    memset(piles, 0, (size_t)bins * sizeof *piles);
    for (int i = 0; i < count; i += step) {
        const mz_point at = points->at[i];
        const double depth = 1 + lines.spread * (at.y * cosine - at.x * sine);
        const double place = (at.x * cosine + at.y * sine) / (depth * seen.bin) + bins / 2.0;
        if (place >= 0 && place < bins - 1) {
            const int bin = (int)place;
            piles[bin] += (float)(bin + 1 - place);
            piles[bin + 1] += (float)(place - bin);
        }
    }
    double sum = 0;
    for (int bin = 3; bin < bins; bin++) {
        const double rise = piles[bin] + piles[bin - 1] - piles[bin - 2] - piles[bin - 3];
        sum += rise * rise;
    }
    return sum;
}

/* Turns the fans together, `reach` radians each way, and leaves them where they are sharpest. */
static void turn_to_sharpest(const edges *points, fan *fans, int count, window seen, double reach)
{
    const double step = seen.bin / seen.radius;
    double best = -1, best_turn = 0;
    for (int i = -(int)(reach / step); i <= (int)(reach / step); i++) {
        double sum = 0;
        for (int k = 0; k < count; k++)
            sum += sharpness(&points[k], (fan){fans[k].angle + i * step, 0}, seen);
        if (sum > best) {
            best = sum;
            best_turn = i * step;
        }
    }
    for (int k = 0; k < count; k++)
        fans[k].angle += best_turn;
}

/* A step moves the window's outermost edges by `stride` pixels. */
static fan climb(const edges *points, fan best, window seen, double stride)
{
    double highest = sharpness(points, best, seen);
    for (int round = 0, moved = 1; moved && round < CLIMBS; round++) {
        const fan from = best;
        moved = 0;
        for (int turn = -NEIGHBOURHOOD; turn <= NEIGHBOURHOOD; turn++)
            for (int open = -NEIGHBOURHOOD; open <= NEIGHBOURHOOD; open++) {
                const fan near = {from.angle + turn * stride / seen.radius,
                                  from.spread + open * 2 * stride / (seen.radius * seen.radius)};
                const double height = sharpness(points, near, seen);
                if (height > highest) {
                    highest = height;
                    best = near;
                    moved = 1;
                }
            }
    }
    return best;
}

/* Returns the confidence. */
static double find_fans(const edges *points, double radius, double pitch, fan *fans)
{
    window seen = {fmin(radius, FIRST_WINDOW_PITCHES * pitch),
                   fmax(1, fmin(pitch, radius / 4) / BINS_PER_PITCH)};
    while (seen.radius < radius &&
           count_within(&points[0], seen.radius) < mz_min(points[0].count / 4, 10 * LEAST_POINTS))
        seen.radius *= WINDOW_GROWTH;
    fans[0] = (fan){0, 0};
    fans[1] = (fan){MZ_PI / 2, 0};
    turn_to_sharpest(points, fans, 2, seen, MZ_PI / 4);
    double confidence = 1;
    for (int axis = 0; axis < 2; axis++) {
        window grown = seen;
        turn_to_sharpest(&points[axis], &fans[axis], 1, grown, MOST_SKEW);
        fans[axis] = climb(&points[axis], fans[axis], grown, grown.bin);
        while (grown.radius < radius) {
            grown.radius = fmin(radius, grown.radius * WINDOW_GROWTH);
            fans[axis] = climb(&points[axis], fans[axis], grown, grown.bin);
        }
        for (int pass = 1; pass <= FINER_PASSES; pass++)
            fans[axis] = climb(&points[axis], fans[axis], grown, grown.bin / (1 << pass));
        const fan wrong = {fans[axis].angle + WRONG_TURN, fans[axis].spread};
        const double ratio =
            sharpness(&points[axis], wrong, grown) / fmax(1, sharpness(&points[axis], fans[axis], grown));
        confidence = fmin(confidence, fmax(0, 1.25 * (1 - ratio)));
    }
    return confidence;
}

/* Sends both fans' points to infinity. */
static mz_perspective flattening(const fan *fans)
{
    const double c0 = cos(fans[0].angle), s0 = sin(fans[0].angle), c1 = cos(fans[1].angle),
                 s1 = sin(fans[1].angle);
    const double skew = c0 * s1 - s0 * c1;
    return (mz_perspective){{{c0, s0, 0},
                             {c1, s1, 0},
                             {(fans[0].spread * c1 - fans[1].spread * c0) / skew,
                              (fans[0].spread * s1 - fans[1].spread * s0) / skew, 1}}};
}

/* `to_ink` is for a plane in which the drawing lies in `box`. */
static mz_view view_round(mz_perspective to_ink, mz_box box, double confidence)
{
    const double width = box.right - box.left, height = box.bottom - box.top;
    const double margin = ceil(MARGIN * fmax(width, height)) + 1;
    const mz_point first = {box.left - margin, box.top - margin};
    return (mz_view){mz_perspective_after(to_ink, mz_scale_and_move(1, 1, first)),
                     (int)(width + 2 * margin),
                     (int)(height + 2 * margin),
                     {margin, margin, margin + width, margin + height},
                     confidence};
}

static mz_view view_of_edges(const edges *points, mz_box box, double pitch)
{
    const double width = box.right - box.left, height = box.bottom - box.top;
    fan fans[2];
    const double confidence = find_fans(points, hypot(width, height) / 2, pitch, fans);
    const mz_perspective flatten = flattening(fans);
    mz_box flat = {0, 0, 0, 0};
    for (int axis = 0; axis < 2; axis++)
        for (int i = 0; i < points[axis].count; i++) {
            const mz_point at = mz_project(&flatten, points[axis].at[i]);
            flat = (mz_box){fmin(flat.left, at.x), fmin(flat.top, at.y), fmax(flat.right, at.x),
                            fmax(flat.bottom, at.y)};
        }
    /* The edges are those where strokes begin, so the last stroke lies beyond them. */
    flat = (mz_box){flat.left - 2, flat.top - 2, flat.right + pitch, flat.bottom + pitch};
    if (!(flat.right - flat.left + flat.bottom - flat.top < 2 * (width + height)))
        return (mz_view){.confidence = 0};
    const mz_perspective to_middle =
        mz_scale_and_move(1, 1, (mz_point){box.left + width / 2, box.top + height / 2});
    return view_round(mz_perspective_after(to_middle, mz_perspective_inverse(flatten)), flat, confidence);
}

bool mz_straighten(const mz_ink *ink, mz_box box, mz_view *view)
{
    mz_point *room = mz_allocate(2 * MOST_POINTS, sizeof *room);
    if (!room)
        return false;
    edges points[2] = {{room, 0}, {room + MOST_POINTS, 0}};
    const double total = gather_edges(ink, box, 0, &points[0]) + gather_edges(ink, box, 1, &points[1]);
    /* About half of a maze's sides are walls, so a cell has about one pitch of edges. */
    *view = mz_min(points[0].count, points[1].count) < LEAST_POINTS
                ? (mz_view){.confidence = 0}
                : view_of_edges(points, box, (box.right - box.left) * (box.bottom - box.top) / total);
    mz_release(room);
    return true;
}

static double distance(mz_point a, mz_point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

mz_view mz_view_of_corners(const mz_ink *ink, const mz_corners *corners)
{
    const mz_point *at = corners->at;
    const double most = hypot(ink->width, ink->height);
    const double width = fmax(1, fmin(most, (distance(at[0], at[1]) + distance(at[3], at[2])) / 2));
    const double height = fmax(1, fmin(most, (distance(at[0], at[3]) + distance(at[1], at[2])) / 2));
    /* The pixels keep their phase, so that corners which are upright already blur nothing. */
    const mz_point phase = {at[0].x - floor(at[0].x), at[0].y - floor(at[0].y)};
    const mz_perspective to_square =
        mz_scale_and_move(1 / width, 1 / height, (mz_point){-phase.x / width, -phase.y / height});
    mz_view view = view_round(mz_perspective_after(mz_square_onto(corners), to_square),
                              (mz_box){0, 0, width, height}, 1);
    view.box = (mz_box){view.box.left + phase.x, view.box.top + phase.y, view.box.right + phase.x,
                        view.box.bottom + phase.y};
    return view;
}
