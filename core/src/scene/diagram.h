/* What the files that lay out a lesson's diagram share. */
#ifndef MZ_DIAGRAM_H
#define MZ_DIAGRAM_H

#include "scene/painting.h"
#include "watch/watch.h"

typedef struct mz_drawing {
    const mz_watch *watch;
    const mz_diagram_request *request;
    mz_diagram *diagram;
} mz_drawing;

/* These leave out what the diagram has no room for. */
void mz_add_chip(const mz_drawing *drawing, mz_chip chip);
void mz_add_branch(const mz_drawing *drawing, mz_point from, mz_point to, mz_emphasis emphasis);

/* It has the cell's number, and a colour like the cell's. */
mz_chip mz_cell_chip(const mz_drawing *drawing, mz_cell cell, mz_chip_shape shape, mz_box box);
/* It stands for so many things that are left out. */
mz_chip mz_gap_chip(size_t count, mz_box box);
/* Of a chip for any of the maze's numbers. */
double mz_chip_width(const mz_drawing *drawing);

/* One place in a row that may be abridged: an item, or a gap for `hidden` items from that one on. */
typedef struct mz_row_slot {
    size_t index, hidden;
} mz_row_slot;

enum { MZ_MOST_SLOTS = 120, MZ_MOST_ANCHORS = 16 };

/* The items to keep in view, in rising order. */
typedef struct mz_anchors {
    size_t indices[MZ_MOST_ANCHORS];
    size_t count;
} mz_anchors;

/* Fills at most `room` slots with the items nearest the anchors, and returns how many. */
size_t mz_abridge(size_t items, const mz_anchors *anchors, size_t room, mz_row_slot slots[MZ_MOST_SLOTS]);

void mz_lay_out_entries(const mz_drawing *drawing, mz_box area);
maze_status mz_lay_out_sets(const mz_drawing *drawing, mz_box area);

#endif
