/* How long the editor keeps its caller waiting, in milliseconds of CPU time. docs/performance.md has the
 * figures.
 *
 *     bench_editing cancel SIDE [STYLE [JOB [GENERATOR]]]
 *         each slow job's longest gap between calls to its monitor
 *     bench_editing direct SIDE [STYLE]
 *         each command that takes no monitor, among 65,535 cheeses
 *
 * A style is a grid's name, or "blocks". */
#include "frontend/check.h"
#include "frontend/editor.h"
#include "model/model.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double now(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static void require(maze_status status)
{
    if (status != MAZE_OK) {
        fprintf(stderr, "failed with status %d\n", (int)status);
        exit(EXIT_FAILURE);
    }
}

typedef struct stopwatch {
    double began, last_call, longest_gap, gap_ended;
} stopwatch;

static bool note_call(void *context, double done)
{
    (void)done;
    stopwatch *watch = context;
    double time = now();
    if (time - watch->last_call > watch->longest_gap) {
        watch->longest_gap = time - watch->last_call;
        watch->gap_ended = time - watch->began;
    }
    watch->last_call = time;
    return true;
}

static maze_recipe recipe_of(const char *style, int side)
{
    maze_recipe recipe = maze_default_recipe();
    recipe.blocks = strcmp(style, "blocks") == 0;
    recipe.grid = recipe.blocks ? "square" : style;
    recipe.width = recipe.height = strcmp(style, "circle") == 0 ? side / 2 : side;
    return recipe;
}

static maze_map *blank_of(const maze_recipe *recipe)
{
    int side = recipe->blocks ? 2 * recipe->width + 1 : recipe->width;
    maze_map *maze = NULL;
    require(mz_blank_maze(recipe->grid, side, side, recipe->blocks, &maze, NULL));
    return maze;
}

typedef enum canvas { BLANK, WALLED_UP, GENERATED, WITH_PORTALS, NO_CANVAS } canvas;

/* In place of an mz_edit_kind. */
enum { CHECK = -1, GENERATE = -2 };

static const struct job {
    const char *name;
    int kind;
    canvas canvas;
    const char *shape;
} jobs[] = {{"resize", MZ_GROW, BLANK, NULL},          {"reshape", MZ_RESHAPE, BLANK, "star"},
            {"transform", MZ_TRANSFORM, BLANK, NULL},  {"convert", MZ_CONVERT, GENERATED, NULL},
            {"fill", MZ_FILL_AREA, BLANK, NULL},       {"random", MZ_FILL_RANDOMLY, BLANK, NULL},
            {"finish", MZ_FINISH, WALLED_UP, NULL},    {"solvable", MZ_MAKE_SOLVABLE, WALLED_UP, NULL},
            {"check", CHECK, GENERATED, NULL},         {"portals", CHECK, WITH_PORTALS, NULL},
            {"generate", GENERATE, NO_CANVAS, "heart"}};

/* NULL if the maze is too large to hold portals. */
static mz_editor *editor_for(canvas kind, const maze_recipe *recipe)
{
    maze_map *maze = NULL;
    mz_editor *editor = NULL;
    if (kind == GENERATED || kind == WITH_PORTALS)
        require(maze_generate(recipe, NULL, &maze, NULL));
    else
        maze = blank_of(recipe);
    if (kind == WALLED_UP)
        mz_wall_up(maze);
    require(mz_editor_create(maze, &editor, NULL));
    mz_cell cell = maze->grid.cells / 2;
    for (; kind == WITH_PORTALS && maze->item_count < 3; cell++)
        if (mz_is_floor(maze, cell)) {
            maze_status status =
                mz_editor_press(editor, mz_item_tool(MZ_PORTAL), mz_centre(&maze->grid, cell), false, NULL);
            if (status == MAZE_TOO_COMPLEX) {
                mz_editor_free(editor);
                return NULL;
            }
            require(status);
            require(mz_editor_release(editor, NULL));
        }
    return editor;
}

static void time_job(const struct job *job, const char *style, int side, const char *generator)
{
    maze_recipe recipe = recipe_of(style, side);
    recipe.algorithm = generator ? generator : recipe.algorithm;
    mz_editor *editor = job->canvas == NO_CANVAS ? NULL : editor_for(job->canvas, &recipe);
    if (!editor && job->canvas == WITH_PORTALS)
        return;
    recipe.shape = job->shape;
    recipe.braid = 50;
    mz_edit edit = {
        .rooms = -1, .recipe = &recipe, .transform = MZ_ROTATE_RIGHT, .point = {side / 2.0, side / 4.0}};
    mz_edit_result result = {0};
    mz_check *check = NULL;
    stopwatch watch = {.began = now(), .last_call = now()};
    const maze_monitor monitor = {note_call, &watch};
    maze_status status;
    if (job->kind == GENERATE) {
        status = maze_generate(&recipe, &monitor, &result.maze, NULL);
    } else if (job->kind == CHECK) {
        status = mz_check_maze(mz_editor_maze(editor), &monitor, &check, NULL);
    } else {
        edit.kind = (mz_edit_kind)job->kind;
        status = mz_compute_edit(editor, &edit, &monitor, &result, NULL);
    }
    note_call(&watch, 1);
    if (status != MAZE_SQUARES_ONLY) {
        require(status);
        printf("%-8s %-9s longest gap %5.0f, ending at %5.0f of %5.0f", style, job->name, watch.longest_gap,
               watch.gap_ended, watch.last_call - watch.began);
        if (editor && result.maze) {
            require(mz_editor_replace(editor, result.maze, NULL));
            result.maze = NULL;
            printf("; replace %4.0f", now() - watch.last_call);
        }
        printf("\n");
        fflush(stdout);
    }
    maze_free(result.maze);
    mz_check_free(check);
    mz_editor_free(editor);
}

