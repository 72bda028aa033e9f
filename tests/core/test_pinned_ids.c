/* tests/samples/ids.txt is a promise: a released ID gives its maze for ever. Add lines; change none. */
#include "support/check.h"

#include <maze/generate.h>

#include <stdio.h>
#include <stdlib.h>

static void every_id_gives_the_maze_that_it_always_has(void **unused)
{
    (void)unused;
    FILE *file = fopen(SAMPLES_DIR "/ids.txt", "r");
    assert_non_null(file);
    char id[MZ_ID_SIZE], hash[17];
    bool pinned[64] = {false};
    while (fscanf(file, "%95s %16s", id, hash) == 2) {
        maze_recipe recipe;
        maze_map *maze = NULL;
        assert_ok(maze_recipe_from_id(id, &recipe, NULL));
        assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
        if (mz_maze_hash(maze) != strtoull(hash, NULL, 16))
            fail_msg("%s gives another maze", id);
        maze_free(maze);
        for (size_t i = 0; maze_generator_name(i); i++)
            pinned[i] |= strcmp(maze_generator_name(i), recipe.algorithm) == 0;
    }
    fclose(file);
    for (size_t i = 0; maze_generator_name(i); i++)
        assert_true(pinned[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_id_gives_the_maze_that_it_always_has)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
