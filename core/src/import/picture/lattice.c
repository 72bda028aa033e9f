/* A pitch is tried by stepping from
 * the highest peak to both ends, settling on any peak that is near. So a pitch that drifts is followed. The
 * best pitch takes in the most votes with the fewest empty lines. */
#include "import/picture/lattice.h"

#include "import/picture/peaks.h"

#include <math.h>

/* Peaks are at least this share of the likely pitch apart, and take the votes within half of that. */
#define LINE_SEPARATION 0.27
#define BLOCK_SEPARATION 0.42
/* A step settles on a peak within this share of the pitch, or at a small pitch within the rounding of pixels.
 */
#define REACH 0.22
#define ROUNDING 0.8
#define HALF_A_PIXEL 0.5
/* The pitches that are tried, against the likely one. */
#define LEAST_LINE_PITCH 0.3
#define LEAST_BLOCK_PITCH 0.45
#define MOST_PITCH 1.4
#define LEAST_STROKES_PER_PITCH 1.25
#define PITCH_STEP 1.04
/* How hard empty lines count against a pitch: half the true pitch keeps 0.78 of its score. */
#define EMPTY_LINE_POWER 0.35
/* How hard steps of uneven length count against it. */
#define UNEVENNESS_COST 15.0
/* Small blocks are often uneven by rounding alone, so that only breaks a tie. */
#define BLOCK_ROUNDING_COST 0.3
/* Below this pitch, one that is not a whole number of pixels may fit by chance, and loses a share of its
 * score. Both costs fall once there are more than a few lines. */
#define TINY_PITCH 2.4
#define FRACTION_COST 0.1
#define FEW_LINES 12.0
/* Cells are oblong only if that fits better by this factor, in a maze of so many cells each way. */
#define OBLONG_GAIN 1.04
#define LEAST_OBLONG_CELLS 4
#define MOST_ASPECT 3.0
#define SUSPECT_ASPECT 1.7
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

/* What stepping at one pitch met. */
typedef struct fit {
    double votes;
    double met, steps, length; /* peaks settled on, and the steps and pixels from the first to the last */
    double errors,
        large_errors; /* the sums of the steps' squared errors in pitches: all, and those beyond rounding */
    double by_parity[2]; /* votes, but for those of the outermost peaks */
} fit;

/* Steps one way from the highest peak, and adds what it meets to `total`. Returns how many lines it drew, and
 * stores them unless `lines` is NULL. */
static int step_along(const mz_peaks *found, double pitch, int way, fit *total, double *lines)
{
    const double reach = fmax(REACH * pitch, fmin(ROUNDING, 0.4 * pitch));
    const double end = (way > 0 ? found->high : found->low) + way * OVERHANG * pitch;
    mz_peak last = found->at[found->highest];
    int next = found->highest + way, drawn = 0, drawn_at_last = 0;
    for (;; drawn++) {
        const int steps = drawn + 1 - drawn_at_last;
        mz_peak best = {last.place + way * steps * pitch, 0};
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
        total->large_errors += pow(fmax(0, fabs(best.place - expected) - HALF_A_PIXEL) / pitch, 2);
        total->by_parity[(drawn + 1) % 2] += next >= 0 && next < found->count ? best.votes : 0;
        last = best;
        drawn_at_last = drawn + 1;
    }
}

static fit fit_of(const mz_peaks *found, double pitch)
{
    fit total = {.votes = found->at[found->highest].votes};
    step_along(found, pitch, -1, &total, NULL);
    step_along(found, pitch, 1, &total, NULL);
    return total;
}

/* `rounding` is how much the errors count that may be only that, from 0 to 1. */
static double share_of(const mz_peaks *found, fit total, double rounding)
{
    const double errors = total.large_errors + rounding * (total.errors - total.large_errors);
    return total.votes / found->votes / (1 + UNEVENNESS_COST * errors / fmax(1, total.met));
}

typedef struct choice {
    double pitch, score;
} choice;

static double score_of(const mz_peaks *axes, int count, double pitch, bool blocks)
{
    double shares = 1, lines = 0, lines_met = 0;
    for (const mz_peaks *found = axes; found < axes + count; found++) {
        const fit total = fit_of(found, pitch);
        shares *= share_of(
            found, total, blocks ? BLOCK_ROUNDING_COST * fmin(1, pow(FEW_LINES / fmax(1, total.met), 2)) : 1);
        lines += (found->at[found->count - 1].place - found->at[0].place) / pitch + 1;
        lines_met += total.met + 1;
    }
    const bool is_tiny_fraction = pitch < TINY_PITCH && fabs(pitch - round(pitch)) > PITCH_STEP - 1;
    return pow(shares, 1.0 / count) * pow(fmin(1, lines_met / lines), EMPTY_LINE_POWER) *
           (is_tiny_fraction ? 1 - FRACTION_COST * fmin(1, count * FEW_LINES / lines_met) : 1);
}

/* One pitch for `count` axes. Each that is tried is first corrected by the peaks that it meets. */
static choice best_pitch(const mz_peaks *axes, int count, double least, double most, bool blocks)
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

static bool is_halved_by_route(const mz_peaks *found, double pitch)
{
    const fit total = fit_of(found, pitch);
    return total.steps >= LEAST_CELLS_TO_COMPARE && total.by_parity[1] < ROUTE_SHARE * total.by_parity[0];
}

static bool has_many_empty_lines(const mz_peaks *found, double pitch)
{
    const fit total = fit_of(found, pitch);
    return total.steps >= LEAST_CELLS_TO_COMPARE && total.met < LEAST_LINES_MET * total.steps;
}

static void choose_pitches(const mz_peaks *axes, double least, double most, mz_lattice *lattice)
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
    /* In a small maze, clutter can halve the cells along one axis. */
    if (oblong && fmax(x.pitch, y.pitch) > SUSPECT_ASPECT * fmin(x.pitch, y.pitch) &&
        fmax(fit_of(&axes[0], x.pitch).met, fit_of(&axes[1], y.pitch).met) < LEAST_CELLS_TO_COMPARE)
        lattice->confidence = fmin(lattice->confidence, MZ_UNSURE);
    if (!lattice->blocks && has_many_empty_lines(&axes[0], lattice->pitch[0]) &&
        has_many_empty_lines(&axes[1], lattice->pitch[1]))
        lattice->confidence = fmin(lattice->confidence, MZ_UNSURE);
    if (!lattice->blocks && is_halved_by_route(&axes[0], lattice->pitch[0]) &&
        is_halved_by_route(&axes[1], lattice->pitch[1])) {
        lattice->pitch[0] *= 2;
        lattice->pitch[1] *= 2;
    }
}

static bool draw_lines(const mz_peaks *found, int axis, mz_lattice *lattice)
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
    const double least =
        blocks ? fmax(1, LEAST_BLOCK_PITCH * likely)
               : fmax(fmax(2, LEAST_STROKES_PER_PITCH * strokes->width), LEAST_LINE_PITCH * likely);
    mz_peaks axes[2] = {{.low = box.left, .high = box.right}, {.low = box.top, .high = box.bottom}};
    bool enough_memory = true;
    for (int axis = 0; axis < 2; axis++)
        enough_memory &= mz_find_peaks(strokes, axis, blocks,
                                       likely * (blocks ? BLOCK_SEPARATION : LINE_SEPARATION), &axes[axis]);
    if (enough_memory)
        choose_pitches(axes, least, MOST_PITCH * likely + HALF_A_PIXEL, lattice);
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
