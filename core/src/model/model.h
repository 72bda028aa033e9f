/* The one maze model: a grid, three planes of bits and a short list of items. */
#ifndef MZ_MODEL_H
#define MZ_MODEL_H

#include "base/error.h"
#include "grid/grid.h"

enum {
    MZ_TEXT_SIZE = 256,
    MZ_ID_SIZE = 64,
    MZ_MAX_ITEMS = 65536,
    MZ_MAX_SECONDS = 999999,
    MZ_KEY_COLOURS = 4,
    MZ_MAX_PORTALS = 26
};

typedef enum mz_item_kind { MZ_EXIT, MZ_KEY, MZ_DOOR, MZ_PORTAL, MZ_ONE_WAY } mz_item_kind;

typedef struct mz_item {
    mz_cell cell;
    uint16_t kind;
    uint16_t value; /* a key's or door's colour, a portal's pair, an arrow's way */
} mz_item;

typedef struct mz_details {
    char title[MZ_TEXT_SIZE], author[MZ_TEXT_SIZE], note[MZ_TEXT_SIZE];
    int32_t seconds; /* 0 leaves the countdown to the game */
    bool gather, dark;
} mz_details;

struct maze_map {
    mz_grid grid;
    bool blocks;
    mz_word *walls;   /* by edge; NULL in a block maze. The rim is always wall and is not stored. */
    mz_word *solid;   /* by cell */
    mz_word *outside; /* by cell; a cell outside the shape is solid too */
    mz_cell start;
    mz_item *items; /* sorted by cell, one to a cell */
    size_t item_count, item_capacity;
    mz_details details;
    char id[MZ_ID_SIZE]; /* of a generated maze, until it is changed */
};

/* Checks a size against the limits, so that a reader can refuse before it allocates. */
maze_status mz_check_size(const mz_grid_kind *kind, int64_t width, int64_t height, bool blocks,
                          maze_error *error);

/* All floor, with no walls and no ends. */
maze_status mz_maze_create(const mz_grid_kind *kind, int64_t width, int64_t height, bool blocks,
                           maze_map **maze, maze_error *error);

/* NULL if memory ran out. */
maze_map *mz_maze_copy(const maze_map *maze);

/* Hands a finished maze to the caller, or frees one that failed. */
maze_status mz_maze_deliver(maze_map *maze, maze_status status, maze_map **out);

/* Exchanges the contents of two mazes, so that pointers to either stay good. */
void mz_maze_swap(maze_map *a, maze_map *b);

void mz_raise_all_walls(maze_map *maze);
void mz_set_outside(maze_map *maze, mz_cell cell, bool outside);
bool mz_is_shaped(const maze_map *maze);

/* Covers all that bears on play, and not the title, author or note. Stored records rest on it. */
uint64_t mz_maze_hash(const maze_map *maze);

static inline bool mz_is_floor(const maze_map *maze, mz_cell cell)
{
    return cell != MZ_NO_CELL && !mz_bit(maze->solid, cell);
}

static inline bool mz_is_inside(const maze_map *maze, mz_cell cell)
{
    return cell != MZ_NO_CELL && !mz_bit(maze->outside, cell);
}

static inline bool mz_link_open(const maze_map *maze, mz_link link)
{
    return mz_is_floor(maze, link.to) && !(maze->walls && mz_bit(maze->walls, link.edge));
}

/* The cells that walls allow a step to, items aside. Returns how many there are. */
int mz_open_neighbours(const maze_map *maze, mz_cell cell, mz_cell *neighbours);

/* Items. A pointer to one lasts until the next change. */
const mz_item *mz_fixture_at(const maze_map *maze, mz_cell cell);
maze_status mz_item_put(maze_map *maze, mz_item item, maze_error *error);
void mz_item_remove(maze_map *maze, mz_cell cell);
void mz_items_remove_kind(maze_map *maze, mz_item_kind kind);
size_t mz_items_of_kind(const maze_map *maze, mz_item_kind kind);
maze_status mz_add_exit(maze_map *maze, mz_cell cell, maze_error *error);
/* MZ_NO_CELL if there is none. */
mz_cell mz_first_exit(const maze_map *maze);
bool mz_has_mechanics(const maze_map *maze);
maze_status mz_require_ends(const maze_map *maze, maze_error *error);

/* Fails with MAZE_OFF_GRID or MAZE_IN_WALL. */
maze_status mz_floor_at(const maze_map *maze, maze_xy place, mz_cell *cell, maze_error *error);
maze_status mz_fail_place(maze_error *error, maze_status status, maze_xy place);

#endif
