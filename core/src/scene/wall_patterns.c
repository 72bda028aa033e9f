/* What the looks' walls are built of. The marks lie on a wall's top, and none reaches past MZ_WALL_OVERHANG.
 */
#include "scene/looks.h"
#include "scene/scatter.h"
#include "scene/terrain.h"

#include <math.h>

/* The point a share of the way along a wall, which may curve. */
static mz_point along(const mz_marks *marks, mz_side wall, double share)
{
    mz_point at = mz_between(wall.from, wall.to, share);
    return wall.radius > 0 ? mz_between(marks->hub, at, wall.radius / mz_distance(marks->hub, at)) : at;
}

static mz_side part_of(const mz_marks *marks, mz_side wall, double from, double to)
{
    return (mz_side){along(marks, wall, from), along(marks, wall, to), wall.radius};
}

/* How many pieces of about a length a wall holds. */
static int pieces_in(mz_side wall, double length)
{
    return mz_max(1, (int)(mz_distance(wall.from, wall.to) / length + 0.5));
}

static void mark_joint(mz_marks *marks, mz_ink ink, mz_side wall, double share, double reach)
{
    mz_point at = along(marks, wall, share),
             across = wall.radius > 0 ? (mz_point){at.x - marks->hub.x, at.y - marks->hub.y}
                                      : (mz_point){wall.from.y - wall.to.y, wall.to.x - wall.from.x};
    reach /= sqrt(across.x * across.x + across.y * across.y);
    mz_mark_line(marks, ink, mz_moved(at, across, -reach), mz_moved(at, across, reach));
}

static mz_point lowered(mz_point at, double drop)
{
    return (mz_point){at.x, at.y + drop};
}

/* Round a stone or a post. On a dark floor, a dark line would look like a gap in the wall. */
static mz_colour outline_of(const mz_palette *palette)
{
    return mz_has_dark_floor(palette) ? mz_blend(palette->wall, palette->wall_edge, 1, 4)
                                      : palette->wall_edge;
}

/* It takes a coat for its outline and its front, and the next for its top. */
static void mark_square_post(mz_marks *marks, int coat, mz_point at, double half, mz_colour colour)
{
    mz_box outline =
        mz_box_round(at, half + fmax(0.025, marks->scene->on_pixels ? 1 / marks->scene->scale : 0));
    outline.bottom += 0.06;
    mz_mark_box(marks, (mz_ink){coat, outline_of(marks->scene->palette), 0}, outline);
    mz_mark_box(marks, (mz_ink){coat + 1, colour, 0}, mz_box_round(at, half));
}

void mz_mark_skirting(mz_marks *marks, mz_side wall)
{
    const mz_palette *palette = marks->scene->palette;
    mz_mark_side(marks, (mz_ink){0, palette->leaf, 0.04}, wall);
    if (mz_distance(wall.from, wall.to) > 0.7)
        mz_mark_dot(marks, (mz_ink){1, palette->blossom, 0.1}, along(marks, wall, 0.5));
}

void mz_mark_cobbles(mz_marks *marks, mz_side wall)
{
    const mz_palette *palette = marks->scene->palette;
    for (int i = 0, count = pieces_in(wall, 0.25); i <= count; i++) {
        mz_point at = along(marks, wall, (double)i / count);
        mz_random random = mz_random_at(at);
        int large = i % count == 0 || (count > 2 && i % 2 == 0);
        at = mz_jitter_point(&random, at, 0.015);
        mz_mark_dot(marks, (mz_ink){3 * large, outline_of(palette), large ? 0.33 : 0.26}, lowered(at, 0.025));
        mz_mark_dot(
            marks, (mz_ink){3 * large + 1, large ? palette->wall_top : palette->blossom, large ? 0.26 : 0.19},
            at);
        if (large)
            mz_mark_dot(marks, (mz_ink){5, palette->leaf, 0.16},
                        mz_jitter_point(&random, lowered(at, -0.03), 0.025));
    }
}

void mz_mark_fence(mz_marks *marks, mz_side wall)
{
    const mz_palette *palette = marks->scene->palette;
    mz_mark_side(marks, (mz_ink){0, outline_of(palette), 0.025}, wall);
    mark_square_post(marks, 1, wall.from, 0.085, palette->blossom);
    mark_square_post(marks, 1, wall.to, 0.085, palette->blossom);
}

