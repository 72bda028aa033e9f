/* What must hold for any sequence of edits. */
#include "base/random.h"
#include "edit/history.h"
#include "edit/target.h"
#include "edit/transform.h"
#include "model/pairs.h"
#include "support/oracle.h"
#include "support/puzzle_model.h"

#include <maze/format.h>

#include <stdlib.h>

enum { SEEDS = 150, EDITS = 40 };

/* These stand in for the library's own, so that one allocation can be refused. */
static int allocations_until_failure, live_blocks;

static void *counted(void *block)
{
    live_blocks += block != NULL;
    return block;
}

void *mz_allocate(size_t count, size_t size)
{
    return --allocations_until_failure == 0 ? NULL : counted(calloc(count * size + 1, 1));
}

void *mz_reallocate(void *block, size_t count, size_t size)
{
    if (!block)
        return mz_allocate(count, size);
    return --allocations_until_failure == 0 ? NULL : realloc(block, count * size + 1);
}

void mz_release(void *block)
{
    live_blocks -= block != NULL;
    free(block);
}

static int below(mz_random *random, int bound)
{
    return (int)mz_random_below(random, (uint32_t)bound);
}

static mz_point somewhere(mz_random *random, const maze_map *maze)
{
    double x = below(random, (int)maze->grid.extent.x * 10 + 20) / 10.0 - 1;
    return (mz_point){x, below(random, (int)maze->grid.extent.y * 10 + 20) / 10.0 - 1};
}

static bool covers(mz_change change, mz_point at)
{
    mz_box box = change.area;
    return change.any && at.x > box.left - 1e-6 && at.x < box.right + 1e-6 && at.y > box.top - 1e-6 &&
           at.y < box.bottom + 1e-6;
}

static uint64_t look_of(const maze_map *maze, mz_cell cell)
{
    uint64_t look = mz_bit(maze->solid, cell) + 2U * mz_bit(maze->outside, cell) + 4U * (maze->start == cell);
    const mz_item *item = NULL;
    for (size_t left = mz_items_at(maze, cell, &item); left > 0; left--, item++)
        look = look << 16 | 1U << 15 | (unsigned)item->kind << 8 | item->value;
    return look;
}

/* A view that repaints only what it is told to must end up right. */
static void repaint(mz_editor *editor, maze_map *view)
{
    int held = allocations_until_failure;
    allocations_until_failure = 0;
    const maze_map *maze = mz_editor_maze(editor);
    const mz_grid *grid = &maze->grid;
    mz_change change = mz_editor_take_change(editor);
    assert_true(change.resized || mz_same_layout(maze, view));
    for (mz_cell cell = 0; !change.resized && cell < grid->cells; cell++) {
        assert_true(look_of(maze, cell) == look_of(view, cell) || covers(change, mz_centre(grid, cell)));
        mz_link links[MZ_MAX_WAYS];
        mz_side sides[MZ_MAX_WAYS];
        grid->kind->sides(grid, cell, sides);
        for (int way = 0, ways = mz_links(grid, cell, links); maze->walls && way < ways; way++)
            if (links[way].to != MZ_NO_CELL &&
                mz_bit(maze->walls, links[way].edge) != mz_bit(view->walls, links[way].edge))
                assert_true(covers(change, sides[way].from) && covers(change, sides[way].to));
    }
    maze_map *copy = mz_maze_copy(maze);
    mz_maze_swap(view, copy);
    maze_free(copy);
    allocations_until_failure = held;
}

static maze_status random_gesture(mz_editor *editor, mz_tool tool, mz_random *random, maze_map *view)
{
    bool erase = below(random, 4) == 0;
    maze_status status = mz_editor_press(editor, tool, somewhere(random, view), erase, NULL);
    for (int drags = below(random, 4); status == MAZE_OK && drags > 0; drags--) {
        repaint(editor, view);
        status = mz_editor_drag(editor, somewhere(random, view), NULL);
    }
    repaint(editor, view);
    if (below(random, 8) == 0)
        mz_editor_cancel(editor);
    return status == MAZE_OK ? mz_editor_release(editor, NULL) : status;
}

