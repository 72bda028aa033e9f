#include "base/sha1.h"

#include <string.h>

static uint32_t rotated(uint32_t word, int bits)
{
    return word << bits | word >> (32 - bits);
}

static uint32_t round_value(int round, uint32_t b, uint32_t c, uint32_t d)
{
    if (round < 20)
        return ((b & c) | (~b & d)) + 0x5a827999U;
    if (round < 40)
        return (b ^ c ^ d) + 0x6ed9eba1U;
    if (round < 60)
        return ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdcU;
    return (b ^ c ^ d) + 0xca62c1d6U;
}

static void digest_block(mz_sha1 *hash)
{
    uint32_t words[80] = {0}, v[5];
    for (int i = 0; i < 64; i++)
        words[i / 4] = words[i / 4] << 8 | hash->block[i];
    for (int i = 16; i < 80; i++)
        words[i] = rotated(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
    memcpy(v, hash->state, sizeof v);
    for (int i = 0; i < 80; i++) {
        uint32_t next = rotated(v[0], 5) + round_value(i, v[1], v[2], v[3]) + v[4] + words[i];
        v[1] = rotated(v[1], 30);
        memmove(v + 1, v, 4 * sizeof *v);
        v[0] = next;
    }
    for (int i = 0; i < 5; i++)
        hash->state[i] += v[i];
}

mz_sha1 mz_sha1_begin(void)
{
    return (mz_sha1){.state = {0x67452301U, 0xefcdab89U, 0x98badcfeU, 0x10325476U, 0xc3d2e1f0U}};
}

void mz_sha1_add(mz_sha1 *hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        hash->block[hash->length++ % 64] = ((const uint8_t *)bytes)[i];
        if (hash->length % 64 == 0)
            digest_block(hash);
    }
}

uint64_t mz_sha1_end(mz_sha1 *hash)
{
    uint64_t bits = 8 * hash->length;
    mz_sha1_add(hash, "\x80", 1);
    while (hash->length % 64 != 56)
        mz_sha1_add(hash, "", 1);
    for (int shift = 56; shift >= 0; shift -= 8)
        mz_sha1_add(hash, &(uint8_t){(uint8_t)(bits >> shift)}, 1);
    return (uint64_t)hash->state[0] << 32 | hash->state[1];
}
