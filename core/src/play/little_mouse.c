#include "frontend/little_mouse.h"

#include "play/little_mazes.h"
#include "play/match_state.h"

#include <math.h>

/* A key that is down for less than this makes one move. After that the mouse strolls. */
enum { LONG_TAP_MS = 900, STROLL_MS = 350 };
/* A pointer that has gone less far than this, in cells, is still tapping. A press or drag that is no farther
 * than the second outside the maze counts as just inside. */
#define TAP_WOBBLE 0.5
#define RIM_REACH 0.6

/* The pause before help: at the very start, later, and once the child is struggling. */
enum { FIRST_HAND_MS = 600, NUDGE_MS = 8000, EARLY_NUDGE_MS = 3000 };
/* So many bumps or presses in a row that move nothing bring a nudge at once. */
enum { MISSES_BEFORE_NUDGE = 4 };
/* A maze is a struggle once it has taken this many nudges. Two easy ones in a row earn a larger size. */
enum { STRUGGLING_NUDGES = 3, EASY_WINS_TO_GROW = 2 };
enum { CELEBRATION_MS = 3000 };

/* The hand comes down, drags, lifts and waits. After some rounds it keeps still, as nobody is watching. */
enum { HAND_DOWN_MS = 500, HAND_MOVE_MS = 450, HAND_UP_MS = 500, HAND_WAIT_MS = 400, HAND_ROUNDS = 10 };
enum { FRAME_MS = 25, IDLE_TICK_MS = 200, LONGEST_STEP_MS = 1000 };

typedef enum pointer_state { POINTER_UNSEEN, POINTER_TAPPING, POINTER_DRAGGING } pointer_state;

/* How the present maze is going. */
typedef struct attempt {
    int nudges, misses;
    int quiet_ms; /* since the latest move, until the hand comes */
    mz_hand hand; /* it has no points while it is not shown */
    int hand_ms, celebrated_ms;
    pointer_state pointer;
    mz_point pressed_at;
} attempt;

struct mz_little_mouse {
    mz_match *match, *previous;
    mz_random random;
    int size, corner;
    int easy_wins; /* in a row, at this size, before the present maze */
    int mazes, cheeses, nudges;
    attempt now;
};

static bool is_won(const mz_little_mouse *little)
{
    return mz_game_is_won(little->match->game);
}

/* Both allowances leave room to try a dead end or two, which is no failing in a maze. */
static bool is_struggling(const mz_little_mouse *little)
{
    const mz_game *game = little->match->game;
    return little->now.nudges >= STRUGGLING_NUDGES || game->moves > 3 * (size_t)game->shortest + 6;
}

static bool is_easy_win(const mz_little_mouse *little)
{
    const mz_game *game = little->match->game;
    return is_won(little) && little->now.nudges == 0 && game->moves <= 3 * (size_t)game->shortest / 2 + 4;
}

static int next_size(const mz_little_mouse *little)
{
    if (is_struggling(little))
        return mz_max(little->size - 1, 0);
    bool grows = is_easy_win(little) && little->easy_wins + 1 >= EASY_WINS_TO_GROW;
    return grows ? mz_min(little->size + 1, MZ_LITTLE_SIZES - 1) : little->size;
}

static maze_status open_maze(mz_little_mouse *little, int size, maze_error *error)
{
    mz_match *match = NULL;
    maze_status status = mz_open_little_maze(size, &little->corner, &little->random, &match, error);
    if (status != MAZE_OK)
        return status;
    mz_match_set_pace(match, STROLL_MS);
    /* Each whole wheel of cheese brings new scenery. */
    match->maze->details.look = (mz_look)(little->cheeses / MZ_CHEESES_IN_A_WHEEL % MZ_LOOKS);
    mz_match_free(little->previous);
    little->previous = little->match;
    little->match = match;
    little->size = size;
    return MAZE_OK;
}

