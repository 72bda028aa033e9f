/* Rays along the ground. Every cell is a convex room, with chords for a ring's arcs, so one walk from room to
 * room serves every grid. A ray costs the cells that it crosses, whatever the size of the maze. */
#ifndef MZ_RAYS_H
#define MZ_RAYS_H

#include "rules/rules.h"

/* No ray goes deeper. */
#define MZ_FARTHEST_SIGHT 20.0
/* A thin wall reaches so far to each side of its line, and has a round post at each end. Blocks have neither.
 */
#define MZ_WALL_REACH 0.06
#define MZ_POST_RADIUS 0.1

enum { MZ_ROOM_SLOTS = 4096, MZ_MOST_ROOMS_IN_SIGHT = 1500, MZ_MOST_CROSSINGS = 12 };

typedef struct mz_room_side {
    mz_point from, along, normal; /* the last two are unit vectors, clockwise and outwards */
    double length;
    mz_link link;
    bool wall, post;        /* the post stands at `from` */
    struct mz_room *beyond; /* once a ray has gone there */
} mz_room_side;

typedef struct mz_room {
    mz_cell cell;
    int side_count; /* 0 for a free slot */
    unsigned frame; /* the latest in which it was reached */
    bool shut;      /* by a door */
    bool bare;      /* it has no post, and so no thin wall */
    mz_room_side sides[MZ_MAX_WAYS];
} mz_room;

/* It keeps the rooms that it has met. All zeros has met none. */
typedef struct mz_rays {
    const mz_rules *rules;
    mz_world world;
    mz_point eye;
    mz_room *first; /* the eye's */
    unsigned frame;
    size_t in_sight_count, room_count;
    const mz_room *in_sight[MZ_MOST_ROOMS_IN_SIGHT]; /* those that this frame's rays have reached */
    mz_room rooms[MZ_ROOM_SLOTS];
} mz_rays;

/* Where a ray meets a side. Depth is in lengths of the ray's direction. */
typedef struct mz_crossing {
    double depth;
    double slope; /* how far the ray nears the side for each unit of depth */
} mz_crossing;

typedef struct mz_hit {
    bool found; /* or else the depth is the limit */
    mz_crossing at;
    double along;    /* the wall, or round the post */
    mz_point normal; /* into the wall */
    int crossing_count;
    mz_crossing crossings[MZ_MOST_CROSSINGS]; /* the first open sides on the way */
} mz_hit;

/* Begins a frame. The eye is in or next to the cell `near`. */
void mz_rays_begin(mz_rays *rays, const mz_rules *rules, const mz_world *world, mz_cell near, mz_point eye);
/* To the first wall, post or shut door. The direction is at most 1.6 long. */
void mz_cast_ray(mz_rays *rays, mz_point direction, double limit, mz_hit *hit);

static inline double mz_dot(mz_point a, mz_point b)
{
    return a.x * b.x + a.y * b.y;
}

static inline mz_point mz_from_to(mz_point from, mz_point to)
{
    return (mz_point){to.x - from.x, to.y - from.y};
}

/* How far a point is on the room's own side of one of its sides. */
static inline double mz_clearance(const mz_room_side *side, mz_point point)
{
    return mz_dot(mz_from_to(point, side->from), side->normal);
}

#endif
