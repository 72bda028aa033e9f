/* Times the first-person view at 1920x1080, in CPU time on one core: the mouse turns right round and walks
 * on, sixty frames to the second. Sprites are plain discs. */
#include "frontend/first_person.h"
#include "model/items.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WIDTH = 1920, HEIGHT = 1080, KEYS = 12, FRAMES_TO_A_KEY = 12, FRAMES = KEYS * FRAMES_TO_A_KEY };

typedef struct scenario {
    const char *name, *grid;
    int side;
    bool open, blocks;
    int crowd; /* a kind of item that fills the cells round the start, or 0 */
} scenario;

static const scenario scenarios[] = {
    {"squares 20", "square", 20, .open = false},
    {"squares 4096", "square", 4096, .open = false},
    {"blocks 1001", "square", 500, .blocks = true},
    {"hexagons 1000", "hex", 1000, .open = false},
    {"triangles 1000", "triangle", 1000, .open = false},
    {"rings 500", "circle", 500, .open = false},
    {"open squares 8192", "square", 8192, .open = true},
    {"open hexagons 4096", "hex", 4096, .open = true},
    {"open triangles 4096", "triangle", 4096, .open = true},
    {"open rings 2048", "circle", 2048, .open = true},
    {"a field of keys", "square", 200, .open = true, .crowd = MZ_KEY},
    {"a field of gates", "square", 200, .open = true, .crowd = MZ_GATE},
    {"a field of crumbling floor", "square", 200, .open = true, .crowd = MZ_CRUMBLING},
};

static void paint_disc(void *context, const mz_sprite *sprite, uint32_t *pixels, int side)
{
    (void)context;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            if (mz_distance((mz_point){x, y}, sprite->centre) < sprite->size / 2)
                pixels[y * side + x] = 0xffe0a030;
}

static maze_map *maze_for(const scenario *test)
{
    enum { CROWD_REACH = 15 };
    maze_map *maze = NULL;
    maze_recipe recipe = maze_default_recipe();
    recipe.algorithm = "backtracker";
    recipe.grid = test->grid;
    recipe.width = recipe.height = test->side;
    recipe.blocks = test->blocks;
    if (!test->open)
        return maze_generate(&recipe, NULL, &maze, NULL) == MAZE_OK ? maze : NULL;
    if (mz_maze_create(mz_grid_kind_named(test->grid), test->side, test->side, false, &maze, NULL) != MAZE_OK)
        return NULL;
    maze->start = mz_cell_at(&maze->grid, mz_middle(&maze->grid));
    mz_add_exit(maze, maze->grid.cells - 1, NULL);
    for (int y = -CROWD_REACH; test->crowd && y <= CROWD_REACH; y++)
        for (int x = -CROWD_REACH; x <= CROWD_REACH; x++)
            if (x != 0 || y != 0)
                mz_item_put(maze,
                            (mz_item){mz_cell_of(&maze->grid, test->side / 2 + x, test->side / 2 + y),
                                      (uint16_t)test->crowd, 0},
                            NULL);
    return maze;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double ms_to_render(mz_first_person *view, const mz_surface *surface)
{
    static const mz_palette theme = {.scenery = MZ_DAISIES};
    clock_t begun = clock();
    mz_first_person_update(view, 0, 1000.0 / 60);
    if (mz_first_person_render(view, &theme, surface) != MAZE_OK)
        exit(1);
    return 1000.0 * (double)(clock() - begun) / CLOCKS_PER_SEC;
}

static void measure(const scenario *test, const mz_surface *surface)
{
    mz_match *match = NULL;
    if (mz_match_open(&(mz_match_source){.maze = maze_for(test), .unchecked = true}, NULL, &match, NULL) !=
        MAZE_OK)
        exit(1);
    mz_match_set_first_person(match, true);
    mz_first_person *view = mz_first_person_create(match, (mz_sprite_source){NULL, paint_disc});
    if (!view)
        exit(1);
    double first = ms_to_render(view, surface), times[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame % FRAMES_TO_A_KEY == 0) {
            mz_keystroke stroke = {1, .direction = frame / FRAMES_TO_A_KEY % 2 ? MZ_RIGHT : MZ_UP};
            mz_first_person_update(view, mz_match_press(match, stroke), 0);
            mz_match_release(match, stroke);
        }
        times[frame] = ms_to_render(view, surface);
    }
    qsort(times, FRAMES, sizeof *times, ascending);
    printf("%-28s %6.1f %6.1f %6.1f %6.1f\n", test->name, times[FRAMES / 2], times[FRAMES * 95 / 100],
           times[FRAMES - 1], first);
    mz_first_person_free(view);
    mz_match_free(match);
}

/* An argument chooses the scenarios whose names hold it. */
int main(int argc, char **argv)
{
    static uint32_t pixels[WIDTH * HEIGHT];
    printf("%-28s %6s %6s %6s %6s\n", "ms a frame", "median", "95%", "worst", "first");
    for (size_t i = 0; i < sizeof scenarios / sizeof *scenarios; i++)
        if (argc < 2 || strstr(scenarios[i].name, argv[1]))
            measure(&scenarios[i], &(mz_surface){pixels, WIDTH, WIDTH, .height = HEIGHT});
    return 0;
}
