/* What is seen over the walls, to steer by: a landmark at each point of the compass, the sun or the moon, and
 * a balloon above each cheese. */
#include "first_person/view_state.h"

#include "scene/scatter.h"

/* Beyond all else, in the order that they hide each other. */
enum { LANDMARK_DEPTH = 1000, CLOUD_DEPTH = 2000, SUN_DEPTH = 3000, STAR_DEPTH = 4000 };
enum { LANDMARKS = 4, CLOUDS = 7, STARS = 70 };

/* Sizes and heights are those at a depth of 1. */
typedef struct far_thing {
    double heading, size, foot;
    int depth, bits;
} far_thing;

static void add_far_thing(mz_first_person *view, mz_sprite sprite, far_thing thing)
{
    double aside = thing.heading - view->viewpoint.heading, depth = thing.depth,
           reach = thing.size * depth / 2;
    if (cos(aside) < 0.3)
        return;
    mz_add_card(&view->frame, (mz_card){mz_texture_of(&view->sprites, sprite, thing.bits),
                                        {tan(aside) * depth - reach, depth},
                                        {tan(aside) * depth + reach, depth},
                                        thing.foot * depth,
                                        (thing.foot + thing.size) * depth,
                                        1,
                                        .in_sky = true});
}

static void add_weather(mz_first_person *view)
{
    bool starry = view->materials.starry;
    mz_random random = mz_random_from(0);
    for (int i = 0, count = starry ? STARS : CLOUDS; i < count; i++) {
        double heading = 2 * MZ_PI * (i + 0.4 + mz_jitter(&random, 0.3)) / count,
               spread = mz_jitter(&random, 1);
        if (starry)
            add_far_thing(view, (mz_sprite){.name = "star"},
                          (far_thing){heading, 0.018 + mz_jitter(&random, 0.009), 0.45 + 0.35 * spread,
                                      STAR_DEPTH, MZ_SMALL_TEXTURE});
        else
            add_far_thing(view, (mz_sprite){.name = "cloud"},
                          (far_thing){heading, 0.3, 0.3 + 0.1 * spread, CLOUD_DEPTH, MZ_MEDIUM_TEXTURE});
    }
    add_far_thing(view, (mz_sprite){starry ? "moon" : "sun", .colour = view->theme.petal},
                  (far_thing){MZ_PI / 3, starry ? 0.14 : 0.24, 0.38, SUN_DEPTH, MZ_MEDIUM_TEXTURE});
}

/* It is drawn no smaller than it is at a certain distance, so that it can be found from anywhere. */
static void add_balloon(mz_first_person *view, const mz_item *cheese)
{
    static const double foot = 0.95, size = 1, usual_distance = 4.5;
    mz_point place = mz_seen(&view->frame.lens, mz_centre(&view->match->maze->grid, cheese->cell));
    double distance = hypot(place.x, place.y), scale = fmax(1, distance / usual_distance),
           lift = MZ_EYE_HEIGHT + (foot - MZ_EYE_HEIGHT) * scale + 0.2 * (scale - 1),
           reach = size * scale / 2;
    if (place.y > distance / 3 && !mz_is_spent(&view->match->game->rules, &view->world, cheese))
        mz_add_card(&view->frame,
                    (mz_card){mz_texture_of(&view->sprites, (mz_sprite){.name = "balloon"}, MZ_LARGE_TEXTURE),
                              {place.x - reach, place.y},
                              {place.x + reach, place.y},
                              lift,
                              lift + 2 * reach,
                              1,
                              .in_sky = true});
}

void mz_add_skyline(mz_first_person *view)
{
    add_weather(view);
    if (view->match->maze->details.dark)
        return;
    for (uint32_t i = 0; i < LANDMARKS; i++)
        add_far_thing(view, (mz_sprite){"landmark", .value = i},
                      (far_thing){(i - 1.0) * MZ_PI / 2, 0.6, -0.03, LANDMARK_DEPTH, MZ_LARGE_TEXTURE});
    for (size_t i = 0; i < view->cheese_count; i++)
        add_balloon(view, view->cheeses[i]);
}
