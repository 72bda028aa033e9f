/* Telling how a maze's rows are written, from a census of the lines that are not prose. */
#include "format/tiles.h"

typedef struct census {
    size_t of[MZ_SYMBOLS];
    size_t lone, joined; /* tiles that stand between separators, and those that touch another */
    size_t separators;   /* other than spaces */
} census;

/* Three different letters running, which no row of X, O and marks has. */
static bool is_prose(mz_span body)
{
    int run = 0;
    for (size_t i = 0; i < body.length && run < 3; i++) {
        char c = mz_lower(body.text[i]);
        if (!mz_is_letter(c) || mz_is_among(c, "xo"))
            run = 0;
        else if (run > 1 && c == mz_lower(body.text[i - 2]))
            run = 2;
        else
            run = run > 0 && c == mz_lower(body.text[i - 1]) ? 1 : run + 1;
    }
    return run == 3;
}

static void count_row(census *counts, mz_span body)
{
    for (size_t i = 0; i < body.length; i++)
        counts->separators += mz_is_among(body.text[i], ",;\t");
    for (mz_tile tile; mz_take_tile(&body, MZ_TOKENS, &tile);) {
        if (tile.symbol != MZ_STRANGE_SYMBOL) {
            counts->lone++;
            counts->of[tile.symbol]++;
            continue;
        }
        while (tile.text.length > 0) {
            mz_symbol symbol = mz_take_symbol(&tile.text);
            counts->joined += mz_looks_like_wall(symbol) || symbol == '0' || symbol == '1';
            counts->of[symbol]++;
        }
    }
}

static bool could_be_wall(mz_symbol symbol)
{
    return symbol > ' ' && symbol != MZ_STRANGE_SYMBOL && !mz_is_among(symbol, "\"'");
}

static mz_symbol commonest(const census *counts, bool (*fits)(mz_symbol), mz_symbol except)
{
    mz_symbol best = MZ_NO_SYMBOL;
    for (int i = 1; i < MZ_SYMBOLS; i++)
        if (i != except && counts->of[i] > counts->of[best] && fits((mz_symbol)i))
            best = (mz_symbol)i;
    return best;
}

/* The length that the longest stretch of rows has. */
static size_t usual_width(mz_text text, mz_spacing spacing)
{
    mz_cutter cutter = {.text = text};
    mz_row row;
    size_t best = 0, best_tiles = 0, previous = 0, tiles = 0;
    for (int i = 0; i < 2 * MZ_MAX_PREAMBLE && mz_next_row(&cutter, &row); i++) {
        if (row.body.length == 0 || !mz_is_among(row.body.text[0], "0123\"',;sSaA") ||
            is_prose(mz_sample(row.body)))
            continue;
        size_t width = mz_count_tiles(row.body, spacing);
        tiles = width + (width == previous ? tiles : 0);
        previous = width;
        if (tiles >= best_tiles) {
            best = width;
            best_tiles = tiles;
        }
    }
    return best;
}

static void choose_symbols(const census *counts, mz_style *style)
{
    const size_t zeros = counts->of['0'], ones = counts->of['1'];
    mz_symbol wall = style->wall ? style->wall : commonest(counts, mz_looks_like_wall, MZ_NO_SYMBOL);
    style->numbers = style->wall ? mz_is_digit(wall) && zeros > 0 && ones > 0
                                 : zeros > 0 && (wall == MZ_NO_SYMBOL || 2 * ones > counts->of[wall]);
    mz_symbol visible = commonest(counts, could_be_wall, MZ_NO_SYMBOL);
    if (!style->wall && !mz_is_digit(visible) && counts->of[visible] > 4 * (zeros + ones) &&
        mz_is_letter(visible))
        style->numbers = false;
    if (style->numbers && !style->wall)
        wall = '1';
    else if (!style->wall && 8 * counts->of[wall] < counts->of[visible] && !mz_looks_like_floor(visible))
        wall = visible;
    else if (!wall)
        wall = visible == 'o' ? 'o' : '#';
    style->wall = wall;
    style->floor = commonest(counts, mz_looks_like_floor, wall);
    if (style->numbers)
        style->floor = wall == '0' ? '1' : '0';
    else if (!mz_looks_like_wall(wall) &&
             4 * counts->of[commonest(counts, could_be_wall, wall)] > counts->of[wall])
        style->floor = commonest(counts, could_be_wall, wall);
    else if (8 * counts->of[style->floor] < counts->of[wall] || !style->floor)
        style->floor = ' ';
}

static mz_symbol symbol_named(const char *name)
{
    mz_span span = {name, strlen(name)};
    mz_symbol symbol = mz_take_symbol(&span);
    return span.length == 0 ? symbol : MZ_STRANGE_SYMBOL;
}

mz_style mz_style_of(mz_text text, const char *wall)
{
    census counts = {0};
    mz_cutter cutter = {.text = text};
    mz_row row;
    for (int i = 0; i < 2 * MZ_MAX_PREAMBLE && mz_next_row(&cutter, &row); i++)
        if (!is_prose(mz_sample(row.body)))
            count_row(&counts, mz_sample(row.body));
    mz_style style = {.wall_is_given = wall && *wall};
    if (style.wall_is_given)
        style.wall = symbol_named(wall);
    choose_symbols(&counts, &style);
    style.spaced = counts.lone > counts.joined && counts.of[style.floor] <= counts.lone;
    if (style.spaced && style.numbers)
        style.spacing = MZ_TOKENS;
    else if (style.spaced && 3 * counts.separators >= counts.lone)
        style.spacing = MZ_FIELDS;
    if (style.numbers)
        style.usual_width = usual_width(text, style.spacing);
    return style;
}
