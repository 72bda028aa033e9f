/* The Random and Finish commands. */
#include "edit/slow_edits.h"

#include "edit/arrows.h"
#include "edit/bridges.h"
#include "edit/sealed_rooms.h"
#include "generate/generator.h"
#include "generate/shape.h"
#include "model/flood.h"
#include "recipe/recipe.h"

static mz_region region_of(maze_map *maze, const mz_box *area, const maze_recipe *recipe, mz_pacer *pacer,
                           maze_error *error)
{
    const mz_grid *grid = &maze->grid;
    mz_region region = {.maze = maze,
                        .columns = {0, grid->width - 1},
                        .rows = {0, grid->height - 1},
                        .recipe = recipe,
                        .pacer = pacer,
                        .error = error};
    if (area && mz_is_square(grid)) {
        region.columns = mz_range_within(area->left + 0.5, area->right - 0.5, grid->width);
        region.rows = mz_range_within(area->top + 0.5, area->bottom - 0.5, grid->height);
    }
    return region;
}

static void wall_up(const mz_region *region)
{
    maze_map *maze = region->maze;
    maze->id[0] = '\0';
    for (mz_cell cell = MZ_NO_CELL; (cell = mz_region_next(region, cell)) != MZ_NO_CELL;) {
        if (maze->blocks) {
            mz_bit_put(maze->solid, cell, cell != maze->start && mz_is_bare(maze, cell));
            continue;
        }
        mz_link links[MZ_MAX_WAYS];
        for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++)
            if (links[way].to > cell && mz_region_has(region, links[way].to))
                mz_bit_set(maze->walls, links[way].edge);
    }
}

static maze_status grow_thin(mz_region *region)
{
    maze_map *pattern = NULL;
    maze_status status = mz_region_make_pattern(region, region->columns.last - region->columns.first + 1,
                                                region->rows.last - region->rows.first + 1, &pattern);
    if (status == MAZE_OK && pattern)
        status = mz_region_copy_passages(region, pattern);
    /* The pattern falls into pieces where cells are left out. */
    if (status == MAZE_OK && (region->sealed || mz_is_shaped(region->maze)))
        status = mz_region_join_pieces(region);
    maze_free(pattern);
    return status;
}

static maze_status grow_round_passages(mz_region *region)
{
    maze_status status = region->maze->blocks ? mz_region_dig(region) : grow_thin(region);
    return status == MAZE_OK ? mz_region_braid(region) : status;
}

/* A generator may stop as soon as the ends meet. */
static maze_status join_pockets(mz_region *region)
{
    return mz_region_is_one_piece(region) ? mz_region_status(region) : mz_region_join_pieces(region);
}

/* Runs some work on a copy of the region that knows which cells are joined. */
static maze_status with_sets(mz_region region, maze_status (*work)(mz_region *region))
{
    maze_status status = mz_region_find_sets(&region);
    if (status == MAZE_OK)
        status = work(&region);
    mz_release(region.sets);
    return status;
}

/* The cell farthest from another by the passages, or MZ_NO_CELL if it is taken or no passage leads there. */
static maze_status find_far_end(const mz_region *region, mz_cell from, mz_cell *end)
{
    const maze_map *maze = region->maze;
    mz_flood flood;
    maze_status status = mz_flood_begin(&flood, maze, region->pacer->monitor);
    if (status == MAZE_OK)
        status = mz_flood_from(&flood, from);
    bool found = status == MAZE_OK && flood.depth > 1 && mz_is_bare(maze, flood.wave.items[0]);
    *end = found ? flood.wave.items[0] : MZ_NO_CELL;
    mz_flood_end(&flood);
    return status;
}

static mz_cell first_passage(const mz_region *region)
{
    mz_cell cell = MZ_NO_CELL, next[MZ_MAX_WAYS];
    do
        cell = mz_region_next(region, cell);
    while (cell != MZ_NO_CELL &&
           !(mz_is_floor(region->maze, cell) && mz_open_neighbours(region->maze, cell, next)));
    return cell;
}

/* Puts missing ends as far apart as the passages allow, so that a way lies between them. */
static maze_status place_ends_far_apart(const mz_region *region)
{
    maze_error *error = region->error;
    maze_map *maze = region->maze;
    mz_cell exit = mz_first_exit(maze);
    maze_status status = MAZE_OK;
    if (maze->start == MZ_NO_CELL) {
        mz_cell from = exit != MZ_NO_CELL ? exit : first_passage(region);
        status =
            from == MZ_NO_CELL ? mz_pacer_status(region->pacer) : find_far_end(region, from, &maze->start);
    }
    if (status != MAZE_OK || exit != MZ_NO_CELL || maze->start == MZ_NO_CELL)
        return mz_fail(error, status);
    status = find_far_end(region, maze->start, &exit);
    return exit == MZ_NO_CELL ? mz_fail(error, status) : mz_add_exit(maze, exit, error);
}

/* The generator rates its candidates between the maze's own ends. It is not shown the other items, which
 * might bar the way. */
static maze_status generate_whole(const mz_region *region)
{
    maze_status status = mz_place_ends(region->maze, region->error);
    if (status != MAZE_OK)
        return status;
    mz_item exit = {mz_first_exit(region->maze), MZ_EXIT, 0};
    maze_map plain = *region->maze; /* it shares the planes */
    plain.items = &exit;
    plain.item_count = plain.item_capacity = 1;
    status = mz_grow_walls(region->recipe, &plain, region->pacer->monitor, region->error);
    return status == MAZE_OK ? with_sets(*region, join_pockets) : status;
}

