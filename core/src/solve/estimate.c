#include "solve/estimate.h"

/* Beyond any distance, yet safe to add to another. */
enum { FAR_AWAY = 1 << 28 };

/* No two neighbours on a circle are this far apart: the limit is a third of a turn at radius 1. */
#define LONGEST_STRIDE 2.1

/* The axes number the strips of cells that cross the grid, so that a move changes each by one at most. */
static mz_zone zone_of(const mz_grid *grid, mz_cell cell)
{
    maze_xy at = mz_xy_of(grid, cell);
    int first = at.x, second = 0;
    if (grid->kind == &mz_hex_grid) {
        first = at.x - at.y / 2;
        second = first + at.y;
    } else if (grid->kind == &mz_triangle_grid) {
        first = (at.x + at.y) / 2;
        second = (at.x - at.y + 1 + 2 * grid->height) / 2;
    } else if (grid->kind == &mz_circle_grid) {
        mz_point centre = mz_centre(grid, cell);
        first = (int)(centre.x / LONGEST_STRIDE);
        second = (int)(centre.y / LONGEST_STRIDE);
    }
    return (mz_zone){{{first, first}, {second, second}, {at.y, at.y}}};
}

static int moves_between(const mz_grid *grid, const mz_zone *a, const mz_zone *b)
{
    int sum = 0, widest = 0;
    for (int axis = 0; axis < MZ_AXES; axis++) {
        mz_range p = a->along[axis], q = b->along[axis];
        int gap = mz_max(0, mz_max(p.first - q.last, q.first - p.last));
        sum += gap;
        widest = mz_max(widest, gap);
    }
    bool one_axis_a_move = mz_is_square(grid) || grid->kind == &mz_triangle_grid;
    return one_axis_a_move ? sum : widest;
}

static int moves_to_nearest(const mz_grid *grid, const mz_zone *from, const mz_zones *zones)
{
    int least = FAR_AWAY;
    for (int i = 0; i < zones->count; i++)
        least = mz_min(least, moves_between(grid, from, &zones->all[i]));
    return least;
}

static void cover(mz_zones *zones, const maze_map *maze, mz_item_kind kind)
{
    size_t share = (mz_items_of_kind(maze, kind) + MZ_MAX_ZONES - 1) / MZ_MAX_ZONES, room = 0;
    zones->count = 0;
    for (size_t i = 0; i < maze->item_count; i++) {
        if (maze->items[i].kind != kind)
            continue;
        mz_zone item = zone_of(&maze->grid, maze->items[i].cell);
        if (room == 0) {
            zones->all[zones->count++] = item;
            room = share;
        }
        room--;
        for (int axis = 0; axis < MZ_AXES; axis++) {
            mz_range *range = &zones->all[zones->count - 1].along[axis];
            range->first = mz_min(range->first, item.along[axis].first);
            range->last = mz_max(range->last, item.along[axis].last);
        }
    }
}

void mz_estimator_prepare(mz_estimator *estimator, const maze_map *maze)
{
    cover(&estimator->exits, maze, MZ_EXIT);
    cover(&estimator->portals, maze, MZ_PORTAL);
    for (int i = 0; i < estimator->exits.count; i++)
        estimator->from_portals[i] =
            moves_to_nearest(&maze->grid, &estimator->exits.all[i], &estimator->portals);
}

/* The nearest exit, or when gathering the farthest cheese left, as if every portal led to every other. */
int mz_estimate(const mz_estimator *estimator, const mz_rules *rules, mz_state state)
{
    const mz_grid *grid = &rules->maze->grid;
    mz_zone here = zone_of(grid, mz_state_cell(rules, state));
    int to_portal = moves_to_nearest(grid, &here, &estimator->portals), nearest = FAR_AWAY, farthest = 0;
    uint32_t missing = rules->all_cheeses & ~(state / grid->cells);
    for (int i = 0; i < estimator->exits.count; i++) {
        int moves = mz_min(moves_between(grid, &here, &estimator->exits.all[i]),
                           to_portal + estimator->from_portals[i]);
        nearest = mz_min(nearest, moves);
        if (missing >> i & 1)
            farthest = mz_max(farthest, moves);
    }
    return rules->all_cheeses ? farthest : nearest;
}
