/* Stacks, queues, lists and heaps as chips. What the last step took out stays in view, struck through. */
#include "scene/diagram.h"

#include <stdio.h>

enum { MOST_REMOVED = 3 };

/* Chips grow by up to this much while there is room for all of them. */
#define MOST_GROWTH 1.5

/* The entries of one stack or queue, and those that have just left it. */
typedef struct sequence {
    const mz_entry *entries, *removed[MOST_REMOVED];
    size_t count, removed_count;
} sequence;

typedef struct lattice {
    mz_box area;
    mz_point chip;
    double headroom; /* over each row, for a word */
    size_t columns, rows;
} lattice;

static sequence sequence_of(const mz_explanation *step, bool second)
{
    sequence found = {.entries = step->after.entries};
    for (size_t i = 0; i < step->after.count; i++)
        if (step->after.entries[i].second == second && found.count++ == 0)
            found.entries = &step->after.entries[i];
    for (size_t i = 0; i < step->before.count && found.removed_count < MOST_REMOVED; i++)
        if (step->before.entries[i].changed && step->before.entries[i].second == second)
            found.removed[found.removed_count++] = &step->before.entries[i];
    return found;
}

static mz_chip entry_chip(const mz_drawing *drawing, const mz_entry *entry, bool removed, mz_box box)
{
    mz_entry_form form = mz_description_of(drawing->watch)->form;
    mz_chip chip = mz_cell_chip(drawing, entry->cell, MZ_BOX_CHIP, box);
    unsigned long value = entry->value, estimate = entry->estimate;
    chip.emphasis = removed ? MZ_REMOVED : entry->changed ? MZ_ADDED : MZ_AS_BEFORE;
    if (form == MZ_CELL_PAIR || form == MZ_PAIR_WITH_VALUE)
        snprintf(chip.label, sizeof chip.label, "%lu-%lu", (unsigned long)entry->cell,
                 (unsigned long)entry->other);
    if (form == MZ_WITH_VALUE || form == MZ_PAIR_WITH_VALUE)
        snprintf(chip.detail, sizeof chip.detail, "%lu", value);
    if (form == MZ_WITH_ESTIMATE)
        snprintf(chip.detail, sizeof chip.detail, "%lu+%lu=%lu", value, estimate, value + estimate);
    return chip;
}

/* The largest chips of which `wanted` fit, or else the smallest. */
static lattice fit_lattice(const mz_drawing *drawing, mz_box area, mz_point least, double headroom,
                           size_t wanted)
{
    mz_entry_form form = mz_description_of(drawing->watch)->form;
    double text = drawing->request->text_size;
    least.x = fmax(least.x, form == MZ_WITH_ESTIMATE ? 4 * text : mz_chip_width(drawing));
    if (form == MZ_CELL_PAIR || form == MZ_PAIR_WITH_VALUE)
        least.x = 2 * mz_chip_width(drawing);
    if (form != MZ_CELL_ALONE && form != MZ_CELL_PAIR)
        least.y += 0.8 * text;
    lattice made = {.area = area, .headroom = headroom};
    for (int sizes_left = 2; sizes_left >= 0; sizes_left--) {
        double growth = 1 + (MOST_GROWTH - 1) * sizes_left / 2;
        made.chip = (mz_point){least.x * growth, least.y * growth};
        made.columns = (size_t)fmax(0, (area.right - area.left) / made.chip.x);
        made.rows = (size_t)fmax(0, (area.bottom - area.top) / (made.chip.y + headroom));
        if (made.columns * made.rows >= wanted)
            break;
    }
    if (made.rows == 0 && area.bottom - area.top >= made.chip.y) {
        made.rows = 1;
        made.headroom = 0;
    }
    return made;
}

static mz_box box_at(const lattice *places, size_t column, size_t row)
{
    double left = places->area.left + (double)column * places->chip.x;
    double top = places->area.top + (double)row * (places->chip.y + places->headroom) + places->headroom;
    return (mz_box){left, top, left + places->chip.x, top + places->chip.y};
}

/* Both ends stay in view, and what is new. */
static size_t choose_slots(const sequence *items, size_t room, mz_row_slot *slots)
{
    mz_anchors anchors = {.count = 0};
    for (size_t i = 0; i < items->count; i++)
        if (i == 0 || i + 1 == items->count ||
            (items->entries[i].changed && anchors.count + 1 < MZ_MOST_ANCHORS))
            anchors.indices[anchors.count++] = i;
    return mz_abridge(items->count, &anchors, room, slots);
}

static mz_chip slot_chip(const mz_drawing *drawing, const sequence *items, mz_row_slot slot, mz_box box)
{
    return slot.hidden > 0 ? mz_gap_chip(slot.hidden, box)
                           : entry_chip(drawing, &items->entries[slot.index], false, box);
}

static mz_box place_in_rows(const lattice *places, size_t index)
{
    return box_at(places, index % places->columns, index / places->columns);
}

static void add_word_over(const mz_drawing *drawing, const lattice *places, size_t index, const char *word)
{
    mz_box box = place_in_rows(places, index);
    if (places->headroom > 0)
        mz_add_chip(drawing, (mz_chip){.box = {box.left, box.top - places->headroom, box.right, box.top},
                                       .word = word});
}

static mz_box place_in_stack(const lattice *places, size_t index)
{
    return places->columns == 1 ? box_at(places, 0, places->rows - 1 - index) : box_at(places, index, 0);
}

/* Its sides and bottom, round all the places. */
static void outline_stack(const mz_drawing *drawing, const lattice *places)
{
    mz_box first = box_at(places, 0, 0), last = box_at(places, places->columns - 1, places->rows - 1);
    mz_point corners[] = {{last.right, first.top},
                          {first.left, first.top},
                          {first.left, last.bottom},
                          {last.right, last.bottom},
                          {last.right, first.top}};
    for (int i = places->columns == 1, end = i + 3; i < end; i++)
        mz_add_branch(drawing, corners[i], corners[i + 1], MZ_AS_BEFORE);
}

