#include "first_person/rays.h"

#include "base/random.h"

/* Goes round the corner at which a side begins, and looks for a wall that ends there. */
static bool has_post(const maze_map *maze, mz_cell cell, int way)
{
    mz_cell at = cell;
    do {
        mz_link links[MZ_MAX_WAYS];
        way %= mz_links(&maze->grid, at, links);
        if (!mz_link_open(maze, links[way]))
            return true;
        mz_cell next = links[way].to;
        way = mz_way_to(&maze->grid, next, at) + 1;
        at = next;
    } while (at != cell);
    return false;
}

static void build_room(mz_room *room, const maze_map *maze, mz_cell cell)
{
    mz_link links[MZ_MAX_WAYS];
    mz_side sides[MZ_MAX_WAYS];
    *room = (mz_room){cell, mz_links(&maze->grid, cell, links), .bare = true};
    maze->grid.kind->sides(&maze->grid, cell, sides);
    for (int way = 0; way < room->side_count; way++) {
        double length = mz_distance(sides[way].from, sides[way].to);
        mz_point line = mz_from_to(sides[way].from, sides[way].to),
                 along = {line.x / length, line.y / length};
        mz_room_side *side = &room->sides[way];
        *side = (mz_room_side){sides[way].from,
                               along,
                               {along.y, -along.x},
                               length,
                               links[way],
                               .wall = !mz_link_open(maze, links[way]),
                               .post = !maze->blocks && has_post(maze, cell, way)};
        room->bare &= !side->post;
    }
}

static mz_room *room_of(mz_rays *rays, mz_cell cell)
{
    size_t slot = mz_mix(cell) % MZ_ROOM_SLOTS;
    while (rays->rooms[slot].side_count > 0 && rays->rooms[slot].cell != cell)
        slot = (slot + 1) % MZ_ROOM_SLOTS;
    if (rays->rooms[slot].side_count == 0) {
        build_room(&rays->rooms[slot], rays->rules->maze, cell);
        rays->room_count++;
    }
    return &rays->rooms[slot];
}

static mz_room *reach(mz_rays *rays, mz_room *room)
{
    if (room->frame == rays->frame)
        return room;
    const mz_item *fixture = mz_contents_of(rays->rules, &rays->world, room->cell).on[MZ_FIXTURE];
    room->frame = rays->frame;
    room->shut = fixture && fixture->kind == MZ_DOOR && !mz_is_spent(rays->rules, &rays->world, fixture);
    if (rays->in_sight_count < MZ_MOST_ROOMS_IN_SIGHT)
        rays->in_sight[rays->in_sight_count++] = room;
    return room;
}

static mz_room *room_beyond(mz_rays *rays, mz_room_side *side)
{
    if (!side->beyond)
        side->beyond = room_of(rays, side->link.to);
    return reach(rays, side->beyond);
}

void mz_rays_begin(mz_rays *rays, const mz_rules *rules, const mz_world *world, mz_cell near, mz_point eye)
{
    /* One frame meets fewer rooms than the other half holds. */
    if (rays->room_count > MZ_ROOM_SLOTS / 2) {
        for (size_t slot = 0; slot < MZ_ROOM_SLOTS; slot++)
            rays->rooms[slot].side_count = 0;
        rays->room_count = 0;
    }
    rays->rules = rules;
    rays->world = *world;
    rays->eye = eye;
    rays->frame++;
    rays->in_sight_count = 0;
    mz_room *room = reach(rays, room_of(rays, near));
    for (int way = 0, hops = 0; way < room->side_count && hops < MZ_MAX_WAYS; way++)
        if (!room->sides[way].wall && mz_clearance(&room->sides[way], eye) < 0) {
            room = room_beyond(rays, &room->sides[way]);
            way = -1;
            hops++;
        }
    rays->first = room;
}

static void meet_face(const mz_room_side *side, mz_point eye, mz_point direction, double depth, mz_hit *hit)
{
    hit->found = true;
    hit->at = (mz_crossing){depth, mz_dot(direction, side->normal)};
    hit->along = mz_dot(mz_from_to(side->from, eye), side->along) + depth * mz_dot(direction, side->along);
    hit->normal = side->normal;
}

static void meet_thin_wall(const mz_room_side *side, mz_point eye, mz_point direction, mz_hit *hit)
{
    double slope = mz_dot(direction, side->normal), gap = mz_clearance(side, eye) - MZ_WALL_REACH;
    if (slope <= 0 || gap <= 0 || gap >= slope * hit->at.depth)
        return;
    double along =
        mz_dot(mz_from_to(side->from, eye), side->along) + gap / slope * mz_dot(direction, side->along);
    if (along >= 0 && along <= side->length)
        meet_face(side, eye, direction, gap / slope, hit);
}

static void meet_post(mz_point post, mz_point eye, mz_point direction, mz_hit *hit)
{
    mz_point to = mz_from_to(eye, post);
    double square = mz_dot(direction, direction), aside = to.x * direction.y - to.y * direction.x,
           within = MZ_POST_RADIUS * MZ_POST_RADIUS * square - aside * aside;
    if (within <= 0)
        return;
    double depth = (mz_dot(to, direction) - sqrt(within)) / square;
    if (depth <= 0 || depth >= hit->at.depth)
        return;
    hit->found = true;
    hit->normal = (mz_point){(to.x - depth * direction.x) / MZ_POST_RADIUS,
                             (to.y - depth * direction.y) / MZ_POST_RADIUS};
    hit->at = (mz_crossing){depth, mz_dot(direction, hit->normal)};
    hit->along = -atan2(hit->normal.y, hit->normal.x) / (2 * MZ_PI);
}

/* The side by which a ray leaves a room. */
static mz_room_side *way_out(mz_room *room, mz_point eye, mz_point direction, mz_crossing *out)
{
    mz_room_side *nearest = room->sides;
    double least_gap = 1, its_slope = 0;
    for (int way = 0; way < room->side_count; way++) {
        double slope = mz_dot(direction, room->sides[way].normal), gap = mz_clearance(&room->sides[way], eye);
        if (slope > 1e-9 && gap * its_slope < least_gap * slope) {
            nearest = &room->sides[way];
            least_gap = gap;
            its_slope = slope;
        }
    }
    *out = (mz_crossing){least_gap / its_slope, its_slope};
    return nearest;
}

void mz_cast_ray(mz_rays *rays, mz_point direction, double limit, mz_hit *hit)
{
    enum { MOST_ROOMS_CROSSED = 128 };
    mz_point eye = rays->eye;
    mz_room *room = rays->first;
    hit->found = false;
    hit->at = (mz_crossing){limit, 1};
    hit->crossing_count = 0;
    for (int crossed = 0; crossed < MOST_ROOMS_CROSSED; crossed++) {
        for (int way = 0; !room->bare && way < room->side_count; way++) {
            if (room->sides[way].post)
                meet_post(room->sides[way].from, eye, direction, hit);
            if (room->sides[way].wall)
                meet_thin_wall(&room->sides[way], eye, direction, hit);
        }
        mz_crossing out;
        mz_room_side *side = way_out(room, eye, direction, &out);
        if (out.depth >= hit->at.depth)
            return;
        room = side->wall ? NULL : room_beyond(rays, side);
        if (!room || room->shut) {
            meet_face(side, eye, direction, out.depth, hit);
            return;
        }
        if (hit->crossing_count < MZ_MOST_CROSSINGS)
            hit->crossings[hit->crossing_count++] = out;
    }
}
