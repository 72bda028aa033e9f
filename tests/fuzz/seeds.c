/* Usage: fuzz_seeds [FOLDER]
 * Checks that each target accepts its seeds, and that every reader has a target and a seed.
 * With a folder, it saves each seed there as TARGET.NUMBER. */
#include "format/formats.h"
#include "frontend/mazepack.h"
#include "fuzz.h"
#include "generate/generator.h"
#include "recipe/recipe.h"
#include "solve/solver.h"
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>

static const char *folder;
static uint64_t formats_sown;

static void sow(const char *name, bytes seed)
{
    static int number;
    const fuzz_target *target = fuzz_target_named(name);
    const bool accepted = target->run(target, seed.data, seed.size);
    if (!accepted)
        fprintf(stderr, "%s refused:\n%.*s\n", name, (int)seed.size, seed.data);
    REQUIRE(accepted);
    if (!folder)
        return;
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s.%03d", folder, name, ++number);
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(seed.data, 1, seed.size, file) == seed.size && fclose(file) == 0);
}

static const char *target_for(const char *format)
{
    for (size_t i = 0; fuzz_target_at(i); i++)
        for (const char *const *known = fuzz_target_at(i)->formats; *known; known++)
            if (strcmp(*known, format) == 0)
                return fuzz_target_at(i)->name;
    broken(__FILE__, __LINE__, "every format has a target");
}

static void sow_file(const char *format, bytes file)
{
    sow(target_for(format), file);
    if (mz_format_named(format)->recognise)
        sow("detect", file);
    for (size_t i = 0; mz_format_at(i); i++)
        formats_sown |= (uint64_t)(mz_format_at(i) == mz_format_named(format)) << i;
}

static void sow_picture(const maze_picture *picture)
{
    bytes seed = {0};
    bytes_append(&seed, (uint8_t[]){(uint8_t)picture->width, 0}, 2);
    bytes_append(&seed, picture->pixels, picture->stride * (size_t)picture->height);
    sow("picture", seed);
    sow("trace", seed);
    seed.data[1] = 64; /* in colour */
    sow("picture", seed);
    free(seed.data);
}

static void sow_id(const maze_recipe *recipe)
{
    char id[MZ_ID_SIZE];
    mz_write_id(recipe, id);
    sow("id", (bytes){id, strlen(id)});
}

static void sow_ids(void)
{
    for (size_t i = 0; maze_generator_name(i); i++) {
        maze_recipe recipe = maze_default_recipe();
        recipe.algorithm = maze_generator_name(i);
        recipe.grid = nth_grid(mz_generator_kind_at(i)->squares_only ? 0 : i)->name;
        recipe.width = 9;
        recipe.height = 7;
        recipe.seed = i << 4 * i;
        recipe.shape = i % 2 ? maze_shape_name(i / 2) : NULL;
        recipe.braid = (int32_t)(i % 3 * 50);
        recipe.difficulty = (maze_difficulty)(i / 3 % 4);
        recipe.cheeses = i % 5 ? 0 : 3;
        recipe.blocks = recipe.dark = i % 4 == 0;
        sow_id(&recipe);
        recipe.weave = mz_grid_facts_of(recipe.grid).takes_bridges ? 60 : 0;
        recipe.farthest = i % 3 > 0;
        recipe.start_given = !recipe.shape;
        recipe.exit_given = !recipe.shape && !recipe.farthest;
        recipe.start = (maze_xy){1, 3};
        recipe.exit = (maze_xy){5, 5};
        sow_id(&recipe);
    }
    for (size_t i = 0; mz_puzzle_kind_name(i); i++)
        sow_id(&(maze_recipe){.grid = "square",
                              .width = 6,
                              .height = 6,
                              .difficulty = i == 0 ? MAZE_EASY : MAZE_HARD,
                              .puzzle = mz_puzzle_kind_name(i)});
}

static void sow_class_lists(void)
{
    static char lists[][80] = {"Class 3B\n1. MARY-JANE O'NEIL\nSmith, John\n",
                               "Last name;First name;Age\r\n\"LEE\";JOSE\xcc\x81;7\r\n",
                               "学号 姓名\n1 王小明\n合计 1\n"};
    for (size_t i = 0; i < MZ_COUNT(lists); i++)
        sow("names", (bytes){lists[i], strlen(lists[i])});
}

static void sow_run(uint64_t hash)
{
    maze_map *maze = maze_for_run(hash);
    maze_route *route = NULL;
    mz_game *game = NULL;
    REQUIRE(maze_solve(maze, NULL, NULL, &route, NULL) == MAZE_OK);
    REQUIRE(mz_game_create(maze, hash % 2 ? MZ_QUICK_SECONDS : MZ_UNTIMED, mz_route_length(route), &game,
                           NULL) == MAZE_OK);
    mz_game_toggle_marker(game, maze->start);
    mz_game_move(game, route->ways[0]);
    mz_game_step_back(game);
    for (size_t move = 0; move < maze_route_moves(route); move++) {
        mz_game_pass_time(game, 120);
        mz_game_move(game, route->ways[move]);
    }
    const bytes text = bytes_of_run(game, hash);
    sow("stored", text);
    free(text.data);
    mz_game_free(game);
    maze_route_free(route);
    maze_free(maze);
}

static void sow_mouse_commands(void)
{
    static char seeds[][200] = {
        "mazeWidth\nmazeHeight\nwallFront 3\nmoveForward 2\nturnRight\nmoveForward 3\ngetStat score\nwasReset\n"
        "ackReset\ngetStat best-run-effective-distance\n",
        "moveForwardHalf\r\nturnRight45\r\nwallBackLeft\r\nmoveForward -1\r\nturnLeft90\r\nwallFrontRight 2",
        "setWall 0 0 n\nclearWall 3 3 e\nsetColor 1 2 G\nclearColor 1 2\nclearAllColor\nclearAllText\n"
        "setText 2 1 caf\xc3\xa9 au lait\nclearText 9 9\n"};
    for (size_t i = 0; i < MZ_COUNT(seeds); i++)
        sow("mouse", (bytes){seeds[i], strlen(seeds[i])});
}

static void sow_pack(void)
{
    mz_mazepack *pack = mz_mazepack_create();
    bytes text = {0};
    REQUIRE(mz_mazepack_describe(pack, "Title", "Author", NULL) == MAZE_OK);
    for (int i = 0; i < specimen_maze_count(); i += 4) {
        maze_map *maze = specimen_maze(i, 6);
        REQUIRE(mz_mazepack_add(pack, maze, "Name", NULL) == MAZE_OK);
        maze_free(maze);
    }
    REQUIRE(mz_mazepack_write(pack, (maze_sink){bytes_append, &text}, NULL) == MAZE_OK);
    sow("pack", text);
    free(text.data);
    mz_mazepack_free(pack);
}

int main(int count, char **arguments)
{
    folder = count > 1 ? arguments[1] : NULL;
    visit_specimen_files(sow_file);
    for (size_t i = 0; mz_format_at(i); i++)
        REQUIRE(!mz_format_at(i)->read || (formats_sown >> i & 1));
    visit_specimen_pictures(sow_picture);
    char cells[] = {4, 0, 0, 0, 0, 0, 0, 13, 1, 0, 3, 0, 1, 13 + 32, 1, 1, 6};
    sow("cells", (bytes){cells, sizeof cells});
    sow_ids();
    sow_class_lists();
    sow_mouse_commands();
    sow_pack();
    for (uint64_t hash = 0; hash < RUN_MAZES; hash++)
        sow_run(hash);
    return 0;
}
