/* Brings the first-person view up to date, and sets up each frame. */
#include "first_person/view_state.h"

/* The eye is this far behind the mouse's place, so that the ways to each side can be seen. */
#define EYE_SETBACK 0.3
/* The lens is as wide as this allows, in shares of the picture's width and of its height. */
#define FOCUS_BY_WIDTH 0.42
#define FOCUS_BY_HEIGHT 0.5
#define LANTERN_RANGE 3.6

/* Of the whole way, only so many moves are shown ahead. */
enum { MOST_HELP_MOVES = 30 };

static void catch_up(mz_first_person *view)
{
    const mz_game *game = view->match->game;
    const mz_grid *grid = &game->rules.maze->grid;
    for (; view->shown_steps < view->glide.waypoints[0].steps; view->shown_steps++) {
        mz_turn turn;
        mz_game_turn_of(game, view->shown_steps, &turn);
        for (mz_hops hops = mz_hops_of(grid, &turn, MZ_THE_MOUSE); mz_next_hop(&hops);)
            if (!hops.jump)
                mz_trail_add(&view->trail, grid, hops.from, hops.way);
        view->world = mz_game_world_after(game, view->shown_steps + 1);
        mz_sight_look(view->sight, view->world.mouse);
    }
}

static void start_over(mz_first_person *view)
{
    const mz_game *game = view->match->game;
    view->attempt = view->match->attempt;
    view->glide = mz_glide_of(game, view->match->facing);
    view->shown_steps = 0;
    view->world = mz_first_world(&game->rules);
    mz_trail_free(&view->trail);
    mz_sight_forget(view->sight);
    mz_sight_look(view->sight, view->world.mouse);
}

/* The match does not follow the mouse along the whole way through a plain maze, which it shows all at once.
 */
static void follow_help(mz_first_person *view)
{
    const mz_match *match = view->match;
    if (view->help_given != match->help_given)
        view->help_from = 0;
    view->help_given = match->help_given;
    size_t end = match->help.route ? mz_help_end(match) : 0;
    if (end > 0)
        mz_find_on_route(match->help.route, end, &match->game->rules, &match->game->world, &view->help_from);
    view->help_end = end < view->help_from + MOST_HELP_MOVES ? end : view->help_from + MOST_HELP_MOVES;
}

mz_first_person_status mz_first_person_update(mz_first_person *view, mz_events events, double ms)
{
    const mz_match *match = view->match;
    const mz_grid *grid = &match->maze->grid;
    bool restarted = view->attempt != match->attempt,
         changed = restarted || view->help_given != match->help_given || (events & (MZ_MOVED | MZ_MARKED));
    if (restarted)
        start_over(view);
    if (changed)
        follow_help(view);
    mz_glide_follow(&view->glide, match->game, match->facing, events);
    changed |= ms > 0 && mz_glide_is_moving(&view->glide);
    mz_glide_pass_time(&view->glide, ms);
    catch_up(view);
    view->viewpoint = mz_viewpoint_of(&view->glide, grid);

    mz_first_person_status status = {changed, mz_glide_is_moving(&view->glide), view->viewpoint.place,
                                     .heading = view->viewpoint.heading * 180 / MZ_PI};
    mz_cell cell = mz_game_cell(match->game);
    status.has_hint =
        view->help_from < view->help_end && match->help.route->cells.items[view->help_from] == cell;
    if (status.has_hint)
        status.hint_turn =
            remainder(mz_degrees_of(mz_way_direction(grid, cell, match->help.route->ways[view->help_from])) -
                          status.heading,
                      360);
    return status;
}

mz_first_person *mz_first_person_create(const mz_match *match, mz_sprite_source sprites)
{
    mz_first_person *view = mz_allocate(1, sizeof *view);
    if (!view)
        return NULL;
    const maze_map *maze = match->maze;
    view->match = match;
    view->sprites.source = sprites;
    view->sight = mz_sight_create(maze);
    if (!view->sight) {
        mz_release(view);
        return NULL;
    }
    for (size_t i = 0; i < maze->item_count && view->cheese_count < MZ_MAX_CHEESES; i++)
        if (maze->items[i].kind == MZ_EXIT)
            view->cheeses[view->cheese_count++] = &maze->items[i];
    start_over(view);
    mz_first_person_update(view, 0, 0);
    return view;
}

void mz_first_person_free(mz_first_person *view)
{
    if (!view)
        return;
    mz_trail_free(&view->trail);
    mz_sight_free(view->sight);
    mz_free_materials(&view->materials);
    mz_forget_sprites(&view->sprites);
    mz_frame_end(&view->frame);
    mz_release(view);
}

static bool take_theme(mz_first_person *view, const mz_palette *theme)
{
    if (view->materials.ground.texels && memcmp(&view->theme, theme, sizeof *theme) == 0)
        return true;
    view->theme = *theme;
    mz_forget_sprites(&view->sprites);
    mz_free_materials(&view->materials);
    return mz_make_materials(&view->materials, theme, &view->match->maze->details);
}

maze_status mz_first_person_render(mz_first_person *view, const mz_palette *theme, const mz_surface *surface)
{
    const mz_viewpoint *from = &view->viewpoint;
    mz_point ahead = {cos(from->heading), sin(from->heading)};
    mz_lens lens = {.eye = mz_moved(from->place, ahead, -EYE_SETBACK),
                    .ahead = ahead,
                    .right = {-ahead.y, ahead.x},
                    .width = surface->width,
                    .height = surface->height,
                    .horizon = surface->height * 12 / 25,
                    .focus = fmax(FOCUS_BY_WIDTH * surface->width, FOCUS_BY_HEIGHT * surface->height),
                    .range = view->match->maze->details.dark ? LANTERN_RANGE : MZ_FARTHEST_SIGHT,
                    .clarity = 1 - 0.8 * from->flash};
    if (lens.width <= 0 || lens.height <= 0)
        return MAZE_OK;
    mz_rays_begin(&view->rays, &view->match->game->rules, &view->world, from->near, lens.eye);
    if (!take_theme(view, theme) || !mz_frame_begin(&view->frame, lens, &view->rays))
        return MAZE_NO_MEMORY;
    view->sprites.failed = false;
    mz_add_skyline(view);
    mz_add_furnishings(view);
    mz_paint_frame(&view->frame, &view->materials, surface);
    return view->sprites.failed ? MAZE_NO_MEMORY : MAZE_OK;
}

mz_direction mz_first_person_key_at(mz_point point)
{
    return point.x < 0.28 ? MZ_LEFT : point.x > 0.72 ? MZ_RIGHT : point.y > 0.85 ? MZ_DOWN : MZ_UP;
}
