/* Walks round the outer wall to find its gaps, and chooses the ends as docs/importing.md says. */
#include "format/ends.h"

/* The outer wall as a ring of places, clockwise from the top left: tiles, or the outer sides of cells. */
typedef struct ring {
    const maze_map *maze;
    const mz_rim *rim;
    int across, down, length;
} ring;

typedef struct gap {
    mz_cell cell; /* its first cell in reading order */
    bool marked;  /* an end stands in it */
} gap;

typedef struct gaps {
    int count, in_top, in_bottom;
    gap first[2], top, bottom;
} gaps;

static ring border_ring(const maze_map *maze, const mz_rim *rim)
{
    int across = maze->grid.width - maze->blocks, down = maze->grid.height - maze->blocks;
    return (ring){maze, rim, across, down, 2 * (across + down)};
}

/* Whether the outer wall is open at a place on the ring. Also gives the cell there. */
static bool is_open(const ring *wall, int place, mz_cell *cell)
{
    const mz_grid *grid = &wall->maze->grid;
    int half = wall->across + wall->down, step = place % half;
    bool second_half = place % wall->length >= half, horizontal = step < wall->across;
    int x = horizontal ? step : grid->width - 1, y = horizontal ? 0 : step - wall->across;
    if (second_half) {
        x = grid->width - 1 - x;
        y = grid->height - 1 - y;
    }
    *cell = mz_lattice_cell(grid, x, y);
    int way = (horizontal ? MZ_NORTH : MZ_EAST) + 2 * second_half;
    return mz_is_floor(wall->maze, *cell) &&
           (wall->maze->blocks || (wall->rim && mz_bit(wall->rim->open[way], (size_t)(horizontal ? x : y))));
}

static bool is_end(const maze_map *maze, mz_cell cell)
{
    const mz_item *item = mz_fixture_at(maze, cell);
    return cell == maze->start || (item && item->kind == MZ_EXIT);
}

/* Notes the gap that begins at `place`, and returns the place after it. */
static int note_gap(const ring *wall, int place, gaps *found)
{
    const mz_grid *grid = &wall->maze->grid;
    gap whole = {MZ_NO_CELL, false};
    mz_cell cell = 0, in_bottom = MZ_NO_CELL;
    bool in_top = false;
    for (; is_open(wall, place, &cell); place++) {
        whole.cell = cell < whole.cell ? cell : whole.cell;
        whole.marked |= is_end(wall->maze, cell);
        /* A corner tile lies in its row, but the side of a corner cell does not. */
        bool horizontal = wall->maze->blocks || 2 * place % wall->length < 2 * wall->across;
        in_top |= horizontal && cell < (mz_cell)grid->width;
        if (horizontal && cell >= grid->cells - (mz_cell)grid->width && cell < in_bottom)
            in_bottom = cell;
    }
    if (found->count < 2)
        found->first[found->count] = whole;
    found->count++;
    if (in_top && found->in_top++ == 0)
        found->top = whole;
    if (in_bottom != MZ_NO_CELL && found->in_bottom++ == 0)
        found->bottom = (gap){in_bottom, whole.marked};
    return place;
}

/* Finds none unless over half of the border is wall, since the maze then has no outer wall. */
static gaps find_gaps(const maze_map *maze, const mz_rim *rim)
{
    const ring wall = border_ring(maze, rim);
    gaps found = {0};
    mz_cell cell = 0;
    int closed = 0, from = 0;
    for (int place = 0; place < wall.length; place++)
        if (!is_open(&wall, place, &cell)) {
            closed++;
            from = place;
        }
    for (int place = from; 2 * closed > wall.length && place < from + wall.length; place++)
        if (is_open(&wall, place, &cell))
            place = note_gap(&wall, place, &found);
    return found;
}

