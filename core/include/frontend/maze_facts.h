/* What a front end may ask of a maze, beyond the public interface. */
#ifndef MZ_FRONTEND_MAZE_FACTS_H
#define MZ_FRONTEND_MAZE_FACTS_H

#include "frontend/geometry.h"
#include "frontend/mechanics.h"

#include <maze/maze.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { MZ_TEXT_SIZE = 256, MZ_MAX_SECONDS = 999999 };

/* The most cells on a side of a maze, and the most tiles on a side of a block maze. */
enum { MZ_MAX_SIDE = 8192, MZ_MAX_TILES = 2 * MZ_MAX_SIDE + 1 };

/* The walls, floor and scenery that a maze is shown with. It has no bearing on play. */
typedef enum mz_look { MZ_GARDEN, MZ_KITCHEN, MZ_POND, MZ_BARN, MZ_TOWER, MZ_DESERT, MZ_MOON } mz_look;
enum { MZ_LOOKS = MZ_MOON + 1 };

/* As files spell it, from index 0 until NULL. */
const char *mz_look_name(size_t look);
/* False if there is none of that name. */
bool mz_find_look(const char *name, size_t length, mz_look *look);

typedef struct mz_details {
    char title[MZ_TEXT_SIZE], author[MZ_TEXT_SIZE], note[MZ_TEXT_SIZE];
    int32_t seconds; /* 0 leaves the countdown to the game */
    bool gather, dark;
    bool traced; /* its passages are several tiles wide, so the mouse is helped round their bumps */
    mz_look look;
} mz_details;

typedef struct mz_maze_facts {
    const mz_details *details; /* the maze's own */
    maze_xy size;              /* as maze_size() gives it */
    mz_point extent;
    uint32_t cells;
    bool blocks, on_squares;
    bool in_rings; /* its size is one number, size.y */
} mz_maze_facts;

mz_maze_facts mz_facts_of(const maze_map *maze);
/* NULL if memory ran out. The caller owns the copy. */
maze_map *mz_maze_copy(const maze_map *maze);
/* Fails with MAZE_TEXT_TOO_LONG. */
maze_status mz_set_title(maze_map *maze, const char *title, maze_error *error);
/* Fails with MAZE_NO_START or MAZE_NO_EXIT. */
maze_status mz_require_ends(const maze_map *maze, maze_error *error);

/* Whether it has any of the mechanics that make a maze a puzzle. */
bool mz_is_puzzle(const maze_map *maze);

/* The middle of a cell, which must be on the grid. */
mz_point mz_centre_of(const maze_map *maze, maze_xy place);
/* False if the point is off the grid. */
bool mz_place_at(const maze_map *maze, mz_point point, maze_xy *place);

typedef struct mz_item_facts {
    size_t kind;
    maze_xy at;
    const char *word; /* its value as files spell it, or empty; static */
} mz_item_facts;

/* The items in reading order, from index 0 until it returns false. */
bool mz_item_facts_at(const maze_map *maze, size_t index, mz_item_facts *item);

/* These go by walls alone, whatever the items, but for bridges: each is two passages that cross. */
typedef struct mz_census {
    uint32_t cells;     /* floor */
    uint32_t dead_ends; /* floor cells with exactly one passage */
    uint32_t loops;     /* passages that could close without cutting anything off */
    uint32_t regions;
} mz_census;

maze_status mz_take_census(const maze_map *maze, const maze_monitor *monitor, mz_census *census);

#ifdef __cplusplus
}
#endif

#endif
