/* Finds the worlds from which no win can be reached, by Tarjan's search for strongly connected components, so
 * that no rule has to be run backwards.
 *
 * It goes depth first, and keeps a stack of the nodes whose fate is still open. Each of those can reach the
 * node in hand. So when a move leads to a node that can win, they all can. A component that closes without
 * such a move is a trap. */
#include "solve/traps.h"

#include "base/pacer.h"
#include "solve/explorer.h"

/* A node's note is one of these, or else its place on the stack of open nodes, from 1. */
#define UNSEEN 0
#define CAN_WIN UINT32_MAX
#define TRAPPED (UINT32_MAX - 1)

/* A node on the depth-first path. */
typedef struct frame {
    mz_node node;
    uint32_t lowest; /* the earliest place on the stack that it is known to reach */
} frame;

typedef struct trap_search {
    mz_explorer explorer;
    mz_pacer pacer;
    mz_list open;
    frame *path;
    size_t depth, path_capacity;
    uint32_t entered;
    bool by_node; /* or else by cell */
    mz_word *traps;
    uint32_t trap_count;
    mz_word *hopeful;     /* by cell, or NULL: some world with the mouse there can win */
    uint32_t most_worlds; /* or 0 for the explorer's own budget */
} trap_search;

static void enter(trap_search *search, mz_node node)
{
    frame *path = mz_grow(search->path, &search->path_capacity, search->depth + 1, sizeof *path);
    if (path)
        search->path = path;
    if (!path || !mz_list_push(&search->open, node)) {
        search->explorer.status = MAZE_NO_MEMORY;
        return;
    }
    search->explorer.notes[node] = (uint32_t)search->open.count;
    search->entered++;
    path[search->depth++] = (frame){node, (uint32_t)search->open.count};
}

static void note_hope(trap_search *search, mz_node node)
{
    if (search->hopeful)
        mz_bit_set(search->hopeful, mz_node_cell(&search->explorer, node));
}

static bool keep_going(trap_search *search)
{
    return mz_keep_going_at(&search->pacer, search->entered, search->explorer.count);
}

/* Settles the open nodes from a place on the stack upwards. */
static void settle(trap_search *search, uint32_t place, uint32_t fate)
{
    while (search->open.count >= place && keep_going(search)) {
        mz_node node = search->open.items[--search->open.count];
        search->explorer.notes[node] = fate;
        if (fate == TRAPPED) {
            uint32_t bit = search->by_node ? node : mz_node_cell(&search->explorer, node);
            search->trap_count += !mz_bit(search->traps, bit);
            mz_bit_set(search->traps, bit);
        } else {
            note_hope(search, node);
        }
    }
}

/* Enters the first unseen node after the one in hand, or else leaves that one. */
static void step(trap_search *search)
{
    mz_explorer *explorer = &search->explorer;
    frame *top = &search->path[search->depth - 1];
    mz_node next[MZ_MAX_MOVES];
    for (int way = 0, ways = mz_next_nodes(explorer, top->node, next); way < ways; way++) {
        uint32_t note = next[way] == MZ_NO_NODE ? TRAPPED : explorer->notes[next[way]];
        if (note == CAN_WIN || (note == UNSEEN && mz_node_is_won(explorer, next[way]))) {
            note_hope(search, next[way]);
            settle(search, 1, CAN_WIN);
        } else if (note == UNSEEN) {
            enter(search, next[way]);
            return;
        } else if (note < top->lowest) {
            top->lowest = note;
        }
    }
    if (explorer->notes[top->node] == top->lowest)
        settle(search, top->lowest, TRAPPED);
    else if (search->depth > 1 && top->lowest < top[-1].lowest)
        top[-1].lowest = top->lowest;
    search->depth--;
}

static maze_status run(trap_search *search, const mz_rules *rules, const maze_monitor *monitor)
{
    mz_explorer *explorer = &search->explorer;
    mz_world first = mz_first_world(rules);
    mz_explorer_begin(explorer, rules, MZ_KEEP_NOTES);
    if (explorer->hashed && search->most_worlds > 0 && search->most_worlds < explorer->most_worlds)
        explorer->most_worlds = search->most_worlds;
    mz_node start = mz_node_of(explorer, &first);
    if (start != MZ_NO_NODE && !mz_is_won(rules, &first))
        enter(search, start);
    search->pacer.monitor = monitor;
    while (search->depth > 0 && explorer->status == MAZE_OK && keep_going(search))
        step(search);

    mz_explorer_end(explorer);
    mz_list_free(&search->open);
    mz_release(search->path);
    return search->pacer.cancelled ? MAZE_CANCELLED : explorer->status;
}

maze_status mz_find_traps(const mz_rules *rules, const maze_monitor *monitor, mz_word *traps, uint32_t *count)
{
    trap_search search = {0};
    search.traps = traps;
    maze_status status = run(&search, rules, monitor);
    *count = search.trap_count;
    return status;
}

maze_status mz_find_sure_traps(const mz_rules *rules, uint32_t most_worlds, const maze_monitor *monitor,
                               mz_word *traps, uint32_t *count)
{
    uint32_t cells = rules->maze->grid.cells;
    trap_search search = {.hopeful = mz_plane(cells), .most_worlds = most_worlds};
    search.traps = traps;
    maze_status status = search.hopeful ? run(&search, rules, monitor) : MAZE_NO_MEMORY;
    *count = 0;
    for (size_t i = 0; status == MAZE_OK && i < mz_words(cells); i++) {
        traps[i] &= ~search.hopeful[i];
        *count += (uint32_t)mz_count_bits(traps[i]);
    }
    mz_release(search.hopeful);
    return status;
}

maze_status mz_find_lost_worlds(const mz_rules *rules, const maze_monitor *monitor, mz_word *lost)
{
    trap_search search = {.by_node = true};
    search.traps = lost;
    return run(&search, rules, monitor);
}
