#include "scene/legs.h"

#include "scene/terrain.h"

typedef struct splitting {
    const maze_map *maze;
    const uint32_t *track, *stops;
    mz_word *passed; /* by spot_at(), in the leg so far */
    mz_word *taken;  /* by cell */
} splitting;

/* Each cell has two spots, and the second is for the way under a bridge. */
static size_t spot_at(const splitting *work, size_t index)
{
    mz_cell cell = work->track[index] & ~MZ_BY_JUMP;
    bool level = index > 0 && (work->track[index - 1] & ~MZ_BY_JUMP) / (mz_cell)work->maze->grid.width ==
                                  cell / (mz_cell)work->maze->grid.width;
    return 2 * (size_t)cell + (level && mz_has_ground(work->maze, cell, MZ_BRIDGE));
}

static void mark(const splitting *work, size_t first, size_t last, bool passed)
{
    for (size_t i = first; i <= last; i++)
        mz_bit_put(work->passed, spot_at(work, i), passed);
}

static bool meets_itself(const splitting *work, size_t move)
{
    for (size_t i = work->stops[move] + 1; i <= work->stops[move + 1]; i++)
        if (mz_bit(work->passed, spot_at(work, i)))
            return true;
    return false;
}

static bool changes_the_maze(const splitting *work, size_t move)
{
    bool changes = false;
    for (size_t i = work->stops[move] + 1; i <= work->stops[move + 1]; i++) {
        mz_cell cell = work->track[i] & ~MZ_BY_JUMP;
        const mz_item *fixture = mz_fixture_at(work->maze, cell);
        if (!fixture)
            continue;
        changes |=
            fixture->kind == MZ_SWITCH || (mz_mechanic_of(fixture)->collected && !mz_bit(work->taken, cell));
        mz_bit_set(work->taken, cell);
    }
    return changes;
}

/* Adds the end of every leg but the last. */
static bool add_breaks(const splitting *work, size_t moves, bool at_changes, mz_list *ends)
{
    size_t first = 0;
    bool changed = false;
    mark(work, 0, 0, true);
    for (size_t move = 0; move < moves; move++) {
        size_t here = work->stops[move];
        bool waits = work->stops[move + 1] == here;
        if (!waits && here > first && (changed || meets_itself(work, move))) {
            if (!mz_list_push(ends, (uint32_t)move))
                return false;
            mark(work, first, here, false);
            first = here;
        }
        mark(work, here, work->stops[move + 1], true);
        changed = waits ? changed : at_changes && changes_the_maze(work, move);
    }
    mark(work, first, work->stops[moves], false);
    return true;
}

bool mz_split_route(const maze_map *maze, const maze_route *route, mz_list *ends)
{
    size_t moves = maze_route_moves(route), before = ends->count;
    bool room = true;
    /* No solver's route through a plain maze has a loop. */
    if (route->track.count > 0) {
        splitting work = {maze, route->track.items, route->stops.items,
                          mz_plane(2 * (size_t)route->grid.cells), mz_plane(route->grid.cells)};
        room = work.passed && work.taken && add_breaks(&work, moves, false, ends);
        if (room && ends->count > before) {
            ends->count = before;
            room = add_breaks(&work, moves, true, ends);
        }
        mz_release(work.passed);
        mz_release(work.taken);
    }
    return room && mz_list_push(ends, (uint32_t)moves);
}
