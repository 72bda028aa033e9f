#include "frontend/records.h"

#include "base/bits.h"
#include "base/error.h"
#include "base/list.h"

#include <stdio.h>

#define SIGNATURE "mousemaze-progress"
#define LONGEST_MS INT64_C(999999999999)

enum { LINE_SIZE = 128, MOST_WORDS = 5 };

void mz_records_free(mz_records *records)
{
    mz_release(records->items);
    *records = (mz_records){0};
}

/* Where `key` is, or belongs. */
static bool find(const mz_records *records, const char *key, size_t *place)
{
    size_t low = 0, high = records->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(records->items[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *place = low;
    return low < records->count && strcmp(records->items[low].key, key) == 0;
}

static bool start_record(const char *key, mz_record *record)
{
    *record = (mz_record){.best_ms = MZ_NO_BEST};
    for (size_t i = 0; key[i]; i++) {
        if (i == MZ_RECORD_KEY_SIZE - 1 || key[i] <= ' ' || key[i] > '~')
            return false;
        record->key[i] = key[i];
    }
    return key[0] != '\0';
}

mz_record mz_records_get(const mz_records *records, const char *key)
{
    size_t place;
    return find(records, key, &place) ? records->items[place] : (mz_record){.best_ms = MZ_NO_BEST};
}

maze_status mz_record_of_win(const char *key, int stars, int64_t ms, bool helped, mz_record *update)
{
    if (!start_record(key, update))
        return MAZE_BAD_VALUE;
    update->stars = mz_clamp(stars, 1, MZ_MOST_STARS);
    if (!helped && ms >= 0 && ms <= LONGEST_MS)
        update->best_ms = ms;
    return MAZE_OK;
}

maze_status mz_record_of_help(const char *key, mz_record *update)
{
    if (!start_record(key, update))
        return MAZE_BAD_VALUE;
    update->helped = true;
    return MAZE_OK;
}

bool mz_record_is_faster(const mz_record *record, const mz_record *than)
{
    return record->best_ms != MZ_NO_BEST && (than->best_ms == MZ_NO_BEST || record->best_ms < than->best_ms);
}

maze_status mz_records_add(mz_records *records, const mz_record *update)
{
    size_t place;
    if (find(records, update->key, &place)) {
        mz_record *record = &records->items[place];
        record->stars = mz_max(record->stars, update->stars);
        record->helped = update->helped;
        if (mz_record_is_faster(update, record))
            record->best_ms = update->best_ms;
        return MAZE_OK;
    }
    mz_record *items = mz_grow(records->items, &records->capacity, records->count + 1, sizeof *items);
    if (!items)
        return MAZE_NO_MEMORY;
    memmove(items + place + 1, items + place, (records->count - place) * sizeof *items);
    items[place] = *update;
    records->items = items;
    records->count++;
    return MAZE_OK;
}

typedef struct line {
    char text[LINE_SIZE];
    const char *words[MOST_WORDS];
    int count; /* -1 if it can be no line of ours */
} line;

/* Splits the next line into words. Returns the bytes used. */
static size_t take_line(const char *text, size_t length, line *out)
{
    const char *end = memchr(text, '\n', length);
    size_t size = end ? (size_t)(end - text) : length;
    out->count = size < LINE_SIZE && !memchr(text, '\0', size) ? 0 : -1;
    memset(out->text, 0, sizeof out->text);
    for (size_t i = 0; i < size && out->count >= 0; i++) {
        if (strchr(" \t\r", text[i]))
            continue;
        out->text[i] = text[i];
        if (i > 0 && out->text[i - 1])
            continue;
        if (out->count == MOST_WORDS)
            out->count = -1;
        else
            out->words[out->count++] = &out->text[i];
    }
    return end ? size + 1 : size;
}

static bool read_number(const char *word, int64_t most, int64_t *number)
{
    for (*number = 0; *word >= '0' && *word <= '9' && *number <= most; word++)
        *number = *number * 10 + (*word - '0');
    return !*word && *number <= most;
}

static bool read_record(const line *from, mz_record *record)
{
    const char *const *word = from->words;
    int64_t stars;
    if (from->count < 4 || strcmp(word[0], "maze") != 0 || !start_record(word[1], record) ||
        !read_number(word[2], MZ_MOST_STARS, &stars))
        return false;
    record->stars = (int)stars;
    record->helped = from->count == 5;
    return (strcmp(word[3], "-") == 0 || read_number(word[3], LONGEST_MS, &record->best_ms)) &&
           (!record->helped || strcmp(word[4], "helped") == 0);
}

/* For every sound line, so that a text is added whole or not at all. */
static bool make_room(mz_records *records, const char *text, size_t length)
{
    size_t wanted = records->count;
    for (size_t used = 0; used < length;) {
        line current;
        mz_record record;
        used += take_line(text + used, length - used, &current);
        wanted += read_record(&current, &record);
    }
    mz_record *items = mz_grow(records->items, &records->capacity, wanted, sizeof *items);
    if (items)
        records->items = items;
    return items != NULL;
}

maze_status mz_records_read(mz_records *records, const char *text, size_t length, maze_error *error)
{
    if (length == 0)
        return mz_at_line(error, mz_fail(error, MAZE_EMPTY_FILE), 1, 0);
    line current;
    size_t used = length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    used += take_line(text + used, length - used, &current);
    int64_t version = 0;
    bool is_signed = current.count == 2 && strcmp(current.words[0], SIGNATURE) == 0 &&
                     read_number(current.words[1], INT32_MAX, &version) && version > 0;
    if (is_signed && version > MZ_RECORDS_VERSION)
        return mz_fail_count(error, MAZE_NEWER_VERSION, version, MZ_RECORDS_VERSION);

    if (!make_room(records, text + used, length - used))
        return mz_fail(error, MAZE_NO_MEMORY);
    int first_bad = is_signed ? 0 : 1;
    for (int number = 2; used < length; number += number < INT32_MAX) {
        used += take_line(text + used, length - used, &current);
        mz_record record;
        if (read_record(&current, &record))
            mz_records_add(records, &record);
        else if (current.count != 0 && !first_bad)
            first_bad = number;
    }
    return first_bad ? mz_at_line(error, mz_fail(error, MAZE_BAD_VALUE), first_bad, 0) : MAZE_OK;
}

static size_t append(char *text, size_t used, const char *more, int length)
{
    if (text)
        memcpy(text + used, more, (size_t)length);
    return used + (size_t)length;
}

size_t mz_records_write(const mz_records *records, char *text)
{
    char row[LINE_SIZE];
    size_t used = append(text, 0, row, snprintf(row, sizeof row, SIGNATURE " %d\n", MZ_RECORDS_VERSION));
    for (size_t i = 0; i < records->count; i++) {
        const mz_record *record = &records->items[i];
        char best[24] = "-";
        if (record->best_ms != MZ_NO_BEST)
            snprintf(best, sizeof best, "%lld", (long long)record->best_ms);
        int length = snprintf(row, sizeof row, "maze %s %d %s%s\n", record->key, record->stars, best,
                              record->helped ? " helped" : "");
        used = append(text, used, row, length);
    }
    return used;
}
