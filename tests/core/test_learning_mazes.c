/* Spelling, counting, picture and name mazes, walked by a plain search that asks only maze_is_open(). */
#include "support/check.h"

#include "base/memory.h"
#include "base/random.h"
#include "frontend/learning.h"
#include "frontend/pages.h"

enum { MOST_CELLS = 8192 };

/* By cell: the one before it on the way from the start. */
static mz_cell came_from[MOST_CELLS];
static bool on_route[MOST_CELLS];

static void walk_on(const maze_map *maze, mz_cell cell)
{
    mz_link links[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
        mz_cell next = links[way].to;
        if (next == MZ_NO_CELL || next == came_from[cell] ||
            !maze_is_open(maze, mz_xy_of(&maze->grid, cell), mz_xy_of(&maze->grid, next)))
            continue;
        assert_int_equal(came_from[next], MZ_NO_CELL); /* or there is a loop */
        came_from[next] = cell;
        walk_on(maze, next);
    }
}

/* Fails unless there is exactly one way to every cell. Returns the cells of the route. */
static int walk_perfect_maze(const maze_map *maze)
{
    assert_true(maze->grid.cells <= MOST_CELLS);
    assert_string_equal(maze_id(maze), "");
    memset(came_from, 0xff, sizeof came_from);
    memset(on_route, 0, sizeof on_route);
    came_from[maze->start] = maze->start;
    walk_on(maze, maze->start);
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
        assert_true(mz_is_floor(maze, cell) == (came_from[cell] != MZ_NO_CELL));
    int length = 0;
    for (mz_cell cell = mz_first_exit(maze); !on_route[cell]; cell = came_from[cell], length++)
        on_route[cell] = true;
    return length;
}

static size_t labels_up_to(const maze_map *maze, mz_cell cell, uint32_t *labels)
{
    size_t count = cell == maze->start ? 0 : labels_up_to(maze, came_from[cell], labels);
    labels[count] = maze->labels[cell];
    return count + (labels[count] != 0);
}

static maze_map *made(mz_learning learning, const maze_recipe *recipe)
{
    maze_map *maze = NULL;
    assert_ok(mz_make_learning_maze(&learning, recipe, NULL, &maze, NULL));
    return maze;
}

static maze_recipe any_recipe(uint64_t seed)
{
    maze_recipe recipe = maze_default_recipe();
    recipe.seed = seed;
    recipe.grid = nth_grid(seed)->name;
    recipe.algorithm = seed % 3 ? "kruskal" : "backtracker";
    recipe.width = recipe.height = 2 + (int32_t)(seed % 11);
    recipe.shape = seed % 11 > 8 ? "heart" : NULL;
    recipe.blocks = seed % 8 == 0;
    return recipe;
}

static void only_the_route_spells_the_word(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        uint32_t codes[12];
        size_t count;
    } words[] = {{"A", {'A'}, 1},
                 {"JAZZ", {'J', 'A', 'Z', 'Z'}, 4},
                 {"Ice créam", {'I', 'c', 'e', 'c', 'r', 0xe9, 'a', 'm'}, 8},
                 {"老鼠", {0x8001, 0x9f20}, 2},
                 {"MISSISSIPPI", {'M', 'I', 'S', 'S', 'I', 'S', 'S', 'I', 'P', 'P', 'I'}, 11}};
    size_t decoys = 0;
    for (uint64_t seed = 0; seed < 220; seed++) {
        const maze_recipe recipe = any_recipe(seed);
        const uint32_t *word = words[seed % 5].codes;
        const size_t length = words[seed % 5].count;
        maze_map *maze = made((mz_learning){MZ_SPELLING, .word = words[seed % 5].text}, &recipe);
        walk_perfect_maze(maze);
        uint32_t met[MOST_CELLS];
        assert_int_equal(labels_up_to(maze, mz_first_exit(maze), met), length);
        assert_memory_equal(met, word, length * sizeof *word);
        for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
            if (on_route[cell] || !mz_is_floor(maze, cell))
                continue;
            mz_cell fork = cell;
            while (!on_route[fork])
                fork = came_from[fork];
            size_t passed = labels_up_to(maze, fork, met), count = labels_up_to(maze, cell, met);
            assert_false(count == length && memcmp(met, word, length * sizeof *word) == 0);
            assert_true(passed == length || maze->labels[cell] != word[passed]);
            assert_true(maze->labels[cell] == 0 || maze->labels[cell] > 127 ||
                        !strchr("AEIOUYaeiouy", (int)maze->labels[cell]));
            decoys += maze->labels[cell] != 0;
        }
        maze_free(maze);
    }
    assert_true(decoys > 2000);
}

