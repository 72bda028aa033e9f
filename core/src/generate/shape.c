#include "generate/shape.h"

#include <maze/generate.h>

#include <math.h>

/* A shape is ellipses and polygons on a field 100 across. Maze IDs rest on these numbers. */
typedef struct oval {
    int16_t x, y, x_radius, y_radius;
} oval;

struct mz_shape {
    const char *name;
    oval ovals[3];
    int corner_count;
    int16_t corners[11][2];
};

static const mz_shape shapes[] = {
    {"heart", {{27, 28, 27, 28}, {73, 28, 27, 28}}, 4, {{7, 47}, {50, 24}, {93, 47}, {50, 100}}},
    {"star",
     {{0}},
     10,
     {{50, 0}, {66, 31}, {100, 38}, {76, 64}, {81, 100}, {50, 84}, {19, 100}, {24, 64}, {0, 38}, {34, 31}}},
    {"cat", {{50, 60, 50, 40}}, 6, {{6, 50}, {8, 0}, {40, 25}, {60, 25}, {92, 0}, {94, 50}}},
    {"fish", {{62, 50, 38, 34}}, 3, {{0, 14}, {44, 50}, {0, 86}}},
    {"house",
     {{0}},
     11,
     {{50, 0},
      {68, 16},
      {68, 4},
      {82, 4},
      {82, 29},
      {100, 46},
      {88, 46},
      {88, 100},
      {12, 100},
      {12, 46},
      {0, 46}}},
    {"diamond", {{0}}, 4, {{50, 0}, {100, 50}, {50, 100}, {0, 50}}},
};

/* Cells are placed to a 64th of the field's unit, and tested in integers. */
enum { FINE = 64, DARK_BELOW = 128 };

const char *maze_shape_name(size_t index)
{
    return index < MZ_COUNT(shapes) ? shapes[index].name : NULL;
}

const char *mz_shape_name(const mz_shape *shape)
{
    return shape->name;
}

const mz_shape *mz_shape_named(const char *name)
{
    for (size_t i = 0; i < MZ_COUNT(shapes); i++) {
        size_t same = 0;
        while (shapes[i].name[same] && (name[same] | 0x20) == shapes[i].name[same])
            same++;
        if (!shapes[i].name[same] && !name[same])
            return &shapes[i];
    }
    return NULL;
}

static bool in_oval(oval oval, int64_t x, int64_t y)
{
    int64_t across = (x - (int64_t)oval.x * FINE) * oval.y_radius,
            down = (y - (int64_t)oval.y * FINE) * oval.x_radius;
    int64_t reach = (int64_t)oval.x_radius * oval.y_radius * FINE;
    return across * across + down * down < reach * reach;
}

static bool in_shape(const mz_shape *shape, int64_t x, int64_t y)
{
    for (size_t i = 0; i < MZ_COUNT(shape->ovals); i++)
        if (in_oval(shape->ovals[i], x, y))
            return true;
    bool inside = false;
    for (int i = 0; i < shape->corner_count; i++) {
        const int16_t *a = shape->corners[i], *b = shape->corners[(i + 1) % shape->corner_count];
        int64_t ax = (int64_t)a[0] * FINE - x, ay = (int64_t)a[1] * FINE - y;
        int64_t bx = (int64_t)b[0] * FINE - x, by = (int64_t)b[1] * FINE - y;
        if ((ay > 0) != (by > 0) && (ax * by > bx * ay) == (by > 0))
            inside = !inside;
    }
    return inside;
}

/* The odd offset keeps centres off the steps of the rounding, where processors could disagree. */
static int64_t fine_place(double place, double extent)
{
    return (int64_t)(place / extent * 100 * (double)FINE + 1 / MZ_PI);
}

maze_status mz_cut_shape(maze_map *maze, const mz_shape *shape, mz_pacer *pacer, maze_error *error)
{
    mz_point extent = maze->grid.extent;
    for (mz_cell cell = 0; cell < maze->grid.cells && mz_keep_going(pacer); cell++) {
        mz_point centre = mz_centre(&maze->grid, cell);
        mz_set_outside(maze, cell,
                       !in_shape(shape, fine_place(centre.x, extent.x), fine_place(centre.y, extent.y)));
    }
    return mz_fail(error, mz_pacer_status(pacer));
}

static bool is_dark(const maze_picture *picture, double x, double y)
{
    bool within = x >= 0 && y >= 0 && x < picture->width && y < picture->height;
    return within && picture->pixels[(size_t)y * picture->stride + (size_t)x] < DARK_BELOW;
}

static mz_box dark_part(const maze_picture *picture, mz_pacer *pacer)
{
    int left = picture->width, top = picture->height, right = 0, bottom = 0;
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width && mz_keep_going(pacer); x++)
            if (is_dark(picture, x, y)) {
                left = mz_min(left, x);
                top = mz_min(top, y);
                right = mz_max(right, x + 1);
                bottom = y + 1;
            }
    return (mz_box){left, top, right, bottom};
}

double mz_picture_aspect(const maze_picture *picture)
{
    mz_box dark = dark_part(picture, &(mz_pacer){0});
    return dark.right > dark.left ? (dark.right - dark.left) / (dark.bottom - dark.top) : 0;
}

maze_status mz_cut_picture(maze_map *maze, const maze_picture *picture, mz_pacer *pacer, maze_error *error)
{
    mz_box dark = dark_part(picture, pacer);
    if (pacer->cancelled)
        return mz_fail(error, MAZE_CANCELLED);
    if (dark.right <= dark.left)
        return mz_fail(error, MAZE_EMPTY_SHAPE);
    mz_point extent = maze->grid.extent;
    double width = dark.right - dark.left, height = dark.bottom - dark.top;
    double zoom = maze->grid.kind->in_rings ? hypot(width, height) / extent.x
                                            : fmax(width / extent.x, height / extent.y);
    for (mz_cell cell = 0; cell < maze->grid.cells && mz_keep_going(pacer); cell++) {
        mz_point centre = mz_centre(&maze->grid, cell);
        double x = dark.left + width / 2 + (centre.x - extent.x / 2) * zoom;
        double y = dark.top + height / 2 + (centre.y - extent.y / 2) * zoom;
        int votes = 0;
        for (int down = -1; down <= 1; down++)
            for (int across = -1; across <= 1; across++)
                votes += is_dark(picture, x + across * zoom * 0.3, y + down * zoom * 0.3);
        mz_set_outside(maze, cell, votes < 4);
    }
    return mz_fail(error, mz_pacer_status(pacer));
}
