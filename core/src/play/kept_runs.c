/* Unfinished runs in the store: one for each maze, and the latest ten or so in all. A long run is never
 * replaced by a short one. */
#include "play/match_state.h"

#include "base/random.h"
#include "frontend/first_person.h"
#include "play/run_label.h"

#include <stdio.h>
#include <string.h>

#define FOLDER "continue"

/* The first release kept one run, under this stem, with its maze under the hash alone. */
#define FIRST_RELEASE_STEM "latest"

typedef struct file_name {
    char text[sizeof FOLDER + sizeof(mz_run_stem) + sizeof ".maze"];
} file_name;

static file_name file_of(const mz_run_stem *stem, const char *suffix)
{
    file_name name;
    snprintf(name.text, sizeof name.text, FOLDER "/%s%s", stem->text, suffix);
    return name;
}

/* The stem of a file's name, with or without its folder. False if the name has another suffix, or is too long
 * to be ours. */
static bool stem_of(const char *name, const char *suffix, mz_run_stem *stem)
{
    const char *slash = strrchr(name, '/'), *first = slash ? slash + 1 : name, *dot = strrchr(first, '.');
    if (!dot || strcmp(dot, suffix) != 0 || (size_t)(dot - first) >= sizeof stem->text)
        return false;
    *stem = (mz_run_stem){0};
    memcpy(stem->text, first, (size_t)(dot - first));
    return true;
}

static bool read_run(const mz_store *store, const mz_run_stem *stem, mz_buffer *text)
{
    return store->read(store->context, file_of(stem, ".run").text, mz_buffer_sink(text)) && !text->failed;
}

typedef struct stem_list {
    mz_run_stem *items;
    size_t count, capacity;
} stem_list;

static void add_stem(void *visitor, const char *name)
{
    stem_list *list = visitor;
    mz_run_stem stem;
    if (strcmp(name, MZ_DAMAGED_RUN_FILE) == 0 || !stem_of(name, ".run", &stem))
        return;
    mz_run_stem *items = mz_grow(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (items) {
        list->items = items;
        items[list->count++] = stem;
    }
}

/* Gives the first release's run the stem of its maze, as every later run has. */
static void migrate(const mz_store *store, mz_run_stem *stem)
{
    mz_buffer text = {0};
    mz_run_label label = {0};
    mz_run_stem proper;
    if (read_run(store, stem, &text) && mz_label_read(&text, &label) == MAZE_OK &&
        stem_of(mz_label_text(&label, MZ_LABEL_MAZE), ".maze", &proper)) {
        store->rename(store->context, file_of(stem, ".run").text, file_of(&proper, ".run").text);
        *stem = proper;
    }
    mz_label_free(&label);
    mz_buffer_free(&text);
}

/* The newest first. The caller releases the items. */
static stem_list list_stems(const mz_store *store)
{
    stem_list list = {0};
    store->list(store->context, FOLDER, ".run", add_stem, &list);
    for (size_t i = 0; i < list.count; i++)
        if (strcmp(list.items[i].text, FIRST_RELEASE_STEM) == 0)
            migrate(store, &list.items[i]);
    return list;
}

static bool is_long(const mz_store *store, const mz_run_stem *stem, mz_buffer *text)
{
    return read_run(store, stem, text) && mz_run_moves(text) > MZ_LONG_RUN_MOVES;
}

/* Moves an item to an earlier place, and keeps the others in order. */
static void move_up(stem_list *list, size_t from, size_t to)
{
    mz_run_stem moved = list->items[from];
    memmove(list->items + to + 1, list->items + to, (from - to) * sizeof moved);
    list->items[to] = moved;
}

/* Moves the runs that are too many up behind the first `count`: the oldest short ones, and then the oldest
 * long ones. Returns the new count. */
static size_t choose_surplus(const mz_store *store, stem_list *list, size_t count, size_t others_kept)
{
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = list->count; i > count && list->count - count > others_kept;) {
            mz_buffer text = {0};
            if (pass == 0 && is_long(store, &list->items[i - 1], &text))
                i--;
            else
                move_up(list, i - 1, count++);
            mz_buffer_free(&text);
        }
    return count;
}

