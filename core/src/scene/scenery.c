/* The things that lie about outside a maze. Each has a patch of the lawn to itself, and is left out unless
 * all of it shows. */
#include "scene/looks.h"
#include "scene/scatter.h"

#include <math.h>

/* In logical pixels, in a small view. */
enum { GARDEN_PATCH = 80, GARDEN_PROP = 24, PATCH = 96, PROP = 48 };
/* A view whose shorter side has more logical pixels than this has larger scenery. */
enum { SMALL_VIEW = 640 };
/* A box is tried against the maze at so many points a side. */
enum { PROBES = 5 };

static bool is_on_maze(const maze_map *maze, mz_point point)
{
    return mz_is_inside(maze, mz_cell_at(&maze->grid, point));
}

static bool touches_maze(const maze_map *maze, mz_point centre, double reach)
{
    if (!mz_box_holds(mz_box_grown(mz_whole_box(&maze->grid), reach), centre))
        return false;
    if (is_on_maze(maze, centre))
        return true;
    for (int y = 0; y < PROBES; y++)
        for (int x = 0; x < PROBES; x++)
            if (is_on_maze(maze, mz_moved(centre,
                                          (mz_point){2.0 * x / (PROBES - 1) - 1, 2.0 * y / (PROBES - 1) - 1},
                                          reach)))
                return true;
    return false;
}

static mz_sprite sprite_of(const mz_palette *palette, mz_prop prop)
{
    bool night = palette->scenery == MZ_FIREFLIES;
    if (prop == MZ_DAISY && night)
        return (mz_sprite){"glow", .colour = palette->primary, .repeated = true};
    mz_colour wash = mz_with_alpha(mz_lawn_colour(palette), night ? 140 : 50);
    return (mz_sprite){"scenery", .value = prop, .colour = prop == MZ_GRASS ? palette->grass : wash,
                       .printed = palette->scenery == MZ_NO_SCENERY, .repeated = true};
}

void mz_scene_scenery(const mz_scene *scene, const maze_map *maze, mz_box view)
{
    mz_look look = maze->details.look;
    const mz_palette palette = mz_palette_for(scene->palette, look);
    bool plain = palette.scenery == MZ_NO_SCENERY, garden = look == MZ_GARDEN;
    if (plain && garden)
        return;
    double pixel = mz_pixel(scene), shorter = fmin(view.right - view.left, view.bottom - view.top) / pixel;
    double unit =
        pixel * fmin(fmax(1, floor(4 * shorter / SMALL_VIEW) / 4), (double)MZ_LARGEST_PROP_PIXELS / PROP);
    double patch = unit * (garden ? GARDEN_PATCH : PATCH), size = unit * (garden ? GARDEN_PROP : PROP);
    mz_box area = scene->area;
    for (int y = mz_floor(area.top / patch); y <= mz_floor(area.bottom / patch); y++)
        for (int x = mz_floor(area.left / patch); x <= mz_floor(area.right / patch); x++) {
            mz_random random = mz_random_at((mz_point){x, y});
            mz_point at = mz_jitter_point(&random, (mz_point){(x + 0.5) * patch, (y + 0.5) * patch},
                                          (patch - size) * 0.42);
            /* Neighbours take different props, so that no kind gathers in a clump. */
            int turn = ((x + 2 * y) % MZ_PROPS_IN_LOOK + MZ_PROPS_IN_LOOK) % MZ_PROPS_IN_LOOK;
            mz_prop prop =
                mz_style_of(look)->props[garden ? (int)mz_random_below(&random, MZ_PROPS_IN_LOOK) : turn];
            bool skipped = !garden && (plain ? turn > 1 : mz_one_in(&random, 5));
            if (skipped || !mz_box_holds(mz_box_grown(view, -0.55 * size), at) ||
                touches_maze(maze, at, size / 2 + 0.25))
                continue;
            mz_sprite sprite = sprite_of(&palette, prop);
            sprite.centre = at;
            sprite.size = size;
            mz_paint_sprite(scene, sprite);
        }
}
