#include "scene/hedge_pixels.h"

#include "scene/line_distance.h"

#include <math.h>
#include <string.h>

/* A layer covers a pixel in one of so many degrees. */
enum { DEGREE_BITS = 3, DEGREES = 1 << DEGREE_BITS, MIXES = 1 << DEGREE_BITS * MZ_HEDGE_LAYERS };

/* In reaches. */
enum { LONGEST_PIECE = 24 };

/* For each pixel, the square of its distance from the nearest wall, from 0 to MZ_FAR at `reach` or beyond. It
 * has a margin round the surface, for the layers' offsets. */
typedef struct distances {
    uint8_t *squares;
    int left, top, width, height;
    size_t stride; /* with room for a last lot that overshoots */
    double scale, reach;
    int pixel; /* in a ruler's ticks */
} distances;

static void keep_least(uint8_t *restrict squares, const uint8_t *restrict others)
{
    MZ_NOT_UNROLLED for (int i = 0; i < MZ_LOT; i++) squares[i] =
        others[i] < squares[i] ? others[i] : squares[i];
}

/* The ends are in the field's pixels. */
static void measure_piece(const distances *field, mz_point a, mz_point b)
{
    double reach = field->reach;
    int top = mz_max(0, mz_floor((a.y < b.y ? a.y : b.y) - reach + 0.5)),
        bottom = mz_min(field->height - 1, mz_floor((a.y > b.y ? a.y : b.y) + reach - 0.5));
    int left = mz_max(0, mz_floor((a.x < b.x ? a.x : b.x) - reach + 0.5)),
        right = mz_min(field->width - 1, mz_floor((a.x > b.x ? a.x : b.x) + reach - 0.5));
    const mz_ruler line = mz_ruler_of(a, b, field->pixel, MZ_LOT);
    uint8_t *squares = field->squares;
    size_t stride = field->stride;
    for (int x = left; x <= right; x += MZ_LOT) {
        mz_ticks place = mz_ticks_at(&line, x, top);
        for (int y = top; y <= bottom; y++) {
            mz_measure_lot(&line, place, squares + (size_t)y * stride + x);
            place = (mz_ticks){place.along + line.down.along, place.across + line.down.across};
        }
    }
}

/* A long line goes in pieces that a ruler can measure. A slanting one needs more, since the box round it
 * would be mostly far from it. */
static void measure_line(void *context, mz_point from, mz_point to)
{
    const distances *field = context;
    double scale = field->scale;
    mz_point a = {from.x * scale - field->left, from.y * scale - field->top},
             b = {to.x * scale - field->left, to.y * scale - field->top};
    double across = fabs(b.x - a.x), down = fabs(b.y - a.y);
    int pieces = 1 + mz_max((int)((across < down ? across : down) / (2 * field->reach + MZ_LOT)),
                            (int)((across + down) / (LONGEST_PIECE * field->reach)));
    mz_point step = {(b.x - a.x) / pieces, (b.y - a.y) / pieces};
    for (int i = 0; i < pieces; i++)
        measure_piece(field, mz_moved(a, step, i), mz_moved(a, step, i + 1));
}

