/* Recording who went through which cells in a turn, and reading that back. */
#include "rules/hooks.h"

static void add_motion(mz_turn *turn, int who, int way, mz_cell to, int steps)
{
    mz_cell *place = who == MZ_THE_MOUSE ? &turn->world.mouse : &turn->world.actors[who];
    mz_motion *latest = turn->motion_count > 0 ? &turn->motions[turn->motion_count - 1] : NULL;
    if (latest && steps > 0 && latest->steps > 0 && latest->who == who && latest->way == way) {
        latest->to = to;
        latest->steps += steps;
    } else if (turn->motion_count < MZ_MAX_MOTIONS) {
        turn->motions[turn->motion_count++] = (mz_motion){who, *place, to, way, steps};
    }
    *place = to;
}

void mz_move_by_step(mz_turn *turn, int who, int way, mz_cell to)
{
    add_motion(turn, who, way, to, 1);
}

void mz_move_by_jump(mz_turn *turn, int who, mz_cell to)
{
    add_motion(turn, who, 0, to, 0);
}

mz_hops mz_hops_of(const mz_grid *grid, const mz_turn *turn, int who)
{
    return (mz_hops){.grid = grid, .turn = turn, .who = who};
}

bool mz_next_hop(mz_hops *hops)
{
    const mz_turn *turn = hops->turn;
    while (hops->motion < turn->motion_count && turn->motions[hops->motion].who != hops->who)
        hops->motion++;
    if (hops->motion == turn->motion_count)
        return false;
    const mz_motion *motion = &turn->motions[hops->motion];
    hops->from = hops->steps_done == 0 ? motion->from : hops->to;
    hops->way = motion->way;
    hops->jump = motion->steps == 0;
    if (++hops->steps_done >= motion->steps) {
        hops->to = motion->to;
        hops->motion++;
        hops->steps_done = 0;
    } else {
        mz_link links[MZ_MAX_WAYS];
        mz_links(hops->grid, hops->from, links);
        hops->to = links[motion->way].to;
    }
    return true;
}
