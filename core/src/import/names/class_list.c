#include "frontend/class_list.h"

#include "base/memory.h"
#include "format/characters.h"
#include "import/names/name_columns.h"

#include <stdio.h>

/* The separator is chosen by at most so much of the text. */
enum { SAMPLED_ROWS = 2 * MZ_HEADER_ROWS, SAMPLED_BYTES = 1 << 16 };

/* Of two that do equally well, the first is taken. The last few also occur within lines that they do not
 * divide, so they need a header in which they part two known headings. */
static const char *const separators[] = {"\t", ";", "|", ",", "，", "；", "、", ":", "  ", " "};
enum { FIRST_DOUBTFUL_SEPARATOR = 7 };

static maze_status check_characters(mz_text text, maze_error *error)
{
    if (memchr(text.at, '\0', (size_t)(text.end - text.at)))
        return mz_fail(error, MAZE_NOT_TEXT);
    for (mz_line line; mz_next_line(&text, &line);)
        while (line.content.length > 0)
            if (mz_take_character(&line.content) == MZ_NOT_A_CHARACTER)
                return mz_at_line(error, mz_fail(error, MAZE_BAD_ENCODING), line.number, 0);
    return MAZE_OK;
}

/* Chinese names have no spaces in them, so there a space does divide. */
static bool is_chinese_row(const mz_table *table, size_t row)
{
    bool chinese = false;
    for (size_t column = 0; column < mz_row_width(table, row); column++) {
        const char *cell = mz_table_cell(table, row, column);
        if (mz_has_letter(cell) && !mz_chinese_length(cell))
            return false;
        chinese |= mz_has_letter(cell);
    }
    return chinese;
}

static int separator_score(const mz_table *table, const char *wanted, bool doubtful)
{
    int rank = 0, divided = 0, known = 0;
    size_t header = mz_find_header(table, wanted, &rank);
    for (size_t row = 0; row < table->rows.count; row++)
        divided += mz_row_width(table, row) > 1 && (!doubtful || is_chinese_row(table, row));
    for (size_t column = 0; rank > 0 && column < mz_row_width(table, header); column++)
        known += mz_heading_of(mz_table_cell(table, header, column)) == MZ_OTHER_HEADING;
    if (rank > 0 && mz_filled_cells(table, header) > 1 && (!doubtful || (known > 0 && rank >= 8)))
        return (doubtful ? 1 : 1 + rank / 4) * (SAMPLED_ROWS + 1) + divided;
    return 2 * (size_t)divided < table->rows.count ? 0 : divided;
}

static maze_status read_table(mz_text text, const char *wanted, mz_table *table, const char **separator,
                              maze_error *error)
{
    /* Excel's own line, which names the separator. */
    mz_text rest = text;
    mz_line line;
    if (mz_next_line(&rest, &line) && line.content.length <= 5 && line.content.length >= 4 &&
        mz_span_is((mz_span){line.content.text, 4}, "sep="))
        text = rest;
    mz_text sample = text;
    sample.end = text.end - text.at > SAMPLED_BYTES ? text.at + SAMPLED_BYTES : text.end;
    int best = -1;
    for (size_t i = 0; i < MZ_COUNT(separators); i++) {
        bool doubtful = i >= FIRST_DOUBTFUL_SEPARATOR;
        maze_status status = mz_read_table(sample, separators[i], SAMPLED_ROWS, table, error);
        if (status == MAZE_NO_MEMORY || (status == MAZE_TOO_LARGE && !doubtful))
            return status;
        int score = separator_score(table, wanted, doubtful);
        if (score > best) {
            best = score;
            *separator = separators[i];
        }
    }
    return mz_read_table(text, *separator, SIZE_MAX, table, error);
}

static void copy_text(char to[MZ_NAME_SIZE], const char *text)
{
    mz_span rest = {text, strlen(text)};
    size_t size = 0;
    while (rest.length > 0 && size + 4 < MZ_NAME_SIZE) {
        mz_take_character(&rest);
        size = (size_t)(rest.text - text);
    }
    snprintf(to, MZ_NAME_SIZE, "%.*s", (int)size, text);
}

static void tally(mz_line_tally *lines, int line, const char *text)
{
    if (lines->count++ > 0)
        return;
    lines->first_line = line;
    copy_text(lines->first_text, text);
}

