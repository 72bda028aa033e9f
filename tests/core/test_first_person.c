/* The first-person view: its rays against every wall in turn, its steering, its records and its pictures. */
#include "first_person/view_state.h"
#include "support/specimens.h"
#include "support/stored_match.h"

enum { WIDTH = 96, HEIGHT = 60, PIXELS = WIDTH * HEIGHT };

#define GREY 0xff909090
static const mz_palette theme = {MZ_DAISIES,       .floor = GREY,     .pebble = GREY, .wall = GREY,
                                 .wall_top = GREY, .wall_edge = GREY, .shadow = GREY, .leaf = GREY,
                                 .petal = GREY,    .blossom = GREY,   .night = GREY,  .primary = GREY};

/* Where a ray meets a line, or HUGE_VAL. */
static double depth_to_line(mz_point eye, mz_point ray, mz_point a, mz_point b)
{
    double ex = b.x - a.x, ey = b.y - a.y, cross = ray.x * ey - ray.y * ex;
    double depth = ((a.x - eye.x) * ey - (a.y - eye.y) * ex) / cross,
           share = ((a.x - eye.x) * ray.y - (a.y - eye.y) * ray.x) / cross;
    return depth > 0 && share >= 0 && share <= 1 ? depth : HUGE_VAL;
}

static double depth_to_post(mz_point eye, mz_point ray, mz_point post)
{
    double b = (post.x - eye.x) * ray.x + (post.y - eye.y) * ray.y,
           root = b * b - pow(mz_distance(eye, post), 2) + MZ_POST_RADIUS * MZ_POST_RADIUS;
    return b > 0 && root > 0 ? b - sqrt(root) : HUGE_VAL;
}

/* It tries every wall of the maze. */
static double nearest_wall(const maze_map *maze, mz_point eye, mz_point ray)
{
    double nearest = MZ_FARTHEST_SIGHT;
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
        mz_link links[MZ_MAX_WAYS];
        mz_side sides[MZ_MAX_WAYS];
        mz_links(&maze->grid, cell, links);
        for (int way = maze->grid.kind->sides(&maze->grid, cell, sides);
             mz_is_floor(maze, cell) && way-- > 0;) {
            if (mz_link_open(maze, links[way]))
                continue;
            mz_point a = sides[way].from, b = sides[way].to, inwards = {a.y - b.y, b.x - a.x};
            double shift = maze->blocks ? 0 : MZ_WALL_REACH / mz_distance(a, b);
            nearest = fmin(nearest,
                           depth_to_line(eye, ray, mz_moved(a, inwards, shift), mz_moved(b, inwards, shift)));
            if (!maze->blocks)
                nearest = fmin(nearest, fmin(depth_to_post(eye, ray, a), depth_to_post(eye, ray, b)));
        }
    }
    return nearest;
}

static void rays_stop_at_the_nearest_wall(void **state)
{
    (void)state;
    mz_random random = mz_random_from(17);
    for (uint64_t round = 0; round < 20; round++) {
        maze_recipe recipe = maze_default_recipe();
        recipe.blocks = round % 5 == 4;
        recipe.grid = nth_grid(round % 5)->name;
        recipe.width = recipe.height = strcmp(recipe.grid, "circle") == 0 ? 5 : 9;
        recipe.seed = round;
        recipe.braid = round < 10 ? 0 : 100;
        recipe.shape = round >= 15 ? "heart" : NULL;
        maze_map *maze = NULL;
        assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
        for (size_t i = 0; round % 2 && maze->walls && i < mz_edge_count(&maze->grid); i += 2)
            mz_bit_clear(maze->walls, i); /* which leaves wide views */
        mz_rules rules;
        assert_ok(mz_rules_prepare(&rules, maze, NULL));
        mz_world world = mz_first_world(&rules);
        mz_rays *rays = mz_allocate(1, sizeof *rays);
        for (int i = 0; i < 150; i++) {
            mz_cell cell = mz_random_below(&random, maze->grid.cells);
            if (!mz_is_floor(maze, cell))
                continue;
            double angle = mz_random_below(&random, 100000) / 1000.0, aside = mz_random_below(&random, 1000);
            mz_point eye = mz_moved(mz_centre(&maze->grid, cell), (mz_point){cos(aside), sin(aside)}, 0.3),
                     ray = {cos(angle), sin(angle)};
            mz_hit hit;
            mz_rays_begin(rays, &rules, &world, cell, eye);
            mz_cast_ray(rays, ray, MZ_FARTHEST_SIGHT, &hit);
            assert_true(fabs(hit.at.depth - nearest_wall(maze, eye, ray)) < 1e-6);
        }
        mz_release(rays);
        maze_free(maze);
    }
}

