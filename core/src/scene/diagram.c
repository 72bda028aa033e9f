#include "scene/diagram.h"

#include <stdio.h>

/* Of a list above the sets: its share of the height, and its least height in the size of the text. */
#define BAND_SHARE 0.17
#define LEAST_BAND 1.7

void mz_add_chip(const mz_drawing *drawing, mz_chip chip)
{
    if (drawing->diagram->chip_count < MZ_MOST_CHIPS)
        drawing->diagram->chips[drawing->diagram->chip_count++] = chip;
}

void mz_add_branch(const mz_drawing *drawing, mz_point from, mz_point to, mz_emphasis emphasis)
{
    if (drawing->diagram->branch_count < MZ_MOST_CHIPS)
        drawing->diagram->branches[drawing->diagram->branch_count++] = (mz_branch){from, to, emphasis};
}

mz_chip mz_cell_chip(const mz_drawing *drawing, mz_cell cell, mz_chip_shape shape, mz_box box)
{
    const mz_watch *watch = drawing->watch;
    const mz_palette *palette = drawing->request->palette;
    uint32_t set = mz_set_colour_at(watch, cell);
    mz_mark mark = (mz_mark)watch->shown.marks[cell];
    mz_chip chip = {box, shape, .colour = mz_mark_colour(palette, mark, set)};
    if (set == 0) /* text would not read on the mark's full colour */
        chip.colour = mz_blend(palette->panel, chip.colour, 35, 100);
    snprintf(chip.label, sizeof chip.label, "%lu", (unsigned long)cell);
    return chip;
}

mz_chip mz_gap_chip(size_t count, mz_box box)
{
    mz_chip chip = {.box = box};
    snprintf(chip.label, sizeof chip.label, "+%lu", (unsigned long)count);
    return chip;
}

double mz_chip_width(const mz_drawing *drawing)
{
    int digits = snprintf(NULL, 0, "%lu", (unsigned long)drawing->watch->maze->grid.cells - 1);
    return drawing->request->text_size * (0.45 + 0.65 * mz_max(digits, 2));
}

/* Shows the items within `reach` of an anchor. Returns how many slots that needs, and fills at most `room`.
 */
static size_t fill_slots(size_t items, const mz_anchors *anchors, size_t reach, size_t room,
                         mz_row_slot *slots)
{
    size_t used = 0;
    for (size_t index = 0, next = 0; index < items; used++) {
        while (next < anchors->count && anchors->indices[next] + reach < index)
            next++;
        size_t gap_end = items;
        if (next < anchors->count)
            gap_end = anchors->indices[next] > index + reach ? anchors->indices[next] - reach : index;
        size_t hidden = gap_end - index > 1 ? gap_end - index : 0;
        if (used < room)
            slots[used] = (mz_row_slot){index, hidden};
        index += hidden > 0 ? hidden : 1;
    }
    return used;
}

size_t mz_abridge(size_t items, const mz_anchors *anchors, size_t room, mz_row_slot slots[MZ_MOST_SLOTS])
{
    room = room < MZ_MOST_SLOTS ? room : MZ_MOST_SLOTS;
    size_t reach = room, used;
    while ((used = fill_slots(items, anchors, reach, room, slots)) > room && reach > 0)
        reach--;
    if (used > room && room > 0)
        slots[room - 1].hidden = items - slots[room - 1].index;
    return used < room ? used : room;
}

maze_status mz_lay_out_diagram(const mz_watch *watch, const mz_diagram_request *request, mz_diagram *diagram)
{
    const mz_drawing drawing = {watch, request, diagram};
    diagram->chip_count = diagram->branch_count = 0;
    if (!watch->generator && !watch->solver)
        return MAZE_NO_MEMORY; /* the last seek failed */
    mz_box area = request->area;
    if (mz_description_of(watch)->structure != MZ_PARENT_ARRAY) {
        mz_lay_out_entries(&drawing, area);
        return MAZE_OK;
    }
    if (watch->generator_kind->list) {
        mz_box band = area;
        band.bottom = area.top + fmax(LEAST_BAND * request->text_size, BAND_SHARE * (area.bottom - area.top));
        mz_lay_out_entries(&drawing, band);
        area.top = band.bottom;
    }
    return mz_lay_out_sets(&drawing, area);
}
