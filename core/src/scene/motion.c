#include "scene/motion.h"

#include "scene/painting.h"

#include <math.h>

/* Time constants of the easing: for catching up with the game, and for turning to face a new way. */
#define CATCH_UP_MS 85
#define TURN_MS 35
#define BUMP_MS 130
#define BUMP_REACH 0.14
/* In beats: taking a move back needs no explaining. */
#define LONGEST_STEP_BACK 1.5

static double heading_along(const mz_game *game, int way)
{
    return mz_degrees_of(mz_way_direction(&game->rules.maze->grid, mz_game_cell(game), way));
}

mz_pose mz_pose_after(const mz_game *game, double steps)
{
    mz_timeline timeline;
    mz_timeline_at(game, steps, &timeline);
    return mz_pose_of(&timeline, MZ_THE_MOUSE);
}

mz_animation mz_animation_of(const mz_game *game)
{
    mz_animation animation = {.shown = (double)game->step_count};
    for (int way = MZ_MAX_WAYS - 1; way >= 0; way--) {
        mz_turn turn;
        mz_take_turn(&game->rules, &game->world, way, &turn);
        if (turn.events & MZ_MOVED)
            animation.heading = heading_along(game, way);
    }
    return animation;
}

void mz_animate_bump(mz_animation *animation)
{
    animation->bump_left_ms = BUMP_MS;
}

/* A mouse that waits keeps its heading, and one that steps back walks backwards. */
static double heading_in(const mz_animation *animation, const mz_game *game, double steps)
{
    mz_pose pose = mz_pose_after(game, steps);
    return pose.from == pose.to ? animation->heading : pose.heading;
}

static double wanted_heading(const mz_animation *animation, const mz_game *game)
{
    if ((size_t)animation->shown < game->step_count)
        return heading_in(animation, game, animation->shown);
    bool faces_a_side = mz_way_name(&game->rules.maze->grid, mz_game_cell(game), game->facing) != NULL;
    return animation->bump_left_ms > 0 && faces_a_side ? heading_along(game, game->facing)
                                                       : animation->heading;
}

/* A long turn is shown at its own pace, unless the player has already made the next move. */
static double steps_in(const mz_animation *animation, const mz_game *game, double ms)
{
    mz_timeline timeline;
    mz_timeline_at(game, animation->shown, &timeline);
    double behind = (double)game->step_count - animation->shown;
    double beats = timeline.backwards ? fmin(timeline.length, LONGEST_STEP_BACK) : timeline.length;
    double hurried = behind > 1 || beats <= 1 ? behind * (1 - exp(-ms / CATCH_UP_MS)) : 0;
    return fmax(ms / (MZ_USUAL_PACE_MS * beats), hurried);
}

bool mz_animate(mz_animation *animation, const mz_game *game, double ms)
{
    double steps = (double)game->step_count;
    bool was_behind = animation->shown < steps;
    double turn = remainder(wanted_heading(animation, game) - animation->heading, 360);
    animation->shown = fmin(steps, animation->shown + steps_in(animation, game, ms));
    animation->bump_left_ms = fmax(0, animation->bump_left_ms - ms);

    bool moving = animation->shown < steps || animation->bump_left_ms > 0;
    if (moving)
        animation->heading += turn * (1 - exp(-ms / TURN_MS));
    else
        animation->heading = was_behind ? heading_in(animation, game, steps - 1) : animation->heading + turn;
    return moving;
}

mz_point mz_animated_place(const mz_animation *animation, const mz_game *game)
{
    double reach = BUMP_REACH * sin(MZ_PI * animation->bump_left_ms / BUMP_MS),
           angle = animation->heading * MZ_PI / 180;
    return mz_moved(mz_pose_after(game, animation->shown).place, (mz_point){cos(angle), sin(angle)}, reach);
}
