/* The last stage: makes the maze, and takes its ends from the marks, or else from the gaps in its outer wall.
 */
#include "import/picture/plan_marks.h"

#include "format/ends.h"
#include "import/picture/sides.h"

/* A few pieces of outer wall that are unlike the rest are gaps. More are just walls. */
enum { MOST_HIDDEN_GAPS = 4 };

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

/* A gap looks like a wall if it is painted, or if a word stands close before it. */
static bool is_hidden_gap(const mz_plan *plan, const mz_patches *patches, int x, int y)
{
    if (!(*mz_tile(plan, x, y) & MZ_TILE_WALL))
        return false;
    /* In a JPEG, a wall takes on the colour of a route beside it. */
    const int beside =
        mz_tile_or_outside(plan, x - y % 2, y - x % 2) | mz_tile_or_outside(plan, x + y % 2, y + x % 2);
    return beside & MZ_TILE_OUTSIDE && ((*mz_tile(plan, x, y) & ~beside & MZ_TILE_TINTED) ||
                                        mz_side_is_bare(patches->ink, patches->lattice, mz_side_at(x, y)));
}

static void open_hidden_gaps(mz_plan *plan, const mz_patches *patches)
{
    const mz_tile_box box = plan->box;
    uint8_t *gaps[MOST_HIDDEN_GAPS];
    int count = 0;
    for (int y = box.first[1]; y <= box.last[1]; y++) {
        const bool is_whole_row = plan->is_shaped || y == box.first[1] || y == box.last[1];
        for (int x = box.first[0] + !(y % 2); x <= box.last[0] && (is_whole_row || y % 2);
             x += is_whole_row ? 2 : box.last[0] - box.first[0]) {
            if (!is_hidden_gap(plan, patches, x, y))
                continue;
            if (count == MOST_HIDDEN_GAPS)
                return;
            gaps[count++] = mz_tile(plan, x, y);
        }
    }
    while (count > 0)
        *gaps[--count] = 0;
}

static void note_gaps(builder *made, int x, int y)
{
    const mz_plan *plan = made->plan;
    bool any = false;
    for (int way = 0; way < 4; way++)
        if (mz_opens_outwards(plan, x, y, way)) {
            any = true;
            mz_rim_open(&made->rim, way,
                        plan->step == 1 ? 0
                        : way % 2       ? (y - plan->box.first[1]) / 2
                                        : (x - plan->box.first[0]) / 2);
        }
    if (any && made->gap_count++ < 2)
        made->gaps[made->gap_count - 1] = cell_at(made, x, y);
}

/* A gap in a shape is wall, as the rim of every maze is. Thin walls have no blocks, so a cell that is filled
 * in lies outside. */
static void copy_thin_walls(const mz_plan *plan, maze_map *maze)
{
    const mz_tile_box box = plan->box;
    size_t edge = 0;
    for (int y = box.first[1] + 1; y < box.last[1]; y += 2)
        for (int x = box.first[0] + 1; x < box.last[0]; x += 2)
            for (int down = 0; down < 2; down++, edge++) {
                const uint8_t *tile = mz_tile(plan, x, y);
                const size_t next = down ? (size_t)plan->width : 1;
                if ((down ? y : x) + 1 < box.last[down])
                    mz_bit_put(maze->walls, edge,
                               (tile[next] & MZ_TILE_WALL) |
                                   ((tile[0] | tile[2 * next]) & (MZ_TILE_OUTSIDE | MZ_TILE_WALL)));
            }
    memcpy(maze->outside, maze->solid, mz_words(maze->grid.cells) * sizeof *maze->solid);
}

/* Returns the flags that the floor has. */
static int copy_blocks(const mz_plan *plan, maze_map *maze)
{
    const int step = plan->step, width = maze->grid.width;
    int flags = 0;
    for (int y = 0; y < maze->grid.height; y++) {
        const uint8_t *tile =
            mz_tile(plan, plan->box.first[0] + step - 1, plan->box.first[1] + step * y + step - 1);
        for (int x = 0; x < width; x += 64) {
            mz_word solid = 0;
            for (int i = 0, count = mz_min(64, width - x); i < count; i++, tile += step) {
                solid |= (mz_word)(*tile & MZ_TILE_WALL) << i;
                flags |= *tile * mz_is_inner_floor(*tile);
            }
            mz_bits_set(maze->solid, mz_lattice_cell(&maze->grid, x, y), solid);
        }
    }
    return flags;
}

