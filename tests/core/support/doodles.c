#include "support/doodles.h"

#include "solve/solver.h"
#include "support/check.h"

#include <stdlib.h>

enum { PEN = 0x282850, RED = 0xe02020, GREEN = 0x20b040, RULING = 0xc4d4f0, TABLE = 0x6a4828 };
/* In maze units. */
#define MARGIN 2.6
#define TABLE_WIDTH 1.0

static double chance(doodle *drawn)
{
    return mz_random_below(&drawn->random, 1000) / 1000.0;
}

mz_point in_doodle(const doodle *drawn, mz_point point)
{
    const double wave = drawn->style.faults & SHAKY ? 0.1 : 0, pitch = drawn->style.pitch;
    const double x = point.x - drawn->middle.x + wave * sin(1.3 * point.y + 0.4 * point.x),
                 y = point.y - drawn->middle.y + wave * sin(1.1 * point.x - 0.5 * point.y);
    return (mz_point){drawn->picture.width / 2.0 + pitch * (x * cos(drawn->tilt) - y * sin(drawn->tilt)),
                      drawn->picture.height / 2.0 + pitch * (x * sin(drawn->tilt) + y * cos(drawn->tilt))};
}

static uint8_t *pixel_of(const doodle *drawn, int x, int y)
{
    return (uint8_t *)drawn->picture.pixels + (size_t)y * drawn->picture.stride + 3 * (size_t)x;
}

static void stain(doodle *drawn, int x, int y, int colour, double share)
{
    for (int i = 0; x >= 0 && y >= 0 && x < drawn->picture.width && y < drawn->picture.height && i < 3; i++) {
        uint8_t *channel = pixel_of(drawn, x, y) + i;
        *channel = (uint8_t)fmin(*channel, 255 - share * (255 - (colour >> (16 - 8 * i) & 255)));
    }
}

static void dab(doodle *drawn, mz_point point, double width, int colour, double pressure)
{
    const mz_point at = in_doodle(drawn, point);
    const double radius = width * drawn->style.pitch / 2;
    for (int y = (int)(at.y - radius - 1); y <= at.y + radius + 1; y++)
        for (int x = (int)(at.x - radius - 1); x <= at.x + radius + 1; x++)
            stain(drawn, x, y, colour,
                  pressure * fmax(0, fmin(1, radius + 0.5 - mz_distance(at, (mz_point){x + 0.5, y + 0.5}))));
}

static mz_point point_along(const doodle *drawn, mz_side side, double share)
{
    const mz_point on_chord = {side.from.x + share * (side.to.x - side.from.x),
                               side.from.y + share * (side.to.y - side.from.y)},
                   middle = drawn->middle;
    const double out = side.radius == 0 ? 1 : fabs(side.radius) / mz_distance(on_chord, middle);
    return (mz_point){middle.x + out * (on_chord.x - middle.x), middle.y + out * (on_chord.y - middle.y)};
}

static void draw_stroke(doodle *drawn, mz_side side, int colour, bool may_skip)
{
    const double length = mz_distance(side.from, side.to),
                 pressure = drawn->style.faults & SHAKY ? 0.7 + 0.3 * chance(drawn) : 1;
    const double skip = may_skip && chance(drawn) < 0.15 ? length * chance(drawn) : -1;
    const int dabs = (int)(2 * length * drawn->style.pitch) + 1;
    for (int i = 0; i <= dabs; i++)
        if (fabs(length * i / dabs - skip) > 0.09)
            dab(drawn, point_along(drawn, side, (double)i / dabs), 0.08, colour, pressure);
}

static void draw_walls(doodle *drawn, const maze_map *maze)
{
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        mz_link links[MZ_MAX_WAYS];
        mz_side sides[MZ_MAX_WAYS];
        bool needs_gap = drawn->style.ends == GAPS && (cell == maze->start || cell == mz_first_exit(maze));
        maze->grid.kind->sides(&maze->grid, cell, sides);
        for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++)
            if (links[way].to == MZ_NO_CELL && needs_gap)
                needs_gap = false;
            else if (links[way].to > cell && !mz_link_open(maze, links[way]))
                draw_stroke(drawn, sides[way], PEN, drawn->style.faults & BROKEN);
    }
}

