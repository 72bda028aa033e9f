/* What the text of one cell of a class list seems to be. */
#ifndef MZ_NAME_WORDS_H
#define MZ_NAME_WORDS_H

#include "format/text.h"

/* From the least to the most telling. */
typedef enum mz_heading {
    MZ_NO_HEADING,
    MZ_OTHER_HEADING,  /* of a column without names, such as "Age" */
    MZ_PUPILS_HEADING, /* such as "Student", which may also stand over numbers, or be a title */
    MZ_NAME_HEADING,
    MZ_FIRST_NAME_HEADING,
    MZ_LAST_NAME_HEADING
} mz_heading;

mz_heading mz_heading_of(const char *cell);
/* Letter case, spaces and punctuation aside. */
bool mz_is_same_heading(const char *a, const char *b);

bool mz_has_letter(const char *cell);
bool mz_has_digit(const char *cell);
/* How many characters it has, spaces aside, if all are Chinese; or else 0. */
size_t mz_chinese_length(const char *cell);
/* It has a letter, and is no number, address, sex or yes or no. */
bool mz_may_be_name(const char *cell);
/* Such as "Class 3B". */
bool mz_is_title(const char *cell);
/* Such as "Total: 28". */
bool mz_is_total(const char *cell);
/* Such as "Jr.". */
bool mz_is_name_suffix(const char *cell);
/* What follows a list's "12." or bullet; the cell itself if it has none. */
const char *mz_past_list_mark(const char *cell);

#endif
