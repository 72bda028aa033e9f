/* Each generator must really be the algorithm that it is named for. */
#include "generate/generator.h"
#include "support/oracle.h"

#include <maze/generate.h>

#include <math.h>

enum { SIDE = 20, CELLS = SIDE * SIDE, TREES = 192 };

static bool is_open(const maze_map *maze, int cell, int way)
{
    mz_link links[MZ_MAX_WAYS];
    mz_links(&maze->grid, (mz_cell)cell, links);
    return mz_link_open(maze, links[way]);
}

/* Chi-squared against an even spread over the spanning trees of 3 by 3 squares. */
static double unevenness(const char *algorithm)
{
    enum { EACH = 100 };
    int counts[1 << 12] = {0}, seen = 0;
    for (int seed = 0; seed < TREES * EACH; seed++) {
        maze_map *maze = generated(algorithm, "square", 3, 3, (uint64_t)seed);
        int tree = 0;
        for (int i = 0; i < 6; i++)
            tree = tree << 2 | is_open(maze, i, MZ_SOUTH) << 1 | is_open(maze, i + i / 2, MZ_EAST);
        seen += counts[tree]++ == 0;
        maze_free(maze);
    }
    assert_int_equal(seen, TREES);
    double sum = 0;
    for (size_t tree = 0; tree < MZ_COUNT(counts); tree++)
        if (counts[tree] > 0)
            sum += (double)(counts[tree] - EACH) * (counts[tree] - EACH) / EACH;
    return sum;
}

static void random_walks_make_every_tree_equally_often(void **state)
{
    (void)state;
    const double one_in_a_thousand = 257; /* with 191 degrees of freedom */
    assert_true(unevenness("wilson") < one_in_a_thousand);
    assert_true(unevenness("aldous-broder") < one_in_a_thousand);
    assert_true(unevenness("kruskal") > one_in_a_thousand);
}

static void dead_ends_have_their_known_shares(void **state)
{
    (void)state;
    static const struct {
        const char *algorithm;
        double percent;
    } known[] = {{"backtracker", 10.0},   {"binary-tree", 25.0}, {"sidewinder", 27.8}, {"wilson", 29.5},
                 {"aldous-broder", 29.5}, {"kruskal", 30.6},     {"true-prim", 30.6},  {"prim", 35.6}};
    for (size_t i = 0; i < MZ_COUNT(known); i++) {
        maze_map *maze = generated(known[i].algorithm, "square", 300, 300, i);
        mz_census census;
        assert_ok(mz_take_census(maze, NULL, &census));
        assert_true(fabs(100.0 * census.dead_ends / census.cells - known[i].percent) < 0.5);
        maze_free(maze);
    }
}

/* What can be told by looking at the walls alone after each step. */
typedef struct story {
    bool reached[CELLS];
    int trees, most_trees;
    int newest;              /* the room reached last, or -1 */
    int stack[CELLS], depth; /* the rooms, in the order reached */
    int depth_first;         /* passages carved from the newest room that had a fresh neighbour */
    int wandered_off;        /* carved elsewhere, though the newest room had a fresh neighbour */
    int hunts_out_of_order;  /* carved elsewhere, and not to the first fresh room beside the maze */
    int row, rows_revisited;
    int walls_added;
} story;

static bool borders(const story *story, int cell, bool reached)
{
    return (cell >= SIDE && story->reached[cell - SIDE] == reached) ||
           (cell < CELLS - SIDE && story->reached[cell + SIDE] == reached) ||
           (cell % SIDE > 0 && story->reached[cell - 1] == reached) ||
           (cell % SIDE < SIDE - 1 && story->reached[cell + 1] == reached);
}