static gap first_or_last_floor(const maze_map *maze, bool last)
{
    for (mz_cell i = 0; i < maze->grid.cells; i++) {
        mz_cell cell = last ? maze->grid.cells - 1 - i : i;
        if (mz_is_floor(maze, cell))
            return (gap){cell, is_end(maze, cell)};
    }
    return (gap){MZ_NO_CELL, false};
}

static mz_assumption choose_rule(const maze_map *maze, const mz_rim *rim, gap *from, gap *to)
{
    const gaps found = mz_is_square(&maze->grid) ? find_gaps(maze, rim) : (gaps){0};
    if (found.count == 1 || found.count == 2) {
        const gap *a = &found.first[0], *b = &found.first[found.count - 1];
        *from = a->cell < b->cell ? *a : *b;
        *to = a->cell < b->cell ? *b : *a;
        return MZ_ASSUMED_GAPS;
    }
    if (found.in_top == 1 && found.in_bottom == 1) {
        *from = found.top;
        *to = found.bottom;
        return MZ_ASSUMED_TOP_TO_BOTTOM;
    }
    *from = first_or_last_floor(maze, false);
    *to = first_or_last_floor(maze, true);
    return found.count == 0 ? MZ_ASSUMED_FIRST_TO_LAST : MZ_ENDS_UNSETTLED;
}

static unsigned missing_ends(const maze_map *maze)
{
    return (maze->start == MZ_NO_CELL ? MZ_ASSUMED_START : 0U) |
           (mz_first_exit(maze) == MZ_NO_CELL ? MZ_ASSUMED_EXIT : 0U);
}

maze_status mz_assume_ends(maze_map *maze, const mz_rim *rim, mz_reading *reading, maze_error *error)
{
    const unsigned missing = missing_ends(maze);
    if (!missing)
        return MAZE_OK;
    gap from, to;
    const mz_assumption rule = choose_rule(maze, rim, &from, &to);
    const gap start = from.marked ? to : from, exit = to.marked ? from : to;
    const bool both = missing == (MZ_ASSUMED_START | MZ_ASSUMED_EXIT);
    if (rule == MZ_ENDS_UNSETTLED || start.marked || start.cell == MZ_NO_CELL ||
        (both && from.cell == to.cell)) {
        reading->assumed |= MZ_ENDS_UNSETTLED;
        return MAZE_OK;
    }
    reading->assumed |= missing | (unsigned)rule;
    if (missing & MZ_ASSUMED_START)
        maze->start = start.cell;
    return missing & MZ_ASSUMED_EXIT ? mz_add_exit(maze, exit.cell, error) : MAZE_OK;
}

maze_status mz_assume_micromouse_ends(maze_map *maze, mz_reading *reading, maze_error *error)
{
    const int width = maze->grid.width, height = maze->grid.height;
    const unsigned missing = missing_ends(maze);
    if (missing)
        reading->assumed |= missing | MZ_ASSUMED_MICROMOUSE_ENDS;
    if (missing & MZ_ASSUMED_START)
        maze->start = mz_lattice_cell(&maze->grid, 0, height - 1);
    maze_status status = MAZE_OK;
    for (int y = (height - 1) / 2; missing & MZ_ASSUMED_EXIT && y <= height / 2; y++)
        for (int x = (width - 1) / 2; status == MAZE_OK && x <= width / 2; x++)
            status = mz_add_exit(maze, mz_lattice_cell(&maze->grid, x, y), error);
    return status;
}

bool mz_has_default_ends(const maze_map *maze)
{
    const ring wall = border_ring(maze, NULL);
    mz_cell cell = 0;
    for (int place = 0; place < wall.length; place++)
        if (is_open(&wall, place, &cell))
            return false;
    const mz_cell first = first_or_last_floor(maze, false).cell, last = first_or_last_floor(maze, true).cell;
    return first != last && mz_items_of_kind(maze, MZ_EXIT) == 1 && maze->start == first &&
           mz_first_exit(maze) == last;
}
