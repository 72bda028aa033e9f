/* SHA-1, as FIPS 180-4 gives it. The keys of Quick Maze records rest on it; nothing here needs it to be
 * secure. */
#ifndef MZ_SHA1_H
#define MZ_SHA1_H

#include <stddef.h>
#include <stdint.h>

/* Start from mz_sha1_begin(). */
typedef struct mz_sha1 {
    uint32_t state[5];
    uint8_t block[64];
    uint64_t length;
} mz_sha1;

mz_sha1 mz_sha1_begin(void);
void mz_sha1_add(mz_sha1 *hash, const void *bytes, size_t size);
/* The digest's first eight bytes, with the first as the highest. */
uint64_t mz_sha1_end(mz_sha1 *hash);

#endif
