/* What goes on the route of a spelling or counting maze, and what goes on its wrong turns. */
#include "learning/learning.h"

#include "format/characters.h"

enum { TABLE_LENGTH = 12 };

/* Decoys have no vowels, so they make no word among themselves. The first follows part of the word, as T
 * might follow CA, so it is a letter that hardly any word ends with. */
typedef struct alphabet {
    uint32_t first, last;
    const char *first_decoys, *decoys;
} alphabet;

static const alphabet alphabets[] = {
    {'0', '9', "0123456789", "0123456789"},
    {'a', 'z', "jqvz", "bcdfghjkmnpqrstvwxz"},
    {0xdf, 0xff, "jqvz", "bcdfghjkmnpqrstvwxz"},
    {0x386, 0x3a9, "ΔΘΦΨ", "ΓΔΘΛΞΠΣΦΨ"},
    {0x3ac, 0x3ce, "δθφψ", "γδθλξπσφψ"},
    {0x400, 0x42f, "ФЦЩ", "БГДЖЗЛПФЦЧШЩ"},
    {0x430, 0x45f, "фцщ", "бгджзлпфцчшщ"},
    {0x3040, 0x30ff, "ぬねへむ", "ぬねへむそほゆれ"},
    {0x3400, 0x9fff, "丙戊卯巳酉亥乃勿", "丙戊卯巳酉亥乃勿兮曰尤匀"},
    {0, UINT32_MAX, "JQVZ", "BCDFGHJKLMNPQRSTVWXZ"},
};

static maze_status spell(const char *word, mz_sequence *sequence, maze_error *error)
{
    for (mz_span rest = {word, word ? strlen(word) : 0}; rest.length > 0;) {
        const char *at = rest.text;
        uint32_t code = mz_take_character(&rest);
        if (mz_is_space(code))
            continue;
        if (code == MZ_NOT_A_CHARACTER || code < ' ' || mz_is_accent(code))
            return mz_fail_span(error, MAZE_BAD_CHARACTER, (mz_span){at, (size_t)(rest.text - at)});
        if (sequence->count == MZ_MOST_SPELLED_LETTERS)
            return mz_fail_count(error, MAZE_TEXT_TOO_LONG, 0, MZ_MOST_SPELLED_LETTERS);
        sequence->labels[sequence->count++] = code;
    }
    return sequence->count > 0 ? MAZE_OK : mz_fail_text(error, MAZE_BAD_VALUE, "word");
}

maze_status mz_sequence_of(const mz_learning *learning, mz_sequence *sequence, maze_error *error)
{
    *sequence = (mz_sequence){0};
    if (learning->kind == MZ_SPELLING)
        return spell(learning->word, sequence, error);
    if (learning->kind != MZ_COUNTING || learning->step < 1 || learning->step > MZ_LARGEST_COUNTING_STEP)
        return mz_fail_text(error, MAZE_BAD_VALUE, "step");
    sequence->step = learning->step;
    for (; sequence->count < TABLE_LENGTH; sequence->count++)
        sequence->labels[sequence->count] =
            MZ_NUMBER_LABEL | (uint32_t)(learning->step * (sequence->count + 1));
    return MAZE_OK;
}

/* Near the number that is due, and not in the table. Every number is in the table of 1. */
static uint32_t decoy_number(int step, int passed, mz_random *random)
{
    int due = step * (passed + 1), reach = mz_max(2 * step, 5), least = mz_max(1, due - reach);
    for (;;) {
        int number = least + (int)mz_random_below(random, (uint32_t)(due + reach - least + 1));
        if (step > 1 ? number % step != 0 : number != due)
            return MZ_NUMBER_LABEL | (uint32_t)number;
    }
}

static uint32_t decoy_letter(const mz_sequence *word, int passed, bool first, mz_random *random)
{
    uint32_t due = word->labels[mz_min(passed, word->count - 1)];
    const alphabet *script = alphabets;
    while (due < script->first || due > script->last)
        script++;
    const char *letters = first && passed > 0 ? script->first_decoys : script->decoys;
    uint32_t chosen = 0, seen = 0;
    for (mz_span rest = {letters, strlen(letters)}; rest.length > 0;) {
        uint32_t code = mz_take_character(&rest);
        if (code != due && mz_random_below(random, ++seen) == 0)
            chosen = code;
    }
    return chosen;
}

uint32_t mz_decoy(const mz_sequence *sequence, int passed, bool first, mz_random *random)
{
    return sequence->step ? decoy_number(sequence->step, passed, random)
                          : decoy_letter(sequence, passed, first, random);
}
