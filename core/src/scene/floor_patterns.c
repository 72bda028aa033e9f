/* The looks' floors, a cell at a time. They are faint, so that nothing in them is taken for an item. */
#include "scene/looks.h"
#include "scene/scatter.h"
#include "scene/terrain.h"

#include <math.h>

#define STRAW_COLOUR 0xffe8bc40

static mz_point somewhere_in(mz_floor_cell floor, mz_random *random, double clear)
{
    return mz_jitter_point(random, floor.centre, (mz_is_square(floor.grid) ? 0.36 : 0.28) - clear);
}

static void shade_cell(mz_marks *marks, mz_floor_cell floor, mz_colour colour)
{
    mz_side sides[MZ_MAX_WAYS];
    if (mz_is_square(floor.grid))
        mz_mark_box(marks, (mz_ink){0, colour, 0}, mz_box_round(floor.centre, 0.5));
    else
        mz_mark_patch(marks, colour, sides, floor.grid->kind->sides(floor.grid, floor.cell, sides));
}

void mz_mark_pebbles(mz_marks *marks, mz_floor_cell floor)
{
    for (mz_random random = mz_random_at(floor.centre); mz_one_in(&random, 2);)
        mz_mark_dot(marks, (mz_ink){0, marks->scene->palette->pebble, 0.07}, somewhere_in(floor, &random, 0));
}

/* Where three cells meet at every corner, only one in three can be dark without touching another. */
void mz_mark_chequers(mz_marks *marks, mz_floor_cell floor)
{
    maze_xy at = mz_xy_of(floor.grid, floor.cell);
    if (floor.grid->kind->edges_per_cell == 3 ? (at.x + 2 * (at.y % 2)) % 3 == 0 : (at.x + at.y) % 2 == 1)
        shade_cell(marks, floor, marks->scene->palette->pebble);
}

void mz_mark_frost(mz_marks *marks, mz_floor_cell floor)
{
    const mz_palette *palette = marks->scene->palette;
    const mz_ink stem = {1, mz_blend(palette->pebble, palette->wall, 1, 8), 0.025};
    mz_random random = mz_random_at(floor.centre);
    for (int i = 0; i < 2; i++)
        mz_mark_dot(marks, (mz_ink){0, palette->pebble, 0.05}, somewhere_in(floor, &random, 0));
    if (!mz_one_in(&random, 3))
        return;
    mz_point root = somewhere_in(floor, &random, 0.08);
    for (int i = -1; i <= 1; i++)
        mz_mark_line(marks, stem, (mz_point){root.x + i * 0.03, root.y + 0.06},
                     (mz_point){root.x + i * 0.08, root.y - (i ? 0.04 : 0.08)});
}

/* Where a level line enters and leaves an outline, with arcs taken as straight. It is empty if it misses. */
static mz_box crossing_of(const mz_side *sides, int count, double y)
{
    mz_box span = {HUGE_VAL, y, -HUGE_VAL, y};
    for (const mz_side *side = sides; side < sides + count; side++)
        if ((side->from.y < y) != (side->to.y < y)) {
            double x = mz_between(side->from, side->to, (y - side->from.y) / (side->to.y - side->from.y)).x;
            span.left = x < span.left ? x : span.left;
            span.right = x > span.right ? x : span.right;
        }
    return span;
}

/* The boards run on from cell to cell, whatever the grid. */
void mz_mark_boards(mz_marks *marks, mz_floor_cell floor)
{
    enum { BOARDS_PER_UNIT = 3 };
    const mz_palette *palette = marks->scene->palette;
    const mz_ink seam = {0, palette->pebble, 0.025};
    mz_side sides[MZ_MAX_WAYS];
    int count = floor.grid->kind->sides(floor.grid, floor.cell, sides),
        middle = mz_floor(floor.centre.y * BOARDS_PER_UNIT);
    for (int board = middle - BOARDS_PER_UNIT; board <= middle + BOARDS_PER_UNIT; board++) {
        mz_box span = crossing_of(sides, count, (board + 1e-4) / BOARDS_PER_UNIT);
        if (span.left < span.right)
            mz_mark_line(marks, seam, (mz_point){span.left, span.top}, (mz_point){span.right, span.top});
    }
    mz_random random = mz_random_at(floor.centre);
    mz_point at = somewhere_in(floor, &random, 0.08);
    if (mz_one_in(&random, 2))
        mz_mark_line(marks, seam, (mz_point){at.x, (double)middle / BOARDS_PER_UNIT},
                     (mz_point){at.x, (middle + 1.0) / BOARDS_PER_UNIT});
    else if (mz_one_in(&random, 3))
        for (int i = -1; i <= 1; i += 2) {
            mz_point lie = {0.11, i * 0.05 + mz_jitter(&random, 0.04)};
            mz_mark_line(
                marks,
                (mz_ink){1, mz_blend(palette->floor, STRAW_COLOUR, 1, mz_has_dark_floor(palette) ? 3 : 1),
                         0.025},
                mz_moved(at, lie, -1), mz_moved(at, lie, 0.6));
        }
}

void mz_mark_flagstones(mz_marks *marks, mz_floor_cell floor)
{
    const mz_palette *palette = marks->scene->palette;
    const mz_ink seam = {1, mz_blend(palette->floor, palette->shadow, 2, 3), 0.03};
    mz_random random = mz_random_at(floor.centre);
    if (mz_one_in(&random, 3))
        shade_cell(marks, floor, palette->pebble);
    mz_side sides[MZ_MAX_WAYS];
    mz_link links[MZ_MAX_WAYS];
    floor.grid->kind->sides(floor.grid, floor.cell, sides);
    for (int way = 0, ways = mz_links(floor.grid, floor.cell, links); way < ways; way++)
        if (links[way].to != MZ_NO_CELL && links[way].to > floor.cell && mz_link_open(floor.maze, links[way]))
            mz_mark_side(marks, seam, sides[way]);
    if (mz_one_in(&random, 2))
        mz_mark_dot(marks, (mz_ink){2, seam.colour, 0.045}, somewhere_in(floor, &random, 0));
}

void mz_mark_ripples(mz_marks *marks, mz_floor_cell floor)
{
    const mz_ink crest = {0, marks->scene->palette->pebble, 0.035};
    mz_random random = mz_random_at(floor.centre);
    if (mz_one_in(&random, 3))
        return;
    mz_point at = somewhere_in(floor, &random, 0.14);
    for (int i = 0; i < 4; i++)
        mz_mark_line(marks, crest, (mz_point){at.x - 0.22 + i * 0.11, at.y - i % 2 * 0.045},
                     (mz_point){at.x - 0.11 + i * 0.11, at.y - (i + 1) % 2 * 0.045});
}

void mz_mark_craters(mz_marks *marks, mz_floor_cell floor)
{
    const mz_palette *palette = marks->scene->palette;
    mz_random random = mz_random_at(floor.centre);
    mz_mark_dot(marks, (mz_ink){0, palette->pebble, 0.06}, somewhere_in(floor, &random, 0));
    if (!mz_one_in(&random, 3))
        return;
    mz_point at = somewhere_in(floor, &random, 0.12);
    mz_mark_dot(marks, (mz_ink){1, palette->pebble, 0.27}, at);
    mz_mark_dot(marks, (mz_ink){2, mz_blend(palette->floor, palette->pebble, 1, 3), 0.19},
                (mz_point){at.x + 0.015, at.y + 0.025});
}