typedef struct list_reader {
    mz_table table;
    mz_name_columns columns;
    mz_class_list *list;
    size_t capacity;
    mz_buffer name;
} list_reader;

static void skip_row(list_reader *reader, size_t row)
{
    size_t column = 0;
    while (!*mz_table_cell(&reader->table, row, column))
        column++;
    tally(&reader->list->skipped, (int)reader->table.lines.items[row],
          mz_table_cell(&reader->table, row, column));
}

static bool has_word(const char *name, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = name; length > 0 && (at = strstr(at, word)); at++)
        if (strlen(name) > length && (at == name || at[-1] == ' ') &&
            (!at[length] || mz_is_among(at[length], " ,")))
            return true;
    return false;
}

/* Either column may hold the whole name already. */
static void join(mz_buffer *name, const char *given, const char *family)
{
    size_t given_length = mz_chinese_length(given), family_length = mz_chinese_length(family);
    bool chinese = given_length > 0 && family_length > 0;
    if (has_word(given, family) ||
        (chinese && given_length > family_length + 1 && strstr(given, family) == given))
        family = "";
    else if (has_word(family, given) || (chinese && family_length > given_length && strstr(family, given)))
        given = "";
    mz_buffer_add_text(name, chinese ? family : given);
    mz_buffer_add(name, " ", !chinese && *given && *family);
    mz_buffer_add_text(name, chinese ? given : family);
}

/* Turns "Smith, John" round, and closes the gap that lines a Chinese name of two characters up with others.
 * Returns whether it turned. */
static bool put_in_order(char *name)
{
    char *end = name + strlen(name), *space = strchr(name, ' ');
    while (end > name && mz_is_among(end[-1], ",; "))
        *--end = '\0';
    if (space && space < end && mz_chinese_length(name) == 2)
        memmove(space, space + 1, (size_t)(end - space));
    char *comma = strchr(name, ','), given[MZ_NAME_SIZE + 1], family[MZ_NAME_SIZE];
    if (!comma || strchr(comma + 1, ',') || mz_is_name_suffix(comma + 1) || mz_has_digit(comma))
        return false;
    snprintf(family, sizeof family, "%.*s", (int)mz_trim((mz_span){name, (size_t)(comma - name)}).length,
             name);
    snprintf(given, sizeof given, "%s", comma + 1 + (comma[1] == ' '));
    bool chinese = mz_chinese_length(given) > 0 && mz_chinese_length(family) > 0;
    const char *parts[] = {chinese ? family : given, chinese || !*family ? "" : " ",
                           chinese ? given : family};
    for (size_t i = 0, size = 0; i < MZ_COUNT(parts); size += strlen(parts[i++]))
        memcpy(name + size, parts[i], strlen(parts[i]) + 1);
    return !chinese;
}

static maze_status add_pupil(list_reader *reader, size_t row, size_t column, maze_error *error)
{
    const mz_table *table = &reader->table;
    const mz_name_columns *columns = &reader->columns;
    mz_class_list *list = reader->list;
    const int line = (int)table->lines.items[row];
    const char *cell = mz_table_cell(table, row, column), *given = mz_past_list_mark(cell),
               *family = mz_table_cell(table, row, columns->surname);
    bool header_again = columns->header != MZ_NO_INDEX &&
                        mz_is_same_heading(cell, mz_table_cell(table, columns->header, column));
    if (header_again || *mz_table_cell(table, row, 0) == '#' || mz_is_total(cell) ||
        mz_is_total(mz_table_cell(table, row, 0)) || !(mz_has_letter(given) || mz_has_letter(family))) {
        skip_row(reader, row);
        return MAZE_OK;
    }
    if (given != cell)
        tally(&list->unmarked, line, cell);
    reader->name.size = 0;
    if (columns->surname_then_comma) {
        mz_buffer_add_text(&reader->name, given);
        mz_buffer_add_text(&reader->name, *family ? ", " : "");
        mz_buffer_add_text(&reader->name, family);
    } else {
        join(&reader->name, given, family);
    }
    mz_pupil *pupils = reader->name.failed
                           ? NULL
                           : mz_grow(list->pupils, &reader->capacity, list->count + 1, sizeof *pupils);
    if (!pupils)
        return mz_fail(error, MAZE_NO_MEMORY);
    list->pupils = pupils;
    if (list->count == MZ_MOST_PUPILS)
        return mz_fail_count(error, MAZE_TOO_MANY_ITEMS, 0, MZ_MOST_PUPILS);
    if (reader->name.size >= MZ_NAME_SIZE)
        return mz_at_line(error, mz_fail_count(error, MAZE_TEXT_TOO_LONG, 0, MZ_NAME_SIZE - 1), line, 0);
    if (put_in_order(memcpy(pupils[list->count++].name, reader->name.bytes, reader->name.size + 1)))
        tally(&list->turned, line, reader->name.bytes);
    return MAZE_OK;
}

