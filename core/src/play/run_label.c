#include "play/run_label.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const field_names[MZ_LABEL_FIELDS] = {"id",     "maze", "name",  "note",
                                                         "origin", "path", "record"};

static void write_string(mz_buffer *run, const char *text)
{
    mz_buffer_add_text(run, "\"");
    for (; *text; text++) {
        char escaped[8] = {*text};
        if ((unsigned char)*text < ' ')
            snprintf(escaped, sizeof escaped, "\\u%04x", (unsigned)*text);
        else if (*text == '"' || *text == '\\')
            snprintf(escaped, sizeof escaped, "\\%c", *text);
        mz_buffer_add_text(run, escaped);
    }
    mz_buffer_add_text(run, "\"");
}

void mz_label_write(const char *const fields[MZ_LABEL_FIELDS], mz_buffer *run)
{
    for (int i = 0; i < MZ_LABEL_FIELDS; i++) {
        mz_buffer_add_text(run, i == 0 ? "about {" : ",");
        write_string(run, field_names[i]);
        mz_buffer_add_text(run, ":");
        write_string(run, fields[i]);
    }
    mz_buffer_add_text(run, "}\n");
}

/* Moves past blanks, and then past `mark` if that comes next. */
static bool take(const char **at, char mark)
{
    *at += strspn(*at, " \t\r\n");
    bool found = **at == mark;
    *at += found;
    return found;
}

static bool take_hex(const char **at, uint32_t *code)
{
    char digits[5] = "";
    if (strspn(*at, "0123456789abcdefABCDEF") < 4)
        return false;
    memcpy(digits, *at, 4);
    *code = (uint32_t)strtoul(digits, NULL, 16);
    *at += 4;
    return true;
}

/* What follows \u: one character, or two halves of one. */
static bool take_unicode(const char **at, mz_buffer *text)
{
    uint32_t code = 0, low = 0;
    if (!take_hex(at, &code))
        return false;
    const char *ahead = strncmp(*at, "\\u", 2) == 0 ? *at + 2 : "";
    if (code >> 10 == 0xd800 >> 10 && take_hex(&ahead, &low) && low >> 10 == 0xdc00 >> 10) {
        code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
        *at = ahead;
    } else if (code == 0 || code >> 11 == 0xd800 >> 11) {
        code = 0xfffd;
    }
    static const uint8_t first_bits[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (int i = more; i >= 0; i--) {
        uint32_t byte = i == more ? first_bits[more] | code >> 6 * i : 0x80 | (code >> 6 * i & 0x3f);
        mz_buffer_add(text, &(uint8_t){(uint8_t)byte}, 1);
    }
    return true;
}

static bool take_string(const char **at, mz_buffer *text)
{
    static const char escapes[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    if (!take(at, '"'))
        return false;
    for (;;) {
        size_t plain = strcspn(*at, "\"\\");
        mz_buffer_add(text, *at, plain);
        *at += plain;
        if (**at != '\\' || !(*at)[1])
            return take(at, '"');
        char letter = (*at)[1];
        const char *escape = strchr(escapes, letter);
        *at += 2;
        if (escape)
            mz_buffer_add(text, &meanings[escape - escapes], 1);
        else if (letter != 'u' || !take_unicode(at, text))
            return false;
    }
}

static maze_status take_field(const char **at, mz_run_label *label)
{
    mz_buffer name = {0}, value = {0};
    bool sound = take_string(at, &name) && take(at, ':') && take_string(at, &value);
    maze_status status = name.failed || value.failed ? MAZE_NO_MEMORY : sound ? MAZE_OK : MAZE_BAD_VALUE;
    for (int i = 0; status == MAZE_OK && i < MZ_LABEL_FIELDS; i++)
        if (strcmp(mz_buffer_text(&name), field_names[i]) == 0) {
            mz_buffer_free(&label->fields[i]);
            label->fields[i] = value;
            value = (mz_buffer){0};
        }
    mz_buffer_free(&name);
    mz_buffer_free(&value);
    return status;
}

maze_status mz_label_read(const mz_buffer *run, mz_run_label *label)
{
    *label = (mz_run_label){0};
    const char *at = strstr(mz_buffer_text(run), "\nabout ");
    at = at ? at + strlen("\nabout ") : "";
    maze_status status = take(&at, '{') ? take_field(&at, label) : MAZE_BAD_VALUE;
    while (status == MAZE_OK && take(&at, ','))
        status = take_field(&at, label);
    return status == MAZE_OK && !take(&at, '}') ? MAZE_BAD_VALUE : status;
}

void mz_label_free(mz_run_label *label)
{
    for (int i = 0; i < MZ_LABEL_FIELDS; i++)
        mz_buffer_free(&label->fields[i]);
}

const char *mz_origin_name(mz_origin origin)
{
    static const char *const names[] = {[MZ_FROM_FILE] = "file",
                                        [MZ_FROM_LEVEL] = "level",
                                        [MZ_FROM_QUICK] = "quick",
                                        [MZ_FROM_DAILY] = "daily",
                                        [MZ_FROM_DAILY_PUZZLE] = "daily-puzzle",
                                        [MZ_FROM_EDITOR] = "editor",
                                        [MZ_FROM_ENDLESS] = "endless"};
    return names[origin];
}

mz_origin mz_label_origin(const mz_run_label *label)
{
    for (int origin = 0; origin < MZ_FROM_EDITOR; origin++)
        if (strcmp(mz_label_text(label, MZ_LABEL_ORIGIN), mz_origin_name((mz_origin)origin)) == 0)
            return (mz_origin)origin;
    return MZ_FROM_FILE;
}

int64_t mz_label_day(const mz_run_label *label)
{
    const char *dash = strchr(mz_label_text(label, MZ_LABEL_RECORD), '-');
    mz_origin origin = mz_label_origin(label);
    return dash && (origin == MZ_FROM_DAILY || origin == MZ_FROM_DAILY_PUZZLE) ? strtoll(dash + 1, NULL, 10)
                                                                               : 0;
}
