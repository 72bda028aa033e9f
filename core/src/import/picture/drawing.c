/* Splits the ink into connected pieces on a coarse grid. The piece with the longest outline is part of the
 * maze, and takes in those that look like the rest of it. */
#include "import/picture/drawing.h"

#include "base/list.h"

#include <math.h>

enum { SQUARES_ON_A_SIDE = 512, MERGING_PASSES = 3 };

/* A piece round the maze is a frame, unless its outline is this many times as long as a frame's. */
#define MOST_FRAME_OUTLINE 1.5
/* A piece that overlaps the maze belongs to it with so much of its own area inside, or so much outline beside
 * the main piece's. */
#define LEAST_OVERLAP 0.8
#define LEAST_OUTLINE 0.3
/* A piece beside the maze is a wall that two gaps cut off, if it runs along this share of the maze's length,
 * and is not much longer. */
#define LEAST_FACING 0.45
#define MOST_FACING 1.1
/* A maze on a page of text has at least this share of the outline. */
#define USUAL_SHARE 0.1

typedef struct piece {
    mz_box box; /* in squares */
    double outline;
} piece;

typedef struct squares {
    int side, columns, rows;
    uint32_t *outlines; /* 0 for a square with no ink; else 1 more than the pixels where ink begins */
    piece *pieces;
    size_t count, capacity;
    mz_list waiting;
} squares;

static void count_outlines(const mz_ink *ink, squares *grid)
{
    const uint8_t threshold = (uint8_t)ink->threshold;
    for (int y = 0; y < ink->height; y++) {
        const uint8_t *row = ink->strength + mz_pixel_at(ink, 0, y), *above = y > 0 ? row - ink->width : row;
        uint32_t *outline = grid->outlines + (size_t)(y / grid->side) * (size_t)grid->columns;
        uint32_t before = 0;
        for (int x = 0; x < ink->width; outline++) {
            uint32_t any = 0, begins = 0;
            for (const int end = mz_min(ink->width, x + grid->side); x < end; x++) {
                const uint32_t inked = row[x] > threshold;
                begins += inked & ~(before & (above[x] > threshold));
                any |= before = inked;
            }
            *outline += begins + (any & (*outline == 0));
        }
    }
}

static mz_box box_round(mz_box a, mz_box b)
{
    return (mz_box){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                    a.right > b.right ? a.right : b.right, a.bottom > b.bottom ? a.bottom : b.bottom};
}

MZ_HOT bool take_square(squares *grid, int x, int y, piece *found)
{
    const uint32_t square = (uint32_t)(y * grid->columns + x);
    if (grid->outlines[square] == 0)
        return true;
    found->outline += grid->outlines[square] - 1;
    found->box = box_round(found->box, (mz_box){x, y, x + 1, y + 1});
    grid->outlines[square] = 0;
    return mz_list_push(&grid->waiting, square);
}

static bool take_piece(squares *grid, int x, int y)
{
    piece found = {{x, y, x + 1, y + 1}, 0};
    piece *pieces = mz_grow(grid->pieces, &grid->capacity, grid->count + 1, sizeof *pieces);
    if (!pieces)
        return false;
    grid->pieces = pieces;
    bool enough_memory = take_square(grid, x, y, &found);
    while (enough_memory && grid->waiting.count > 0) {
        const int square = (int)grid->waiting.items[--grid->waiting.count];
        x = square % grid->columns;
        y = square / grid->columns;
        for (int row = mz_max(0, y - 1); row <= mz_min(grid->rows - 1, y + 1); row++)
            for (int column = mz_max(0, x - 1); column <= mz_min(grid->columns - 1, x + 1); column++)
                enough_memory &= take_square(grid, column, row, &found);
    }
    pieces[grid->count++] = found;
    return enough_memory;
}

/* The outline, less most of what a frame of that size would have. */
static double inner_outline(const piece *found, int side)
{
    const double frame = 2 * side * (found->box.right - found->box.left + found->box.bottom - found->box.top);
    return fmax(found->outline - frame, found->outline / 8);
}

static bool belongs(const piece *other, mz_box maze, double main_outline, int side)
{
    const mz_box box = other->box;
    const double width = box.right - box.left, height = box.bottom - box.top;
    if (box.left < maze.left && box.top < maze.top && box.right > maze.right && box.bottom > maze.bottom)
        return other->outline >
               fmax(MOST_FRAME_OUTLINE * 2 * side * (width + height), LEAST_OUTLINE * main_outline);
    /* Either is negative where there is a gap. */
    const double across = fmin(maze.right, box.right) - fmax(maze.left, box.left);
    const double down = fmin(maze.bottom, box.bottom) - fmax(maze.top, box.top);
    const double length = fmax(maze.right - maze.left, maze.bottom - maze.top);
    if (fmax(across, down) >= LEAST_FACING * length && -fmin(across, down) <= length &&
        (across > down ? width : height) <= MOST_FACING * length)
        return true;
    return across > 0 && down > 0 &&
           (across * down >= LEAST_OVERLAP * width * height ||
            other->outline >= LEAST_OUTLINE * main_outline);
}

static mz_drawing merge_pieces(const mz_ink *ink, const squares *grid)
{
    const piece *main_piece = grid->pieces, *end = grid->pieces + grid->count;
    double all = 0, taken = 0;
    for (const piece *other = grid->pieces; other < end; other++) {
        main_piece =
            inner_outline(other, grid->side) > inner_outline(main_piece, grid->side) ? other : main_piece;
        all += other->outline;
    }
    mz_box box = main_piece->box;
    for (int pass = 0; pass < MERGING_PASSES; pass++) {
        taken = 0;
        for (const piece *other = grid->pieces; other < end; other++)
            if (belongs(other, box, main_piece->outline, grid->side)) {
                box = box_round(box, other->box);
                taken += other->outline;
            }
    }
    return (mz_drawing){{box.left * grid->side, box.top * grid->side,
                         fmin(ink->width, box.right * grid->side),
                         fmin(ink->height, box.bottom * grid->side)},
                        fmin(1, taken / fmax(1, all) / USUAL_SHARE)};
}

bool mz_find_drawing(const mz_ink *ink, mz_drawing *drawing)
{
    const int side = (mz_max(ink->width, ink->height) - 1) / SQUARES_ON_A_SIDE + 1;
    squares grid = {
        .side = side, .columns = (ink->width - 1) / side + 1, .rows = (ink->height - 1) / side + 1};
    grid.outlines = mz_allocate((size_t)grid.columns * (size_t)grid.rows, sizeof *grid.outlines);
    bool enough_memory = grid.outlines != NULL;
    if (enough_memory)
        count_outlines(ink, &grid);
    for (int i = 0; enough_memory && i < grid.columns * grid.rows; i++)
        if (grid.outlines[i])
            enough_memory = take_piece(&grid, i % grid.columns, i / grid.columns);
    *drawing = enough_memory && grid.count > 0 ? merge_pieces(ink, &grid)
                                               : (mz_drawing){{0, 0, ink->width, ink->height}, 0};
    mz_release(grid.outlines);
    mz_release(grid.pieces);
    mz_list_free(&grid.waiting);
    return enough_memory;
}
