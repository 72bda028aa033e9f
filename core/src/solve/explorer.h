/* The one search over worlds. It gives each world a number, its node, and knows where the moves from a node
 * lead and which nodes have been reached. Where a world is just a cell and a few flags, a node is worked out
 * from the world. Otherwise worlds are numbered as they are met, in a hash table. In a plain maze, a node is
 * the mouse's cell. */
#ifndef MZ_EXPLORER_H
#define MZ_EXPLORER_H

#include "base/list.h"
#include "rules/turn.h"

typedef uint32_t mz_node;

#define MZ_NO_NODE UINT32_MAX

/* The most worlds that are numbered without a hash table. */
enum { MZ_MAX_DENSE_WORLDS = MZ_MAX_STATES };

/* The budget: the most worlds that the table takes, the most words that they may fill, and the most steps
 * that all the turns tried may take, past the first few of each. The second bounds the memory where worlds
 * are large, and the third the time where turns are long. */
enum {
    MZ_MAX_HASHED_WORLDS = 1 << 22,
    MZ_MAX_PACKED_WORDS = 1 << 24,
    MZ_MAX_FURTHER_STEPS = 1 << 25,
    MZ_FREE_STEPS = 3
};

/* What an explorer keeps, besides which nodes were reached. */
typedef enum mz_explorer_option {
    MZ_KEEP_PARENTS = 1 << 0, /* where each was first reached from */
    MZ_KEEP_NOTES = 1 << 1    /* a number for each, for the caller's use; 0 at first */
} mz_explorer_option;

/* Read its fields freely. The arrays move when a new world is met. */
typedef struct mz_explorer {
    mz_rules rules;
    unsigned options;
    /* MAZE_NO_MEMORY, or MAZE_TOO_BIG_TO_CHECK past the budget. After either, no move leads anywhere new. */
    maze_status status;

    uint32_t count, room; /* every node is below `count`, and the arrays hold `room` */
    mz_word *reached;
    mz_node *parents;
    uint8_t *ways_back; /* in place of `parents` in a plain maze */
    uint32_t *notes;

    uint32_t most_worlds; /* a caller may lower it, for a hashed search */
    uint32_t further_steps;

    bool hashed;
    size_t world_words;
    mz_list packed;  /* the worlds, by node */
    uint32_t *table; /* twice `room` slots, each 0, or a node plus one under a tag */

    /* The queue of a breadth-first search. The wave's nodes are `depth` moves from where it began. */
    mz_list wave, next_wave;
    size_t taken;
    uint32_t depth, taken_in_all;
} mz_explorer;

/* Whether a node is worked out from its world, and if so that node. It is then the same in every search. */
bool mz_has_dense_nodes(const mz_rules *rules);

static inline mz_node mz_dense_node(const mz_rules *rules, const mz_world *world)
{
    return world->flags * rules->maze->grid.cells + world->mouse;
}

/* `options` is a set of mz_explorer_option. mz_explorer_end() must follow, even if this fails. */
maze_status mz_explorer_begin(mz_explorer *explorer, const mz_rules *rules, unsigned options);
void mz_explorer_end(mz_explorer *explorer);

/* MZ_NO_NODE once the explorer has failed. */
mz_node mz_node_of(mz_explorer *explorer, const mz_world *world);

/* The same in two halves, so that other work can be done while the table's memory is fetched. */
typedef struct mz_world_key {
    uint64_t hash; /* or the dense node */
    uint32_t words[MZ_MAX_WORLD_WORDS];
} mz_world_key;

void mz_key_of(const mz_explorer *explorer, const mz_world *world, mz_world_key *key);
mz_node mz_node_of_key(mz_explorer *explorer, const mz_world_key *key);

mz_world mz_world_of(const mz_explorer *explorer, mz_node node);
mz_cell mz_node_cell(const mz_explorer *explorer, mz_node node);
bool mz_node_is_won(const mz_explorer *explorer, mz_node node);
/* The node after each way, and then after waiting if that is a move; MZ_NO_NODE for a bump, or if the mouse
 * is caught. Returns how many, at most MZ_MAX_MOVES. */
int mz_next_nodes(mz_explorer *explorer, mz_node node, mz_node *next);

static inline bool mz_is_reached(const mz_explorer *explorer, mz_node node)
{
    return mz_bit(explorer->reached, node);
}

/* The parent is MZ_NO_NODE for a node where a search begins. */
void mz_reach(mz_explorer *explorer, mz_node node, mz_node parent);
mz_node mz_parent_of(const mz_explorer *explorer, mz_node node);
/* The turn that leads from a node to another, which must be one move on. Returns its way, or MZ_WAIT. */
int mz_turn_between(const mz_explorer *explorer, mz_node from, mz_node to, mz_turn *turn);

/* Breadth first. Offering a node reaches it and queues it, unless it is reached already or is MZ_NO_NODE. */
void mz_offer(mz_explorer *explorer, mz_node node, mz_node parent);
bool mz_has_queued(const mz_explorer *explorer);
mz_node mz_take_queued(mz_explorer *explorer);

/* Sees a move that leads to a node, and returns whether to offer the node that it leads to. */
typedef bool (*mz_move_filter)(void *context, mz_node from, mz_node to, const mz_turn *turn);
/* Offers the nodes one move on. The filter may be NULL. */
void mz_expand(mz_explorer *explorer, mz_node node, mz_move_filter filter, void *context);
/* Reports to a monitor now and then, by the nodes taken, and fails the explorer if it cancels. Returns
 * whether to go on. */
bool mz_explorer_keep_going(mz_explorer *explorer, const maze_monitor *monitor);

#endif
