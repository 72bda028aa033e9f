/* The journey's tallies and milestones, the things to wear, and Quick Maze's presets. */
#include "support/check.h"

#include "base/memory.h"
#include "base/random.h"
#include "frontend/journey.h"
#include "frontend/presets.h"
#include "frontend/recipes.h"

#include <maze/solve.h>

#include <string.h>

enum { PACKS = 3, IN_PACK = 3, LEVELS = PACKS * IN_PACK, ALL_STARS = 288 };

static mz_packs *three_packs(void)
{
    static const char list[] = "mousemaze-packs 1\npack: a\nlevels: 1 2 3\npack: b\nlevels: 1 2 3\n"
                               "pack: c\nlevels: 1 2 3\n";
    mz_packs *packs = NULL;
    assert_ok(mz_packs_read(list, strlen(list), "", &packs, NULL));
    return packs;
}

static void play_goes_to_the_first_unfinished_level(void **state)
{
    (void)state;
    mz_packs *packs = three_packs();
    static const struct {
        int stars[LEVELS];
        size_t overall, in_second_pack, after_second_pack;
    } rows[] = {
        {{0}, 0, 3, 6},
        {{3, 1, 0, 3, 0, 3, 2, 0, 0}, 2, 4, 7},
        {{3, 0, 3, 3, 3, 1, 2, 2, 2}, 1, 5, 1},
        {{3, 3, 3, 3, 3, 3, 3, 2, 1}, 7, 3, 7},
        {{3, 3, 3, 3, 3, 3, 3, 3, 3}, 0, 3, 0},
    };
    for (size_t i = 0; i < MZ_COUNT(rows); i++) {
        const mz_journey journey = {packs, rows[i].stars};
        assert_int_equal(mz_level_to_play(journey, NULL), rows[i].overall);
        assert_int_equal(mz_level_to_play(journey, mz_pack_at(packs, 1)), rows[i].in_second_pack);
        assert_int_equal(mz_level_after_pack(journey, mz_pack_at(packs, 1)), rows[i].after_second_pack);
    }
    mz_packs_free(packs);
}

static void each_milestone_comes_once_in_any_order_of_play(void **state)
{
    (void)state;
    mz_packs *packs = three_packs();
    for (uint64_t seed = 0; seed < 50; seed++) {
        mz_random random = mz_random_from(seed);
        int stars[LEVELS] = {0}, before[LEVELS], left[PACKS] = {IN_PACK, IN_PACK, IN_PACK}, total = 0;
        const mz_journey journey = {packs, stars};
        mz_outfit earned = 0;
        for (int win = 0; win < 60; win++) {
            const uint32_t level = mz_random_below(&random, LEVELS), pack = level / IN_PACK;
            const int gained = stars[level] < 3 ? 1 : 0;
            memcpy(before, stars, sizeof stars);
            const bool finishes = stars[level] == 0 && --left[pack] == 0;
            stars[level] += gained;
            total += gained;
            const mz_milestones reached = mz_milestones_since(journey, before);
            assert_ptr_equal(reached.finished_pack, finishes ? mz_pack_at(packs, pack) : NULL);
            assert_int_equal(reached.earned & earned, 0);
            earned |= reached.earned;
            assert_int_equal(earned, mz_wearables_earned(total));
            assert_int_equal(mz_journey_tally(journey, NULL).stars, total);
            assert_int_equal(mz_journey_tally(journey, mz_pack_at(packs, pack)).finished,
                             IN_PACK - left[pack]);
        }
    }
    mz_packs_free(packs);
}

static void things_are_earned_one_by_one_from_the_first_level_to_the_last(void **state)
{
    (void)state;
    size_t count = 0;
    for (int stars = 0; stars < ALL_STARS; stars++) {
        const mz_wearable *next = mz_next_wearable(stars);
        assert_ptr_equal(next, mz_wearable_at(count));
        assert_int_equal(mz_wearables_earned(stars), (1U << count) - 1);
        count += next->stars == stars + 1;
    }
    assert_true(count >= 8 && mz_wearable_at(0)->stars <= 3);
    assert_null(mz_next_wearable(ALL_STARS));
}

static void one_thing_is_worn_in_each_place(void **state)
{
    (void)state;
    enum { BOW, GLASSES, PARTY_HAT };
    const mz_outfit both = mz_outfit_toggle(mz_outfit_toggle(0, BOW), GLASSES);
    assert_int_equal(both, 1 << BOW | 1 << GLASSES);
    assert_int_equal(mz_outfit_toggle(both, PARTY_HAT), 1 << PARTY_HAT | 1 << GLASSES);
    assert_int_equal(mz_outfit_toggle(both, BOW), 1 << GLASSES);
    assert_int_equal(mz_outfit_toggle(both, 99), both);
    assert_int_equal(mz_outfit_add(1 << BOW, 1 << GLASSES | 1 << PARTY_HAT), both);
}

static void every_preset_gives_a_maze_that_can_be_won(void **state)
{
    (void)state;
    mz_preset preset;
    int puzzles = 0, weaves = 0;
    for (size_t i = 0; mz_preset_at(i, &preset); i++) {
        assert_ok(mz_check_recipe(&preset.recipe, NULL));
        weaves += preset.recipe.weave > 0;
        if (preset.recipe.puzzle) { /* slow to make, and tested elsewhere */
            puzzles++;
            continue;
        }
        maze_map *maze = NULL;
        maze_route *route = NULL;
        assert_ok(maze_generate(&preset.recipe, NULL, &maze, NULL));
        assert_ok(maze_solve(maze, "bfs", NULL, &route, NULL));
        assert_true(maze_route_moves(route) > 0);
        maze_route_free(route);
        maze_free(maze);
    }
    assert_true(puzzles > 0 && weaves > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_goes_to_the_first_unfinished_level),
        cmocka_unit_test(each_milestone_comes_once_in_any_order_of_play),
        cmocka_unit_test(things_are_earned_one_by_one_from_the_first_level_to_the_last),
        cmocka_unit_test(one_thing_is_worn_in_each_place),
        cmocka_unit_test(every_preset_gives_a_maze_that_can_be_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
