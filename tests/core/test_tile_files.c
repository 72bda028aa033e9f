/* Other people's character grids, number matrices and Moving AI maps. */
#include "base/random.h"
#include "format/formats.h"
#include "model/blocks.h"
#include "support/oracle.h"
#include "support/tile_files.h"

#define BLOCK "\xe2\x96\x88"
#define BLACK "\xe2\xac\x9b\xef\xb8\x8f"
#define WHITE "\xe2\xac\x9c\xef\xb8\x8f"
#define MOUSE "\xf0\x9f\x90\xad"
#define CHEESE "\xf0\x9f\xa7\x80"

static const dialect dialects[] = {
    {.tiles = HASHES},
    {.tiles = DOTS},
    {.tiles = {"X", "O", "s", "g"}},
    {.tiles = {"*", "0", "A", "B"}},
    {.tiles = {"%", " ", "P", "."}},
    {.tiles = {"w", "c", "S", "F"}},
    {.tiles = {"O", ".", "S", "T"}},
    {.tiles = {"#", ".", ">", "<"}},
    {.tiles = {BLOCK, " ", "S", "E"}},
    {.tiles = {"\xe2\x96\x91", " ", "S", "E"}},
    {.tiles = {BLACK, WHITE, MOUSE, CHEESE}},
    {.tiles = {WHITE, BLACK, MOUSE, CHEESE}},
    {.tiles = {"##", "  ", "SS", "EE"}},
    {.tiles = {"###", "   ", " S ", " E "}},
    {.tiles = {"##", "..", "SS", "EE"}},
    {.tiles = {"##", "  ", MOUSE, CHEESE}},
    {.tiles = {BLOCK BLOCK, "  ", MOUSE, CHEESE}},
    {.tiles = {BLOCK, " ", "S", "E"}, .between_rows = "\n\n"},
    {.tiles = HASHES, .before_row = "> "},
    {.tiles = HASHES, .foot = "\n..."},
    {.tiles = {"TRUE", "FALSE", "S", "E"}, .between = ","},
    {DIGITS, ",\n    ", "  [\n    ", "\n  ]", ",\n", "{\"maze\": [\n", "\n]}"},
    {{"\"#\"", "\" \"", "\"S\"", "\"E\""}, ",\n  ", " [\n  ", "\n ]", ",\n", "[\n", "\n]"},
    {.tiles = {"\xe2\x96\xa0", "  ", "S ", "E "}},
    {.tiles = HASHES, .between = " "},
    {.tiles = DOTS, .between = "  "},
    {.tiles = {"X", "", "S", "E"}, .between = ",", .before_row = ","},
    {.tiles = {"X", "", "S", "E"}, .between = "\t"},
    {.tiles = DIGITS},
    {.tiles = {"1E+00", "0E+00", "2", "3"}, .between = ","},
    {.tiles = {"\"1\"", "\"0\"", "\"S\"", "\"E\""}, .between = ",", .after_row = ",\"\""},
    {.tiles = DOTS, .between = ";", .head = "sep=;\n"},
    {.tiles = DIGITS, .between = " "},
    {.tiles = DIGITS, .between = ";", .after_row = ";"},
    {.tiles = {"0", "1", "2", "3"}, .between = ","},
    {.tiles = {"1", "0", "8", "9"}, .between = "\t"},
    {.tiles = {"1.0", "0.0", "2.0", "3.0"}, .between = ", "},
    {DIGITS, ",", "[", "]", ",", "{\"maze\": [", "]}"},
    {DIGITS, ", ", "  {", "}, // a row", "\n", "int maze[M][N] = {\n", "\n};"},
    {DIGITS, ", ", "[", "]", ",\n       ", "array([", "])"},
    {DIGITS, " ", "", "", ";\n     ", "m = [", "];"},
    {DIGITS, " ", "", "", "; ", "m = [", "];"},
    {HASHES, "", "\"", "\"", ", ", "[", "]"},
    {HASHES, "", "\"", "\\n\"", " +\n  ", "String maze = ", ";"},
    {HASHES, "", "", "", "\n", "MAZE = \"\"\"", "\"\"\""},
    {HASHES, "", "", "", "\n", "Level one\n-------\n", "\n\nGood luck!"},
    {{"'#'", "' '", "'S'", "'E'"}, ", ", "  [", "],", "\n", "maze = [\n", "\n]"},
};

