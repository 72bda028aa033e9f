/* The outside is wherever a ball can roll that is too large for the maze's gaps. */
#include "import/trace/sketch.h"

/* Floor that opens on the outside, and is less than this share of the largest floor, is a bay in the outline.
 */
#define LARGEST_BAY 0.15

enum { REACHED = MZ_OUTSIDE_TILE + 1 };

/* Gives a value to the piece that the top left is in. */
static bool flood_from_corner(mz_mask *mask, unsigned values, uint8_t value)
{
    mz_pieces pieces;
    const bool fits = mz_find_pieces(mask, values, &pieces);
    if (fits && pieces.count > 0) {
        pieces.list[1].chosen = true;
        mz_mark_pieces(mask, &pieces, value);
    }
    mz_pieces_free(&pieces);
    return fits;
}

/* Each pixel's distance from where the ball's centre can go. */
static uint16_t *distances_from_ball(const mz_mask *ink, int radius)
{
    mz_mask centres = {0};
    uint16_t *distances = mz_distances(ink, MZ_NOT_PAPER);
    bool fits = distances && mz_mask_create(&centres, ink->width, ink->height);
    for (size_t i = 0; fits && i < mz_mask_size(ink); i++)
        centres.at[i] = distances[i] <= radius;
    mz_release(distances);
    distances =
        fits && flood_from_corner(&centres, MZ_PAPER, REACHED) ? mz_distances(&centres, 1U << REACHED) : NULL;
    mz_release(centres.at);
    return distances;
}

/* A tile that the ball touches is outside, unless thinning has left it on the inner side of a wall. */
static bool roll_ball(const mz_sketch *sketch, mz_tiles *tiles)
{
    const int radius = (int)(MZ_BALL_RADIUS * MZ_FIFTHS * sketch->passage);
    mz_mask *mask = &tiles->mask, untouched = {0};
    uint16_t *distances = distances_from_ball(&sketch->ink, radius);
    bool fits = distances && mz_mask_create(&untouched, mask->width, mask->height);
    for (int y = 1; fits && y < mask->height - 1; y++)
        memset(untouched.at + mz_mask_index(mask, 1, y), 1, (size_t)mask->width - 2);
    for (int y = 0; fits && y < sketch->ink.height; y++)
        for (int x = 0; x < sketch->ink.width; x++)
            if (distances[mz_mask_index(&sketch->ink, x, y)] <= radius) {
                const size_t tile =
                    mz_mask_index(mask, mz_tile_column(sketch, tiles, x), mz_tile_row(sketch, tiles, y));
                untouched.at[tile] = mask->at[tile];
            }
    fits = fits && flood_from_corner(&untouched, MZ_PAPER, REACHED);
    for (size_t i = 0; fits && i < mz_mask_size(mask); i++)
        if (untouched.at[i] == REACHED)
            mask->at[i] = MZ_OUTSIDE_TILE;
    mz_release(untouched.at);
    mz_release(distances);
    return fits;
}

bool mz_is_doorstep(const mz_mask *tiles, int x, int y)
{
    for (int i = 0; mz_mask_get(tiles, x, y) == 0 && i < 8; i += 2)
        if (!mz_mask_has(tiles, x + mz_ring_x[i], y + mz_ring_y[i]) ||
            mz_mask_get(tiles, x + mz_ring_x[i], y + mz_ring_y[i]) == MZ_OUTSIDE_TILE)
            return true;
    return false;
}

static bool give_up_bays(mz_mask *mask)
{
    mz_pieces floors;
    const bool fits = mz_find_pieces(mask, MZ_PAPER, &floors);
    int largest = 0;
    for (uint32_t i = 1; fits && i <= floors.count; i++)
        largest = mz_max(largest, floors.list[i].area);
    for (int y = 0; fits && y < mask->height; y++)
        for (int x = 0; x < mask->width; x++)
            if (mz_is_doorstep(mask, x, y)) {
                mz_piece *floor = &floors.list[floors.labels[mz_mask_index(mask, x, y)]];
                floor->chosen = floor->area < LARGEST_BAY * largest;
            }
    if (fits)
        mz_mark_pieces(mask, &floors, MZ_OUTSIDE_TILE);
    mz_pieces_free(&floors);
    return fits;
}

/* Keeps the largest island, and crops to it. */
static bool keep_mainland(mz_tiles *tiles)
{
    mz_pieces islands;
    mz_mask part = {0};
    bool fits = mz_find_pieces(&tiles->mask, MZ_PAPER | 1U << MZ_WALL_TILE, &islands);
    if (fits && islands.count > 0) {
        uint32_t largest = 1;
        for (uint32_t i = 1; i <= islands.count; i++) {
            islands.list[i].chosen = true;
            largest = islands.list[i].area > islands.list[largest].area ? i : largest;
        }
        islands.list[largest].chosen = false;
        mz_mark_pieces(&tiles->mask, &islands, MZ_OUTSIDE_TILE);
        const mz_bounds bounds = islands.list[largest].bounds;
        fits = mz_mask_crop(&tiles->mask, bounds, &part);
        tiles->origin.x += bounds.left * tiles->size.x;
        tiles->origin.y += bounds.top * tiles->size.y;
        mz_release(tiles->mask.at);
        tiles->mask = part;
    }
    mz_pieces_free(&islands);
    return fits;
}

bool mz_shut_off_outside(const mz_sketch *sketch, mz_tiles *tiles)
{
    return roll_ball(sketch, tiles) && give_up_bays(&tiles->mask) && keep_mainland(tiles);
}
