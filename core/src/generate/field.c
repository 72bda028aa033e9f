#include "generate/field.h"

/* These repeat one, two or three ways to fill an entry of mz_way_choices. */
#define ONE(a) ((a)*0x555555U)
#define TWO(a, b) (((a) | (b) << 2) * 0x111111U)
#define THREE(a, b, c) (((a) | (b) << 2 | (c) << 4) * 0x041041U)

const uint32_t mz_way_choices[16] = {
    0,      ONE(0),    ONE(1),    TWO(0, 1),      ONE(2),    TWO(0, 2),      TWO(1, 2),      THREE(0, 1, 2),
    ONE(3), TWO(0, 3), TWO(1, 3), THREE(0, 1, 3), TWO(2, 3), THREE(0, 2, 3), THREE(1, 2, 3), 0xe4e4e4U};

static void mark_margin(mz_field *field)
{
    uint32_t stride = field->stride;
    memset(field->spots, MZ_ABSENT, stride);
    memset(field->spots + field->size - stride, MZ_ABSENT, stride);
    for (mz_spot spot = stride - 1; spot < field->size; spot += stride)
        field->spots[spot] = MZ_ABSENT;
}

/* Goes a word at a time, since no monitor is called here and most words of a large shape are uniform. */
static void mark_outside(mz_field *field, mz_cell first, uint32_t count)
{
    uint8_t *spots = field->spots + mz_spot_of(field, first);
    for (uint32_t done = 0; done < count; done += 64) {
        mz_word outside = mz_bits_at(field->maze->outside, first + done);
        if (count - done < 64)
            outside &= ((mz_word)1 << (count - done)) - 1;
        field->rooms -= (uint32_t)mz_count_bits(outside);
        if (outside == ~(mz_word)0) {
            memset(spots + done, MZ_ABSENT, 64);
            continue;
        }
        for (uint8_t *spot = spots + done; outside; outside >>= 1, spot++)
            *spot = outside & 1 ? MZ_ABSENT : MZ_FRESH;
    }
}

bool mz_field_create(mz_field *field, maze_map *maze)
{
    const mz_grid *grid = &maze->grid;
    uint32_t width = (uint32_t)grid->width, stride = width + 1;
    bool square = mz_is_square(grid);
    *field = (mz_field){.maze = maze,
                        .walls = maze->walls,
                        .size = square ? stride * ((uint32_t)grid->height + 2) : grid->cells + 1,
                        .rooms = grid->cells,
                        .square = square,
                        .stride = stride,
                        .step = {0 - stride, 1, stride, UINT32_MAX},
                        .edge_step = {1 - 2 * width, 0, 1, UINT32_MAX - 1}};
    field->spots = mz_allocate(field->size, 1);
    if (!field->spots)
        return false;
    if (square)
        mark_margin(field);
    field->spots[field->size - 1] = MZ_ABSENT;
    for (int row = 0; row < grid->height; row++)
        mark_outside(field, mz_row_start(grid, row), (uint32_t)mz_row_length(grid, row));
    return true;
}

mz_spot mz_field_random_room(const mz_field *field, mz_random *random)
{
    for (;;) {
        mz_spot spot = mz_random_below(random, field->size);
        if (mz_stage(field, spot) != MZ_ABSENT)
            return spot;
    }
}

int mz_field_around_any(const maze_map *maze, mz_spot spot, mz_spot *around)
{
    mz_link links[MZ_MAX_WAYS];
    int ways = mz_links(&maze->grid, spot, links);
    for (int way = 0; way < ways; way++)
        around[way] = links[way].to == MZ_NO_CELL ? maze->grid.cells : links[way].to;
    return ways;
}

void mz_field_carve_any(const maze_map *maze, mz_spot spot, int way)
{
    mz_link links[MZ_MAX_WAYS];
    mz_links(&maze->grid, spot, links);
    mz_bit_clear(maze->walls, links[way].edge);
}
