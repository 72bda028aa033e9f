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
    return explorer->packed.items + node * mz_world_words(&explorer->rules);
}

/* The slot that holds a world, or the empty one where it belongs. */
static mz_node *slot_for(const mz_explorer *explorer, const uint32_t *words)
{
    size_t length = mz_world_words(&explorer->rules), mask = 2 * (size_t)explorer->room - 1;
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

maze_status mz_explorer_begin(mz_explorer *explorer, const mz_rules *rules, unsigned options)
{
    double worlds = mz_possible_worlds(rules);
    bool hashed = !rules->plain && worlds > (double)MZ_MAX_DENSE_WORLDS;
    *explorer = (mz_explorer){.rules = *rules, .options = options, .hashed = hashed};
    make_room(explorer, hashed ? FIRST_HASHED_ROOM : (uint32_t)worlds);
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

maze_status mz_explorer_error(const mz_explorer *explorer, maze_error *error)
{
    if (explorer->status == MAZE_TOO_COMPLEX)
        return mz_fail_count(error, MAZE_TOO_COMPLEX, explorer->count + 1, MZ_MAX_HASHED_WORLDS);
    return mz_fail(error, explorer->status);
}

static mz_node hashed_node(mz_explorer *explorer, const mz_world *world)
{
    uint32_t words[MZ_MAX_WORLD_WORDS] = {0};
    mz_world_pack(&explorer->rules, world, words);
    mz_node *slot = slot_for(explorer, words);
    if (*slot != 0)
        return *slot - 1;

    size_t length = mz_world_words(&explorer->rules);
    if (explorer->count == MZ_MAX_HASHED_WORLDS)
        explorer->status = MAZE_TOO_COMPLEX;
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

/* A dense node is a number in mixed bases. Its digits, from the lowest, are the mouse, the flags and the
 * actors. */
mz_node mz_node_of(mz_explorer *explorer, const mz_world *world)
{
    if (explorer->status != MAZE_OK)
        return MZ_NO_NODE;
    if (explorer->hashed)
        return hashed_node(explorer, world);
    const mz_rules *rules = &explorer->rules;
    uint32_t cells = rules->maze->grid.cells, number = 0;
    for (int i = rules->actor_count - 1; i >= 0; i--)
        number = number * (cells + 1) + (world->actors[i] == MZ_NO_CELL ? cells : world->actors[i]);
    return (number << rules->flag_count | (uint32_t)world->flags) * cells + world->mouse;
}

mz_world mz_world_of(const mz_explorer *explorer, mz_node node)
{
    const mz_rules *rules = &explorer->rules;
    if (explorer->hashed)
        return mz_world_unpack(rules, words_of(explorer, node));
    uint32_t cells = rules->maze->grid.cells, number = node / cells;
    mz_world world = {.mouse = node % cells, .flags = number & ((1U << rules->flag_count) - 1)};
    number >>= rules->flag_count;
    for (int i = 0; i < rules->actor_count; i++, number /= cells + 1)
        world.actors[i] = number % (cells + 1) == cells ? MZ_NO_CELL : number % (cells + 1);
    return world;
}

mz_cell mz_node_cell(const mz_explorer *explorer, mz_node node)
{
    return explorer->rules.plain ? node : mz_world_of(explorer, node).mouse;
}
