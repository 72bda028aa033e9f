/* Pictures as plotting libraries, games and puzzle books draw them, each of one small maze. */
#include "frontend/files.h"
#include "frontend/pictures.h"
#include "support/check.h"
#include "support/round_trip.h"

#include <math.h>

enum { ACROSS = 13, DOWN = 11, TILE = 20, SIDE = 420, MARGIN = 50 };

enum {
    BLACK = 0,
    WHITE = 0xffffff,
    CHARCOAL = 0x282828,
    RED = 0xff0000,
    GREEN = 0x00c800,
    BLUE = 0x0000ff,
    BROWN = 0x6e3c14,
    CYAN = 0x00aac8,
    SALMON = 0xd46155,
    STRAW = 0xdceb71
};

/* '.' is the route from S to E, and ',' is floor that a search has been to. */
static const char *const rows[DOWN] = {"#############", //
                                       "#,#S....#,,,#", //
                                       "#,#,###.###,#", //
                                       "#,,,#,#.....#", //
                                       "#####,#####.#", //
                                       "#,,,,,,,#...#", //
                                       "#,#####,#.###", //
                                       "#,,,#,,,#...#", //
                                       "###,#,#####.#", //
                                       "#   #......E#", //
                                       "#############"};
static const maze_xy start = {3, 1}, finish = {11, 9};

static uint8_t pixels[SIDE][SIDE][3];

static void fill(int left, int top, int width, int height, int colour)
{
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            for (int channel = 0; channel < 3; channel++)
                pixels[y][x][channel] = (uint8_t)(colour >> (16 - 8 * channel));
}

static void dot(int x, int y, int radius, int colour)
{
    for (int down = -radius; down <= radius; down++) {
        const int reach = (int)sqrt(radius * radius - down * down);
        fill(x - reach, y + down, 2 * reach + 1, 1, colour);
    }
}

/* The colours are those of wall, route, searched floor and other floor. */
static void draw_blocks(const int *colours, int ground, int margin, int inset)
{
    static const char kinds[] = "#., ";
    fill(0, 0, SIDE, SIDE, ground);
    for (int y = 0; y < DOWN; y++)
        for (int x = 0; x < ACROSS; x++) {
            const char tile = rows[y][x];
            fill(margin + x * TILE + inset, margin + y * TILE + inset, TILE - 2 * inset, TILE - 2 * inset,
                 tile == 'S'   ? GREEN
                 : tile == 'E' ? RED
                               : colours[strchr(kinds, tile) - kinds]);
        }
}

static int place_of(int tile)
{
    return MARGIN + tile * TILE;
}

/* A cell is two tiles wide. */
static void draw_thin_walls(int colour)
{
    for (int y = 0; y < DOWN; y++)
        for (int x = !(y % 2); x < ACROSS; x += 2)
            if (rows[y][x] == '#')
                fill(place_of(x - x % 2) - 2, place_of(y - y % 2) - 2, x % 2 * 2 * TILE + 4,
                     y % 2 * 2 * TILE + 4, colour);
}

static void assert_read(int width, int height, bool blocks, maze_xy from, maze_xy to)
{
    const mz_colour_picture picture = {&pixels[0][0][0], width, height, sizeof pixels[0], 3};
    const int step = blocks ? 1 : 2;
    mz_reading reading;
    maze_map *maze = NULL;
    assert_ok(mz_read_colour_picture(&picture, NULL, NULL, &reading, NULL, &maze, NULL));
    assert_int_equal(reading.assumed & MZ_DOUBTS, 0);
    assert_int_equal(maze->grid.width, ACROSS / step);
    assert_int_equal(maze->grid.height, DOWN / step);
    for (int y = 1; y < DOWN - 1; y++)
        for (int x = 1 + y % 2; x < ACROSS - 1; x += 2) {
            const maze_xy before = {(x - y % 2) / step, (y - x % 2) / step},
                          after = {before.x + y % 2, before.y + x % 2};
            assert_int_equal(maze_is_open(maze, before, after), rows[y][x] != '#');
        }
    assert_int_equal(maze->start, mz_cell_of(&maze->grid, from.x / step, from.y / step));
    assert_int_equal(mz_first_exit(maze), mz_cell_of(&maze->grid, to.x / step, to.y / step));
    maze_free(maze);
}

static void walls_may_have_the_colour_of_the_paper(void **state)
{
    (void)state;
    for (int margin = 0; margin <= MARGIN; margin += MARGIN) {
        draw_blocks((int[]){WHITE, BLUE, BLACK, BLACK}, WHITE, margin, 0);
        assert_read(ACROSS * TILE + 2 * margin, DOWN * TILE + 2 * margin, true, start, finish);
    }
}

static void the_ends_stand_out_among_the_tiles_of_a_search(void **state)
{
    (void)state;
    draw_blocks((int[]){CHARCOAL, STRAW, SALMON, WHITE}, BLACK, 0, 1);
    assert_read(ACROSS * TILE, DOWN * TILE, true, start, finish);
}

