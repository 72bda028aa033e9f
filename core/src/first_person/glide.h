/* The eye as it is shown, gliding in order through the steps and turns that have already been made. */
#ifndef MZ_GLIDE_H
#define MZ_GLIDE_H

#include "play/facing.h"

typedef struct mz_waypoint {
    mz_cell cell;
    double heading; /* in radians clockwise from east; the next differs by at most half a turn */
    size_t steps;   /* of the game's, that are done on reaching it */
    bool by_jump;
} mz_waypoint;

/* With more than this still to show, the oldest are skipped. */
enum { MZ_MOST_WAYPOINTS = 64 };

typedef struct mz_glide {
    mz_waypoint waypoints[MZ_MOST_WAYPOINTS]; /* the first has been reached */
    int count;
    double share;             /* of the way to the second */
    mz_facing facing;         /* at the last */
    double bump_ms, flash_ms; /* still to run */
    mz_point bump;            /* its direction */
} mz_glide;

typedef struct mz_viewpoint {
    mz_point place;
    double heading;
    mz_cell near; /* the place is in this cell or the next */
    double flash; /* from 1 just after a jump, to 0 */
} mz_viewpoint;

/* At rest. */
mz_glide mz_glide_of(const mz_game *game, mz_facing facing);
/* Adds what has happened since it was last called. */
void mz_glide_follow(mz_glide *glide, const mz_game *game, mz_facing facing, mz_events events);
void mz_glide_pass_time(mz_glide *glide, double ms);
bool mz_glide_is_moving(const mz_glide *glide);
mz_viewpoint mz_viewpoint_of(const mz_glide *glide, const mz_grid *grid);

/* Of a cell's way, in radians clockwise from east. */
double mz_way_heading(const mz_grid *grid, mz_cell cell, int way);

#endif
