/* Grids are computed, not stored. Cells are numbered in reading order, and a cell's "ways" are its sides,
 * clockwise. Lengths are in maze units: neighbouring cells are about 1 apart, and y points down. */
#ifndef MZ_GRID_H
#define MZ_GRID_H

#include "base/bits.h"

#include <maze/maze.h>

typedef uint32_t mz_cell;
#define MZ_NO_CELL UINT32_MAX
#define MZ_PI 3.14159265358979323846

enum { MZ_MAX_WAYS = 6, MZ_MAX_SIDE = 8192, MZ_MAX_TILES = 2 * MZ_MAX_SIDE + 1 };

/* The ways of a square. */
enum { MZ_NORTH, MZ_EAST, MZ_SOUTH, MZ_WEST };

typedef struct mz_point {
    double x, y;
} mz_point;

typedef struct mz_box {
    double left, top, right, bottom;
} mz_box;

/* What lies beyond a side. On the rim `to` is MZ_NO_CELL, and there is no edge. */
typedef struct mz_link {
    mz_cell to;
    uint32_t edge;
} mz_link;

/* A side runs clockwise round its cell. If it has a radius, it curves round the middle of the grid. */
typedef struct mz_side {
    mz_point from, to;
    double radius;
} mz_side;

typedef struct mz_range {
    int first, last;
} mz_range;

typedef struct mz_grid mz_grid;

typedef struct mz_grid_kind {
    const char *name;
    int edges_per_cell; /* edge e belongs to cell e / edges_per_cell */
    int least_width, max_side;
    void (*measure)(mz_grid *grid);
    int (*links)(const mz_grid *grid, mz_cell cell, mz_link *links);
    int (*sides)(const mz_grid *grid, mz_cell cell, mz_side *sides);
    mz_point (*centre)(const mz_grid *grid, mz_cell cell);
    mz_cell (*cell_at)(const mz_grid *grid, mz_point point);
    /* The rows, and one row's columns, that may touch a box. Columns past a row's end wrap round. */
    mz_range (*rows_in)(const mz_grid *grid, mz_box box);
    mz_range (*columns_in)(const mz_grid *grid, mz_box box, int row);
    /* Only for a grid whose rows differ in length. */
    mz_cell (*row_start)(int row);
    int (*row_of)(mz_cell cell);
} mz_grid_kind;

struct mz_grid {
    const mz_grid_kind *kind;
    int width, height;
    uint32_t cells;
    mz_point extent;
};

extern const mz_grid_kind mz_square_grid, mz_hex_grid, mz_triangle_grid, mz_circle_grid;

/* These return NULL when there is no such grid. */
const char *mz_grid_name_at(size_t index);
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
mz_point mz_side_middle(const mz_grid *grid, mz_side side);
/* The unit vector that leaves a cell by a way. */
mz_point mz_way_direction(const mz_grid *grid, mz_cell cell, int way);
double mz_distance(mz_point a, mz_point b);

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
