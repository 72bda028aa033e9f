/* The first-person view when memory runs out. */
#include "rationing.h"

#include "frontend/first_person.h"

static void paint_nothing(void *context, const mz_sprite *sprite, uint32_t *pixels, int side)
{
    (void)context;
    (void)sprite;
    memset(pixels, 0, (size_t)side * sizeof *pixels);
}

static mz_match *open_in_the_dark(void)
{
    maze_map *maze = sketch("S.E");
    maze->details.dark = true; /* which has the fewest sprites */
    mz_match *match = NULL;
    assert_ok(mz_match_open(&(mz_match_source){.maze = maze}, NULL, &match, NULL));
    assert_true(mz_match_set_first_person(match, true));
    return match;
}

static void rendering(void **state)
{
    (void)state;
    static const mz_palette theme = {.scenery = MZ_NO_SCENERY};
    uint32_t pixels[8 * 8];
    const mz_surface surface = {pixels, 8, 8, .height = 8};
    while (another_round()) {
        mz_match *match = open_in_the_dark();
        mz_first_person *view = mz_first_person_create(match, (mz_sprite_source){NULL, paint_nothing});
        ration();
        maze_status status = mz_first_person_render(view, &theme, &surface);
        if (was_refused(status == MAZE_NO_MEMORY))
            assert_ok(mz_first_person_render(view, &theme, &surface));
        mz_first_person_free(view);
        mz_match_free(match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test_setup(rendering, start_afresh)};
    return cmocka_run_group_tests(tests, NULL, report_refusals);
}
