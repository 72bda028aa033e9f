/* What a match counts, marks as helped and keeps. */
#include "support/check.h"

#include "frontend/match.h"
#include "frontend/routes.h"
#include "play/run_label.h"
#include "support/stored_match.h"

#include <stdio.h>
#include <stdlib.h>

/* A corridor that takes so many moves. */
static maze_map *hall(int length)
{
    char row[100] = "";
    memset(row, '.', (size_t)length);
    row[0] = 'S';
    row[length] = 'E';
    return sketch(row);
}

static mz_match *in_hall(int length)
{
    return attached((mz_match_source){.maze = hall(length)});
}

static void go_right(mz_match *match, int moves)
{
    while (moves-- > 0)
        assert_ok(mz_match_play_moves(match, "R", NULL));
}

static size_t moves_of(const mz_match *match)
{
    return mz_match_status_of(match).moves;
}

typedef struct listing {
    char moves[200], newest[96];
} listing;

static bool list_run(void *context, const mz_saved_run *run)
{
    listing *all = context;
    if (!*all->newest)
        snprintf(all->newest, sizeof all->newest, "%s", run->file);
    snprintf(all->moves + strlen(all->moves), 8, "%d ", (int)run->moves);
    return true;
}

/* The moves of each saved run, the newest first. */
static listing saved_runs(void)
{
    listing all = {0};
    mz_list_saved_runs(&disk.store, list_run, &all);
    return all;
}

#define assert_saved(expected)                                                                               \
    do {                                                                                                     \
        listing all = saved_runs();                                                                          \
        assert_string_equal(all.moves, expected);                                                            \
    } while (0)

static void leave_run(int length, int moves)
{
    mz_match *match = in_hall(length);
    go_right(match, moves);
    mz_match_free(match);
}

static mz_match *continued(void)
{
    mz_match *match = NULL;
    listing all = saved_runs();
    assert_ok(mz_match_continue(&disk.store, all.newest, NULL, NULL, &match, NULL));
    mz_match_attach(match, &disk.store);
    return match;
}

static void ten_runs_are_kept_and_short_ones_go_first(void **state)
{
    (void)state;
    leave_run(40, 30);
    for (int moves = 1; moves <= 12; moves++)
        leave_run(40 + moves, moves);
    assert_saved("12 11 10 9 8 7 6 5 4 30 ");
    assert_int_equal(disk.file_count, 20);
    leave_run(45, 2); /* one for each maze */
    assert_saved("2 12 11 10 9 8 7 6 4 30 ");
    for (int moves = 31; moves <= 40; moves++)
        leave_run(30 + moves, moves);
    assert_saved("40 39 38 37 36 35 34 33 32 31 ");
}

static void retry_can_be_taken_back_until_the_new_run_is_long(void **state)
{
    (void)state;
    mz_match *match = in_hall(60);
    go_right(match, MZ_LONG_RUN_MOVES);
    mz_match_retry(match);
    assert_false(mz_match_status_of(match).can_take_back);
    assert_saved("");

    go_right(match, 25);
    mz_match_pass_time(match, 700);
    mz_match_set_paused(match, true);
    for (int retries = 0; retries < 2; retries++) {
        mz_match_retry(match);
        go_right(match, MZ_LONG_RUN_MOVES);
        mz_match_pass_time(match, 1500);
        assert_saved("25 ");
    }
    assert_ok(mz_match_take_back(match, NULL));
    mz_match_status status = mz_match_status_of(match);
    assert_true(status.paused && status.at.x == 25 && status.elapsed_ms == 700 && !status.can_take_back);

    mz_match_retry(match);
    go_right(match, MZ_LONG_RUN_MOVES + 1);
    assert_false(mz_match_status_of(match).can_take_back);
    mz_match_free(match);
    assert_saved("21 ");
}