static maze_status read_row(list_reader *reader, size_t row, maze_error *error)
{
    const mz_table *table = &reader->table;
    const size_t header = reader->columns.header, width = mz_row_width(table, row);
    /* A name with an unquoted comma would have moved the cells after it. */
    if (header != MZ_NO_INDEX && width > mz_row_width(table, header) && mz_filled_cells(table, header) > 1 &&
        mz_may_be_name(mz_table_cell(table, row, reader->columns.name + 1)))
        return mz_at_line(
            error,
            mz_fail_count(error, MAZE_ROW_LENGTH, (int64_t)width, (int64_t)mz_row_width(table, header)),
            (int)table->lines.items[row], 0);
    if (!reader->columns.on_one_line)
        return add_pupil(reader, row, reader->columns.name, error);
    maze_status status = MAZE_OK;
    for (size_t column = 0; column < width && status == MAZE_OK; column++)
        if (*mz_table_cell(table, row, column))
            status = add_pupil(reader, row, column, error);
    return status;
}

static void note_columns(const list_reader *reader)
{
    const mz_name_columns *columns = &reader->columns;
    const size_t used[] = {columns->name, columns->surname};
    reader->list->on_one_line = columns->on_one_line;
    if (!columns->had_choice || columns->on_one_line || columns->surname_then_comma)
        return;
    for (size_t i = 0; i < MZ_COUNT(used) && used[i] != MZ_NO_INDEX; i++) {
        reader->list->columns[i] = (int)used[i] + 1;
        if (columns->header != MZ_NO_INDEX && mz_filled_cells(&reader->table, columns->header) > 1)
            copy_text(reader->list->headings[i], mz_table_cell(&reader->table, columns->header, used[i]));
    }
}

static maze_status read_list(list_reader *reader, mz_text text, const char *column, maze_error *error)
{
    const char *separator = NULL;
    maze_status status = check_characters(text, error);
    if (status == MAZE_OK)
        status = read_table(text, column, &reader->table, &separator, error);
    if (status == MAZE_OK && reader->table.rows.count > 0)
        status = mz_find_name_columns(&reader->table, separator, column, &reader->columns, error);
    for (size_t row = 0; status == MAZE_OK && row < reader->table.rows.count; row++)
        if (row >= reader->columns.first_row)
            status = read_row(reader, row, error);
        else if (row != reader->columns.header || !reader->columns.had_choice)
            skip_row(reader, row);
    if (status == MAZE_OK && reader->list->count == 0)
        return mz_fail(error, MAZE_EMPTY_FILE);
    if (status == MAZE_OK)
        note_columns(reader);
    return status;
}

maze_status mz_read_class_list(const void *bytes, size_t size, const char *column, mz_class_list *list,
                               maze_error *error)
{
    *list = (mz_class_list){.count = 0};
    if (size > MZ_LARGEST_CLASS_LIST)
        return mz_fail_count(error, MAZE_FILE_TOO_LARGE, 0, MZ_LARGEST_CLASS_LIST);
    list_reader reader = {.list = list};
    mz_text text;
    char *decoded = NULL;
    maze_status status = mz_text_open(bytes, size, &text, &decoded, error);
    if (status == MAZE_OK)
        status = read_list(&reader, text, column, error);
    mz_release(decoded);
    mz_table_free(&reader.table);
    mz_buffer_free(&reader.name);
    if (status != MAZE_OK)
        mz_class_list_free(list);
    return status;
}

void mz_class_list_free(mz_class_list *list)
{
    mz_release(list->pupils);
    *list = (mz_class_list){.count = 0};
}
