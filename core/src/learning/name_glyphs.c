/* From a name to the things that are drawn for it. */
#include "learning/name_layout.h"

#include "format/characters.h"

#include <stdio.h>

maze_picture mz_draw_glyph(const mz_name_request *request, const mz_glyph *glyph)
{
    char text[MZ_TEXT_SIZE];
    snprintf(text, sizeof text, "%.*s", (int)glyph->text.length, glyph->text.text);
    return request->draw(request->context, text);
}

/* Takes the next word, which is one character in Chinese. `*spaced` says whether a space came first. */
static mz_span take_word(mz_span *rest, bool *spaced)
{
    mz_span word = {rest->text, 0};
    *spaced = false;
    for (mz_span ahead = *rest; ahead.length > 0;) {
        uint32_t code = mz_take_character(&ahead);
        bool parts = mz_is_space(code) || code == 0xb7 || code == ',';
        if ((parts || mz_is_chinese(code)) && word.length > 0)
            break;
        *rest = ahead;
        *spaced |= parts;
        word = parts ? (mz_span){ahead.text, 0} : (mz_span){word.text, (size_t)(ahead.text - word.text)};
        if (mz_is_chinese(code))
            break;
    }
    return word;
}

/* Returns how many there are, or -1 if the word needs a font. Brackets and the like are passed over. */
static int block_letters_of(mz_span word, mz_glyph *glyphs, int room, bool *cut)
{
    int count = 0, accents = 0;
    while (word.length > 0) {
        uint32_t code = mz_take_character(&word);
        const mz_block_letter *letter = mz_block_letter_of(code);
        if (!letter && mz_is_letter(code))
            return -1;
        if (letter && mz_is_accent(code)) {
            if (count == 0 || accents == MZ_MOST_ACCENTS)
                return -1;
            glyphs[count - 1].accents[accents++] = letter;
        } else if (letter && count == room) {
            *cut = true;
            break;
        } else if (letter) {
            glyphs[count++] = (mz_glyph){.letter = letter};
            accents = 0;
        }
    }
    return count;
}

int mz_split_name(const mz_name_request *request, mz_glyph glyphs[MZ_MOST_GLYPHS], bool *cut)
{
    int count = 0;
    mz_span rest = {request->name, strlen(request->name)};
    for (*cut = false; rest.length > 0 && !*cut;) {
        bool spaced = false;
        mz_span word = take_word(&rest, &spaced);
        *cut = count == MZ_MOST_GLYPHS;
        int added = *cut ? 0 : block_letters_of(word, glyphs + count, MZ_MOST_GLYPHS - count, cut);
        if (added < 0) {
            mz_glyph *glyph = &glyphs[count];
            *glyph = (mz_glyph){.text = word};
            const maze_picture drawn = mz_draw_glyph(request, glyph);
            glyph->aspect = mz_picture_aspect(&drawn);
            added = glyph->aspect > 0;
            /* A line of its own keeps the words of Arabic and Hebrew in order. */
            glyph->needs_own_line = !mz_is_chinese(mz_take_character(&word));
            glyph->aspect = glyph->needs_own_line ? glyph->aspect : 1;
        }
        if (added > 0)
            glyphs[count].begins_word = spaced;
        count += added;
    }
    return count;
}
