/* A store that keeps its files in memory, by the C library's own allocator. */
#ifndef TESTS_MEMORY_STORE_H
#define TESTS_MEMORY_STORE_H

#include "frontend/store.h"

typedef struct memory_file {
    char name[96];
    char *data; /* with a terminator */
    size_t size;
} memory_file;

typedef struct memory_store {
    mz_store store;
    memory_file files[96]; /* the oldest first */
    size_t file_count;
    mz_records records;
    char held[96], held_by_another[96];
    bool full; /* every write fails */
    int64_t today;
} memory_store;

/* It must stay where it is until it is closed. */
void open_memory_store(memory_store *store);
void close_memory_store(memory_store *store);
/* NULL if there is none. */
const memory_file *file_in(const memory_store *store, const char *name);
/* A sink for a memory_file. */
bool append_to_file(void *file, const void *bytes, size_t size);
/* The caller frees its data, which is NULL if the file cannot be read. */
memory_file file_from_disk(const char *path);

#endif
