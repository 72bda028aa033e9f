/* Paints all that lies over a match's board. */
#include "scene/match_view_state.h"

#include "scene/actors.h"
#include "scene/darkness.h"
#include "scene/items.h"
#include "scene/night_sky.h"
#include "scene/route_painting.h"
#include "scene/tints.h"

/* Among crates and cats the mouse goes to and fro so much that a trail would only be clutter. */
static maze_status paint_trail(const mz_scene *scene, const mz_match_view *view, const mz_timeline *timeline)
{
    const mz_game *game = view->match->game;
    if (game->rules.actor_count > 0)
        return MAZE_OK;
    /* After a win it is broad, so that the shortest route can lie on top of it. */
    bool broad = game->phase == MZ_SOLVED && !game->puzzle;
    mz_pen pen = {scene->palette->trail, fmax(broad ? 0.55 : 0.2, 1.5 * mz_pixel(scene)), .crisp = true};
    if (view->match->racing.rival)
        pen = mz_racer_trail_pen(scene, view);
    mz_batch lines = {.scene = scene, .pen = &pen};
    const maze_map *maze = game->rules.maze;
    mz_trail_lines(&view->trail, maze, mz_box_grown(scene->area, pen.width), &lines);
    const mz_motion *first = &timeline->turn.motions[0];
    if (view->animation.shown > floor(view->animation.shown) && !timeline->backwards) {
        mz_point end = timeline->now < timeline->mouse_end ? mz_pose_of(timeline, MZ_THE_MOUSE).place
                                                           : mz_centre(&maze->grid, first->to);
        mz_batch_path(&lines, maze, (mz_side){mz_centre(&maze->grid, first->from), end, 0});
    }
    return mz_batch_end(&lines);
}

/* A puzzle keeps its solution to itself, so that par is still worth trying for. */
static maze_status paint_routes(const mz_scene *scene, const mz_match *match, mz_route_parts parts)
{
    const mz_shown_help *help = &match->help;
    if (match->game->phase == MZ_SOLVED && !match->game->puzzle && match->shortest && !match->racing.rival)
        return mz_paint_legs(scene, match->maze, match->shortest, scene->palette->route, parts);
    if (!help->route || mz_help_end(match) <= help->followed)
        return MAZE_OK;
    return mz_paint_leg(scene, match->maze, help->route, help->followed, mz_help_end(match) - help->followed,
                        help->kind == MZ_HINT ? scene->palette->hint : scene->palette->route, parts);
}

static void paint_markers(const mz_scene *scene, const mz_game *game)
{
    double size = mz_findable_size(scene, 0.9);
    for (size_t i = 0; i < game->markers.count; i++) {
        mz_point centre = mz_centre(&game->rules.maze->grid, game->markers.items[i]);
        if (mz_box_holds(mz_box_grown(scene->area, size), centre))
            mz_paint_sprite(scene, (mz_sprite){"marker", centre, .size = size});
    }
}

/* The other mouse's trail and hole, on a board that both share. */
static maze_status paint_rival_tracks(const mz_scene *scene, const mz_match_view *rival)
{
    const maze_map *maze = rival->match->maze;
    mz_timeline timeline;
    mz_timeline_at(rival->match->game, rival->animation.shown, &timeline);
    maze_status status = paint_trail(scene, rival, &timeline);
    mz_paint_sprite(
        scene, (mz_sprite){"home", mz_centre(&maze->grid, maze->start), .size = mz_item_size(scene, maze)});
    return status;
}

static void paint_rival(const mz_scene *scene, const mz_match_view *rival)
{
    mz_timeline timeline;
    mz_timeline_at(rival->match->game, rival->animation.shown, &timeline);
    mz_paint_mouse(scene, rival, &timeline);
}

maze_status mz_scene_match(const mz_scene *scene, const mz_match_view *view)
{
    const mz_match *match = view->match;
    mz_timeline timeline;
    mz_timeline_at(match->game, view->animation.shown, &timeline);
    /* A hole is filled when its crate has sunk, whatever else is still changing. */
    mz_world before = timeline.before, after = timeline.turn.world;
    if (mz_share_done(&timeline, timeline.sinking) < 1)
        memcpy(after.actors, before.actors, sizeof after.actors);
    else
        memcpy(before.actors, after.actors, sizeof after.actors);
    bool shared = view->rival && !match->racing.apart;
    bool rival_eats = shared && mz_game_is_won(view->rival->match->game);
    const mz_moment moment = {timeline.rules, &before, &after, mz_share_done(&timeline, timeline.change),
                              rival_eats ? &view->rival->pickups : &view->pickups};
    double size = mz_item_size(scene, match->maze);
    bool dark = mz_match_view_is_dark(view);

    if (dark)
        mz_paint_lantern_light(scene, view->mouse);
    maze_status status = mz_paint_ground(scene, match->maze, &moment);
    status = mz_worse(paint_trail(scene, view, &timeline), status);
    if (shared)
        status = mz_worse(paint_rival_tracks(scene, view->rival), status);
    status = mz_worse(
        mz_paint_check(scene, match->maze, &(mz_check_overlays){view->blockage, .sealed = true}), status);
    if (!dark)
        status = mz_worse(paint_routes(scene, match, MZ_ROUTE_LINES), status);
    mz_paint_fixtures(scene, match->maze, size, &moment);
    mz_paint_tracks(scene, &timeline, MZ_PAW_PRINTS);
    mz_paint_moving_actors(scene, &timeline, size, &moment);
    mz_paint_tracks(scene, &timeline, MZ_BLOCKED_SIDES);
    if (view->has_ghost)
        mz_paint_ghost(scene, view);
    if (dark) {
        status = mz_worse(mz_paint_darkness(scene, match->sight, view->mouse), status);
        mz_paint_night_sky(scene, match->sight, mz_match_view_focus(view), view->animation.shown);
    }
    status = mz_worse(paint_routes(scene, match, dark ? MZ_WHOLE_ROUTE : MZ_ROUTE_LABELS), status);
    paint_markers(scene, match->game);
    if (view->rival)
        paint_rival(scene, view->rival);
    mz_paint_mouse(scene, view, &timeline);
    return status;
}
