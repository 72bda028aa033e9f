#include "support/prints.h"

#include "base/random.h"
#include "import/picture/perspective.h"
#include "support/check.h"

#include <maze/generate.h>
#include <maze/solve.h>

#include <math.h>
#include <stdlib.h>

enum { PAPER, WALL, ROUTE, START, EXIT, INKS, MARGIN = 26, JPEG_SIDE = 8 };

/* The maze as tiles, each with one of the inks. */
typedef struct plate {
    uint8_t *tiles;
    int width, height;
    double pitch, stroke;
    unsigned faults;
} plate;

maze_map *printable_maze(int width, int height, const char *shape, bool blocks, uint64_t seed)
{
    maze_recipe recipe = maze_default_recipe();
    recipe.algorithm = seed % 2 ? "kruskal" : "backtracker";
    recipe.width = width;
    recipe.height = height;
    recipe.shape = shape;
    recipe.blocks = blocks;
    recipe.seed = seed;
    maze_map *maze = NULL;
    assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
    int first = 0, last = (int)maze->grid.cells - 1;
    while (!mz_is_floor(maze, (mz_cell)first))
        first++;
    while (!mz_is_floor(maze, (mz_cell)last))
        last--;
    width = maze->grid.width;
    assert_ok(maze_set_ends(maze, &(maze_xy){first % width, first / width},
                            &(maze_xy){last % width, last / width}, NULL));
    return maze;
}

static void engrave_walls(const maze_map *maze, plate *drawn)
{
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        const int x = (int)cell % maze->grid.width, y = (int)cell / maze->grid.width;
        if (maze->blocks)
            drawn->tiles[cell] = mz_is_inside(maze, cell) && !mz_is_floor(maze, cell);
        for (int i = 0; i < 9 && !maze->blocks && mz_is_floor(maze, cell); i++)
            drawn->tiles[(2 * y + i / 3) * drawn->width + 2 * x + i % 3] = i != 4;
    }
    for (mz_cell cell = 0; !maze->blocks && cell < maze->grid.cells; cell++) {
        const int width = maze->grid.width;
        mz_cell open[4];
        for (int i = mz_is_floor(maze, cell) ? mz_open_neighbours(maze, cell, open) : 0; i-- > 0;)
            drawn->tiles[((int)cell / width + (int)open[i] / width + 1) * drawn->width + (int)cell % width +
                         (int)open[i] % width + 1] = PAPER;
    }
}

static void engrave_route(const maze_map *maze, plate *drawn)
{
    maze_route *route = NULL;
    assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
    const int step = maze->blocks ? 1 : 2;
    int first = 0, last = 0;
    for (size_t i = 0; i <= maze_route_moves(route); i++) {
        const maze_xy place = maze_route_place(route, i);
        const int tile = (step * place.y + step - 1) * drawn->width + step * place.x + step - 1;
        first = i == 0 ? tile : first;
        if (drawn->faults & ROUTED && i > 0)
            drawn->tiles[last] = drawn->tiles[(last + tile) / 2 * (step - 1) + tile * (2 - step)] =
                drawn->tiles[tile] = ROUTE;
        last = tile;
    }
    drawn->tiles[drawn->faults & MARKED ? first : first - drawn->width] =
        drawn->faults & MARKED ? START : PAPER;
    drawn->tiles[drawn->faults & MARKED ? last : last + drawn->width] = drawn->faults & MARKED ? EXIT : PAPER;
    maze_route_free(route);
}

/* Gives the tile at a distance from the maze's edge, and how far that is from the tile's middle, from 0 to 1.
 */
static int tile_at(const plate *drawn, double place, double *off_middle)
{
    const double cell = floor(place / drawn->pitch), within = place - cell * drawn->pitch;
    const double passage = drawn->pitch - drawn->stroke;
    *off_middle =
        within < drawn->stroke ? 2 * within / drawn->stroke - 1 : 2 * (within - drawn->stroke) / passage - 1;
    return 2 * (int)cell + (within >= drawn->stroke);
}

static bool is_clutter(mz_point at, double height)
{
    const bool in_heading = at.y > -22 && at.y < -12 && at.x > 3 && at.x < 52;
    return in_heading ? fmod(at.x, 7) < 1.6 || (fmod(at.x, 7) < 5 && fmod(-at.y, 4.3) < 1.4)
                      : at.x < 0 && hypot(at.x + 6, at.y - height / 2) < 7;
}

