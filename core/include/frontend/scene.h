/* The core says what to draw, and a front end paints it. A scene is a part of a maze at some scale; the
 * functions that draw send its lines, dots, fills and named sprites to a painter, in drawing order and in
 * maze units. They fail only with MAZE_NO_MEMORY, and have then left something out. */
#ifndef MZ_FRONTEND_SCENE_H
#define MZ_FRONTEND_SCENE_H

#include "frontend/maze_facts.h"

#ifdef __cplusplus
extern "C" {
#endif

/* How far the picture of a wall may reach beyond its cell. */
#define MZ_WALL_OVERHANG 0.4

/* No sprite on a screen is smaller, in logical pixels. */
enum { MZ_LEAST_SPRITE_PIXELS = 18 };

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t mz_colour;

typedef enum mz_scenery { MZ_NO_SCENERY, MZ_DAISIES, MZ_FIREFLIES } mz_scenery;

typedef struct mz_palette {
    mz_scenery scenery;
    mz_colour backdrop, grass;
    mz_colour floor, pebble, wall, wall_top, wall_edge;
    mz_colour shadow, leaf, petal, blossom; /* under hedges, and on them */
    mz_colour trail, route, hint, night;
    mz_colour panel, text, primary, focus, warning;
} mz_palette;

/* A theme's palette is the garden's. This gives another look's backdrop, floor and walls in that theme. The
 * functions that draw a maze call it themselves. */
mz_palette mz_palette_for(const mz_palette *theme, mz_look look);

typedef struct mz_pen {
    mz_colour colour;
    double width;    /* of a line or a dot; 0 is one pixel */
    mz_point offset; /* added to every point */
    mz_point hub;    /* what a side with a radius curves round */
    /* On pixels, it is rounded to whole ones where that makes it crisp. Otherwise its edges are exact and
     * smooth. */
    bool crisp;
    mz_colour hatch; /* for a fill: stripes over it, where mz_on_hatch() says; or 0 */
} mz_pen;

enum { MZ_HATCH_SPACING = 8 };

/* For a pixel, counted from the maze's corner. */
static inline bool mz_on_hatch(int x, int y)
{
    return (unsigned)(x + y) % MZ_HATCH_SPACING < 2;
}

typedef enum mz_mood {
    MZ_CALM,
    MZ_STALKING, /* these four are a cat's */
    MZ_POUNCING,
    MZ_SULKING,
    MZ_PLEASED,
    MZ_SKIDDING, /* and these two the mouse's */
    MZ_DIZZY
} mz_mood;

/* The values of the sprite "scenery". Its colour is washed over it, or is the grass's own. */
typedef enum mz_prop {
    MZ_GRASS,
    MZ_DAISY,
    MZ_FORK,
    MZ_SPOON,
    MZ_TEACUP,
    MZ_CRUMBS,
    MZ_LILY_PAD,
    MZ_WATER_LILY,
    MZ_REEDS,
    MZ_RIPPLE,
    MZ_HAY_BALE,
    MZ_HORSESHOE,
    MZ_WHEAT,
    MZ_STRAW,
    MZ_TORCH,
    MZ_BANNER,
    MZ_WINDOW,
    MZ_BRICKS,
    MZ_CACTUS,
    MZ_PYRAMID,
    MZ_DUNE,
    MZ_PLANET,
    MZ_ROCKET,
    MZ_TWINKLE,
    MZ_LAST_PROP = MZ_TWINKLE
} mz_prop;

/* A picture that the front end knows by name: each mechanic's, and those that docs/architecture.md lists. */
typedef struct mz_sprite {
    const char *name;
    mz_point centre;
    double size;      /* of the square that it fits */
    uint32_t value;   /* an item's value, a direction, a number to show, or the corners of a pit */
    double heading;   /* in degrees clockwise from east */
    double stride;    /* cells walked so far, for feet and a tail */
    double fade;      /* from 0 for solid to 1 for unseen */
    mz_colour colour; /* for the few that take one */
    bool spent;       /* an item that has been opened or thrown, or has fallen */
    bool printed;     /* it must read in black and white */
    bool repeated;    /* many like it follow, so it is worth keeping as pixels */
    double change;    /* from 0 to 1, on the way to its spent look; `spent` alone means 1 */
    mz_mood mood;
    int corners; /* of the cell that a door or a portal fills, whose side it is heading for; or 0 */
} mz_sprite;

/* Device pixels, counted from the maze's corner. */
typedef struct mz_raster {
    uint32_t *pixels; /* premultiplied 0xAARRGGBB, row after row, with no gaps */
    int width, height;
    int left, top;
    double scale; /* pixels to a maze unit */
} mz_raster;

/* The same, for a part of a larger picture. */
typedef struct mz_surface {
    uint32_t *pixels;
    size_t stride; /* pixels from the start of one row to the next */
    int width, height;
    int left, top;
    double scale;
} mz_surface;

/* A colour laid over a box, as thickly as a coarse picture says, from 0 to 255. It is stretched smoothly. */
typedef struct mz_veil {
    mz_box box;
    mz_colour colour;
    const uint8_t *thickness;
    int width, height;
} mz_veil;

/* What the arguments point to lasts only for the call. Lines have round ends. */
typedef struct mz_painter {
    void *context;
    void (*lines)(void *context, const mz_pen *pen, const mz_side *sides, size_t count);
    void (*dots)(void *context, const mz_pen *pen, const mz_point *centres, size_t count);
    void (*boxes)(void *context, const mz_pen *pen, const mz_box *boxes, size_t count);
    /* Fills a closed outline. A pen with a width goes round it too, which closes the seams between
     * neighbours. */
    void (*polygon)(void *context, const mz_pen *pen, const mz_side *sides, size_t count);
    void (*sprite)(void *context, const mz_sprite *sprite);
    void (*raster)(void *context, const mz_raster *raster); /* only on pixels */
    void (*veil)(void *context, const mz_veil *veil);
    /* Until the next call, nothing is painted outside the box. NULL lifts that. */
    void (*clip)(void *context, const mz_box *box);
} mz_painter;

typedef struct mz_scene {
    mz_box area;        /* the part that is wanted; what is drawn may reach beyond it */
    double scale;       /* device pixels to a maze unit */
    double pixel_ratio; /* device pixels to a logical one */
    bool on_pixels;     /* or else on paper, where nothing is too small to draw */
    const mz_palette *palette;
    mz_painter painter;
    const maze_monitor *monitor; /* for a figure, which may be huge; or NULL */
} mz_scene;

/* Floor, ice, bridges and walls. The larger the cells, the more detail they get. */
maze_status mz_scene_board(const mz_scene *scene, const maze_map *maze);
/* The same over a plain lawn, and quicker. The surface is the scene's area, and the pixels that its painter
 * paints on; all of them are filled. Without a maze there is only lawn. */
maze_status mz_scene_board_on_lawn(const mz_scene *scene, const maze_map *maze, const mz_surface *surface);
/* What lies about on the lawn: only such things as are clear of the maze and wholly within `view`. None is
 * larger than this, in logical pixels. */
enum { MZ_LARGEST_PROP_PIXELS = 96 };
void mz_scene_scenery(const mz_scene *scene, const maze_map *maze, mz_box view);
/* Whether cells of so many device pixels are drawn plain, which is quick however many there are. */
bool mz_is_drawn_plain(const maze_map *maze, double scale);
/* The start and the other items, as they are before play. */
void mz_scene_items(const mz_scene *scene, const maze_map *maze);

/* The scale at which a whole maze fits a small picture of so many device pixels. */
double mz_thumbnail_scale(const maze_map *maze, int width, int height);
/* The whole maze with its items, quickly whatever its size. A dark maze shows only the night, in the middle
 * of the area. */
maze_status mz_scene_thumbnail(const mz_scene *scene, const maze_map *maze);

/* Stars and a moon over the area, in logical pixels, if the palette is one of night. */
void mz_scene_sky(const mz_scene *scene);

#ifdef __cplusplus
}
#endif

#endif
