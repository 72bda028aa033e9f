#include "scene/terrain.h"

#include "scene/scatter.h"

#include <stdlib.h>

/* From a bridge's middle to its rails. */
#define DECK_REACH 0.29
#define RAIL_WIDTH 0.1
/* From a cell's centre, on any grid. */
#define SURELY_IN_CELL 0.42

#define DECK_COLOUR 0xffe6b066
#define PRINTED_DECK_COLOUR 0xfffaead0
#define PLANK_COLOUR 0xffb47a3c
#define RAIL_COLOUR 0xff54341a
#define PRINTED_RAIL_COLOUR 0xff000000
#define HOLE_COLOUR 0xff1c120e

/* Pixels to a cell below which planks and glints would be noise. */
enum { LEAST_TEXTURED_SCALE = 16 };

typedef struct ice_colours {
    mz_colour sheet, edge, seam, glint;
} ice_colours;

/* Items are in reading order, so those of the rows in view lie together. */
mz_item_scan mz_scan_items(const maze_map *maze, mz_layer layer, mz_box box)
{
    mz_range rows = maze->grid.kind->rows_in(&maze->grid, box);
    if (rows.first > rows.last)
        return (mz_item_scan){0};
    return (mz_item_scan){maze, layer, box, mz_first_item_from(maze, mz_row_start(&maze->grid, rows.first)),
                          mz_first_item_from(maze, mz_row_start(&maze->grid, rows.last + 1))};
}

const mz_item *mz_next_item(mz_item_scan *scan)
{
    while (scan->next < scan->end) {
        const mz_item *item = &scan->maze->items[scan->next++];
        if (mz_mechanic_of(item)->layer == scan->layer &&
            mz_box_holds(scan->box, mz_centre(&scan->maze->grid, item->cell)))
            return item;
    }
    return NULL;
}

bool mz_has_ground(const maze_map *maze, mz_cell cell, mz_item_kind kind)
{
    const mz_item *ground = cell == MZ_NO_CELL ? NULL : mz_item_at(maze, cell, MZ_GROUND);
    return ground && ground->kind == kind;
}

static bool is_textured(const mz_scene *scene)
{
    return !scene->on_pixels || scene->scale >= LEAST_TEXTURED_SCALE;
}

static ice_colours ice_colours_for(const mz_palette *palette, bool printed)
{
    if (printed) /* in grey, a darker edge would pass for a wall */
        return (ice_colours){0xffdcf0fa, 0xffb4d8ec, 0xffb4d8ec, 0xff8cc0e0};
    if (!mz_has_dark_floor(palette))
        return (ice_colours){0xffc2e7f8, 0xff84c2e4, 0xffaedaf1, 0xffffffff};
    mz_colour sheet = mz_blend(palette->floor, 0xff5ab4f0, 1, 3);
    return (ice_colours){sheet, mz_blend(sheet, 0xff8cc8f0, 1, 2), mz_blend(sheet, 0xffffffff, 1, 8),
                         mz_blend(sheet, 0xffffffff, 1, 2)};
}

typedef struct ice_shapes {
    mz_batch sheet, edges, seams, glints;
} ice_shapes;

/* The seams are faint, and let a player count cells. */
static void add_ice(ice_shapes *ice, const mz_scene *scene, const maze_map *maze, mz_cell cell)
{
    const mz_grid *grid = &maze->grid;
    mz_point centre = mz_centre(grid, cell);
    mz_side sides[MZ_MAX_WAYS];
    mz_link links[MZ_MAX_WAYS];
    int ways = grid->kind->sides(grid, cell, sides);
    if (mz_is_square(grid))
        mz_batch_box(&ice->sheet, mz_box_round(centre, 0.5));
    else
        scene->painter.polygon(scene->painter.context, ice->sheet.pen, sides, (size_t)ways);
    mz_links(grid, cell, links);
    for (int way = 0; way < ways; way++)
        if (!mz_has_ground(maze, links[way].to, MZ_ICE))
            mz_batch_side(&ice->edges, sides[way]);
        else if (links[way].to > cell && is_textured(scene))
            mz_batch_side(&ice->seams, sides[way]);
    if (!is_textured(scene))
        return;
    mz_random random = mz_random_at(centre);
    mz_point at = mz_jitter_point(&random, centre, 0.13);
    mz_batch_side(&ice->glints, (mz_side){{at.x - 0.17, at.y + 0.09}, {at.x + 0.09, at.y - 0.17}, 0});
    mz_batch_side(&ice->glints, (mz_side){{at.x + 0.01, at.y + 0.11}, {at.x + 0.13, at.y - 0.01}, 0});
}

