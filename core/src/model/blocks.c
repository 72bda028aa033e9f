#include "model/blocks.h"

#include "model/flood.h"

static bool room_inside(const maze_map *thin, int x, int y)
{
    return mz_is_inside(thin, mz_cell_of(&thin->grid, x, y));
}

/* A tile touches one, two or four cells, and is outside when all of them are. */
static bool twin_is_outside(const maze_map *thin, int x, int y)
{
    int left = (x + 1) / 2 - 1, right = x / 2, top = (y + 1) / 2 - 1, bottom = y / 2;
    return !room_inside(thin, left, top) && !room_inside(thin, right, top) &&
           !room_inside(thin, left, bottom) && !room_inside(thin, right, bottom);
}

bool mz_twin_is_wall(const maze_map *thin, int x, int y)
{
    mz_cell width = (mz_cell)thin->grid.width;
    if (x == 0 || y == 0 || x == 2 * thin->grid.width || y == 2 * thin->grid.height ||
        (x % 2 == 0 && y % 2 == 0))
        return true;
    mz_cell cell = (mz_cell)((y - 1) / 2) * width + (mz_cell)((x - 1) / 2);
    if (mz_bit(thin->solid, cell))
        return true;
    if (x % 2 == 0)
        return !mz_link_open(thin, (mz_link){cell + 1, 2 * cell});
    return y % 2 == 0 && !mz_link_open(thin, (mz_link){cell + width, 2 * cell + 1});
}

static mz_cell tile_of_room(const maze_map *thin, const maze_map *blocks, mz_cell room)
{
    maze_xy at = mz_xy_of(&thin->grid, room);
    return mz_cell_of(&blocks->grid, 2 * at.x + 1, 2 * at.y + 1);
}

static mz_cell room_of_tile(const maze_map *blocks, const maze_map *thin, mz_cell tile)
{
    maze_xy at = mz_xy_of(&blocks->grid, tile);
    return at.x % 2 && at.y % 2 ? mz_cell_of(&thin->grid, at.x / 2, at.y / 2) : MZ_NO_CELL;
}

static maze_status carry_items(const maze_map *from, maze_map *to,
                               mz_cell (*moved)(const maze_map *, const maze_map *, mz_cell),
                               maze_error *error)
{
    to->details = from->details;
    if (from->start != MZ_NO_CELL) {
        to->start = moved(from, to, from->start);
        if (to->start == MZ_NO_CELL)
            return mz_fail(error, MAZE_WOULD_LOSE);
    }
    maze_status status = MAZE_OK;
    for (size_t i = 0; status == MAZE_OK && i < from->item_count; i++) {
        mz_item item = from->items[i];
        item.cell = moved(from, to, item.cell);
        status = item.cell == MZ_NO_CELL ? mz_fail(error, MAZE_WOULD_LOSE) : mz_item_put(to, item, error);
    }
    return status;
}

/* The block twin has a tile between each two cells. That changes how far things slide and are pushed, gives
 * cats more turns, and lets the mouse step off a switch and back where it could not before. */
static maze_status require_same_rules(const maze_map *maze, maze_error *error)
{
    static const mz_item_kind count_cells[] = {MZ_ICE, MZ_CRATE, MZ_SWITCH, MZ_CAT};
    for (size_t i = 0; i < MZ_COUNT(count_cells); i++)
        if (mz_items_of_kind(maze, count_cells[i]) > 0)
            return mz_fail_text(error, MAZE_WOULD_CHANGE_RULES, mz_mechanic_at(count_cells[i])->name);
    return MAZE_OK;
}

static maze_status to_blocks(const maze_map *thin, mz_pacer *pacer, maze_map **blocks, maze_error *error)
{
    maze_map *made = NULL;
    maze_status status = require_same_rules(thin, error);
    if (status == MAZE_OK)
        status = mz_maze_create(thin->grid.kind, 2 * thin->grid.width + 1, 2 * thin->grid.height + 1, true,
                                &made, error);
    if (status != MAZE_OK)
        return status;
    bool shaped = mz_is_shaped(thin);
    mz_cell tile = 0;
    for (int y = 0; y < made->grid.height && !pacer->cancelled; y++)
        for (int x = 0; x < made->grid.width && mz_keep_going(pacer); x++, tile++) {
            mz_bit_put(made->solid, tile, mz_twin_is_wall(thin, x, y));
            if (shaped && twin_is_outside(thin, x, y))
                mz_bit_set(made->outside, tile);
        }
    status = pacer->cancelled ? mz_fail(error, MAZE_CANCELLED) : carry_items(thin, made, tile_of_room, error);
    return mz_maze_deliver(made, status, blocks);
}

/* False too if it is cancelled. */
static bool twins_agree(const maze_map *thin, const maze_map *blocks, mz_pacer *pacer)
{
    bool shaped = mz_is_shaped(blocks);
    mz_cell tile = 0;
    for (int y = 0; y < blocks->grid.height; y++)
        for (int x = 0; x < blocks->grid.width; x++, tile++)
            if (!mz_keep_going(pacer) || mz_bit(blocks->solid, tile) != mz_twin_is_wall(thin, x, y) ||
                (shaped && mz_bit(blocks->outside, tile) != twin_is_outside(thin, x, y)))
                return false;
    return true;
}

static maze_status to_thin(const maze_map *blocks, mz_pacer *pacer, maze_map **thin, maze_error *error)
{
    int width = blocks->grid.width / 2, height = blocks->grid.height / 2;
    if (blocks->grid.width % 2 == 0 || blocks->grid.height % 2 == 0 || width * height < 2)
        return mz_fail(error, MAZE_WOULD_LOSE);
    maze_map *made = NULL;
    maze_status status = require_same_rules(blocks, error);
    if (status == MAZE_OK)
        status = mz_maze_create(&mz_square_grid, width, height, false, &made, error);
    if (status != MAZE_OK)
        return status;
    for (mz_cell room = 0; room < made->grid.cells && mz_keep_going(pacer); room++) {
        mz_cell tile = tile_of_room(made, blocks, room);
        mz_set_outside(made, room, mz_bit(blocks->outside, tile));
        mz_bit_put(made->walls, 2 * (size_t)room, mz_bit(blocks->solid, tile + 1));
        mz_bit_put(made->walls, 2 * (size_t)room + 1,
                   mz_bit(blocks->solid, tile + (mz_cell)blocks->grid.width));
    }
    status = twins_agree(made, blocks, pacer)
                 ? carry_items(blocks, made, room_of_tile, error)
                 : mz_fail(error, pacer->cancelled ? MAZE_CANCELLED : MAZE_WOULD_LOSE);
    return mz_maze_deliver(made, status, thin);
}

maze_status mz_to_blocks(const maze_map *thin, maze_map **blocks, maze_error *error)
{
    return to_blocks(thin, &(mz_pacer){0}, blocks, error);
}

maze_status mz_to_thin(const maze_map *blocks, maze_map **thin, maze_error *error)
{
    return to_thin(blocks, &(mz_pacer){0}, thin, error);
}

maze_status mz_convert_walls(const maze_map *maze, const maze_monitor *monitor, maze_map **converted,
                             maze_error *error)
{
    return (maze->blocks ? to_thin : to_blocks)(maze, &(mz_pacer){.monitor = monitor}, converted, error);
}