void mz_mark_battlements(mz_marks *marks, mz_side wall)
{
    const mz_palette *palette = marks->scene->palette;
    int count = pieces_in(wall, 0.2) | 1;
    for (int i = 1; i < count; i++) {
        if (i % 2 == 0)
            mz_mark_side(marks, (mz_ink){0, palette->leaf, 0.18},
                         part_of(marks, wall, (double)i / count, (i + 1.0) / count));
        mark_joint(marks, (mz_ink){1, outline_of(palette), 0.025}, wall, (double)i / count, 0.11);
    }
    mz_mark_side(marks, (mz_ink){0, palette->leaf, 0.18}, part_of(marks, wall, 0, 1.0 / count));
}

void mz_mark_sandstone(mz_marks *marks, mz_side wall)
{
    const mz_palette *palette = marks->scene->palette;
    for (int i = 0, count = pieces_in(wall, 0.5); i < count; i++) {
        if (i > 0)
            mark_joint(marks, (mz_ink){0, palette->wall, 0.03}, wall, (double)i / count, 0.11);
        mz_mark_side(marks, (mz_ink){1, palette->leaf, 0.06},
                     part_of(marks, wall, (i + 0.25) / count, (i + 0.75) / count));
    }
    mz_mark_dot(marks, (mz_ink){2, palette->blossom, 0.11}, wall.from);
    mz_mark_dot(marks, (mz_ink){2, palette->blossom, 0.11}, wall.to);
}

void mz_mark_pipe(mz_marks *marks, mz_side wall)
{
    const mz_palette *palette = marks->scene->palette;
    mz_mark_side(marks, (mz_ink){0, palette->leaf, 0.05}, part_of(marks, wall, 0.35, 0.65));
    for (int end = 0; end < 2; end++) {
        mz_point at = end ? wall.to : wall.from;
        mz_mark_dot(marks, (mz_ink){1, outline_of(palette), 0.31}, lowered(at, 0.02));
        mz_mark_dot(marks, (mz_ink){2, palette->wall_top, 0.24}, at);
        mz_mark_dot(marks, (mz_ink){3, palette->blossom, 0.11}, at);
    }
}

static void mark_level(mz_marks *marks, mz_ink ink, mz_box face, double y)
{
    mz_mark_line(marks, ink, (mz_point){face.left, y}, (mz_point){face.right, y});
}

static void mark_upright(mz_marks *marks, mz_ink ink, mz_box face, double x)
{
    mz_mark_line(marks, ink, (mz_point){x, face.top}, (mz_point){x, face.bottom});
}

/* Between a tile and those that it joins. */
static void mark_seams(mz_marks *marks, mz_ink ink, mz_block_top top, bool east, bool south)
{
    if (east && top.joins_east)
        mark_upright(marks, ink, top.own, top.face.right);
    if (south && top.joins_south)
        mark_level(marks, ink, top.own, top.face.bottom);
}

void mz_mark_glazed_tiles(mz_marks *marks, mz_block_top top)
{
    const mz_palette *palette = marks->scene->palette;
    const mz_ink grout = {0, palette->leaf, 0.035};
    mark_level(marks, grout, top.face, top.centre.y);
    mark_upright(marks, grout, top.face, top.centre.x);
    mark_seams(marks, grout, top, true, true);
    for (int side = -1; side <= 1; side += 2)
        mz_mark_dot(marks, (mz_ink){1, palette->leaf, 0.11},
                    mz_moved(top.centre, (mz_point){0.235, 0.235}, side));
}

void mz_mark_boulder(mz_marks *marks, mz_block_top top)
{
    const mz_palette *palette = marks->scene->palette;
    for (int i = 0; i < 2; i++) {
        if (!(i ? top.joins_south : top.joins_east))
            continue;
        mz_point between = {top.centre.x + 0.5 * !i, top.centre.y + 0.5 * i};
        mz_random random = mz_random_at(between);
        between = mz_jitter_point(&random, between, 0.09);
        mz_mark_dot(marks, (mz_ink){0, outline_of(palette), 0.64}, lowered(between, 0.04));
        mz_mark_dot(marks, (mz_ink){1, palette->blossom, 0.54}, between);
    }
    mz_random random = mz_random_at(top.centre);
    mz_point at = mz_jitter_point(&random, top.centre, 0.04);
    mz_mark_dot(marks, (mz_ink){2, outline_of(palette), 0.88}, lowered(at, 0.05));
    mz_mark_dot(marks, (mz_ink){3, palette->wall_top, 0.78}, at);
    mz_mark_dot(marks, (mz_ink){4, palette->leaf, 0.46}, (mz_point){at.x - 0.07, at.y - 0.1});
    mz_mark_dot(marks, (mz_ink){5, palette->wall_top, 0.48}, (mz_point){at.x - 0.01, at.y - 0.02});
}

