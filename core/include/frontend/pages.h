/* Mazes for paper and for pictures, and where things go on a page. Pages are measured in points. */
#ifndef MZ_FRONTEND_PAGES_H
#define MZ_FRONTEND_PAGES_H

#include "frontend/scene.h"

#include <maze/solve.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum mz_figure_style {
    MZ_PLAIN_FIGURE, /* black on white, with marks too pale for a reader of pictures to take for wall */
    MZ_CHILD_FIGURE, /* the same, with the mouse and the cheese beside arrows, and pale blocks */
    MZ_THEMED_FIGURE /* as the game shows it */
} mz_figure_style;

/* A maze as it is exported or printed. */
typedef struct mz_figure {
    const maze_map *maze;
    const maze_route *route; /* may be NULL */
    mz_figure_style style;
    double wall_width; /* 0 for the usual */
} mz_figure;

/* With its margin, in maze units. */
mz_box mz_figure_bounds(const mz_figure *figure);
/* Draws all of it, whatever the scene's area. The scene's monitor may cancel it. */
maze_status mz_scene_figure(const mz_scene *scene, const mz_figure *figure);

/* Where a figure goes: its maze's corner, and the length of a maze unit. */
typedef struct mz_placement {
    mz_point origin;
    double scale;
} mz_placement;

/* One line of text, in the middle of its box from top to bottom. It shrinks if it is too wide. */
typedef struct mz_text_box {
    mz_box box;
    double size;
    int align; /* -1 left, 0 centre, 1 right */
    bool bold;
    mz_colour colour;
} mz_text_box;

/* In pixels. */
typedef struct mz_picture_layout {
    int width, height;
    mz_placement figure;
    mz_text_box title;
} mz_picture_layout;

/* Cells and walls are whole pixels, so that they are crisp and can be read back; it sets the figure's wall
 * width to suit. A picture `of_pixels` gives a large maze smaller cells. */
mz_picture_layout mz_lay_out_picture(mz_figure *figure, bool titled, bool of_pixels);

/* The texts of a page, which the front end words. */
typedef enum mz_text_role {
    MZ_TITLE_TEXT,
    MZ_AUTHOR_TEXT,
    MZ_ANSWERS_TEXT,
    MZ_ANSWERS_TITLE_TEXT,
    MZ_NOTES_TEXT,
    MZ_NAME_TEXT,
    MZ_DATE_TEXT,
    MZ_HOW_TO_OPEN_TEXT,
    MZ_HOW_TO_PLAY_TEXT,
    MZ_FIND_ANSWERS_TEXT,     /* on page `number` */
    MZ_PAGE_NUMBER_TEXT,      /* `number`, of `total` unless that is 0 */
    MZ_CAPTION_TEXT,          /* `number`, and any `text` */
    MZ_NO_WAY_CAPTION_TEXT,   /* `number`, for the answer to a maze with no way out */
    MZ_UNSOLVED_CAPTION_TEXT, /* or to one that is too big to check */
    MZ_ID_TEXT,               /* `text` */
    MZ_GIVEN_TEXT             /* `text`, as it is */
} mz_text_role;

typedef struct mz_page_text {
    mz_text_role role;
    mz_text_box place;
    int number, total;
    const char *text; /* may be NULL */
} mz_page_text;

typedef struct mz_page_painter {
    void *context;
    void (*text)(void *context, const mz_page_text *text);
    /* The outline of a box with round corners. One with no height is a line. */
    void (*frame)(void *context, mz_box box, double radius, const mz_pen *pen);
    maze_status (*figure)(void *context, const mz_figure *figure, mz_placement placement);
} mz_page_painter;

/* The part of a sheet of paper within its margins. */
mz_box mz_page_area(mz_point paper);

/* One maze, as large as fits. */
maze_status mz_paint_maze_page(const mz_figure *figure, bool titled, mz_point paper,
                               const mz_page_painter *painter);

#ifdef __cplusplus
}
#endif

#endif
