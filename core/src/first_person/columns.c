#include "first_person/columns.h"

#include "scene/painting.h"

/* A depth times a direction is a place whose top bits are the texel, and so wraps round with the texture. */
#define DEPTH_UNITS 0x1p15
#define DIRECTION_UNITS 0x1p17

#define SOLID 0xff000000

/* So much of the range has no haze at all, which spares most pixels the sums. */
#define CLEAR_SHARE 0.1

#define CELL_LINE_REACH 0.008
#define WALL_SHADOW_REACH 0.03

static double light_at(const mz_lens *lens, double depth)
{
    double near = (1 - depth / lens->range) / (1 - CLEAR_SHARE);
    return lens->clarity * (near >= 1 ? 1 : near <= 0 ? 0 : near * near * (3 - 2 * near));
}

static uint32_t whole_share(double share)
{
    return (uint32_t)(share * MZ_WHOLE);
}

/* Where a height is on the picture. */
static double level_of(const mz_lens *lens, double height, double depth)
{
    return lens->horizon + (MZ_EYE_HEIGHT - height) * lens->focus / depth;
}

/* The first row whose middle is below a level. */
static int row_from(const mz_lens *lens, double level)
{
    return level <= 0 ? 0 : level >= lens->height ? lens->height : (int)(level + 0.5);
}

static int ground_row_from(const mz_lens *lens, double depth)
{
    return depth < MZ_NEAREST_DEPTH ? lens->height : row_from(lens, level_of(lens, 0, depth));
}

static double wall_depth(const mz_column *column)
{
    return column->hit->at.depth > MZ_NEAREST_DEPTH ? column->hit->at.depth : MZ_NEAREST_DEPTH;
}

/* No sky shows from this row down. */
static int end_of_sky(const mz_column *column)
{
    double height = column->hit->found ? MZ_WALL_HEIGHT * (1 - MZ_RAGGED_SHARE) : 0;
    return mz_min(row_from(column->lens, level_of(column->lens, height, wall_depth(column)) + 1),
                  ground_row_from(column->lens, wall_depth(column)));
}

/* The pixels to a maze unit of the ground: between those across, and the far fewer in depth. */
static double ground_detail(const mz_lens *lens, double depth)
{
    double squash = 2 * MZ_EYE_HEIGHT / depth;
    return lens->focus / depth * (squash < 1 ? squash : 1) / (mz_pairs_columns(lens) ? 2 : 1);
}

void mz_prepare_rows(const mz_lens *lens, const mz_materials *materials, mz_ground_row *rows, uint32_t *sky)
{
    for (int y = 0; y < lens->height; y++) {
        double rise = (lens->horizon - y - 0.5) / lens->focus;
        sky[y] = mz_mixed(materials->haze, materials->zenith, 1.7 * rise);
        if (y < lens->horizon)
            continue;
        double depth = fmin(MZ_EYE_HEIGHT / -rise, lens->range);
        int bits = mz_max(1, mz_bits_for(&materials->ground, ground_detail(lens, depth)));
        uint32_t light = whole_share(light_at(lens, depth));
        rows[y] = (mz_ground_row){mz_texels(&materials->ground, bits), (uint32_t)bits,
                                  (uint32_t)(depth * DEPTH_UNITS), light,
                                  mz_scaled(materials->haze, MZ_WHOLE - light) | SOLID};
    }
}

void mz_paint_sky(const mz_column *column, const uint32_t *sky)
{
    memcpy(column->pixels, sky, (size_t)end_of_sky(column) * sizeof *sky);
}

/* The colour is solid, and so is what is added. */
static inline uint32_t lit(uint32_t colour, uint32_t light, uint32_t haze)
{
    return ((((colour & 0xff00ff) * light & 0xff00ff00) | ((colour & 0xff00) * light & 0xff0000)) >> 8) +
           haze;
}

static uint32_t wrapped(double coordinate)
{
    return (uint32_t)(int64_t)(coordinate * DEPTH_UNITS * DIRECTION_UNITS);
}

/* A line that is thinner than a pixel is fainter. */
static void paint_cell_line(const mz_column *column, mz_crossing line, int first_row)
{
    const mz_lens *lens = column->lens;
    double reach = CELL_LINE_REACH / (line.slope > 0.1 ? line.slope : 0.1);
    if (line.depth - reach < MZ_NEAREST_DEPTH)
        return;
    double top = level_of(lens, 0, line.depth + reach), bottom = level_of(lens, 0, line.depth - reach);
    for (int y = mz_max(first_row, (int)top); y < lens->height && y < bottom; y++) {
        double covered = (y + 1 < bottom ? y + 1 : bottom) - (y > top ? y : top);
        column->pixels[y] = mz_mixed(column->pixels[y], column->materials->cell_line,
                                     0.45 * covered * column->rows[y].light / MZ_WHOLE);
    }
}