static bool is_of_maze(const mz_run_stem *stem, uint64_t hash)
{
    char digits[20];
    size_t length = (size_t)snprintf(digits, sizeof digits, "%llx", (unsigned long long)hash);
    return strncmp(stem->text, digits, length) == 0 &&
           (stem->text[length] == '-' || stem->text[length] == '\0');
}

/* The daily maze can be opened by its ID too, and a run at one is no run at the other. */
static bool is_for_same_record(const mz_match *match, const mz_run_stem *stem)
{
    mz_buffer text = {0};
    mz_run_label label;
    read_run(match->store, stem, &text);
    bool same = mz_label_read(&text, &label) != MAZE_OK || !*mz_label_text(&label, MZ_LABEL_RECORD) ||
                strcmp(mz_label_text(&label, MZ_LABEL_RECORD), match->record_key) == 0;
    mz_label_free(&label);
    mz_buffer_free(&text);
    return same;
}

bool mz_has_saved_run(const mz_store *store, uint64_t hash)
{
    stem_list list = list_stems(store);
    bool found = false;
    for (size_t i = 0; i < list.count; i++)
        found |= is_of_maze(&list.items[i], hash);
    mz_release(list.items);
    return found;
}

void mz_find_kept_runs(mz_match *match)
{
    const mz_store *store = match->store;
    mz_run_keeping *runs = &match->runs;
    uint32_t tag = store->tag;
    for (const char *letter = match->record_key; *letter; letter++)
        tag = (uint32_t)mz_hash_add(tag, (uint8_t)*letter);
    if (runs->on_disk)
        store->hold(store->context, file_of(&runs->own, ".run").text);
    else
        snprintf(runs->own.text, sizeof runs->own.text, "%llx-%lx", (unsigned long long)match->hash,
                 (unsigned long)tag);

    stem_list list = list_stems(store);
    size_t same = 0;
    for (size_t i = 0; i < list.count; i++)
        if (is_of_maze(&list.items[i], match->hash) && is_for_same_record(match, &list.items[i]))
            move_up(&list, i, same++);
    for (size_t i = 0; i < same && runs->long_run.size == 0 && match->game->moves <= MZ_LONG_RUN_MOVES; i++)
        if (!is_long(store, &list.items[i], &runs->long_run))
            mz_buffer_free(&runs->long_run);
    runs->same_maze_count = same;
    runs->replaced_count = choose_surplus(store, &list, same, MZ_MOST_SAVED_RUNS - 1);
    runs->replaced = list.items;
}

static void remove_run(const mz_store *store, const mz_run_stem *stem, bool superseded)
{
    store->remove(store->context, file_of(stem, ".run").text, superseded);
    store->remove(store->context, file_of(stem, ".maze").text, superseded);
}

static void write_label(const mz_match *match, mz_buffer *text)
{
    file_name maze = file_of(&match->runs.own, ".maze");
    const char *const fields[MZ_LABEL_FIELDS] = {
        [MZ_LABEL_ID] = match->maze->id,
        [MZ_LABEL_MAZE] = maze.text + sizeof FOLDER,
        [MZ_LABEL_NAME] = mz_buffer_text(&match->name),
        [MZ_LABEL_NOTE] = mz_buffer_text(&match->note),
        [MZ_LABEL_ORIGIN] = mz_origin_name(match->origin),
        [MZ_LABEL_PATH] = mz_buffer_text(&match->path),
        [MZ_LABEL_RECORD] = match->record_key,
    };
    mz_label_write(fields, text);
}

