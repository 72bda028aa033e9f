#include "edit/regenerate.h"

#include "base/sets.h"
#include "generate/generator.h"
#include "recipe/recipe.h"

enum { CELLS_PER_REPORT = 1 << 16 };

bool mz_plot_has(const mz_plot *plot, mz_cell cell)
{
    const mz_grid *grid = &plot->maze->grid;
    return mz_is_inside(plot->maze, cell) &&
           (!mz_is_square(grid) || mz_plot_has_place(plot, mz_xy_of(grid, cell)));
}

mz_cell mz_plot_next(const mz_plot *plot, mz_cell cell)
{
    while (++cell < plot->maze->grid.cells)
        if (mz_plot_has(plot, cell))
            return cell;
    return MZ_NO_CELL;
}

bool mz_plot_cancelled(const mz_plot *plot, mz_cell cell)
{
    return cell % CELLS_PER_REPORT == 0 && !mz_carry_on(plot->monitor, 1);
}

maze_status mz_plot_join_passages(mz_plot *plot)
{
    for (mz_cell cell = MZ_NO_CELL; (cell = mz_plot_next(plot, cell)) != MZ_NO_CELL;) {
        if (mz_plot_cancelled(plot, cell))
            return mz_fail(plot->error, MAZE_CANCELLED);
        mz_cell next[MZ_MAX_WAYS];
        int count = mz_is_floor(plot->maze, cell) ? mz_open_neighbours(plot->maze, cell, next) : 0;
        for (int i = 0; i < count; i++)
            if (next[i] > cell && mz_plot_has(plot, next[i]))
                mz_sets_join(plot->sets, cell, next[i]);
    }
    return MAZE_OK;
}

bool mz_plot_is_one_piece(const mz_plot *plot)
{
    int pieces = 0;
    for (mz_cell cell = MZ_NO_CELL; pieces < 2 && (cell = mz_plot_next(plot, cell)) != MZ_NO_CELL;)
        pieces += mz_is_floor(plot->maze, cell) && mz_set_of(plot->sets, cell) == cell;
    return pieces < 2;
}

/* Opens the pattern's passages, or without one a random share of the walls, wherever that makes no loop. */
static maze_status open_walls(mz_plot *plot, const maze_map *pattern, uint32_t one_in)
{
    mz_random random = mz_random_from(plot->recipe->seed + one_in);
    maze_map *maze = plot->maze;
    for (mz_cell cell = MZ_NO_CELL; (cell = mz_plot_next(plot, cell)) != MZ_NO_CELL;) {
        if (mz_plot_cancelled(plot, cell))
            return mz_fail(plot->error, MAZE_CANCELLED);
        if (!mz_is_floor(maze, cell))
            continue;
        mz_link links[MZ_MAX_WAYS], wanted[MZ_MAX_WAYS];
        if (pattern) {
            maze_xy at = mz_xy_of(&maze->grid, cell);
            mz_links(&pattern->grid,
                     mz_cell_of(&pattern->grid, at.x - plot->columns.first, at.y - plot->rows.first), wanted);
        }
        for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
            mz_cell to = links[way].to;
            if (to > cell && mz_is_floor(maze, to) &&
                (pattern ? mz_link_open(pattern, wanted[way]) : mz_random_below(&random, one_in) == 0) &&
                mz_plot_has(plot, to) && mz_sets_join(plot->sets, cell, to))
                mz_bit_clear(maze->walls, links[way].edge);
        }
    }
    return MAZE_OK;
}

maze_status mz_plot_copy_passages(mz_plot *plot, const maze_map *pattern)
{
    return open_walls(plot, pattern, 1);
}

/* In a single sweep, the openings would all lie towards the top left. */
maze_status mz_plot_join_the_rest(mz_plot *plot)
{
    maze_status status = MAZE_OK;
    for (uint32_t one_in = 8; status == MAZE_OK && one_in > 0; one_in /= 2)
        status = open_walls(plot, NULL, one_in);
    return status;
}

/* A generator may stop as soon as the ends meet, and leave pockets. */
static maze_status join_pockets(const mz_plot *plot, maze_map *pattern)
{
    size_t passages = 0;
    for (size_t i = 0, count = mz_words(mz_edge_count(&pattern->grid)); i < count; i++)
        passages += (size_t)mz_count_bits(~pattern->walls[i]);
    if (passages + 1 == pattern->grid.cells)
        return MAZE_OK;
    mz_plot whole = *plot;
    whole.maze = pattern;
    whole.columns = (mz_range){0, pattern->grid.width - 1};
    whole.rows = (mz_range){0, pattern->grid.height - 1};
    whole.sets = mz_allocate(pattern->grid.cells, sizeof *whole.sets);
    maze_status status = whole.sets ? mz_plot_join_passages(&whole) : mz_fail(plot->error, MAZE_NO_MEMORY);
    if (status == MAZE_OK)
        status = mz_plot_join_the_rest(&whole);
    mz_release(whole.sets);
    return status;
}

maze_status mz_plot_pattern(const mz_plot *plot, int width, int height, maze_map **pattern)
{
    const mz_grid_kind *grid = plot->maze->grid.kind;
    maze_recipe recipe = *plot->recipe;
    recipe.braid = 0;
    if (!mz_generator_kind_named(recipe.algorithm))
        return mz_fail_text(plot->error, MAZE_UNKNOWN_NAME, plot->recipe->algorithm);
    if (width < 1 || height < 1 || mz_grid_make(grid, width, height).cells < 2)
        return MAZE_OK;
    maze_map *made = NULL;
    maze_status status = mz_maze_create(grid, width, height, false, &made, plot->error);
    if (status == MAZE_OK)
        status = mz_place_ends(made, plot->error);
    if (status == MAZE_OK)
        status = mz_grow_walls(&recipe, made, plot->monitor, plot->error);
    if (status == MAZE_OK)
        status = join_pockets(plot, made);
    return mz_maze_deliver(made, status, pattern);
}
