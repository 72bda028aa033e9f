/* Reading, changing and writing a pack when memory runs out. */
#include "rationing.h"

#include "frontend/mazepack.h"
#include "support/specimens.h"

#include <stdlib.h>

static const char text[] = "mousemaze-pack 1\nauthor: Ben\nlevel: A\nmousemaze 1\nmap:\nS.E\nlevel:\ntorn\n";

static void reading(void **state)
{
    (void)state;
    char wide[2 * sizeof text] = "\xff\xfe";
    for (size_t i = 0; text[i]; i++)
        wide[2 * i + 2] = text[i];
    while (another_round()) {
        mz_mazepack *pack = NULL;
        assert_all_or_nothing(mz_mazepack_read(wide, sizeof wide, &pack, &last_error), pack);
        assert_true(!pack || mz_mazepack_count(pack) == 2);
        mz_mazepack_free(pack);
    }
}

/* Adds a maze, a level that is given its author, or a broken level. */
static void adding(size_t what)
{
    while (another_round()) {
        mz_mazepack *from = NULL, *pack = mz_mazepack_create();
        maze_map *maze = sketch("S.E");
        assert_ok(mz_mazepack_read(text, sizeof text - 1, &from, NULL));
        bool failed = RUNS_OUT(what == 0 ? mz_mazepack_add(pack, maze, "name", &last_error)
                                         : mz_mazepack_add_from(pack, from, what - 1, &last_error));
        assert_int_equal(mz_mazepack_count(pack), !failed);
        maze_free(maze);
        mz_mazepack_free(from);
        mz_mazepack_free(pack);
    }
}

static void adding_a_maze(void **state)
{
    (void)state;
    adding(0);
}

static void adding_a_level(void **state)
{
    (void)state;
    adding(1);
}

static void adding_a_broken_level(void **state)
{
    (void)state;
    adding(2);
}

static void writing(void **state)
{
    (void)state;
    while (another_round()) {
        mz_mazepack *pack = NULL;
        bytes written = {0};
        assert_ok(mz_mazepack_read(text, sizeof text - 1, &pack, NULL));
        assert_all_or_nothing(mz_mazepack_write(pack, (maze_sink){bytes_append, &written}, &last_error),
                              written.data);
        free(written.data);
        mz_mazepack_free(pack);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(reading, start_afresh),
        cmocka_unit_test_setup(adding_a_maze, start_afresh),
        cmocka_unit_test_setup(adding_a_level, start_afresh),
        cmocka_unit_test_setup(adding_a_broken_level, start_afresh),
        cmocka_unit_test_setup(writing, start_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, report_refusals);
}
