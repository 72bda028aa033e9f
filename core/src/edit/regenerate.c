/* Walks a region, tracks which of its cells are joined, and opens its thin walls. */
#include "edit/regenerate.h"

#include "base/sets.h"
#include "generate/generator.h"
#include "recipe/recipe.h"

bool mz_region_has(const mz_region *region, mz_cell cell)
{
    const mz_grid *grid = &region->maze->grid;
    return mz_is_inside(region->maze, cell) && !mz_region_is_sealed(region, cell) &&
           (!mz_is_square(grid) || mz_region_has_xy(region, mz_xy_of(grid, cell)));
}

mz_cell mz_region_next(const mz_region *region, mz_cell cell)
{
    const mz_grid *grid = &region->maze->grid;
    mz_cell end = mz_row_start(grid, region->rows.last + 1);
    cell = cell == MZ_NO_CELL ? mz_row_start(grid, region->rows.first) : cell + 1;
    for (; cell < end && mz_keep_going(region->pacer); cell++)
        if (mz_region_has(region, cell))
            return cell;
    return MZ_NO_CELL;
}

maze_status mz_region_status(const mz_region *region)
{
    return mz_fail(region->error, mz_pacer_status(region->pacer));
}

maze_status mz_region_find_sets(mz_region *region)
{
    region->sets = mz_allocate(region->maze->grid.cells, sizeof *region->sets);
    if (!region->sets)
        return mz_fail(region->error, MAZE_NO_MEMORY);
    for (mz_cell cell = MZ_NO_CELL; (cell = mz_region_next(region, cell)) != MZ_NO_CELL;) {
        mz_cell next[MZ_MAX_WAYS];
        int count = mz_is_floor(region->maze, cell) ? mz_open_neighbours(region->maze, cell, next) : 0;
        for (int i = 0; i < count; i++)
            if (next[i] > cell && mz_region_has(region, next[i]))
                mz_sets_join(region->sets, cell, next[i]);
    }
    return mz_region_status(region);
}

bool mz_region_is_one_piece(const mz_region *region)
{
    mz_cell first = MZ_NO_CELL;
    for (mz_cell cell = MZ_NO_CELL; (cell = mz_region_next(region, cell)) != MZ_NO_CELL;) {
        if (!mz_is_floor(region->maze, cell))
            continue;
        if (first == MZ_NO_CELL)
            first = mz_set_of(region->sets, cell);
        else if (mz_set_of(region->sets, cell) != first)
            return false;
    }
    return true;
}

/* Opens the pattern's passages, or without one a random share of the walls, wherever that makes no loop. */
static maze_status open_walls(mz_region *region, const maze_map *pattern, uint32_t one_in)
{
    mz_random random = mz_random_from(region->recipe->seed + one_in);
    maze_map *maze = region->maze;
    for (mz_cell cell = MZ_NO_CELL; (cell = mz_region_next(region, cell)) != MZ_NO_CELL;) {
        if (!mz_is_floor(maze, cell))
            continue;
        mz_link links[MZ_MAX_WAYS], wanted[MZ_MAX_WAYS];
        if (pattern) {
            maze_xy at = mz_xy_of(&maze->grid, cell);
            mz_links(&pattern->grid,
                     mz_cell_of(&pattern->grid, at.x - region->columns.first, at.y - region->rows.first),
                     wanted);
        }
        for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
            mz_cell to = links[way].to;
            if (to > cell && mz_is_floor(maze, to) &&
                (pattern ? mz_link_open(pattern, wanted[way]) : mz_random_below(&random, one_in) == 0) &&
                mz_region_has(region, to) && mz_sets_join(region->sets, cell, to))
                mz_bit_clear(maze->walls, links[way].edge);
        }
    }
    return mz_region_status(region);
}

maze_status mz_region_copy_passages(mz_region *region, const maze_map *pattern)
{
    return open_walls(region, pattern, 1);
}

/* Sweeps several times, opening a larger share each time. In one sweep, all openings would lie near the top
 * left. */
maze_status mz_region_join_pieces(mz_region *region)
{
    maze_status status = MAZE_OK;
    for (uint32_t one_in = 8; status == MAZE_OK && one_in > 0; one_in /= 2)
        status = open_walls(region, NULL, one_in);
    return status;
}

/* A generator may stop as soon as the ends meet, and leave pockets. */
static maze_status join_pockets(const mz_region *region, maze_map *pattern)
{
    size_t passages = 0;
    for (size_t i = 0, count = mz_words(mz_edge_count(&pattern->grid)); i < count; i++)
        passages += (size_t)mz_count_bits(~pattern->walls[i]);
    if (passages + 1 == pattern->grid.cells)
        return MAZE_OK;
    mz_region whole = *region;
    whole.maze = pattern;
    whole.sealed = NULL;
    whole.columns = (mz_range){0, pattern->grid.width - 1};
    whole.rows = (mz_range){0, pattern->grid.height - 1};
    maze_status status = mz_region_find_sets(&whole);
    if (status == MAZE_OK)
        status = mz_region_join_pieces(&whole);
    mz_release(whole.sets);
    return status;
}

maze_status mz_region_make_pattern(const mz_region *region, int width, int height, maze_map **pattern)
{
    const mz_grid_kind *grid = region->maze->grid.kind;
    maze_recipe recipe = *region->recipe;
    recipe.braid = 0;
    if (!mz_generator_kind_named(recipe.algorithm))
        return mz_fail_text(region->error, MAZE_UNKNOWN_NAME, region->recipe->algorithm);
    if (width < 1 || height < 1 || mz_grid_make(grid, width, height).cells < 2)
        return MAZE_OK;
    maze_map *made = NULL;
    maze_status status = mz_maze_create(grid, width, height, false, &made, region->error);
    if (status == MAZE_OK)
        status = mz_place_ends(made, region->error);
    if (status == MAZE_OK)
        status = mz_grow_walls(&recipe, made, region->pacer->monitor, region->error);
    if (status == MAZE_OK)
        status = join_pockets(region, made);
    return mz_maze_deliver(made, status, pattern);
}
