/* The fields of a .maze file that put something on a cell: "x,y", and for most kinds a word. */
#include "format/native.h"

#include "model/pairs.h"
#include "model/room.h"

static bool pair_is_complete(const maze_map *maze, mz_item half)
{
    int ends = 0;
    for (size_t i = 0; i < maze->item_count; i++)
        ends += mz_is_paired(&maze->items[i]) && maze->items[i].value == half.value;
    return ends == 2;
}

/* A gate's value is two words, with any blanks between them. */
static bool spells(mz_span text, const char *known)
{
    char first[16];
    size_t length = strcspn(known, " ");
    mz_span head, tail;
    if (!known[length] || length >= sizeof first)
        return mz_span_is(text, known);
    memcpy(first, known, length);
    first[length] = '\0';
    return mz_split(text, " \t", &head, &tail) && mz_span_is(head, first) &&
           mz_span_is(tail, known + length + 1);
}

maze_status mz_read_item(maze_map *maze, size_t kind, maze_xy place, mz_span word, maze_error *error)
{
    const mz_mechanic *mechanic = mz_mechanic_at(kind);
    mz_item item = {.kind = (uint16_t)kind};
    maze_status status = mz_floor_at(maze, place, &item.cell, error);
    if (status != MAZE_OK)
        return status;
    const mz_item *there = mz_item_at(maze, item.cell, mechanic->layer);
    bool said_twice =
        there && there->kind == kind && mechanic->value == MZ_NO_VALUE && mechanic->layer != MZ_ACTOR;
    if (there && !said_twice)
        return mz_fail_place(error, MAZE_CELL_TAKEN, place);
    const char *known = NULL;
    while ((known = mz_item_word(&maze->grid, item)) != NULL && !spells(word, known))
        item.value++;
    if (!known || (mz_is_paired(&item) && pair_is_complete(maze, item)))
        return mz_fail_text(error, MAZE_BAD_VALUE, mechanic->name);
    status = mz_item_put(maze, item, error);
    return status == MAZE_OK ? mz_check_room(maze, item, error) : status;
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
    for (size_t kind = map_shows_ends ? MZ_EXIT + 1 : MZ_EXIT; mz_mechanic_at(kind); kind++)
        for (size_t i = 0; i < maze->item_count; i++)
            if (maze->items[i].kind == kind)
                write_place(writer, mz_mechanic_at(kind)->name, mz_xy_of(grid, maze->items[i].cell),
                            mz_item_word(grid, maze->items[i]));
}
