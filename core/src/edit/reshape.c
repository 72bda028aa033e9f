#include "edit/reshape.h"

#include "edit/trace.h"
#include "model/items.h"
#include "recipe/recipe.h"

/* Copies a cell and its walls. It goes by edge and not by way, since the outermost cells of a grid in rings
 * have fewer ways. */
static void copy_cell(maze_map *to, mz_cell place, const maze_map *from, mz_cell cell)
{
    mz_set_outside(to, place, !mz_is_inside(from, cell));
    uint32_t owned = (uint32_t)from->grid.kind->edges_per_cell;
    mz_link links[MZ_MAX_WAYS];
    for (int way = mz_links(&from->grid, cell, links) - 1; way >= 0; way--)
        if (links[way].to != MZ_NO_CELL && links[way].edge / owned == cell)
            mz_bit_put(to->walls, place * owned + links[way].edge % owned,
                       mz_bit(from->walls, links[way].edge));
}

static bool is_vacant(const maze_map *maze, mz_cell cell)
{
    return mz_is_floor(maze, cell) && cell != maze->start && mz_is_bare(maze, cell);
}

/* An end that stands in the wall does not count as a gap. */
static bool has_outer_wall(const maze_map *maze)
{
    mz_rect whole = mz_whole_rect(maze);
    bool closed = maze->blocks && mz_min(whole.width, whole.height) >= 3;
    for (int i = 0; closed && i < mz_border_length(whole); i++) {
        mz_cell cell = mz_border_side(maze, whole, i).cell;
        closed = mz_is_inside(maze, cell) && !is_vacant(maze, cell);
    }
    return closed;
}

mz_cell mz_nearest_vacant(const maze_map *maze, mz_point point, mz_pacer *pacer)
{
    const mz_grid *grid = &maze->grid;
    point = mz_centre(grid, mz_nearest_cell(grid, point));
    mz_cell nearest = MZ_NO_CELL;
    for (int reach = 2; nearest == MZ_NO_CELL && reach < 2 * (grid->extent.x + grid->extent.y); reach *= 2) {
        double least = reach;
        mz_scan scan =
            mz_scan_box(grid, (mz_box){point.x - reach, point.y - reach, point.x + reach, point.y + reach});
        for (mz_cell cell = mz_scan_next(&scan); cell != MZ_NO_CELL && mz_keep_going(pacer);
             cell = mz_scan_next(&scan))
            if (is_vacant(maze, cell) && mz_distance(point, mz_centre(grid, cell)) < least) {
                least = mz_distance(point, mz_centre(grid, cell));
                nearest = cell;
            }
    }
    return nearest;
}

typedef struct resizing {
    const maze_map *old;
    maze_map *made;
    bool walled; /* the maze has an outer wall of blocks, which moves to the new rim */
    mz_pacer *pacer;
} resizing;

/* Where an old cell lies in the new grid. A grid in rings is resized about its middle. */
static mz_point old_place(const resizing *job, mz_cell cell)
{
    const mz_grid *old = &job->old->grid;
    mz_point at = mz_centre(old, cell);
    double shift = old->kind->in_rings ? job->made->grid.height - old->height : 0;
    return (mz_point){at.x + shift, at.y + shift};
}

/* An arrow's new way. In rings a cell may gain or lose an outward way, which renumbers the ways after it. */
static uint16_t kept_way(const resizing *job, mz_item arrow, mz_cell kept)
{
    mz_link links[MZ_MAX_WAYS];
    int gained = mz_links(&job->made->grid, kept, links) - mz_links(&job->old->grid, arrow.cell, links);
    return (uint16_t)(arrow.value > 0 ? arrow.value + gained : 0);
}

/* Where the start or an item stays, or MZ_NO_CELL. One that stands in the outer wall goes with the wall. */
static mz_cell kept_cell(const resizing *job, mz_cell cell)
{
    const mz_grid *old = &job->old->grid, *grid = &job->made->grid;
    maze_xy at = mz_xy_of(old, cell);
    bool right = job->walled && at.x == old->width - 1, bottom = job->walled && at.y == old->height - 1;
    maze_xy to = {right ? grid->width - 1 : at.x, bottom ? grid->height - 1 : at.y};
    mz_cell kept = mz_cell_of(grid, to.x, to.y);
    bool in_wall = right || bottom || at.x == 0 || at.y == 0;
    if (job->walled && in_wall && (right || to.x < grid->width - 1) && (bottom || to.y < grid->height - 1))
        mz_bit_clear(job->made->solid, kept);
    return mz_is_floor(job->made, kept) ? kept : MZ_NO_CELL;
}

/* The last vacant cell before `*end`, which moves back to it; or MZ_NO_CELL. */
static mz_cell last_vacant(const resizing *job, mz_cell *end)
{
    while (*end > 0 && mz_keep_going(job->pacer))
        if (is_vacant(job->made, --*end))
            return *end;
    return MZ_NO_CELL;
}

/* Each exit that is cut off moves to the nearest vacant cell. Thousands of them would crowd the same edge and
 * search ever farther, so past a budget the rest take the last vacant cells in reading order. */
