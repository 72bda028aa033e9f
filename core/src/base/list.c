#include "base/list.h"

#include "base/memory.h"

/* The out-of-memory tests set it to 0, so that short lists must grow too. */
#ifndef MZ_SPARE_ITEMS
#define MZ_SPARE_ITEMS 16
#endif

void *mz_grow(void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    if (items && wanted <= *capacity)
        return items;
    size_t room = wanted + wanted / 2 + MZ_SPARE_ITEMS;
    void *grown = mz_reallocate(items, room, item_size);
    if (grown)
        *capacity = room;
    return grown;
}

bool mz_list_reserve(mz_list *list, size_t extra)
{
    uint32_t *items = mz_grow(list->items, &list->capacity, list->count + extra, sizeof *items);
    if (items)
        list->items = items;
    return items != NULL;
}

static void exchange(mz_list *list, size_t a, size_t b)
{
    uint32_t held = list->items[a];
    list->items[a] = list->items[b];
    list->items[b] = held;
}

void mz_list_reverse(mz_list *list)
{
    for (size_t i = 0; i < list->count / 2; i++)
        exchange(list, i, list->count - 1 - i);
}

void mz_list_shuffle(mz_list *list, mz_random *random)
{
    for (size_t left = list->count; left > 1; left--)
        exchange(list, left - 1, mz_random_below(random, (uint32_t)left));
}

void mz_list_free(mz_list *list)
{
    mz_release(list->items);
    *list = (mz_list){0};
}
