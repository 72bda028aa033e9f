#include "frontend/lengths.h"

#include "base/bits.h"

#include <string.h>

/* More would say nothing about a length, and could overflow. */
enum { MOST_DIGITS = 15 };

/* Skips spaces, and then a word in lower case if the text goes on with it in either case. */
static bool take_word(const char **text, const char *word)
{
    *text += strspn(*text, " ");
    size_t length = 0;
    for (; word[length]; length++) {
        char letter = (*text)[length];
        if ((letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter) != word[length])
            return false;
    }
    *text += length;
    return true;
}

/* 0 if there is none. strtod() would follow the locale. */
static double take_number(const char **text)
{
    *text += strspn(*text, " ");
    double number = 0, divisor = 1;
    bool fraction = false;
    for (int digits = 0; digits < MOST_DIGITS; ++*text) {
        if (**text >= '0' && **text <= '9') {
            number = 10 * number + (**text - '0');
            divisor *= fraction ? 10 : 1;
            digits++;
        } else if (!fraction && (**text == '.' || **text == ',')) {
            fraction = true;
        } else {
            break;
        }
    }
    return number / divisor;
}

static double take_unit(const char **text, double usual)
{
    static const struct {
        const char *name;
        double points;
    } units[] = {{"pt", MZ_POINT}, {"mm", MZ_MILLIMETRE}, {"cm", 10 * MZ_MILLIMETRE}, {"in", MZ_INCH}};
    for (size_t i = 0; i < MZ_COUNT(units); i++)
        if (take_word(text, units[i].name))
            return units[i].points;
    return usual;
}

static bool is_at_end(const char *text)
{
    return text[strspn(text, " ")] == '\0';
}

bool mz_read_length(const char *text, double usual_unit, double *points)
{
    double number = take_number(&text);
    *points = number * take_unit(&text, usual_unit);
    return *points > 0 && is_at_end(text);
}

bool mz_read_size(const char *text, mz_point *points)
{
    double width = take_number(&text), width_unit = take_unit(&text, 0);
    if (!take_word(&text, "x") && !take_word(&text, "\xc3\x97") /* the multiplication sign */)
        return false;
    double height = take_number(&text), unit = take_unit(&text, 0);
    *points = (mz_point){width * (width_unit > 0 ? width_unit : unit), height * unit};
    return points->x > 0 && points->y > 0 && is_at_end(text);
}