static void black_lines_may_part_coloured_blocks(void **state)
{
    (void)state;
    draw_blocks((int[]){BLUE, WHITE, WHITE, WHITE}, BLACK, 0, 1);
    assert_read(ACROSS * TILE, DOWN * TILE, true, start, finish);
}

static void red_is_no_part_of_a_brown_wall(void **state)
{
    (void)state;
    draw_blocks((int[]){BROWN, WHITE, WHITE, WHITE}, WHITE, MARGIN, 0);
    assert_read(SIDE, SIDE, true, start, finish);
}

static void paint_round_a_dot_is_no_wall(void **state)
{
    (void)state;
    fill(0, 0, SIDE, SIDE, WHITE);
    fill(place_of(start.x - 1), place_of(start.y - 1), 6 * TILE, 2 * TILE + 2, CYAN);
    draw_thin_walls(BLACK);
    dot(place_of(start.x), place_of(start.y), 14, RED);
    dot(place_of(finish.x), place_of(finish.y), 14, GREEN);
    assert_read(SIDE, SIDE, false, finish, start);
}

static void draw_with_gaps(void)
{
    fill(0, 0, SIDE, SIDE, WHITE);
    draw_thin_walls(BLACK);
    fill(place_of(0) - 2, place_of(2) + 2, 4, 2 * TILE - 4, WHITE);
    fill(place_of(ACROSS - 1) - 2, place_of(6) + 2, 4, 2 * TILE - 4, WHITE);
}

static void a_letter_does_not_shut_a_gap(void **state)
{
    (void)state;
    draw_with_gaps();
    fill(place_of(ACROSS - 1) + 3, place_of(7) - 13, 3, 26, BLACK);
    fill(place_of(ACROSS - 1) + 3, place_of(7) - 13, 14, 3, BLACK);
    assert_read(SIDE, SIDE, false, (maze_xy){1, 3}, (maze_xy){ACROSS - 2, 7});
}

static unsigned assumptions(void)
{
    const mz_colour_picture picture = {&pixels[0][0][0], SIDE, SIDE, sizeof pixels[0], 3};
    mz_reading reading;
    maze_map *maze = NULL;
    assert_ok(mz_read_colour_picture(&picture, NULL, NULL, &reading, NULL, &maze, NULL));
    maze_free(maze);
    return reading.assumed;
}

static void black_dots_away_from_two_gaps_are_doubted(void **state)
{
    (void)state;
    draw_with_gaps();
    dot(place_of(3), place_of(5), 7, BLACK);
    dot(place_of(7), place_of(9), 7, BLACK);
    assert_int_equal(assumptions(), MZ_ASSUMED_MARKED_ENDS | MZ_DOUBTFUL_FIT);
}

static void the_ends_of_a_route_are_doubted_among_stains(void **state)
{
    (void)state;
    draw_blocks((int[]){BLACK, CYAN, WHITE, WHITE}, WHITE, MARGIN, 0);
    fill(place_of(start.x), place_of(start.y), TILE, TILE, CYAN);
    fill(place_of(finish.x), place_of(finish.y), TILE, TILE, CYAN);
    assert_int_equal(assumptions(), MZ_ASSUMED_MARKED_ENDS);
    fill(place_of(2), place_of(4), 5, 5, BLUE);
    assert_int_equal(assumptions(), MZ_ASSUMED_MARKED_ENDS | MZ_DOUBTFUL_FIT);
}

static void a_filled_cell_among_thin_walls_survives_saving(void **state)
{
    (void)state;
    fill(0, 0, SIDE, SIDE, WHITE);
    draw_thin_walls(BLACK);
    fill(place_of(2), place_of(6), 2 * TILE, 2 * TILE, BLACK);
    maze_map *read = NULL;
    const mz_colour_picture picture = {&pixels[0][0][0], SIDE, SIDE, sizeof pixels[0], 3};
    mz_reading reading;
    assert_ok(mz_read_colour_picture(&picture, NULL, NULL, &reading, NULL, &read, NULL));
    assert_false(read->blocks || mz_is_floor(read, mz_cell_of(&read->grid, 1, 3)));
    assert_true(survives_round_trips(read));
    maze_free(read);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(walls_may_have_the_colour_of_the_paper),
                                       cmocka_unit_test(the_ends_stand_out_among_the_tiles_of_a_search),
                                       cmocka_unit_test(black_lines_may_part_coloured_blocks),
                                       cmocka_unit_test(red_is_no_part_of_a_brown_wall),
                                       cmocka_unit_test(paint_round_a_dot_is_no_wall),
                                       cmocka_unit_test(a_filled_cell_among_thin_walls_survives_saving),
                                       cmocka_unit_test(a_letter_does_not_shut_a_gap),
                                       cmocka_unit_test(black_dots_away_from_two_gaps_are_doubted),
                                       cmocka_unit_test(the_ends_of_a_route_are_doubted_among_stains)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
