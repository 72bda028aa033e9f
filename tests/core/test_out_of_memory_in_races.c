/* Making a race when memory runs out. */
#include "rationing.h"

#include "frontend/match_view.h"
#include "frontend/race.h"

static void making_a_race_against_the_computer(void **state)
{
    (void)state;
    while (another_round()) {
        mz_race *race = NULL;
        const mz_race_options options = {.opponent = MZ_CHAMPION_MOUSE};
        assert_all_or_nothing(mz_race_create(options, 1, &race, &last_error), race);
        mz_race_free(race);
    }
}

static void racing_on_a_maze_and_viewing_it(void **state)
{
    (void)state;
    maze_map *maze = sketch("S.E");
    while (another_round()) {
        mz_race *race = NULL;
        if (RUNS_OUT(mz_race_create_on(maze, NULL, &race, &last_error)))
            continue;
        ration();
        mz_match_view *view = mz_match_view_create(mz_race_match(race, 0));
        was_refused(!view);
        mz_match_view_free(view);
        mz_race_free(race);
    }
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(making_a_race_against_the_computer, start_afresh),
        cmocka_unit_test_setup(racing_on_a_maze_and_viewing_it, start_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, report_refusals);
}