static void every_dialect_reads_back_however_it_is_saved(void **state)
{
    (void)state;
    /* The file's beginning, each line end, and the file's end. */
    static const char *const savings[][3] = {
        {"", "\n", ""},       {"\xef\xbb\xbf", "\r\n", "\r\n"}, {"\r\r", "\r", "\r\r"},
        {"", "  \n", "  \n"}, {"    ", "\n    ", "\n"},         {"My maze\n\xc3\xd4\xb9\xac\n", "\n", "\n"}};
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        maze_map *maze = some_blocks(seed);
        for (size_t i = 0; i < MZ_COUNT(dialects) * MZ_COUNT(savings); i++) {
            const char *const *saving = savings[i % MZ_COUNT(savings)];
            tile_file clean = {0}, saved = {0};
            spell(&clean, maze, &dialects[i / MZ_COUNT(savings)]);
            add_text(&saved, saving[0]);
            for (const char *at = clean.bytes; *at; at++)
                add_text(&saved, *at == '\n' ? saving[1] : (char[]){*at, 0});
            add_text(&saved, saving[2]);
            assert_reads_as(saved.bytes, saved.size, NULL, maze);
        }
        maze_free(maze);
    }
}

static void unmarked_ends_are_the_gaps_in_any_encoding(void **state)
{
    (void)state;
    static const dialect unmarked[] = {{.tiles = {"#", " ", " ", " "}},
                                       {.tiles = {"0", "1", "1", "1"}, .between = " "},
                                       {.tiles = {"X", "", "", ""}, .between = "\t"},
                                       {{"true", "false", "false", "false"}, ", ", "[", "]", ", ", "[", "]"},
                                       {.tiles = {"\xa1\xf6", "\xa1\xf5", "\xa1\xf5", "\xa1\xf5"}},
                                       {.tiles = {"\xdb", " ", " ", " "}}};
    for (uint64_t seed = 0; seed < ROUNDS; seed += 2) {
        maze_map *maze = some_blocks(seed);
        for (size_t i = 0; i < MZ_COUNT(unmarked); i++) {
            tile_file out = {0}, utf16 = {"\xff\xfe", 2};
            spell(&out, maze, &unmarked[i]);
            assert_true(assert_reads_as(out.bytes, out.size, NULL, maze).assumed & MZ_ASSUMED_GAPS);
            for (size_t at = 0; at < out.size; at++, utf16.size += 2)
                utf16.bytes[utf16.size] = out.bytes[at];
            if (!(out.bytes[0] & 0x80))
                assert_reads_as(utf16.bytes, utf16.size, NULL, maze);
        }
        maze_free(maze);
    }
}

static bool collect(void *sink, const void *bytes, size_t size)
{
    tile_file *out = sink;
    assert_true(out->size + size < sizeof out->bytes);
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
    return true;
}

static void written_tiles_read_back(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed < 600; seed += 2) {
        maze_map *maze = scattered(seed);
        for (int csv = 0; csv < 2 && !mz_is_shaped(maze) && !mz_fixture_at(maze, maze->start); csv++) {
            tile_file out = {0};
            assert_ok(maze_write(maze, csv ? "csv" : "text", (maze_sink){collect, &out}, NULL));
            if (!csv || strchr(out.bytes, '0'))
                assert_reads_as(out.bytes, out.size, NULL, maze);
        }
        maze_free(maze);
    }
}

