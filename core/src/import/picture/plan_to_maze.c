/* The last stage: makes the maze, and takes its ends from the marks, or else from the gaps in its outer wall.
 */
#include "import/picture/plan.h"

#include "format/ends.h"

#include <math.h>

/* In cells: the sizes of a mark, and how far outside a gap one may stand. */
#define LEAST_MARK 0.15
#define MOST_MARK 1.6
#define MARK_REACH 1.5
/* In cells: how near to a corner a post stands. */
#define POST_REACH 0.2
/* In pixels. A smaller cell has no room for a dot that is clear of its walls. */
#define LEAST_PITCH_FOR_DOTS 8

/* A few pieces of outer wall in another colour are gaps that were painted. More are just walls. */
enum { MOST_PAINTED_GAPS = 4 };

typedef struct builder {
    mz_plan *plan;
    maze_map *maze;
    mz_rim rim;
    mz_cell gaps[2]; /* the first two cells at a gap, in reading order */
    int gap_count;
} builder;

static mz_cell cell_at(const builder *made, int x, int y)
{
    const mz_plan *plan = made->plan;
    return mz_lattice_cell(&made->maze->grid, (x - plan->box.first[0]) / plan->step,
                           (y - plan->box.first[1]) / plan->step);
}

static bool is_painted_gap(const mz_plan *plan, int x, int y)
{
    return (x + y) % 2 && *mz_tile(plan, x, y) & MZ_TILE_TINTED && mz_borders_outside(plan, x, y);
}

static void open_painted_gaps(mz_plan *plan)
{
    int tinted = 0;
    for (int pass = 0; pass < 2 && tinted <= MOST_PAINTED_GAPS; pass++)
        for (int y = plan->box.first[1]; y <= plan->box.last[1]; y++)
            for (int x = plan->box.first[0]; x <= plan->box.last[0]; x++)
                if (is_painted_gap(plan, x, y) && pass == 0)
                    tinted++;
                else if (is_painted_gap(plan, x, y))
                    *mz_tile(plan, x, y) = 0;
}

/* Whether the cell at a tile opens on the outside by a way. */
static bool opens_outwards(const mz_plan *plan, int x, int y, int way)
{
    const int dx = (way == MZ_EAST) - (way == MZ_WEST), dy = (way == MZ_SOUTH) - (way == MZ_NORTH);
    return !(mz_tile_or_outside(plan, x + dx, y + dy) & MZ_TILE_WALL) &&
           mz_tile_or_outside(plan, x + plan->step * dx, y + plan->step * dy) & MZ_TILE_OUTSIDE;
}

static void note_gaps(builder *made, int x, int y)
{
    const mz_plan *plan = made->plan;
    bool any = false;
    for (int way = 0; way < 4; way++)
        if (opens_outwards(plan, x, y, way)) {
            any = true;
            mz_rim_open(&made->rim, way,
                        plan->step == 1 ? 0
                        : way % 2       ? (y - plan->box.first[1]) / 2
                                        : (x - plan->box.first[0]) / 2);
        }
    if (any && made->gap_count++ < 2)
        made->gaps[made->gap_count - 1] = cell_at(made, x, y);
}

