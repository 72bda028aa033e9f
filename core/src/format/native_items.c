/* The fields of a .maze file that put something on a cell: "x,y", and for most kinds a word. */
#include "format/native.h"

static const char *const item_fields[] = {[MZ_EXIT] = "exit",
                                          [MZ_KEY] = "key",
                                          [MZ_DOOR] = "door",
                                          [MZ_PORTAL] = "portal",
                                          [MZ_ONE_WAY] = "one-way"};

static const char *circle_way_word(int ways, int way, bool middle)
{
    static const char *const outwards[] = {"out-1", "out-2", "out-3", "out-4", "out-5", "out-6"};
    static const char *const others[] = {"clockwise", "in", "anticlockwise"};
    int outward = middle ? ways : ways - 3;
    return way >= outward ? others[way - outward] : outward == 1 ? "out" : outwards[way];
}

static const char *way_word(const mz_grid *grid, mz_cell cell, int way)
{
    static const char *const square[] = {"north", "east", "south", "west"};
    static const char *const hex[] = {"north-east", "east", "south-east", "south-west", "west", "north-west"};
    static const char *const triangle[2][3] = {{"east", "south", "west"}, {"north", "east", "west"}};
    mz_link links[MZ_MAX_WAYS];
    int ways = mz_links(grid, cell, links);
    if (way >= ways)
        return NULL;
    if (grid->kind == &mz_circle_grid)
        return circle_way_word(ways, way, cell == 0);
    maze_xy at = mz_xy_of(grid, cell);
    return mz_is_square(grid)           ? square[way]
           : grid->kind == &mz_hex_grid ? hex[way]
                                        : triangle[(at.x + at.y) % 2][way];
}

const char *mz_item_word(const mz_grid *grid, mz_item item)
{
    static const char *const colours[MZ_KEY_COLOURS] = {"red", "blue", "green", "yellow"};
    static const char letters[MZ_MAX_PORTALS][2] = {"a", "b", "c", "d", "e", "f", "g", "h", "i",
                                                    "j", "k", "l", "m", "n", "o", "p", "q", "r",
                                                    "s", "t", "u", "v", "w", "x", "y", "z"};
    switch (item.kind) {
    case MZ_EXIT:
        return item.value == 0 ? "" : NULL;
    case MZ_PORTAL:
        return item.value < MZ_MAX_PORTALS ? letters[item.value] : NULL;
    case MZ_ONE_WAY:
        return way_word(grid, item.cell, item.value);
    default:
        return item.value < MZ_KEY_COLOURS ? colours[item.value] : NULL;
    }
}

static bool pair_is_complete(const maze_map *maze, mz_item portal)
{
    int ends = 0;
    for (size_t i = 0; i < maze->item_count; i++)
        ends += maze->items[i].kind == MZ_PORTAL && maze->items[i].value == portal.value;
    return ends == 2;
}

maze_status mz_read_item(maze_map *maze, mz_item_kind kind, maze_xy place, mz_span word, maze_error *error)
{
    mz_item item = {.kind = (uint16_t)kind};
    maze_status status = mz_floor_at(maze, place, &item.cell, error);
    if (status != MAZE_OK)
        return status;
    const mz_item *there = mz_fixture_at(maze, item.cell);
    if (there && (there->kind != MZ_EXIT || kind != MZ_EXIT))
        return mz_fail_place(error, MAZE_CELL_TAKEN, place);
    const char *known = NULL;
    while ((known = mz_item_word(&maze->grid, item)) != NULL && !mz_span_is(word, known))
        item.value++;
    if (!known || (kind == MZ_PORTAL && pair_is_complete(maze, item)))
        return mz_fail_text(error, MAZE_BAD_VALUE, item_fields[kind]);
    return mz_item_put(maze, item, error);
}

static void write_place(mz_writer *writer, const char *field, maze_xy place, const char *word)
{
    mz_put(writer, field);
    mz_put(writer, ": ");
    mz_put_number(writer, place.x);
    mz_put(writer, ",");
    mz_put_number(writer, place.y);
    mz_put(writer, *word ? " " : "");
    mz_put(writer, word);
    mz_put(writer, "\n");
}

void mz_write_items(const maze_map *maze, mz_writer *writer)
{
    const mz_grid *grid = &maze->grid;
    bool map_shows_ends = mz_is_square(grid);
    if (maze->start != MZ_NO_CELL && (!map_shows_ends || mz_fixture_at(maze, maze->start)))
        write_place(writer, "start", mz_xy_of(grid, maze->start), "");
    for (size_t kind = map_shows_ends ? MZ_KEY : MZ_EXIT; kind < MZ_COUNT(item_fields); kind++)
        for (size_t i = 0; i < maze->item_count; i++)
            if (maze->items[i].kind == kind)
                write_place(writer, item_fields[kind], mz_xy_of(grid, maze->items[i].cell),
                            mz_item_word(grid, maze->items[i]));
}
