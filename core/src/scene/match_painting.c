/* Paints all that lies over a match's board. */
#include "scene/match_view_state.h"

#include "scene/actors.h"
#include "scene/darkness.h"
#include "scene/items.h"
#include "scene/route_painting.h"

#define GHOST_FADE 0.55

/* Where cells are small the mouse overflows them, so that it can still be recognised. */
static double mouse_size(const maze_map *maze, double scale)
{
    return fmax(fmin(fmax(40 / scale, 1.15), maze->blocks ? 1.6 : 1.3), MZ_LEAST_SPRITE_PIXELS / scale);
}

static double key_cap_size(double scale)
{
    return fmax(0.42, 15 / scale);
}

static double key_cap_distance(double scale)
{
    return fmax(0.95, 1.5 * key_cap_size(scale));
}

double mz_mouse_reach(const maze_map *maze, double scale)
{
    double caps = mz_is_square(&maze->grid) ? 0 : key_cap_distance(scale) + 1.5 * key_cap_size(scale);
    return fmax(mouse_size(maze, scale), caps);
}

/* Among crates and cats the mouse goes to and fro so much that a trail would only be clutter. */
static maze_status paint_trail(const mz_scene *scene, const mz_match_view *view, const mz_timeline *timeline)
{
    const mz_game *game = view->match->game;
    if (game->rules.actor_count > 0)
        return MAZE_OK;
    /* After a win it is broad, so that the shortest route can lie on top of it. */
    bool broad = game->phase == MZ_SOLVED && !game->puzzle;
    mz_pen pen = {scene->palette->trail, fmax(broad ? 0.55 : 0.2, 1.5 * mz_pixel(scene)), .crisp = true};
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
    if (match->game->phase == MZ_SOLVED && !match->game->puzzle && match->shortest)
        return mz_paint_legs(scene, match->maze, match->shortest, scene->palette->route, parts);
    if (!help->route || mz_help_end(match) <= help->followed)
        return MAZE_OK;
    return mz_paint_leg(scene, match->maze, help->route, help->followed, mz_help_end(match) - help->followed,
                        help->kind == MZ_HINT ? scene->palette->hint : scene->palette->route, parts);
}

/* Little key caps in the open passages, which show the key that takes each. */
static void paint_key_caps(const mz_scene *scene, const maze_map *maze, mz_cell cell, double scale)
{
    mz_direction keys[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_keys_for(maze, cell, keys); way < ways; way++) {
        mz_point place = mz_moved(mz_centre(&maze->grid, cell), mz_way_direction(&maze->grid, cell, way),
                                  key_cap_distance(scale));
        if (keys[way] != MZ_DIRECTIONS)
            mz_paint_sprite(scene, (mz_sprite){"key-cap", place, key_cap_size(scale), .value = keys[way]});
    }
}

static mz_mood mood_of_mouse(const mz_timeline *timeline, const mz_pose *pose)
{
    if ((timeline->turn.events & MZ_CAUGHT) && timeline->now >= timeline->length)
        return MZ_DIZZY;
    bool skids = pose->under_way && !timeline->backwards && pose->walked > 1 &&
                 mz_has_ground(timeline->rules->maze, pose->from, MZ_ICE);
    return skids ? MZ_SKIDDING : MZ_CALM;
}

static void paint_ghost(const mz_scene *scene, const mz_match_view *view)
{
    const maze_map *maze = view->match->maze;
    mz_pose pose = mz_pose_after(view->match->ghost, view->ghost_steps);
    mz_paint_sprite(scene,
                    (mz_sprite){"mouse", view->ghost, mouse_size(maze, 1 / mz_pixel(scene)),
                                .heading = pose.heading, .stride = view->ghost_steps, .fade = GHOST_FADE});
}

static void paint_player(const mz_scene *scene, const mz_match_view *view, const mz_timeline *timeline)
{
    const mz_game *game = view->match->game;
    const maze_map *maze = game->rules.maze;
    double scale = 1 / mz_pixel(scene), marker_size = mz_findable_size(scene, 0.9),
           shown = view->animation.shown;
    for (size_t i = 0; i < game->markers.count; i++) {
        mz_point centre = mz_centre(&maze->grid, game->markers.items[i]);
        if (mz_box_holds(mz_box_grown(scene->area, marker_size), centre))
            mz_paint_sprite(scene, (mz_sprite){"marker", centre, .size = marker_size});
    }
    mz_pose pose = mz_pose_of(timeline, MZ_THE_MOUSE);
    /* It must not hide a cat or a crate on the next cell. */
    double size = game->rules.actor_count > 0 ? mz_findable_size(scene, 0.95) : mouse_size(maze, scale);
    mz_paint_sprite(scene, (mz_sprite){"mouse", view->mouse, size, .heading = view->animation.heading,
                                       .stride = floor(shown) + (pose.under_way ? pose.walked : 0),
                                       .mood = mood_of_mouse(timeline, &pose)});
    int way = pose.under_way ? mz_way_to(&maze->grid, pose.from, pose.to) : -1;
    if (way == MZ_EAST || way == MZ_WEST) {
        mz_paint_deck(scene, maze, pose.from);
        mz_paint_deck(scene, maze, pose.to);
    }
    if ((size_t)shown == game->step_count && !mz_is_square(&maze->grid) && !mz_game_is_over(game))
        paint_key_caps(scene, maze, mz_game_cell(game), scale);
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
    const mz_moment moment = {timeline.rules, &before, &after, mz_share_done(&timeline, timeline.change)};
    double size = mz_item_size(scene, match->maze);
    bool dark = mz_match_view_is_dark(view);

    maze_status status = mz_paint_ground(scene, match->maze, &moment);
    status = mz_worse(paint_trail(scene, view, &timeline), status);
    if (!dark)
        status = mz_worse(paint_routes(scene, match, MZ_ROUTE_LINES), status);
    mz_paint_fixtures(scene, match->maze, size, &moment);
    mz_paint_tracks(scene, &timeline, MZ_PAW_PRINTS);
    mz_paint_moving_actors(scene, &timeline, size, &moment);
    mz_paint_tracks(scene, &timeline, MZ_BLOCKED_SIDES);
    if (view->has_ghost)
        paint_ghost(scene, view);
    if (dark)
        status = mz_worse(mz_paint_darkness(scene, match->sight), status);
    status = mz_worse(paint_routes(scene, match, dark ? MZ_WHOLE_ROUTE : MZ_ROUTE_LABELS), status);
    paint_player(scene, view, &timeline);
    return status;
}
