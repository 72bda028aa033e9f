#include "watch/watch.h"

#include "generate/braid.h"
#include "grid/bounds.h"
#include "recipe/recipe.h"

#include <string.h>

/* Going back replays from the start, so a step must be cheap. */
enum { MOST_CELLS = 100 * 100, MOST_TILES = 201 * 201, MOST_WORLDS = 1 << 20 };

maze_status mz_check_watchable(const maze_map *maze, maze_error *error)
{
    uint32_t most = maze->blocks ? MOST_TILES : MOST_CELLS;
    if (maze->grid.cells > most)
        return mz_fail_count(error, MAZE_TOO_LARGE, maze->grid.cells, most);
    mz_rules rules;
    /* Few of the worlds that actors and crumbling floor allow may be reached, so those meet a budget instead.
     */
    if (mz_rules_prepare(&rules, maze, NULL) != MAZE_OK ||
        (uint64_t)maze->grid.cells << rules.flag_count > MOST_WORLDS)
        return mz_fail(error, MAZE_TOO_COMPLEX);
    return mz_require_ends(maze, error);
}

static void stop(mz_watch *watch)
{
    mz_generator_free(watch->generator);
    mz_solver_free(watch->solver);
    maze_route_free(watch->route);
    watch->generator = NULL;
    watch->solver = NULL;
    watch->route = NULL;
    watch->steps = 0;
    watch->done = watch->too_big = false;
}

static maze_status start_solver(mz_watch *watch, maze_error *error)
{
    maze_status status = mz_solver_create(watch->solver_kind->name, watch->maze, NULL, &watch->solver, error);
    mz_explorer *explorer = status == MAZE_OK ? &watch->solver->explorer : NULL;
    if (explorer && explorer->hashed && explorer->most_worlds > (uint32_t)MOST_WORLDS)
        explorer->most_worlds = MOST_WORLDS;
    return status;
}

static maze_status start(mz_watch *watch, maze_error *error)
{
    stop(watch);
    if (watch->solver_kind)
        return start_solver(watch, error);
    return mz_generator_create(watch->generator_kind, watch->maze, watch->seed, &watch->generator, error);
}

static maze_status advance_generator(mz_watch *watch, uint32_t steps)
{
    maze_status status = mz_generator_advance(watch->generator, steps);
    watch->steps = watch->generator->steps;
    watch->done = watch->generator->done;
    return status;
}

static maze_status advance_solver(mz_watch *watch, uint32_t steps)
{
    maze_status status = mz_solver_advance(watch->solver, steps);
    watch->steps = watch->solver->steps;
    watch->done = watch->solver->done;
    watch->too_big = status == MAZE_TOO_BIG_TO_CHECK;
    if (status != MAZE_OK || !watch->done)
        return watch->too_big ? MAZE_OK : status;
    watch->route = mz_solver_route(watch->solver, NULL);
    return watch->route ? MAZE_OK : MAZE_NO_MEMORY;
}

static maze_status wind(mz_watch *watch, uint64_t step, maze_error *error)
{
    maze_status status = MAZE_OK;
    if (step < watch->steps || !(watch->generator || watch->solver))
        status = start(watch, error);
    if (status != MAZE_OK)
        return status;
    /* At least once, as an algorithm may be done before its first step. */
    for (bool more = !watch->done; more; more = status == MAZE_OK && !watch->done && watch->steps < step) {
        uint32_t steps = step - watch->steps < UINT32_MAX ? (uint32_t)(step - watch->steps) : UINT32_MAX;
        status = watch->solver ? advance_solver(watch, steps) : advance_generator(watch, steps);
    }
    return mz_fail(error, status);
}

static maze_status open_loops(mz_watch *watch)
{
    uint64_t without = mz_maze_hash(watch->maze);
    maze_status status = mz_braid(watch->maze, watch->braid, watch->seed, NULL, NULL);
    if (mz_maze_hash(watch->maze) != without)
        mz_say(&watch->step, "loops-opened", NULL, 0);
    return status;
}

