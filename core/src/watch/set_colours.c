/* Colours the sets like a map. Each set's number gives it a favourite colour, and the larger sets choose
 * first, so they seldom change. It rests on the step alone, however the watch was wound there. */
#include "watch/watch.h"

#include <stdlib.h>
#include <string.h>

typedef struct region {
    uint32_t set, size;
    mz_cell first; /* of a chain through its cells */
} region;

static int larger_first(const void *first, const void *second)
{
    const region *a = first, *b = second;
    if (a->size != b->size)
        return a->size > b->size ? -1 : 1;
    return (a->set > b->set) - (a->set < b->set);
}

/* Adds up the colours round a cell. Those farther off count for far less. */
static void count_round(const mz_watch *watch, mz_cell cell, int reach, uint64_t *borders)
{
    mz_link links[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_links(&watch->maze->grid, cell, links); way < ways; way++) {
        if (links[way].to == MZ_NO_CELL)
            continue;
        borders[mz_set_colour_at(watch, links[way].to)] += reach > 1 ? UINT32_MAX : 1;
        if (reach > 1 && watch->shown.sets[links[way].to] != watch->shown.sets[cell])
            count_round(watch, links[way].to, reach - 1, borders);
    }
}

/* The colour of which there is least within two cells. That is nearly always none. */
static uint8_t choose_colour(const mz_watch *watch, region area, const mz_cell *next)
{
    uint64_t borders[MZ_SET_COLOURS + 1] = {0};
    for (mz_cell cell = area.first, left = area.size; left > 0; cell = next[cell], left--)
        count_round(watch, cell, 2, borders);
    uint32_t best = (area.set - 1) % (MZ_SET_COLOURS - 1) + 1; /* the last, grey, is nobody's favourite */
    for (uint32_t colour = 1; colour <= MZ_SET_COLOURS; colour++)
        best = borders[colour] < borders[best] ? colour : best;
    return (uint8_t)best;
}

maze_status mz_colour_sets(mz_watch *watch)
{
    uint32_t cells = watch->maze->grid.cells, count = 0;
    memset(watch->colours, 0, (size_t)cells + 1);
    if (watch->shown.set_count == 0)
        return MAZE_OK;
    region *regions = mz_allocate((size_t)cells + 1, sizeof *regions);
    mz_cell *next = regions ? mz_allocate(cells, sizeof *next) : NULL;
    if (!next) {
        mz_release(regions);
        return MAZE_NO_MEMORY;
    }
    for (mz_cell cell = 0; cell < cells; cell++) {
        uint32_t set = watch->shown.sets[cell];
        next[cell] = regions[set].first;
        regions[set] = (region){set, regions[set].size + 1, cell};
    }
    for (uint32_t set = 1; set <= cells; set++)
        if (regions[set].size > 0)
            regions[count++] = regions[set];
    qsort(regions, count, sizeof *regions, larger_first);
    for (uint32_t i = 0; i < count; i++)
        watch->colours[regions[i].set] = choose_colour(watch, regions[i], next);
    mz_release(regions);
    mz_release(next);
    return MAZE_OK;
}
