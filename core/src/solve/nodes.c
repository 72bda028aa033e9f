/* The explorer's numbering of worlds, and the memory that it keeps for each. */
#include "solve/explorer.h"

#include <string.h>

enum { FIRST_HASHED_ROOM = 256 };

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

/* The slot that holds a world, or the empty one where it belongs. */
static mz_node *slot_for(const mz_explorer *explorer, const uint32_t *words)
{
    size_t length = explorer->world_words, mask = 2 * (size_t)explorer->room - 1;
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i++)
        hash = mz_hash_add(hash, words[i]);
    for (size_t index = (size_t)hash & mask;; index = (index + 1) & mask) {
        mz_node *slot = &explorer->table[index];
        if (*slot == 0 || memcmp(words_of(explorer, *slot - 1), words, length * sizeof *words) == 0)
            return slot;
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
    for (mz_node node = 0; explorer->hashed && node < explorer->count; node++)
        *slot_for(explorer, words_of(explorer, node)) = node + 1;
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

static mz_node hashed_node(mz_explorer *explorer, const mz_world *world)
{
    uint32_t words[MZ_MAX_WORLD_WORDS];
    mz_world_pack(&explorer->rules, world, words);
    mz_node *slot = slot_for(explorer, words);
    if (*slot != 0)
        return *slot - 1;

    size_t length = explorer->world_words;
    if (explorer->count >= explorer->most_worlds)
        explorer->status = MAZE_TOO_BIG_TO_CHECK;
    else if (!mz_list_reserve(&explorer->packed, length))
        explorer->status = MAZE_NO_MEMORY;
    else if (explorer->count == explorer->room)
        make_room(explorer, 2 * explorer->room);
    if (explorer->status != MAZE_OK)
        return MZ_NO_NODE;
    memcpy(explorer->packed.items + explorer->packed.count, words, length * sizeof *words);
    explorer->packed.count += length;
    *slot_for(explorer, words) = explorer->count + 1;
    return explorer->count++;
}

mz_node mz_node_of(mz_explorer *explorer, const mz_world *world)
{
    if (explorer->status != MAZE_OK)
        return MZ_NO_NODE;
    return explorer->hashed ? hashed_node(explorer, world) : mz_dense_node(&explorer->rules, world);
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
