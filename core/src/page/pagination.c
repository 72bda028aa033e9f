/* Which pages a worksheet or a book has, and their margins. */
#include "page/pagination.h"

#include "base/bits.h"

#include <math.h>
#include <string.h>

/* In points. */
#define SIDE_MARGIN 28
#define END_MARGIN 32
#define BOOK_OUTER_MARGIN (0.375 * MZ_INCH)
/* Beyond what the binder asks for, so that a hand need not write in the fold. */
#define HAND_ROOM (0.25 * MZ_INCH)

/* The title page and its back. */
enum { FRONT_PAGES = 2 };

mz_worksheet mz_default_worksheet(void)
{
    return (mz_worksheet){
        .count = 4, .per_page = 4, .name_line = true, .ids = true, .frames = true, .colour = true};
}

mz_worksheet mz_default_book(void)
{
    mz_worksheet book = mz_default_worksheet();
    book.book = book.answers = true;
    book.name_line = false;
    book.count = 24;
    book.per_page = 1;
    book.answers_per_page = 4;
    return book;
}

int mz_worksheet_layout_at(size_t index)
{
    static const int layouts[] = {1, 2, 4, 6};
    return index < MZ_COUNT(layouts) ? layouts[index] : 0;
}

bool mz_read_paper(const char *text, mz_point *paper)
{
    const char *size = strcmp(text, "a4") == 0       ? "210x297mm"
                       : strcmp(text, "letter") == 0 ? "8.5x11in"
                                                     : text;
    return mz_read_size(size, paper) && fmin(paper->x, paper->y) >= MZ_LEAST_PAPER_INCHES * MZ_INCH &&
           fmax(paper->x, paper->y) <= MZ_MOST_PAPER_INCHES * MZ_INCH;
}

int mz_entries_per_page(const mz_worksheet *sheet, mz_page_kind kind)
{
    return kind == MZ_ANSWER_PAGE && sheet->answers_per_page > 0 ? sheet->answers_per_page : sheet->per_page;
}

static int pages_of_entries(const mz_worksheet *sheet, mz_page_kind kind)
{
    int per_page = mz_entries_per_page(sheet, kind);
    return kind == MZ_ANSWER_PAGE && !sheet->answers ? 0 : (sheet->count + per_page - 1) / per_page;
}

int mz_first_page_of(const mz_worksheet *sheet, mz_page_kind kind)
{
    int first = sheet->book ? FRONT_PAGES : 0;
    if (kind > MZ_PUZZLE_PAGE)
        first += pages_of_entries(sheet, MZ_PUZZLE_PAGE);
    if (kind > MZ_ANSWER_PAGE)
        first += pages_of_entries(sheet, MZ_ANSWER_PAGE);
    return first;
}

int mz_worksheet_pages(const mz_worksheet *sheet)
{
    int filled = mz_first_page_of(sheet, MZ_NOTES_PAGE);
    return sheet->book ? mz_max(MZ_LEAST_BOOK_PAGES, filled + filled % 2) : filled;
}

int mz_notes_pages(const mz_worksheet *sheet)
{
    return mz_worksheet_pages(sheet) - mz_first_page_of(sheet, MZ_NOTES_PAGE);
}

mz_worksheet_page mz_worksheet_page_at(const mz_worksheet *sheet, int page)
{
    if (page < mz_first_page_of(sheet, MZ_PUZZLE_PAGE))
        return (mz_worksheet_page){.kind = page == 0 ? MZ_TITLE_PAGE : MZ_OPENING_PAGE};
    if (page >= mz_first_page_of(sheet, MZ_NOTES_PAGE))
        return (mz_worksheet_page){.kind = MZ_NOTES_PAGE};
    mz_page_kind kind = page < mz_first_page_of(sheet, MZ_ANSWER_PAGE) ? MZ_PUZZLE_PAGE : MZ_ANSWER_PAGE;
    int per_page = mz_entries_per_page(sheet, kind),
        first = (page - mz_first_page_of(sheet, kind)) * per_page;
    return (mz_worksheet_page){kind, first, mz_min(per_page, sheet->count - first)};
}

/* The thicker a book is, the more of each page its binding takes. */
static double binding_margin(int pages)
{
    static const struct {
        int most_pages;
        double inches;
    } margins[] = {{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {MZ_MOST_BOOK_PAGES, 0.875}};
    size_t row = 0;
    while (row + 1 < MZ_COUNT(margins) && pages > margins[row].most_pages)
        row++;
    return margins[row].inches * MZ_INCH;
}

mz_box mz_worksheet_area(const mz_worksheet *sheet, int page, mz_point size)
{
    if (!sheet->book)
        return (mz_box){SIDE_MARGIN, END_MARGIN, size.x - SIDE_MARGIN, size.y - END_MARGIN};
    double inner = binding_margin(mz_worksheet_pages(sheet)) + HAND_ROOM, outer = BOOK_OUTER_MARGIN;
    return mz_is_right_hand_page(page) ? (mz_box){inner, END_MARGIN, size.x - outer, size.y - outer}
                                       : (mz_box){outer, END_MARGIN, size.x - inner, size.y - outer};
}
