#include "format/formats.h"
#include "support/oracle.h"

static maze_map *parsed(const char *text)
{
    maze_map *maze = NULL;
    assert_ok(maze_read(text, strlen(text), NULL, &maze, NULL));
    return maze;
}

static void assert_reads_as(const char *text, const char *rows)
{
    maze_map *maze = parsed(text), *expected = sketch(rows);
    assert_int_equal(mz_maze_hash(maze), mz_maze_hash(expected));
    maze_free(maze);
    maze_free(expected);
}

static void untidy_text_reads_like_clean_text(void **state)
{
    (void)state;
    const char *const texts[] = {"#####\n#S E#\n#####\n", "#####\n#   #\n#####",
                                 "\xef\xbb\xbf#####  \r\n#s e#\r\n#####\r\n\r\n",
                                 "\r\r  #####\r  #   #\r  #####\r",
                                 "My maze\n# drawn by hand\n5 3\n\xc3\xd4\xb9\xac\n\n#####\n#   #\n#####\n"};
    for (size_t i = 0; i < MZ_COUNT(texts); i++)
        assert_reads_as(texts[i], "#####/#S.E#/#####");
}

static void short_rows_are_padded_with_floor(void **state)
{
    (void)state;
    assert_reads_as(" S#\n#E #E\n# #", ".S#../#E.#E/#.#..");
}

static void errors_name_the_place(void **state)
{
    (void)state;
    const struct {
        const char *text;
        maze_status status;
        int line, column;
    } cases[] = {{"####\n#S?#\n####", MAZE_BAD_CHARACTER, 2, 3},
                 {"Title\n #?##\n #SE#", MAZE_BAD_CHARACTER, 2, 3},
                 {"####\n#SS#\n####", MAZE_SECOND_START, 2, 3},
                 {"Just\nsome\nwords", MAZE_NOT_A_MAZE, 1, 0}};
    for (size_t i = 0; i < MZ_COUNT(cases); i++) {
        maze_map *maze = NULL;
        maze_error error;
        assert_int_equal(maze_read(cases[i].text, strlen(cases[i].text), NULL, &maze, &error),
                         cases[i].status);
        assert_int_equal(error.line, cases[i].line);
        assert_int_equal(error.column, cases[i].column);
    }
}

static void tiles_are_read_up_to_the_first_stray_for_any_pair_of_bytes(void **state)
{
    (void)state;
    mz_random random = mz_random_from(1);
    for (int round = 0; round < 3000; round++) {
        char row[300], wall = (char)mz_random_next(&random);
        char floor = (char)(wall ^ (char)(1 + mz_random_below(&random, 255)));
        mz_word plane[8] = {0}, expected[8] = {0};
        for (size_t i = 0; i < sizeof row; i++)
            row[i] = (char)(mz_random_below(&random, 2) ? wall : floor);
        row[mz_random_below(&random, sizeof row)] = (char)mz_random_next(&random);
        size_t first = mz_random_below(&random, 130), length = mz_random_below(&random, sizeof row),
               count = 0;
        for (; count < length && (row[count] == wall || row[count] == floor); count++)
            mz_bit_put(expected, first + count, row[count] == wall);
        assert_int_equal(mz_read_tiles(plane, first, (mz_span){row, length}, wall, floor), count);
        assert_memory_equal(plane, expected, sizeof plane);
    }
}

static bool append(void *text, const void *bytes, size_t size)
{
    strncat(text, bytes, size);
    return true;
}

static void written_text_keeps_its_ends_and_its_route(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        char text[1 << 13] = "";
        maze_map *maze = seed % 10 ? scattered(seed)
                         : seed    ? generated("kruskal", "square", 70, 4, seed)
                                   : sketch("S#./..E");
        assert_ok(maze_write(maze, "text", (maze_sink){append, text}, NULL));
        if (!mz_fixture_at(maze, maze->start)) {
            maze_map *back = parsed(text);
            maze_route *route = NULL;
            assert_ok(maze_solve(back, NULL, NULL, &route, NULL));
            int moves = oracle_moves(maze);
            assert_int_equal(back->item_count, maze->item_count);
            if (!maze->blocks)
                assert_int_equal(mz_route_length(route), moves < 0 ? -1 : 2 * moves);
            maze_route_free(route);
            maze_free(back);
        }
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_text_reads_like_clean_text),
        cmocka_unit_test(short_rows_are_padded_with_floor),
        cmocka_unit_test(errors_name_the_place),
        cmocka_unit_test(tiles_are_read_up_to_the_first_stray_for_any_pair_of_bytes),
        cmocka_unit_test(written_text_keeps_its_ends_and_its_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
