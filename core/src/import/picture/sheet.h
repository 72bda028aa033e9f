/* The search for a picture's maze, from the point where its ink is straight. */
#ifndef MZ_SHEET_H
#define MZ_SHEET_H

#include "import/picture/ink.h"
#include "model/model.h"

typedef struct mz_picture_result {
    maze_map *maze;
    mz_reading reading;
    mz_picture_findings findings;
    double confidence; /* the least of the stages before the ends */
} mz_picture_result;

typedef struct mz_picture_search {
    const mz_colour_picture *picture;
    mz_picture_options options; /* both counts, or neither */
    const maze_monitor *monitor;
    maze_error *error;
    maze_status status; /* of a failure that ends the search */
    int attempts;
    mz_picture_result best;
} mz_picture_search;

/* Straight ink, and what led to it. */
typedef struct mz_sheet {
    const mz_ink *ink;
    mz_box box; /* of the drawing */
    mz_perspective to_picture;
    bool is_even;    /* it is no photo */
    bool is_whole;   /* the box is the whole picture */
    bool is_trimmed; /* the box is an outline that was found before */
    mz_picture_findings findings;
} mz_sheet;

/* Finds the lattice, the walls, the outline and the ends, and keeps the result if it is the surest so far. */
void mz_read_sheet(mz_picture_search *search, const mz_sheet *page);

static inline bool mz_search_is_over(const mz_picture_search *search)
{
    return search->status != MAZE_OK || search->best.confidence >= MZ_SURE;
}

static inline bool mz_has_memory(mz_picture_search *search, bool enough)
{
    if (!enough)
        search->status = mz_fail(search->error, MAZE_NO_MEMORY);
    return enough;
}

#endif
