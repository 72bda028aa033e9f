#include "scene/looks.h"

/* On paper, the leaves and pebbles of more cells than this would be specks that make up most of the file. */
enum { MOST_DECORATED_CELLS_ON_PAPER = 4000 };

/* Floors are as light by day, and as dark by night, as the garden's, so that what lies on them reads as well.
 * So are backdrops, which a page's text stands on. */
static const mz_look_style styles[MZ_LOOKS] = {
    [MZ_GARDEN] = {.thin = {.width = 0.2, .height = 0.08, .tufts_per_unit = 5},
                   .block = {.width = 0.72, .height = 0.17, .tufts_per_unit = 2},
                   .mark_floor = mz_mark_pebbles,
                   .props = {MZ_DAISY, MZ_GRASS, MZ_GRASS, MZ_GRASS, MZ_GRASS}},
    [MZ_KITCHEN] = {.day = {0xffffe6d8, 0xfffffaf0, 0xfff3e0cc, 0xffd9cdc0, 0xff123f58, 0xff1f6486,
                            0xff3a88aa, 0xffa8dcec, 0xfffff6e0},
                    .night = {0xff261a30, 0xff342f50, 0xff403a60, 0xff221e38, 0xff122c44, 0xff4c94bc,
                              0xff6cb2d6, 0xffc4e8f6, 0xfffff0c8},
                    .plain_wall = 0xffe0f4ff,
                    .thin = {.width = 0.18, .height = 0.08},
                    .block = {0.88, 0.14, .squared = true},
                    mz_mark_chequers,
                    mz_mark_skirting,
                    mz_mark_glazed_tiles,
                    {MZ_FORK, MZ_SPOON, MZ_TEACUP, MZ_CRUMBS, MZ_CRUMBS}},
    [MZ_POND] = {.day = {0xffc4ece6, 0xfff6f0b4, 0xffd2dc8c, 0xffcfcc92, 0xff2c4440, 0xff4a6a58, 0xff7a8682,
                         0xff9ca8a2, 0xff6e9468},
                 .night = {0xff0c2236, 0xff2a3c48, 0xff3a505c, 0xff1c2a36, 0xff14262c, 0xff66948a, 0xffa0bcc2,
                           0xffc4dade, 0xff8cc4a0},
                 .plain_wall = 0xffdcfff4,
                 .thin = {.width = 0.15, .height = 0.07},
                 .block = {.width = 0.66, .height = 0.14},
                 mz_mark_frost,
                 mz_mark_cobbles,
                 mz_mark_boulder,
                 {MZ_LILY_PAD, MZ_WATER_LILY, MZ_REEDS, MZ_RIPPLE, MZ_RIPPLE}},
    [MZ_BARN] = {.day = {0xfff8ecc0, 0xfff9e7cb, 0xffe2c8a2, 0xffd2b894, 0xff561812, 0xff8e2a20, 0xffb8402e,
                         0xffd86a50, 0xffa87444},
                 .night = {0xff221a20, 0xff3e3240, 0xff504252, 0xff281e2c, 0xff3a1418, 0xffcc6458, 0xffe07c6a,
                           0xfff4a48e, 0xffd8b48c},
                 .plain_wall = 0xffffe8e0,
                 .thin = {.width = 0.18, .height = 0.08},
                 .block = {0.88, 0.14, .squared = true},
                 mz_mark_boards,
                 mz_mark_fence,
                 mz_mark_planks,
                 {MZ_HAY_BALE, MZ_HORSESHOE, MZ_WHEAT, MZ_STRAW, MZ_STRAW}},
    [MZ_TOWER] = {.day = {0xffe4e0f0, 0xfff2ede2, 0xffe4ddd0, 0xffc8c2c0, 0xff2e2a40, 0xff55506c, 0xff7c7794,
                          0xff9c98b2, 0xff68637f},
                  .night = {0xff18162a, 0xff34324c, 0xff3e3c58, 0xff201e34, 0xff1c1a2e, 0xff8682a8,
                            0xffa6a2c4, 0xffc6c2de, 0xff928eb2},
                  .plain_wall = 0xffeee8ff,
                  .thin = {.width = 0.22, .height = 0.09},
                  .block = {0.88, 0.14, .squared = true},
                  mz_mark_flagstones,
                  mz_mark_battlements,
                  mz_mark_masonry,
                  {MZ_TORCH, MZ_BANNER, MZ_WINDOW, MZ_BRICKS, MZ_BRICKS}},
    [MZ_DESERT] = {.day = {0xfffbe2b0, 0xfffff2d2, 0xfff0d9a6, 0xffe0c692, 0xff5e3410, 0xff96581c, 0xffc0802e,
                           0xffe4ac58, 0xff2cc0b4},
                   .night = {0xff24183a, 0xff3c3258, 0xff4e426e, 0xff281e42, 0xff3c2418, 0xffb08450,
                             0xffd2a868, 0xfff0d090, 0xff28a8a8},
                   .plain_wall = 0xfffff4d0,
                   .thin = {.width = 0.22, .height = 0.08},
                   .block = {0.88, 0.14, .squared = true},
                   mz_mark_ripples,
                   mz_mark_sandstone,
                   mz_mark_temple_stone,
                   {MZ_CACTUS, MZ_PYRAMID, MZ_DUNE, MZ_DUNE, MZ_DUNE}},
    [MZ_MOON] = {.day = {0xffdce2f8, 0xffeeeef0, 0xffd8d8e0, 0xffc4c4d2, 0xff1c2048, 0xff343c7c, 0xff5662b0,
                         0xffc4ccf8, 0xffff9448},
                 .night = {0xff0a0c22, 0xff34364a, 0xff44465e, 0xff202234, 0xff181c40, 0xff7884d4, 0xffa0acf0,
                           0xfff0f4ff, 0xffff9448},
                 .plain_wall = 0xffe4ecff,
                 .thin = {.width = 0.18, .height = 0.08},
                 .block = {.width = 0.8, .height = 0.14},
                 mz_mark_craters,
                 mz_mark_pipe,
                 mz_mark_hull,
                 {MZ_PLANET, MZ_ROCKET, MZ_TWINKLE, MZ_TWINKLE, MZ_TWINKLE}},
};

const mz_look_style *mz_style_of(mz_look look)
{
    return &styles[look];
}

mz_palette mz_palette_for(const mz_palette *theme, mz_look look)
{
    mz_palette palette = *theme;
    if (look == MZ_GARDEN)
        return palette;
    if (theme->scenery == MZ_NO_SCENERY) {
        palette.wall = palette.wall_top = palette.wall_edge = styles[look].plain_wall;
        return palette;
    }
    const mz_look_colours *own = theme->scenery == MZ_FIREFLIES ? &styles[look].night : &styles[look].day;
    palette.backdrop = own->backdrop;
    palette.floor = own->floor;
    palette.pebble = own->pebble;
    palette.shadow = own->shadow;
    palette.wall_edge = own->wall_edge;
    palette.wall = own->wall;
    palette.wall_top = own->wall_top;
    palette.leaf = own->leaf;
    palette.blossom = own->blossom;
    return palette;
}

/* With no scenery to tell them apart, what is outside the maze needs another shade than its floor. */
mz_colour mz_lawn_colour(const mz_palette *palette)
{
    return palette->scenery == MZ_NO_SCENERY ? palette->pebble : palette->backdrop;
}

bool mz_is_decorated(const mz_scene *scene, const mz_grid *grid)
{
    return scene->palette->scenery != MZ_NO_SCENERY &&
           (scene->on_pixels || grid->cells <= MOST_DECORATED_CELLS_ON_PAPER);
}
