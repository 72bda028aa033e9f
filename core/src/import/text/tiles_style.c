/* Detects how a maze's rows are written, by counting the symbols on the first lines that are not prose. */
#include "import/text/tiles.h"

enum {
    /* Different letters in succession that make a word, and dots that make an ellipsis. */
    WORD_LETTERS = 3,
    ELLIPSIS_DOTS = 3,
    /* From this count on, a symbol is a kind of tile and not a mark. A usual mark needs more, since a maze
     * may have several exits. */
    PLENTIFUL = 3,
    PLENTIFUL_FOR_A_MARK = 8,
    /* A letter this many times as common as 0 and 1 makes a grid of characters, not a matrix. */
    LETTERS_PER_DIGIT = 4,
    /* Packed 0s are walls drawn round spaces, and no matrix, if they outnumber 1s by more than the first
     * ratio and spaces by less than the second. */
    ZEROS_PER_STRAY_ONE = 8,
    ZEROS_PER_SPACE = 4,
    /* A symbol such as "#" is a comment sign in a matrix, until it is this many times as common as 1.
     */
    COMMENT_SIGNS_PER_ONE = 2,
    /* A usual wall or floor symbol keeps its meaning until another symbol is this many times as common. */
    USUAL_SYMBOL_WEIGHT = 8,
    /* An unusual symbol is the floor, and no mark, if there are fewer walls than this to each. */
    WALLS_PER_UNUSUAL_FLOOR = 4,
    /* With more tiles than this to each comma, semicolon or tab, it is spaces that separate the tiles. */
    TILES_PER_SEPARATOR = 3
};

typedef struct symbol_counts {
    size_t of[MZ_SYMBOLS];
    size_t lone, joined; /* tiles that stand between separators, and those that touch another */
    size_t spaces;
    mz_spelling spelling;
    bool has_glyphs; /* characters beyond ASCII */
    size_t widest;
    size_t ellipsis_dots, widest_ellipsis; /* not counted with the rest */
    size_t separators;                     /* other than spaces */
} symbol_counts;

bool mz_is_prose(mz_span body)
{
    int letters = 0;
    for (size_t i = 0; i < body.length && letters < WORD_LETTERS; i++) {
        char c = mz_lower(body.text[i]);
        mz_span rest = {body.text + i, body.length - i};
        if (letters == 0 && (c == 't' || c == 'f') && mz_take_boolean(&rest))
            i = body.length - rest.length - 1;
        else if (!mz_is_letter(c) || mz_is_among(c, "xo"))
            letters = 0;
        else if (letters > 1 && c == mz_lower(body.text[i - 2]))
            letters = 2;
        else
            letters = letters > 0 && c == mz_lower(body.text[i - 1]) ? 1 : letters + 1;
    }
    return letters == WORD_LETTERS;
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
    return body.length >= ELLIPSIS_DOTS && is_all_among(body, ".");
}

/* The spaces that are tiles, rather than what stands between them. */
static size_t floor_spaces(const symbol_counts *counts)
{
    return counts->spaces > counts->lone ? counts->spaces - counts->lone : 0;
}

