#include "solve/estimate.h"

#include "model/pairs.h"

/* Beyond any distance, yet safe to add to another. */
enum { FAR_AWAY = 1 << 28 };

static mz_zone zone_of(const mz_grid *grid, mz_cell cell)
{
    int axes[MZ_AXES];
    grid->kind->axes(grid, cell, axes);
    mz_zone zone;
    for (int axis = 0; axis < MZ_AXES; axis++)
        zone.along[axis] = (mz_range){axes[axis], axes[axis]};
    return zone;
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
    return grid->kind->one_axis_a_step ? sum : widest;
}

static int moves_to_nearest(const mz_grid *grid, const mz_zone *from, const mz_zones *zones)
{
    int least = FAR_AWAY;
    for (int i = 0; i < zones->count; i++)
        least = mz_min(least, moves_between(grid, from, &zones->all[i]));
    return least;
}

static bool is_exit(const mz_item *item)
{
    return item->kind == MZ_EXIT;
}

static void cover(mz_zones *zones, const maze_map *maze, bool (*wanted)(const mz_item *))
{
    size_t count = 0;
    for (size_t i = 0; i < maze->item_count; i++)
        count += wanted(&maze->items[i]);
    size_t share = (count + MZ_MAX_ZONES - 1) / MZ_MAX_ZONES, room = 0;
    zones->count = 0;
    for (size_t i = 0; i < maze->item_count; i++) {
        if (!wanted(&maze->items[i]))
            continue;
        mz_zone item = zone_of(&maze->grid, maze->items[i].cell);
        if (room == 0) {
            zones->first_cells[zones->count] = maze->items[i].cell;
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

void mz_estimator_prepare(mz_estimator *estimator, const mz_rules *rules)
{
    const maze_map *maze = rules->maze;
    cover(&estimator->exits, maze, is_exit);
    cover(&estimator->portals, maze, mz_is_paired);
    for (int i = 0; i < estimator->exits.count; i++) {
        estimator->gathered[i] = mz_flag_bit(rules, MZ_EXIT, estimator->exits.first_cells[i]);
        estimator->from_portals[i] =
            moves_to_nearest(&maze->grid, &estimator->exits.all[i], &estimator->portals);
    }
}

/* The nearest exit, or when gathering the farthest cheese left, as if every portal led to every other. */
int mz_estimate(const mz_estimator *estimator, const mz_rules *rules, const mz_world *world)
{
    if (rules->long_moves)
        return 0;
    const mz_grid *grid = &rules->maze->grid;
    mz_zone here = zone_of(grid, world->mouse);
    int to_portal = moves_to_nearest(grid, &here, &estimator->portals), nearest = FAR_AWAY, farthest = 0;
    for (int i = 0; i < estimator->exits.count; i++) {
        int moves = mz_min(moves_between(grid, &here, &estimator->exits.all[i]),
                           to_portal + estimator->from_portals[i]);
        nearest = mz_min(nearest, moves);
        if (estimator->gathered[i] & ~world->flags)
            farthest = mz_max(farthest, moves);
    }
    return rules->goal ? farthest : nearest;
}
