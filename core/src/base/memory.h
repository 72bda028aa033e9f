/* All of the core's allocations go through here, so that a test can make any allocation fail. */
#ifndef MZ_MEMORY_H
#define MZ_MEMORY_H

#include <stddef.h>

/* Zeroed. Like mz_reallocate(), it returns NULL on failure or overflow, and only then. */
void *mz_allocate(size_t count, size_t size);
void *mz_reallocate(void *block, size_t count, size_t size);
void mz_release(void *block);

#define MZ_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
