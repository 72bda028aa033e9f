#include "frontend/match_view.h"

#include "play/match_state.h"
#include "scene/darkness.h"
#include "scene/motion.h"
#include "scene/trail.h"

#include <math.h>

#define GHOST_FADE 0.55

/* What the whole board's picture depends on. */
typedef struct board_state {
    unsigned attempt, help_given;
    bool has_help;
    mz_phase phase;
} board_state;

struct mz_match_view {
    mz_match *match;
    board_state board_state;
    mz_animation animation;
    mz_trail trail;
    size_t trail_steps; /* how many steps the trail holds */
    size_t sight_steps; /* how many cells the mouse has looked round from */

    /* As they were last shown, so that the old places can be painted over. */
    mz_world world;
    mz_point mouse, ghost;
    bool has_ghost;
    double ghost_steps;
};

static const mz_game *game_of(const mz_match_view *view)
{
    return view->match->game;
}

static board_state board_state_of(const mz_match *match)
{
    mz_phase phase = match->game->phase;
    return (board_state){match->attempt, match->help_given, match->help.route != NULL,
                         phase == MZ_READY ? MZ_RUNNING : phase};
}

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

static double mouse_reach(const maze_map *maze, double scale)
{
    double caps = mz_is_square(&maze->grid) ? 0 : key_cap_distance(scale) + 1.5 * key_cap_size(scale);
    return fmax(mouse_size(maze, scale), caps);
}

/* Once the array is full, further areas are merged into its last. */
static void add_area(mz_repaint *repaint, mz_box area)
{
    bool full = repaint->area_count == (int)MZ_COUNT(repaint->areas);
    repaint->area_count += !full;
    mz_bounds bounds = {full, repaint->areas[repaint->area_count - 1]};
    mz_bounds_add(&bounds, area);
    repaint->areas[repaint->area_count - 1] = bounds.box;
}

/* The trail holds whole steps. The one under way is drawn up to the mouse, so its area counts too. */
static void extend_trail(mz_match_view *view, size_t first_changed, mz_bounds *changed)
{
    const mz_game *game = game_of(view);
    const mz_grid *grid = &game->rules.maze->grid;
    for (size_t step = first_changed; (double)step < view->animation.shown; step++) {
        bool whole = (double)step + 1 <= view->animation.shown;
        mz_turn turn;
        mz_game_turn_of(game, step, &turn);
        for (mz_hops hops = mz_hops_of(grid, &turn, MZ_THE_MOUSE); mz_next_hop(&hops);) {
            if (hops.jump)
                continue;
            if (whole)
                mz_trail_add(&view->trail, grid, hops.from, hops.way);
            mz_bounds_add(changed, mz_box_round(mz_centre(grid, hops.from), 0.5));
            mz_bounds_add(changed, mz_box_round(mz_centre(grid, hops.to), 0.5));
        }
        view->trail_steps = step + whole;
    }
}

static void update_sight(mz_match_view *view, mz_repaint *repaint)
{
    mz_sight *sight = view->match->sight;
    size_t steps = (size_t)round(view->animation.shown);
    if (!sight || view->sight_steps > steps)
        return;
    mz_bounds changed = {0};
    mz_add_lit_area(sight, &changed);
    for (; view->sight_steps <= steps; view->sight_steps++) {
        mz_sight_look(sight, mz_game_world_after(game_of(view), view->sight_steps).mouse);
        mz_add_lit_area(sight, &changed);
    }
    add_area(repaint, changed.box);
}

static void move_ghost(mz_match_view *view, bool animated, double reach, mz_repaint *repaint)
{
    const mz_game *ghost = view->match->ghost;
    if (view->has_ghost)
        add_area(repaint, mz_box_round(view->ghost, reach));
    view->ghost_steps = ghost ? mz_game_steps_by(ghost, game_of(view)->elapsed_ms) : 0;
    if (!animated)
        view->ghost_steps = ceil(view->ghost_steps);
    view->has_ghost =
        ghost && game_of(view)->phase == MZ_RUNNING && view->ghost_steps < (double)ghost->step_count;
    if (view->has_ghost) {
        view->ghost = mz_pose_after(ghost, view->ghost_steps).place;
        add_area(repaint, mz_box_round(view->ghost, reach));
    }
}

static void move_mouse(mz_match_view *view, double ms, double reach, mz_repaint *repaint)
{
    const mz_game *game = game_of(view);
    add_area(repaint, mz_box_round(view->mouse, reach));
    repaint->moving = mz_animate(&view->animation, game, ms);
    view->mouse = mz_animated_pose(&view->animation, game).place;
    add_area(repaint, mz_box_round(view->mouse, reach));

    mz_bounds trail = {0};
    extend_trail(view, view->trail_steps, &trail);
    if (trail.any)
        add_area(repaint, trail.box);
    update_sight(view, repaint);

    /* A move may open a door anywhere, so any change but the mouse's place repaints everything. */
    mz_world world = mz_game_world_after(game, (size_t)view->animation.shown);
    view->world.mouse = world.mouse;
    repaint->everything |= !mz_same_world(&game->rules, &world, &view->world);
    view->world = world;
}

