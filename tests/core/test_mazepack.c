/* The .mazepack format, and a match as one of its levels. */
#include "base/memory.h"
#include "frontend/match.h"
#include "support/check.h"
#include "support/specimens.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEAD "mousemaze-pack 1\n"
#define CORRIDOR "mousemaze 1\nmap:\nS..E\n"

static mz_mazepack *pack_of(const char *text)
{
    mz_mazepack *pack = NULL;
    assert_ok(mz_mazepack_read(text, strlen(text), &pack, NULL));
    return pack;
}

static bytes text_of(const mz_mazepack *pack)
{
    bytes text = {0};
    assert_ok(mz_mazepack_write(pack, (maze_sink){bytes_append, &text}, NULL));
    return text;
}

static maze_map *level_of(const mz_mazepack *pack, size_t level)
{
    maze_map *maze = NULL;
    assert_ok(mz_mazepack_maze(pack, level, &maze, NULL));
    return maze;
}

static const char *sample(void)
{
    static char text[1024];
    FILE *file = fopen(SAMPLES_DIR "/v1.mazepack", "rb");
    assert_non_null(file);
    assert_in_range(fread(text, 1, sizeof text - 1, file), 1, sizeof text - 2);
    fclose(file);
    return text;
}

static void expect_sample(const void *text, size_t size, int broken_line, int broken_column)
{
    static const char *const names[] = {"Corridor", "Torn", "推箱子", ""};
    static const size_t moves[] = {3, 0, 3, 4};
    mz_mazepack *pack = NULL;
    assert_ok(mz_mazepack_read(text, size, &pack, NULL));
    assert_string_equal(mz_mazepack_title(pack), "For Sam");
    assert_string_equal(mz_mazepack_author(pack), "Ben");
    assert_int_equal(mz_mazepack_count(pack), 4);
    for (size_t i = 0; i < 4; i++) {
        maze_map *maze = NULL;
        maze_route *route = NULL;
        maze_error error;
        assert_string_equal(mz_mazepack_level_name(pack, i), names[i]);
        assert_int_equal(mz_mazepack_maze(pack, i, &maze, &error), moves[i] ? MAZE_OK : MAZE_BAD_CHARACTER);
        if (!maze) {
            assert_int_equal(error.line, broken_line);
            assert_int_equal(error.column, broken_column);
            continue;
        }
        assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
        assert_int_equal(maze_route_moves(route), moves[i]);
        maze_route_free(route);
        maze_free(maze);
    }
    assert_int_equal(mz_mazepack_next_playable(pack, 1), 2);
    assert_int_equal(mz_mazepack_next_playable(pack, 4), 4);
    mz_mazepack_free(pack);
}

static void the_sample_keeps_its_meaning(void **state)
{
    (void)state;
    expect_sample(sample(), strlen(sample()), 16, 2);
}

static void a_pack_may_be_quoted_in_a_mail(void **state)
{
    (void)state;
    bytes mail = {0};
    bytes_append(&mail, "Hello!\r\n> ", 10);
    for (const char *at = sample(); *at; at++)
        bytes_append(&mail, *at == '\n' ? "\r\n> " : at, *at == '\n' ? 4 : 1);
    expect_sample(mail.data, mail.size, 17, 4);
    free(mail.data);
}

static void broken_and_newer_levels_are_written_back(void **state)
{
    (void)state;
    const char *text =
        HEAD "\nlevel:\nmousemaze 99\nwings: 2\n\n  map:\n?\n\nlevel: Lost\n\nlevel:\n" CORRIDOR;
    mz_mazepack *pack = pack_of(text), *other = mz_mazepack_create();
    for (size_t i = 0; i < mz_mazepack_count(pack); i++)
        assert_ok(mz_mazepack_add_from(other, pack, i, NULL));
    bytes written = text_of(other);
    assert_string_equal(written.data, text);
    free(written.data);
    mz_mazepack_free(other);
    mz_mazepack_free(pack);
}

