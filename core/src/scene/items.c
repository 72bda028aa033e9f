#include "scene/items.h"

/* Past this many, painting each sprite afresh would hold up a frame. */
enum { MANY_ITEMS = 200 };

/* A cat's ears and tail need more room than a key does. */
#define CAT_SHARE 1.2
/* A gate stays upright, so its corners must clear a ring's walls whichever way those run. */
#define RING_GATE_SHARE 0.72

/* From corner to corner of the circle round a triangle that clears its walls, and likewise for a hexagon. */
#define TRIANGLE_SPAN 1.6
#define HEXAGON_SPAN 0.93

/* A pit takes its cell's shape and clears its walls, however small that makes it. */
static void fit_to_cell(mz_sprite *sprite, const maze_map *maze, mz_cell cell)
{
    const mz_grid *grid = &maze->grid;
    mz_side sides[MZ_MAX_WAYS];
    int ways = grid->kind->sides(grid, cell, sides);
    double room = mz_distance(sprite->centre, mz_side_middle(grid, sides[0]));
    for (int way = 1; way < ways; way++)
        room = fmin(room, mz_distance(sprite->centre, mz_side_middle(grid, sides[way])));
    sprite->value = grid->kind->in_rings ? 4 : (uint32_t)ways;
    sprite->size = (room - (maze->blocks ? 0.02 : 0.13)) * (sprite->value == 3   ? 3
                                                            : sprite->value == 6 ? 2.2
                                                                                 : 2.1);
    mz_point hub = mz_middle(grid);
    if (grid->kind->in_rings)
        sprite->heading = mz_degrees_of((mz_point){sprite->centre.x - hub.x, sprite->centre.y - hub.y});
    else if (!mz_is_square(grid))
        sprite->heading = mz_degrees_of(mz_way_direction(grid, cell, 0));
}

/* The wall that a door hangs on: the most upright one, as a door's is in a picture. -1 if there is none. */
static int hinge_of(const maze_map *maze, mz_cell cell)
{
    mz_link links[MZ_MAX_WAYS];
    int hinge = -1;
    double best = -1;
    for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
        double upright = fabs(mz_way_direction(&maze->grid, cell, way).x);
        if (!mz_link_open(maze, links[way]) && upright > best + 1e-6) {
            hinge = way;
            best = upright;
        }
    }
    return hinge;
}

/* A door takes its cell's shape. So does a portal in a triangle, where a disc would seem to leave a way past.
 */
static void fill_corridor(mz_sprite *sprite, const maze_map *maze, const mz_item *item)
{
    mz_link links[MZ_MAX_WAYS];
    int corners = maze->grid.kind->in_rings ? 4 : mz_links(&maze->grid, item->cell, links);
    if (item->kind == MZ_PORTAL && corners != 3)
        return;
    int way = mz_max(0, hinge_of(maze, item->cell));
    sprite->corners = corners;
    sprite->heading = mz_degrees_of(mz_way_direction(&maze->grid, item->cell, way));
    if (corners != 4)
        sprite->size = fmax(sprite->size, corners == 3 ? TRIANGLE_SPAN : HEXAGON_SPAN);
}

mz_sprite mz_sprite_of(const maze_map *maze, const mz_item *item, double size)
{
    const mz_mechanic *mechanic = mz_mechanic_of(item);
    mz_sprite sprite = {mechanic->sprite, mz_centre(&maze->grid, item->cell), size, .value = item->value};
    if (mechanic->value == MZ_WAY_VALUE) {
        sprite.heading = mz_degrees_of(mz_way_direction(&maze->grid, item->cell, item->value));
        sprite.size *= 0.85; /* so that it fits whichever way it points */
    }
    if (item->kind == MZ_GATE && maze->grid.kind->in_rings)
        sprite.size *= RING_GATE_SHARE;
    if (mechanic->value == MZ_BREED_VALUE && !maze->blocks)
        sprite.size *= CAT_SHARE;
    if (mechanic->layer == MZ_GROUND)
        fit_to_cell(&sprite, maze, item->cell);
    if (item->kind == MZ_DOOR || item->kind == MZ_PORTAL)
        fill_corridor(&sprite, maze, item);
    sprite.spent = mechanic->value == MZ_GATE_VALUE && item->value >= MZ_STARTS_OPEN;
    return sprite;
}

