/* Stored games and progress. */
#include "fuzz.h"
#include "play/records.h"
#include "play/saved_run.h"
#include "support/check.h"

#include <stdlib.h>

maze_map *maze_for_run(uint64_t hash)
{
    const int index = (int)(hash % RUN_MAZES);
    return index < SPECIMEN_MAZES ? specimen_maze(index, 4) : sketch("S.......E");
}

bytes bytes_of_run(const mz_game *game, uint64_t hash)
{
    bytes text = {.size = mz_run_write(game, hash, NULL)};
    text.data = malloc(text.size);
    REQUIRE(text.data && mz_run_write(game, hash, text.data) == text.size);
    return text;
}

static bytes bytes_of_records(const mz_records *records)
{
    bytes text = {.size = mz_records_write(records, NULL)};
    text.data = malloc(text.size);
    REQUIRE(text.data && mz_records_write(records, text.data) == text.size);
    return text;
}

static void require_same_and_free(bytes first, bytes second)
{
    REQUIRE(first.size == second.size && memcmp(first.data, second.data, first.size) == 0);
    free(first.data);
    free(second.data);
}

static uint64_t hash_named_in(const char *data, size_t size)
{
    bytes text = {0};
    REQUIRE(bytes_append(&text, data, size));
    const char *field = strstr(text.data, "\nmaze ");
    const uint64_t hash = field ? strtoull(field + strlen("\nmaze "), NULL, 10) : 0;
    free(text.data);
    return hash;
}

static void look_back(const mz_game *game)
{
    const maze_map *maze = game->rules.maze;
    for (size_t step = 0; step < game->step_count; step++) {
        mz_cell from, to;
        mz_game_stride(game, step, &from, &to);
        REQUIRE(maze_is_open(maze, mz_xy_of(&maze->grid, from), mz_xy_of(&maze->grid, to)));
        REQUIRE(game->steps[step].ms <= game->elapsed_ms);
    }
    REQUIRE(mz_game_steps_by(game, game->elapsed_ms) <= (double)game->step_count);
    REQUIRE(mz_game_clock(game) >= 0 && (mz_game_stars(game) > 0) == mz_game_is_won(game));
}

static bool replay(const char *data, size_t size)
{
    const uint64_t hash = hash_named_in(data, size);
    maze_map *maze = maze_for_run(hash);
    mz_game *game = NULL, *again = NULL;
    REQUIRE(mz_game_create(maze, MZ_QUICK_SECONDS, 8, &game, NULL) == MAZE_OK);
    REQUIRE(mz_game_create(maze, MZ_QUICK_SECONDS, 8, &again, NULL) == MAZE_OK);
    maze_error error = {0};
    const maze_status status = mz_run_read(game, hash, data, size, &error);
    const bytes text = bytes_of_run(game, hash);
    if (status == MAZE_OK) {
        look_back(game);
        REQUIRE(mz_run_read(again, hash, text.data, text.size, NULL) == MAZE_OK);
    } else {
        require_clear_error(status, &error);
    }
    REQUIRE(game->state == again->state && game->phase == again->phase && game->moves == again->moves);
    require_same_and_free(text, bytes_of_run(again, hash));
    mz_game_free(game);
    mz_game_free(again);
    maze_free(maze);
    return status == MAZE_OK;
}

static bool read_progress(const char *data, size_t size)
{
    mz_records records = {0}, again = {0};
    maze_error error = {0};
    const maze_status status = mz_records_read(&records, data, size, &error);
    if (status != MAZE_OK)
        require_clear_error(status, &error);
    REQUIRE(status != MAZE_NEWER_VERSION || records.count == 0);
    for (size_t i = 0; i < records.count; i++) {
        const mz_record *record = &records.items[i];
        REQUIRE(i == 0 || strcmp(record[-1].key, record->key) < 0);
        REQUIRE(record->stars >= 0 && record->stars <= MZ_MOST_STARS && record->best_ms >= MZ_NO_BEST);
        REQUIRE(mz_records_get(&records, record->key).best_ms == record->best_ms);
    }
    const bytes text = bytes_of_records(&records);
    REQUIRE(mz_records_read(&again, text.data, text.size, NULL) == MAZE_OK);
    require_same_and_free(text, bytes_of_records(&again));
    mz_records_free(&records);
    mz_records_free(&again);
    return status == MAZE_OK;
}

bool fuzz_stored(const fuzz_target *target, const char *data, size_t size)
{
    (void)target;
    const bool is_run = replay(data, size), is_progress = read_progress(data, size);
    REQUIRE(!(is_run && is_progress));
    return is_run || is_progress;
}
