/* Decides what each symbol other than wall means: the start, an exit or floor. */
#include "import/text/tiles.h"

typedef struct end_marks {
    mz_symbol start, exit;
} end_marks;

/* A start mark and then its exit mark, the likeliest first. */
static const char usual_pairs[][3] = {"se", "sg", "sf", "ab", "23", "pg", "pe"};
/* These count only if each symbol is there once. */
static const char rare_pairs[][3] = {"st", "sd", "sx", "s*", "s$", "be", "ex", "o*",
                                     "@$", "@e", "@x", "mc", "me", "io", "ox"};

static mz_symbol first_seen(const mz_occurrences *seen, const char *symbols)
{
    while (*symbols && seen->of[(mz_symbol)*symbols].count == 0)
        symbols++;
    return (mz_symbol)*symbols;
}

/* In a Pac-Man layout, P is the start, a lone dot is the exit and G is a ghost. */
static bool is_pac_man(const mz_occurrences *seen, const mz_style *style)
{
    return seen->of['p'].count > 0 && (style->wall == '%' || seen->of['.'].count == 1) &&
           !first_seen(seen, "se");
}

static bool find_pair(const mz_occurrences *seen, const char (*pairs)[3], size_t count, uint32_t most,
                      end_marks *found)
{
    for (size_t i = 0; i < count; i++) {
        *found = (end_marks){(mz_symbol)pairs[i][0], (mz_symbol)pairs[i][1]};
        const uint32_t starts = seen->of[found->start].count, exits = seen->of[found->exit].count;
        if (starts > 0 && exits > 0 && starts <= most && exits <= most)
            return true;
    }
    return false;
}

/* Two symbols of no known meaning, once each and with no other mark, in reading order. */
static bool find_unknown_pair(const mz_occurrences *seen, const mz_style *style, end_marks *found)
{
    mz_symbol unknown[2] = {0};
    size_t count = 0;
    for (int i = 0; i < MZ_SYMBOLS; i++) {
        if (seen->of[i].count == 0 || i == ' ' || i == style->floor)
            continue;
        if (seen->of[i].count > 1 || count == 2 || mz_is_among(i, "segfabp.") ||
            (style->numbers && mz_is_among(i, "23")))
            return false;
        unknown[count++] = (mz_symbol)i;
    }
    const bool swapped = seen->of[unknown[0]].cell > seen->of[unknown[1]].cell;
    *found = (end_marks){unknown[swapped], unknown[!swapped]};
    return count == 2;
}

static end_marks choose_pair(const mz_occurrences *seen, const mz_style *style, mz_reading *reading)
{
    end_marks found;
    if (is_pac_man(seen, style))
        return (end_marks){'p', seen->of['.'].count == 1 ? '.' : MZ_NO_SYMBOL};
    if (find_pair(seen, usual_pairs, MZ_COUNT(usual_pairs), UINT32_MAX, &found))
        return found;
    if (!find_pair(seen, rare_pairs, MZ_COUNT(rare_pairs), 1, &found) &&
        !find_unknown_pair(seen, style, &found))
        return (end_marks){first_seen(seen, "sap2"), first_seen(seen, "egfb3")};
    reading->assumed |= MZ_ASSUMED_MARKS;
    return found;
}

maze_status mz_ask_which_wall(const mz_style *style, mz_symbol first, mz_symbol second, mz_reading *reading,
                              maze_error *error)
{
    char both[2 * MZ_CHARACTER_SIZE];
    reading->candidate_count = 2;
    mz_name_symbol(first, style->spelling, reading->candidates[0]);
    mz_name_symbol(second, style->spelling, reading->candidates[1]);
    const size_t length = strlen(reading->candidates[0]);
    memcpy(both, reading->candidates[0], length);
    both[length] = ' ';
    memcpy(both + length + 1, reading->candidates[1], MZ_CHARACTER_SIZE);
    return mz_fail_text(error, MAZE_WHICH_WALL, both);
}

static maze_status fail_stray(const mz_occurrence *stray, mz_symbol symbol, const mz_style *style,
                              mz_reading *reading, maze_error *error)
{
    char name[MZ_CHARACTER_SIZE];
    mz_name_symbol(symbol, style->spelling, name);
    maze_status status =
        mz_looks_like_wall(symbol)
            ? mz_ask_which_wall(style, style->wall, symbol, reading, error)
            : mz_fail_text(error, style->numbers ? MAZE_UNKNOWN_TILE : MAZE_BAD_CHARACTER, name);
    return mz_at_line(error, status, stray->line, stray->column);
}

/* Fails on a symbol that is neither an end nor floor. If the user chose the wall, all others are floor.
 */
static maze_status check_other_symbols(const mz_occurrences *seen, end_marks ends, const mz_style *style,
                                       mz_reading *reading, maze_error *error)
{
    for (int i = 0; i < MZ_SYMBOLS; i++) {
        const mz_symbol symbol = (mz_symbol)i;
        if (seen->of[i].count == 0 || symbol == ends.start || symbol == ends.exit || symbol == style->floor ||
            (symbol == ' ' && !style->numbers))
            continue;
        const bool is_ghost = symbol == 'g' && is_pac_man(seen, style);
        if (!style->wall_is_given && !is_ghost && (style->numbers || !mz_looks_like_floor(symbol)))
            return fail_stray(&seen->of[i], symbol, style, reading, error);
        reading->assumed |= MZ_ASSUMED_FLOOR;
    }
    return MAZE_OK;
}

maze_status mz_apply_marks(const mz_occurrences *seen, const mz_style *style, maze_map *maze,
                           mz_reading *reading, maze_error *error)
{
    const end_marks ends = choose_pair(seen, style, reading);
    const mz_occurrence *start = &seen->of[ends.start], *exit = &seen->of[ends.exit];
    mz_name_symbol(ends.start, style->spelling, reading->start_mark);
    mz_name_symbol(ends.exit, style->spelling, reading->exit_mark);
    maze_status status = check_other_symbols(seen, ends, style, reading, error);
    if (status != MAZE_OK)
        return status;
    const bool is_wide = start->count > 1 && start->last_cell == start->cell + start->count - 1 &&
                         !style->numbers && start->count <= (uint32_t)mz_tile_pitch(maze);
    if (start->count > 1 && !is_wide)
        return mz_at_line(error, mz_fail(error, MAZE_SECOND_START), start->second_line, start->second_column);
    reading->assumed |= is_wide ? MZ_ASSUMED_WIDE_TILES : 0U;
    if (start->count > 0)
        maze->start = start->cell;
    if (exit->count == 1)
        return mz_add_exit(maze, exit->cell, error);
    for (size_t i = 0; status == MAZE_OK && i < seen->marks.count; i += 2)
        if (seen->marks.items[i + 1] == ends.exit)
            status = mz_add_exit(maze, seen->marks.items[i], error);
    return status;
}
