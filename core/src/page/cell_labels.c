#include "page/cell_labels.h"

#include "solve/route.h"

/* As shares of the type's size: the width that a label may take before it shrinks, and a digit's in a wide
 * font. */
#define LABEL_WIDTH 1.15
#define DIGIT_WIDTH 0.65

mz_pen mz_cell_pen(const mz_grid *grid, mz_colour colour)
{
    return (mz_pen){.colour = colour, .width = 0.02, .hub = mz_middle(grid), .crisp = mz_is_square(grid)};
}

void mz_fill_cell(mz_batch *fill, const mz_grid *grid, mz_cell cell)
{
    if (mz_is_square(grid)) {
        mz_batch_box(fill, mz_box_round(mz_centre(grid, cell),
                                        fill->scene->on_pixels ? 0.5 : 0.5 + fill->pen->width / 2));
        return;
    }
    mz_side sides[MZ_MAX_WAYS];
    size_t count = (size_t)grid->kind->sides(grid, cell, sides);
    const mz_painter *painter = &fill->scene->painter;
    painter->polygon(painter->context, fill->pen, sides, count);
}

maze_status mz_paint_tinted_cells(const mz_scene *scene, const maze_map *maze, mz_colour colour)
{
    mz_batch fill = {.scene = scene, .pen = &(mz_pen){.colour = colour, .crisp = true}};
    for (mz_cell cell = 0; maze->labels && cell < maze->grid.cells; cell++)
        if (maze->labels[cell] == MZ_TINT_LABEL)
            mz_fill_cell(&fill, &maze->grid, cell);
    return mz_batch_end(&fill);
}

maze_status mz_paint_shaded_route(const mz_scene *scene, const maze_route *route, mz_colour colour)
{
    const mz_grid *grid = &route->grid;
    const mz_pen pen = mz_cell_pen(grid, colour);
    mz_batch fill = {.scene = scene, .pen = &pen};
    for (size_t i = 0; i < route->cells.count; i++)
        mz_fill_cell(&fill, grid, route->cells.items[i]);
    return mz_batch_end(&fill);
}

void mz_paint_cell_labels(const mz_scene *scene, const maze_map *maze)
{
    for (mz_cell cell = 0; maze->labels && cell < maze->grid.cells; cell++) {
        uint32_t label = maze->labels[cell];
        if (label != 0 && label != MZ_TINT_LABEL)
            mz_paint_sprite(scene, (mz_sprite){label & MZ_NUMBER_LABEL ? "number" : "letter",
                                               mz_centre(&maze->grid, cell),
                                               LABEL_WIDTH * maze->grid.kind->symbol_size,
                                               .value = label & ~(uint32_t)MZ_NUMBER_LABEL});
    }
}

double mz_least_label_size(const maze_map *maze)
{
    double widest = 0;
    for (mz_cell cell = 0; maze->labels && cell < maze->grid.cells; cell++) {
        const uint32_t label = maze->labels[cell];
        int digits = 0;
        for (uint32_t rest = label & MZ_NUMBER_LABEL ? label - MZ_NUMBER_LABEL : 0; rest > 0; rest /= 10)
            digits++;
        if (label != 0 && label != MZ_TINT_LABEL)
            widest = fmax(widest, fmax(LABEL_WIDTH, digits * DIGIT_WIDTH));
    }
    return widest > 0 ? maze->grid.kind->symbol_size * LABEL_WIDTH / widest : 0;
}
