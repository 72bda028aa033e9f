/* The .maze format's version line and fields. */
#include "format/native.h"

enum { VERSION = 1 };

typedef struct header {
    mz_details details;
    mz_layout layout;
    int line;
} header;

/* Each has one of the two readers: `describe` runs before the map is read, and `place` after it. */
typedef struct field {
    const char *name;
    bool repeats;
    maze_status (*describe)(header *head, mz_span value, maze_error *error);
    maze_status (*place)(maze_map *maze, maze_xy place, maze_error *error);
} field;

static bool parse_pair(mz_span value, const char *separators, int64_t *first, int64_t *second)
{
    mz_span before, after;
    return mz_split(value, separators, &before, &after) && mz_parse_number(before, first) &&
           mz_parse_number(after, second);
}

static maze_status read_title(header *head, mz_span value, maze_error *error)
{
    return mz_read_phrase(value, "title", head->details.title, error);
}

static maze_status read_author(header *head, mz_span value, maze_error *error)
{
    return mz_read_phrase(value, "author", head->details.author, error);
}

static maze_status read_note(header *head, mz_span value, maze_error *error)
{
    return mz_read_phrase(value, "note", head->details.note, error);
}

static maze_status read_time(header *head, mz_span value, maze_error *error)
{
    int64_t seconds = 0;
    if (!mz_parse_number(value, &seconds) || seconds > MZ_MAX_SECONDS)
        return mz_fail_text(error, MAZE_BAD_VALUE, "time");
    head->details.seconds = (int32_t)seconds;
    return MAZE_OK;
}

static maze_status read_grid(header *head, mz_span value, maze_error *error)
{
    for (size_t i = 0; mz_grid_kind_at(i); i++)
        if (mz_span_is(value, mz_grid_kind_at(i)->name)) {
            head->layout.grid = mz_grid_kind_at(i);
            return MAZE_OK;
        }
    return mz_fail_text(error, MAZE_BAD_VALUE, "grid");
}

static maze_status read_walls(header *head, mz_span value, maze_error *error)
{
    head->layout.walls_line = head->line;
    head->layout.blocks = mz_span_is(value, "blocks");
    return head->layout.blocks || mz_span_is(value, "thin") ? MAZE_OK
                                                            : mz_fail_text(error, MAZE_BAD_VALUE, "walls");
}

static maze_status read_size(header *head, mz_span value, maze_error *error)
{
    head->layout.size_line = head->line;
    return parse_pair(value, "xX", &head->layout.width, &head->layout.height)
               ? MAZE_OK
               : mz_fail_text(error, MAZE_BAD_VALUE, "size");
}

static maze_status place_start(maze_map *maze, maze_xy place, maze_error *error)
{
    mz_cell cell = MZ_NO_CELL;
    maze_status status = mz_floor_at(maze, place, &cell, error);
    if (status == MAZE_OK && maze->start != MZ_NO_CELL && maze->start != cell)
        return mz_fail(error, MAZE_SECOND_START);
    maze->start = cell;
    return status;
}

static maze_status place_exit(maze_map *maze, maze_xy place, maze_error *error)
{
    mz_cell cell = MZ_NO_CELL;
    maze_status status = mz_floor_at(maze, place, &cell, error);
    return status == MAZE_OK ? mz_add_exit(maze, cell, error) : status;
}

static const field fields[] = {
    {"title", false, read_title, NULL}, {"author", false, read_author, NULL},
    {"note", false, read_note, NULL},   {"time", false, read_time, NULL},
    {"grid", false, read_grid, NULL},   {"walls", false, read_walls, NULL},
    {"size", false, read_size, NULL},   {"start", false, NULL, place_start},
    {"exit", true, NULL, place_exit},
};

