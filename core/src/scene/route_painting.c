#include "scene/route_painting.h"

#include "scene/route_labels.h"
#include "scene/terrain.h"

#define ROUTE_WIDTH 0.22
/* In a lane. It is thinner than a printed wall, so that the two differ without colour. */
#define WIDEST_LINE 0.075

/* Neighbouring legs differ in colour too. All are dark enough for a photocopy. */
static const mz_colour printed_colours[] = {0xffd8402f, 0xff2a6fd0, 0xff2a8f4a, 0xff9a48c0};

static mz_leg leg_of(const maze_route *route, size_t first_move, size_t end_move, mz_pen pen)
{
    const uint32_t *stops = route->stops.items;
    bool tracked = route->track.count > 0;
    return (mz_leg){first_move, end_move, tracked ? stops[first_move] : first_move,
                    tracked ? stops[end_move] : end_move, .pen = pen};
}

static mz_pen screen_pen(const maze_route *route, mz_colour colour)
{
    return (mz_pen){mz_with_alpha(colour, 255), ROUTE_WIDTH, .hub = mz_middle(&route->grid), .crisp = true};
}

typedef struct path {
    mz_batch lines;
    const maze_map *maze;
} path;

static void add_arc(void *context, mz_side side)
{
    path *to = context;
    mz_batch_path(&to->lines, to->maze, side);
}

static void add_line(void *context, mz_point from, mz_point to)
{
    add_arc(context, (mz_side){from, to, 0});
}

/* A line down the middle of the passages. */
static maze_status paint_plain(const mz_route_drawing *job, const mz_leg *shown)
{
    const mz_scene *scene = job->scene;
    if (!(job->parts & MZ_ROUTE_LINES))
        return MAZE_OK;
    /* The leg as a route of its own. If it has a track, that is one long move. */
    maze_route part = *job->route;
    size_t count = shown->last - shown->first + 1;
    uint32_t stops[] = {0, (uint32_t)count - 1};
    if (part.track.count > 0) {
        part.track = (mz_list){part.track.items + shown->first, count, 0};
        part.cells = part.stops = (mz_list){stops, 2, 0};
    } else {
        part.cells = (mz_list){part.cells.items + shown->first, count, 0};
    }
    if (shown->pen.crisp && mz_wants_raster(scene, &part.grid))
        return mz_paint_route(scene, &part, SIZE_MAX, shown->pen.colour);
    path drawn = {{.scene = scene, .pen = &shown->pen}, job->maze};
    mz_draw_route(&part, SIZE_MAX, 1, mz_box_grown(scene->area, shown->pen.width),
                  &(mz_shape_sink){.context = &drawn, .line = add_line, .arc = add_arc});
    return mz_batch_end(&drawn.lines);
}

static bool is_near_scene(const mz_route_drawing *job, size_t index)
{
    return mz_box_holds(mz_box_grown(job->scene->area, MZ_LONGEST_STEP + 1),
                        mz_centre(&job->route->grid, mz_track_cell(job, index)));
}

static bool touches_bridge(const mz_route_drawing *job, size_t index)
{
    return mz_has_ground(job->maze, mz_track_cell(job, index - 1), MZ_BRIDGE) ||
           mz_has_ground(job->maze, mz_track_cell(job, index), MZ_BRIDGE);
}

/* On every other step, between cells, where no item covers them. A leg on its own ends in one, if it can. */
static void paint_arrowheads(const mz_route_drawing *job, const mz_leg *shown)
{
    const mz_pen pen = {.colour = shown->pen.colour};
    for (size_t i = shown->first + 1; i <= shown->last; i++) {
        if ((shown->last - i) % 2 != 0 || !mz_is_step(job->route, i) || !is_near_scene(job, i) ||
            touches_bridge(job, i))
            continue;
        mz_side line = mz_lane_line(&job->lanes, i);
        mz_point along = mz_line_direction(&job->route->grid, (mz_side){line.from, line.to, 0}, true);
        bool is_tip = i == shown->last && !job->lanes.of_step && !mz_is_occupied(job, mz_track_cell(job, i));
        mz_point across = {-along.y, along.x}, middle = mz_point_on(job, line, is_tip ? 1 : 0.55);
        mz_point base = mz_moved(middle, along, -0.4 * shown->head);
        const mz_point corners[] = {mz_moved(base, along, shown->head),
                                    mz_moved(base, across, 0.55 * shown->head),
                                    mz_moved(base, across, -0.55 * shown->head)};
        mz_paint_polygon(job->scene, &pen, corners, MZ_COUNT(corners));
    }
}

