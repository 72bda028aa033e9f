#include "scene/motion.h"

#include "scene/painting.h"

#include <math.h>

/* Time constants of the easing: for catching up with the game, and for turning to face a new way. */
#define CATCH_UP_MS 85
#define TURN_MS 35
#define BUMP_MS 130
#define BUMP_REACH 0.14

static double degrees_of(mz_point direction)
{
    return atan2(direction.y, direction.x) * 180 / MZ_PI;
}

static double heading_along(const mz_game *game, int way)
{
    return degrees_of(mz_way_direction(&game->rules.maze->grid, mz_game_cell(game), way));
}

/* A jump takes no time, and a step back is walked backwards. */
static mz_pose pose_in_step(const mz_game *game, size_t step, double share)
{
    const mz_grid *grid = &game->rules.maze->grid;
    mz_turn turn;
    mz_game_turn_of(game, step, &turn);
    int steps = 0;
    for (int i = 0; i < turn.motion_count; i++)
        steps += turn.motions[i].who == MZ_THE_MOUSE ? turn.motions[i].steps : 0;
    double left = steps * (game->steps[step].way == MZ_STEP_BACK ? 1 - share : share);
    mz_pose pose = {0};
    for (mz_hops hops = mz_hops_of(grid, &turn, MZ_THE_MOUSE); left >= 0 && mz_next_hop(&hops);
         left -= !hops.jump) {
        mz_point from = mz_centre(grid, hops.from), to = mz_centre(grid, hops.to);
        if (!hops.jump)
            pose = (mz_pose){mz_between(from, to, fmin(left, 1)),
                             degrees_of((mz_point){to.x - from.x, to.y - from.y})};
    }
    return pose;
}

mz_pose mz_pose_after(const mz_game *game, double steps)
{
    size_t whole = (size_t)steps;
    if (whole >= game->step_count)
        return (mz_pose){mz_centre(&game->rules.maze->grid, mz_game_cell(game)), 0};
    return pose_in_step(game, whole, steps - (double)whole);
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

static double wanted_heading(const mz_animation *animation, const mz_game *game)
{
    if ((size_t)animation->shown < game->step_count)
        return mz_pose_after(game, animation->shown).heading;
    bool faces_a_side = mz_way_name(&game->rules.maze->grid, mz_game_cell(game), game->facing) != NULL;
    return animation->bump_left_ms > 0 && faces_a_side ? heading_along(game, game->facing)
                                                       : animation->heading;
}

bool mz_animate(mz_animation *animation, const mz_game *game, double ms)
{
    double steps = (double)game->step_count, behind = steps - animation->shown;
    double turn = remainder(wanted_heading(animation, game) - animation->heading, 360);
    animation->shown =
        fmin(steps, animation->shown + fmax(ms / MZ_USUAL_PACE_MS, behind * (1 - exp(-ms / CATCH_UP_MS))));
    animation->bump_left_ms = fmax(0, animation->bump_left_ms - ms);

    bool moving = animation->shown < steps || animation->bump_left_ms > 0;
    if (moving)
        animation->heading += turn * (1 - exp(-ms / TURN_MS));
    else
        animation->heading =
            behind > 0 ? pose_in_step(game, game->step_count - 1, 1).heading : animation->heading + turn;
    return moving;
}

mz_pose mz_animated_pose(const mz_animation *animation, const mz_game *game)
{
    double reach = BUMP_REACH * sin(MZ_PI * animation->bump_left_ms / BUMP_MS),
           angle = animation->heading * MZ_PI / 180;
    return (mz_pose){
        mz_moved(mz_pose_after(game, animation->shown).place, (mz_point){cos(angle), sin(angle)}, reach),
        animation->heading};
}
