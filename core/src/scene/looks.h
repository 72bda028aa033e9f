/* The table of looks: each one's colours, the pattern of its floor, the build of its walls and its scenery.
 */
#ifndef MZ_LOOKS_H
#define MZ_LOOKS_H

#include "scene/hedge_pixels.h"
#include "scene/marks.h"

/* Pixels to a cell below which pebbles and a thick outline would be noise. */
#define MZ_LEAST_DETAILED_SCALE 16

/* They take the places of the palette's own, which are the garden's. */
typedef struct mz_look_colours {
    mz_colour backdrop, floor, pebble, shadow;
    mz_colour wall_edge, wall, wall_top, leaf, blossom;
} mz_look_colours;

typedef struct mz_wall_shape {
    double width, height;
    int tufts_per_unit; /* of leaves; 0 for a smooth wall */
    bool squared;       /* for blocks: it has corners */
} mz_wall_shape;

typedef struct mz_floor_cell {
    const maze_map *maze;
    const mz_grid *grid;
    mz_cell cell;
    mz_point centre;
} mz_floor_cell;

/* The top of a solid tile, which reaches to its neighbours' where those are solid too. */
typedef struct mz_block_top {
    mz_point centre;
    mz_box own, face; /* as if it stood alone, and as it is */
    bool joins_east, joins_south;
} mz_block_top;

enum { MZ_PROPS_IN_LOOK = 5 };

/* The three functions mark one cell, one side of a cell and one tile. A hedge has only the first. */
typedef struct mz_look_style {
    mz_look_colours day, night;
    mz_colour plain_wall; /* in high contrast */
    mz_wall_shape thin, block;
    void (*mark_floor)(mz_marks *marks, mz_floor_cell floor);
    void (*mark_wall)(mz_marks *marks, mz_side wall);
    void (*mark_block)(mz_marks *marks, mz_block_top top);
    mz_prop props[MZ_PROPS_IN_LOOK]; /* each as likely as the next */
} mz_look_style;

const mz_look_style *mz_style_of(mz_look look);

/* What lies outside a maze's shape. */
mz_colour mz_lawn_colour(const mz_palette *palette);
/* Whether a scene has leaves, pebbles and patterns. */
bool mz_is_decorated(const mz_scene *scene, const mz_grid *grid);

/* A wall is its line painted four times, from its shadow up to its top. */
void mz_wall_layers(const mz_scene *scene, const mz_grid *grid, mz_wall_shape shape,
                    mz_pen layers[MZ_HEDGE_LAYERS]);
/* Round-ended walls, with leaves if the shape has tufts. The surface may be NULL. */
maze_status mz_paint_hedges(const mz_scene *scene, const maze_map *maze, const mz_surface *surface,
                            const mz_batch *walls, mz_wall_shape hedge);

void mz_mark_pebbles(mz_marks *marks, mz_floor_cell floor);
void mz_mark_chequers(mz_marks *marks, mz_floor_cell floor);
void mz_mark_frost(mz_marks *marks, mz_floor_cell floor);
void mz_mark_boards(mz_marks *marks, mz_floor_cell floor);
void mz_mark_flagstones(mz_marks *marks, mz_floor_cell floor);
void mz_mark_ripples(mz_marks *marks, mz_floor_cell floor);
void mz_mark_craters(mz_marks *marks, mz_floor_cell floor);

void mz_mark_skirting(mz_marks *marks, mz_side wall);
void mz_mark_cobbles(mz_marks *marks, mz_side wall);
void mz_mark_fence(mz_marks *marks, mz_side wall);
void mz_mark_battlements(mz_marks *marks, mz_side wall);
void mz_mark_sandstone(mz_marks *marks, mz_side wall);
void mz_mark_pipe(mz_marks *marks, mz_side wall);

void mz_mark_glazed_tiles(mz_marks *marks, mz_block_top top);
void mz_mark_boulder(mz_marks *marks, mz_block_top top);
void mz_mark_planks(mz_marks *marks, mz_block_top top);
void mz_mark_masonry(mz_marks *marks, mz_block_top top);
void mz_mark_temple_stone(mz_marks *marks, mz_block_top top);
void mz_mark_hull(mz_marks *marks, mz_block_top top);

#endif
