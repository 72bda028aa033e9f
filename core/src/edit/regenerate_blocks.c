/* Generates passages in a region of blocks. Rooms lie on odd tiles, as in a converted thin-wall maze, and a
 * pattern says which are joined. What the author drew need not keep to those tiles, so each tile is dug only
 * if that closes no loop. That also keeps corridors one tile wide, for a square of four tiles is a loop. */
#include "edit/regenerate.h"

#include "base/sets.h"

/* Clockwise from north, so the sides have the even indices. */
static const maze_xy around[8] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};

typedef enum purpose {
    ROOM,     /* it must touch no floor */
    CORRIDOR, /* it must lead on from floor, and touch none by a corner alone */
    LINK      /* it must join two pieces, and may touch corners */
} purpose;

static maze_xy beside(maze_xy at, int index)
{
    return (maze_xy){at.x + around[index % 8].x, at.y + around[index % 8].y};
}

static mz_cell tile_at(const mz_region *region, maze_xy at)
{
    return mz_cell_of(&region->maze->grid, at.x, at.y);
}

/* Whether a tile is floor, and opens on one side to floor beyond the region. */
static bool opens_out(const mz_region *region, maze_xy at, int side)
{
    return mz_region_has_xy(region, at) && mz_is_floor(region->maze, tile_at(region, at)) &&
           mz_is_floor(region->maze, tile_at(region, beside(at, side)));
}

/* A wide opening narrows to one tile, near its middle and in line with the rooms. */
static bool is_doorway(const mz_region *region, maze_xy at, int side)
{
    if (mz_region_has_xy(region, beside(at, side)) || !opens_out(region, at, side))
        return false;
    bool across = around[side].x == 0;
    int forward = across ? 2 : 4;
    maze_xy first = at, last = at;
    while (mz_keep_going(region->pacer) && opens_out(region, beside(first, forward + 4), side))
        first = beside(first, forward + 4);
    while (mz_keep_going(region->pacer) && opens_out(region, beside(last, forward), side))
        last = beside(last, forward);
    return across ? at.x == mz_min((first.x + last.x) / 2 | 1, last.x)
                  : at.y == mz_min((first.y + last.y) / 2 | 1, last.y);
}

maze_status mz_region_find_doorways(const mz_region *region, mz_list *doorways)
{
    for (int y = region->rows.first; y <= region->rows.last; y++)
        for (int x = region->columns.first; x <= region->columns.last && mz_keep_going(region->pacer); x++)
            for (int side = 0; side < 8; side += 2) {
                maze_xy at = {x, y};
                if (is_doorway(region, at, side) && !mz_list_push(doorways, tile_at(region, at)))
                    return MAZE_NO_MEMORY;
            }
    return mz_pacer_status(region->pacer);
}

/* Turns a block into floor if that suits the purpose. It leaves the outer wall whole, and makes no new
 * opening to the rest of the maze. */
static bool dig(mz_region *region, maze_xy at, purpose goal)
{
    maze_map *maze = region->maze;
    mz_cell tile = tile_at(region, at), near[8];
    if (!mz_region_has_xy(region, at) || mz_is_floor(maze, tile) || !mz_is_inside(maze, tile) ||
        mz_region_is_sealed(region, tile))
        return false;
    bool open[8];
    for (int i = 0; i < 8; i++) {
        near[i] = tile_at(region, beside(at, i));
        if (!mz_is_inside(maze, near[i]))
            return false;
        open[i] = mz_is_floor(maze, near[i]);
    }
    uint32_t pieces[4];
    int count = 0;
    for (int i = 0; i < 8; i += 2) {
        if (goal != LINK && open[i + 1] && !open[i] && !open[(i + 2) % 8])
            return false;
        if (!open[i])
            continue;
        if (!mz_region_has_xy(region, beside(at, i)))
            return false;
        pieces[count] = mz_set_of(region->sets, near[i]);
        for (int k = 0; k < count; k++)
            if (pieces[k] == pieces[count])
                return false;
        count++;
    }
    if (goal == ROOM ? count > 0 : count < (goal == LINK ? 2 : 1))
        return false;
    mz_bit_clear(maze->solid, tile);
    for (int k = 0; k < count; k++)
        mz_sets_join(region->sets, tile, pieces[k]);
    return true;
}

/* Where the rooms lie along one axis. In a maze of even size the last moves up to the outer wall. */
typedef struct room_positions {
    int first, count, last;
} room_positions;

static room_positions room_positions_in(mz_range range, int size)
{
    int first = range.first | 1, end = mz_min(range.last, size - 2);
    int count = end < first ? 0 : (end - first) / 2 + 1;
    return (room_positions){first, count, end == size - 2 && count > 1 ? end : first + 2 * (count - 1)};
}

static int room_position(room_positions axis, int index)
{
    return index == axis.count - 1 ? axis.last : axis.first + 2 * index;
}