static void count_row(symbol_counts *counts, mz_span body)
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
            counts->spelling.lower_case_letters |= 1U << (body.text[i] - 'a');
    }
    for (mz_tile tile; mz_take_tile(&body, MZ_TOKENS, &tile);) {
        if (tile.symbol != MZ_UNKNOWN_SYMBOL) {
            counts->lone++;
            counts->spelling.booleans |= mz_take_boolean(&tile.text) != MZ_NO_SYMBOL;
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
    return symbol > ' ' && symbol != MZ_UNKNOWN_SYMBOL && !mz_is_among(symbol, "\"'");
}

static mz_symbol commonest(const symbol_counts *counts, bool (*fits)(mz_symbol), mz_symbol except)
{
    mz_symbol best = MZ_NO_SYMBOL;
    for (int i = 1; i < MZ_SYMBOLS; i++)
        if (i != except && counts->of[i] > counts->of[best] && fits((mz_symbol)i))
            best = (mz_symbol)i;
    return best;
}

/* The width, in tiles, of the largest stretch of equally wide rows. */
static size_t usual_width(mz_text text, mz_spacing spacing)
{
    mz_tokenizer tokenizer = {.text = text};
    mz_row row;
    size_t best = 0, best_tiles = 0, previous = 0, tiles = 0;
    for (int i = 0; i < MZ_STYLE_LINES && mz_next_row(&tokenizer, &row); i++) {
        if (row.body.length == 0 || !mz_is_among(row.body.text[0], "0123\"',;sSaAtTfF") ||
            mz_is_prose(mz_row_sample(row.body)))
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

static bool holds_numbers(const symbol_counts *counts, mz_symbol given)
{
    const size_t zeros = counts->of['0'], ones = counts->of['1'];
    if (given)
        return mz_is_digit(given) && zeros > 0 && ones > 0;
    const mz_symbol wall = commonest(counts, mz_looks_like_wall, MZ_NO_SYMBOL),
                    visible = commonest(counts, could_be_wall, MZ_NO_SYMBOL);
    if ((mz_is_letter(visible) && counts->of[visible] > LETTERS_PER_DIGIT * (zeros + ones)) ||
        (ZEROS_PER_STRAY_ONE * ones < zeros && ZEROS_PER_SPACE * floor_spaces(counts) > zeros &&
         counts->joined > counts->lone))
        return false;
    return zeros > 0 && (wall == MZ_NO_SYMBOL || COMMENT_SIGNS_PER_ONE * ones > counts->of[wall]);
}

/* Whether a symbol is too common to be a mark. */
static bool is_plentiful(const symbol_counts *counts, mz_symbol symbol)
{
    return counts->of[symbol] >= (size_t)(mz_looks_like_mark(symbol) ? PLENTIFUL_FOR_A_MARK : PLENTIFUL);
}

static mz_symbol likeliest_wall(const symbol_counts *counts)
{
    const mz_symbol usual = commonest(counts, mz_looks_like_wall, MZ_NO_SYMBOL),
                    other = commonest(counts, could_be_wall, '.');
    if (!is_plentiful(counts, other) || USUAL_SYMBOL_WEIGHT * counts->of[usual] >= counts->of[other])
        return usual ? usual : '#';
    if (!mz_looks_like_floor(other))
        return usual && counts->of['.'] > counts->of[other] ? usual : other;
    if (usual)
        return usual;
    return other == 'o' || counts->of['.'] > 0 || floor_spaces(counts) > 0 ? other : '#';
}

static mz_symbol likeliest_floor(const symbol_counts *counts, const mz_style *style)
{
    const size_t walls = counts->of[style->wall];
    const mz_symbol usual = commonest(counts, mz_looks_like_floor, style->wall),
                    other = commonest(counts, could_be_wall, style->wall);
    const bool both_look_like_wall =
        !style->wall_is_given && mz_looks_like_wall(style->wall) && mz_looks_like_wall(other);
    if (!both_look_like_wall && is_plentiful(counts, other) &&
        WALLS_PER_UNUSUAL_FLOOR * counts->of[other] > walls && counts->of[other] > floor_spaces(counts))
        return other;
    return usual && USUAL_SYMBOL_WEIGHT * counts->of[usual] >= walls ? usual : ' ';
}

static void choose_symbols(const symbol_counts *counts, mz_style *style)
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
    const mz_symbol boolean = mz_take_boolean(&span), symbol = boolean ? boolean : mz_take_symbol(&span);
    return span.length == 0 ? symbol : MZ_UNKNOWN_SYMBOL;
}

mz_style mz_detect_style(mz_text text, const char *wall)
{
    symbol_counts counts = {0};
    mz_tokenizer tokenizer = {.text = text};
    mz_row row;
    for (int i = 0; i < MZ_STYLE_LINES && mz_next_row(&tokenizer, &row); i++)
        if (!mz_is_prose(mz_row_sample(row.body)) && !is_all_among(mz_row_sample(row.body), "-_"))
            count_row(&counts, mz_row_sample(row.body));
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
    else if (style.spaced && TILES_PER_SEPARATOR * counts.separators >= counts.lone)
        style.spacing = MZ_FIELDS;
    else if (!style.numbers && (counts.has_glyphs || style.wall >= MZ_FIRST_GLYPH))
        style.spacing = mz_unseparated_spacing(text, &style);
    if (style.numbers)
        style.usual_width = usual_width(text, style.spacing);
    return style;
}
