#include "memory_store.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool append_to_file(void *file, const void *bytes, size_t size)
{
    memory_file *to = file;
    char *longer = realloc(to->data, to->size + size + 1);
    if (!longer)
        abort();
    memcpy(longer + to->size, bytes, size);
    to->size += size;
    longer[to->size] = '\0';
    to->data = longer;
    return true;
}

memory_file file_from_disk(const char *path)
{
    memory_file file = {0};
    FILE *stream = fopen(path, "rb");
    char piece[4096];
    for (size_t size; stream && (size = fread(piece, 1, sizeof piece, stream)) > 0;)
        append_to_file(&file, piece, size);
    if (stream)
        fclose(stream);
    return file;
}

const memory_file *file_in(const memory_store *store, const char *name)
{
    for (size_t i = 0; i < store->file_count; i++)
        if (strcmp(store->files[i].name, name) == 0)
            return &store->files[i];
    return NULL;
}

static bool read_file(void *context, const char *name, maze_sink sink)
{
    const memory_file *file = file_in(context, name);
    return file && sink.write(sink.context, file->data, file->size);
}

static bool has_file(void *context, const char *name)
{
    return file_in(context, name) != NULL;
}

static void list_files(void *context, const char *folder, const char *suffix,
                       void (*visit)(void *visitor, const char *name), void *visitor)
{
    const memory_store *store = context;
    for (size_t i = store->file_count; i-- > 0;) {
        const char *name = store->files[i].name;
        if (strncmp(name, folder, strlen(folder)) == 0 && strstr(name, suffix) &&
            strcmp(name, store->held_by_another) != 0)
            visit(visitor, name);
    }
}

static void remove_file(void *context, const char *name, bool superseded)
{
    memory_store *store = context;
    const memory_file *file = file_in(store, name);
    if (!file || (superseded && store->full))
        return;
    size_t index = (size_t)(file - store->files);
    free(file->data);
    memmove(store->files + index, file + 1, (--store->file_count - index) * sizeof *file);
}

static void write_file(void *context, const char *name, const void *bytes, size_t size)
{
    memory_store *store = context;
    if (store->full)
        return;
    remove_file(store, name, false);
    if (store->file_count == sizeof store->files / sizeof *store->files)
        abort();
    memory_file *file = &store->files[store->file_count++];
    *file = (memory_file){0};
    snprintf(file->name, sizeof file->name, "%s", name);
    append_to_file(file, bytes, size);
}

static void write_maze(void *context, const char *name, maze_map *maze)
{
    memory_file text = {0};
    if (maze_write(maze, "maze", (maze_sink){append_to_file, &text}, NULL) == MAZE_OK)
        write_file(context, name, text.data, text.size);
    free(text.data);
    maze_free(maze);
}

static void rename_file(void *context, const char *name, const char *new_name)
{
    memory_store *store = context;
    if (!file_in(store, name))
        return;
    remove_file(store, new_name, false);
    memory_file *file = &store->files[file_in(store, name) - store->files];
    snprintf(file->name, sizeof file->name, "%s", new_name);
}

static void hold_file(void *context, const char *name)
{
    memory_store *store = context;
    snprintf(store->held, sizeof store->held, "%s", name ? name : "");
}

static mz_record get_record(void *context, const char *key)
{
    return mz_records_get(&((memory_store *)context)->records, key);
}

static void add_record(void *context, const mz_record *news)
{
    mz_records_add(&((memory_store *)context)->records, news);
}

static int64_t today(void *context)
{
    return ((memory_store *)context)->today;
}

void open_memory_store(memory_store *store)
{
    *store = (memory_store){.store = {store, read_file, has_file, list_files, write_file, write_maze,
                                      remove_file, rename_file, hold_file, get_record, add_record, today, 1}};
}

void close_memory_store(memory_store *store)
{
    while (store->file_count > 0)
        free(store->files[--store->file_count].data);
    mz_records_free(&store->records);
}
