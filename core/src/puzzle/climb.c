/* Hill climbing: keeps each random change to the board that scores no worse. */
#include "puzzle/maker.h"

/* An idle item could earn a score that it would lose in the end, so a gain counts only once those are gone.
 */
static void adopt_trial(mz_puzzle_maker *maker, const mz_verdict *verdict)
{
    mz_verdict before = maker->verdict;
    mz_maze_swap(maker->board, maker->trial);
    maker->verdict = *verdict;
    if (verdict->score == before.score)
        return;
    mz_maze_swap(maker->trial, maker->previous);
    if (!mz_prune_items(maker) || maker->verdict.score < before.score) {
        mz_maze_swap(maker->board, maker->previous);
        maker->verdict = before;
    }
}

bool mz_climb(mz_puzzle_maker *maker, uint64_t work)
{
    mz_puzzle_graph *graph = &maker->graph;
    if (!mz_judge_board(maker, maker->board, &maker->verdict))
        return false;
    for (uint64_t end = graph->work + work; graph->work < end && graph->status == MAZE_OK; graph->work += 2) {
        mz_copy_board(maker->trial, maker->board);
        mz_mutation mutation = mz_mutate_board(maker);
        mz_verdict verdict;
        if (mutation != MZ_UNCHANGED && mz_judge_mutation(maker, mutation, &verdict) &&
            verdict.score >= maker->verdict.score)
            adopt_trial(maker, &verdict);
    }
    return graph->status == MAZE_OK;
}
