/* Each stroke votes for where a line lies, and the votes pile up in peaks. A pitch is tried by stepping from
 * the highest peak to both ends, settling on any peak that is near. So a pitch that drifts is followed. The
 * best pitch takes in the most votes with the fewest empty lines. */
#include "import/picture/lattice.h"

#include <math.h>

/* Peaks are at least this share of the likely pitch apart, and take the votes within half of that. */
#define LINE_SEPARATION 0.27
#define BLOCK_SEPARATION 0.42
#define BINS_PER_SEPARATION 8
/* A step settles on a peak within this share of the pitch, or at a small pitch within the rounding of pixels.
 */
#define REACH 0.22
#define ROUNDING 0.8
/* A peak with less than this share of the mean peak's votes is noise, and moves no line. */
#define LEAST_PEAK 0.04
/* A whole line may be faint, where it falls between two pixels, so no vote counts for less than this. */
#define LEAST_WEIGHT 0.15
#define PITCH_STEP 1.04
/* How hard empty lines count against a pitch: half the true pitch keeps 0.78 of its score. */
#define EMPTY_LINE_POWER 0.35
/* How hard steps of uneven length count against it. */
#define UNEVENNESS_COST 15.0
/* Small blocks are often uneven by rounding alone, so that only breaks a tie. */
#define BLOCK_ROUNDING_COST 0.15
/* Below this pitch, one that is not a whole number of pixels fits by chance, and keeps only a share of its
 * score. */
#define TINY_PITCH 2.4
#define FRACTION_FACTOR 0.9
/* Cells are oblong only if that fits better by this factor, in a maze of so many cells each way. */
#define OBLONG_GAIN 1.04
#define LEAST_OBLONG_CELLS 4
#define MOST_ASPECT 3.0
/* Lines with less than this share of their neighbours' votes, all through a maze this large, are a drawn
 * route. */
#define ROUTE_SHARE 0.5
#define LEAST_CELLS_TO_COMPARE 12
/* If fewer of its lines have any wall, the cells are probably larger, with walls drawn as outlines. */
#define LEAST_LINES_MET 0.65
/* A line may lie this share of a pitch beyond the box, since a picture may be cut through its outer wall. */
#define OVERHANG 0.3
/* With the first share of the votes there is no lattice, and with the second there surely is. */
#define CHANCE_SHARE 0.45
#define SURE_SHARE 0.85

typedef struct peak {
    double place, votes;
} peak;

typedef struct peaks {
    peak *at;
    int count, highest;
    double votes;     /* in peaks or not */
    double low, high; /* of the box */
} peaks;

/* What stepping at one pitch met. */
typedef struct fit {
    double votes;
    double met, steps, length; /* peaks settled on, and the steps and pixels from the first to the last */
    double errors,
        large_errors; /* the sums of the steps' squared errors in pitches: all, and those beyond rounding */
    double by_parity[2]; /* votes, but for those of the outermost peaks */
} fit;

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
    const double widest = fmin(fmax(2.2 * width + 2, 0.4 * (width + space)), width + 0.7 * space);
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

static peak votes_round(const ballot *box, int bin)
{
    peak sum = {0, 0};
    for (int i = mz_max(0, bin - BINS_PER_SEPARATION / 2);
         i <= mz_min(box->count - 1, bin + BINS_PER_SEPARATION / 2); i++) {
        sum.votes += box->bins[i];
        sum.place += box->bins[i] * (box->low + i * box->bin);
    }
    return (peak){sum.votes > 0 ? sum.place / sum.votes : 0, sum.votes};
}

