#include "scene/hedge_pixels.h"

#include "scene/line_distance.h"

#include <math.h>
#include <string.h>

/* A layer covers a pixel in one of so many degrees. */
enum { DEGREE_BITS = 3, DEGREES = 1 << DEGREE_BITS, MIXES = 1 << DEGREE_BITS * MZ_HEDGE_LAYERS };

enum { LARGEST_DOT = 96 };

/* For each pixel, the square of its distance from the nearest wall, from 0 to MZ_FAR at `reach` or beyond. It
 * has a margin round the raster, for the layers' offsets. */
typedef struct distances {
    uint8_t *squares;
    int left, top, width, height;
    size_t stride; /* with room for a last lot that overshoots */
    double scale, reach;
} distances;

/* A tie falls the same way wherever the view has scrolled to. */
static int whole_pixel(double place)
{
    return mz_floor(place + 0.5001);
}

static void keep_least(uint8_t *restrict squares, const uint8_t *restrict others)
{
    MZ_NOT_UNROLLED for (int i = 0; i < MZ_LOT; i++) squares[i] =
        others[i] < squares[i] ? others[i] : squares[i];
}

static void measure_piece(const distances *field, mz_point from, mz_point to)
{
    static const float steps[MZ_LOT] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    double scale = field->scale, reach = field->reach;
    mz_point a = {from.x * scale - 0.5, from.y * scale - 0.5},
             along = {(to.x - from.x) * scale, (to.y - from.y) * scale};
    mz_ruler line = mz_ruler_of(along.x, along.y, reach);
    int first = mz_max(field->top, mz_floor(a.y + (along.y < 0 ? along.y : 0) - reach) + 1),
        last = mz_min(field->top + field->height - 1, mz_floor(a.y + (along.y > 0 ? along.y : 0) + reach));
    int left = mz_max(field->left, mz_floor(a.x + (along.x < 0 ? along.x : 0) - reach) + 1),
        right = mz_min(field->left + field->width - 1, mz_floor(a.x + (along.x > 0 ? along.x : 0) + reach));
    float across = (float)(left - a.x), down = (float)(first - a.y);
    for (int y = 0; y <= last - first; y++) {
        uint8_t *row = field->squares + (size_t)(first + y - field->top) * field->stride;
        for (int x = 0; x <= right - left; x += MZ_LOT)
            mz_measure_lot(line, across + (float)x, down + (float)y, steps, NULL,
                           row + (left - field->left + x));
    }
}

/* A long, slanting line goes in pieces, since the box round it would be mostly far from it. */
static void measure_line(void *context, mz_point from, mz_point to)
{
    const distances *field = context;
    double across = fabs(to.x - from.x), down = fabs(to.y - from.y);
    int pieces = 1 + (int)((across < down ? across : down) * field->scale / (2 * field->reach + MZ_LOT));
    for (int i = 0; i < pieces; i++)
        measure_piece(field, mz_between(from, to, (double)i / pieces),
                      mz_between(from, to, (i + 1.0) / pieces));
}

static void measure_box(distances *field, mz_box box)
{
    const mz_point corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    for (int i = 0; i < 4; i++)
        measure_line(field, corners[i], corners[(i + 1) % 4]);
    int left = mz_max(0, whole_pixel(box.left * field->scale) - field->left),
        right = mz_min(field->width, whole_pixel(box.right * field->scale) - field->left),
        bottom = mz_min(field->height, whole_pixel(box.bottom * field->scale) - field->top);
    for (int y = mz_max(0, whole_pixel(box.top * field->scale) - field->top); left < right && y < bottom; y++)
        memset(field->squares + (size_t)y * field->stride + left, 0, (size_t)(right - left));
}

/* All tufts are alike, so one is measured and stamped. */
static bool measure_tufts(const distances *field, const mz_batch *tufts)
{
    double reach = field->reach * MZ_TUFT_SHARE;
    int half = (int)reach + 1, side = 2 * half, stride = side + MZ_LOT;
    uint8_t *stamp = mz_allocate((size_t)side, (size_t)stride);
    if (!stamp)
        return false;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < stride; x++) {
            double dx = (x + 0.5 - half) / reach, dy = (y + 0.5 - half) / reach;
            stamp[y * stride + x] = (uint8_t)mz_min(MZ_FAR, (int)((dx * dx + dy * dy) * MZ_FAR));
        }
    for (const mz_point *tuft = tufts->dots; tuft < tufts->dots + tufts->dot_count; tuft++) {
        int left = whole_pixel(tuft->x * field->scale) - half - field->left,
            top = whole_pixel(tuft->y * field->scale) - half - field->top;
        int first = mz_max(0, -left), count = mz_min(side, field->width - left) - first;
        for (int y = mz_max(0, -top); count > 0 && y < mz_min(side, field->height - top); y++) {
            uint8_t *row = field->squares + (size_t)(top + y) * field->stride + (left + first);
            for (int x = 0; x < count; x += MZ_LOT)
                keep_least(row + x, stamp + y * stride + first + x);
        }
    }
    mz_release(stamp);
    return true;
}

