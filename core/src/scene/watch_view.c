/* How an algorithm's marks look. */
#include "base/sets.h"
#include "scene/items.h"
#include "scene/route_painting.h"
#include "scene/step_view.h"

#include <math.h>

/* In device pixels. Smaller symbols and numbers cannot be told apart. */
enum { LEAST_SYMBOL_PIXELS = 4, LEAST_NUMBER_PIXELS = 14, LEAST_SMOOTH_SCALE = 16 };
enum { MOST_MOVES_IN_LEGS = 200 };

/* Patches overlap by this share of a cell, so that no seam shows. */
#define OVERLAP 1.08

/* Text reads on all of them. */
static mz_colour colour_of_set(const mz_palette *palette, uint32_t set)
{
    static const mz_colour under_dark_text[MZ_SET_COLOURS] = {0xff82bdff, 0xffff9ecb, 0xfff2d22e, 0xffb99cff,
                                                              0xff63e0d8, 0xffff9660, 0xffb9e655, 0xffbfc2c7};
    static const mz_colour under_light_text[MZ_SET_COLOURS] = {
        0xff1760d0, 0xffb81f78, 0xff776a00, 0xff7a3cd0, 0xff00707e, 0xffb83a10, 0xff2f7010, 0xff66666c};
    bool light_text = (palette->text >> 8 & 0xff) > 0x80;
    return (light_text ? under_light_text : under_dark_text)[(set - 1) % MZ_SET_COLOURS];
}

mz_colour mz_mark_colour(const mz_palette *palette, mz_mark mark, uint32_t set)
{
    if (set != 0)
        return colour_of_set(palette, set);
    switch (mark) {
    case MZ_VISITED:
        return mz_blend(palette->floor, mz_blend(palette->panel, palette->route, 42, 100), 85, 100);
    case MZ_RULED_OUT:
        return mz_blend(palette->panel, palette->text, 32, 100);
    case MZ_FRONTIER:
        return mz_blend(palette->primary, palette->warning, 25, 100);
    case MZ_ON_PATH:
    case MZ_CURRENT:
        return palette->hint;
    default:
        return palette->floor;
    }
}

mz_sprite mz_mark_sprite(mz_mark mark, uint32_t set, mz_point centre, double size)
{
    static const char *const names[MZ_MARK_KINDS] = {
        [MZ_UNTOUCHED] = "visited", [MZ_VISITED] = "visited", [MZ_RULED_OUT] = "ruled-out",
        [MZ_FRONTIER] = "frontier", [MZ_ON_PATH] = "on-path", [MZ_CURRENT] = "current"};
    bool numbered = mark == MZ_VISITED && set != 0;
    return (mz_sprite){numbered ? "set" : names[mark], centre, size, .value = numbered ? set - 1 : 0};
}

/* Whether the corner where a side begins lies in an open room: one can walk right round it. */
static bool is_bare_corner(const maze_map *maze, mz_cell cell, int way)
{
    for (int turn = 0; turn < 4; turn++) {
        mz_link links[MZ_MAX_WAYS];
        mz_links(&maze->grid, cell, links);
        mz_link link = links[(way + 4 - turn) % 4];
        if (!mz_link_open(maze, link))
            return false;
        cell = link.to;
    }
    return true;
}

/* Whether the last step put the cell's set under another. A lesson stripes it, so both sets are still seen.
 */
static bool was_just_joined(const mz_watch *watch, mz_cell cell)
{
    return watch->numbered && mz_has_earlier_step(watch) &&
           mz_description_of(watch)->structure == MZ_PARENT_ARRAY &&
           mz_root_of(watch->earlier->generator->sets, cell) + 1 != watch->shown.sets[cell] &&
           watch->shown.sets[cell] != 0;
}

/* A cell's outline, drawn in to clear the hedges, with an arm through each passage to a marked cell. */
static void paint_patch(const mz_scene *scene, const mz_watch *watch, mz_cell cell)
{
    const maze_map *maze = watch->maze;
    const mz_grid *grid = &maze->grid;
    double share = mz_patch_share(maze->blocks);
    mz_point centre = mz_centre(grid, cell), corners[3 * MZ_MAX_WAYS];
    mz_side sides[MZ_MAX_WAYS];
    mz_link links[MZ_MAX_WAYS];
    grid->kind->sides(grid, cell, sides);
    int count = 0;
    for (int way = 0, ways = mz_links(grid, cell, links); way < ways; way++) {
        bool bare = mz_is_square(grid) && is_bare_corner(maze, cell, way);
        corners[count++] = mz_between(centre, sides[way].from, bare ? OVERLAP : share);
        if (!mz_link_open(maze, links[way]) || watch->shown.marks[links[way].to] == MZ_UNTOUCHED)
            continue;
        mz_point middle = mz_side_middle(grid, sides[way]), arm = {middle.x - centre.x, middle.y - centre.y};
        corners[count++] = mz_moved(mz_between(centre, sides[way].from, share), arm, OVERLAP - share);
        corners[count++] = mz_moved(mz_between(centre, sides[way].to, share), arm, OVERLAP - share);
    }
    mz_pen pen = {.colour = mz_mark_colour(scene->palette, (mz_mark)watch->shown.marks[cell],
                                           mz_set_colour_at(watch, cell)),
                  .crisp = mz_is_square(grid) || scene->scale < (double)LEAST_SMOOTH_SCALE};
    pen.hatch = was_just_joined(watch, cell) ? scene->palette->panel : 0;
    mz_paint_polygon(scene, &pen, corners, count);
}

