/* Gives every wall a random weight, and grows from one room by always taking down the lightest wall between
 * the maze and a room beyond it. The result is the minimum spanning tree, so it has Kruskal's texture.
 * A wall is weighed when it is first met, which happens only once. */
#include "generate/steps.h"

enum { WAY_BITS = 3, WAY_MASK = 7, WEIGHTS = 64 * 64 };

/* Walls that have the maze on both sides by their turn are passed over. Millions may come together, so a step
 * ends after this many, and the work can be cancelled. */
enum { MOST_PASSED_OVER = 16 };

/* A bucket queue. The walls of each weight form a linked list inside the generator's list, where a link is
 * two entries: a wall and the next link. A link is the index just past its entries, so 0 means none. */
typedef struct wall_queue {
    uint32_t chains[WEIGHTS], spare_links;
    mz_word weights_in_use[WEIGHTS / 64], words_in_use;
} wall_queue;

MZ_HOT void enqueue(mz_generator *generator, uint32_t weight, uint32_t wall)
{
    wall_queue *queue = generator->state;
    uint32_t link = queue->spare_links;
    if (link)
        queue->spare_links = generator->list.items[link - 1];
    else if (mz_reserve_list(generator, 2))
        link = (uint32_t)(generator->list.count += 2);
    else
        return;
    generator->list.items[link - 2] = wall;
    generator->list.items[link - 1] = queue->chains[weight];
    queue->chains[weight] = link;
    mz_bit_set(queue->weights_in_use, weight);
    mz_bit_set(&queue->words_in_use, weight / 64);
}

MZ_HOT uint32_t lowest_bit(mz_word word)
{
    return (uint32_t)mz_count_bits(~word & (word - 1));
}

MZ_HOT uint32_t take_lightest(mz_generator *generator)
{
    wall_queue *queue = generator->state;
    uint32_t word = lowest_bit(queue->words_in_use),
             weight = 64 * word + lowest_bit(queue->weights_in_use[word]);
    uint32_t link = queue->chains[weight];
    queue->chains[weight] = generator->list.items[link - 1];
    generator->list.items[link - 1] = queue->spare_links;
    queue->spare_links = link;
    mz_bit_put(queue->weights_in_use, weight, queue->chains[weight] != 0);
    mz_bit_put(&queue->words_in_use, word, queue->weights_in_use[word] != 0);
    return generator->list.items[link - 2];
}

MZ_HOT void weigh_walls(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    mz_spot around[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_field_around(field, generator->at, around); way < ways; way++) {
        int stage = mz_stage(field, around[way]);
        if (stage == MZ_FRESH || stage == MZ_PENDING) {
            field->spots[around[way]] = MZ_PENDING;
            enqueue(generator, mz_random_below(&generator->random, WEIGHTS),
                    generator->at << WAY_BITS | (uint32_t)way);
        }
    }
}

static void begin(mz_generator *generator)
{
    mz_begin_anywhere(generator);
    weigh_walls(generator);
}

MZ_HOT void step(mz_generator *generator)
{
    const mz_field *field = &generator->field;
    for (int passed_over = 0; passed_over < MOST_PASSED_OVER; passed_over++) {
        uint32_t wall = take_lightest(generator);
        int way = (int)(wall & WAY_MASK);
        generator->at = wall >> WAY_BITS;
        if (mz_stage(field, mz_field_beyond(field, generator->at, way)) != MZ_CARVED) {
            mz_carve_and_move(generator, way);
            weigh_walls(generator);
            return;
        }
    }
}

MZ_DEFINE_ADVANCE(step)

static void list(const mz_generator *generator, mz_structure *structure)
{
    const wall_queue *queue = generator->state;
    const mz_field *field = &generator->field;
    for (uint32_t weight = 0; weight < WEIGHTS; weight++)
        for (uint32_t link = queue->chains[weight]; link; link = generator->list.items[link - 1]) {
            uint32_t wall = generator->list.items[link - 2];
            mz_spot from = wall >> WAY_BITS, to = mz_field_beyond(field, from, (int)(wall & WAY_MASK));
            mz_add_entry(structure, (mz_entry){.id = wall,
                                               .cell = mz_cell_of_spot(field, from),
                                               .other = mz_cell_of_spot(field, to),
                                               .value = weight});
        }
}

static void explain(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    uint32_t taken = 0;
    while (taken < step->before.count && step->before.entries[taken].changed)
        taken++;
    const mz_entry *last = &step->before.entries[taken - 1];
    bool opened = after->passages > before->passages;
    step->cell = last->other;
    step->other = last->cell;
    step->line = opened ? "open-and-weigh" : "else-drop-wall";
    if (opened)
        MZ_SAY(step, "lightest-wall", last->cell, last->other, last->value);
    if (taken > (uint32_t)opened)
        MZ_SAY(step, "walls-dropped", taken - opened);
}

static const mz_description description = {.structure = MZ_QUEUE,
                                           .form = MZ_PAIR_WITH_VALUE,
                                           .heading = "walls-by-weight",
                                           .opening = "first-with-weights",
                                           .code = {"start-anywhere", "until-all-joined", " take-lightest",
                                                    " if-leads-to-new", "  open-and-weigh",
                                                    " else-drop-wall"}};

const mz_generator_kind mz_true_prim = {.name = "true-prim",
                                        .letter = 'T',
                                        .state_size = sizeof(wall_queue),
                                        .begin = begin,
                                        .advance = advance,
                                        .description = &description,
                                        .explain = explain,
                                        .list = list};