/* Only a shape has any of it away from the border. */
static void copy_outline(builder *made)
{
    const mz_plan *plan = made->plan;
    const int step = plan->step, left = plan->box.first[0] + step - 1, right = plan->box.last[0] - step + 1;
    const int top = plan->box.first[1] + step - 1, bottom = plan->box.last[1] - step + 1;
    for (int y = top; y <= bottom; y += step)
        for (int x = left; x <= right;
             x += plan->is_shaped || y == top || y == bottom ? step : mz_max(1, right - left))
            if (*mz_tile(plan, x, y) & MZ_TILE_OUTSIDE)
                mz_set_outside(made->maze, cell_at(made, x, y), true);
            else if (!(*mz_tile(plan, x, y) & MZ_TILE_WALL))
                note_gaps(made, x, y);
}

static bool is_at_gap(const mz_plan *plan, const mz_mark *mark)
{
    return mz_is_at_gap(plan, (int)mark->middle.x, (int)mark->middle.y);
}

/* Two marks of one colour, away from a pair of gaps, may be specks or shadows. */
static bool may_be_specks(const builder *made, const mz_mark *start, const mz_mark *exit)
{
    return made->gap_count == 2 && start->hue == exit->hue &&
           !(is_at_gap(made->plan, start) && is_at_gap(made->plan, exit));
}

static maze_status put_ends_at_marks(builder *made, const mz_patches *patches, int flags, mz_reading *reading,
                                     double *confidence, maze_error *error)
{
    const mz_plan *plan = made->plan;
    mz_marks marks;
    const mz_mark *start, *exit;
    mz_put_marks_on_floor(plan, patches, flags & MZ_TILE_DOTTED, &marks);
    mz_choose_end_marks(&marks, &start, &exit);
    const bool tries_route = !(start && exit) && made->gap_count != 2 && flags & MZ_TILE_TINTED;
    if (tries_route) {
        mz_mark_ends_of_route(plan, patches, &marks);
        mz_choose_end_marks(&marks, &start, &exit);
    }
    const mz_mark *any = start ? start : exit;
    const bool has_others =
        marks.count > !!start + !!exit || (marks.count == 0 && flags & (MZ_TILE_TINTED | MZ_TILE_SPOTTED));
    reading->assumed |= (any ? MZ_ASSUMED_MARKED_ENDS : 0U) | (has_others ? MZ_ASSUMED_FLOOR : 0U);

    /* Where marks give no two ends, and the gaps do not settle the rest, one of them was probably missed. */
    const bool may_hide_marks = has_others || plan->is_turned;
    const bool lone_mark_fits = any && (made->gap_count == 1 || is_at_gap(plan, any));
    *confidence =
        (start && exit) || (any ? lone_mark_fits : !may_hide_marks || made->gap_count > 0) ? 1 : MZ_UNSURE;
    /* Stray patches show a noisy picture, in which a route loses its tips. */
    if (start && exit && (tries_route ? patches->found.count > 0 : may_be_specks(made, start, exit)))
        *confidence = MZ_UNSURE;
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

static size_t count_bits(const mz_word *plane, size_t bits)
{
    size_t count = 0;
    for (size_t i = 0; i < mz_words(bits); i++)
        count += (size_t)mz_count_bits(plane[i]);
    return count;
}

/* A solid patch is none, and nor is an empty box. */
static bool is_a_maze(const builder *made)
{
    const maze_map *maze = made->maze;
    return count_bits(maze->solid, maze->grid.cells) + 2 <= maze->grid.cells &&
           (maze->blocks || made->gap_count > 0 || count_bits(maze->walls, 2 * (size_t)maze->grid.cells) > 0);
}

maze_status mz_maze_of_plan(mz_plan *plan, const mz_patches *patches, mz_reading *reading, double *confidence,
                            maze_map **maze, maze_error *error)
{
    const mz_tile_box box = plan->box;
    const int width = (box.last[0] - box.first[0] + 1) / plan->step,
              height = (box.last[1] - box.first[1] + 1) / plan->step;
    if ((int64_t)width * height < 2)
        return MAZE_NO_LATTICE;
    maze_status status = mz_maze_create(&mz_square_grid, width, height, plan->step == 1, maze, error);
    if (status != MAZE_OK)
        return status;
    if (plan->step == 2)
        open_hidden_gaps(plan, patches);
    builder made = {.plan = plan, .maze = *maze};
    const int flags = copy_blocks(plan, *maze);
    copy_outline(&made);
    if (plan->step == 2)
        copy_thin_walls(plan, *maze);
    if (!is_a_maze(&made))
        return MAZE_NO_LATTICE;
    status = put_ends_at_marks(&made, patches, flags, reading, confidence, error);
    if (status != MAZE_OK)
        return status;
    status = plan->is_shaped ? assume_ends_of_shape(&made, reading, error)
                             : mz_assume_ends(*maze, plan->step == 2 ? &made.rim : NULL, reading, error);
    *confidence = reading->assumed & MZ_ENDS_UNSETTLED ? 0 : *confidence;
    return status;
}