static void note_passage(story *story, int a, int b)
{
    int from = story->reached[a] ? a : b, to = a + b - from, prey = 0;
    while (prey < CELLS && (story->reached[prey] || !borders(story, prey, true)))
        prey++;
    while (story->depth > 0 && !borders(story, story->stack[story->depth - 1], false))
        story->depth--;
    story->depth_first += story->depth == 0 || from == story->stack[story->depth - 1];
    if (!story->reached[from])
        story->stack[story->depth++] = from;
    if (!story->reached[to])
        story->stack[story->depth++] = to;
    if (from != story->newest && story->newest >= 0) {
        story->wandered_off += borders(story, story->newest, false);
        story->hunts_out_of_order += to != prey;
    }
    story->newest = story->reached[from] ? to : -1;
    story->trees += 1 - story->reached[a] - story->reached[b];
    story->most_trees = mz_max(story->most_trees, story->trees);
    story->rows_revisited += a / SIDE < story->row;
    story->row = a / SIDE;
    story->reached[a] = story->reached[b] = true;
}

static story follow(const mz_generator_kind *kind, maze_map *maze)
{
    story story = {.newest = -1};
    mz_generator *generator = NULL;
    assert_ok(mz_generator_create(kind, maze, 1, &generator, NULL));
    while (!generator->done) {
        mz_word before[2 * CELLS / 64 + 1];
        memcpy(before, maze->walls, sizeof before);
        assert_ok(mz_generator_advance(generator, 1));
        for (int edge = 0; edge < 2 * CELLS; edge++) {
            int change = mz_bit(maze->walls, (size_t)edge) - mz_bit(before, (size_t)edge);
            story.walls_added += change > 0;
            if (change < 0)
                note_passage(&story, edge / 2, edge / 2 + (edge % 2 ? SIDE : 1));
        }
    }
    mz_generator_free(generator);
    return story;
}

static bool each_room_opens_north_or_west(const maze_map *maze)
{
    for (int cell = 1; cell < CELLS; cell++)
        if (is_open(maze, cell, MZ_NORTH) == is_open(maze, cell, MZ_WEST))
            return false;
    return true;
}

static bool each_run_opens_north_once(const maze_map *maze)
{
    for (int cell = SIDE, openings = 0; cell < CELLS; cell++) {
        openings += is_open(maze, cell, MZ_NORTH);
        if (!is_open(maze, cell, MZ_EAST) && openings-- != 1)
            return false;
    }
    return true;
}

static void each_signature_fits_one_algorithm_alone(void **state)
{
    (void)state;
    for (size_t k = 0; maze_generator_name(k); k++) {
        maze_map *maze = generated("kruskal", "square", SIDE, SIDE, 0);
        story seen = follow(mz_generator_kind_at(k), maze);
        bool one_tree = seen.most_trees == 1 && seen.rows_revisited > 0;
        const struct {
            const char *algorithm;
            bool fits;
        } signatures[] = {
            {"backtracker", one_tree && seen.depth_first >= CELLS - 2},
            {"hunt-and-kill", one_tree && !seen.wandered_off && !seen.hunts_out_of_order},
            {"growing-tree", one_tree && seen.wandered_off > 0 && seen.depth_first > CELLS * 3 / 4},
            {"growing-forest",
             seen.most_trees > 2 && seen.most_trees < 10 && seen.depth_first > CELLS * 2 / 3},
            {"eller", seen.most_trees > 2 && !seen.rows_revisited},
            {"division", seen.walls_added == (SIDE - 1) * (SIDE - 1) && seen.most_trees == 0},
            {"binary-tree", each_room_opens_north_or_west(maze)},
            {"sidewinder", each_run_opens_north_once(maze) && !each_room_opens_north_or_west(maze)},
        };
        for (size_t i = 0; i < MZ_COUNT(signatures); i++)
            if (signatures[i].fits != (strcmp(signatures[i].algorithm, maze_generator_name(k)) == 0))
                fail_msg("%s against the signature of %s", maze_generator_name(k), signatures[i].algorithm);
        /* These two differ from their twins in texture by growing one tree. */
        assert_true(one_tree || (strcmp(maze_generator_name(k), "true-prim") != 0 &&
                                 strcmp(maze_generator_name(k), "aldous-broder") != 0));
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_walks_make_every_tree_equally_often),
        cmocka_unit_test(dead_ends_have_their_known_shares),
        cmocka_unit_test(each_signature_fits_one_algorithm_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
