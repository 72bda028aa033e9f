/* The mouse protocol, spoken to the simulator with no process between. */
#include "frontend/micromouse.h"
#include "support/oracle.h"

#include <stdio.h>

static mz_simulator *simulator;

static void begin_in(maze_map *maze, mz_simulator_limits limits)
{
    mz_simulator_free(simulator);
    assert_ok(mz_simulator_create(maze, limits, &simulator, NULL));
    maze_free(maze);
}

static void begin(const char *rows)
{
    begin_in(sketch(rows), (mz_simulator_limits){0});
}

static int finish(void **state)
{
    (void)state;
    mz_simulator_free(simulator);
    simulator = NULL;
    return 0;
}

/* Each ';' stands for a line's end, in the commands and in the replies. */
static const char *say(const char *commands)
{
    static char said[256];
    for (const char *c = commands; *c; c++)
        mz_simulator_read_output(simulator, *c == ';' ? "\n" : c, 1);
    size_t size = 0;
    const char *replies = mz_simulator_take_replies(simulator, 0, &size);
    assert_true(size < sizeof said);
    for (size_t i = 0; i < size; i++)
        said[i] = (char)(replies[i] == '\n' ? ';' : replies[i]);
    said[size] = '\0';
    return said;
}

#define assert_replies(commands, replies) assert_string_equal(say(commands), replies)
#define assert_stat(stat, text) assert_string_equal(mz_simulator_stat(simulator, stat).digits, text)
#define STATUS mz_simulator_status_of(simulator)

static void sensing_and_moving(void **state)
{
    (void)state;
    begin("..E/.#./S..");
    assert_replies("mazeWidth;mazeHeight\r;  wallFront ;wallRight;wallLeft;wallBack;",
                   "3;3;false;false;true;true;");
    assert_replies("wallFront 4;wallFront 5;wallFront 0;wallFrontRight;", "false;true;false;true;");
    assert_replies("moveForward 0;moveForward -1;moveForwardHalf 0;", "crash;crash;crash;");
    assert_replies("moveForward 99999999999999999999;getStat total-distance;turnRight90;moveForward 2;",
                   "crash;2;ack;ack;");
    assert_true(STATUS.reached);
    assert_int_equal(STATUS.crashes, 4);
    assert_stat(MZ_FIRST_GOAL_DISTANCE, "4");
    assert_replies("turnLeft;turnLeft90;moveForward;", "ack;ack;ack;");
}

static void diagonals_run_between_the_middles_of_edges(void **state)
{
    (void)state;
    begin("#../.E./S##");
    assert_replies("turnRight45;moveForwardHalf;turnLeft45;moveForwardHalf;", "ack;crash;ack;ack;");
    assert_replies("wallLeft;wallRight;wallFrontLeft;wallBackLeft;wallBackRight;",
                   "true;true;true;true;true;");
    assert_replies("wallFrontRight 3;wallFrontRight 4;turnRight45;moveForwardHalf;", "false;true;ack;ack;");
    assert_false(STATUS.reached);
    assert_replies("moveForward;getStat best-run-distance;getStat total-distance;", "ack;1.5;2;");
}

