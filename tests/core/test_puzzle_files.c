/* Version 2 of .maze, and what other formats and wall styles do with its mechanics. */
#include "frontend/files.h"
#include "frontend/routes.h"
#include "model/blocks.h"
#include "support/check.h"
#include "support/specimens.h"

#include <stdio.h>
#include <stdlib.h>

/* Open but for a wall east of 1,1. */
static const char room[] = "map:\n+--+--+--+--+--+\n|S             |\n+  +  +  +  +  +\n|     |        |\n"
                           "+  +  +  +  +  +\n|            E |\n+--+--+--+--+--+\n";

static maze_status read_room(const char *head, maze_map **maze, maze_error *error)
{
    char text[512];
    snprintf(text, sizeof text, "%s\n%s", head, strstr(head, "map:") ? "" : room);
    return maze_read(text, strlen(text), NULL, maze, error);
}

static maze_map *room_with(const char *fields)
{
    char head[256];
    snprintf(head, sizeof head, "mousemaze 2\n%s", fields);
    maze_map *maze = NULL;
    assert_ok(read_room(head, &maze, NULL));
    return maze;
}

static void the_sample_keeps_its_meaning(void **state)
{
    (void)state;
    char text[1024] = "";
    size_t size = read_sample("v2-puzzle.maze", text, sizeof text);
    maze_map *maze = NULL;
    maze_route *route = NULL;
    assert_ok(maze_read(text, size, NULL, &maze, NULL));
    assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
    bytes moves = {0}, again = bytes_of_maze(maze, "maze");
    mz_write_moves(route, (maze_sink){bytes_append, &moves});
    assert_string_equal(moves.data, "RDRRRR");
    assert_string_equal(again.data, text);
    assert_int_equal(mz_maze_hash(maze), 0x229087c223f610cbU);
    free(moves.data);
    free(again.data);
    maze_route_free(route);
    maze_free(maze);
}

static void places_may_share_a_line_and_things_a_cell(void **state)
{
    (void)state;
    maze_map *typed = room_with("CAT: 3,0 Kitten\nice: 3,0  0,0\t1,0 1,0\ngate: 1,0 red \t open");
    maze_map *plain = room_with("ice: 0,0\nice: 1,0\nice: 3,0\ngate: 1,0 red open\ncat: 3,0 kitten");
    assert_int_equal(typed->item_count, 6);
    assert_true(mz_maze_hash(typed) == mz_maze_hash(plain));
    maze_free(typed);
    maze_free(plain);
}

static void only_a_puzzle_is_written_as_version_2(void **state)
{
    (void)state;
    maze_map *maze = room_with("key: 1,0 red");
    bytes file = bytes_of_maze(maze, "maze");
    assert_memory_equal(file.data, "mousemaze 1\n", 12);
    free(file.data);
    maze_free(maze);
}

static void each_error_names_its_line_and_cause(void **state)
{
    (void)state;
    const struct {
        const char *head, *text;
        maze_status status;
        int line;
    } cases[] = {{"mousemaze 3", "", MAZE_NEWER_VERSION, 1},
                 {"mousemaze 1\nice: 1,0", "ice", MAZE_OLDER_VERSION, 2},
                 {"mousemaze 2\nice:", "ice", MAZE_BAD_VALUE, 2},
                 {"mousemaze 2\nhole: 1,0 2", "hole", MAZE_BAD_VALUE, 2},
                 {"mousemaze 2\ncrate: 1,0 red", "crate", MAZE_BAD_VALUE, 2},
                 {"mousemaze 2\nswitch: 1,0", "switch", MAZE_BAD_VALUE, 2},
                 {"mousemaze 2\nswitch: 1,0 pink", "switch", MAZE_BAD_VALUE, 2},
                 {"mousemaze 2\ngate: 1,0 red", "gate", MAZE_BAD_VALUE, 2},
                 {"mousemaze 2\ngate: 1,0 red ajar", "gate", MAZE_BAD_VALUE, 2},
                 {"mousemaze 2\ncat: 1,0 tiger", "cat", MAZE_BAD_VALUE, 2},
                 {"mousemaze 2\nice: 1,0 5,0", "5,0", MAZE_OFF_GRID, 2},
                 {"mousemaze 2\nice: 1,0\nmap:\nS#E", "1,0", MAZE_IN_WALL, 2},
                 {"mousemaze 2\nice: 1,0\nhole: 1,0", "1,0", MAZE_CELL_TAKEN, 3},
                 {"mousemaze 2\nhole: 1,0\nkey: 1,0 red", "1,0", MAZE_CELL_TAKEN, 3},
                 {"mousemaze 2\ncrate: 3,1\nbridge: 3,1", "3,1", MAZE_CELL_TAKEN, 3},
                 {"mousemaze 2\ncrate: 1,0 1,0", "1,0", MAZE_CELL_TAKEN, 2},
                 {"mousemaze 2\ncat: 0,0 hunter", "0,0", MAZE_CELL_TAKEN, 2},
                 {"mousemaze 2\nhole: 0,0", "0,0", MAZE_CELL_TAKEN, 2},
                 {"mousemaze 2\nswitch: 4,2 red", "4,2", MAZE_CELL_TAKEN, 2},
                 {"mousemaze 2\nbridge: 1,1", "1,1", MAZE_WALLED_BRIDGE, 2},
                 {"mousemaze 2\nbridge: 3,0", "3,0", MAZE_WALLED_BRIDGE, 2},
                 {"mousemaze 2\ngrid: hex\ncat: 1,0 hunter\nmap:\n00\n00", "cat", MAZE_SQUARES_ONLY, 3},
                 {"mousemaze 2\ngrid: triangle\nice: 1,0\nmap:\n00\n00", "ice", MAZE_SQUARES_ONLY, 3}};
    for (size_t i = 0; i < MZ_COUNT(cases); i++) {
        maze_map *maze = NULL;
        maze_error error = {0};
        if (read_room(cases[i].head, &maze, &error) != cases[i].status || error.line != cases[i].line)
            fail_msg("%s: status %d on line %d", cases[i].head, (int)error.status, (int)error.line);
        assert_string_equal(error.text, cases[i].text);
    }
}

