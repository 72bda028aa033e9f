#include "edit/slow_edits.h"

#include "edit/arrows.h"
#include "edit/regenerate.h"
#include "generate/generator.h"
#include "generate/shape.h"
#include "model/flood.h"
#include "recipe/recipe.h"

static mz_plot plot_of(maze_map *maze, const mz_box *area)
{
    const mz_grid *grid = &maze->grid;
    mz_plot plot = {.maze = maze, .columns = {0, grid->width - 1}, .rows = {0, grid->height - 1}};
    if (area && mz_is_square(grid)) {
        plot.columns = mz_range_within(area->left + 0.5, area->right - 0.5, grid->width);
        plot.rows = mz_range_within(area->top + 0.5, area->bottom - 0.5, grid->height);
    }
    return plot;
}

static void wall_up(const mz_plot *plot)
{
    maze_map *maze = plot->maze;
    maze->id[0] = '\0';
    for (mz_cell cell = MZ_NO_CELL; (cell = mz_plot_next(plot, cell)) != MZ_NO_CELL;) {
        if (maze->blocks) {
            mz_bit_put(maze->solid, cell, cell != maze->start && mz_is_bare(maze, cell));
            continue;
        }
        mz_link links[MZ_MAX_WAYS];
        for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++)
            if (links[way].to > cell && mz_plot_has(plot, links[way].to))
                mz_bit_set(maze->walls, links[way].edge);
    }
}

static maze_status grow_thin(mz_plot *plot)
{
    maze_map *pattern = NULL;
    maze_status status = mz_plot_pattern(plot, plot->columns.last - plot->columns.first + 1,
                                         plot->rows.last - plot->rows.first + 1, &pattern);
    if (status == MAZE_OK && pattern)
        status = mz_plot_copy_passages(plot, pattern);
    if (status == MAZE_OK && mz_is_shaped(plot->maze)) /* the shape has cut the pattern into pieces */
        status = mz_plot_join_the_rest(plot);
    maze_free(pattern);
    return status;
}

static maze_status grow_round_passages(mz_plot *plot)
{
    maze_status status = plot->maze->blocks ? mz_plot_dig(plot) : grow_thin(plot);
    return status == MAZE_OK ? mz_plot_braid(plot) : status;
}

/* A generator may stop as soon as the ends meet. */
static maze_status join_pockets(mz_plot *plot)
{
    return mz_plot_is_one_piece(plot) ? MAZE_OK : mz_plot_join_the_rest(plot);
}

static maze_status grow(mz_plot plot, maze_status (*work)(mz_plot *plot), const maze_recipe *recipe,
                        const maze_monitor *monitor, maze_error *error)
{
    plot.recipe = recipe;
    plot.monitor = monitor;
    plot.error = error;
    plot.maze->id[0] = '\0';
    plot.sets = mz_allocate(plot.maze->grid.cells, sizeof *plot.sets);
    maze_status status = plot.sets ? mz_plot_join_passages(&plot) : mz_fail(error, MAZE_NO_MEMORY);
    if (status == MAZE_OK)
        status = work(&plot);
    mz_release(plot.sets);
    return status;
}

/* The cell farthest from another by the passages, or MZ_NO_CELL if it is taken or no passage leads there. */
static maze_status find_far_end(const maze_map *maze, mz_cell from, mz_cell *end)
{
    mz_flood flood;
    maze_status status = mz_flood_begin(&flood, maze, NULL);
    if (status == MAZE_OK)
        status = mz_flood_from(&flood, from);
    bool found = status == MAZE_OK && flood.depth > 1 && mz_is_bare(maze, flood.shore.items[0]);
    *end = found ? flood.shore.items[0] : MZ_NO_CELL;
    mz_flood_end(&flood);
    return status;
}

static mz_cell first_passage(const mz_plot *plot)
{
    mz_cell cell = MZ_NO_CELL, next[MZ_MAX_WAYS];
    do
        cell = mz_plot_next(plot, cell);
    while (cell != MZ_NO_CELL &&
           !(mz_is_floor(plot->maze, cell) && mz_open_neighbours(plot->maze, cell, next)));
    return cell;
}

/* Puts missing ends as far apart as the passages allow, so that a way lies between them. */
static maze_status spread_ends(const mz_plot *plot, maze_error *error)
{
    maze_map *maze = plot->maze;
    mz_cell exit = mz_first_exit(maze);
    maze_status status = MAZE_OK;
    if (maze->start == MZ_NO_CELL) {
        mz_cell from = exit != MZ_NO_CELL ? exit : first_passage(plot);
        if (from != MZ_NO_CELL)
            status = find_far_end(maze, from, &maze->start);
    }
    if (status != MAZE_OK || exit != MZ_NO_CELL || maze->start == MZ_NO_CELL)
        return mz_fail(error, status);
    status = find_far_end(maze, maze->start, &exit);
    return exit == MZ_NO_CELL ? mz_fail(error, status) : mz_add_exit(maze, exit, error);
}

