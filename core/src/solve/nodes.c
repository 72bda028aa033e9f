/* The explorer's numbering of worlds, and the memory that it keeps for each. */
#include "solve/explorer.h"

#include <string.h>

enum { FIRST_HASHED_ROOM = 256 };

/* A search spends most of its time waiting for the table's memory. So a slot's spare bits hold a part of the
 * hash, which saves looking at most other worlds, and slots are asked for before they are needed. */
#define NODE_BITS (2U * MZ_MAX_HASHED_WORLDS - 1)
enum { SLOTS_AHEAD = 16 };

/* Lengthens an array, and clears the new part. A new array is not touched, so pages that stay unused cost
 * nothing. */
static void *lengthened(mz_explorer *explorer, void *array, size_t old_count, size_t count, size_t size)
{
    char *longer = array ? mz_reallocate(array, count, size) : mz_allocate(count, size);
    if (!longer) {
        explorer->status = MAZE_NO_MEMORY;
        return array;
    }
    if (array)
        memset(longer + old_count * size, 0, (count - old_count) * size);
    return longer;
}

static const uint32_t *words_of(const mz_explorer *explorer, mz_node node)
{
    return explorer->packed.items + node * explorer->world_words;
}

static uint64_t hash_of(const mz_explorer *explorer, const uint32_t *words)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < explorer->world_words; i++)
        hash = (hash << 32 | hash >> 32) * 0x9e3779b97f4a7c15U + words[i];
    return mz_mix(hash);
}

static uint32_t tag_of(uint64_t hash)
{
    return (uint32_t)(hash >> 32) & ~NODE_BITS;
}

static size_t first_slot(const mz_explorer *explorer, uint64_t hash)
{
    return (size_t)hash & (2 * (size_t)explorer->room - 1);
}

static bool has_words(const mz_explorer *explorer, mz_node node, const uint32_t *words)
{
    const uint32_t *its_words = words_of(explorer, node);
    size_t same = 0;
    while (same < explorer->world_words && its_words[same] == words[same])
        same++;
    return same == explorer->world_words;
}

/* The slot that holds a world, or the empty one where it belongs. */
static uint32_t *slot_for(const mz_explorer *explorer, const uint32_t *words, uint64_t hash)
{
    for (size_t index = first_slot(explorer, hash);; index = first_slot(explorer, index + 1)) {
        uint32_t *slot = &explorer->table[index];
        if (*slot == 0 ||
            ((*slot & ~NODE_BITS) == tag_of(hash) && has_words(explorer, (*slot & NODE_BITS) - 1, words)))
            return slot;
    }
}

static void refill_table(mz_explorer *explorer)
{
    for (mz_node node = 0; node < explorer->count; node++) {
        if (node + SLOTS_AHEAD < explorer->count)
            MZ_PREFETCH(&explorer->table[first_slot(
                explorer, hash_of(explorer, words_of(explorer, node + SLOTS_AHEAD)))]);
        uint64_t hash = hash_of(explorer, words_of(explorer, node));
        *slot_for(explorer, words_of(explorer, node), hash) = tag_of(hash) | (node + 1);
    }
}

static void make_room(mz_explorer *explorer, uint32_t room)
{
    uint32_t old = explorer->room;
    explorer->reached =
        lengthened(explorer, explorer->reached, mz_words(old), mz_words(room), sizeof(mz_word));
    if ((explorer->options & MZ_KEEP_PARENTS) && explorer->rules.plain)
        explorer->ways_back = lengthened(explorer, explorer->ways_back, old, room, 1);
    else if (explorer->options & MZ_KEEP_PARENTS)
        explorer->parents = lengthened(explorer, explorer->parents, old, room, sizeof(mz_node));
    if (explorer->options & MZ_KEEP_NOTES)
        explorer->notes = lengthened(explorer, explorer->notes, old, room, sizeof(uint32_t));
    if (explorer->hashed) {
        mz_release(explorer->table);
        explorer->table = lengthened(explorer, NULL, 0, 2 * (size_t)room, sizeof(mz_node));
    }
    if (explorer->status != MAZE_OK)
        return;
    explorer->room = room;
    if (explorer->hashed)
        refill_table(explorer);
}