static void numbers_round_the_rows_give_the_ends(void **state)
{
    (void)state;
    const struct {
        const char *text;
        unsigned assumed;
    } cases[] = {{"6 4\n4 2\n3 1\n" ROWS, 0},
                 {"4 6\n2 4\n1 3\n" ROWS, MZ_ASSUMED_HEIGHT_FIRST | MZ_ASSUMED_Y_FIRST},
                 {"6x4 // size\n(4,2)\n(3,1)\n" ROWS, 0},
                 {"4 2\n3 1\n" ROWS, MZ_ASSUMED_PLACES},
                 {"Start: 4 2\nGoal = (3, 1)\n" ROWS, MZ_ASSUMED_TITLE | MZ_ASSUMED_PLACES},
                 {"6 4\n" ROWS "4 2\n3 1\n", MZ_ASSUMED_FOOTER | MZ_ASSUMED_PLACES}};
    for (size_t i = 0; i < MZ_COUNT(cases); i++)
        assert_int_equal(assert_sketch(cases[i].text, NULL, "######/#..E.#/#.##S#/######").assumed,
                         MZ_ASSUMED_WALL | cases[i].assumed);
    assert_true(assert_sketch(ROWS "9 9\n8 8\n", NULL, "######/#S...#/#.##E#/######").assumed &
                MZ_ASSUMED_FIRST_TO_LAST);
}

static void an_end_that_would_fit_as_a_size_is_an_end(void **state)
{
    (void)state;
    assert_int_equal(
        assert_sketch("1 1\n3 1\n#######\n#     #\n#######\n", NULL, "#######/#S.E..#/#######").assumed,
        MZ_ASSUMED_PLACES);
    assert_sketch("4 3\n3 2\n0 0\n0*00\n000*\n**00\n", NULL, "E#../...#/##.S");
}

static void mazes_with_no_outer_wall_read_back(void **state)
{
    (void)state;
    static const dialect ways[] = {{.tiles = {"\xe2\x96\xa0", "  ", "S ", "E "}},
                                   {.tiles = {BLOCK BLOCK, "  ", MOUSE, CHEESE}},
                                   {.tiles = {"##", "  ", "S ", "E "}},
                                   {.tiles = HASHES, .before_row = "> ", .head = "Ann wrote:\n"},
                                   {.tiles = HASHES, .between_rows = "\n\n"},
                                   {.tiles = HASHES, .head = "...\n", .foot = "\n..."}};
    static const char *const sketches[] = {"S..../####./.#.../.#.##/....E",
                                           "S..#.../##.#.#./...#.#./.###.#./.....#E"};
    for (size_t i = 0; i < MZ_COUNT(ways) * MZ_COUNT(sketches); i++) {
        maze_map *maze = sketch(sketches[i / MZ_COUNT(ways)]);
        tile_file out = {0};
        spell(&out, maze, &ways[i % MZ_COUNT(ways)]);
        assert_reads_as(out.bytes, out.size, NULL, maze);
        maze_free(maze);
    }
    assert_sketch("S # \n    \n#  E\n", NULL, "S.#./..../#..E");
}

static void dots_in_pairs_are_single_tiles_and_that_is_said(void **state)
{
    (void)state;
    assert_int_equal(
        assert_sketch("########\n##S...##\n####E.##\n########\n", NULL, "########/##S...##/####E.##/########")
            .assumed,
        MZ_ASSUMED_NARROW_TILES);
}

static void black_or_white_walls_are_named_or_asked_for(void **state)
{
    (void)state;
    const char text[] =
        MOUSE BLACK WHITE BLACK "\n" WHITE BLACK WHITE WHITE "\n" WHITE BLACK BLACK CHEESE "\n";
    maze_map *maze = NULL;
    assert_int_equal(maze_read(text, strlen(text), NULL, &maze, NULL), MAZE_WHICH_WALL);
    assert_sketch(text, WHITE, "S.#./#.##/#..E");
    assert_int_equal(assert_sketch(MOUSE WHITE BLACK "\n" BLACK WHITE BLACK "\n" BLACK WHITE CHEESE "\n",
                                   NULL, "S.#/#.#/#.E")
                         .assumed,
                     MZ_ASSUMED_WALL);
}

static void true_and_false_are_named_as_written(void **state)
{
    (void)state;
    const char text[] = "[[True, False, False], [True, True, False]]";
    assert_string_equal(assert_sketch(text, NULL, "#S./##E").wall, "true");
    assert_sketch(text, "false", "S##/.E#");
}