static maze_status dig_pattern(mz_region *region)
{
    room_positions columns = room_positions_in(region->columns, region->maze->grid.width),
                   rows = room_positions_in(region->rows, region->maze->grid.height);
    maze_map *pattern = NULL;
    maze_status status = mz_region_make_pattern(region, columns.count, rows.count, &pattern);
    for (int y = 0; y < rows.count; y++)
        for (int x = 0; status == MAZE_OK && x < columns.count && mz_keep_going(region->pacer); x++)
            dig(region, (maze_xy){room_position(columns, x), room_position(rows, y)}, ROOM);
    for (mz_cell room = 0;
         pattern && status == MAZE_OK && room < pattern->grid.cells && mz_keep_going(region->pacer); room++) {
        maze_xy at = mz_xy_of(&pattern->grid, room),
                from = {room_position(columns, at.x), room_position(rows, at.y)};
        mz_link links[MZ_MAX_WAYS];
        mz_links(&pattern->grid, room, links);
        for (int x = from.x + 1;
             mz_link_open(pattern, links[MZ_EAST]) && x < room_position(columns, at.x + 1); x++)
            dig(region, (maze_xy){x, from.y}, CORRIDOR);
        for (int y = from.y + 1; mz_link_open(pattern, links[MZ_SOUTH]) && y < room_position(rows, at.y + 1);
             y++)
            dig(region, (maze_xy){from.x, y}, CORRIDOR);
    }
    maze_free(pattern);
    return status == MAZE_OK ? mz_region_status(region) : status;
}

/* Digs every tile that still suits the purpose, depth first from each one that it finds. */
static maze_status dig_the_rest(mz_region *region, purpose goal)
{
    const mz_grid *grid = &region->maze->grid;
    mz_random random = mz_random_from(region->recipe->seed);
    mz_list dug = {0};
    maze_status status = MAZE_OK;
    for (mz_cell tile = MZ_NO_CELL;
         status == MAZE_OK && (tile = mz_region_next(region, tile)) != MZ_NO_CELL;) {
        if (dig(region, mz_xy_of(grid, tile), goal) && !mz_list_push(&dug, tile))
            status = MAZE_NO_MEMORY;
        while (status == MAZE_OK && dug.count > 0 && mz_keep_going(region->pacer)) {
            maze_xy at = mz_xy_of(grid, dug.items[--dug.count]);
            for (int first = 2 * (int)mz_random_below(&random, 4), side = first; side < first + 8; side += 2)
                if (dig(region, beside(at, side), goal) &&
                    !mz_list_push(&dug, tile_at(region, beside(at, side))))
                    status = MAZE_NO_MEMORY;
        }
    }
    mz_list_free(&dug);
    return status == MAZE_OK ? mz_region_status(region) : mz_fail(region->error, status);
}

/* A few new tiles that could not be joined are better filled in than tunnelled to, which may close a loop. */
static void fill_small_pockets(mz_region *region, mz_word *kept)
{
    enum { LARGEST_POCKET = 24 }; /* in tiles: a larger piece is worth a tunnel */
    for (mz_cell tile = MZ_NO_CELL; (tile = mz_region_next(region, tile)) != MZ_NO_CELL;)
        if (mz_bit(kept, tile) || region->sets[tile] <= -LARGEST_POCKET)
            mz_bit_set(kept, mz_set_of(region->sets, tile));
    for (mz_cell tile = MZ_NO_CELL; (tile = mz_region_next(region, tile)) != MZ_NO_CELL;)
        if (!mz_bit(kept, mz_set_of(region->sets, tile))) {
            mz_bit_set(region->maze->solid, tile);
            region->sets[tile] = 0;
        }
}

static maze_status join_pieces(mz_region *region, mz_word *drawn)
{
    maze_status status = dig_the_rest(region, CORRIDOR);
    if (status == MAZE_OK)
        status = dig_the_rest(region, LINK);
    if (status != MAZE_OK || mz_region_is_one_piece(region))
        return status;
    fill_small_pockets(region, drawn);
    return dig_the_rest(region, CORRIDOR);
}

/* A small island of a shape may hold no room of the pattern, or have been filled in as a pocket. */
static maze_status dig_islands(mz_region *region)
{
    static const purpose rounds[] = {CORRIDOR, ROOM, CORRIDOR, LINK};
    maze_status status = MAZE_OK;
    for (size_t i = 0; status == MAZE_OK && i < MZ_COUNT(rounds); i++)
        status = dig_the_rest(region, rounds[i]);
    return status;
}

maze_status mz_region_dig(mz_region *region)
{
    mz_word *drawn = mz_plane(region->maze->grid.cells);
    if (!drawn)
        return mz_fail(region->error, MAZE_NO_MEMORY);
    for (size_t i = 0, count = mz_words(region->maze->grid.cells); i < count; i++)
        drawn[i] = ~region->maze->solid[i];
    maze_status status = dig_pattern(region);
    if (status == MAZE_OK && !mz_region_is_one_piece(region))
        status = join_pieces(region, drawn);
    mz_release(drawn);
    if (status == MAZE_OK && mz_is_shaped(region->maze))
        status = dig_islands(region);
    if (status != MAZE_OK)
        return status;
    return mz_region_is_one_piece(region) ? mz_region_status(region) : mz_region_tunnel(region);
}