static mz_match *through_eyes(maze_map *maze)
{
    mz_match *match = attached((mz_match_source){.maze = maze});
    assert_true(mz_match_set_first_person(match, true));
    return match;
}

/* The letters are U, R, D and L. */
static mz_events type(mz_match *match, mz_first_person *view, const char *keys)
{
    static const char letters[] = "URDL";
    mz_events all = 0;
    for (; *keys; keys++) {
        mz_keystroke stroke = {*keys, .direction = (mz_direction)(strchr(letters, *keys) - letters)};
        mz_events events = mz_match_press(match, stroke);
        mz_match_release(match, stroke);
        if (view)
            mz_first_person_update(view, events, 0);
        all |= events;
    }
    return all;
}

#define assert_at(match, column, row, side)                                                                  \
    assert_true(mz_match_status_of(match).at.x == (column) && mz_match_status_of(match).at.y == (row) &&     \
                (match)->facing.way == (side))

static void keys_go_by_where_the_mouse_looks(void **state)
{
    (void)state;
    mz_match *match = through_eyes(sketch("#####/..S##/##.##/##..E"));
    assert_at(match, 2, 1, MZ_SOUTH);
    assert_int_equal(type(match, NULL, "LLL"), 0);
    assert_at(match, 2, 1, MZ_WEST);
    assert_int_equal(mz_match_status_of(match).phase, MZ_READY);
    type(match, NULL, "UUD");
    assert_at(match, 1, 1, MZ_WEST);
    assert_true(type(match, NULL, "RU") & MZ_BUMPED);
    assert_at(match, 1, 1, MZ_NORTH);
    assert_int_equal(mz_match_status_of(match).moves, 3);
    type(match, NULL, "RU");
    type(match, NULL, "R");
    mz_match_step_back(match);
    assert_at(match, 1, 1, MZ_EAST);
    mz_match_retry(match);
    assert_at(match, 2, 1, MZ_SOUTH);
    assert_true(type(match, NULL, "UULUU") & MZ_WON);
    assert_int_equal(mz_match_status_of(match).moves, 4);
    mz_match_free(match);
}

static void a_held_key_runs_to_the_wall_and_a_slow_tap_turns_once(void **state)
{
    (void)state;
    mz_match *match = through_eyes(sketch("S....#/#E####"));
    mz_keystroke up = {1, .direction = MZ_UP}, right = {2, .direction = MZ_RIGHT};
    mz_events events = mz_match_press(match, up);
    for (int tick = 0; tick < 200; tick++)
        events |= mz_match_pass_time(match, 10);
    assert_false(events & MZ_BUMPED);
    mz_match_release(match, up);
    mz_match_press(match, right);
    for (int tick = 0; tick < 30; tick++)
        mz_match_pass_time(match, 10);
    assert_at(match, 4, 0, MZ_SOUTH);
    mz_match_free(match);
}

static void on_every_grid_down_undoes_up_and_a_ring_is_kept_to(void **state)
{
    (void)state;
    for (uint64_t round = 0; round < 40; round++) {
        maze_map *maze = NULL;
        assert_ok(mz_maze_create(nth_grid(round), 12, 12, false, &maze, NULL));
        bool rings = maze->grid.kind->in_rings;
        maze->start = rings ? 1 + (mz_cell)round : mz_cell_of(&maze->grid, 5 + (int)(round / 4 % 2), 5);
        assert_ok(mz_add_exit(maze, maze->grid.cells - 1, NULL));
        mz_match *match = through_eyes(maze);
        for (uint64_t turn = 0; turn < round / 8; turn++)
            type(match, NULL, "R");
        int way = match->facing.way;
        type(match, NULL, "U");
        mz_point start = mz_centre(&maze->grid, maze->start);
        double step = mz_distance(start, mz_centre(&maze->grid, mz_game_cell(match->game)));
        type(match, NULL, "D");
        assert_int_equal(mz_game_cell(match->game), maze->start);
        assert_int_equal(match->facing.way, way);
        while (rings && strcmp(mz_way_name(&maze->grid, maze->start, match->facing.way), "clockwise") != 0)
            type(match, NULL, "R");
        type(match, NULL, "UUUU");
        if (rings)
            assert_int_equal(mz_match_status_of(match).at.y, mz_xy_of(&maze->grid, maze->start).y);
        else /* it has kept its line, if only in a zigzag */
            assert_true(mz_distance(start, mz_centre(&maze->grid, mz_game_cell(match->game))) > 3.4 * step);
        mz_match_free(match);
    }
}