static void paint_wall_shadow(const mz_column *column, int first_row)
{
    int rows = 1 + (int)(WALL_SHADOW_REACH * column->lens->focus / wall_depth(column));
    uint32_t darkness = (uint32_t)(0x4800 * light_at(column->lens, wall_depth(column))),
             step = darkness / (uint32_t)rows;
    for (int y = first_row, end = mz_min(first_row + rows, column->lens->height); y < end;
         y++, darkness -= step)
        column->pixels[y] = lit(column->pixels[y], MZ_WHOLE - (darkness >> 8), SOLID);
}

/* Row by row, since the texels of a column lie far apart and would push each other out of the cache. What is
 * painted behind a wall, the wall covers. */
void mz_paint_ground_of(const mz_column *const *columns, int count)
{
    const mz_lens *lens = columns[0]->lens;
    uint32_t x = wrapped(lens->eye.x), y = wrapped(lens->eye.y), x_steps[MZ_STRIP], y_steps[MZ_STRIP],
             *pixels[MZ_STRIP];
    int first = lens->height;
    for (int i = 0; i < count; i++) {
        mz_point direction = mz_moved(lens->ahead, lens->right, columns[i]->slant);
        x_steps[i] = (uint32_t)(int32_t)(direction.x * DIRECTION_UNITS);
        y_steps[i] = (uint32_t)(int32_t)(direction.y * DIRECTION_UNITS);
        pixels[i] = columns[i]->pixels;
        first = mz_min(first, ground_row_from(lens, wall_depth(columns[i])));
    }
    for (int at = first, end = lens->height; at < end; at++) {
        mz_ground_row row = columns[0]->rows[at];
        for (int i = 0; i < count; i++) {
            uint32_t across = (x + x_steps[i] * row.depth) >> (32 - row.bits),
                     down = (y + y_steps[i] * row.depth) >> (32 - row.bits);
            uint32_t texel = row.texels[across << row.bits | down];
            pixels[i][at] = row.light == MZ_WHOLE ? texel : lit(texel, row.light, row.haze);
        }
    }
    for (int i = 0; i < count; i++)
        for (int line = 0; line < columns[i]->hit->crossing_count; line++)
            paint_cell_line(columns[i], columns[i]->hit->crossings[line], first);
}

void mz_copy_ground(const mz_column *from, const mz_column *to)
{
    int first = ground_row_from(to->lens, wall_depth(to));
    memcpy(to->pixels + first, from->pixels + first, (size_t)(to->lens->height - first) * sizeof *to->pixels);
}

/* Narrows the depths to those at which `start + depth * step` is from 0 to 1. */
static void keep_within(double start, double step, double *near, double *far)
{
    double inverse = 1 / (fabs(step) < 1e-9 ? 1e-9 : step), one = -start * inverse,
           other = (1 - start) * inverse;
    double least = one < other ? one : other, most = one < other ? other : one;
    *near = least > *near ? least : *near;
    *far = most < *far ? most : *far;
}

void mz_paint_decal(const mz_column *column, const mz_decal *decal)
{
    mz_point ray = {column->slant, 1}, aside = {decal->along.y, -decal->along.x};
    mz_point start = {0.5 - mz_dot(decal->centre, decal->along) / decal->length,
                      0.5 - mz_dot(decal->centre, aside) / decal->width},
             step = {mz_dot(ray, decal->along) / decal->length, mz_dot(ray, aside) / decal->width};
    double near = 0, far = wall_depth(column);
    keep_within(start.x, step.x, &near, &far);
    keep_within(start.y, step.y, &near, &far);
    if (near >= far)
        return;
    int bits =
        mz_bits_for(decal->texture, decal->length * ground_detail(column->lens, fmax(decal->centre.y, 0.5)));
    const uint32_t *texels = mz_texels(decal->texture, bits);
    double side = 1 << bits;
    uint32_t mask = (1U << bits) - 1;
    /* In 2^32 parts of a texel. */
    int64_t x = (int64_t)(start.x * side * 0x1p32), x_step = (int64_t)(step.x * side * 0x1p32 / DEPTH_UNITS),
            y = (int64_t)(start.y * side * 0x1p32), y_step = (int64_t)(step.y * side * 0x1p32 / DEPTH_UNITS);
    for (int row = ground_row_from(column->lens, far), end = ground_row_from(column->lens, near); row < end;
         row++) {
        int64_t depth = column->rows[row].depth;
        uint32_t texel = texels[((uint64_t)(x + x_step * depth) >> 32 & mask) << bits |
                                ((uint64_t)(y + y_step * depth) >> 32 & mask)];
        if (texel >= SOLID && column->rows[row].light == MZ_WHOLE)
            column->pixels[row] = texel;
        else if (texel)
            column->pixels[row] = mz_over(column->pixels[row], mz_scaled(texel, column->rows[row].light));
    }
}

/* A column of a texture, stretched between two levels. */
typedef struct stretch {
    const uint32_t *texels;
    int first, end;    /* rows */
    uint32_t at, step; /* in 2^16 parts of a texel */
} stretch;

