/* It hopes for the best: it heads for the nearest cheese on its map, as if there were no walls but those that
 * it has seen. One that cannot smell imagines a cheese in every cell that it has not seen, and so explores.
 */
#include "race/computer_mouse.h"

#include "solve/route.h"

static const mz_strength strengths[] = {
    [MZ_SLEEPY_MOUSE] = {520, .sees = true},
    [MZ_CLEVER_MOUSE] = {280, .smells = true},
    [MZ_CHAMPION_MOUSE] = {140, .smells = true, .sees = true},
};

maze_status mz_computer_mouse_begin(mz_computer_mouse *mouse, const maze_map *maze, mz_opponent opponent,
                                    maze_error *error)
{
    const mz_grid *grid = &maze->grid;
    *mouse = (mz_computer_mouse){.strength = &strengths[opponent], .sight = mz_sight_create(maze)};
    if (!mouse->sight)
        return mz_fail(error, MAZE_NO_MEMORY);
    maze_status status = mz_maze_create(grid->kind, grid->width, grid->height, false, &mouse->map, error);
    for (mz_cell cell = 0; cell < grid->cells && status == MAZE_OK; cell++)
        if (!mouse->strength->smells || cell == mz_first_exit(maze))
            status = mz_add_exit(mouse->map, cell, error);
    return status;
}

void mz_computer_mouse_end(mz_computer_mouse *mouse)
{
    mz_sight_free(mouse->sight);
    maze_free(mouse->map);
}

/* This is all that it ever learns of the real maze. */
static void note_cell(maze_map *map, const maze_map *maze, mz_cell cell)
{
    mz_link links[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++)
        if (links[way].to != MZ_NO_CELL && !mz_link_open(maze, links[way]))
            mz_bit_set(map->walls, links[way].edge);
    if (!mz_fixture_at(maze, cell)) {
        mz_item_remove(map, cell, MZ_FIXTURE);
    } else if (map->item_count > 1) {
        map->items[0] = *mz_fixture_at(maze, cell);
        map->item_count = 1;
    }
}

int mz_computer_mouse_choose(mz_computer_mouse *mouse, mz_cell cell)
{
    mz_sight *sight = mouse->sight;
    mz_sight_look(sight, cell);
    /* The first that is visible is its own cell. */
    for (int i = 0; i < (mouse->strength->sees ? sight->visible_count : 1); i++)
        note_cell(mouse->map, sight->maze, sight->visible[i]);

    mouse->map->start = cell;
    maze_route *route = NULL;
    bool found = maze_solve(mouse->map, NULL, NULL, &route, NULL) == MAZE_OK && maze_route_moves(route) > 0;
    int way = found ? route->ways[0] : -1;
    maze_route_free(route);
    return way;
}
