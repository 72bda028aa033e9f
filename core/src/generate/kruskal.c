/* Tries every wall once, in random order, and takes it down if the cells on its two sides are in different
 * sets. The order is computed a batch at a time, not stored.
 *
 * Hopping all over a large maze would miss the cache at each wall, so that is done a band of cells at a time.
 * A set is "exposed" if it reaches the boundary of its band. Only a wall between two exposed sets can depend
 * on what happens in other bands: it is deferred, and its sets count as joined, as they will be either way.
 * At the end the deferred walls are tried in order. The maze is exactly that of the bands taking turns, batch
 * by batch. */
#include "base/sets.h"
#include "generate/shuffle.h"
#include "generate/steps.h"

enum {
    BATCH = 1024,
    BAND = 1 << 18,
    MOST_BANDS = MZ_MAX_SIDE * MZ_MAX_SIDE / BAND,
    EXPOSED = -BAND /* added to a root's entry: more than any other set in the band can weigh */
};

/* The fields of a deferred wall in the generator's list. Its sides are boundary cells of its two sets. */
enum { TURN, SIDE_A, SIDE_B, EDGE, RECORD_LENGTH };

typedef struct wall {
    mz_cell a, b;
    uint32_t edge;
} wall;

typedef struct kruskal {
    uint32_t band, bands;
    mz_cell first, end; /* of the band */
    mz_shuffle order;
    uint32_t turn; /* batches drawn */
    uint32_t next, count;
    wall batch[BATCH];
    bool trying_deferred; /* all bands are done, and the deferred walls are being tried */
    struct {
        size_t next, end;
    } deferred[MOST_BANDS]; /* each band's part of the list */
} kruskal;

/* Sets the entries of the cells that may have a neighbour in another band. */
static void set_boundary_entries(mz_generator *generator, int32_t entry)
{
    const kruskal *state = generator->state;
    const mz_grid *grid = &generator->field.maze->grid;
    uint32_t reach = (uint32_t)(mz_is_square(grid) ? grid->width : 2 * mz_row_length(grid, grid->height - 1));
    for (uint32_t i = 0; i < reach && i < state->end - state->first; i++) {
        if (state->first > 0)
            generator->sets[state->first + i] = entry;
        if (state->end < grid->cells)
            generator->sets[state->end - 1 - i] = entry;
    }
}

static void begin_band(mz_generator *generator)
{
    kruskal *state = generator->state;
    const mz_grid *grid = &generator->field.maze->grid;
    state->bands = (grid->cells + BAND - 1) / BAND;
    state->first = state->end;
    state->end = (mz_cell)mz_min((int)state->first + BAND, (int)grid->cells);
    state->order = mz_shuffle_make(
        (size_t)mz_min(BAND, (int)grid->cells) * (size_t)grid->kind->edges_per_cell, &generator->random);
    state->turn = 0;
    state->deferred[state->band].next = generator->list.count;
    set_boundary_entries(generator, EXPOSED);
}

static void end_band(mz_generator *generator)
{
    kruskal *state = generator->state;
    set_boundary_entries(generator, 0);
    state->deferred[state->band].end = generator->list.count;
    state->trying_deferred = ++state->band == state->bands;
    if (state->trying_deferred)
        state->band = state->turn = 0;
    else
        begin_band(generator);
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
    uint32_t per_cell = (uint32_t)grid->kind->edges_per_cell, first = state->first * per_cell,
             end = state->end * per_cell;
    for (uint32_t i = 0, drawn = state->turn++ * BATCH; i < BATCH; i++)
        edges[i] = first + mz_shuffled(&order, drawn + i);
    if (field->square && field->rooms == cells) {
        for (uint32_t i = 0; i < BATCH; i++) {
            uint32_t south = edges[i] % 2;
            mz_cell a = edges[i] / 2, b = a + 1 + south * (width - 1);
            state->batch[count] = (wall){a, b, edges[i]};
            count += (uint32_t)(b < cells) & (south | (uint32_t)(b % width != 0));
        }
    } else {
        for (uint32_t i = 0; i < BATCH; i++)
            count += edges[i] < end && find_wall(field->maze, edges[i], &state->batch[count]);
    }
    state->count = count;
}

