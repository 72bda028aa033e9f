/* The .maze format's version line and fields. */
#include "format/native.h"

#include "model/pairs.h"
#include "model/room.h"
#include "rules/rules.h"

/* Only a puzzle or a look needs the second, so every other maze stays readable by the first release. */
enum { FIRST_VERSION = 1, SECOND_VERSION = 2 };

typedef struct header {
    int64_t version;
    mz_details details;
    mz_layout layout;
    maze_xy start;
    int line;
    int pair_lines[MZ_MAX_PAIRS];
} header;

/* A field that describes the maze as a whole. The others place something: the start, or a mechanic's item. */
typedef struct field {
    const char *name;
    maze_status (*read)(header *head, mz_span value, maze_error *error);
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

static maze_status read_switch(mz_span value, const char *name, bool *on, maze_error *error)
{
    *on = mz_span_is(value, "yes");
    return *on || mz_span_is(value, "no") ? MAZE_OK : mz_fail_text(error, MAZE_BAD_VALUE, name);
}

static maze_status read_gather(header *head, mz_span value, maze_error *error)
{
    return read_switch(value, "gather", &head->details.gather, error);
}

static maze_status read_dark(header *head, mz_span value, maze_error *error)
{
    return read_switch(value, "dark", &head->details.dark, error);
}

static maze_status fail_as_too_old(const header *head, const char *name, maze_error *error)
{
    mz_fail_count(error, MAZE_OLDER_VERSION, head->version, SECOND_VERSION);
    mz_error_quote(error, name, strlen(name));
    return MAZE_OLDER_VERSION;
}

static maze_status read_look(header *head, mz_span value, maze_error *error)
{
    if (head->version < SECOND_VERSION)
        return fail_as_too_old(head, "look", error);
    return mz_find_look(value.text, value.length, &head->details.look)
               ? MAZE_OK
               : mz_fail_text(error, MAZE_BAD_VALUE, "look");
}

static maze_status read_traced(header *head, mz_span value, maze_error *error)
{
    return head->version < SECOND_VERSION ? fail_as_too_old(head, "traced", error)
                                          : read_switch(value, "traced", &head->details.traced, error);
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
    head->layout.in_rings = mz_parse_number(value, &head->layout.height);
    return head->layout.in_rings || parse_pair(value, "xX", &head->layout.width, &head->layout.height)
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
    return status == MAZE_OK ? mz_check_room_for_start(maze, cell, error) : status;
}

/* Takes "x,y" from the front of a value, and leaves what follows the blanks after it. */
static bool take_place(mz_span *value, maze_xy *place)
{
    mz_span column, row, rest;
    int64_t x = 0, y = 0;
    if (!mz_split(*value, ",", &column, &rest))
        return false;
    if (!mz_split(rest, " \t", &row, value)) {
        row = rest;
        *value = (mz_span){"", 0};
    }
    if (!mz_parse_number(column, &x) || !mz_parse_number(row, &y) || x > INT32_MAX || y > INT32_MAX)
        return false;
    *place = (maze_xy){(int32_t)x, (int32_t)y};
    return true;
}

/* A place and a word, or for a kind with no value any number of places. Without a maze, only checks the form.
 */
static maze_status read_items(size_t kind, mz_span value, header *head, maze_map *maze, maze_error *error)
{
    const mz_mechanic *mechanic = mz_mechanic_at(kind);
    if (mechanic->puzzling && head->version < SECOND_VERSION)
        return fail_as_too_old(head, mechanic->name, error);
    bool worded = mechanic->value != MZ_NO_VALUE;
    maze_status status = MAZE_OK;
    maze_xy place;
    do {
        if (!take_place(&value, &place) || (worded && value.length == 0))
            return mz_fail_text(error, MAZE_BAD_VALUE, mechanic->name);
        if (maze)
            status = mz_read_item(maze, kind, place, worded ? value : (mz_span){"", 0}, error);
    } while (status == MAZE_OK && !worded && value.length > 0);
    if (maze && status == MAZE_OK && mechanic->value == MZ_PAIR_VALUE)
        head->pair_lines[mz_item_at(maze, mz_cell_of(&maze->grid, place.x, place.y), mechanic->layer)
                             ->value] = head->line;
    return status;
}

static maze_status read_start(header *head, mz_span value, maze_error *error)
{
    return take_place(&value, &head->start) && value.length == 0
               ? MAZE_OK
               : mz_fail_text(error, MAZE_BAD_VALUE, "start");
}

static const field fields[] = {
    {"title", read_title},   {"author", read_author}, {"note", read_note}, {"time", read_time},
    {"gather", read_gather}, {"dark", read_dark},     {"grid", read_grid}, {"walls", read_walls},
    {"size", read_size},     {"start", read_start},   {"look", read_look}, {"traced", read_traced},
};

/* The fields are read twice: without a maze for what they describe, and with one for what they place. */
static maze_status read_field(mz_span content, uint32_t *seen, header *head, maze_map *maze,
                              maze_error *error)
{
    mz_span name, value;
    if (!mz_split(content, ":", &name, &value))
        return mz_fail_span(error, MAZE_NOT_A_FIELD, content);
    for (size_t kind = 0; mz_mechanic_at(kind); kind++)
        if (mz_span_is(name, mz_mechanic_at(kind)->name))
            return read_items(kind, value, head, maze, error);
    size_t index = 0;
    while (index < MZ_COUNT(fields) && !mz_span_is(name, fields[index].name))
        index++;
    if (index == MZ_COUNT(fields))
        return mz_span_is(name, "map") ? mz_fail_text(error, MAZE_BAD_VALUE, "map")
                                       : mz_fail_span(error, MAZE_UNKNOWN_FIELD, name);
    if (*seen >> index & 1)
        return mz_fail_text(error, MAZE_REPEATED_FIELD, fields[index].name);
    *seen |= 1U << index;
    if (!maze)
        return fields[index].read(head, value, error);
    return fields[index].read == read_start ? place_start(maze, head->start, error) : MAZE_OK;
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

static maze_status within_rules(const maze_map *maze, maze_error *error)
{
    mz_rules rules;
    const mz_item *lone = mz_unpaired_item(maze);
    return lone ? mz_fail_text(error, MAZE_BAD_VALUE, mz_mechanic_of(lone)->name)
                : mz_rules_prepare(&rules, maze, error);
}

static maze_status read_native(mz_text text, const mz_read_options *options, mz_reading *reading,
                               maze_map **maze, maze_error *error)
{
    (void)options;
    (void)reading;
    int64_t version = 0;
    if (!find_version(&text, &version))
        return mz_at_line(error, mz_fail(error, MAZE_NOT_A_MAZE), 1, 0);
    if (version > SECOND_VERSION)
        return mz_at_line(error, mz_fail_count(error, MAZE_NEWER_VERSION, version, SECOND_VERSION), text.line,
                          0);
    header head = {.version = version, .layout.grid = &mz_square_grid};
    mz_text rows = text;
    mz_line heading;
    maze_status status = read_fields(&rows, &heading, &head, NULL, error);
    if (status == MAZE_OK)
        status = mz_read_map(rows, &heading, head.layout, maze, error);
    if (status != MAZE_OK)
        return status;
    (*maze)->details = head.details;
    status = read_fields(&text, &heading, &head, *maze, error);
    if (status != MAZE_OK)
        return status;
    const mz_item *lone = mz_unpaired_item(*maze);
    return mz_at_line(error, within_rules(*maze, error), lone ? head.pair_lines[lone->value] : heading.number,
                      0);
}

static void write_number(mz_writer *writer, const char *lead, int64_t number)
{
    mz_put(writer, lead);
    mz_put_number(writer, number);
    mz_put(writer, "\n");
}

static void write_native(const maze_map *maze, mz_writer *writer)
{
    bool has_look = maze->details.look != MZ_GARDEN;
    write_number(writer, "mousemaze ",
                 has_look || maze->details.traced || mz_is_puzzle(maze) ? SECOND_VERSION : FIRST_VERSION);
    mz_write_phrase(writer, "title", maze->details.title);
    mz_write_phrase(writer, "author", maze->details.author);
    mz_write_phrase(writer, "note", maze->details.note);
    if (maze->details.seconds > 0)
        write_number(writer, "time: ", maze->details.seconds);
    if (maze->details.gather)
        mz_put(writer, "gather: yes\n");
    if (maze->details.dark)
        mz_put(writer, "dark: yes\n");
    if (maze->details.traced)
        mz_put(writer, "traced: yes\n");
    if (has_look)
        mz_write_phrase(writer, "look", mz_look_name(maze->details.look));
    mz_write_phrase(writer, "grid", maze->grid.kind->name);
    mz_write_phrase(writer, "walls", maze->blocks ? "blocks" : "thin");
    mz_put(writer, "size: ");
    if (!maze->grid.kind->in_rings) {
        mz_put_number(writer, maze->grid.width);
        mz_put(writer, "x");
    }
    write_number(writer, "", maze->grid.height);
    mz_write_items(maze, writer);
    mz_put(writer, "map:\n");
    mz_write_map(maze, writer);
}

const mz_format mz_native_format = {.name = "maze",
                                    .extensions = {"maze"},
                                    .recognise = recognise_native,
                                    .read = read_native,
                                    .write = write_native,
                                    .accept = within_rules};
