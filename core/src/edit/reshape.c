#include "edit/reshape.h"

#include "edit/trace.h"
#include "generate/generator.h"
#include "recipe/recipe.h"

static void build_outer_wall(maze_map *maze)
{
    mz_rect whole = mz_whole_rect(maze);
    for (int i = 0; i < mz_border_length(whole); i++)
        mz_bit_set(maze->solid, mz_border_side(maze, whole, i).cell);
}

maze_status mz_blank_maze(const char *grid, int width, int height, bool blocks, maze_map **maze,
                          maze_error *error)
{
    if (!mz_grid_kind_named(grid))
        return mz_fail_text(error, MAZE_UNKNOWN_NAME, grid);
    if (blocks && (width < 3 || height < 3 || (width == 3 && height == 3)))
        return mz_fail(error, MAZE_TOO_SMALL);
    maze_map *made = NULL;
    maze_status status = mz_maze_create(mz_grid_kind_named(grid), width, height, blocks, &made, error);
    if (status != MAZE_OK)
        return status;
    if (!blocks)
        return mz_maze_deliver(made, mz_place_ends(made, error), maze);
    build_outer_wall(made);
    made->start = (mz_cell)width + 1;
    return mz_maze_deliver(made, mz_add_exit(made, made->grid.cells - 1 - made->start, error), maze);
}

mz_rect mz_transformed_rect(const maze_map *maze, mz_transform turn, mz_rect rect)
{
    int from_right = maze->grid.width - rect.x - rect.width,
        from_bottom = maze->grid.height - rect.y - rect.height;
    switch (turn) {
    case MZ_FLIP_ACROSS:
        return (mz_rect){from_right, rect.y, rect.width, rect.height};
    case MZ_FLIP_DOWN:
        return (mz_rect){rect.x, from_bottom, rect.width, rect.height};
    case MZ_ROTATE_RIGHT:
        return (mz_rect){from_bottom, rect.x, rect.height, rect.width};
    default:
        return (mz_rect){rect.y, from_right, rect.height, rect.width};
    }
}

static const uint16_t turned_ways[][4] = {[MZ_FLIP_ACROSS] = {MZ_NORTH, MZ_WEST, MZ_SOUTH, MZ_EAST},
                                          [MZ_FLIP_DOWN] = {MZ_SOUTH, MZ_EAST, MZ_NORTH, MZ_WEST},
                                          [MZ_ROTATE_RIGHT] = {MZ_EAST, MZ_SOUTH, MZ_WEST, MZ_NORTH},
                                          [MZ_ROTATE_LEFT] = {MZ_WEST, MZ_NORTH, MZ_EAST, MZ_SOUTH}};

static mz_cell turned_cell(const maze_map *maze, mz_transform turn, const maze_map *turned, mz_cell cell)
{
    maze_xy at = mz_xy_of(&maze->grid, cell);
    mz_rect to = mz_transformed_rect(maze, turn, (mz_rect){at.x, at.y, 1, 1});
    return (mz_cell)(to.y * turned->grid.width + to.x);
}

/* `ways` gives each way's new number. */
static void copy_cell(maze_map *to, mz_cell place, const maze_map *from, mz_cell cell, const uint16_t *ways)
{
    mz_bit_put(to->solid, place, mz_bit(from->solid, cell));
    mz_bit_put(to->outside, place, mz_bit(from->outside, cell));
    if (from->blocks)
        return;
    mz_link old_links[MZ_MAX_WAYS], new_links[MZ_MAX_WAYS];
    int count = mz_min(mz_links(&from->grid, cell, old_links), mz_links(&to->grid, place, new_links));
    for (int way = 0; way < count; way++) {
        mz_link link = new_links[ways[way % 4]];
        if (link.to != MZ_NO_CELL && old_links[way].to != MZ_NO_CELL)
            mz_bit_put(to->walls, link.edge, mz_bit(from->walls, old_links[way].edge));
    }
}

/* By edge and not by way, since the outermost cells of a grid in rings have fewer ways. */
static void keep_cell(maze_map *to, mz_cell place, const maze_map *from, mz_cell cell)
{
    mz_set_outside(to, place, !mz_is_inside(from, cell));
    uint32_t owned = (uint32_t)from->grid.kind->edges_per_cell;
    mz_link links[MZ_MAX_WAYS];
    for (int way = mz_links(&from->grid, cell, links) - 1; way >= 0; way--)
        if (links[way].to != MZ_NO_CELL && links[way].edge / owned == cell)
            mz_bit_put(to->walls, place * owned + links[way].edge % owned,
                       mz_bit(from->walls, links[way].edge));
}

