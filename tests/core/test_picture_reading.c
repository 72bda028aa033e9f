#include "base/random.h"
#include "frontend/files.h"
#include "model/blocks.h"
#include "support/check.h"

#include <math.h>

enum { SIDE = 640, PALE = 170, ROUNDS = 300 };

typedef struct canvas {
    uint8_t pixels[SIDE * SIDE];
    int width, height;
} canvas;

typedef struct style {
    double pitch, stroke, margin;
    int title; /* the height kept for it */
    bool crisp;
} style;

static canvas page;

static void clear(double width, double height)
{
    page.width = (int)ceil(width);
    page.height = (int)ceil(height);
    assert_true(page.width <= SIDE && page.height <= SIDE);
    memset(page.pixels, 255, sizeof page.pixels);
}

static double overlap(int pixel, double from, double length)
{
    return fmax(0, fmin(pixel + 1, from + length) - fmax(pixel, from));
}

/* Rectangles that abut add up to solid ink. */
static void fill(double left, double top, double width, double height, int ink, bool crisp)
{
    for (int y = (int)top; y < top + height; y++)
        for (int x = (int)left; x < left + width; x++) {
            const bool middle =
                x + 0.5 >= left && x + 0.5 < left + width && y + 0.5 >= top && y + 0.5 < top + height;
            const double share = crisp ? middle : overlap(x, left, width) * overlap(y, top, height);
            page.pixels[y * SIDE + x] = (uint8_t)fmax(0, round(page.pixels[y * SIDE + x] - ink * share));
        }
}

static void blur(void)
{
    for (int step = 1; step <= SIDE; step *= SIDE)
        for (int i = 0; i + step < SIDE * page.height; i++)
            page.pixels[i] = (uint8_t)((page.pixels[i] + page.pixels[i + step]) / 2);
}

static double place_of(style look, int tile)
{
    const int cell = tile / 2;
    return look.margin + cell * look.pitch + tile % 2 * look.stroke;
}

/* Draws the block twin, with gaps above its first cell and below its last, and pale marks in those cells. */
static void draw(const maze_map *maze, style look)
{
    const int across = 2 * maze->grid.width + 1, down = 2 * maze->grid.height + 1;
    const double sizes[2] = {look.stroke, look.pitch - look.stroke};
    clear(place_of(look, across) + look.margin, place_of(look, down) + look.margin + look.title);
    for (int letter = 0; look.title && letter < 2; letter++) {
        fill(look.margin + 2.3 + 7 * letter, 2, 2.5, 11, 255, false);
        fill(look.margin + 2.3 + 7 * letter, 2, 5.2, 2.4, 255, false);
    }
    for (int y = 0; y < down; y++)
        for (int x = 0; x < across; x++) {
            const bool first = x == 1 && y <= 1, last = x == across - 2 && y >= down - 2;
            const int ink =
                first || last ? (look.crisp && y % 2) * (255 - PALE) : 255 * mz_twin_is_wall(maze, x, y);
            fill(place_of(look, x), place_of(look, y) + look.title, sizes[x % 2], sizes[y % 2], ink,
                 look.crisp);
        }
}

static maze_status read_page(maze_map **maze)
{
    mz_reading reading;
    return mz_read_picture(&(maze_picture){page.pixels, page.width, page.height, SIDE}, &reading, maze, NULL);
}

static double between(mz_random *random, double low, double high)
{
    return low + (high - low) * mz_random_below(random, 1000) / 1000;
}

/* 1 if the page was refused. Whatever is read has to be right. */
static int refusals(maze_map *maze, style look)
{
    const int width = maze->grid.width, height = maze->grid.height;
    maze_map *read = NULL, *twin = NULL;
    assert_ok(maze_set_ends(maze, &(maze_xy){0, 0}, &(maze_xy){width - 1, height - 1}, NULL));
    if (look.pitch == 2 * look.stroke && look.margin != look.pitch) {
        assert_ok(mz_to_blocks(maze, &twin, NULL));
        const maze_xy ends[2] = {{1, 0}, {2 * width - 1, 2 * height}};
        for (int i = 0; i < 2; i++)
            mz_bit_clear(twin->solid, mz_cell_of(&twin->grid, ends[i].x, ends[i].y));
        assert_ok(maze_set_ends(twin, &ends[0], &ends[1], NULL));
    }
    const maze_status status = read_page(&read);
    const bool right = status == MAZE_OK && mz_maze_hash(read) == mz_maze_hash(twin ? twin : maze);
    if (!right)
        print_message("%dx%d, pitch %g, stroke %g, margin %g, title %d: status %d\n", width, height,
                      look.pitch, look.stroke, look.margin, look.title, status);
    assert_true(right || status == MAZE_NO_LATTICE);
    maze_free(read);
    maze_free(twin);
    maze_free(maze);
    return !right;
}

