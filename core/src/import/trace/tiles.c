/* Any tile with ink in it is wall, so no wall can leak. Tiles are made smaller until no passage closes
 * either, and then the walls are thinned to what the ink covers. */
#include "import/trace/sketch.h"

#include <math.h>

#define COARSEST_TILE 0.5
#define FINEST_TILE 0.11
#define SHRINKING 0.93
/* In square passages. Floor that is cut off in a sharp corner is less than this, and a dead end is more. */
#define LARGEST_POCKET 0.24
/* A tile with this share of ink is wall whatever lies round it. */
#define WELL_COVERED 0.6
/* In tiles: how far from a tip's centre the middle of its ink must be, for it to be a spur. */
#define SPUR_OFFSET 0.17

enum { THINNING_ROUNDS = 24 };

typedef struct tile_ink {
    int pixels;
    double x, y; /* the sum of their offsets from the tile's centre */
} tile_ink;

typedef struct tiling {
    const mz_sketch *sketch;
    mz_pieces walls, rooms; /* of the sketch */
    mz_tiles *tiles;
    tile_ink *ink;
} tiling;

/* Fits one axis so that the outermost strokes run down the middles of tiles. Returns how many there are. */
static int fit_axis(const mz_sketch *sketch, int first, int length, double wanted, double *origin,
                    double *size)
{
    const double inset = sketch->margin + sketch->stroke / 2, span = fmax(length - 2 * inset, wanted);
    *size = fmax(1, span / round(span / wanted));
    *origin = first + inset - (ceil(inset / *size) + 0.5) * *size;
    return (int)ceil((first + length - *origin) / *size);
}

/* Walls that meet only at a corner hold, but look as if they do not. */
static void fill_corners(mz_mask *mask)
{
    for (bool filled = true; filled;) {
        filled = false;
        for (int y = 1; y < mask->height; y++)
            for (int x = 1; x < mask->width; x++) {
                uint8_t *below = &mask->at[mz_mask_index(mask, x - 1, y)], *above = below - mask->width;
                if (above[0] != above[1] && above[0] == below[1] && above[1] == below[0]) {
                    below[0] = below[1] = MZ_WALL_TILE;
                    filled = true;
                }
            }
    }
}

static mz_point centre_in_sketch(const tiling *job, int x, int y)
{
    const mz_tiles *tiles = job->tiles;
    return (mz_point){tiles->origin.x + (x + 0.5) * tiles->size.x - job->sketch->left,
                      tiles->origin.y + (y + 0.5) * tiles->size.y - job->sketch->top};
}

static bool cover(tiling *job, double size)
{
    const mz_sketch *sketch = job->sketch;
    mz_tiles *tiles = job->tiles;
    const int width =
                  fit_axis(sketch, sketch->left, sketch->ink.width, size, &tiles->origin.x, &tiles->size.x),
              height =
                  fit_axis(sketch, sketch->top, sketch->ink.height, size, &tiles->origin.y, &tiles->size.y);
    mz_release(tiles->mask.at);
    mz_release(job->ink);
    job->ink = mz_allocate((size_t)width * (size_t)height, sizeof *job->ink);
    if (!mz_mask_create(&tiles->mask, width, height) || !job->ink)
        return false;
    for (int y = 0; y < sketch->ink.height; y++) {
        const uint8_t *row = sketch->ink.at + mz_mask_index(&sketch->ink, 0, y);
        const int down = mz_tile_row(sketch, tiles, y);
        for (int x = 0; x < sketch->ink.width; x++)
            if (row[x]) {
                const int across = mz_tile_column(sketch, tiles, x);
                const size_t tile = mz_mask_index(&tiles->mask, across, down);
                const mz_point centre = centre_in_sketch(job, across, down);
                tiles->mask.at[tile] = MZ_WALL_TILE;
                job->ink[tile].pixels++;
                job->ink[tile].x += x + 0.5 - centre.x;
                job->ink[tile].y += y + 0.5 - centre.y;
            }
    }
    fill_corners(&tiles->mask);
    return true;
}

static mz_piece *room_under(const tiling *job, const mz_piece *floor)
{
    const mz_sketch *sketch = job->sketch;
    const mz_point centre = centre_in_sketch(job, floor->x, floor->y);
    const int x = mz_floor(centre.x), y = mz_floor(centre.y);
    const uint32_t room =
        mz_mask_has(&sketch->ink, x, y) ? job->rooms.labels[mz_mask_index(&sketch->ink, x, y)] : 0;
    return &job->rooms.list[room ? room : 1]; /* the first is the margin */
}

