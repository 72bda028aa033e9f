/* The levels of the four puzzle worlds are real puzzles, and grow harder. */
#include "support/check.h"

#include "frontend/packs.h"
#include "solve/explorer.h"
#include "support/stored_match.h"

#include <maze/format.h>
#include <maze/solve.h>

#include <stdlib.h>

enum { WORLDS = 4, LEVELS = 16, TEACHING_LEVELS = 2, LONG_PAR = 12, MOST_WORLDS = 100000 };
enum { MOST_CELLS = 256, MOST_CHEESES = 8, MOST_WALKERS = 2000, NONE = -1 };

static const char *const world_names[WORLDS] = {"kitchen", "pond", "barn", "tower"};

typedef struct level {
    const char *path;
    memory_file file;
    maze_map *maze;
    int par;
} level;

static mz_packs *packs;
static level levels[WORLDS * LEVELS];

static int par_of(const maze_map *maze)
{
    maze_route *route = NULL;
    assert_ok(maze_solve(maze, NULL, NULL, &route, NULL));
    int par = maze_route_verdict(route) == MAZE_FOUND ? (int)maze_route_moves(route) : NONE;
    maze_route_free(route);
    return par;
}

static maze_map *maze_from(const char *text, size_t size)
{
    maze_map *maze = NULL;
    assert_ok(maze_read(text, size, "maze", &maze, NULL));
    return maze;
}

static int read_levels(void **state)
{
    (void)state;
    memory_file list = file_from_disk(LEVELS_DIR "/packs.txt");
    assert_ok(mz_packs_read(list.data, list.size, LEVELS_DIR, &packs, NULL));
    free(list.data);
    size_t count = 0;
    for (size_t i = 0; mz_pack_at(packs, i) && count < MZ_COUNT(levels); i++) {
        const mz_pack *pack = mz_pack_at(packs, i);
        if (strcmp(pack->name, world_names[count / LEVELS]) != 0)
            continue;
        assert_int_equal(pack->level_count, LEVELS);
        for (size_t n = 0; n < LEVELS; n++) {
            level *one = &levels[count++];
            one->path = mz_level_path(packs, pack->first_level + n);
            one->file = file_from_disk(one->path);
            one->maze = maze_from(one->file.data, one->file.size);
            one->par = par_of(one->maze);
        }
    }
    assert_int_equal(count, MZ_COUNT(levels));
    return 0;
}

static int free_levels(void **state)
{
    (void)state;
    for (size_t i = 0; i < MZ_COUNT(levels); i++) {
        maze_free(levels[i].maze);
        free(levels[i].file.data);
    }
    mz_packs_free(packs);
    return 0;
}

static void require(bool holds, const level *one, const char *otherwise)
{
    if (!holds)
        fail_msg("%s %s", one->path, otherwise);
}

/* A maze as its walls alone show it, searched without the explorer. A place is a cell, plus MOST_CELLS times
 * the set of cheeses that were passed on the way to it. */
typedef struct bare_walls {
    const maze_map *maze;
    int cheese_at[MOST_CELLS], all_cheeses;
    int steps_left[MOST_CELLS << MOST_CHEESES];
} bare_walls;

static int place_beyond(const bare_walls *bare, int place, int way)
{
    const mz_grid *grid = &bare->maze->grid;
    mz_cell cell = (mz_cell)(place % MOST_CELLS);
    mz_link links[MZ_MAX_WAYS];
    if (way >= mz_links(grid, cell, links) || links[way].to == MZ_NO_CELL ||
        !maze_is_open(bare->maze, mz_xy_of(grid, cell), mz_xy_of(grid, links[way].to)))
        return NONE;
    return (place / MOST_CELLS | bare->cheese_at[links[way].to]) * MOST_CELLS + (int)links[way].to;
}

static bool lower_steps_left(bare_walls *bare, int place)
{
    int *left = &bare->steps_left[place], before = *left;
    for (int way = 0; way < MZ_MAX_WAYS; way++) {
        int next = place_beyond(bare, place, way);
        int beyond = next == NONE ? NONE : bare->steps_left[next];
        if (beyond != NONE && (*left == NONE || beyond + 1 < *left))
            *left = beyond + 1;
    }
    return *left != before;
}

