/* A whole front end in plain C, with a screen of characters. It plays every bundled level by direction keys,
 * as the shell does, through the front end's headers alone. */
#include "memory_store.h"

#include "frontend/camera.h"
#include "frontend/match_view.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include <cmocka.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1600, HEIGHT = 1200, PIXELS_PER_CHARACTER = 4 };

/* Walls are '#', and a sprite is the first letter of its name. */
typedef struct screen {
    mz_camera camera;
    char characters[HEIGHT / PIXELS_PER_CHARACTER][WIDTH / PIXELS_PER_CHARACTER];
    mz_colour wall; /* in the maze's look */
    int wall_shapes, veils;
} screen;

static const mz_palette palette = {
    .floor = 0xffffffff, .wall = 0xff000000, .wall_top = 0xff000000, .trail = 0xff0000ff};

static char *character_at(screen *on, mz_point point)
{
    double x = on->camera.origin.x + point.x * on->camera.scale,
           y = on->camera.origin.y + point.y * on->camera.scale;
    assert_true(x >= 0 && x < (double)WIDTH && y >= 0 && y < (double)HEIGHT);
    return &on->characters[(int)y / PIXELS_PER_CHARACTER][(int)x / PIXELS_PER_CHARACTER];
}

static void paint_lines(void *context, const mz_pen *pen, const mz_side *sides, size_t count)
{
    screen *on = context;
    for (size_t i = 0; i < count && pen->colour == on->wall; i++, on->wall_shapes++)
        *character_at(on, sides[i].from) = *character_at(on, sides[i].to) = '#';
}

static void paint_dots(void *context, const mz_pen *pen, const mz_point *centres, size_t count)
{
    (void)pen;
    for (size_t i = 0; i < count; i++)
        *character_at(context, centres[i]) = '.';
}

static void paint_boxes(void *context, const mz_pen *pen, const mz_box *boxes, size_t count)
{
    (void)boxes;
    ((screen *)context)->wall_shapes += pen->colour == ((screen *)context)->wall ? (int)count : 0;
}

static void paint_sprite(void *context, const mz_sprite *sprite)
{
    if (strcmp(sprite->name, "moon") != 0) /* which may be off the screen */
        *character_at(context, sprite->centre) = sprite->name[0];
}

static void paint_raster(void *context, const mz_raster *raster)
{
    for (int i = 0; i < raster->width * raster->height; i++)
        ((screen *)context)->wall_shapes += raster->pixels[i] == ((screen *)context)->wall;
}

static void paint_veil(void *context, const mz_veil *veil)
{
    ((screen *)context)->veils += veil->thickness[0] == 255;
}

/* The mouse must be on the screen where the match says that it is, and a dark maze must be veiled. */
static void draw(const mz_match *match, mz_match_view *view)
{
    static screen on;
    const maze_map *maze = mz_match_maze(match);
    mz_maze_facts facts = mz_facts_of(maze);
    on = (screen){.camera = mz_default_camera(), .wall = mz_palette_for(&palette, facts.details->look).wall};
    mz_camera_resize(&on.camera, WIDTH, HEIGHT, 1, facts.extent);
    while (mz_match_view_update(view, 0, 16, on.camera.scale).moving)
        continue;

    mz_scene scene = {{0, 0, facts.extent.x, facts.extent.y},
                      on.camera.scale,
                      1,
                      true,
                      &palette,
                      {&on, paint_lines, paint_dots, paint_boxes, paint_lines, paint_sprite, paint_raster,
                       paint_veil, NULL},
                      NULL};
    assert_int_equal(mz_scene_board(&scene, maze), MAZE_OK);
    assert_int_equal(mz_scene_match(&scene, view), MAZE_OK);
    mz_match_status status = mz_match_status_of(match);
    assert_true(on.wall_shapes > 0);
    assert_int_equal(*character_at(&on, mz_centre_of(maze, status.at)), 'm');
    assert_int_equal(on.veils, facts.details->dark && !status.won);
}

static bool is_at(const mz_match *match, maze_xy place)
{
    maze_xy at = mz_match_status_of(match).at;
    return at.x == place.x && at.y == place.y;
}

/* MZ_DIRECTIONS stands for the key that waits. */
static mz_events tap(mz_match *match, mz_direction direction)
{
    if (direction == MZ_DIRECTIONS)
        return mz_match_pass_time(match, 20) | mz_match_wait(match);
    mz_keystroke stroke = {.key = 1 + (int)direction, .direction = direction};
    mz_events events = mz_match_pass_time(match, 20) | mz_match_press(match, stroke);
    mz_match_release(match, stroke);
    return events;
}

