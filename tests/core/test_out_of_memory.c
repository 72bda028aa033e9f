/* Each allocation of each job is refused in turn: an error, no leak, and what the caller had is unchanged. */
#include "../front_end/memory_store.h"
#include "format/formats.h"
#include "frontend/cell_list.h"
#include "frontend/files.h"
#include "frontend/little_mouse.h"
#include "frontend/match_view.h"
#include "frontend/pages.h"
#include "frontend/records.h"
#include "frontend/series.h"
#include "frontend/trace.h"
#include "frontend/worksheets.h"
#include "play/endless_mazes.h"
#include "play/saved_run.h"
#include "play/sight.h"
#include "rationing.h"
#include "scene/tints.h"
#include "support/doodles.h"
#include "support/prints.h"
#include "support/specimens.h"
#include "watch/watch.h"

#include <stdio.h>
#include <stdlib.h>

static maze_status teach_and_finish(mz_watch *watch)
{
    static const mz_palette palette;
    static mz_diagram diagram;
    const mz_diagram_request request = {{0, 0, 800, 400}, 20, 0.5, &palette};
    maze_status status = mz_watch_seek(watch, 3, &last_error);
    if (status == MAZE_OK)
        status = mz_fail(&last_error, mz_lay_out_diagram(watch, &request, &diagram));
    return status == MAZE_OK ? mz_watch_seek(watch, MZ_LAST_STEP, &last_error) : status;
}

static void generate_and_watch(const maze_recipe *recipe)
{
    maze_map *whole = NULL;
    assert_ok(maze_generate(recipe, NULL, &whole, NULL));
    while (another_round()) {
        maze_map *maze = NULL;
        assert_all_or_nothing(maze_generate(recipe, NULL, &maze, &last_error), maze);
        maze_free(maze);
    }
    while (!recipe->blocks && !recipe->cheeses && another_round()) {
        mz_watch *watch = NULL;
        assert_all_or_nothing(mz_watch_generator(recipe, &watch, &last_error), watch);
        if (watch && RUNS_OUT(teach_and_finish(watch)))
            assert_ok(mz_watch_seek(watch, MZ_LAST_STEP, NULL));
        assert_true(!watch || mz_maze_hash(watch->maze) == mz_maze_hash(whole));
        mz_watch_free(watch);
    }
    maze_free(whole);
}

static void generating(void **state)
{
    (void)state;
    static const uint8_t islands[] = {0, 255, 255, 255, 0, 0, 255, 255, 255, 0, 255, 255, 0, 255, 255};
    const maze_picture mask = {islands, 5, 3, 5};
    maze_recipe recipe = maze_default_recipe();
    recipe.width = 12;
    recipe.height = 7;
    for (size_t i = 0; (recipe.algorithm = maze_generator_name(i)) != NULL; i++)
        for (size_t grid = 0; (recipe.grid = mz_grid_name_at(grid)) != NULL; grid++)
            for (int shaped = 0; shaped < 2 && !(grid > 0 && mz_generator_kind_at(i)->squares_only);
                 shaped++) {
                recipe.mask = shaped && i % 2 ? &mask : NULL;
                recipe.shape = shaped && !recipe.mask ? maze_shape_name(i / 2) : NULL;
                recipe.braid = 50 * shaped;
                generate_and_watch(&recipe);
            }
    while (another_round())
        RUNS_OUT(maze_recipe_from_id("SU20-GN6YC5J", &recipe, &last_error));
    recipe.width = recipe.height = 5;
    recipe.difficulty = MAZE_HARD;
    recipe.cheeses = MZ_MAX_CHEESES;
    recipe.blocks = true;
    generate_and_watch(&recipe);
    recipe.difficulty = MAZE_ANY_DIFFICULTY;
    recipe.weave = recipe.braid = 50;
    recipe.farthest = true;
    generate_and_watch(&recipe);
}