static maze_status join_shape(const mz_region *region)
{
    return mz_is_shaped(region->maze) ? mz_join_parts(region->maze, region->pacer, region->error) : MAZE_OK;
}

/* Passages are generated without regard to items, so an arrow may have come to face a wall. */
static void turn_blocked_arrows(const mz_region *region)
{
    maze_map *maze = region->maze;
    for (size_t i = 0; i < maze->item_count; i++) {
        mz_item *item = &maze->items[i];
        if (mz_mechanic_of(item)->value == MZ_WAY_VALUE && mz_region_has(region, item->cell))
            item->value = (uint16_t)mz_first_open_way(maze, item->cell, item->value);
    }
}

/* Only a door or the like can bar the way through passages that are all joined. */
static bool may_be_barred(const maze_map *maze)
{
    return mz_has_mechanics(maze) && mz_require_ends(maze, NULL) == MAZE_OK;
}

static maze_status make_solvable_if_possible(const mz_region *region)
{
    uint32_t opened = 0;
    maze_status status = mz_make_solvable(region->maze, region->pacer->monitor, &opened, region->error);
    return status == MAZE_CUT_OFF || status == MAZE_TOO_BIG_TO_CHECK ? mz_fail(region->error, MAZE_OK)
                                                                     : status;
}

static maze_status fill_randomly(const mz_region *region, bool whole)
{
    maze_map *maze = region->maze;
    maze->id[0] = '\0';
    maze_status status = whole ? join_shape(region) : MAZE_OK;
    if (status != MAZE_OK)
        return status;
    if (whole && !maze->blocks)
        return generate_whole(region);
    mz_list doorways = {0};
    if (!whole && maze->blocks)
        status = mz_fail(region->error, mz_region_find_doorways(region, &doorways));
    wall_up(region);
    for (size_t i = 0; i < doorways.count; i++)
        mz_bit_clear(maze->solid, doorways.items[i]);
    mz_list_free(&doorways);
    if (status == MAZE_OK)
        status = with_sets(*region, grow_round_passages);
    if (status == MAZE_OK && (!whole || mz_is_shaped(maze))) /* the usual corners might not be joined */
        status = place_ends_far_apart(region);
    return status == MAZE_OK ? mz_place_ends(maze, region->error) : status;
}

maze_status mz_fill_randomly(maze_map *maze, const mz_box *area, const maze_recipe *recipe,
                             const maze_monitor *monitor, maze_error *error)
{
    mz_pacer pacer = {.monitor = monitor};
    mz_region region = region_of(maze, area, recipe, &pacer, error);
    maze_status status = fill_randomly(&region, !area);
    if (status != MAZE_OK)
        return status;
    mz_reopen_bridges(maze);
    turn_blocked_arrows(&region);
    return !area && may_be_barred(maze) ? make_solvable_if_possible(&region) : MAZE_OK;
}

/* `sealed` is NULL, or is filled in here with the rooms to keep out of. */
static maze_status grow_round_rooms(mz_region region, mz_word *sealed)
{
    maze_status status = mz_region_find_sets(&region);
    if (status == MAZE_OK && sealed)
        status = mz_find_sealed_rooms(&region, sealed);
    region.sealed = sealed;
    if (status == MAZE_OK)
        status = grow_round_passages(&region);
    mz_release(region.sets);
    return status;
}

static maze_status finish(const mz_region *region, mz_word *sealed)
{
    region->maze->id[0] = '\0';
    maze_status status = join_shape(region);
    if (status == MAZE_OK)
        status = place_ends_far_apart(region);
    if (status == MAZE_OK)
        status = grow_round_rooms(*region, sealed);
    if (status == MAZE_OK) /* again, in case there was no passage to put them on before */
        status = place_ends_far_apart(region);
    if (status == MAZE_OK)
        status = mz_place_ends(region->maze, region->error);
    if (status != MAZE_OK || !sealed || !may_be_barred(region->maze))
        return status;
    turn_blocked_arrows(region);
    status = mz_open_unreached_floor(region->maze, sealed, region->pacer->monitor, region->error);
    return status == MAZE_OK ? make_solvable_if_possible(region) : status;
}

maze_status mz_finish_maze(maze_map *maze, const maze_recipe *recipe, const maze_monitor *monitor,
                           maze_error *error)
{
    mz_word *sealed = NULL;
    if (mz_has_mechanics(maze)) {
        sealed = mz_plane(maze->grid.cells);
        if (!sealed)
            return mz_fail(error, MAZE_NO_MEMORY);
    }
    mz_pacer pacer = {.monitor = monitor};
    mz_region region = region_of(maze, NULL, recipe, &pacer, error);
    maze_status status = finish(&region, sealed);
    mz_release(sealed);
    return status;
}

/* What wall_up() does to a maze with no shape, a word at a time. */
static void wall_up_whole_grid(maze_map *maze)
{
    maze->id[0] = '\0';
    if (!maze->blocks) {
        mz_set_all_walls(maze);
        return;
    }
    size_t whole_words = maze->grid.cells / 64;
    memset(maze->solid, 0xff, whole_words * sizeof(mz_word));
    maze->solid[whole_words] = ((mz_word)1 << maze->grid.cells % 64) - 1;
    for (size_t i = 0; i < maze->item_count; i++)
        mz_bit_clear(maze->solid, maze->items[i].cell);
    if (maze->start != MZ_NO_CELL)
        mz_bit_clear(maze->solid, maze->start);
}

void mz_wall_up(maze_map *maze)
{
    mz_pacer pacer = {0};
    mz_region region = region_of(maze, NULL, NULL, &pacer, NULL);
    if (mz_is_shaped(maze))
        wall_up(&region);
    else
        wall_up_whole_grid(maze);
}
