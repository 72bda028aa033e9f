#include "scene/thin_walls.h"

#include "scene/line_distance.h"
#include "scene/painting.h"

#include <stdlib.h>
#include <string.h>

/* A stamp is so many pixels a side, and its line's ends are placed to so many parts of a pixel. */
enum { SIDE = MZ_LOT / 2, PARTS = 4, KEPT_STAMPS = 4096 };

/* Under so many pixels to a cell, ends are placed to half a pixel, so that a circle's walls need few stamps.
 */
enum { LEAST_FINE_SCALE = 7 };

enum { FULL_COVER = 8 };

/* A pixel is a byte with as many low bits set as it has cover, so that OR gives the greater of two. */
typedef struct stamp {
    uint32_t line; /* its ends, as stamp_for() packs them; 0 if it is not made yet */
    uint8_t pixels[SIDE * SIDE];
} stamp;

typedef struct wall_pen {
    stamp stamps[KEPT_STAMPS];
    uint8_t limits[FULL_COVER]; /* for each bit of a pixel, the least square of a distance that is too far for
                                   it */
    uint8_t *plane;             /* with a margin of SIDE round the raster */
    int width, height;
    double scale;
    int pixel;       /* in a ruler's ticks */
    int step;        /* the parts between the places where a line may end */
    double places;   /* of those, to a maze unit */
    mz_point origin; /* the maze's corner, in places from the plane's */
    int border;      /* the whole pixels that a wall reaches beyond its line */
    int longest;     /* the parts along either axis that fit a stamp */
    mz_point hub;
    mz_box area;
} wall_pen;

static void make_stamp(const wall_pen *pen, stamp *restrict made)
{
    const mz_point from = {made->line & 63, made->line >> 6 & 63},
                   to = {made->line >> 12 & 63, made->line >> 18 & 63};
    const mz_ruler line = mz_ruler_of((mz_point){from.x / PARTS, from.y / PARTS},
                                      (mz_point){to.x / PARTS, to.y / PARTS}, pen->pixel, SIDE);
    memset(made->pixels, MZ_FAR, sizeof made->pixels);
    for (int y = 0; y < SIDE; y += MZ_LOT / SIDE)
        mz_measure_lot(&line, mz_ticks_at(&line, 0, y), made->pixels + y * SIDE);
    MZ_NOT_UNROLLED for (int i = 0; i < SIDE * SIDE; i++)
    {
        uint8_t bits = 0;
        MZ_UNROLLED for (int cover = 0; cover < FULL_COVER; cover++) bits |=
            (uint8_t)((made->pixels[i] < pen->limits[cover]) << cover);
        made->pixels[i] = bits;
    }
}

/* The ends are in parts, from the stamp's corner. */
MZ_HOT const stamp *stamp_for(wall_pen *pen, maze_xy from, maze_xy to)
{
    uint32_t line = (uint32_t)(from.x | from.y << 6 | to.x << 12 | to.y << 18 | 1 << 24);
    stamp *kept = &pen->stamps[(line * 0x9e3779b1U >> 16) % KEPT_STAMPS];
    if (kept->line != line) {
        kept->line = line;
        make_stamp(pen, kept);
    }
    return kept;
}

/* The ends are in parts, from the plane's corner. */
MZ_HOT void stamp_piece(wall_pen *pen, maze_xy from, maze_xy to)
{
    int x = mz_min(from.x, to.x) / PARTS - pen->border, y = mz_min(from.y, to.y) / PARTS - pen->border;
    if (x < 0 || y < 0 || x > pen->width - SIDE || y > pen->height - SIDE)
        return;
    const stamp *made = stamp_for(pen, (maze_xy){from.x - x * PARTS, from.y - y * PARTS},
                                  (maze_xy){to.x - x * PARTS, to.y - y * PARTS});
    uint8_t *row = pen->plane + (size_t)y * (size_t)pen->width + x;
    for (size_t i = 0, width = (size_t)pen->width; i < SIDE; i++, row += width) {
        uint64_t old, added;
        memcpy(&old, row, SIDE);
        memcpy(&added, made->pixels + i * SIDE, SIDE);
        old |= added;
        memcpy(row, &old, SIDE);
    }
}

/* Only a place beyond the plane is rounded the wrong way. */
static maze_xy parts_at(const wall_pen *pen, mz_point point)
{
    return (maze_xy){(int)(point.x * pen->places + pen->origin.x) * pen->step,
                     (int)(point.y * pen->places + pen->origin.y) * pen->step};
}

