/* How good a puzzle a board is. */
#include "puzzle/maker.h"

static int count_missing_mechanics(const mz_puzzle_mix *mix, const maze_map *board)
{
    unsigned missing = mix->needs;
    for (size_t i = 0; i < board->item_count; i++)
        missing &= ~(1U << board->items[i].kind);
    return mz_count_bits(missing);
}

static int count_crossed(const mz_puzzle_graph *graph, const maze_map *board)
{
    int count = 0;
    for (mz_cell cell = 0; cell < board->grid.cells; cell++)
        count += graph->crossed[cell];
    return count;
}

static mz_cell farthest_cell(const mz_puzzle_graph *graph, const maze_map *board)
{
    bool seen[MZ_MOST_PUZZLE_CELLS] = {false};
    mz_cell farthest = board->start;
    for (size_t i = 0; i < graph->world_count; i++) {
        mz_cell cell = graph->worlds[i].mouse;
        farthest = seen[cell] ? farthest : cell;
        seen[cell] = true;
    }
    return farthest;
}

void mz_judge_board(mz_puzzle_maker *maker, const maze_map *board, uint32_t most_worlds, mz_verdict *verdict)
{
    mz_puzzle_graph *graph = &maker->graph;
    const mz_puzzle_mix *mix = maker->mix;
    verdict->par = MZ_NO_PAR;
    verdict->fit = verdict->good = false;
    mz_measure_bare_walls(graph, board);
    mz_graph_limits limits = {maker->band.most, mix->slack, most_worlds};
    int par = graph->connected ? mz_explore_board(graph, board, limits) : MZ_NO_PAR;
    if (par < 0)
        return;
    mz_features found = mz_find_features(graph, board, verdict->route);
    int missing = count_missing_mechanics(mix, board), detour = par - graph->bare_par;
    int things = (int)(board->item_count - mz_items_of_kind(board, MZ_ICE));
    verdict->par = par;
    verdict->features = found;
    verdict->farthest = farthest_cell(graph, board);
    verdict->fit = par >= maker->band.least && detour > 0 && missing == 0;
    verdict->good = verdict->fit && found.ideas >= mix->least_ideas[maker->level] &&
                    found.decoys >= mix->least_decoys[maker->level];

    int score = -100 * missing - 8 * mz_max(0, maker->band.least - par) - (detour > 0 ? 0 : 40 - 4 * detour);
    score += mix->detour_weight * mz_clamp(detour, 0, par / 2);
    score += 10 * found.ideas + mix->decoy_weight * found.decoys + 3 * found.traps + 2 * found.choices +
             5 * found.retreats;
    score += found.cells + 3 * found.span + 8 * things + count_crossed(graph, board);
    score -= 2 * par + 3 * found.plodding + 12 * found.shuffling + (mix->rink ? 12 : 2) * found.alternatives;
    verdict->score = score;
}
