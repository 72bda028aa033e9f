#include "first_person/columns.h"

#include "base/memory.h"
#include "scene/painting.h"

#include <stdlib.h>

/* Of a crowd of cards only the nearest are painted, until they would cover the picture so many times. */
#define MOST_COVERED 1.2
/* Where they cover more than this of a wide picture, every other column is a copy. Near cards have fewer
 * texels than pixels, so it hardly shows. */
#define CROWDED 0.6

void mz_frame_end(mz_frame *frame)
{
    mz_release(frame->hits);
    mz_release(frame->rows);
    mz_release(frame->strip);
    frame->hits = NULL;
    frame->rows = NULL;
    frame->strip = NULL;
    frame->width = frame->height = 0;
}

/* An odd number of cache lines, so that the columns of a strip do not compete for the same ones. */
static size_t column_stride(int height)
{
    return (((size_t)height + 15) / 16 | 1) * 16;
}

static bool make_room(mz_frame *frame, int width, int height)
{
    if (frame->width == width && frame->height == height)
        return true;
    mz_frame_end(frame);
    frame->hits = mz_allocate((size_t)width, sizeof *frame->hits);
    frame->rows = mz_allocate((size_t)height, sizeof *frame->rows);
    frame->strip =
        mz_allocate((MZ_STRIP + 1) * column_stride(height), sizeof *frame->strip); /* and the sky */
    if (!frame->hits || !frame->rows || !frame->strip)
        return false;
    frame->width = width;
    frame->height = height;
    return true;
}

bool mz_frame_begin(mz_frame *frame, mz_lens lens, mz_rays *rays)
{
    if (!make_room(frame, lens.width, lens.height))
        return false;
    frame->lens = lens;
    frame->card_count = frame->decal_count = 0;
    for (int x = 0; x < lens.width; x++)
        mz_cast_ray(rays, mz_moved(lens.ahead, lens.right, mz_slant_of(&lens, x)), lens.range,
                    &frame->hits[x]);
    return true;
}

/* Those that a convex outline may touch. Its part behind the eye is cut off. */
static mz_range columns_of(const mz_lens *lens, const mz_point *corners, size_t count)
{
    double least = HUGE_VAL, most = -HUGE_VAL;
    for (size_t i = 0; i < 2 * count; i++) {
        mz_point corner = corners[i / 2], beside = corners[(i / 2 + (i % 2 ? 1 : count - 1)) % count];
        if (corner.y < MZ_NEAREST_DEPTH && beside.y <= MZ_NEAREST_DEPTH)
            continue;
        if (corner.y < MZ_NEAREST_DEPTH)
            corner = mz_between(corner, beside, (MZ_NEAREST_DEPTH - corner.y) / (beside.y - corner.y));
        double column = lens->width / 2.0 + corner.x / corner.y * lens->focus;
        least = fmin(least, column);
        most = fmax(most, column);
    }
    return least > most || most < 0 || least >= lens->width ? (mz_range){0, -1}
                                                            : mz_range_within(least, most, lens->width);
}

void mz_add_card(mz_frame *frame, mz_card card)
{
    card.columns = columns_of(&frame->lens, (mz_point[]){card.left, card.right}, 2);
    if (card.texture && card.opacity > 0 && card.columns.first <= card.columns.last &&
        frame->card_count < MZ_MOST_CARDS)
        frame->cards[frame->card_count++] = card;
}

void mz_add_decal(mz_frame *frame, mz_decal decal)
{
    mz_point corners[4], aside = {decal.along.y, -decal.along.x};
    for (size_t i = 0; i < MZ_COUNT(corners); i++)
        corners[i] =
            mz_moved(mz_moved(decal.centre, decal.along, i / 2 ? decal.length / 2 : -decal.length / 2), aside,
                     i % 3 ? decal.width / 2 : -decal.width / 2);
    decal.columns = columns_of(&frame->lens, corners, MZ_COUNT(corners));
    if (decal.texture && decal.columns.first <= decal.columns.last && frame->decal_count < MZ_MOST_DECALS)
        frame->decals[frame->decal_count++] = decal;
}

static double depth_of(const mz_card *card)
{
    return (card->left.y + card->right.y) / 2;
}

/* Those at one depth go by their sides, so that their order does not flicker. */
static int nearer_first(const void *one, const void *other)
{
    const mz_card *a = one, *b = other;
    double apart = depth_of(a) != depth_of(b) ? depth_of(a) - depth_of(b) : a->left.x - b->left.x;
    return (apart > 0) - (apart < 0);
}

/* Returns how many times those that are kept cover the picture, leaving out the sky's. One that is fading
 * takes twice as long to paint, and counts twice. */