static maze_map *some_maze(mz_random *random, int least, uint32_t spread)
{
    const int width = least + (int)mz_random_below(random, spread),
              height = least + (int)mz_random_below(random, spread);
    return generated("kruskal", "square", width + (width * height == 1), height, mz_random_next(random));
}

static void whole_pixels_always_read_back(void **state)
{
    (void)state;
    mz_random random = mz_random_from(1);
    int refused = 0;
    for (int i = 0; i < 3 * ROUNDS; i++) {
        maze_map *maze = some_maze(&random, 1, i % 2 ? 3 : 14);
        const int pitch = 2 + i % 23, tile = 1 + i % 16, stroke = mz_max(1, pitch / 12),
                  title = i % 5 ? 0 : 18;
        style look =
            i % 3 ? (style){pitch, stroke, pitch, title, true} : (style){2 * tile, tile, tile, title, true};
        look.title *= look.pitch * maze->grid.width > 24;
        draw(maze, look);
        refused += refusals(maze, look);
    }
    assert_int_equal(refused, 0);
}

static void soft_pictures_are_read_rightly_and_seldom_refused(void **state)
{
    (void)state;
    mz_random random = mz_random_from(2);
    int refused = 0;
    for (int i = 0; i < 2 * ROUNDS; i++) {
        maze_map *maze = some_maze(&random, 4, 14);
        style look = {.pitch = between(&random, 7, 30),
                      .margin = between(&random, 2, 20),
                      .title = i % 5 ? 0 : 18,
                      .crisp = i % 7 == 0};

        look.stroke = i % 2 ? look.pitch / 2 : between(&random, 1.2, 0.4 * look.pitch);
        draw(maze, look);
        if (i % 3 == 0 && !look.crisp)
            blur();
        refused += refusals(maze, look);
    }
    assert_in_range(refused, 0, ROUNDS / 20);
}

static void tiles_of_a_pixel_and_a_half_over_are_blocks(void **state)
{
    (void)state;
    mz_random random = mz_random_from(4);
    int refused = 0;
    for (int i = 0; i < ROUNDS; i++) {
        maze_map *maze = some_maze(&random, 4, 14);
        const double tile = 3.5 + i % 9 + (i % 4 < 2 ? 0 : between(&random, -0.03, 0.03));
        const style look = {2 * tile, tile, between(&random, 2, 20), 0, i % 2};
        draw(maze, look);
        refused += refusals(maze, look);
    }
    assert_in_range(refused, 0, ROUNDS / 20);
}

static void other_pictures_are_refused(void **state)
{
    (void)state;
    mz_random random = mz_random_from(3);
    for (int kind = 0; kind < 6; kind++) {
        clear(200, 200);
        for (int y = 0; y < page.height; y++)
            for (int x = 0; x < page.width; x++) {
                const double radius = hypot(x - 100, y - 100);
                const bool ring = radius < 95 && (int)radius % 10 < 2,
                           slant = (x + 2 * y) % 17 < 2 || (x + 400 - 2 * y) % 17 < 2;
                const int greys[] = {255,         0,           (int)mz_random_below(&random, 256),
                                     (x + y) / 2, 255 * !ring, 255 * !slant};
                page.pixels[y * SIDE + x] = (uint8_t)greys[kind];
            }
        maze_map *maze = NULL;
        assert_int_equal(read_page(&maze), MAZE_NO_LATTICE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(whole_pixels_always_read_back),
                                       cmocka_unit_test(soft_pictures_are_read_rightly_and_seldom_refused),
                                       cmocka_unit_test(tiles_of_a_pixel_and_a_half_over_are_blocks),
                                       cmocka_unit_test(other_pictures_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
