/* Gives each block, or each side of a cell, a score, and then parts the high scores from the low. A thin wall
 * scores by how far it stands out from the cells on both sides of it. A route that crosses a side does not
 * stand out, whatever its colour. */
#include "import/picture/plan.h"

#include "import/picture/levels.h"

#include <math.h>

enum {
    MOST_SAMPLES = 6,  /* along a part of a side */
    SHORTEST_SIDE = 4, /* in pixels, that has three parts */
    /* So many walls are looked at for their slant, and in a maze of squares few have one. */
    SLANT_SAMPLES = 500,
    LEAST_ROOM_TO_SLANT = 6, /* in pixels */
    SLANTED_PERCENT = 25,
    /* A wall beside coloured floor can stand out only so far. Its score is raised, by up to 255 over this. */
    LEAST_HEADROOM = 128,
    /* A cell is a block if so many of its pixels have the walls' ink. */
    FILLED_PERCENT = 90,
    /* A maze has about half of its inner sides walled. With more than this, the lines are ruled between
       blocks. */
    RULED_PERCENT = 90,
    LEAST_RULED_CELLS = 16,
    /* So many cells may hold dots or letters. */
    USUAL_MARKS = 4
};

/* A wall may lie this share of a pitch off its line. */
#define LINE_REACH 0.22
/* In shares of a side's clear length: its three parts, and how far the outer two are from its middle. */
#define PART_LENGTH 0.16
#define PART_OFFSET 0.3
/* A hand draws straighter than this, and a hexagon's side has twice the slope. */
#define MOST_SLOPE 0.27
/* A block is sampled this share of its side from its middle, but never within these pixels of its edge. */
#define BLOCK_SPAN 0.3
#define BLOCK_BLUR 1.6

/* In percent of the way from the usual floor's score to the usual wall's. */
typedef struct scale {
    int surely_floor, wall, surely_wall;
} scale;

/* A thin line is often paler than the rest, where it falls between pixels. A pale block is a mark. */
static const scale line_scale = {22, 33, 43}, block_scale = {42, 55, 64};

static int value_at(const mz_ink *ink, const uint8_t *plane, int axis, int across, int along)
{
    const int x = axis ? along : across, y = axis ? across : along;
    return x >= 0 && y >= 0 && x < ink->width && y < ink->height ? plane[mz_pixel_at(ink, x, y)] : 0;
}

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

static section section_of(const mz_lattice *lattice, int axis, int line)
{
    const double middle = lattice->lines[axis][line], pitch = lattice->pitch[axis];
    const double reach = fmin(LINE_REACH * pitch, pitch / 2 - 1);
    return (section){axis,
                     mz_max(1, (int)(fmin(lattice->stroke, pitch - lattice->stroke) / 4)),
                     (int)floor(middle - pitch / 2),
                     (int)floor(middle + pitch / 2),
                     (int)floor(middle - reach),
                     (int)floor(middle + reach)};
}

static int sum_along(const mz_ink *ink, const uint8_t *plane, int axis, int across, stretch along)
{
    int sum = 0;
    for (int i = 0; i < along.count; i++)
        sum += value_at(ink, plane, axis, across + (i % 3 - 1) * along.sway, along.first + i * along.step);
    return sum;
}

static int strongest_across(const mz_ink *ink, const uint8_t *plane, const section *cut, stretch along,
                            int *most)
{
    int strongest = cut->near_first;
    *most = 0;
    for (int at = cut->near_first; at <= cut->near_last; at += cut->step) {
        const int sum = sum_along(ink, plane, cut->axis, at, along);
        strongest = sum > *most ? at : strongest;
        *most = mz_max(*most, sum);
    }
    return strongest;
}

static int ridge_height(const mz_ink *ink, const section *cut, stretch along)
{
    int height = 0, most = 0;
    for (int channel = 0; channel < (mz_ink_is_grey(ink) ? 1 : 3); channel++) {
        const uint8_t *plane = ink->channels[channel];
        const int top = strongest_across(ink, plane, cut, along, &most);
        int before = most, after = most;
        for (int at = top - 1; before > 0 && at >= cut->first; at -= cut->step)
            before = mz_min(before, sum_along(ink, plane, cut->axis, at, along));
        for (int at = top + 1; after > before && at <= cut->last; at += cut->step)
            after = mz_min(after, sum_along(ink, plane, cut->axis, at, along));
        const int foot = mz_max(before, after);
        height = mz_max(height,
                        (most - foot) * 255 / mz_max(LEAST_HEADROOM * along.count, 255 * along.count - foot));
    }
    return height;
}