/* Only past 2^18 cells does Kruskal work in bands, and keep a list of the walls between them. */
static void generating_in_bands(void **state)
{
    (void)state;
    maze_recipe recipe = maze_default_recipe();
    recipe.width = 64;
    recipe.height = 4100;
    while (another_round()) {
        maze_map *maze = NULL;
        assert_all_or_nothing(maze_generate(&recipe, NULL, &maze, &last_error), maze);
        maze_free(maze);
    }
}

static void solve_and_watch(const maze_map *maze, const char *solver)
{
    maze_route *whole = NULL;
    if (maze_solve(maze, solver, NULL, &whole, NULL) == MAZE_PLAIN_ONLY)
        return;
    while (another_round()) {
        maze_route *route = NULL;
        assert_all_or_nothing(maze_solve(maze, solver, NULL, &route, &last_error), route);
        maze_route_free(route);
    }
    while (another_round()) {
        mz_watch *watch = NULL;
        assert_all_or_nothing(mz_watch_solver(solver, maze, &watch, &last_error), watch);
        if (watch && RUNS_OUT(teach_and_finish(watch)))
            assert_ok(mz_watch_seek(watch, MZ_LAST_STEP, NULL));
        assert_true(!watch || mz_route_length(watch->route) == mz_route_length(whole));
        mz_watch_free(watch);
    }
    maze_route_free(whole);
}

static void solving(void **state)
{
    (void)state;
    for (int index = 0; index <= specimen_maze_count(); index++) {
        maze_map *maze = index < specimen_maze_count() ? specimen_maze(index, 7) : sketch("E.E");
        if (index == specimen_maze_count()) /* won before the first move */
            maze->start = 0;
        for (size_t i = 0; maze_solver_name(i); i++)
            solve_and_watch(maze, maze_solver_name(i));
        maze_free(maze);
    }
}

static void checking_and_drawing(void **state)
{
    (void)state;
    uint32_t pixels[8 * 8];
    const mz_raster raster = {pixels, 8, 8, 0, 0, 1};
    for (int index = 0; index < specimen_maze_count(); index++) {
        maze_map *maze = specimen_maze(index, 4);
        while (another_round()) {
            mz_check *check = NULL;
            assert_all_or_nothing(mz_check_maze(maze, NULL, &check, &last_error), check);
            if (check) {
                ration();
                was_refused(!mz_raster_maze(&raster, maze, 1, 2) ||
                            !mz_raster_tints(&raster, check, &(mz_tints){0}));
            }
            mz_check_free(check);
        }
        maze_free(maze);
    }
}

static void read_file(const char *format, bytes file)
{
    while (another_round()) {
        maze_map *maze = NULL;
        assert_all_or_nothing(maze_read(file.data, file.size, format, &maze, &last_error), maze);
        maze_free(maze);
    }
}

static void read_picture(const maze_picture *picture)
{
    while (another_round()) {
        maze_map *maze = NULL;
        mz_reading reading;
        assert_all_or_nothing(mz_read_picture(picture, &reading, &maze, &last_error), maze);
        maze_free(maze);
    }
}

static void reading_photos(void **state)
{
    (void)state;
    for (int blocks = 0; blocks < 2; blocks++) {
        maze_map *drawn = printable_maze(4, 4, blocks ? "diamond" : NULL, blocks, 1);
        const print photo = print_maze(drawn, (print_style){12, 2, TILTED | SHADOWED | ROUTED | MARKED, 1});
        const mz_picture_options options = {.columns = blocks ? 0 : 4};
        while (another_round()) {
            maze_map *maze = NULL;
            mz_reading reading;
            assert_all_or_nothing(
                mz_read_colour_picture(&photo.picture, &options, NULL, &reading, NULL, &maze, &last_error),
                maze);
            maze_free(maze);
        }
        free_print(photo);
        maze_free(drawn);
    }
}

