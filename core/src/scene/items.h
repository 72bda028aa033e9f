/* The items that lie over the board's picture, from the bottom up: ground, fixtures and actors. Trails and
 * routes go between the first two. Ice and bridges are in the board's picture already: see terrain.h. */
#ifndef MZ_ITEMS_H
#define MZ_ITEMS_H

#include "scene/pickups.h"
#include "scene/terrain.h"

/* Some share of the way from one world to another. At rest the two are the same. */
typedef struct mz_moment {
    const mz_rules *rules;
    const mz_world *before, *after;
    double share;
    const mz_pickups *pickups; /* or NULL, for doors and cheeses that change with the rest */
} mz_moment;

/* For these two, a moment of NULL means before play. A hole shows as filled if a crate has sunk into it in
 * both worlds, or once the share has reached the one where it has. */
maze_status mz_paint_ground(const mz_scene *scene, const maze_map *maze, const mz_moment *moment);
/* With the start. `size` is usually mz_item_size(). */
void mz_paint_fixtures(const mz_scene *scene, const maze_map *maze, double size, const mz_moment *moment);
/* The start, the fixtures and the actors, as they are before play. */
void mz_paint_pieces(const mz_scene *scene, const maze_map *maze, double size);

/* Any fixture on an actor's cell, again, small and over the actor, so that it is not lost from sight. */
void mz_paint_covered_fixture(const mz_scene *scene, const maze_map *maze, mz_cell cell, double size,
                              const mz_moment *moment);
/* Holes and crumbling floor alone. A board that is drawn plain shows its holes already. */
void mz_paint_pits(const mz_scene *scene, const maze_map *maze, const mz_moment *moment, bool with_holes);
/* Faint lines across open passages, for counting the steps of a cat or a crate. */
maze_status mz_paint_cell_lines(const mz_scene *scene, const maze_map *maze, mz_colour colour);
mz_colour mz_cell_line_colour(const mz_palette *palette, const maze_map *maze);
/* Whether an item is drawn by mz_paint_terrain(), and not as a sprite. */
bool mz_is_terrain(const mz_item *item);

#endif
