/* Takes away whatever leaves the par as it is. Taking one thing away can make another idle, so this goes
 * round until a whole round has taken nothing. */
#include "puzzle/maker.h"

typedef struct pruning {
    mz_puzzle_maker *maker;
    uint32_t most_worlds;
    uint64_t most_work;
    bool unsettled; /* a search, or all the work, passed its limit */
    bool changed;
} pruning;

static int par_of_trial(mz_puzzle_maker *maker, uint32_t most_worlds)
{
    mz_measure_bare_walls(&maker->graph, maker->trial);
    return mz_explore_board(&maker->graph, maker->trial,
                            (mz_graph_limits){maker->verdict.par, -1, most_worlds});
}

static bool keep_if_same_par(pruning *prune)
{
    mz_puzzle_maker *maker = prune->maker;
    int par = par_of_trial(maker, prune->most_worlds);
    prune->unsettled |= par == MZ_UNKNOWN_PAR || maker->graph.work > prune->most_work;
    if (par != maker->verdict.par)
        return false;
    mz_maze_swap(maker->board, maker->trial);
    prune->changed = true;
    return true;
}

static void prune_items(pruning *prune)
{
    mz_puzzle_maker *maker = prune->maker;
    for (size_t i = maker->board->item_count; i-- > 0 && !prune->unsettled;) {
        if (i >= maker->board->item_count)
            continue;
        mz_item item = maker->board->items[i];
        if (item.kind == MZ_ICE || (item.kind == MZ_EXIT && !maker->board->details.gather))
            continue;
        mz_copy_board(maker, maker->trial, maker->board);
        mz_take_off_board(maker->trial, item);
        if (maker->mix->rink && mz_mechanic_of(&item)->layer == MZ_GROUND)
            mz_put_on_board(maker, maker->trial, (mz_item){item.cell, MZ_ICE, 0});
        keep_if_same_par(prune);
    }
}

static size_t list_walls(const maze_map *board, uint32_t *edges)
{
    size_t count = 0;
    for (mz_cell cell = 0; cell < board->grid.cells; cell++) {
        mz_link links[MZ_MAX_WAYS];
        mz_links(&board->grid, cell, links);
        for (int way = MZ_EAST; way <= MZ_SOUTH; way++)
            if (links[way].to != MZ_NO_CELL && mz_bit(board->walls, links[way].edge))
                edges[count++] = links[way].edge;
    }
    return count;
}

/* Idle walls lie together, so after each success it tries twice as many at once. */
static void prune_walls(pruning *prune)
{
    mz_puzzle_maker *maker = prune->maker;
    uint32_t edges[2 * MZ_MOST_PUZZLE_CELLS];
    size_t count = list_walls(maker->board, edges), batch = 1, streak = 0;
    for (size_t done = 0; done < count && !prune->unsettled;) {
        mz_copy_board(maker, maker->trial, maker->board);
        for (size_t i = done; i < done + batch && i < count; i++)
            mz_bit_clear(maker->trial->walls, edges[i]);
        bool idle = keep_if_same_par(prune);
        done += idle || batch == 1 ? batch : 0;
        streak = idle ? streak + batch : 0;
        batch = streak / 2 + 1;
    }
}

bool mz_prune_board(mz_puzzle_maker *maker, bool walls_too, uint32_t most_worlds, uint64_t most_work)
{
    pruning prune = {.maker = maker, .most_worlds = most_worlds, .most_work = most_work};
    do {
        prune.changed = false;
        prune_items(&prune);
        if (walls_too)
            prune_walls(&prune);
    } while (prune.changed && !prune.unsettled);
    return !prune.unsettled;
}

bool mz_needs_its_mechanics(mz_puzzle_maker *maker, uint32_t most_worlds)
{
    for (int kind = 0; kind < MZ_ITEM_KINDS; kind++) {
        if (!(maker->mix->needs >> kind & 1))
            continue;
        mz_copy_board(maker, maker->trial, maker->board);
        mz_items_remove_kind(maker->trial, (mz_item_kind)kind);
        int par = par_of_trial(maker, most_worlds);
        if (par == maker->verdict.par || par == MZ_UNKNOWN_PAR)
            return false;
    }
    return true;
}
