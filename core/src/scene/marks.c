#include "scene/marks.h"

#include "scene/hedge_pixels.h"

#include <math.h>

/* A row of pixels enters and leaves a cell's outline at most twice, with some to spare. */
enum { MOST_CROSSINGS = 8 };

static mz_batch *coat_for(mz_marks *marks, mz_ink ink)
{
    marks->inks[ink.coat] = ink;
    return &marks->coats[ink.coat];
}

void mz_mark_dot(mz_marks *marks, mz_ink ink, mz_point centre)
{
    mz_batch_dot(coat_for(marks, ink), centre);
}

void mz_mark_box(mz_marks *marks, mz_ink ink, mz_box box)
{
    mz_batch_box(coat_for(marks, ink), box);
}

/* A level or upright line becomes a box of whole pixels, which is crisp and quick. */
void mz_mark_side(mz_marks *marks, mz_ink ink, mz_side side)
{
    mz_point a = side.from, b = side.to;
    bool level = fabs(a.y - b.y) < 1e-9, upright = fabs(a.x - b.x) < 1e-9;
    if (side.radius > 0 || !(level || upright)) {
        mz_batch_side(coat_for(marks, ink), side);
        return;
    }
    double scale = marks->scene->scale,
           half =
               (marks->scene->on_pixels ? mz_max(1, (int)(ink.width * scale + 0.5)) / scale : ink.width) / 2;
    mz_mark_box(marks, ink,
                level ? (mz_box){a.x < b.x ? a.x : b.x, a.y - half, a.x < b.x ? b.x : a.x, a.y + half}
                      : (mz_box){a.x - half, a.y < b.y ? a.y : b.y, a.x + half, a.y < b.y ? b.y : a.y});
}

/* The surface's column or row that begins nearest to a place. */
static int column_at(const mz_surface *surface, double x)
{
    return mz_clamp(mz_whole_pixel(x * surface->scale) - surface->left, 0, surface->width);
}

static int row_at(const mz_surface *surface, double y)
{
    return mz_clamp(mz_whole_pixel(y * surface->scale) - surface->top, 0, surface->height);
}

static void fill_row(uint32_t *row, int left, int right, mz_colour colour)
{
    for (int x = left; x < right; x++)
        row[x] = colour;
}

static void lay_boxes(void *context, const mz_pen *pen, const mz_box *boxes, size_t count)
{
    const mz_surface *surface = context;
    for (const mz_box *box = boxes; box < boxes + count; box++) {
        int left = column_at(surface, box->left + pen->offset.x),
            right = column_at(surface, box->right + pen->offset.x),
            bottom = row_at(surface, box->bottom + pen->offset.y);
        for (int y = row_at(surface, box->top + pen->offset.y); y < bottom; y++)
            fill_row(mz_surface_row(surface, y), left, right, pen->colour);
    }
}

typedef struct line_pen {
    const mz_surface *surface;
    const mz_pen *pen;
} line_pen;

/* It steps along the longer axis, and covers a run of pixels across it, the first and last in part. */
static void lay_line(void *context, mz_point from, mz_point to)
{
    const mz_surface *surface = ((const line_pen *)context)->surface;
    const mz_pen *pen = ((const line_pen *)context)->pen;
    double scale = surface->scale;
    mz_point a = {(from.x + pen->offset.x) * scale - surface->left,
                  (from.y + pen->offset.y) * scale - surface->top},
             step = {(to.x - from.x) * scale, (to.y - from.y) * scale};
    bool steep = fabs(step.y) > fabs(step.x);
    if (steep) {
        a = (mz_point){a.y, a.x};
        step = (mz_point){step.y, step.x};
    }
    if (fabs(step.x) < 1e-9)
        return;
    double slope = step.y / step.x,
           thickness = (pen->width * scale > 1 ? pen->width * scale : 1) * sqrt(1 + slope * slope);
    int length = steep ? surface->height : surface->width, breadth = steep ? surface->width : surface->height;
    size_t along = steep ? surface->stride : 1, across = steep ? 1 : surface->stride;
    int end = mz_min(length, mz_whole_pixel(step.x > 0 ? a.x + step.x : a.x));
    for (int i = mz_max(0, mz_whole_pixel(step.x > 0 ? a.x : a.x + step.x)); i < end; i++) {
        int low = mz_floor((a.y + (i + 0.5 - a.x) * slope - thickness / 2) * 256),
            high = low + (int)(thickness * 256);
        for (int j = mz_max(0, low / 256); j < breadth && j * 256 < high; j++) {
            uint32_t *pixel = surface->pixels + (size_t)i * along + (size_t)j * across;
            *pixel = mz_laid_over(*pixel, pen->colour,
                                  (uint32_t)(mz_min(high, j * 256 + 256) - mz_max(low, j * 256)));
        }
    }
}