/* Fills the batch with the walls that one band deferred in one turn. */
static void load_deferred_batch(const mz_list *list, kruskal *state)
{
    size_t *next = &state->deferred[state->band].next, end = state->deferred[state->band].end;
    for (; *next < end && list->items[*next + TURN] == state->turn; *next += RECORD_LENGTH)
        state->batch[state->count++] =
            (wall){list->items[*next + SIDE_A], list->items[*next + SIDE_B], list->items[*next + EDGE]};
    state->band = (state->band + 1) % state->bands;
    state->turn += state->band == 0;
}

static void refill(mz_generator *generator)
{
    kruskal *state = generator->state;
    for (state->next = state->count = 0; state->count == 0;) {
        if (state->trying_deferred)
            load_deferred_batch(&generator->list, state);
        else if (state->turn * BATCH > state->order.mask)
            end_band(generator);
        else
            draw_batch(&generator->field, state);
    }
}

static void defer_wall(mz_generator *generator, mz_cell a, mz_cell b, uint32_t edge)
{
    const kruskal *state = generator->state;
    const uint32_t record[RECORD_LENGTH] = {[TURN] = state->turn, [SIDE_A] = a, [SIDE_B] = b, [EDGE] = edge};
    for (int i = 0; i < RECORD_LENGTH; i++)
        mz_push_on_list(generator, record[i]);
}

MZ_HOT void try_wall(mz_generator *generator, const kruskal *state, wall now)
{
    int32_t *sets = generator->sets;
    mz_cell a = mz_set_of(sets, now.a);
    if (!state->trying_deferred && now.b - state->first >= BAND) {
        defer_wall(generator, a, now.b, now.edge);
        return;
    }
    mz_cell b = mz_set_of(sets, now.b);
    if (a == b)
        return;
    if (!state->trying_deferred && mz_max(sets[a], sets[b]) <= EXPOSED) {
        defer_wall(generator, a, b, now.edge);
        sets[sets[a] <= sets[b] ? b : a] -= EXPOSED;
    } else {
        mz_bit_clear(generator->field.walls, now.edge);
        generator->done = ++generator->passages == generator->field.rooms - 1;
    }
    mz_sets_join(sets, a, b);
}

static void advance(mz_generator *generator, uint32_t steps)
{
    kruskal *state = generator->state;
    for (; steps > 0 && !generator->done; steps--, generator->steps++) {
        if (state->next == state->count)
            refill(generator);
        try_wall(generator, state, state->batch[state->next++]);
    }
}

static void show(const mz_generator *generator, mz_algorithm_marks *shown)
{
    const kruskal *state = generator->state;
    if (state->next > 0)
        shown->marks[state->batch[state->next - 1].a] = shown->marks[state->batch[state->next - 1].b] =
            MZ_CURRENT;
}

static void explain(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    const kruskal *state = after->state;
    step->cell = state->batch[state->next - 1].a;
    step->other = state->batch[state->next - 1].b;
    mz_explain_tried_wall(before, after, step);
}

static const mz_description description = {.structure = MZ_PARENT_ARRAY,
                                           .heading = "parents",
                                           .opening = "all-apart",
                                           .code = {"make-sets", "until-one-set", " next-shuffled-wall",
                                                    " find-roots", " if-roots-differ", "  open-and-unite",
                                                    " else-leave-wall"}};

const mz_generator_kind mz_kruskal = {.name = "kruskal",
                                      .letter = 'K',
                                      .needs_sets = true,
                                      .state_size = sizeof(kruskal),
                                      .begin = begin_band,
                                      .advance = advance,
                                      .show = show,
                                      .description = &description,
                                      .explain = explain};