bool mz_is_terrain(const mz_item *item)
{
    return item->kind == MZ_ICE || item->kind == MZ_BRIDGE;
}

/* How far an item is on the way to its spent look. */
static double change_of(const mz_item *item, const mz_moment *moment)
{
    if (moment->pickups && item->kind == MZ_DOOR)
        return moment->pickups->swung[item->value];
    if (moment->pickups && item->kind == MZ_EXIT)
        return mz_has_taken_cheese(moment->pickups, moment->rules, item);
    double before = mz_is_spent(moment->rules, moment->before, item);
    return before + (mz_is_spent(moment->rules, moment->after, item) - before) * moment->share;
}

static void paint_item(const mz_scene *scene, const maze_map *maze, const mz_item *item, mz_sprite sprite,
                       const mz_moment *moment)
{
    const mz_mechanic *mechanic = mz_mechanic_of(item);
    if (moment) {
        double change = change_of(item, moment);
        sprite.spent = change >= 1;
        sprite.change = sprite.spent ? 0 : change;
        /* With no wall to lie against, an open door would seem to bar a way. */
        if (item->kind == MZ_DOOR && hinge_of(maze, item->cell) < 0)
            sprite.fade = change * change;
    }
    if (mechanic->collected && sprite.spent)
        return;
    if (mechanic->collected)
        sprite.size *= 1 - sprite.change;
    /* A door on a ring is turned, and so overflows its square. */
    sprite.repeated = maze->item_count > MANY_ITEMS && sprite.change == 0 && sprite.fade == 0 &&
                      !(sprite.corners && maze->grid.kind->in_rings);
    if (mechanic->backlit && mz_has_dark_floor(scene->palette))
        scene->painter.dots(scene->painter.context,
                            &(mz_pen){scene->palette->petal, sprite.size, .crisp = true}, &sprite.centre, 1);
    mz_paint_sprite(scene, sprite);
}

void mz_paint_covered_fixture(const mz_scene *scene, const maze_map *maze, mz_cell cell, double size,
                              const mz_moment *moment)
{
    const mz_item *fixture = mz_fixture_at(maze, cell);
    if (!fixture)
        return;
    mz_sprite sprite = mz_sprite_of(maze, fixture, size);
    sprite.size /= 2;
    sprite.centre = mz_moved(sprite.centre, (mz_point){-1, 1}, 0.36 * size);
    paint_item(scene, maze, fixture, sprite, moment);
}

static mz_item_scan scan_near(const mz_scene *scene, const maze_map *maze, mz_layer layer, double size)
{
    double reach = fmax(0.7 * size, mz_is_square(&maze->grid) ? 0 : 0.6 * TRIANGLE_SPAN);
    return mz_scan_items(maze, layer, mz_box_grown(scene->area, reach + 2 * mz_pixel(scene)));
}

static void paint_layer(const mz_scene *scene, const maze_map *maze, mz_layer layer, double size,
                        const mz_moment *moment)
{
    mz_item_scan scan = scan_near(scene, maze, layer, size);
    for (const mz_item *item; (item = mz_next_item(&scan)) && mz_report_progress(scene->monitor, 0);) {
        paint_item(scene, maze, item, mz_sprite_of(maze, item, size), moment);
        if (layer == MZ_ACTOR)
            mz_paint_covered_fixture(scene, maze, item->cell, size, moment);
    }
}

void mz_paint_pits(const mz_scene *scene, const maze_map *maze, const mz_moment *moment, bool with_holes)
{
    mz_item_scan scan = scan_near(scene, maze, MZ_GROUND, 1);
    for (const mz_item *item; (item = mz_next_item(&scan)) && mz_report_progress(scene->monitor, 0);)
        if (!mz_is_terrain(item) && (with_holes || item->kind != MZ_HOLE))
            paint_item(scene, maze, item, mz_sprite_of(maze, item, 1), moment);
}

static void paint_filled_holes(const mz_scene *scene, const mz_moment *moment)
{
    const maze_map *maze = moment->rules->maze;
    for (int i = 0; i < moment->rules->actor_count; i++) {
        mz_cell before = moment->before->actors[i], after = moment->after->actors[i];
        mz_cell place = moment->share >= 1 ? after : moment->share <= 0 || before == after ? before : 0;
        if (!(place & MZ_SUNK))
            continue;
        mz_sprite sprite = {"filled-hole", .centre = mz_centre(&maze->grid, place & ~MZ_SUNK)};
        fit_to_cell(&sprite, maze, place & ~MZ_SUNK);
        mz_paint_sprite(scene, sprite);
    }
}