static void paint_symbol(const mz_scene *scene, const mz_watch *watch, mz_cell cell)
{
    const mz_grid *grid = &watch->maze->grid;
    mz_mark mark = watch->shown.marks[cell] == MZ_CURRENT ? MZ_VISITED : (mz_mark)watch->shown.marks[cell];
    mz_sprite symbol = mz_mark_sprite(mark, watch->numbered ? 0 : watch->shown.sets[cell],
                                      mz_centre(grid, cell), grid->kind->symbol_size);
    symbol.repeated = true;
    if (round(symbol.size * scene->scale) >= (symbol.value != 0 ? LEAST_NUMBER_PIXELS : LEAST_SYMBOL_PIXELS))
        mz_paint_sprite(scene, symbol);
}

/* A route by depth-first search may wander for too long to be drawn in legs. */
static bool shows_legs(const mz_watch *watch)
{
    return watch->route && mz_is_puzzle(watch->maze) && maze_route_moves(watch->route) <= MOST_MOVES_IN_LEGS;
}

/* Legs have colours of their own, which would be lost on the path's marks. */
static bool is_marked(const mz_watch *watch, mz_cell cell, bool in_legs)
{
    uint8_t mark = watch->shown.marks[cell];
    return mark != MZ_UNTOUCHED && !(in_legs && mark == MZ_ON_PATH) && mz_is_floor(watch->maze, cell);
}

/* A patch would hide ice, so there a mark is its symbol alone. Pits go between the two. */
static maze_status paint_marks(const mz_scene *scene, const mz_watch *watch, mz_box nearby,
                               const mz_moment *moment)
{
    const maze_map *maze = watch->maze;
    bool in_legs = shows_legs(watch);
    mz_scan scan = mz_scan_box(&maze->grid, nearby);
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;)
        if (is_marked(watch, cell, in_legs) && !mz_has_ground(maze, cell, MZ_ICE))
            paint_patch(scene, watch, cell);
    maze_status status = mz_paint_ground(scene, maze, moment);
    if (mz_shows_cell_numbers(scene, watch))
        return status;
    scan = mz_scan_box(&maze->grid, nearby);
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;)
        if (is_marked(watch, cell, in_legs))
            paint_symbol(scene, watch, cell);
    return status;
}

static maze_status paint_route_and_pieces(const mz_scene *scene, const mz_watch *watch)
{
    const maze_map *maze = watch->maze;
    const maze_route *route = watch->route;
    bool in_legs = shows_legs(watch);
    mz_colour colour = in_legs ? scene->palette->route : scene->palette->panel;
    maze_status status = in_legs ? mz_paint_legs(scene, maze, route, colour, MZ_ROUTE_LINES)
                         : route ? mz_paint_route(scene, route, SIZE_MAX, colour)
                                 : MAZE_OK;
    mz_paint_pieces(scene, maze, mz_item_size(scene, maze));
    return in_legs ? mz_worse(mz_paint_legs(scene, maze, route, colour, MZ_ROUTE_LABELS), status) : status;
}

static void paint_actors(const mz_scene *scene, const mz_rules *rules, const mz_world *world, double size)
{
    for (int i = 0; i < rules->actor_count; i++) {
        mz_item actor = rules->actors[i];
        actor.cell = world->actors[i];
        if (!(actor.cell & MZ_SUNK))
            mz_paint_sprite(scene, mz_sprite_of(rules->maze, &actor, size));
    }
}

/* While a solver works on a puzzle, the board is as it is in the world in hand. */
maze_status mz_scene_watch(const mz_scene *scene, const mz_watch *watch)
{
    const maze_map *maze = watch->maze;
    double item_size = mz_item_size(scene, maze);
    mz_box nearby = mz_box_grown(scene->area, 1);
    maze_status status;
    mz_world world;
    if (mz_watched_world(watch, &world)) {
        const mz_moment moment = {&watch->solver->explorer.rules, &world, &world, 0, NULL};
        status = paint_marks(scene, watch, nearby, &moment);
        mz_paint_fixtures(scene, maze, item_size, &moment);
        paint_actors(scene, moment.rules, &world, item_size);
        mz_paint_step(scene, watch, nearby, &world);
    } else {
        status = paint_marks(scene, watch, nearby, NULL);
        status = mz_worse(paint_route_and_pieces(scene, watch), status);
        if (!shows_legs(watch))
            mz_paint_step(scene, watch, nearby, NULL);
    }
    return status;
}
