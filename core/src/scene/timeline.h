/* When each part of a turn is shown: the mouse and any crate together, and then the cats one by one. Time is
 * in beats, and a plain step takes one. */
#ifndef MZ_TIMELINE_H
#define MZ_TIMELINE_H

#include "play/game.h"

typedef struct mz_span_of_time {
    double begin, end;
} mz_span_of_time;

typedef struct mz_timeline {
    const mz_rules *rules;
    mz_world before;
    mz_turn turn;
    mz_span_of_time motions[MZ_MAX_MOTIONS];
    mz_span_of_time change;  /* of what is picked up, swings or falls */
    mz_span_of_time sinking; /* of a crate */
    double mouse_end, cats_begin, length;
    bool backwards; /* it is a step back, which runs from `length` to 0 */
    double now;
} mz_timeline;

/* At so many of a game's steps, with a fraction for one under way. After the last it is the end of the latest
 * move that still stands, or an empty turn. */
void mz_timeline_at(const mz_game *game, double steps, mz_timeline *timeline);

/* How far `now` is through a span, from 0 to 1. */
double mz_share_done(const mz_timeline *timeline, mz_span_of_time span);

typedef struct mz_pose {
    mz_point place;
    double heading;   /* in degrees clockwise from east, of the latest step; 0 before any */
    double walked;    /* cells, in this turn */
    bool under_way;   /* between the beginning and the end of a motion */
    mz_cell from, to; /* the latest step's; both are its cell before any */
} mz_pose;

/* `who` is MZ_THE_MOUSE or an actor. A jump takes no time. */
mz_pose mz_pose_of(const mz_timeline *timeline, int who);

/* Those of the turn's events that are shown after its beginning, and have been by now. */
mz_events mz_cues_passed(const mz_timeline *timeline);

#endif
