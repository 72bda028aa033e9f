/* Stored games, progress and the list of levels. */
#include "frontend/records.h"
#include "fuzz.h"
#include "play/run_label.h"
#include "play/saved_run.h"
#include "support/check.h"

#include <stdlib.h>

maze_map *maze_for_run(uint64_t hash)
{
    const int index = (int)(hash % RUN_MAZES);
    return index < specimen_maze_count() ? specimen_maze(index, 4) : sketch("S.......E");
}

bytes bytes_of_run(const mz_game *game, uint64_t hash)
{
    mz_buffer run = {0};
    bytes text = {0};
    mz_run_write(game, hash, NULL, &run);
    REQUIRE(bytes_append(&text, run.bytes, run.size));
    mz_buffer_free(&run);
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
        mz_turn turn;
        mz_game_turn_of(game, step, &turn);
        const mz_cell from = turn.motions[0].from, to = turn.motions[0].to;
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
    REQUIRE(mz_same_world(&game->rules, &game->world, &again->world) && game->phase == again->phase &&
            game->moves == again->moves);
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

/* What a label holds is written and read back the same. */
static void read_label(const char *data, size_t size)
{
    mz_buffer text = {0}, again = {0};
    mz_run_label label, second = {0};
    mz_buffer_add(&text, data, size);
    if (mz_label_read(&text, &label) == MAZE_OK) {
        const char *fields[MZ_LABEL_FIELDS];
        for (int i = 0; i < MZ_LABEL_FIELDS; i++)
            fields[i] = mz_label_text(&label, (mz_label_field)i);
        mz_buffer_add_text(&again, "\n");
        mz_label_write(fields, &again);
        REQUIRE(mz_label_read(&again, &second) == MAZE_OK && mz_label_day(&second) == mz_label_day(&label));
        for (int i = 0; i < MZ_LABEL_FIELDS; i++)
            REQUIRE(strcmp(fields[i], mz_label_text(&second, (mz_label_field)i)) == 0);
    }
    mz_label_free(&label);
    mz_label_free(&second);
    mz_buffer_free(&text);
    mz_buffer_free(&again);
}

static bool read_packs(const char *data, size_t size)
{
    mz_packs *packs = NULL;
    maze_error error = {0};
    const maze_status status = mz_packs_read(data, size, "root", &packs, &error);
    REQUIRE(status == MAZE_OK || (error.status == status && !packs));
    for (size_t level = 0; packs && level < 100 && mz_level_path(packs, level); level++)
        REQUIRE(mz_find_level(packs, mz_level_path(packs, level), NULL) != NULL);
    mz_packs_free(packs);
    return status == MAZE_OK;
}

bool fuzz_stored(const fuzz_target *target, const char *data, size_t size)
{
    (void)target;
    const bool is_run = replay(data, size), is_progress = read_progress(data, size);
    REQUIRE(!(is_run && is_progress));
    read_label(data, size);
    return read_packs(data, size) || is_run || is_progress;
}
