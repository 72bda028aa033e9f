#include "grid/bounds.h"

void mz_bounds_add(mz_bounds *bounds, mz_box box)
{
    mz_box old = bounds->any ? bounds->box : box;
    bounds->any = true;
    bounds->box = (mz_box){old.left < box.left ? old.left : box.left, old.top < box.top ? old.top : box.top,
                           old.right > box.right ? old.right : box.right,
                           old.bottom > box.bottom ? old.bottom : box.bottom};
}

void mz_bounds_add_cell(mz_bounds *bounds, const mz_grid *grid, mz_cell cell)
{
    mz_side sides[MZ_MAX_WAYS];
    for (int way = 0, ways = grid->kind->sides(grid, cell, sides); way < ways; way++) {
        mz_point at = sides[way].from;
        double bulge = sides[way].radius > 0 ? 0.25 : 0;
        mz_bounds_add(bounds, (mz_box){at.x, at.y, at.x, at.y});
        if (bulge > 0) {
            at = mz_side_middle(grid, sides[way]);
            mz_bounds_add(bounds, (mz_box){at.x - bulge, at.y - bulge, at.x + bulge, at.y + bulge});
        }
    }
}

mz_box mz_whole_box(const mz_grid *grid)
{
    return (mz_box){0, 0, grid->extent.x, grid->extent.y};
}
