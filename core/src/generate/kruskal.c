/* Takes every wall once, in random order, and removes it if the cells on its two sides are in different
 * sets. The time goes on cache misses in the sets, so walls are drawn in batches and the memory that they
 * will need is asked for ahead. */
#include "base/sets.h"
#include "generate/shuffle.h"
#include "generate/steps.h"

enum { BATCH = 1024, FAR_AHEAD = 48, NEAR_AHEAD = 24, NEAREST_AHEAD = 8 };

typedef struct wall {
    mz_cell a, b;
    uint32_t edge;
} wall;

typedef struct kruskal {
    mz_shuffle order;
    uint32_t drawn;
    uint32_t next, count;
    wall batch[BATCH + FAR_AHEAD];
} kruskal;

static void begin(mz_generator *generator)
{
    kruskal *state = generator->state;
    state->order = mz_shuffle_make(mz_edge_count(&generator->field.maze->grid), &generator->random);
}

/* Whether an edge number is a wall between two rooms. */
static bool find_wall(const maze_map *maze, uint32_t edge, wall *found)
{
    mz_cell cell = edge / (uint32_t)maze->grid.kind->edges_per_cell;
    mz_link links[MZ_MAX_WAYS];
    int ways = cell < maze->grid.cells && mz_is_inside(maze, cell) ? mz_links(&maze->grid, cell, links) : 0;
    for (int way = 0; way < ways; way++)
        if (links[way].edge == edge && mz_is_inside(maze, links[way].to)) {
            *found = (wall){cell, links[way].to, edge};
            return true;
        }
    return false;
}

static void draw_batch(const mz_field *field, kruskal *state)
{
    const mz_grid *grid = &field->maze->grid;
    const mz_shuffle order = state->order;
    uint32_t edges[BATCH], count = 0, width = (uint32_t)grid->width, cells = grid->cells;
    for (uint32_t i = 0, first = state->drawn; i < BATCH; i++)
        edges[i] = mz_shuffled(&order, first + i);
    if (field->square && field->rooms == cells) {
        for (uint32_t i = 0; i < BATCH; i++) {
            uint32_t south = edges[i] % 2;
            mz_cell a = edges[i] / 2, b = a + 1 + south * (width - 1);
            state->batch[count] = (wall){a, b, edges[i]};
            count += (uint32_t)(b < cells) & (south | (uint32_t)(b % width != 0));
        }
    } else {
        for (uint32_t i = 0; i < BATCH; i++)
            count += find_wall(field->maze, edges[i], &state->batch[count]);
    }
    state->batch[count] = (wall){0};
    state->drawn += BATCH;
    state->next = 0;
    state->count = count;
}

MZ_HOT mz_cell parent_of(const int32_t *sets, mz_cell cell)
{
    return sets[cell] > 0 ? (mz_cell)sets[cell] - 1 : cell;
}

MZ_HOT void step(mz_generator *generator)
{
    kruskal *state = generator->state;
    int32_t *sets = generator->sets;
    while (state->next == state->count)
        draw_batch(&generator->field, state);
    const wall *now = &state->batch[state->next++];
    if (state->next + FAR_AHEAD <= state->count) {
        MZ_PREFETCH(&sets[now[FAR_AHEAD].a]);
        MZ_PREFETCH(&sets[now[FAR_AHEAD].b]);
        MZ_PREFETCH(&sets[parent_of(sets, now[NEAR_AHEAD].a)]);
        MZ_PREFETCH(&sets[parent_of(sets, now[NEAR_AHEAD].b)]);
        MZ_PREFETCH(&generator->field.walls[now[NEAREST_AHEAD].edge / 64]);
    }
    if (mz_sets_join(sets, now->a, now->b)) {
        mz_bit_clear(generator->field.walls, now->edge);
        generator->done = ++generator->passages == generator->field.rooms - 1;
    }
}

MZ_DEFINE_ADVANCE(step)

static void show(const mz_generator *generator, mz_insight *insight)
{
    const kruskal *state = generator->state;
    if (state->next > 0)
        insight->marks[state->batch[state->next - 1].a] = insight->marks[state->batch[state->next - 1].b] =
            MZ_CURRENT;
}

const mz_generator_kind mz_kruskal = {.name = "kruskal",
                                      .letter = 'K',
                                      .needs_sets = true,
                                      .state_size = sizeof(kruskal),
                                      .begin = begin,
                                      .advance = advance,
                                      .show = show};
