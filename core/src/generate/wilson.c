/* The maze starts as one room. From a fresh room, walks at random until it meets the maze, and then carves
 * the walk without its loops. Each room notes the way by which it was last left, so a loop erases itself.
 * Every possible maze is equally likely, whichever rooms the maze and the walks start from. */
#include "generate/walk.h"

#include <math.h>

enum { NEAREST_ROW_AHEAD = 7, FARTHEST_ROW_AHEAD = 10 };

typedef struct wilson {
    mz_spot origin; /* of the walk; every room before it is carved */
    bool carving;
} wilson;

MZ_HOT void start_walk(mz_generator *generator)
{
    wilson *state = generator->state;
    mz_spot origin = state->origin;
    while (mz_stage(&generator->field, origin) != MZ_FRESH)
        origin++;
    generator->at = state->origin = origin;
    state->carving = false;
}

/* A room in the middle is found sooner than one by the rim. */
static void begin(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    const mz_grid *grid = &field->maze->grid;
    mz_spot root =
        grid->kind->in_rings ? 0 : mz_spot_of(field, mz_cell_of(grid, grid->width / 2, grid->height / 2));
    if (mz_stage(field, root) == MZ_ABSENT)
        root = mz_field_random_room(field, &generator->random);
    field->spots[root] = MZ_CARVED;
    start_walk(generator);
}

/* Walks on squares by the ways of a new random number, for as long as the rooms are fresh: the same steps
 * with fewer checks. Returns how many it took. Unrolled, the long first walks take a third less time. */
MZ_HOT uint32_t hurry(mz_generator *generator)
{
    ptrdiff_t stride = (ptrdiff_t)generator->field.stride;
    const ptrdiff_t step[] = {-stride, 1, stride, -1};
    uint64_t bits = mz_next_ways(generator);
    uint8_t *at = generator->field.spots + generator->at;
    uint32_t reach = FARTHEST_ROW_AHEAD * generator->field.stride;
    bool far_from_the_rim = generator->at >= reach && generator->at + reach < generator->field.size;
    uint32_t taken = 0;
    /* The rows that the walk may come to next. */
    for (ptrdiff_t row = NEAREST_ROW_AHEAD; row <= FARTHEST_ROW_AHEAD && far_from_the_rim; row++) {
        MZ_PREFETCH(at + row * stride);
        MZ_PREFETCH(at - row * stride);
    }
    MZ_UNROLLED for (; taken < MZ_WAYS_PER_NUMBER; taken++)
    {
        size_t way = bits >> 2 * taken & 3;
        uint8_t *next = at + step[way];
        if ((*next & MZ_STAGE_MASK) != MZ_FRESH)
            break;
        *at = (uint8_t)(way << MZ_WAY_SHIFT);
        at = next;
    }
    generator->spare_bits = bits >> 2 * taken;
    generator->at = (mz_spot)(at - generator->field.spots);
    return taken;
}

/* Both return the steps that are left. */
MZ_HOT uint32_t walk(mz_generator *generator, uint32_t steps)
{
    wilson *state = generator->state;
    const mz_field *field = &generator->field;
    while (steps > 0) {
        while (field->square && generator->spare_bits < 4 && steps > MZ_WAYS_PER_NUMBER)
            steps -= hurry(generator);
        int way = mz_any_way(generator, generator->at);
        mz_spot next = mz_field_beyond(field, generator->at, way);
        field->spots[generator->at] = (uint8_t)(way << MZ_WAY_SHIFT);
        if (mz_stage(field, next) == MZ_FRESH) {
            generator->at = next;
            steps--;
        } else if (mz_stage(field, next) == MZ_CARVED) {
            generator->at = state->origin;
            state->carving = true;
            return steps - 1;
        }
    }
    return 0;
}

MZ_HOT uint32_t carve(mz_generator *generator, uint32_t steps)
{
    const mz_field *field = &generator->field;
    for (; steps > 0; steps--) {
        mz_spot from = generator->at;
        int way = field->spots[from] >> MZ_WAY_SHIFT;
        field->spots[from] = MZ_CARVED;
        mz_open(generator, from, way);
        generator->at = mz_field_beyond(field, from, way);
        if (mz_stage(field, generator->at) == MZ_CARVED) {
            if (!generator->done)
                start_walk(generator);
            return steps - 1;
        }
    }
    return 0;
}

/* Nearly all steps are walking, so that has a loop of its own. On the copies, see MZ_DEFINE_ADVANCE. */
static void advance(mz_generator *generator, uint32_t steps)
{
    mz_generator local = *generator;
    const wilson *state = local.state;
    uint32_t left = steps;
    while (local.field.square && left > 0 && !local.done)
        left = state->carving ? carve(&local, left) : walk(&local, left);
    while (left > 0 && !local.done)
        left = state->carving ? carve(&local, left) : walk(&local, left);
    local.steps += steps - left;
    *generator = local;
}

static void show(const mz_generator *generator, mz_algorithm_marks *shown)
{
    const wilson *state = generator->state;
    const mz_field *field = &generator->field;
    if (!state->carving) {
        mz_show_trail(generator, shown, state->origin, generator->at);
        return;
    }
    for (mz_spot spot = generator->at; mz_stage(field, spot) == MZ_FRESH; spot = mz_field_follow(field, spot))
        mz_mark_spot(generator, shown, spot, MZ_ON_PATH);
}

/* The first walks are by far the longest. */
static double progress(const mz_generator *generator)
{
    return sqrt((double)generator->passages / generator->field.rooms);
}

static void list(const mz_generator *generator, mz_structure *structure)
{
    const wilson *state = generator->state;
    const mz_field *field = &generator->field;
    for (mz_spot spot = state->carving ? generator->at : state->origin; mz_stage(field, spot) == MZ_FRESH;
         spot = mz_field_follow(field, spot)) {
        mz_add_cell(structure, mz_cell_of_spot(field, spot));
        if (!state->carving && spot == generator->at)
            break;
    }
}

static void explain(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    const wilson *then = before->state, *now = after->state;
    const mz_field *field = then->carving ? &before->field : &after->field;
    step->other = mz_current_cell(before);
    step->cell = mz_cell_of_spot(field, mz_field_follow(field, before->at));
    step->next_mark = MZ_ON_PATH;
    if (then->carving) {
        step->line = "carve-walk";
        MZ_SAY(step, "walk-carved", step->other, step->cell);
        if (!now->carving)
            MZ_SAY(step, "walk-begins", mz_current_cell(after));
    } else if (now->carving) {
        step->line = "until-maze-met";
        MZ_SAY(step, "walk-meets-maze", step->other, step->cell);
    } else {
        bool looped = step->after.count < step->before.count;
        step->line = looped ? "erase-loop" : "step-at-random";
        MZ_SAY(step, looped ? "walk-loops" : "walk-goes-on", step->other, step->cell);
    }
    if (!then->carving) /* a walk goes through walls, so none is in question */
        step->other = MZ_NO_CELL;
}

static const mz_description description = {.structure = MZ_PLAIN_LIST,
                                           .heading = "walk",
                                           .opening = "one-cell-and-walk",
                                           .code = {"start-with-one", "for-each-outside", " until-maze-met",
                                                    "  step-at-random", "  erase-loop", " carve-walk"}};

const mz_generator_kind mz_wilson = {.name = "wilson",
                                     .letter = 'W',
                                     .wanders = true,
                                     .state_size = sizeof(wilson),
                                     .begin = begin,
                                     .advance = advance,
                                     .show = show,
                                     .progress = progress,
                                     .description = &description,
                                     .explain = explain,
                                     .list = list};