static void a_stray_indent_shifts_no_row_of_visible_floor(void **state)
{
    (void)state;
    assert_sketch("XXXXX\n XSOOX\nXOXEX\nXXXXX\n", NULL, "#####/#S..#/#.#E#/#####");
}

static void four_micromouse_cells_are_no_matrix(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n", "micromouse-numbers"},
        {"0 0 0 1 0 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n", "csv"}};
    for (size_t i = 0; i < MZ_COUNT(cases); i++) {
        maze_map *maze = NULL;
        mz_reading reading;
        assert_ok(
            mz_read_file(cases[i][0], strlen(cases[i][0]), &(mz_read_options){0}, &reading, &maze, NULL));
        assert_string_equal(reading.format, cases[i][1]);
        maze_free(maze);
    }
}

static void moving_ai_letters_are_ground_and_not_ends(void **state)
{
    (void)state;
    assert_sketch("type octile\nheight 3\nwidth 4\nmap\n.G@T\n.S.O\nW...\n", NULL, "S.##/...#/#..E");
}

static void two_likely_walls_are_offered_as_they_are_written(void **state)
{
    (void)state;
    const char text[] = "xxxxx\nx+++x\nx+x+x\nxxxxx\n";
    maze_map *maze = NULL;
    mz_reading reading;
    assert_int_equal(mz_read_file(text, strlen(text), &(mz_read_options){0}, &reading, &maze, NULL),
                     MAZE_WHICH_WALL);
    assert_int_equal(reading.candidate_count, 2);
    assert_string_equal(reading.candidates[0], "x");
    assert_string_equal(reading.candidates[1], "+");
    assert_false(assert_sketch(text, "x", "#####/#S..#/#.#E#/#####").assumed & MZ_ASSUMED_FLOOR);
    assert_false(assert_sketch(text, "+", "S..../.###./.#.#./....E").assumed & MZ_ASSUMED_FLOOR);
}

static void damage_is_refused_with_its_line(void **state)
{
    (void)state;
    const struct {
        const char *text;
        maze_status status;
        int line;
    } cases[] = {{"1 1 1 1 1\n1 0 0 1\n1 1 1 1 1\n", MAZE_ROW_LENGTH, 2},
                 {ROWS "1 1\n", MAZE_ROW_LENGTH, 5},
                 {"1 1 1\n" ROWS, MAZE_ROW_LENGTH, 1},
                 {"6 5\n" ROWS, MAZE_SIZE_MISMATCH, 1},
                 {"[\n[\n1,\n0,\n1\n],\n[\n1,\n0,\n1\n],\n[\n1,\n0", MAZE_ROW_LENGTH, 13},
                 {"[\n[\n1,\n0,\n1\n],\n[\n1,\n0,\n1\n],\n[\n1,\n12,\n1\n]\n]", MAZE_UNKNOWN_TILE, 14},
                 {"9 9\n1 1\n6 4\n" ROWS, MAZE_SIZE_MISMATCH, 1},
                 {"[\n[\n1,\n1,\n1\n],\n[\n0,\n0,\n7\n]\n]\n", MAZE_UNKNOWN_TILE, 10},
                 {"#####\n#S E#\n#####\n     \n#####\n#   #\n#####\n", MAZE_SECOND_MAZE, 5},
                 {"1,1,1\n1,7,1\n1,0,1\n", MAZE_UNKNOWN_TILE, 2},
                 {ROWS "\n" ROWS, MAZE_SECOND_MAZE, 6},
                 {"#####\nlost row\n#S# #\n#  E#\n#####\n", MAZE_SECOND_MAZE, 3},
                 {"#####\n#S#E#\n#   #\nlost row\n#####\n", MAZE_SECOND_MAZE, 5},
                 {"#########\n#S\t#\n#### ##E#\n#########\n", MAZE_BAD_CHARACTER, 2},
                 {"#########\n#S  kd  #\n#### ##E#\n#########\n", MAZE_BAD_CHARACTER, 2},
                 {"########\n##" MOUSE "  ##\n##  EE#\n########\n", MAZE_BAD_CHARACTER, 2},
                 {"5.1,3.5,1.4\n4.9,3.0,1.4\n", MAZE_BAD_CHARACTER, 1},
                 {"# Notes\n\n* a\n* b\n", MAZE_NOT_A_MAZE, 1},
                 {"type octile\nheight 3\nwidth 2\nmap\n..\n..\n", MAZE_ROW_COUNT, 6},
                 {"type octile\nheight 9999999999\nwidth 9999999999\nmap\n..\n", MAZE_TOO_LARGE, 4}};
    for (size_t i = 0; i < MZ_COUNT(cases); i++) {
        maze_map *maze = NULL;
        maze_error error = {0};
        const maze_status status = maze_read(cases[i].text, strlen(cases[i].text), NULL, &maze, &error);
        if (status != cases[i].status || error.line != cases[i].line)
            fail_msg("status %d at line %d for\n%s", status, error.line, cases[i].text);
    }
}

