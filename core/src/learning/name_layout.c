/* Tries each height of letter in each room, wraps the name to suit, and keeps the best. */
#include "learning/name_layout.h"

#include "learning/learning.h"

/* In cells. The least block letter has strokes two cells wide; a font's need more height to match that. */
enum { LEAST_LETTER = 10, LEAST_CHINESE = 14, CLEAR_LETTER = 13, CLEAR_DRAWN_LETTER = 26 };
/* What wrapping avoids, worst first. Below these comes a line's unused width, squared. A line is dear in one
 * try, for the fewest lines, and cheap in another, for the best breaks. */
enum { DEAR_LINE_COST = 10000000, BROKEN_WORD_COST = 100000, BAD_BREAK_COST = 20000, CHEAP_LINE_COST = 5000 };
/* Where a pencil cannot have its room anyway, no piece of a word is shorter than this. */
enum { READABLE_PIECE = 4 };
/* A layout is worth its letters' height, times this for each word that it breaks. */
#define BROKEN_WORD_WORTH 0.6
#define BROKEN_CHINESE_WORTH 0.8
/* And times this for each line on which a piece of a word stands beside another word. */
#define MIXED_LINE_WORTH 0.5
/* The cells that the mouse or the cheese takes beside the maze, with its arrow. */
#define END_ROOM (1.6 * MZ_LABELLED_SPRITE_CELLS + 0.15)

typedef struct typesetter {
    mz_glyph glyphs[MZ_MOST_GLYPHS], hyphen;
    int count;
    int line_cost, least_piece;
    int height, stroke, gap;
    int half;                          /* of the distance between a usual letter's stems */
    int line_ends[MZ_MOST_GLYPHS + 1]; /* by the first glyph of a line: the one after its last */
} typesetter;

static int glyph_width(const typesetter *type, const mz_glyph *glyph)
{
    if (!glyph->letter)
        return mz_max(type->stroke, (int)ceil(fmin(glyph->aspect, 100) * type->height));
    if (glyph->letter->width == MZ_NARROW_LETTER)
        return type->stroke;
    if (glyph->letter->width == MZ_SLIM_LETTER)
        return type->stroke + 2 * (type->half - 1);
    return type->stroke +
           2 * (type->half + (glyph->letter->width == MZ_WIDE_LETTER ? (type->stroke + 1) / 2 : 0));
}

static bool is_one_of(const mz_glyph *glyph, const char *letters)
{
    return glyph->letter && mz_is_among((int)glyph->letter->code, letters);
}

/* Whether a line that ends before this glyph needs a hyphen. */
static bool breaks_word(const typesetter *type, int at)
{
    const mz_glyph *next = &type->glyphs[at];
    return at < type->count && !next->begins_word && next->letter && next[-1].letter &&
           !is_one_of(next - 1, "-");
}

/* A syllable mostly begins with one consonant, or a pair such as PH, and then a vowel. One also ends at
 * the X of ALEX-ANDER and the I of WILLI-AMS. */
static bool begins_syllable(const typesetter *type, int at)
{
    const mz_glyph *next = &type->glyphs[at];
    if (is_one_of(next - 1, "X") || (is_one_of(next - 1, "I") && is_one_of(next, "A")))
        return true;
    int vowel = at + 1 < type->count && is_one_of(next, "CGPST") && is_one_of(next + 1, "H") ? 2 : 1;
    return at + vowel < type->count && !next[1].begins_word && at >= 2 && !next[-1].begins_word &&
           !is_one_of(next, "AEIOUX'-") && is_one_of(next + vowel, "AEIOUY") &&
           !(is_one_of(next - 1, "CGPST") && is_one_of(next, "H"));
}

static bool leaves_short_piece(const typesetter *type, int at)
{
    for (int i = at - type->least_piece + 1; i < at + type->least_piece; i++)
        if (i <= 0 || i >= type->count || type->glyphs[i].begins_word)
            return true;
    return false;
}