static void go_on(mz_little_mouse *little)
{
    int size = next_size(little);
    little->easy_wins = size == little->size && is_easy_win(little) ? little->easy_wins + 1 : 0;
    if (open_maze(little, size, NULL) != MAZE_OK)
        mz_match_retry(little->match);
    little->mazes++;
    little->now = (attempt){0};
}

maze_status mz_little_create(int size, uint64_t seed, mz_little_mouse **little, maze_error *error)
{
    mz_little_mouse *made = mz_allocate(1, sizeof *made);
    if (!made)
        return mz_fail(error, MAZE_NO_MEMORY);
    made->random = mz_random_from(seed);
    made->mazes = 1;
    maze_status status = open_maze(made, mz_max(0, mz_min(size, MZ_LITTLE_SIZES - 1)), error);
    if (status == MAZE_OK)
        *little = made;
    else
        mz_little_free(made);
    return status;
}

void mz_little_free(mz_little_mouse *little)
{
    if (!little)
        return;
    mz_match_free(little->match);
    mz_match_free(little->previous);
    mz_release(little);
}

static int drag_ms(const mz_hand *hand)
{
    return (hand->points - 1) * HAND_MOVE_MS;
}

static int round_ms(const mz_hand *hand)
{
    return HAND_DOWN_MS + drag_ms(hand) + HAND_UP_MS + HAND_WAIT_MS;
}

static bool hand_is_moving(const attempt *now)
{
    return now->hand.points > 0 && now->hand_ms < HAND_ROUNDS * round_ms(&now->hand);
}

mz_little_status mz_little_status_of(const mz_little_mouse *little)
{
    bool lively = is_won(little) || hand_is_moving(&little->now) || little->match->keys.held_count > 0;
    return (mz_little_status){.match = little->match,
                              .mazes = little->mazes,
                              .cheeses = little->cheeses,
                              .nudges = little->nudges,
                              .next_size = next_size(little),
                              .celebrating = is_won(little),
                              .celebration = (double)little->now.celebrated_ms / CELEBRATION_MS,
                              .tick_ms = lively ? FRAME_MS : IDLE_TICK_MS};
}

/* The very first hand only shows how to play, so it is not held against the child. */
static bool is_yet_to_move(const mz_little_mouse *little)
{
    return little->mazes == 1 && little->match->game->moves == 0;
}

/* A nudge is the hand together with the match's hint, which stays for as long as it is followed. */
static void offer_help(mz_little_mouse *little)
{
    attempt *now = &little->now;
    maze_route *route = NULL;
    if (now->hand.points > 0 || mz_match_find_help(little->match, MZ_HINT, NULL, &route, NULL) != MAZE_OK)
        return;
    now->hand.points = mz_min((int)maze_route_moves(route), MZ_HAND_MOVES) + 1;
    for (int i = 0; i < now->hand.points; i++)
        now->hand.way[i] = mz_centre_of(little->match->maze, maze_route_place(route, (size_t)i));
    now->hand_ms = 0;
    if (is_yet_to_move(little)) {
        maze_route_free(route);
        return;
    }
    mz_match_give_help(little->match, MZ_HINT, route);
    now->nudges++;
    little->nudges++;
}

static mz_events note_events(mz_little_mouse *little, mz_events events)
{
    if (events & MZ_MOVED)
        little->now.quiet_ms = little->now.misses = little->now.hand.points = 0;
    if (events & MZ_WON)
        little->cheeses++;
    return events;
}

static void note_miss(mz_little_mouse *little)
{
    if (!is_won(little) && little->now.hand.points == 0 && ++little->now.misses >= MISSES_BEFORE_NUDGE)
        offer_help(little);
}

mz_events mz_little_press(mz_little_mouse *little, mz_keystroke stroke)
{
    stroke.dash = false;
    mz_events events = note_events(little, mz_match_press(little->match, stroke));
    if (events & (MZ_MOVED | MZ_BUMPED))
        little->match->keys.wait_ms = LONG_TAP_MS;
    if (events & MZ_BUMPED)
        note_miss(little);
    return events;
}