static void lay_lines(void *context, const mz_pen *pen, const mz_side *sides, size_t count)
{
    line_pen drawing = {context, pen};
    const mz_shape_sink sink = {.context = &drawing, .line = lay_line};
    for (size_t i = 0; i < count; i++)
        mz_draw_chords(sides[i], pen->hub, drawing.surface->scale, &sink);
}

static void lay_polygon(const mz_surface *surface, mz_colour colour, const mz_side *sides, size_t count)
{
    int top = surface->height, bottom = 0;
    for (size_t i = 0; i < count; i++) {
        top = mz_min(top, row_at(surface, sides[i].from.y));
        bottom = mz_max(bottom, row_at(surface, sides[i].from.y));
    }
    for (int row = top; row < bottom; row++) {
        double y = (surface->top + row + 0.5) / surface->scale;
        int crossings[MOST_CROSSINGS], found = 0;
        for (const mz_side *side = sides; side < sides + count && found < MOST_CROSSINGS; side++) {
            if ((side->from.y < y) == (side->to.y < y))
                continue;
            int x = column_at(
                    surface,
                    mz_between(side->from, side->to, (y - side->from.y) / (side->to.y - side->from.y)).x),
                at = found++;
            for (; at > 0 && crossings[at - 1] > x; at--)
                crossings[at] = crossings[at - 1];
            crossings[at] = x;
        }
        for (int i = 0; i + 1 < found; i += 2)
            fill_row(mz_surface_row(surface, row), crossings[i], crossings[i + 1], colour);
    }
}

void mz_mark_patch(mz_marks *marks, mz_colour colour, const mz_side *sides, int count)
{
    const mz_scene *scene = marks->scene;
    if (!marks->surface) {
        scene->painter.polygon(scene->painter.context, &(mz_pen){colour, .hub = marks->hub, .crisp = true},
                               sides, (size_t)count);
        return;
    }
    const mz_shape_sink sink = mz_batch_sink(&marks->chords);
    marks->chords.side_count = 0;
    for (int i = 0; i < count; i++)
        mz_draw_chords(sides[i], marks->hub, scene->scale, &sink);
    if (!marks->chords.failed)
        lay_polygon(marks->surface, colour, marks->chords.sides, marks->chords.side_count);
}

maze_status mz_marks_end(mz_marks *marks)
{
    mz_scene onto_surface = *marks->scene;
    mz_surface surface = marks->surface ? *marks->surface : (mz_surface){0};
    onto_surface.painter =
        (mz_painter){.context = &surface, .lines = lay_lines, .dots = mz_lay_dots, .boxes = lay_boxes};
    maze_status status = mz_batch_end(&marks->chords);
    for (int coat = 0; coat < MZ_MARK_COATS; coat++) {
        mz_ink ink = marks->inks[coat];
        mz_batch *batch = &marks->coats[coat];
        bool laid =
            marks->surface && (batch->dot_count == 0 || ink.width * surface.scale <= MZ_LARGEST_LAID_DOT);
        mz_batch_paint(batch, laid ? &onto_surface : marks->scene,
                       &(mz_pen){ink.colour, ink.width, marks->offset, marks->hub, .crisp = true});
        status = mz_worse(mz_batch_end(batch), status);
    }
    return status;
}
