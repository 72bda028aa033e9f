/* Rows that mix wide characters with narrow ones: "■" between pairs of spaces, or an emoji among "##". */
#include "import/text/tiles.h"

enum { LEAST_WIDE_BLANKS = 2 };

/* What the rows with walls are like, when cut in one way. */
typedef struct survey {
    int rows, in_line; /* the second end where the row before does */
    size_t blanks, halves;
    bool has_odd_indent, has_odd_wall, has_wide_mark;
} survey;

static void survey_row(survey *found, mz_span body, const mz_style *style, mz_spacing spacing)
{
    size_t walls = 0;
    for (mz_tile tile; mz_take_tile(&body, spacing, &tile);) {
        found->has_odd_wall |= tile.symbol != style->wall && walls % 2;
        walls = tile.symbol == style->wall ? walls + 1 : 0;
        found->blanks += tile.symbol == ' ';
        found->halves +=
            tile.symbol == MZ_STRANGE_SYMBOL && (spacing == MZ_PAIRS || tile.text.text[0] == ' ');
    }
    found->has_odd_wall |= walls % 2;
}

static survey survey_of(mz_text text, const mz_style *style, mz_spacing spacing)
{
    mz_cutter cutter = {.text = text};
    mz_row row;
    survey found = {0};
    size_t last_reach = 0, last_indent = 0;
    for (int i = 0; i < 2 * MZ_MAX_PREAMBLE && mz_next_row(&cutter, &row); i++) {
        bool has_wall = false;
        mz_span body = row.body;
        for (mz_tile tile; mz_take_tile(&body, MZ_PACKED, &tile);) {
            has_wall |= tile.symbol == style->wall;
            found.has_wide_mark |= tile.text.length > 1 && mz_looks_like_mark(tile.symbol);
        }
        if (!has_wall || mz_is_prose(mz_sample(row.body)))
            continue;
        found.blanks += found.rows > 0 && row.indent != last_indent;
        found.has_odd_indent |= found.rows++ > 0 && row.indent % 2 != last_indent % 2;
        last_indent = row.indent;
        mz_indent_in_tiles(&row, spacing);
        const size_t reach = row.indent + mz_count_tiles(row.body, spacing);
        found.in_line += reach == last_reach;
        last_reach = reach;
        survey_row(&found, row.body, style, spacing);
    }
    return found;
}

static bool fits_columns(survey columns, survey packed)
{
    const bool ragged = 2 * packed.in_line < packed.rows;
    return columns.halves == 0 && packed.has_odd_wall &&
           (columns.in_line > packed.in_line ||
            (ragged && !columns.has_odd_indent && columns.blanks >= LEAST_WIDE_BLANKS));
}

mz_spacing mz_unseparated_spacing(mz_text text, const mz_style *style)
{
    const survey packed = survey_of(text, style, MZ_PACKED);
    if (packed.has_wide_mark && packed.rows > 1 && !packed.has_odd_wall && !packed.has_odd_indent &&
        survey_of(text, style, MZ_PAIRS).halves == 0)
        return MZ_PAIRS;
    return style->wall >= 128 && style->floor == ' ' &&
                   fits_columns(survey_of(text, style, MZ_COLUMNS), packed)
               ? MZ_COLUMNS
               : MZ_PACKED;
}