static bool is_mixed_line(const typesetter *type, int first, int end)
{
    bool several_words = false;
    for (int i = first + 1; i < end; i++)
        several_words |= type->glyphs[i].begins_word;
    return several_words && (breaks_word(type, end) || (first > 0 && breaks_word(type, first)));
}

static int space_before(const typesetter *type, int at)
{
    return type->gap + (type->glyphs[at].begins_word ? type->stroke + 1 : 0);
}

static int line_width(const typesetter *type, int first, int end)
{
    int width = breaks_word(type, end) ? type->gap + glyph_width(type, &type->hyphen) : 0;
    for (int i = first; i < end; i++)
        width += (i > first ? space_before(type, i) : 0) + glyph_width(type, &type->glyphs[i]);
    return width;
}

/* False if some glyph is too wide for any line. */
static bool wrap(typesetter *type, int columns)
{
    int64_t costs[MZ_MOST_GLYPHS + 1]; /* of the best wrapping from each glyph on */
    costs[type->count] = 0;
    for (int first = type->count - 1; first >= 0; first--) {
        costs[first] = INT64_MAX / 2;
        for (int end = first + 1; end <= type->count; end++) {
            int64_t spare = columns - line_width(type, first, end),
                    cost = costs[end] + type->line_cost + spare * spare;
            if (breaks_word(type, end))
                cost += BROKEN_WORD_COST + (begins_syllable(type, end) ? 0 : BAD_BREAK_COST);
            cost += is_mixed_line(type, first, end) ? BAD_BREAK_COST : 0;
            if (spare >= 0 && !(breaks_word(type, end) && leaves_short_piece(type, end)) &&
                cost < costs[first]) {
                costs[first] = cost;
                type->line_ends[first] = end;
            }
            if (spare < -type->height || type->glyphs[first].needs_own_line ||
                (end < type->count && type->glyphs[end].needs_own_line))
                break;
        }
    }
    return costs[0] < INT64_MAX / 2;
}

static int widest_line(const typesetter *type)
{
    int widest = 0;
    for (int first = 0; first < type->count; first = type->line_ends[first])
        widest = mz_max(widest, line_width(type, first, type->line_ends[first]));
    return widest;
}

static int accents_on_line(const typesetter *type, int first, bool below)
{
    int most = 0;
    for (int i = first; i < type->line_ends[first]; i++) {
        int count = 0;
        for (int k = 0; k < MZ_MOST_ACCENTS && type->glyphs[i].accents[k]; k++)
            count += type->glyphs[i].accents[k]->below == below;
        most = mz_max(most, count);
    }
    return most;
}

static void add_glyph(const typesetter *type, mz_glyph glyph, maze_xy *at, mz_name_layout *layout)
{
    glyph.corner = *at;
    glyph.size = (maze_xy){glyph_width(type, &glyph), type->height};
    layout->glyphs[layout->count++] = glyph;
    at->x += glyph.size.x;
}

/* Centres the lines, and returns what the layout is worth. */
static double place(const typesetter *type, mz_name_layout *layout)
{
    layout->count = 0;
    layout->letter_height = type->height;
    layout->stroke = type->stroke;
    layout->gap = type->gap;
    layout->accent_height = type->stroke + type->stroke / 2 + 1;
    double worth = type->height;
    int width = mz_max(widest_line(type), MZ_ACCENT_STROKES * type->stroke), line_gap = type->stroke / 2,
        y = -line_gap;
    for (int first = 0; first < type->count; first = type->line_ends[first]) {
        int end = type->line_ends[first];
        y += line_gap + accents_on_line(type, first, false) * layout->accent_height;
        maze_xy at = {(width - line_width(type, first, end)) / 2, y};
        for (int i = first; i < end; i++) {
            at.x += i > first ? space_before(type, i) : 0;
            add_glyph(type, type->glyphs[i], &at, layout);
        }
        if (breaks_word(type, end)) {
            at.x += type->gap;
            add_glyph(type, type->hyphen, &at, layout);
            worth *= begins_syllable(type, end) ? BROKEN_WORD_WORTH : BROKEN_WORD_WORTH / 2;
        }
        if (end < type->count && !type->glyphs[end].letter && !type->glyphs[end].begins_word)
            worth *= BROKEN_CHINESE_WORTH;
        worth *= is_mixed_line(type, first, end) ? MIXED_LINE_WORTH : 1;
        y += type->height + accents_on_line(type, first, true) * layout->accent_height;
    }
    layout->size = (maze_xy){width, y};
    return worth;
}

