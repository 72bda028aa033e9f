#include "play/key_repeat.h"

#include "play/auto_walk.h"
#include "play/wide_passages.h"

/* No system repeats a key sooner than this, so a quicker release and press are a real second tap. */
enum { SOONEST_REPEAT_MS = 80 };

/* Once a key is surely held, slow frames count in full up to this, or the clock would outrun the mouse. */
enum { LONGEST_HELD_TICK_MS = 200 };

/* In first person the eye needs longer to take in a step, and a turn too many is bewildering. */
enum { FIRST_PERSON_SLOWNESS = 2, FIRST_PERSON_DELAY_MS = 260, HELD_TURN_MS = 450 };

static int index_of(const mz_key_repeat *keys, int key)
{
    for (int i = 0; i < keys->held_count; i++)
        if (keys->held[i].stroke.key == key)
            return i;
    return -1;
}

static void hold(mz_key_repeat *keys, mz_held_key key)
{
    if (keys->held_count < MZ_MAX_HELD_KEYS)
        keys->held[keys->held_count++] = key;
}

/* The flag alone will not do: X11 repeats often arrive without it, and very quick taps with it. */
static bool is_repeat(const mz_key_repeat *keys, mz_keystroke press)
{
    if (keys->release.key != press.key)
        return press.flagged_repeat;
    bool paired = press.flagged_repeat || (press.stamp_ms != 0 && press.stamp_ms == keys->release.stamp_ms);
    const mz_held_key *key = &keys->released;
    bool held_long = key->stroke.key == 0 || key->held_ms >= MZ_HOLD_DELAY_MS ||
                     press.stamp_ms >= key->stroke.stamp_ms + SOONEST_REPEAT_MS;
    return paired && held_long;
}

static bool is_open(const mz_game *game, int way)
{
    mz_turn turn;
    mz_take_turn(&game->rules, &game->world, way, &turn);
    return (turn.events & MZ_MOVED) != 0;
}

static bool can_run_on(const mz_game *game, int way)
{
    mz_turn turn;
    mz_take_turn(&game->rules, &game->world, way, &turn);
    return (turn.events & MZ_MOVED) && !mz_needs_care(&turn);
}

static bool goes_back(const mz_game *game, int way)
{
    if (game->step_count == 0)
        return false;
    mz_world before = mz_game_world_after(game, game->step_count - 1);
    mz_turn turn;
    mz_take_turn(&game->rules, &game->world, way, &turn);
    return mz_same_world(&game->rules, &turn.world, &before);
}

static int way_of(const mz_game *game, mz_keystroke stroke)
{
    return mz_way_for(game->rules.maze, mz_game_cell(game), stroke.direction);
}

/* A key that has set off along a ring keeps to it, wherever that comes to point. */
static int way_of_held(const mz_game *game, const mz_held_key *key)
{
    bool on_ring = key->ring_cell != 0 && key->ring_cell == mz_game_cell(game);
    return on_ring && can_run_on(game, key->ring_way) ? key->ring_way : way_of(game, key->stroke);
}

/* With two keys down the player is steering round the bumps already. */
static int round_bump(const mz_key_repeat *keys, const mz_game *game, int way)
{
    return keys->held_count == 1 ? mz_way_round_bump(game->rules.maze, mz_game_cell(game), way) : way;
}

static mz_events move(mz_key_repeat *keys, mz_game *game, int way)
{
    const maze_map *maze = game->rules.maze;
    mz_cell from = mz_game_cell(game), to = mz_cell_beyond(maze, from, way);
    bool along_ring = maze->grid.kind->in_rings && to != MZ_NO_CELL &&
                      mz_xy_of(&maze->grid, from).y == mz_xy_of(&maze->grid, to).y;
    for (int i = 0; i < keys->held_count; i++) {
        mz_held_key *key = &keys->held[i];
        key->ring_cell = along_ring && way_of_held(game, key) == way ? to : 0;
        key->ring_way = way;
    }
    return mz_game_move(game, way);
}

static bool is_turn(mz_keystroke stroke)
{
    return stroke.direction == MZ_LEFT || stroke.direction == MZ_RIGHT;
}

static mz_events press_in_first_person(mz_key_repeat *keys, mz_game *game, mz_keystroke stroke)
{
    hold(keys, (mz_held_key){.stroke = stroke});
    keys->wait_ms = FIRST_PERSON_DELAY_MS;
    return mz_steer(keys->facing, game, stroke, keys->pace_ms);
}

