/* Each face of a wall is a side with a direction. Walking along one and always taking the sharpest right turn
 * leads back to it, round one piece of wall or one hole. A thin wall's loop is that walk, half the wall's
 * width to the right. Blocks lie on the right of their faces, so their loop is the walk itself. */
#include "page/wall_outlines.h"

#include "base/memory.h"
#include "page/gateways.h"

#include <stdlib.h>

#define STRAIGHT 1e-6
/* A round corner is made of chords that each turn by this much at most. */
#define CHORD_TURN (MZ_PI / 12)

enum { FACES_PER_REPORT = 4096 };

typedef struct face {
    uint64_t corner; /* where it begins */
    mz_side side;
    bool walked;
} face;

typedef struct outliner {
    const maze_map *maze;
    mz_point hub;
    double reach; /* from the middle of a wall to its edge */
    face *faces;
    size_t count, capacity;

    mz_batch loop;
    bool begun;
    mz_point at;
} outliner;

/* Corners are far apart, and the odd offset keeps those at round numbers away from a step of the rounding. */
static uint64_t corner_at(mz_point point)
{
    return (uint64_t)(point.y * 16 + 16.37) << 32 | (uint64_t)(point.x * 16 + 16.37);
}

static bool add_face(outliner *job, mz_side side)
{
    face *faces = mz_grow(job->faces, &job->capacity, job->count + 1, sizeof *faces);
    if (faces) {
        job->faces = faces;
        faces[job->count++] = (face){corner_at(side.from), side, false};
    }
    return faces != NULL;
}

static bool is_block(const maze_map *maze, mz_cell cell)
{
    return mz_is_inside(maze, cell) && !mz_is_floor(maze, cell);
}

static bool add_faces_of(outliner *job, mz_cell cell, const mz_gateway *gateway)
{
    const maze_map *maze = job->maze;
    mz_link links[MZ_MAX_WAYS];
    mz_side sides[MZ_MAX_WAYS];
    maze->grid.kind->sides(&maze->grid, cell, sides);
    bool added = true;
    for (int way = 0, ways = mz_links(&maze->grid, cell, links); added && way < ways; way++) {
        const mz_side side = sides[way];
        if (maze->blocks) {
            added = is_block(maze, links[way].to) || add_face(job, side);
        } else if (!mz_link_open(maze, links[way]) &&
                   !(gateway && corner_at(gateway->side.from) == corner_at(side.from))) {
            /* Floor beyond the wall adds the other face itself. */
            added = add_face(job, side) && (mz_is_floor(maze, links[way].to) ||
                                            add_face(job, (mz_side){side.to, side.from, side.radius}));
        }
    }
    return added;
}

/* Ties are settled too, so that every system gives the loops in one order. */
static int compare_faces(const void *first, const void *second)
{
    const face *a = first, *b = second;
    const uint64_t left = a->corner != b->corner ? a->corner : corner_at(a->side.to),
                   right = a->corner != b->corner ? b->corner : corner_at(b->side.to);
    return (left > right) - (left < right);
}

static double cross(mz_point a, mz_point b)
{
    return a.x * b.y - a.y * b.x;
}

static mz_point unit_from(mz_point from, mz_point to)
{
    const double length = mz_distance(from, to);
    return (mz_point){(to.x - from.x) / length, (to.y - from.y) / length};
}

static mz_point turned(mz_point direction, double clockwise)
{
    return mz_moved(mz_moved((mz_point){0, 0}, direction, cos(clockwise)),
                    (mz_point){-direction.y, direction.x}, sin(clockwise));
}

static bool curves_right(const outliner *job, mz_side side)
{
    return cross(unit_from(job->hub, side.from), unit_from(job->hub, side.to)) > 0;
}

/* The unit vector that points to the right of a side, at one of its ends. */
static mz_point right_of(const outliner *job, mz_side side, mz_point end)
{
    if (side.radius > 0)
        return curves_right(job, side) ? unit_from(end, job->hub) : unit_from(job->hub, end);
    const mz_point along = unit_from(side.from, side.to);
    return (mz_point){-along.y, along.x};
}

/* Positive to the right. Going back round the end of a wall is a half turn to the left. */
static double turn_onto(const outliner *job, mz_side in, mz_side out)
{
    const mz_point a = right_of(job, in, in.to), b = right_of(job, out, out.from);
    const double turn = atan2(cross(a, b), a.x * b.x + a.y * b.y);
    return fabs(turn) > MZ_PI - STRAIGHT ? -MZ_PI : turn;
}

static face *next_face(const outliner *job, const face *in)
{
    const uint64_t corner = corner_at(in->side.to);
    size_t first = 0;
    for (size_t end = job->count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        if (job->faces[middle].corner < corner)
            first = middle + 1;
        else
            end = middle;
    }
    face *best = &job->faces[first];
    for (face *other = best + 1; other < job->faces + job->count && other->corner == corner; other++)
        if (turn_onto(job, in->side, other->side) > turn_onto(job, in->side, best->side))
            best = other;
    return best;
}

