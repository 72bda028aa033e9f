/* The table of all formats, strict and guessed, and the reading and writing that go through it. */
#include "format/formats.h"

#include "import/text/legend.h"

static const mz_format *const formats[] = {&mz_native_format,
                                           &mz_mazedata_format,
                                           &mz_micromouse_format,
                                           &mz_micromouse_numbers_format,
                                           &mz_micromouse_binary_format,
                                           &mz_line_art_format,
                                           &mz_movingai_format,
                                           &mz_hex_digits_format,
                                           &mz_two_matrices_format,
                                           &mz_ber_format,
                                           &mz_matrix_format,
                                           &mz_text_format};

const mz_format *mz_format_at(size_t index)
{
    return index < MZ_COUNT(formats) ? formats[index] : NULL;
}

const mz_format *mz_format_named(const char *name)
{
    for (size_t i = 0; name && i < MZ_COUNT(formats); i++)
        if (strcmp(formats[i]->name, name) == 0)
            return formats[i];
    return NULL;
}

const mz_format *mz_format_of_extension(const char *extension)
{
    for (size_t i = 0; i < MZ_COUNT(formats); i++)
        for (const char *const *known = formats[i]->extensions; *known; known++)
            if (mz_span_is((mz_span){extension, strlen(extension)}, *known))
                return formats[i];
    return NULL;
}

bool mz_format_facts_at(size_t index, mz_format_facts *facts)
{
    const mz_format *format = mz_format_at(index);
    if (format)
        *facts =
            (mz_format_facts){format->name, format->extensions, format->read != NULL, format->write != NULL};
    return format != NULL;
}

const char *mz_format_for_extension(const char *extension)
{
    const mz_format *format = mz_format_of_extension(extension);
    return format ? format->name : NULL;
}

static const mz_format *recognised(mz_text text, bool binary)
{
    for (size_t i = 0; i < MZ_COUNT(formats); i++)
        if (formats[i]->binary == binary && formats[i]->recognise && formats[i]->recognise(text))
            return formats[i];
    return NULL;
}

static maze_status read_as(const mz_format *format, mz_text text, const mz_read_options *options,
                           mz_reading *reading, maze_map **maze, maze_error *error)
{
    maze_map *made = NULL;
    reading->format = format->name;
    maze_status status = format->read(text, options, reading, &made, error);
    return mz_maze_deliver(made, status, maze);
}

/* Finds the format if it is NULL. */
static maze_status read_text(const mz_format *format, mz_text text, const mz_read_options *options,
                             mz_reading *reading, maze_map **maze, maze_error *error)
{
    text.quoted = mz_is_quoted(text);
    mz_text ahead = text;
    mz_line line;
    if (!mz_next_filled_line(&ahead, &line))
        return mz_fail(error, MAZE_EMPTY_FILE);
    const mz_format *declared = options->wall ? NULL : mz_format_by_legend(text);
    if (declared && (!format || format == declared)) {
        maze_map *made = NULL;
        const maze_status status = mz_read_by_legend(text, reading, &made, error);
        return mz_maze_deliver(made, status, maze);
    }
    const maze_status refusal = format ? MAZE_OK : mz_refuse_other_programs(text, error);
    if (refusal != MAZE_OK)
        return refusal;
    format = format ? format : recognised(text, false);
    if (!format)
        return mz_fail(error, MAZE_NOT_TEXT);
    return read_as(format, text, options, reading, maze, error);
}

static const mz_format *demanded_by(const mz_read_options *options)
{
    if (options->format)
        return mz_format_named(options->format);
    const mz_format *hinted = options->extension ? mz_format_of_extension(options->extension) : NULL;
    return hinted && hinted->read && !hinted->recognise ? hinted : NULL;
}

maze_status mz_read_file(const void *bytes, size_t size, const mz_read_options *options, mz_reading *reading,
                         maze_map **maze, maze_error *error)
{
    *reading = (mz_reading){0};
    const mz_format *format = demanded_by(options);
    if (options->format && !(format && format->read))
        return mz_fail_text(error, MAZE_UNKNOWN_NAME, options->format);
    if (size > MZ_MAX_FILE_SIZE)
        return mz_fail_count(error, MAZE_FILE_TOO_LARGE, 0, MZ_MAX_FILE_SIZE);
    if (size == 0)
        return mz_fail(error, MAZE_EMPTY_FILE);
    mz_text text = {.at = bytes, .end = (const char *)bytes + size};
    format = format ? format : recognised(text, true);
    if (format && format->binary)
        return read_as(format, text, options, reading, maze, error);
    char *decoded = NULL;
    maze_status status = mz_text_open(bytes, size, &text, &decoded, error);
    if (status == MAZE_OK)
        status = read_text(format, text, options, reading, maze, error);
    mz_release(decoded);
    return status;
}

maze_status maze_read(const void *bytes, size_t size, const char *format, maze_map **maze, maze_error *error)
{
    mz_reading reading;
    return mz_read_file(bytes, size, &(mz_read_options){.format = format}, &reading, maze, error);
}

maze_status mz_give_ends(maze_map *maze, const maze_xy *start, const maze_xy *exit, mz_reading *reading,
                         maze_error *error)
{
    if (start) {
        reading->assumed &= ~(unsigned)MZ_ASSUMED_START;
        reading->start_mark[0] = '\0';
    }
    if (exit) {
        reading->assumed &= ~(unsigned)MZ_ASSUMED_EXIT;
        reading->exit_mark[0] = '\0';
    }
    if (start || exit)
        reading->assumed &= ~(unsigned)(MZ_DOUBTFUL_WAY | (start && exit ? MZ_ASSUMED_MARKED_ENDS : 0));
    return maze_set_ends(maze, start, exit, error);
}

bool mz_may_be_another_format(maze_status status, const mz_reading *reading)
{
    const mz_format *format = mz_format_named(reading->format);
    bool certain = format == &mz_native_format || format == &mz_mazedata_format;
    return status == MAZE_NOT_A_MAZE || status == MAZE_NOT_TEXT || (status == MAZE_BAD_CHARACTER && !certain);
}

unsigned mz_losses_of(const maze_map *maze, const char *format)
{
    const mz_format *named = mz_format_named(format);
    return named && named->losses ? named->losses(maze) : 0;
}

maze_status mz_check_writable(const maze_map *maze, const char *format, maze_error *error)
{
    const mz_format *named = mz_format_named(format);
    if (!named || !named->write)
        return mz_fail_text(error, MAZE_UNKNOWN_NAME, format);
    if (named->squares_only && !mz_is_square(&maze->grid))
        return mz_fail_text(error, MAZE_SQUARES_ONLY, format);
    return named->accept ? named->accept(maze, error) : MAZE_OK;
}

maze_status maze_write(const maze_map *maze, const char *format, maze_sink sink, maze_error *error)
{
    maze_status status = mz_check_writable(maze, format, error);
    if (status != MAZE_OK)
        return status;
    mz_writer *writer = mz_allocate(1, sizeof *writer);
    if (!writer)
        return mz_fail(error, MAZE_NO_MEMORY);
    writer->sink = sink;
    mz_format_named(format)->write(maze, writer);
    mz_flush(writer);
    status = writer->failed ? MAZE_WRITE_FAILED : MAZE_OK;
    mz_release(writer);
    return mz_fail(error, status);
}
