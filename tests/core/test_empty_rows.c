/* Empty rows in a grid of tiles: a gap in one maze, or the space between two. */
#include "base/random.h"
#include "format/formats.h"
#include "support/tile_files.h"

/* The ways in which a table spells its tiles, and an empty row. */
static const struct {
    dialect way;
    const char *empty_row;
} tables[] = {{{.tiles = DIGITS, .between = ","}, ""},
              {{.tiles = DIGITS, .between = ","}, ",,,,"},
              {{.tiles = DIGITS, .between = ";"}, ";;;;;;;;"},
              {{.tiles = DIGITS, .between = "\t"}, "\t\t\t"},
              {{.tiles = DIGITS, .between = " "}, "  "},
              {{.tiles = DIGITS}, ""},
              {{.tiles = {"0", "1", "2", "3"}, .between = ", "}, ", , ,"},
              {{.tiles = {"\"1\"", "\"0\"", "\"S\"", "\"E\""}, .between = ","}, "\"\",\"\",\"\""},
              {{.tiles = DOTS, .between = ","}, ",,,,"},
              {{.tiles = {"X", "O", "A", "B"}}, ""}};

/* `counts` has the number of empty rows to put after each row. */
static void spell_with_empty_rows(tile_file *out, const maze_map *maze, size_t table, const int *counts,
                                  const char *line_end)
{
    tile_file clean = {0};
    spell(&clean, maze, &tables[table].way);
    add_text(&clean, "\n");
    for (const char *at = clean.bytes; *at; at++) {
        if (*at != '\n') {
            add_text(out, (char[]){*at, 0});
            continue;
        }
        add_text(out, line_end);
        for (int left = *counts++; left > 0; left--) {
            add_text(out, tables[table].empty_row);
            add_text(out, line_end);
        }
    }
}

enum { MOST_ROWS = 32 };

static void assert_joined(const maze_map *maze, const int *counts)
{
    for (size_t i = 0; i < 2 * MZ_COUNT(tables); i++) {
        tile_file out = {0};
        spell_with_empty_rows(&out, maze, i / 2, counts, i % 2 ? "\r\n" : "\n");
        assert_true(assert_reads_as(out.bytes, out.size, NULL, maze).assumed & MZ_ASSUMED_JOINED_ROWS);
    }
}

static void empty_rows_within_a_table_are_skipped_and_that_is_said(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        maze_map *maze = some_blocks(seed);
        mz_random random = mz_random_from(seed);
        for (int y = 0; y < maze->grid.height - 1; y++) {
            int once[MOST_ROWS] = {0}, in_several_places[MOST_ROWS] = {0};
            once[y] = 1 + y % 3;
            assert_joined(maze, once);
            for (int row = 0; row < MOST_ROWS; row++)
                in_several_places[row] = (row == y) + (int)mz_random_below(&random, 3);
            assert_joined(maze, in_several_places);
        }
        for (int count = 1; count <= 3; count++) {
            int after_every_row[MOST_ROWS];
            for (int row = 0; row < MOST_ROWS; row++)
                after_every_row[row] = count;
            assert_joined(maze, after_every_row);
            after_every_row[2] = 2 * count + 1;
            assert_joined(maze, after_every_row);
        }
        maze_free(maze);
    }
    assert_false(assert_sketch(",,,\n\n" ROWS ",,,\n", NULL, "######/#S...#/#.##E#/######").assumed &
                 MZ_ASSUMED_JOINED_ROWS);
}

