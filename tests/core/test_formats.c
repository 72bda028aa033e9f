#include "format/formats.h"
#include "model/blocks.h"
#include "model/pairs.h"
#include "support/oracle.h"

#include <stdio.h>

typedef struct file {
    size_t size;
    char bytes[1 << 14];
} file;

static bool append(void *context, const void *bytes, size_t size)
{
    file *to = context;
    if (size >= sizeof to->bytes - to->size)
        return false;
    memcpy(to->bytes + to->size, bytes, size);
    to->size += size;
    return true;
}

static file written(const maze_map *maze, const char *format)
{
    file out = {0};
    assert_ok(maze_write(maze, format, (maze_sink){append, &out}, NULL));
    return out;
}

static maze_map *parsed(const file *in, const char *format)
{
    maze_map *maze = NULL;
    assert_ok(maze_read(in->bytes, in->size, format, &maze, NULL));
    return maze;
}

static const struct {
    const char *path, *format;
    int moves;
} samples[] = {{SAMPLES_DIR "/v1-blocks.maze", NULL, 5},        {SAMPLES_DIR "/v1-thin.maze", NULL, 6},
               {SAMPLES_DIR "/v1-hex.maze", NULL, 3},           {SAMPLES_DIR "/v1-triangle.maze", NULL, 5},
               {SAMPLES_DIR "/v1-circle.maze", NULL, 3},        {SAMPLES_DIR "/v1-mechanics.maze", NULL, 3},
               {SAMPLES_DIR "/columns.mazedata", "mazedata", 4}};

static file sample(size_t index)
{
    file in = {0};
    FILE *stream = fopen(samples[index].path, "rb");
    assert_non_null(stream);
    in.size = fread(in.bytes, 1, sizeof in.bytes - 1, stream);
    fclose(stream);
    return in;
}

static void assert_reads_as(const file *in, const char *format, const maze_map *expected)
{
    maze_map *maze = parsed(in, format);
    assert_true(mz_maze_hash(maze) == mz_maze_hash(expected));
    assert_string_equal(maze->details.title, expected->details.title);
    assert_string_equal(maze->details.author, expected->details.author);
    maze_free(maze);
}

static void samples_keep_their_meaning(void **state)
{
    (void)state;
    for (size_t i = 0; i < MZ_COUNT(samples); i++) {
        file in = sample(i);
        maze_map *maze = parsed(&in, samples[i].format);
        assert_int_equal(oracle_moves(maze), samples[i].moves);
        file out = written(maze, "maze");
        if (samples[i].format) {
            assert_non_null(strstr(out.bytes, "map:\n####\nS.##\n#..#\n##E#\n"));
            out = written(maze, samples[i].format);
        }
        assert_string_equal(out.bytes, in.bytes);
        maze_free(maze);
    }
}

static file retyped(const file *clean, const char *above, const char *line_end)
{
    file out = {0};
    append(&out, above, strlen(above));
    for (size_t i = 0; i < clean->size; i++) {
        bool ends = clean->bytes[i] == '\n';
        append(&out, ends ? line_end : clean->bytes + i, ends ? strlen(line_end) : 1);
    }
    return out;
}

static void untidy_files_read_the_same(void **state)
{
    (void)state;
    const char *above[] = {"",       "\xef\xbb\xbf", "\n \n", "My maze\n", "# \xc3\xd4\xb9\xac\n",
                           "2024\n", "4 4\n"};
    const char *line_ends[] = {"\n", "\r\n", "\r", "\r\r\n", " \t \n", "\n    ", "\n\t"};
    for (size_t i = 0; i < MZ_COUNT(samples); i++) {
        file clean = sample(i);
        maze_map *maze = parsed(&clean, samples[i].format);
        for (size_t a = 0; a < MZ_COUNT(above); a++)
            for (size_t e = 0; e < MZ_COUNT(line_ends); e++) {
                file untidy = retyped(&clean, above[a], line_ends[e]);
                assert_reads_as(&untidy, samples[i].format, maze);
                untidy.size -= strlen(line_ends[e]);
                assert_reads_as(&untidy, samples[i].format, maze);
            }
        maze_free(maze);
    }
}