/* It grows upwards, or in a low area to the right. */
static void lay_out_stack(const mz_drawing *drawing, sequence items, mz_box area)
{
    double text = drawing->request->text_size, word_width = 2.8 * text;
    bool upright = area.bottom - area.top > area.right - area.left;
    area.right -= upright ? word_width : 0;
    lattice places = fit_lattice(drawing, area, (mz_point){1.8 * text, 1.45 * text}, 0, SIZE_MAX);
    if (places.columns == 0 || places.rows == 0)
        return;
    if (upright) {
        places.columns = 1;
        places.chip.x = area.right - area.left;
        places.area.top = area.bottom - (double)places.rows * places.chip.y;
    } else {
        places.rows = 1;
        places.headroom = area.bottom - area.top >= places.chip.y + text ? text : 0;
    }
    outline_stack(drawing, &places);
    mz_row_slot slots[MZ_MOST_SLOTS];
    size_t used = choose_slots(&items, places.columns * places.rows - 1, slots);
    for (size_t i = 0; i < used; i++)
        mz_add_chip(drawing, slot_chip(drawing, &items, slots[i], place_in_stack(&places, i)));
    if (items.removed_count > 0)
        mz_add_chip(drawing, entry_chip(drawing, items.removed[0], true, place_in_stack(&places, used)));
    if (used > 0 && upright) {
        mz_box top = place_in_stack(&places, used - 1);
        mz_add_chip(drawing, (mz_chip){.box = {top.right, top.top, top.right + word_width, top.bottom},
                                       .word = "top-beside"});
    } else if (used > 0) {
        add_word_over(drawing, &places, used - 1, "top");
    }
}

/* In rows, like text. A queue keeps its first places for what was taken, so that the front stays still. A
 * list has that at its end. */
static void lay_out_row(const mz_drawing *drawing, sequence items, mz_box area, bool is_queue)
{
    double text = drawing->request->text_size;
    size_t spare = items.removed_count > 1 ? items.removed_count : 1, first = is_queue ? spare : 0;
    lattice places = fit_lattice(drawing, area, (mz_point){1.8 * text, 1.5 * text}, is_queue ? text : 0,
                                 items.count + spare);
    size_t room = places.columns * places.rows;
    if (room <= spare)
        return;
    mz_row_slot slots[MZ_MOST_SLOTS];
    size_t used = choose_slots(&items, room - spare, slots);
    for (size_t i = 0; i < used; i++)
        mz_add_chip(drawing, slot_chip(drawing, &items, slots[i], place_in_rows(&places, first + i)));
    for (size_t i = 0; i < items.removed_count; i++)
        mz_add_chip(drawing, entry_chip(drawing, items.removed[i], true,
                                        place_in_rows(&places, is_queue ? i : used + i)));
    if (used > 0)
        add_word_over(drawing, &places, first, "front");
    if (used > 1)
        add_word_over(drawing, &places, first + used - 1, "back");
}

static mz_point place_in_heap(mz_box area, double level_height, size_t index)
{
    int level = mz_bit_length(index + 1) - 1;
    double across = ((double)index + 1.5) / (double)((size_t)1 << level) - 1;
    return (mz_point){area.left + (area.right - area.left) * across, area.top + (level + 0.5) * level_height};
}

/* As many whole levels as fit. */
static void lay_out_heap(const mz_drawing *drawing, sequence items, mz_box area)
{
    double width = mz_chip_width(drawing), height = area.bottom - area.top;
    int levels = mz_min(mz_bit_length((uint64_t)fmax(0, (area.right - area.left) / width)),
                        (int)(height / width - 0.5));
    if (levels < 2) {
        lay_out_row(drawing, items, area, false);
        return;
    }
    size_t room = ((size_t)1 << mz_min(levels, 6)) - 1;
    double level_height = fmin(height / (levels + 0.5), 2 * width);
    for (size_t i = 0; i < items.count && i < room; i++) {
        mz_point at = place_in_heap(area, level_height, i);
        mz_chip chip = entry_chip(drawing, &items.entries[i], false, mz_box_round(at, width / 2));
        chip.shape = MZ_ROUND_CHIP;
        mz_add_chip(drawing, chip);
        if (i > 0)
            mz_add_branch(drawing, at, place_in_heap(area, level_height, (i - 1) / 2), MZ_AS_BEFORE);
    }
    double foot = area.top + mz_min(levels, 6) * level_height;
    if (items.count > room)
        mz_add_chip(drawing, mz_gap_chip(items.count - room,
                                         (mz_box){area.left, foot, area.right, foot + level_height / 2}));
}

void mz_lay_out_entries(const mz_drawing *drawing, mz_box area)
{
    const mz_explanation *step = &drawing->watch->step;
    mz_structure_kind kind = mz_description_of(drawing->watch)->structure;
    mz_box lower = area;
    if (kind == MZ_STACK) {
        lay_out_stack(drawing, sequence_of(step, false), area);
    } else if (kind == MZ_BINARY_HEAP) {
        lay_out_heap(drawing, sequence_of(step, false), area);
    } else if (kind == MZ_TWO_QUEUES) {
        area.bottom = lower.top = (area.top + area.bottom) / 2;
        lay_out_row(drawing, sequence_of(step, false), area, true);
        lay_out_row(drawing, sequence_of(step, true), lower, true);
    } else {
        lay_out_row(drawing, sequence_of(step, false), area, kind == MZ_QUEUE);
    }
}