static void reading_a_negative(void **state)
{
    (void)state;
    enum { SIDE = 11 };
    maze_map *drawn = printable_maze(SIDE / 2, SIDE / 2, NULL, true, 1);
    uint8_t greys[SIDE * SIDE];
    assert_int_equal(drawn->grid.cells, sizeof greys);
    for (mz_cell cell = 0; cell < sizeof greys; cell++)
        greys[cell] = mz_is_floor(drawn, cell) ? 0 : 255;
    while (another_round()) {
        maze_map *maze = NULL;
        mz_reading reading;
        assert_all_or_nothing(
            mz_read_picture(&(maze_picture){greys, SIDE, SIDE, SIDE}, &reading, &maze, &last_error), maze);
        assert_true(!maze || maze->grid.width == SIDE);
        maze_free(maze);
    }
    maze_free(drawn);
}

static void tracing(void **state)
{
    (void)state;
    maze_map *drawn = generated("kruskal", "square", 3, 3, 1);
    const doodle photo = draw_doodle(drawn, (doodle_style){9, SHADED | SOLVED, COLOURS, 1});
    const mz_corners corners = {{{15, 15}, {58, 15}, {58, 58}, {15, 58}}};
    while (another_round()) {
        maze_map *maze = NULL;
        mz_reading reading;
        assert_all_or_nothing(mz_trace_picture(&photo.picture, &(mz_picture_options){.corners = &corners},
                                               NULL, &reading, NULL, &maze, &last_error),
                              maze);
        maze_free(maze);
    }
    free((void *)photo.picture.pixels);
    maze_free(drawn);
}

static void reading_and_writing(void **state)
{
    (void)state;
    visit_specimen_files(read_file);
    const mz_listed_cell cells[] = {{{0, 0}, 13, true, false}, {{1, 0}, 7, false, true}};
    const char stray[] = "11111\n10501\n11111";
    mz_reading reading;
    while (another_round()) {
        maze_map *maze = NULL;
        const mz_cell_list list = {.cells = cells, .count = MZ_COUNT(cells)};
        assert_all_or_nothing(mz_read_cell_list(&list, &reading, &maze, &last_error), maze);
        maze_free(maze);
    }
    while (another_round()) { /* it is read again with each wall that might be offered */
        maze_map *maze = NULL;
        ration();
        was_refused(maze_read(stray, strlen(stray), NULL, &maze, NULL) == MAZE_NO_MEMORY);
    }
    visit_specimen_pictures(read_picture);
    maze_map *maze = specimen_maze(0, 4);
    for (size_t i = 0; mz_format_at(i); i++)
        while (mz_format_at(i)->write && another_round()) {
            bytes file = {0};
            const maze_sink sink = {bytes_append, &file};
            assert_all_or_nothing(maze_write(maze, mz_format_at(i)->name, sink, &last_error), file.data);
            free(file.data);
        }
    maze_free(maze);
}

static void playing(void **state)
{
    (void)state;
    const char run[] = "mousemaze-run 1 maze 7 seconds 9 helped 1 markers 1 steps 3 0b5b5z clock 20";
    maze_map *maze = sketch("S...E");
    while (another_round()) {
        mz_game *game = NULL;
        assert_all_or_nothing(mz_game_create(maze, 30, 4, &game, &last_error), game);
        if (game && RUNS_OUT(mz_run_read(game, 7, run, strlen(run), &last_error)))
            assert_true(game->phase == MZ_READY && game->seconds == 30 && !game->helped && !game->step_count);
        mz_game_free(game);
    }
    while (another_round()) { /* a command that cannot be recorded does not happen */
        mz_game *game = NULL;
        assert_ok(mz_game_create(maze, 30, 4, &game, NULL));
        ration();
        bool done = mz_game_toggle_marker(game, 2);
        for (int i = 0; done && i < 50; i++) {
            const mz_cell before = mz_game_cell(game);
            done = (i % 2 ? mz_game_step_back(game) : mz_game_move(game, MZ_EAST)) & MZ_MOVED;
            assert_int_equal(mz_game_cell(game) != before, done);
        }
        was_refused(!done);
        mz_game_free(game);
    }
    while (another_round()) {
        ration();
        mz_sight *sight = mz_sight_create(maze);
        if (sight)
            mz_sight_look(sight, 0);
        assert_true(!sight || sight->visible_count == 5);
        was_refused(!sight || sight->seen.count < 5);
        mz_sight_free(sight);
    }
    maze_free(maze);
}

