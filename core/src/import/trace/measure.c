/* Which strokes are the maze's, how thick they are, and how far apart. */
#include "import/trace/sketch.h"

#include <math.h>

/* A piece that is less long than this many strokes are wide is a speck or a dot, and no wall. */
#define SHORTEST_WALL 4.0
/* What runs off the picture is the table or the page's edge, or else a maze that is cropped close. A maze is
 * long and winding, and either not much thicker than the strokes that keep clear of the edge, or far longer.
 */
#define LEAST_MAZE_WINDING 1.5
#define THICKEST_OUTER_WALL 2.2
#define FAR_LONGER 30.0
/* What merely frames something counts for this share of its length. */
#define FRAME_WORTH 0.2
/* A frame has nothing of its own within this share of its sides from its centre. */
#define HOLLOW 0.3
/* Where strokes are broken, the maze is in many pieces. They have at least this share of the best's likeness.
 */
#define LEAST_LIKENESS 0.2

enum { WIDEST_PASSAGE = 1024 };

static double stroke_of(const mz_piece *piece)
{
    return 2.0 * piece->area / piece->outline;
}

static bool is_long(const mz_mask *ink, mz_bounds box)
{
    return 2 * mz_extent(box) > mz_min(ink->width, ink->height);
}

static bool is_surroundings(const mz_mask *ink, const mz_piece *piece, const mz_piece *inland)
{
    const mz_bounds box = piece->bounds;
    const bool winds =
        piece->outline > LEAST_MAZE_WINDING * 2 * (box.right - box.left + box.bottom - box.top);
    return mz_runs_off(ink, box) && piece->outline < FAR_LONGER * inland->outline &&
           !(is_long(ink, box) && winds && stroke_of(piece) < THICKEST_OUTER_WALL * stroke_of(inland));
}

static bool is_frame(const mz_mask *ink, const mz_pieces *pieces, uint32_t label)
{
    const mz_bounds box = pieces->list[label].bounds;
    const mz_point centre = mz_bounds_centre(box);
    const int across = (int)(HOLLOW * (box.right - box.left)), down = (int)(HOLLOW * (box.bottom - box.top));
    bool is_hollow = is_long(ink, box);
    for (int x = -across; is_hollow && x <= across; x++)
        is_hollow = pieces->labels[mz_mask_index(ink, (int)centre.x + x, (int)centre.y)] != label;
    for (int y = -down; is_hollow && y <= down; y++)
        is_hollow = pieces->labels[mz_mask_index(ink, (int)centre.x, (int)centre.y + y)] != label;
    return is_hollow;
}

/* 0 for a piece that is chosen. */
static double likeness_to_walls(const mz_mask *ink, const mz_pieces *pieces, uint32_t label)
{
    const mz_piece *piece = &pieces->list[label];
    return piece->chosen ? 0 : piece->outline * (is_frame(ink, pieces, label) ? FRAME_WORTH : 1);
}

uint32_t mz_main_piece(const mz_mask *ink, const mz_pieces *pieces)
{
    uint32_t best = 0;
    double most = 0;
    for (uint32_t i = 1; i <= pieces->count; i++) {
        const double likeness = likeness_to_walls(ink, pieces, i);
        best = likeness > most ? i : best;
        most = fmax(most, likeness);
    }
    return best;
}

void mz_choose_surroundings(const mz_mask *ink, mz_pieces *pieces)
{
    for (uint32_t i = 1; i <= pieces->count; i++)
        pieces->list[i].chosen = mz_runs_off(ink, pieces->list[i].bounds);
    const uint32_t inland = mz_main_piece(ink, pieces);
    for (uint32_t i = 1; i <= pieces->count; i++)
        pieces->list[i].chosen = inland != 0 && is_surroundings(ink, &pieces->list[i], &pieces->list[inland]);
}

mz_piece mz_likely_walls(const mz_mask *ink, mz_pieces *pieces)
{
    mz_choose_surroundings(ink, pieces);
    const uint32_t main = mz_main_piece(ink, pieces);
    const double least = LEAST_LIKENESS * likeness_to_walls(ink, pieces, main);
    mz_piece all = {.bounds = pieces->list[main].bounds};
    for (uint32_t i = 1; i <= pieces->count; i++)
        if (likeness_to_walls(ink, pieces, i) >= least) {
            all.bounds = mz_bounds_joined(all.bounds, pieces->list[i].bounds);
            all.area += pieces->list[i].area;
            all.outline += pieces->list[i].outline;
        }
    return all;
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

static bool measure_pieces(mz_sketch *sketch, mz_pieces *pieces)
{
    const mz_piece likely = mz_likely_walls(&sketch->ink, pieces);
    sketch->stroke = fmax(1, stroke_of(&likely));
    for (uint32_t i = 1; i <= pieces->count; i++)
        pieces->list[i].chosen = mz_extent(pieces->list[i].bounds) >= SHORTEST_WALL * sketch->stroke;
    mz_mask walls = {0}, part = {0};
    if (!mz_mask_create(&walls, sketch->ink.width, sketch->ink.height))
        return false;
    mz_mark_pieces(&walls, pieces, MZ_PLAIN_INK);
    uint16_t *distances =
        mz_mask_crop(&walls, likely.bounds, &part) ? mz_distances(&part, MZ_NOT_PAPER) : NULL;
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
        fits = measure_pieces(sketch, &pieces);
    mz_pieces_free(&pieces);
    return fits;
}
