/* Which pages a worksheet or a book has, and their margins. Pages count from 0. */
#ifndef MZ_PAGINATION_H
#define MZ_PAGINATION_H

#include "frontend/worksheets.h"

int mz_entries_per_page(const mz_worksheet *sheet, mz_page_kind kind);
/* The part of a page of that size within its margins. */
mz_box mz_worksheet_area(const mz_worksheet *sheet, int page, mz_point size);

static inline bool mz_is_right_hand_page(int page)
{
    return page % 2 == 0;
}

#endif