/* Finds the steps from every place to the nearest cheese, or past all of them. */
static void measure(bare_walls *bare, const maze_map *maze, bool past_all)
{
    assert_true(maze->grid.cells <= MOST_CELLS);
    memset(bare, 0, sizeof *bare);
    bare->maze = maze;
    for (size_t i = 0, cheeses = 0; i < maze->item_count; i++) {
        if (maze->items[i].kind != MZ_EXIT)
            continue;
        assert_true(cheeses < MOST_CHEESES);
        bare->cheese_at[maze->items[i].cell] = past_all ? 1 << cheeses++ : 1;
        bare->all_cheeses |= bare->cheese_at[maze->items[i].cell];
    }
    for (int place = 0; place < bare->all_cheeses * MOST_CELLS; place++)
        bare->steps_left[place] = NONE;
    for (bool changed = true; changed;) {
        changed = false;
        for (int passed = 0; passed < bare->all_cheeses; passed++)
            for (int cell = 0; cell < (int)maze->grid.cells; cell++)
                changed |= lower_steps_left(bare, passed * MOST_CELLS + cell);
    }
}

/* How far a bare route has come, and what its moves have really done. */
typedef struct walker {
    int place;
    mz_world world;
} walker;

typedef struct walkers {
    walker all[MOST_WALKERS];
    int count;
} walkers;

static void add_walker(walkers *list, const mz_rules *rules, int place, const mz_world *world)
{
    for (int i = 0; i < list->count; i++)
        if (list->all[i].place == place && mz_same_world(rules, &list->all[i].world, world))
            return;
    assert_true(list->count < MOST_WALKERS);
    list->all[list->count].place = place;
    mz_world_copy(rules, &list->all[list->count++].world, world);
}

/* Plays every shortest route in the real maze. A bump changes nothing, and the route goes on. */
static bool a_bare_route_wins(const bare_walls *bare)
{
    static mz_rules rules;
    static walkers list;
    assert_ok(mz_rules_prepare(&rules, bare->maze, NULL));
    mz_world first = mz_first_world(&rules);
    list.count = 0;
    add_walker(&list, &rules, (int)bare->maze->start, &first);
    for (int i = 0; i < list.count; i++) {
        const walker *one = &list.all[i];
        if (mz_is_won(&rules, &one->world))
            return true;
        int left = bare->steps_left[one->place];
        for (int way = 0; way < MZ_MAX_WAYS && left > 0; way++) {
            int next = place_beyond(bare, one->place, way);
            if (next == NONE || bare->steps_left[next] != left - 1)
                continue;
            mz_turn turn;
            mz_take_turn(&rules, &one->world, way, &turn);
            if (!(turn.events & MZ_CAUGHT))
                add_walker(&list, &rules, next, &turn.world);
        }
    }
    return false;
}

static bare_walls walls;

static void the_check_of_bare_routes_tries_every_route(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int steps;
        bool wins;
    } cases[] = {
        {"mousemaze 2\nhole: 1,0 1,1\nmap:\nS..\n...\n..E\n", 4, true},
        {"mousemaze 2\nhole: 0,1 1,1\nmap:\nS..\n...\n..E\n", 4, true},
        {"mousemaze 2\nhole: 1,0\nmap:\nS.E\n...\n", 2, false},
        /* It wins only because the bump after the slide is skipped. */
        {"mousemaze 2\nice: 1,0\nmap:\nS..\n##E\n", 3, true},
        {"mousemaze 2\ngather: yes\nhole: 3,0\nmap:\nES..E\n#....\n", 5, false},
        {"mousemaze 2\ngather: yes\nhole: 3,1\nmap:\nES..E\n#....\n", 5, true},
    };
    for (size_t i = 0; i < MZ_COUNT(cases); i++) {
        maze_map *maze = maze_from(cases[i].text, strlen(cases[i].text));
        measure(&walls, maze, maze->details.gather);
        assert_int_equal(walls.steps_left[maze->start], cases[i].steps);
        assert_int_equal(a_bare_route_wins(&walls), cases[i].wins);
        maze_free(maze);
    }
}