/* The maze is written once, unless its file goes missing. */
static bool save_maze(mz_match *match)
{
    const mz_store *store = match->store;
    file_name file = file_of(&match->runs.own, ".maze");
    if (match->runs.maze_on_disk && store->has(store->context, file.text))
        return true;
    maze_map *copy = mz_maze_copy(match->maze);
    if (copy)
        store->write_maze(store->context, file.text, copy);
    match->runs.maze_on_disk = copy != NULL;
    return copy != NULL;
}

/* Out of memory it saves nothing, and tries again next time. */
void mz_save_run(mz_match *match)
{
    const mz_store *store = match->store;
    mz_run_keeping *runs = &match->runs;
    runs->saved_at_ms = match->game->elapsed_ms;
    if (!store || !runs->unsaved || match->game->phase != MZ_RUNNING || runs->long_run.size > 0)
        return;
    file_name file = file_of(&runs->own, ".run");
    mz_buffer text = {0};
    mz_run_write(match->game, match->hash, &runs->steps, &text);
    write_label(match, &text);
    if (!runs->on_disk)
        store->hold(store->context, file.text);
    if (!text.failed && save_maze(match)) {
        store->write(store->context, file.text, text.bytes, text.size);
        runs->on_disk = true;
        runs->unsaved = false;
        for (size_t i = 0; i < runs->replaced_count; i++)
            if (strcmp(runs->replaced[i].text, runs->own.text) != 0)
                remove_run(store, &runs->replaced[i], true);
        runs->replaced_count = runs->same_maze_count = 0;
    }
    mz_buffer_free(&text);
}

/* While there is a long run to take back, the files are that run's. */
static void drop_own_run(mz_match *match)
{
    mz_run_keeping *runs = &match->runs;
    if (!match->store || !runs->on_disk || runs->long_run.size > 0)
        return;
    remove_run(match->store, &runs->own, false);
    runs->on_disk = runs->maze_on_disk = false;
}

void mz_keep_or_drop_run(mz_match *match)
{
    if (match->game->phase != MZ_RUNNING || match->game->moves <= MZ_LONG_RUN_MOVES) {
        drop_own_run(match);
        return;
    }
    mz_save_run(match);
    mz_run_write(match->game, match->hash, &match->runs.steps, &match->runs.long_run);
    if (match->runs.long_run.failed)
        mz_buffer_free(&match->runs.long_run);
}

void mz_drop_finished_run(mz_match *match)
{
    mz_run_keeping *runs = &match->runs;
    drop_own_run(match);
    if (!match->store || runs->long_run.size > 0)
        return;
    for (size_t i = 0; i < runs->same_maze_count; i++)
        remove_run(match->store, &runs->replaced[i], false);
}

void mz_run_keeping_end(mz_run_keeping *runs)
{
    mz_buffer_free(&runs->steps.text);
    mz_buffer_free(&runs->long_run);
    mz_release(runs->replaced);
}

/* A run whose label cannot be read is shown all the same, so that continuing it says what is wrong. */
void mz_list_saved_runs(const mz_store *store, bool (*visit)(void *context, const mz_saved_run *run),
                        void *context)
{
    stem_list list = list_stems(store);
    bool more = true;
    for (size_t i = 0; more && i < list.count; i++) {
        mz_buffer text = {0};
        mz_run_label label;
        read_run(store, &list.items[i], &text);
        mz_label_read(&text, &label);
        file_name file = file_of(&list.items[i], ".run");
        more = visit(context, &(mz_saved_run){.file = file.text,
                                              .origin = mz_label_origin(&label),
                                              .path = mz_label_text(&label, MZ_LABEL_PATH),
                                              .name = mz_label_text(&label, MZ_LABEL_NAME),
                                              .id = mz_label_text(&label, MZ_LABEL_ID),
                                              .day = mz_label_day(&label),
                                              .moves = mz_run_moves(&text),
                                              .first_person = mz_is_first_person_key(
                                                  mz_label_text(&label, MZ_LABEL_RECORD))});
        mz_label_free(&label);
        mz_buffer_free(&text);
    }
    mz_release(list.items);
}

