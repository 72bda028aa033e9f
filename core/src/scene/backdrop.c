/* Flowers and the night sky. */
#include "scene/scatter.h"

#include <math.h>

enum { SKY_PATCH_PIXELS = 90 };

void mz_paint_flowers(const mz_scene *scene, const mz_point *centres, size_t count, mz_colour colour,
                      double size, mz_point offset)
{
    enum { PETALS = 5 };
    const mz_painter *painter = &scene->painter;
    for (int petal = 0; count > 0 && petal <= PETALS; petal++) {
        double angle = 2 * MZ_PI * petal / PETALS;
        mz_pen pen = {scene->palette->primary, size * 0.34, offset, .crisp = true};
        if (petal < PETALS)
            pen = (mz_pen){colour, size * 0.42,
                           mz_moved(offset, (mz_point){-sin(angle), -cos(angle)}, size * 0.3), .crisp = true};
        painter->dots(painter->context, &pen, centres, count);
    }
}

static void paint_glow(const mz_scene *scene, mz_point centre, mz_colour colour, double size)
{
    mz_paint_sprite(scene, (mz_sprite){"glow", centre, size, .colour = colour});
}

void mz_scene_sky(const mz_scene *scene)
{
    const mz_palette *palette = scene->palette;
    const mz_box area = scene->area;
    if (palette->scenery != MZ_FIREFLIES)
        return;
    for (int y = (int)area.top; y < area.bottom; y += SKY_PATCH_PIXELS)
        for (int x = (int)area.left; x < area.right; x += SKY_PATCH_PIXELS) {
            mz_point middle = {x + SKY_PATCH_PIXELS / 2.0, y + SKY_PATCH_PIXELS / 2.0};
            mz_random random = mz_random_at(middle);
            mz_point place = mz_jitter_point(&random, middle, SKY_PATCH_PIXELS * 0.45);
            bool firefly = y > (area.top + area.bottom) / 2;
            if (mz_one_in(&random, firefly ? 4 : 2))
                paint_glow(scene, place, firefly ? palette->primary : palette->petal,
                           (firefly ? 20 : 10) + mz_jitter(&random, 3));
        }
    mz_paint_sprite(scene,
                    (mz_sprite){"moon", {area.left + 32, area.top + 32}, 38, .colour = palette->petal});
}
