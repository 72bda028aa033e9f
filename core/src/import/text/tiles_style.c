/* Telling how a maze's rows are written, from a census of the lines that are not prose. */
#include "import/text/tiles.h"

typedef struct census {
    size_t of[MZ_SYMBOLS];
    size_t lone, joined; /* tiles that stand between separators, and those that touch another */
    size_t spaces;
    mz_spelling spelling;
    bool has_glyphs;
    size_t widest;
    size_t ellipsis_dots, widest_ellipsis; /* not counted with the rest */
    size_t separators;                     /* other than spaces */
} census;

bool mz_is_prose(mz_span body)
{
    int run = 0;
    for (size_t i = 0; i < body.length && run < 3; i++) {
        char c = mz_lower(body.text[i]);
        mz_span rest = {body.text + i, body.length - i};
        if (run == 0 && (c == 't' || c == 'f') && mz_take_truth(&rest))
            i = body.length - rest.length - 1;
        else if (!mz_is_letter(c) || mz_is_among(c, "xo"))
            run = 0;
        else if (run > 1 && c == mz_lower(body.text[i - 2]))
            run = 2;
        else
            run = run > 0 && c == mz_lower(body.text[i - 1]) ? 1 : run + 1;
    }
    return run == 3;
}

static bool is_all_among(mz_span body, const char *set)
{
    size_t length = 0;
    while (length < body.length && mz_is_among(body.text[length], set))
        length++;
    return length == body.length;
}

bool mz_is_ellipsis(mz_span body)
{
    return body.length >= 3 && is_all_among(body, ".");
}

/* The spaces that are tiles, rather than what stands between them. */
static size_t spare_spaces(const census *counts)
{
    return counts->spaces > counts->lone ? counts->spaces - counts->lone : 0;
}

static void count_row(census *counts, mz_span body)
{
    if (mz_is_ellipsis(body)) {
        counts->ellipsis_dots += body.length;
        counts->widest_ellipsis =
            body.length > counts->widest_ellipsis ? body.length : counts->widest_ellipsis;
        return;
    }
    counts->widest = body.length > counts->widest ? body.length : counts->widest;
    for (size_t i = 0; i < body.length; i++) {
        counts->has_glyphs |= (body.text[i] & 0x80) != 0;
        counts->separators += mz_is_among(body.text[i], ",;\t");
        counts->spaces += body.text[i] == ' ';
        if (body.text[i] >= 'a' && body.text[i] <= 'z')
            counts->spelling.small_letters |= 1U << (body.text[i] - 'a');
    }
    for (mz_tile tile; mz_take_tile(&body, MZ_TOKENS, &tile);) {
        if (tile.symbol != MZ_STRANGE_SYMBOL) {
            counts->lone++;
            counts->spelling.truths |= mz_take_truth(&tile.text) != MZ_NO_SYMBOL;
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
        if (row.body.length == 0 || !mz_is_among(row.body.text[0], "0123\"',;sSaAtTfF") ||
            mz_is_prose(mz_sample(row.body)))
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

static bool holds_numbers(const census *counts, mz_symbol given)
{
    const size_t zeros = counts->of['0'], ones = counts->of['1'];
    if (given)
        return mz_is_digit(given) && zeros > 0 && ones > 0;
    const mz_symbol wall = commonest(counts, mz_looks_like_wall, MZ_NO_SYMBOL),
                    visible = commonest(counts, could_be_wall, MZ_NO_SYMBOL);
    if ((mz_is_letter(visible) && counts->of[visible] > 4 * (zeros + ones)) ||
        (8 * ones < zeros && 4 * spare_spaces(counts) > zeros && counts->joined > counts->lone))
        return false;
    return zeros > 0 && (wall == MZ_NO_SYMBOL || 2 * ones > counts->of[wall]);
}

/* Too many of them to be a mark. */
static bool is_plentiful(const census *counts, mz_symbol symbol)
{
    return counts->of[symbol] >= (mz_looks_like_mark(symbol) ? 8U : 3U);
}

static mz_symbol likeliest_wall(const census *counts)
{
    const mz_symbol usual = commonest(counts, mz_looks_like_wall, MZ_NO_SYMBOL),
                    other = commonest(counts, could_be_wall, '.');
    if (!is_plentiful(counts, other) || 8 * counts->of[usual] >= counts->of[other])
        return usual ? usual : '#';
    if (!mz_looks_like_floor(other))
        return usual && counts->of['.'] > counts->of[other] ? usual : other;
    if (usual)
        return usual;
    return other == 'o' || counts->of['.'] > 0 || spare_spaces(counts) > 0 ? other : '#';
}

static mz_symbol likeliest_floor(const census *counts, const mz_style *style)
{
    const size_t walls = counts->of[style->wall];
    const mz_symbol usual = commonest(counts, mz_looks_like_floor, style->wall),
                    other = commonest(counts, could_be_wall, style->wall);
    const bool rivals = !style->wall_is_given && mz_looks_like_wall(style->wall) && mz_looks_like_wall(other);
    if (!rivals && is_plentiful(counts, other) && 4 * counts->of[other] > walls &&
        counts->of[other] > spare_spaces(counts))
        return other;
    return usual && 8 * counts->of[usual] >= walls ? usual : ' ';
}

static void choose_symbols(const census *counts, mz_style *style)
{
    style->numbers = holds_numbers(counts, style->wall);
    if (!style->wall)
        style->wall = style->numbers ? '1' : likeliest_wall(counts);
    if (style->numbers)
        style->floor = style->wall == '0' ? '1' : '0';
    else
        style->floor = likeliest_floor(counts, style);
}

static mz_symbol symbol_named(const char *name)
{
    mz_span span = {name, strlen(name)};
    const mz_symbol truth = mz_take_truth(&span), symbol = truth ? truth : mz_take_symbol(&span);
    return span.length == 0 ? symbol : MZ_STRANGE_SYMBOL;
}

mz_style mz_style_of(mz_text text, const char *wall)
{
    census counts = {0};
    mz_cutter cutter = {.text = text};
    mz_row row;
    for (int i = 0; i < 2 * MZ_MAX_PREAMBLE && mz_next_row(&cutter, &row); i++)
        if (!mz_is_prose(mz_sample(row.body)) && !is_all_among(mz_sample(row.body), "-_"))
            count_row(&counts, mz_sample(row.body));
    mz_style style = {.wall_is_given = wall && *wall, .spelling = counts.spelling};
    style.has_ellipsis = counts.spaces > 0 && counts.of['.'] <= 1 && counts.widest_ellipsis < counts.widest &&
                         counts.joined > 0;
    counts.of['.'] += style.has_ellipsis ? 0 : counts.ellipsis_dots;
    if (style.wall_is_given)
        style.wall = symbol_named(wall);
    choose_symbols(&counts, &style);
    style.spaced = counts.lone > counts.joined && counts.of[style.floor] <= counts.lone;
    style.one_column = counts.joined == 0 && counts.separators == 0 && counts.spaces <= 1;
    if (style.spaced && style.numbers)
        style.spacing = MZ_TOKENS;
    else if (style.spaced && 3 * counts.separators >= counts.lone)
        style.spacing = MZ_FIELDS;
    else if (!style.numbers && (counts.has_glyphs || style.wall >= 128))
        style.spacing = mz_unseparated_spacing(text, &style);
    if (style.numbers)
        style.usual_width = usual_width(text, style.spacing);
    return style;
}
