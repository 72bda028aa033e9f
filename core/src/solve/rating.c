/* Rates a maze by the wrong turns off its shortest route. A breadth-first search goes as deep as the route is
 * long, and each world that it meets belongs to the wrong turn by which it was first reached. A wrong turn
 * misleads by its dead ends and by doubling back. Open floor does neither, however much there is of it. */
#include "frontend/rating.h"

#include "solve/route.h"

/* Scores along the route: for fetching or throwing something, and for each wrong move that would change the
 * board or slide. */
enum { ERRAND_SCORE = 2, CHANGE_SCORE = 1, SLIDE_SCORE = 2 };

typedef struct place {
    int axes[MZ_AXES];
} place;

typedef struct wrong_turn {
    place fork;
    uint32_t dead_ends, most_steps_back;
    bool near_the_end; /* the route goes straight to the cheese from its fork */
} wrong_turn;

/* A world on the front of the search. */
typedef struct walker {
    mz_node node, parent;
    uint32_t turn;       /* an index of the wrong turns */
    int distance;        /* from that turn's fork */
    uint32_t steps_back; /* its moves that came nearer to the fork */
} walker;

typedef struct front {
    walker *all;
    size_t count, capacity;
} front;

typedef struct rater {
    mz_explorer explorer;
    const mz_grid *grid;
    front now, next;
    wrong_turn *turns;
    size_t turn_count, turn_capacity;
    uint32_t score;
} rater;

static place place_of(const mz_grid *grid, mz_cell cell)
{
    place at;
    grid->kind->axes(grid, cell, at.axes);
    return at;
}

/* As the crow flies. */
static int distance_from(const mz_grid *grid, const place *from, mz_cell cell)
{
    place to = place_of(grid, cell);
    int sum = 0, widest = 0;
    for (int axis = 0; axis < MZ_AXES; axis++) {
        int gap = mz_max(from->axes[axis] - to.axes[axis], to.axes[axis] - from->axes[axis]);
        sum += gap;
        widest = mz_max(widest, gap);
    }
    return grid->kind->one_axis_a_step ? sum : widest;
}

/* The first of the route's last moves that all come nearer to its end. */
static size_t home_straight(const maze_route *route)
{
    const mz_cell *cells = route->cells.items;
    size_t move = maze_route_moves(route);
    place end = place_of(&route->grid, cells[move]);
    for (int left = 0, before;
         move > 0 && (before = distance_from(&route->grid, &end, cells[move - 1])) > left; move--)
        left = before;
    return move;
}

static void walk_to(rater *job, const walker *from, mz_node node)
{
    front *next = &job->next;
    if (next->count == next->capacity) {
        walker *all = mz_grow(next->all, &next->capacity, next->count + 1, sizeof *all);
        if (!all) {
            job->explorer.status = MAZE_NO_MEMORY;
            return;
        }
        next->all = all;
    }
    mz_bit_set(job->explorer.reached, node);
    wrong_turn *turn = &job->turns[from->turn];
    int distance = distance_from(job->grid, &turn->fork, mz_node_cell(&job->explorer, node));
    uint32_t steps_back = from->steps_back + (distance < from->distance);
    if (steps_back > turn->most_steps_back)
        turn->most_steps_back = steps_back;
    next->all[next->count++] = (walker){node, from->node, from->turn, distance, steps_back};
}

static void walk_on(rater *job, const walker *from)
{
    mz_node next[MZ_MAX_MOVES];
    bool dead_end = true;
    for (int way = 0, ways = mz_next_nodes(&job->explorer, from->node, next); way < ways; way++) {
        if (next[way] == MZ_NO_NODE || next[way] == from->parent || next[way] == from->node)
            continue;
        dead_end = false;
        if (!mz_is_reached(&job->explorer, next[way]))
            walk_to(job, from, next[way]);
    }
    job->turns[from->turn].dead_ends += dead_end;
}

static void open_wrong_turns(rater *job, mz_node fork, bool near_the_end)
{
    mz_node next[MZ_MAX_MOVES];
    for (int way = 0, ways = mz_next_nodes(&job->explorer, fork, next); way < ways; way++) {
        if (next[way] == MZ_NO_NODE || mz_is_reached(&job->explorer, next[way]))
            continue;
        wrong_turn *turns = mz_grow(job->turns, &job->turn_capacity, job->turn_count + 1, sizeof *turns);
        if (!turns) {
            job->explorer.status = MAZE_NO_MEMORY;
            return;
        }
        job->turns = turns;
        turns[job->turn_count] = (wrong_turn){.fork = place_of(job->grid, mz_node_cell(&job->explorer, fork)),
                                              .near_the_end = near_the_end};
        walk_to(job, &(walker){.node = fork, .turn = (uint32_t)job->turn_count++}, next[way]);
    }
}