/* The colour for every mix of the layers' degrees, the bottom one's in the lowest bits. */
static void mix_colours(const mz_pen *layers, uint32_t *colours)
{
    colours[0] = 0;
    for (uint32_t layer = 0, below = 1; layer < MZ_HEDGE_LAYERS; layer++, below *= DEGREES)
        for (uint32_t degree = 1; degree < DEGREES; degree++)
            for (uint32_t i = 0; i < below; i++)
                colours[degree * below + i] =
                    mz_blend(colours[i], mz_with_alpha(layers[layer].colour, 255),
                             degree * (layers[layer].colour >> 24), (DEGREES - 1) * 255);
}

static void colour_in(const mz_raster *raster, const distances *field, const mz_pen *layers)
{
    uint32_t colours[MIXES];
    uint16_t degrees[MZ_HEDGE_LAYERS][MZ_FAR + 1];
    const uint8_t *rows[MZ_HEDGE_LAYERS];
    mix_colours(layers, colours);
    for (int layer = 0; layer < MZ_HEDGE_LAYERS; layer++) {
        const mz_pen *pen = &layers[layer];
        for (int square = 0; square <= MZ_FAR; square++) {
            double cover = pen->width * field->scale / 2 + 0.5 - sqrt((square + 0.5) / MZ_FAR) * field->reach;
            degrees[layer][square] =
                (uint16_t)(mz_clamp((int)(cover * DEGREES), 0, DEGREES - 1) << DEGREE_BITS * layer);
        }
        int x = raster->left - whole_pixel(pen->offset.x * field->scale) - field->left,
            y = raster->top - whole_pixel(pen->offset.y * field->scale) - field->top;
        rows[layer] = field->squares + (size_t)y * field->stride + x;
    }
    uint32_t *out = raster->pixels;
    for (size_t y = 0, width = (size_t)raster->width; y < (size_t)raster->height; y++)
        for (size_t at = y * field->stride, end = at + width; at < end; at++)
            *out++ = colours[degrees[0][rows[0][at]] | degrees[1][rows[1][at]] | degrees[2][rows[2][at]] |
                             degrees[3][rows[3][at]]];
}

bool mz_raster_hedges(const mz_raster *raster, const mz_batch *walls, const mz_batch *tufts,
                      const mz_pen layers[MZ_HEDGE_LAYERS])
{
    double scale = raster->scale;
    int margin = 0;
    for (int layer = 0; layer < MZ_HEDGE_LAYERS; layer++)
        margin = mz_max(margin,
                        1 + (int)(fmax(fabs(layers[layer].offset.x), fabs(layers[layer].offset.y)) * scale));
    distances field = {NULL,
                       raster->left - margin,
                       raster->top - margin,
                       raster->width + 2 * margin,
                       raster->height + 2 * margin,
                       (size_t)(raster->width + 2 * margin + MZ_LOT),
                       scale,
                       layers[0].width * scale / 2 + 0.5};
    field.squares = mz_reallocate(NULL, field.stride, (size_t)field.height);
    if (!field.squares)
        return false;
    memset(field.squares, MZ_FAR, field.stride * (size_t)field.height);
    mz_shape_sink sink = {.context = &field, .line = measure_line};
    for (const mz_side *wall = walls->sides; wall < walls->sides + walls->side_count; wall++)
        mz_draw_chords(*wall, layers[0].hub, scale, &sink);
    for (size_t i = 0; i < walls->box_count; i++)
        measure_box(&field, walls->boxes[i]);
    bool measured = tufts->dot_count == 0 || measure_tufts(&field, tufts);
    if (measured)
        colour_in(raster, &field, layers);
    mz_release(field.squares);
    return measured;
}

/* Two channels at a time; `share` is out of 256. */
static uint32_t laid_over(uint32_t under, uint32_t colour, uint32_t share)
{
    const uint32_t even = 0x00ff00ff;
    return (((under & even) * (256 - share) + (colour & even) * share) >> 8 & even) |
           (((under >> 8 & even) * (256 - share) + (colour >> 8 & even) * share) & ~even);
}

void mz_raster_dots(void *context, const mz_pen *pen, const mz_point *centres, size_t count)
{
    const mz_raster *raster = context;
    int side = mz_clamp((int)(pen->width * raster->scale + 0.5), 1, LARGEST_DOT);
    double half = side / 2.0;
    uint16_t stamp[LARGEST_DOT][LARGEST_DOT];
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            double cover = half + 0.5 - mz_distance((mz_point){x + 0.5, y + 0.5}, (mz_point){half, half});
            stamp[y][x] = (uint16_t)mz_clamp((int)(cover * 256), 0, 256);
        }
    uint32_t colour = mz_with_alpha(pen->colour, 255);
    for (const mz_point *centre = centres; centre < centres + count; centre++) {
        int left = whole_pixel((centre->x + pen->offset.x) * raster->scale - half) - raster->left,
            top = whole_pixel((centre->y + pen->offset.y) * raster->scale - half) - raster->top;
        int right = mz_min(side, raster->width - left), bottom = mz_min(side, raster->height - top);
        for (int y = mz_max(0, -top); y < bottom; y++) {
            uint32_t *row = raster->pixels + (size_t)(top + y) * (size_t)raster->width;
            for (int x = mz_max(0, -left); x < right; x++)
                row[left + x] = laid_over(row[left + x], colour, stamp[y][x]);
        }
    }
}