static maze_status stroke(mz_editor *editor, mz_tool tool, double from, double to, bool erase)
{
    mz_point extent = mz_editor_maze(editor)->grid.extent;
    maze_status status =
        mz_editor_press(editor, tool, (mz_point){extent.x * from, extent.y * from}, erase, NULL);
    if (status == MAZE_OK)
        status = mz_editor_drag(editor, (mz_point){extent.x * to, extent.y * to}, NULL);
    return status == MAZE_OK ? mz_editor_release(editor, NULL) : status;
}

/* Prints the time since the last lap. */
static void lap(const char *command, maze_status status, double *since)
{
    if (status == MAZE_OK)
        printf(" %s %.0f,", command, now() - *since);
    fflush(stdout);
    *since = now();
}

static void time_commands(const char *style, int side)
{
    enum { CHEESES = MZ_MAX_ITEMS - 1 };
    maze_recipe recipe = recipe_of(style, side);
    maze_map *maze = blank_of(&recipe), *piece = NULL;
    mz_cell stride = maze->grid.cells / (CHEESES + CHEESES / 8) + (maze->grid.cells < 2 * CHEESES);
    for (mz_cell cell = 0; cell < maze->grid.cells && maze->item_count < CHEESES; cell += stride)
        if (mz_is_floor(maze, cell) && cell != maze->start)
            require(mz_add_exit(maze, cell, NULL));
    printf("%s:", style);
    mz_editor *editor = NULL;
    double since = now();
    lap("create", mz_editor_create(maze, &editor, NULL), &since);
    if (!mz_tool_is_slow(MZ_TOOL_FILL, maze)) {
        mz_check *check = NULL;
        lap("check", mz_check_maze(maze, NULL, &check, NULL), &since);
        mz_check_free(check);
        lap("fill", stroke(editor, MZ_TOOL_FILL, 0.5, 0.5, false), &since);
        lap("undo", mz_editor_undo(editor, NULL), &since);
        mz_edit halve = {.kind = MZ_RESIZE, .size = {maze->grid.width / 2, maze->grid.height / 2}};
        mz_edit_result result = {0};
        lap("halve", mz_compute_edit(editor, &halve, NULL, &result, NULL), &since);
        maze_free(result.maze);
    }
    mz_editor *snapshot = mz_editor_snapshot(editor);
    lap("snapshot", snapshot ? MAZE_OK : MAZE_NO_MEMORY, &since);
    mz_editor_free(snapshot);
    since = now();
    lap("wall", stroke(editor, MZ_TOOL_WALL, 0.2, 0.8, false), &since);
    lap("erase", stroke(editor, mz_item_tool(MZ_EXIT), 0.2, 0.8, true), &since);
    lap("key", stroke(editor, mz_item_tool(MZ_KEY), 0.4, 0.6, false), &since);
    lap("undo", mz_editor_undo(editor, NULL), &since);
    lap("details", mz_editor_set_details(editor, &(mz_details){.seconds = 9}, NULL), &since);
    lap("select", stroke(editor, MZ_TOOL_SELECT, 0, 0.6, false), &since);
    lap("copy", mz_editor_copy(editor, &piece, NULL), &since);
    lap("move", stroke(editor, MZ_TOOL_SELECT, 0.3, 0.35, false), &since);
    lap("rotate", mz_editor_transform(editor, MZ_ROTATE_LEFT, NULL), &since);
    lap("paste", mz_editor_paste(editor, piece, (mz_point){0, 0}, NULL), &since);
    lap("clear", mz_editor_clear(editor, NULL), &since);
    lap("undo", mz_editor_undo(editor, NULL), &since);
    maze_map *blank = blank_of(&recipe);
    mz_wall_up(blank);
    lap("new, walled up", MAZE_OK, &since);
    maze_free(blank);
    printf("\n");
    maze_free(piece);
    mz_editor_free(editor);
}

int main(int count, char **words)
{
    if (count < 3) {
        fprintf(stderr, "usage: bench_editing cancel|direct SIDE [STYLE [JOB [GENERATOR]]]\n");
        return EXIT_FAILURE;
    }
    int side = (int)strtol(words[2], NULL, 10);
    bool direct = strcmp(words[1], "direct") == 0;
    for (size_t i = 0; i == 0 || mz_grid_name_at(i - 1); i++) {
        const char *style = i == 0 ? "blocks" : mz_grid_name_at(i - 1);
        if (count > 3 && strcmp(words[3], style) != 0)
            continue;
        if (direct)
            time_commands(style, side);
        for (size_t job = 0; !direct && job < MZ_COUNT(jobs); job++)
            if (count <= 4 || strcmp(words[4], jobs[job].name) == 0)
                time_job(&jobs[job], style, side, count > 5 ? words[5] : NULL);
    }
    return EXIT_SUCCESS;
}
