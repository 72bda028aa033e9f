#include "import/picture/plan_marks.h"

#include "import/picture/sides.h"

#include <math.h>

/* In cells: the sizes of a mark, and how far outside a gap one may stand. */
#define LEAST_MARK 0.15
#define MOST_MARK 1.6
#define MOST_GAP_MARK 1.1
#define MARK_REACH 1.5
/* With this share of a passage's width, it leaves no floor round it. */
#define FULL_CELL 0.9
/* In cells, and in strokes: a smaller patch of the walls' ink is a scrap of a faint line. */
#define LEAST_DOT 0.27
#define LEAST_DOT_STROKES 1.5
/* A smaller patch on a post is the post, whatever colour it has taken on. */
#define MOST_POST_STROKES 2
/* In cells: a patch this near to a line lies on it. */
#define LINE_REACH 0.3
/* In pixels. In a smaller cell a mark may be a single pixel; and one under the second has no room for a dot
 * that is clear of its walls. */
#define TINY_PITCH 4
#define LEAST_PITCH_FOR_DOTS 8
#define LEAST_MARK_PIXELS 3

static bool is_wall_ink(const mz_ink *ink, const mz_mark *mark)
{
    return mark->hue == MZ_NO_HUE || mz_hues_match(mark->hue, ink->wall_hue);
}

/* Painted floor between a dot and bare floor stands out as a wall does. */
static void open_sides_round(mz_plan *plan, const mz_patches *patches, const mz_mark *mark)
{
    for (int way = 0; way < 4; way++) {
        const int x = 2 * (int)floor(mark->middle.x) + 1 + (way == 0) - (way == 1),
                  y = 2 * (int)floor(mark->middle.y) + 1 + (way == 2) - (way == 3);
        if (mz_tile_or_outside(plan, x, y) & (MZ_TILE_WALL | MZ_TILE_UNCLEAR) &&
            !mz_side_reaches_a_post(patches->ink, patches->lattice, mz_side_at(x, y)))
            *mz_tile(plan, x, y) = 0;
    }
}

/* Returns false for a post, which is no mark. A patch on a side looked like a wall, and the side is opened.
 */
static bool settle_on_lines(mz_plan *plan, const mz_patches *patches, const mz_mark *mark)
{
    const mz_ink *ink = patches->ink;
    const mz_point at = mark->middle;
    const bool on_x = fabs(at.x - round(at.x)) < LINE_REACH, on_y = fabs(at.y - round(at.y)) < LINE_REACH;
    const int x = on_x ? 2 * (int)round(at.x) : 2 * (int)floor(at.x) + 1;
    const int y = on_y ? 2 * (int)round(at.y) : 2 * (int)floor(at.y) + 1;
    /* A colour that is near the walls', or longer than a side, may be a wall that JPEG has stained. */
    const bool is_stain =
        mark->size > MOST_GAP_MARK * patches->lattice->pitch[on_x] ||
        (ink->wall_hue < MZ_HUES && (mz_hues_match((mark->hue + 1) % MZ_HUES, ink->wall_hue) ||
                                     mz_hues_match((mark->hue + MZ_HUES - 1) % MZ_HUES, ink->wall_hue)));
    if (on_x != on_y && mz_in_tile_box(&plan->box, x, y) &&
        (is_wall_ink(ink, mark) || (!is_stain && *mz_tile(plan, x, y) & (MZ_TILE_TINTED | MZ_TILE_UNCLEAR))))
        *mz_tile(plan, x, y) = 0;
    return !(on_x && on_y &&
             (is_wall_ink(ink, mark) || mark->size < MOST_POST_STROKES * patches->lattice->stroke));
}

bool mz_find_patches(const mz_ink *ink, const mz_lattice *lattice, mz_plan *plan, mz_patches *patches)
{
    const double pitch = fmax(lattice->pitch[0], lattice->pitch[1]);
    const double least = pitch < TINY_PITCH ? 1 : fmax(LEAST_MARK_PIXELS, LEAST_MARK * pitch);
    mz_marks all;
    *patches = (mz_patches){.ink = ink, .lattice = lattice};
    if (!mz_find_marks(ink, least, MOST_MARK * pitch, plan->step == 2 && pitch >= LEAST_PITCH_FOR_DOTS, &all))
        return false;
    for (mz_mark *mark = all.at; mark < all.at + all.count; mark++) {
        mark->middle = (mz_point){mz_lattice_place(lattice, 0, mark->middle.x),
                                  mz_lattice_place(lattice, 1, mark->middle.y)};
        const bool is_scrap = plan->step == 2 && is_wall_ink(ink, mark) &&
                              mark->size < fmax(LEAST_DOT_STROKES * lattice->stroke, LEAST_DOT * pitch);
        if (is_scrap)
            continue;
        if (plan->step == 2 && !is_wall_ink(ink, mark) && mark->size < FULL_CELL * (pitch - lattice->stroke))
            open_sides_round(plan, patches, mark);
        if (plan->step == 1 || settle_on_lines(plan, patches, mark))
            patches->found.at[patches->found.count++] = *mark;
    }
    return true;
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
                (own & MZ_TILE_OUTSIDE ? mz_is_at_gap(plan, tile_x, tile_y) : x == column && y == row)) {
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

void mz_put_marks_on_floor(const mz_plan *plan, const mz_patches *patches, bool has_dotted_tiles,
                           mz_marks *marks)
{
    marks->count = 0;
    for (int i = 0; i < patches->found.count; i++) {
        mz_mark mark = patches->found.at[i];
        /* In the walls' ink, a patch beside the maze is a letter. */
        const int tile =
            mz_tile_or_outside(plan, 2 * (int)floor(mark.middle.x) + 1, 2 * (int)floor(mark.middle.y) + 1);
        if (!(plan->step == 2 && is_wall_ink(patches->ink, &mark) && tile & MZ_TILE_OUTSIDE) &&
            settle(plan, &mark.middle))
            add_mark(marks, mark);
    }
    /* A dot in the walls' ink that touches a wall is no patch of its own. */
    for (int y = plan->box.first[1]; has_dotted_tiles && y <= plan->box.last[1]; y++)
        for (int x = plan->box.first[0]; x <= plan->box.last[0]; x++)
            if (*mz_tile(plan, x, y) & MZ_TILE_DOTTED && mz_is_inner_floor(*mz_tile(plan, x, y)))
                add_mark(marks, (mz_mark){{x, y}, patches->lattice->pitch[0] / 2, MZ_NO_HUE, 0});
}

static bool is_on_route(const mz_plan *plan, int x, int y)
{
    return (mz_tile_or_outside(plan, x, y) & (MZ_TILE_TINTED | MZ_TILE_WALL | MZ_TILE_OUTSIDE)) ==
           MZ_TILE_TINTED;
}

void mz_mark_ends_of_route(const mz_plan *plan, const mz_patches *patches, mz_marks *marks)
{
    const mz_ink *ink = patches->ink;
    const mz_lattice *lattice = patches->lattice;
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
            ends.at[ends.count++] = (mz_mark){{x, y}, 1, mz_hue_at(ink, mz_pixel_at(ink, across, down)), 0};
        }
    if (ends.count == 2)
        *marks = ends;
}
