/* Other people's character grids, number matrices and Moving AI maps. */
#include "base/random.h"
#include "format/formats.h"
#include "model/blocks.h"
#include "support/oracle.h"

enum { ROUNDS = 12 };

/* How a file spells a maze. NULL stands for nothing. */
typedef struct dialect {
    const char *tiles[4]; /* wall, floor, start and exit */
    const char *between, *before_row, *after_row, *between_rows, *head, *foot;
} dialect;

#define HASHES                                                                                               \
    {                                                                                                        \
        "#", " ", "S", "E"                                                                                   \
    }
#define DOTS                                                                                                 \
    {                                                                                                        \
        "#", ".", "S", "E"                                                                                   \
    }
#define DIGITS                                                                                               \
    {                                                                                                        \
        "1", "0", "2", "3"                                                                                   \
    }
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

typedef struct file {
    char bytes[1 << 14];
    size_t size;
} file;

static void add(file *out, const char *text)
{
    for (; text && *text; text++) {
        assert_true(out->size + 1 < sizeof out->bytes);
        out->bytes[out->size++] = *text;
    }
}

static void spell(file *out, const maze_map *maze, const dialect *way)
{
    add(out, way->head);
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        const int x = (int)cell % maze->grid.width;
        if (x == 0 && cell > 0)
            add(out, way->between_rows ? way->between_rows : "\n");
        add(out, x == 0 ? way->before_row : way->between);
        add(out, way->tiles[mz_is_floor(maze, cell) + (cell == maze->start) +
                            2 * (mz_fixture_at(maze, cell) != NULL)]);
        add(out, x == maze->grid.width - 1 ? way->after_row : NULL);
    }
    add(out, way->foot);
}

/* Every other one has its ends in gaps of the outer wall. */
static maze_map *some_blocks(uint64_t seed)
{
    mz_random random = mz_random_from(seed);
    const int width = 4 + (int)mz_random_below(&random, 9), height = 4 + (int)mz_random_below(&random, 7);
    maze_map *thin = generated("kruskal", "square", width, height, seed), *maze = NULL;
    assert_ok(mz_to_blocks(thin, &maze, NULL));
    const int inset = (int)(seed % 2);
    const maze_xy ends[2] = {{inset, 1}, {2 * width - inset, 2 * height - 1}};
    for (int i = 0; i < 2; i++)
        mz_bit_clear(maze->solid, mz_cell_of(&maze->grid, ends[i].x, ends[i].y));
    assert_ok(maze_set_ends(maze, &ends[0], &ends[1], NULL));
    maze_free(thin);
    return maze;
}

static mz_reading assert_reads_as(const char *bytes, size_t size, const char *wall, const maze_map *expected)
{
    maze_map *maze = NULL;
    mz_reading reading;
    const maze_status status =
        mz_read_file(bytes, size, &(mz_read_options){.wall = wall}, &reading, &maze, NULL);
    if (status != MAZE_OK || mz_maze_hash(maze) != mz_maze_hash(expected))
        fail_msg("status %d for\n%.*s", status, (int)size, bytes);
    maze_free(maze);
    return reading;
}

static mz_reading assert_sketch(const char *text, const char *wall, const char *rows)
{
    maze_map *expected = sketch(rows);
    const mz_reading reading = assert_reads_as(text, strlen(text), wall, expected);
    maze_free(expected);
    return reading;
}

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
            file clean = {0}, saved = {0};
            spell(&clean, maze, &dialects[i / MZ_COUNT(savings)]);
            add(&saved, saving[0]);
            for (const char *at = clean.bytes; *at; at++)
                add(&saved, *at == '\n' ? saving[1] : (char[]){*at, 0});
            add(&saved, saving[2]);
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
            file out = {0}, utf16 = {"\xff\xfe", 2};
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
    file *out = sink;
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
            file out = {0};
            assert_ok(maze_write(maze, csv ? "csv" : "text", (maze_sink){collect, &out}, NULL));
            if (!csv || strchr(out.bytes, '0'))
                assert_reads_as(out.bytes, out.size, NULL, maze);
        }
        maze_free(maze);
    }
}

#define ROWS "1 1 1 1 1 1\n1 0 0 0 0 1\n1 0 1 1 0 1\n1 1 1 1 1 1\n"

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
        file out = {0};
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
static void spell_with_empty_rows(file *out, const maze_map *maze, size_t table, const int *counts,
                                  const char *line_end)
{
    file clean = {0};
    spell(&clean, maze, &tables[table].way);
    add(&clean, "\n");
    for (const char *at = clean.bytes; *at; at++) {
        if (*at != '\n') {
            add(out, (char[]){*at, 0});
            continue;
        }
        add(out, line_end);
        for (int left = *counts++; left > 0; left--) {
            add(out, tables[table].empty_row);
            add(out, line_end);
        }
    }
}

enum { MOST_ROWS = 32 };

static void assert_joined(const maze_map *maze, const int *counts)
{
    for (size_t i = 0; i < 2 * MZ_COUNT(tables); i++) {
        file out = {0};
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
            file out = {0};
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
        file out = {0};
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
        cmocka_unit_test(empty_rows_within_a_table_are_skipped_and_that_is_said),
        cmocka_unit_test(an_outer_wall_a_size_or_the_ends_show_that_parts_belong_together),
        cmocka_unit_test(two_mazes_of_one_width_are_not_joined),
        cmocka_unit_test(parts_that_may_not_belong_together_are_refused),
        cmocka_unit_test(a_row_over_the_limit_is_refused),
        cmocka_unit_test(scrambled_files_give_a_maze_or_a_status),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
