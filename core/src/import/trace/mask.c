#include "import/trace/mask.h"

#include "base/list.h"

const int mz_ring_x[8] = {0, 1, 1, 1, 0, -1, -1, -1}, mz_ring_y[8] = {-1, -1, 0, 1, 1, 1, 0, -1};

bool mz_mask_create(mz_mask *mask, int width, int height)
{
    *mask = (mz_mask){width, height, mz_allocate((size_t)width, (size_t)height)};
    return mask->at != NULL;
}

bool mz_mask_crop(const mz_mask *mask, mz_bounds bounds, mz_mask *part)
{
    if (!mz_mask_create(part, bounds.right - bounds.left, bounds.bottom - bounds.top))
        return false;
    for (int y = 0; y < part->height; y++)
        for (int x = 0; x < part->width; x++)
            part->at[mz_mask_index(part, x, y)] = mz_mask_get(mask, bounds.left + x, bounds.top + y);
    return true;
}

int mz_stretches_round(const mz_mask *mask, int x, int y, bool of_paper)
{
    bool ring[8];
    for (int i = 0; i < 8; i++)
        ring[i] = (mz_mask_get(mask, x + mz_ring_x[i], y + mz_ring_y[i]) == 0) == of_paper;
    int stretches = 0;
    for (int i = 0; i < 8; i += 2)
        stretches += ring[i] && !(ring[i + 1] && ring[(i + 2) % 8]);
    return stretches;
}

/* One pass of a chamfer: `step` is 1 from the top left, and -1 from the bottom right. */
static void spread(const mz_mask *mask, uint16_t *distances, int step)
{
    enum { SLANT = 7 };
    const int width = mask->width, first = step > 0 ? 0 : width - 1, last = width - 1 - first;
    const uint16_t *before = NULL;
    for (int y = step > 0 ? 0 : mask->height - 1; y >= 0 && y < mask->height; y += step) {
        uint16_t *row = distances + mz_mask_index(mask, 0, y);
        for (int x = first, previous = UINT16_MAX; x != last + step; x += step) {
            int least = mz_min(row[x], previous + MZ_FIFTHS);
            if (before)
                least = mz_min(mz_min(least, before[x] + MZ_FIFTHS),
                               mz_min(before[mz_max(x - 1, 0)], before[mz_min(x + 1, width - 1)]) + SLANT);
            previous = row[x] = (uint16_t)least;
        }
        before = row;
    }
}

uint16_t *mz_distances(const mz_mask *mask, unsigned values)
{
    uint16_t *distances = mz_allocate(mz_mask_size(mask), sizeof *distances);
    if (!distances)
        return NULL;
    for (size_t i = 0; i < mz_mask_size(mask); i++)
        distances[i] = mz_is_among(mask->at[i], values) ? 0 : UINT16_MAX;
    spread(mask, distances, 1);
    spread(mask, distances, -1);
    return distances;
}

/* Labels the piece that a place is in. */
static bool flood(const mz_mask *mask, unsigned values, mz_pieces *pieces, mz_list *waiting, int x, int y)
{
    mz_piece *piece = &pieces->list[++pieces->count];
    *piece = (mz_piece){.bounds = {x, y, x + 1, y + 1}, .x = x, .y = y};
    pieces->labels[mz_mask_index(mask, x, y)] = pieces->count;
    for (;;) {
        piece->area++;
        piece->bounds = mz_bounds_joined(piece->bounds, (mz_bounds){x, y, x + 1, y + 1});
        for (int i = 0; i < 8; i += values == MZ_PAPER ? 2 : 1) {
            const int next_x = x + mz_ring_x[i], next_y = y + mz_ring_y[i];
            const size_t next = mz_mask_index(mask, next_x, next_y);
            if (!mz_mask_has(mask, next_x, next_y) || !mz_is_among(mask->at[next], values)) {
                piece->outline += i % 2 == 0;
            } else if (pieces->labels[next] == 0) {
                pieces->labels[next] = pieces->count;
                if (!mz_list_push(waiting, (uint32_t)next))
                    return false;
            }
        }
        if (waiting->count == 0)
            return true;
        const uint32_t place = waiting->items[--waiting->count];
        x = (int)(place % (uint32_t)mask->width);
        y = (int)(place / (uint32_t)mask->width);
    }
}

bool mz_find_pieces(const mz_mask *mask, unsigned values, mz_pieces *pieces)
{
    *pieces = (mz_pieces){.labels = mz_allocate(mz_mask_size(mask), sizeof *pieces->labels)};
    mz_list waiting = {0};
    size_t capacity = 0;
    bool fits = pieces->labels != NULL;
    for (size_t i = 0; fits && i < mz_mask_size(mask); i++)
        if (pieces->labels[i] == 0 && mz_is_among(mask->at[i], values)) {
            mz_piece *grown = mz_grow(pieces->list, &capacity, (size_t)pieces->count + 2, sizeof *grown);
            pieces->list = grown ? grown : pieces->list;
            fits = grown && flood(mask, values, pieces, &waiting, (int)(i % (size_t)mask->width),
                                  (int)(i / (size_t)mask->width));
        }
    mz_list_free(&waiting);
    return fits;
}

void mz_pieces_free(mz_pieces *pieces)
{
    mz_release(pieces->labels);
    mz_release(pieces->list);
    *pieces = (mz_pieces){0};
}

void mz_mark_pieces(mz_mask *mask, const mz_pieces *pieces, uint8_t value)
{
    for (size_t i = 0; i < mz_mask_size(mask); i++)
        if (pieces->labels[i] != 0 && pieces->list[pieces->labels[i]].chosen)
            mask->at[i] = value;
}
