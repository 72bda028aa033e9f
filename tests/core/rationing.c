#include "rationing.h"

#include <stdlib.h>

static struct {
    int round; /* of the job in hand, from 1 */
    int countdown;
    bool rationed, lasting, refused;
    int live_blocks, blocks_before, refusals;
} heap;
maze_error last_error;

static bool refuses(void)
{
    const bool now = heap.rationed && (--heap.countdown == 0 || (heap.refused && heap.lasting));
    heap.refusals += now && !heap.refused;
    heap.refused |= now;
    return now;
}

/* These three stand in for the library's own. */
void *mz_allocate(size_t count, size_t size)
{
    void *block = refuses() ? NULL : calloc(count ? count : 1, size);
    heap.live_blocks += block != NULL;
    return block;
}

void *mz_reallocate(void *block, size_t count, size_t size)
{
    if (!block)
        return mz_allocate(count, size);
    return refuses() ? NULL : realloc(block, (count ? count : 1) * size);
}

void mz_release(void *block)
{
    heap.live_blocks -= block != NULL;
    free(block);
}

bool another_round(void)
{
    if (heap.round > 0)
        assert_int_equal(heap.live_blocks, heap.blocks_before);
    heap.round = heap.round == 0 || heap.refused ? heap.round + 1 : 0;
    heap.blocks_before = heap.live_blocks;
    heap.countdown = (heap.round + 1) / 2;
    heap.lasting = heap.round % 2 == 0;
    heap.refused = false;
    return heap.round > 0;
}

void ration(void)
{
    heap.rationed = true;
    last_error = (maze_error){0};
}

bool was_refused(bool says_so)
{
    heap.rationed = false;
    assert_int_equal(says_so, heap.refused);
    return heap.refused;
}

bool ran_out(maze_status status)
{
    if (was_refused(status == MAZE_NO_MEMORY))
        assert_int_equal(last_error.status, MAZE_NO_MEMORY);
    else
        assert_ok(status);
    return heap.refused;
}

int start_afresh(void **state)
{
    (void)state;
    heap.round = 0;
    heap.rationed = false;
    return 0;
}

int report_refusals(void **state)
{
    (void)state;
    print_message("%d failures tried\n", heap.refusals);
    return 0;
}
