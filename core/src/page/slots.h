/* Where an entry's parts go on a page. */
#ifndef MZ_SLOTS_H
#define MZ_SLOTS_H

#include "frontend/worksheets.h"

/* In points. */
#define MZ_TITLE_HEIGHT 24
#define MZ_NAME_LINE_HEIGHT 26
#define MZ_FOOT_HEIGHT 12

/* A text for which there is no place has a size of 0. */
typedef struct mz_slot {
    mz_box frame;
    mz_text_box caption, id, instructions;
    mz_figure figure; /* without a route */
    mz_placement placement;
} mz_slot;

/* The size of a page as it is read. `entries` are its own. */
mz_point mz_page_size(const mz_worksheet *sheet, int page, mz_point paper, const mz_worksheet_entry *entries);
/* `place` counts from the page's first entry, and `size` is as above. */
mz_slot mz_lay_out_slot(const mz_worksheet *sheet, int page, mz_point size, int place,
                        const mz_worksheet_entry *entry);

static inline bool mz_has_text(const char *text)
{
    return text && *text;
}

#endif
