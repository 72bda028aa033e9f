/* The search. Each attempt lays out a random board, improves it and prunes it. Then the best is polished.
 * Work is counted and never timed, so a seed gives one puzzle everywhere. */
#include "puzzle/maker.h"

/* Amounts of work on an 8 by 8 board. */
enum {
    STAGE_WORK = 65000,
    POLISH_WORK = 100000,
    FIRST_MIX_WORK = 1500000, /* after which, with nothing good yet, it falls back on the kind's first mix */
    ATTEMPTS_WORK = 2000000,  /* after which a good puzzle ends the attempts */
    USUAL_WORK = 3000000,     /* and then the polishing */
    LONG_WORK = 4200000,      /* after which a puzzle that is only fit will do */
    MOST_WORK = 60000000
};

enum { STAGES = 4, STAGE_FOR_A_DECOY = 2, LARGE_BOARD = 150 };

typedef struct search {
    mz_puzzle_maker maker;
    const mz_puzzle_kind *kind;
    const maze_monitor *monitor;
    mz_band band;
    uint64_t work_percent; /* a larger board gets more */
    maze_map *best;
    const mz_puzzle_mix *best_mix;
    mz_verdict best_verdict;
} search;

static uint64_t scaled(const search *run, uint64_t work)
{
    return work * run->work_percent / 100;
}

static bool may_work_until(search *run, uint64_t work)
{
    mz_puzzle_graph *graph = &run->maker.graph;
    double share = (double)graph->work / (double)scaled(run, LONG_WORK);
    if (graph->status == MAZE_OK && !mz_report_progress(run->monitor, share < 1 ? share : 1))
        graph->status = MAZE_CANCELLED;
    return graph->status == MAZE_OK && graph->work < scaled(run, work);
}

static bool beats_the_best(const search *run)
{
    const mz_verdict *now = &run->maker.verdict, *best = &run->best_verdict;
    return now->fit && (!best->fit || (now->good == best->good ? now->score > best->score : now->good));
}

/* Pruning seldom raises a score, so it is only for a board that is ahead already. */
static void finish(search *run)
{
    mz_puzzle_maker *maker = &run->maker;
    if (beats_the_best(run) && mz_prune_board(maker) && beats_the_best(run) &&
        mz_needs_its_mechanics(maker)) {
        mz_copy_board(run->best, maker->board);
        run->best_mix = maker->mix;
        run->best_verdict = maker->verdict;
    }
}

/* A twist takes nearly all the moves that an easy puzzle has. */
static bool needs_every_move(const mz_puzzle_maker *maker)
{
    return maker->level == 0 && maker->mix->wants_a_twist;
}

/* The moves allowed grow with each stage. With all of them from the start, they would be spent on walking. */
static mz_band band_for_stage(mz_band band, int stage)
{
    return (mz_band){2 * stage > STAGES ? band.least * stage / STAGES : 0,
                     mz_min(band.most, band.most * (stage + 1) / STAGES + 2)};
}

static void attempt(search *run)
{
    mz_puzzle_maker *maker = &run->maker;
    bool wants_a_decoy = maker->mix->standards[maker->level].decoys > 0 && may_work_until(run, LONG_WORK);
    bool wants_an_undoing = maker->mix->wants_a_twist && mz_mix_needs(maker->mix, MZ_SWITCH) &&
                            may_work_until(run, ATTEMPTS_WORK);
    maker->band = band_for_stage(run->band, 1);
    mz_lay_out_board(maker);
    for (int stage = 1; stage <= STAGES; stage++) {
        maker->band = band_for_stage(run->band, stage);
        if (needs_every_move(maker))
            maker->band.most = run->band.most;
        if (!mz_climb(maker, scaled(run, STAGE_WORK)) ||
            (wants_an_undoing && maker->verdict.features.twists == 0) ||
            (stage == STAGE_FOR_A_DECOY && wants_a_decoy && maker->verdict.features.decoys == 0))
            return;
    }
    finish(run);
}

static void polish(search *run)
{
    mz_puzzle_maker *maker = &run->maker;
    maker->mix = run->best_mix;
    maker->band = run->band;
    mz_copy_board(maker->board, run->best);
    mz_freeze_rink(maker);
    if (mz_climb(maker, scaled(run, POLISH_WORK)))
        finish(run);
}

static maze_status find_puzzle(search *run)
{
    const mz_verdict *best = &run->best_verdict;
    while (may_work_until(run, best->good ? ATTEMPTS_WORK : best->fit ? USUAL_WORK : MOST_WORK)) {
        if (!best->good && !may_work_until(run, FIRST_MIX_WORK))
            run->maker.mix = &run->kind->mixes[0];
        attempt(run);
    }
    while (best->fit && may_work_until(run, best->good ? USUAL_WORK : LONG_WORK))
        polish(run);
    maze_status status = run->maker.graph.status;
    return status == MAZE_OK && !best->fit ? MAZE_NO_PUZZLE : status;
}

/* A puzzle tends to fill its band, so the top of that varies with the seed. A hard one is kept shorter on a
 * large board, where each move more adds many worlds to every search. */
static mz_band choose_band(search *run, const mz_puzzle_request *request)
{
    int level = run->maker.level;
    mz_band band = run->kind->bands[level];
    if (request->difficulty == MAZE_HARD && request->width * request->height > LARGE_BOARD)
        band.most -= (band.most - band.least) / 3;
    int spread = needs_every_move(&run->maker) ? 0 : (band.most - band.least) * (level + 2) / 6;
    band.most -= (int)mz_random_below(&run->maker.random, (uint32_t)spread + 1);
    return band;
}

static const mz_puzzle_mix *choose_mix(search *run)
{
    const mz_puzzle_mix *mix = NULL;
    do
        mix = &run->kind->mixes[mz_random_below(&run->maker.random, (uint32_t)run->kind->mix_count)];
    while (run->maker.level == 0 && mix->never_easy);
    return mix;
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
    search run = {.kind = mz_puzzle_kind_named(request->kind),
                  .monitor = monitor,
                  .work_percent = (uint64_t)mz_min(68 + request->width * request->height / 2, 150)};
    mz_puzzle_maker *maker = &run.maker;
    maker->level =
        (int)(request->difficulty == MAZE_ANY_DIFFICULTY ? MAZE_MEDIUM : request->difficulty) - MAZE_EASY;
    uint64_t seed = mz_hash_add(request->seed, (uint64_t)maker->level);
    for (const char *letter = request->kind; *letter; letter++)
        seed = mz_hash_add(seed, (uint64_t)*letter);
    maker->random = mz_random_from(seed);
    maker->mix = choose_mix(&run);
    run.band = choose_band(&run, request);

    maze_map **boards[] = {&maker->board, &maker->trial, &maker->previous, &run.best};
    for (size_t i = 0; i < MZ_COUNT(boards) && status == MAZE_OK; i++)
        status = mz_create_board(request->width, request->height, boards[i]);
    if (status == MAZE_OK)
        status = find_puzzle(&run);
    maze_free(maker->board);
    maze_free(maker->trial);
    maze_free(maker->previous);
    mz_puzzle_graph_free(&maker->graph);
    return mz_maze_deliver(run.best, status == MAZE_OK ? status : mz_fail(error, status), maze);
}
