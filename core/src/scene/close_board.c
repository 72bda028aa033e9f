/* A board whose cells are large enough for shapes: the floor and its pattern, the terrain, and then the walls
 * and theirs, all in the maze's look. */
#include "scene/looks.h"
#include "scene/terrain.h"

/* Pixels to a cell from which a look has its patterns. A small maze can afford them sooner, as in a
 * thumbnail. */
enum { LEAST_PATTERNED_SCALE = 24, LEAST_PATTERNED_SMALL_SCALE = 11, MOST_CELLS_IN_SMALL_MAZE = 2500 };

static bool is_patterned(const mz_scene *scene, const maze_map *maze)
{
    double least = maze->details.look == MZ_GARDEN                ? MZ_LEAST_DETAILED_SCALE
                   : maze->grid.cells <= MOST_CELLS_IN_SMALL_MAZE ? LEAST_PATTERNED_SMALL_SCALE
                                                                  : LEAST_PATTERNED_SCALE;
    return scene->scale >= least && mz_is_decorated(scene, &maze->grid);
}

typedef struct floor_painting {
    mz_batch boxes;
    double spread;
    mz_batch chords; /* of the latest strip */
} floor_painting;

static void add_floor_box(void *context, mz_box box)
{
    floor_painting *floor = context;
    mz_batch_box(&floor->boxes, mz_box_grown(box, floor->spread));
}

/* On pixels, chords are much quicker to fill than arcs. */
static void paint_floor_strip(void *context, const mz_side *sides, int count)
{
    floor_painting *floor = context;
    const mz_scene *scene = floor->boxes.scene;
    const mz_pen *pen = floor->boxes.pen;
    if (!scene->on_pixels) {
        scene->painter.polygon(scene->painter.context, pen, sides, (size_t)count);
        return;
    }
    mz_batch *chords = &floor->chords;
    const mz_shape_sink sink = mz_batch_sink(chords);
    chords->side_count = 0;
    for (int i = 0; i < count; i++)
        mz_draw_chords(sides[i], pen->hub, scene->scale, &sink);
    if (!chords->failed)
        scene->painter.polygon(scene->painter.context, pen, chords->sides, chords->side_count);
}

/* Hedges cover the edges, so those need no smoothing. */
static maze_status paint_floor(const mz_scene *scene, const maze_map *maze, mz_box area)
{
    mz_pen pen = {.colour = scene->palette->floor,
                  .width = scene->on_pixels ? 1 / scene->scale : 0.05,
                  .hub = mz_middle(&maze->grid),
                  .crisp = true};
    /* Block hedges do not fill their tiles, so the sand runs on beneath them. */
    floor_painting floor = {.boxes = {.scene = scene, .pen = &pen}, .spread = maze->blocks ? 0.35 : 0};
    const mz_shape_sink sink = {.context = &floor, .box = add_floor_box, .polygon = paint_floor_strip};
    if (!mz_is_square(&maze->grid) && scene->on_pixels)
        mz_draw_floor_patches(maze, scene->area, &sink);
    else if (!mz_is_square(&maze->grid) && mz_floor_in(maze, area) == MZ_ALL_FLOOR)
        add_floor_box(&floor, scene->area);
    else
        mz_draw_cells(maze, area, MZ_FLOOR_CELLS, &sink);
    return mz_worse(mz_batch_end(&floor.boxes), mz_batch_end(&floor.chords));
}

static maze_status paint_floor_pattern(const mz_scene *scene, const maze_map *maze, const mz_surface *surface)
{
    const mz_grid *grid = &maze->grid;
    if (!is_patterned(scene, maze))
        return MAZE_OK;
    const mz_look_style *style = mz_style_of(maze->details.look);
    mz_marks marks = {.scene = scene, .surface = surface, .hub = mz_middle(grid)};
    mz_scan scan = mz_scan_box(grid, mz_box_grown(scene->area, MZ_WALL_OVERHANG));
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;)
        if (mz_is_floor(maze, cell))
            style->mark_floor(&marks, (mz_floor_cell){maze, grid, cell, mz_centre(grid, cell)});
    return mz_marks_end(&marks);
}