/* Returns the flags that its floor has. */
static int copy_tiles(builder *made)
{
    const mz_plan *plan = made->plan;
    const mz_tile_box box = plan->box;
    const int step = plan->step, inset = step - 1;
    maze_map *maze = made->maze;
    int flags = 0;
    mz_cell cell = 0;
    for (int y = box.first[1] + inset; y <= box.last[1]; y += step) {
        const uint8_t *row = mz_tile(plan, 0, y);
        const bool on_border = plan->is_shaped || y - inset == box.first[1] || y + inset == box.last[1];
        for (int x = box.first[0] + inset; x <= box.last[0]; x += step, cell++) {
            mz_bit_put(maze->solid, cell, row[x] & MZ_TILE_WALL);
            flags |= row[x] & (row[x] & (MZ_TILE_WALL | MZ_TILE_OUTSIDE) ? 0 : ~0);
            if (row[x] & MZ_TILE_OUTSIDE)
                mz_set_outside(maze, cell, true);
            else if ((on_border || x - inset == box.first[0] || x + inset == box.last[0]) &&
                     !(row[x] & MZ_TILE_WALL))
                note_gaps(made, x, y);
            if (step == 1)
                continue;
            /* A gap in a shape is wall, as the rim of every maze is. */
            if (x + 1 < box.last[0])
                mz_bit_put(maze->walls, 2 * (size_t)cell,
                           row[x + 1] & MZ_TILE_WALL || (row[x] | row[x + 2]) & MZ_TILE_OUTSIDE);
            if (y + 1 < box.last[1])
                mz_bit_put(maze->walls, 2 * (size_t)cell + 1,
                           *mz_tile(plan, x, y + 1) & MZ_TILE_WALL ||
                               (row[x] | *mz_tile(plan, x, y + 2)) & MZ_TILE_OUTSIDE);
        }
    }
    return flags;
}

static bool is_at_gap(const mz_plan *plan, int x, int y)
{
    for (int way = 0; way < 4; way++)
        if (opens_outwards(plan, x, y, way))
            return true;
    return false;
}

/* Moves a place in cells to the tile of the floor that it marks: its own cell, or one whose gap it stands at.
 */
static bool settle(const mz_plan *plan, mz_point *place)
{
    const int step = plan->step, inset = step - 1, column = (int)floor(place->x), row = (int)floor(place->y);
    const int own = mz_tile_or_outside(plan, step * column + inset, step * row + inset);
    double nearest = MARK_REACH + 0.5;
    const mz_point from = *place;
    for (int y = row - 2; y <= row + 2; y++)
        for (int x = column - 2; x <= column + 2; x++) {
            const int tile_x = step * x + inset, tile_y = step * y + inset;
            const double distance = hypot(x + 0.5 - from.x, y + 0.5 - from.y);
            if (mz_is_inner_floor(mz_tile_or_outside(plan, tile_x, tile_y)) && distance < nearest &&
                (own & MZ_TILE_OUTSIDE ? is_at_gap(plan, tile_x, tile_y) : x == column && y == row)) {
                nearest = distance;
                *place = (mz_point){tile_x, tile_y};
            }
        }
    return nearest < MARK_REACH + 0.5;
}

/* Keeps the list in reading order, with one mark of a hue to a tile. */
static void add_mark(mz_marks *marks, mz_mark mark)
{
    for (mz_mark *other = marks->at; other < marks->at + marks->count; other++)
        if (other->middle.x == mark.middle.x && other->middle.y == mark.middle.y) {
            const bool better = other->hue == MZ_NO_HUE ? mark.hue != MZ_NO_HUE
                                                        : mark.hue != MZ_NO_HUE && mark.size > other->size;
            *other = better ? mark : *other;
            return;
        }
    int at = marks->count;
    if (at == MZ_MAX_MARKS)
        return;
    for (; at > 0 &&
           (marks->at[at - 1].middle.y > mark.middle.y ||
            (marks->at[at - 1].middle.y == mark.middle.y && marks->at[at - 1].middle.x > mark.middle.x));
         at--)
        marks->at[at] = marks->at[at - 1];
    marks->at[at] = mark;
    marks->count++;
}