static maze_status open_labelled(const mz_store *store, const mz_run_label *label, const mz_packs *packs,
                                 const maze_monitor *monitor, mz_match **match, maze_error *error)
{
    mz_match_source source = {.origin = mz_label_origin(label),
                              .packs = packs,
                              .path = mz_label_text(label, MZ_LABEL_PATH),
                              .name = mz_label_text(label, MZ_LABEL_NAME),
                              .note = mz_label_text(label, MZ_LABEL_NOTE),
                              .day = mz_label_day(label)};
    mz_run_stem stem;
    if (!stem_of(mz_label_text(label, MZ_LABEL_MAZE), ".maze", &stem))
        return MAZE_BAD_VALUE;
    mz_buffer bytes = {0};
    store->read(store->context, file_of(&stem, ".maze").text, mz_buffer_sink(&bytes));
    maze_status status =
        bytes.failed ? MAZE_NO_MEMORY : maze_read(bytes.bytes, bytes.size, "maze", &source.maze, error);
    mz_buffer_free(&bytes);
    if (status != MAZE_OK)
        return status;
    if (packs) /* the first release kept its levels without looks */
        mz_give_level_look(packs, source.path, source.maze);
    snprintf(source.maze->id, sizeof source.maze->id, "%s", mz_label_text(label, MZ_LABEL_ID));
    return mz_match_open(&source, monitor, match, error);
}

static maze_status resume(mz_match *match, const mz_buffer *text, const mz_run_label *label,
                          maze_error *error)
{
    maze_status status = mz_run_read(match->game, match->hash, text->bytes, text->size, error);
    if (status != MAZE_OK)
        return status;
    if (match->game->phase != MZ_RUNNING && match->game->shortest != 0)
        return MAZE_BAD_VALUE;
    snprintf(match->record_key, sizeof match->record_key, "%s", mz_label_text(label, MZ_LABEL_RECORD));
    size_t obstacle = 0;
    mz_steer_in_first_person(match, mz_is_first_person_key(match->record_key));
    if (mz_is_first_person(match) && !mz_suits_first_person(match->maze, &obstacle))
        return MAZE_BAD_VALUE;
    match->asked_seconds = match->game->seconds;
    mz_game_set_paused(match->game, true);
    mz_match_restarted(match);
    return MAZE_OK;
}

maze_status mz_match_continue(const mz_store *store, const char *file, const mz_packs *packs,
                              const maze_monitor *monitor, mz_match **match, maze_error *error)
{
    mz_buffer text = {0};
    mz_run_label label = {0};
    mz_run_stem stem;
    mz_match *made = NULL;
    if (!stem_of(file, ".run", &stem))
        return mz_fail_text(error, MAZE_UNKNOWN_NAME, file);
    read_run(store, &stem, &text);
    maze_status status = text.failed ? MAZE_NO_MEMORY : mz_run_check_version(text.bytes, text.size, error);
    if (status == MAZE_OK)
        status = mz_label_read(&text, &label);
    if (status == MAZE_OK)
        status = open_labelled(store, &label, packs, monitor, &made, error);
    if (status == MAZE_OK)
        status = resume(made, &text, &label, error);
    mz_label_free(&label);
    mz_buffer_free(&text);

    if (status == MAZE_OK) {
        made->runs.own = stem;
        made->runs.on_disk = made->runs.maze_on_disk = true;
        *match = made;
        return MAZE_OK;
    }
    mz_match_free(made);
    if (status == MAZE_NEWER_VERSION)
        return status;
    if (status == MAZE_NO_MEMORY || status == MAZE_CANCELLED)
        return mz_fail(error, status);
    store->rename(store->context, file, MZ_DAMAGED_RUN_FILE);
    store->rename(store->context, file_of(&stem, ".maze").text, FOLDER "/damaged.maze");
    return mz_fail_text(error, MAZE_BAD_VALUE, "run");
}
