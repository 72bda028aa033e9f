/* Takes away whatever leaves the par as it is. Taking one thing away can make another idle, so this goes
 * round until a whole round has taken nothing.
 *
 * A few walls may stay that leave the par alone. Such a guard keeps the mouse from taking a long way round
 * some of the puzzle, or keeps a tempting mistake from being put right. */
#include "puzzle/maker.h"

#include <limits.h>
#include <stdlib.h>

enum {
    MOST_WORK = 800000,
    PARTS_PER_GUARD = 4 /* at most one in so many of the walls and things is a guard */
};

typedef struct pruning {
    mz_puzzle_maker *maker;
    uint64_t deadline; /* in work */
    bool unsettled;    /* a search, or all the work, passed its limit */
    bool changed;
    int most_guards, guards;
} pruning;

static int par_of_trial(mz_puzzle_maker *maker)
{
    mz_graph_limits limits = {maker->verdict.par, -1, MZ_PRUNED_WORLDS, 0};
    return mz_explore_board(&maker->graph, maker->trial, limits);
}

static bool trial_has_same_par(pruning *prune)
{
    int par = par_of_trial(prune->maker);
    prune->unsettled |= par == MZ_UNKNOWN_PAR || prune->maker->graph.work > prune->deadline;
    return par == prune->maker->verdict.par;
}

static void judge_again(pruning *prune)
{
    prune->unsettled |= !mz_judge_board(prune->maker, prune->maker->board, &prune->maker->verdict);
}

static void keep_trial(pruning *prune)
{
    mz_maze_swap(prune->maker->board, prune->maker->trial);
    prune->changed = true;
}

static void prune_items(pruning *prune)
{
    mz_puzzle_maker *maker = prune->maker;
    for (size_t i = 0; i < maker->board->item_count && !prune->unsettled; i++) {
        mz_item item = maker->board->items[i];
        if (item.kind == MZ_ICE || (item.kind == MZ_EXIT && !maker->board->details.gather))
            continue;
        mz_copy_board(maker->trial, maker->board);
        mz_take_off_board(maker->trial, item);
        if (trial_has_same_par(prune)) {
            keep_trial(prune);
            i--;
        }
    }
}

static int distance_from_route(const mz_puzzle_maker *maker, mz_cell cell)
{
    int width = maker->board->grid.width, nearest = MZ_MOST_PUZZLE_CELLS;
    for (int moves = 0; moves <= maker->verdict.par; moves++) {
        int there = (int)maker->verdict.route[moves];
        nearest =
            mz_min(nearest, abs(there % width - (int)cell % width) + abs(there / width - (int)cell / width));
    }
    return nearest;
}

/* Farthest from the solution first, so that the walls that stay are few and close to the action. */
static size_t list_walls(const mz_puzzle_maker *maker, uint32_t *edges)
{
    const maze_map *board = maker->board;
    int distances[2 * MZ_MOST_PUZZLE_CELLS];
    size_t count = 0;
    for (mz_cell cell = 0; cell < board->grid.cells; cell++) {
        mz_link links[MZ_MAX_WAYS];
        mz_links(&board->grid, cell, links);
        for (int way = MZ_EAST; way <= MZ_SOUTH; way++) {
            if (links[way].to == MZ_NO_CELL || !mz_bit(board->walls, links[way].edge))
                continue;
            int distance = distance_from_route(maker, cell) + distance_from_route(maker, links[way].to);
            size_t at = count++;
            for (; at > 0 && distances[at - 1] < distance; at--) {
                distances[at] = distances[at - 1];
                edges[at] = edges[at - 1];
            }
            distances[at] = distance;
            edges[at] = links[way].edge;
        }
    }
    return count;
}

/* Whether the trial lets the mouse win with fewer deeds, or recover from a decoy. */
static bool trial_is_easier(mz_puzzle_maker *maker)
{
    const mz_features *before = &maker->verdict.features;
    if (before->deeds == 0 && before->decoys == 0)
        return false;
    mz_verdict after;
    return mz_judge_board(maker, maker->trial, &after) &&
           (after.features.deeds < before->deeds || after.features.decoys < before->decoys);
}

/* Idle walls lie together, so the longer a run of them, the more it tries at once. Returns how many stay. */
static int prune_walls(pruning *prune)
{
    mz_puzzle_maker *maker = prune->maker;
    uint32_t edges[2 * MZ_MOST_PUZZLE_CELLS];
    size_t count = list_walls(maker, edges), run = 0;
    int kept = 0;
    prune->guards = 0;
    for (size_t done = 0; done < count && !prune->unsettled;) {
        size_t batch = run / 2 + 1;
        mz_copy_board(maker->trial, maker->board);
        for (size_t i = done; i < done + batch && i < count; i++)
            mz_bit_clear(maker->trial->walls, edges[i]);
        bool same_par = trial_has_same_par(prune);
        if (same_par && (prune->guards >= prune->most_guards || !trial_is_easier(maker))) {
            keep_trial(prune);
            done += batch;
            run += batch;
            continue;
        }
        run = 0;
        if (batch == 1) {
            prune->guards += same_par;
            kept++;
            done++;
        }
    }
    return kept;
}

/* Ice that nothing slides across is no different from floor. */
static void prune_ice(pruning *prune)
{
    mz_puzzle_maker *maker = prune->maker;
    judge_again(prune);
    mz_copy_board(maker->trial, maker->board);
    for (mz_cell cell = 0; cell < maker->board->grid.cells; cell++) {
        const mz_item *ground = mz_item_at(maker->trial, cell, MZ_GROUND);
        if (ground && ground->kind == MZ_ICE && !maker->graph.crossed[cell])
            mz_item_remove(maker->trial, cell, MZ_GROUND);
    }
    if (maker->trial->item_count < maker->board->item_count && trial_has_same_par(prune))
        keep_trial(prune);
}

bool mz_prune_items(mz_puzzle_maker *maker)
{
    pruning prune = {.maker = maker, .deadline = maker->graph.work + MOST_WORK};
    prune_items(&prune);
    if (prune.changed)
        judge_again(&prune);
    return !prune.unsettled;
}

bool mz_prune_board(mz_puzzle_maker *maker)
{
    pruning prune = {.maker = maker, .deadline = maker->graph.work + MOST_WORK, .most_guards = INT_MAX};
    for (bool again = true; again && !prune.unsettled;) {
        prune.changed = false;
        prune_items(&prune);
        int most_guards = (prune_walls(&prune) + mz_count_things(maker->board)) / PARTS_PER_GUARD;
        if (!prune.changed && mz_mix_needs(maker->mix, MZ_ICE))
            prune_ice(&prune);
        again = prune.changed || prune.guards > most_guards;
        if (prune.changed)
            judge_again(&prune);
        else
            prune.most_guards = most_guards;
    }

    return !prune.unsettled;
}

bool mz_needs_its_mechanics(mz_puzzle_maker *maker)
{
    for (int kind = 0; kind < MZ_ITEM_KINDS; kind++) {
        if (!mz_mix_needs(maker->mix, kind))
            continue;
        mz_copy_board(maker->trial, maker->board);
        mz_items_remove_kind(maker->trial, (mz_item_kind)kind);
        int par = par_of_trial(maker);
        if (par == maker->verdict.par || par == MZ_UNKNOWN_PAR)
            return false;
    }
    return true;
}
