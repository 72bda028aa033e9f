/* What a match's view shows after a key or a cheese is picked up. */
#include "support/check.h"

#include "frontend/match_view.h"

#include <math.h>

/* Of each sprite, how far it has changed, or -1 if it is not there. */
typedef struct picture {
    double door, cheese, meal, key_ring;
} picture;

static void note_sprite(void *context, const mz_sprite *sprite)
{
    picture *seen = context;
    double change = sprite->spent ? 1 : sprite->change;
    seen->door = strcmp(sprite->name, "door") == 0 ? change : seen->door;
    seen->cheese = strcmp(sprite->name, "cheese") == 0 ? change : seen->cheese;
    seen->meal = strcmp(sprite->name, "meal") == 0 ? change : seen->meal;
    seen->key_ring = strcmp(sprite->name, "key-ring") == 0 ? change : seen->key_ring;
}

static void ignore_lines(void *context, const mz_pen *pen, const mz_side *sides, size_t count)
{
    (void)context, (void)pen, (void)sides, (void)count;
}

static picture picture_after(mz_match_view *view, int frames, double ms)
{
    while (frames-- > 0)
        mz_match_view_update(view, 0, ms, 40);
    picture seen = {-1, -1, -1, -1};
    static const mz_palette palette = {.floor = 0xffffffff};
    const mz_scene scene = {{0, 0, 5, 1},
                            40,
                            1,
                            true,
                            &palette,
                            .painter = {&seen, ignore_lines, .polygon = ignore_lines, .sprite = note_sprite}};
    assert_ok(mz_scene_match(&scene, view));
    return seen;
}

static void doors_swing_keys_are_carried_and_the_cheese_is_eaten(void **unused)
{
    (void)unused;
    maze_map *maze = sketch("S...E");
    assert_ok(mz_item_put(maze, (mz_item){.cell = 1, .kind = MZ_KEY}, NULL));
    assert_ok(mz_item_put(maze, (mz_item){.cell = 3, .kind = MZ_DOOR}, NULL));
    mz_match *match = NULL;
    assert_ok(mz_match_open(&(mz_match_source){.maze = maze}, NULL, &match, NULL));
    mz_match_view *view = mz_match_view_create(match);

    assert_ok(mz_match_play_moves(match, "R", NULL));
    picture seen = picture_after(view, 15, 16);
    assert_true(seen.door > 0 && seen.door < 1 && seen.key_ring == 0);
    mz_match_step_back(match);
    seen = picture_after(view, 1, INFINITY);
    assert_true(seen.door == 0 && seen.key_ring < 0 && seen.cheese == 0 && seen.meal < 0);

    assert_ok(mz_match_play_moves(match, "RRRR", NULL));
    seen = picture_after(view, 30, 16);
    assert_true(seen.cheese < 0 && seen.meal > 0 && seen.meal < 1);
    /* As with reduced motion. */
    assert_false(mz_match_view_update(view, 0, INFINITY, 40).moving);
    seen = picture_after(view, 0, 0);
    assert_true(seen.door == 1 && seen.cheese < 0 && seen.meal == 1);
    mz_match_view_free(view);
    mz_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doors_swing_keys_are_carried_and_the_cheese_is_eaten)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