static maze_status random_edit(mz_editor *editor, mz_random *random, maze_map *view)
{
    mz_details details = view->details;
    maze_map *piece = NULL;
    maze_recipe recipe = maze_default_recipe();
    maze_status status;
    switch (below(random, 20)) {
    case 0:
        details.seconds = below(random, 3);
        details.gather = details.seconds == 1;
        return mz_editor_set_details(editor, &details, NULL);
    case 1: {
        int width = 1 + below(random, 14);
        return resize_editor(editor, width, 1 + below(random, 14), NULL);
    }
    case 2:
        return view->grid.cells < 200 ? convert_editor(editor, NULL) : mz_editor_clear(editor, NULL);
    case 3:
    case 4:
        return mz_editor_transform(editor, (mz_transform)below(random, 4), NULL);
    case 5:
        status = mz_editor_copy(editor, &piece, NULL);
        mz_rules rules;
        assert_true(status != MAZE_OK || mz_rules_prepare(&rules, piece, NULL) == MAZE_OK);
        if (status == MAZE_OK)
            status = mz_editor_paste(editor, piece, somewhere(random, view), NULL);
        maze_free(piece);
        return status;
    case 6:
    case 7:
    case 8:
        return random_gesture(editor, MZ_TOOL_SELECT, random, view);
    case 9:
        return make_edit(editor, (mz_edit){.kind = MZ_GROW, .rooms = below(random, 3) - 1}, NULL);
    case 10:
        recipe.shape = below(random, 2) ? "fish" : NULL;
        return make_edit(editor, (mz_edit){.kind = MZ_RESHAPE, .recipe = &recipe}, NULL);
    default:
        mz_editor_choose_colour(editor, below(random, MZ_KEY_COLOURS));
        return random_gesture(editor, (mz_tool)below(random, tool_count()), random, view);
    }
}

static bool keep_text(void *text, const void *bytes, size_t size)
{
    assert_true(strlen(text) + size < 1 << 16);
    strncat(text, bytes, size);
    return true;
}

static void assert_sound(const maze_map *maze)
{
    char text[1 << 16] = "";
    maze_map *read = NULL;
    assert_ok(maze_write(maze, "maze", (maze_sink){keep_text, text}, NULL));
    assert_ok(maze_read(text, strlen(text), "maze", &read, NULL));
    assert_true(mz_maze_hash(read) == mz_maze_hash(maze));
    maze_free(read);
    assert_true(maze->start == MZ_NO_CELL || mz_is_floor(maze, maze->start));
    assert_null(mz_fixture_at(maze, maze->start));
}

static mz_editor *first_editor(uint64_t seed)
{
    size_t kinds = 1;
    while (mz_grid_kind_at(kinds))
        kinds++;
    const mz_grid_kind *kind = mz_grid_kind_at(seed / 2 % kinds);
    maze_map *maze = seed % 5 < 2 ? strewn_puzzle(seed % 2 ? &mz_square_grid : kind, ~0U, seed)
                     : seed % 2   ? scattered(seed)
                     : seed % 3   ? scattered_on(kind, seed / 2)
                                  : generated("kruskal", kind->name, 7, 5, seed);
    mz_item_remove(maze, maze->start, MZ_FIXTURE);
    mz_drop_unpaired_items(maze);
    mz_editor *editor = NULL;
    assert_ok(mz_editor_create(maze, &editor, NULL));
    return editor;
}