/* Each line or box of the skeleton, grown into a box. */
static maze_status paint_squared_blocks(const mz_scene *scene, const mz_grid *grid, const mz_surface *surface,
                                        const mz_batch *skeleton, mz_wall_shape shape)
{
    mz_pen layers[MZ_HEDGE_LAYERS];
    mz_wall_layers(scene, grid, shape, layers);
    layers[MZ_HEDGE_LAYERS - 1].width = shape.width;
    bool bare = scene->palette->scenery == MZ_NO_SCENERY;
    mz_marks marks = {.scene = scene, .surface = surface};
    for (int layer = bare ? MZ_HEDGE_LAYERS - 1 : 0; layer < MZ_HEDGE_LAYERS; layer++)
        for (size_t i = 0; i < skeleton->side_count + skeleton->box_count; i++) {
            const mz_side *line = i < skeleton->side_count ? &skeleton->sides[i] : NULL;
            mz_box box = line ? (mz_box){line->from.x, line->from.y, line->to.x, line->to.y}
                              : skeleton->boxes[i - skeleton->side_count];
            mz_point by = bare ? (mz_point){0, 0} : layers[layer].offset;
            box = (mz_box){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
            mz_mark_box(&marks, (mz_ink){layer, layers[layer].colour, 0},
                        mz_box_grown(box, layers[layer].width / 2));
        }
    return mz_marks_end(&marks);
}

static bool is_block(const maze_map *maze, int x, int y)
{
    mz_cell cell = mz_lattice_cell(&maze->grid, x, y);
    return mz_is_inside(maze, cell) && !mz_is_floor(maze, cell);
}

static void mark_block(mz_marks *marks, const maze_map *maze, mz_cell cell)
{
    const mz_look_style *style = mz_style_of(maze->details.look);
    mz_point centre = mz_centre(&maze->grid, cell);
    int x = (int)centre.x, y = (int)centre.y;
    mz_box own = mz_box_round(centre, style->block.width / 2);
    bool east = is_block(maze, x + 1, y), south = is_block(maze, x, y + 1);
    mz_box face = {is_block(maze, x - 1, y) ? x : own.left, is_block(maze, x, y - 1) ? y : own.top,
                   east ? x + 1 : own.right, south ? y + 1 : own.bottom};
    style->mark_block(marks, (mz_block_top){centre, own, face, east, south});
}

/* A wall between two floor cells is marked from the first of them. */
static void mark_walls_round(mz_marks *marks, const maze_map *maze, mz_cell cell)
{
    mz_side sides[MZ_MAX_WAYS];
    mz_link links[MZ_MAX_WAYS];
    maze->grid.kind->sides(&maze->grid, cell, sides);
    for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++)
        if (!mz_is_floor(maze, links[way].to) || (links[way].to > cell && !mz_link_open(maze, links[way])))
            mz_style_of(maze->details.look)->mark_wall(marks, sides[way]);
}

static maze_status paint_wall_pattern(const mz_scene *scene, const maze_map *maze, const mz_surface *surface,
                                      mz_wall_shape shape)
{
    const mz_grid *grid = &maze->grid;
    if (shape.tufts_per_unit > 0 || !is_patterned(scene, maze))
        return MAZE_OK;
    mz_marks marks = {
        .scene = scene, .surface = surface, .offset = {0, -shape.height / 2}, .hub = mz_middle(grid)};
    mz_scan scan = mz_scan_box(grid, mz_box_grown(scene->area, MZ_WALL_OVERHANG));
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;)
        if (!maze->blocks && mz_is_floor(maze, cell))
            mark_walls_round(&marks, maze, cell);
        else if (maze->blocks && mz_is_inside(maze, cell) && !mz_is_floor(maze, cell))
            mark_block(&marks, maze, cell);
    return mz_marks_end(&marks);
}

static maze_status paint_walls(const mz_scene *scene, const maze_map *maze, const mz_surface *surface,
                               mz_box area)
{
    mz_batch walls = {0};
    mz_shape_sink sink = mz_batch_sink(&walls);
    if (maze->blocks) {
        mz_draw_skeleton(maze, area, &sink);
    } else {
        mz_draw_cells(maze, area, MZ_SOLID_CELLS, &sink);
        mz_draw_walls(maze, area, &sink);
    }
    size_t kept = 0;
    for (size_t i = 0; i < walls.side_count; i++)
        if (maze->blocks || mz_side_may_touch(walls.sides[i], mz_box_grown(scene->area, MZ_WALL_OVERHANG)))
            walls.sides[kept++] = walls.sides[i];
    walls.side_count = kept;
    const mz_look_style *style = mz_style_of(maze->details.look);
    mz_wall_shape shape = maze->blocks ? style->block : style->thin;
    maze_status status = shape.squared ? paint_squared_blocks(scene, &maze->grid, surface, &walls, shape)
                                       : mz_paint_hedges(scene, maze, surface, &walls, shape);
    status = mz_worse(paint_wall_pattern(scene, maze, surface, shape), status);
    return mz_worse(mz_batch_end(&walls), status);
}

maze_status mz_paint_close_board(const mz_scene *scene, const maze_map *maze, const mz_surface *surface)
{
    const mz_palette palette = mz_palette_for(scene->palette, maze->details.look);
    mz_scene dressed = *scene;
    dressed.palette = &palette;
    /* Wide enough that the ends of walls cut short by it fall outside the scene. */
    bool thin_squares = !maze->blocks && mz_is_square(&maze->grid);
    mz_box area = mz_box_grown(dressed.area, thin_squares ? MZ_WALL_OVERHANG : 1 + MZ_WALL_OVERHANG);
    maze_status status = paint_floor(&dressed, maze, area);
    status = mz_worse(paint_floor_pattern(&dressed, maze, surface), status);
    status = mz_worse(mz_paint_terrain(&dressed, maze, false), status);
    return mz_worse(paint_walls(&dressed, maze, surface, area), status);
}
