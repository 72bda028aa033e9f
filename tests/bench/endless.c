/* How long an Endless run lasts for simulated players, and what it scores. docs/more-games.md has the
 * figures.
 *
 *     bench_endless [RUNS]
 *
 * A player looks at each new maze, and then follows the shortest route. At a fork they stop to think, and may
 * go some way down a wrong turn and come back. In the dark they do that twice as often. */
#include "base/random.h"
#include "play/match_state.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct player {
    const char *name;
    int look_ms, move_ms, fork_ms;
    uint32_t wrong_percent, longest_detour;
} player;

static const player players[] = {{"Slow newcomer", 2500, 450, 500, 30, 5},
                                 {"Newcomer", 2000, 320, 350, 20, 5},
                                 {"Good player", 900, 140, 100, 6, 3}};

enum { MOST_RUNS = 1000, TICK_MS = 100 };

static void spend(mz_match *match, int ms)
{
    for (; ms > 0 && match->game->phase == MZ_RUNNING; ms -= TICK_MS)
        mz_match_pass_time(match, mz_min(ms, TICK_MS));
}

static void move(mz_match *match, const player *who, int way)
{
    spend(match, who->move_ms);
    mz_match_handle_events(match, mz_game_move(match->game, way));
}

/* An open way, other than `avoided`, that neither turns back nor eats a cheese. -1 if there is none. */
static int side_way(const mz_game *game, int avoided, mz_random *random)
{
    uint32_t standing = mz_game_standing_move(game, game->step_count), count = 0;
    mz_cell came_from = mz_game_world_after(game, standing > 0 ? standing - 1 : 0).mouse;
    int ways[MZ_MAX_WAYS];
    for (int way = 0; way < MZ_MAX_WAYS; way++) {
        mz_turn turn;
        mz_take_turn(&game->rules, &game->world, way, &turn);
        if (way != avoided && mz_leads_on(&turn) && turn.world.mouse != came_from &&
            !(turn.events & (MZ_WON | MZ_TOOK)))
            ways[count++] = way;
    }
    return count > 0 ? ways[mz_random_below(random, count)] : -1;
}

static void take_wrong_turn(mz_match *match, const player *who, int way, mz_random *random)
{
    uint32_t length = 1 + mz_random_below(random, who->longest_detour), gone = 0;
    for (; gone < length && way >= 0; gone++) {
        move(match, who, way);
        way = side_way(match->game, -1, random);
    }
    spend(match, who->fork_ms);
    for (; gone > 0; gone--) {
        spend(match, who->move_ms);
        mz_match_step_back(match);
    }
}

static void play_maze(mz_match *match, const player *who, mz_random *random)
{
    uint32_t wrong_percent = who->wrong_percent * (match->maze->details.dark ? 2 : 1);
    spend(match, who->look_ms);
    for (int32_t i = 0; i < match->game->shortest && mz_game_is_live(match->game); i++) {
        int right = match->shortest->ways[i], wrong = side_way(match->game, right, random);
        if (wrong >= 0) {
            spend(match, who->fork_ms);
            if (mz_random_below(random, 100) < wrong_percent)
                take_wrong_turn(match, who, wrong, random);
        }
        move(match, who, right);
    }
}

static int compare(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void print_spread(int *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    printf(" %d (%d to %d) |", values[count / 2], values[count / 10], values[count * 9 / 10]);
}

int main(int argc, char **argv)
{
    int runs = mz_clamp(argc > 1 ? (int)strtol(argv[1], NULL, 10) : 200, 1, MOST_RUNS);
    clock_t slowest_change = 0;
    puts("| Player | Seconds | Cheeses |");
    for (size_t i = 0; i < MZ_COUNT(players); i++) {
        int seconds[MOST_RUNS], scores[MOST_RUNS];
        for (int run = 0; run < runs; run++) {
            mz_random random = mz_random_from((uint64_t)run);
            const mz_match_source source = {.origin = MZ_FROM_ENDLESS, .endless.seed = (uint64_t)run};
            mz_match *match = NULL;
            if (mz_match_open(&source, NULL, &match, NULL) != MAZE_OK)
                return EXIT_FAILURE;
            while (match->game->phase != MZ_TIMED_OUT) {
                play_maze(match, &players[i], &random);
                clock_t began = clock();
                mz_match_pass_time(match, MZ_ENDLESS_INTERLUDE_MS);
                clock_t took = clock() - began;
                slowest_change = took > slowest_change ? took : slowest_change;
            }
            seconds[run] =
                ((int)match->game->elapsed_ms + match->endless.round * MZ_ENDLESS_INTERLUDE_MS) / 1000;
            scores[run] = match->endless.score;
            mz_match_free(match);
        }
        printf("| %s |", players[i].name);
        print_spread(seconds, runs);
        print_spread(scores, runs);
        puts("");
    }
    printf("The slowest change of maze took %.1f ms of CPU time.\n",
           1000.0 * (double)slowest_change / CLOCKS_PER_SEC);
    return EXIT_SUCCESS;
}