static void only_the_route_counts(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 130; seed++) {
        const maze_recipe recipe = any_recipe(seed);
        const uint32_t step = seed % 13 ? (uint32_t)(seed % 13) : MZ_LARGEST_COUNTING_STEP;
        maze_map *maze = made((mz_learning){MZ_COUNTING, .step = (int)step}, &recipe);
        int room = walk_perfect_maze(maze) - 2;
        uint32_t met[MOST_CELLS];
        size_t count = labels_up_to(maze, mz_first_exit(maze), met);
        assert_int_equal(count, mz_clamp(room, 5, 12));
        for (uint32_t i = 0; i < count; i++)
            assert_int_equal(met[i], MZ_NUMBER_LABEL + step * (i + 1));
        for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
            if (!on_route[cell] && maze->labels[cell] && step > 1)
                assert_int_not_equal((maze->labels[cell] - MZ_NUMBER_LABEL) % step, 0);
        maze_free(maze);
    }
}

enum { SIDE = 12, MARGIN = 2 };

/* A blot that a random walk has spread to all four sides, so that a pixel is a pixel of the maze's. */
static void draw_blot(uint8_t pixels[SIDE][SIDE], uint64_t seed)
{
    mz_random random = mz_random_from(seed);
    memset(pixels, 255, (size_t)SIDE * SIDE);
    for (int x = SIDE / 2, y = SIDE / 2, sides = 0; sides != 15;) {
        int *moved = mz_random_below(&random, 2) ? &x : &y;
        *moved = mz_clamp(*moved + 2 * (int)mz_random_below(&random, 2) - 1, 0, SIDE - 1);
        pixels[y][x] = 0;
        sides |= (x == 0) | (y == 0) << 1 | (x == SIDE - 1) << 2 | (y == SIDE - 1) << 3;
    }
}

static void the_route_is_the_picture(void **state)
{
    (void)state;
    enum { ROUNDS = 100, CELLS = 2 * (SIDE + MARGIN) };
    int short_tails = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        uint8_t pixels[SIDE][SIDE];
        draw_blot(pixels, seed);
        maze_recipe recipe = maze_default_recipe();
        recipe.seed = seed;
        recipe.width = recipe.height = CELLS;
        recipe.mask = &(maze_picture){*pixels, SIDE, SIDE, SIDE};
        maze_map *maze = made((mz_learning){.kind = MZ_ROUTE_PICTURE}, &recipe);
        int tails = walk_perfect_maze(maze);
        assert_false(mz_is_shaped(maze));
        for (int y = 0; y < 2 * SIDE; y++)
            for (int x = 0; x < 2 * SIDE; x++)
                if (pixels[y / 2][x / 2] == 0) {
                    assert_true(on_route[mz_cell_of(&maze->grid, x + MARGIN, y + MARGIN)]);
                    tails--;
                }
        assert_int_equal(mz_xy_of(&maze->grid, maze->start).x, 0);
        assert_int_equal(mz_xy_of(&maze->grid, mz_first_exit(maze)).x, CELLS - 1);
        assert_in_range(tails, 2 * MARGIN, 2 * CELLS);
        short_tails += tails == 2 * MARGIN;
        maze_free(maze);
    }
    assert_true(short_tails > ROUNDS / 2);
}