/* Each move that does more than walk has to be thought through, even if it leads nowhere new. */
static uint32_t score_other_moves(const mz_rules *rules, const mz_world *world, int right_way)
{
    const mz_events changes =
        mz_caused_by(MZ_CAT) | mz_caused_by(MZ_CRATE) | mz_caused_by(MZ_CRUMBLING) | mz_caused_by(MZ_SWITCH);
    uint32_t score = 0;
    for (int way = 0; way < MZ_MAX_MOVES; way++) {
        mz_turn turn;
        mz_take_turn(rules, world, way, &turn);
        if (way != right_way && (turn.events & MZ_MOVED))
            score += turn.events & mz_caused_by(MZ_ICE) ? SLIDE_SCORE
                     : turn.events & changes            ? CHANGE_SCORE
                                                        : 0;
    }
    return score;
}

/* Makes a move of the route, and returns the node that it leads to. */
static mz_node follow_route(rater *job, mz_node from, int way, bool near_the_end)
{
    const mz_rules *rules = &job->explorer.rules;
    mz_world world = mz_world_of(&job->explorer, from);
    mz_turn turn;
    mz_take_turn(rules, &world, way, &turn);
    if (turn.world.flags != world.flags && !(turn.events & MZ_WON))
        job->score += ERRAND_SCORE;
    if (!near_the_end)
        job->score += score_other_moves(rules, &world, way);
    return mz_node_of(&job->explorer, &turn.world);
}

static maze_status search(rater *job, const maze_route *route, const maze_monitor *monitor)
{
    mz_explorer *explorer = &job->explorer;
    mz_pacer pacer = {.monitor = monitor};
    mz_world first = mz_first_world(&explorer->rules);
    mz_node at = mz_node_of(explorer, &first);
    size_t moves = maze_route_moves(route), straight = home_straight(route);
    if (at != MZ_NO_NODE)
        mz_bit_set(explorer->reached, at);
    for (size_t move = 0; move < moves && explorer->status == MAZE_OK && mz_keep_going(&pacer); move++) {
        mz_node on = explorer->rules.plain ? route->cells.items[move + 1]
                                           : follow_route(job, at, route->ways[move], move >= straight);
        if (on == MZ_NO_NODE)
            break;
        mz_bit_set(explorer->reached, on);
        open_wrong_turns(job, at, move >= straight);
        for (size_t i = 0; i < job->now.count && explorer->status == MAZE_OK &&
                           mz_keep_going_at(&pacer, (uint32_t)move, (uint32_t)moves);
             i++)
            walk_on(job, &job->now.all[i]);
        front done = job->now;
        job->now = job->next;
        job->next = (front){done.all, 0, done.capacity};
        at = on;
    }
    return pacer.cancelled ? MAZE_CANCELLED : explorer->status;
}

static uint32_t score_of(const wrong_turn *turn, bool blocks)
{
    if (turn->near_the_end)
        return turn->dead_ends > 0;
    uint32_t cells_back = blocks ? turn->most_steps_back / 2 : turn->most_steps_back;
    return (uint32_t)(mz_bit_length(turn->dead_ends) + mz_bit_length(cells_back));
}

maze_status mz_rate(const maze_map *maze, const maze_route *shortest, const maze_monitor *monitor,
                    uint32_t *rating)
{
    *rating = 0;
    mz_rules rules;
    maze_status status = mz_rules_prepare(&rules, maze, NULL);
    if (status != MAZE_OK || maze_route_moves(shortest) == 0)
        return status;
    rater job = {.grid = &maze->grid};
    status = mz_explorer_begin(&job.explorer, &rules, 0);
    if (status == MAZE_OK)
        status = search(&job, shortest, monitor);
    for (size_t i = 0; i < job.turn_count; i++)
        job.score += score_of(&job.turns[i], maze->blocks);
    *rating = status == MAZE_OK ? job.score : 0;
    mz_explorer_end(&job.explorer);
    mz_release(job.now.all);
    mz_release(job.next.all);
    mz_release(job.turns);
    return status;
}

mz_grade mz_grade_of(uint32_t rating)
{
    enum { LEAST_FAIR_RATING = 15, LEAST_TRICKY_RATING = 40, LEAST_FIENDISH_RATING = 100 };
    return rating < LEAST_FAIR_RATING       ? MZ_GENTLE
           : rating < LEAST_TRICKY_RATING   ? MZ_FAIR
           : rating < LEAST_FIENDISH_RATING ? MZ_TRICKY
                                            : MZ_FIENDISH;
}
