/* What the updating and the painting of a match's view share. */
#ifndef MZ_MATCH_VIEW_STATE_H
#define MZ_MATCH_VIEW_STATE_H

#include "frontend/check.h"
#include "frontend/match_view.h"
#include "play/match_state.h"
#include "scene/motion.h"
#include "scene/pickups.h"
#include "scene/trail.h"

/* What the whole board's picture depends on. */
typedef struct mz_board_state {
    unsigned attempt, help_given;
    size_t help_followed, help_end;
    mz_phase phase;
} mz_board_state;

struct mz_match_view {
    mz_match *match;
    /* In a race that is not in the dark, the player's view owns one of the other mouse. Each is the other's
     * rival. */
    mz_match_view *rival;
    bool is_rival;
    unsigned rival_bumps; /* that have been shown */

    mz_board_state board_state;
    mz_animation animation;
    mz_pickups pickups;
    mz_trail trail;
    mz_check *blockage; /* after a true claim, what the mouse cannot reach; or NULL */
    size_t trail_steps; /* how many steps the trail holds */
    size_t sight_steps; /* how many cells the mouse has looked round from */
    size_t cued_steps;  /* the game's, when `cued` was last brought up to date */
    mz_events cued;     /* those of the latest step that have been reported, or need not be */

    /* As they were last shown, so that the old places can be painted over. */
    mz_point mouse, ghost;
    bool has_ghost;
    double ghost_steps;

    mz_point place; /* the mouse's, without any bump */
    mz_point lag;   /* from there to the middle of a dark view */
    bool held_still;
};

/* How far the mouse's picture reaches from its place, with all that it carries and any key caps. */
double mz_mouse_reach(const maze_map *maze, double scale);
void mz_paint_ghost(const mz_scene *scene, const mz_match_view *view);
/* The mouse, with all that goes about with it. */
void mz_paint_mouse(const mz_scene *scene, const mz_match_view *view, const mz_timeline *timeline);

/* racer_painting.c. The first gives a mouse its player's look, and moves it aside if the other is close. */
mz_sprite mz_as_racer(const mz_match_view *view, mz_sprite mouse);
void mz_paint_racer(const mz_scene *scene, const mz_match_view *view, mz_sprite mouse);
mz_pen mz_racer_trail_pen(const mz_scene *scene, const mz_match_view *view);

#endif