/* Wraps the narrowest letters of a height, and then spreads and widens them as far as the lines allow. */
static bool set_type(typesetter *type, int height, int columns)
{
    type->height = height;
    type->stroke = (height + 2) / 5;
    type->gap = type->stroke / 2;
    type->half = (type->stroke + mz_max(2, type->stroke / 2) + 1) / 2;
    if (!wrap(type, columns))
        return false;
    type->gap++;
    type->gap -= type->gap > (type->stroke + 2) / 2 || widest_line(type) > columns;
    do
        type->half++;
    while (widest_line(type) <= columns && 5 * (type->stroke + 2 * type->half) <= 4 * height);
    type->half--;
    return true;
}

static bool lay_out_best(typesetter *type, const mz_point rooms[2], int tallest, mz_name_layout *best)
{
    bool drawn = false, chinese = false;
    for (int i = 0; i < type->count; i++) {
        drawn |= !type->glyphs[i].letter;
        chinese |= !type->glyphs[i].letter && !type->glyphs[i].needs_own_line;
    }
    double best_worth = 0;
    mz_name_layout layout;
    for (int height = mz_max(tallest, drawn ? CLEAR_DRAWN_LETTER : CLEAR_LETTER);
         height >= (chinese ? LEAST_CHINESE : LEAST_LETTER) && height + 2 >= best_worth; height--)
        for (int choice = 0; choice < 12; choice++) {
            mz_point room = rooms[choice % 2];
            int at_sides = 2 - choice / 4;
            type->line_cost = choice & 2 ? CHEAP_LINE_COST : DEAR_LINE_COST;
            if (!set_type(type, height, (int)(room.x - 0.3 - at_sides * END_ROOM)))
                continue;
            /* Of two layouts with letters of one height, the one with more air is the clearer. */
            double worth = place(type, &layout) * (1 + ((type->gap > 1) * 1.5 + type->half / 100.0) / height);
            if (worth > best_worth && layout.size.y <= room.y - 0.3 - (2 - at_sides) * END_ROOM) {
                best_worth = worth;
                *best = layout;
                best->start_at_side = at_sides > 0;
                best->exit_at_side = at_sides > 1;
            }
        }
    return best_worth > 0;
}

void mz_lay_out_name(const mz_name_request *request, int tallest, mz_name_layout *layout)
{
    typesetter type = {.hyphen = {.letter = mz_block_letter_of('-')}, .least_piece = 2};
    bool cut = false;
    int whole = type.count = mz_split_name(request, type.glyphs, &cut);
    *layout = (mz_name_layout){.count = 0};
    if (whole == 0)
        return;
    mz_point rooms[2] = {request->rooms[0], request->rooms[1]};
    if (!request->keep_whole && (cut || !lay_out_best(&type, rooms, tallest, layout)))
        for (type.count = 1; type.count < whole && !type.glyphs[type.count].begins_word;)
            type.count++;
    while (layout->count == 0 && !lay_out_best(&type, rooms, tallest, layout)) {
        type.least_piece = READABLE_PIECE;
        for (int i = 0; i < 2 && (i == 0 || rooms[i].x > 0); i++)
            rooms[i] = (mz_point){rooms[i].x * 1.05 + 1, rooms[i].y * 1.05 + 1};
    }
    layout->shortened = cut || type.count < whole;
}