static maze_status paint_lane(const mz_route_drawing *job, const mz_leg *shown)
{
    mz_batch lines = {.scene = job->scene, .pen = &shown->pen};
    for (size_t i = shown->first + 1; i <= shown->last; i++) {
        if (!mz_is_step(job->route, i) || !is_near_scene(job, i))
            continue;
        mz_side line = mz_lane_line(&job->lanes, i);
        mz_point left_off =
            i > 1 && mz_is_step(job->route, i - 1) ? mz_lane_line(&job->lanes, i - 1).to : line.from;
        if (mz_distance(left_off, line.from) > 1e-6)
            mz_batch_side(&lines, (mz_side){left_off, line.from, 0});
        mz_batch_path(&lines, job->maze, line);
    }
    maze_status status = mz_batch_end(&lines);
    paint_arrowheads(job, shown);
    return status;
}

static maze_status paint_lanes(mz_route_drawing *job, const mz_list *ends, const mz_pen *pen,
                               const mz_colour *colours, size_t colour_count)
{
    job->lanes = mz_choose_lanes(job->route, job->maze->blocks ? 0.92 : 0.72);
    maze_status status = job->lanes.of_step ? MAZE_OK : MAZE_NO_MEMORY;
    for (size_t i = 0; status == MAZE_OK && i < ends->count && mz_report_progress(job->scene->monitor, 0);
         i++) {
        mz_leg shown = leg_of(job->route, i > 0 ? ends->items[i - 1] : 0, ends->items[i],
                              (mz_pen){colours[i % colour_count], fmin(0.5 * job->lanes.spacing, WIDEST_LINE),
                                       .hub = pen->hub});
        shown.head = fmin(2 * job->lanes.spacing, 0.3);
        if (job->parts & MZ_ROUTE_LINES)
            status = paint_lane(job, &shown);
        if (job->parts & MZ_ROUTE_LABELS) {
            mz_paint_leg_numbers(job, &shown, i + 1);
            mz_paint_waits(job, &shown);
        }
    }
    mz_release(job->lanes.of_step);
    return status;
}

static maze_status paint_whole(mz_route_drawing *job, const mz_pen *pen, const mz_colour *colours,
                               size_t colour_count)
{
    if (job->route->cells.count == 0)
        return MAZE_OK;
    mz_leg all = leg_of(job->route, 0, maze_route_moves(job->route), *pen);
    if (pen->crisp && mz_wants_raster(job->scene, &job->route->grid))
        return paint_plain(job, &all);
    mz_list ends = {0};
    maze_status status = MAZE_NO_MEMORY;
    if (mz_split_route(job->maze, job->route, &ends))
        status =
            ends.count > 1 ? paint_lanes(job, &ends, pen, colours, colour_count) : paint_plain(job, &all);
    if (ends.count == 1 && (job->parts & MZ_ROUTE_LABELS))
        mz_paint_waits(job, &all);
    mz_list_free(&ends);
    return status;
}

maze_status mz_paint_legs(const mz_scene *scene, const maze_map *maze, const maze_route *route,
                          mz_colour colour, mz_route_parts parts)
{
    mz_pen pen = screen_pen(route, colour);
    const mz_colour colours[] = {pen.colour, scene->palette->hint, scene->palette->text};
    return paint_whole(&(mz_route_drawing){scene, maze, route, parts, .lanes = {.route = route}}, &pen,
                       colours, MZ_COUNT(colours));
}

maze_status mz_print_legs(const mz_scene *scene, const maze_map *maze, const maze_route *route,
                          const mz_pen *pen, mz_route_parts parts)
{
    return paint_whole(&(mz_route_drawing){scene, maze, route, parts, .lanes = {.route = route}}, pen,
                       printed_colours, MZ_COUNT(printed_colours));
}

maze_status mz_paint_leg(const mz_scene *scene, const maze_map *maze, const maze_route *route, size_t first,
                         size_t most, mz_colour colour, mz_route_parts parts)
{
    if (first >= maze_route_moves(route))
        return MAZE_OK;
    mz_list ends = {0};
    if (!mz_split_route(maze, route, &ends)) {
        mz_list_free(&ends);
        return MAZE_NO_MEMORY;
    }
    size_t index = 0;
    while (ends.items[index] <= first)
        index++;
    size_t end = ends.items[index] - first > most ? first + most : ends.items[index];
    bool directed = ends.count > 1 && !mz_wants_raster(scene, &route->grid);
    mz_list_free(&ends);

    mz_route_drawing job = {scene, maze, route, parts, .lanes = {.route = route}};
    mz_leg shown = leg_of(route, first, end, screen_pen(route, colour));
    shown.pen.width = directed ? 0.15 : ROUTE_WIDTH;
    shown.head = 0.4;
    maze_status status = paint_plain(&job, &shown);
    if (directed && (parts & MZ_ROUTE_LINES))
        paint_arrowheads(&job, &shown);
    if (parts & MZ_ROUTE_LABELS)
        mz_paint_waits(&job, &shown);
    return status;
}
