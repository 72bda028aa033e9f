#include "puzzle/features.h"

enum {
    STROLL = 4, /* the most moves between ideas that is not plodding */
    LOSES = 1 << 20
};

enum { TO_WIN_MARK = 1, DEEDS_MARK, FIRST_STAGE_MARK };

typedef struct solution {
    mz_puzzle_graph *graph;
    const maze_map *board;
    int par;
    uint32_t worlds[MZ_LONGEST_PAR + 1];
} solution;

static const mz_graph_world *world_after(const solution *line, int moves)
{
    return &line->graph->worlds[line->worlds[moves]];
}

/* From 1 to the par. */
static const mz_graph_move *move_number(const solution *line, int number)
{
    return &line->graph->moves[world_after(line, number)->reached_by];
}

/* A queue that is threaded through the worlds. A world's mark says which queue has had it. */
typedef struct queue {
    mz_graph_world *worlds;
    uint32_t mark, first, last;
} queue;

static bool enqueue(queue *waiting, uint32_t world, int steps)
{
    mz_graph_world *added = &waiting->worlds[world];
    if (added->mark == waiting->mark)
        return false;
    added->mark = waiting->mark;
    added->steps = steps;
    added->queued_next = MZ_NONE;
    *(waiting->first == MZ_NONE ? &waiting->first : &waiting->worlds[waiting->last].queued_next) = world;
    waiting->last = world;
    return true;
}

static void find_moves_to_win(mz_puzzle_graph *graph)
{
    queue waiting = {graph->worlds, TO_WIN_MARK, MZ_NONE, MZ_NONE};
    for (uint32_t i = 0; i < graph->world_count; i++) {
        graph->worlds[i].to_win = MZ_NO_PAR;
        if (graph->worlds[i].won)
            enqueue(&waiting, i, 0);
    }
    for (uint32_t at = waiting.first; at != MZ_NONE; at = graph->worlds[at].queued_next) {
        mz_graph_world *world = &graph->worlds[at];
        world->to_win = world->steps;
        for (uint32_t move = world->first_in; move != MZ_NONE; move = graph->moves[move].next_in)
            enqueue(&waiting, graph->moves[move].from, world->steps + 1);
    }
}

/* A move that a player would see as getting somewhere. */
static bool is_deed(const mz_graph_move *move)
{
    return move->events & (MZ_TOOK | MZ_WON | mz_caused_by(MZ_CRATE) | mz_caused_by(MZ_SWITCH));
}

typedef struct lead {
    int cost;     /* how many moves longer than the par a win then is, at best; or LOSES */
    mz_cell cell; /* where the deed is done */
} lead;

static lead nearest_deed(const solution *line, int moves)
{
    mz_puzzle_graph *graph = line->graph;
    queue waiting = {graph->worlds, FIRST_STAGE_MARK + (uint32_t)moves, MZ_NONE, MZ_NONE};
    lead best = {LOSES, 0};
    int nearest = LOSES;
    enqueue(&waiting, line->worlds[moves], 0);
    for (uint32_t at = waiting.first; at != MZ_NONE; at = graph->worlds[at].queued_next) {
        const mz_graph_world *world = &graph->worlds[at];
        if (world->steps > nearest)
            break;
        for (uint32_t i = 0; i < world->out_count; i++) {
            const mz_graph_move *move = &graph->moves[world->first_out + i];
            const mz_graph_world *after = &graph->worlds[move->to];
            if (!is_deed(move)) {
                enqueue(&waiting, move->to, world->steps + 1);
                continue;
            }
            if ((move->events & mz_caused_by(MZ_SWITCH)) && after->mouse == world_after(line, moves)->mouse)
                continue; /* nobody is tempted to undo the throw that they have just made */
            nearest = world->steps;
            int cost = after->to_win == MZ_NO_PAR ? LOSES : moves + nearest + 1 + after->to_win - line->par;
            if (cost <= best.cost)
                best = (lead){cost, after->mouse};
        }
    }
    return nearest == LOSES ? (lead){0, 0} : best;
}

static mz_cell next_deed(const solution *line, int moves)
{
    do
        moves++;
    while (moves < line->par && !is_deed(move_number(line, moves)));
    return world_after(line, moves)->mouse;
}