void mz_little_release(mz_little_mouse *little, mz_keystroke stroke)
{
    mz_match_release(little->match, stroke);
}

void mz_little_forget_keys(mz_little_mouse *little)
{
    mz_match_forget_keys(little->match);
}

static double within(double place, double extent)
{
    return place < -RIM_REACH || place > extent + RIM_REACH ? place : fmax(0.5, fmin(place, extent - 0.5));
}

static mz_point forgiven(const mz_little_mouse *little, mz_point point)
{
    mz_point extent = mz_facts_of(little->match->maze).extent;
    return (mz_point){within(point.x, extent.x), within(point.y, extent.y)};
}

mz_events mz_little_press_at(mz_little_mouse *little, mz_point point)
{
    little->now.pointer = POINTER_TAPPING;
    little->now.pressed_at = point;
    mz_events events = note_events(little, mz_match_press_at(little->match, forgiven(little, point)));
    if (!(events & MZ_MOVED))
        note_miss(little);
    return events;
}

/* A button that is still down from the last maze must first fetch the mouse. */
mz_events mz_little_drag_to(mz_little_mouse *little, mz_point point)
{
    attempt *now = &little->now;
    const mz_match *match = little->match;
    if (now->pointer == POINTER_TAPPING ? mz_distance(point, now->pressed_at) >= TAP_WOBBLE
                                        : mz_cell_at(&match->maze->grid, point) == mz_game_cell(match->game))
        now->pointer = POINTER_DRAGGING;
    if (now->pointer != POINTER_DRAGGING)
        return 0;
    return note_events(little, mz_match_drag_to(little->match, forgiven(little, point)));
}

mz_events mz_little_pass_time(mz_little_mouse *little, int64_t ms)
{
    attempt *now = &little->now;
    /* After a longer gap the computer has slept, and the match would pause. */
    int step = ms < 0 ? 0 : ms > LONGEST_STEP_MS ? LONGEST_STEP_MS : (int)ms;
    if (is_won(little)) {
        now->celebrated_ms += step;
        if (now->celebrated_ms >= CELEBRATION_MS)
            go_on(little);
        return 0;
    }
    if (hand_is_moving(now))
        now->hand_ms += step;
    else if (now->hand.points == 0)
        now->quiet_ms += step;
    mz_events events = note_events(little, mz_match_pass_time(little->match, step));
    if (now->quiet_ms >= (is_yet_to_move(little)  ? FIRST_HAND_MS
                          : is_struggling(little) ? EARLY_NUDGE_MS
                                                  : NUDGE_MS))
        offer_help(little);
    return events;
}

static double share_of(int ms, int length_ms)
{
    return fmax(0, fmin(1, (double)ms / length_ms));
}

bool mz_little_hand(const mz_little_mouse *little, bool still, mz_hand *hand)
{
    const attempt *now = &little->now;
    if (now->hand.points == 0)
        return false;
    *hand = now->hand;
    int dragged_ms = HAND_DOWN_MS + drag_ms(hand);
    int ms = still || !hand_is_moving(now) ? dragged_ms : now->hand_ms % round_ms(hand);
    double moves = share_of(ms - HAND_DOWN_MS, drag_ms(hand)) * (hand->points - 1);
    int move = mz_min((int)moves, hand->points - 2);
    mz_point from = hand->way[move], to = hand->way[move + 1];
    hand->fingertip =
        (mz_point){from.x + (to.x - from.x) * (moves - move), from.y + (to.y - from.y) * (moves - move)};
    hand->lift = 1 - share_of(ms, HAND_DOWN_MS) + share_of(ms - dragged_ms, HAND_UP_MS);
    hand->fade = hand->lift * hand->lift;
    return true;
}
