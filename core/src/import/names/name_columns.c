#include "import/names/name_columns.h"

/* Without a header, only so many rows are looked at. */
enum { SAMPLED_ROWS = 60 };

static int header_rank(const mz_table *table, size_t row, const char *wanted)
{
    int rank = 0, known = 0;
    bool several = mz_filled_cells(table, row) > 1;
    for (size_t column = 0; column < mz_row_width(table, row); column++) {
        const char *cell = mz_table_cell(table, row, column);
        mz_heading heading = mz_heading_of(cell);
        known += heading != MZ_NO_HEADING;
        if (wanted && mz_is_same_heading(cell, wanted))
            rank = 12;
        rank = mz_max(rank, heading >= MZ_NAME_HEADING ? 8 : heading == MZ_PUPILS_HEADING ? 4 : 0);
    }
    /* Further down, a pupil may be called Child or Last. */
    bool below_names = row > 0 && mz_filled_cells(table, row - 1) == mz_filled_cells(table, row) &&
                       !mz_is_title(mz_table_cell(table, row - 1, 0)) &&
                       mz_may_be_name(mz_table_cell(table, row - 1, 0));
    return rank == 0 || (below_names && known < 2 && rank < 12) ? 0 : rank + several + (known > 1);
}

size_t mz_find_header(const mz_table *table, const char *wanted, int *rank)
{
    size_t header = MZ_NO_INDEX;
    *rank = 0;
    for (size_t row = 0; row < table->rows.count && row < MZ_HEADER_ROWS; row++) {
        int row_rank = header_rank(table, row, wanted);
        header = row_rank > *rank ? row : header;
        *rank = mz_max(*rank, row_rank);
    }
    return header;
}

typedef struct column_survey {
    size_t filled, names, repeats, whole_names;
} column_survey;

static column_survey survey(const mz_table *table, size_t first_row, size_t column)
{
    column_survey found = {0};
    for (size_t row = first_row; row < table->rows.count && row < first_row + SAMPLED_ROWS; row++) {
        const char *cell = mz_past_list_mark(mz_table_cell(table, row, column));
        size_t same = first_row;
        while (same < row && strcmp(mz_table_cell(table, same, column), cell) != 0)
            same++;
        found.filled += *cell != '\0';
        found.names += mz_may_be_name(cell);
        found.repeats += *cell && same < row;
        found.whole_names += strchr(cell, ' ') || mz_chinese_length(cell) > 1;
    }
    return found;
}

/* A column of groups or teachers has words too, but the same few. */
static bool holds_names(column_survey found)
{
    return 2 * found.names > found.filled && (found.filled < 4 || 2 * found.repeats < found.filled);
}

static maze_status by_content(const mz_table *table, const char *separator, mz_name_columns *columns,
                              maze_error *error)
{
    size_t width = 0, count = 0, found[2] = {0, 0}, rows = table->rows.count - columns->first_row;
    for (size_t row = columns->first_row; row < table->rows.count; row++)
        width = mz_row_width(table, row) > width ? mz_row_width(table, row) : width;
    columns->had_choice = width > 1;
    for (size_t column = 0; column < width; column++)
        if (holds_names(survey(table, columns->first_row, column)) && count++ < 2)
            found[count - 1] = column;
    columns->name = found[0];
    if (count < 2)
        return mz_fail(error, count == 0 && width > 1 ? MAZE_MISSING_FIELD : MAZE_OK);

    column_survey first = survey(table, columns->first_row, found[0]),
                  second = survey(table, columns->first_row, found[1]);
    bool comma = strcmp(separator, ",") == 0, whole = 2 * first.whole_names > first.filled;
    columns->on_one_line = rows == 1 && (count > 2 || second.whole_names + first.whole_names == 2 ||
                                         !mz_is_among(*separator, ",\t "));
    columns->surname_then_comma = comma && width == 2 && 2 * table->spaced_separators >= second.filled;
    if (columns->on_one_line)
        return MAZE_OK;
    if (count > 2 || found[1] != found[0] + 1 ||
        (whole && 2 * second.whole_names > second.filled && !columns->surname_then_comma))
        return mz_fail(error, MAZE_REPEATED_FIELD);
    if (!whole || columns->surname_then_comma)
        columns->surname = found[1];
    /* In Chinese the family name is the first. */
    if (columns->surname != MZ_NO_INDEX &&
        mz_chinese_length(mz_table_cell(table, columns->first_row, found[0])))
        *columns =
            (mz_name_columns){columns->header, columns->first_row, found[1], found[0], .had_choice = true};
    return MAZE_OK;
}

