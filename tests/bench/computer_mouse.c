/* How the computer's three strengths compare with the shortest route, over many race mazes of each size. */
#include "race/race_state.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAZES = 200 };

static int by_value(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static void print_spread(const char *name, double *values)
{
    qsort(values, MAZES, sizeof *values, by_value);
    printf("  %s %5.1f (%.1f to %.1f)", name, values[MAZES / 2], values[MAZES / 10], values[MAZES * 9 / 10]);
}

static bool measure(mz_opponent opponent, int size)
{
    double shortest[MAZES], ratios[MAZES], seconds[MAZES];
    for (uint64_t seed = 0; seed < MAZES; seed++) {
        mz_race *race = NULL;
        if (mz_race_create((mz_race_options){.opponent = (int)opponent, .size = size}, seed, &race, NULL) !=
            MAZE_OK)
            return false;
        while (mz_race_status_of(race).tick_ms > 0)
            mz_race_pass_time(race, MZ_LONGEST_TICK_MS);
        const mz_game *game = mz_race_match(race, 1)->game;
        shortest[seed] = game->shortest;
        ratios[seed] = (double)game->moves / game->shortest;
        seconds[seed] = game->elapsed_ms / 1000.0;
        mz_race_free(race);
    }
    printf("strength %d, size %d:", (int)opponent, size);
    print_spread("shortest", shortest);
    print_spread("moves/shortest", ratios);
    print_spread("seconds", seconds);
    putchar('\n');
    return true;
}

int main(void)
{
    puts("Medians, with the first and last tenths.");
    for (int opponent = MZ_SLEEPY_MOUSE; opponent <= MZ_CHAMPION_MOUSE; opponent++)
        for (int size = 0; size < MZ_RACE_SIZES; size++)
            if (!measure((mz_opponent)opponent, size))
                return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
