/* The rating: an oracle for mazes without loops, and the orderings that a player would expect. */
#include "support/oracle.h"

#include "model/blocks.h"
#include "puzzle/puzzle.h"

#include <stdlib.h>

/* Frees the maze. */
static uint32_t rating_of(maze_map *maze)
{
    maze_route *route = NULL;
    uint32_t rating = UINT32_MAX;
    assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
    assert_ok(mz_rate(maze, route, NULL, &rating));
    maze_route_free(route);
    maze_free(maze);
    return rating;
}

static int blocks_between(maze_xy a, maze_xy b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static int binary_digits(int number)
{
    int digits = 0;
    for (; number > 0; number /= 2)
        digits++;
    return digits;
}

enum { SIDE = 12 };

static maze_xy neighbour(maze_xy at, int way)
{
    return (maze_xy){at.x + (way == 1) - (way == 3), at.y + (way == 2) - (way == 0)};
}

/* Walks a side passage of a maze without loops, as far as so many steps from its fork. */
static void walk_side_passage(const maze_map *maze, maze_xy fork, maze_xy first, int most_steps,
                              int *dead_ends, int *most_back)
{
    struct place {
        maze_xy at, from;
        int steps, back;
    } stack[SIDE * SIDE] = {{first, fork, 1, 0}};
    for (int count = 1; count > 0;) {
        struct place here = stack[--count];
        *most_back = mz_max(*most_back, here.back);
        if (here.steps == most_steps)
            continue;
        int before = count;
        for (int way = 0; way < 4; way++) {
            maze_xy to = neighbour(here.at, way);
            bool nearer = blocks_between(fork, to) < blocks_between(fork, here.at);
            if (maze_is_open(maze, here.at, to) && blocks_between(to, here.from) > 0)
                stack[count++] = (struct place){to, here.at, here.steps + 1, here.back + nearer};
        }
        *dead_ends += count == before;
    }
}

static int oracle_rating(const maze_map *maze)
{
    maze_route *route = NULL;
    assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
    size_t moves = maze_route_moves(route);
    int rating = 0;
    for (size_t move = 0; move < moves; move++) {
        maze_xy fork = maze_route_place(route, move);
        bool straight = blocks_between(fork, maze_route_place(route, moves)) == (int)(moves - move);
        for (int way = 0; way < 4; way++) {
            maze_xy to = neighbour(fork, way);
            if (!maze_is_open(maze, fork, to) || blocks_between(to, maze_route_place(route, move + 1)) == 0 ||
                (move > 0 && blocks_between(to, maze_route_place(route, move - 1)) == 0))
                continue;
            int dead_ends = 0, back = 0;
            walk_side_passage(maze, fork, to, (int)(moves - move), &dead_ends, &back);
            rating += straight ? dead_ends > 0 : binary_digits(dead_ends) + binary_digits(back);
        }
    }
    maze_route_free(route);
    return rating;
}

static void perfect_mazes_agree_with_the_oracle(void **state)
{
    (void)state;
    static const char *const algorithms[] = {"kruskal", "backtracker", "prim"};
    for (int seed = 0; seed < 300; seed++) {
        maze_map *maze =
            generated(algorithms[seed % 3], "square", SIDE - seed % 7, SIDE - seed % 5, (uint64_t)seed);
        int expected = oracle_rating(maze);
        assert_int_equal(rating_of(maze), expected);
    }
}

static void open_fields_and_corridors_rate_next_to_nothing(void **state)
{
    (void)state;
    for (size_t grid = 0; grid < grid_count(); grid++)
        for (int side = 5; side < 100; side *= 4) {
            maze_map *maze = NULL;
            assert_ok(mz_blank_maze(nth_grid(grid)->name, side, side, false, &maze, NULL));
            assert_in_range(rating_of(maze), 0, 3);
        }
    assert_int_equal(rating_of(sketch("S..../####./...../.####/....E")), 0);
    assert_int_equal(rating_of(sketch("S#E")), 0);
}

/* Three rooms in a row. The key is in the far corner of the second, and the door leads to the third. */
static maze_map *three_rooms(bool full, uint64_t seed)
{
    enum { ROOM = 7, WIDTH = 3 * ROOM };
    maze_map *maze = NULL;
    assert_ok(mz_blank_maze("square", WIDTH, ROOM, false, &maze, NULL));
    for (mz_cell room = 0; room < 3; room++) {
        maze_map *pattern = generated("kruskal", "square", ROOM, ROOM, 3 * seed + room);
        for (mz_cell cell = 0; cell < ROOM * ROOM; cell++) {
            mz_cell x = cell % ROOM, y = cell / ROOM;
            size_t from = 2 * (size_t)cell, to = 2 * (size_t)(y * WIDTH + room * ROOM + x);
            mz_bit_put(maze->walls, to, x == ROOM - 1 ? y != ROOM / 2 : full && mz_bit(pattern->walls, from));
            mz_bit_put(maze->walls, to + 1, full && mz_bit(pattern->walls, from + 1));
        }
        maze_free(pattern);
    }
    assert_ok(mz_item_put(maze, (mz_item){(ROOM - 1) * WIDTH + ROOM, MZ_KEY, 0}, NULL));
    assert_ok(mz_item_put(maze, (mz_item){ROOM / 2 * WIDTH + 2 * ROOM, MZ_DOOR, 0}, NULL));
    return maze;
}

static void empty_rooms_rate_well_below_the_same_rooms_full_of_maze(void **state)
{
    (void)state;
    uint32_t empty = rating_of(three_rooms(false, 0));
    assert_int_equal(mz_grade_of(empty), MZ_GENTLE);
    for (uint64_t seed = 0; seed < 20; seed++)
        assert_true(rating_of(three_rooms(true, seed)) > 2 * empty);
}

static void a_maze_and_its_block_twin_rate_alike(void **state)
{
    (void)state;
    uint32_t thin = 0, blocks = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        maze_map *maze = generated("kruskal", "square", 15, 15, seed), *twin = NULL;
        assert_ok(mz_to_blocks(maze, &twin, NULL));
        thin += rating_of(maze);
        blocks += rating_of(twin);
    }
    assert_in_range(blocks, thin * 9 / 10, thin * 11 / 10);
}

