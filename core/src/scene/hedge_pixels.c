#include "scene/hedge_pixels.h"

#include <math.h>
#include <string.h>

/* A layer covers a pixel in one of so many degrees. */
enum { DEGREE_BITS = 3, DEGREES = 1 << DEGREE_BITS, MIXES = 1 << DEGREE_BITS * MZ_HEDGE_LAYERS };

enum { FAR = 255, LARGEST_DOT = 96 };

/* For each pixel, the square of its distance from the nearest wall, from 0 to FAR at `reach` or beyond. It
 * has a margin round the raster, for the layers' offsets. */
typedef struct distances {
    uint8_t *squares;
    int left, top, width, height;
    double scale, reach;
} distances;

static float clamped(float value, float least, float most)
{
    value = value < least ? least : value;
    return value > most ? most : value;
}

/* A tie falls the same way wherever the view has scrolled to. */
static int whole_pixel(double place)
{
    return mz_floor(place + 0.5001);
}

static void measure_line(void *context, mz_point from, mz_point to)
{
    const distances *field = context;
    double scale = field->scale, reach = field->reach;
    mz_point a = {from.x * scale - 0.5, from.y * scale - 0.5},
             along = {(to.x - from.x) * scale, (to.y - from.y) * scale};
    double rise = fabs(along.y) < 1e-3 ? 1e-3 : along.y;
    float along_x = (float)along.x, along_y = (float)along.y, unit = (float)(FAR / (reach * reach)),
          per_length = 1 / (along_x * along_x + along_y * along_y + 1e-6F);
    int first = mz_max(field->top, mz_floor(a.y + (along.y < 0 ? along.y : 0) - reach) + 1),
        last = mz_min(field->top + field->height - 1, mz_floor(a.y + (along.y > 0 ? along.y : 0) + reach));
    for (int y = first; y <= last; y++) {
        /* Only the part of the line that lies within reach of this row matters to it. */
        float down = (float)(y - a.y), one = clamped((float)((down - reach) / rise), 0, 1) * along_x,
              other = clamped((float)((down + reach) / rise), 0, 1) * along_x;
        int left = mz_max(field->left, mz_floor(a.x + (one < other ? one : other) - reach) + 1),
            right =
                mz_min(field->left + field->width - 1, mz_floor(a.x + (one < other ? other : one) + reach));
        uint8_t *row = field->squares + (size_t)(y - field->top) * (size_t)field->width;
        for (int x = left; x <= right; x++) {
            float across = (float)(x - a.x),
                  share = clamped((across * along_x + down * along_y) * per_length, 0, 1),
                  dx = across - share * along_x, dy = down - share * along_y;
            int square = (int)((dx * dx + dy * dy) * unit);
            row[x - field->left] = (uint8_t)mz_min(square, row[x - field->left]);
        }
    }
}

/* All tufts are alike, so one is measured and stamped. */
static bool measure_tufts(const distances *field, const mz_batch *tufts)
{
    double reach = field->reach * MZ_TUFT_SHARE;
    int half = (int)reach + 1, side = 2 * half;
    uint8_t *stamp = mz_allocate((size_t)side, (size_t)side);
    if (!stamp)
        return false;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            double dx = (x + 0.5 - half) / reach, dy = (y + 0.5 - half) / reach;
            stamp[y * side + x] = (uint8_t)mz_min(FAR, (int)((dx * dx + dy * dy) * FAR));
        }
    for (const mz_point *tuft = tufts->dots; tuft < tufts->dots + tufts->dot_count; tuft++) {
        int left = whole_pixel(tuft->x * field->scale) - half - field->left,
            top = whole_pixel(tuft->y * field->scale) - half - field->top;
        int first = mz_max(0, -left), count = mz_min(side, field->width - left) - first;
        for (int y = mz_max(0, -top); count > 0 && y < mz_min(side, field->height - top); y++) {
            uint8_t *restrict row =
                field->squares + (size_t)(top + y) * (size_t)field->width + (left + first);
            const uint8_t *restrict stamped = stamp + y * side + first;
            for (int x = 0; x < count; x++)
                row[x] = stamped[x] < row[x] ? stamped[x] : row[x];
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
    uint16_t degrees[MZ_HEDGE_LAYERS][FAR + 1];
    const uint8_t *rows[MZ_HEDGE_LAYERS];
    mix_colours(layers, colours);
    for (int layer = 0; layer < MZ_HEDGE_LAYERS; layer++) {
        const mz_pen *pen = &layers[layer];
        for (int square = 0; square <= FAR; square++) {
            double cover = pen->width * field->scale / 2 + 0.5 - sqrt((square + 0.5) / FAR) * field->reach;
            degrees[layer][square] =
                (uint16_t)(mz_clamp((int)(cover * DEGREES), 0, DEGREES - 1) << DEGREE_BITS * layer);
        }
        int x = raster->left - whole_pixel(pen->offset.x * field->scale) - field->left,
            y = raster->top - whole_pixel(pen->offset.y * field->scale) - field->top;
        rows[layer] = field->squares + (size_t)y * (size_t)field->width + x;
    }
    uint32_t *out = raster->pixels;
    for (size_t y = 0, width = (size_t)raster->width; y < (size_t)raster->height; y++)
        for (size_t at = y * (size_t)field->width, end = at + width; at < end; at++)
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
                       scale,
                       layers[0].width * scale / 2 + 0.5};
    field.squares = mz_reallocate(NULL, (size_t)field.width, (size_t)field.height);
    if (!field.squares)
        return false;
    memset(field.squares, FAR, (size_t)field.width * (size_t)field.height);
    mz_shape_sink sink = {.context = &field, .line = measure_line};
    for (const mz_side *wall = walls->sides; wall < walls->sides + walls->side_count; wall++)
        mz_draw_chords(*wall, layers[0].hub, scale, &sink);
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