/* The current cell is the one that the sentences are about, though the algorithm may have moved on. */
static void mark_cell_in_question(mz_watch *watch)
{
    const mz_explanation *step = &watch->step;
    uint8_t *marks = watch->shown.marks;
    if (watch->done || step->cell == MZ_NO_CELL)
        return;
    for (mz_cell cell = 0; cell < watch->maze->grid.cells; cell++)
        if (marks[cell] == MZ_CURRENT && cell != step->other)
            marks[cell] = (uint8_t)step->next_mark;
    marks[step->cell] = MZ_CURRENT;
    mz_count_marks(&watch->shown, watch->maze->grid.cells);
}

static maze_status show(mz_watch *watch)
{
    maze_status status = mz_explain_step(watch);
    if (status == MAZE_OK && watch->generator && watch->done)
        status = open_loops(watch);
    if (status != MAZE_OK)
        return status;
    if (watch->solver)
        mz_solver_show(watch->solver, &watch->shown);
    else
        mz_generator_show(watch->generator, &watch->shown);
    mark_cell_in_question(watch);
    return mz_colour_sets(watch);
}

maze_status mz_watch_seek(mz_watch *watch, uint64_t step, maze_error *error)
{
    if (watch->done && step >= watch->steps)
        return mz_fail(error, MAZE_OK);
    maze_status status = wind(watch, step, error);
    if (status == MAZE_OK && mz_has_earlier_step(watch))
        status = wind(watch->earlier, watch->steps - 1, error);
    if (status == MAZE_OK)
        status = mz_fail(error, show(watch));
    if (status != MAZE_OK) {
        stop(watch);
        stop(watch->earlier);
    }
    return status;
}

/* Takes over the plan's maze, which is NULL if memory ran out. */
static maze_status create(mz_watch plan, mz_watch **watch, maze_error *error)
{
    mz_watch *made = plan.maze ? mz_allocate(1, sizeof *made) : NULL;
    if (!made) {
        maze_free(plan.maze);
        return mz_fail(error, MAZE_NO_MEMORY);
    }
    *made = plan;
    made->earlier = mz_allocate(1, sizeof *made);
    if (made->earlier) {
        *made->earlier = plan;
        made->earlier->maze = mz_maze_copy(plan.maze);
    }
    made->colours = mz_allocate((size_t)made->maze->grid.cells + 1, sizeof *made->colours);
    made->shown.marks = mz_allocate(made->maze->grid.cells, sizeof *made->shown.marks);
    made->shown.sets = mz_allocate(made->maze->grid.cells, sizeof *made->shown.sets);
    made->drawn_walls = made->generator_kind ? mz_plane(mz_edge_count(&made->maze->grid)) : NULL;
    bool whole = made->earlier && made->earlier->maze && made->colours && made->shown.marks &&
                 made->shown.sets && (made->drawn_walls || made->solver_kind);
    maze_status status = whole ? mz_watch_seek(made, 0, error) : mz_fail(error, MAZE_NO_MEMORY);
    if (status == MAZE_OK && made->drawn_walls)
        memcpy(made->drawn_walls, made->maze->walls,
               mz_words(mz_edge_count(&made->maze->grid)) * sizeof(mz_word));
    if (status == MAZE_OK)
        *watch = made;
    else
        mz_watch_free(made);
    return status;
}

maze_status mz_watch_generator(const maze_recipe *recipe, mz_watch **watch, maze_error *error)
{
    mz_watch plan = {.generator_kind = mz_generator_kind_named(recipe->algorithm),
                     .seed = recipe->seed,
                     .braid = recipe->braid};
    if (!plan.generator_kind)
        return mz_fail_text(error, MAZE_UNKNOWN_NAME, recipe->algorithm);
    maze_status status = mz_lay_out(recipe, NULL, &plan.maze, error);
    return status == MAZE_OK ? create(plan, watch, error) : status;
}

