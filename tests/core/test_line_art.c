#include "format/formats.h"
#include "support/oracle.h"

#include <stdio.h>

enum { SIDE = 16 };

typedef struct text {
    char bytes[1 << 14];
    size_t size;
} text;

static const mz_read_options by_content = {0};

static bool append(void *context, const void *bytes, size_t size)
{
    text *out = context;
    assert_true(out->size + size < sizeof out->bytes);
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
    return true;
}

static maze_map *read_as(const char *format, const char *bytes, size_t size, unsigned assumed)
{
    maze_map *maze = NULL;
    mz_reading reading;
    assert_ok(mz_read_file(bytes, size, &by_content, &reading, &maze, NULL));
    assert_string_equal(reading.format, format);
    assert_int_equal(reading.assumed, assumed);
    return maze;
}

static void assert_same(maze_map *read, const maze_map *expected)
{
    assert_int_equal(mz_maze_hash(read), mz_maze_hash(expected));
    maze_free(read);
}

static void assert_refused(const char *bytes, maze_status status, int line)
{
    maze_map *maze = NULL;
    maze_error error;
    assert_int_equal(maze_read(bytes, strlen(bytes), NULL, &maze, &error), status);
    assert_int_equal(error.line, line);
}

static void every_style_gives_the_same_maze(void **state)
{
    (void)state;
    const unsigned both = MZ_ASSUMED_START | MZ_ASSUMED_EXIT;
    const struct {
        const char *art;
        unsigned assumed;
    } styles[] = {
        {"+-+-+-+\n|S    |\n+-+-+ +\n|    E|\n+-+-+-+", 0},
        {"  +--+--+--+ \r  | p      |\r  +--+--+  +\r  |      g |\r  +--+--+--+\r", MZ_ASSUMED_MARKS},
        {"+ s +---+---+\n|           |\n+-------+   |\n|           e\n+-----------+", 0},
        {"+--+--+--+\n         |\n+--+--+  +\n|\n+--+--+--+", both | MZ_ASSUMED_GAPS},
        {"Mine\n+--+--+--+\n|S ..... |\n|        |\n+--+--+  +\n|        |\n|       G|\n+--+--+--+\nby me",
         MZ_ASSUMED_TITLE | MZ_ASSUMED_FOOTER | MZ_ASSUMED_FLOOR},
        {"┌────────┐\n│S       │\n├──┬──╴  │\n│       E│\n└────────┘", 0},
        {" _ _ _\n|_ _  |\n|_ _ _|", both | MZ_ASSUMED_FIRST_TO_LAST},
    };
    const char *native = "mousemaze 1\nmap:\n+--+--+--+\n|S       |\n+--+--+  +\n|      E |\n+--+--+--+\n";
    maze_map *expected = read_as("maze", native, strlen(native), 0);
    for (size_t i = 0; i < MZ_COUNT(styles); i++)
        assert_same(read_as("line-art", styles[i].art, strlen(styles[i].art), styles[i].assumed), expected);
    maze_free(expected);
}

static void damaged_art_is_refused(void **state)
{
    (void)state;
    assert_refused("+--+--+\n|   | |\n+--+--+", MAZE_BROKEN_WALL, 2);
    assert_refused("+--+--+\n|     |\n+- +--+\n|     |\n+--+--+", MAZE_BROKEN_WALL, 3);
    assert_refused("+--+--+\n|     |\n+--+  +\n|     |", MAZE_BROKEN_WALL, 4);
    assert_refused("+--+--+\n|     |\n+-+  +\n|     |\n+--+--+", MAZE_BROKEN_WALL, 3);
    assert_refused("+--+--+\n|S  S |\n+--+--+", MAZE_SECOND_START, 2);
    assert_refused("+--+--+\n|S  # |\n+--+--+", MAZE_BAD_CHARACTER, 2);
    assert_refused("+--+--+\n|     |\n+--+--+\n\n+--+--+\n|     |\n+--+--+", MAZE_SECOND_MAZE, 5);
    assert_refused(" _____\n|  |  |\n|  |__|\n|     |\n|_____|", MAZE_UNDERSCORE_ART, 0);
    assert_refused("┌─┬─┐\n│ │ │\n├─╴ │\n└───┘", MAZE_BOX_ART, 3);
}

static void micromouse_text_keeps_the_route(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        maze_map *maze = scattered(seed), *read = NULL;
        text out = {0};
        assert_ok(maze_write(maze, "micromouse", (maze_sink){append, &out}, NULL));
        assert_ok(maze_read(out.bytes, out.size, NULL, &read, NULL));
        const unsigned losses = mz_micromouse_format.losses(maze);
        if (!(losses & MZ_LOSS_START) && mz_require_ends(maze, NULL) == MAZE_OK)
            assert_int_equal(oracle_moves(read), oracle_moves(maze));
        assert_int_equal((losses & MZ_LOSS_SOLID) != 0, maze->blocks || mz_is_shaped(maze));
        maze_free(read);
        maze_free(maze);
    }
}

static void numbers_and_bytes_start_at_the_bottom_left(void **state)
{
    (void)state;
    const unsigned rule = MZ_ASSUMED_START | MZ_ASSUMED_EXIT | MZ_ASSUMED_MICROMOUSE_ENDS;
    const maze_xy steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    maze_map *maze = generated("kruskal", "square", SIDE, SIDE, 5);
    assert_ok(maze_set_ends(maze, &(maze_xy){0, 15}, &(maze_xy){7, 7}, NULL));
    for (int i = 1; i < 4; i++)
        assert_ok(mz_add_exit(maze, mz_cell_of(&maze->grid, 7 + i % 2, 7 + i / 2), NULL));
    char bytes[SIDE * SIDE] = {0};
    text numbers = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        const maze_xy at = {i / SIDE, SIDE - 1 - i % SIDE};
        char line[32];
        append(&numbers, line, (size_t)snprintf(line, sizeof line, "\n%d %d", i / SIDE, i % SIDE));
        for (int way = 0; way < 4; way++) {
            const bool wall = !maze_is_open(maze, at, (maze_xy){at.x + steps[way].x, at.y + steps[way].y});
            bytes[i] = (char)(bytes[i] | wall << way);
            append(&numbers, wall ? " 1" : " 0", 2);
        }
    }
    assert_same(read_as("micromouse-numbers", numbers.bytes, numbers.size, rule), maze);
    assert_same(read_as("micromouse-binary", bytes, sizeof bytes, rule), maze);
    int walled = 0;
    while (!(bytes[walled] & 2))
        walled++;
    bytes[walled] ^= 2;
    assert_same(read_as("micromouse-binary", bytes, sizeof bytes, rule | MZ_ASSUMED_ONE_SIDED_WALLS), maze);
    maze_free(maze);

    char *last = strrchr(numbers.bytes, '\n');
    last[2] = '4';
    assert_refused(numbers.bytes, MAZE_REPEATED_CELL, 257);
    last[2] = 'x';
    assert_refused(numbers.bytes, MAZE_NOT_A_CELL, 257);
    last[0] = 0;
    assert_refused(numbers.bytes, MAZE_CELL_COUNT, 0);
    (void)snprintf(last, 32, "\n99999 0 1 1 1 1");
    assert_refused(numbers.bytes, MAZE_TOO_LARGE, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_style_gives_the_same_maze),
                                       cmocka_unit_test(damaged_art_is_refused),
                                       cmocka_unit_test(micromouse_text_keeps_the_route),
                                       cmocka_unit_test(numbers_and_bytes_start_at_the_bottom_left)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
