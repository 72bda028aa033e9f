/* Keeping bridges open on all four sides, as the rules require. */
#ifndef MZ_BRIDGES_H
#define MZ_BRIDGES_H

#include "edit/canvas.h"

/* Whether a cell has a neighbour inside the shape on every side. */
bool mz_can_bear_bridge(const maze_map *maze, mz_cell cell);
void mz_canvas_open_sides(mz_canvas *canvas, mz_cell cell);

/* After walls have been laid without regard to bridges: the first keeps the bridges, and the second the
 * walls.
 */
void mz_reopen_bridges(maze_map *maze);
void mz_drop_walled_bridges(mz_canvas *canvas);

#endif