/* The walls are rated between the maze's own ends, but without its mechanics, which might bar the way. */
static maze_status grow_whole(maze_map *maze, const maze_recipe *recipe, const maze_monitor *monitor,
                              maze_error *error)
{
    maze_status status = mz_place_ends(maze, error);
    if (status != MAZE_OK)
        return status;
    mz_item exit = {mz_first_exit(maze), MZ_EXIT, 0};
    maze_map plain = *maze; /* it shares the planes */
    plain.items = &exit;
    plain.item_count = plain.item_capacity = 1;
    status = mz_grow_walls(recipe, &plain, monitor, error);
    return status == MAZE_OK ? grow(plot_of(maze, NULL), join_pockets, recipe, monitor, error) : status;
}

static maze_status bridge_shape(maze_map *maze, maze_error *error)
{
    return mz_is_shaped(maze) ? mz_bridge_parts(maze, error) : MAZE_OK;
}

/* Passages grow without a thought for the mechanics. */
static maze_status suit_mechanics(maze_map *maze, const mz_box *area, const maze_monitor *monitor,
                                  maze_error *error)
{
    mz_plot plot = plot_of(maze, area);
    for (size_t i = 0; i < maze->item_count; i++) {
        mz_item *item = &maze->items[i];
        if (mz_mechanic_of(item)->value == MZ_WAY_VALUE && mz_plot_has(&plot, item->cell))
            item->value = (uint16_t)mz_first_open_way(maze, item->cell, item->value);
    }
    if (area || !mz_has_mechanics(maze) || mz_require_ends(maze, NULL) != MAZE_OK)
        return MAZE_OK;
    uint32_t opened = 0;
    maze_status status = mz_make_solvable(maze, monitor, &opened, error);
    return status == MAZE_CUT_OFF ? mz_fail(error, MAZE_OK) : status;
}

static maze_status fill_randomly(maze_map *maze, const mz_box *area, const maze_recipe *recipe,
                                 const maze_monitor *monitor, maze_error *error)
{
    maze_status status = area ? MAZE_OK : bridge_shape(maze, error);
    if (status != MAZE_OK)
        return status;
    if (!area && !maze->blocks)
        return grow_whole(maze, recipe, monitor, error);
    mz_plot plot = plot_of(maze, area);
    mz_list doorways = {0};
    if (area && maze->blocks)
        status = mz_fail(error, mz_plot_find_doorways(&plot, &doorways));
    wall_up(&plot);
    for (size_t i = 0; i < doorways.count; i++)
        mz_bit_clear(maze->solid, doorways.items[i]);
    mz_list_free(&doorways);
    if (status == MAZE_OK)
        status = grow(plot, grow_round_passages, recipe, monitor, error);
    if (status == MAZE_OK && (area || mz_is_shaped(maze))) /* the usual corners might not be joined */
        status = spread_ends(&plot, error);
    return status == MAZE_OK ? mz_place_ends(maze, error) : status;
}

maze_status mz_fill_randomly(maze_map *maze, const mz_box *area, const maze_recipe *recipe,
                             const maze_monitor *monitor, maze_error *error)
{
    maze_status status = fill_randomly(maze, area, recipe, monitor, error);
    return status == MAZE_OK ? suit_mechanics(maze, area, monitor, error) : status;
}

maze_status mz_finish_maze(maze_map *maze, const maze_recipe *recipe, const maze_monitor *monitor,
                           maze_error *error)
{
    mz_plot plot = plot_of(maze, NULL);
    maze_status status = bridge_shape(maze, error);
    if (status == MAZE_OK)
        status = spread_ends(&plot, error);
    if (status == MAZE_OK)
        status = grow(plot, grow_round_passages, recipe, monitor, error);
    if (status == MAZE_OK) /* nothing was drawn for them to stand on */
        status = spread_ends(&plot, error);
    if (status == MAZE_OK)
        status = mz_place_ends(maze, error);
    return status == MAZE_OK ? suit_mechanics(maze, NULL, monitor, error) : status;
}

void mz_wall_up(maze_map *maze)
{
    mz_plot plot = plot_of(maze, NULL);
    wall_up(&plot);
}