static void edits_undo_and_redo_a_step_at_a_time(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        mz_random random = mz_random_from(seed);
        mz_editor *editor = first_editor(seed);
        const maze_map *maze = mz_editor_maze(editor);
        maze_map *view = mz_maze_copy(maze), first = *maze;
        uint64_t hashes[EDITS + 1] = {mz_maze_hash(maze)};
        int steps = 0;
        for (int i = 0; i < EDITS; i++) {
            mz_editor_mark_saved(editor, true);
            maze_status status = random_edit(editor, &random, view);
            repaint(editor, view);
            assert_sound(maze);
            assert_int_not_equal(status, MAZE_CELL_TAKEN);
            if (mz_editor_is_modified(editor)) {
                assert_ok(status);
                assert_string_equal(maze->id, "");
                hashes[++steps] = mz_maze_hash(maze);
            }
            assert_true(mz_maze_hash(maze) == hashes[steps]);
        }
        mz_editor_mark_saved(editor, true);
        bool selected = mz_editor_selection(editor, NULL);
        for (int i = 1; i <= 2 * steps; i++) {
            assert_ok((i <= steps ? mz_editor_undo : mz_editor_redo)(editor, NULL));
            assert_int_equal(mz_editor_selection(editor, NULL), selected);
            repaint(editor, view);
            assert_true(mz_maze_hash(maze) == hashes[abs(steps - i)]);
            assert_int_equal(mz_editor_can_undo(editor), i != steps);
            assert_int_equal(mz_editor_can_redo(editor), i != 2 * steps);
            assert_int_equal(mz_editor_is_modified(editor), i != 2 * steps);
            assert_string_equal(maze->id, i == steps ? first.id : "");
        }
        maze_free(view);
        mz_editor_free(editor);
    }
}

static void running_out_of_memory_changes_nothing(void **state)
{
    (void)state;
    int blocks_before = live_blocks, failures = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        mz_random random = mz_random_from(seed);
        mz_editor *editor = first_editor(seed);
        const maze_map *maze = mz_editor_maze(editor);
        maze_map *view = mz_maze_copy(maze);
        uint64_t first = mz_maze_hash(maze);
        for (int i = 0; i < EDITS; i++) {
            uint64_t before = mz_maze_hash(maze);
            allocations_until_failure = below(&random, 20);
            maze_status status = i % 7 ? random_edit(editor, &random, view) : mz_editor_undo(editor, NULL);
            allocations_until_failure = 0;
            repaint(editor, view);
            failures += status == MAZE_NO_MEMORY;
            assert_true(status == MAZE_OK || mz_maze_hash(maze) == before);
        }
        while (mz_editor_can_undo(editor))
            assert_ok(mz_editor_undo(editor, NULL));
        assert_true(mz_maze_hash(maze) == first);
        maze_free(view);
        mz_editor_free(editor);
    }
    assert_true(failures > SEEDS);
    assert_int_equal(live_blocks, blocks_before);
}

static void turns_come_full_circle(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed < 2 * SEEDS; seed += 2) {
        mz_random random = mz_random_from(seed);
        mz_editor *editor = first_editor(seed);
        const maze_map *maze = mz_editor_maze(editor);
        uint64_t first = mz_maze_hash(maze);
        if (seed % 3) {
            assert_ok(mz_editor_press(editor, MZ_TOOL_SELECT, somewhere(&random, maze), false, NULL));
            assert_ok(mz_editor_drag(editor, somewhere(&random, maze), NULL));
        }
        for (mz_transform turn = MZ_FLIP_ACROSS; turn <= MZ_ROTATE_LEFT; turn++) {
            for (int i = turn < MZ_ROTATE_RIGHT ? 2 : 4; i > 0; i--)
                assert_ok(mz_editor_transform(editor, turn, NULL));
            assert_true(mz_maze_hash(maze) == first);
        }
        mz_editor_free(editor);
    }
}

static maze_xy moved_place(const maze_map *maze, mz_transform turn, maze_xy at)
{
    mz_rect to = mz_transformed_rect(maze, turn, (mz_rect){at.x, at.y, 1, 1});
    return (maze_xy){to.x, to.y};
}

/* The sizes lie on either side of whole words. */
static void turning_a_large_maze_moves_every_cell_and_wall(void **state)
{
    (void)state;
    static const int sides[] = {3, 32, 33, 64, 65, 131};
    for (int i = 0; i < 6 * 6; i++) {
        maze_recipe recipe = maze_default_recipe();
        recipe.width = sides[i % 6];
        recipe.height = sides[i / 6];
        recipe.blocks = i % 5 == 0;
        recipe.shape = i % 4 == 3 ? "fish" : NULL;
        maze_map *maze = NULL, *turned = NULL;
        assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
        for (mz_transform turn = MZ_FLIP_ACROSS; turn <= MZ_ROTATE_LEFT; turn++) {
            assert_ok(mz_transformed(maze, turn, NULL, &turned, NULL));
            for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
                maze_xy at = mz_xy_of(&maze->grid, cell), to = moved_place(maze, turn, at);
                maze_xy next[] = {{at.x + 1, at.y}, {at.x, at.y + 1}};
                assert_int_equal(mz_is_inside(turned, mz_cell_of(&turned->grid, to.x, to.y)),
                                 mz_is_inside(maze, cell));
                for (int k = 0; k < 2; k++)
                    assert_int_equal(maze_is_open(turned, to, moved_place(maze, turn, next[k])),
                                     maze_is_open(maze, at, next[k]));
            }
            maze_free(turned);
        }
        maze_free(maze);
    }
}