static void utf16_is_read_in_either_order(void **state)
{
    (void)state;
    for (int big = 0; big < 2; big++) {
        file in = {0};
        for (const uint_least16_t *unit = u"\ufeffmousemaze 1\ntitle: \u00e9\u8ff7\U0001f42d\nmap:\nSE";
             *unit; unit++)
            append(&in, (uint8_t[]){(uint8_t)(*unit >> 8 * big), (uint8_t)(*unit >> 8 * !big)}, 2);
        maze_map *maze = parsed(&in, NULL);
        assert_string_equal(maze_title(maze), "\xc3\xa9\xe8\xbf\xb7\xf0\x9f\x90\xad");
        maze_free(maze);
    }
}

#define V1 "mousemaze 1\n"

static void typed_mazes_need_few_fields(void **state)
{
    (void)state;
    const char *cases[][2] = {{V1 "# a comment\nMap:\n  s #\n  # e\n", "S.#/#.E"},
                              {V1 "map:\n#S \n#.E", "#S./#.E"},
                              {V1 "size: 3 x 2\nmap:\n S#\n E#", ".S#/.E#"},
                              {V1 "exit: 2,0\nstart: 1, 0\nexit: 0,0\nmap:\n...", "ESE"},
                              {V1 "map:\n.#.", ".#."}};
    for (size_t i = 0; i < MZ_COUNT(cases); i++) {
        file in = {0};
        append(&in, cases[i][0], strlen(cases[i][0]));
        maze_map *expected = sketch(cases[i][1]);
        assert_reads_as(&in, NULL, expected);
        maze_free(expected);
    }
}

static void writing_then_reading_gives_the_same_maze(void **state)
{
    (void)state;
    const char *pieces[] = {" ",  "\t",   "\n", "\r",           "\\",   "x",
                            "41", "map:", "#",  "\xe8\xbf\xb7", "\xff", "\x1a"};
    for (uint64_t seed = 0; seed < 600; seed++) {
        maze_map *maze = scattered(seed);
        mz_random random = mz_random_from(seed);
        file title = {0};
        for (uint64_t count = seed % 60; count > 0; count--) {
            const char *piece = pieces[mz_random_below(&random, MZ_COUNT(pieces))];
            append(&title, piece, strlen(piece));
        }
        memcpy(maze->details.title, title.bytes, MZ_TEXT_SIZE);
        file out = written(maze, "maze");
        assert_reads_as(&out, NULL, maze);
        maze_free(maze);
    }
}

static void scatter_items(maze_map *maze, mz_random *random)
{
    for (int i = 0; i < 12; i++) {
        mz_cell cell = mz_random_below(random, maze->grid.cells);
        mz_link links[MZ_MAX_WAYS];
        uint32_t values = i < 4 ? MZ_KEY_COLOURS : (uint32_t)mz_links(&maze->grid, cell, links);
        mz_item item = {cell,
                        i < 2   ? MZ_KEY
                        : i < 4 ? MZ_DOOR
                                : MZ_ONE_WAY,
                        (uint16_t)mz_random_below(random, values)};
        if (i >= 8)
            item = (mz_item){cell, MZ_PORTAL, i % 2 ? MZ_MAX_PAIRS - 1 : 0};
        if (mz_is_floor(maze, cell))
            assert_ok(mz_item_put(maze, item, NULL));
    }
    mz_drop_unpaired_items(maze);
}

static void every_grid_and_mechanic_is_kept(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++)
        for (size_t kind = 0; mz_grid_kind_at(kind); kind++) {
            maze_map *maze = scattered_on(mz_grid_kind_at(kind), seed);
            mz_random random = mz_random_from(seed);
            scatter_items(maze, &random);
            maze->details.gather = seed & 4;
            maze->details.dark = seed & 8;
            file out = written(maze, "maze");
            assert_reads_as(&out, NULL, maze);
            maze_free(maze);
        }
}

