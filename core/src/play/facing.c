#include "play/facing.h"

#include "play/auto_walk.h"

/* Sides whose directions agree with a heading to within this are equally good. */
#define TIE 0.02

static double agreement(mz_point a, mz_point b)
{
    return a.x * b.x + a.y * b.y;
}

static mz_point reversed(mz_point direction)
{
    return (mz_point){-direction.x, -direction.y};
}

static int first_open_way(const maze_map *maze, mz_cell cell)
{
    mz_link links[MZ_MAX_WAYS];
    int first = 0;
    double least = HUGE_VAL;
    for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
        double from_north = fmod(mz_degrees_of(mz_way_direction(&maze->grid, cell, way)) + 450.001, 360);
        double rank = from_north + (mz_link_open(maze, links[way]) ? 0 : 360);
        if (rank < least) {
            least = rank;
            first = way;
        }
    }
    return first;
}

/* Of a set of ways, the one nearest a heading. A triangle has two such, and so may a cell of a ring: then it
 * is the one to `wanted`, or an open one, or else left and right by turns, so that the mouse keeps its line.
 */
static int nearest_way(const maze_map *maze, mz_cell cell, unsigned among, mz_point heading, mz_cell wanted)
{
    mz_link links[MZ_MAX_WAYS];
    maze_xy at = mz_xy_of(&maze->grid, cell);
    int nearest = 0;
    double best = -HUGE_VAL;
    for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++) {
        mz_point direction = mz_way_direction(&maze->grid, cell, way);
        bool to_the_right = heading.x * direction.y > heading.y * direction.x;
        int merit = (mz_link_open(maze, links[way]) ? 2 + 4 * (links[way].to == wanted) : 0) +
                    (to_the_right == (at.x + at.y) % 2);
        double score = agreement(direction, heading) + TIE * merit / 8;
        if ((among >> way & 1) && score > best) {
            best = score;
            nearest = way;
        }
    }
    return nearest;
}

/* The side opposite another. Opposite a way along a ring is the other such, however tightly it curves. */
static int way_across(const maze_map *maze, mz_cell cell, int from, mz_cell wanted)
{
    const mz_grid *grid = &maze->grid;
    mz_link links[MZ_MAX_WAYS];
    unsigned along_ring = 0;
    for (int way = 0, ways = mz_links(grid, cell, links); grid->kind->in_rings && way < ways; way++)
        if (links[way].to != MZ_NO_CELL && mz_xy_of(grid, links[way].to).y == mz_xy_of(grid, cell).y)
            along_ring |= 1U << way;
    return nearest_way(maze, cell, along_ring >> from & 1 ? along_ring : ~along_ring,
                       reversed(mz_way_direction(grid, cell, from)), wanted);
}

/* After the latest step, which is a move. A portal keeps the heading. */
static int way_after_move(const mz_game *game, bool backwards)
{
    const maze_map *maze = game->rules.maze;
    mz_turn turn;
    mz_game_turn_of(game, game->step_count - 1, &turn);
    mz_hops last = {0};
    for (mz_hops hops = mz_hops_of(&maze->grid, &turn, MZ_THE_MOUSE); mz_next_hop(&hops);)
        if (!hops.jump)
            last = hops;
    int behind = mz_way_to(&maze->grid, last.to, last.from);
    if (!(turn.events & MZ_JUMPED))
        return backwards ? behind : way_across(maze, last.to, behind, MZ_NO_CELL);
    mz_point back = mz_way_direction(&maze->grid, last.to, behind);
    return nearest_way(maze, mz_game_cell(game), ~0U, backwards ? back : reversed(back), MZ_NO_CELL);
}

mz_facing mz_facing_of(const mz_game *game)
{
    size_t steps = game->step_count;
    if (steps == 0)
        return (mz_facing){first_open_way(game->rules.maze, mz_game_cell(game)), 0};
    if (game->steps[steps - 1].way == MZ_STEP_BACK)
        return (mz_facing){game->steps[mz_game_standing_move(game, steps - 1) - 1].way, steps};
    return (mz_facing){way_after_move(game, false), steps};
}

void mz_facing_follow(mz_facing *facing, const mz_game *game)
{
    if (facing->steps != game->step_count)
        *facing = mz_facing_of(game);
}

int mz_way_steered(const mz_facing *facing, const mz_game *game, mz_direction direction)
{
    if (direction != MZ_DOWN)
        return direction == MZ_UP ? facing->way : -1;
    mz_cell came_from =
        game->step_count > 0 ? mz_game_world_after(game, game->step_count - 1).mouse : MZ_NO_CELL;
    return way_across(game->rules.maze, mz_game_cell(game), facing->way, came_from);
}

mz_events mz_steer(mz_facing *facing, mz_game *game, mz_keystroke stroke, int pace_ms)
{
    mz_link links[MZ_MAX_WAYS];
    int ways = mz_links(&game->rules.maze->grid, mz_game_cell(game), links);
    if (stroke.direction == MZ_LEFT || stroke.direction == MZ_RIGHT)
        facing->way = (facing->way + (stroke.direction == MZ_RIGHT ? 1 : ways - 1)) % ways;
    int way = mz_way_steered(facing, game, stroke.direction);
    if (way < 0)
        return 0;
    mz_events events = stroke.dash ? mz_game_dash(game, way, pace_ms) : mz_game_move(game, way);
    if (facing->steps != game->step_count)
        *facing = (mz_facing){way_after_move(game, stroke.direction == MZ_DOWN), game->step_count};
    return events;
}
