/* The editor's tools, used as a pointer uses them. */
#ifndef TESTS_GESTURES_H
#define TESTS_GESTURES_H

#include "support/check.h"

maze_status drag(mz_editor *editor, mz_tool tool, mz_cell from, mz_cell to, bool erase);
/* -1 if no such item is there. */
int value_at(const mz_editor *editor, mz_cell cell, mz_item_kind kind);

#endif
