/* A generator's working copy of the grid: a byte for each "spot". A "room" is a spot inside the maze's shape.
 * On squares the spots are the cells plus a margin of absent ones, so that a step is an addition and
 * needs no bounds check. On other grids a spot is a cell, and one absent spot stands for the rim. */
#ifndef MZ_FIELD_H
#define MZ_FIELD_H

#include "base/random.h"
#include "model/model.h"

typedef uint32_t mz_spot;

/* A spot's stage is the low two bits of its byte: not reached yet, part of the maze, waiting in a frontier,
 * or not a room. An algorithm may store a way in the bits above. */
enum { MZ_FRESH, MZ_CARVED, MZ_PENDING, MZ_ABSENT, MZ_STAGE_MASK = 3, MZ_WAY_SHIFT = 2 };

typedef struct mz_field {
    maze_map *maze;
    mz_word *walls;
    uint8_t *spots;
    uint32_t size;  /* spots */
    uint32_t rooms; /* spots that are not absent */
    bool square;
    uint32_t stride, step[4], edge_step[4]; /* on squares; negative steps wrap round */
} mz_field;

bool mz_field_create(mz_field *field, maze_map *maze);
mz_spot mz_field_random_room(const mz_field *field, mz_random *random);
/* The slow paths of mz_field_around() and mz_field_carve(), for grids other than squares. */
int mz_field_around_any(const maze_map *maze, mz_spot spot, mz_spot *around);
void mz_field_carve_any(const maze_map *maze, mz_spot spot, int way);

MZ_HOT mz_spot mz_spot_of(const mz_field *field, mz_cell cell)
{
    return field->square ? cell + cell / (field->stride - 1) + field->stride : cell;
}

MZ_HOT mz_cell mz_cell_of_spot(const mz_field *field, mz_spot spot)
{
    return field->square ? spot - spot / field->stride - (field->stride - 1) : spot;
}

MZ_HOT int mz_stage(const mz_field *field, mz_spot spot)
{
    return field->spots[spot] & MZ_STAGE_MASK;
}

/* The spot beyond each way. Returns the number of ways. */
MZ_HOT int mz_field_around(const mz_field *field, mz_spot spot, mz_spot *around)
{
    if (!field->square)
        return mz_field_around_any(field->maze, spot, around);
    for (int way = 0; way < 4; way++)
        around[way] = spot + field->step[way];
    return 4;
}

MZ_HOT mz_spot mz_field_beyond(const mz_field *field, mz_spot spot, int way)
{
    if (field->square)
        return spot + field->step[way];
    mz_spot around[MZ_MAX_WAYS];
    mz_field_around_any(field->maze, spot, around);
    return around[way];
}

/* The spot beyond the way that is stored in a spot. */
MZ_HOT mz_spot mz_field_follow(const mz_field *field, mz_spot spot)
{
    return mz_field_beyond(field, spot, field->spots[spot] >> MZ_WAY_SHIFT);
}

/* The first room at or after a spot; the field's size if there is none. */
MZ_HOT mz_spot mz_field_room_from(const mz_field *field, mz_spot spot)
{
    while (spot < field->size && mz_stage(field, spot) == MZ_ABSENT)
        spot++;
    return spot;
}

/* The way back from `to`, which lies beyond `way` of `from`. */
MZ_HOT int mz_field_way_back(const mz_field *field, mz_spot from, int way, mz_spot to)
{
    return field->square ? way ^ 2 : mz_way_to(&field->maze->grid, to, from);
}

/* A bit for each way that leads to a spot at the given stage. */
MZ_HOT unsigned mz_field_ways_to(const mz_field *field, mz_spot spot, int stage)
{
    if (field->square)
        return (unsigned)(mz_stage(field, spot - field->stride) == stage) |
               (unsigned)(mz_stage(field, spot + 1) == stage) << 1 |
               (unsigned)(mz_stage(field, spot + field->stride) == stage) << 2 |
               (unsigned)(mz_stage(field, spot - 1) == stage) << 3;
    mz_spot around[MZ_MAX_WAYS];
    unsigned ways = 0;
    for (int way = mz_field_around_any(field->maze, spot, around) - 1; way >= 0; way--)
        ways = ways << 1 | (unsigned)(mz_stage(field, around[way]) == stage);
    return ways;
}

/* For each set of a square's ways: twelve ways of two bits each, among which every member is equally common.
 * Twelve divides by 1, 2, 3 and 4, so one random number picks fairly from any set. */
enum { MZ_WAY_CHOICES = 12 };
extern const uint32_t mz_way_choices[16];

/* One of the ways in a set that is not empty, each as likely as the next. */
MZ_HOT int mz_pick_way(unsigned ways, mz_random *random)
{
    if (ways < 16)
        return (int)(mz_way_choices[ways] >> 2 * mz_random_below(random, MZ_WAY_CHOICES) & 3);
    for (uint32_t skip = mz_random_below(random, (uint32_t)mz_count_bits(ways)); skip > 0; skip--)
        ways &= ways - 1;
    return mz_count_bits(ways ^ (ways - 1)) - 1;
}

MZ_HOT uint32_t mz_square_edge(const mz_field *field, mz_spot spot, int way)
{
    return 2 * mz_cell_of_spot(field, spot) + field->edge_step[way];
}

/* Takes down the wall on one side of a spot. */
MZ_HOT void mz_field_carve(const mz_field *field, mz_spot spot, int way)
{
    if (field->square)
        mz_bit_clear(field->walls, mz_square_edge(field, spot, way));
    else
        mz_field_carve_any(field->maze, spot, way);
}

#endif
