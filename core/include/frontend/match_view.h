/* A match as it is shown. A move happens at once; the picture then catches up with it. */
#ifndef MZ_FRONTEND_MATCH_VIEW_H
#define MZ_FRONTEND_MATCH_VIEW_H

#include "frontend/match.h"
#include "frontend/scene.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mz_match_view mz_match_view;

/* Smaller cells than this, in logical pixels, are too small to play on. */
enum { MZ_LEAST_PLAYABLE_SCALE = 11 };
/* A traced maze is shown a little closer, where its walls are hedges. */
enum { MZ_LEAST_TRACED_SCALE = 12 };

/* The match must outlive it. NULL if memory ran out. */
mz_match_view *mz_match_view_create(mz_match *match);
void mz_match_view_free(mz_match_view *view);

/* What must be painted again. Sprites of the least size may reach a little beyond the areas. */
typedef struct mz_repaint {
    bool everything;
    int area_count;
    mz_box areas[8];
    bool moving; /* it wants another frame */
    /* The events that are shown later than their move, and just now have been: a crate drops, and a cat
     * moves, is foiled or catches the mouse. */
    mz_events cues;
} mz_repaint;

/* Call it after every command, with its events and no time; and for every frame, with the time since the
 * last. INFINITY skips the animation. `scale` is logical pixels to a maze unit. */
mz_repaint mz_match_view_update(mz_match_view *view, mz_events events, double ms, double scale);

/* What the camera is to follow. In the dark it belongs in the very middle. */
mz_point mz_match_view_focus(const mz_match_view *view);
/* For while the pointer leads the mouse: a dark maze must not slide away under it. */
void mz_match_view_hold_still(mz_match_view *view, bool held);
/* False unless a ghost is running. */
bool mz_match_view_ghost(const mz_match_view *view, mz_point *place);
/* Whether the maze must be kept from the player's eyes, but for what the mouse has seen. */
bool mz_match_view_is_dark(const mz_match_view *view);

/* All that lies over mz_scene_board(). */
maze_status mz_scene_match(const mz_scene *scene, const mz_match_view *view);

#ifdef __cplusplus
}
#endif

#endif