static void opening_a_maze_again_or_losing_in_it_keeps_its_long_run(void **state)
{
    (void)state;
    leave_run(60, 33);
    disk.store.tag++; /* as in a later start of the program */
    mz_match *match = in_hall(60);
    go_right(match, 3);
    assert_true(mz_match_claim_no_way(match) & MZ_LOST);
    assert_saved("33 ");
    assert_ok(mz_match_take_back(match, NULL));
    assert_saved("33 ");
    mz_match_set_paused(match, false);
    go_right(match, 27);
    assert_true(mz_match_status_of(match).won);
    assert_saved("");
    mz_match_free(match);
}

static void a_play_test_and_another_copy_leave_a_run_alone(void **state)
{
    (void)state;
    leave_run(9, 4);
    mz_match *test = attached((mz_match_source){.origin = MZ_FROM_EDITOR, .maze = hall(9)});
    go_right(test, 9);
    mz_match_free(test);
    assert_saved("4 ");
    assert_int_equal(disk.records.count, 0);

    listing all = saved_runs();
    snprintf(disk.held_by_another, sizeof disk.held_by_another, "%s", all.newest);
    disk.store.tag++;
    leave_run(9, 9);
    disk.held_by_another[0] = '\0';
    assert_saved("4 ");
}

static void a_full_disk_does_not_cost_the_older_run(void **state)
{
    (void)state;
    leave_run(60, 30);
    disk.store.tag++;
    disk.full = true;
    leave_run(60, 40);
    assert_saved("30 ");
}

static void put_file(const char *name, const char *text)
{
    disk.store.write(&disk, name, text, strlen(text));
}

static void the_first_releases_run_is_continued(void **state)
{
    (void)state;
    memory_file sample = file_from_disk(SAMPLES_DIR "/run-1.run");
    put_file("continue/hall.maze", "mousemaze 1\ntitle: Hall\ntime: 900\nmap:\nS......E\n");
    put_file("continue/latest.run", sample.data);
    free(sample.data);
    mz_match *match = continued();
    mz_match_status status = mz_match_status_of(match);
    assert_true(status.at.x == 2 && status.elapsed_ms == 4200 && status.seconds == 900);
    assert_string_equal(status.name, "Hall");
    mz_match_set_paused(match, false);
    go_right(match, 5);
    mz_match_free(match);
    assert_null(file_in(&disk, "continue/hall.maze"));
    assert_saved("");
}

static void a_damaged_run_is_set_aside_and_a_newer_one_is_left(void **state)
{
    (void)state;
    mz_match *match = NULL;
    put_file("continue/a.run", "mousemaze-run 3\nwho knows");
    assert_int_equal(mz_match_continue(&disk.store, "continue/a.run", NULL, NULL, &match, NULL),
                     MAZE_NEWER_VERSION);
    assert_non_null(file_in(&disk, "continue/a.run"));
    put_file("continue/a.run", "mousemaze-run 1\nma");
    assert_int_equal(mz_match_continue(&disk.store, "continue/a.run", NULL, NULL, &match, NULL),
                     MAZE_BAD_VALUE);
    assert_string_equal(file_in(&disk, MZ_DAMAGED_RUN_FILE)->data, "mousemaze-run 1\nma");
    assert_saved("");
}

static void any_name_survives_a_saved_run(void **state)
{
    (void)state;
    static const char name[] = "a \"b\" \\ \n\t\x01 \xe8\xbf\xb7\xf0\x9f\x90\xad\nabout {";
    mz_match *match =
        attached((mz_match_source){.maze = hall(9), .name = name, .path = "C:\\mazes\\new.maze"});
    go_right(match, 1);
    mz_match_free(match);
    match = continued();
    assert_string_equal(mz_match_status_of(match).name, name);
    assert_string_equal(mz_match_status_of(match).path, "C:\\mazes\\new.maze");
    mz_match_free(match);

    mz_buffer text = {0};
    mz_run_label label;
    mz_buffer_add_text(
        &text, "\nabout { \"other\": \"\", \"name\": \"\\u00e9\\u8ff7\\ud83d\\udc2d\\ud83d\\/\\n\" }");
    assert_ok(mz_label_read(&text, &label));
    assert_string_equal(mz_label_text(&label, MZ_LABEL_NAME),
                        "\xc3\xa9\xe8\xbf\xb7\xf0\x9f\x90\xad\xef\xbf\xbd/\n");
    mz_label_free(&label);
    mz_buffer_free(&text);
}