maze_status mz_watch_solver(const char *name, const maze_map *maze, mz_watch **watch, maze_error *error)
{
    const mz_solver_kind *kind = mz_solver_kind_named(name);
    if (!kind)
        return mz_fail_text(error, MAZE_UNKNOWN_NAME, name);
    return create((mz_watch){.maze = mz_maze_copy(maze), .solver_kind = kind}, watch, error);
}

void mz_watch_free(mz_watch *watch)
{
    if (!watch)
        return;
    stop(watch);
    mz_watch_free(watch->earlier);
    mz_release(watch->step.before.entries);
    mz_release(watch->step.after.entries);
    mz_release(watch->colours);
    mz_release(watch->shown.marks);
    mz_release(watch->shown.sets);
    mz_release(watch->drawn_walls);
    maze_free(watch->maze);
    mz_release(watch);
}

void mz_watch_number_cells(mz_watch *watch, bool numbered)
{
    watch->numbered = numbered;
}

const maze_map *mz_watch_maze(const mz_watch *watch)
{
    return watch->maze;
}

mz_watch_status mz_watch_status_of(const mz_watch *watch)
{
    mz_watch_status status = {.algorithm =
                                  watch->solver_kind ? watch->solver_kind->name : watch->generator_kind->name,
                              .steps = watch->steps,
                              .done = watch->done,
                              .too_big = watch->too_big,
                              .route = watch->route,
                              .set_count = watch->shown.set_count};
    if (watch->solver && watch->solver->explorer.hashed)
        status.worlds = watch->solver->explorer.count;
    memcpy(status.counts, watch->shown.counts, sizeof status.counts);
    status.path_is_stack = strcmp(mz_description_of(watch)->heading, "stack") == 0;
    return status;
}

bool mz_watched_world(const mz_watch *watch, mz_world *world)
{
    const mz_solver *solver = watch->solver;
    if (!solver || solver->done || !mz_is_puzzle(watch->maze))
        return false;
    const mz_list *path = &solver->path;
    mz_node node = path->count > 0 ? path->items[path->count - 1] : solver->latest;
    *world = mz_world_of(&solver->explorer, node != MZ_NO_NODE ? node : solver->from);
    return true;
}

/* Past a few areas, one large one is quicker to paint. */
int mz_watch_take_changes(mz_watch *watch, mz_box areas[MZ_MOST_WALL_CHANGES])
{
    const mz_grid *grid = &watch->maze->grid;
    mz_bounds whole = {0};
    int count = 0;
    for (uint32_t edge = 0; watch->drawn_walls && edge < mz_edge_count(grid); edge++) {
        if (mz_bit(watch->drawn_walls, edge) == mz_bit(watch->maze->walls, edge))
            continue;
        mz_bit_put(watch->drawn_walls, edge, mz_bit(watch->maze->walls, edge));
        mz_bounds cell = {0};
        mz_bounds_add_cell(&cell, grid, edge / (uint32_t)grid->kind->edges_per_cell);
        mz_bounds_add(&whole, cell.box);
        if (count++ < MZ_MOST_WALL_CHANGES)
            areas[count - 1] = cell.box;
    }
    if (count <= MZ_MOST_WALL_CHANGES)
        return count;
    areas[0] = whole.box;
    return 1;
}

static uint64_t winning_step(const mz_watch *watch)
{
    return watch->route && watch->route->verdict == MAZE_FOUND ? watch->steps : MZ_LAST_STEP;
}

mz_solver_race mz_solver_race_between(const mz_watch *first, const mz_watch *second)
{
    if (winning_step(first) != winning_step(second))
        return winning_step(first) < winning_step(second) ? MZ_FIRST_WINS : MZ_SECOND_WINS;
    if (winning_step(first) != MZ_LAST_STEP)
        return MZ_DEAD_HEAT;
    return first->done && second->done ? MZ_NOBODY_WINS : MZ_RACE_OPEN;
}
