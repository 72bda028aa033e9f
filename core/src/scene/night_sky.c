#include "scene/night_sky.h"

#include "scene/darkness.h"
#include "scene/scatter.h"

#define STAR_COLOUR 0xffe8eeff
#define FIREFLY_COLOUR 0xffd8f56a
#define HAZE_COLOUR 0x587080e8

/* Lights are strewn one to a patch. A far layer slides past more slowly than the ground. */
typedef struct layer {
    double patch_pixels, size_pixels, drift_pixels;
    double distance; /* from 0 for the ground to 1 for the moon */
    uint32_t odds;
    mz_colour colour;
} layer;

static const layer layers[] = {
    {52, 8, 0, 0.9, 2, STAR_COLOUR}, {130, 15, 0, 0.8, 2, STAR_COLOUR}, {150, 26, 14, 0, 3, FIREFLY_COLOUR}};

/* It fades out over ground that has been seen. */
static void paint_in_the_dark(const mz_scene *scene, const mz_sight *sight, mz_sprite sprite)
{
    enum { SAMPLES = 3, FADED_SHADE = 200 };
    if (!mz_box_holds(mz_box_grown(scene->area, sprite.size / 2), sprite.centre))
        return;
    uint8_t shades[SAMPLES * SAMPLES];
    mz_sight_shade(sight, NULL, mz_box_round(sprite.centre, sprite.size / 2), shades, SAMPLES, SAMPLES);
    int lightest = UINT8_MAX;
    for (size_t i = 0; i < MZ_COUNT(shades); i++)
        lightest = mz_min(lightest, shades[i]);
    sprite.fade = (double)(UINT8_MAX - lightest) / (UINT8_MAX - FADED_SHADE);
    if (sprite.fade < 1)
        mz_paint_sprite(scene, sprite);
}

static void paint_layer(const mz_scene *scene, const mz_sight *sight, const layer *lights, mz_point focus,
                        double steps)
{
    /* Counted from the start, the pattern says nothing of where the maze's corner is. */
    mz_point origin = mz_between(mz_centre(&sight->maze->grid, sight->maze->start), focus, lights->distance);
    double pixel = mz_pixel(scene), patch = lights->patch_pixels * pixel;
    mz_box area = mz_box_grown(scene->area, patch);
    for (int y = mz_floor((area.top - origin.y) / patch); origin.y + y * patch < area.bottom; y++)
        for (int x = mz_floor((area.left - origin.x) / patch); origin.x + x * patch < area.right; x++) {
            mz_random random = mz_random_at((mz_point){x + lights->patch_pixels, y});
            if (!mz_one_in(&random, lights->odds))
                continue;
            mz_point place = mz_moved(origin, mz_jitter_point(&random, (mz_point){x, y}, 0.45), patch);
            double phase = mz_jitter(&random, MZ_PI) + steps / 2;
            place = mz_moved(place, (mz_point){cos(phase), sin(1.3 * phase)}, lights->drift_pixels * pixel);
            double size = lights->size_pixels * pixel * (1 + mz_jitter(&random, 0.3));
            paint_in_the_dark(scene, sight, (mz_sprite){"glow", place, size, .colour = lights->colour});
        }
}

void mz_paint_night_sky(const mz_scene *scene, const mz_sight *sight, mz_point focus, double steps)
{
    bool plain = scene->palette->scenery == MZ_NO_SCENERY;
    mz_point moon = {focus.x + 5, focus.y - 4.4};
    if (!plain && mz_box_holds(mz_box_grown(scene->area, 5), moon))
        mz_paint_sprite(scene, (mz_sprite){"light", moon, 10, .colour = HAZE_COLOUR});
    for (size_t i = 0; !plain && i < MZ_COUNT(layers); i++)
        paint_layer(scene, sight, &layers[i], focus, steps);
    paint_in_the_dark(scene, sight, (mz_sprite){"moon", moon, 1.3, .colour = STAR_COLOUR});
}