/* Whichever line is lost below the pack's own fields, no more than one level goes with it. */
static void a_lost_line_costs_one_level_at_most(void **state)
{
    (void)state;
    const char *text = HEAD "level:\n" CORRIDOR "level:\n" CORRIDOR "level:\n" CORRIDOR;
    for (const char *line = text + strlen(HEAD); *line; line = strchr(line, '\n') + 1) {
        char torn[256];
        snprintf(torn, sizeof torn, "%.*s%s", (int)(line - text), text, strchr(line, '\n') + 1);
        mz_mazepack *pack = pack_of(torn);
        assert_int_equal(mz_mazepack_count(pack), 3);
        int playable = 0;
        for (size_t i = 0; i < 3; i++)
            playable += mz_mazepack_next_playable(pack, i) == i;
        assert_int_equal(playable, *line == 'l' ? 3 : 2);
        mz_mazepack_free(pack);
    }
}

static void a_bad_head_is_refused_with_its_line(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        maze_status status;
        int line;
    } cases[] = {{"", MAZE_NOT_A_MAZE, 0},
                 {CORRIDOR HEAD, MAZE_NOT_A_MAZE, 0},
                 {"mousemaze-packs 1\n", MAZE_NOT_A_MAZE, 0},
                 {"\nmousemaze-pack 2\n", MAZE_NEWER_VERSION, 2},
                 {HEAD "colour: red\n", MAZE_UNKNOWN_FIELD, 2},
                 {HEAD "title: a\ntitle: b\n", MAZE_REPEATED_FIELD, 3},
                 {HEAD "author: \xff\n", MAZE_BAD_ENCODING, 2},
                 {HEAD "hello\n", MAZE_NOT_A_FIELD, 2}};
    for (size_t i = 0; i < MZ_COUNT(cases); i++) {
        mz_mazepack *pack = NULL;
        maze_error error;
        assert_int_equal(mz_mazepack_read(cases[i].text, strlen(cases[i].text), &pack, &error),
                         cases[i].status);
        assert_int_equal(error.line, cases[i].line);
        assert_null(pack);
    }
}

static void the_limits_hold(void **state)
{
    (void)state;
    bytes text = {0};
    bytes_append(&text, HEAD, strlen(HEAD));
    for (int i = 0; i < MZ_MAZEPACK_MAX_LEVELS; i++)
        bytes_append(&text, CORRIDOR, strlen(CORRIDOR));
    mz_mazepack *full = pack_of(text.data), *refused = NULL;
    assert_int_equal(mz_mazepack_add_from(full, full, 0, NULL), MAZE_TOO_MANY_ITEMS);
    assert_int_equal(mz_mazepack_count(full), MZ_MAZEPACK_MAX_LEVELS);
    bytes_append(&text, CORRIDOR, strlen(CORRIDOR));
    assert_int_equal(mz_mazepack_read(text.data, text.size, &refused, NULL), MAZE_TOO_MANY_ITEMS);

    char *huge = calloc(MZ_MAZEPACK_MAX_SIZE + 1, 1), title[MZ_TEXT_SIZE + 1] = "";
    assert_non_null(huge);
    memcpy(huge, HEAD, sizeof HEAD);
    assert_int_equal(mz_mazepack_read(huge, MZ_MAZEPACK_MAX_SIZE + 1, &refused, NULL), MAZE_FILE_TOO_LARGE);
    memset(title, 'a', MZ_TEXT_SIZE);
    assert_int_equal(mz_mazepack_describe(full, "new", title, NULL), MAZE_TEXT_TOO_LONG);
    assert_string_equal(mz_mazepack_title(full), "");
    free(huge);
    free(text.data);
    mz_mazepack_free(full);
}

static void names_cannot_forge_lines(void **state)
{
    (void)state;
    const char *name = " a\nlevel:\r" CORRIDOR;
    mz_mazepack *pack = mz_mazepack_create();
    maze_map *maze = sketch("S.E");
    assert_ok(mz_mazepack_describe(pack, name, name, NULL));
    assert_ok(mz_mazepack_add(pack, maze, name, NULL));
    bytes text = text_of(pack);
    mz_mazepack *again = pack_of(text.data);
    assert_int_equal(mz_mazepack_count(again), 1);
    assert_string_equal(mz_mazepack_title(again), name);
    assert_string_equal(mz_mazepack_level_name(again, 0), name);
    free(text.data);
    maze_free(maze);
    mz_mazepack_free(again);
    mz_mazepack_free(pack);
}

