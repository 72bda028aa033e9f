/* Reading and writing a .mazepack: a version line, two fields, and then each level's .maze text below a
 * "level:" line. */
#include "format/mazepack_state.h"

#include "base/memory.h"
#include "format/native.h"

#define VERSION_WORD "mousemaze-pack"

enum { VERSION = 1 };

static bool is_version_line(mz_span line, const char *wanted, int64_t *version)
{
    mz_span word, number;
    /* A row of a map may be long, and has no blank to split at. */
    return line.length > 0 && mz_lower(line.text[0]) == wanted[0] && mz_split(line, " \t", &word, &number) &&
           mz_span_is(word, wanted) && mz_parse_number(number, version) && *version > 0;
}

static bool is_field(mz_span line, const char *wanted, mz_span *value)
{
    mz_span name;
    return line.length > 0 && mz_lower(line.text[0]) == wanted[0] && mz_split(line, ":", &name, value) &&
           mz_span_is(name, wanted);
}

static bool begins_a_maze(mz_span line)
{
    int64_t version = 0;
    return is_version_line(line, "mousemaze", &version);
}

/* Moves past the version line, and any words above it. If that line is quoted, as in a mail, all are. */
static bool find_version(mz_text *text, int64_t *version)
{
    mz_text plain = *text;
    mz_line line, whole;
    text->quoted = true;
    while (text->line < MZ_MAX_PREAMBLE && mz_next_line(text, &line) && mz_next_line(&plain, &whole) &&
           !begins_a_maze(line.content))
        if (is_version_line(line.content, VERSION_WORD, version)) {
            text->quoted = whole.content.text != line.content.text;
            return true;
        }
    return false;
}

/* Ends before the first level. */
static maze_status read_fields(mz_mazepack *pack, mz_text *text, maze_error *error)
{
    mz_line line;
    mz_span name, value;
    for (mz_text ahead = *text; mz_next_filled_line(&ahead, &line); *text = ahead) {
        if (is_field(line.content, "level", &value) || begins_a_maze(line.content))
            break;
        if (line.content.text[0] == '#')
            continue;
        if (!mz_split(line.content, ":", &name, &value))
            return mz_at_line(error, mz_fail_span(error, MAZE_NOT_A_FIELD, line.content), line.number, 0);
        bool is_title = mz_span_is(name, "title");
        char *phrase = is_title ? pack->title : pack->author;
        maze_status status = !is_title && !mz_span_is(name, "author")
                                 ? mz_fail_span(error, MAZE_UNKNOWN_FIELD, name)
                             : *phrase ? mz_fail_span(error, MAZE_REPEATED_FIELD, name)
                                       : mz_read_phrase(value, is_title ? "title" : "author", phrase, error);
        if (status != MAZE_OK)
            return mz_at_line(error, status, line.number, 0);
    }
    return MAZE_OK;
}

/* A name that cannot be read is left empty: it must not stop the other levels. */
static void read_name(mz_span value, char *name)
{
    if (mz_read_phrase(value, "title", name, NULL) != MAZE_OK)
        *name = '\0';
}

/* Blank lines are kept only between others. Lines keep their numbers and columns, for the sake of errors. */
static void add_line(mz_packed_level *level, const mz_line *line, int last_line)
{
    mz_span value;
    if (level->text.size == 0)
        level->first_line = line->number;
    for (int blank = last_line + 1; level->text.size > 0 && blank < line->number; blank++)
        mz_buffer_add_text(&level->text, "\n");
    for (size_t i = 0; i < line->indent; i++)
        mz_buffer_add_text(&level->text, " ");
    mz_buffer_add(&level->text, line->content.text, line->content.length + line->trailing);
    mz_buffer_add_text(&level->text, "\n");
    if (!*level->title && is_field(line->content, "title", &value))
        read_name(value, level->title);
}

/* A second version line ends a level too, so that a .maze file may simply be appended to a pack. */
static void read_level(mz_packed_level *level, mz_text *text)
{
    mz_line line;
    mz_span value;
    bool has_version = false;
    for (mz_text ahead = *text; mz_next_filled_line(&ahead, &line); *text = ahead) {
        if (is_field(line.content, "level", &value)) {
            if (level->first_line > 0)
                return;
            level->first_line = line.number;
            read_name(value, level->name);
            continue;
        }
        if (begins_a_maze(line.content)) {
            if (has_version)
                return;
            has_version = true;
        }
        add_line(level, &line, text->line);
    }
}

