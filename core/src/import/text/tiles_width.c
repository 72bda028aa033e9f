/* Detects the width of a tile in rows that mix wide characters with narrow ones: "■" between pairs of spaces,
 * or an emoji among "##". It splits the rows in each way, and sees which lines them up. */
#include "import/text/tiles.h"

/* In ragged rows, one pair of spaces may be chance. This many show that floor is two spaces wide. */
enum { LEAST_WIDE_BLANKS = 2 };

/* What the rows with walls are like, when split in one way. */
typedef struct survey {
    int rows;
    int aligned_rows; /* rows that end where the row before does */
    size_t blanks;
    size_t broken_tiles; /* tiles whose two characters do not belong together */
    bool has_odd_indent; /* two indents differ by an odd number */
    bool has_odd_wall;   /* a stretch of wall has an odd length */
    bool has_wide_mark;
} survey;

static void survey_row(survey *found, mz_span body, const mz_style *style, mz_spacing spacing)
{
    size_t walls = 0;
    for (mz_tile tile; mz_take_tile(&body, spacing, &tile);) {
        found->has_odd_wall |= tile.symbol != style->wall && walls % 2;
        walls = tile.symbol == style->wall ? walls + 1 : 0;
        found->blanks += tile.symbol == ' ';
        found->broken_tiles +=
            tile.symbol == MZ_UNKNOWN_SYMBOL && (spacing == MZ_PAIRS || tile.text.text[0] == ' ');
    }
    found->has_odd_wall |= walls % 2;
}

static survey survey_of(mz_text text, const mz_style *style, mz_spacing spacing)
{
    mz_tokenizer tokenizer = {.text = text};
    mz_row row;
    survey found = {0};
    size_t last_right_edge = 0, last_indent = 0;
    for (int i = 0; i < MZ_STYLE_LINES && mz_next_row(&tokenizer, &row); i++) {
        bool has_wall = false;
        mz_span body = row.body;
        for (mz_tile tile; mz_take_tile(&body, MZ_PACKED, &tile);) {
            has_wall |= tile.symbol == style->wall;
            found.has_wide_mark |= tile.text.length > 1 && mz_looks_like_mark(tile.symbol);
        }
        if (!has_wall || mz_is_prose(mz_row_sample(row.body)))
            continue;
        found.blanks += found.rows > 0 && row.indent != last_indent;
        found.has_odd_indent |= found.rows++ > 0 && row.indent % 2 != last_indent % 2;
        last_indent = row.indent;
        mz_indent_in_tiles(&row, spacing);
        const size_t right_edge = row.indent + mz_count_tiles(row.body, spacing);
        found.aligned_rows += right_edge == last_right_edge;
        last_right_edge = right_edge;
        survey_row(&found, row.body, style, spacing);
    }
    return found;
}

static bool fits_columns(survey columns, survey packed)
{
    const bool ragged = 2 * packed.aligned_rows < packed.rows;
    return columns.broken_tiles == 0 && packed.has_odd_wall &&
           (columns.aligned_rows > packed.aligned_rows ||
            (ragged && !columns.has_odd_indent && columns.blanks >= LEAST_WIDE_BLANKS));
}

mz_spacing mz_unseparated_spacing(mz_text text, const mz_style *style)
{
    const survey packed = survey_of(text, style, MZ_PACKED);
    if (packed.has_wide_mark && packed.rows > 1 && !packed.has_odd_wall && !packed.has_odd_indent &&
        survey_of(text, style, MZ_PAIRS).broken_tiles == 0)
        return MZ_PAIRS;
    return style->wall >= MZ_FIRST_GLYPH && style->floor == ' ' &&
                   fits_columns(survey_of(text, style, MZ_COLUMNS), packed)
               ? MZ_COLUMNS
               : MZ_PACKED;
}
