/* Checks each step's sentences against the walls. */
#include "lesson_follower.h"

static void assert_claims_about_walls(const pupil *seen)
{
    /* Which of its numbers are the two sides of the one wall that goes. Any other sentence says none does. */
    static const struct {
        const char *name;
        int first;
    } openings[] = {{"sets-differ", 0},   {"dug-and-pushed", 0},   {"frontier-cell-joined", 0},
                    {"lightest-wall", 0}, {"wandered-to-new", 0},  {"walk-carved", 0},
                    {"dug", 0},           {"hunted", 1},           {"coin-picks-side", 0},
                    {"only-one-side", 0}, {"coin-extends-run", 0}, {"run-must-go-on", 0},
                    {"coin-ends-run", 1}, {"edge-ends-run", 1},    {"coin-joins", 0},
                    {"must-join", 0},     {"must-descend", 0},     {"coin-descends", 0},
                    {"parts-joined", 0}};
    const uint32_t *numbers = seen->numbers;
    int going = 0;
    for (size_t i = 0; i < MZ_COUNT(openings); i++)
        if (said(seen, openings[i].name)) {
            mz_cell a = numbers[openings[i].first], b = numbers[openings[i].first + 1];
            assert_int_equal(distance(seen->before, a, b), NO_PATH);
            assert_true(is_open(seen->watch->maze, a, b));
            going++;
        }
    if (said(seen, "same-set") || said(seen, "same-set-in-row") || said(seen, "wall-gone-already")) {
        assert_int_not_equal(distance(seen->before, numbers[0], numbers[1]), NO_PATH);
        assert_int_equal(is_open(seen->before, numbers[0], numbers[1]),
                         said(seen, "wall-gone-already") != NULL);
    }
    if (said(seen, "room-split")) {
        assert_true(is_open(seen->watch->maze, numbers[0], numbers[1]));
        assert_true(walls_changed(seen) > 0 || mz_is_shaped(seen->before));
    } else {
        assert_int_equal(walls_changed(seen), going);
    }
}

static void assert_one_line_is_lit(const pupil *seen)
{
    int lit = 0;
    for (int i = 0; i < seen->lesson.line_count; i++)
        lit += seen->lesson.code[i].lit;
    assert_int_equal(lit, !said(seen, "parts-joined"));
}

static void assert_sets_that_touch_differ_in_colour(const mz_watch *watch)
{
    for (mz_cell cell = 0; cell < watch->maze->grid.cells; cell++) {
        mz_link links[MZ_MAX_WAYS];
        for (int way = mz_links(&watch->maze->grid, cell, links); way-- > 0;)
            if (links[way].to != MZ_NO_CELL)
                assert_int_equal(mz_set_colour_at(watch, cell) == mz_set_colour_at(watch, links[way].to),
                                 watch->shown.sets[cell] == watch->shown.sets[links[way].to]);
    }
}

static void every_generator_tells_the_truth_about_the_walls(void **state)
{
    (void)state;
    for (size_t k = 0; maze_generator_name(k); k++)
        for (uint64_t seed = 0; seed < 9; seed++)
            for (pupil seen = making(maze_generator_name(k), seed); next_step(&seen);) {
                assert_claims_about_walls(&seen);
                assert_one_line_is_lit(&seen);
                assert_sets_that_touch_differ_in_colour(seen.watch);
                assert_int_equal(said(&seen, "all-joined") || said(&seen, "ends-joined") ||
                                     said(&seen, "no-room-left"),
                                 seen.watch->done);
            }
}

/* The reason for stopping, and the line that is lit, must be those of the algorithm's own pseudocode. */
static void the_words_follow_the_pseudocode(void **state)
{
    (void)state;
    for (pupil seen = making("division", 0); next_step(&seen);)
        assert_int_equal(said(&seen, "no-room-left") != NULL, seen.lesson.entries == 0);
    for (pupil seen = making("eller", 0); next_step(&seen);) {
        if (said(&seen, "coin-keeps-wall") && seen.numbers[1] == seen.numbers[0] + 1)
            assert_string_equal(seen.watch->step.line, "maybe-join");
        if (said(&seen, "must-join"))
            assert_string_equal(seen.watch->step.line, "join-last-row");
    }
}

/* A growing forest's last step can pick, dig, unite, compress, stop and open loops. */
static void the_longest_explanation_is_whole(void **state)
{
    (void)state;
    int longest = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        maze_recipe recipe = recipe_for("growing-forest", seed);
        recipe.braid = 100;
        mz_watch *watch = NULL;
        assert_ok(mz_watch_generator(&recipe, &watch, NULL));
        assert_ok(mz_watch_seek(watch, MZ_LAST_STEP, NULL));
        longest = mz_max(longest, mz_lesson_of(watch).sentence_count);
        mz_watch_free(watch);
    }
    assert_int_equal(longest, MZ_MOST_SENTENCES);
}

static void walkers_and_fillers_tell_the_truth(void **state)
{
    (void)state;
    static const char *const solvers[] = {"tremaux", "left-hand", "right-hand", "dead-end", "bidirectional"};
    for (uint64_t seed = 0; seed < 40; seed++) {
        pupil seen = solving(solvers[seed % 5], seed / 5);
        bool met[MOST] = {false}, walks = seed % 5 < 3;
        mz_cell at = seen.watch->maze->start, next[MZ_MAX_WAYS];
        met[at] = walks;
        while (next_step(&seen)) {
            assert_one_line_is_lit(&seen);
            const uint32_t *numbers = seen.numbers;
            if (walks && !seen.watch->done) {
                assert_true(numbers[0] == at && is_open(seen.before, at, numbers[1]));
                assert_true(!said(&seen, met[numbers[1]] ? "chalked-to-new" : "chalked-to-old"));
                met[at = numbers[1]] = true;
            } else if (said(&seen, "dead-end-filled")) {
                for (int i = mz_open_neighbours(seen.before, numbers[0], next); i-- > 0;)
                    assert_int_equal(met[next[i]], next[i] != numbers[1]);
                met[numbers[0]] = true;
            } else if (said(&seen, "dequeued-from-start") || said(&seen, "dequeued-from-cheese")) {
                uint32_t near = distance(seen.before, at, numbers[0]),
                         far = distance(seen.before, mz_first_exit(seen.before), numbers[0]);
                assert_true(said(&seen, "dequeued-from-start") ? near <= far : far <= near);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_generator_tells_the_truth_about_the_walls),
        cmocka_unit_test(the_words_follow_the_pseudocode),
        cmocka_unit_test(the_longest_explanation_is_whole),
        cmocka_unit_test(walkers_and_fillers_tell_the_truth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
