/* How long a random puzzle takes to make, in milliseconds of CPU time, and what comes out.
 * docs/making-puzzles.md has the figures.
 *
 *     bench_puzzles [SEEDS [WIDTH [HEIGHT [KIND]]]]     a row for each kind and difficulty
 *
 * Bare is the shortest route with no items. A guard is a wall without which the par is the same. */
#include "puzzle/bare_walls.h"

#include <maze/solve.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct tally {
    int made, failed, least_par, most_par;
    double time, worst_time, par, bare_par, items, walls, guards;
} tally;

/* 0 if there is no way out. */
static int par_of(const maze_map *maze)
{
    maze_route *route = NULL;
    if (maze_solve(maze, NULL, NULL, &route, NULL) != MAZE_OK)
        exit(EXIT_FAILURE);
    int par = (int)maze_route_moves(route);
    maze_route_free(route);
    return par;
}

static void count_walls(tally *sums, maze_map *maze, int par)
{
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        mz_link links[MZ_MAX_WAYS];
        mz_links(&maze->grid, cell, links);
        for (int way = MZ_EAST; way <= MZ_SOUTH; way++) {
            if (links[way].to == MZ_NO_CELL || mz_link_open(maze, links[way]))
                continue;
            mz_bit_clear(maze->walls, links[way].edge);
            sums->walls++;
            sums->guards += par_of(maze) == par;
            mz_bit_set(maze->walls, links[way].edge);
        }
    }
}

static void count_puzzle(tally *sums, maze_map *maze)
{
    int par = par_of(maze);
    count_walls(sums, maze, par);
    mz_bare_walls bare;
    mz_measure_bare_walls(&bare, maze);
    sums->least_par = sums->made++ ? mz_min(sums->least_par, par) : par;
    sums->most_par = mz_max(sums->most_par, par);
    sums->par += par;
    sums->bare_par += bare.par;
    sums->items += (double)(maze->item_count - mz_items_of_kind(maze, MZ_ICE));
}

static void print_row(mz_puzzle_request request, int seeds)
{
    static const char *const difficulties[] = {"", "easy", "medium", "hard"};
    tally sums = {0};
    for (request.seed = 1; request.seed <= (uint64_t)seeds; request.seed++) {
        maze_map *maze = NULL;
        clock_t began = clock();
        maze_status status = mz_make_puzzle(&request, NULL, &maze, NULL);
        double time = (double)(clock() - began) * 1000 / CLOCKS_PER_SEC;
        sums.time += time;
        sums.worst_time = time > sums.worst_time ? time : sums.worst_time;
        if (status == MAZE_OK)
            count_puzzle(&sums, maze);
        else
            sums.failed++;
        maze_free(maze);
    }
    int made = mz_max(1, sums.made);
    printf("%-10s %-7s %6d %7.0f %8.0f %5d %5.1f %5d %5.1f %6.1f %6.1f %6.1f\n", request.kind,
           difficulties[request.difficulty], sums.failed, sums.time / seeds, sums.worst_time, sums.least_par,
           sums.par / made, sums.most_par, sums.bare_par / made, sums.items / made, sums.walls / made,
           sums.guards / made);
}

static int number(int argc, char **argv, int index, int otherwise)
{
    return index < argc ? (int)strtol(argv[index], NULL, 10) : otherwise;
}

int main(int argc, char **argv)
{
    int seeds = mz_max(1, number(argc, argv, 1, 20)), width = number(argc, argv, 2, MZ_DEFAULT_PUZZLE_SIDE);
    mz_puzzle_request request = {.width = width, .height = number(argc, argv, 3, width)};
    puts("kind       level   failed mean ms worst ms least   par  most  bare  items  walls guards");
    for (size_t i = 0; (request.kind = mz_puzzle_kind_name(i)) != NULL; i++)
        for (int level = MAZE_EASY; level <= MAZE_HARD && (argc <= 4 || !strcmp(argv[4], request.kind));
             level++) {
            request.difficulty = (maze_difficulty)level;
            print_row(request, seeds);
        }
    return EXIT_SUCCESS;
}