bool mz_has_dense_nodes(const mz_rules *rules)
{
    return rules->plain || (rules->actor_count == 0 && rules->breakable_count == 0 &&
                            mz_possible_worlds(rules) <= (double)MZ_MAX_DENSE_WORLDS);
}

maze_status mz_explorer_begin(mz_explorer *explorer, const mz_rules *rules, unsigned options)
{
    double worlds = mz_possible_worlds(rules);
    bool hashed = !mz_has_dense_nodes(rules);
    *explorer = (mz_explorer){
        .rules = *rules, .options = options, .hashed = hashed, .world_words = mz_world_words(rules)};
    explorer->most_worlds =
        hashed ? (uint32_t)mz_min(MZ_MAX_HASHED_WORLDS, MZ_MAX_PACKED_WORDS / (int)explorer->world_words)
               : (uint32_t)worlds;
    make_room(explorer, hashed ? FIRST_HASHED_ROOM : explorer->most_worlds);
    explorer->count = hashed ? 0 : explorer->room;
    return explorer->status;
}

void mz_explorer_end(mz_explorer *explorer)
{
    mz_release(explorer->reached);
    mz_release(explorer->parents);
    mz_release(explorer->ways_back);
    mz_release(explorer->notes);
    mz_release(explorer->table);
    mz_list_free(&explorer->packed);
    mz_list_free(&explorer->wave);
    mz_list_free(&explorer->next_wave);
}

static mz_node hashed_node(mz_explorer *explorer, const mz_world_key *key)
{
    uint32_t *slot = slot_for(explorer, key->words, key->hash);
    if (*slot != 0)
        return (*slot & NODE_BITS) - 1;

    if (explorer->count >= explorer->most_worlds)
        explorer->status = MAZE_TOO_BIG_TO_CHECK;
    else if (!mz_list_reserve(&explorer->packed, explorer->world_words))
        explorer->status = MAZE_NO_MEMORY;
    else if (explorer->count == explorer->room)
        make_room(explorer, 2 * explorer->room);
    if (explorer->status != MAZE_OK)
        return MZ_NO_NODE;
    for (size_t i = 0; i < explorer->world_words; i++)
        explorer->packed.items[explorer->packed.count++] = key->words[i];
    *slot_for(explorer, key->words, key->hash) = tag_of(key->hash) | (explorer->count + 1);
    return explorer->count++;
}

void mz_key_of(const mz_explorer *explorer, const mz_world *world, mz_world_key *key)
{
    if (!explorer->hashed) {
        key->hash = mz_dense_node(&explorer->rules, world);
    } else if (explorer->status == MAZE_OK) {
        mz_world_pack(&explorer->rules, world, key->words);
        key->hash = hash_of(explorer, key->words);
        MZ_PREFETCH(&explorer->table[first_slot(explorer, key->hash)]);
    }
}

mz_node mz_node_of_key(mz_explorer *explorer, const mz_world_key *key)
{
    if (explorer->status != MAZE_OK)
        return MZ_NO_NODE;
    return explorer->hashed ? hashed_node(explorer, key) : (mz_node)key->hash;
}

mz_node mz_node_of(mz_explorer *explorer, const mz_world *world)
{
    mz_world_key key;
    mz_key_of(explorer, world, &key);
    return mz_node_of_key(explorer, &key);
}

mz_world mz_world_of(const mz_explorer *explorer, mz_node node)
{
    if (explorer->hashed)
        return mz_world_unpack(&explorer->rules, words_of(explorer, node));
    uint32_t cells = explorer->rules.maze->grid.cells;
    return (mz_world){.mouse = node % cells, .flags = node / cells};
}

mz_cell mz_node_cell(const mz_explorer *explorer, mz_node node)
{
    return explorer->rules.plain ? node : mz_world_of(explorer, node).mouse;
}
