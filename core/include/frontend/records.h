/* The player's stars and best times, and the text they are stored as (docs/stored-data.md). */
#ifndef MZ_FRONTEND_RECORDS_H
#define MZ_FRONTEND_RECORDS_H

#include <maze/generate.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { MZ_RECORDS_VERSION = 1, MZ_RECORD_KEY_SIZE = 64, MZ_MOST_STARS = 3, MZ_NO_BEST = -1 };

typedef struct mz_record {
    char key[MZ_RECORD_KEY_SIZE]; /* printable ASCII with no spaces */
    int stars;
    bool helped;     /* since the latest win */
    int64_t best_ms; /* of unhelped wins, or MZ_NO_BEST */
} mz_record;

/* Sorted by key. All zeros is an empty table. */
typedef struct mz_records {
    mz_record *items;
    size_t count, capacity;
} mz_records;

void mz_records_free(mz_records *records);

/* A key never seen has no stars and no best time. */
mz_record mz_records_get(const mz_records *records, const char *key);

/* What a win, or asking for help, has to add. Both fail with MAZE_BAD_VALUE if `key` cannot be one. */
maze_status mz_record_of_win(const char *key, int stars, int64_t ms, bool helped, mz_record *update);
maze_status mz_record_of_help(const char *key, mz_record *update);

bool mz_record_is_faster(const mz_record *record, const mz_record *than);

/* Keeps the most stars and the best time, and takes the helped mark from `update`.
 * Adding the same update again changes nothing. */
maze_status mz_records_add(mz_records *records, const mz_record *update);

/* Adds the records of a stored text. Damage is reported at its first line, and the sound lines are added
 * all the same. Nothing is added from a newer version. */
maze_status mz_records_read(mz_records *records, const char *text, size_t length, maze_error *error);

/* Returns the length of the text, which has no terminator. `text` has room for it, or is NULL. */
size_t mz_records_write(const mz_records *records, char *text);

/* The keys of records. A maze's goes by its content, and a day is a Julian day number. */
void mz_maze_key(const maze_map *maze, char key[MZ_RECORD_KEY_SIZE]);
void mz_hash_key(uint64_t maze_hash, char key[MZ_RECORD_KEY_SIZE]);
void mz_daily_key(int64_t day, char key[MZ_RECORD_KEY_SIZE]);
void mz_daily_puzzle_key(int64_t day, char key[MZ_RECORD_KEY_SIZE]);
/* Quick Maze keeps one for each set of options, whatever the seed. The recipe must have passed
 * mz_check_recipe(). `word` and `picture` are the text or the path that its mask came from, or NULL. */
void mz_quick_key(const maze_recipe *recipe, const char *word, const char *picture,
                  char key[MZ_RECORD_KEY_SIZE]);

#ifdef __cplusplus
}
#endif

#endif
