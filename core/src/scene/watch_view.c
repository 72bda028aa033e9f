/* How an algorithm's marks look. */
#include "scene/items.h"
#include "scene/route_painting.h"
#include "watch/watch.h"

#include <math.h>

/* In device pixels. Smaller symbols and numbers cannot be told apart. */
enum { LEAST_SYMBOL_PIXELS = 4, LEAST_NUMBER_PIXELS = 14, LEAST_SMOOTH_SCALE = 16 };
/* A set's colour is this bright at least: it shows on a dark floor, and still carries light numbers. */
enum { LEAST_SET_BRIGHTNESS = 104 };
enum { MOST_MOVES_IN_LEGS = 200 };

/* Patches overlap by this share of a cell, so that no seam shows. */
#define OVERLAP 1.08

static int channel(mz_colour colour, int index)
{
    return (int)(colour >> (16 - 8 * index) & 0xff);
}

static int brightness_of(mz_colour colour)
{
    return mz_max(channel(colour, 0), mz_max(channel(colour, 1), channel(colour, 2)));
}

/* In degrees. */
static int hue_of(mz_colour colour)
{
    int red = channel(colour, 0), green = channel(colour, 1), blue = channel(colour, 2);
    return (int)(atan2(sqrt(3) * (green - blue), 2 * red - green - blue) * 180 / MZ_PI + 360) % 360;
}

static mz_colour from_hsv(int hue, int saturation, int brightness)
{
    mz_colour colour = 0xff;
    for (int i = 0; i < 3; i++) {
        int away = (hue + 360 - 120 * i) % 360;
        int dimmed = mz_clamp(mz_min(away, 360 - away) - 60, 0, 60);
        colour = colour << 8 | (mz_colour)(brightness - brightness * saturation * dimmed / (255 * 60));
    }
    return colour;
}

mz_colour mz_mark_colour(const mz_palette *palette, mz_mark mark, uint32_t set)
{
    switch (mark) {
    case MZ_VISITED:
        if (set == 0)
            return mz_blend(palette->floor, mz_blend(palette->panel, palette->route, 42, 100), 85, 100);
        /* Long strides keep sets with near numbers far apart in hue. Those of hedge and sand are left out. */
        return from_hsv((hue_of(palette->wall_top) + 60 + (int)(set % 211 * 81 % 211)) % 360,
                        70 + (int)(set % 5) * 11,
                        mz_max(brightness_of(palette->floor), LEAST_SET_BRIGHTNESS));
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
    return (mz_sprite){numbered ? "set" : names[mark], centre, size, .value = numbered ? set : 0};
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
    mz_pen pen = {
        .colour = mz_mark_colour(scene->palette, (mz_mark)watch->shown.marks[cell], watch->shown.sets[cell]),
        .crisp = mz_is_square(grid) || scene->scale < (double)LEAST_SMOOTH_SCALE};
    mz_paint_polygon(scene, &pen, corners, count);
}

static void paint_symbol(const mz_scene *scene, const mz_watch *watch, mz_cell cell)
{
    const mz_grid *grid = &watch->maze->grid;
    mz_sprite symbol = mz_mark_sprite((mz_mark)watch->shown.marks[cell], watch->shown.sets[cell],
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
    scan = mz_scan_box(&maze->grid, nearby);
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;)
        if (is_marked(watch, cell, in_legs) && watch->shown.marks[cell] != MZ_CURRENT)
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
    double current_size = mz_findable_size(scene, 1.05), item_size = mz_item_size(scene, maze);
    mz_box nearby = mz_box_grown(scene->area, current_size);
    mz_world world;
    if (mz_watched_world(watch, &world)) {
        const mz_moment moment = {&watch->solver->explorer.rules, &world, &world, 0, NULL};
        maze_status status = paint_marks(scene, watch, nearby, &moment);
        mz_paint_fixtures(scene, maze, item_size, &moment);
        paint_actors(scene, moment.rules, &world, item_size);
        mz_paint_sprite(scene,
                        mz_mark_sprite(MZ_CURRENT, 0, mz_centre(&maze->grid, world.mouse), current_size));
        return status;
    }
    maze_status status = paint_marks(scene, watch, nearby, NULL);
    status = mz_worse(paint_route_and_pieces(scene, watch), status);
    mz_scan scan = mz_scan_box(&maze->grid, nearby);
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;)
        if (watch->shown.marks[cell] == MZ_CURRENT && mz_is_floor(maze, cell))
            mz_paint_sprite(scene, mz_mark_sprite(MZ_CURRENT, 0, mz_centre(&maze->grid, cell), current_size));
    return status;
}
