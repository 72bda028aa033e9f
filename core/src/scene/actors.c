#include "scene/actors.h"

#define PAW_SIZE 0.42
#define BLOCKED_SIZE 0.5
/* A cat that has caught the mouse stops this far short of it, so that both can be seen. */
#define POUNCE_GAP 0.55
#define POUNCE_HEIGHT 0.35

static void paint_blocked(const mz_scene *scene, const mz_grid *grid, mz_cell cell, int way)
{
    mz_point direction = mz_way_direction(grid, cell, way);
    mz_paint_sprite(scene, (mz_sprite){"blocked", mz_moved(mz_centre(grid, cell), direction, 0.5),
                                       BLOCKED_SIZE, .heading = mz_degrees_of(direction)});
}

/* The ways that a cat would rather have taken from a cell than `taken`, which is -1 if it took none. */
static void paint_ways_refused(const mz_scene *scene, const mz_timeline *timeline, int who, mz_cell cell,
                               int taken)
{
    mz_world world = timeline->turn.world;
    world.actors[who] = cell;
    int ways[2];
    for (int i = 0, count = mz_ways_wanted(timeline->rules, &world, who, ways); i < count && ways[i] != taken;
         i++)
        paint_blocked(scene, &timeline->rules->maze->grid, cell, ways[i]);
}

static bool is_sulking(const mz_timeline *timeline, int who)
{
    return (timeline->turn.foiled >> who & 1) && timeline->now >= timeline->length;
}

static void paint_tracks_of(const mz_scene *scene, const mz_timeline *timeline, int who, mz_tracks tracks)
{
    const mz_grid *grid = &timeline->rules->maze->grid;
    int begun = (int)ceil(mz_pose_of(timeline, who).walked);
    for (mz_hops hops = mz_hops_of(grid, &timeline->turn, who); begun > 0 && mz_next_hop(&hops); begun--) {
        if (tracks == MZ_PAW_PRINTS)
            mz_paint_sprite(
                scene, (mz_sprite){"paw", mz_centre(grid, hops.from), PAW_SIZE,
                                   .heading = mz_degrees_of(mz_way_direction(grid, hops.from, hops.way))});
        else
            paint_ways_refused(scene, timeline, who, hops.from, hops.way);
    }
    if (tracks == MZ_BLOCKED_SIDES && is_sulking(timeline, who))
        paint_ways_refused(scene, timeline, who, timeline->turn.world.actors[who], -1);
}

void mz_paint_tracks(const mz_scene *scene, const mz_timeline *timeline, mz_tracks tracks)
{
    for (int who = 0; who < timeline->rules->actor_count; who++)
        if (timeline->rules->actors[who].kind == MZ_CAT)
            paint_tracks_of(scene, timeline, who, tracks);
}

static void pose_cat(const mz_timeline *timeline, int who, const mz_pose *pose, mz_sprite *sprite)
{
    const mz_grid *grid = &timeline->rules->maze->grid;
    mz_point mouse = mz_pose_of(timeline, MZ_THE_MOUSE).place;
    sprite->stride = pose->walked;
    sprite->heading = pose->under_way
                          ? pose->heading
                          : mz_degrees_of((mz_point){mouse.x - pose->place.x, mouse.y - pose->place.y});
    sprite->mood = pose->under_way ? MZ_STALKING : is_sulking(timeline, who) ? MZ_SULKING : MZ_CALM;
    if (pose->from == pose->to || pose->to != timeline->turn.world.mouse)
        return;
    mz_point from = mz_centre(grid, pose->from);
    double leapt = mz_distance(from, pose->place);
    sprite->centre = mz_between(from, mz_centre(grid, pose->to), leapt * (1 - POUNCE_GAP));
    sprite->centre.y -= POUNCE_HEIGHT * sin(MZ_PI * leapt);
    sprite->heading = pose->heading;
    sprite->mood = pose->under_way ? MZ_POUNCING : MZ_PLEASED;
}

static void paint_actor(const mz_scene *scene, const mz_timeline *timeline, int who, double size,
                        const mz_moment *moment)
{
    mz_pose pose = mz_pose_of(timeline, who);
    mz_item actor = timeline->rules->actors[who];
    actor.cell = pose.to;
    mz_sprite sprite = mz_sprite_of(timeline->rules->maze, &actor, size);
    sprite.centre = pose.place;
    if (actor.kind == MZ_CAT)
        pose_cat(timeline, who, &pose, &sprite);
    else if (pose.from != pose.to && (timeline->turn.events & mz_caused_by(MZ_HOLE)))
        sprite.change = mz_share_done(timeline, timeline->sinking);
    if (sprite.change < 1 && mz_box_holds(mz_box_grown(scene->area, sprite.size), sprite.centre)) {
        mz_paint_sprite(scene, sprite);
        if (!pose.under_way && sprite.mood != MZ_PLEASED)
            mz_paint_covered_fixture(scene, timeline->rules->maze, pose.to, size, moment);
    }
}

void mz_paint_moving_actors(const mz_scene *scene, const mz_timeline *timeline, double size,
                            const mz_moment *moment)
{
    static const mz_item_kind bottom_up[] = {MZ_CRATE, MZ_CAT};
    for (size_t i = 0; i < MZ_COUNT(bottom_up); i++)
        for (int who = 0; who < timeline->rules->actor_count; who++)
            if (timeline->rules->actors[who].kind == bottom_up[i] &&
                !(timeline->before.actors[who] & MZ_SUNK))
                paint_actor(scene, timeline, who, size, moment);
}
