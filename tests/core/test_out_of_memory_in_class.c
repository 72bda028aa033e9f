/* Class lists and classroom mazes when memory runs out. */
#include "rationing.h"

#include "frontend/class_list.h"
#include "frontend/learning.h"

static void reading_a_class_list(void **state)
{
    (void)state;
    static const char text[] = "\xff\xfeL\0a\0s\0t\0;\0F\0i\0r\0s\0t\0\n\0O\0z\0;\0A\0l\0\n\0X\0u\0;\0J\0o\0";
    while (another_round()) {
        mz_class_list list;
        bool failed = RUNS_OUT(mz_read_class_list(text, sizeof text - 1, NULL, &list, &last_error));
        assert_int_equal(list.count, failed ? 0 : 2);
        mz_class_list_free(&list);
    }
}

static void making(mz_learning learning)
{
    maze_recipe recipe = maze_default_recipe();
    recipe.width = recipe.height = 4;
    recipe.shape = learning.kind == MZ_ROUTE_PICTURE ? "heart" : NULL;
    while (another_round()) {
        maze_map *maze = NULL, *copy = NULL;
        assert_all_or_nothing(mz_make_learning_maze(&learning, &recipe, NULL, &maze, &last_error), maze);
        if (maze && maze->labels) {
            copy = mz_maze_copy(maze);
            assert_memory_equal(copy->labels, maze->labels, maze->grid.cells * sizeof *maze->labels);
        }
        maze_free(maze);
        maze_free(copy);
    }
}

static void making_a_spelling_maze(void **state)
{
    (void)state;
    making((mz_learning){MZ_SPELLING, .word = "CHEDDAR"});
}

static void making_a_route_picture(void **state)
{
    (void)state;
    making((mz_learning){.kind = MZ_ROUTE_PICTURE});
}

static maze_picture draw_blot(void *context, const char *text)
{
    (void)context;
    (void)text;
    static const uint8_t black = 0;
    return (maze_picture){&black, 1, 1, 1};
}

static void making_a_name_maze(void **state)
{
    (void)state;
    /* The later rounds would only grow more candidates, as for any maze. */
    enum { ROUNDS = 400 };
    bool shortened = false;
    const mz_name_request request = {"I王", {{26, 16}}, .draw = draw_blot};
    const maze_recipe recipe = maze_default_recipe();
    for (int round = 0; another_round() && round < ROUNDS; round++) {
        maze_map *maze = NULL;
        assert_all_or_nothing(mz_make_name_maze(&request, &recipe, NULL, &maze, &shortened, &last_error),
                              maze);
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(reading_a_class_list, start_afresh),
        cmocka_unit_test_setup(making_a_spelling_maze, start_afresh),
        cmocka_unit_test_setup(making_a_route_picture, start_afresh),
        cmocka_unit_test_setup(making_a_name_maze, start_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, report_refusals);
}
