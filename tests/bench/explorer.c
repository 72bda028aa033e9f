/* Times the explorer on mazes with no way out, so that it must go through every world or pass its budget.
 * Usage: bench_explorer [ROW]. The peak memory is the process's, so only a row that is run alone has its own.
 */
#include "frontend/editor.h"
#include "solve/solver.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

typedef struct row {
    const char *name;
    int side, crates, kittens;
    int ground; /* a kind that covers all but the rim, or 0 */
} row;

static const row rows[] = {
    {"3 crates", 5, 3, 0, 0},
    {"3 crates", 6, 3, 0, 0},
    {"3 crates", 7, 3, 0, 0},
    {"3 crates", 8, 3, 0, 0},
    {"2 crates, 1 kitten", 8, 2, 1, 0},
    {"2 crates, 1 kitten", 9, 2, 1, 0},
    {"crumbling", 7, 0, 0, MZ_CRUMBLING},
    {"8 crates", 12, 8, 0, 0},
    {"32 crates", 200, 32, 0, 0},
    {"crumbling", 34, 0, 0, MZ_CRUMBLING},
    {"32 crates on ice", 250, 32, 0, MZ_ICE},
};

static maze_map *field(const row *wanted)
{
    maze_map *maze = NULL;
    mz_cell side = (mz_cell)wanted->side, inner = side - 2;
    if (mz_blank_maze("square", wanted->side, wanted->side, false, &maze, NULL) != MAZE_OK)
        return NULL;
    mz_link links[MZ_MAX_WAYS];
    mz_links(&maze->grid, mz_first_exit(maze), links);
    mz_bit_set(maze->walls, links[MZ_NORTH].edge);
    mz_bit_set(maze->walls, links[MZ_WEST].edge);
    for (mz_cell i = 0; wanted->ground && i < inner * inner; i++)
        mz_item_put(maze, (mz_item){(1 + i / inner) * side + 1 + i % inner, (uint16_t)wanted->ground, 0},
                    NULL);
    for (mz_cell i = 0; i < (mz_cell)wanted->crates; i++)
        mz_item_put(maze, (mz_item){(1 + i) * side + 1 + (1 + 2 * i) % inner, MZ_CRATE, 0}, NULL);
    if (wanted->kittens > 0)
        mz_item_put(maze, (mz_item){side * side - side, MZ_CAT, MZ_KITTEN}, NULL);
    return maze;
}

static bool measure(const row *wanted)
{
    maze_map *maze = field(wanted);
    mz_solver *solver = NULL;
    clock_t began = clock();
    if (!maze || mz_solver_create("bfs", maze, NULL, &solver, NULL) != MAZE_OK)
        return false;
    maze_status status = mz_solver_advance(solver, UINT32_MAX);
    double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%3dx%-3d %-20s %8u worlds %6.2f s %5.2f s a million %4ld MiB  %s\n", wanted->side, wanted->side,
           wanted->name, solver->explorer.count, seconds, seconds * 1e6 / solver->explorer.count,
           usage.ru_maxrss / 1024, status == MAZE_TOO_BIG_TO_CHECK ? "too big to check" : "no way out");
    mz_solver_free(solver);
    maze_free(maze);
    return status == MAZE_OK || status == MAZE_TOO_BIG_TO_CHECK;
}

int main(int argc, char **argv)
{
    bool sound = true;
    for (size_t i = 0; i < MZ_COUNT(rows); i++)
        if (argc < 2 || strtoul(argv[1], NULL, 10) == i)
            sound &= measure(&rows[i]);
    return !sound;
}