static void a_level_keeps_its_author_in_another_pack(void **state)
{
    (void)state;
    mz_mazepack *from = pack_of(sample()), *to = pack_of(HEAD "author: Cy\n");
    static const char *const authors[] = {"Ben", "小明"};
    for (size_t i = 0; i < 2; i++) {
        assert_ok(mz_mazepack_add_from(to, from, 2 * i, NULL));
        maze_map *maze = level_of(to, i);
        assert_string_equal(maze->details.author, authors[i]);
        assert_string_equal(mz_mazepack_level_name(to, i), mz_mazepack_level_name(from, 2 * i));
        maze_free(maze);
    }
    mz_mazepack_free(from);
    mz_mazepack_free(to);
}

/* The oracle is a list of hashes, moved by swapping neighbours. */
static void random_edits_agree_with_a_plain_list(void **state)
{
    (void)state;
    enum { EDITS = 120 };
    uint64_t hashes[EDITS], seed = 7;
    size_t count = 0;
    mz_mazepack *pack = mz_mazepack_create();
    for (int edit = 0; edit < EDITS; edit++) {
        seed = seed * 6364136223846793005U + 1442695040888963407U;
        if (count == 0 || edit % 4 < 2) {
            maze_map *maze = specimen_maze((int)(seed >> 40) % specimen_maze_count(), 6 + edit % 3);
            assert_ok(mz_mazepack_add(pack, maze, "", NULL));
            hashes[count++] = mz_maze_hash(maze);
            maze_free(maze);
            continue;
        }
        size_t at = (size_t)(seed >> 40) % count,
               to = edit % 4 == 2 ? (size_t)(seed >> 50) % count : count - 1;
        if (edit % 4 == 2)
            mz_mazepack_move(pack, at, to);
        else
            mz_mazepack_remove(pack, at);
        for (size_t next; at != to; at = next) {
            next = at < to ? at + 1 : at - 1;
            uint64_t held = hashes[at];
            hashes[at] = hashes[next];
            hashes[next] = held;
        }
        count -= edit % 4 == 3;
    }
    bytes text = text_of(pack);
    mz_mazepack *again = pack_of(text.data);
    assert_int_equal(mz_mazepack_count(again), count);
    for (size_t i = 0; i < count; i++) {
        maze_map *maze = level_of(again, i);
        assert_true(mz_maze_hash(maze) == hashes[i]);
        maze_free(maze);
    }
    free(text.data);
    mz_mazepack_free(again);
    mz_mazepack_free(pack);
}

static void a_match_finds_its_level_wherever_that_has_gone(void **state)
{
    (void)state;
    mz_mazepack *pack = pack_of(sample());
    mz_match *match = NULL;
    assert_ok(mz_match_open(&(mz_match_source){.maze = level_of(pack, 0)}, NULL, &match, NULL));
    mz_mazepack_move(pack, 0, 3);
    assert_true(mz_match_join_mazepack(match, pack, 0));
    assert_int_equal(mz_match_status_of(match).pack_level, 4);
    assert_int_equal(mz_match_status_of(match).pack_levels, 4);
    assert_string_equal(mz_match_status_of(match).author, "Ben");

    assert_ok(mz_mazepack_add_from(pack, pack, 3, NULL));
    assert_true(mz_match_join_mazepack(match, pack, 4));
    assert_int_equal(mz_match_status_of(match).pack_level, 5);
    mz_mazepack_remove(pack, 4);
    mz_mazepack_remove(pack, 3);
    assert_false(mz_match_join_mazepack(match, pack, 4));
    mz_match_free(match);
    mz_mazepack_free(pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_keeps_its_meaning),
        cmocka_unit_test(a_pack_may_be_quoted_in_a_mail),
        cmocka_unit_test(broken_and_newer_levels_are_written_back),
        cmocka_unit_test(a_lost_line_costs_one_level_at_most),
        cmocka_unit_test(a_bad_head_is_refused_with_its_line),
        cmocka_unit_test(the_limits_hold),
        cmocka_unit_test(names_cannot_forge_lines),
        cmocka_unit_test(a_level_keeps_its_author_in_another_pack),
        cmocka_unit_test(random_edits_agree_with_a_plain_list),
        cmocka_unit_test(a_match_finds_its_level_wherever_that_has_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
