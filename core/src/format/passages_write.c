/* The long lists of a JSON file, with an entry to a line. */
#include "frontend/passages.h"

#include "base/memory.h"
#include "format/writer.h"
#include "model/model.h"

static void put_place(mz_writer *writer, const maze_map *maze, mz_cell cell)
{
    maze_xy place = mz_xy_of(&maze->grid, cell);
    mz_put(writer, "[");
    mz_put_number(writer, place.x);
    mz_put(writer, ", ");
    mz_put_number(writer, place.y);
    mz_put(writer, "]");
}

static bool is_outside(const maze_map *maze, mz_cell cell)
{
    return !mz_is_inside(maze, cell);
}

static bool is_isolated(const maze_map *maze, mz_cell cell)
{
    mz_cell next[MZ_MAX_WAYS];
    return mz_is_floor(maze, cell) && mz_open_neighbours(maze, cell, next) == 0;
}

/* Writes nothing if no cell belongs. */
static void put_cells(mz_writer *writer, const maze_map *maze, const char *opening,
                      bool (*belongs)(const maze_map *, mz_cell))
{
    const char *lead = opening;
    for (mz_cell cell = 0; cell < maze->grid.cells && !writer->failed; cell++)
        if (belongs(maze, cell)) {
            mz_put(writer, lead);
            put_place(writer, maze, cell);
            lead = ",\n";
        }
    if (lead != opening)
        mz_put(writer, "\n],\n");
}

static void put_passages(mz_writer *writer, const maze_map *maze)
{
    mz_put(writer, "\"passages\": [");
    const char *lead = "\n[";
    for (mz_cell cell = 0; cell < maze->grid.cells && !writer->failed; cell++) {
        mz_cell next[MZ_MAX_WAYS];
        for (int i = 0, count = mz_is_floor(maze, cell) ? mz_open_neighbours(maze, cell, next) : 0; i < count;
             i++) {
            if (next[i] < cell)
                continue;
            mz_put(writer, lead);
            put_place(writer, maze, cell);
            mz_put(writer, ", ");
            put_place(writer, maze, next[i]);
            mz_put(writer, "]");
            lead = ",\n[";
        }
    }
    mz_put(writer, "\n]");
}

bool mz_may_outgrow_json(const maze_map *maze)
{
    /* No maze this small can, even with every passage open on hexagons. */
    enum { SAFE_CELLS = 1 << 20, PLACE_SIZE = 15 };
    size_t places = 0;
    for (mz_cell cell = 0; maze->grid.cells > SAFE_CELLS && cell < maze->grid.cells; cell++) {
        mz_cell next[MZ_MAX_WAYS];
        places += mz_is_floor(maze, cell) ? (size_t)mz_max(1, mz_open_neighbours(maze, cell, next))
                                          : is_outside(maze, cell);
        if (places * PLACE_SIZE > MZ_MAX_JSON_SIZE)
            return true;
    }
    return false;
}

maze_status mz_write_passages(const maze_map *maze, maze_sink sink, maze_error *error)
{
    mz_writer *writer = mz_allocate(1, sizeof *writer);
    if (!writer)
        return mz_fail(error, MAZE_NO_MEMORY);
    writer->sink = sink;
    put_cells(writer, maze, "\"outside\": [\n", is_outside);
    if (maze->blocks)
        put_cells(writer, maze, "\"isolated\": [\n", is_isolated);
    put_passages(writer, maze);
    mz_flush(writer);
    maze_status status = writer->failed ? MAZE_WRITE_FAILED : MAZE_OK;
    mz_release(writer);
    return mz_fail(error, status);
}
