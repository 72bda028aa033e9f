#include "play/auto_walk.h"

#include <math.h>

/* The mouse follows a pointer round a corner for at most this many steps. */
enum { CORNER_STEPS = 2 };
/* A step counts as straight if it gains this share of its length on the goal. Only squares have rows that are
 * straight lines; on other grids a line zigzags. */
#define STRAIGHT_GAIN 0.99999
#define ZIGZAG_GAIN 0.7

/* A walk that is tried out first and played afterwards. */
typedef struct walk {
    const mz_rules *rules;
    mz_world world;
    mz_cell came_from, entered; /* the latest step's cells; after a jump, the mouse is elsewhere */
    mz_point goal;
} walk;

/* Picks the next way, or -1 to stop. */
typedef int (*chooser)(const walk *walk);

static walk walk_from(const mz_game *game, mz_point goal)
{
    return (walk){&game->rules, game->world, MZ_NO_CELL, mz_game_cell(game), goal};
}

static bool take(walk *walk, int way)
{
    mz_turn turn;
    mz_take_turn(walk->rules, &walk->world, way, &turn);
    for (mz_hops hops = mz_hops_of(&walk->rules->maze->grid, &turn, MZ_THE_MOUSE); mz_next_hop(&hops);)
        if (!hops.jump) {
            walk->came_from = hops.from;
            walk->entered = hops.to;
        }
    walk->world = turn.world;
    return (turn.events & MZ_MOVED) != 0;
}

static int along_corridor(const walk *walk)
{
    const maze_map *maze = walk->rules->maze;
    mz_cell next[MZ_MAX_WAYS];
    if (!mz_is_bare(maze, walk->entered) || mz_open_neighbours(maze, walk->entered, next) != 2)
        return -1;
    return mz_way_to(&maze->grid, walk->entered, next[next[0] == walk->came_from]);
}

/* The open way that ends nearest the goal, if it gains at least `least_gain` of its own length. */
static int towards_goal(const walk *walk, double least_gain)
{
    const maze_map *maze = walk->rules->maze;
    if (walk->entered != walk->world.mouse)
        return -1;
    mz_point here = mz_centre(&maze->grid, walk->entered);
    mz_link links[MZ_MAX_WAYS];
    int best = -1;
    for (int way = 0, ways = mz_links(&maze->grid, walk->entered, links); way < ways; way++) {
        if (!mz_link_open(maze, links[way]))
            continue;
        mz_point there = mz_centre(&maze->grid, links[way].to);
        double gain =
            (mz_distance(here, walk->goal) - mz_distance(there, walk->goal)) / mz_distance(here, there);
        if (gain > least_gain) {
            least_gain = gain;
            best = way;
        }
    }
    return best;
}

static int straight_on(const walk *walk)
{
    return towards_goal(walk, mz_is_square(&walk->rules->maze->grid) ? STRAIGHT_GAIN : ZIGZAG_GAIN);
}

static int round_corner(const walk *walk)
{
    return towards_goal(walk, 0);
}

/* How many moves a walk makes before it enters `target` or stops; `*reached` tells which. */
static size_t try_walk(walk walk, int way, chooser choose, mz_cell target, size_t most, bool *reached)
{
    mz_cell origin = walk.entered;
    size_t moves = 0;
    while (moves < most && take(&walk, way)) {
        moves++;
        if (walk.entered == target || walk.entered == origin)
            break;
        way = choose(&walk);
    }
    *reached = walk.entered == target;
    return moves;
}

/* The time since the latest step counts towards this one, so that a slow drag is not charged twice. */
static mz_events move_at_pace(mz_game *game, int way, int pace_ms)
{
    uint32_t waited = game->elapsed_ms - (game->step_count > 0 ? game->steps[game->step_count - 1].ms : 0);
    mz_events events = mz_game_start(game);
    if (waited < (uint32_t)pace_ms)
        events |= mz_game_pass_time(game, (uint32_t)pace_ms - waited);
    return events | mz_game_move(game, way);
}

/* With no moves to make, it is a bump. */
static mz_events play_walk(mz_game *game, walk walk, int way, chooser choose, size_t moves, int pace_ms)
{
    mz_events events = moves > 0 ? move_at_pace(game, way, pace_ms) : mz_game_move(game, way);
    for (; moves > 1 && take(&walk, way) && mz_same_world(walk.rules, &walk.world, &game->world); moves--) {
        way = choose(&walk);
        events |= move_at_pace(game, way, pace_ms);
    }
    return events;
}

mz_events mz_game_dash(mz_game *game, int way, int pace_ms)
{
    walk start = walk_from(game, (mz_point){0, 0});
    bool reached = false;
    return play_walk(game, start, way, along_corridor,
                     try_walk(start, way, along_corridor, MZ_NO_CELL, SIZE_MAX, &reached), pace_ms);
}

mz_events mz_game_walk_to(mz_game *game, mz_point point, int pace_ms)
{
    const maze_map *maze = game->rules.maze;
    mz_cell target = mz_cell_at(&maze->grid, point);
    if (!mz_is_floor(maze, target) || target == mz_game_cell(game))
        return 0;

    walk start = walk_from(game, mz_centre(&maze->grid, target));
    struct {
        int way;
        chooser choose;
        size_t most;
    } plans[MZ_MAX_WAYS + 2] = {{straight_on(&start), straight_on, SIZE_MAX},
                                {round_corner(&start), round_corner, CORNER_STEPS}};
    for (int way = 0; way < MZ_MAX_WAYS; way++) {
        plans[2 + way].way = way;
        plans[2 + way].choose = along_corridor;
        plans[2 + way].most = SIZE_MAX;
    }
    size_t best = 0, fewest = SIZE_MAX;
    for (size_t i = 0; i < MZ_COUNT(plans); i++) {
        bool reached = false;
        size_t moves = try_walk(start, plans[i].way, plans[i].choose, target, plans[i].most, &reached);
        if (reached && moves < fewest) {
            best = i;
            fewest = moves;
        }
    }
    return fewest == SIZE_MAX ? 0
                              : play_walk(game, start, plans[best].way, plans[best].choose, fewest, pace_ms);
}