static char tile_mark(const maze_map *tiles, mz_cell cell)
{
    if (!mz_is_floor(tiles, cell))
        return '#';
    return " SEE"[(cell == tiles->start) + 2 * (mz_fixture_at(tiles, cell) != NULL)];
}

static void text_is_the_block_twin(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        maze_map *maze = scattered(seed), *twin = NULL;
        if (!maze->blocks)
            assert_ok(mz_to_blocks(maze, &twin, NULL));
        const maze_map *tiles = twin ? twin : maze;
        file expected = {0}, out = written(maze, "text");
        for (mz_cell cell = 0; cell < tiles->grid.cells; cell++)
            append(&expected, (char[]){tile_mark(tiles, cell), '\n'},
                   (cell + 1) % (mz_cell)tiles->grid.width ? 1 : 2);
        char *first = strpbrk(expected.bytes, " SE"), *only_exit = strchr(expected.bytes, 'E');
        if (*first == 'S' && only_exit && !strpbrk(only_exit + 1, " SE"))
            *first = *only_exit = ' ';
        /* Floor is dots where spaces could be trimmed away. */
        for (char *dot = out.bytes; maze->blocks && (dot = strchr(dot, '.'));)
            *dot = ' ';
        const char *legend = "; # is wall\n";
        assert_string_equal(out.bytes + (out.bytes[0] == ';' ? strlen(legend) : 0), expected.bytes);
        assert_true(out.bytes[0] != ';' || strncmp(out.bytes, legend, strlen(legend)) == 0);
        maze_free(maze);
        maze_free(twin);
    }
}

static void mazedata_is_the_padded_twin(void **state)
{
    (void)state;
    int checked = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        maze_map *maze = scattered(seed), *twin = NULL;
        if (maze->grid.width < 60 && mz_check_writable(maze, "mazedata", NULL) == MAZE_OK) {
            if (!maze->blocks)
                assert_ok(mz_to_blocks(maze, &twin, NULL));
            const maze_map *tiles = twin ? twin : maze;
            file out = written(maze, "mazedata");
            maze_map *square = parsed(&out, "mazedata");
            maze_xy size = maze_size(tiles);
            assert_int_equal(square->grid.width, size.x > size.y ? size.x : size.y);
            for (mz_cell cell = 0; cell < square->grid.cells; cell++) {
                maze_xy at = mz_xy_of(&square->grid, cell);
                assert_int_equal(tile_mark(square, cell),
                                 tile_mark(tiles, mz_cell_of(&tiles->grid, at.x, at.y)));
            }
            file again = written(square, "mazedata");
            assert_string_equal(again.bytes, out.bytes);
            maze_free(square);
            checked++;
        }
        maze_free(maze);
        maze_free(twin);
    }
    assert_true(checked > 100);
}

static void mazedata_refuses_unfinished_mazes(void **state)
{
    (void)state;
    const struct {
        const char *text;
        maze_status status;
    } cases[] = {{V1 "map:\n.E", MAZE_NO_START},
                 {V1 "map:\nS.", MAZE_NO_EXIT},
                 {V1 "start: 1,0\nmap:\n.E", MAZE_CELL_TAKEN}};
    for (size_t i = 0; i < MZ_COUNT(cases); i++) {
        file in = {0}, out = {0};
        append(&in, cases[i].text, strlen(cases[i].text));
        maze_map *maze = parsed(&in, NULL);
        assert_int_equal(maze_write(maze, "mazedata", (maze_sink){append, &out}, NULL), cases[i].status);
        assert_int_equal(out.size, 0);
        maze_free(maze);
    }
}