static void insert_in_order(int *values, int count, int value)
{
    for (; count > 0 && values[count - 1] > value; count--)
        values[count] = values[count - 1];
    values[count] = value;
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

static int score_side(const mz_ink *ink, const mz_lattice *lattice, const section *cut, int cell)
{
    if (lattice->pitch[!cut->axis] - lattice->stroke < SHORTEST_SIDE)
        return ridge_height(ink, cut, (stretch){(int)mz_cell_middle(lattice, !cut->axis, cell), 1, 1, 0});
    int heights[3];
    for (int i = 0; i < 3; i++)
        insert_in_order(heights, i, ridge_height(ink, cut, part_of_side(lattice, !cut->axis, cell, i - 1)));
    /* A wall with a part missing gets a score between the two kinds. */
    return 3 * heights[0] < heights[1] ? (2 * heights[0] + heights[1]) / 3 : heights[1];
}

/* Whether a wall crosses its line at a slant, as those of hexagons do. */
static bool is_slanted(const mz_ink *ink, const mz_lattice *lattice, int axis, int line, int cell)
{
    const section cut = section_of(lattice, axis, line);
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

/* Its corners speak for a block, since a mark may cover its middle. Also gives the least and most of its ink.
 */
static int score_block(const mz_ink *ink, const mz_lattice *lattice, const double *span, int x, int y,
                       int *range)
{
    const double across = mz_cell_middle(lattice, 0, x), down = mz_cell_middle(lattice, 1, y);
    int corners[4];
    range[0] = range[1] = range[2] = value_at(ink, ink->walls, 0, (int)across, (int)down);
    if (span[0] <= 0 || span[1] <= 0)
        return range[0];
    for (int i = 0; i < 4; i++)
        insert_in_order(corners, i,
                        value_at(ink, ink->walls, 0, (int)(across + (i % 2 ? span[0] : -span[0])),
                                 (int)(down + (i / 2 ? span[1] : -span[1]))));
    range[0] = mz_min(range[0], corners[0]);
    range[1] = mz_max(range[1], corners[3]);
    return (corners[1] + corners[2]) / 2;
}

/* Fills in what each score means. */
static void grade_scores(const double *counts, const mz_ink *ink, scale percents, uint8_t *meanings)
{
    const int parting = mz_parting_level(counts);
    int low = mz_median_level(counts, 0, parting),
        high = mz_median_level(counts, mz_min(parting + 1, MZ_LEVELS - 1), MZ_LEVELS - 1);
    /* The scores are all of one kind if they lie close together, and then the ink says which. */
    if (parting == MZ_LEVELS - 1 || 3 * low > 2 * high || high < ink->threshold) {
        low = 0;
        high = ink->full;
    }
    for (int score = 0; score < MZ_LEVELS; score++) {
        const int percent = 100 * (score - low) / mz_max(1, high - low);
        meanings[score] =
            (uint8_t)((percent >= percents.wall ? MZ_TILE_WALL : 0) |
                      (percent > percents.surely_floor && percent < percents.surely_wall ? MZ_TILE_UNCLEAR
                                                                                         : 0));
    }
}

static bool is_tinted(const mz_ink *ink, int x, int y)
{
    return value_at(ink, ink->strength, 0, x, y) > ink->threshold && value_at(ink, ink->walls, 0, x, y) == 0;
}

static void read_blocks(const mz_ink *ink, const mz_lattice *lattice, mz_plan *plan)
{
    double span[2];
    for (int axis = 0; axis < 2; axis++)
        span[axis] = fmin(BLOCK_SPAN * lattice->pitch[axis], lattice->pitch[axis] / 2 - BLOCK_BLUR);
    double counts[MZ_LEVELS] = {0};
    int range[3];
    for (int y = 0; y < plan->height; y += (plan->height / MZ_LEVELS) | 1)
        for (int x = 0; x < plan->width; x++)
            counts[score_block(ink, lattice, span, x, y, range)]++;
    uint8_t meanings[MZ_LEVELS];
    grade_scores(counts, ink, block_scale, meanings);
    for (int y = 0; y < plan->height; y++)
        for (int x = 0; x < plan->width; x++) {
            int tile = meanings[score_block(ink, lattice, span, x, y, range)];
            if (meanings[range[0]] == 0 && meanings[range[1]] == MZ_TILE_WALL)
                tile |= tile != 0
                            ? MZ_TILE_UNCLEAR
                            : MZ_TILE_SPOTTED | (meanings[range[2]] == MZ_TILE_WALL ? MZ_TILE_DOTTED : 0);
            if (!mz_ink_is_grey(ink) &&
                is_tinted(ink, (int)mz_cell_middle(lattice, 0, x), (int)mz_cell_middle(lattice, 1, y)))
                tile = tile & MZ_TILE_WALL ? tile : MZ_TILE_TINTED;
            *mz_tile(plan, x, y) = (uint8_t)tile;
        }
}

/* Looks along a cross through the middle of a cell, clear of its walls. */
static int read_cell(const mz_ink *ink, const mz_lattice *lattice, int x, int y)
{
    const double middle[2] = {mz_cell_middle(lattice, 0, x), mz_cell_middle(lattice, 1, y)};
    int pixels = 0, inked[2] = {0, 0}, tinted = 0;
    for (int axis = 0; axis < 2; axis++) {
        const double clear = fmax(0, fmin((0.5 - LINE_REACH) * lattice->pitch[axis],
                                          (lattice->pitch[axis] - lattice->stroke) * BLOCK_SPAN - 1));
        for (int at = (int)(middle[axis] - clear); at <= (int)(middle[axis] + clear); at++, pixels++) {
            const int wall = value_at(ink, ink->walls, axis, at, (int)middle[!axis]);
            inked[axis] += 2 * wall > ink->full;
            tinted +=
                wall == 0 && value_at(ink, ink->strength, axis, at, (int)middle[!axis]) > ink->threshold;
        }
    }
    /* JPEG takes the colour out of a route's edges. */
    if (inked[0] + inked[1] <= 2 * tinted)
        return tinted > 0 ? MZ_TILE_TINTED : 0;
    /* A block is inked out to its corners, where a dot is not. */
    int range[3];
    const double span[2] = {0.4 * (lattice->pitch[0] - lattice->stroke),
                            0.4 * (lattice->pitch[1] - lattice->stroke)};
    if (100 * (inked[0] + inked[1]) >= FILLED_PERCENT * pixels &&
        2 * score_block(ink, lattice, span, x, y, range) > ink->full)
        return MZ_TILE_WALL;
    const bool is_dot = tinted == 0 &&
                        2 * mz_min(inked[0], inked[1]) > mz_max(2, mz_max(inked[0], inked[1])) &&
                        3 * value_at(ink, ink->walls, 0, (int)middle[0], (int)middle[1]) > 2 * ink->full;
    return MZ_TILE_SPOTTED | (is_dot ? MZ_TILE_DOTTED : 0);
}

/* The tile of a cell's side on a line. */
static uint8_t *side_tile(const mz_plan *plan, int axis, int line, int cell)
{
    return axis ? mz_tile(plan, 2 * cell + 1, 2 * line) : mz_tile(plan, 2 * line, 2 * cell + 1);
}

/* A row of cells is done at a time, on both axes, so that the pixels are read in order. */
static void score_sides(const mz_ink *ink, const mz_lattice *lattice, mz_plan *plan, double *counts)
{
    for (int y = 0; y <= lattice->cells[1]; y++) {
        const section above = section_of(lattice, 1, y);
        for (int x = 0; x <= lattice->cells[0]; x++) {
            const section left = section_of(lattice, 0, x);
            if (x < lattice->cells[0])
                counts[*side_tile(plan, 1, y, x) = (uint8_t)score_side(ink, lattice, &above, x)]++;
            if (y < lattice->cells[1])
                counts[*side_tile(plan, 0, x, y) = (uint8_t)score_side(ink, lattice, &left, y)]++;
        }
    }
}

static bool side_is_tinted(const mz_ink *ink, const mz_lattice *lattice, int x, int y)
{
    const int axis = x % 2;
    const section cut = section_of(lattice, axis, (axis ? y : x) / 2);
    const stretch along = {(int)mz_cell_middle(lattice, !axis, (axis ? x : y) / 2), 1, 1, 0};
    int of_walls = 0, of_all = 0;
    strongest_across(ink, ink->walls, &cut, along, &of_walls);
    strongest_across(ink, ink->strength, &cut, along, &of_all);
    return of_walls <= ink->threshold && of_all > ink->threshold;
}

/* Returns whether the lines are ruled between blocks. */
static bool read_thin_walls(const mz_ink *ink, const mz_lattice *lattice, mz_plan *plan)
{
    double counts[MZ_LEVELS] = {0};
    uint8_t meanings[MZ_LEVELS];
    score_sides(ink, lattice, plan, counts);
    grade_scores(counts, ink, line_scale, meanings);
    for (int y = 1; y < plan->height; y += 2)
        for (int x = 1; x < plan->width; x += 2)
            *mz_tile(plan, x, y) = (uint8_t)read_cell(ink, lattice, x / 2, y / 2);
    int64_t sides = 0, walls = 0;
    for (int y = 0; y < plan->height; y++)
        for (int x = !(y % 2); x < plan->width; x += 2) {
            const int dx = y % 2, dy = x % 2;
            const int beside =
                mz_tile_or_outside(plan, x - dx, y - dy) | mz_tile_or_outside(plan, x + dx, y + dy);
            uint8_t *side = mz_tile(plan, x, y);
            *side = beside & MZ_TILE_WALL ? MZ_TILE_WALL : meanings[*side];
            sides += !(beside & MZ_TILE_OUTSIDE);
            if (!(*side & MZ_TILE_WALL))
                continue;
            walls += !(beside & MZ_TILE_OUTSIDE);
            *mz_tile(plan, x - dy, y - dx) = *mz_tile(plan, x + dy, y + dx) = MZ_TILE_WALL;
            if (!mz_ink_is_grey(ink) && side_is_tinted(ink, lattice, x, y))
                *side |= MZ_TILE_TINTED;
        }
    return sides >= 2 * LEAST_RULED_CELLS && 100 * walls > RULED_PERCENT * sides;
}

static bool has_slanted_walls(const mz_ink *ink, const mz_lattice *lattice, const mz_plan *plan)
{
    int walls = 0, slanted = 0;
    const int step = (int)((int64_t)lattice->cells[0] * lattice->cells[1] / SLANT_SAMPLES) | 1;
    for (int y = 0; y < plan->height; y += step)
        for (int x = !(y % 2); x < plan->width; x += 2)
            if (*mz_tile(plan, x, y) & MZ_TILE_WALL) {
                walls++;
                slanted += is_slanted(ink, lattice, x % 2, (x % 2 ? y : x) / 2, (x % 2 ? x : y) / 2);
            }
    return 100 * slanted > SLANTED_PERCENT * walls;
}

static mz_plan plan_for(const mz_lattice *lattice, uint8_t *tiles)
{
    const int step = lattice->blocks ? 1 : 2;
    const int width = step * lattice->cells[0] + step - 1, height = step * lattice->cells[1] + step - 1;
    return (mz_plan){tiles, width, height, step, {{0, 0}, {width - 1, height - 1}}, false};
}

bool mz_read_walls(const mz_ink *ink, mz_lattice *lattice, mz_plan *plan)
{
    *plan = plan_for(lattice, NULL);
    plan->tiles = mz_allocate((size_t)plan->width, (size_t)plan->height);
    if (!plan->tiles)
        return false;
    lattice->blocks = lattice->blocks || read_thin_walls(ink, lattice, plan);
    *plan = plan_for(lattice, plan->tiles);
    if (lattice->blocks)
        read_blocks(ink, lattice, plan);
    else if (has_slanted_walls(ink, lattice, plan))
        lattice->confidence = 0;
    return true;
}

double mz_walls_confidence(const mz_plan *plan)
{
    int64_t tiles = 0, unclear = 0, spotted = 0;
    for (int y = plan->box.first[1]; y <= plan->box.last[1]; y++) {
        const uint8_t *row = mz_tile(plan, 0, y);
        for (int x = plan->box.first[0]; x <= plan->box.last[0]; x++) {
            tiles += !(row[x] & MZ_TILE_OUTSIDE);
            unclear += (row[x] & (MZ_TILE_OUTSIDE | MZ_TILE_UNCLEAR)) == MZ_TILE_UNCLEAR;
            spotted += (row[x] & (MZ_TILE_OUTSIDE | MZ_TILE_SPOTTED)) == MZ_TILE_SPOTTED;
        }
    }
    if (unclear == 0 && spotted <= USUAL_MARKS && (spotted <= 2 || 16 * spotted < tiles))
        return 1;
    /* It is hopeless with one tile in 20 unclear, or with one in 8 spotted. */
    return fmax(0, MZ_UNSURE - (MZ_UNSURE - MZ_HOPELESS) * (double)(20 * unclear + 8 * spotted) /
                                   fmax(1, (double)tiles));
}
