#include "scene/timeline.h"

#include "scene/painting.h"

/* In beats. A slide gathers speed, and many cats hurry, so that no turn keeps the player waiting. */
#define FURTHER_STEP 0.5
#define LONGEST_SLIDE 7.0
#define CAT_STEP 1.4
#define CAT_PAUSE 0.3
#define LONGEST_CHASE 6.0
#define SWING 1.8
#define SINK 2.0

static bool is_cat(const mz_rules *rules, int who)
{
    return who != MZ_THE_MOUSE && rules->actors[who].kind == MZ_CAT;
}

static double slide_length(int steps)
{
    return fmin(1 + FURTHER_STEP * (steps - 1), LONGEST_SLIDE);
}

static void time_mouse_and_crate(mz_timeline *timeline)
{
    const mz_turn *turn = &timeline->turn;
    double end = 0;
    for (int i = 0; i < turn->motion_count && !is_cat(timeline->rules, turn->motions[i].who); i++) {
        const mz_motion *motion = &turn->motions[i];
        if (motion->steps == 0)
            timeline->motions[i] = (mz_span_of_time){timeline->mouse_end, timeline->mouse_end};
        else
            timeline->motions[i] = (mz_span_of_time){0, slide_length(motion->steps)};
        if (motion->who == MZ_THE_MOUSE)
            timeline->mouse_end = timeline->motions[i].end;
        end = fmax(end, timeline->motions[i].end);
    }
    bool swings = turn->events & (mz_caused_by(MZ_SWITCH) | mz_caused_by(MZ_CRUMBLING));
    timeline->change =
        (mz_span_of_time){fmax(0, timeline->mouse_end - 0.5), timeline->mouse_end + (swings ? SWING : 0)};
    timeline->sinking = (mz_span_of_time){end, end + (turn->events & mz_caused_by(MZ_HOLE) ? SINK : 0)};
    timeline->cats_begin = timeline->length = fmax(timeline->change.end, timeline->sinking.end);
}

static void time_cats(mz_timeline *timeline)
{
    const mz_turn *turn = &timeline->turn;
    int steps = 0;
    for (int i = 0; i < turn->motion_count; i++)
        steps += is_cat(timeline->rules, turn->motions[i].who) ? turn->motions[i].steps : 0;
    if (steps == 0)
        return;
    double pace = fmin(CAT_STEP, LONGEST_CHASE / steps);
    timeline->length += CAT_PAUSE;
    for (int i = 0; i < turn->motion_count; i++)
        if (is_cat(timeline->rules, turn->motions[i].who)) {
            timeline->motions[i] =
                (mz_span_of_time){timeline->length, timeline->length + pace * turn->motions[i].steps};
            timeline->length = timeline->motions[i].end;
        }
}

void mz_timeline_at(const mz_game *game, double steps, mz_timeline *timeline)
{
    size_t step = (size_t)steps;
    bool at_rest = step >= game->step_count;
    *timeline =
        (mz_timeline){.rules = &game->rules, .backwards = !at_rest && game->steps[step].way == MZ_STEP_BACK};
    size_t move = at_rest               ? mz_game_standing_move(game, game->step_count)
                  : timeline->backwards ? mz_game_standing_move(game, step)
                                        : step + 1;
    timeline->before = timeline->turn.world = mz_game_world_after(game, move > 0 ? move - 1 : 0);
    if (move > 0)
        mz_game_turn_of(game, move - 1, &timeline->turn);
    time_mouse_and_crate(timeline);
    time_cats(timeline);
    timeline->length = fmax(timeline->length, 1);
    double share = at_rest ? 1 : steps - (double)step;
    timeline->now = timeline->length * (timeline->backwards ? 1 - share : share);
}

double mz_share_done(const mz_timeline *timeline, mz_span_of_time span)
{
    return timeline->now >= span.end     ? 1
           : timeline->now <= span.begin ? 0
                                         : (timeline->now - span.begin) / (span.end - span.begin);
}

mz_pose mz_pose_of(const mz_timeline *timeline, int who)
{
    const mz_grid *grid = &timeline->rules->maze->grid;
    mz_cell first = who == MZ_THE_MOUSE ? timeline->before.mouse : timeline->before.actors[who] & ~MZ_SUNK;
    mz_pose pose = {mz_centre(grid, first), .from = first, .to = first};
    mz_hops hops = mz_hops_of(grid, &timeline->turn, who);
    for (int i = 0; i < timeline->turn.motion_count; i++) {
        const mz_motion *motion = &timeline->turn.motions[i];
        if (motion->who != who || timeline->now < timeline->motions[i].begin)
            continue;
        double share = mz_share_done(timeline, timeline->motions[i]), left = share * motion->steps;
        pose.walked += left;
        pose.under_way = share < 1;
        do {
            mz_next_hop(&hops);
            left -= 1;
        } while (left > 0);
        mz_point from = mz_centre(grid, hops.from), to = mz_centre(grid, hops.to);
        pose.place = share < 1 ? mz_between(from, to, left + 1) : to;
        pose.from = hops.from;
        pose.to = hops.to;
        if (!hops.jump)
            pose.heading = mz_degrees_of((mz_point){to.x - from.x, to.y - from.y});
        if (share < 1)
            break;
    }
    return pose;
}

mz_events mz_cues_passed(const mz_timeline *timeline)
{
    mz_events due = (timeline->now >= timeline->sinking.begin ? mz_caused_by(MZ_HOLE) : 0) |
                    (timeline->now > timeline->cats_begin ? mz_caused_by(MZ_CAT) : 0) |
                    (timeline->now >= timeline->length ? MZ_CAUGHT | MZ_FOILED : 0);
    return timeline->turn.events & due;
}
