/* What tells the two mice of a race apart: a colour, a number, and room beside each other. */
#include "scene/match_view_state.h"

#include "frontend/race.h"
#include "scene/painting.h"

/* In lengths of a mouse: how near they are when they begin to make room, and how far each goes aside. */
#define CROWDED 0.9
#define ASIDE 0.27
#define CROWDED_SHARE 0.8
/* Of a rival that runs through a world of its own. */
#define RIVAL_FADE 0.5
#define LEAST_NUMBER_PIXELS 14

/* The first player keeps up and to the left, and the second down and to the right. */
static mz_point side_of(const mz_match_view *view)
{
    return view->match->racing.player == 0 ? (mz_point){-1, -1} : (mz_point){1, 1};
}

/* From 0 to 1. On a board of its own, a mouse keeps its place. */
static double crowding_of(const mz_match_view *view, double size)
{
    if (!view->rival || (view->match->racing.apart && !view->is_rival))
        return 0;
    return fmax(0, 1 - mz_distance(view->mouse, view->rival->mouse) / (CROWDED * size));
}

mz_sprite mz_as_racer(const mz_match_view *view, mz_sprite mouse)
{
    const mz_racing *racing = &view->match->racing;
    double crowding = crowding_of(view, mouse.size);
    mouse.centre = mz_moved(mouse.centre, side_of(view), ASIDE * mouse.size * crowding);
    mouse.size *= 1 - (1 - CROWDED_SHARE) * crowding;
    mouse.value = (uint32_t)racing->player + 1;
    mouse.fade = view->is_rival && racing->apart ? RIVAL_FADE : 0;
    return mouse;
}

void mz_paint_racer(const mz_scene *scene, const mz_match_view *view, mz_sprite mouse)
{
    mz_sprite mark = {"racer-ring", mouse.centre, mouse.size, mouse.value, .fade = mouse.fade};
    mz_paint_sprite(scene, mark);
    mz_paint_sprite(scene, mouse);
    mark.name = "racer-number";
    mark.size = fmax(0.4 * mouse.size, LEAST_NUMBER_PIXELS * mz_pixel(scene));
    double away = 0.2 * mouse.size + 0.4 * mark.size;
    /* It changes sides rather than lie on the other mouse, and be taken for that one's. */
    mz_point beyond = mz_moved(view->mouse, side_of(view), mouse.size);
    bool covers = view->rival && mz_distance(beyond, view->rival->mouse) < 1.1 * mouse.size;
    mark.centre = mz_moved(mouse.centre, side_of(view), covers ? -away : away);
    mz_paint_sprite(scene, mark);
}

mz_pen mz_racer_trail_pen(const mz_scene *scene, const mz_match_view *view)
{
    double width = fmax(0.11, 1.5 * mz_pixel(scene));
    return (mz_pen){mz_racer_colour(view->match->racing.player), width,
                    mz_moved((mz_point){0, 0}, side_of(view), 0.7 * width), .crisp = true};
}