static maze_status paint_ice(const mz_scene *scene, const maze_map *maze, bool printed)
{
    ice_colours colours = ice_colours_for(scene->palette, printed);
    bool crisp = mz_is_square(&maze->grid);
    const mz_pen sheet = {colours.sheet, 0.02, .crisp = true}, seam = {colours.seam, 0.025, .crisp = crisp};
    const mz_pen edge = {colours.edge, 0.045, .crisp = crisp},
                 glint = {.colour = colours.glint, .width = 0.04};
    ice_shapes ice = {.sheet = {.scene = scene, .pen = &sheet}};
    mz_item_scan scan = mz_scan_items(maze, MZ_GROUND, mz_box_grown(scene->area, 0.7));
    for (const mz_item *item; (item = mz_next_item(&scan));)
        if (item->kind == MZ_ICE)
            add_ice(&ice, scene, maze, item->cell);
    maze_status status = mz_batch_end(&ice.sheet);
    mz_batch *lines[] = {&ice.seams, &ice.glints, &ice.edges};
    const mz_pen *pens[] = {&seam, &glint, &edge};
    for (size_t i = 0; i < MZ_COUNT(lines); i++) {
        mz_batch_paint(lines[i], scene, pens[i]);
        status = mz_worse(mz_batch_end(lines[i]), status);
    }
    return status;
}

typedef struct bridge_shapes {
    mz_batch wide_shade, deep_shade, decks, planks, rails;
} bridge_shapes;

/* The rails splay at the ends, as on a map. The way beneath darkens towards them. */
static void add_bridge(bridge_shapes *bridges, const mz_scene *scene, mz_point at, bool shaded)
{
    mz_batch_box(&bridges->decks, (mz_box){at.x - DECK_REACH, at.y - 0.5, at.x + DECK_REACH, at.y + 0.5});
    for (int plank = -2; plank <= 2 && is_textured(scene); plank++)
        mz_batch_side(
            &bridges->planks,
            (mz_side){{at.x - DECK_REACH, at.y + 0.2 * plank}, {at.x + DECK_REACH, at.y + 0.2 * plank}, 0});
    for (int side = -1; side <= 1; side += 2) {
        double x = at.x + side * DECK_REACH, splayed = x + side * 0.07;
        const mz_point rail[] = {
            {splayed, at.y - 0.46}, {x, at.y - 0.34}, {x, at.y + 0.34}, {splayed, at.y + 0.46}};
        for (size_t i = 0; i + 1 < MZ_COUNT(rail); i++)
            mz_batch_side(&bridges->rails, (mz_side){rail[i], rail[i + 1], 0});
    }
    if (shaded) {
        mz_batch_box(&bridges->wide_shade, (mz_box){at.x - 0.5, at.y - 0.42, at.x + 0.5, at.y + 0.42});
        mz_batch_box(&bridges->deep_shade, (mz_box){at.x - 0.42, at.y - 0.42, at.x + 0.42, at.y + 0.42});
    }
}

static maze_status paint_bridge_shapes(bridge_shapes *bridges, const mz_scene *scene, bool printed)
{
    mz_colour floor = printed ? 0xffffffff : scene->palette->floor;
    const mz_pen pens[] = {
        {mz_blend(floor, HOLE_COLOUR, 1, 7), .crisp = true},
        {mz_blend(floor, HOLE_COLOUR, 1, 3), .crisp = true},
        {printed ? PRINTED_DECK_COLOUR : DECK_COLOUR, .crisp = true},
        {PLANK_COLOUR, 0.025, .crisp = true},
        {printed ? PRINTED_RAIL_COLOUR : RAIL_COLOUR, printed ? 0.07 : RAIL_WIDTH, .crisp = true}};
    mz_batch *parts[] = {&bridges->wide_shade, &bridges->deep_shade, &bridges->decks, &bridges->planks,
                         &bridges->rails};
    /* On paper, planks across the way would pass for walls. */
    for (size_t i = 0; i < MZ_COUNT(parts); i++)
        if (!printed || parts[i] != &bridges->planks)
            mz_batch_paint(parts[i], scene, &pens[i]);
    if (!printed && is_textured(scene))
        mz_batch_paint(&bridges->rails, scene, &(mz_pen){PLANK_COLOUR, 0.045, .crisp = true});
    maze_status status = MAZE_OK;
    for (size_t i = 0; i < MZ_COUNT(parts); i++)
        status = mz_worse(mz_batch_end(parts[i]), status);
    return status;
}

maze_status mz_paint_terrain(const mz_scene *scene, const maze_map *maze, bool printed)
{
    maze_status status = paint_ice(scene, maze, printed);
    bridge_shapes bridges = {0};
    mz_item_scan scan = mz_scan_items(maze, MZ_GROUND, mz_box_grown(scene->area, 0.7));
    for (const mz_item *item; (item = mz_next_item(&scan));)
        if (item->kind == MZ_BRIDGE)
            add_bridge(&bridges, scene, mz_centre(&maze->grid, item->cell), true);
    return mz_worse(paint_bridge_shapes(&bridges, scene, printed), status);
}

