/* The maze starts as one room. From a fresh room, walks at random until it meets the maze, and then carves
 * the walk without its loops. Each room notes the way by which it was last left, so a loop erases itself.
 * Every possible maze is equally likely, whichever rooms the maze and the walks start from. */
#include "generate/walk.h"

#include <math.h>

typedef struct wilson {
    mz_spot origin; /* of the walk; every room before it is carved */
    bool carving;
} wilson;

MZ_HOT void start_walk(mz_generator *generator)
{
    wilson *state = generator->state;
    while (mz_stage(&generator->field, state->origin) != MZ_FRESH)
        state->origin++;
    generator->at = state->origin;
    state->carving = false;
}

/* A room in the middle is found sooner than one by the rim. */
static void begin(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    const mz_grid *grid = &field->maze->grid;
    mz_spot root =
        grid->kind->row_start ? 0 : mz_spot_of(field, mz_cell_of(grid, grid->width / 2, grid->height / 2));
    if (mz_stage(field, root) == MZ_ABSENT)
        root = mz_field_random_room(field, &generator->random);
    field->spots[root] = MZ_CARVED;
    start_walk(generator);
}

MZ_HOT void step(mz_generator *generator)
{
    wilson *state = generator->state;
    const mz_field *field = &generator->field;
    mz_spot from = generator->at;
    if (!state->carving) {
        field->spots[from] = (uint8_t)(mz_wander(generator) << MZ_WAY_SHIFT);
        if (mz_stage(field, generator->at) == MZ_CARVED) {
            generator->at = state->origin;
            state->carving = true;
        }
        return;
    }
    mz_open(generator, from, field->spots[from] >> MZ_WAY_SHIFT);
    generator->at = mz_field_follow(field, from);
    field->spots[from] = MZ_CARVED;
    if (mz_stage(field, generator->at) == MZ_CARVED && !generator->done)
        start_walk(generator);
}

MZ_DEFINE_ADVANCE(step)

static void show(const mz_generator *generator, mz_insight *insight)
{
    const wilson *state = generator->state;
    const mz_field *field = &generator->field;
    if (!state->carving) {
        mz_show_trail(generator, insight, state->origin, generator->at);
        return;
    }
    for (mz_spot spot = generator->at; mz_stage(field, spot) == MZ_FRESH; spot = mz_field_follow(field, spot))
        mz_mark_spot(generator, insight, spot, MZ_ON_PATH);
}

/* The first walks are by far the longest. */
static double progress(const mz_generator *generator)
{
    return sqrt((double)generator->passages / generator->field.rooms);
}

const mz_generator_kind mz_wilson = {.name = "wilson",
                                     .letter = 'W',
                                     .state_size = sizeof(wilson),
                                     .begin = begin,
                                     .advance = advance,
                                     .show = show,
                                     .progress = progress};
