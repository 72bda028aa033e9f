/* Gives each block, or each side of a cell, a score, and then parts the high scores from the low. */
#include "import/picture/plan.h"

#include "import/picture/levels.h"
#include "import/picture/sides.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* So many walls are looked at for their slant, and in a maze of squares few have one. */
    SLANT_SAMPLES = 500,
    SLANTED_PERCENT = 25,
    /* A cell is a block if so many of its pixels have the walls' ink. */
    FILLED_PERCENT = 90,
    /* A maze has about half of its inner sides walled. With more than this, the lines are ruled between
       blocks. */
    RULED_PERCENT = 90,
    LEAST_RULED_CELLS = 16,
    /* So many cells may hold dots or letters. */
    USUAL_MARKS = 4
};

/* A block is sampled this share of its side from its middle, but never within these pixels of its edge. */
#define BLOCK_SPAN 0.3
#define BLOCK_BLUR 1.6
/* A dot that fits a cell leaves bare the places that are this share of its width from the middle, both ways.
 */
#define CORNER_SPAN 0.4

/* In percent of the way from the usual floor's score to the usual wall's. */
typedef struct scale {
    int surely_floor, wall, surely_wall;
} scale;

/* A thin line is often paler than the rest, where it falls between pixels. A pale block is a mark. */
static const scale line_scale = {22, 33, 43}, block_scale = {42, 55, 64};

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

/* The walls' ink in the middle of a cell, and towards its corners: the least, the median and the most. */
typedef struct samples {
    int middle, least, median, most;
} samples;

static samples sample_cell(const mz_ink *ink, const mz_lattice *lattice, const double *span, int x, int y)
{
    const double across = mz_cell_middle(lattice, 0, x), down = mz_cell_middle(lattice, 1, y);
    samples found = {mz_value_at(ink, ink->walls, 0, (int)across, (int)down), UINT8_MAX, 0, 0};
    for (int i = 0; i < 4; i++) {
        const int value = mz_value_at(ink, ink->walls, 0, (int)(across + (i % 2 ? span[0] : -span[0])),
                                      (int)(down + (i / 2 ? span[1] : -span[1])));
        found = (samples){found.middle, mz_min(found.least, value), found.median + value,
                          mz_max(found.most, value)};
    }
    found.median = (found.median - found.least - found.most) / 2;
    return found;
}

/* The middle is the clearest part of a blurred block, but if it is unlike the corners it is a mark. */
static int score_block(const mz_ink *ink, samples seen)
{
    return 2 * abs(seen.middle - seen.median) > ink->full ? seen.median : (seen.middle + seen.median) / 2;
}

static int read_large_block(const mz_ink *ink, samples seen, const uint8_t *meanings)
{
    const int tile = meanings[score_block(ink, seen)];
    if (meanings[mz_min(seen.least, seen.middle)] != 0 ||
        meanings[mz_max(seen.most, seen.middle)] != MZ_TILE_WALL)
        return tile;
    return tile != 0 ? tile | MZ_TILE_UNCLEAR
                     : MZ_TILE_SPOTTED | (meanings[seen.middle] == MZ_TILE_WALL ? MZ_TILE_DOTTED : 0);
}

static void read_blocks(const mz_ink *ink, const mz_lattice *lattice, mz_plan *plan)
{
    double span[2], counts[MZ_LEVELS] = {0};
    for (int axis = 0; axis < 2; axis++)
        span[axis] = fmax(0, fmin(BLOCK_SPAN * lattice->pitch[axis], lattice->pitch[axis] / 2 - BLOCK_BLUR));
    for (int y = 0; y < plan->height; y += (plan->height / MZ_LEVELS) | 1)
        for (int x = 0; x < plan->width; x++)
            counts[score_block(ink, sample_cell(ink, lattice, span, x, y))]++;
    uint8_t meanings[MZ_LEVELS];
    grade_scores(counts, ink, block_scale, meanings);
    const bool large = span[0] > 0 && span[1] > 0;
    const int width = plan->width, last = ink->width - 1, threshold = ink->threshold;
    for (int y = 0; y < plan->height; y++) {
        const size_t row =
            mz_pixel_at(ink, 0, mz_clamp((int)mz_cell_middle(lattice, 1, y), 0, ink->height - 1));
        const uint8_t *walls = ink->walls + row, *strength = ink->strength + row;
        const double *lines = lattice->lines[0];
        uint8_t *tiles = mz_tile(plan, 0, y);
        for (int x = 0; x < width; x++) {
            const int middle = mz_clamp((int)((lines[x] + lines[x + 1]) / 2), 0, last);
            const int tile = large ? read_large_block(ink, sample_cell(ink, lattice, span, x, y), meanings)
                                   : meanings[walls[middle]];
            tiles[x] = (uint8_t)(strength[middle] - walls[middle] > threshold && !(tile & MZ_TILE_WALL)
                                     ? MZ_TILE_TINTED
                                     : tile);
        }
    }
}

