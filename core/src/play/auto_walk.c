#include "play/auto_walk.h"

#include "play/wide_passages.h"

#include <math.h>

/* The mouse follows a pointer round a corner for at most this many steps. */
enum { CORNER_STEPS = 2 };
/* A step counts as straight if it gains this share of its length on the goal. Only squares have rows that are
 * straight lines; on other grids a line zigzags. */
#define STRAIGHT_GAIN 0.99999
#define ZIGZAG_GAIN 0.7

/* A walk that is tried out first and played afterwards. Past a move that needs care, it goes on by the walls
 * alone, to see where it was leading. */
typedef struct walk {
    const mz_rules *rules;
    mz_world world;
    mz_cell came_from, entered; /* the latest step's cells; after a jump, the mouse is elsewhere */
    mz_cell target;
    mz_point goal;
    int heading;               /* of a dash through wide passages */
    const mz_beeline *beeline; /* of a walk through them */
    bool met_target;           /* if only in passing */
    size_t moves;              /* that are to be played */
    mz_events held_back;       /* by what, if it is */
} walk;

/* Picks the next way, or -1 to stop. */
typedef int (*chooser)(const walk *walk);

bool mz_needs_care(const mz_turn *turn)
{
    return (turn->events & MZ_MOVED) && (turn->events & (MZ_CAUGHT | mz_caused_by(MZ_CRATE)));
}

static walk walk_from(const mz_game *game, mz_cell target)
{
    walk made = {.rules = &game->rules,
                 .world = game->world,
                 .came_from = MZ_NO_CELL,
                 .entered = mz_game_cell(game),
                 .target = target};
    if (target != MZ_NO_CELL)
        made.goal = mz_centre(&game->rules.maze->grid, target);
    return made;
}

static void enter(walk *walk, mz_cell from, mz_cell to)
{
    walk->came_from = from;
    walk->entered = to;
    walk->met_target |= to == walk->target;
}

static bool take(walk *walk, int way)
{
    mz_turn turn;
    if (!walk->held_back) {
        mz_take_turn(walk->rules, &walk->world, way, &turn);
        if (mz_needs_care(&turn))
            walk->held_back = MZ_HELD_BACK | mz_caused_by(turn.events & MZ_CAUGHT ? MZ_CAT : MZ_CRATE);
    }
    if (walk->held_back) {
        walk->world.mouse = mz_cell_beyond(walk->rules->maze, walk->entered, way);
        if (walk->world.mouse != MZ_NO_CELL)
            enter(walk, walk->entered, walk->world.mouse);
        return walk->world.mouse != MZ_NO_CELL;
    }
    for (mz_hops hops = mz_hops_of(&walk->rules->maze->grid, &turn, MZ_THE_MOUSE); mz_next_hop(&hops);)
        if (!hops.jump)
            enter(walk, hops.from, hops.to);
    walk->world = turn.world;
    walk->moves += (turn.events & MZ_MOVED) != 0;
    return (turn.events & MZ_MOVED) != 0;
}

