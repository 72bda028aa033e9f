#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

void *mz_allocate(size_t count, size_t size)
{
    return calloc(count ? count : 1, size);
}

void *mz_reallocate(void *block, size_t count, size_t size)
{
    return count > SIZE_MAX / size ? NULL : realloc(block, (count ? count : 1) * size);
}

void mz_release(void *block)
{
    free(block);
}