/* Goes on to a point, along a straight line or, with a radius, round the hub. */
static void draw_to(outliner *job, mz_point to, double radius)
{
    const mz_side side = {job->at, to, radius};
    mz_batch *loop = &job->loop;
    if (job->begun && mz_distance(job->at, to) < STRAIGHT)
        return;
    if (job->begun && (loop->side_count == 0 || !mz_side_absorb(&loop->sides[loop->side_count - 1], side)))
        mz_batch_side(loop, side);
    job->begun = true;
    job->at = to;
}

/* Where the edges of two walls meet, on the inside of a corner or on the outside of a square one. */
static mz_point mitre(const outliner *job, mz_side in, mz_side out, double turn)
{
    const mz_point point =
        mz_moved(in.to, turned(right_of(job, in, in.to), turn / 2), job->reach / cos(turn / 2));
    if ((in.radius > 0) == (out.radius > 0))
        return point;
    /* A ring curves away from its tangent, so the point slides along the spoke until it is on the ring. */
    const mz_point spoke = unit_from(job->hub, in.to);
    const double radius = (point.x - job->hub.x) * spoke.x + (point.y - job->hub.y) * spoke.y;
    return mz_moved(point, spoke, sqrt(radius * radius - job->reach * job->reach) - radius);
}

/* Of the edge that runs beside a side; 0 if that is straight. */
static double edge_radius(const outliner *job, mz_side side)
{
    return side.radius > 0 ? side.radius + (curves_right(job, side) ? -job->reach : job->reach) : 0;
}

/* Draws along the rest of one face, and round the corner to the next. */
static void draw_corner(outliner *job, mz_side in, mz_side out)
{
    const double turn = turn_onto(job, in, out), radius = edge_radius(job, in);
    if (turn > -STRAIGHT) {
        draw_to(job, mitre(job, in, out, turn), radius);
        return;
    }
    const mz_point right = right_of(job, in, in.to);
    if (mz_is_square(&job->maze->grid)) {
        for (int i = 0; i < (int)lround(-turn / (MZ_PI / 2)); i++)
            draw_to(job, mz_moved(in.to, turned(right, -(i + 0.5) * MZ_PI / 2), job->reach * sqrt(2)), 0);
        return;
    }
    const int chords = (int)ceil(-turn / CHORD_TURN - STRAIGHT);
    for (int i = 0; i <= chords; i++)
        draw_to(job, mz_moved(in.to, turned(right, turn * i / chords), job->reach), i == 0 ? radius : 0);
}

/* Returns false if it is cancelled. */
static bool walk_loop(outliner *job, face *first, const maze_monitor *monitor)
{
    job->loop.side_count = 0;
    job->begun = false;
    face *in = first;
    for (size_t steps = 1; !in->walked; steps++) {
        if (steps % FACES_PER_REPORT == 0 && !mz_report_progress(monitor, 0))
            return false;
        face *out = next_face(job, in);
        draw_corner(job, in->side, out->side);
        in->walked = true;
        in = out;
    }
    mz_batch *loop = &job->loop;
    if (loop->failed)
        return true;
    draw_to(job, loop->sides[0].from, edge_radius(job, first->side));
    /* The walk may have begun in the middle of a straight edge. */
    if (mz_side_absorb(&loop->sides[loop->side_count - 1], loop->sides[0]))
        loop->sides[0] = loop->sides[--loop->side_count];
    return true;
}

maze_status mz_paint_wall_outlines(const mz_scene *scene, const maze_map *maze, double wall_width,
                                   const mz_pen *pen)
{
    outliner job = {maze, mz_middle(&maze->grid), .reach = maze->blocks ? 0 : wall_width / 2};
    mz_gateways gateways;
    mz_find_gateways(maze, &gateways);
    maze_status status = MAZE_OK;
    for (mz_cell cell = 0; status == MAZE_OK && cell < maze->grid.cells; cell++)
        if ((maze->blocks ? is_block(maze, cell) : mz_is_floor(maze, cell)) &&
            !add_faces_of(&job, cell, mz_gateway_of(&gateways, cell)))
            status = MAZE_NO_MEMORY;
    if (status == MAZE_OK && job.count > 0)
        qsort(job.faces, job.count, sizeof *job.faces, compare_faces);
    for (size_t i = 0; status == MAZE_OK && i < job.count; i++) {
        if (job.faces[i].walked)
            continue;
        if (!mz_report_progress(scene->monitor, 0) || !walk_loop(&job, &job.faces[i], scene->monitor))
            status = MAZE_CANCELLED;
        else if (job.loop.failed)
            status = MAZE_NO_MEMORY;
        else
            scene->painter.lines(scene->painter.context, pen, job.loop.sides, job.loop.side_count);
    }
    mz_release(job.faces);
    return mz_worse(status, mz_batch_end(&job.loop));
}