static maze_status read_many(const char *field, int count, maze_error *error)
{
    bytes file = {0};
    char text[32];
    bytes_append(&file, text, (size_t)snprintf(text, sizeof text, "mousemaze 2\n%s:", field));
    for (int x = 1; x <= count; x++)
        bytes_append(&file, text, (size_t)snprintf(text, sizeof text, " %d,0", x));
    bytes_append(&file, "\nmap:\nS", 7);
    for (int x = 0; x <= count; x++)
        bytes_append(&file, x < count ? "." : "E", 1);
    maze_map *maze = NULL;
    maze_status status = maze_read(file.data, file.size, NULL, &maze, error);
    maze_free(maze);
    free(file.data);
    return status;
}

static void the_limits_are_exact(void **state)
{
    (void)state;
    maze_error error;
    assert_ok(read_many("crate", 32, &error));
    assert_int_equal(read_many("crate", 33, &error), MAZE_TOO_MANY_ITEMS);
    assert_int_equal(error.expected, 32);
    assert_ok(read_many("crumbling", 1024, &error));
    assert_int_equal(read_many("crumbling", 1025, &error), MAZE_TOO_MANY_ITEMS);
    assert_int_equal(error.expected, 1024);
}

static void nothing_is_lost_or_changed_in_silence(void **state)
{
    (void)state;
    const struct {
        const char *fields;
        unsigned loss;
        bool converts;
    } cases[] = {{"ice: 1,0", MZ_LOSS_PUZZLE, false},          {"crate: 1,0", MZ_LOSS_PUZZLE, false},
                 {"cat: 1,0 kitten", MZ_LOSS_PUZZLE, false},   {"switch: 1,0 red", MZ_LOSS_PUZZLE, false},
                 {"gate: 1,0 red shut", MZ_LOSS_PUZZLE, true}, {"crumbling: 1,0", MZ_LOSS_PUZZLE, true},
                 {"hole: 1,0", MZ_LOSS_PUZZLE, true},          {"bridge: 3,1", MZ_LOSS_BRIDGES, true},
                 {"key: 1,0 red", MZ_LOSS_MECHANICS, true}};
    for (size_t i = 0; i < MZ_COUNT(cases); i++) {
        maze_map *maze = room_with(cases[i].fields), *blocks = NULL, *back = NULL;
        mz_format_facts format;
        for (size_t f = 1; mz_format_facts_at(f, &format); f++)
            if (format.writes)
                assert_int_equal(mz_losses_of(maze, format.name) &
                                     (MZ_LOSS_MECHANICS | MZ_LOSS_PUZZLE | MZ_LOSS_BRIDGES),
                                 cases[i].loss);
        assert_int_equal(mz_to_blocks(maze, &blocks, NULL),
                         cases[i].converts ? MAZE_OK : MAZE_WOULD_CHANGE_RULES);
        if (blocks) {
            assert_ok(mz_to_thin(blocks, &back, NULL));
            assert_true(mz_maze_hash(back) == mz_maze_hash(maze));
            assert_ok(mz_item_put(blocks, (mz_item){blocks->start, MZ_ICE, 0}, NULL));
            assert_int_equal(mz_to_thin(blocks, &back, NULL), MAZE_WOULD_CHANGE_RULES);
        }
        maze_free(back);
        maze_free(blocks);
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_sample_keeps_its_meaning),
                                       cmocka_unit_test(places_may_share_a_line_and_things_a_cell),
                                       cmocka_unit_test(only_a_puzzle_is_written_as_version_2),
                                       cmocka_unit_test(each_error_names_its_line_and_cause),
                                       cmocka_unit_test(the_limits_are_exact),
                                       cmocka_unit_test(nothing_is_lost_or_changed_in_silence)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