static void travel_takes_time_and_a_key_press_does_not(void **state)
{
    (void)state;
    mz_match *match = in_hall(12);
    assert_true(mz_match_press(match, (mz_keystroke){1, MZ_RIGHT, .dash = true}) & MZ_WON);
    assert_int_equal(mz_match_status_of(match).best_ms, 12 * MZ_USUAL_PACE_MS);

    mz_match_retry(match);
    mz_match_set_pace(match, 50);
    mz_match_press_at(match, (mz_point){4.5, 0.5});
    assert_int_equal(mz_match_status_of(match).elapsed_ms, 4 * 50);
    mz_match_pass_time(match, 300); /* a slow drag has paid for its next move already */
    mz_match_press_at(match, (mz_point){6.5, 0.5});
    assert_int_equal(mz_match_status_of(match).elapsed_ms, 4 * 50 + 300 + 50);
    mz_match_press(match, (mz_keystroke){1, MZ_RIGHT, .dash = false});
    assert_int_equal(moves_of(match), 7);
    assert_int_equal(mz_match_status_of(match).elapsed_ms, 550);

    mz_match_retry(match); /* it has 39 seconds */
    mz_match_set_pace(match, 10000);
    assert_true(mz_match_press_at(match, (mz_point){12.5, 0.5}) & MZ_LOST);
    assert_int_equal(moves_of(match), 3);
    mz_match_free(match);
}

static void only_a_click_that_moves_starts_the_clock(void **state)
{
    (void)state;
    mz_match *match = attached((mz_match_source){.maze = sketch("S.#E")});
    for (int x = -1; x < 5; x += x == 0 ? 2 : 1)
        assert_int_equal(mz_match_press_at(match, (mz_point){x + 0.5, 0.5}), 0);
    assert_int_equal(mz_match_status_of(match).phase, MZ_READY);
    assert_true(mz_match_press_at(match, (mz_point){1.5, 0.5}) & MZ_STARTED);
    mz_match_free(match);
}

static void sleep_pauses_and_costs_nothing(void **state)
{
    (void)state;
    mz_match *match = in_hall(3);
    go_right(match, 1);
    assert_false(mz_match_pass_time(match, 2000) & MZ_PAUSED);
    assert_int_equal(mz_match_pass_time(match, 2001), MZ_PAUSED);
    mz_match_status status = mz_match_status_of(match);
    assert_true(status.paused && status.elapsed_ms == 2000 && status.tick_ms == 0);
    mz_match_free(match);
}

static int stars_for_shortest(mz_match *match)
{
    maze_route *route = NULL;
    memory_file moves = {0};
    assert_ok(maze_solve(mz_match_maze(match), NULL, NULL, &route, NULL));
    assert_true(mz_write_moves(route, (maze_sink){append_to_file, &moves}));
    assert_ok(mz_match_play_moves(match, moves.data, NULL));
    int stars = mz_match_status_of(match).stars;
    free(moves.data);
    maze_route_free(route);
    mz_match_free(match);
    return stars;
}