void mz_paint_deck(const mz_scene *scene, const maze_map *maze, mz_cell cell)
{
    if (!mz_has_ground(maze, cell, MZ_BRIDGE) || mz_wants_raster(scene, &maze->grid))
        return;
    bridge_shapes bridge = {0};
    add_bridge(&bridge, scene, mz_centre(&maze->grid, cell), false);
    paint_bridge_shapes(&bridge, scene, false);
}

void mz_batch_path(mz_batch *batch, const maze_map *maze, mz_side line)
{
    if (maze->item_count == 0 || !mz_is_square(&maze->grid) || fabs(line.from.y - line.to.y) > 1e-6) {
        mz_batch_side(batch, line);
        return;
    }
    /* The line's round end just touches the rail. */
    double y = line.from.y, gap = DECK_REACH + RAIL_WIDTH / 2 + batch->pen->width / 2;
    double left = fmin(line.from.x, line.to.x), right = fmax(line.from.x, line.to.x), from = left;
    mz_item_scan scan =
        mz_scan_items(maze, MZ_GROUND, (mz_box){left - gap, floor(y) + 0.4, right + gap, floor(y) + 0.6});
    for (const mz_item *item; (item = mz_next_item(&scan));) {
        if (item->kind != MZ_BRIDGE)
            continue;
        double x = mz_centre(&maze->grid, item->cell).x;
        if (x - gap > from)
            mz_batch_side(batch, (mz_side){{from, y}, {x - gap, y}, 0});
        from = x + gap;
    }
    if (from <= right)
        mz_batch_side(batch, from == left ? line : (mz_side){{from, y}, {right, y}, 0});
}

/* A distant pixel is part floor and part wall, and its green says how much of each. */
static uint32_t tinted(uint32_t pixel, const mz_palette *palette, mz_colour ground)
{
    if (pixel == palette->floor)
        return ground;
    int wall = (int)(palette->wall >> 8 & 0xff), whole = abs((int)(palette->floor >> 8 & 0xff) - wall);
    if (pixel >> 24 != 0xff || whole == 0)
        return pixel;
    int part = mz_min(abs((int)(pixel >> 8 & 0xff) - wall), whole);
    return mz_blend(palette->wall, ground, (uint32_t)part, (uint32_t)whole);
}

/* The raster's rows or columns whose middles lie between two places. */
static mz_range pixels_between(double low, double high, double scale, int first, int count)
{
    return (mz_range){mz_max(0, mz_floor(low * scale + 0.5) - first),
                      mz_min(count, mz_floor(high * scale + 0.5) - first) - 1};
}

static void tint_cell(const mz_raster *raster, const mz_grid *grid, mz_cell cell, const mz_palette *palette,
                      mz_colour colour)
{
    mz_point centre = mz_centre(grid, cell);
    mz_bounds bounds = {mz_is_square(grid), mz_box_round(centre, 0.5)};
    if (!bounds.any)
        mz_bounds_add_cell(&bounds, grid, cell);
    double scale = raster->scale;
    mz_range rows = pixels_between(bounds.box.top, bounds.box.bottom, scale, raster->top, raster->height);
    mz_range columns = pixels_between(bounds.box.left, bounds.box.right, scale, raster->left, raster->width);
    for (int y = rows.first; y <= rows.last; y++)
        for (int x = columns.first; x <= columns.last; x++) {
            mz_point place = {(raster->left + x + 0.5) / scale, (raster->top + y + 0.5) / scale};
            uint32_t *pixel = &raster->pixels[(size_t)y * (size_t)raster->width + (size_t)x];
            if (mz_is_square(grid) || mz_distance(place, centre) < SURELY_IN_CELL ||
                mz_cell_at(grid, place) == cell)
                *pixel = tinted(*pixel, palette, colour);
        }
}

void mz_tint_terrain(const mz_raster *raster, const maze_map *maze, const mz_palette *palette)
{
    double scale = raster->scale;
    mz_box area = {raster->left / scale, raster->top / scale, (raster->left + raster->width) / scale,
                   (raster->top + raster->height) / scale};
    mz_colour ice = ice_colours_for(palette, false).sheet;
    mz_colour hole = mz_has_dark_floor(palette) ? RAIL_COLOUR : HOLE_COLOUR;
    mz_item_scan scan = mz_scan_items(maze, MZ_GROUND, mz_box_grown(area, MZ_LONGEST_STEP));
    for (const mz_item *item; (item = mz_next_item(&scan));)
        if (item->kind == MZ_ICE || item->kind == MZ_BRIDGE || item->kind == MZ_HOLE)
            tint_cell(raster, &maze->grid, item->cell, palette,
                      item->kind == MZ_ICE      ? ice
                      : item->kind == MZ_BRIDGE ? PLANK_COLOUR
                                                : hole);
}