static int ink_at(const plate *drawn, mz_point at)
{
    double across, down;
    const int x = tile_at(drawn, at.x, &across), y = tile_at(drawn, at.y, &down);
    if (x < 0 || y < 0 || x >= drawn->width || y >= drawn->height)
        return drawn->faults & WORDED && is_clutter(at, drawn->pitch * drawn->height / 2) ? WALL : PAPER;
    const uint8_t *tile = &drawn->tiles[y * drawn->width + x];
    if (*tile <= WALL || (*tile >= START && hypot(across, down) < 0.85))
        return *tile;
    /* A route is a line from the middle of its tile to each neighbour that it goes on to. */
    const bool along_x = fabs(down) < 0.35 && (fabs(across) < 0.35 || tile[across < 0 ? -1 : 1] >= ROUTE);
    const bool along_y = fabs(across) < 0.35 && tile[down < 0 ? -drawn->width : drawn->width] >= ROUTE;
    return drawn->faults & ROUTED && (along_x || along_y) ? ROUTE : PAPER;
}

static double spread(mz_random *random, double most)
{
    return most * (mz_random_below(random, 2001) / 1000.0 - 1);
}

static void blur(double *values, int width, int height)
{
    const int count = 3 * width * height;
    for (int step = 3; step <= 3 * width; step *= width)
        for (int i = 0; i + step < count; i++)
            values[i] = (values[i] + values[i + step]) / 2;
}

/* The cosine transform of a square's rows, or its inverse, with the result transposed. */
static void transform(double square[JPEG_SIDE][JPEG_SIDE], bool inverse)
{
    static double basis[JPEG_SIDE][JPEG_SIDE];
    for (int i = basis[0][0] == 0 ? 0 : JPEG_SIDE * JPEG_SIDE; i < JPEG_SIDE * JPEG_SIDE; i++) {
        const int wave = i / JPEG_SIDE, at = i % JPEG_SIDE;
        basis[wave][at] = cos((at + 0.5) * wave * MZ_PI / JPEG_SIDE) * sqrt((wave ? 2.0 : 1.0) / JPEG_SIDE);
    }
    double result[JPEG_SIDE][JPEG_SIDE] = {{0}};
    for (int row = 0; row < JPEG_SIDE; row++)
        for (int to = 0; to < JPEG_SIDE; to++)
            for (int from = 0; from < JPEG_SIDE; from++)
                result[to][row] += square[row][from] * (inverse ? basis[from][to] : basis[to][from]);
    memcpy(square, result, sizeof result);
}

/* Rounds the waves of green, and more coarsely those of the other channels' differences from it. */
static void compress_square(double *first, int width)
{
    double planes[3][JPEG_SIDE][JPEG_SIDE];
    for (int i = 0; i < 3 * JPEG_SIDE * JPEG_SIDE; i++) {
        const double *pixel = first + 3 * (i / 3 / JPEG_SIDE * width + i / 3 % JPEG_SIDE);
        planes[i % 3][i / 3 / JPEG_SIDE][i / 3 % JPEG_SIDE] = pixel[i % 3] - (i % 3 != 1) * pixel[1];
    }
    for (int pass = 0; pass < 3 * 4; pass++) {
        transform(planes[pass / 4], pass % 4 >= 2);
        for (int i = 0; pass % 4 == 1 && i < JPEG_SIDE * JPEG_SIDE; i++) {
            const int row = i / JPEG_SIDE, column = i % JPEG_SIDE,
                      unit = 10 + (row + column) * (pass / 4 == 1 ? 5 : 16);
            planes[pass / 4][row][column] = unit * round(planes[pass / 4][row][column] / unit);
        }
    }
    for (int i = 0; i < 3 * JPEG_SIDE * JPEG_SIDE; i++) {
        const int row = i / 3 / JPEG_SIDE, column = i / 3 % JPEG_SIDE;
        first[3 * (row * width + column) + i % 3] =
            planes[i % 3][row][column] + (i % 3 != 1) * planes[1][row][column];
    }
}