/* The oracle keeps the mouse in whole cells, and asks only maze_is_open(). */
static void random_walks_agree_with_the_walls(void **state)
{
    (void)state;
    static const maze_xy offsets[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (uint64_t seed = 0; seed < 100; seed++) {
        maze_map *maze = scattered(seed);
        mz_random random = mz_random_from(seed);
        begin_in(mz_maze_copy(maze), (mz_simulator_limits){0});
        maze_xy at;
        maze_start(maze, &at);
        for (int move = 0, way = 0; move < 60; move++) {
            bool right = mz_random_below(&random, 2);
            assert_replies(right ? "turnRight;" : "turnLeft;", "ack;");
            way = (way + (right ? 1 : 3)) % 4;
            uint32_t wanted = 1 + mz_random_below(&random, 3), taken = 0;
            for (maze_xy next; taken < wanted; taken++, at = next)
                if (!maze_is_open(maze, at, next = (maze_xy){at.x + offsets[way].x, at.y + offsets[way].y}))
                    break;
            char commands[64];
            snprintf(commands, sizeof commands, "wallFront %u;moveForward %u;", 2 * wanted, wanted);
            assert_replies(commands, taken == wanted ? "false;ack;" : "true;crash;");
            assert_true(STATUS.mouse.x == at.x + 0.5 && STATUS.mouse.y == at.y + 0.5);
        }
        maze_free(maze);
    }
}

static void statistics(void **state)
{
    (void)state;
    begin("S....E.");
    assert_replies("getStat score;getStat best-run-turns;getStat current-run-turns;", "2000;-1;0;");
    assert_stat(MZ_FIRST_GOAL_DISTANCE, "");
    /* Out and back again, which drops the run. */
    say("turnRight;moveForward;turnLeft;turnLeft;moveForward;turnLeft;turnLeft;");
    assert_replies("getStat total-turns;getStat best-run-distance;", "5;-1;");
    say("moveForward 2;turnLeft45;turnRight45;moveForward 3;");
    assert_replies("getStat best-run-distance;getStat best-run-turns;getStat best-run-effective-distance;",
                   "5;2;4.5;");
    assert_replies("getStat total-distance;getStat total-effective-distance;getStat score;", "7;6.5;7.85;");
    /* A quicker run, which ends as it passes over the cheese. */
    say("turnLeft;turnLeft;moveForward 5;turnLeft;turnLeft;moveForward 6;");
    assert_replies("getStat best-run-distance;getStat best-run-turns;getStat best-run-effective-distance;",
                   "5;0;3.5;");
    assert_stat(MZ_TOTAL_EFFECTIVE_DISTANCE, "14");
    /* A reset makes the next run worse. */
    assert_replies("wasReset;ackReset;wallFront;turnRight;moveForward 5;", "false;ack;true;ack;ack;");
    assert_replies("getStat current-run-effective-distance;getStat current-run-distance;", "18.5;5;");
    assert_stat(MZ_TOTAL_EFFECTIVE_DISTANCE, "32.5");
    assert_stat(MZ_BEST_RUN_EFFECTIVE_DISTANCE, "3.5");
    assert_stat(MZ_FIRST_GOAL_DISTANCE, "7");
    mz_simulator_press_reset(simulator);
    assert_replies("wasReset;wasReset;ackReset;wasReset;", "true;true;ack;false;");
}

static void invalid_commands_are_logged_and_get_no_reply(void **state)
{
    (void)state;
    static const char *const lines[] = {
        "MazeWidth",      "mazeWidth 1",    "moveForward two", "moveForward 1 1", "moveForward 1.5",
        "turnLeft 2",     "getStat",        "getStat speed",   "setWall 0 0",     "setWall 0 0 N",
        "setWall 0 0 ne", "setColor 0 0 z", "setText 0",       "clearText a 0",   "clearAllText 1"};
    begin("S.E");
    mz_log_line logged;
    for (size_t i = 0; i < MZ_COUNT(lines); i++) {
        say(lines[i]);
        assert_replies(";;setWall 3 0 n;setColor -1 0 r;setText 0 1 outside;", "");
        assert_true(mz_simulator_take_log_line(simulator, &logged) && logged.invalid_command);
        assert_string_equal(logged.text, lines[i]);
    }
    say("mazeWidth");
    for (int i = 0; i < 5000; i++)
        say(" ");
    assert_replies("x;mazeWidth;", "3;");
    assert_int_equal(STATUS.invalid_commands, MZ_COUNT(lines) + 1);
}

static void the_log_keeps_its_newest_lines(void **state)
{
    (void)state;
    begin("S.E");
    for (int i = 0; i < MZ_LOG_LINES + 6; i++)
        mz_simulator_read_log(simulator, "old\r\n", 5);
    mz_simulator_read_log(simulator, "\x1b[1mlast", 8);
    mz_simulator_program_exited(simulator);
    mz_log_line line;
    assert_true(mz_simulator_take_log_line(simulator, &line));
    assert_int_equal(line.lost_before, 7);
    assert_string_equal(line.text, "old");
    while (mz_simulator_take_log_line(simulator, &line))
        assert_int_equal(line.lost_before, 0);
    assert_string_equal(line.text, " [1mlast");
}

static void a_reply_waits_for_the_mouse(void **state)
{
    (void)state;
    begin_in(sketch("E/././S"), (mz_simulator_limits){.silence_ms = 400});
    mz_simulator_set_speed(simulator, 2);
    mz_simulator_allow_steps(simulator, 0);
    assert_replies("wallFront;moveForward;moveForward 2", "false;");
    mz_simulator_program_exited(simulator);
    assert_false(mz_simulator_pass_time(simulator, 9000));
    mz_simulator_allow_steps(simulator, 1);
    assert_true(mz_simulator_pass_time(simulator, 250));
    assert_true(STATUS.mouse.y == 3);
    assert_replies("", "");
    mz_simulator_pass_time(simulator, 9000);
    assert_replies("", "ack;");
    assert_int_equal(STATUS.ending, MZ_NOT_ENDED);
    mz_simulator_allow_steps(simulator, MZ_ALL_STEPS);
    mz_simulator_pass_time(simulator, 500);
    assert_true(STATUS.reached);
    assert_int_equal(STATUS.ending, MZ_ENDED_BY_EXIT);
}

static void limits_end_the_run(void **state)
{
    (void)state;
    begin_in(sketch("S.E"), (mz_simulator_limits){.commands = 3});
    assert_replies("mazeWidth;;mazeWidth;mazeWidth;", "3;3;");
    assert_int_equal(STATUS.ending, MZ_ENDED_BY_COMMAND_LIMIT);

    begin_in(sketch("S.E"), (mz_simulator_limits){.silence_ms = 100});
    mz_simulator_pass_time(simulator, 99);
    say("clearAllText;");
    mz_simulator_pass_time(simulator, 99);
    assert_int_equal(STATUS.ending, MZ_NOT_ENDED);
    say("a line with no end");
    mz_simulator_read_log(simulator, "busy\n", 5);
    mz_simulator_pass_time(simulator, 1);
    assert_int_equal(STATUS.ending, MZ_ENDED_BY_SILENCE);

    begin("S.E");
    mz_simulator_allow_steps(simulator, 0);
    for (int i = 0; i < 1 << 20 && STATUS.ending == MZ_NOT_ENDED; i++)
        mz_simulator_read_output(simulator, "turnLeft\n", 9);
    assert_int_equal(STATUS.ending, MZ_ENDED_BY_NOT_READING);
}

static struct {
    mz_side wall;
    mz_box colour;
    mz_cell_text text;
    size_t walls, colours, texts;
} drawn;

static void take_walls(void *context, const mz_pen *pen, const mz_side *sides, size_t count)
{
    (void)context, (void)pen;
    drawn.wall = *sides;
    drawn.walls += count;
}

static void take_colours(void *context, const mz_pen *pen, const mz_box *boxes, size_t count)
{
    (void)context;
    drawn.colour = *boxes;
    drawn.colours += pen->colour >> 24 == 0xff ? count : 0;
}

static void take_sprite(void *context, const mz_sprite *sprite)
{
    (void)context, (void)sprite;
}

static void take_text(void *context, const mz_cell_text *text)
{
    (void)context;
    drawn.text = *text;
    drawn.texts++;
}

static void draw_after(const char *commands)
{
    say(commands);
    const mz_palette palette = {0};
    const mz_scene scene = {{-1, -1, 9, 9},
                            50,
                            1,
                            .palette = &palette,
                            .painter = {.lines = take_walls, .boxes = take_colours, .sprite = take_sprite}};
    drawn.walls = drawn.colours = drawn.texts = 0;
    assert_ok(mz_scene_simulator(&scene, simulator));
    mz_scene_cell_texts(&scene, simulator, take_text, NULL);
}

static void display_commands_are_drawn_from_the_bottom_left(void **state)
{
    (void)state;
    begin("..E/.../S..");
    draw_after("setWall 1 0 n;setWall 1 1 s;setColor 2 0 V;setText 0 2  a \xc3\xa9\xff<b>789012;");
    assert_true(drawn.walls == 1 && drawn.colours == 1 && drawn.texts == 1);
    assert_true(drawn.wall.from.x == 1 && drawn.wall.to.x == 2 && drawn.wall.from.y == 2);
    assert_true(drawn.colour.left > 2 && drawn.colour.top > 2);
    assert_true(drawn.text.centre.x == 0.5 && drawn.text.centre.y == 0.5);
    assert_string_equal(drawn.text.text, " a \xc3\xa9?\n<b>78");
    assert_replies("moveForward;turnRight;moveForward;turnRight;wallFront;", "ack;ack;ack;ack;false;");
    draw_after("clearWall 1 1 s;clearColor 2 0;clearText 0 2;");
    assert_int_equal(drawn.walls + drawn.colours + drawn.texts, 0);
    draw_after("setColor 0 0 k;setText 0 0 x;clearAllColor;clearAllText;setColor 1 0 r;wallFront 9;");
    assert_true(drawn.walls == 1 && drawn.colours == 1 && drawn.texts == 0);
    assert_int_equal(STATUS.invalid_commands, 0);
}

static void only_plain_square_mazes_will_do(void **state)
{
    (void)state;
    maze_map *mazes[] = {generated("kruskal", "hex", 4, 4, 1), sketch("S.E"), sketch("S.."),
                         generated("kruskal", "square", MZ_MOST_SIMULATED_SIDE + 1, 1, 1)};
    const maze_status refusals[] = {MAZE_SQUARES_ONLY, MAZE_PLAIN_ONLY, MAZE_NO_EXIT, MAZE_TOO_LARGE};
    assert_ok(mz_item_put(mazes[1], (mz_item){1, MZ_ICE, 0}, NULL));
    for (size_t i = 0; i < MZ_COUNT(mazes); i++) {
        mz_simulator *refused = NULL;
        assert_int_equal(mz_simulator_create(mazes[i], (mz_simulator_limits){0}, &refused, NULL),
                         refusals[i]);
        maze_free(mazes[i]);
    }
}

static void a_wall_follower_solves_practice_mazes(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 30; seed++) {
        maze_map *maze = NULL;
        assert_ok(mz_practice_maze(seed, &maze, NULL));
        assert_int_equal(oracle_census(maze).regions, 1);
        begin_in(maze, (mz_simulator_limits){0});
        for (int tries = 0; tries < 4 * 256 && !STATUS.reached; tries++)
            say(strcmp(say("moveForward;"), "ack;") == 0 ? "turnLeft;" : "turnRight;");
        assert_true(STATUS.reached);
    }
    const char *value = NULL;
    assert_string_equal(mz_simulator_variable(simulator, 0, &value), "MOUSE_START");
    assert_string_equal(value, "0,0");
    assert_string_equal(mz_simulator_variable(simulator, 1, &value), "MOUSE_GOALS");
    assert_string_equal(value, "7,8 8,8 7,7 8,7");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sensing_and_moving),
        cmocka_unit_test(diagonals_run_between_the_middles_of_edges),
        cmocka_unit_test(random_walks_agree_with_the_walls),
        cmocka_unit_test(statistics),
        cmocka_unit_test(invalid_commands_are_logged_and_get_no_reply),
        cmocka_unit_test(the_log_keeps_its_newest_lines),
        cmocka_unit_test(a_reply_waits_for_the_mouse),
        cmocka_unit_test(limits_end_the_run),
        cmocka_unit_test(display_commands_are_drawn_from_the_bottom_left),
        cmocka_unit_test(only_plain_square_mazes_will_do),
        cmocka_unit_test(a_wall_follower_solves_practice_mazes),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