static void help_follows_a_maze_however_it_is_opened_again(void **state)
{
    (void)state;
    const mz_match_source daily = {.origin = MZ_FROM_DAILY, .day = 2461400};
    maze_recipe recipe;
    mz_match *match = attached(daily);
    assert_ok(maze_recipe_from_id(maze_id(mz_match_maze(match)), &recipe, NULL));
    mz_match_free(match);
    const mz_match_source by_id = {.origin = MZ_FROM_QUICK, .recipe = &recipe};

    for (int i = 0; i < 4; i++) {
        maze_route *route = NULL;
        match = attached(i % 2 ? daily : by_id);
        assert_true(mz_match_would_help(match, true));
        assert_ok(mz_match_find_help(match, MZ_WHOLE_WAY, NULL, &route, NULL));
        mz_match_give_help(match, MZ_WHOLE_WAY, route);
        assert_false(mz_match_would_help(match, true));
        mz_match_free(match);
        assert_int_equal(stars_for_shortest(attached(i / 2 ? daily : by_id)), 1);
        stars_for_shortest(attached(daily));
        assert_int_equal(stars_for_shortest(attached(by_id)), 3); /* a win clears the mark */
    }
    match = attached(by_id);
    mz_match_note_help(match);
    mz_match_free(match);
    recipe.seed++; /* another maze with the same options */
    assert_int_equal(stars_for_shortest(attached(by_id)), 3);
}

static void to_and_fro(mz_match *match, size_t moves)
{
    const maze_map *maze = mz_match_maze(match);
    int way = 0;
    mz_link links[MZ_MAX_WAYS];
    for (mz_links(&maze->grid, maze->start, links); !mz_link_open(maze, links[way]);)
        way++;
    while (moves_of(match) < moves) {
        assert_ok(mz_match_play_moves(match, mz_way_name(&maze->grid, maze->start, way), NULL));
        mz_match_step_back(match);
    }
}

static void a_daily_run_is_not_taken_over_by_its_id(void **state)
{
    (void)state;
    maze_recipe recipe;
    mz_match *match = attached((mz_match_source){.origin = MZ_FROM_DAILY, .day = 2461400});
    assert_ok(maze_recipe_from_id(maze_id(mz_match_maze(match)), &recipe, NULL));
    to_and_fro(match, 30);
    mz_match_free(match);
    match = attached((mz_match_source){.origin = MZ_FROM_QUICK, .recipe = &recipe});
    assert_false(mz_match_status_of(match).can_take_back);
    to_and_fro(match, 24);
    mz_match_free(match);
    assert_saved("24 30 ");
}

static void moves_are_written_and_played_on_every_grid(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 10 * grid_count(); seed++)
        assert_int_equal(stars_for_shortest(attached(
                             (mz_match_source){.maze = generated("prim", nth_grid(seed)->name, 7, 6, seed)})),
                         3);

    mz_match *match = in_hall(9);
    maze_error error;
    assert_int_equal(mz_match_play_moves(match, "RR,eats", &error), MAZE_BAD_VALUE);
    assert_true(strcmp(error.text, "eats") == 0 && error.column == 4 && moves_of(match) == 0);
    assert_ok(mz_match_play_moves(match, " rU r,East, west", NULL));
    assert_true(moves_of(match) == 4 && mz_match_status_of(match).at.x == 2);
    mz_match_free(match);
}

static void a_start_on_the_cheese_is_won_at_once(void **state)
{
    (void)state;
    maze_map *maze = sketch("E..");
    maze->start = 0;
    char run[200];
    snprintf(
        run, sizeof run,
        "mousemaze-run 1\nmaze %llu\nseconds 9\nhelped 0\nmarkers\nsteps 1 0b\nclock 5\nabout {\"maze\":\"a.maze\"}\n",
        (unsigned long long)mz_maze_hash(maze));
    disk.store.write_maze(&disk, "continue/a.maze", maze);
    put_file("continue/latest.run", run); /* the first release let the mouse walk off */
    mz_match *match = continued();
    mz_match_status status = mz_match_status_of(match);
    assert_true(status.won && status.moves == 0 && status.shortest == 0 && status.stars == 3);
    assert_saved("");
    mz_match_free(match);
}

