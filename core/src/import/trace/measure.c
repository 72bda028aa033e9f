/* Which strokes are the maze's, how thick they are, and how far apart. */
#include "import/trace/sketch.h"

#include <math.h>

/* A piece that is less long than this many strokes are wide is a speck or a dot, and no wall. */
#define SHORTEST_WALL 4.0
/* What runs off the picture, or merely frames something, is more likely the table or the page's edge. */
#define DOUBT 0.25
/* A frame's outline is twice its bounds', and a little more where it is ragged. */
#define MOST_FOR_A_FRAME 2.3

enum { WIDEST_PASSAGE = 1024 };

static double likeness_to_walls(const mz_mask *ink, const mz_piece *piece)
{
    const mz_bounds box = piece->bounds;
    const int round = 2 * (box.right - box.left + box.bottom - box.top);
    const bool runs_off =
        box.left == 0 || box.top == 0 || box.right == ink->width || box.bottom == ink->height;
    const bool is_frame = piece->outline < MOST_FOR_A_FRAME * round;
    return piece->outline * (runs_off ? DOUBT : 1) * (is_frame ? DOUBT : 1);
}

uint32_t mz_main_piece(const mz_mask *ink, const mz_pieces *pieces)
{
    uint32_t best = 0;
    for (uint32_t i = 1; i <= pieces->count; i++)
        if (best == 0 ||
            likeness_to_walls(ink, &pieces->list[i]) > likeness_to_walls(ink, &pieces->list[best]))
            best = i;
    return best;
}

/* Whether the distance from ink falls away on both sides of a pixel, as in the middle of a passage. */
static bool is_ridge(const uint16_t *here, ptrdiff_t step)
{
    return *here > here[-step] && *here >= here[step] && *here > here[2 * step] + MZ_FIFTHS / 2 &&
           *here > here[-2 * step] + MZ_FIFTHS / 2;
}

/* The median, along the middles of all passages. */
static double usual_passage(const mz_mask *walls, const uint16_t *distances)
{
    uint32_t counts[WIDEST_PASSAGE * MZ_FIFTHS / 2] = {0}, total = 0;
    for (int y = 2; y < walls->height - 2; y++)
        for (int x = 2; x < walls->width - 2; x++) {
            const uint16_t *here = distances + mz_mask_index(walls, x, y);
            if (*here < MZ_COUNT(counts) && (is_ridge(here, 1) || is_ridge(here, walls->width))) {
                counts[*here]++;
                total++;
            }
        }
    uint32_t median = 0;
    for (uint32_t seen = 0; 2 * (seen + counts[median]) < total; median++)
        seen += counts[median];
    return total == 0 ? 0 : 2.0 * median / MZ_FIFTHS - 0.5;
}

static bool measure_round(mz_sketch *sketch, mz_pieces *pieces, const mz_piece *main)
{
    sketch->stroke = fmax(1, 2.0 * main->area / main->outline);
    for (uint32_t i = 1; i <= pieces->count; i++)
        pieces->list[i].chosen = mz_extent(pieces->list[i].bounds) >= SHORTEST_WALL * sketch->stroke;
    mz_mask walls = {0}, part = {0};
    if (!mz_mask_create(&walls, sketch->ink.width, sketch->ink.height))
        return false;
    mz_mark_pieces(&walls, pieces, MZ_PLAIN_INK);
    uint16_t *distances =
        mz_mask_crop(&walls, main->bounds, &part) ? mz_distances(&part, MZ_NOT_PAPER) : NULL;
    const bool fits = distances != NULL;
    if (fits)
        sketch->passage = usual_passage(&part, distances);
    mz_release(distances);
    mz_release(part.at);
    mz_release(walls.at);
    return fits;
}

bool mz_measure_sketch(mz_sketch *sketch, unsigned inks)
{
    mz_pieces pieces;
    sketch->passage = 0;
    bool fits = mz_find_pieces(&sketch->ink, inks, &pieces);
    if (fits && pieces.count > 0)
        fits = measure_round(sketch, &pieces, &pieces.list[mz_main_piece(&sketch->ink, &pieces)]);
    mz_pieces_free(&pieces);
    return fits;
}