static void losses_are_only_those_that_apply(void **state)
{
    (void)state;
    maze_map *plain = sketch("S./#E"), *largest = generated("kruskal", "square", 15, 15, 1),
             *wide = generated("kruskal", "square", 16, 2, 1);
    assert_int_equal(mz_mazedata_format.losses(plain), 0);
    assert_int_equal(mz_mazedata_format.losses(largest), MZ_LOSS_THIN_WALLS);
    assert_int_equal(mz_mazedata_format.losses(wide), MZ_LOSS_THIN_WALLS | MZ_LOSS_PADDED | MZ_LOSS_OVERSIZE);
    assert_int_equal(mz_text_format.losses(wide), MZ_LOSS_THIN_WALLS);
    plain->details = (mz_details){.author = "Ada", .seconds = 9};
    assert_int_equal(mz_mazedata_format.losses(plain), MZ_LOSS_AUTHOR | MZ_LOSS_TIME);
    maze_free(plain);
    maze_free(largest);
    maze_free(wide);
}

static void bad_files_name_the_line_and_the_cause(void **state)
{
    (void)state;
    const struct {
        const char *format, *text;
        maze_status status;
        int line;
    } cases[] = {{NULL, " \n", MAZE_EMPTY_FILE, 0},
                 {NULL, "Dear diary", MAZE_NOT_A_MAZE, 1},
                 {NULL, "\xff\xfez", MAZE_BAD_ENCODING, 0},
                 {NULL, "mousemaze 3\nwhatever", MAZE_NEWER_VERSION, 1},
                 {NULL, V1 "colour: red\n", MAZE_UNKNOWN_FIELD, 2},
                 {NULL, V1 "time: 1\ntime: 1\n", MAZE_REPEATED_FIELD, 3},
                 {NULL, V1 "time: -1\n", MAZE_BAD_VALUE, 2},
                 {NULL, V1 "title: \xc3\n", MAZE_BAD_ENCODING, 2},
                 {NULL, V1 "title: A\n", MAZE_MISSING_FIELD, 2},
                 {NULL, V1 "S.E\n", MAZE_NOT_A_FIELD, 2},
                 {NULL, V1 "size: 99999999999999999999x2\nmap:\nSE", MAZE_TOO_LARGE, 2},
                 {NULL, V1 "size: 2x2\nmap:\nSE", MAZE_ROW_COUNT, 4},
                 {NULL, V1 "map:\nSE\n...\n..", MAZE_ROW_LENGTH, 4},
                 {NULL, V1 "map:\nS.E\n..", MAZE_ROW_LENGTH, 4},
                 {NULL, V1 "map:\nS?E", MAZE_BAD_CHARACTER, 3},
                 {NULL, V1 "map:\nSE\nS.", MAZE_SECOND_START, 4},
                 {NULL, V1 "start: 1,0\nmap:\nSE", MAZE_SECOND_START, 2},
                 {NULL, V1 "exit: 1,0\nmap:\nS#", MAZE_IN_WALL, 2},
                 {NULL, V1 "map:\n+--+--+\n|S  E |\n+--+  +", MAZE_OPEN_RIM, 5},
                 {NULL, V1 "grid: hex\nmap:\n08", MAZE_BAD_CHARACTER, 4},
                 {NULL, V1 "grid: hex\nwalls: blocks\nmap:\n00", MAZE_BAD_VALUE, 3},
                 {NULL, V1 "grid: hex\nsize: 2\nmap:\n00", MAZE_BAD_VALUE, 3},
                 {NULL, V1 "grid: triangle\nsize: 2x2\nmap:\n00", MAZE_ROW_COUNT, 5},
                 {NULL, V1 "grid: circle\nmap:\n0\n00000", MAZE_ROW_LENGTH, 5},
                 {NULL, V1 "grid: triangle\none-way: 0,0 north\nmap:\n00", MAZE_BAD_VALUE, 3},
                 {NULL, V1 "dark: very\n", MAZE_BAD_VALUE, 2},
                 {NULL, V1 "key: 1,0\nmap:\nS.E", MAZE_BAD_VALUE, 2},
                 {NULL, V1 "key: 1,0 mauve\nmap:\nS.E", MAZE_BAD_VALUE, 2},
                 {NULL, V1 "door: 2,0 red\nmap:\nS.E", MAZE_CELL_TAKEN, 2},
                 {NULL, V1 "portal: 0,0 a\nportal: 1,0 a\nportal: 2,0 a\nmap:\n...", MAZE_BAD_VALUE, 4},
                 {NULL, V1 "portal: 0,0 a\nportal: 1,0 b\nportal: 2,0 a\nmap:\n...", MAZE_BAD_VALUE, 3},
                 {NULL, V1 "gather: yes\nmap:\nSEEEEEEEEE", MAZE_TOO_MANY_CHEESES, 3},
                 {"mazedata", "020\n010\n030", MAZE_NO_SIZE_LINE, 1},
                 {"mazedata", "3\n020\n010", MAZE_ROW_COUNT, 3},
                 {"mazedata", "3\n020\n01\n030", MAZE_ROW_LENGTH, 3},
                 {"mazedata", "2\n24\n13", MAZE_BAD_CHARACTER, 2},
                 {"mazedata", "2\n22\n13", MAZE_SECOND_START, 2},
                 {"mazedata", "99999\n23", MAZE_TOO_LARGE, 1}};
    for (size_t i = 0; i < MZ_COUNT(cases); i++) {
        maze_map *maze = NULL;
        maze_error error;
        assert_int_equal(maze_read(cases[i].text, strlen(cases[i].text), cases[i].format, &maze, &error),
                         cases[i].status);
        assert_int_equal(error.line, cases[i].line);
        assert_null(maze);
    }
}