static maze_map *read_level(const char *path)
{
    memory_file file = file_from_disk(path);
    maze_map *maze = NULL;
    assert_int_equal(maze_read(file.data, file.size, NULL, &maze, NULL), MAZE_OK);
    free(file.data);
    return maze;
}

/* Tries the keys on a match that keeps nothing, and notes those that follow the route. */
static void find_keys(const char *path, const maze_route *route, mz_direction *keys)
{
    mz_match *trial = NULL;
    assert_int_equal(
        mz_match_open(&(mz_match_source){.maze = read_level(path), .untimed = true}, NULL, &trial, NULL),
        MAZE_OK);
    for (size_t move = 0; move < maze_route_moves(route); move++)
        for (keys[move] = MZ_UP;; keys[move]++) {
            assert_true(keys[move] <= MZ_DIRECTIONS);
            if (!(tap(trial, keys[move]) & MZ_MOVED))
                continue;
            if (is_at(trial, maze_route_place(route, move + 1)))
                break;
            mz_match_step_back(trial);
        }
    mz_match_free(trial);
}

static bool note_run(void *context, const mz_saved_run *run)
{
    snprintf(context, 96, "%s", run->file);
    return true;
}

/* As if the program had been quit and started again. */
static mz_match *quit_and_continue(mz_match *match, const mz_store *store, const mz_packs *packs)
{
    mz_match_status before = mz_match_status_of(match);
    mz_match_free(match);
    char file[96] = "";
    mz_list_saved_runs(store, note_run, file);
    assert_int_equal(mz_match_continue(store, file, packs, NULL, &match, NULL), MAZE_OK);
    mz_match_attach(match, store);
    mz_match_status after = mz_match_status_of(match);
    assert_true(after.paused && after.origin == MZ_FROM_LEVEL && is_at(match, before.at));
    assert_true(after.moves == before.moves && after.elapsed_ms == before.elapsed_ms &&
                after.seconds == before.seconds);
    mz_match_set_paused(match, false);
    return match;
}

/* Returns the next level's path. */
static const char *win_level(const char *path, const mz_store *store, const mz_packs *packs)
{
    mz_match *match = NULL;
    maze_route *route = NULL;
    assert_int_equal(mz_match_open(&(mz_match_source){.maze = read_level(path), .path = path, .packs = packs},
                                   NULL, &match, NULL),
                     MAZE_OK);
    mz_match_attach(match, store);
    assert_int_equal(maze_solve(mz_match_maze(match), NULL, NULL, &route, NULL), MAZE_OK);
    mz_direction keys[2000] = {0};
    size_t moves = maze_route_moves(route);
    assert_true(moves < sizeof keys / sizeof *keys);
    find_keys(path, route, keys);

    mz_match_view *view = mz_match_view_create(match);
    draw(match, view);
    for (size_t move = 0; move < moves; move++) {
        if (move == (moves + 1) / 2) {
            mz_match_view_free(view);
            match = quit_and_continue(match, store, packs);
            view = mz_match_view_create(match);
            draw(match, view);
        }
        mz_match_view_update(view, tap(match, keys[move]), 0, 20);
    }
    if (maze_route_verdict(route) == MAZE_NO_WAY) {
        assert_true(mz_match_status_of(match).may_have_no_way_out);
        mz_match_view_update(view, mz_match_claim_no_way(match), 0, 20);
    }
    draw(match, view);

    mz_match_status status = mz_match_status_of(match);
    char key[MZ_RECORD_KEY_SIZE], left_over[96] = "";
    mz_maze_key(mz_match_maze(match), key);
    mz_list_saved_runs(store, note_run, left_over);
    assert_true(status.won && status.moves == moves && !*left_over);
    assert_int_equal(store->record(store->context, key).stars, 3);
    size_t next = 0;
    bool has_next = mz_find_level(packs, status.next_level, &next) != NULL;
    maze_route_free(route);
    mz_match_view_free(view);
    mz_match_free(match);
    return has_next ? mz_level_path(packs, next) : NULL;
}

static void every_level_is_won_drawn_saved_and_continued(void **state)
{
    (void)state;
    memory_file list = file_from_disk(LEVELS_DIR "/packs.txt");
    mz_packs *packs = NULL;
    assert_int_equal(mz_packs_read(list.data, list.size, LEVELS_DIR, &packs, NULL), MAZE_OK);
    memory_store store;
    open_memory_store(&store);

    size_t won = 0, listed = 0;
    for (const char *path = mz_level_path(packs, 0); path; won++)
        path = win_level(path, &store.store, packs);
    for (size_t i = 0; mz_pack_at(packs, i); i++)
        listed += mz_pack_at(packs, i)->level_count;
    assert_true(won >= 32 && won == listed && store.records.count == won);

    close_memory_store(&store);
    mz_packs_free(packs);
    free(list.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_level_is_won_drawn_saved_and_continued)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
