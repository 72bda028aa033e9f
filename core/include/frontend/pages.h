/* Mazes for paper and for pictures, and where things go on a page. Pages are measured in points. */
#ifndef MZ_FRONTEND_PAGES_H
#define MZ_FRONTEND_PAGES_H

#include "frontend/check.h"
#include "frontend/scene.h"

#include <maze/solve.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum mz_figure_style {
    MZ_PLAIN_FIGURE,  /* black on white, with marks too pale for a reader of pictures to take for wall */
    MZ_CHILD_FIGURE,  /* the same, with the mouse and the cheese beside arrows, and pale blocks */
    MZ_THEMED_FIGURE, /* as the game shows it */
    MZ_OUTLINE_FIGURE /* closed loops round the walls and nothing else, for a laser cutter */
} mz_figure_style;

/* Light enough to read as floor, and dark enough to show on a photocopy. */
#define MZ_USUAL_ROUTE_COLOUR 0xffff8a7a
#define MZ_USUAL_SHADE_COLOUR 0xff2a8fd0
/* In maze units. Thicker walls than the second would run into each other. */
#define MZ_USUAL_WALL_WIDTH 0.1
#define MZ_THICKEST_WALL 0.5

enum { MZ_LEAST_FIGURE_MM = 5, MZ_MOST_FIGURE_MM = 5000, MZ_LARGEST_OUTLINE_SIDE = 1001 };

/* What the user chose for a figure; 0 for the usual. A themed figure takes only the width. */
typedef struct mz_figure_choices {
    double width, line_width; /* in points */
    mz_colour wall, route, shade;
} mz_figure_choices;

/* A maze as it is exported or printed. */
typedef struct mz_figure {
    const maze_map *maze;
    const maze_route *route; /* may be NULL */
    mz_figure_style style;
    double wall_width; /* in maze units; 0 for the usual */
    double hairline;   /* the pen of an outline, in maze units; the layout sets it */
    mz_figure_choices chosen;
    const mz_check *shading; /* to shade the floor by its distance from the start; or NULL */
    /* Hears the name of each part, such as "walls", before it is drawn. A part may be empty. May be NULL. */
    void (*begin_part)(void *context, const char *name);
    void *context;
    bool without_labels; /* leaves out the letters or numbers in a classroom maze's cells */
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

enum { MZ_USUAL_DOTS_PER_INCH = 96 };

/* In dots. */
typedef struct mz_picture_layout {
    mz_point size;
    double dots_per_inch;
    mz_placement figure;
    mz_text_box title;
} mz_picture_layout;

/* It sets the figure's wall width to suit. Unless a length is chosen, cells and walls are whole dots, so that
 * they are crisp and can be read back, and a picture `of_pixels` gives a large maze smaller cells. */
maze_status mz_lay_out_picture(mz_figure *figure, bool titled, bool of_pixels, mz_picture_layout *layout,
                               maze_error *error);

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

/* One maze, as large as fits, whatever width was chosen. Unless a line width was, its walls are no thinner
 * than prints well, for as long as they leave a passage. */
maze_status mz_paint_maze_page(const mz_figure *figure, bool titled, mz_point paper,
                               const mz_page_painter *painter);
/* The clear width between its walls there. */
double mz_page_passage_width(const mz_figure *figure, bool titled, mz_point paper);

#ifdef __cplusplus
}
#endif

#endif
