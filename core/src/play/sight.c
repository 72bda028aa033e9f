#include "play/sight.h"

enum { CORNER_STEPS = 2 };

mz_sight *mz_sight_create(const maze_map *maze)
{
    mz_sight *sight = mz_allocate(1, sizeof *sight);
    if (!sight)
        return NULL;
    sight->maze = maze;
    sight->seen_plane = mz_plane(maze->grid.cells);
    if (sight->seen_plane)
        return sight;
    mz_release(sight);
    return NULL;
}

void mz_sight_free(mz_sight *sight)
{
    if (!sight)
        return;
    mz_release(sight->seen_plane);
    mz_list_free(&sight->seen);
    mz_release(sight);
}

void mz_sight_forget(mz_sight *sight)
{
    while (sight->seen.count > 0)
        mz_bit_clear(sight->seen_plane, sight->seen.items[--sight->seen.count]);
    sight->visible_count = 0;
}

static bool is_visible(const mz_sight *sight, mz_cell cell)
{
    for (int i = 0; i < sight->visible_count; i++)
        if (sight->visible[i] == cell)
            return true;
    return false;
}

/* Whether the line from the eye to a cell crosses no wall, and only cells that are visible. */
static bool in_line(const mz_sight *sight, mz_cell far)
{
    enum { SAMPLES = 8 * MZ_SIGHT_STEPS };
    const mz_grid *grid = &sight->maze->grid;
    mz_cell last = sight->visible[0];
    mz_point eye = mz_centre(grid, last), goal = mz_centre(grid, far);
    for (int i = 1; i <= SAMPLES; i++) {
        double share = (i - 0.3) / (double)SAMPLES;
        mz_cell cell =
            mz_cell_at(grid, (mz_point){eye.x + (goal.x - eye.x) * share, eye.y + (goal.y - eye.y) * share});
        if (cell == last)
            continue;
        if (cell != far && !is_visible(sight, cell))
            return false;
        mz_link links[MZ_MAX_WAYS];
        int way = mz_way_to(grid, last, cell);
        mz_links(grid, last, links);
        if (way >= 0 && !mz_link_open(sight->maze, links[way]))
            return false;
        last = cell;
    }
    return true;
}

void mz_sight_look(mz_sight *sight, mz_cell from)
{
    const maze_map *maze = sight->maze;
    sight->visible[0] = from;
    sight->visible_count = 1;
    for (int steps = 1, done = 0; steps <= MZ_SIGHT_STEPS; steps++)
        for (int wave_end = sight->visible_count; done < wave_end; done++) {
            mz_cell near = sight->visible[done], next[MZ_MAX_WAYS];
            for (int i = 0, count = mz_open_neighbours(maze, near, next); i < count; i++)
                if (sight->visible_count < MZ_MOST_VISIBLE && !is_visible(sight, next[i]) &&
                    (steps <= CORNER_STEPS || in_line(sight, next[i])))
                    sight->visible[sight->visible_count++] = next[i];
        }
    for (int i = 0; i < sight->visible_count; i++)
        if (!mz_bit(sight->seen_plane, sight->visible[i]) && mz_list_push(&sight->seen, sight->visible[i]))
            mz_bit_set(sight->seen_plane, sight->visible[i]);
}
