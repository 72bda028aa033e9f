#include "play/auto_walk.h"

#include <math.h>

/* A pointer that cuts a corner is forgiven this many steps. */
enum { CORNER_STEPS = 2 };

/* A walk that is tried out first and played afterwards. */
typedef struct walk {
    const mz_rules *rules;
    mz_state state;
    mz_cell came_from, entered; /* `entered` differs from the state's cell after a portal */
    mz_point goal;
} walk;

/* Picks the next way, or -1 to stop. */
typedef int (*chooser)(const walk *walk);

static walk walk_from(const mz_game *game, mz_point goal)
{
    return (walk){&game->rules, game->state, MZ_NO_CELL, mz_game_cell(game), goal};
}

static bool take(walk *walk, int way)
{
    mz_outcome outcome = mz_rules_move(walk->rules, walk->state, way);
    if (!(outcome.events & MZ_MOVED))
        return false;
    mz_link links[MZ_MAX_WAYS];
    walk->came_from = mz_state_cell(walk->rules, walk->state);
    mz_links(&walk->rules->maze->grid, walk->came_from, links);
    walk->entered = links[way].to;
    walk->state = outcome.state;
    return true;
}

static int along_corridor(const walk *walk)
{
    const maze_map *maze = walk->rules->maze;
    mz_cell next[MZ_MAX_WAYS];
    if (mz_fixture_at(maze, walk->entered) || mz_open_neighbours(maze, walk->entered, next) != 2)
        return -1;
    return mz_way_to(&maze->grid, walk->entered, next[next[0] == walk->came_from]);
}

/* The open way that ends nearest the goal, if it gains at least `least_gain` of its own length. */
static int towards_goal(const walk *walk, double least_gain)
{
    const maze_map *maze = walk->rules->maze;
    if (walk->entered != mz_state_cell(walk->rules, walk->state))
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
    /* Only squares have rows that are straight lines; on other grids a line zigzags. */
    return towards_goal(walk, mz_is_square(&walk->rules->maze->grid) ? 0.99999 : 0.7);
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

static mz_events play_walk(mz_game *game, walk walk, int way, chooser choose, size_t moves)
{
    mz_events events = mz_game_move(game, way);
    for (; moves > 1 && take(&walk, way) && walk.state == game->state; moves--) {
        way = choose(&walk);
        events |= mz_game_move(game, way);
    }
    return events;
}

mz_events mz_game_dash(mz_game *game, int way)
{
    walk start = walk_from(game, (mz_point){0, 0});
    bool reached = false;
    return play_walk(game, start, way, along_corridor,
                     try_walk(start, way, along_corridor, MZ_NO_CELL, SIZE_MAX, &reached));
}

mz_events mz_game_walk_to(mz_game *game, mz_point point)
{
    const maze_map *maze = game->rules.maze;
    mz_events events = mz_game_start(game);
    mz_cell target = mz_cell_at(&maze->grid, point);
    if (!mz_is_floor(maze, target) || target == mz_game_cell(game))
        return events;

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
    return fewest == SIZE_MAX ? events
                              : events | play_walk(game, start, plans[best].way, plans[best].choose, fewest);
}
