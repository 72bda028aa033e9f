#include "import/names/table.h"

#include "format/characters.h"

typedef struct table_reader {
    mz_table *table;
    mz_span rest;
    const char *separator;
    int line;
} table_reader;

static bool take(table_reader *reader, const char *text)
{
    size_t length = strlen(text);
    if (length == 0 || length > reader->rest.length || memcmp(reader->rest.text, text, length) != 0)
        return false;
    reader->rest = (mz_span){reader->rest.text + length, reader->rest.length - length};
    return true;
}

static bool take_line_end(table_reader *reader)
{
    bool taken = take(reader, "\r\r\n") || take(reader, "\r\n") || take(reader, "\n") || take(reader, "\r");
    reader->line += taken;
    return taken;
}

/* What comes along unseen from web pages and word processors. */
static bool is_invisible(uint32_t code)
{
    return code < ' ' || (code >= 0x7f && code < 0xa0) || code == 0xad || code == 0x200b || code == 0x200e ||
           code == 0x200f || (code >= 0x202a && code <= 0x202e) || code == 0xfeff || code == 0xfffe ||
           code == 0xffff;
}

typedef enum cell_end { AT_SEPARATOR, AT_LINE_END, IN_QUOTATION } cell_end;

static cell_end read_cell(table_reader *reader)
{
    mz_buffer *text = &reader->table->text;
    const size_t start = text->size;
    bool quoted = false, space_due = false;
    while (reader->rest.length > 0) {
        bool empty = text->size == start;
        if (take_line_end(reader)) {
            if (!quoted)
                return AT_LINE_END;
            space_due = true;
        } else if (!quoted && !(empty && *reader->separator == ' ') && take(reader, reader->separator)) {
            return AT_SEPARATOR;
        } else if (quoted && take(reader, "\"\"")) {
            mz_buffer_add_text(text, space_due && !empty ? " \"" : "\"");
            space_due = false;
        } else if ((quoted || empty) && take(reader, "\"")) {
            quoted = !quoted;
        } else {
            const char *at = reader->rest.text;
            uint32_t code = mz_take_character(&reader->rest);
            space_due |= mz_is_space(code);
            if (mz_is_space(code) || is_invisible(code))
                continue;
            mz_buffer_add(text, " ", space_due && !empty);
            mz_buffer_add(text, at, (size_t)(reader->rest.text - at));
            space_due = false;
        }
    }
    return quoted ? IN_QUOTATION : AT_LINE_END;
}

static maze_status read_row(table_reader *reader, maze_error *error)
{
    mz_table *table = reader->table;
    const size_t first = table->cells.count;
    const int line = reader->line;
    size_t filled_to = first;
    for (cell_end end = AT_SEPARATOR; end == AT_SEPARATOR;) {
        const size_t start = table->text.size;
        const int cell_line = reader->line;
        end = read_cell(reader);
        mz_buffer_add(&table->text, "", 1);
        if (table->text.failed || !mz_list_push(&table->cells, (uint32_t)start))
            return mz_fail(error, MAZE_NO_MEMORY);
        if (end == IN_QUOTATION)
            return mz_at_line(error, mz_fail_text(error, MAZE_BAD_CHARACTER, "\""), cell_line, 0);
        if (table->text.size > start + 1 && table->cells.count - first > MZ_MOST_COLUMNS)
            return mz_at_line(error, mz_fail_count(error, MAZE_TOO_LARGE, 0, MZ_MOST_COLUMNS), line, 0);
        filled_to = table->text.size > start + 1 ? table->cells.count : filled_to;
        table->spaced_separators +=
            end == AT_SEPARATOR && reader->rest.length > 0 && *reader->rest.text == ' ';
    }
    table->cells.count = filled_to;
    bool kept = filled_to == first ||
                (mz_list_push(&table->lines, (uint32_t)line) && mz_list_push(&table->rows, (uint32_t)first));
    return mz_fail(error, kept ? MAZE_OK : MAZE_NO_MEMORY);
}

maze_status mz_read_table(mz_text text, const char *separator, size_t most_rows, mz_table *table,
                          maze_error *error)
{
    mz_table_free(table);
    table_reader reader = {table, {text.at, (size_t)(text.end - text.at)}, separator, text.line + 1};
    maze_status status = MAZE_OK;
    while (status == MAZE_OK && reader.rest.length > 0 && table->rows.count < most_rows)
        status = read_row(&reader, error);
    return status;
}

void mz_table_free(mz_table *table)
{
    mz_buffer_free(&table->text);
    mz_list_free(&table->cells);
    mz_list_free(&table->rows);
    mz_list_free(&table->lines);
    *table = (mz_table){.spaced_separators = 0};
}

size_t mz_row_width(const mz_table *table, size_t row)
{
    return (row + 1 < table->rows.count ? table->rows.items[row + 1] : table->cells.count) -
           table->rows.items[row];
}

size_t mz_filled_cells(const mz_table *table, size_t row)
{
    size_t filled = 0;
    for (size_t column = 0; column < mz_row_width(table, row); column++)
        filled += *mz_table_cell(table, row, column) != '\0';
    return filled;
}

const char *mz_table_cell(const mz_table *table, size_t row, size_t column)
{
    return column < mz_row_width(table, row)
               ? table->text.bytes + table->cells.items[table->rows.items[row] + column]
               : "";
}