/* Each place counts once, as a player who has seen through it is not fooled again. */
static void count_false_leads(const solution *line, mz_features *found)
{
    bool misled[MZ_MOST_PUZZLE_CELLS] = {false}, lost[MZ_MOST_PUZZLE_CELLS] = {false};
    mz_cell last = world_after(line, line->par)->mouse;
    for (int moves = 0; moves < line->par; moves++) {
        if (moves > 0 && !is_deed(move_number(line, moves)))
            continue;
        lead next = nearest_deed(line, moves);
        found->false_leads += next.cost > 0 && !misled[next.cell];
        found->decoys += next.cost == LOSES && !lost[next.cell];
        found->twists += next.cost == LOSES && !lost[next.cell] && next.cell != next_deed(line, moves) &&
                         next.cell != last;
        misled[next.cell] |= next.cost > 0;
        lost[next.cell] |= next.cost == LOSES;
    }
    found->dead_end = lost[last];
}

/* Each round floods the worlds that one more deed has opened up. */
static int fewest_deeds(mz_puzzle_graph *graph)
{
    queue waiting = {graph->worlds, DEEDS_MARK, MZ_NONE, MZ_NONE};
    enqueue(&waiting, 0, 0);
    for (uint32_t round = 0, deeds = 0;; deeds++) {
        for (uint32_t at = round; at != MZ_NONE; at = graph->worlds[at].queued_next)
            for (uint32_t i = 0; i < graph->worlds[at].out_count; i++) {
                const mz_graph_move *move = &graph->moves[graph->worlds[at].first_out + i];
                if (move->events & MZ_WON)
                    return (int)deeds;
                if (!is_deed(move))
                    enqueue(&waiting, move->to, (int)deeds);
            }
        uint32_t last = waiting.last;
        for (uint32_t at = round; at != graph->worlds[last].queued_next; at = graph->worlds[at].queued_next)
            for (uint32_t i = 0; i < graph->worlds[at].out_count; i++)
                enqueue(&waiting, graph->moves[graph->worlds[at].first_out + i].to, (int)deeds + 1);
        round = graph->worlds[last].queued_next;
    }
}

/* A cat has been lured where it stands still, as the mouse walks on, and has not so stood before. */
static bool lures_a_cat(const solution *line, int number)
{
    const mz_graph_world *after = world_after(line, number);
    mz_events events = move_number(line, number)->events;
    if (!(events & MZ_FOILED) || after->cats != world_after(line, number - 1)->cats)
        return false;
    for (int earlier = 1; earlier < number; earlier++)
        if (world_after(line, earlier)->cats == after->cats &&
            world_after(line, earlier - 1)->cats == after->cats)
            return false;
    return true;
}

static bool throws_a_switch_again(const solution *line, int number)
{
    return number >= 2 && (move_number(line, number)->events & mz_caused_by(MZ_SWITCH)) &&
           world_after(line, number - 2)->mouse == world_after(line, number)->mouse;
}

/* Stepping off a switch and on again is one idea, and so is pushing a crate several cells. */
static bool is_idea(const solution *line, int number)
{
    const mz_graph_move *move = move_number(line, number);
    const mz_graph_move *last = number > 1 ? move_number(line, number - 1) : NULL;
    if (move->events & mz_caused_by(MZ_CRATE))
        return !last || !(last->events & mz_caused_by(MZ_CRATE)) || last->way != move->way;
    if (move->events & mz_caused_by(MZ_SWITCH))
        return !throws_a_switch_again(line, number);
    return (move->events & (MZ_TOOK | mz_caused_by(MZ_CRUMBLING))) || lures_a_cat(line, number);
}

/* Times that a colour is thrown for one gate, and thrown back for a later one. */
static int count_undoings(const solution *line)
{
    int throws[MZ_KEY_COLOURS] = {0}, throws_at_gate[MZ_KEY_COLOURS] = {0}, count = 0;
    for (int number = 1; number <= line->par; number++) {
        const mz_item *item = mz_item_at(line->board, world_after(line, number)->mouse, MZ_FIXTURE);
        if (!item)
            continue;
        int colour = item->value % MZ_KEY_COLOURS;
        throws[colour] += item->kind == MZ_SWITCH;
        if (item->kind == MZ_GATE) {
            count += throws_at_gate[colour] > 0 && (throws[colour] - throws_at_gate[colour]) % 2 == 1;
            throws_at_gate[colour] = throws[colour];
        }
    }
    return count;
}

