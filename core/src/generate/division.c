/* Adds walls instead of taking them down. It starts with one open chamber and builds a wall with one door
 * across it, then does the same to both halves, until only corridors are left. The list holds the chambers
 * that wait, each as a corner and a size. */
#include "generate/steps.h"

typedef struct chamber {
    mz_spot corner;
    uint32_t width, height;
} chamber;

/* The side of the current spot where the last wall has its door. */
typedef int door_side;

static chamber chamber_at(const mz_list *list, size_t index)
{
    return (chamber){list->items[index], list->items[index + 1] >> 16, list->items[index + 1] & 0xffff};
}

static bool has_rooms_on_both_sides(const mz_field *field, mz_spot spot, int way)
{
    return mz_stage(field, spot) != MZ_ABSENT && mz_stage(field, spot + field->step[way]) != MZ_ABSENT;
}

/* A chamber one room wide is finished, and its passages are counted. Any other is listed to be divided. */
static void finish_or_list(mz_generator *generator, chamber part)
{
    const mz_field *field = &generator->field;
    if (part.width > 1 && part.height > 1) {
        mz_push_on_list(generator, part.corner);
        mz_push_on_list(generator, part.width << 16 | part.height);
        return;
    }
    int along = part.width > 1 ? MZ_EAST : MZ_SOUTH;
    mz_spot spot = part.corner;
    for (uint32_t left = part.width * part.height; left > 0; left--, spot += field->step[along]) {
        if (mz_stage(field, spot) != MZ_ABSENT)
            field->spots[spot] = MZ_CARVED;
        generator->passages += left > 1 && has_rooms_on_both_sides(field, spot, along);
    }
}

static void begin(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    for (mz_spot spot = 0; spot < field->size; spot++)
        for (int way = MZ_EAST; way <= MZ_SOUTH; way++)
            if (has_rooms_on_both_sides(field, spot, way))
                mz_field_carve(field, spot, way);
    finish_or_list(generator,
                   (chamber){field->stride, field->stride - 1, (uint32_t)field->maze->grid.height});
    if (generator->list.count == 0)
        generator->done = true;
}

/* Walls one side of a line of spots, but for a door. Returns false if the line lies outside the shape. */
static bool build_wall(mz_generator *generator, mz_spot first, uint32_t length, int side)
{
    const mz_field *field = &generator->field;
    uint32_t along = side == MZ_EAST ? field->stride : 1, built = 0;
    for (mz_spot spot = first; spot != first + length * along; spot += along)
        if (has_rooms_on_both_sides(field, spot, side)) {
            mz_bit_set(field->walls, mz_square_edge(field, spot, side));
            built++;
        }
    if (built == 0)
        return false;
    do
        generator->at = first + along * mz_random_below(&generator->random, length);
    while (!has_rooms_on_both_sides(field, generator->at, side));
    mz_field_carve(field, generator->at, side);
    *(door_side *)generator->state = side;
    generator->passages++;
    return true;
}

/* Divides the last listed chamber across its longer side. Returns whether a wall was built. */
static bool divide(mz_generator *generator)
{
    generator->list.count -= 2;
    chamber first = chamber_at(&generator->list, generator->list.count), second = first;
    bool vertical =
        first.width == first.height ? mz_random_below(&generator->random, 2) : first.width > first.height;
    int side = vertical ? MZ_EAST : MZ_SOUTH;
    uint32_t *kept = vertical ? &first.width : &first.height,
             *rest = vertical ? &second.width : &second.height;
    *kept = 1 + mz_random_below(&generator->random, *kept - 1);
    *rest -= *kept;
    second.corner += *kept * generator->field.step[side];
    bool built = build_wall(generator, second.corner - generator->field.step[side],
                            vertical ? first.height : first.width, side);
    finish_or_list(generator, second);
    finish_or_list(generator, first);
    if (generator->list.count == 0)
        generator->done = true;
    return built;
}

MZ_HOT void step(mz_generator *generator)
{
    bool built = false;
    while (!built && !generator->done)
        built = divide(generator);
}

MZ_DEFINE_ADVANCE(step)

/* The chambers that wait, and the one that is next. */
static void show(const mz_generator *generator, mz_algorithm_marks *shown)
{
    for (size_t i = 0; i < generator->list.count; i += 2) {
        chamber part = chamber_at(&generator->list, i);
        for (uint32_t y = 0; y < part.height; y++)
            for (uint32_t x = 0; x < part.width; x++)
                mz_mark_spot(generator, shown, part.corner + y * generator->field.stride + x,
                             i + 2 == generator->list.count ? MZ_ON_PATH : MZ_FRONTIER);
    }
}

/* A chamber goes by its first and last cells. */
static void list(const mz_generator *generator, mz_structure *structure)
{
    const mz_field *field = &generator->field;
    for (uint32_t i = 0; i < generator->list.count; i += 2) {
        chamber part = chamber_at(&generator->list, i);
        mz_spot last = part.corner + (part.height - 1) * field->stride + part.width - 1;
        mz_add_entry(structure, (mz_entry){.id = i,
                                           .cell = mz_cell_of_spot(field, part.corner),
                                           .other = mz_cell_of_spot(field, last)});
    }
}

static void explain(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    const door_side *then = before->state, *side = after->state;
    if (after->at == before->at && *side == *then) {
        step->line = "pop-room";
        mz_say(step, "rooms-outside", NULL, 0);
        return;
    }
    step->cell = mz_current_cell(after);
    step->other = mz_cell_of_spot(&after->field, after->at + after->field.step[*side]);
    step->line = "build-wall";
    MZ_SAY(step, "room-split", step->cell, step->other);
    for (size_t i = 0; i < step->after.count; i++)
        if (step->after.entries[i].changed)
            MZ_SAY(step, "room-pushed", step->after.entries[i].cell, step->after.entries[i].other);
}

static const mz_description description = {
    .structure = MZ_STACK,
    .form = MZ_CELL_PAIR,
    .heading = "rooms",
    .opening = "one-room",
    .closing = "no-room-left",
    .code = {"push-whole-grid", "while-stack", " pop-room", " build-wall", " push-halves"}};

const mz_generator_kind mz_division = {.name = "division",
                                       .letter = 'D',
                                       .squares_only = true,
                                       .state_size = sizeof(door_side),
                                       .begin = begin,
                                       .advance = advance,
                                       .show = show,
                                       .description = &description,
                                       .explain = explain,
                                       .list = list};
