/* The route, the ends and the items of a figure that is not themed. */
#ifndef MZ_FIGURE_MARKS_H
#define MZ_FIGURE_MARKS_H

#include "page/gateways.h"
#include "page/layout.h"
#include "scene/route_painting.h"

typedef struct mz_figure_job {
    const mz_figure *figure;
    const maze_map *maze;
    mz_gateways gateways;
    double sprite_size; /* of those that stand outside the maze */

    const maze_monitor *monitor;
    double done;
    bool cancelled;
} mz_figure_job;

static inline mz_colour mz_chosen_or(mz_colour chosen, mz_colour usual)
{
    return chosen ? chosen : usual;
}

/* Adds the mouse and the cheese, where they stand beside the maze. */
void mz_bound_outer_sprites(const mz_figure_job *job, mz_bounds *bounds);

maze_status mz_paint_figure_route(const mz_scene *scene, const mz_figure_job *job, mz_route_parts parts);
void mz_paint_figure_end(const mz_scene *scene, const mz_figure_job *job, mz_cell cell);
void mz_paint_figure_item(const mz_scene *scene, const mz_figure_job *job, const mz_item *item);

#endif
