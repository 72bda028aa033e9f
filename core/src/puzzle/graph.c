#include "puzzle/graph.h"

enum { WORK_PER_BOARD = 40 };

typedef struct exploring {
    mz_puzzle_graph *graph;
    mz_explorer explorer; /* a node's note is its world's index, plus one */
    bool walking;         /* no move is longer than a step, so the bare walls give a bound on those left */
    int horizon;          /* the longest win that is still of interest */
    int slack, dull_par;
    uint32_t cheese_flags[MZ_MOST_PUZZLE_CHEESES];
} exploring;

static uint32_t add_world(exploring *search, mz_node node, const mz_world *world, int depth)
{
    mz_puzzle_graph *graph = search->graph;
    mz_graph_world *worlds =
        mz_grow(graph->worlds, &graph->world_room, graph->world_count + 1, sizeof *worlds);
    if (!worlds) {
        search->explorer.status = MAZE_NO_MEMORY;
        return MZ_NONE;
    }
    graph->worlds = worlds;
    const mz_rules *rules = &search->explorer.rules;
    unsigned cheeses_left = 0;
    for (int i = 0; i < graph->bare.cheese_count; i++)
        cheeses_left |= world->flags & search->cheese_flags[i] ? 0 : 1U << i;
    uint32_t cats = 0;
    for (int i = 0; i < rules->actor_count; i++)
        if (rules->actors[i].kind == MZ_CAT)
            cats = cats * MZ_MOST_PUZZLE_CELLS + world->actors[i];
    worlds[graph->world_count] =
        (mz_graph_world){.mouse = world->mouse,
                         .bare_left = mz_bare_tour(&graph->bare, world->mouse, cheeses_left),
                         .cats = cats,
                         .depth = depth,
                         .first_in = MZ_NONE,
                         .reached_by = (uint32_t)graph->move_count};
    search->explorer.notes[node] = (uint32_t)++graph->world_count;
    return (uint32_t)graph->world_count - 1;
}

/* On squares, the cells of a motion are evenly spaced. */
static void note_slides(mz_puzzle_graph *graph, const mz_turn *turn)
{
    for (int i = 0; i < turn->motion_count; i++) {
        const mz_motion *motion = &turn->motions[i];
        int stride = motion->steps ? ((int)motion->to - (int)motion->from) / motion->steps : 0;
        for (int step = 1; step < motion->steps; step++)
            graph->crossed[(int)motion->from + step * stride] = true;
        graph->work += (uint64_t)motion->steps / 2;
    }
}

static bool add_move(void *context, mz_node from_node, mz_node to_node, const mz_turn *turn)
{
    exploring *search = context;
    mz_puzzle_graph *graph = search->graph;
    uint32_t from = search->explorer.notes[from_node] - 1, to = search->explorer.notes[to_node] - 1;
    int depth = graph->worlds[from].depth + 1;
    if (search->explorer.rules.long_moves)
        note_slides(graph, turn);
    if (to == MZ_NONE)
        to = add_world(search, to_node, &turn->world, depth);
    mz_graph_move *moves = mz_grow(graph->moves, &graph->move_room, graph->move_count + 1, sizeof *moves);
    graph->moves = moves ? moves : graph->moves;
    if (!moves || to == MZ_NONE) {
        search->explorer.status = MAZE_NO_MEMORY;
        return false;
    }

    mz_graph_world *origin = &graph->worlds[from], *end = &graph->worlds[to];
    bool walked = turn->motion_count > 0 && turn->motions[0].who == MZ_THE_MOUSE;
    moves[graph->move_count] =
        (mz_graph_move){from, to, end->first_in, turn->events, walked ? turn->motions[0].way : MZ_WAIT};
    if (origin->out_count++ == 0)
        origin->first_out = (uint32_t)graph->move_count;
    end->first_in = (uint32_t)graph->move_count++;
    end->won = turn->events & MZ_WON;
    if (end->won && graph->first_win == MZ_NONE) {
        graph->first_win = to;
        search->horizon = depth == search->dull_par ? 0 : depth + search->slack;
    }
    return !end->won;
}

static bool is_worth_expanding(const exploring *search, const mz_graph_world *world, int longest)
{
    const mz_puzzle_graph *graph = search->graph;
    int least_left = search->walking ? world->bare_left : 1;
    if (graph->first_win == MZ_NONE && world->depth >= longest)
        return false;
    return world->depth + least_left <= search->horizon;
}

int mz_explore_board(mz_puzzle_graph *graph, const maze_map *board, mz_graph_limits limits)
{
    mz_rules rules;
    mz_measure_bare_walls(&graph->bare, board);
    graph->work += WORK_PER_BOARD + board->grid.cells * (uint32_t)graph->bare.cheese_count / 3;
    if (!graph->bare.connected)
        return MZ_NO_PAR;
    if (graph->status != MAZE_OK || mz_rules_prepare(&rules, board, NULL) != MAZE_OK)
        return MZ_UNKNOWN_PAR;
    graph->world_count = graph->move_count = 0;
    graph->first_win = MZ_NONE;
    memset(graph->crossed, 0, sizeof graph->crossed);

    exploring search = {.graph = graph,
                        .walking = !rules.long_moves && mz_items_of_kind(board, MZ_PORTAL) == 0,
                        .horizon = limits.longest + mz_max(0, limits.slack),
                        .slack = limits.slack,
                        .dull_par = limits.dull_par};
    for (int i = 0; i < graph->bare.cheese_count; i++)
        search.cheese_flags[i] = mz_flag_bit(&rules, MZ_EXIT, graph->bare.cheeses[i]);
    mz_explorer *explorer = &search.explorer;
    mz_explorer_begin(explorer, &rules, MZ_KEEP_NOTES);
    mz_world first = mz_first_world(&rules);
    mz_node start = mz_node_of(explorer, &first);
    if (start != MZ_NO_NODE && add_world(&search, start, &first, 0) != MZ_NONE)
        mz_offer(explorer, start, MZ_NO_NODE);
    uint32_t expanded = 0;
    while (explorer->status == MAZE_OK && mz_has_queued(explorer)) {
        mz_node node = mz_take_queued(explorer);
        if (!is_worth_expanding(&search, &graph->worlds[explorer->notes[node] - 1], limits.longest))
            continue;
        if (++expanded > limits.most_worlds)
            break;
        mz_expand(explorer, node, add_move, &search);
    }
    graph->work += (uint64_t)expanded * (rules.may_wait ? 6 : explorer->hashed ? 4 : 2);
    if (explorer->status == MAZE_NO_MEMORY)
        graph->status = MAZE_NO_MEMORY;
    bool complete = explorer->status == MAZE_OK && expanded <= limits.most_worlds;
    mz_explorer_end(explorer);
    if (!complete)
        return MZ_UNKNOWN_PAR;
    return graph->first_win == MZ_NONE ? MZ_NO_PAR : graph->worlds[graph->first_win].depth;
}

void mz_puzzle_graph_free(mz_puzzle_graph *graph)
{
    mz_release(graph->worlds);
    mz_release(graph->moves);
}
