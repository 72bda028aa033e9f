#include "frontend/files.h"
#include "frontend/packs.h"
#include "frontend/scene.h"
#include "scene/painting.h"
#include "support/check.h"
#include "support/specimens.h"

#include <stdlib.h>
#include <string.h>

static void a_look_is_stored_and_changes_nothing_else(void **state)
{
    (void)state;
    for (int index = 0; index < specimen_maze_count(); index++) {
        maze_map *maze = specimen_maze(index, 4), *again = NULL;
        const uint64_t hash = mz_maze_hash(maze);
        const bool puzzle = mz_is_puzzle(maze);
        for (size_t look = 0; mz_look_name(look); look++) {
            maze->details.look = (mz_look)look;
            bytes file = bytes_of_maze(maze, "maze");
            assert_int_equal(strstr(file.data, "look:") != NULL, look != MZ_GARDEN);
            assert_int_equal(file.data[strlen("mousemaze ")], puzzle || look != MZ_GARDEN ? '2' : '1');
            assert_ok(maze_read(file.data, file.size, NULL, &again, NULL));
            assert_int_equal(again->details.look, look);
            assert_true(mz_maze_hash(again) == hash && mz_is_puzzle(again) == puzzle);
            maze_free(again);
            free(file.data);
        }
        maze_free(maze);
    }
}

static void a_faulty_look_is_refused_at_its_line(void **state)
{
    (void)state;
    const struct {
        const char *text;
        maze_status status;
    } files[] = {{"mousemaze 1\n\nlook: barn\nmap:\nS.E\n", MAZE_OLDER_VERSION},
                 {"mousemaze 2\n\nlook: barns\nmap:\nS.E\n", MAZE_BAD_VALUE},
                 {"mousemaze 2\n\nlook:\nmap:\nS.E\n", MAZE_BAD_VALUE},
                 {"mousemaze 2\nlook: barn\nlook: pond\nmap:\nS.E\n", MAZE_REPEATED_FIELD}};
    for (size_t i = 0; i < MZ_COUNT(files); i++) {
        maze_map *maze = NULL;
        maze_error error;
        assert_int_equal(maze_read(files[i].text, strlen(files[i].text), "maze", &maze, &error),
                         files[i].status);
        assert_int_equal(error.line, 3);
    }
}

static void other_formats_own_up_to_dropping_it(void **state)
{
    (void)state;
    maze_map *maze = sketch("S.E");
    const char *const formats[] = {"text", "csv", "mazedata", "micromouse"};
    for (size_t i = 0; i < MZ_COUNT(formats); i++)
        for (size_t look = 0; look < MZ_LOOKS; look++) {
            maze->details.look = (mz_look)look;
            assert_int_equal((mz_losses_of(maze, formats[i]) & MZ_LOSS_LOOK) != 0, look != MZ_GARDEN);
        }
    assert_int_equal(mz_losses_of(maze, "maze"), 0);
    maze_free(maze);
}

static mz_look look_given(const mz_packs *packs, const char *path, mz_look own)
{
    maze_map *maze = sketch("S.E");
    maze->details.look = own;
    mz_give_level_look(packs, path, maze);
    mz_look look = maze->details.look;
    maze_free(maze);
    return look;
}

static void the_list_of_packs_gives_levels_their_looks(void **state)
{
    (void)state;
    const char *list =
        "mousemaze-packs 1\npack: a\nlevels: 1 2 3 4\nlook: moon 2 4\nlook: garden 3\nlook: barn\n"
        "pack: b\nlevels: 1 2\nlook: pond 2\n";
    mz_packs *packs = NULL;
    assert_ok(mz_packs_read(list, strlen(list), "top", &packs, NULL));
    const mz_look expected[] = {MZ_BARN, MZ_MOON, MZ_GARDEN, MZ_MOON, MZ_GARDEN, MZ_POND};
    for (size_t level = 0; level < MZ_COUNT(expected); level++)
        assert_int_equal(look_given(packs, mz_level_path(packs, level), MZ_GARDEN), expected[level]);
    assert_int_equal(look_given(packs, "top/a/1", MZ_TOWER), MZ_TOWER);
    assert_int_equal(look_given(packs, "elsewhere/a/1", MZ_GARDEN), MZ_GARDEN);
    mz_packs_free(packs);

    const char *const faulty[] = {"mousemaze-packs 1\npack: a\nlook: attic\n",
                                  "mousemaze-packs 1\npack: a\nlevels: 1\npack: b\nlook: barn 1\n"};
    for (size_t i = 0; i < MZ_COUNT(faulty); i++)
        assert_int_equal(mz_packs_read(faulty[i], strlen(faulty[i]), "", &packs, NULL), MAZE_BAD_VALUE);
}

typedef struct scenery_check {
    const maze_map *maze;
    mz_box view;
    int props;
} scenery_check;

static void check_prop(void *context, const mz_sprite *prop)
{
    scenery_check *check = context;
    check->props++;
    assert_true(mz_box_holds(mz_box_grown(check->view, -prop->size / 2), prop->centre));
    for (int y = -10; y <= 10; y++)
        for (int x = -10; x <= 10; x++) {
            mz_point at = mz_moved(prop->centre, (mz_point){x, y}, prop->size / 20);
            assert_false(mz_is_inside(check->maze, mz_cell_at(&check->maze->grid, at)));
        }
}

static void scenery_is_whole_and_clear_of_the_maze(void **state)
{
    (void)state;
    const mz_palette palette = {.scenery = MZ_DAISIES};
    for (uint64_t round = 0; round < 4 * (uint64_t)MZ_LOOKS; round++) {
        maze_map *maze = generated("kruskal", nth_grid(round)->name, 6, 6, round);
        maze->details.look = (mz_look)(round % MZ_LOOKS);
        double scale = 20 + 3 * (double)round;
        scenery_check check = {maze,
                               mz_box_grown(mz_whole_box(&maze->grid), (200 + 7 * (double)round) / scale), 0};
        const mz_scene scene = {check.view, scale, 1, true, &palette, {&check, .sprite = check_prop}, NULL};
        mz_scene_scenery(&scene, maze, check.view);
        assert_true(check.props >= 8);
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_look_is_stored_and_changes_nothing_else),
        cmocka_unit_test(a_faulty_look_is_refused_at_its_line),
        cmocka_unit_test(other_formats_own_up_to_dropping_it),
        cmocka_unit_test(the_list_of_packs_gives_levels_their_looks),
        cmocka_unit_test(scenery_is_whole_and_clear_of_the_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
