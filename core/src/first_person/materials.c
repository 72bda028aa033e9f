#include "first_person/materials.h"

#include "scene/scatter.h"

enum { SIDE = 1 << MZ_LARGE_TEXTURE };

#define BLACK 0xff000000
#define WHITE 0xffffffff

/* Stones, tiles, planks or panels. Lengths are in texels. */
typedef struct masonry {
    int columns, rows; /* 0 for none */
    double rounding, joint;
    bool staggered, chequered, grained, crenellated;
    int accent_row; /* from 1; 0 for none */
} masonry;

typedef struct build {
    masonry wall, ground; /* without, a wall is a hedge, and the ground is earth */
    int pebbles, pebble_size;
    bool rippled;
    mz_colour zenith, haze; /* by day */
} build;

static const build builds[MZ_LOOKS] = {
    [MZ_GARDEN] = {.pebbles = 26, .pebble_size = 8, .zenith = 0xff58aef0, .haze = 0xffe2f4f4},
    [MZ_KITCHEN] = {{6, 6, 7, 2.5, .accent_row = 2},
                    {2, 2, 2, 1, .chequered = true},
                    .zenith = 0xfff8c0a0,
                    .haze = 0xfffff2e2},
    [MZ_POND] = {{5, 7, 32, 2.5, .staggered = true},
                 .pebbles = 14,
                 .pebble_size = 18,
                 .zenith = 0xff5cc0dc,
                 .haze = 0xffe0f8f0},
    [MZ_BARN] = {{7, 1, 30, 2.5, .grained = true},
                 {5, 1, 2, 1.5, .grained = true},
                 .zenith = 0xff74b4e8,
                 .haze = 0xfffff2cc},
    [MZ_TOWER] = {{4, 8, 8, 2.5, .staggered = true, .crenellated = true},
                  {3, 4, 14, 2.5, .staggered = true},
                  .zenith = 0xff8c9ce4,
                  .haze = 0xfff4e6f0},
    [MZ_DESERT] = {{3, 6, 9, 2, .staggered = true, .accent_row = 2},
                   .pebbles = 6,
                   .pebble_size = 5,
                   .rippled = true,
                   .zenith = 0xff48a8dc,
                   .haze = 0xffffe8bc},
    [MZ_MOON] = {{2, 5, 22, 3, .accent_row = 2},
                 .pebbles = 9,
                 .pebble_size = 30,
                 .zenith = 0xff141848,
                 .haze = 0xffaab2e4},
};

/* In high contrast. */
static const build plain_build = {{1, 1, 24, .joint = 5}, .zenith = BLACK, .haze = BLACK};

static double chance(mz_random *random)
{
    return mz_random_below(random, 1000) / 1000.0;
}

static uint32_t coverage(double texels_within)
{
    return texels_within <= 0 ? 0 : texels_within >= 1 ? MZ_WHOLE : (uint32_t)(texels_within * MZ_WHOLE);
}

/* A leaf, a petal or a pebble. */
typedef struct oval {
    mz_point centre;
    double length, width, angle;
    mz_colour one_side, other_side;
    bool pointed;
} oval;

/* It wraps round at the sides, and on the ground at the top and the bottom too. */
static void paint_oval(uint32_t *texels, oval shape, bool on_ground)
{
    double across = cos(shape.angle), down = sin(shape.angle);
    int reach = (int)shape.length + 1, middle_x = (int)shape.centre.x, middle_y = (int)shape.centre.y;
    for (int x = -reach; x <= reach; x++)
        for (int y = -reach; y <= reach; y++) {
            double along = (x * across + y * down) / shape.length,
                   aside = (y * across - x * down) / shape.width;
            double within = 1 - along * along - (shape.pointed ? fabs(aside) : aside * aside);
            if (within <= 0 || (!on_ground && (middle_y + y < 0 || middle_y + y >= SIDE)))
                continue;
            uint32_t *texel = &texels[(middle_x + x + SIDE) % SIDE * SIDE + (middle_y + y + SIDE) % SIDE];
            mz_colour colour =
                mz_mixed(shape.one_side, shape.other_side, 0.5 + aside * (shape.pointed ? 3 : 0.6));
            *texel = mz_laid_over(*texel, colour, coverage(within * shape.width * 0.5));
        }
}

