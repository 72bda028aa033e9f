/* How good a puzzle a board is. */
#include "puzzle/maker.h"

/* A door with no key, or a gate with no switch, is only a wall that misleads. It counts as a missing
 * mechanic. */
static int count_missing_mechanics(const mz_puzzle_mix *mix, const maze_map *board)
{
    unsigned missing = mix->needs, colours[MZ_ITEM_KINDS] = {0};
    for (size_t i = 0; i < board->item_count; i++) {
        missing &= ~(1U << board->items[i].kind);
        colours[board->items[i].kind] |= 1U << board->items[i].value % MZ_KEY_COLOURS;
    }
    return mz_count_bits(missing) + mz_count_bits(colours[MZ_DOOR] & ~colours[MZ_KEY]) +
           mz_count_bits(colours[MZ_GATE] & ~colours[MZ_SWITCH]);
}

static int count_needed_things(const mz_puzzle_mix *mix, const maze_map *board)
{
    int count = 0;
    for (size_t i = 0; i < board->item_count; i++)
        count += board->items[i].kind != MZ_ICE && mz_mix_needs(mix, board->items[i].kind);
    return count;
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

/* How far a board falls short of its mix's standard. A decoy is hard to come by late, so it comes first. */
static int shortfall(const mz_standard *least, const mz_features *found, int things)
{
    int decoys = found->decoys == 0 && least->decoys > 0 ? 10 : 3 * mz_max(0, least->decoys - found->decoys);
    return mz_max(0, least->ideas - found->ideas) + mz_max(0, least->deeds - found->deeds) +
           mz_max(0, least->things - things) + decoys +
           (least->decoys > 0 && found->decoys == found->dead_end ? 2 : 0);
}

/* What a solution is worth in itself. Every move costs, so that only those with a point pay their way. On ice
 * there is little but the route to find, so a second one as short matters more. */
static int merit(const mz_features *found, int par, bool on_ice)
{
    int thought =
        8 * found->ideas + 6 * (found->deeds - found->rethrows) + 5 * found->retreats + 2 * found->choices;
    int temptation = 20 * found->false_leads + 22 * found->decoys - 25 * found->dead_end + 3 * found->traps;
    int breadth = found->cells + 2 * found->span;
    int tedium = 2 * par + 4 * found->plodding + 12 * (found->shuffling + mz_max(0, found->rethrows - 1)) +
                 (on_ice ? 12 : 2) * found->alternatives;
    return thought + temptation + breadth - tedium;
}

/* A dead end and a step off and on a switch are easily come by, and would crowd out the twists. */
static int twist_merit(const mz_features *found)
{
    return 30 * mz_min(found->twists, 3) + 2 * found->span - 40 * found->dead_end - 25 * found->rethrows;
}

static bool judge(mz_puzzle_maker *maker, const maze_map *board, uint32_t most_worlds, int dull_par,
                  mz_verdict *verdict)
{
    mz_puzzle_graph *graph = &maker->graph;
    const mz_puzzle_mix *mix = maker->mix;
    mz_graph_limits limits = {maker->band.most, mz_min(mix->slack, maker->band.most), most_worlds, dull_par};
    int par = mz_explore_board(graph, board, limits);
    if (par < 0 || par == dull_par)
        return false;
    verdict->par = par;
    verdict->features = mz_find_features(graph, board, verdict->route);
    verdict->farthest = farthest_cell(graph, board);

    /* With a detour, no shortest route through the bare walls has moves enough to win. */
    int detour = par - graph->bare.par, things = count_needed_things(mix, board);
    int missing = count_missing_mechanics(mix, board), too_short = mz_max(0, maker->band.least - par);
    const mz_standard *standard = &mix->standards[maker->level];
    int wanting = shortfall(standard, &verdict->features, things);
    wanting += mix->wants_a_twist && verdict->features.twists == 0 ? 5 : 0;
    verdict->fit = too_short == 0 && detour > 0 && missing == 0 &&
                   (standard->decoys == 0 || verdict->features.false_leads > 0);
    verdict->good = verdict->fit && wanting == 0;

    /* Crumbling floor does nothing but force a detour, and one tile of it only says which cheese is last. */
    bool crumbles = mz_mix_needs(mix, MZ_CRUMBLING);
    int gains = (crumbles ? 4 : 2) * detour + (crumbles ? 36 : 8) * things + count_crossed(graph, board);
    gains += mix->wants_a_twist ? twist_merit(&verdict->features) : 0;
    /* A lone tile with a long walk round it is the cheapest twist, and the dullest. */
    gains += crumbles && mix->wants_a_twist ? 44 * things - 4 * verdict->features.plodding : 0;
    int faults = 100 * missing + 15 * wanting + 20 * too_short + (detour > 0 ? 0 : 40);
    verdict->score = merit(&verdict->features, par, mz_mix_needs(mix, MZ_ICE)) + gains - faults;
    return true;
}

bool mz_judge_board(mz_puzzle_maker *maker, const maze_map *board, mz_verdict *verdict)
{
    return judge(maker, board, MZ_PRUNED_WORLDS, 0, verdict);
}

bool mz_judge_mutation(mz_puzzle_maker *maker, mz_mutation mutation, mz_verdict *verdict)
{
    return judge(maker, maker->trial, MZ_CLIMBING_WORLDS, mutation == MZ_ITEMS_ADDED ? maker->verdict.par : 0,
                 verdict);
}