static double thin_out_cards(mz_frame *frame)
{
    const mz_lens *lens = &frame->lens;
    double covered = 0, effort = 0;
    size_t kept = 0;
    qsort(frame->cards, frame->card_count, sizeof *frame->cards, nearer_first);
    for (size_t i = 0; i < frame->card_count; i++) {
        const mz_card *card = &frame->cards[i];
        if (covered >= MOST_COVERED && !card->in_sky)
            continue;
        double height = (card->top - card->foot) * lens->focus / fmax(depth_of(card), MZ_NEAREST_DEPTH),
               share = (card->columns.last - card->columns.first + 1.0) / lens->width *
                       fmin(1, height / lens->height);
        covered += share;
        effort += card->in_sky ? 0 : card->opacity < 1 ? 2 * share : share;
        frame->cards[kept++] = *card;
    }
    frame->card_count = kept;
    return effort;
}

/* `columns` begins at the picture's column `strip.first`. With a `step` of 2 only the even ones are painted.
 */
static void paint_cards(const mz_frame *frame, const mz_column *columns, mz_range strip, bool behind_wall,
                        int step)
{
    for (size_t i = frame->card_count; i-- > 0;) {
        const mz_card *card = &frame->cards[i];
        int first = mz_max(strip.first, card->columns.first);
        for (int x = first + first % step;
             x <= mz_min(strip.last, card->columns.last) && (card->in_sky || !behind_wall); x += step)
            mz_paint_card(&columns[x - strip.first], card, behind_wall, step);
    }
}

/* Of two columns that share their ground, the one that shows more of it paints it. */
static void paint_ground(const mz_frame *frame, const mz_column *columns, mz_range strip)
{
    int count = strip.last - strip.first + 1;
    bool paired = mz_pairs_columns(&frame->lens) && count == MZ_STRIP, copies[MZ_STRIP];
    const mz_column *painted[MZ_STRIP];
    int painted_count = 0;
    for (int i = 0; i < count; i++) {
        double nearer_by = paired ? columns[i ^ 1].hit->at.depth - columns[i].hit->at.depth : 0;
        copies[i] = paired && (nearer_by > 0 || (nearer_by == 0 && i % 2));
        if (!copies[i])
            painted[painted_count++] = &columns[i];
    }
    mz_paint_ground_of(painted, painted_count);
    for (size_t i = 0; i < frame->decal_count; i++) {
        const mz_decal *decal = &frame->decals[i];
        for (int x = mz_max(strip.first, decal->columns.first); x <= mz_min(strip.last, decal->columns.last);
             x++)
            if (!copies[x - strip.first])
                mz_paint_decal(&columns[x - strip.first], decal);
    }
    for (int i = 0; i < count; i++)
        if (copies[i])
            mz_copy_ground(&columns[i ^ 1], &columns[i]);
}

static void paint_strip(const mz_frame *frame, const mz_column *columns, mz_range strip, const uint32_t *sky,
                        int step)
{
    int count = strip.last - strip.first + 1;
    for (int i = 0; i < count; i += step)
        mz_paint_sky(&columns[i], sky);
    paint_cards(frame, columns, strip, true, step);
    paint_ground(frame, columns, strip);
    for (int i = 0; i < count; i += step)
        mz_paint_wall(&columns[i]);
    paint_cards(frame, columns, strip, false, step);
    for (int i = 1; step == 2 && i < count; i += 2)
        memcpy(columns[i].pixels, columns[i - 1].pixels, (size_t)frame->lens.height * sizeof *sky);
}

static inline void copy_strip(const uint32_t *restrict from, size_t stride, uint32_t *restrict to,
                              const mz_surface *surface, size_t count)
{
    size_t height = (size_t)surface->height, row_stride = surface->stride;
    for (size_t y = 0; y < height; y++)
        MZ_UNROLLED for (size_t x = 0; x < count; x++) to[y * row_stride + x] = from[x * stride + y];
}

void mz_paint_frame(mz_frame *frame, const mz_materials *materials, const mz_surface *surface)
{
    const mz_lens *lens = &frame->lens;
    size_t stride = column_stride(lens->height);
    uint32_t *sky = frame->strip + MZ_STRIP * stride;
    mz_prepare_rows(lens, materials, frame->rows, sky);
    int step = thin_out_cards(frame) > CROWDED && mz_pairs_columns(lens) ? 2 : 1;
    for (int first = 0; first < lens->width; first += MZ_STRIP) {
        int count = mz_min(MZ_STRIP, lens->width - first);
        mz_column columns[MZ_STRIP];
        for (int i = 0; i < count; i++)
            columns[i] = (mz_column){lens,
                                     materials,
                                     frame->rows,
                                     &frame->hits[first + i],
                                     mz_slant_of(lens, first + i),
                                     frame->strip + (size_t)i * stride};
        paint_strip(frame, columns, (mz_range){first, first + count - 1}, sky, step);
        if (count == MZ_STRIP)
            copy_strip(frame->strip, stride, surface->pixels + first, surface, MZ_STRIP);
        else
            copy_strip(frame->strip, stride, surface->pixels + first, surface, (size_t)count);
    }
}