static maze_status by_headings(const mz_table *table, const char *separator, mz_name_columns *columns,
                               maze_error *error)
{
    size_t of[MZ_LAST_NAME_HEADING + 1] = {0}, counts[MZ_LAST_NAME_HEADING + 1] = {0};
    for (size_t column = 0; column < mz_row_width(table, columns->header); column++) {
        mz_heading heading = mz_heading_of(mz_table_cell(table, columns->header, column));
        if (counts[heading]++ == 0)
            of[heading] = column;
    }
    /* Beside a first name or a surname, "Name" is the other part, or the whole. */
    bool first = counts[MZ_FIRST_NAME_HEADING], last = counts[MZ_LAST_NAME_HEADING],
         name = counts[MZ_NAME_HEADING];
    mz_heading given = first ? MZ_FIRST_NAME_HEADING : name ? MZ_NAME_HEADING : MZ_PUPILS_HEADING;
    mz_heading family = last ? MZ_LAST_NAME_HEADING : first && name ? MZ_NAME_HEADING : MZ_NO_HEADING;
    if (given == MZ_PUPILS_HEADING) {
        column_survey found = survey(table, columns->first_row, of[given]);
        if (last || 2 * found.names < found.filled)
            return by_content(table, separator, columns, error);
    }
    if (counts[given] > 1 || (family != MZ_NO_HEADING && counts[family] > 1))
        return mz_fail(error, MAZE_REPEATED_FIELD);
    columns->name = of[given];
    columns->surname = family == MZ_NO_HEADING ? MZ_NO_INDEX : of[family];
    return MAZE_OK;
}

/* Headings that we do not know still show, by a word that stands over numbers or is known from elsewhere. */
static bool is_unknown_header(const mz_table *table, size_t row)
{
    bool found = false;
    for (size_t column = 0; column < mz_row_width(table, row); column++) {
        const char *cell = mz_table_cell(table, row, column);
        if (mz_has_digit(cell))
            return false;
        column_survey below = survey(table, row + 1, column);
        found |= mz_heading_of(cell) == MZ_OTHER_HEADING ||
                 (mz_may_be_name(cell) && below.filled > 1 && below.names == 0);
    }
    return found && mz_filled_cells(table, row) > 1;
}

/* If most rows look like titles, that is how the names are written. */
static size_t title_rows(const mz_table *table)
{
    enum { MOST_TITLES_OF_A_SHORT_LIST = 2 };
    size_t row = 0;
    while (row < table->rows.count && row < MZ_HEADER_ROWS && mz_filled_cells(table, row) == 1 &&
           (mz_is_title(mz_table_cell(table, row, 0)) || !mz_has_letter(mz_table_cell(table, row, 0))))
        row++;
    return row == table->rows.count || (row > MOST_TITLES_OF_A_SHORT_LIST && 2 * row > table->rows.count) ||
                   row == MZ_HEADER_ROWS
               ? 0
               : row;
}

static maze_status by_choice(const mz_table *table, const char *wanted, mz_name_columns *columns,
                             maze_error *error)
{
    int64_t number = 0;
    if (mz_parse_number((mz_span){wanted, strlen(wanted)}, &number))
        for (size_t row = 0; number > 0 && row < table->rows.count; row++)
            if ((uint64_t)number <= mz_row_width(table, row)) {
                columns->name = (size_t)number - 1;
                return MAZE_OK;
            }
    for (columns->name = 0;
         columns->header != MZ_NO_INDEX && columns->name < mz_row_width(table, columns->header);
         columns->name++)
        if (mz_is_same_heading(mz_table_cell(table, columns->header, columns->name), wanted))
            return MAZE_OK;
    return mz_fail_text(error, MAZE_UNKNOWN_FIELD, wanted);
}

maze_status mz_find_name_columns(const mz_table *table, const char *separator, const char *wanted,
                                 mz_name_columns *columns, maze_error *error)
{
    int rank = 0;
    size_t header = mz_find_header(table, wanted, &rank), row = header == MZ_NO_INDEX ? 0 : header + 1;
    /* One heading over the whole list, such as "Students", says nothing of its columns. */
    bool headed = header != MZ_NO_INDEX && mz_filled_cells(table, header) > 1;
    row = header == MZ_NO_INDEX ? title_rows(table) : row;
    if (!headed && row + 1 < table->rows.count && is_unknown_header(table, row))
        header = row++;
    *columns = (mz_name_columns){header, row, 0, MZ_NO_INDEX, .had_choice = true};
    if (wanted)
        return by_choice(table, wanted, columns, error);
    return headed ? by_headings(table, separator, columns, error)
                  : by_content(table, separator, columns, error);
}
