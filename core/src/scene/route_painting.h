/* Routes that can be followed. One that never meets itself is a plain line. Any other is shown a leg at a
 * time, or with its legs side by side, numbered and with arrowheads. All go under bridges where they should.
 */
#ifndef MZ_ROUTE_PAINTING_H
#define MZ_ROUTE_PAINTING_H

#include "scene/legs.h"
#include "scene/painting.h"

/* The lines go under the fixtures and actors, and the labels, which are numbers and waits, over them. */
typedef enum mz_route_parts { MZ_ROUTE_LINES = 1, MZ_ROUTE_LABELS = 2, MZ_WHOLE_ROUTE = 3 } mz_route_parts;

/* The moves from `first`, counting from 0, to the end of its leg, and at most `most` of them. */
maze_status mz_paint_leg(const mz_scene *scene, const maze_map *maze, const maze_route *route, size_t first,
                         size_t most, mz_colour colour, mz_route_parts parts);

/* Every leg at once. */
maze_status mz_paint_legs(const mz_scene *scene, const maze_map *maze, const maze_route *route,
                          mz_colour colour, mz_route_parts parts);
/* The same for black and white. The pen is for a route that never meets itself. */
maze_status mz_print_legs(const mz_scene *scene, const maze_map *maze, const maze_route *route,
                          const mz_pen *pen, mz_route_parts parts);

#endif
