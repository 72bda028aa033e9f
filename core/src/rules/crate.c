/* The first step of a move pushes a crate one cell on. It slides on ice, and fills a hole. */
#include "rules/hooks.h"

/* The cell that a crate can go to from another, and its footing; or MZ_NO_CELL. */
static mz_cell cell_ahead(const mz_step_state *step, mz_cell from, mz_footing *footing)
{
    const mz_world *world = &step->turn->world;
    mz_cell to = mz_cell_beyond(step->rules->maze, from, step->way);
    if (to == MZ_NO_CELL)
        return MZ_NO_CELL;
    mz_contents there = mz_contents_of(step->rules, world, to);
    const mz_item *fixture = there.on[MZ_FIXTURE];
    bool gone = !fixture || (mz_mechanic_of(fixture)->collected && mz_is_spent(step->rules, world, fixture));
    *footing = mz_footing_of(step->rules, world, there.on[MZ_GROUND]);
    return gone && !there.on[MZ_ACTOR] && *footing != MZ_RAISED ? to : MZ_NO_CELL;
}

static bool will_not_move(const mz_step_state *step, const mz_item *crate)
{
    (void)crate;
    mz_footing footing = MZ_FIRM;
    return !step->first || cell_ahead(step, step->to, &footing) == MZ_NO_CELL;
}

/* Crates are all alike, so keeping them in order of place makes one world of all their arrangements. */
static void sort_crates(const mz_rules *rules, mz_world *world, int moved)
{
    for (int direction = -1; direction <= 1; direction += 2)
        for (int other = moved + direction; other >= 0 && other < rules->actor_count; other += direction) {
            if (rules->actors[other].kind != MZ_CRATE)
                continue;
            mz_cell place = world->actors[moved];
            if ((world->actors[other] < place) != (direction > 0))
                break;
            world->actors[moved] = world->actors[other];
            world->actors[other] = place;
            moved = other;
        }
}

static void push(mz_step_state *step, const mz_item *crate)
{
    mz_turn *turn = step->turn;
    int who = (int)(crate - step->rules->actors);
    mz_footing footing = MZ_SLIPPERY;
    for (mz_cell to; footing == MZ_SLIPPERY &&
                     (to = cell_ahead(step, turn->world.actors[who], &footing)) != MZ_NO_CELL;) {
        mz_move_by_step(turn, who, step->way, to);
        if (footing == MZ_PIT) {
            turn->world.actors[who] |= MZ_SUNK;
            turn->events |= mz_caused_by(MZ_HOLE);
        }
    }
    sort_crates(step->rules, &turn->world, who);
    turn->events |= mz_caused_by(crate->kind);
    step->stops = true;
}

static const mz_hooks hooks = {.bars_entering = will_not_move, .arrive = push};

const mz_mechanic mz_crate = {
    .name = "crate",
    .list_name = "crates",
    .sprite = "crate",
    .layer = MZ_ACTOR,
    .grids = MZ_ON_STRAIGHT_LINES,
    .puzzling = true,
    .hooks = &hooks,
};
