/* Paints the mouse and all that goes about with it. */
#include "scene/match_view_state.h"

#include "scene/terrain.h"

#define GHOST_FADE 0.55
#define HALO_COLOUR 0xfffffae4
/* On cells of fewer logical pixels than this, the eye needs help to find the mouse. */
#define LEAST_OBVIOUS_SCALE 28
#define RING_PIXELS 42
/* In lengths of the mouse. */
#define CARRYING_REACH 1.15

/* Where cells are small the mouse overflows them, so that it can still be recognised. */
static double mouse_size(const maze_map *maze, double scale)
{
    const double most = !maze->blocks ? 1.3 : maze->details.traced ? 2.1 : 1.6;
    return fmax(fmin(fmax(40 / scale, 1.15), most), MZ_LEAST_SPRITE_PIXELS / scale);
}

static double key_cap_size(double scale)
{
    return fmax(0.36, 15 / scale);
}

static double key_cap_distance(double scale)
{
    return fmax(0.72, 1.5 * key_cap_size(scale));
}

double mz_mouse_reach(const maze_map *maze, double scale)
{
    double caps = mz_is_square(&maze->grid) ? 0 : key_cap_distance(scale) + 1.5 * key_cap_size(scale);
    return fmax(fmax(CARRYING_REACH * mouse_size(maze, scale), RING_PIXELS / scale / 2), caps);
}

/* Little key caps in the open passages, which show the key that takes each. */
static void paint_key_caps(const mz_scene *scene, const mz_match *match, double scale)
{
    const maze_map *maze = match->maze;
    mz_cell cell = mz_game_cell(match->game);
    uint32_t key_set = match->racing.rival ? (uint32_t)match->racing.player + 1 : 0;
    mz_direction keys[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_keys_for(maze, cell, keys); way < ways; way++) {
        mz_point place = mz_moved(mz_centre(&maze->grid, cell), mz_way_direction(&maze->grid, cell, way),
                                  key_cap_distance(scale));
        if (keys[way] != MZ_DIRECTIONS)
            mz_paint_sprite(scene, (mz_sprite){"key-cap", place, key_cap_size(scale),
                                               .value = keys[way] + key_set * MZ_DIRECTIONS});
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

void mz_paint_ghost(const mz_scene *scene, const mz_match_view *view)
{
    const maze_map *maze = view->match->maze;
    mz_pose pose = mz_pose_after(view->match->ghost, view->ghost_steps);
    mz_paint_sprite(scene,
                    (mz_sprite){"mouse", view->ghost, mouse_size(maze, 1 / mz_pixel(scene)),
                                .heading = pose.heading, .stride = view->ghost_steps, .fade = GHOST_FADE});
}

/* A place by the mouse, in its own lengths ahead and to its right. */
static mz_point beside(const mz_sprite *mouse, double ahead, double right)
{
    mz_point along = {cos(mouse->heading * MZ_PI / 180), sin(mouse->heading * MZ_PI / 180)};
    return mz_moved(mz_moved(mouse->centre, along, ahead * mouse->size), (mz_point){-along.y, along.x},
                    right * mouse->size);
}

/* A pale patch sets the mouse off from its hole, and a ring from a mass of small cells. */
static void paint_highlights(const mz_scene *scene, const mz_match_view *view, const mz_sprite *mouse)
{
    const maze_map *maze = view->match->maze;
    double from_home = mz_distance(mouse->centre, mz_centre(&maze->grid, maze->start));
    /* In high contrast, a pale one would merge with the walls. */
    mz_colour patch = scene->palette->scenery == MZ_NO_SCENERY ? scene->palette->floor : HALO_COLOUR;
    if (from_home < 0.9)
        mz_paint_sprite(
            scene, (mz_sprite){"halo", mouse->centre, mouse->size, .fade = from_home / 0.9, .colour = patch});
    if (LEAST_OBVIOUS_SCALE * mz_pixel(scene) > 1 && !mz_match_view_is_dark(view))
        mz_paint_sprite(scene, (mz_sprite){"locator", mouse->centre, .size = RING_PIXELS * mz_pixel(scene)});
}

static void paint_belongings(const mz_scene *scene, const mz_match_view *view, const mz_sprite *mouse)
{
    const mz_rules *rules = &view->match->game->rules;
    const mz_pickups *pickups = &view->pickups;
    uint32_t keys = 0;
    for (uint32_t colour = 0; colour < MZ_KEY_COLOURS; colour++)
        keys |= (uint32_t)mz_carries_key(pickups, rules, colour) << colour;
    if (keys)
        mz_paint_sprite(scene, (mz_sprite){"key-ring", beside(mouse, -0.4, 0), 0.7 * mouse->size, keys,
                                           .stride = mouse->stride});
    if (mz_match_view_is_dark(view))
        mz_paint_sprite(scene, (mz_sprite){"lantern", beside(mouse, 0.3, 0.36), 0.46 * mouse->size,
                                           .stride = mouse->stride});
}

/* The crumbs of the winning cheese stay. */
static void paint_meal(const mz_scene *scene, const mz_match_view *view, const mz_sprite *mouse)
{
    const mz_pickups *pickups = &view->pickups;
    if (pickups->eaten < 1 || mz_is_won(&view->match->game->rules, &pickups->world))
        mz_paint_sprite(scene, (mz_sprite){"meal", beside(mouse, 0.62, 0), 0.7 * mouse->size,
                                           .heading = mouse->heading, .change = pickups->eaten});
}

void mz_paint_mouse(const mz_scene *scene, const mz_match_view *view, const mz_timeline *timeline)
{
    const mz_game *game = view->match->game;
    const maze_map *maze = game->rules.maze;
    double scale = 1 / mz_pixel(scene), shown = view->animation.shown;
    mz_pose pose = mz_pose_of(timeline, MZ_THE_MOUSE);
    /* It must not hide a cat or a crate on the next cell. */
    double size = game->rules.actor_count > 0 ? mz_findable_size(scene, 0.95) : mouse_size(maze, scale);
    /* It wags its tail while it eats. */
    double wags = view->pickups.eaten < 1 ? 6 * view->pickups.eaten : 0;
    mz_sprite mouse = {"mouse",
                       view->mouse,
                       size,
                       .heading = view->animation.heading,
                       .stride = floor(shown) + (pose.under_way ? pose.walked : 0) + wags,
                       .mood = mood_of_mouse(timeline, &pose)};
    if (view->match->racing.rival) {
        mouse = mz_as_racer(view, mouse);
        mz_paint_racer(scene, view, mouse);
        if (mouse.fade > 0)
            return;
        paint_meal(scene, view, &mouse);
    } else {
        paint_highlights(scene, view, &mouse);
        paint_meal(scene, view, &mouse);
        mz_paint_sprite(scene, mouse);
    }
    paint_belongings(scene, view, &mouse);
    int way = pose.under_way ? mz_way_to(&maze->grid, pose.from, pose.to) : -1;
    if (way == MZ_EAST || way == MZ_WEST) {
        mz_paint_deck(scene, maze, pose.from);
        mz_paint_deck(scene, maze, pose.to);
    }
    if ((size_t)shown == game->step_count && !mz_is_square(&maze->grid) && !mz_game_is_over(game))
        paint_key_caps(scene, view->match, scale);
}
