/* A list used as a binary heap of items by rank, lowest first. Each entry is two numbers: rank, then item. */
#ifndef MZ_HEAP_H
#define MZ_HEAP_H

#include "generate/steps.h"

MZ_HOT void mz_heap_push(mz_generator *generator, uint32_t rank, uint32_t item)
{
    if (!mz_make_room(generator, 2))
        return;
    uint32_t *heap = generator->list.items;
    size_t hole = generator->list.count / 2;
    generator->list.count += 2;
    for (; hole > 0 && heap[2 * ((hole - 1) / 2)] > rank; hole = (hole - 1) / 2)
        memcpy(&heap[2 * hole], &heap[2 * ((hole - 1) / 2)], 2 * sizeof *heap);
    heap[2 * hole] = rank;
    heap[2 * hole + 1] = item;
}

/* The heap must not be empty. */
MZ_HOT uint32_t mz_heap_pop(mz_generator *generator)
{
    generator->list.count -= 2;
    uint32_t *heap = generator->list.items, item = heap[1];
    size_t last = generator->list.count / 2, hole = 0;
    for (size_t child = 1; child < last; child = 2 * hole + 1) {
        child += heap[2 * child + 2] < heap[2 * child];
        if (heap[2 * child] >= heap[2 * last])
            break;
        memcpy(&heap[2 * hole], &heap[2 * child], 2 * sizeof *heap);
        hole = child;
    }
    memmove(&heap[2 * hole], &heap[2 * last], 2 * sizeof *heap);
    return item;
}

#endif