void mz_mark_planks(mz_marks *marks, mz_block_top top)
{
    const mz_palette *palette = marks->scene->palette;
    const mz_ink gap = {0, mz_blend(palette->wall, palette->wall_edge, 1, 2), 0.035};
    for (int side = -1; side <= 1; side += 2)
        mark_upright(marks, gap, top.face, top.centre.x + side / 6.0);
    mark_seams(marks, gap, top, true, false);
    mz_random random = mz_random_at(top.centre);
    double x = top.centre.x + ((double)mz_random_below(&random, 3) - 1) * 0.32,
           y = top.centre.y + mz_jitter(&random, 0.25);
    mz_mark_line(marks, gap, (mz_point){x - 0.13, y}, (mz_point){x + 0.13, y});
    for (int side = -1; side <= 1; side += 2)
        mz_mark_dot(marks, (mz_ink){1, palette->leaf, 0.06}, (mz_point){x, y + side * 0.1});
}

void mz_mark_masonry(mz_marks *marks, mz_block_top top)
{
    const mz_palette *palette = marks->scene->palette;
    const mz_ink mortar = {2, mz_blend(palette->wall, palette->wall_edge, 1, 2), 0.04};
    mz_random random = mz_random_at(top.centre);
    for (int course = 0; course < 3; course++) {
        mz_box row = {top.own.left, fmax(top.face.top, top.centre.y - 0.5 + course / 3.0), top.own.right,
                      fmin(top.face.bottom, top.centre.y - 0.5 + (course + 1) / 3.0)};
        row.left = top.centre.x + ((mz_floor(top.centre.y) + course) % 2 ? -0.375 : -0.125);
        row.right = row.left + 0.5;
        uint32_t shade = mz_random_below(&random, 4);
        if (shade < 2)
            mz_mark_box(marks, (mz_ink){(int)shade, shade ? palette->leaf : palette->blossom, 0}, row);
        mark_upright(marks, mortar, row, row.left);
        mark_upright(marks, mortar, row, row.right);
        if (course < 2)
            mark_level(marks, mortar, top.face, row.bottom);
    }
    mark_seams(marks, mortar, top, false, true);
}

/* A carved zigzag runs on from stone to stone, so that none is taken for a crate. */
void mz_mark_temple_stone(mz_marks *marks, mz_block_top top)
{
    const mz_palette *palette = marks->scene->palette;
    mark_seams(marks, (mz_ink){0, palette->wall, 0.035}, top, false, true);
    mark_level(marks, (mz_ink){1, palette->leaf, 0.12}, top.face, top.centre.y - 0.24);
    for (int i = 0; i < 4; i++) {
        double left = top.centre.x - 0.5 + i * 0.25;
        mz_point from = {left, top.centre.y + (i % 2 ? 0.25 : 0.05)},
                 to = {left + 0.25, top.centre.y + (i % 2 ? 0.05 : 0.25)};
        mz_mark_line(marks, (mz_ink){2, palette->wall, 0.05},
                     mz_between(from, to, fmax(0, top.face.left - left) * 4),
                     mz_between(to, from, fmax(0, to.x - top.face.right) * 4));
    }
    mz_mark_dot(marks, (mz_ink){3, palette->blossom, 0.16}, lowered(top.centre, -0.24));
}

void mz_mark_hull(mz_marks *marks, mz_block_top top)
{
    const mz_palette *palette = marks->scene->palette;
    mark_seams(marks, (mz_ink){0, palette->wall, 0.07}, top, true, true);
    mz_random random = mz_random_at(top.centre);
    if (mz_one_in(&random, 3)) {
        mz_mark_dot(marks, (mz_ink){1, palette->leaf, 0.4}, top.centre);
        mz_mark_dot(marks, (mz_ink){2, palette->wall_edge, 0.29}, top.centre);
        return;
    }
    for (int corner = 0; corner < 4; corner++)
        mz_mark_dot(marks, (mz_ink){3, palette->leaf, 0.07},
                    (mz_point){top.centre.x + (corner % 2 ? 0.18 : -0.18),
                               top.centre.y + (corner / 2 ? 0.18 : -0.18)});
}
