/* Making a puzzle when memory runs out. */
#include "rationing.h"

#include "puzzle/puzzle.h"

/* A puzzle takes thousands of searches, which all allocate alike. These rounds cover the first few. */
enum { ROUNDS = 500 };

static void making_a_puzzle(const char *kind)
{
    const mz_puzzle_request request = {kind, 6, 5, MAZE_HARD, 1};
    for (int round = 0; another_round() && round < ROUNDS; round++) {
        maze_map *maze = NULL;
        assert_true(RUNS_OUT(mz_make_puzzle(&request, NULL, &maze, &last_error)));
        assert_null(maze);
    }
}

static void with_numbered_worlds(void **state)
{
    (void)state;
    making_a_puzzle("ice");
}

static void with_hashed_worlds(void **state)
{
    (void)state;
    making_a_puzzle("mixed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(with_numbered_worlds, start_afresh),
        cmocka_unit_test_setup(with_hashed_worlds, start_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, report_refusals);
}