/* A long line is cut at fixed places along its longer axis, so that it looks the same wherever the area ends
 * it. */
static void stamp_line(void *context, mz_point from, mz_point to)
{
    wall_pen *pen = context;
    maze_xy first = parts_at(pen, from), last = parts_at(pen, to);
    if (abs(last.x - first.x) > pen->longest || abs(last.y - first.y) > pen->longest) {
        bool steep = fabs(to.y - from.y) > fabs(to.x - from.x);
        double cuts = pen->scale * PARTS / (pen->longest - pen->step),
               start = (steep ? from.y : from.x) * cuts, end = (steep ? to.y : to.x) * cuts,
               per_length = 1 / (end - start);
        int onwards = end > start ? 1 : -1;
        for (int cut = mz_floor(start) + (onwards > 0); (end - cut) * onwards > 0; cut += onwards) {
            maze_xy next = parts_at(pen, mz_between(from, to, (cut - start) * per_length));
            stamp_piece(pen, first, next);
            first = next;
        }
    }
    stamp_piece(pen, first, last);
}

static void stamp_arc(void *context, mz_side arc)
{
    const wall_pen *pen = context;
    if (mz_side_may_touch(arc, pen->area))
        mz_draw_chords(arc, pen->hub, pen->scale, &(mz_shape_sink){.context = context, .line = stamp_line});
}

static void colour_pixels(const wall_pen *pen, const mz_raster *raster, uint32_t floor_colour,
                          uint32_t wall_colour)
{
    uint32_t colours[2 * MZ_ON_FLOOR];
    for (uint32_t cover = 0; cover <= FULL_COVER; cover++) {
        colours[(1 << cover) - 1] = mz_blend(0, wall_colour, cover, FULL_COVER);
        colours[MZ_ON_FLOOR + (1 << cover) - 1] = mz_blend(floor_colour, wall_colour, cover, FULL_COVER);
    }
    uint32_t *out = raster->pixels;
    for (int y = 0, count = raster->width; y < raster->height; y++, out += count) {
        const uint8_t *row = pen->plane + (size_t)(y + SIDE) * (size_t)pen->width + SIDE;
        MZ_UNROLLED for (int x = 0; x < count; x++) out[x] = colours[out[x] + row[x]];
    }
}

bool mz_raster_thin_walls(const mz_raster *raster, const maze_map *maze, uint32_t floor_colour,
                          uint32_t wall_colour)
{
    int width = raster->width + 2 * SIDE, height = raster->height + 2 * SIDE;
    wall_pen *pen = mz_allocate(1, sizeof *pen + (size_t)width * (size_t)height);
    if (!pen)
        return false;
    double scale = raster->scale;
    pen->plane = (uint8_t *)(pen + 1);
    pen->width = width;
    pen->height = height;
    pen->scale = scale;
    double half_width = fmin(fmax(0.5, scale / 8), 2);
    pen->pixel = mz_ticks_in_pixel(half_width + 0.5);
    pen->step = scale < (double)LEAST_FINE_SCALE ? 2 : 1;
    pen->places = scale * PARTS / pen->step;
    /* The odd half keeps ties away from the places where walls lie. */
    pen->origin = (mz_point){0.5001 + (double)(SIDE - raster->left) * PARTS / pen->step,
                             0.5001 + (double)(SIDE - raster->top) * PARTS / pen->step};
    pen->border = (int)ceil(half_width);
    pen->longest = (SIDE - 2 * pen->border - 1) * PARTS;
    pen->hub = mz_middle(&maze->grid);
    for (int cover = 0; cover < FULL_COVER; cover++) {
        double share = (half_width + 0.5 - (cover + 0.5) / FULL_COVER) * pen->pixel / MZ_FAR_TICKS;
        pen->limits[cover] = (uint8_t)lround(share * share * MZ_FAR);
    }
    mz_box area = {raster->left / scale, raster->top / scale, (raster->left + raster->width) / scale,
                   (raster->top + raster->height) / scale};
    pen->area = mz_box_grown(area, 1);
    mz_draw_walls(maze, pen->area, &(mz_shape_sink){.context = pen, .line = stamp_line, .arc = stamp_arc});
    colour_pixels(pen, raster, floor_colour, wall_colour);
    mz_release(pen);
    return true;
}
