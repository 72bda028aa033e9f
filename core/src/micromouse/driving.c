/* How the mouse senses and moves, half a cell at a time, and the statistics that come of it. */
#include "micromouse/simulator.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdio.h>

enum { ONE = 1000, RESET_PENALTY = 15 * ONE, UNSOLVED_SCORE = 2000 * ONE, NO_NUMBER = -1 };

mz_stance mz_starting_stance(const maze_map *maze)
{
    return (mz_stance){mz_middle_spot(&maze->grid, maze->start), 0};
}

mz_spot mz_spot_ahead(mz_spot from, int heading)
{
    static const mz_spot offsets[MZ_HEADINGS] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                 {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return (mz_spot){from.x + offsets[heading].x, from.y + offsets[heading].y};
}

/* Every half step lies within one cell, unless it runs along an edge into a post. */
static mz_cell cell_between(const mz_grid *grid, mz_spot from, mz_spot to)
{
    return mz_lattice_cell(grid, (from.x + to.x) / 4, (from.y + to.y) / 4);
}

static bool meets_obstacle(mz_simulator *simulator, mz_spot from, mz_spot to)
{
    if (to.x % 2 == to.y % 2)
        return to.x % 2 == 0;
    const mz_grid *grid = &simulator->maze->grid;
    mz_cell cell = cell_between(grid, from, to);
    mz_spot middle = mz_middle_spot(grid, cell);
    mz_link links[MZ_MAX_WAYS];
    mz_links(grid, cell, links);
    int way = to.y < middle.y ? MZ_NORTH : to.x > middle.x ? MZ_EAST : to.y > middle.y ? MZ_SOUTH : MZ_WEST;
    if (mz_link_open(simulator->maze, links[way]))
        return false;
    uint8_t *mark = mz_wall_mark(simulator, to);
    simulator->picture_changed |= !(*mark & MZ_WALL_SENSED);
    *mark |= MZ_WALL_SENSED;
    return true;
}

static int64_t clear_half_steps(mz_simulator *simulator, int heading, int64_t most)
{
    int64_t count = 0;
    for (mz_spot at = simulator->stance.at; count < most; at = mz_spot_ahead(at, heading), count++)
        if (meets_obstacle(simulator, at, mz_spot_ahead(at, heading)))
            break;
    return count;
}

bool mz_sense_wall(mz_simulator *simulator, int heading, int64_t half_steps)
{
    return clear_half_steps(simulator, heading, half_steps) < half_steps;
}

static void add_move(mz_tally *tally, int64_t half_steps)
{
    int64_t distance = half_steps * ONE / 2;
    tally->distance += distance;
    tally->effective_distance += distance > 2 * ONE ? distance / 2 + ONE : distance;
}

static int64_t cost_of(mz_tally tally)
{
    return tally.turns + tally.effective_distance;
}

static void begin_run(mz_stats *stats)
{
    stats->current = (mz_tally){.effective_distance = stats->penalty};
    stats->penalty = 0;
    stats->running = true;
}

static void complete_run(mz_stats *stats, int64_t distance_so_far)
{
    if (!stats->reached)
        stats->first_goal_distance = distance_so_far;
    if (!stats->reached || cost_of(stats->current) < cost_of(stats->best))
        stats->best = stats->current;
    stats->reached = true;
}

static bool is_at_start(const mz_simulator *simulator)
{
    mz_spot start = mz_starting_stance(simulator->maze).at;
    return simulator->stance.at.x == start.x && simulator->stance.at.y == start.y;
}

/* A move may pass over the start or a cheese, and then only a part of it belongs to the run. */
bool mz_drive_forward(mz_simulator *simulator, int64_t half_steps)
{
    mz_stats *stats = &simulator->stats;
    mz_stance *stance = &simulator->stance;
    int64_t clear = clear_half_steps(simulator, stance->heading, half_steps), before_run = 0;
    for (int64_t taken = 1; taken <= clear; taken++) {
        if (is_at_start(simulator)) {
            begin_run(stats);
            before_run = taken - 1;
        }
        mz_spot from = stance->at;
        stance->at = mz_spot_ahead(from, stance->heading);
        bool at_goal = !mz_is_bare(simulator->maze, cell_between(&simulator->maze->grid, from, stance->at));
        bool ends = at_goal || is_at_start(simulator);
        if (stats->running && (ends || taken == clear))
            add_move(&stats->current, taken - before_run);
        if (stats->running && at_goal)
            complete_run(stats, stats->total.distance + taken * ONE / 2);
        stats->running &= !ends;
    }
    add_move(&stats->total, clear);
    return half_steps > 0 && clear == half_steps;
}

void mz_drive_turn(mz_simulator *simulator, int eighths)
{
    simulator->stance.heading = (simulator->stance.heading + eighths) % MZ_HEADINGS;
    simulator->stats.total.turns += ONE;
    if (simulator->stats.running)
        simulator->stats.current.turns += ONE;
}

void mz_drive_home(mz_simulator *simulator)
{
    simulator->stance = simulator->last_stance = mz_starting_stance(simulator->maze);
    simulator->stats.running = false;
    simulator->stats.penalty += RESET_PENALTY;
    simulator->stats.total.effective_distance += RESET_PENALTY;
}

mz_point mz_shown_place(const mz_simulator *simulator)
{
    mz_spot from = simulator->last_stance.at, to = simulator->stance.at;
    double share = simulator->reply_on_arrival ? simulator->share : 1;
    return (mz_point){(from.x + (to.x - from.x) * share) / 2, (from.y + (to.y - from.y) * share) / 2};
}

const char *mz_stat_name(size_t stat)
{
    static const char *const names[] = {"total-distance",
                                        "total-turns",
                                        "total-effective-distance",
                                        "best-run-distance",
                                        "best-run-turns",
                                        "best-run-effective-distance",
                                        "current-run-distance",
                                        "current-run-turns",
                                        "current-run-effective-distance",
                                        "score"};
    return stat < MZ_COUNT(names) ? names[stat] : NULL;
}

static int64_t value_of(const mz_stats *stats, mz_stat stat)
{
    if (stat == MZ_SCORE)
        return stats->reached ? cost_of(stats->best) + cost_of(stats->total) / 10 : UNSOLVED_SCORE;
    if (stat == MZ_FIRST_GOAL_DISTANCE)
        return stats->reached ? stats->first_goal_distance : NO_NUMBER;
    const mz_tally *tally = stat >= MZ_CURRENT_RUN_DISTANCE ? &stats->current
                            : stat >= MZ_BEST_RUN_DISTANCE  ? &stats->best
                                                            : &stats->total;
    const int64_t measures[] = {tally->distance, tally->turns, tally->effective_distance};
    return tally == &stats->best && !stats->reached ? NO_NUMBER : measures[stat % MZ_COUNT(measures)];
}

/* Printing a double would follow the user's locale. */
mz_stat_text mz_simulator_stat(const mz_simulator *simulator, mz_stat stat)
{
    mz_stat_text text = {""};
    int64_t value = value_of(&simulator->stats, stat);
    if (value == NO_NUMBER)
        return text;
    int length =
        snprintf(text.digits, sizeof text.digits, "%" PRId64 ".%03d", value / ONE, (int)(value % ONE));
    while (text.digits[length - 1] == '0')
        length--;
    text.digits[length - (text.digits[length - 1] == '.')] = '\0';
    return text;
}
