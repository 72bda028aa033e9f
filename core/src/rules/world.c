/* Worlds in a compact form, for storing and comparing. */
#include "rules/rules.h"

#include <string.h>

static size_t flag_words(const mz_rules *rules)
{
    return (size_t)(rules->flag_count + 31) / 32;
}

size_t mz_world_words(const mz_rules *rules)
{
    return 1 + flag_words(rules) + (size_t)rules->actor_count;
}

void mz_world_pack(const mz_rules *rules, const mz_world *world, uint32_t *words)
{
    *words++ = world->mouse;
    for (size_t i = 0; i < flag_words(rules); i++)
        *words++ = (uint32_t)(world->flags >> 32 * i);
    for (int i = 0; i < rules->actor_count; i++)
        words[i] = world->actors[i];
}

mz_world mz_world_unpack(const mz_rules *rules, const uint32_t *words)
{
    mz_world world = {.mouse = *words++};
    for (size_t i = 0; i < flag_words(rules); i++)
        world.flags |= (uint64_t)*words++ << 32 * i;
    for (int i = 0; i < rules->actor_count; i++)
        world.actors[i] = words[i];
    return world;
}

bool mz_same_world(const mz_rules *rules, const mz_world *a, const mz_world *b)
{
    return a->mouse == b->mouse && a->flags == b->flags &&
           memcmp(a->actors, b->actors, (size_t)rules->actor_count * sizeof *a->actors) == 0;
}
