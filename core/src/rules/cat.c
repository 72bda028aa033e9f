/* After each move a cat steps towards the mouse: along its first axis if it can, or else along the other. It
 * never steps away, so a wall can trap it. The hunter's rule is that of Robert Abbott's Theseus and the
 * Minotaur. */
#include "rules/hooks.h"

static const struct {
    int steps;
    bool upright_first;
} breeds[MZ_BREEDS] = {[MZ_HUNTER] = {2, false}, [MZ_STALKER] = {2, true}, [MZ_KITTEN] = {1, false}};

/* The cell that a cat can step to, or MZ_NO_CELL. */
static mz_cell cell_ahead(const mz_rules *rules, const mz_world *world, mz_cell from, int way)
{
    mz_cell to = mz_cell_beyond(rules->maze, from, way);
    if (to == MZ_NO_CELL)
        return MZ_NO_CELL;
    mz_contents there = mz_contents_of(rules, world, to);
    const mz_item *fixture = there.on[MZ_FIXTURE];
    mz_item_test stops = fixture ? mz_hooks_of(fixture)->stops_cats : NULL;
    mz_footing footing = mz_footing_of(rules, world, there.on[MZ_GROUND]);
    bool barred = there.on[MZ_ACTOR] || footing == MZ_PIT || footing == MZ_RAISED ||
                  (stops && stops(rules, world, fixture));
    return barred ? MZ_NO_CELL : to;
}

int mz_ways_wanted(const mz_rules *rules, const mz_world *world, int who, int ways[2])
{
    mz_cell width = (mz_cell)rules->maze->grid.width, cat = world->actors[who], mouse = world->mouse;
    bool upright = breeds[rules->actors[who].value].upright_first;
    int count = 0;
    for (int axis = 0; axis < 2; axis++, upright = !upright) {
        if (upright && cat / width != mouse / width)
            ways[count++] = cat < mouse ? MZ_SOUTH : MZ_NORTH;
        else if (!upright && cat % width != mouse % width)
            ways[count++] = cat % width < mouse % width ? MZ_EAST : MZ_WEST;
    }
    return count;
}

static bool step_closer(const mz_rules *rules, mz_turn *turn, int who)
{
    int ways[2];
    for (int i = 0, count = mz_ways_wanted(rules, &turn->world, who, ways); i < count; i++) {
        mz_cell to = cell_ahead(rules, &turn->world, turn->world.actors[who], ways[i]);
        if (to != MZ_NO_CELL) {
            mz_move_by_step(turn, who, ways[i], to);
            return true;
        }
    }
    return false;
}

static void chase(const mz_rules *rules, mz_turn *turn, int who)
{
    for (int left = breeds[rules->actors[who].value].steps; left > 0; left--) {
        if (!step_closer(rules, turn, who)) {
            turn->events |= MZ_FOILED;
            turn->foiled |= 1U << who;
            return;
        }
        turn->events |= mz_caused_by(MZ_CAT);
        if (turn->world.actors[who] == turn->world.mouse) {
            turn->events |= MZ_CAUGHT;
            return;
        }
    }
}

static bool always(const mz_step_state *step, const mz_item *cat)
{
    (void)step;
    (void)cat;
    return true;
}

static const mz_hooks hooks = {.bars_entering = always, .act = chase};

const mz_mechanic mz_cat = {
    .name = "cat",
    .list_name = "cats",
    .value_name = "kind",
    .sprite = "cat",
    .layer = MZ_ACTOR,
    .value = MZ_BREED_VALUE,
    .grids = MZ_ON_SQUARES,
    .puzzling = true,
    .hooks = &hooks,
};
