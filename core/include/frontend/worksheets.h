/* Pages of mazes and then their answers: loose worksheets, or a book. The front end supplies the mazes, as
 * entries, a page at a time. Everything is in points. */
#ifndef MZ_FRONTEND_WORKSHEETS_H
#define MZ_FRONTEND_WORKSHEETS_H

#include "frontend/lengths.h"
#include "frontend/pages.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The least that prints well, and the least passage in which a pencil can be steered. */
#define MZ_LEAST_LINE_WIDTH 0.75
#define MZ_LEAST_TYPE_SIZE 7.0
#define MZ_PENCIL_WIDTH (4 * MZ_MILLIMETRE)

enum { MZ_MOST_WORKSHEET_MAZES = 1000, MZ_MOST_ANSWERS_PER_PAGE = 16, MZ_MOST_LINE_WIDTH = 20 };
enum { MZ_LEAST_PAPER_INCHES = 3, MZ_MOST_PAPER_INCHES = 100 };
enum { MZ_LEAST_BOOK_PAGES = 24, MZ_MOST_BOOK_PAGES = 828 };

typedef struct mz_worksheet {
    int count, per_page;
    int answers_per_page; /* 0 puts each answer where its maze was */
    double line_width;    /* of walls; 0 suits it to the cells */
    bool book, landscape;
    bool name_line, answers, ids, frames, colour;
} mz_worksheet;

mz_worksheet mz_default_worksheet(void);
mz_worksheet mz_default_book(void);
/* The numbers of mazes that a page can hold, from index 0 until 0. */
int mz_worksheet_layout_at(size_t index);
/* "a4", "letter", or a size that mz_read_size() takes and that is within the limits. */
bool mz_read_paper(const char *text, mz_point *paper);

/* A maze and what goes with it. A text that is NULL or empty is left out. */
typedef struct mz_worksheet_entry {
    const maze_map *maze;
    const char *caption;
    const char *pupil; /* on the name line of a page that has one maze; otherwise it is the caption */
    const char *instructions;
    bool may_turn; /* its page goes sideways if the maze is then much larger */
} mz_worksheet_entry;

typedef enum mz_page_kind {
    MZ_TITLE_PAGE,
    MZ_OPENING_PAGE, /* says what to do, and where the answers are */
    MZ_PUZZLE_PAGE,
    MZ_ANSWER_PAGE,
    MZ_NOTES_PAGE /* makes a book's pages up to an even number, and to the least that can be bound */
} mz_page_kind;

typedef struct mz_worksheet_page {
    mz_page_kind kind;
    int first, count; /* its entries */
} mz_worksheet_page;

int mz_worksheet_pages(const mz_worksheet *sheet);
int mz_notes_pages(const mz_worksheet *sheet);
/* Pages count from 0. */
mz_worksheet_page mz_worksheet_page_at(const mz_worksheet *sheet, int page);
/* For puzzles, answers and notes. Where a kind has no pages, it is the page that follows. */
int mz_first_page_of(const mz_worksheet *sheet, mz_page_kind kind);

/* The space for a maze that has no instructions. `turned` is 0 by 0 where pages cannot turn: in a book, in
 * landscape, or with several mazes to a page. */
typedef struct mz_worksheet_room {
    mz_point upright, turned;
    double line_width; /* the worksheet's */
} mz_worksheet_room;

mz_worksheet_room mz_room_on_worksheet(const mz_worksheet *sheet, mz_point paper);
/* The length of a maze unit that leaves so much between walls. */
double mz_passage_pitch(const mz_worksheet_room *room, double width);

/* Where an entry's maze goes on its puzzle page, as that page is read. `index` counts from the first of all.
 */
mz_placement mz_place_entry(const mz_worksheet *sheet, mz_point paper, int index,
                            const mz_worksheet_entry *entry);
/* The clear width between its walls there. */
double mz_entry_passage_width(const mz_worksheet *sheet, mz_point paper, const mz_worksheet_entry *entry);
/* Whether letters or numbers in its cells are then under the least size. An answer leaves such labels out. */
bool mz_entry_has_small_labels(const mz_worksheet *sheet, mz_point paper, const mz_worksheet_entry *entry);

/* For these two, `entries` are the page's own. A turned page is painted with the paper's sides swapped. */
bool mz_is_page_turned(const mz_worksheet *sheet, int page, mz_point paper,
                       const mz_worksheet_entry *entries);
/* An answer page solves its mazes, which may be slow. One that has no way out, or is too big to check, says
 * so in place of a route. */
maze_status mz_paint_worksheet_page(const mz_worksheet *sheet, int page, mz_point paper,
                                    const mz_worksheet_entry *entries, const mz_page_painter *painter,
                                    const maze_monitor *monitor);

/* A colour as it goes to press: opaque, grey unless `in_colour`, and either white or a tint of at least 10%.
 */
mz_colour mz_press_colour(mz_colour colour, bool in_colour);

#ifdef __cplusplus
}
#endif

#endif
