#include "play/wasted_moves.h"

/* A cell, with certain things held. */
typedef struct place {
    uint64_t key;       /* 0 for an empty slot */
    uint32_t last_seen; /* how many steps had been tried by then */
    uint8_t ways_tried;
} place;

typedef struct place_table {
    place *slots;
    size_t count;
} place_table;

static place *place_after(const place_table *table, const mz_game *game, size_t steps)
{
    mz_world world = mz_game_world_after(game, steps);
    uint64_t key = ((uint64_t)world.flags << 32 | world.mouse) + 1;
    size_t slot = (size_t)(mz_hash_add(0, key) % table->count);
    while (table->slots[slot].key != 0 && table->slots[slot].key != key)
        slot = (slot + 1) % table->count;
    table->slots[slot].key = key;
    return &table->slots[slot];
}

size_t mz_count_wasted_moves(const mz_game *game)
{
    place_table table = {.count = 2 * (game->step_count + 1)};
    table.slots = mz_allocate(table.count, sizeof *table.slots);
    if (!table.slots)
        return 0;
    size_t wasted = 0;
    uint32_t tried = 0;
    for (size_t step = 0; step < game->step_count; step++) {
        if (game->steps[step].way == MZ_STEP_BACK)
            continue;
        place *from = place_after(&table, game, step), *to = place_after(&table, game, step + 1);
        uint8_t way = (uint8_t)(1U << game->steps[step].way);
        tried += !(from->ways_tried & way);
        from->ways_tried |= way;
        wasted += to->last_seen == tried;
        to->last_seen = tried;
    }
    mz_release(table.slots);
    return wasted;
}
