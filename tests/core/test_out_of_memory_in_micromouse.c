/* Simulating a mouse when memory runs out. */
#include "rationing.h"

#include "frontend/micromouse.h"

static void making_a_practice_maze(void **state)
{
    (void)state;
    while (another_round()) {
        maze_map *maze = NULL;
        assert_all_or_nothing(mz_practice_maze(1, &maze, &last_error), maze);
        maze_free(maze);
    }
}

static void obeying_commands(void **state)
{
    (void)state;
    static const char commands[] = "mazeWidth\nturnRight\nmoveForward 2\ngetStat score\n";
    maze_map *maze = sketch("S.E");
    while (another_round()) {
        mz_simulator *simulator = NULL;
        if (RUNS_OUT(mz_simulator_create(maze, (mz_simulator_limits){0}, &simulator, &last_error)))
            continue;
        ration();
        mz_simulator_read_output(simulator, commands, sizeof commands - 1);
        mz_simulator_status status = mz_simulator_status_of(simulator);
        assert_true(was_refused(status.ending == MZ_ENDED_BY_NO_MEMORY) || status.reached);
        mz_simulator_free(simulator);
    }
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(making_a_practice_maze, start_afresh),
        cmocka_unit_test_setup(obeying_commands, start_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, report_refusals);
}
