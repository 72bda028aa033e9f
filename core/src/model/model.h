/* The one maze model: a grid, three planes of bits and a short list of items. */
#ifndef MZ_MODEL_H
#define MZ_MODEL_H

#include "base/error.h"
#include "frontend/maze_facts.h"
#include "grid/grid.h"

enum { MZ_ID_SIZE = 96, MZ_MAX_ITEMS = 65536 };

typedef struct mz_item {
    mz_cell cell;
    uint16_t kind;  /* a row of the table of mechanics */
    uint16_t value; /* as its mechanic's mz_value_kind says */
} mz_item;

/* A cell's label is 0, a character's code point, a number with the first of these bits, or the second. */
enum { MZ_NUMBER_LABEL = 1 << 24, MZ_TINT_LABEL = 1 << 25 };

struct maze_map {
    mz_grid grid;
    bool blocks;
    mz_word *walls;   /* by edge; NULL in a block maze. The rim is always wall and is not stored. */
    mz_word *solid;   /* by cell */
    mz_word *outside; /* by cell; a cell outside the shape is solid too */
    mz_cell start;
    mz_item *items; /* sorted by cell, and then by layer */
    size_t item_count, item_capacity;
    mz_details details;
    char id[MZ_ID_SIZE]; /* of a generated maze, until it is changed */
    /* Only a classroom maze has these. They are for its figure, and no file holds them. */
    uint32_t *labels;  /* by cell, or NULL */
    bool shaded_route; /* its answer fills the route's cells */
};

/* Checks a size against the limits, so that a reader can refuse before it allocates. */
maze_status mz_check_size(const mz_grid_kind *kind, int64_t width, int64_t height, bool blocks,
                          maze_error *error);

/* All floor, with no walls and no ends. */
maze_status mz_maze_create(const mz_grid_kind *kind, int64_t width, int64_t height, bool blocks,
                           maze_map **maze, maze_error *error);

/* Hands a finished maze to the caller, or frees one that failed. */
maze_status mz_maze_deliver(maze_map *maze, maze_status status, maze_map **out);

/* Exchanges the contents of two mazes, so that pointers to either stay good. */
void mz_maze_swap(maze_map *a, maze_map *b);

void mz_set_all_walls(maze_map *maze);
void mz_set_outside(maze_map *maze, mz_cell cell, bool outside);
bool mz_is_shaped(const maze_map *maze);

/* Covers all that bears on play, and not the title, author, note or look. Stored records rest on it. */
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
const mz_item *mz_item_at(const maze_map *maze, mz_cell cell, mz_layer layer);
/* The index of the first item at or after a cell. */
size_t mz_first_item_from(const maze_map *maze, mz_cell cell);
/* Returns how many stand on a cell, and points `*first` at the lowest. */
size_t mz_items_at(const maze_map *maze, mz_cell cell, const mz_item **first);
/* Takes the place of any item of the same layer. Fails for an unknown kind, and one that does not suit the
 * grid. */
maze_status mz_item_put(maze_map *maze, mz_item item, maze_error *error);
void mz_item_remove(maze_map *maze, mz_cell cell, mz_layer layer);
/* After their cells have been changed in place. */
void mz_items_sort(maze_map *maze);
void mz_items_remove_kind(maze_map *maze, mz_item_kind kind);
size_t mz_items_of_kind(const maze_map *maze, mz_item_kind kind);
maze_status mz_add_exit(maze_map *maze, mz_cell cell, maze_error *error);
bool mz_mechanic_suits(const mz_mechanic *mechanic, const mz_grid_kind *grid);
/* An item's colour, letter or direction, as files spell it: empty if it has no value, and NULL if it cannot
 * have that one. */
const char *mz_item_word(const mz_grid *grid, mz_item item);

enum { MZ_ITEM_KINDS = MZ_CAT + 1 };
extern const mz_mechanic *const mz_mechanics[MZ_ITEM_KINDS];

/* The item's kind must be known. */
static inline const mz_mechanic *mz_mechanic_of(const mz_item *item)
{
    return mz_mechanics[item->kind];
}

static inline const mz_item *mz_fixture_at(const maze_map *maze, mz_cell cell)
{
    return mz_item_at(maze, cell, MZ_FIXTURE);
}

static inline bool mz_is_bare(const maze_map *maze, mz_cell cell)
{
    const mz_item *first = NULL;
    return mz_items_at(maze, cell, &first) == 0;
}

/* MZ_NO_CELL if there is none. */
mz_cell mz_first_exit(const maze_map *maze);
bool mz_has_mechanics(const maze_map *maze);

/* Fails with MAZE_OFF_GRID or MAZE_IN_WALL. */
maze_status mz_floor_at(const maze_map *maze, maze_xy place, mz_cell *cell, maze_error *error);
maze_status mz_fail_place(maze_error *error, maze_status status, maze_xy place);

#endif