/* A held step goes on while a turn is held too, and stops at a wall without a bump. */
static mz_events repeat_in_first_person(mz_key_repeat *keys, mz_game *game)
{
    for (int i = keys->held_count - 1; i >= 0; i--) {
        mz_held_key *key = &keys->held[i];
        int way = mz_way_steered(keys->facing, game, key->stroke.direction);
        if (is_turn(key->stroke) ? keys->held_count == 1 && key->held_ms >= HELD_TURN_MS
                                 : way >= 0 && !key->stroke.dash && can_run_on(game, way)) {
            keys->wait_ms = is_turn(key->stroke) ? HELD_TURN_MS : FIRST_PERSON_SLOWNESS * keys->pace_ms;
            return mz_steer(keys->facing, game, key->stroke, keys->pace_ms);
        }
    }
    keys->wait_ms = 0;
    return 0;
}

mz_events mz_key_repeat_press(mz_key_repeat *keys, mz_game *game, mz_keystroke stroke)
{
    if (index_of(keys, stroke.key) >= 0)
        return 0;
    if (is_repeat(keys, stroke)) {
        if (keys->released.stroke.key == stroke.key)
            hold(keys, keys->released);
        return 0;
    }
    if (!mz_game_is_live(game) || mz_game_is_caught(game))
        return 0;
    if (keys->facing)
        return press_in_first_person(keys, game, stroke);
    bool repeating = keys->held_count > 0 && keys->held[0].held_ms >= MZ_HOLD_DELAY_MS;
    int way = way_of(game, stroke);
    if (way < 0)
        return 0;
    hold(keys, (mz_held_key){.stroke = stroke});
    if (repeating && !is_open(game, way))
        return 0; /* the player is readying a turn */
    keys->wait_ms = repeating ? keys->pace_ms : MZ_HOLD_DELAY_MS;
    return stroke.dash ? mz_game_dash(game, way, keys->pace_ms)
                       : move(keys, game, round_bump(keys, game, way));
}

void mz_key_repeat_hold_early(mz_key_repeat *keys, mz_keystroke stroke)
{
    if (index_of(keys, stroke.key) < 0)
        hold(keys, (mz_held_key){.stroke = stroke, .held_ms = MZ_HOLD_DELAY_MS});
}

void mz_key_repeat_release(mz_key_repeat *keys, mz_keystroke stroke)
{
    int index = index_of(keys, stroke.key);
    keys->release = stroke;
    keys->released = index < 0 ? (mz_held_key){0} : keys->held[index];
    if (index >= 0) {
        keys->held_count--;
        memmove(keys->held + index, keys->held + index + 1,
                (size_t)(keys->held_count - index) * sizeof *keys->held);
    }
}

void mz_key_repeat_clear(mz_key_repeat *keys)
{
    *keys = (mz_key_repeat){.pace_ms = keys->pace_ms, .facing = keys->facing};
}

/* Among the held keys' open ways: a turn before straight on, the newer key before the older, and never
 * back the way it came, so that opposite keys do not make it shuttle. */
static int choose_way(const mz_key_repeat *keys, const mz_game *game)
{
    int straight = -1;
    for (int i = keys->held_count - 1; i >= 0; i--) {
        int way = round_bump(keys, game, way_of_held(game, &keys->held[i]));
        if (keys->held[i].stroke.dash || !can_run_on(game, way))
            continue;
        if (goes_back(game, way) && (keys->held_count > 1 || !mz_is_square(&game->rules.maze->grid)))
            continue;
        if (way != game->facing)
            return way;
        straight = way;
    }
    return straight;
}

mz_events mz_key_repeat_pass_time(mz_key_repeat *keys, mz_game *game, uint32_t ms)
{
    if (!mz_game_is_live(game) || mz_game_is_caught(game))
        return 0;
    bool is_hold = keys->held_count > 0 && keys->held[keys->held_count - 1].held_ms >= MZ_HOLD_DELAY_MS;
    uint32_t longest = is_hold ? (uint32_t)LONGEST_HELD_TICK_MS : (uint32_t)MZ_LONGEST_TICK_MS;
    ms = ms < longest ? ms : longest;
    if (keys->held_count == 0) {
        /* This may be the gap in one of the system's repeats, which must not slow the key down. */
        keys->wait_ms = mz_max(keys->wait_ms - (int)ms, -MZ_LONGEST_TICK_MS);
        return 0;
    }
    for (int i = 0; i < keys->held_count; i++)
        keys->held[i].held_ms += ms;
    keys->wait_ms -= (int)ms;
    if (keys->facing)
        return keys->wait_ms <= 0 ? repeat_in_first_person(keys, game) : 0;
    mz_events events = 0;
    for (; keys->wait_ms <= 0; keys->wait_ms += keys->pace_ms) {
        int way = choose_way(keys, game);
        if (way >= 0)
            events |= move(keys, game, way);
    }
    return events;
}