/* Their places are tiles. Dots in the walls' ink often touch a wall, so those come from the plan. */
static bool find_marks_on_floor(const mz_plan *plan, const mz_ink *ink, const mz_lattice *lattice, int flags,
                                mz_marks *marks)
{
    const double pitch = fmax(lattice->pitch[0], lattice->pitch[1]);
    const bool with_wall_hue = plan->step == 2 && pitch >= LEAST_PITCH_FOR_DOTS;
    mz_marks patches;
    marks->count = 0;
    if (!mz_find_marks(ink, pitch < 4 ? 1 : fmax(3, LEAST_MARK * pitch), MOST_MARK * pitch, with_wall_hue,
                       &patches))
        return false;
    for (int i = 0; i < patches.count; i++) {
        mz_mark mark = patches.at[i];
        const mz_point place = mark.middle = (mz_point){mz_lattice_place(lattice, 0, mark.middle.x),
                                                        mz_lattice_place(lattice, 1, mark.middle.y)};
        /* In the walls' ink, a patch at a cell's corner is a post, and one beside the maze is a letter. */
        const bool is_clutter =
            (mark.hue == MZ_NO_HUE || mz_hues_match(mark.hue, ink->wall_hue)) && plan->step == 2 &&
            (fmax(fabs(place.x - round(place.x)), fabs(place.y - round(place.y))) < POST_REACH ||
             mz_tile_or_outside(plan, 2 * (int)floor(place.x) + 1, 2 * (int)floor(place.y) + 1) &
                 MZ_TILE_OUTSIDE);
        if (!is_clutter && settle(plan, &mark.middle))
            add_mark(marks, mark);
    }
    for (int y = plan->box.first[1]; flags & MZ_TILE_DOTTED && y <= plan->box.last[1]; y++)
        for (int x = plan->box.first[0]; x <= plan->box.last[0]; x++)
            if (*mz_tile(plan, x, y) & MZ_TILE_DOTTED && mz_is_inner_floor(*mz_tile(plan, x, y)))
                add_mark(marks, (mz_mark){{x, y}, pitch / 2, MZ_NO_HUE});
    return true;
}

static bool is_on_route(const mz_plan *plan, int x, int y)
{
    return (mz_tile_or_outside(plan, x, y) & (MZ_TILE_TINTED | MZ_TILE_WALL | MZ_TILE_OUTSIDE)) ==
           MZ_TILE_TINTED;
}

/* If the coloured cells form one line, its two ends are all the marks that are needed. */
static void mark_ends_of_route(const mz_plan *plan, const mz_ink *ink, const mz_lattice *lattice,
                               mz_marks *marks)
{
    const int step = plan->step;
    mz_marks ends = {0};
    for (int y = plan->box.first[1] + step - 1; y <= plan->box.last[1]; y += step)
        for (int x = plan->box.first[0] + step - 1; x <= plan->box.last[0]; x += step) {
            int links = 0;
            for (int way = 0; way < 4 && is_on_route(plan, x, y); way++) {
                const int dx = (way == 0) - (way == 1), dy = (way == 2) - (way == 3);
                links += is_on_route(plan, x + step * dx, y + step * dy) &&
                         mz_is_inner_floor(*mz_tile(plan, x + dx, y + dy));
            }
            if (!is_on_route(plan, x, y) || links == 2)
                continue;
            if (links != 1 || ends.count == 2)
                return;
            const int across = mz_clamp((int)mz_cell_middle(lattice, 0, x / step), 0, ink->width - 1),
                      down = mz_clamp((int)mz_cell_middle(lattice, 1, y / step), 0, ink->height - 1);
            ends.at[ends.count++] = (mz_mark){{x, y}, 1, mz_hue_at(ink, mz_pixel_at(ink, across, down))};
        }
    if (ends.count == 2)
        *marks = ends;
}

