/* The computer's mouse finds the cheese, and knows nothing that it has not seen. */
#include "support/oracle.h"

#include "race/computer_mouse.h"
#include "race/fair_starts.h"
#include "rules/turn.h"

enum { MOST_MOVES = 2000 };

typedef struct walk {
    int moves;
    mz_cell cells[MOST_MOVES + 1];
} walk;

static maze_map *race_maze(int size, uint64_t seed)
{
    maze_map *maze = NULL;
    mz_cell starts[MZ_RACERS];
    assert_ok(mz_make_race_maze((mz_race_options){.size = size}, seed, &maze, starts, NULL));
    maze->start = starts[1];
    return maze;
}

/* It ends at the cheese, or when the mouse finds no way. */
static walk walk_of(const maze_map *maze, mz_opponent opponent, int most_moves)
{
    mz_computer_mouse mouse;
    assert_ok(mz_computer_mouse_begin(&mouse, maze, opponent, NULL));
    walk made = {.cells = {maze->start}};
    for (mz_cell cell = maze->start; made.moves < most_moves && cell != mz_first_exit(maze);) {
        int way = mz_computer_mouse_choose(&mouse, cell);
        if (way < 0)
            break;
        cell = mz_cell_beyond(maze, cell, way);
        assert_int_not_equal(cell, MZ_NO_CELL);
        made.cells[++made.moves] = cell;
    }
    mz_computer_mouse_end(&mouse);
    return made;
}

/* What there was to see from the cells where it chose its moves. */
static mz_sight *seen_on(const maze_map *maze, mz_opponent opponent, const walk *walked)
{
    mz_sight *sight = mz_sight_create(maze);
    for (int move = 0; move < walked->moves; move++)
        if (opponent == MZ_CLEVER_MOUSE)
            mz_bit_set(sight->seen_plane, walked->cells[move]);
        else
            mz_sight_look(sight, walked->cells[move]);
    return sight;
}

static maze_map *scrambled_beyond(const mz_sight *sight, bool moves_cheese, mz_random *random)
{
    maze_map *maze = mz_maze_copy(sight->maze);
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        if (mz_bit(sight->seen_plane, cell))
            continue;
        mz_link links[MZ_MAX_WAYS];
        for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++)
            if (links[way].to != MZ_NO_CELL && !mz_bit(sight->seen_plane, links[way].to))
                mz_bit_put(maze->walls, links[way].edge, mz_random_below(random, 3) == 0);
        if (moves_cheese && !mz_bit(sight->seen_plane, maze->items[0].cell) &&
            mz_random_below(random, 8) == 0)
            maze->items[0].cell = cell;
    }
    return maze;
}

static void what_it_has_not_seen_changes_none_of_its_moves(void **state)
{
    (void)state;
    mz_random random = mz_random_from(1);
    for (int opponent = MZ_SLEEPY_MOUSE; opponent <= MZ_CHAMPION_MOUSE; opponent++) {
        int other_routes = 0;
        for (uint64_t seed = 0; seed < 40; seed++) {
            maze_map *maze = race_maze((int)(seed % 2), seed);
            const walk first = walk_of(maze, (mz_opponent)opponent, 1 + (int)mz_random_below(&random, 30));
            mz_sight *sight = seen_on(maze, (mz_opponent)opponent, &first);
            maze_map *other = scrambled_beyond(sight, opponent == MZ_SLEEPY_MOUSE, &random);
            const walk second = walk_of(other, (mz_opponent)opponent, first.moves);
            assert_memory_equal(&first, &second, sizeof first);
            other_routes += oracle_moves(other) != oracle_moves(maze);
            maze_free(other);
            mz_sight_free(sight);
            maze_free(maze);
        }
        assert_in_range(other_routes, 15, 40); /* so a mouse that knew the way would have been found out */
    }
}

static void every_strength_arrives_but_takes_wrong_turns(void **state)
{
    (void)state;
    int moves[MZ_CHAMPION_MOUSE + 1] = {0}, shortest = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        maze_map *maze = race_maze((int)(seed % MZ_RACE_SIZES), seed);
        shortest += oracle_moves(maze);
        for (int opponent = MZ_SLEEPY_MOUSE; opponent <= MZ_CHAMPION_MOUSE; opponent++) {
            const walk walked = walk_of(maze, (mz_opponent)opponent, MOST_MOVES);
            assert_int_equal(walked.cells[walked.moves], mz_first_exit(maze));
            moves[opponent] += walked.moves;
        }
        maze_free(maze);
    }
    assert_true(moves[MZ_CHAMPION_MOUSE] > shortest * 5 / 4);
    assert_true(moves[MZ_CLEVER_MOUSE] > moves[MZ_CHAMPION_MOUSE]);
    assert_true(moves[MZ_SLEEPY_MOUSE] > moves[MZ_CHAMPION_MOUSE]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_it_has_not_seen_changes_none_of_its_moves),
        cmocka_unit_test(every_strength_arrives_but_takes_wrong_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
