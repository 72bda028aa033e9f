/* The one rules function. The game, the hints, the solvers and the editor's check all rest on it. */
#ifndef MZ_RULES_H
#define MZ_RULES_H

#include "model/model.h"

enum { MZ_MAX_CHEESES = 8, MZ_MAX_STATES = 1 << 24 };

/* A cell together with what the mouse holds there: held * cells + cell. In a plain maze, just the cell. */
typedef uint32_t mz_state;
#define MZ_NO_STATE UINT32_MAX

/* What can follow from a command. The first group comes from the rules, the second from the game. */
typedef enum mz_event {
    MZ_MOVED = 1 << 0,
    MZ_BUMPED = 1 << 1,
    MZ_LOCKED = 1 << 2,    /* the bump was a door */
    MZ_WRONG_WAY = 1 << 3, /* the bump was an arrow */
    MZ_TOOK_KEY = 1 << 4,
    MZ_TOOK_CHEESE = 1 << 5,
    MZ_JUMPED = 1 << 6,
    MZ_WON = 1 << 7,

    MZ_STARTED = 1 << 8,
    MZ_WARNED = 1 << 9,
    MZ_LOST = 1 << 10,
    MZ_MARKED = 1 << 11
} mz_event;
typedef unsigned mz_events;

/* A maze made ready for play. It lasts as long as the maze stays unchanged. */
typedef struct mz_rules {
    const maze_map *maze;
    bool plain; /* no mechanics: every move can be made in reverse */
    uint32_t states;
    uint32_t key_bits[MZ_KEY_COLOURS]; /* each colour's bit in `held`; 0 if the maze has no such key */
    uint32_t all_cheeses;              /* 0 unless they must be gathered */
    int cheese_count;
    mz_cell cheeses[MZ_MAX_CHEESES]; /* bit i of `held` is cheese i */
    mz_cell portals[MZ_MAX_PORTALS][2];
} mz_rules;

typedef struct mz_outcome {
    mz_state state; /* unchanged after a bump */
    mz_events events;
} mz_outcome;

/* Fails if the maze's mechanics are past the limits. It need not have ends. */
maze_status mz_rules_prepare(mz_rules *rules, const maze_map *maze, maze_error *error);

mz_state mz_rules_start(const mz_rules *rules);
mz_outcome mz_rules_move(const mz_rules *rules, mz_state state, int way);
bool mz_rules_won(const mz_rules *rules, mz_state state);

/* The state after each way, MZ_NO_STATE for a bump. Returns the number of ways. */
int mz_rules_successors(const mz_rules *rules, mz_state state, mz_state *next);

/* Whether a key or cheese has been picked up, or a door's key has. */
bool mz_rules_holds(const mz_rules *rules, mz_state state, mz_item item);

static inline uint32_t mz_state_held(const mz_rules *rules, mz_state state)
{
    return state / rules->maze->grid.cells;
}

static inline mz_cell mz_state_cell(const mz_rules *rules, mz_state state)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): every grid has cells */
    return state < rules->maze->grid.cells ? state : state % rules->maze->grid.cells;
}

#endif
