/* The search. Each attempt lays out a random board, climbs by keeping the changes that score no worse, and
 * prunes it. The best attempt wins. Work is counted and never timed, so a seed gives one puzzle everywhere.
 */
#include "puzzle/maker.h"

enum {
    USUAL_WORK = 2500000, /* after which a good puzzle is enough */
    LONG_WORK = 4000000,  /* after which any fit one is */
    MOST_WORK = 40000000,
    CLIMB_WORK = 400000,
    PRUNE_WORK = 1500000,
    CLIMB_STAGES = 4,     /* idle items are pruned after each, so that they cannot earn a score */
    PRUNED_WORLDS = 20000 /* the most that a pruned board may have */
};

typedef struct search {
    mz_puzzle_maker maker;
    const maze_monitor *monitor;
    maze_map *best;
    mz_verdict best_verdict;
} search;

static bool keep_going(search *run)
{
    mz_puzzle_graph *graph = &run->maker.graph;
    double done = (double)graph->work / (double)(graph->work + USUAL_WORK / 2);
    if (graph->status == MAZE_OK && !mz_report_progress(run->monitor, done))
        graph->status = MAZE_CANCELLED;
    return graph->status == MAZE_OK;
}

static void climb(mz_puzzle_maker *maker, uint32_t most_worlds, uint64_t work)
{
    for (uint64_t end = maker->graph.work + work;
         maker->graph.work < end && maker->graph.status == MAZE_OK;) {
        maker->graph.work++;
        mz_copy_board(maker, maker->trial, maker->board);
        mz_mutation mutation = mz_mutate_board(maker);
        if (mutation == MZ_UNCHANGED)
            continue;
        mz_verdict verdict;
        mz_judge_board(maker, maker->trial, most_worlds, &verdict);
        if (verdict.par == MZ_NO_PAR || verdict.score < maker->verdict.score ||
            (mutation == MZ_ITEMS_ADDED && verdict.par == maker->verdict.par))
            continue;
        mz_maze_swap(maker->board, maker->trial);
        maker->verdict = verdict;
    }
}

static bool attempt(search *run)
{
    mz_puzzle_maker *maker = &run->maker;
    uint32_t most_worlds = (uint32_t)maker->mix->most_worlds;
    mz_lay_out_board(maker);
    for (int stage = 0; stage <= CLIMB_STAGES; stage++) {
        if (!keep_going(run))
            return false;
        mz_judge_board(maker, maker->board, PRUNED_WORLDS, &maker->verdict);
        if (maker->verdict.par == MZ_NO_PAR || stage == CLIMB_STAGES)
            break;
        climb(maker, most_worlds, CLIMB_WORK / CLIMB_STAGES);
        mz_prune_board(maker, false, most_worlds, MOST_WORK);
    }
    if (!maker->verdict.fit || !mz_prune_board(maker, true, PRUNED_WORLDS, maker->graph.work + PRUNE_WORK))
        return false;
    mz_judge_board(maker, maker->board, PRUNED_WORLDS, &maker->verdict);
    return maker->verdict.fit && mz_needs_its_mechanics(maker, PRUNED_WORLDS);
}

static bool is_better(const mz_verdict *a, const mz_verdict *b)
{
    return !b->fit || (a->good == b->good ? a->score > b->score : a->good);
}

static maze_status find_puzzle(search *run)
{
    mz_puzzle_maker *maker = &run->maker;
    const mz_verdict *best = &run->best_verdict;
    while (keep_going(run) && maker->graph.work < (best->good  ? USUAL_WORK
                                                   : best->fit ? LONG_WORK
                                                               : MOST_WORK))
        if (attempt(run) && is_better(&maker->verdict, best)) {
            mz_maze_swap(run->best, maker->board);
            run->best_verdict = maker->verdict;
        }
    return maker->graph.status != MAZE_OK ? maker->graph.status : best->fit ? MAZE_OK : MAZE_NO_PUZZLE;
}

maze_status mz_check_puzzle_request(const mz_puzzle_request *request, maze_error *error)
{
    if (!mz_puzzle_kind_named(request->kind))
        return mz_fail_text(error, MAZE_UNKNOWN_NAME, request->kind);
    if ((unsigned)request->difficulty > MAZE_HARD)
        return mz_fail_text(error, MAZE_BAD_VALUE, "difficulty");
    if (mz_min(request->width, request->height) < MZ_LEAST_PUZZLE_SIDE ||
        mz_max(request->width, request->height) > MZ_MOST_PUZZLE_SIDE)
        return mz_fail_count(error, MAZE_PUZZLE_SIZE, MZ_LEAST_PUZZLE_SIDE, MZ_MOST_PUZZLE_SIDE);
    return MAZE_OK;
}

maze_status mz_make_puzzle(const mz_puzzle_request *request, const maze_monitor *monitor, maze_map **maze,
                           maze_error *error)
{
    maze_status status = mz_check_puzzle_request(request, error);
    if (status != MAZE_OK)
        return status;
    const mz_puzzle_kind *kind = mz_puzzle_kind_named(request->kind);
    search run = {.monitor = monitor};
    mz_puzzle_maker *maker = &run.maker;
    maker->level =
        (int)(request->difficulty == MAZE_ANY_DIFFICULTY ? MAZE_MEDIUM : request->difficulty) - MAZE_EASY;
    maker->band = kind->bands[maker->level];
    maker->random = mz_random_from(mz_hash_add(request->seed, (uint64_t)maker->level));
    int spread = (maker->band.most - maker->band.least) * 2 / 3;
    maker->band.most -= (int)mz_random_below(&maker->random, (uint32_t)spread + 1);
    maker->mix = &kind->mixes[mz_random_below(&maker->random, (uint32_t)kind->mix_count)];

    maze_map **boards[] = {&maker->board, &maker->trial, &run.best};
    for (size_t i = 0; i < MZ_COUNT(boards) && status == MAZE_OK; i++)
        status = mz_maze_create(&mz_square_grid, request->width, request->height, false, boards[i], error);
    if (status == MAZE_OK)
        status = find_puzzle(&run);
    maze_free(maker->board);
    maze_free(maker->trial);
    mz_puzzle_graph_free(&maker->graph);
    return mz_maze_deliver(run.best, status == MAZE_OK ? status : mz_fail(error, status), maze);
}
