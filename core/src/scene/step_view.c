#include "scene/step_view.h"

/* The height of digits' font, in logical pixels. */
enum { LEAST_LABEL_PIXELS = 9, CALLOUT_PIXELS = 16 };

/* In maze units. */
#define RING_SHARE 0.8
#define MOUSE_SIZE 0.5
#define MOUSE_REACH 0.6

/* Longer numbers must be smaller. */
static double label_size(const mz_grid *grid)
{
    double share = grid->cells <= 100 ? 0.58 : grid->cells <= 1000 ? 0.46 : grid->cells <= 10000 ? 0.36 : 0.3;
    return grid->kind->symbol_size * share;
}

bool mz_shows_cell_numbers(const mz_scene *scene, const mz_watch *watch)
{
    return watch->numbered && label_size(&watch->maze->grid) >= LEAST_LABEL_PIXELS * mz_pixel(scene);
}

static bool holds_a_piece(const maze_map *maze, mz_cell cell, const mz_rules *rules, const mz_world *world)
{
    for (int i = 0; world && i < rules->actor_count; i++)
        if (world->actors[i] == cell)
            return true;
    return cell == maze->start || !mz_is_bare(maze, cell);
}

/* A number stands on the shape of its cell's mark. */
static const char *label_name(const mz_watch *watch, mz_cell cell)
{
    static const char *const names[MZ_MARK_KINDS] = {
        [MZ_UNTOUCHED] = "label",         [MZ_VISITED] = "label",      [MZ_RULED_OUT] = "ruled-out-label",
        [MZ_FRONTIER] = "frontier-label", [MZ_ON_PATH] = "path-label", [MZ_CURRENT] = "path-label"};
    bool in_tree = mz_description_of(watch)->structure == MZ_PARENT_ARRAY;
    if (in_tree && watch->shown.sets[cell] == cell + 1)
        return "root-label";
    return in_tree && watch->shown.marks[cell] == MZ_CURRENT ? "label" : names[watch->shown.marks[cell]];
}

static void paint_labels(const mz_scene *scene, const mz_watch *watch, mz_box nearby, const mz_world *world)
{
    const maze_map *maze = watch->maze;
    const mz_rules *rules = world ? &watch->solver->explorer.rules : NULL;
    double size = label_size(&maze->grid);
    mz_scan scan = mz_scan_box(&maze->grid, nearby);
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;) {
        if (!mz_is_floor(maze, cell))
            continue;
        mz_sprite label = {label_name(watch, cell), mz_centre(&maze->grid, cell), size, .value = cell};
        if (holds_a_piece(maze, cell, rules, world)) {
            label.name = "distance"; /* a tag at its foot */
            label.size = fmax(0.75 * size, LEAST_LABEL_PIXELS * mz_pixel(scene));
            label.centre.y += 0.4 * maze->grid.kind->symbol_size;
        }
        mz_paint_sprite(scene, label);
    }
}

/* With a pale edge, so that it shows on any colour. */
static void paint_lines(const mz_scene *scene, const mz_grid *grid, const mz_side *sides, int count,
                        mz_colour colour, double width)
{
    mz_pen pen = {.colour = scene->palette->panel, .hub = mz_middle(grid)};
    width = fmax(width, 2 * mz_pixel(scene));
    pen.width = width + fmax(0.04, 2 * mz_pixel(scene));
    scene->painter.lines(scene->painter.context, &pen, sides, (size_t)count);
    pen.colour = colour;
    pen.width = width;
    scene->painter.lines(scene->painter.context, &pen, sides, (size_t)count);
}

static void paint_ring(const mz_scene *scene, const mz_grid *grid, mz_cell cell)
{
    mz_side sides[MZ_MAX_WAYS];
    mz_point centre = mz_centre(grid, cell);
    int count = grid->kind->sides(grid, cell, sides);
    for (int way = 0; way < count; way++)
        sides[way] = (mz_side){mz_between(centre, sides[way].from, RING_SHARE),
                               mz_between(centre, sides[way].to, RING_SHARE), 0};
    paint_lines(scene, grid, sides, count, scene->palette->text, 0.04);
}

