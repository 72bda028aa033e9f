#include "frontend/preview.h"

#include "import/picture/perspective.h"
#include "model/model.h"

#include <math.h>

mz_cell_kind mz_cell_kind_at(const maze_map *maze, maze_xy place)
{
    const mz_cell cell = mz_lattice_cell(&maze->grid, place.x, place.y);
    return mz_is_floor(maze, cell)    ? MZ_FLOOR_CELL
           : mz_is_inside(maze, cell) ? MZ_BLOCK_CELL
                                      : MZ_OUTSIDE_CELL;
}

mz_point mz_cell_in_picture(const maze_map *maze, const mz_corners *corners, maze_xy place)
{
    return mz_place_in_picture(
        corners, (mz_point){(place.x + 0.5) / maze->grid.width, (place.y + 0.5) / maze->grid.height});
}

bool mz_next_floor(const maze_map *maze, maze_xy step, maze_xy *place)
{
    for (maze_xy at = *place; (step.x || step.y) && mz_lattice_cell(&maze->grid, at.x, at.y) != MZ_NO_CELL;) {
        at = (maze_xy){at.x + step.x, at.y + step.y};
        if (mz_cell_kind_at(maze, at) == MZ_FLOOR_CELL) {
            *place = at;
            return true;
        }
    }
    return false;
}

static bool nearest_floor(const maze_map *maze, mz_point point, maze_xy *place)
{
    double nearest = INFINITY;
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        if (!mz_is_floor(maze, cell))
            continue;
        const mz_point centre = mz_centre(&maze->grid, cell);
        const double squared =
            (centre.x - point.x) * (centre.x - point.x) + (centre.y - point.y) * (centre.y - point.y);
        if (squared < nearest) {
            nearest = squared;
            *place = mz_xy_of(&maze->grid, cell);
        }
    }
    return nearest < INFINITY;
}

bool mz_floor_near(const maze_map *maze, const mz_corners *corners, mz_point point, maze_xy *place)
{
    const mz_perspective view = mz_perspective_inverse(mz_square_onto(corners));
    const mz_point share = mz_project(&view, point);
    return nearest_floor(maze, (mz_point){share.x * maze->grid.width, share.y * maze->grid.height}, place);
}

bool mz_move_corner(mz_corners *corners, int corner, mz_point to)
{
    mz_corners moved = *corners;
    moved.at[corner] = to;
    const bool is_sound = mz_corners_are_convex(&moved);
    if (is_sound)
        *corners = moved;
    return is_sound;
}
