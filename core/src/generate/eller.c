/* Makes one row at a time, and remembers only which rooms of that row are joined. It goes along the row
 * twice: first it joins some neighbours that are in different sets, and then it opens passages down, at
 * least one for each set. In the last row it joins all the sets that are left.
 *
 * Each set is a ring of columns from left to right. Passages cannot cross, so two neighbours are in one
 * set exactly when they are neighbours in a ring. */
#include "base/sets.h"
#include "generate/rows.h"

typedef struct eller {
    uint16_t before[MZ_MAX_SIDE], after[MZ_MAX_SIDE];
    bool going_down;
} eller;

static void begin(mz_generator *generator)
{
    eller *state = generator->state;
    for (int x = 0; x < generator->field.maze->grid.width; x++)
        state->before[x] = state->after[x] = (uint16_t)x;
    mz_begin_at_first_room(generator);
}

MZ_HOT void link_columns(eller *state, uint32_t first, uint32_t second)
{
    state->after[first] = (uint16_t)second;
    state->before[second] = (uint16_t)first;
}

MZ_HOT bool has_room_beyond(const mz_generator *generator, int way)
{
    return mz_stage(&generator->field, generator->at + generator->field.step[way]) != MZ_ABSENT;
}

MZ_HOT void maybe_join(mz_generator *generator, eller *state, uint32_t x)
{
    generator->field.spots[generator->at] = MZ_CARVED;
    if (!has_room_beyond(generator, MZ_EAST) || state->after[x] == x + 1)
        return;
    if (has_room_beyond(generator, MZ_SOUTH) && mz_random_below(&generator->random, 2))
        return;
    link_columns(state, state->before[x + 1], state->after[x]);
    link_columns(state, x, x + 1);
    generator->field.spots[generator->at + 1] = MZ_CARVED;
    mz_open(generator, generator->at, MZ_EAST);
}

MZ_HOT void maybe_descend(mz_generator *generator, eller *state, uint32_t x)
{
    if (has_room_beyond(generator, MZ_SOUTH) &&
        (state->after[x] == x || mz_random_below(&generator->random, 2))) {
        generator->field.spots[generator->at + generator->field.stride] = MZ_CARVED;
        mz_open(generator, generator->at, MZ_SOUTH);
    } else {
        link_columns(state, state->before[x], state->after[x]);
        link_columns(state, x, x);
    }
}

MZ_HOT void step(mz_generator *generator)
{
    eller *state = generator->state;
    const mz_field *field = &generator->field;
    uint32_t x = generator->at % field->stride;
    mz_spot row = generator->at - x;
    if (state->going_down)
        maybe_descend(generator, state, x);
    else
        maybe_join(generator, state, x);
    mz_go_to_next_room(generator);
    if (generator->at >= row + field->stride) {
        state->going_down = !state->going_down;
        if (state->going_down)
            generator->at = mz_field_room_from(field, row);
    }
}

MZ_DEFINE_ADVANCE(step)

/* The sets of the earlier rows are forgotten, so they are worked out again from the passages. */
static void show(const mz_generator *generator, mz_algorithm_marks *shown)
{
    const maze_map *maze = generator->field.maze;
    int32_t *sets = (int32_t *)shown->sets;
    mz_join_passages(maze, sets);
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
        mz_set_of(sets, cell);
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
        if (sets[cell] <= 0 && shown->marks[cell] == MZ_VISITED) {
            shown->sets[cell] = cell + 1;
            shown->set_count++;
        }
    mz_show_row(generator, shown);
}

/* The columns that the second pass has been through stand for the row below. */
static mz_spot spot_in_column(const mz_generator *generator, uint32_t x)
{
    const eller *state = generator->state;
    uint32_t stride = generator->field.stride, column = generator->at % stride;
    return generator->at - column + x + (state->going_down && x < column ? stride : 0);
}

/* A set goes by the first cell of its ring. */
static void list(const mz_generator *generator, mz_structure *structure)
{
    const eller *state = generator->state;
    const mz_field *field = &generator->field;
    for (uint32_t x = 0; x + 1 < field->stride; x++) {
        uint32_t first = x;
        while (state->before[first] < first)
            first = state->before[first];
        mz_spot spot = spot_in_column(generator, x);
        if (mz_stage(field, spot) != MZ_ABSENT)
            mz_add_entry(structure,
                         (mz_entry){.id = x,
                                    .cell = mz_cell_of_spot(field, spot),
                                    .value = mz_cell_of_spot(field, spot_in_column(generator, first))});
    }
}

static const char *reason_along(const mz_generator *before, uint32_t x, bool opened)
{
    const eller *state = before->state;
    if (opened)
        return has_room_beyond(before, MZ_SOUTH) ? "coin-joins" : "must-join";
    return state->after[x] == x + 1 ? "same-set-in-row" : "coin-keeps-wall";
}

static const char *reason_down(const mz_generator *before, uint32_t x, bool opened)
{
    const eller *state = before->state;
    if (opened)
        return state->after[x] == x ? "must-descend" : "coin-descends";
    return "coin-keeps-wall";
}

static void explain(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    const eller *state = before->state;
    const mz_field *field = &before->field;
    int way = state->going_down ? MZ_SOUTH : MZ_EAST;
    bool opened = after->passages > before->passages;
    step->cell = mz_current_cell(before);
    if (!has_room_beyond(before, way)) {
        step->line = state->going_down ? "for-each-in-row-again" : "for-each-in-row";
        MZ_SAY(step, state->going_down ? "nothing-below" : "nothing-to-the-right", step->cell);
        return;
    }
    bool last_row = mz_xy_of(&field->maze->grid, step->cell).y + 1 == field->maze->grid.height;
    step->line = state->going_down ? "maybe-descend" : last_row ? "join-last-row" : "maybe-join";
    step->other = mz_cell_of_spot(field, before->at + field->step[way]);
    MZ_SAY(step, (state->going_down ? reason_down : reason_along)(before, before->at % field->stride, opened),
           step->cell, step->other);
}

static const mz_description description = {.structure = MZ_PLAIN_LIST,
                                           .form = MZ_WITH_VALUE,
                                           .heading = "row-sets",
                                           .opening = "reading-order",
                                           .code = {"for-each-row", " for-each-in-row", "  maybe-join",
                                                    " for-each-in-row-again", "  maybe-descend",
                                                    "join-last-row"}};

const mz_generator_kind mz_eller = {.name = "eller",
                                    .letter = 'E',
                                    .squares_only = true,
                                    .state_size = sizeof(eller),
                                    .begin = begin,
                                    .advance = advance,
                                    .show = show,
                                    .description = &description,
                                    .explain = explain,
                                    .list = list};
