/* Doors, gates, arrows and holes are "barriers", and cut the drawn floor into areas. Barriers and portals
 * link areas into groups. One area of each group is its entrance, which the new passages may join. The others
 * are sealed, since the author has given them a way in already. The exception is a corridor that the mouse
 * can walk to from the start: that is a drawn route, and needs side passages to hide it. */
#include "edit/sealed_rooms.h"

#include "base/sets.h"
#include "model/pairs.h"

/* In cells: an area with no loop is a closet up to this size, and a corridor beyond it. */
enum { LARGEST_CLOSET = 4 };

/* What is known of an area. */
enum { HAS_LOOP = 1, HAS_PRIZE = 2, HAS_START = 4 };

typedef struct floor_plan {
    const mz_region *region;
    int32_t *areas, *groups; /* disjoint sets of cells */
    uint8_t *traits;         /* by an area's root */
    mz_cell *entrances;      /* by a group's root: its entrance's root plus one */
} floor_plan;

static bool is_barrier(const maze_map *maze, mz_cell cell)
{
    const mz_item *item = mz_fixture_at(maze, cell);
    if (item)
        return item->kind == MZ_DOOR || item->kind == MZ_GATE || item->kind == MZ_ONE_WAY;
    item = mz_item_at(maze, cell, MZ_GROUND);
    return item && item->kind == MZ_HOLE;
}

static uint8_t *traits_of(const floor_plan *plan, mz_cell cell)
{
    return &plan->traits[mz_set_of(plan->areas, cell)];
}

static int32_t size_of(const floor_plan *plan, mz_cell area)
{
    return 1 - plan->areas[area];
}

static void join_areas(const floor_plan *plan, mz_cell a, mz_cell b)
{
    int traits = *traits_of(plan, a) | *traits_of(plan, b);
    if (!mz_sets_join(plan->areas, a, b))
        traits |= HAS_LOOP;
    *traits_of(plan, a) = (uint8_t)traits;
}

static void follow_passages(const floor_plan *plan)
{
    const maze_map *maze = plan->region->maze;
    for (mz_cell cell = MZ_NO_CELL; (cell = mz_region_next(plan->region, cell)) != MZ_NO_CELL;) {
        mz_cell next[MZ_MAX_WAYS];
        int count = mz_is_floor(maze, cell) ? mz_open_neighbours(maze, cell, next) : 0;
        for (int i = 0; i < count; i++) {
            mz_sets_join(plan->groups, cell, next[i]);
            if (next[i] > cell && !is_barrier(maze, cell) && !is_barrier(maze, next[i]))
                join_areas(plan, cell, next[i]);
        }
    }
}

static void note_items(const floor_plan *plan)
{
    const maze_map *maze = plan->region->maze;
    const mz_item *first_of_pair[MZ_MAX_PAIRS] = {0};
    for (size_t i = 0; i < maze->item_count; i++) {
        const mz_item *item = &maze->items[i];
        if (mz_mechanic_of(item)->collected)
            *traits_of(plan, item->cell) |= HAS_PRIZE;
        if (mz_is_paired(item) && first_of_pair[item->value])
            mz_sets_join(plan->groups, item->cell, first_of_pair[item->value]->cell);
        else if (mz_is_paired(item))
            first_of_pair[item->value] = item;
    }
    if (maze->start != MZ_NO_CELL)
        *traits_of(plan, maze->start) |= HAS_START;
}

/* Which areas make the best entrances, from the worst. */
typedef enum entrance_rank {
    BARRIER_BETWEEN_AREAS,
    PRIZE_ROOM,
    ROOM,
    CORRIDOR,
    LONE_CELL,
    START_AREA
} entrance_rank;

static entrance_rank rank_of(const floor_plan *plan, mz_cell area)
{
    const maze_map *maze = plan->region->maze;
    mz_cell next[MZ_MAX_WAYS];
    if (plan->traits[area] & HAS_START)
        return START_AREA;
    if (is_barrier(maze, area) && mz_open_neighbours(maze, area, next) > 1)
        return BARRIER_BETWEEN_AREAS;
    if (plan->traits[area] & HAS_PRIZE)
        return PRIZE_ROOM;
    if (plan->traits[area] & HAS_LOOP)
        return ROOM;
    return size_of(plan, area) > 1 ? CORRIDOR : LONE_CELL;
}

static bool is_better_entrance(const floor_plan *plan, mz_cell area, mz_cell other)
{
    entrance_rank rank = rank_of(plan, area), other_rank = rank_of(plan, other);
    return rank != other_rank ? rank > other_rank : size_of(plan, area) > size_of(plan, other);
}

static void choose_entrances(const floor_plan *plan)
{
    for (mz_cell cell = MZ_NO_CELL; (cell = mz_region_next(plan->region, cell)) != MZ_NO_CELL;) {
        if (mz_set_of(plan->areas, cell) != cell)
            continue;
        mz_cell *entrance = &plan->entrances[mz_set_of(plan->groups, cell)];
        if (*entrance == 0 || is_better_entrance(plan, cell, *entrance - 1))
            *entrance = cell + 1;
    }
}

static bool is_sealed(const floor_plan *plan, mz_cell cell)
{
    const maze_map *maze = plan->region->maze;
    mz_cell area = mz_set_of(plan->areas, cell), next[MZ_MAX_WAYS];
    if (plan->entrances[mz_set_of(plan->groups, cell)] == area + 1)
        return false;
    /* A portal on a walled-up cell is in no room. */
    if (is_barrier(maze, cell) || mz_open_neighbours(maze, cell, next) == 0)
        return false;
    int32_t *passages = plan->region->sets;
    bool on_foot = maze->start != MZ_NO_CELL && mz_set_of(passages, cell) == mz_set_of(passages, maze->start);
    return !on_foot || (plan->traits[area] & HAS_LOOP) || size_of(plan, area) <= LARGEST_CLOSET;
}

static void mark_rooms(const floor_plan *plan, mz_word *sealed)
{
    const maze_map *maze = plan->region->maze;
    for (mz_cell cell = MZ_NO_CELL; (cell = mz_region_next(plan->region, cell)) != MZ_NO_CELL;) {
        if (!is_sealed(plan, cell))
            continue;
        mz_bit_set(sealed, cell);
        mz_link links[MZ_MAX_WAYS];
        for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++)
            if (mz_is_inside(maze, links[way].to) && !mz_is_floor(maze, links[way].to))
                mz_bit_set(sealed, links[way].to);
    }
}

maze_status mz_find_sealed_rooms(const mz_region *region, mz_word *sealed)
{
    uint32_t cells = region->maze->grid.cells;
    floor_plan plan = {.region = region,
                       .areas = mz_allocate(cells, sizeof *plan.areas),
                       .groups = mz_allocate(cells, sizeof *plan.groups),
                       .traits = mz_allocate(cells, sizeof *plan.traits),
                       .entrances = mz_allocate(cells, sizeof *plan.entrances)};
    bool has_memory = plan.areas && plan.groups && plan.traits && plan.entrances;
    if (has_memory) {
        follow_passages(&plan);
        note_items(&plan);
        choose_entrances(&plan);
        mark_rooms(&plan, sealed);
    }
    mz_release(plan.areas);
    mz_release(plan.groups);
    mz_release(plan.traits);
    mz_release(plan.entrances);
    return has_memory ? mz_region_status(region) : mz_fail(region->error, MAZE_NO_MEMORY);
}