maze_status mz_paint_cell_lines(const mz_scene *scene, const maze_map *maze, mz_colour colour)
{
    const mz_grid *grid = &maze->grid;
    mz_pen pen = {colour, 0.02, .hub = mz_middle(grid), .crisp = mz_is_square(grid)};
    mz_batch lines = {.scene = scene, .pen = &pen};
    mz_scan scan = mz_scan_box(grid, mz_box_grown(scene->area, 1));
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;) {
        if (!mz_is_floor(maze, cell) || mz_has_ground(maze, cell, MZ_ICE) ||
            mz_has_ground(maze, cell, MZ_BRIDGE))
            continue;
        mz_link links[MZ_MAX_WAYS];
        mz_side sides[MZ_MAX_WAYS];
        grid->kind->sides(grid, cell, sides);
        for (int way = 0, ways = mz_links(grid, cell, links); way < ways; way++) {
            mz_side side = sides[way];
            /* A point between an arc's ends is not on the arc, so that is drawn whole. */
            double clear = side.radius > 0 ? 0 : 0.17 / mz_distance(side.from, side.to);
            if (links[way].to > cell && mz_link_open(maze, links[way]) &&
                !mz_has_ground(maze, links[way].to, MZ_ICE) && !mz_has_ground(maze, links[way].to, MZ_BRIDGE))
                mz_batch_side(&lines, (mz_side){mz_between(side.from, side.to, clear),
                                                mz_between(side.to, side.from, clear), side.radius});
        }
    }
    return mz_batch_end(&lines);
}

mz_colour mz_cell_line_colour(const mz_palette *palette, const maze_map *maze)
{
    return mz_blend(mz_palette_for(palette, maze->details.look).floor, palette->text, 1,
                    palette->scenery == MZ_NO_SCENERY ? 2
                    : mz_has_dark_floor(palette)      ? 4
                                                      : 6);
}

/* Where it matters which cell the mouse steps on, and not only which corridor it takes. */
static bool needs_cell_lines(const mz_rules *rules)
{
    for (int i = 0; i < rules->flag_count; i++)
        if (rules->flags[i].kind == MZ_SWITCH)
            return true;
    return rules->actor_count > 0;
}

maze_status mz_paint_ground(const mz_scene *scene, const maze_map *maze, const mz_moment *moment)
{
    maze_status status = MAZE_OK;
    if (moment && needs_cell_lines(moment->rules) && MZ_LEAST_SPRITE_PIXELS * mz_pixel(scene) <= 1)
        status = mz_paint_cell_lines(scene, maze, mz_cell_line_colour(scene->palette, maze));
    mz_paint_pits(scene, maze, moment, !mz_wants_raster(scene, &maze->grid));
    if (moment)
        paint_filled_holes(scene, moment);
    return status;
}

void mz_paint_fixtures(const mz_scene *scene, const maze_map *maze, double size, const mz_moment *moment)
{
    const mz_item *ground = moment ? mz_item_at(maze, maze->start, MZ_GROUND) : NULL;
    bool start_has_fallen =
        ground && mz_is_spent(moment->rules, moment->share > 0 ? moment->after : moment->before, ground);
    if (maze->start != MZ_NO_CELL && !start_has_fallen &&
        mz_box_holds(mz_box_grown(scene->area, size), mz_centre(&maze->grid, maze->start)))
        mz_paint_sprite(scene, (mz_sprite){"home", mz_centre(&maze->grid, maze->start), .size = size});
    paint_layer(scene, maze, MZ_FIXTURE, size, moment);
}

void mz_paint_pieces(const mz_scene *scene, const maze_map *maze, double size)
{
    mz_paint_fixtures(scene, maze, size, NULL);
    paint_layer(scene, maze, MZ_ACTOR, size, NULL);
}

double mz_item_size(const mz_scene *scene, const maze_map *maze)
{
    return mz_findable_size(scene, !maze->blocks ? 0.8 : maze->details.traced ? 1.5 : 1);
}

void mz_scene_items(const mz_scene *scene, const maze_map *maze)
{
    mz_paint_ground(scene, maze, NULL);
    mz_paint_pieces(scene, maze, mz_item_size(scene, maze));
}
