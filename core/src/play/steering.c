#include "play/steering.h"

#include <math.h>

#define DIAGONAL 0.70710678118654752440

/* As cosines: how far off a way its own key may point (75 degrees), and any other key (65). */
#define OWN_KEY_REACH 0.258
#define SPARE_KEY_REACH 0.422

mz_point mz_direction_vector(mz_direction direction)
{
    static const mz_point vectors[MZ_DIRECTIONS] = {{0, -1},
                                                    {1, 0},
                                                    {0, 1},
                                                    {-1, 0},
                                                    {DIAGONAL, -DIAGONAL},
                                                    {DIAGONAL, DIAGONAL},
                                                    {-DIAGONAL, DIAGONAL},
                                                    {-DIAGONAL, -DIAGONAL}};
    return vectors[direction];
}

static double alignment(mz_point along, mz_direction direction)
{
    mz_point key = mz_direction_vector(direction);
    return along.x * key.x + along.y * key.y;
}

/* For each set of keys, the best way to give them to the first few open ways. */
typedef struct assignment {
    bool possible;
    double score;
    uint8_t keys[MZ_MAX_WAYS];
} assignment;

static assignment assign_keys(const mz_point *alongs, int count)
{
    assignment by_set[1 << MZ_DIRECTIONS] = {{.possible = true}}, best = {0};
    for (unsigned set = 0; set < MZ_COUNT(by_set); set++) {
        int assigned = mz_count_bits(set);
        if (!by_set[set].possible)
            continue;
        if (assigned == count && (!best.possible || by_set[set].score > best.score + 1e-6))
            best = by_set[set];
        for (int key = 0; assigned < count && key < MZ_DIRECTIONS; key++) {
            double fit = alignment(alongs[assigned], (mz_direction)key);
            assignment more = by_set[set], *known = &by_set[set | 1U << key];
            more.score += key <= MZ_LEFT ? fit + (double)MZ_MAX_WAYS : fit;
            more.keys[assigned] = (uint8_t)key;
            if (!(set >> key & 1) && fit > OWN_KEY_REACH &&
                (!known->possible || more.score > known->score + 1e-6))
                *known = more;
        }
    }
    return best;
}

int mz_keys_for(const maze_map *maze, mz_cell cell, mz_direction *keys)
{
    mz_link links[MZ_MAX_WAYS];
    mz_point alongs[MZ_MAX_WAYS] = {{0}};
    int ways = mz_links(&maze->grid, cell, links), open = 0;
    for (int way = 0; way < ways; way++)
        if (mz_link_open(maze, links[way]))
            alongs[open++] = mz_way_direction(&maze->grid, cell, way);
    assignment assigned = assign_keys(alongs, open);
    for (int way = 0, next = 0; way < ways; way++)
        keys[way] = mz_link_open(maze, links[way]) ? (mz_direction)assigned.keys[next++] : MZ_DIRECTIONS;
    return ways;
}

int mz_way_for(const maze_map *maze, mz_cell cell, mz_direction direction)
{
    if (mz_is_square(&maze->grid))
        return direction <= MZ_LEFT ? MZ_NORTH + (int)direction : -1;
    mz_direction keys[MZ_MAX_WAYS];
    int best = -1;
    double best_score = -INFINITY;
    for (int way = 0, ways = mz_keys_for(maze, cell, keys); way < ways; way++) {
        if (keys[way] == direction)
            return way;
        double fit = alignment(mz_way_direction(&maze->grid, cell, way), direction);
        bool open = keys[way] != MZ_DIRECTIONS;
        double score = open ? fit + 2 : fit;
        if ((!open || fit > SPARE_KEY_REACH) && score > best_score + 1e-6) {
            best = way;
            best_score = score;
        }
    }
    return best;
}