static maze_status read_pack(mz_mazepack *pack, mz_text text, maze_error *error)
{
    int64_t version = 0;
    find_version(&text, &version);
    if (version > VERSION)
        return mz_at_line(error, mz_fail_count(error, MAZE_NEWER_VERSION, version, VERSION), text.line, 0);
    maze_status status = read_fields(pack, &text, error);
    mz_line line;
    for (mz_text ahead = text; status == MAZE_OK && mz_next_filled_line(&ahead, &line); ahead = text) {
        mz_packed_level level = {0};
        read_level(&level, &text);
        status = mz_at_line(error, mz_mazepack_take(pack, &level, error), line.number, 0);
    }
    return status;
}

static maze_status recognise(const void *bytes, size_t size, maze_error *error)
{
    mz_text text;
    char *decoded = NULL;
    int64_t version = 0;
    maze_status status = mz_text_open(bytes, size < MZ_MAZEPACK_HEAD_SIZE ? size : MZ_MAZEPACK_HEAD_SIZE,
                                      &text, &decoded, error);
    if (status != MAZE_NO_MEMORY && !(status == MAZE_OK && find_version(&text, &version)))
        status = mz_fail(error, MAZE_NOT_A_MAZE);
    mz_release(decoded);
    return status;
}

bool mz_is_mazepack(const void *bytes, size_t size)
{
    return recognise(bytes, size, NULL) == MAZE_OK;
}

maze_status mz_mazepack_read(const void *bytes, size_t size, mz_mazepack **pack, maze_error *error)
{
    maze_status status = recognise(bytes, size, error);
    if (status != MAZE_OK)
        return status;
    if (size > MZ_MAZEPACK_MAX_SIZE)
        return mz_fail_count(error, MAZE_FILE_TOO_LARGE, 0, MZ_MAZEPACK_MAX_SIZE);
    mz_mazepack *made = mz_mazepack_create();
    if (!made)
        return mz_fail(error, MAZE_NO_MEMORY);
    mz_text text;
    char *decoded = NULL;
    status = mz_text_open(bytes, size, &text, &decoded, error);
    if (status == MAZE_OK)
        status = read_pack(made, text, error);
    mz_release(decoded);
    if (status == MAZE_OK)
        *pack = made;
    else
        mz_mazepack_free(made);
    return status;
}

static bool write_to(const mz_mazepack *pack, mz_writer *writer, maze_sink sink)
{
    writer->sink = sink;
    mz_put(writer, VERSION_WORD " ");
    mz_put_number(writer, VERSION);
    mz_put(writer, "\n");
    mz_write_phrase(writer, "title", pack->title);
    mz_write_phrase(writer, "author", pack->author);
    for (size_t i = 0; i < pack->count; i++) {
        const mz_packed_level *level = &pack->levels[i];
        mz_put(writer, *level->name ? "\n" : "\nlevel:\n");
        mz_write_phrase(writer, "level", level->name);
        mz_flush(writer);
        if (!writer->failed && level->text.size > 0)
            writer->failed = !sink.write(sink.context, level->text.bytes, level->text.size);
    }
    mz_flush(writer);
    return !writer->failed;
}

static bool count_within_limit(void *total, const void *bytes, size_t size)
{
    (void)bytes;
    return (*(size_t *)total += size) <= MZ_MAZEPACK_MAX_SIZE;
}

maze_status mz_mazepack_write(const mz_mazepack *pack, maze_sink sink, maze_error *error)
{
    mz_writer *writer = mz_allocate(1, sizeof *writer);
    if (!writer)
        return mz_fail(error, MAZE_NO_MEMORY);
    size_t total = 0;
    maze_status status = write_to(pack, writer, (maze_sink){count_within_limit, &total})
                             ? mz_fail(error, write_to(pack, writer, sink) ? MAZE_OK : MAZE_WRITE_FAILED)
                             : mz_fail_count(error, MAZE_FILE_TOO_LARGE, 0, MZ_MAZEPACK_MAX_SIZE);
    mz_release(writer);
    return status;
}
