/* Growing text or bytes. All zeros is an empty buffer. */
#ifndef MZ_BUFFER_H
#define MZ_BUFFER_H

#include <maze/format.h>

typedef struct mz_buffer {
    char *bytes; /* with a terminator after them, once anything has been added */
    size_t size, capacity;
    bool failed; /* memory ran out; later additions are dropped, so that a writer need check only once */
} mz_buffer;

void mz_buffer_add(mz_buffer *buffer, const void *bytes, size_t size);
void mz_buffer_add_text(mz_buffer *buffer, const char *text);
void mz_buffer_add_number(mz_buffer *buffer, uint64_t number);
maze_sink mz_buffer_sink(mz_buffer *buffer);
void mz_buffer_free(mz_buffer *buffer);

static inline const char *mz_buffer_text(const mz_buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

#endif
