#include "base/buffer.h"

#include "base/list.h"
#include "base/memory.h"

#include <string.h>

void mz_buffer_add(mz_buffer *buffer, const void *bytes, size_t size)
{
    if (buffer->failed || size == 0)
        return;
    char *grown = mz_grow(buffer->bytes, &buffer->capacity, buffer->size + size + 1, 1);
    buffer->failed = !grown;
    if (!grown)
        return;
    memcpy(grown + buffer->size, bytes, size);
    buffer->size += size;
    grown[buffer->size] = '\0';
    buffer->bytes = grown;
}

void mz_buffer_add_text(mz_buffer *buffer, const char *text)
{
    mz_buffer_add(buffer, text, text ? strlen(text) : 0);
}

void mz_buffer_add_number(mz_buffer *buffer, uint64_t number)
{
    char digits[20], *first = digits + sizeof digits;
    do
        *--first = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    mz_buffer_add(buffer, first, (size_t)(digits + sizeof digits - first));
}

static bool take(void *context, const void *bytes, size_t size)
{
    mz_buffer *buffer = context;
    mz_buffer_add(buffer, bytes, size);
    return !buffer->failed;
}

maze_sink mz_buffer_sink(mz_buffer *buffer)
{
    return (maze_sink){take, buffer};
}

void mz_buffer_free(mz_buffer *buffer)
{
    mz_release(buffer->bytes);
    *buffer = (mz_buffer){0};
}