static void built_in_shapes_have_short_tails(void **state)
{
    (void)state;
    const mz_learning picture = {.kind = MZ_ROUTE_PICTURE};
    for (uint64_t seed = 0; seed < 30; seed++) {
        maze_recipe recipe = maze_default_recipe();
        recipe.seed = seed;
        recipe.shape = maze_shape_name(seed % 6);
        mz_size_for_learning(&picture, &recipe);
        maze_map *maze = made(picture, &recipe), *pixels = NULL;
        recipe.width = recipe.height = recipe.width / 2 - MARGIN;
        assert_ok(maze_generate(&recipe, NULL, &pixels, NULL));
        int tails = walk_perfect_maze(maze);
        for (mz_cell cell = 0; cell < pixels->grid.cells; cell++)
            tails -= 4 * mz_is_inside(pixels, cell);
        assert_in_range(tails, 2 * MARGIN, 12);
        maze_free(maze);
        maze_free(pixels);
    }
}

static void refuses_what_would_spoil_it(void **state)
{
    (void)state;
    maze_recipe recipe = maze_default_recipe();
    maze_error error;
    const struct {
        mz_learning learning;
        maze_status status;
    } cases[] = {{{MZ_SPELLING, .word = " "}, MAZE_BAD_VALUE},
                 {{MZ_SPELLING, .word = "a\xff"}, MAZE_BAD_CHARACTER},
                 {{MZ_SPELLING, .word = "abcdefghijklmnopqrstuvwxyzabcdefghijklmno"}, MAZE_TEXT_TOO_LONG},
                 {{MZ_COUNTING, .step = 0}, MAZE_BAD_VALUE},
                 {{MZ_COUNTING, .step = MZ_LARGEST_COUNTING_STEP + 1}, MAZE_BAD_VALUE},
                 {{.kind = MZ_ROUTE_PICTURE}, MAZE_BAD_VALUE}};
    for (size_t i = 0; i < MZ_COUNT(cases); i++)
        assert_int_equal(mz_check_learning(&cases[i].learning, &recipe, NULL), cases[i].status);
    recipe.braid = 10;
    assert_int_equal(mz_check_learning(&(mz_learning){MZ_COUNTING, .step = 2}, &recipe, &error),
                     MAZE_NOT_FOR_PUZZLES);
    assert_string_equal(error.text, "braid");
}

/* Stands in for a font: every character is a frame. */
static maze_picture draw_frame(void *context, const char *text)
{
    static const uint8_t frame[] = {0,   0, 0, 0,   0,   0,   255, 255, 255, 0, 0, 255, 255,
                                    255, 0, 0, 255, 255, 255, 0,   0,   0,   0, 0, 0};
    *(size_t *)context += strlen(text);
    return (maze_picture){frame, 5, 5, 5};
}

static bool is_in_letter(const maze_map *maze, int x, int y)
{
    mz_cell cell = mz_cell_of(&maze->grid, x, y);
    return cell != MZ_NO_CELL && maze->labels[cell] == MZ_TINT_LABEL;
}

static bool is_in_fat_stroke(const maze_map *maze, maze_xy at)
{
    for (int i = 0; i < 4; i++) {
        int x = at.x - i % 2, y = at.y - i / 2;
        if (is_in_letter(maze, x, y) && is_in_letter(maze, x + 1, y) && is_in_letter(maze, x, y + 1) &&
            is_in_letter(maze, x + 1, y + 1))
            return true;
    }
    return false;
}

static void a_name_is_a_real_maze_that_fits(void **state)
{
    (void)state;
    static const char *const names[] = {"CHRISTOPHER",
                                        "JO",
                                        "MARY-JANE O'NEIL",
                                        "JOSE\xcc\x81",
                                        "王小明",
                                        "I",
                                        "NGUYE\xcc\x82\xcc\x83N",
                                        "FRANC\xcc\xa7OIS Q.",
                                        "BDGKLVWXZ 0123",
                                        "456789 ÆØĐŁ",
                                        "ALEXANDER WILLIAMSON",
                                        "CHRISTOPHER WILLIAMSON",
                                        "ELIZABETH MONTGOMERY",
                                        "I\xcc\x81"};
    for (uint64_t seed = 0; seed < 2 * MZ_COUNT(names); seed++) {
        size_t drawn = 0;
        bool shortened = false;
        const mz_name_request request = {names[seed / 2], {{40, 52}, {59, 33}}, draw_frame, &drawn, false};
        maze_recipe recipe = maze_default_recipe();
        recipe.seed = seed;
        maze_map *maze = NULL;
        assert_ok(mz_make_name_maze(&request, &recipe, NULL, &maze, &shortened, NULL));
        assert_true((drawn > 0) == (seed / 2 == 4));
        assert_false(shortened);
        maze_xy size = maze_size(maze);
        assert_true((size.x <= 40 && size.y <= 52) || (size.x <= 59 && size.y <= 33));
        int length = walk_perfect_maze(maze), forks = 0;
        for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
            forks += mz_is_floor(maze, cell) && !on_route[cell] && on_route[came_from[cell]];
            assert_true(!maze->labels[cell] || is_in_fat_stroke(maze, mz_xy_of(&maze->grid, cell)));
        }
        assert_true(length >= 20 && forks >= 8);
        maze_free(maze);
    }
}

