/* The table of grids. A grid is computed, not stored: cells are numbered in reading order, and a cell's
 * "ways" are its sides, clockwise. */
#ifndef MZ_GRID_H
#define MZ_GRID_H

#include "base/bits.h"
#include "frontend/recipes.h"

#include <math.h>
#include <maze/maze.h>

typedef uint32_t mz_cell;
#define MZ_NO_CELL UINT32_MAX

/* No two neighbours are this far apart, on any grid. */
#define MZ_LONGEST_STEP 2.1

enum { MZ_MAX_WAYS = 6, MZ_AXES = 3, MZ_POINTS = 48 };

/* The ways of a square. */
enum { MZ_NORTH, MZ_EAST, MZ_SOUTH, MZ_WEST };

/* What lies beyond a side. On the rim `to` is MZ_NO_CELL, and there is no edge. */
typedef struct mz_link {
    mz_cell to;
    uint32_t edge;
} mz_link;

typedef struct mz_range {
    int first, last;
} mz_range;

typedef struct mz_grid mz_grid;

struct mz_walls;
struct mz_shape_sink;

typedef struct mz_grid_kind {
    const char *name;
    char letter;        /* in maze IDs and hashes, so it never changes */
    int edges_per_cell; /* edge e belongs to cell e / edges_per_cell */
    int least_width, max_side;
    bool in_rings;       /* its rows are rings round cell 0, and its size is their number */
    bool straight_lines; /* taking one way again and again goes in a straight line */
    double symbol_size;  /* of a square that fits in a cell, clear of its walls */
    double extra_reach;  /* how much farther its walls lie from a cell's centre than a square's do */

    void (*measure)(mz_grid *grid);
    int (*links)(const mz_grid *grid, mz_cell cell, mz_link *links);
    /* Each side runs clockwise round the cell. */
    int (*sides)(const mz_grid *grid, mz_cell cell, mz_side *sides);
    mz_point (*centre)(const mz_grid *grid, mz_cell cell);
    mz_cell (*cell_at)(const mz_grid *grid, mz_point point);
    /* The same for MZ_POINTS points on a level, which may be off the grid. Only where that is quicker. */
    void (*cells_at)(const mz_grid *grid, const double *xs, double y, mz_cell *cells);
    /* The rows, and one row's columns, that may touch a box. Columns past a row's end wrap round. */
    mz_range (*rows_in)(const mz_grid *grid, mz_box box);
    mz_range (*columns_in)(const mz_grid *grid, mz_box box, int row);
    /* Only for a grid in rings, whose rows differ in length. */
    mz_cell (*row_start)(int row);
    int (*row_of)(mz_cell cell);

    /* The words for directions in files, until NULL, and which of them names a cell's way.
     * Without the function, way i has word i. */
    const char *const *way_names;
    int (*name_of_way)(const mz_grid *grid, mz_cell cell, int way);

    /* A bound on distance: numbers for a cell that a step changes by one at most. */
    void (*axes)(const mz_grid *grid, mz_cell cell, int axes[MZ_AXES]);
    bool one_axis_a_step; /* so the differences add up */

    /* Emits each wall that may touch an area once, merging those in line. */
    void (*trace_walls)(const struct mz_walls *walls, mz_box area, const struct mz_shape_sink *sink);
} mz_grid_kind;

struct mz_grid {
    const mz_grid_kind *kind;
    int width, height;
    uint32_t cells;
    mz_point extent;
};

extern const mz_grid_kind mz_square_grid, mz_hex_grid, mz_triangle_grid, mz_circle_grid;

/* These return NULL when there is no such grid. */
const mz_grid_kind *mz_grid_kind_at(size_t index);
const mz_grid_kind *mz_grid_kind_named(const char *name);

mz_grid mz_grid_make(const mz_grid_kind *kind, int width, int height);

mz_cell mz_row_start(const mz_grid *grid, int row);
int mz_row_length(const mz_grid *grid, int row);
maze_xy mz_xy_of(const mz_grid *grid, mz_cell cell);
/* MZ_NO_CELL if the place is off the grid. */
mz_cell mz_cell_of(const mz_grid *grid, int x, int y);

/* The way from a cell to another, or -1 if they are not neighbours. */
int mz_way_to(const mz_grid *grid, mz_cell from, mz_cell to);
/* A way's word in files, or NULL if the cell has no such way. */
const char *mz_way_name(const mz_grid *grid, mz_cell cell, int way);
/* The line between the centres of two neighbours, which curves if they share a ring. */
mz_side mz_step_line(const mz_grid *grid, mz_cell from, mz_cell to);
mz_point mz_side_middle(const mz_grid *grid, mz_side side);
/* The unit vector that leaves a cell by a way. */
mz_point mz_way_direction(const mz_grid *grid, mz_cell cell, int way);
static inline double mz_distance(mz_point a, mz_point b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* Of a direction, clockwise from east. */
static inline double mz_degrees_of(mz_point direction)
{
    return atan2(direction.y, direction.x) * 180 / MZ_PI;
}

/* Without the call to the library that floor() is on most processors. */
static inline int mz_floor(double value)
{
    int whole = (int)value;
    return whole - (value < whole);
}

/* For grids of even rows: the indices from low to high, kept within 0 to count - 1. */
mz_range mz_range_within(double low, double high, int count);

/* Straight sides from each corner to the next. Returns the count. */
int mz_join_corners(const mz_point *corners, int count, mz_side *sides);

/* mz_cell_of() for loops over a grid of even rows. */
static inline mz_cell mz_lattice_cell(const mz_grid *grid, int x, int y)
{
    bool within = x >= 0 && y >= 0 && x < grid->width && y < grid->height;
    return within ? (mz_cell)y * (mz_cell)grid->width + (mz_cell)x : MZ_NO_CELL;
}

static inline bool mz_is_square(const mz_grid *grid)
{
    return grid->kind == &mz_square_grid;
}

static inline mz_point mz_middle(const mz_grid *grid)
{
    mz_point middle = {grid->extent.x / 2, grid->extent.y / 2};
    return middle;
}

static inline size_t mz_edge_count(const mz_grid *grid)
{
    return (size_t)grid->cells * (size_t)grid->kind->edges_per_cell;
}

static inline int mz_links(const mz_grid *grid, mz_cell cell, mz_link *links)
{
    return grid->kind->links(grid, cell, links);
}

static inline mz_point mz_centre(const mz_grid *grid, mz_cell cell)
{
    return grid->kind->centre(grid, cell);
}

/* MZ_NO_CELL if the point is off the grid. */
mz_cell mz_cell_at(const mz_grid *grid, mz_point point);
/* The same for MZ_POINTS points on a level. One that is within a hundredth of a cell of a side may fall
 * either way. */
void mz_cells_at(const mz_grid *grid, const double *xs, double y, mz_cell *cells);

/* Walks the cells that may touch a box. */
typedef struct mz_scan {
    const mz_grid *grid;
    mz_box box;
    mz_range rows, columns;
    mz_cell row_start;
    int row_length;
} mz_scan;

mz_scan mz_scan_box(const mz_grid *grid, mz_box box);
/* MZ_NO_CELL at the end. */
mz_cell mz_scan_next(mz_scan *scan);

#endif
