/* Worlds in a compact form, for storing and comparing. */
#include "rules/rules.h"

#include <string.h>

/* The bits that have not yet filled a word, or have been read from one and not yet used. */
typedef struct pending_bits {
    uint64_t bits;
    int count;
} pending_bits;

static inline void put_bits(pending_bits *pending, uint32_t **words, uint32_t value, int count)
{
    pending->bits |= (uint64_t)value << pending->count;
    pending->count += count;
    if (pending->count >= 32) {
        *(*words)++ = (uint32_t)pending->bits;
        pending->bits >>= 32;
        pending->count -= 32;
    }
}

static inline uint32_t take_bits(pending_bits *pending, const uint32_t **words, int count)
{
    if (pending->count < count) {
        pending->bits |= (uint64_t) * (*words)++ << pending->count;
        pending->count += 32;
    }
    uint32_t value = (uint32_t)(pending->bits & (((uint64_t)1 << count) - 1));
    pending->bits >>= count;
    pending->count -= count;
    return value;
}

size_t mz_world_words(const mz_rules *rules)
{
    int bits = rules->cell_bits + rules->flag_count + rules->actor_count * (rules->cell_bits + 1) +
               rules->breakable_count;
    return (size_t)(bits + 31) / 32;
}

/* An actor's place is rotated, which brings MZ_SUNK down to the lowest bit. */
void mz_world_pack(const mz_rules *rules, const mz_world *world, uint32_t *words)
{
    pending_bits pending = {0};
    put_bits(&pending, &words, world->mouse, rules->cell_bits);
    put_bits(&pending, &words, world->flags, rules->flag_count);
    for (int i = 0; i < rules->actor_count; i++)
        put_bits(&pending, &words, world->actors[i] << 1 | world->actors[i] >> 31, rules->cell_bits + 1);
    for (int i = 0; i < rules->breakable_count; i += 32)
        put_bits(&pending, &words, world->broken[i / 32], mz_min(32, rules->breakable_count - i));
    if (pending.count > 0)
        *words = (uint32_t)pending.bits;
}

mz_world mz_world_unpack(const mz_rules *rules, const uint32_t *words)
{
    pending_bits pending = {0};
    mz_world world; /* clearing the parts that are not used would take longer than all the rest */
    world.mouse = take_bits(&pending, &words, rules->cell_bits);
    world.flags = take_bits(&pending, &words, rules->flag_count);
    for (int i = 0; i < rules->actor_count; i++) {
        uint32_t rotated = take_bits(&pending, &words, rules->cell_bits + 1);
        world.actors[i] = rotated >> 1 | rotated << 31;
    }
    for (int i = 0; i < rules->breakable_count; i += 32)
        world.broken[i / 32] = take_bits(&pending, &words, mz_min(32, rules->breakable_count - i));
    return world;
}

bool mz_same_world(const mz_rules *rules, const mz_world *a, const mz_world *b)
{
    return a->mouse == b->mouse && a->flags == b->flags &&
           memcmp(a->actors, b->actors, (size_t)rules->actor_count * sizeof *a->actors) == 0 &&
           memcmp(a->broken, b->broken, (size_t)(rules->breakable_count + 31) / 32 * sizeof *a->broken) == 0;
}
