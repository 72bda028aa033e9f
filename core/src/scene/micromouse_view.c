/* A programmed mouse, and what it knows. The maze is washed out, so that the walls found stand clear of it.
 */
#include "micromouse/simulator.h"
#include "scene/items.h"

#define SENSED_WALL_WIDTH 0.2
#define DECLARED_WALL_WIDTH 0.13
#define CELL_COLOUR_REACH 0.42
/* Roughly, for choosing the ink of text that lies over it. */
#define CHEESE_COLOUR 0xffffc830

enum { WASH_ALPHA = 150 };
/* In device pixels. */
enum { LEAST_LETTER_PIXELS = 6 };
/* Text of more bytes than this gets smaller letters. */
enum { SHORT_TEXT = 3 };

static bool has_colour(const mz_simulator *simulator, mz_cell cell)
{
    return simulator->notes[cell].colour_era == simulator->colour_era;
}

static bool has_text(const mz_simulator *simulator, mz_cell cell)
{
    return simulator->notes[cell].text_era == simulator->text_era;
}

static mz_colour ground_of(const mz_simulator *simulator, mz_cell cell, mz_colour floor)
{
    return has_colour(simulator, cell) ? simulator->notes[cell].colour : floor;
}

static mz_colour ink_for(mz_colour ground)
{
    uint32_t brightness = (3 * (ground >> 16 & 0xff) + 6 * (ground >> 8 & 0xff) + (ground & 0xff)) / 10;
    return brightness > 0x80 ? 0xff000000 : 0xffffffff;
}

static void paint_box(const mz_scene *scene, mz_box box, mz_colour colour)
{
    scene->painter.boxes(scene->painter.context, &(mz_pen){.colour = colour}, &box, 1);
}

static void paint_colours(const mz_scene *scene, const mz_simulator *simulator)
{
    const mz_grid *grid = &simulator->maze->grid;
    mz_scan scan = mz_scan_box(grid, scene->area);
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;)
        if (has_colour(simulator, cell))
            paint_box(scene, mz_box_round(mz_centre(grid, cell), CELL_COLOUR_REACH),
                      simulator->notes[cell].colour);
}

static maze_status paint_walls(const mz_scene *scene, const mz_simulator *simulator, int mark, mz_pen pen)
{
    const mz_grid *grid = &simulator->maze->grid;
    mz_box area = mz_box_grown(scene->area, 1);
    mz_range rows = mz_range_within(2 * area.top, 2 * area.bottom, 2 * grid->height + 1);
    mz_range columns = mz_range_within(2 * area.left, 2 * area.right, 2 * grid->width + 1);
    mz_batch lines = {.scene = scene, .pen = &pen};
    for (int y = rows.first; y <= rows.last; y++)
        for (int x = columns.first; x <= columns.last; x++)
            if (*mz_wall_mark(simulator, (mz_spot){x, y}) & mark)
                mz_batch_side(&lines, (mz_side){{(x - x % 2) / 2.0, (y - y % 2) / 2.0},
                                                {(x + x % 2) / 2.0, (y + y % 2) / 2.0},
                                                0});
    return mz_batch_end(&lines);
}

static void paint_mouse(const mz_scene *scene, const mz_simulator *simulator)
{
    int heading = simulator->stance.heading, half_turn = MZ_HEADINGS / 2;
    int turn = (heading - simulator->last_stance.heading + MZ_HEADINGS + half_turn) % MZ_HEADINGS - half_turn;
    double still_to_turn = simulator->reply_on_arrival ? turn * (1 - simulator->share) : 0;
    mz_point place = mz_shown_place(simulator);
    mz_paint_sprite(scene,
                    (mz_sprite){"mouse", place, mz_findable_size(scene, 1),
                                .heading = (heading - still_to_turn) * 45 - 90, .stride = place.x + place.y});
}

maze_status mz_scene_simulator(const mz_scene *scene, const mz_simulator *simulator)
{
    const maze_map *maze = simulator->maze;
    const mz_palette palette = mz_palette_for(scene->palette, maze->details.look);
    paint_box(scene, mz_box_grown(mz_whole_box(&maze->grid), SENSED_WALL_WIDTH),
              mz_with_alpha(palette.floor, WASH_ALPHA));
    paint_colours(scene, simulator);
    mz_pen sensed = {.colour = mz_blend(palette.wall, ink_for(palette.floor), 45, 100),
                     .width = SENSED_WALL_WIDTH,
                     .crisp = true};
    mz_pen declared = {.colour = palette.warning, .width = DECLARED_WALL_WIDTH, .crisp = true};
    maze_status status = paint_walls(scene, simulator, MZ_WALL_SENSED, sensed);
    status = mz_worse(paint_walls(scene, simulator, MZ_WALL_DECLARED, declared), status);
    mz_paint_pieces(scene, maze, mz_item_size(scene, maze));
    if (has_text(simulator, maze->start)) /* which could not be read over the mouse's home */
        paint_box(scene, mz_box_round(mz_centre(&maze->grid, maze->start), CELL_COLOUR_REACH),
                  mz_with_alpha(ground_of(simulator, maze->start, palette.floor), WASH_ALPHA));
    paint_mouse(scene, simulator);
    return status;
}

void mz_scene_cell_texts(const mz_scene *scene, const mz_simulator *simulator,
                         void (*paint)(void *context, const mz_cell_text *text), void *context)
{
    const mz_grid *grid = &simulator->maze->grid;
    mz_colour floor = mz_palette_for(scene->palette, simulator->maze->details.look).floor;
    mz_point mouse = mz_shown_place(simulator);
    mz_scan scan = mz_scan_box(grid, scene->area);
    for (mz_cell cell; (cell = mz_scan_next(&scan)) != MZ_NO_CELL;) {
        const mz_cell_note *note = &simulator->notes[cell];
        if (!has_text(simulator, cell))
            continue;
        mz_colour ground =
            mz_is_bare(simulator->maze, cell) ? ground_of(simulator, cell, floor) : CHEESE_COLOUR;
        mz_cell_text text = {note->text, mz_centre(grid, cell), strlen(note->text) > SHORT_TEXT ? 0.27 : 0.42,
                             ink_for(ground)};
        bool under_mouse = mz_distance(text.centre, mouse) < CELL_COLOUR_REACH;
        if (round(text.size * scene->scale) >= LEAST_LETTER_PIXELS && !under_mouse)
            paint(context, &text);
    }
}
