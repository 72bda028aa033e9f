#include "model/explanation.h"

#include "base/list.h"

void mz_add_entry(mz_structure *structure, mz_entry entry)
{
    mz_entry *entries = mz_grow(structure->entries, &structure->capacity, structure->count + 1, sizeof entry);
    if (!entries) {
        structure->out_of_memory = true;
        return;
    }
    structure->entries = entries;
    entries[structure->count++] = entry;
}

void mz_add_cell(mz_structure *structure, mz_cell cell)
{
    mz_add_entry(structure, (mz_entry){.id = cell, .cell = cell});
}

static uint32_t highest_id(const mz_structure *structure, uint32_t highest)
{
    for (size_t i = 0; i < structure->count; i++)
        highest = structure->entries[i].id > highest ? structure->entries[i].id : highest;
    return highest;
}

/* `places` gets, by id, one more than each entry's index. */
static void drop_repeats(mz_structure *structure, uint32_t *places)
{
    uint32_t kept = 0;
    for (size_t i = 0; i < structure->count; i++) {
        mz_entry entry = structure->entries[i];
        if (places[entry.id] != 0)
            continue;
        entry.changed = true;
        structure->entries[kept++] = entry;
        places[entry.id] = kept;
    }
    structure->count = kept;
}

bool mz_compare_structures(mz_explanation *step)
{
    size_t ids = (size_t)highest_id(&step->before, highest_id(&step->after, 0)) + 1;
    uint32_t *places = mz_allocate(2 * ids, sizeof *places);
    if (!places)
        return false;
    drop_repeats(&step->before, places);
    drop_repeats(&step->after, places + ids);
    for (size_t i = 0; i < step->after.count; i++) {
        mz_entry *now = &step->after.entries[i];
        if (places[now->id] == 0)
            continue;
        mz_entry *then = &step->before.entries[places[now->id] - 1];
        then->changed = then->cell != now->cell || then->other != now->other;
        now->changed = then->changed || then->value != now->value;
    }
    mz_release(places);
    return !step->before.out_of_memory && !step->after.out_of_memory;
}

const mz_entry *mz_taken_entry(const mz_explanation *step)
{
    const mz_entry *entry = step->before.entries;
    while (!entry->changed)
        entry++;
    return entry;
}

void mz_say(mz_explanation *step, const char *name, const uint32_t *numbers, size_t count)
{
    mz_sentence *sentence = &step->sentences[step->sentence_count++];
    *sentence = (mz_sentence){.name = name, .count = (int)count};
    for (size_t i = 0; i < count; i++)
        sentence->numbers[i] = numbers[i];
}

bool mz_say_added(mz_explanation *step, const char *name)
{
    uint32_t cells[MZ_MOST_NUMBERS];
    size_t count = 0;
    for (size_t i = 0; i < step->after.count && count < MZ_MOST_NUMBERS; i++)
        if (step->after.entries[i].changed)
            cells[count++] = step->after.entries[i].cell;
    if (count > 0)
        mz_say(step, name, cells, count);
    return count > 0;
}