static void pick_peaks(const ballot *box, peaks *found)
{
    double in_peaks = 0;
    for (int bin = 0; bin < box->count; bin++) {
        const peak here = votes_round(box, bin);
        peak *last = found->count > 0 ? &found->at[found->count - 1] : NULL;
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

static bool find_peaks(const mz_strokes *strokes, int axis, bool blocks, double separation, peaks *found)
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

/* Steps one way from the highest peak, and adds what it meets to `total`. Returns how many lines it drew, and
 * stores them unless `lines` is NULL. */
static int step_along(const peaks *found, double pitch, int way, fit *total, double *lines)
{
    const double reach = fmax(REACH * pitch, fmin(ROUNDING, 0.4 * pitch));
    const double end = (way > 0 ? found->high : found->low) + way * OVERHANG * pitch;
    peak last = found->at[found->highest];
    int next = found->highest + way, drawn = 0, drawn_at_last = 0;
    for (;; drawn++) {
        const int steps = drawn + 1 - drawn_at_last;
        peak best = {last.place + way * steps * pitch, 0};
        const double expected = best.place;
        for (; next >= 0 && next < found->count && way * (found->at[next].place - expected) <= reach;
             next += way)
            if (way * (found->at[next].place - expected) >= -reach && found->at[next].votes > best.votes)
                best = found->at[next];
        if (way * (best.place - end) > 0)
            return drawn;
        if (lines)
            lines[(ptrdiff_t)way * (drawn + 1)] = best.place;
        if (best.votes == 0)
            continue;
        total->votes += best.votes;
        total->met++;
        total->steps += steps;
        total->length += fabs(best.place - last.place);
        total->errors += pow((best.place - expected) / pitch, 2);
        total->large_errors += pow(fmax(0, fabs(best.place - expected) - ROUNDING / 2) / pitch, 2);
        total->by_parity[(drawn + 1) % 2] += next >= 0 && next < found->count ? best.votes : 0;
        last = best;
        drawn_at_last = drawn + 1;
    }
}

static fit fit_of(const peaks *found, double pitch)
{
    fit total = {.votes = found->at[found->highest].votes};
    step_along(found, pitch, -1, &total, NULL);
    step_along(found, pitch, 1, &total, NULL);
    return total;
}

/* `rounding` is how much the errors count that may be only that, from 0 to 1. */
static double share_of(const peaks *found, fit total, double rounding)
{
    const double errors = total.large_errors + rounding * (total.errors - total.large_errors);
    return total.votes / found->votes / (1 + UNEVENNESS_COST * errors / fmax(1, total.met));
}

typedef struct choice {
    double pitch, score;
} choice;

static double score_of(const peaks *axes, int count, double pitch, bool blocks)
{
    double shares = 1, lines = 0, lines_met = 0;
    for (const peaks *found = axes; found < axes + count; found++) {
        const fit total = fit_of(found, pitch);
        shares *= share_of(found, total, blocks ? BLOCK_ROUNDING_COST : 1);
        lines += (found->at[found->count - 1].place - found->at[0].place) / pitch + 1;
        lines_met += total.met + 1;
    }
    const bool is_tiny_fraction = pitch < TINY_PITCH && fabs(pitch - round(pitch)) > PITCH_STEP - 1;
    return pow(shares, 1.0 / count) * pow(fmin(1, lines_met / lines), EMPTY_LINE_POWER) *
           (is_tiny_fraction ? FRACTION_FACTOR : 1);
}

/* One pitch for `count` axes. Each that is tried is first corrected by the peaks that it meets. */
static choice best_pitch(const peaks *axes, int count, double least, double most, bool blocks)
{
    choice best = {0};
    for (int i = 0; least * pow(PITCH_STEP, i) <= most; i++) {
        double length = 0, steps = 0;
        for (int axis = 0; axis < count; axis++) {
            const fit rough = fit_of(&axes[axis], least * pow(PITCH_STEP, i));
            length += rough.length;
            steps += rough.steps;
        }
        const double pitch = fmax(1, length / fmax(1, steps)),
                     score = steps > 0 ? score_of(axes, count, pitch, blocks) : 0;
        if (score > best.score)
            best = (choice){pitch, score};
    }
    return best;
}

static bool is_halved_by_route(const peaks *found, double pitch)
{
    const fit total = fit_of(found, pitch);
    return total.steps >= LEAST_CELLS_TO_COMPARE && total.by_parity[1] < ROUTE_SHARE * total.by_parity[0];
}

static bool has_many_empty_lines(const peaks *found, double pitch)
{
    const fit total = fit_of(found, pitch);
    return total.steps >= LEAST_CELLS_TO_COMPARE && total.met < LEAST_LINES_MET * total.steps;
}

static void choose_pitches(const peaks *axes, double least, double most, mz_lattice *lattice)
{
    const choice square = best_pitch(axes, 2, least, most, lattice->blocks);
    const choice x = best_pitch(&axes[0], 1, least, MOST_ASPECT * most, lattice->blocks),
                 y = best_pitch(&axes[1], 1, least, MOST_ASPECT * most, lattice->blocks);
    const bool oblong =
        fmax(x.pitch, y.pitch) < MOST_ASPECT * fmin(x.pitch, y.pitch) &&
        fmin(fit_of(&axes[0], x.pitch).met, fit_of(&axes[1], y.pitch).met) >= LEAST_OBLONG_CELLS &&
        sqrt(x.score * y.score) > OBLONG_GAIN * square.score;
    lattice->pitch[0] = oblong ? x.pitch : square.pitch;
    lattice->pitch[1] = oblong ? y.pitch : square.pitch;
    if (lattice->pitch[0] == 0)
        return;
    const double share = fmin(share_of(&axes[0], fit_of(&axes[0], lattice->pitch[0]), 0),
                              share_of(&axes[1], fit_of(&axes[1], lattice->pitch[1]), 0));
    lattice->confidence = fmax(0, fmin(1, (share - CHANCE_SHARE) / (SURE_SHARE - CHANCE_SHARE)));
    if (!lattice->blocks && has_many_empty_lines(&axes[0], lattice->pitch[0]) &&
        has_many_empty_lines(&axes[1], lattice->pitch[1]))
        lattice->confidence = fmin(lattice->confidence, MZ_UNSURE);
    if (!lattice->blocks && is_halved_by_route(&axes[0], lattice->pitch[0]) &&
        is_halved_by_route(&axes[1], lattice->pitch[1])) {
        lattice->pitch[0] *= 2;
        lattice->pitch[1] *= 2;
    }
}

static bool draw_lines(const peaks *found, int axis, mz_lattice *lattice)
{
    fit unused = {0};
    const double pitch = lattice->pitch[axis];
    const int before = step_along(found, pitch, -1, &unused, NULL);
    lattice->cells[axis] = before + step_along(found, pitch, 1, &unused, NULL);
    double *lines = lattice->lines[axis] = mz_allocate((size_t)lattice->cells[axis] + 1, sizeof *lines);
    if (!lines)
        return false;
    lines[before] = found->at[found->highest].place;
    step_along(found, pitch, -1, &unused, lines + before);
    step_along(found, pitch, 1, &unused, lines + before);
    if (lattice->cells[axis] == 0)
        lattice->confidence = 0;
    return true;
}

bool mz_find_lattice(const mz_strokes *strokes, bool blocks, mz_box box, mz_lattice *lattice)
{
    *lattice = (mz_lattice){.blocks = blocks, .stroke = strokes->width};
    if (strokes->count[0] == 0 || strokes->count[1] == 0 || strokes->width == 0 ||
        (!blocks && strokes->space == 0))
        return true;
    /* The narrowest common passage may be two or three cells wide, in a small maze or one of rooms. */
    const double space = strokes->space > 0 ? strokes->space : strokes->width;
    const double likely = fmax(1, blocks ? fmin(strokes->width, space) : strokes->width + space);
    const double least = blocks ? fmax(1, 0.45 * likely) : fmax(fmax(2, 1.2 * strokes->width), 0.3 * likely);
    peaks axes[2] = {{.low = box.left, .high = box.right}, {.low = box.top, .high = box.bottom}};
    bool enough_memory = true;
    for (int axis = 0; axis < 2; axis++)
        enough_memory &= find_peaks(strokes, axis, blocks,
                                    likely * (blocks ? BLOCK_SEPARATION : LINE_SEPARATION), &axes[axis]);
    if (enough_memory)
        choose_pitches(axes, least, 1.4 * likely, lattice);
    for (int axis = 0; axis < 2; axis++) {
        enough_memory = enough_memory && (lattice->confidence == 0 || draw_lines(&axes[axis], axis, lattice));
        mz_release(axes[axis].at);
    }
    return enough_memory;
}

bool mz_even_lattice(const mz_strokes *strokes, bool blocks, mz_box box, int columns, int rows,
                     mz_lattice *lattice)
{
    const double low[2] = {box.left, box.top};
    *lattice = (mz_lattice){.blocks = blocks,
                            .cells = {columns, rows},
                            .pitch = {(box.right - box.left) / columns, (box.bottom - box.top) / rows},
                            .confidence = 1};
    lattice->stroke = fmin(strokes->width, fmin(lattice->pitch[0], lattice->pitch[1]) / 2);
    for (int axis = 0; axis < 2; axis++) {
        lattice->lines[axis] = mz_allocate((size_t)lattice->cells[axis] + 1, sizeof(double));
        if (!lattice->lines[axis])
            return false;
        for (int i = 0; i <= lattice->cells[axis]; i++)
            lattice->lines[axis][i] = low[axis] + i * lattice->pitch[axis];
    }
    return true;
}

void mz_lattice_release(mz_lattice *lattice)
{
    mz_release(lattice->lines[0]);
    mz_release(lattice->lines[1]);
}

double mz_lattice_place(const mz_lattice *lattice, int axis, double pixels)
{
    const double *lines = lattice->lines[axis];
    int cell = 0;
    while (cell + 1 < lattice->cells[axis] && lines[cell + 1] <= pixels)
        cell++;
    return cell + (pixels - lines[cell]) / (lines[cell + 1] - lines[cell]);
}
