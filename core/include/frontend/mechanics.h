/* The table of mechanics: the kinds of item that can stand on a cell, and the events of play. */
#ifndef MZ_FRONTEND_MECHANICS_H
#define MZ_FRONTEND_MECHANICS_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The rows of the table. Stored records rest on these numbers, so a new kind goes at the end. */
typedef enum mz_item_kind {
    MZ_EXIT,
    MZ_KEY,
    MZ_DOOR,
    MZ_PORTAL,
    MZ_ONE_WAY,
    MZ_ICE,
    MZ_CRUMBLING,
    MZ_HOLE,
    MZ_BRIDGE,
    MZ_CRATE,
    MZ_SWITCH,
    MZ_GATE,
    MZ_CAT
} mz_item_kind;

/* A cell holds at most one item of each layer. An actor can move from the cell where it starts. */
typedef enum mz_layer { MZ_GROUND, MZ_FIXTURE, MZ_ACTOR, MZ_LAYERS } mz_layer;

/* What an item's value means. */
typedef enum mz_value_kind {
    MZ_NO_VALUE,
    MZ_COLOUR_VALUE,
    MZ_PAIR_VALUE, /* a letter that exactly two items share */
    MZ_WAY_VALUE,  /* a side of its cell */
    MZ_GATE_VALUE, /* a colour, plus MZ_STARTS_OPEN if it does */
    MZ_BREED_VALUE
} mz_value_kind;

typedef enum mz_breed { MZ_HUNTER, MZ_STALKER, MZ_KITTEN, MZ_BREEDS } mz_breed;

typedef enum mz_grids_suited { MZ_ON_ANY_GRID, MZ_ON_STRAIGHT_LINES, MZ_ON_SQUARES } mz_grids_suited;

enum { MZ_KEY_COLOURS = 4, MZ_STARTS_OPEN = MZ_KEY_COLOURS, MZ_MAX_PAIRS = 26, MZ_MAX_CHEESES = 8 };

/* The most crates and cats together, and the most cells of crumbling floor. */
enum { MZ_MAX_ACTORS = 32, MZ_MAX_BREAKABLES = 1024 };

typedef struct mz_mechanic {
    const char *name;       /* its field in a .maze file */
    const char *list_name;  /* its key in JSON */
    const char *value_name; /* its value's key in JSON; NULL if it has none */
    const char *sprite;
    mz_layer layer;
    mz_value_kind value;
    mz_grids_suited grids;
    bool puzzling;         /* it makes a maze a puzzle, and its file version 2 */
    bool bears_nothing;    /* no other item may share its cell, nor the start */
    bool needs_open_sides; /* no wall may touch its cell */
    bool collected;        /* the mouse picks it up, and the inventory shows it */
    bool backlit; /* its outline is lost on a dark floor or under a route, so a pale disc goes behind it */
    const struct mz_hooks *hooks; /* its part in a turn */
} mz_mechanic;

/* NULL for an unknown kind, so a loop from 0 walks the table. */
const mz_mechanic *mz_mechanic_at(size_t kind);

/* What can follow from a command. The first group comes from the turn, the second from the match. */
typedef enum mz_event {
    MZ_MOVED = 1 << 0, /* or waited */
    MZ_BUMPED = 1 << 1,
    MZ_TOOK = 1 << 2,
    MZ_JUMPED = 1 << 3,
    MZ_WON = 1 << 4,
    MZ_CAUGHT = 1 << 5,
    MZ_FOILED = 1 << 6, /* a cat was stopped short */

    MZ_STARTED = 1 << 7,
    MZ_WARNED = 1 << 8, /* one of the last seconds has gone */
    MZ_LOST = 1 << 9,
    MZ_MARKED = 1 << 10,
    MZ_PAUSED = 1 << 11,
    MZ_HELD_BACK = 1 << 12,    /* a dash or a drag stopped short of a cat or a crate */
    MZ_STEPPED_BACK = 1 << 13, /* with MZ_MOVED */
    MZ_SCORED = 1 << 14,       /* in Endless, a cheese has added time */
    MZ_NEW_MAZE = 1 << 15      /* in Endless, the match has another maze, and needs a new view */
} mz_event;

/* A set of mz_event, and of mz_caused_by() for each mechanic that had a part in them. With MZ_BUMPED, that is
 * what stood in the way. With MZ_MOVED: ice that was slid on, floor that fell, a hole that was filled, a
 * crate that was pushed, a cat that moved. */
typedef unsigned mz_events;

static inline mz_events mz_caused_by(size_t kind)
{
    return 1U << (16 + kind);
}

#ifdef __cplusplus
}
#endif

#endif
