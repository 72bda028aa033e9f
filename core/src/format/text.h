/* What every text format shares: encodings, line ends, blanks and indentation. */
#ifndef MZ_TEXT_H
#define MZ_TEXT_H

#include "base/bits.h"
#include "base/error.h"

#include <maze/maze.h>

#include <string.h>

/* How many lines of title and comment a reader looks past. */
enum { MZ_MAX_PREAMBLE = 200 };

/* A piece of a line. It is not terminated. */
typedef struct mz_span {
    const char *text;
    size_t length;
} mz_span;

typedef struct mz_line {
    mz_span content; /* without the blanks on either side */
    size_t indent;   /* the blanks before it; 0 on a blank line */
    size_t trailing; /* and after it */
    int number;
} mz_line;

/* A place in a text. Copy it to look ahead. */
typedef struct mz_text {
    const char *at, *end;
    const char *next_lf; /* cached, so that a file with only CRs is not searched to its end for each line */
    int line;            /* the number of the last line given */
    bool quoted;         /* as in a mail: a line's first ">" signs count as indent */
} mz_text;

/* Skips a BOM. UTF-16 is turned into UTF-8 in `*decoded`, which the caller releases even on failure. */
maze_status mz_text_open(const void *bytes, size_t size, mz_text *text, char **decoded, maze_error *error);

/* Both return false at the end. The second skips blank lines. */
bool mz_next_line(mz_text *text, mz_line *line);
bool mz_next_filled_line(mz_text *text, mz_line *line);

/* Whether several lines in succession, near the top, begin with ">". */
bool mz_is_quoted(mz_text text);

/* The rest of a text, less the blank lines round it. */
typedef struct mz_rows {
    mz_text text; /* the next line is the first row */
    mz_line first;
    int count, last_line;
    size_t indent, reach; /* the leftmost column used, and the one after the rightmost */
} mz_rows;

mz_rows mz_measure_rows(mz_text text);

mz_span mz_trim(mz_span span);
/* Splits at the first of the separators, trimming both parts. False if there is none. */
bool mz_split(mz_span span, const char *separators, mz_span *before, mz_span *after);
/* In either letter case; `word` is in lower case. */
bool mz_span_is(mz_span span, const char *word);
/* Digits alone. A huge number stops growing past 10^17. */
bool mz_parse_number(mz_span span, int64_t *number);
/* Two numbers of up to nine digits, and otherwise only separators and brackets: "3,0" or "(3 0)". */
bool mz_parse_pair(mz_span span, maze_xy *pair);

/* Sets a bit of `plane`, from `first` on, for each `wall` in a row. It stops at the first character that is
 * neither that nor `floor`, which must differ, and returns how many came before it. */
size_t mz_read_tiles(mz_word *plane, size_t first, mz_span row, char wall, char floor);

/* The bytes of the first character, or 0 if it is not UTF-8. */
size_t mz_character_length(mz_span span);

maze_status mz_fail_span(maze_error *error, maze_status status, mz_span span);
/* Names the character at `at`, which is within the line. */
maze_status mz_fail_character(maze_error *error, const mz_line *line, const char *at);
/* Names the first character of a line that is not ASCII, or else says that its length is wrong. */
maze_status mz_fail_row_length(maze_error *error, const mz_line *line, size_t found, size_t expected);

static inline int mz_column_of(const mz_line *line, const char *at)
{
    return (int)(at - line->content.text + (ptrdiff_t)line->indent) + 1;
}

static inline char mz_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool mz_is_blank(char c)
{
    return c == ' ' || c == '\t';
}

/* Whether `c` is one of the ASCII characters in `set`. */
static inline bool mz_is_among(int c, const char *set)
{
    return c > 0 && c < 128 && strchr(set, c);
}

#endif