/* `across` is from 0 to 1, and `detail` is how many pixels the texture should have on a side. */
static stretch stretch_of(const mz_lens *lens, const mz_texture *texture, double across, double top,
                          double bottom, double detail)
{
    int bits = mz_bits_for(texture, detail), side = 1 << bits, first = row_from(lens, top),
        end = row_from(lens, bottom);
    if (first >= end)
        return (stretch){0};
    double step = (side - 0.01) * 0x1p16 / (bottom - top > 1 ? bottom - top : 1);
    return (stretch){mz_texels(texture, bits) + ((size_t)mz_min((int)(across * side), side - 1) << bits),
                     first, end, (uint32_t)((first + 0.5 - top) * step), (uint32_t)step};
}

/* Of a colour that may be partly clear. */
static inline uint32_t hazed(uint32_t texel, uint32_t light, uint32_t haze)
{
    return lit(texel, light, texel & SOLID) + mz_scaled(haze & ~SOLID, texel >> 24);
}

/* Between two clear pixels so far apart, all are taken to be clear. */
enum { SKIPPED_ROWS = 4 };

/* Goes as far as row `end`. */
static void paint_with_gaps(uint32_t *pixels, stretch *part, int end, uint32_t light, uint32_t haze,
                            uint32_t opacity)
{
    const uint32_t *texels = part->texels;
    uint32_t at = part->at, step = part->step;
    int y = part->first;
    for (; y < end; y++, at += step) {
        uint32_t texel = texels[at >> 16];
        while (!texel && y + SKIPPED_ROWS < end && !texels[(at + SKIPPED_ROWS * step) >> 16]) {
            y += SKIPPED_ROWS;
            at += SKIPPED_ROWS * step;
        }
        if (texel >= SOLID) {
            uint32_t colour = light == MZ_WHOLE ? texel : lit(texel, light, haze);
            pixels[y] = opacity == MZ_WHOLE ? colour : mz_laid_over(pixels[y], colour, opacity);
        } else if (texel) {
            pixels[y] = mz_over(pixels[y], mz_scaled(hazed(texel, light, haze), opacity));
        }
    }
    part->first = y;
    part->at = at;
}

void mz_paint_wall(const mz_column *column)
{
    static const mz_point sunlight = {-0.5, -0.866};
    const mz_lens *lens = column->lens;
    const mz_hit *hit = column->hit;
    if (!hit->found)
        return;
    double depth = wall_depth(column), clear = light_at(lens, depth);
    stretch part = stretch_of(lens, &column->materials->wall, hit->along - floor(hit->along),
                              level_of(lens, MZ_WALL_HEIGHT, depth), level_of(lens, 0, depth),
                              lens->focus / depth * fmin(MZ_WALL_HEIGHT, 2 * hit->at.slope));
    if (!part.texels)
        return;
    paint_wall_shadow(column, part.end);
    double facing_sun = mz_dot(hit->normal, sunlight);
    uint32_t light = whole_share(clear * (0.8 + 0.04 * facing_sun + 0.16 * facing_sun * facing_sun)),
             haze = mz_scaled(column->materials->haze, MZ_WHOLE - whole_share(clear)) | SOLID;
    paint_with_gaps(column->pixels, &part, end_of_sky(column), light, haze, MZ_WHOLE);
    if (part.first >= part.end)
        return;

    /* A near wall has fewer texels than pixels, and a row of them is lit several at once. */
    uint32_t shaded[1 << MZ_LARGE_TEXTURE];
    size_t last = (part.at + part.step * (uint32_t)(part.end - part.first - 1)) >> 16;
    for (size_t i = part.at >> 16; i <= last; i++)
        shaded[i] = lit(part.texels[i], light, haze);
    uint32_t *pixels = column->pixels;
    for (int y = part.first; y < part.end; y++, part.at += part.step)
        pixels[y] = shaded[part.at >> 16];
}

void mz_paint_card(const mz_column *column, const mz_card *card, bool behind_wall, int breadth)
{
    const mz_lens *lens = column->lens;
    mz_point line = mz_from_to(card->left, card->right);
    double across = (column->slant * card->left.y - card->left.x) / (line.x - column->slant * line.y),
           depth = card->left.y + across * line.y;
    if (!(across >= 0 && across < 1) || depth < MZ_NEAREST_DEPTH ||
        behind_wall != (depth > wall_depth(column)))
        return;
    double top = level_of(lens, card->top, depth), bottom = level_of(lens, card->foot, depth);
    stretch part = stretch_of(lens, card->texture, across, top, bottom, (bottom - top) / breadth);
    uint32_t light = whole_share(card->in_sky ? 1 : light_at(lens, depth));
    paint_with_gaps(column->pixels, &part, behind_wall ? mz_min(part.end, end_of_sky(column)) : part.end,
                    light, mz_scaled(column->materials->haze, MZ_WHOLE - light) | SOLID,
                    whole_share(card->opacity));
}
