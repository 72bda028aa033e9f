/* A maze made ready for play, and its worlds. A world is all that can change in play. */
#ifndef MZ_RULES_H
#define MZ_RULES_H

#include "model/model.h"

enum { MZ_MAX_FLAGS = 32, MZ_ITEM_BUCKETS = 512 };

/* A maze's cells times the sets of things that the mouse can hold there may not pass this. */
enum { MZ_MAX_STATES = 1 << 24 };

/* The longest that mz_world_pack() writes. */
enum { MZ_MAX_WORLD_WORDS = 2 + MZ_MAX_ACTORS + MZ_MAX_BREAKABLES / 32 };

/* Added to the cell of an actor that has dropped into a hole there, and fills it. No cell's number is this
 * high. */
#define MZ_SUNK 0x80000000U

typedef struct mz_world {
    uint32_t flags; /* each mechanic's own: a key held, a cheese gathered, a switch thrown */
    mz_cell mouse;
    mz_cell actors[MZ_MAX_ACTORS];           /* in the order of the rules' actors */
    uint32_t broken[MZ_MAX_BREAKABLES / 32]; /* a bit for each of the rules' breakables */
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
    bool may_wait;   /* someone else has a turn, so waiting is a move */
    uint32_t goal;   /* the flags that together win; with none, any cheese does */
    int flag_count, actor_count, breakable_count;
    int cell_bits; /* enough for any cell's number */
    mz_flag flags[MZ_MAX_FLAGS];
    mz_item actors[MZ_MAX_ACTORS];         /* as they start, in reading order */
    mz_cell breakables[MZ_MAX_BREAKABLES]; /* in reading order */
    mz_cell twins[MZ_MAX_PAIRS][2];        /* by letter */

    /* The items of a cell lie among those of bucket `cell >> bucket_shift`. In a small maze that is one cell.
     */
    int bucket_shift;
    uint32_t bucket_starts[MZ_ITEM_BUCKETS + 1];
} mz_rules;

/* Fails if the maze passes a limit of its mechanics, or an item has no room. The maze need have no ends. */
maze_status mz_rules_prepare(mz_rules *rules, const maze_map *maze, maze_error *error);
/* Every world that can be written down, most of which may be out of reach. It may be infinite. */
double mz_possible_worlds(const mz_rules *rules);

/* A flag's bit, or 0 if the maze has no such flag. */
uint32_t mz_flag_bit(const mz_rules *rules, size_t kind, uint32_t about);
/* These two are for a mechanic's `prepare`. Asking again for the same flag changes nothing. */
maze_status mz_claim_flag(mz_rules *rules, size_t kind, uint32_t about, maze_error *error);
maze_status mz_claim_breakable(mz_rules *rules, const mz_item *item, maze_error *error);

/* The maze must have a start. */
mz_world mz_first_world(const mz_rules *rules);
bool mz_is_won(const mz_rules *rules, const mz_world *world);
bool mz_is_caught(const mz_rules *rules, const mz_world *world);
/* Whether an item has been picked up, stands open, has been thrown or has fallen. */
bool mz_is_spent(const mz_rules *rules, const mz_world *world, const mz_item *item);

/* What a cell holds in some world, by layer; NULL where it holds nothing. An actor is given as its item in
 * the rules, whatever cell it has come to. */
typedef struct mz_contents {
    const mz_item *on[MZ_LAYERS];
} mz_contents;

mz_contents mz_contents_of(const mz_rules *rules, const mz_world *world, mz_cell cell);

/* The index of the actor whose place is `cell`, or -1. */
static inline int mz_actor_at(const mz_rules *rules, const mz_world *world, mz_cell cell)
{
    for (int i = 0; i < rules->actor_count; i++)
        if (world->actors[i] == cell)
            return i;
    return -1;
}

/* Copies only the parts that the maze uses, which is far quicker than assignment. No others are ever read. */
static inline void mz_world_copy(const mz_rules *rules, mz_world *to, const mz_world *from)
{
    enum { AT_ONCE = 4 };
    to->flags = from->flags;
    to->mouse = from->mouse;
    for (int i = 0; i < rules->actor_count; i += AT_ONCE)
        memcpy(&to->actors[i], &from->actors[i], AT_ONCE * sizeof *to->actors);
    for (int i = 0; 32 * i < rules->breakable_count; i += AT_ONCE)
        memcpy(&to->broken[i], &from->broken[i], AT_ONCE * sizeof *to->broken);
}

/* A world in as few words as its maze needs. Equal worlds give equal words. */
size_t mz_world_words(const mz_rules *rules);
void mz_world_pack(const mz_rules *rules, const mz_world *world, uint32_t *words);
mz_world mz_world_unpack(const mz_rules *rules, const uint32_t *words);
bool mz_same_world(const mz_rules *rules, const mz_world *a, const mz_world *b);

#endif
