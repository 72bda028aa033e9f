/* A maze made ready for play, and its worlds. A world is all that can change in play. */
#ifndef MZ_RULES_H
#define MZ_RULES_H

#include "model/model.h"

enum { MZ_MAX_FLAGS = 64, MZ_MAX_ACTORS = 12 };

/* A maze's cells times the sets of things that the mouse can hold there may not pass this. */
enum { MZ_MAX_STATES = 1 << 24 };

/* The longest that mz_world_pack() writes. */
enum { MZ_MAX_WORLD_WORDS = 3 + MZ_MAX_ACTORS };

typedef struct mz_world {
    uint64_t flags; /* each mechanic's own: a key held, a cheese gathered */
    mz_cell mouse;
    mz_cell actors[MZ_MAX_ACTORS]; /* in the order of the rules' actors; MZ_NO_CELL for one that is gone */
} mz_world;

/* What a flag stands for. */
typedef struct mz_flag {
    size_t kind;
    uint32_t about; /* a colour or a cell, as its mechanic chooses */
} mz_flag;

/* It lasts as long as the maze stays unchanged. */
typedef struct mz_rules {
    const maze_map *maze;
    bool plain;      /* no mechanics: a world is a cell, and every move can be made in reverse */
    bool long_moves; /* a move may cross several cells, other than by a jump between twins */
    uint64_t goal;   /* the flags that together win; with none, any cheese does */
    int flag_count, actor_count;
    mz_flag flags[MZ_MAX_FLAGS];
    mz_item actors[MZ_MAX_ACTORS];  /* as they start */
    mz_cell twins[MZ_MAX_PAIRS][2]; /* by letter */
} mz_rules;

/* Fails if the maze passes a limit of its mechanics. The maze need have no ends. */
maze_status mz_rules_prepare(mz_rules *rules, const maze_map *maze, maze_error *error);
/* Every world that can be written down, most of which may be out of reach. */
double mz_possible_worlds(const mz_rules *rules);

/* A flag's bit, or 0 if the maze has no such flag. */
uint64_t mz_flag_bit(const mz_rules *rules, size_t kind, uint32_t about);
/* For a mechanic's `prepare`. Asking again for the same flag changes nothing. */
maze_status mz_claim_flag(mz_rules *rules, size_t kind, uint32_t about, maze_error *error);

/* The maze must have a start. */
mz_world mz_first_world(const mz_rules *rules);
bool mz_is_won(const mz_rules *rules, const mz_world *world);
/* Whether an item has been picked up, or stands open. */
bool mz_is_spent(const mz_rules *rules, const mz_world *world, const mz_item *item);

/* A world in as few words as its maze needs. Equal worlds give equal words. */
size_t mz_world_words(const mz_rules *rules);
void mz_world_pack(const mz_rules *rules, const mz_world *world, uint32_t *words);
mz_world mz_world_unpack(const mz_rules *rules, const uint32_t *words);
bool mz_same_world(const mz_rules *rules, const mz_world *a, const mz_world *b);

#endif