static void draw_end(doodle *drawn, mz_point at, int colour)
{
    const doodle_ends ends = drawn->style.ends;
    if (ends == DOTS || ends == COLOURS)
        dab(drawn, at, 0.42, ends == DOTS ? PEN : colour, 1);
    for (int i = 0; ends == RINGS && i < 60; i++)
        dab(drawn, (mz_point){at.x + 0.2 * cos(i * MZ_PI / 30), at.y + 0.2 * sin(i * MZ_PI / 30)}, 0.08, PEN,
            1);
}

static void draw_route(doodle *drawn, const maze_map *maze)
{
    maze_route *route = NULL;
    assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
    /* It stops short of the ends' marks. */
    for (size_t i = 2; i + 1 < route->cells.count; i++)
        draw_stroke(drawn, mz_step_line(&maze->grid, route->cells.items[i - 1], route->cells.items[i]), RED,
                    false);
    maze_route_free(route);
}

static void draw_caption(doodle *drawn)
{
    for (int letter = 0; letter < 5; letter++) {
        const double x = drawn->middle.x + 0.5 * (letter - 2.5);
        for (int i = 0; i < 3; i++) /* a Z */
            draw_stroke(drawn,
                        (mz_side){{x + 0.3 * (i == 1), i == 2 ? -0.7 : -1.1},
                                  {x + 0.3 * (i != 1), i == 0 ? -1.1 : -0.7},
                                  0},
                        PEN, false);
    }
}

static void photograph(doodle *drawn)
{
    const unsigned faults = drawn->style.faults;
    const int width = drawn->picture.width, height = drawn->picture.height,
              square = (int)(drawn->style.pitch * 0.7);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            const int inset = mz_min(mz_min(x, width - x) - y / 50, mz_min(y, height - y) - x / 50);
            if ((faults & SQUARED) && (x % square == 0 || y % square == 0))
                stain(drawn, x, y, RULING, 1);
            if ((faults & ON_TABLE) && inset < TABLE_WIDTH * drawn->style.pitch / 2)
                stain(drawn, x, y, TABLE, 0.93 + 0.07 * sin(y * 0.7));
            const double light =
                faults & SHADED ? 0.9 - 0.45 * x * y / (width * height) + 0.04 * chance(drawn) : 1;
            for (uint8_t *channel = pixel_of(drawn, x, y); channel < pixel_of(drawn, x + 1, y); channel++)
                *channel = (uint8_t)(light * (faults & ON_BLACKBOARD ? 255 - 0.85 * *channel : *channel));
        }
}

doodle draw_doodle(const maze_map *maze, doodle_style style)
{
    const int width = (int)((maze->grid.extent.x + 2 * MARGIN) * style.pitch),
              height = (int)((maze->grid.extent.y + 2 * MARGIN) * style.pitch);
    const size_t stride = 3 * (size_t)width;
    uint8_t *pixels = malloc(stride * (size_t)height);
    assert_non_null(pixels);
    memset(pixels, 255, stride * (size_t)height);
    doodle drawn = {
        {pixels, width, height, stride, 3}, style, mz_middle(&maze->grid), 0, mz_random_from(style.seed)};
    drawn.tilt = style.faults & SHAKY ? 0.2 * chance(&drawn) - 0.1 : 0;
    draw_walls(&drawn, maze);
    draw_end(&drawn, mz_centre(&maze->grid, maze->start), GREEN);
    draw_end(&drawn, mz_centre(&maze->grid, mz_first_exit(maze)), RED);
    if (style.faults & SOLVED)
        draw_route(&drawn, maze);
    if (style.faults & CAPTIONED)
        draw_caption(&drawn);
    photograph(&drawn);
    return drawn;
}