static void paint_flower(uint32_t *texels, mz_point centre, mz_colour colour, mz_colour heart)
{
    enum { PETALS = 5 };
    for (int i = 0; i < PETALS; i++) {
        double angle = 2 * MZ_PI * i / PETALS + centre.x;
        mz_point place = {centre.x + 6 * cos(angle), centre.y + 8 * sin(angle)};
        paint_oval(texels, (oval){place, 6, 5, angle, colour, mz_mixed(colour, WHITE, 0.4), false}, false);
    }
    paint_oval(texels, (oval){centre, 4, 4, 0, heart, heart, false}, false);
}

/* Leaves from the darkest, deep in the hedge, to the brightest. */
static void paint_hedge(uint32_t *texels, const mz_palette *palette, mz_random *random)
{
    enum { LEAVES = 2000, FLOWERS = 5, SOLID_FROM = 30 };
    for (int i = 0; i < SIDE * SIDE; i++)
        texels[i] = i % SIDE < SOLID_FROM ? 0 : palette->wall_edge;
    for (int i = 0; i < LEAVES; i++) {
        mz_point place = {SIDE * chance(random), 20 + (SIDE - 20) * chance(random)};
        double light = 1.3 * i / LEAVES + 0.4 * chance(random) - 0.5 * place.y / SIDE;
        mz_colour colour = light < 1 ? mz_mixed(palette->wall, palette->wall_top, light)
                                     : mz_mixed(palette->wall_top, palette->leaf, 1.4 * (light - 1));
        paint_oval(texels,
                   (oval){place, 15 + 5 * chance(random), 8.5, MZ_PI / 2 + mz_jitter(random, 1.1), colour,
                          mz_mixed(colour, palette->wall_edge, 0.25), true},
                   false);
    }
    for (int i = 0; i < FLOWERS; i++)
        paint_flower(texels, (mz_point){SIDE * (i + chance(random)) / FLOWERS, 70 + 65 * (2 * i % FLOWERS)},
                     i % 2 ? palette->petal : palette->blossom, palette->primary);
}

typedef struct stone_colours {
    mz_colour dark, light, joint, accent;
} stone_colours;

static uint32_t masonry_texel(const masonry *bond, const stone_colours *colours, int x, int y, bool is_wall)
{
    double width = (double)SIDE / bond->columns, height = (double)SIDE / bond->rows;
    int row = (int)(y / height);
    double shifted = x + (bond->staggered && row % 2 ? width / 2 : 0);
    int column = (int)(shifted / width);
    mz_point from_middle = {shifted - (column + 0.5) * width, y - (row + 0.5) * height};
    double beyond_x = fabs(from_middle.x) - width / 2 + bond->rounding + bond->joint,
           beyond_y = fabs(from_middle.y) - height / 2 + bond->rounding + bond->joint;
    double within =
        bond->rounding - (beyond_x > 0 && beyond_y > 0 ? sqrt(beyond_x * beyond_x + beyond_y * beyond_y)
                          : beyond_x > beyond_y        ? beyond_x
                                                       : beyond_y);
    if (bond->crenellated && row == 0 && column % 2)
        return 0;

    mz_random random = mz_random_at((mz_point){column % bond->columns, row});
    double tone = bond->chequered ? (row + column) % 2 : 0.2 + 0.7 * chance(&random);
    if (bond->grained)
        tone += 0.16 * sin(0.55 * x + 2 * sin(2 * MZ_PI * y / SIDE + 9 * tone));
    mz_colour stone =
        row + 1 == bond->accent_row ? colours->accent : mz_mixed(colours->dark, colours->light, tone);
    /* A bevel, lit from above. */
    double bevel = (is_wall ? 0.28 : 0.06) * (1 - within / 10);
    stone = mz_mixed(stone, from_middle.y / height + 0.5 * from_middle.x / width < 0 ? WHITE : BLACK, bevel);
    bool open_to_sky = is_wall && y < height / 2 && y < bond->rounding + bond->joint;
    return mz_laid_over(open_to_sky ? 0 : colours->joint, stone, coverage(within + 0.5));
}

static void paint_masonry(uint32_t *texels, const masonry *bond, stone_colours colours, bool is_wall)
{
    for (int x = 0; x < SIDE; x++)
        for (int y = 0; y < SIDE; y++)
            texels[x * SIDE + y] = masonry_texel(bond, &colours, x, y, is_wall);
}