/* As the first release gave them. */
static void record_keys_never_change(void **state)
{
    (void)state;
    char key[MZ_RECORD_KEY_SIZE];
    maze_recipe recipe = maze_default_recipe();
    recipe.algorithm = "union-find";
    recipe.seed = 77;
    mz_quick_key(&recipe, NULL, NULL, key);
    assert_string_equal(key, "quick-7d5b12871dd7ae3d");
    recipe.grid = "hex";
    recipe.braid = 20;
    mz_quick_key(&recipe, "Ann",
                 "/a picture with a name that is long enough to fill two blocks of the hash.png", key);
    assert_string_equal(key, "quick-985d88179963062c");
    maze_map *maze = sketch("S......E");
    maze->details.seconds = 900;
    mz_maze_key(maze, key);
    assert_string_equal(key, "ccfa5755fb6144cf");
    maze_free(maze);
}

static void the_list_of_levels_is_read_strictly(void **state)
{
    (void)state;
    static const char text[] =
        "\xef\xbb\xbfmousemaze-packs 1\r\n# x\r\npack: a\r\nlevels: 1.maze  2.maze\r\npack: b\r\ntitle: Bee: two\r\nmay-have-no-way-out: yes\r\nlevels: 1.maze";
    mz_packs *packs = NULL;
    size_t level = 0;
    assert_ok(mz_packs_read(text, strlen(text), "top", &packs, NULL));
    const mz_pack *second = mz_find_level(packs, "top/b/1.maze", &level);
    assert_true(second == mz_pack_at(packs, 1) && level == 2 && second->may_have_no_way_out &&
                !mz_pack_at(packs, 0)->may_have_no_way_out);
    assert_string_equal(second->title, "Bee: two");
    assert_string_equal(second->note, "");
    assert_string_equal(mz_level_path(packs, 1), "top/a/2.maze");
    assert_null(mz_find_level(packs, "top/b/2.maze", NULL));
    mz_packs_free(packs);

    static const struct {
        const char *text;
        maze_status status;
    } faulty[] = {{"mousemaze-packs 2", MAZE_NEWER_VERSION},
                  {"pack: a", MAZE_MISSING_FIELD},
                  {"mousemaze-packs 1\ntitle: a", MAZE_MISSING_FIELD},
                  {"mousemaze-packs 1\npack: a\ncolour: red", MAZE_UNKNOWN_FIELD},
                  {"mousemaze-packs 1\npack: a\nmay-have-no-way-out: maybe", MAZE_BAD_VALUE}};
    for (size_t i = 0; i < MZ_COUNT(faulty); i++)
        assert_int_equal(mz_packs_read(faulty[i].text, strlen(faulty[i].text), "", &packs, NULL),
                         faulty[i].status);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_STORE(ten_runs_are_kept_and_short_ones_go_first),
        WITH_STORE(retry_can_be_taken_back_until_the_new_run_is_long),
        WITH_STORE(opening_a_maze_again_or_losing_in_it_keeps_its_long_run),
        WITH_STORE(a_play_test_and_another_copy_leave_a_run_alone),
        WITH_STORE(a_full_disk_does_not_cost_the_older_run),
        WITH_STORE(the_first_releases_run_is_continued),
        WITH_STORE(a_damaged_run_is_set_aside_and_a_newer_one_is_left),
        WITH_STORE(a_daily_run_is_not_taken_over_by_its_id),
        WITH_STORE(any_name_survives_a_saved_run),
        WITH_STORE(travel_takes_time_and_a_key_press_does_not),
        WITH_STORE(only_a_click_that_moves_starts_the_clock),
        WITH_STORE(sleep_pauses_and_costs_nothing),
        WITH_STORE(help_follows_a_maze_however_it_is_opened_again),
        WITH_STORE(moves_are_written_and_played_on_every_grid),
        WITH_STORE(a_start_on_the_cheese_is_won_at_once),
        WITH_STORE(record_keys_never_change),
        WITH_STORE(the_list_of_levels_is_read_strictly),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