/* Looks along a cross through the middle of a cell, clear of its walls. */
static int read_cell(const mz_ink *ink, const mz_lattice *lattice, int x, int y)
{
    const double middle[2] = {mz_cell_middle(lattice, 0, x), mz_cell_middle(lattice, 1, y)};
    int pixels = 0, inked[2] = {0, 0}, tinted = 0;
    for (int axis = 0; axis < 2; axis++) {
        const double clear = fmax(0, fmin((0.5 - MZ_WALL_REACH) * lattice->pitch[axis],
                                          (lattice->pitch[axis] - lattice->stroke) * BLOCK_SPAN - 1));
        for (int at = (int)(middle[axis] - clear); at <= (int)(middle[axis] + clear); at++, pixels++) {
            const int wall = mz_value_at(ink, ink->walls, axis, at, (int)middle[!axis]);
            inked[axis] += 2 * wall > ink->full;
            tinted +=
                wall == 0 && mz_value_at(ink, ink->strength, axis, at, (int)middle[!axis]) > ink->threshold;
        }
    }
    /* JPEG takes the colour out of a route's edges. */
    if (inked[0] + inked[1] <= 2 * tinted)
        return tinted > 0 ? MZ_TILE_TINTED : 0;
    /* A block is inked out to its corners, where a dot is not. */

    const double span[2] = {CORNER_SPAN * (lattice->pitch[0] - lattice->stroke),
                            CORNER_SPAN * (lattice->pitch[1] - lattice->stroke)};
    if (100 * (inked[0] + inked[1]) >= FILLED_PERCENT * pixels &&
        2 * sample_cell(ink, lattice, span, x, y).median > ink->full)
        return MZ_TILE_WALL;
    const bool is_dot = tinted == 0 &&
                        2 * mz_min(inked[0], inked[1]) > mz_max(2, mz_max(inked[0], inked[1])) &&
                        3 * mz_value_at(ink, ink->walls, 0, (int)middle[0], (int)middle[1]) > 2 * ink->full;
    return MZ_TILE_SPOTTED | (is_dot ? MZ_TILE_DOTTED : 0);
}

/* Returns whether the lines are ruled between blocks. */
static bool read_thin_walls(const mz_ink *ink, const mz_lattice *lattice, mz_plan *plan)
{
    double counts[MZ_LEVELS] = {0};
    uint8_t meanings[MZ_LEVELS];
    for (int y = 0; y < plan->height; y++)
        for (int x = !(y % 2); x < plan->width; x += 2) {
            const int score = mz_score_side(ink, lattice, mz_side_at(x, y));
            *mz_tile(plan, x, y) = (uint8_t)score;
            counts[score]++;
        }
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
            if (!mz_ink_is_grey(ink) && mz_side_is_tinted(ink, lattice, mz_side_at(x, y)))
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
                slanted += mz_side_is_slanted(ink, lattice, mz_side_at(x, y));
            }
    return 100 * slanted > SLANTED_PERCENT * walls;
}

static mz_plan plan_for(const mz_lattice *lattice, uint8_t *tiles)
{
    const int step = lattice->blocks ? 1 : 2;
    const int width = step * lattice->cells[0] + step - 1, height = step * lattice->cells[1] + step - 1;
    return (mz_plan){tiles, width, height, step, {{0, 0}, {width - 1, height - 1}}, false, false};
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
        tiles += plan->box.last[0] - plan->box.first[0] + 1;
        for (int x = plan->box.first[0]; x <= plan->box.last[0]; x++)
            if (row[x] & ~MZ_TILE_WALL) {
                tiles -= (row[x] & MZ_TILE_OUTSIDE) != 0;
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