static void drag_selection(mz_editor *editor, mz_point from, mz_point to)
{
    assert_ok(mz_editor_press(editor, MZ_TOOL_SELECT, from, false, NULL));
    assert_ok(mz_editor_drag(editor, to, NULL));
    assert_ok(mz_editor_release(editor, NULL));
}

static void assert_selected(const mz_editor *editor, mz_box expected)
{
    mz_box area;
    assert_true(mz_editor_selection(editor, &area));
    assert_memory_equal(&area, &expected, sizeof area);
}

static void the_selection_follows_undo_and_redo(void **state)
{
    (void)state;
    mz_editor *editor = NULL;
    maze_map *piece = NULL;
    assert_ok(mz_editor_create(generated("kruskal", "square", 12, 10, 1), &editor, NULL));
    drag_selection(editor, (mz_point){1, 1}, (mz_point){4, 2});
    drag_selection(editor, (mz_point){1, 1}, (mz_point){4, 5});
    assert_ok(mz_editor_transform(editor, MZ_ROTATE_RIGHT, NULL));
    assert_ok(mz_editor_copy(editor, &piece, NULL));
    assert_ok(mz_editor_paste(editor, piece, (mz_point){9, 1}, NULL));
    const mz_box places[] = {{1, 1, 5, 3}, {4, 5, 8, 7}, {5, 4, 7, 8}, {9, 1, 11, 5}};
    for (int i = 1; i <= 6; i++) {
        assert_ok((i <= 3 ? mz_editor_undo : mz_editor_redo)(editor, NULL));
        assert_selected(editor, places[abs(3 - i)]);
    }

    assert_ok(resize_editor(editor, 20, 15, NULL));
    drag_selection(editor, (mz_point){8, 12}, (mz_point){15, 13});
    assert_ok(mz_editor_undo(editor, NULL));
    assert_selected(editor, (mz_box){8, 9, 12, 10});

    mz_editor_select_all(editor);
    assert_ok(mz_editor_transform(editor, MZ_ROTATE_LEFT, NULL));
    assert_ok(mz_editor_undo(editor, NULL));
    assert_selected(editor, (mz_box){0, 0, 12, 10});
    maze_free(piece);
    mz_editor_free(editor);
}

static void a_full_history_forgets_its_oldest_steps(void **state)
{
    (void)state;
    for (size_t limit = 0; limit <= 8000; limit += 8000) {
        maze_map *maze = sketch("........../........../........../..........");
        mz_history history;
        mz_bounds changed = {0};
        assert_true(mz_history_begin(&history, maze, limit));
        for (mz_cell cell = 0; cell < 40; cell++) {
            mz_bit_set(maze->solid, cell);
            assert_true(mz_history_commit(&history, maze, (mz_selection_change){0}, &changed));
        }
        size_t kept = history.count;
        assert_true(limit ? kept > 1 && kept < 40 : kept == 1);
        assert_true(history.saved == MZ_NO_REVISION);
        for (int i = 0; i < 40; i++)
            assert_true(mz_history_undo_or_redo(&history, false, maze, &changed));
        assert_int_equal(mz_count_bits(maze->solid[0]), 40 - kept);
        mz_history_end(&history);
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(edits_undo_and_redo_a_step_at_a_time),
                                       cmocka_unit_test(running_out_of_memory_changes_nothing),
                                       cmocka_unit_test(turns_come_full_circle),
                                       cmocka_unit_test(turning_a_large_maze_moves_every_cell_and_wall),
                                       cmocka_unit_test(the_selection_follows_undo_and_redo),
                                       cmocka_unit_test(a_full_history_forgets_its_oldest_steps)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