static bool is_shuffle(const solution *line, int number)
{
    mz_cell now = world_after(line, number)->mouse;
    if (number >= 2 && now == world_after(line, number - 1)->mouse)
        return now == world_after(line, number - 2)->mouse;
    return number >= 3 && now == world_after(line, number - 2)->mouse &&
           world_after(line, number - 1)->mouse == world_after(line, number - 3)->mouse;
}

static bool lasts(const mz_puzzle_graph *graph, uint32_t at)
{
    const mz_graph_world *world = &graph->worlds[at];
    int ways_on = 0;
    for (uint32_t i = 0; i < world->out_count; i++) {
        uint32_t to = graph->moves[world->first_out + i].to;
        ways_on += to != at && graph->worlds[to].out_count > 0;
    }
    return ways_on > 0;
}

static void count_options(const solution *line, int moves, mz_features *found)
{
    const mz_puzzle_graph *graph = line->graph;
    const mz_graph_world *world = world_after(line, moves);
    int ways_on = 0, best_ways = 0;
    bool trap = false;
    for (uint32_t i = 0; i < world->out_count; i++) {
        uint32_t to = graph->moves[world->first_out + i].to;
        const mz_graph_world *next = &graph->worlds[to];
        bool lost = next->to_win == MZ_NO_PAR;
        if (next->depth <= moves || (lost && !lasts(graph, to)))
            continue;
        ways_on++;
        best_ways += next->to_win == world->to_win - 1;
        trap |= lost;
    }
    found->choices += ways_on > 1;
    found->alternatives += best_ways > 1;
    found->traps += trap;
}

static void measure_route(const solution *line, const mz_cell *route, mz_features *found)
{

    bool seen[MZ_MOST_PUZZLE_CELLS] = {false}, retreating = false;
    int width = line->board->grid.width, left = width, right = 0, top = line->board->grid.height, bottom = 0;
    for (int moves = 0; moves <= line->par; moves++) {
        int cell = (int)route[moves];
        found->cells += !seen[cell];
        seen[cell] = true;
        left = mz_min(left, cell % width);
        right = mz_max(right, cell % width);
        top = mz_min(top, cell / width);
        bottom = mz_max(bottom, cell / width);
        int gained =
            moves > 0 ? world_after(line, moves - 1)->bare_left - world_after(line, moves)->bare_left : 0;
        found->retreats += gained < 0 && !retreating;
        retreating = gained == 0 ? retreating : gained < 0;
    }
    found->span = right - left + bottom - top + 2;
}

mz_features mz_find_features(mz_puzzle_graph *graph, const maze_map *board, mz_cell *route)
{
    solution line = {.graph = graph, .board = board, .par = graph->worlds[graph->first_win].depth};
    line.worlds[line.par] = graph->first_win;
    for (int moves = line.par; moves > 0; moves--)
        line.worlds[moves - 1] = move_number(&line, moves)->from;
    for (int moves = 0; moves <= line.par; moves++)
        route[moves] = world_after(&line, moves)->mouse;

    find_moves_to_win(graph);
    mz_features found = {.deeds = fewest_deeds(graph), .twists = count_undoings(&line)};
    count_false_leads(&line, &found);
    for (int number = 1, since_idea = 0; number <= line.par; number++) {
        bool idea = is_idea(&line, number);
        since_idea = idea || (move_number(&line, number)->events & mz_caused_by(MZ_ICE)) ? 0 : since_idea + 1;
        found.ideas += idea;
        found.plodding += since_idea > STROLL;
        found.shuffling += is_shuffle(&line, number);
        found.rethrows += throws_a_switch_again(&line, number);
        count_options(&line, number - 1, &found);
    }
    measure_route(&line, route, &found);
    graph->work += graph->world_count + (uint64_t)line.par;
    return found;
}
