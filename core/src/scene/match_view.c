/* Brings a match's view up to date, and tells what must be painted again. */
#include "scene/match_view_state.h"

#include "scene/painting.h"

/* A view that is held still lets the mouse get so many cells from its middle, and then catches up. */
#define LONGEST_LAG 4.0
#define LAG_MS 130

static const mz_game *game_of(const mz_match_view *view)
{
    return view->match->game;
}

static mz_board_state board_state_of(const mz_match *match)
{
    mz_phase phase = match->game->phase;
    return (mz_board_state){match->attempt, match->help_given, match->help.followed,
                            match->help.route ? mz_help_end(match) : 0,
                            phase == MZ_READY ? MZ_RUNNING : phase};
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
    if (!sight)
        return;
    for (; view->sight_steps <= steps; view->sight_steps++)
        mz_sight_look(sight, mz_game_world_after(game_of(view), view->sight_steps).mouse);
    repaint->everything |= mz_match_view_is_dark(view); /* the light and the sky go with the mouse */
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

/* A move may open a door anywhere, and every cat turns to watch the mouse. */
static bool changes_more_than_the_mouse(const mz_game *game, size_t first_step, double shown)
{
    bool changes = game->rules.may_wait;
    for (size_t step = first_step; !changes && (double)step < shown; step++) {
        mz_world before = mz_game_world_after(game, step), after = mz_game_world_after(game, step + 1);
        before.mouse = after.mouse;
        changes = !mz_same_world(&game->rules, &before, &after);
    }
    return changes;
}

/* A cat that stays trapped sulks aloud only once. */
static bool was_foiled_already(const mz_game *game)
{
    uint32_t earlier = mz_game_standing_move(game, game->step_count - 1);
    mz_turn before = {0}, latest;
    if (earlier > 0)
        mz_game_turn_of(game, earlier - 1, &before);
    mz_game_turn_of(game, game->step_count - 1, &latest);
    return !(latest.foiled & ~before.foiled);
}

/* Only the latest step has cues. One that has been hurried past is not heard. */
static mz_events take_cues(mz_match_view *view)
{
    const mz_game *game = game_of(view);
    if (view->cued_steps != game->step_count) {
        view->cued_steps = game->step_count;
        view->cued = game->steps[game->step_count - 1].way == MZ_STEP_BACK ? ~0U
                     : was_foiled_already(game)                            ? MZ_FOILED
                                                                           : 0;
    }
    if (view->animation.shown + 1 < (double)game->step_count)
        return 0;
    mz_timeline timeline;
    mz_timeline_at(game, view->animation.shown, &timeline);
    mz_events cues = mz_cues_passed(&timeline) & ~view->cued;
    view->cued |= cues;
    return cues;
}

static void move_mouse(mz_match_view *view, double ms, double reach, mz_repaint *repaint)
{
    const mz_game *game = game_of(view);
    size_t first_changed = (size_t)view->animation.shown;
    add_area(repaint, mz_box_round(view->mouse, reach));
    repaint->moving = mz_animate(&view->animation, game, ms);
    view->place = mz_pose_after(game, view->animation.shown).place;
    view->mouse = mz_animated_place(&view->animation, game);
    add_area(repaint, mz_box_round(view->mouse, reach));

    mz_bounds trail = {0};
    extend_trail(view, view->trail_steps, &trail);
    if (trail.any)
        add_area(repaint, trail.box);
    update_sight(view, repaint);
    repaint->cues = take_cues(view);

    repaint->everything |= changes_more_than_the_mouse(game, first_changed, view->animation.shown);
}

static void move_pickups(mz_match_view *view, double ms, double reach, mz_repaint *repaint)
{
    mz_timeline timeline;
    mz_timeline_at(game_of(view), view->animation.shown, &timeline);
    if (view->pickups.eaten < 1)
        add_area(repaint, mz_box_round(view->mouse, reach));
    repaint->everything |= mz_animate_pickups(&view->pickups, &timeline, ms);
    repaint->moving |= mz_pickups_are_moving(&view->pickups, timeline.rules);
}

static void move_focus(mz_match_view *view, mz_point before, double ms, mz_repaint *repaint)
{
    mz_point lag = view->held_still ? mz_moved(before, view->place, -1) : view->lag;
    double length = hypot(lag.x, lag.y),
           left = view->held_still ? fmin(length, LONGEST_LAG) : length * exp(-ms / LAG_MS);
    bool lags = left > 0.01;
    view->lag = lags ? mz_moved((mz_point){0, 0}, lag, left / length) : (mz_point){0, 0};
    repaint->everything |= left != length;
    repaint->moving |= lags && !view->held_still;
}

/* Only where that is too quick to notice. Without memory it is left out too. */
static void find_blockage(mz_match_view *view)
{
    enum { MOST_PLAIN_CELLS = 300000 };
    const maze_map *maze = view->match->maze;
    if (!view->blockage &&
        (game_of(view)->rules.plain ? maze->grid.cells <= MOST_PLAIN_CELLS : mz_is_quick_to_check(maze)))
        mz_check_maze(maze, NULL, &view->blockage, NULL);
}

static void start_over(mz_match_view *view)
{
    if (view->match->sight)
        mz_sight_forget(view->match->sight);
    mz_trail_free(&view->trail);
    mz_check_free(view->blockage);
    *view = (mz_match_view){.match = view->match,
                            .rival = view->rival,
                            .is_rival = view->is_rival,
                            .board_state = board_state_of(view->match),
                            .animation = mz_animation_of(game_of(view)),
                            .pickups = mz_pickups_of(game_of(view)),
                            .cued_steps = game_of(view)->step_count,
                            .cued = ~0U};
}

static mz_repaint update(mz_match_view *view, mz_events events, double ms, double scale)
{
    mz_board_state now = board_state_of(view->match), before = view->board_state;
    bool restarted = now.attempt != before.attempt;
    mz_repaint repaint = {.everything = restarted || now.help_given != before.help_given ||
                                        now.help_followed != before.help_followed ||
                                        now.help_end != before.help_end || now.phase != before.phase ||
                                        (events & MZ_MARKED)};
    if (restarted)
        start_over(view);
    view->board_state = now;
    if (now.phase == MZ_TRUE_CLAIM && before.phase != MZ_TRUE_CLAIM)
        find_blockage(view);
    if (events & MZ_BUMPED)
        mz_animate_bump(&view->animation);

    double reach = mz_mouse_reach(view->match->maze, scale);
    move_ghost(view, ms < HUGE_VAL, reach, &repaint);
    mz_point focus = mz_match_view_focus(view);
    bool walks = restarted || view->animation.shown < (double)game_of(view)->step_count ||
                 view->animation.bump_left_ms > 0;
    if (walks)
        move_mouse(view, ms, reach, &repaint);
    if (walks || mz_pickups_are_moving(&view->pickups, &game_of(view)->rules))
        move_pickups(view, ms, reach, &repaint);
    if (mz_match_view_is_dark(view))
        move_focus(view, focus, ms, &repaint);
    return repaint;
}

/* Either mouse of a race may make the other move aside. */
mz_repaint mz_match_view_update(mz_match_view *view, mz_events events, double ms, double scale)
{
    mz_repaint repaint = update(view, events, ms, scale);
    if (!view->rival)
        return repaint;
    unsigned bumps = view->rival->match->racing.bumps;
    const mz_repaint other = update(view->rival, bumps > view->rival_bumps ? MZ_BUMPED : 0, ms, scale);
    view->rival_bumps = bumps;
    repaint.everything |= other.everything;
    repaint.moving |= other.moving;
    for (int i = 0; i < other.area_count; i++)
        add_area(&repaint, other.areas[i]);
    double reach = mz_mouse_reach(view->match->maze, scale);
    if (repaint.area_count > 0) {
        add_area(&repaint, mz_box_round(view->mouse, reach));
        add_area(&repaint, mz_box_round(view->rival->mouse, reach));
    }
    return repaint;
}

static mz_match_view *create(mz_match *match)
{
    mz_match_view *view = mz_allocate(1, sizeof *view);
    if (view) {
        view->match = match;
        update(view, 0, 0, 1);
    }
    return view;
}

mz_match_view *mz_match_view_create(mz_match *match)
{
    mz_match_view *view = create(match);
    if (!view || !match->racing.rival || match->sight)
        return view;
    view->rival = create(match->racing.rival);
    if (!view->rival) {
        mz_match_view_free(view);
        return NULL;
    }
    view->rival->rival = view;
    view->rival->is_rival = true;
    return view;
}

static void release(mz_match_view *view)
{
    if (!view)
        return;
    mz_trail_free(&view->trail);
    mz_check_free(view->blockage);
    mz_release(view);
}

void mz_match_view_free(mz_match_view *view)
{
    release(view ? view->rival : NULL);
    release(view);
}

/* It does not shake when the mouse bumps into a wall. */
mz_point mz_match_view_focus(const mz_match_view *view)
{
    return mz_match_view_is_dark(view) ? mz_moved(view->place, view->lag, 1) : view->mouse;
}

void mz_match_view_hold_still(mz_match_view *view, bool held)
{
    view->held_still = held;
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