/* A passage that closes either joins two walls or parts a room. Pockets are filled. */
static bool check(tiling *job)
{
    mz_tiles *tiles = job->tiles;
    const double pocket =
        LARGEST_POCKET * job->sketch->passage * job->sketch->passage / (tiles->size.x * tiles->size.y);
    mz_pieces walls = {0}, floors = {0};
    const bool fits =
        mz_find_pieces(&tiles->mask, MZ_NOT_PAPER, &walls) && mz_find_pieces(&tiles->mask, MZ_PAPER, &floors);
    tiles->is_faithful = walls.count == job->walls.count;
    for (uint32_t i = 1; i <= job->rooms.count; i++)
        job->rooms.list[i].chosen = false;
    for (uint32_t i = 1; fits && i <= floors.count; i++) {
        mz_piece *floor = &floors.list[i], *room = room_under(job, floor);
        floor->chosen = floor->area < pocket;
        if (!floor->chosen) {
            tiles->is_faithful &= !room->chosen;
            room->chosen = true;
        }
    }
    if (fits)
        mz_mark_pieces(&tiles->mask, &floors, MZ_WALL_TILE);
    mz_pieces_free(&walls);
    mz_pieces_free(&floors);
    return fits;
}

/* A tip whose ink all lies by its neighbour is a spur, left over from a stroke that runs between two tiles.
 * The neighbour takes over the ink, or a slanting wall would be eaten tip by tip. */
static bool hand_over_spur(tiling *job, int x, int y, int way)
{
    const mz_point size = job->tiles->size;
    const tile_ink tip = job->ink[mz_mask_index(&job->tiles->mask, x, y)];
    if (tip.x * mz_ring_x[way] / size.x + tip.y * mz_ring_y[way] / size.y < SPUR_OFFSET * tip.pixels)
        return false;
    tile_ink *heir = &job->ink[mz_mask_index(&job->tiles->mask, x + mz_ring_x[way], y + mz_ring_y[way])];
    *heir = (tile_ink){heir->pixels + tip.pixels, heir->x + tip.x - tip.pixels * mz_ring_x[way] * size.x,
                       heir->y + tip.y - tip.pixels * mz_ring_y[way] * size.y};
    return true;
}

static void open_if_spare(tiling *job, int x, int y)
{
    mz_mask *mask = &job->tiles->mask;
    int beside = 0, way = 0;
    for (int i = 0; i < 8; i += 2)
        if (mz_mask_get(mask, x + mz_ring_x[i], y + mz_ring_y[i])) {
            beside++;
            way = i;
        }
    if (mz_stretches_round(mask, x, y, true) == 1 && mz_stretches_round(mask, x, y, false) == 1 &&
        (beside > 1 || hand_over_spur(job, x, y, way)))
        mask->at[mz_mask_index(mask, x, y)] = 0;
}

/* Opens the tiles that no wall needs, those with the least ink first. */
static void thin(tiling *job)
{
    mz_mask *mask = &job->tiles->mask;
    for (int round = 1; round <= THINNING_ROUNDS + 1; round++) {
        const double share = fmin(1, (double)round / THINNING_ROUNDS),
                     least = WELL_COVERED * share * share * job->tiles->size.x * job->tiles->size.y;
        for (int y = 0; y < mask->height; y++)
            for (int x = 0; x < mask->width; x++) {
                const size_t tile = mz_mask_index(mask, x, y);
                if (mask->at[tile] && job->ink[tile].pixels < least)
                    open_if_spare(job, x, y);
            }
    }
}

bool mz_lay_tiles(const mz_sketch *sketch, mz_tiles *tiles)
{
    tiling job = {.sketch = sketch, .tiles = tiles};
    *tiles = (mz_tiles){0};
    bool fits = mz_find_pieces(&sketch->ink, MZ_NOT_PAPER, &job.walls) &&
                mz_find_pieces(&sketch->ink, MZ_PAPER, &job.rooms);
    const double finest = fmax(1, FINEST_TILE * sketch->passage);
    double size = COARSEST_TILE * sketch->passage / SHRINKING;
    do {
        size = fmax(size * SHRINKING, finest);
        fits = fits && cover(&job, size) && check(&job);
    } while (fits && !tiles->is_faithful && size > finest);
    if (fits)
        thin(&job);
    mz_release(job.ink);
    mz_pieces_free(&job.walls);
    mz_pieces_free(&job.rooms);
    return fits;
}