/* Returns red, green and blue for each pixel. */
static double *expose(const plate *drawn, const mz_perspective *to_plate, int width, int height,
                      mz_random *random)
{
    static const double palettes[][INKS][3] = {
        {{255, 255, 255}, {0, 0, 0}, {210, 0, 210}, {0, 190, 0}, {235, 0, 0}},
        {{250, 240, 205}, {20, 40, 160}, {240, 200, 0}, {0, 190, 0}, {235, 0, 0}},
        {{10, 10, 10}, {240, 240, 240}, {210, 0, 210}, {0, 220, 0}, {245, 0, 0}},
        {{20, 24, 50}, {250, 230, 60}, {0, 150, 255}, {0, 220, 60}, {245, 0, 30}}};
    const double(*inks)[3] = palettes[drawn->faults & (COLOURED | NEGATIVE)];
    const mz_point shadow = {width * (0.5 + spread(random, 0.5)), height * (0.5 + spread(random, 0.5))};
    double *values = calloc((size_t)width * (size_t)height, 3 * sizeof *values);
    assert_non_null(values);
    for (int i = 0; i < width * height; i++) {
        const int x = i % width, y = i / width;
        const double light =
            drawn->faults & SHADOWED
                ? fmin(0.95, 0.45 + hypot(x - shadow.x, y - shadow.y) / width) + spread(random, 0.015)
                : 1;
        for (int sample = 0; sample < 4; sample++) {
            const mz_point at = {x + (sample % 2 ? 0.75 : 0.25), y + (sample < 2 ? 0.25 : 0.75)};
            const double *ink = inks[ink_at(drawn, mz_project(to_plate, at))];
            for (int channel = 0; channel < 3; channel++)
                values[3 * i + channel] += ink[channel] * light / 4;
        }
    }
    return values;
}

print print_maze(const maze_map *maze, print_style style)
{
    const int step = maze->blocks ? 1 : 2;
    plate drawn = {NULL,
                   step * maze->grid.width + step - 1,
                   step * maze->grid.height + step - 1,
                   style.pitch,
                   maze->blocks ? style.pitch / 2 : style.stroke,
                   style.faults};
    drawn.tiles = calloc((size_t)drawn.width, (size_t)drawn.height);
    assert_non_null(drawn.tiles);
    engrave_walls(maze, &drawn);
    engrave_route(maze, &drawn);

    mz_random random = mz_random_from(style.seed);
    const double inset = maze->blocks ? 0 : drawn.stroke / 2;
    const mz_point size = {maze->grid.width * style.pitch * step / 2,
                           maze->grid.height * style.pitch * step / 2};
    const double lean = style.faults & TILTED ? 1 : 0, tilt = lean * spread(&random, 0.25);
    const double margin = MARGIN + lean * fmax(size.x, size.y) / 6;
    const int width = (int)(size.x + 2 * margin), height = (int)(size.y + 2 * margin);
    print printed = {
        .picture = {.width = width, .height = height, .stride = 3 * (size_t)width, .pixel_size = 3}};
    for (int i = 0; i < 4; i++) {
        const double x = ((i == 1 || i == 2) - 0.5 + lean * spread(&random, 0.05)) * size.x;
        const double y = ((i >= 2) - 0.5 + lean * spread(&random, 0.05)) * size.y;
        printed.corners.at[i] = (mz_point){width / 2.0 + x * cos(tilt) - y * sin(tilt),
                                           height / 2.0 + x * sin(tilt) + y * cos(tilt)};
    }
    const mz_perspective to_plate =
        mz_perspective_after(mz_scale_and_move(size.x, size.y, (mz_point){inset, inset}),
                             mz_perspective_inverse(mz_square_onto(&printed.corners)));
    double *values = expose(&drawn, &to_plate, width, height, &random);
    if (style.faults & BLURRED)
        blur(values, width, height);
    for (int y = 0; style.faults & COMPRESSED && y + JPEG_SIDE <= height; y += JPEG_SIDE)
        for (int x = 0; x + JPEG_SIDE <= width; x += JPEG_SIDE)
            compress_square(values + 3 * (y * width + x), width);
    uint8_t *pixels = calloc((size_t)width * (size_t)height, 3);
    assert_non_null(pixels);
    for (int i = 0; i < 3 * width * height; i++)
        pixels[i] = (uint8_t)mz_clamp((int)(values[i] + 0.5), 0, 255);
    printed.picture.pixels = pixels;
    free(values);
    free(drawn.tiles);
    return printed;
}

void free_print(print printed)
{
    free((void *)printed.picture.pixels);
}
