#include "page/figure_marks.h"

#include "page/cell_labels.h"
#include "scene/items.h"

#define WHITE 0xffffffff
#define CHILD_ROUTE_COLOUR 0xffde786a
#define START_COLOUR 0xff7fdc8a
#define EXIT_COLOUR 0xffffc640
/* An arrow's length, as a share of the sprite beside it. */
#define ARROW_SHARE 0.6

static mz_point sprite_place(const mz_figure_job *job, const mz_gateway *gateway)
{
    return mz_moved(gateway->middle, gateway->outwards, job->sprite_size * (ARROW_SHARE + 0.5));
}

/* A gateway may face a notch or a hole in a shape, where a sprite would cover walls. */
static bool has_room_outside(const mz_figure_job *job, const mz_gateway *gateway)
{
    static const mz_point probes[] = {{0, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    for (size_t i = 0; i < MZ_COUNT(probes); i++) {
        mz_point probe = mz_moved(sprite_place(job, gateway), probes[i], 0.4 * job->sprite_size);
        if (mz_is_inside(job->maze, mz_cell_at(&job->maze->grid, probe)))
            return false;
    }
    return true;
}

void mz_bound_outer_sprites(const mz_figure_job *job, mz_bounds *bounds)
{
    for (int i = 0; i < job->gateways.count; i++)
        if (has_room_outside(job, &job->gateways.at[i]))
            mz_bounds_add(bounds,
                          mz_box_round(sprite_place(job, &job->gateways.at[i]), job->sprite_size / 2));
}

/* A plain line runs on from the end cells to their gaps. Legs in lanes do not. */
static maze_status paint_route_to_gateways(const mz_scene *scene, const mz_figure_job *job, const mz_pen *pen)
{
    const maze_route *route = job->figure->route;
    mz_list legs = {0};
    mz_batch lines = {.scene = scene, .pen = pen, .failed = !mz_split_route(job->maze, route, &legs)};
    const mz_cell ends[] = {route->cells.items[0], route->cells.items[route->cells.count - 1]};
    for (size_t i = 0; i < MZ_COUNT(ends) && legs.count == 1; i++) {
        const mz_gateway *gateway = mz_gateway_of(&job->gateways, ends[i]);
        if (gateway)
            mz_batch_side(&lines, (mz_side){mz_centre(&route->grid, ends[i]), gateway->middle, 0});
    }
    mz_list_free(&legs);
    return mz_batch_end(&lines);
}

maze_status mz_paint_figure_route(const mz_scene *scene, const mz_figure_job *job, mz_route_parts parts)
{
    const maze_route *route = job->figure->route;
    if (!route || route->cells.count == 0)
        return MAZE_OK;
    if (job->maze->shaded_route)
        return parts == MZ_ROUTE_LINES
                   ? mz_paint_shaded_route(scene, route,
                                           mz_chosen_or(job->figure->chosen.route, MZ_USUAL_ROUTE_COLOUR))
                   : MAZE_OK;
    mz_pen pen = {.colour = mz_chosen_or(job->figure->chosen.route, job->figure->style == MZ_CHILD_FIGURE
                                                                        ? CHILD_ROUTE_COLOUR
                                                                        : MZ_USUAL_ROUTE_COLOUR),
                  .width = job->maze->blocks ? 0.45 : 0.3,
                  .hub = mz_middle(&route->grid)};
    maze_status status = parts == MZ_ROUTE_LINES ? paint_route_to_gateways(scene, job, &pen) : MAZE_OK;
    return mz_worse(mz_print_legs(scene, job->maze, route, &pen, parts), status);
}

static void paint_arrow(const mz_scene *scene, mz_colour colour, mz_point from, mz_point to)
{
    mz_point neck = mz_between(from, to, 0.55), across = {to.y - from.y, from.x - to.x};
    const mz_side lines[] = {
        {from, to, 0}, {mz_moved(neck, across, 0.35), to, 0}, {to, mz_moved(neck, across, -0.35), 0}};
    scene->painter.lines(scene->painter.context,
                         &(mz_pen){.colour = colour, .width = mz_distance(from, to) / 7}, lines,
                         MZ_COUNT(lines));
}

static void paint_pale_end(const mz_scene *scene, mz_point centre, bool start)
{
    static const mz_point wedge[] = {{-0.32, 0.24}, {0.32, 0.24}, {0.32, -0.3}, {-0.32, 0.02}};
    if (start)
        scene->painter.dots(scene->painter.context, &(mz_pen){.colour = START_COLOUR, .width = 0.56}, &centre,
                            1);
    else
        mz_paint_polygon(scene, &(mz_pen){.colour = EXIT_COLOUR, .offset = centre}, wedge, MZ_COUNT(wedge));
}

void mz_paint_figure_end(const mz_scene *scene, const mz_figure_job *job, mz_cell cell)
{
    const mz_gateway *gateway = mz_gateway_of(&job->gateways, cell);
    bool start = cell == job->maze->start;
    mz_sprite sprite = {start ? "portrait" : "cheese", mz_centre(&job->maze->grid, cell),
                        .size = job->maze->blocks ? 1.1 : 0.9};
    if (job->figure->style == MZ_PLAIN_FIGURE) {
        paint_pale_end(scene, sprite.centre, start);
        return;
    }
    if (gateway && has_room_outside(job, gateway)) {
        double length = job->sprite_size * ARROW_SHARE;
        mz_point inner = mz_moved(gateway->middle, gateway->outwards, 0.1 * length),
                 outer = mz_moved(inner, gateway->outwards, 0.7 * length);
        paint_arrow(scene, mz_chosen_or(job->figure->chosen.wall, MZ_INK), start ? outer : inner,
                    start ? inner : outer);
        sprite.centre = sprite_place(job, gateway);
        sprite.size = job->sprite_size;
    }
    mz_paint_sprite(scene, sprite);
}

void mz_paint_figure_item(const mz_scene *scene, const mz_figure_job *job, const mz_item *item)
{
    if (item->kind == MZ_EXIT) {
        mz_paint_figure_end(scene, job, item->cell);
        return;
    }
    mz_sprite sprite = mz_sprite_of(job->maze, item, job->maze->blocks ? 0.96 : 0.8);
    sprite.printed = true;
    if (mz_mechanic_of(item)->backlit)
        scene->painter.dots(scene->painter.context, &(mz_pen){.colour = WHITE, .width = sprite.size},
                            &sprite.centre, 1);
    mz_paint_sprite(scene, sprite);
}