static maze_status move_exits_in(const resizing *job, maze_error *error)
{
    enum { MOST_CELLS_SEARCHED = 1 << 21 };
    const maze_map *old = job->old;
    maze_map *made = job->made;
    uint64_t budget_end = job->pacer->steps + MOST_CELLS_SEARCHED;
    mz_cell end = made->grid.cells;
    mz_list moved = {0};
    maze_status status = MAZE_OK;
    for (size_t i = 0; status == MAZE_OK && i < old->item_count; i++) {
        mz_item item = old->items[i];
        if (item.kind != MZ_EXIT || kept_cell(job, item.cell) != MZ_NO_CELL)
            continue;
        bool crowded = moved.count >= MZ_MAX_CHEESES && job->pacer->steps > budget_end;
        mz_cell cell =
            crowded ? last_vacant(job, &end) : mz_nearest_vacant(made, old_place(job, item.cell), job->pacer);
        if (cell == MZ_NO_CELL)
            break;
        mz_bit_set(made->solid, cell); /* reserves the cell until all are added together */
        if (!mz_list_push(&moved, cell))
            status = mz_fail(error, MAZE_NO_MEMORY);
    }
    for (size_t i = 0; status == MAZE_OK && i < moved.count; i++) {
        mz_bit_clear(made->solid, moved.items[i]);
        status = mz_item_append(made, (mz_item){moved.items[i], MZ_EXIT, 0}, error);
    }
    mz_items_sort(made);
    mz_list_free(&moved);
    return status;
}

/* What can stay is placed first, so that the ends which must move do not take its place. */
static maze_status keep_start_and_items(const resizing *job, maze_error *error)
{
    const maze_map *old = job->old;
    maze_map *made = job->made;
    maze_status status = MAZE_OK;
    for (size_t i = 0; status == MAZE_OK && i < old->item_count; i++) {
        mz_item item = old->items[i];
        item.cell = kept_cell(job, item.cell);
        if (item.cell != MZ_NO_CELL && mz_mechanic_of(&item)->value == MZ_WAY_VALUE)
            item.value = kept_way(job, old->items[i], item.cell);
        if (item.cell != MZ_NO_CELL)
            status = mz_item_put(made, item, error);
    }
    if (old->start != MZ_NO_CELL) {
        made->start = kept_cell(job, old->start);
        if (made->start == MZ_NO_CELL)
            made->start = mz_nearest_vacant(made, old_place(job, old->start), job->pacer);
    }
    if (status == MAZE_OK)
        status = move_exits_in(job, error);
    return status == MAZE_OK ? mz_fail(error, mz_pacer_status(job->pacer)) : status;
}

maze_status mz_resized(const maze_map *maze, int width, int height, const maze_monitor *monitor,
                       maze_map **resized, maze_error *error)
{
    mz_pacer pacer = {.monitor = monitor};
    resizing job = {maze, NULL, mz_min(width, height) >= 3 && has_outer_wall(maze), &pacer};
    maze_status status = mz_maze_create(maze->grid.kind, width, height, maze->blocks, &job.made, error);
    if (status != MAZE_OK)
        return status;
    maze_map *made = job.made;
    made->details = maze->details;
    if (mz_is_square(&maze->grid)) {
        mz_rect kept = {0, 0, maze->grid.width - job.walled, maze->grid.height - job.walled};
        mz_blit(made, mz_rect_clip(kept, made), maze, (maze_xy){0, 0});
    } else {
        for (mz_cell cell = 0; cell < maze->grid.cells && mz_keep_going_at(&pacer, cell, maze->grid.cells);
             cell++) {
            mz_cell place = kept_cell(&job, cell);
            if (place != MZ_NO_CELL)
                copy_cell(made, place, maze, cell);
        }
    }
    if (job.walled)
        mz_build_outer_wall(made);
    return mz_maze_deliver(made, keep_start_and_items(&job, error), resized);
}

maze_status mz_reshaped(const maze_map *maze, const maze_recipe *recipe, const maze_monitor *monitor,
                        maze_map **reshaped, maze_error *error)
{
    mz_pacer pacer = {.monitor = monitor};
    maze_map *made = NULL;
    const mz_grid *grid = &maze->grid;
    maze_status status = mz_maze_create(grid->kind, grid->width, grid->height, maze->blocks, &made, error);
    if (status == MAZE_OK && (recipe->mask || recipe->shape))
        status = mz_cut_out(recipe, made, &pacer, error);
    if (status != MAZE_OK)
        return mz_maze_deliver(made, status, reshaped);
    made->details = maze->details;
    for (size_t i = 0; i < mz_words(grid->cells); i++)
        made->solid[i] |= maze->solid[i] & ~maze->outside[i];
    if (maze->walls)
        memcpy(made->walls, maze->walls, mz_words(mz_edge_count(grid)) * sizeof(mz_word));
    return mz_maze_deliver(made, keep_start_and_items(&(resizing){maze, made, false, &pacer}, error),
                           reshaped);
}