static bool note_run(void *file, const mz_saved_run *run)
{
    if (run->first_person)
        memcpy(file, run->file, strlen(run->file) + 1);
    return true;
}

static void it_has_its_own_clock_records_and_saved_run(void **state)
{
    (void)state;
    mz_match *match = attached((mz_match_source){.maze = sketch("S.#/#.#/#.E")});
    int32_t seconds = mz_match_status_of(match).seconds;
    type(match, NULL, "RDDR");
    assert_true(mz_match_set_first_person(match, true));
    mz_match_status status = mz_match_status_of(match);
    assert_true(status.phase == MZ_READY && status.best_ms == MZ_NO_BEST && !status.has_ghost);
    assert_int_equal(status.seconds, 5 * seconds);
    type(match, NULL, "URU");
    mz_match_pass_time(match, 700);
    const mz_store *store = match->store;
    mz_match_free(match);

    char file[100] = "";
    mz_list_saved_runs(store, note_run, file);
    assert_ok(mz_match_continue(store, file, NULL, NULL, &match, NULL));
    mz_match_attach(match, store);
    mz_match_set_paused(match, false);
    assert_at(match, 1, 1, MZ_SOUTH);
    assert_true(type(match, NULL, "ULU") & MZ_WON);
    assert_int_equal(mz_match_status_of(match).best_ms, 700);
    assert_true(mz_match_set_first_person(match, false));
    status = mz_match_status_of(match);
    assert_true(status.seconds == seconds && status.best_ms == 0 && status.has_ghost);
    mz_match_free(match);
}

/* The cheese is pure red, a doorway pure blue, and all else clear. */
static void paint_plainly(void *context, const mz_sprite *sprite, uint32_t *pixels, int side)
{
    (void)context;
    uint32_t colour = strcmp(sprite->name, "cheese") == 0                      ? 0xffff0000
                      : strcmp(sprite->name, "doorway") == 0 && !sprite->spent ? 0xff0000ff
                                                                               : 0;
    for (int i = 0; i < side * side; i++)
        pixels[i] = colour;
}

static mz_first_person *view_of(const mz_match *match)
{
    return mz_first_person_create(match, (mz_sprite_source){NULL, paint_plainly});
}

static void the_view_glides_through_every_key_in_order_or_cuts(void **state)
{
    (void)state;
    mz_match *match = through_eyes(sketch("S..#/##.#/##.#/##.E"));
    mz_first_person *view = view_of(match);
    type(match, view, "UURU");
    mz_first_person_status now = mz_first_person_update(view, 0, 0);
    int frames = 0;
    for (; now.moving; frames++) {
        mz_first_person_status next = mz_first_person_update(view, 0, 10);
        assert_true(mz_distance(now.place, next.place) < 0.2 && fabs(next.heading - now.heading) < 20);
        assert_true(next.place.y == 0.5 || next.place.x == 2.5); /* it cuts no corner */
        now = next;
    }
    assert_in_range(frames, 20, 80);
    assert_true(now.place.y == 1.5 && fabs(now.heading - 90) < 1e-6);
    type(match, view, "UL");
    now = mz_first_person_update(view, 0, INFINITY);
    assert_true(!now.moving && now.changed && now.place.y == 2.5 && fabs(now.heading) < 1e-6);
    mz_first_person_free(view);
    mz_match_free(match);
}

static size_t pixels_of(mz_first_person *view, uint32_t colour)
{
    uint32_t pixels[PIXELS] = {0};
    size_t count = 0;
    mz_first_person_update(view, 0, INFINITY);
    assert_ok(mz_first_person_render(view, &theme, &(mz_surface){pixels, WIDTH, WIDTH, .height = HEIGHT}));
    for (size_t i = 0; i < PIXELS; i++)
        count += pixels[i] == colour;
    return count;
}

