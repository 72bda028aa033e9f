/* Mazes for paper and for pictures, and where things go on a page. Pages are measured in points. */
#ifndef MZ_FRONTEND_PAGES_H
#define MZ_FRONTEND_PAGES_H

#include "frontend/scene.h"

#include <maze/generate.h>
#include <maze/solve.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum mz_figure_style {
    MZ_PLAIN_FIGURE, /* black on white, with marks too pale for a reader of pictures to take for wall */
    MZ_CHILD_FIGURE, /* the same, with the mouse and the cheese beside arrows */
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
    MZ_ANSWERS_TITLE_TEXT,
    MZ_NAME_TEXT,
    MZ_DATE_TEXT,
    MZ_HOW_TO_OPEN_TEXT,
    MZ_PAGE_NUMBER_TEXT, /* `number` of `total` */
    MZ_CAPTION_TEXT,     /* `number`, and `difficulty` unless that is any */
    MZ_ID_TEXT           /* `id` */
} mz_text_role;

typedef struct mz_page_text {
    mz_text_role role;
    mz_text_box place;
    int number, total;
    maze_difficulty difficulty;
    const char *id;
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

enum { MZ_MOST_WORKSHEET_MAZES = 1000, MZ_LARGEST_WORKSHEET_SIDE = 200 };

/* Pages of random mazes, and then their answers in the same places. */
typedef struct mz_worksheet {
    maze_recipe recipe;
    bool rising; /* from small and easy to the recipe's size and hard */
    int count, per_page;
    bool name_line, answers;
} mz_worksheet;

mz_worksheet mz_default_worksheet(void);
/* The numbers of mazes that a page can hold, from index 0 until 0. */
int mz_worksheet_layout_at(size_t index);
/* Sizes a worksheet's recipe for which the user gave no size: a grid in rings is halved, and a silhouette is
 * brought within the limit. */
void mz_suit_size_to_worksheet(maze_recipe *recipe);
int mz_worksheet_pages(const mz_worksheet *sheet);
/* Where a maze goes, counting from the first of all. */
mz_box mz_worksheet_maze_area(const mz_worksheet *sheet, mz_point paper, int index);
/* Makes the page's mazes as it goes, which may be slow. */
maze_status mz_paint_worksheet_page(const mz_worksheet *sheet, int page, mz_point paper,
                                    const mz_page_painter *painter, const maze_monitor *monitor,
                                    maze_error *error);

#ifdef __cplusplus
}
#endif

#endif