static void damaged_files_are_refused_or_read_whole(void **state)
{
    (void)state;
    mz_random random = mz_random_from(1);
    for (size_t round = 0; round < 9000; round++) {
        file in = sample(round % MZ_COUNT(samples));
        for (int i = 0; i < 2; i++)
            in.bytes[mz_random_below(&random, (uint32_t)in.size)] =
                "\n\r #+-|~SE.019:\xe8"[mz_random_below(&random, 17)];
        /* A block of the exact size lets a sanitiser see any read past the end. */
        size_t size = round % 4 ? in.size : mz_random_below(&random, (uint32_t)in.size);
        char *exact = memcpy(mz_allocate(size, 1), in.bytes, size);
        maze_map *maze = NULL;
        maze_status status = maze_read(exact, size, samples[round % MZ_COUNT(samples)].format, &maze, NULL);
        assert_int_equal(status == MAZE_OK, maze != NULL);
        if (maze) {
            file out = written(maze, "maze");
            assert_reads_as(&out, NULL, maze);
        }
        maze_free(maze);
        mz_release(exact);
    }
}

static void a_full_sink_fails_the_write(void **state)
{
    (void)state;
    maze_map *maze = generated("kruskal", "square", 300, 300, 1);
    file out = {0};
    for (size_t i = 0; mz_format_at(i); i++)
        assert_int_equal(maze_write(maze, mz_format_at(i)->name, (maze_sink){append, &out}, NULL),
                         mz_format_at(i)->write ? MAZE_WRITE_FAILED : MAZE_UNKNOWN_NAME);
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_keep_their_meaning),
        cmocka_unit_test(untidy_files_read_the_same),
        cmocka_unit_test(utf16_is_read_in_either_order),
        cmocka_unit_test(typed_mazes_need_few_fields),
        cmocka_unit_test(writing_then_reading_gives_the_same_maze),
        cmocka_unit_test(every_grid_and_mechanic_is_kept),
        cmocka_unit_test(text_is_the_block_twin),
        cmocka_unit_test(mazedata_is_the_padded_twin),
        cmocka_unit_test(mazedata_refuses_unfinished_mazes),
        cmocka_unit_test(losses_are_only_those_that_apply),
        cmocka_unit_test(bad_files_name_the_line_and_the_cause),
        cmocka_unit_test(damaged_files_are_refused_or_read_whole),
        cmocka_unit_test(a_full_sink_fails_the_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