/* Runs `describe` for a line if there is no maze yet, and `place` if there is. */
static maze_status read_field(mz_span content, uint32_t *seen, header *head, maze_map *maze,
                              maze_error *error)
{
    mz_span name, value;
    if (!mz_split(content, ":", &name, &value))
        return mz_fail_span(error, MAZE_NOT_A_FIELD, content);
    size_t index = 0;
    while (index < MZ_COUNT(fields) && !mz_span_is(name, fields[index].name))
        index++;
    if (index == MZ_COUNT(fields))
        return mz_span_is(name, "map") ? mz_fail_text(error, MAZE_BAD_VALUE, "map")
                                       : mz_fail_span(error, MAZE_UNKNOWN_FIELD, name);
    const field *known = &fields[index];
    if (*seen >> index & 1 && !known->repeats)
        return mz_fail_text(error, MAZE_REPEATED_FIELD, known->name);
    *seen |= 1U << index;
    if (known->describe)
        return maze ? MAZE_OK : known->describe(head, value, error);
    int64_t x = 0, y = 0;
    if (!parse_pair(value, ",", &x, &y) || x > INT32_MAX || y > INT32_MAX)
        return mz_fail_text(error, MAZE_BAD_VALUE, known->name);
    return maze ? known->place(maze, (maze_xy){(int32_t)x, (int32_t)y}, error) : MAZE_OK;
}

/* Ends with `line` on "map:". */
static maze_status read_fields(mz_text *text, mz_line *line, header *head, maze_map *maze, maze_error *error)
{
    uint32_t seen = 0;
    while (mz_next_filled_line(text, line)) {
        mz_span name, value;
        if (line->content.text[0] == '#')
            continue;
        if (mz_split(line->content, ":", &name, &value) && mz_span_is(name, "map") && value.length == 0)
            return MAZE_OK;
        head->line = line->number;
        maze_status status = read_field(line->content, &seen, head, maze, error);
        if (status != MAZE_OK)
            return mz_at_line(error, status, line->number, 0);
    }
    return mz_at_line(error, mz_fail_text(error, MAZE_MISSING_FIELD, "map"), text->line, 0);
}

/* Moves past the version line, and any title above it. */
static bool find_version(mz_text *text, int64_t *version)
{
    mz_line line;
    for (int tries = 0; tries < MZ_MAX_PREAMBLE && mz_next_filled_line(text, &line); tries++) {
        mz_span word, number;
        if (mz_split(line.content, " \t", &word, &number) && mz_span_is(word, "mousemaze") &&
            mz_parse_number(number, version) && *version > 0)
            return true;
    }
    return false;
}

static bool recognise_native(mz_text text)
{
    int64_t version = 0;
    return find_version(&text, &version);
}

static maze_status read_native(mz_text text, maze_map **maze, maze_error *error)
{
    int64_t version = 0;
    if (!find_version(&text, &version))
        return mz_at_line(error, mz_fail(error, MAZE_NOT_A_MAZE), 1, 0);
    if (version > VERSION)
        return mz_at_line(error, mz_fail_count(error, MAZE_NEWER_VERSION, version, VERSION), text.line, 0);
    header head = {.layout.grid = &mz_square_grid};
    mz_text rows = text;
    mz_line heading;
    maze_status status = read_fields(&rows, &heading, &head, NULL, error);
    if (status == MAZE_OK)
        status = mz_read_map(rows, &heading, head.layout, maze, error);
    if (status != MAZE_OK)
        return status;
    (*maze)->details = head.details;
    return read_fields(&text, &heading, &head, *maze, error);
}

static void write_pair(mz_writer *writer, const char *lead, maze_xy pair, const char *separator)
{
    mz_put(writer, lead);
    mz_put_number(writer, pair.x);
    mz_put(writer, separator);
    mz_put_number(writer, pair.y);
    mz_put(writer, "\n");
}

static void write_number(mz_writer *writer, const char *lead, int64_t number)
{
    mz_put(writer, lead);
    mz_put_number(writer, number);
    mz_put(writer, "\n");
}

static void write_native(const maze_map *maze, mz_writer *writer)
{
    write_number(writer, "mousemaze ", VERSION);
    mz_write_phrase(writer, "title", maze->details.title);
    mz_write_phrase(writer, "author", maze->details.author);
    mz_write_phrase(writer, "note", maze->details.note);
    if (maze->details.seconds > 0)
        write_number(writer, "time: ", maze->details.seconds);
    mz_write_phrase(writer, "grid", maze->grid.kind->name);
    mz_write_phrase(writer, "walls", maze->blocks ? "blocks" : "thin");
    write_pair(writer, "size: ", maze_size(maze), "x");
    if (mz_item_at(maze, maze->start))
        write_pair(writer, "start: ", mz_xy_of(&maze->grid, maze->start), ",");
    mz_put(writer, "map:\n");
    mz_write_map(maze, writer);
}

const mz_format mz_native_format = {.name = "maze",
                                    .extensions = {"maze"},
                                    .recognise = recognise_native,
                                    .read = read_native,
                                    .write = write_native};