/* A wall that has gone is dotted. One that was built, or was in question and stays, is a bar. */
static void paint_wall(const mz_scene *scene, const mz_grid *grid, mz_side side, bool gone)
{
    enum { DOTS = 4 };
    mz_side dots[DOTS];
    for (int i = 0; i < DOTS; i++) {
        mz_point at = mz_between(side.from, side.to, (i + 1.0) / (DOTS + 1));
        dots[i] = (mz_side){at, mz_between(at, side.to, 0.01), 0};
    }
    paint_lines(scene, grid, gone ? dots : &side, gone ? DOTS : 1, scene->palette->warning,
                gone ? 0.11 : 0.16);
}

static void paint_walls_in_question(const mz_scene *scene, const mz_watch *watch, mz_box nearby)
{
    const maze_map *maze = watch->maze, *earlier = watch->earlier->maze;
    const mz_explanation *step = &watch->step;
    mz_scan scan = mz_scan_box(&maze->grid, nearby);
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;) {
        mz_link links[MZ_MAX_WAYS];
        for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
            bool open = mz_link_open(maze, links[way]);
            bool changed = links[way].to > cell && open != mz_link_open(earlier, links[way]);
            bool stays =
                cell == step->cell && links[way].to == step->other && step->other != MZ_NO_CELL && !open;
            if (!changed && !stays)
                continue;
            mz_side sides[MZ_MAX_WAYS];
            maze->grid.kind->sides(&maze->grid, cell, sides);
            paint_wall(scene, &maze->grid, sides[way], open);
        }
    }
}

/* A unit vector from a cell that leads away from another, or else up. */
static mz_point away_from(const mz_grid *grid, mz_cell cell, mz_cell other)
{
    if (other == MZ_NO_CELL || other == cell)
        return (mz_point){0, -1};
    mz_point to = mz_centre(grid, cell), from = mz_centre(grid, other);
    double length = mz_distance(from, to);
    return (mz_point){(to.x - from.x) / length, (to.y - from.y) / length};
}

/* It peeps over a corner, on the far side from the wall in question. */
static void paint_mouse(const mz_scene *scene, const mz_grid *grid, const mz_explanation *step)
{
    mz_point away = away_from(grid, step->cell, step->other);
    mz_point corner = {(away.x + away.y) * sqrt(0.5), (away.y - away.x) * sqrt(0.5)};
    double size = mz_findable_size(scene, MOUSE_SIZE), reach = MOUSE_REACH + (size - MOUSE_SIZE) / 2;
    mz_paint_sprite(
        scene, mz_mark_sprite(MZ_CURRENT, 0, mz_moved(mz_centre(grid, step->cell), corner, reach), size));
}

/* Where cells are too small for their numbers, the two in question have theirs beside them. */
static void paint_callout(const mz_scene *scene, const mz_grid *grid, mz_cell cell, mz_cell other)
{
    double size = CALLOUT_PIXELS * mz_pixel(scene),
           half_width = size * 0.35 * (floor(log10(fmax(cell, 1))) + 1.5);
    mz_point away = away_from(grid, cell, other), at = mz_centre(grid, cell);
    /* At the corner next to the mouse's. */
    at.x += copysign(0.4 + half_width, away.x - away.y);
    at.y += copysign(0.4 + 0.6 * size, away.y + away.x);
    at.x = fmax(half_width, fmin(at.x, grid->extent.x - half_width));
    mz_paint_sprite(scene, (mz_sprite){"distance", at, size, .value = cell});
}

void mz_paint_step(const mz_scene *scene, const mz_watch *watch, mz_box nearby, const mz_world *world)
{
    const mz_grid *grid = &watch->maze->grid;
    const mz_explanation *step = &watch->step;
    bool labelled = mz_shows_cell_numbers(scene, watch), pair = step->other != MZ_NO_CELL;
    if (pair)
        paint_ring(scene, grid, step->other);
    if (step->cell != MZ_NO_CELL)
        paint_ring(scene, grid, step->cell);
    if (watch->generator && watch->steps > 0)
        paint_walls_in_question(scene, watch, nearby);
    if (step->cell != MZ_NO_CELL && !watch->done)
        paint_mouse(scene, grid, step);
    if (labelled) {
        paint_labels(scene, watch, nearby, world);
    } else if (watch->numbered && step->cell != MZ_NO_CELL) {
        paint_callout(scene, grid, step->cell, step->other);
        if (pair)
            paint_callout(scene, grid, step->other, step->cell);
    }
}