static void a_name_fits_with_its_mouse_and_cheese(void **state)
{
    (void)state;
    static const char *const names[] = {"BALB 1", "HANNAH", "EMIL HILL", "ZOE", "TOM WATT"};
    const maze_recipe recipe = maze_default_recipe();
    for (size_t round = 0; round < 100; round++) {
        const size_t step = round / MZ_COUNT(names);
        const mz_point room = {43.4 + (double)step, 36};
        const mz_name_request request = {names[round % MZ_COUNT(names)], .rooms = {room}};
        bool shortened = false;
        maze_map *maze = NULL;
        assert_ok(mz_make_name_maze(&request, &recipe, NULL, &maze, &shortened, NULL));
        const mz_box box = mz_figure_bounds(&(mz_figure){maze, .style = MZ_CHILD_FIGURE});
        assert_true(box.right - box.left <= room.x + 1e-6 && box.bottom - box.top <= room.y + 1e-6);
        maze_free(maze);
    }
}

static void a_name_that_cannot_fit_keeps_its_first_word(void **state)
{
    (void)state;
    const maze_recipe recipe = maze_default_recipe();
    bool shortened = false;
    mz_name_request request = {"JO FEATHERSTONEHAUGH-CHOLMONDELEY", .rooms = {{40, 52}, {59, 33}}};
    maze_map *cut = NULL, *first = NULL;
    assert_ok(mz_make_name_maze(&request, &recipe, NULL, &cut, &shortened, NULL));
    assert_true(shortened);
    request.name = "JO";
    assert_ok(mz_make_name_maze(&request, &recipe, NULL, &first, &shortened, NULL));
    assert_int_equal(mz_maze_hash(cut), mz_maze_hash(first));
    maze_free(cut);
    request.name = "JO FEATHERSTONEHAUGH-CHOLMONDELEY";
    request.keep_whole = true;
    assert_ok(mz_make_name_maze(&request, &recipe, NULL, &cut, &shortened, NULL));
    assert_true(!shortened && cut->grid.cells > 40 * 52);
    maze_free(cut);
    maze_free(first);
    request.name = "(?)";
    assert_int_equal(mz_make_name_maze(&request, &recipe, NULL, &first, &shortened, NULL), MAZE_EMPTY_SHAPE);
}

static void only_plain_words_on_squares_are_wrapped(void **state)
{
    (void)state;
    maze_recipe recipe = maze_default_recipe();
    assert_true(mz_suits_name_maze("CLASS 3-B 小明", &recipe));
    assert_false(mz_suits_name_maze("TOM & JO", &recipe) || mz_suits_name_maze("", &recipe));
    recipe.grid = "hex";
    assert_false(mz_suits_name_maze("JO", &recipe));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_route_spells_the_word),
        cmocka_unit_test(only_the_route_counts),
        cmocka_unit_test(the_route_is_the_picture),
        cmocka_unit_test(built_in_shapes_have_short_tails),
        cmocka_unit_test(refuses_what_would_spoil_it),
        cmocka_unit_test(a_name_is_a_real_maze_that_fits),
        cmocka_unit_test(a_name_fits_with_its_mouse_and_cheese),
        cmocka_unit_test(only_plain_words_on_squares_are_wrapped),
        cmocka_unit_test(a_name_that_cannot_fit_keeps_its_first_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
