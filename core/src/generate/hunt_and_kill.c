/* Carves a random walk through fresh rooms until it is stuck. Then it hunts, in reading order, for the first
 * fresh room beside the maze, joins it, and walks on from there. Such rooms wait in a heap, so that a hunt
 * need not scan the grid. */
#include "generate/steps.h"

typedef struct hunt {
    mz_spot origin; /* of the walk */
} hunt;

MZ_HOT void push_on_heap(mz_generator *generator, mz_spot spot)
{
    if (!mz_reserve_list(generator, 1))
        return;
    mz_spot *heap = generator->list.items;
    size_t hole = generator->list.count++;
    for (; hole > 0 && heap[(hole - 1) / 2] > spot; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = spot;
}

MZ_HOT mz_spot pop_first(mz_list *list)
{
    mz_spot *heap = list->items, first = heap[0], last = heap[--list->count];
    size_t hole = 0;
    for (size_t child = 1; child < list->count; child = 2 * hole + 1) {
        child += heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = last;
    return first;
}

/* Puts the fresh neighbours of the current room on the heap, for a later hunt. */
MZ_HOT void queue_fresh_neighbours(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    mz_spot around[MZ_MAX_WAYS];
    for (int way = mz_field_around(field, generator->at, around) - 1; way >= 0; way--)
        if (mz_stage(field, around[way]) == MZ_FRESH) {
            field->spots[around[way]] = MZ_PENDING;
            push_on_heap(generator, around[way]);
        }
}

static void begin(mz_generator *generator)
{
    hunt *state = generator->state;
    mz_begin_anywhere(generator);
    state->origin = generator->at;
    queue_fresh_neighbours(generator);
}

MZ_HOT void step(mz_generator *generator)
{
    hunt *state = generator->state;
    const mz_field *field = &generator->field;
    unsigned ways = mz_field_ways_to(field, generator->at, MZ_PENDING);
    if (ways) {
        mz_carve_and_move(generator, mz_pick_way(ways, &generator->random));
    } else {
        do
            state->origin = pop_first(&generator->list);
        while (mz_stage(field, state->origin) != MZ_PENDING);
        generator->at = state->origin;
        field->spots[generator->at] = MZ_CARVED;
        mz_open(generator, generator->at,
                mz_pick_way(mz_field_ways_to(field, generator->at, MZ_CARVED), &generator->random));
    }
    queue_fresh_neighbours(generator);
}

MZ_DEFINE_ADVANCE(step)

/* The walk, or just after a hunt the row that it searched. */
static void show(const mz_generator *generator, mz_algorithm_marks *shown)
{
    const hunt *state = generator->state;
    const mz_field *field = &generator->field;
    mz_show_trail(generator, shown, generator->at, state->origin);
    if (generator->at != state->origin || generator->passages == 0)
        return;
    mz_cell found = mz_cell_of_spot(field, generator->at);
    for (mz_cell cell = found - (mz_cell)mz_xy_of(&field->maze->grid, found).x; cell < found; cell++)
        mz_mark_spot(generator, shown, mz_spot_of(field, cell), MZ_RULED_OUT);
}

static void explain(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    bool hunted = !mz_field_ways_to(&before->field, before->at, MZ_PENDING);
    mz_find_opening(before, after, mz_current_cell(after), step);
    step->line = hunted ? "else-hunt" : "dig-to-one";
    if (hunted)
        MZ_SAY(step, "hunted", mz_current_cell(before), step->cell, step->other);
    else
        MZ_SAY(step, "dug", step->other, step->cell);
    mz_say_added(step, "new-in-heap");
}

static const mz_description description = {.structure = MZ_BINARY_HEAP,
                                           .heading = "heap",
                                           .opening = "first-cell",
                                           .code = {"start-anywhere", "until-all-joined", " if-new-neighbour",
                                                    "  dig-to-one", " else-hunt", " heap-neighbours"}};

const mz_generator_kind mz_hunt_and_kill = {.name = "hunt-and-kill",
                                            .letter = 'H',
                                            .state_size = sizeof(hunt),
                                            .begin = begin,
                                            .advance = advance,
                                            .show = show,
                                            .description = &description,
                                            .explain = explain,
                                            .list = mz_list_spots};