static int along_corridor(const walk *walk)
{
    const maze_map *maze = walk->rules->maze;
    mz_cell next[MZ_MAX_WAYS];
    mz_contents here = mz_contents_of(walk->rules, &walk->world, walk->entered);
    if (here.on[MZ_GROUND] || here.on[MZ_FIXTURE] || mz_open_neighbours(maze, walk->entered, next) != 2)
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

static int keep_heading(const walk *walk)
{
    return mz_way_round_bump(walk->rules->maze, walk->world.mouse, walk->heading);
}

static int along_beeline(const walk *walk)
{
    return walk->entered == walk->world.mouse
               ? mz_beeline_way(walk->beeline, walk->rules->maze, walk->entered)
               : -1;
}

/* Walks until it meets its target, or stops. On ice it may go round in circles, so it has a limit. */
static walk try_walk(walk walk, int way, chooser choose, size_t most)
{
    mz_cell origin = walk.entered;
    for (; most > 0 && take(&walk, way) && !walk.met_target && walk.entered != origin; most--)
        way = choose(&walk);
    return walk;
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

static mz_events play_walk(mz_game *game, walk start, int way, chooser choose, const walk *tried, int pace_ms)
{
    mz_events events = 0;
    while (start.moves < tried->moves && mz_same_world(start.rules, &start.world, &game->world)) {
        events |= move_at_pace(game, way, pace_ms);
        take(&start, way);
        way = choose(&start);
    }
    return mz_game_is_live(game) ? events | tried->held_back : events;
}

static bool may_walk(const mz_game *game)
{
    return mz_game_is_live(game) && !mz_game_is_caught(game);
}

mz_events mz_game_dash(mz_game *game, int way, int pace_ms)
{
    if (!may_walk(game))
        return 0;
    const maze_map *maze = game->rules.maze;
    const chooser choose = mz_has_wide_passages(maze) ? keep_heading : along_corridor;
    walk start = walk_from(game, MZ_NO_CELL);
    start.heading = way;
    way = keep_heading(&start);
    walk tried = try_walk(start, way, choose, maze->grid.cells);
    bool bumps = tried.moves == 0 && !tried.held_back;
    return bumps ? mz_game_move(game, way) : play_walk(game, start, way, choose, &tried, pace_ms);
}

/* A walk that is not held back is better than any that is. */
static bool is_better(const walk *tried, const walk *best)
{
    return !tried->held_back != !best->held_back ? !tried->held_back : tried->moves < best->moves;
}

static mz_events walk_beeline(mz_game *game, mz_point point, int pace_ms)
{
    mz_beeline line;
    mz_plan_beeline(&line, game->rules.maze, mz_game_cell(game), point);
    walk start = walk_from(game, line.end);
    start.beeline = &line;
    const int way = along_beeline(&start);
    const walk tried = try_walk(start, way, along_beeline, game->rules.maze->grid.cells);
    return play_walk(game, start, way, along_beeline, &tried, pace_ms);
}

mz_events mz_game_walk_to(mz_game *game, mz_point point, mz_pointing pointing, int pace_ms)
{
    const maze_map *maze = game->rules.maze;
    mz_cell target = mz_cell_at(&maze->grid, point);
    if (!may_walk(game) || (!mz_is_floor(maze, target) && !mz_has_wide_passages(maze)) ||
        target == mz_game_cell(game))
        return 0;
    int next_door = mz_way_to(&maze->grid, mz_game_cell(game), target);
    mz_turn turn;
    mz_take_turn(&game->rules, &game->world, next_door, &turn);
    if (pointing == MZ_CLICK && mz_needs_care(&turn))
        return move_at_pace(game, next_door, pace_ms);
    if (mz_has_wide_passages(maze))
        return walk_beeline(game, point, pace_ms);

    walk start = walk_from(game, target), best = start;
    struct {
        int way;
        chooser choose;
        size_t most;
    } plans[MZ_MAX_WAYS + 2] = {{straight_on(&start), straight_on, maze->grid.cells},
                                {round_corner(&start), round_corner, CORNER_STEPS}};
    for (int way = 0; way < MZ_MAX_WAYS; way++) {
        plans[2 + way].way = way;
        plans[2 + way].choose = along_corridor;
        plans[2 + way].most = maze->grid.cells;
    }
    size_t chosen = 0;
    for (size_t i = 0; i < MZ_COUNT(plans); i++) {
        walk tried = try_walk(start, plans[i].way, plans[i].choose, plans[i].most);
        bool arrives = pointing == MZ_CLICK ? tried.met_target : tried.entered == target;
        if (arrives && (!best.met_target || is_better(&tried, &best))) {
            chosen = i;
            best = tried;
        }
    }
    return play_walk(game, start, plans[chosen].way, plans[chosen].choose, &best, pace_ms);
}