static void paint_earth(uint32_t *texels, const build *style, const mz_palette *palette, mz_random *random)
{
    enum { GRAINS_TO_A_PEBBLE = 30 };
    for (int x = 0; x < SIDE; x++) {
        double bend = 1.6 * sin(2 * MZ_PI * x / SIDE) + 0.7 * sin(6 * MZ_PI * x / SIDE);
        for (int y = 0; y < SIDE; y++)
            texels[x * SIDE + y] =
                mz_mixed(palette->floor, palette->pebble,
                         style->rippled ? 0.4 + 0.6 * sin(10 * MZ_PI * y / SIDE + bend) : 0);
    }
    mz_colour shade = mz_mixed(palette->pebble, palette->shadow, 0.7);
    for (int i = GRAINS_TO_A_PEBBLE * style->pebbles; i > 0; i--) {
        double size = (i > style->pebbles ? 3 : style->pebble_size) * (0.6 + 0.6 * chance(random));
        mz_point place = {SIDE * chance(random), SIDE * chance(random)};
        paint_oval(texels,
                   (oval){place, 1.2 * size, size, 3 * chance(random), palette->pebble,
                          i > style->pebbles ? palette->pebble : shade, false},
                   true);
    }
}

/* Less light reaches the foot of a wall. */
static void shade_foot(uint32_t *texels)
{
    for (int i = 0; i < SIDE * SIDE; i++) {
        double down = (double)(i % SIDE) / SIDE;
        if (down > MZ_RAGGED_SHARE)
            texels[i] = mz_mixed(texels[i], BLACK, 0.3 * down * down * down);
    }
}

static void choose_sky(mz_materials *materials, const build *style, bool dark)
{
    const mz_palette *palette = &materials->palette;
    materials->zenith = style->zenith;
    materials->haze = style->haze;
    if (dark && palette->scenery != MZ_NO_SCENERY) {
        materials->zenith = mz_mixed(palette->night, 0xff28347c, 0.5);
        materials->haze = mz_mixed(palette->night, BLACK, 0.4);
    } else if (palette->scenery == MZ_FIREFLIES) {
        materials->zenith = mz_mixed(palette->backdrop, BLACK, 0.3);
        materials->haze = mz_mixed(palette->backdrop, 0xff6068b8, 0.45);
    }
    materials->starry = dark || (materials->zenith & 0xff00) < 0x4000;
}

bool mz_make_materials(mz_materials *materials, const mz_palette *theme, const mz_details *details)
{
    *materials = (mz_materials){.palette = mz_palette_for(theme, details->look)};
    if (!mz_texture_create(&materials->wall, MZ_LARGE_TEXTURE) ||
        !mz_texture_create(&materials->ground, MZ_LARGE_TEXTURE))
        return false;
    const mz_palette *palette = &materials->palette;
    bool plain = theme->scenery == MZ_NO_SCENERY;
    const build *style = plain ? &plain_build : &builds[details->look];
    uint32_t *wall = mz_texels(&materials->wall, MZ_LARGE_TEXTURE),
             *ground = mz_texels(&materials->ground, MZ_LARGE_TEXTURE);
    mz_random random = mz_random_from(details->look);
    if (style->wall.columns == 0)
        paint_hedge(wall, palette, &random);
    else
        paint_masonry(wall, &style->wall,
                      (stone_colours){mz_mixed(palette->wall, palette->wall_top, 0.9),
                                      mz_mixed(palette->wall_top, palette->leaf, 0.75),
                                      plain ? BLACK : mz_mixed(palette->wall, palette->wall_edge, 0.5),
                                      palette->blossom},
                      true);
    shade_foot(wall);
    if (style->ground.columns == 0)
        paint_earth(ground, style, palette, &random);
    else
        paint_masonry(ground, &style->ground,
                      (stone_colours){palette->pebble, palette->floor, palette->shadow, 0}, false);
    mz_texture_shrink(&materials->wall);
    mz_texture_shrink(&materials->ground);
    materials->cell_line = plain ? palette->text : mz_mixed(palette->shadow, BLACK, 0.2);
    choose_sky(materials, style, details->dark);
    return true;
}

void mz_free_materials(mz_materials *materials)
{
    mz_texture_free(&materials->wall);
    mz_texture_free(&materials->ground);
}