static void a_door_hides_the_cheese_until_its_key_is_taken(void **state)
{
    (void)state;
    maze_map *maze = sketch(".S.E");
    assert_ok(mz_item_put(maze, (mz_item){0, MZ_KEY, 0}, NULL));
    assert_ok(mz_item_put(maze, (mz_item){2, MZ_DOOR, 0}, NULL));
    mz_match *match = through_eyes(maze);
    mz_first_person *view = view_of(match);
    assert_true(pixels_of(view, 0xff0000ff) > PIXELS / 5 && pixels_of(view, 0xffff0000) == 0);
    type(match, view, "DUU");
    assert_true(pixels_of(view, 0xff0000ff) == 0 && pixels_of(view, 0xffff0000) > 100);
    type(match, view, "RR");
    assert_int_equal(pixels_of(view, 0xffff0000), 0);
    mz_first_person_free(view);
    mz_match_free(match);
}

static void a_crowd_in_a_wide_picture_pairs_its_columns_and_shows_the_same(void **state)
{
    (void)state;
    enum { NARROW = 1199, WIDE = 1201, ROWS = 240 };
    static uint32_t pixels[WIDE * ROWS];
    maze_map *maze = sketch("S...E");
    for (mz_cell cell = 1; cell <= 3; cell++)
        assert_ok(mz_item_put(maze, (mz_item){cell, MZ_GATE, MZ_STARTS_OPEN}, NULL));
    mz_match *match = through_eyes(maze);
    mz_first_person *view = view_of(match);
    int cheese[2] = {0}, unpaired[2] = {0};
    for (int wide = 0; wide < 2; wide++) {
        assert_ok(mz_first_person_render(view, &theme,
                                         &(mz_surface){pixels, WIDE, wide ? WIDE : NARROW, .height = ROWS}));
        for (int i = 0; i < WIDE * ROWS; i++) {
            cheese[wide] +=
                (pixels[i] >> 16 & 0xff) > 200 && (pixels[i] >> 8 & 0xff) < 60; /* red, through some haze */
            unpaired[wide] += i % WIDE % 2 && pixels[i] != pixels[i - 1];
        }
    }
    assert_true(unpaired[0] > 1000 && unpaired[1] == 0);
    assert_true(cheese[0] > 1000 && fabs((double)cheese[1] / cheese[0] - 1) < 0.05);
    mz_first_person_free(view);
    mz_match_free(match);
}

/* Under the sanitizers, this looks for reads and writes out of bounds too. */
static void any_walk_in_any_maze_fills_every_pixel_and_no_more(void **state)
{
    (void)state;
    static const int sizes[][2] = {{1, 1}, {37, 23}, {1211, 3}, {5, 200}};
    mz_random random = mz_random_from(3);
    int shown = 0;
    for (int index = 0; index < specimen_maze_count(); index++) {
        maze_map *maze = specimen_maze(index, 9);
        size_t obstacle = 0;
        for (; !mz_suits_first_person(maze, &obstacle); mz_items_remove_kind(maze, (mz_item_kind)obstacle))
            assert_true(obstacle == MZ_CAT || obstacle == MZ_CRATE || obstacle == MZ_ICE);
        maze->details.look = (mz_look)(index % MZ_LOOKS);
        mz_match *match = through_eyes(maze);
        mz_first_person *view = view_of(match);
        for (int key = 0; key < 60; key++, shown++) {
            type(match, view, (char[]){"UUURLD"[mz_random_below(&random, 6)], 0});
            mz_first_person_update(view, key % 7 ? 0 : mz_match_step_back(match), 170);
            uint32_t pixels[PIXELS] = {0};
            int width = sizes[key % 4][0], height = sizes[key % 4][1], wrong = 0;
            assert_ok(mz_first_person_render(
                view, &theme, &(mz_surface){pixels, (size_t)width + 1, width, .height = height}));
            for (int i = 0; i < (width + 1) * (height + 1); i++)
                wrong += pixels[i] >> 24 != (i % (width + 1) < width && i / (width + 1) < height ? 0xff : 0);
            assert_int_equal(wrong, 0);
        }
        mz_first_person_free(view);
        mz_match_free(match);
    }
    assert_true(shown > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_stop_at_the_nearest_wall),
        WITH_STORE(keys_go_by_where_the_mouse_looks),
        WITH_STORE(a_held_key_runs_to_the_wall_and_a_slow_tap_turns_once),
        WITH_STORE(on_every_grid_down_undoes_up_and_a_ring_is_kept_to),
        WITH_STORE(it_has_its_own_clock_records_and_saved_run),
        WITH_STORE(the_view_glides_through_every_key_in_order_or_cuts),
        WITH_STORE(a_door_hides_the_cheese_until_its_key_is_taken),
        WITH_STORE(a_crowd_in_a_wide_picture_pairs_its_columns_and_shows_the_same),
        WITH_STORE(any_walk_in_any_maze_fills_every_pixel_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
