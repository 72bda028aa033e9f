#include "scene/sight.h"

#include <math.h>

enum { CORNER_STEPS = 2, REMEMBERED_SHADE = 150 };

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

typedef struct shading {
    const maze_map *maze;
    mz_box area;
    uint8_t *pixels;
    int width, height;
    size_t stride;
} shading;

/* A pool of light takes in a cell's walls, and fades before the middle of the passage behind them. */
static void light_cell(const shading *to, mz_cell cell, int shade)
{
    double full = to->maze->blocks ? 1.0 : 0.62, none = to->maze->blocks ? 1.5 : 0.95;
    if (to->maze->grid.kind == &mz_triangle_grid || to->maze->grid.kind == &mz_circle_grid) {
        full += 0.12;
        none += 0.12;
    }
    mz_point centre = mz_centre(&to->maze->grid, cell);
    double across = to->width / (to->area.right - to->area.left),
           down = to->height / (to->area.bottom - to->area.top);
    mz_range xs = mz_range_within((centre.x - none - to->area.left) * across,
                                  (centre.x + none - to->area.left) * across, to->width);
    mz_range ys = mz_range_within((centre.y - none - to->area.top) * down,
                                  (centre.y + none - to->area.top) * down, to->height);
    for (int y = ys.first; y <= ys.last; y++)
        for (int x = xs.first; x <= xs.last; x++) {
            mz_point at = {to->area.left + (x + 0.5) / across, to->area.top + (y + 0.5) / down};
            double fade = fmin(1, fmax(0, (mz_distance(at, centre) - full) / (none - full)));
            uint8_t *pixel = &to->pixels[(size_t)y * to->stride + (size_t)x];
            *pixel = (uint8_t)mz_min(*pixel, shade + (int)((255 - shade) * fade));
        }
}

void mz_sight_shade(const mz_sight *sight, mz_box area, uint8_t *pixels, int width, int height, size_t stride)
{
    const shading to = {sight->maze, area, pixels, width, height, stride};
    memset(pixels, 255, stride * (size_t)height);
    for (size_t i = 0; i < sight->seen.count; i++)
        light_cell(&to, sight->seen.items[i], REMEMBERED_SHADE);
    for (int i = 0; i < sight->visible_count; i++)
        light_cell(&to, sight->visible[i], 0);
}