maze_status mz_transformed(const maze_map *maze, mz_transform turn, maze_map **turned, maze_error *error)
{
    if (!mz_is_square(&maze->grid))
        return mz_fail(error, MAZE_SQUARES_ONLY);
    /* Either way round, the planes are the same length. */
    maze_map *made = mz_maze_copy(maze);
    if (!made)
        return mz_fail(error, MAZE_NO_MEMORY);
    mz_rect size = mz_transformed_rect(maze, turn, mz_whole_rect(maze));
    made->grid = mz_grid_make(&mz_square_grid, size.width, size.height);
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
        copy_cell(made, turned_cell(maze, turn, made, cell), maze, cell, turned_ways[turn]);
    if (maze->start != MZ_NO_CELL)
        made->start = turned_cell(maze, turn, made, maze->start);
    for (size_t i = 0; i < made->item_count; i++) {
        mz_item *item = &made->items[i];
        item->cell = turned_cell(maze, turn, made, item->cell);
        if (mz_mechanic_of(item)->value == MZ_WAY_VALUE)
            item->value = turned_ways[turn][item->value];
    }
    mz_items_sort(made);
    *turned = made;
    return MAZE_OK;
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

mz_cell mz_nearest_vacant(const maze_map *maze, mz_point point)
{
    const mz_grid *grid = &maze->grid;
    point = mz_centre(grid, mz_nearest_cell(grid, point));
    mz_cell nearest = MZ_NO_CELL;
    for (int reach = 2; nearest == MZ_NO_CELL && reach < 2 * (grid->extent.x + grid->extent.y); reach *= 2) {
        double least = reach;
        mz_scan scan =
            mz_scan_box(grid, (mz_box){point.x - reach, point.y - reach, point.x + reach, point.y + reach});
        for (mz_cell cell = mz_scan_next(&scan); cell != MZ_NO_CELL; cell = mz_scan_next(&scan))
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
    bool walled;
} resizing;

/* A grid in rings is resized about its middle. */
static mz_point old_place(const resizing *job, mz_cell cell)
{
    const mz_grid *old = &job->old->grid;
    mz_point at = mz_centre(old, cell);
    double shift = old->kind->in_rings ? job->made->grid.height - old->height : 0;
    return (mz_point){at.x + shift, at.y + shift};
}

/* In rings, a cell may gain or lose a way outwards, and those come first. */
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

/* What can stay is placed first, so that the ends which must move do not take its place. */
static maze_status keep_marks(const resizing *job, maze_error *error)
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
            made->start = mz_nearest_vacant(made, old_place(job, old->start));
    }
    for (size_t i = 0; status == MAZE_OK && i < old->item_count; i++) {
        mz_item item = old->items[i];
        if (item.kind != MZ_EXIT || kept_cell(job, item.cell) != MZ_NO_CELL)
            continue;
        mz_cell cell = mz_nearest_vacant(made, old_place(job, item.cell));
        if (cell == MZ_NO_CELL)
            break;
        status = mz_add_exit(made, cell, error);
    }
    return status;
}

maze_status mz_resized(const maze_map *maze, int width, int height, maze_map **resized, maze_error *error)
{
    resizing job = {maze, NULL, mz_min(width, height) >= 3 && has_outer_wall(maze)};
    maze_status status = mz_maze_create(maze->grid.kind, width, height, maze->blocks, &job.made, error);
    if (status != MAZE_OK)
        return status;
    maze_map *made = job.made;
    made->details = maze->details;
    if (mz_is_square(&maze->grid)) {
        mz_rect kept = {0, 0, maze->grid.width - job.walled, maze->grid.height - job.walled};
        mz_blit(made, mz_rect_clip(kept, made), maze, (maze_xy){0, 0});
    } else {
        for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
            mz_cell place = kept_cell(&job, cell);
            if (place != MZ_NO_CELL)
                keep_cell(made, place, maze, cell);
        }
    }
    if (job.walled)
        build_outer_wall(made);
    return mz_maze_deliver(made, keep_marks(&job, error), resized);
}

maze_status mz_reshaped(const maze_map *maze, const maze_recipe *recipe, maze_map **reshaped,
                        maze_error *error)
{
    maze_map *made = NULL;
    const mz_grid *grid = &maze->grid;
    maze_status status = mz_maze_create(grid->kind, grid->width, grid->height, maze->blocks, &made, error);
    if (status == MAZE_OK && (recipe->mask || recipe->shape))
        status = mz_cut_out(recipe, made, error);
    if (status != MAZE_OK)
        return mz_maze_deliver(made, status, reshaped);
    made->details = maze->details;
    for (size_t i = 0; i < mz_words(grid->cells); i++)
        made->solid[i] |= maze->solid[i] & ~maze->outside[i];
    if (maze->walls)
        memcpy(made->walls, maze->walls, mz_words(mz_edge_count(grid)) * sizeof(mz_word));
    return mz_maze_deliver(made, keep_marks(&(resizing){maze, made, false}, error), reshaped);
}
