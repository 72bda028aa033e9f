#include "scene/route_labels.h"

#include "scene/terrain.h"

#define LABEL_SIZE 0.36
/* On paper, a label of so many points has digits of 7 pt type. It may grow to most of a cell for that. */
#define LEAST_LABEL_POINTS 10
#define LARGEST_PRINTED_LABEL 0.9

enum { PLACES_TRIED = 16, LEAST_LABEL_PIXELS = 13 };

/* Without colour, only its number tells a leg from the one beside it, so that comes again after so many
 * steps. */
enum { STEPS_BETWEEN_NUMBERS = 12 };

/* Crowded lanes get smaller labels. A large maze has room for larger ones, and is seen from farther off. */
static double label_size(const mz_route_drawing *job)
{
    mz_point extent = job->route->grid.extent;
    double size = job->lanes.of_step ? fmin(LABEL_SIZE, 0.16 + job->lanes.spacing) : LABEL_SIZE;
    size = fmax(size, fmin(fmax(extent.x, extent.y) / 32, 2 * LABEL_SIZE));
    return fmax(size, job->scene->on_pixels
                          ? LEAST_LABEL_PIXELS * mz_pixel(job->scene)
                          : fmin(LEAST_LABEL_POINTS / job->scene->scale, LARGEST_PRINTED_LABEL));
}

/* Takes the first of some places that is clear of other labels, or else the clearest. */
static void paint_label(mz_route_drawing *job, mz_sprite label, const mz_point *places, size_t count)
{
    double most_room = -1;
    label.size = label_size(job);
    for (size_t i = 0; i < count && most_room < label.size; i++) {
        double room = label.size;
        for (size_t other = 0; other < job->label_count && other < MZ_RECENT_LABELS; other++)
            room = fmin(room, mz_distance(places[i], job->labels[other]));
        if (room > most_room)
            label.centre = places[i];
        most_room = fmax(most_room, room);
    }
    job->labels[job->label_count++ % MZ_RECENT_LABELS] = label.centre;
    if (mz_box_holds(mz_box_grown(job->scene->area, label.size), label.centre))
        mz_paint_sprite(job->scene, label);
}

static bool covers_item(const mz_route_drawing *job, mz_point place, mz_cell cell)
{
    return mz_is_occupied(job, cell) &&
           mz_distance(place, mz_centre(&job->route->grid, cell)) < 0.36 + label_size(job) / 2;
}

/* As soon after a step's start as there is room. */
static void paint_number(mz_route_drawing *job, const mz_leg *shown, size_t step, size_t number)
{
    static const double shares[] = {0.1, 0.35, 0.6, 0.85};
    mz_point places[PLACES_TRIED];
    size_t count = 0;
    for (size_t i = step;
         i <= shown->last && i < step + PLACES_TRIED / MZ_COUNT(shares) && mz_is_step(job->route, i); i++)
        for (size_t k = 0; k < MZ_COUNT(shares); k++) {
            mz_point place = mz_point_on(job, mz_lane_line(&job->lanes, i), shares[k]);
            if (!covers_item(job, place, mz_track_cell(job, i - 1)) &&
                !covers_item(job, place, mz_track_cell(job, i)) &&
                !mz_has_ground(job->maze, mz_cell_at(&job->route->grid, place), MZ_BRIDGE))
                places[count++] = place;
        }
    if (count == 0)
        places[count++] = mz_point_on(job, mz_lane_line(&job->lanes, step), 0.5);
    paint_label(job, (mz_sprite){"leg-number", .value = (uint32_t)number, .colour = shown->pen.colour},
                places, count);
}

void mz_paint_leg_numbers(mz_route_drawing *job, const mz_leg *shown, size_t number)
{
    for (size_t i = shown->first + 1, due = i; i <= shown->last; i++) {
        if (!mz_is_step(job->route, i)) {
            due = i + 1;
        } else if (i == due) {
            paint_number(job, shown, i, number);
            due = i + STEPS_BETWEEN_NUMBERS + 4 < shown->last ? i + STEPS_BETWEEN_NUMBERS : 0;
        }
    }
}

void mz_paint_waits(mz_route_drawing *job, const mz_leg *shown)
{
    const maze_route *route = job->route;
    uint32_t waits = 0;
    for (size_t move = shown->first_move; move < shown->end_move; move++) {
        waits = route->ways[move] == MZ_WAIT ? waits + 1 : 0;
        if (waits == 0 || (move + 1 < shown->end_move && route->ways[move + 1] == MZ_WAIT))
            continue;
        mz_point centre = mz_centre(&route->grid, route->cells.items[move]), places[4];
        for (size_t corner = 0; corner < MZ_COUNT(places); corner++)
            places[corner] = mz_moved(centre, (mz_point){corner % 2 ? -1 : 1, corner / 2 ? 1 : -1}, 0.25);
        paint_label(job, (mz_sprite){"wait", .value = waits, .colour = shown->pen.colour}, places,
                    MZ_COUNT(places));
    }
}