static maze_status put_ends_at_marks(builder *made, const mz_ink *ink, const mz_lattice *lattice, int flags,
                                     mz_reading *reading, double *confidence, maze_error *error)
{
    const mz_plan *plan = made->plan;
    mz_marks marks;
    const mz_mark *start, *exit;
    if (!find_marks_on_floor(plan, ink, lattice, flags, &marks))
        return mz_fail(error, MAZE_NO_MEMORY);
    mz_choose_end_marks(&marks, &start, &exit);
    if (!(start && exit) && made->gap_count != 2 && flags & MZ_TILE_TINTED) {
        mark_ends_of_route(plan, ink, lattice, &marks);
        mz_choose_end_marks(&marks, &start, &exit);
    }
    const mz_mark *any = start ? start : exit;
    const bool has_others =
        marks.count > !!start + !!exit || (marks.count == 0 && flags & (MZ_TILE_TINTED | MZ_TILE_SPOTTED));
    reading->assumed |= (any ? MZ_ASSUMED_MARKED_ENDS : 0U) | (has_others ? MZ_ASSUMED_FLOOR : 0U);

    /* Where marks give no two ends, and the gaps do not settle the rest, one of them was probably missed. */
    const bool lone_mark_fits =
        any && (made->gap_count == 1 || is_at_gap(plan, (int)any->middle.x, (int)any->middle.y));
    *confidence =
        (start && exit) || (any ? lone_mark_fits : !has_others || made->gap_count > 0) ? 1 : MZ_UNSURE;
    if (start)
        made->maze->start = cell_at(made, (int)start->middle.x, (int)start->middle.y);
    return exit ? mz_add_exit(made->maze, cell_at(made, (int)exit->middle.x, (int)exit->middle.y), error)
                : MAZE_OK;
}

/* A shape has no top or bottom row, so only two gaps, or none, settle its ends. */
static maze_status assume_ends_of_shape(builder *made, mz_reading *reading, maze_error *error)
{
    maze_map *maze = made->maze;
    const mz_cell exit = mz_first_exit(maze), first = made->gaps[0], last = made->gaps[made->gap_count > 1];
    const unsigned missing =
        (maze->start == MZ_NO_CELL ? MZ_ASSUMED_START : 0U) | (exit == MZ_NO_CELL ? MZ_ASSUMED_EXIT : 0U);
    if (!missing || made->gap_count == 0)
        return mz_assume_ends(maze, NULL, reading, error);
    if (made->gap_count > 2 || (made->gap_count == 1 && (maze->start == first || exit == first ||
                                                         missing == (MZ_ASSUMED_START | MZ_ASSUMED_EXIT)))) {
        reading->assumed |= MZ_ENDS_UNSETTLED;
        return MAZE_OK;
    }
    reading->assumed |= missing | MZ_ASSUMED_GAPS;
    if (maze->start == MZ_NO_CELL)
        maze->start = exit == first ? last : first;
    return exit == MZ_NO_CELL ? mz_add_exit(maze, maze->start == last ? first : last, error) : MAZE_OK;
}

maze_status mz_maze_of_plan(mz_plan *plan, const mz_ink *ink, const mz_lattice *lattice, mz_reading *reading,
                            double *confidence, maze_map **maze, maze_error *error)
{
    const mz_tile_box box = plan->box;
    const int width = (box.last[0] - box.first[0] + 1) / plan->step,
              height = (box.last[1] - box.first[1] + 1) / plan->step;
    if ((int64_t)width * height < 2)
        return MAZE_NO_LATTICE;
    maze_status status = mz_maze_create(&mz_square_grid, width, height, plan->step == 1, maze, error);
    if (status != MAZE_OK)
        return status;
    if (plan->step == 2 && !mz_ink_is_grey(ink))
        open_painted_gaps(plan);
    builder made = {.plan = plan, .maze = *maze};
    const int flags = copy_tiles(&made);
    int64_t floor = (*maze)->grid.cells;
    for (size_t i = 0; i < mz_words((*maze)->grid.cells); i++)
        floor -= mz_count_bits((*maze)->solid[i]);
    if (floor < 2)
        return MAZE_NO_LATTICE;

    status = put_ends_at_marks(&made, ink, lattice, flags, reading, confidence, error);
    if (status != MAZE_OK)
        return status;
    status = plan->is_shaped ? assume_ends_of_shape(&made, reading, error)
                             : mz_assume_ends(*maze, plan->step == 2 ? &made.rim : NULL, reading, error);
    *confidence = reading->assumed & MZ_ENDS_UNSETTLED ? 0 : *confidence;
    return status;
}
