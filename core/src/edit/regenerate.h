/* A part of a maze in which passages are being grown. */
#ifndef MZ_REGENERATE_H
#define MZ_REGENERATE_H

#include "base/list.h"
#include "model/model.h"

#include <maze/generate.h>

typedef struct mz_plot {
    maze_map *maze;
    mz_range columns, rows; /* only on squares can these be less than the whole grid */
    const maze_recipe *recipe;
    const maze_monitor *monitor;
    maze_error *error;
    int32_t *sets; /* by cell: what is joined within the plot */
} mz_plot;

static inline bool mz_plot_has_place(const mz_plot *plot, maze_xy at)
{
    return at.x >= plot->columns.first && at.x <= plot->columns.last && at.y >= plot->rows.first &&
           at.y <= plot->rows.last;
}

/* Only cells within the maze's shape count. */
bool mz_plot_has(const mz_plot *plot, mz_cell cell);
/* The plot's next cell in reading order. MZ_NO_CELL comes before the first and after the last. */
mz_cell mz_plot_next(const mz_plot *plot, mz_cell cell);
/* For a loop over cells, which asks the monitor only now and then. */
bool mz_plot_cancelled(const mz_plot *plot, mz_cell cell);

/* Fills `sets` from the passages that are open. */
maze_status mz_plot_join_passages(mz_plot *plot);

bool mz_plot_is_one_piece(const mz_plot *plot);

/* Opens a way on from the recipe's share of the dead ends, through thin walls or blocks. */
maze_status mz_plot_braid(const mz_plot *plot);

/* A random thin-wall maze without loops, to copy passages from. It has no shape, so it is one piece whatever
 * the plot is. Where there is no room for a passage, `*pattern` is left as it was. */
maze_status mz_plot_pattern(const mz_plot *plot, int width, int height, maze_map **pattern);

/* For a plot of thin walls. Neither makes a loop. */
maze_status mz_plot_copy_passages(mz_plot *plot, const maze_map *pattern);
maze_status mz_plot_join_the_rest(mz_plot *plot);

/* For a plot of blocks: the tiles that keep it joined to the rest of the maze. */
maze_status mz_plot_find_doorways(const mz_plot *plot, mz_list *doorways);
/* Digs corridors through its solid blocks until all its floor is joined. */
maze_status mz_plot_dig(mz_plot *plot);
/* The last resort: joins what is still apart by short tunnels, however they look. */
maze_status mz_plot_tunnel(mz_plot *plot);

#endif