static void measure_box(distances *field, mz_box box)
{
    const mz_point corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    for (int i = 0; i < 4; i++)
        measure_line(field, corners[i], corners[(i + 1) % 4]);
    int left = mz_max(0, mz_whole_pixel(box.left * field->scale) - field->left),
        right = mz_min(field->width, mz_whole_pixel(box.right * field->scale) - field->left),
        bottom = mz_min(field->height, mz_whole_pixel(box.bottom * field->scale) - field->top);
    for (int y = mz_max(0, mz_whole_pixel(box.top * field->scale) - field->top); left < right && y < bottom;
         y++)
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
        int left = mz_whole_pixel(tuft->x * field->scale) - half - field->left,
            top = mz_whole_pixel(tuft->y * field->scale) - half - field->top;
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

/* The colour on `ground` of every mix of the layers' degrees, the bottom one's in the lowest bits. */
static void mix_colours(const mz_pen *layers, uint32_t ground, uint32_t *colours)
{
    colours[0] = ground;
    for (size_t layer = 0, below = 1; layer < MZ_HEDGE_LAYERS; layer++, below *= DEGREES)
        for (uint32_t degree = 1; degree < DEGREES; degree++) {
            uint32_t colour = mz_blend(0, mz_with_alpha(layers[layer].colour, 255),
                                       degree * (layers[layer].colour >> 24), (DEGREES - 1) * 255);
            for (size_t i = 0; i < below; i++)
                colours[degree * below + i] = mz_over(colours[i], colour);
        }
}

/* For each degree but none, the least square that is too far from a wall for it. */
static void find_limits(const distances *field, const mz_pen *layer, uint8_t limits[DEGREES - 1])
{
    for (int degree = 1; degree < DEGREES; degree++) {
        double share =
            fmax(0, layer->width * field->scale / 2 + 0.5 - (double)degree / DEGREES) / field->reach;
        limits[degree - 1] = (uint8_t)mz_min((int)(share * share * MZ_FAR + 0.5), MZ_FAR);
    }
}

/* Turns each square into the degree of the lower layers, with the top one's in the bits above. Counting
 * limits is quicker than a table, because it is done many at a time. */
static void grade(const distances *field, const mz_pen *layers)
{
    uint8_t lower[DEGREES - 1], top[DEGREES - 1], *squares = field->squares;
    find_limits(field, &layers[0], lower);
    find_limits(field, &layers[MZ_HEDGE_LAYERS - 1], top);
    for (size_t at = 0, count = field->stride * (size_t)field->height; at < count; at++) {
        uint8_t low = 0, high = 0;
        MZ_UNROLLED for (int i = 0; i < DEGREES - 1; i++)
        {
            low = (uint8_t)(low + (squares[at] < lower[i]));
            high = (uint8_t)(high + (squares[at] < top[i]));
        }
        squares[at] = (uint8_t)(low + high * DEGREES);
    }
}

static bool is_all(const uint32_t *pixels, uint32_t colour)
{
    uint32_t differences = 0;
    MZ_NOT_UNROLLED for (int i = 0; i < MZ_LOT; i++) differences |= pixels[i] ^ colour;
    return differences == 0;
}

static void colour_in(const mz_surface *surface, uint32_t ground, const distances *field,
                      const mz_pen *layers)
{
    uint32_t alone[MIXES], on_ground[MIXES];
    mix_colours(layers, 0, alone);
    mix_colours(layers, ground, on_ground);
    const uint8_t *rows[MZ_HEDGE_LAYERS];
    for (int layer = 0; layer < MZ_HEDGE_LAYERS; layer++) {
        int x = surface->left - mz_whole_pixel(layers[layer].offset.x * field->scale) - field->left,
            y = surface->top - mz_whole_pixel(layers[layer].offset.y * field->scale) - field->top;
        rows[layer] = field->squares + (size_t)y * field->stride + x;
    }
    for (int y = 0, width = surface->width; y < surface->height; y++) {
        uint32_t *out = mz_surface_row(surface, y);
        size_t at = (size_t)y * field->stride;
        for (int left = width; left > 0; left -= MZ_LOT, out += MZ_LOT, at += MZ_LOT) {
            const uint8_t low = DEGREES - 1, high = low * DEGREES;
            uint16_t mixes[MZ_LOT];
            MZ_NOT_UNROLLED for (size_t i = 0; i < MZ_LOT; i++)
            {
                uint8_t lower = (uint8_t)((rows[0][at + i] & low) | (rows[1][at + i] & low) * DEGREES),
                        upper = (uint8_t)((rows[2][at + i] & low) | (rows[3][at + i] & high));
                mixes[i] = (uint16_t)(lower | upper << 2 * DEGREE_BITS);
            }
            if (left >= MZ_LOT && is_all(out, ground)) {
                MZ_UNROLLED for (int i = 0; i < MZ_LOT; i++) out[i] = on_ground[mixes[i]];
                continue;
            }
            for (int i = 0; i < mz_min(left, MZ_LOT); i++)
                if (out[i] == ground)
                    out[i] = on_ground[mixes[i]];
                else if (mixes[i] != 0)
                    out[i] = mz_over(out[i], alone[mixes[i]]);
        }
    }
}

bool mz_lay_hedges(const mz_surface *surface, uint32_t ground, const mz_batch *walls, const mz_batch *tufts,
                   const mz_pen layers[MZ_HEDGE_LAYERS])
{
    double scale = surface->scale;
    int pixel = mz_ticks_in_pixel(layers[0].width * scale / 2 + 0.5), margin = 0;
    for (int layer = 0; layer < MZ_HEDGE_LAYERS; layer++)
        margin = mz_max(margin,
                        1 + (int)(fmax(fabs(layers[layer].offset.x), fabs(layers[layer].offset.y)) * scale));
    distances field = {NULL,
                       surface->left - margin,
                       surface->top - margin,
                       surface->width + 2 * margin,
                       surface->height + 2 * margin,
                       (size_t)(surface->width + 2 * margin + MZ_LOT),
                       scale,
                       (double)MZ_FAR_TICKS / pixel,
                       pixel};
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
    if (measured) {
        grade(&field, layers);
        colour_in(surface, ground, &field, layers);
    }
    mz_release(field.squares);
    return measured;
}

void mz_lay_dots(void *context, const mz_pen *pen, const mz_point *centres, size_t count)
{
    const mz_surface *surface = context;
    int side = mz_clamp((int)(pen->width * surface->scale + 0.5), 1, MZ_LARGEST_LAID_DOT);
    double half = side / 2.0;
    uint16_t stamp[MZ_LARGEST_LAID_DOT][MZ_LARGEST_LAID_DOT];
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            double cover = half + 0.5 - mz_distance((mz_point){x + 0.5, y + 0.5}, (mz_point){half, half});
            stamp[y][x] = (uint16_t)mz_clamp((int)(cover * 256), 0, 256);
        }
    uint32_t colour = mz_with_alpha(pen->colour, 255);
    for (const mz_point *centre = centres; centre < centres + count; centre++) {
        int left = mz_whole_pixel((centre->x + pen->offset.x) * surface->scale - half) - surface->left,
            top = mz_whole_pixel((centre->y + pen->offset.y) * surface->scale - half) - surface->top;
        int right = mz_min(side, surface->width - left), bottom = mz_min(side, surface->height - top);
        for (int y = mz_max(0, -top); y < bottom; y++) {
            uint32_t *row = mz_surface_row(surface, top + y);
            for (int x = mz_max(0, -left); x < right; x++)
                row[left + x] = mz_laid_over(row[left + x], colour, stamp[y][x]);
        }
    }
}