static void start_over(mz_match_view *view)
{
    if (view->match->sight)
        mz_sight_forget(view->match->sight);
    mz_trail_free(&view->trail);
    *view = (mz_match_view){.match = view->match,
                            .board_state = board_state_of(view->match),
                            .animation = mz_animation_of(game_of(view))};
}

mz_repaint mz_match_view_update(mz_match_view *view, mz_events events, double ms, double scale)
{
    board_state now = board_state_of(view->match), before = view->board_state;
    bool restarted = now.attempt != before.attempt;
    mz_repaint repaint = {.everything = restarted || now.help_given != before.help_given ||
                                        now.has_help != before.has_help || now.phase != before.phase ||
                                        (events & MZ_MARKED)};
    if (restarted)
        start_over(view);
    view->board_state = now;
    if (events & MZ_BUMPED)
        mz_animate_bump(&view->animation);

    double reach = mouse_reach(view->match->maze, scale);
    move_ghost(view, ms < HUGE_VAL, reach, &repaint);
    if (restarted || view->animation.shown < (double)game_of(view)->step_count ||
        view->animation.bump_left_ms > 0)
        move_mouse(view, ms, reach, &repaint);
    return repaint;
}

mz_match_view *mz_match_view_create(mz_match *match)
{
    mz_match_view *view = mz_allocate(1, sizeof *view);
    if (view) {
        view->match = match;
        mz_match_view_update(view, 0, 0, 1);
    }
    return view;
}

void mz_match_view_free(mz_match_view *view)
{
    if (view)
        mz_trail_free(&view->trail);
    mz_release(view);
}

mz_point mz_match_view_mouse(const mz_match_view *view)
{
    return view->mouse;
}

bool mz_match_view_ghost(const mz_match_view *view, mz_point *place)
{
    *place = view->ghost;
    return view->has_ghost;
}

bool mz_match_view_is_dark(const mz_match_view *view)
{
    return view->match->sight && !mz_game_is_won(game_of(view));
}

static maze_status paint_trail(const mz_scene *scene, const mz_match_view *view)
{
    const mz_game *game = game_of(view);
    /* After a win it is broad, so that the shortest route can lie on top of it. */
    mz_pen pen = {scene->palette->trail, fmax(game->phase == MZ_SOLVED ? 0.55 : 0.2, 1.5 * mz_pixel(scene)),
                  .crisp = true};
    mz_batch lines = {.scene = scene, .pen = &pen};
    mz_trail_lines(&view->trail, &game->rules.maze->grid, mz_box_grown(scene->area, pen.width), &lines);
    double shown = view->animation.shown;
    if (shown > floor(shown))
        mz_batch_side(
            &lines, (mz_side){mz_pose_after(game, floor(shown)).place, mz_pose_after(game, shown).place, 0});
    return mz_batch_end(&lines);
}

static maze_status paint_help(const mz_scene *scene, const mz_match *match)
{
    if (!match->help.route)
        return MAZE_OK;
    bool hint = match->help.kind == MZ_HINT;
    return mz_paint_route(scene, match->help.route, hint ? MZ_HINT_MOVES : SIZE_MAX,
                          hint ? scene->palette->hint : scene->palette->route);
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

static void paint_player(const mz_scene *scene, const mz_match_view *view)
{
    const mz_game *game = game_of(view);
    const maze_map *maze = game->rules.maze;
    double scale = 1 / mz_pixel(scene), marker_size = mz_findable_size(scene, 0.9);
    for (size_t i = 0; i < game->markers.count; i++) {
        mz_point centre = mz_centre(&maze->grid, game->markers.items[i]);
        if (mz_box_holds(mz_box_grown(scene->area, marker_size), centre))
            mz_paint_sprite(scene, (mz_sprite){"marker", centre, .size = marker_size});
    }
    mz_paint_sprite(scene, (mz_sprite){"mouse", view->mouse, mouse_size(maze, scale),
                                       .heading = view->animation.heading, .stride = view->animation.shown});
    bool arrived = (size_t)view->animation.shown == game->step_count;
    if (arrived && !mz_is_square(&maze->grid) && !mz_game_is_over(game))
        paint_key_caps(scene, maze, mz_game_cell(game), scale);
}

maze_status mz_scene_match(const mz_scene *scene, const mz_match_view *view)
{
    const mz_match *match = view->match;
    bool dark = mz_match_view_is_dark(view);
    maze_status status = paint_trail(scene, view);
    if (match->game->phase == MZ_SOLVED && !match->game->puzzle && match->shortest)
        status = mz_worse(mz_paint_route(scene, match->shortest, SIZE_MAX, scene->palette->route), status);
    if (!dark)
        status = mz_worse(paint_help(scene, match), status);
    mz_paint_items(scene, match->maze, mz_item_size(scene, match->maze), &match->game->rules, &view->world);
    if (view->has_ghost)
        mz_paint_sprite(scene, (mz_sprite){"mouse", view->ghost, mouse_size(match->maze, 1 / mz_pixel(scene)),
                                           .heading = mz_pose_after(match->ghost, view->ghost_steps).heading,
                                           .stride = view->ghost_steps, .fade = GHOST_FADE});
    if (dark) {
        status = mz_worse(mz_paint_darkness(scene, match->sight), status);
        status = mz_worse(paint_help(scene, match), status);
    }
    paint_player(scene, view);
    return status;
}