static void harder_mazes_rate_higher(void **state)
{
    (void)state;
    for (size_t grid = 0; grid < grid_count(); grid++) {
        uint32_t totals[MAZE_HARD + 1] = {0};
        maze_recipe recipe = maze_default_recipe();
        recipe.grid = nth_grid(grid)->name;
        recipe.width = recipe.height = 12;
        for (int difficulty = MAZE_EASY; difficulty <= MAZE_HARD; difficulty++)
            for (recipe.seed = 0; recipe.seed < 6; recipe.seed++) {
                maze_map *maze = NULL;
                recipe.difficulty = (maze_difficulty)difficulty;
                assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
                totals[difficulty] += rating_of(maze);
            }
        assert_true(totals[MAZE_EASY] < totals[MAZE_MEDIUM] && totals[MAZE_MEDIUM] < totals[MAZE_HARD]);
    }
}

static void harder_puzzles_rate_higher(void **state)
{
    (void)state;
    for (size_t kind = 0; mz_puzzle_kind_name(kind); kind++) {
        uint32_t ratings[2];
        for (int hard = 0; hard < 2; hard++) {
            mz_puzzle_request request = {mz_puzzle_kind_name(kind), MZ_DEFAULT_PUZZLE_SIDE,
                                         MZ_DEFAULT_PUZZLE_SIDE, hard ? MAZE_HARD : MAZE_EASY, 1};
            maze_map *maze = NULL;
            assert_ok(mz_make_puzzle(&request, NULL, &maze, NULL));
            ratings[hard] = rating_of(maze);
        }
        assert_true(ratings[0] < ratings[1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perfect_mazes_agree_with_the_oracle),
        cmocka_unit_test(open_fields_and_corridors_rate_next_to_nothing),
        cmocka_unit_test(empty_rooms_rate_well_below_the_same_rooms_full_of_maze),
        cmocka_unit_test(a_maze_and_its_block_twin_rate_alike),
        cmocka_unit_test(harder_mazes_rate_higher),
        cmocka_unit_test(harder_puzzles_rate_higher)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
