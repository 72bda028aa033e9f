/* Growing arrays. */
#ifndef MZ_LIST_H
#define MZ_LIST_H

#include "base/random.h"

#include <stdbool.h>
#include <stddef.h>

/* Returns `items` with room for `wanted` of them, or NULL, leaving `items` as it was. */
void *mz_grow(void *items, size_t *capacity, size_t wanted, size_t item_size);

/* A list of cells or the like. All zeros is an empty list. */
typedef struct mz_list {
    uint32_t *items;
    size_t count, capacity;
} mz_list;

/* Makes room for `extra` more items. */
bool mz_list_reserve(mz_list *list, size_t extra);
void mz_list_reverse(mz_list *list);
void mz_list_shuffle(mz_list *list, mz_random *random);
void mz_list_free(mz_list *list);

static inline bool mz_list_push(mz_list *list, uint32_t item)
{
    if (list->count == list->capacity && !mz_list_reserve(list, 1))
        return false;
    list->items[list->count++] = item;
    return true;
}

/* Removes an item; the last one takes its place. */
static inline uint32_t mz_list_take(mz_list *list, size_t index)
{
    uint32_t item = list->items[index];
    list->items[index] = list->items[--list->count];
    return item;
}

static inline void mz_list_swap(mz_list *a, mz_list *b)
{
    mz_list held = *a;
    *a = *b;
    *b = held;
}

#endif
