/* Gives every wall a random weight, and grows from one room by always taking down the lightest wall between
 * the maze and a room beyond it. The result is the minimum spanning tree, so it has Kruskal's texture.
 * A wall is weighed when it is first met, which happens only once. */
#include "generate/heap.h"

enum { WAY_BITS = 3, WAY_MASK = 7 };

MZ_HOT void weigh_walls(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    mz_spot around[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_field_around(field, generator->at, around); way < ways; way++) {
        int stage = mz_stage(field, around[way]);
        if (stage == MZ_FRESH || stage == MZ_PENDING) {
            field->spots[around[way]] = MZ_PENDING;
            mz_heap_push(generator, (uint32_t)mz_random_next(&generator->random),
                         generator->at << WAY_BITS | (uint32_t)way);
        }
    }
}

static void begin(mz_generator *generator)
{
    mz_begin_anywhere(generator);
    weigh_walls(generator);
}

MZ_HOT void step(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    int way;
    do {
        uint32_t wall = mz_heap_pop(generator);
        generator->at = wall >> WAY_BITS;
        way = (int)(wall & WAY_MASK);
    } while (mz_stage(field, mz_field_beyond(field, generator->at, way)) == MZ_CARVED);
    mz_tunnel(generator, way);
    weigh_walls(generator);
}

MZ_DEFINE_ADVANCE(step)

const mz_generator_kind mz_true_prim = {
    .name = "true-prim", .letter = 'T', .begin = begin, .advance = advance};