static void past_the_teaching_levels_the_walls_alone_mislead(void **state)
{
    (void)state;
    for (size_t i = 0; i < MZ_COUNT(levels); i++) {
        const level *one = &levels[i];
        if (i % LEVELS < TEACHING_LEVELS)
            continue;
        for (int past_all = 0; past_all <= (int)one->maze->details.gather; past_all++) {
            measure(&walls, one->maze, past_all);
            require(!a_bare_route_wins(&walls), one, "is won by a shortest route through its bare walls");
            require(walls.steps_left[one->maze->start] != one->par, one, "has its bare distance for par");
        }
    }
}

static void each_is_a_named_puzzle_with_no_countdown(void **state)
{
    (void)state;
    static const char version[] = "mousemaze 2";
    for (size_t i = 0; i < MZ_COUNT(levels); i++) {
        const level *one = &levels[i];
        const mz_details *details = &one->maze->details;
        bool is_puzzle = false;
        for (size_t n = 0; n < one->maze->item_count; n++)
            is_puzzle |= one->maze->items[n].kind > MZ_ONE_WAY;
        require(is_puzzle && memcmp(one->file.data, version, strlen(version)) == 0, one, "is no puzzle");
        require(*details->title && *details->note, one, "lacks a title or a note");
        require(strcmp(details->author, "Mouse Maze") == 0, one, "has another author");
        require(details->seconds == 0, one, "has a countdown");
    }
}

/* So a hint is quick wherever the player has strayed. */
static void each_can_be_won_and_has_few_worlds(void **state)
{
    (void)state;
    static mz_rules rules;
    static mz_explorer explorer;
    for (size_t i = 0; i < MZ_COUNT(levels); i++) {
        require(levels[i].par > 0, &levels[i], "cannot be won");
        assert_ok(mz_rules_prepare(&rules, levels[i].maze, NULL));
        assert_ok(mz_explorer_begin(&explorer, &rules, 0));
        mz_world first = mz_first_world(&rules);
        mz_offer(&explorer, mz_node_of(&explorer, &first), MZ_NO_NODE);
        int worlds = 0;
        for (; worlds < MOST_WORLDS && mz_has_queued(&explorer); worlds++) {
            mz_node node = mz_take_queued(&explorer);
            if (!mz_node_is_won(&explorer, node))
                mz_expand(&explorer, node, NULL, NULL);
        }
        assert_ok(explorer.status);
        mz_explorer_end(&explorer);
        require(worlds > levels[i].par && worlds < MOST_WORLDS, &levels[i], "has too many worlds");
    }
}

static int four_pars(const level *first)
{
    return first[0].par + first[1].par + first[2].par + first[3].par;
}

static void pars_rise_through_each_world(void **state)
{
    (void)state;
    for (const level *first = levels; first < levels + MZ_COUNT(levels); first += LEVELS) {
        for (int n = 4; n < LEVELS; n += 4)
            require(four_pars(first + n) > four_pars(first + n - 4), first + n, "begins no harder a row");
        require(2 * four_pars(first + LEVELS - 4) >= 5 * four_pars(first), first, "begins too flat a world");
    }
}

static void most_levels_take_twelve_moves_or_more(void **state)
{
    (void)state;
    int long_ones = 0;
    for (size_t i = 0; i < MZ_COUNT(levels); i++)
        long_ones += levels[i].par >= LONG_PAR;
    assert_in_range(long_ones, 40, MZ_COUNT(levels));
}

static void no_two_levels_are_the_same(void **state)
{
    (void)state;
    for (size_t i = 0; i < MZ_COUNT(levels); i++) {
        for (size_t earlier = 0; earlier < i; earlier++) {
            const maze_map *a = levels[i].maze, *b = levels[earlier].maze;
            require(mz_maze_hash(a) != mz_maze_hash(b), &levels[i], "repeats a layout");
            require(strcmp(a->details.title, b->details.title) != 0, &levels[i], "repeats a title");
            require(strcmp(a->details.note, b->details.note) != 0, &levels[i], "repeats a note");
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_a_named_puzzle_with_no_countdown),
        cmocka_unit_test(each_can_be_won_and_has_few_worlds),
        cmocka_unit_test(the_check_of_bare_routes_tries_every_route),
        cmocka_unit_test(past_the_teaching_levels_the_walls_alone_mislead),
        cmocka_unit_test(pars_rise_through_each_world),
        cmocka_unit_test(most_levels_take_twelve_moves_or_more),
        cmocka_unit_test(no_two_levels_are_the_same),
    };
    return cmocka_run_group_tests(tests, read_levels, free_levels);
}