static void an_outer_wall_a_size_or_the_ends_show_that_parts_belong_together(void **state)
{
    (void)state;
    assert_sketch("1,0,1,1,1\n1,0,0,0,1\n,,,,\n1,1,1,0,1\n1,0,0,0,1\n1,0,1,1,1\n", NULL,
                  "#S###/#...#/###.#/#...#/#E###");
    assert_sketch("5 4\n0,0,0,1,0\n1,0,0,0,0\n\n0,0,1,0,1\n0,1,0,0,0\n", NULL, "S..#./#..../..#.#/.#..E");
    /* With thick walls, any row looks like an outer wall. */
    assert_sketch("5 4\n1,0,1,1,1\n1,0,1,1,1\n\n1,0,1,1,1\n1,0,1,1,1\n", NULL, "#S###/#.###/#.###/#E###");
    assert_sketch("0,2,0,1,0\n1,0,0,0,0\n\n0,0,1,0,1\n0,1,0,3,0\n", NULL, ".S.#./#..../..#.#/.#.E.");
}

static void assert_second_maze(const char *text, int line)
{
    maze_map *maze = NULL;
    maze_error error = {0};
    const maze_status status = maze_read(text, strlen(text), NULL, &maze, &error);
    if (status != MAZE_SECOND_MAZE || error.line != line)
        fail_msg("status %d at line %d for\n%s", status, error.line, text);
}

static void two_mazes_of_one_width_are_not_joined(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        maze_map *maze = some_blocks(seed);
        int counts[MOST_ROWS] = {0};
        counts[maze->grid.height - 1] = 1;
        for (size_t table = 0; table < MZ_COUNT(tables); table++) {
            tile_file out = {0};
            spell_with_empty_rows(&out, maze, table, counts, "\n");
            spell_with_empty_rows(&out, maze, table, counts, "\n");
            assert_second_maze(out.bytes, maze->grid.height + 2);
        }
        maze_free(maze);
    }
    /* The way out of the first meets the way into the second. */
    assert_second_maze("1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n,,,,\n1,1,1,0,1\n1,0,0,0,1\n1,0,1,1,1\n", 5);
    assert_second_maze("1,2,1,1\n1,0,0,1\n1,1,0,1\n\n1,1,0,1\n1,0,0,1\n1,3,1,1\n", 5);
    /* The first has an empty row of its own. */
    assert_second_maze("1 1 1 1 1 1\n1 0 0 0 0 1\n\n1 0 1 1 0 1\n1 1 1 1 1 1\n\n" ROWS, 7);
    /* A maze, and then its route. */
    assert_second_maze("1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n\n0,1,0,0,0\n0,1,1,1,0\n0,0,0,1,0\n", 5);
}

static void parts_that_may_not_belong_together_are_refused(void **state)
{
    (void)state;
    /* No outer wall, size or ends. */
    assert_second_maze("0,0,0,1,0\n1,0,0,0,0\n\n0,0,1,0,1\n0,1,0,0,0\n", 4);
    /* Both ends, or the whole size, are the first part's. */
    assert_second_maze("2,0,0,1,0\n1,0,0,0,3\n\n0,0,1,0,1\n0,1,0,0,0\n", 4);
    assert_second_maze("2 5\n0,0,0,1,1\n1,0,0,0,1\n\n0,0,1,0,1\n1,0,0,0,1\n1,1,1,1,1\n", 5);
    /* Two widths. */
    assert_second_maze("1,1,1,1,1\n1,0,0,0,1\n\n1,0,1,0,0,1\n1,1,1,1,1,1\n", 4);
    /* No passage crosses. */
    assert_second_maze("1,1,1,1,1\n1,0,0,0,1\n\n1,1,1,1,1\n1,0,0,0,1\n1,1,1,1,1\n", 4);
    /* Two storeys. */
    assert_second_maze("S...#\n.#...\n\n..#.#\n#...E\n", 4);
    /* The empty row may be floor. */
    assert_second_maze("X,X,X,X,X\nX,,X,,X\n,,,,\nX,,X,,X\nX,X,X,X,X\n", 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_rows_within_a_table_are_skipped_and_that_is_said),
        cmocka_unit_test(an_outer_wall_a_size_or_the_ends_show_that_parts_belong_together),
        cmocka_unit_test(two_mazes_of_one_width_are_not_joined),
        cmocka_unit_test(parts_that_may_not_belong_together_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
