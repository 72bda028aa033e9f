#include "support/check.h"

#include "base/random.h"
#include "frontend/records.h"

#include <stdio.h>

static maze_status read_text(mz_records *records, const char *text, maze_error *error)
{
    return mz_records_read(records, text, strlen(text), error);
}

static void expect(const mz_records *records, const char *key, int stars, int64_t best_ms, bool helped)
{
    mz_record record = mz_records_get(records, key);
    assert_int_equal(record.stars, stars);
    assert_int_equal(record.best_ms, best_ms);
    assert_int_equal(record.helped, helped);
}

static void version_1_is_read_and_written_back(void **state)
{
    (void)state;
    char sample[512], written[512];
    size_t length = read_sample("progress-1.txt", sample, sizeof sample);
    mz_records records = {0};
    assert_ok(mz_records_read(&records, sample, length, NULL));
    expect(&records, "0123456789abcdef", 3, 12345, false);
    expect(&records, "5f00c0ffee15900d", 1, MZ_NO_BEST, true);
    expect(&records, "unseen", 0, MZ_NO_BEST, false);
    assert_int_equal(mz_records_write(&records, NULL), length);
    mz_records_write(&records, written);
    assert_memory_equal(written, sample, length);
    mz_records_free(&records);
}

static void random_play_agrees_with_a_plain_table(void **state)
{
    (void)state;
    struct {
        int stars;
        int64_t best_ms;
        bool timed, helped;
    } table[26] = {{0}};
    mz_records records = {0};
    mz_random random = mz_random_from(1);
    for (int turn = 0; turn < 500; turn++) {
        uint32_t row = mz_random_below(&random, MZ_COUNT(table)), ms = mz_random_below(&random, 90000);
        char key[] = {(char)('a' + row), '\0'}, text[2048];
        int stars = 1 + (int)mz_random_below(&random, 3);
        bool won = mz_random_below(&random, 2), helped = mz_random_below(&random, 2);
        mz_record news;
        assert_ok(won ? mz_record_of_win(key, stars, ms, helped, &news) : mz_record_of_help(key, &news));
        assert_ok(mz_records_add(&records, &news));

        table[row].helped = !won;
        if (won && stars > table[row].stars)
            table[row].stars = stars;
        if (won && !helped && (!table[row].timed || ms < table[row].best_ms)) {
            table[row].best_ms = ms;
            table[row].timed = true;
        }
        size_t length = mz_records_write(&records, text);
        mz_records_free(&records);
        assert_ok(mz_records_read(&records, text, length, NULL));
        expect(&records, key, table[row].stars, table[row].timed ? table[row].best_ms : MZ_NO_BEST,
               table[row].helped);
    }
    mz_records_free(&records);
}

static void damage_names_its_line_and_spares_the_rest(void **state)
{
    (void)state;
    const char *bad[] = {"maze b 4 10",        "maze b 1",
                         "maze b 1 -5",        "maze b 1 99999999999999999999999",
                         "maze b 1 10 aided",  "maze b 1 10 helped more",
                         "maze \xc3\xa9 1 10", "level b 1 10"};
    for (size_t i = 0; i < MZ_COUNT(bad); i++) {
        char text[256];
        snprintf(text, sizeof text, "\xef\xbb\xbfmousemaze-progress 1\r\nmaze a 2 7\r\n\n%s\nmaze c 1 -",
                 bad[i]);
        mz_records records = {0};
        maze_error error;
        assert_int_equal(read_text(&records, text, &error), MAZE_BAD_VALUE);
        assert_int_equal(error.line, 4);
        assert_int_equal(records.count, 2);
        expect(&records, "a", 2, 7, false);
        mz_records_free(&records);
    }
}

static void a_newer_version_adds_nothing(void **state)
{
    (void)state;
    mz_records records = {0};
    maze_error error;
    assert_int_equal(read_text(&records, "mousemaze-progress 99\nmaze a 1 1\n", &error), MAZE_NEWER_VERSION);
    assert_int_equal(error.found, 99);
    assert_int_equal(records.count, 0);
}

static void a_key_must_be_one_short_word(void **state)
{
    (void)state;
    char too_long[MZ_RECORD_KEY_SIZE + 1] = {0};
    memset(too_long, 'x', MZ_RECORD_KEY_SIZE);
    const char *keys[] = {"", "two words", "line\nbreak", too_long};
    mz_record news;
    for (size_t i = 0; i < MZ_COUNT(keys); i++)
        assert_int_equal(mz_record_of_help(keys[i], &news), MAZE_BAD_VALUE);
    assert_ok(mz_record_of_help(too_long + 1, &news));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_is_read_and_written_back),
        cmocka_unit_test(random_play_agrees_with_a_plain_table),
        cmocka_unit_test(damage_names_its_line_and_spares_the_rest),
        cmocka_unit_test(a_newer_version_adds_nothing),
        cmocka_unit_test(a_key_must_be_one_short_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