static void a_row_over_the_limit_is_refused(void **state)
{
    (void)state;
    static char row[16386];
    for (int digits = 0; digits < 2; digits++) {
        maze_map *maze = NULL;
        for (size_t i = 0; i < sizeof row; i++)
            row[i] = (digits ? "100" : "#..")[i % 3];
        assert_int_equal(maze_read(row, sizeof row, NULL, &maze, NULL), MAZE_TOO_LARGE);
        assert_ok(maze_read(row, sizeof row - 1, NULL, &maze, NULL));
        maze_free(maze);
    }
}

/* Whatever a few changed bytes make of a file, the reader ends with a maze or a status. */
static void scrambled_files_give_a_maze_or_a_status(void **state)
{
    (void)state;
    static const char noise[] = "#01 .,;\t\n\"[]=:/SE\xe2\xf0\xdb";
    mz_random random = mz_random_from(5);
    maze_map *maze = some_blocks(1);
    for (size_t i = 0; i < 100 * MZ_COUNT(dialects); i++) {
        tile_file out = {0};
        spell(&out, maze, &dialects[i % MZ_COUNT(dialects)]);
        const uint32_t size = 1 + mz_random_below(&random, (uint32_t)out.size);
        char *bytes = memcpy(test_malloc(size), out.bytes, size);
        for (int change = 0; change < 3; change++)
            bytes[mz_random_below(&random, size)] = noise[mz_random_below(&random, sizeof noise)];
        maze_map *read = NULL;
        const maze_status status = maze_read(bytes, size, NULL, &read, NULL);
        assert_int_equal(status == MAZE_OK, read != NULL);
        assert_true(!read || read->start == MZ_NO_CELL || mz_is_floor(read, read->start));
        maze_free(read);
        test_free(bytes);
    }
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_dialect_reads_back_however_it_is_saved),
        cmocka_unit_test(unmarked_ends_are_the_gaps_in_any_encoding),
        cmocka_unit_test(written_tiles_read_back),
        cmocka_unit_test(numbers_round_the_rows_give_the_ends),
        cmocka_unit_test(an_end_that_would_fit_as_a_size_is_an_end),
        cmocka_unit_test(mazes_with_no_outer_wall_read_back),
        cmocka_unit_test(dots_in_pairs_are_single_tiles_and_that_is_said),
        cmocka_unit_test(black_or_white_walls_are_named_or_asked_for),
        cmocka_unit_test(true_and_false_are_named_as_written),
        cmocka_unit_test(a_stray_indent_shifts_no_row_of_visible_floor),
        cmocka_unit_test(four_micromouse_cells_are_no_matrix),
        cmocka_unit_test(moving_ai_letters_are_ground_and_not_ends),
        cmocka_unit_test(two_likely_walls_are_offered_as_they_are_written),
        cmocka_unit_test(damage_is_refused_with_its_line),
        cmocka_unit_test(a_row_over_the_limit_is_refused),
        cmocka_unit_test(scrambled_files_give_a_maze_or_a_status),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
