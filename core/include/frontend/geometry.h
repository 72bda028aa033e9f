/* Places and directions. Lengths are in maze units: neighbouring cells are about 1 apart, and y points down.
 */
#ifndef MZ_GEOMETRY_H
#define MZ_GEOMETRY_H

#define MZ_PI 3.14159265358979323846

typedef struct mz_point {
    double x, y;
} mz_point;

typedef struct mz_box {
    double left, top, right, bottom;
} mz_box;

/* A line, such as one side of a cell. If it has a radius, it curves the shorter way round the middle of the
 * grid. */
typedef struct mz_side {
    mz_point from, to;
    double radius;
} mz_side;

/* What a direction key stands for. */
typedef enum mz_direction {
    MZ_UP,
    MZ_RIGHT,
    MZ_DOWN,
    MZ_LEFT,
    MZ_UP_RIGHT,
    MZ_DOWN_RIGHT,
    MZ_DOWN_LEFT,
    MZ_UP_LEFT,
    MZ_DIRECTIONS
} mz_direction;

#endif
