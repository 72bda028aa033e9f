#include "first_person/glide.h"

#include "scene/painting.h"

/* A step takes as long as a held key does at the usual pace, so that a run is smooth. */
enum { LEG_MS = 200, BUMP_MS = 160, FLASH_MS = 320 };
#define BUMP_REACH 0.06
/* How much quicker it goes for each further waypoint that is waiting. */
#define HURRY 0.6

double mz_way_heading(const mz_grid *grid, mz_cell cell, int way)
{
    mz_point direction = mz_way_direction(grid, cell, way);
    return atan2(direction.y, direction.x);
}

mz_glide mz_glide_of(const mz_game *game, mz_facing facing)
{
    mz_cell cell = mz_game_cell(game);
    return (mz_glide){
        {{cell, mz_way_heading(&game->rules.maze->grid, cell, facing.way), game->step_count, false}},
        .count = 1,
        .facing = facing};
}

static void reach_next(mz_glide *glide)
{
    memmove(glide->waypoints, glide->waypoints + 1, (size_t)--glide->count * sizeof *glide->waypoints);
    glide->share = 0;
    if (glide->waypoints[0].by_jump)
        glide->flash_ms = FLASH_MS;
}

static mz_waypoint *last_of(mz_glide *glide)
{
    return &glide->waypoints[glide->count - 1];
}

/* It keeps the heading. */
static void add_waypoint(mz_glide *glide, mz_cell cell, size_t steps, bool by_jump)
{
    if (glide->count == MZ_MOST_WAYPOINTS)
        reach_next(glide);
    mz_waypoint next = {cell, last_of(glide)->heading, steps, by_jump};
    glide->waypoints[glide->count++] = next;
}

/* The shorter way round. */
static void turn_last(mz_glide *glide, double heading)
{
    last_of(glide)->heading += remainder(heading - last_of(glide)->heading, 2 * MZ_PI);
}

/* A row of bridges is crossed a cell at a time. */
static void add_step(mz_glide *glide, const mz_game *game, size_t step)
{
    const mz_grid *grid = &game->rules.maze->grid;
    mz_turn turn;
    mz_game_turn_of(game, step, &turn);
    if (game->steps[step].way != MZ_STEP_BACK) {
        for (mz_hops hops = mz_hops_of(grid, &turn, MZ_THE_MOUSE); mz_next_hop(&hops);)
            add_waypoint(glide, hops.to, step, hops.jump);
    } else {
        int hop_count = 0;
        for (mz_hops hops = mz_hops_of(grid, &turn, MZ_THE_MOUSE); mz_next_hop(&hops);)
            hop_count++;
        for (; hop_count > 0; hop_count--) {
            mz_hops hops = mz_hops_of(grid, &turn, MZ_THE_MOUSE);
            for (int i = 0; i < hop_count; i++)
                mz_next_hop(&hops);
            add_waypoint(glide, hops.from, step + 1, hops.jump);
        }
    }
    last_of(glide)->steps = step + 1;
}

void mz_glide_follow(mz_glide *glide, const mz_game *game, mz_facing facing, mz_events events)
{
    const mz_grid *grid = &game->rules.maze->grid;
    mz_cell cell = mz_game_cell(game);
    if ((events & MZ_BUMPED) && game->facing >= 0) {
        glide->bump_ms = BUMP_MS;
        glide->bump = mz_way_direction(grid, cell, game->facing);
    }
    if (facing.steps == glide->facing.steps && facing.way == glide->facing.way)
        return;
    if (facing.steps == glide->facing.steps)
        add_waypoint(glide, cell, facing.steps, false);
    for (size_t step = glide->facing.steps; step < facing.steps; step++) {
        /* A dash looks round each corner as it comes to it. */
        if (step > glide->facing.steps && game->steps[step].way != MZ_STEP_BACK)
            turn_last(glide, mz_way_heading(grid, last_of(glide)->cell, game->steps[step].way));
        add_step(glide, game, step);
    }
    turn_last(glide, mz_way_heading(grid, cell, facing.way));
    glide->facing = facing;
}

void mz_glide_pass_time(mz_glide *glide, double ms)
{
    for (double left = ms; glide->count > 1; reach_next(glide)) {
        double leg_ms = glide->waypoints[1].by_jump ? 0 : LEG_MS / (1 + HURRY * (glide->count - 2));
        if (left < leg_ms * (1 - glide->share)) {
            glide->share += left / leg_ms;
            break;
        }
        left -= leg_ms * (1 - glide->share);
    }
    glide->bump_ms = fmax(0, glide->bump_ms - ms);
    glide->flash_ms = fmax(0, glide->flash_ms - ms);
}

bool mz_glide_is_moving(const mz_glide *glide)
{
    return glide->count > 1 || glide->bump_ms > 0 || glide->flash_ms > 0;
}

mz_viewpoint mz_viewpoint_of(const mz_glide *glide, const mz_grid *grid)
{
    const mz_waypoint *from = glide->waypoints, *to = from + (glide->count > 1);
    double share = glide->share, eased = share * share * (3 - 2 * share);
    mz_point place = mz_between(mz_centre(grid, from->cell), mz_centre(grid, to->cell), share);
    return (mz_viewpoint){mz_moved(place, glide->bump, BUMP_REACH * sin(MZ_PI * glide->bump_ms / BUMP_MS)),
                          from->heading + (to->heading - from->heading) * eased,
                          share < 0.5 ? from->cell : to->cell, glide->flash_ms / FLASH_MS};
}
