#include "play/wide_passages.h"

#include <math.h>
#include <stdlib.h>

/* In tiles. A wall that is longer than this on both sides of the mouse stops it. */
enum { WIDEST_BUMP = 2 };
/* In tiles. Enough to cut a corner, and too little to find the way for the player. */
#define BEELINE_LEEWAY 2.9

enum { SQUARE_WAYS = 4, NO_WAY = 0xff, TILES = MZ_BEELINE_SIDE * MZ_BEELINE_SIDE };

static mz_cell floor_beyond(const maze_map *maze, mz_cell cell, int way)
{
    mz_link links[MZ_MAX_WAYS];
    mz_links(&maze->grid, cell, links);
    return mz_link_open(maze, links[way]) ? links[way].to : MZ_NO_CELL;
}

static int turned(int way, int quarters)
{
    return (way + quarters) % SQUARE_WAYS;
}

/* More than WIDEST_BUMP if there is no getting round on that side. */
static int steps_round(const maze_map *maze, mz_cell cell, int way, int side)
{
    for (int steps = 1; steps <= WIDEST_BUMP; steps++) {
        cell = floor_beyond(maze, cell, side);
        if (cell == MZ_NO_CELL)
            break;
        const mz_item *item = mz_fixture_at(maze, cell);
        if (item && item->kind == MZ_EXIT)
            return 0;
        if (floor_beyond(maze, cell, way) != MZ_NO_CELL)
            return steps;
    }
    return WIDEST_BUMP + 1;
}

int mz_way_round_bump(const maze_map *maze, mz_cell cell, int way)
{
    if (!mz_has_wide_passages(maze) || way < 0 || floor_beyond(maze, cell, way) != MZ_NO_CELL)
        return way;
    const int right = steps_round(maze, cell, way, turned(way, 1)),
              left = steps_round(maze, cell, way, turned(way, 3));
    return right == left ? way : turned(way, right < left ? 1 : 3);
}

/* -1 for a cell out of reach. */
static int slot_of(const mz_beeline *line, const maze_map *maze, mz_cell cell)
{
    if (cell == MZ_NO_CELL)
        return -1;
    const maze_xy at = mz_xy_of(&maze->grid, cell);
    const int x = at.x - line->origin.x, y = at.y - line->origin.y;
    return abs(x) > MZ_BEELINE_REACH || abs(y) > MZ_BEELINE_REACH
               ? -1
               : (y + MZ_BEELINE_REACH) * MZ_BEELINE_SIDE + x + MZ_BEELINE_REACH;
}

static double distance_from_line(const maze_map *maze, mz_cell cell, mz_side line)
{
    const mz_point at = mz_centre(&maze->grid, cell);
    const double x = line.to.x - line.from.x, y = line.to.y - line.from.y;
    const double along = ((at.x - line.from.x) * x + (at.y - line.from.y) * y) / fmax(x * x + y * y, 1);
    const double share = fmin(fmax(along, 0), 1);
    return mz_distance(at, (mz_point){line.from.x + share * x, line.from.y + share * y});
}

/* Numbers the tiles near the line by their steps from its start, from 1, and picks the end. */
static void flood_along(mz_beeline *line, const maze_map *maze, mz_side straight, uint16_t *steps)
{
    mz_cell queue[TILES] = {line->end};
    double nearest = INFINITY;
    steps[slot_of(line, maze, line->end)] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        const mz_cell cell = queue[head];
        /* A tile must be clearly nearer, or the mouse would fidget under a shaking hand. */
        const double distance = mz_distance(mz_centre(&maze->grid, cell), straight.to);
        if (distance < nearest - 0.05) {
            nearest = distance;
            line->end = cell;
        }
        for (int way = 0; way < SQUARE_WAYS; way++) {
            const mz_cell next = floor_beyond(maze, cell, way);
            const int slot = slot_of(line, maze, next);
            if (slot >= 0 && steps[slot] == 0 && distance_from_line(maze, next, straight) <= BEELINE_LEEWAY) {
                steps[slot] = (uint16_t)(steps[slot_of(line, maze, cell)] + 1);
                queue[tail++] = next;
            }
        }
    }
}

void mz_plan_beeline(mz_beeline *line, const maze_map *maze, mz_cell from, mz_point goal)
{
    const mz_side straight = {mz_centre(&maze->grid, from), goal, 0};
    uint16_t steps[TILES] = {0};
    line->origin = mz_xy_of(&maze->grid, from);
    line->end = from;
    memset(line->ways, NO_WAY, sizeof line->ways);
    flood_along(line, maze, straight, steps);
    for (mz_cell cell = line->end; cell != from;) {
        int back = 0;
        double nearest = INFINITY;
        for (int way = 0; way < SQUARE_WAYS; way++) {
            const mz_cell before = floor_beyond(maze, cell, way);
            const int slot = slot_of(line, maze, before);
            if (slot >= 0 && steps[slot] + 1 == steps[slot_of(line, maze, cell)] &&
                distance_from_line(maze, before, straight) < nearest) {
                nearest = distance_from_line(maze, before, straight);
                back = way;
            }
        }
        cell = floor_beyond(maze, cell, back);
        line->ways[slot_of(line, maze, cell)] = (uint8_t)turned(back, 2);
    }
}

int mz_beeline_way(const mz_beeline *line, const maze_map *maze, mz_cell cell)
{
    const int slot = slot_of(line, maze, cell);
    return slot < 0 || line->ways[slot] == NO_WAY ? -1 : line->ways[slot];
}
