/* Swells the ink until small gaps close, and then gives back to the paper every pixel that can return without
 * opening one again, the farthest from the ink first. What stays is a hairline across each gap. */
#include "import/trace/sketch.h"

#include "base/list.h"

enum { SWOLLEN = MZ_OTHER_INK + 1 };

/* Takes pixels off `waiting`. One that returns may free its neighbours, of those at least `least` from ink.
 */
static bool give_back(mz_mask *ink, const uint16_t *distances, int least, mz_list *waiting)
{
    while (waiting->count > 0) {
        const uint32_t place = waiting->items[--waiting->count];
        const int x = (int)(place % (uint32_t)ink->width), y = (int)(place / (uint32_t)ink->width);
        if (ink->at[place] != SWOLLEN || mz_stretches_round(ink, x, y, true) != 1)
            continue;
        ink->at[place] = 0;
        for (int i = 0; i < 8; i++) {
            const size_t next = mz_mask_index(ink, x + mz_ring_x[i], y + mz_ring_y[i]);
            if (mz_mask_get(ink, x + mz_ring_x[i], y + mz_ring_y[i]) == SWOLLEN && distances[next] >= least &&
                !mz_list_push(waiting, (uint32_t)next))
                return false;
        }
    }
    return true;
}

bool mz_mend_strokes(mz_mask *ink, double widest)
{
    const int reach = (int)(MZ_FIFTHS * (widest + 1) / 2);
    uint16_t *distances = mz_distances(ink, MZ_NOT_PAPER);
    mz_list *by_distance = mz_allocate((size_t)reach + 1, sizeof *by_distance);
    bool fits = distances && by_distance;
    for (size_t i = 0; fits && i < mz_mask_size(ink); i++)
        if (distances[i] > 0 && distances[i] <= reach) {
            ink->at[i] = SWOLLEN;
            fits = mz_list_push(&by_distance[distances[i]], (uint32_t)i);
        }
    for (int distance = reach; by_distance && distance > 0; distance--) {
        fits = fits && give_back(ink, distances, distance, &by_distance[distance]);
        mz_list_free(&by_distance[distance]);
    }
    mz_release(by_distance);
    mz_release(distances);
    return fits;
}