static void ignore_sides(void *context, const mz_pen *pen, const mz_side *sides, size_t count)
{
    (void)context, (void)pen, (void)sides, (void)count;
}

static void ignore_dots(void *context, const mz_pen *pen, const mz_point *centres, size_t count)
{
    (void)context, (void)pen, (void)centres, (void)count;
}

static void ignore_boxes(void *context, const mz_pen *pen, const mz_box *boxes, size_t count)
{
    (void)context, (void)pen, (void)boxes, (void)count;
}

static void ignore_sprite(void *context, const mz_sprite *sprite)
{
    (void)context, (void)sprite;
}

static void ignore_raster(void *context, const mz_raster *raster)
{
    (void)context, (void)raster;
}

static void ignore_veil(void *context, const mz_veil *veil)
{
    (void)context, (void)veil;
}

static void painting_scenes(void **state)
{
    (void)state;
    const mz_palette palette = {.scenery = MZ_DAISIES};
    for (int index = 0; index < 2 * specimen_maze_count(); index++) {
        maze_map *maze = specimen_maze(index / 2, 3);
        maze->details.dark = true;
        maze->details.look = (mz_look)(index / 2 % MZ_LOOKS);
        const mz_scene scene = {{0, 0, 3, 3},
                                index % 2 ? 30 : 5,
                                1,
                                true,
                                &palette,
                                {NULL, ignore_sides, ignore_dots, ignore_boxes, ignore_sides, ignore_sprite,
                                 ignore_raster, ignore_veil, NULL},
                                NULL};
        static uint32_t pixels[90 * 90];
        const int side = (int)(3 * scene.scale);
        const mz_surface surface = {pixels, (size_t)side, side, side, 0, 0, scene.scale};
        mz_editor *editor = NULL;
        mz_match *match = NULL;
        mz_check *check = NULL;
        assert_ok(mz_editor_create(mz_maze_copy(maze), &editor, NULL));
        assert_ok(mz_check_maze(maze, NULL, &check, NULL));
        assert_ok(mz_match_open(&(mz_match_source){.maze = maze}, NULL, &match, NULL));
        mz_match_view *view = mz_match_view_create(match);
        while (another_round()) {
            ration();
            was_refused(
                mz_scene_board(&scene, maze) || mz_scene_board_on_lawn(&scene, maze, &surface) ||
                mz_scene_match(&scene, view) ||
                mz_scene_editor(&scene, editor,
                                &(mz_editor_view){.overlays = {check, true, true, true, true}}) ||
                mz_scene_figure(&scene,
                                &(mz_figure){maze, check->route, MZ_CHILD_FIGURE, .shading = check}) ||
                mz_scene_figure(&scene, &(mz_figure){maze, .style = MZ_OUTLINE_FIGURE, .wall_width = 0.2}));
        }
        mz_match_view_free(view);
        mz_match_free(match);
        mz_check_free(check);
        mz_editor_free(editor);
    }
}

/* A run that cannot be saved or continued for want of memory is never taken for a damaged one. */
static void opening_and_continuing(void **state)
{
    (void)state;
    static const char list[] = "mousemaze-packs 1\npack: a\ntitle: A\nlevels: 1 2\npack: b\nlevels: 3";
    while (another_round()) {
        mz_packs *packs = NULL;
        assert_all_or_nothing(mz_packs_read(list, strlen(list), "", &packs, &last_error), packs);
        mz_packs_free(packs);
    }
    maze_recipe recipe = maze_default_recipe();
    recipe.width = recipe.height = 3;
    recipe.dark = true;
    const mz_match_source source = {
        .origin = MZ_FROM_QUICK, .recipe = &recipe, .name = "name", .note = "note", .path = "path"};
    while (another_round()) {
        mz_match *match = NULL;
        assert_all_or_nothing(mz_match_open(&source, NULL, &match, &last_error), match);
        mz_match_free(match);
    }
    while (another_round()) {
        memory_store disk;
        open_memory_store(&disk);
        mz_match *match = NULL;
        assert_ok(mz_match_open(&source, NULL, &match, NULL));
        mz_match_attach(match, &disk.store);
        assert_ok(mz_match_play_moves(match, "RD", NULL));
        mz_match_free(match);
        match = NULL;
        assert_all_or_nothing(
            mz_match_continue(&disk.store, disk.files[1].name, NULL, NULL, &match, &last_error), match);
        assert_true(disk.file_count == 2 && !file_in(&disk, MZ_DAMAGED_RUN_FILE));
        mz_match_free(match);
        close_memory_store(&disk);
    }
}

static void making_endless_mazes(void **state)
{
    (void)state;
    while (another_round()) {
        maze_map *maze = NULL;
        assert_all_or_nothing(mz_make_endless_maze(1, MZ_TRICK_KEYS, NULL, &maze, &last_error), maze);
        maze_free(maze);
    }
}

static void playing_little_mouse(void **state)
{
    (void)state;
    while (another_round()) {
        mz_little_mouse *little = NULL;
        assert_all_or_nothing(mz_little_create(0, 1, &little, &last_error), little);
        mz_little_free(little);
    }
}

static void keeping_records(void **state)
{
    (void)state;
    char text[1024] = "mousemaze-progress 1\nmaze A 3 5\n";
    for (int key = 0; key < 30; key++)
        snprintf(text + strlen(text), 32, "maze %d 1 -\n", key);
    while (another_round()) {
        mz_records records = {0};
        ration();
        if (!was_refused(mz_records_add(&records, &(mz_record){"A", 1, false, 9}) == MAZE_NO_MEMORY) &&
            RUNS_OUT(mz_records_read(&records, text, strlen(text), &last_error)))
            assert_true(records.count == 1 && records.items[0].stars == 1);
        mz_records_free(&records);
    }
}

static void skip_text(void *context, const mz_page_text *text)
{
    (void)context;
    (void)text;
}

static maze_status require_route(void *context, const mz_figure *figure, mz_placement placement)
{
    (void)context;
    (void)placement;
    assert_non_null(figure->route);
    return MAZE_OK;
}

/* A want of memory is never printed as a maze that has no answer. */
static void printing_answers(void **state)
{
    (void)state;
    const mz_series series = {maze_default_recipe(), 1, true, true, true};
    const mz_worksheet sheet = {.count = 1, .per_page = 1, .answers = true};
    while (another_round()) {
        maze_map *maze = NULL;
        assert_all_or_nothing(mz_series_maze(&series, 0, NULL, &maze, &last_error), maze);
        if (maze) {
            ration();
            was_refused(
                mz_paint_worksheet_page(&sheet, 1, (mz_point){612, 792}, &(mz_worksheet_entry){.maze = maze},
                                        &(mz_page_painter){.text = skip_text, .figure = require_route},
                                        NULL) == MAZE_NO_MEMORY);
        }
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test_setup(generating, start_afresh),
                                       cmocka_unit_test_setup(generating_in_bands, start_afresh),
                                       cmocka_unit_test_setup(solving, start_afresh),
                                       cmocka_unit_test_setup(checking_and_drawing, start_afresh),
                                       cmocka_unit_test_setup(reading_and_writing, start_afresh),
                                       cmocka_unit_test_setup(printing_answers, start_afresh),
                                       cmocka_unit_test_setup(reading_photos, start_afresh),
                                       cmocka_unit_test_setup(reading_a_negative, start_afresh),
                                       cmocka_unit_test_setup(tracing, start_afresh),
                                       cmocka_unit_test_setup(playing, start_afresh),
                                       cmocka_unit_test_setup(painting_scenes, start_afresh),
                                       cmocka_unit_test_setup(opening_and_continuing, start_afresh),
                                       cmocka_unit_test_setup(making_endless_mazes, start_afresh),
                                       cmocka_unit_test_setup(playing_little_mouse, start_afresh),
                                       cmocka_unit_test_setup(keeping_records, start_afresh)};
    return cmocka_run_group_tests(tests, NULL, report_refusals);
}
