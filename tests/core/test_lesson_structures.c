/* Follows each lesson with the textbook's own algorithm, to see that the structure shown is the real one. */
#include "lesson_follower.h"

typedef struct textbook_sets {
    mz_cell parents[MOST], sizes[MOST];
    int shortened;
} textbook_sets;

static mz_cell find(textbook_sets *sets, mz_cell cell)
{
    mz_cell parent = sets->parents[cell], root = parent == cell ? cell : find(sets, parent);
    sets->shortened += root != parent;
    return sets->parents[cell] = root;
}

static void follow_union(const pupil *seen, textbook_sets *sets)
{
    mz_cell a = find(sets, seen->numbers[0]), b = find(sets, seen->numbers[1]);
    assert_int_equal(said(seen, "union") != NULL, a != b);
    if (a == b) {
        assert_int_equal(seen->numbers[2], a);
        return;
    }
    mz_cell large = sets->sizes[a] >= sets->sizes[b] ? a : b, small = large == a ? b : a;
    const uint32_t numbers[] = {small, sets->sizes[small], large, sets->sizes[large]};
    assert_memory_equal(said(seen, "union")->numbers, numbers, sizeof numbers);
    sets->parents[small] = large;
    sets->sizes[large] += sets->sizes[small];
}

static const mz_diagram *diagram_of(const mz_watch *watch, double width, double height)
{
    static const mz_palette palette;
    static mz_diagram diagram;
    assert_ok(
        mz_lay_out_diagram(watch, &(mz_diagram_request){{0, 0, width, height}, 20, 1, &palette}, &diagram));
    return &diagram;
}

static mz_cell label_of(const mz_chip *chip)
{
    return (mz_cell)strtoul(chip->label, NULL, 10);
}

static mz_cell node_at(const mz_diagram *diagram, mz_point point)
{
    const mz_chip *chip = diagram->chips;
    while (point.x < chip->box.left || point.x > chip->box.right || point.y < chip->box.top ||
           point.y > chip->box.bottom)
        chip++;
    return label_of(chip);
}

/* It reads the diagram as a pupil would: each box under its number, and each branch by its ends. */
static void assert_diagram_shows(const pupil *seen, const mz_cell *parents, const mz_cell *old_parents)
{
    const mz_diagram *diagram = diagram_of(seen->watch, 6000, 2000);
    uint32_t boxes = 0, branches = 0;
    for (const mz_chip *chip = diagram->chips; chip < diagram->chips + diagram->chip_count; chip++)
        if (chip->shape == MZ_BOX_CHIP) {
            mz_cell cell = label_of(chip - 1);
            assert_int_equal(label_of(chip), parents[cell]);
            assert_int_equal(chip->emphasis == MZ_ADDED, parents[cell] != old_parents[cell]);
            branches += (uint32_t)(parents[cell] != cell) +
                        (parents[cell] != old_parents[cell] && old_parents[cell] != cell);
            boxes++;
        }
    assert_int_equal(boxes, seen->watch->generator->field.rooms);
    assert_int_equal(diagram->branch_count, branches);
    for (const mz_branch *branch = diagram->branches; branch < diagram->branches + branches; branch++)
        assert_int_equal(
            node_at(diagram, branch->to),
            (branch->emphasis == MZ_REMOVED ? old_parents : parents)[node_at(diagram, branch->from)]);
}

static void the_parent_array_is_the_textbooks_and_compression_is_told(void **state)
{
    (void)state;
    int compressions = 0;
    for (uint64_t seed = 0; seed < 16; seed++) {
        bool until_ends = seed < 10;
        textbook_sets sets = {0};
        for (mz_cell cell = 0; cell < MOST; cell++)
            sets.parents[cell] = cell, sets.sizes[cell] = 1;
        for (pupil seen = making(until_ends ? "union-find" : "kruskal", seed); next_step(&seen);) {
            textbook_sets old = sets;
            follow_union(&seen, &sets);
            if (until_ends && said(&seen, "union"))
                assert_int_equal(find(&sets, seen.before->start) == find(&sets, mz_first_exit(seen.before)),
                                 seen.watch->done);
            assert_diagram_shows(&seen, sets.parents, old.parents);
            const mz_sentence *one = said(&seen, "path-compressed"), *many = said(&seen, "paths-compressed");
            assert_int_equal(one || many, sets.shortened > old.shortened);
            if (one) {
                assert_int_equal(one->numbers[1], old.parents[one->numbers[0]]);
                assert_int_equal(one->numbers[2], sets.parents[one->numbers[0]]);
            }
            for (int i = 0; many && i < many->count; i++)
                assert_int_not_equal(sets.parents[many->numbers[i]], old.parents[many->numbers[i]]);
        }
        compressions += sets.shortened;
    }
    assert_true(compressions > 100);
}

static void a_growing_forest_shows_its_active_cells_above_its_sets(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        pupil seen = making("growing-forest", seed);
        mz_cell active[MOST];
        bool met[MOST] = {false};
        size_t count = seen.watch->step.after.count;
        for (size_t i = 0; i < count; i++)
            met[active[i] = seen.watch->step.after.entries[i].cell] = true;
        while (next_step(&seen)) {
            size_t picked = 0;
            while (picked < count && active[picked] != seen.numbers[0])
                picked++;
            assert_true(said(&seen, "picked-newest") ? picked + 1 == count : picked < count);
            if (said(&seen, "retired-in-set"))
                memmove(active + picked, active + picked + 1, (--count - picked) * sizeof *active);
            else if (!met[seen.numbers[1]])
                met[active[count++] = seen.numbers[1]] = true;
            const mz_diagram *diagram = diagram_of(seen.watch, 6000, 2000);
            for (size_t i = 0; i < count; i++)
                assert_int_equal(label_of(&diagram->chips[i]), active[i]);
            assert_holds(&seen, active, count);
        }
    }
}

static mz_cell first_unvisited(const maze_map *maze, mz_cell cell, const bool *visited, bool through_walls)
{
    mz_link links[MZ_MAX_WAYS];
    for (int way = 0, ways = mz_links(&maze->grid, cell, links); way < ways; way++)
        if ((through_walls ? mz_is_inside(maze, links[way].to) : mz_link_open(maze, links[way])) &&
            !visited[links[way].to])
            return links[way].to;
    return MZ_NO_CELL;
}

static void both_depth_first_searches_keep_the_textbooks_stack(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 24; seed++) {
        bool digs = seed >= 12, visited[MOST] = {false};
        pupil seen = digs ? making("backtracker", seed) : solving("dfs", seed);
        mz_cell stack[MOST] = {mz_lesson_of(seen.watch).sentences[0].numbers[0]};
        for (size_t depth = 1; next_step(&seen); assert_holds(&seen, stack, depth)) {
            visited[stack[depth - 1]] = true;
            mz_cell top = stack[depth - 1], next = first_unvisited(seen.before, top, visited, digs);
            if (next == MZ_NO_CELL)
                depth--;
            else
                stack[depth++] = digs ? seen.numbers[1] : next;
            if (said(&seen, "found")) {
                assert_int_equal(seen.numbers[0], next);
                assert_int_equal(seen.numbers[1], depth - 1);
                continue;
            }
            assert_int_equal(said(&seen, "popped") || said(&seen, "stuck-and-popped"), next == MZ_NO_CELL);
            assert_int_equal(seen.numbers[0], top);
            assert_int_equal(seen.numbers[1], stack[depth - 1]);
        }
    }
}

static void breadth_first_search_keeps_the_textbooks_queue(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 24; seed++) {
        pupil seen = solving("bfs", seed);
        mz_cell queue[MOST] = {seen.watch->maze->start};
        bool visited[MOST] = {false};
        visited[queue[0]] = true;
        for (size_t front = 0, back = 1; next_step(&seen);) {
            mz_cell at = queue[front++];
            assert_int_equal(seen.numbers[0], at);
            assert_int_equal(seen.numbers[1], distance(seen.before, queue[0], at));
            size_t old_back = back;
            for (mz_cell next; !seen.watch->done &&
                               (next = first_unvisited(seen.before, at, visited, false)) != MZ_NO_CELL;)
                visited[queue[back++] = next] = true;
            assert_holds(&seen, queue + front, back - front);
            const mz_sentence *added = said(&seen, "new-in-queue");
            assert_int_equal(added ? added->count : 0, back - old_back);
            for (size_t i = old_back; added && i < back; i++)
                assert_int_equal(added->numbers[i - old_back], queue[i]);
        }
    }
}

static void priority_queues_are_in_order_and_their_numbers_are_true(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 16; seed++)
        for (pupil seen = seed < 8 ? solving("astar", seed) : making("true-prim", seed); next_step(&seen);) {
            const mz_structure *before = &seen.watch->step.before;
            for (const mz_entry *entry = before->entries; entry + 1 < before->entries + before->count;
                 entry++)
                assert_true(entry->value + entry->estimate <= entry[1].value + entry[1].estimate);
            if (said(&seen, "lowest-total")) {
                assert_int_equal(seen.numbers[0], before->entries[0].cell);
                assert_int_equal(seen.numbers[1], distance(seen.before, seen.before->start, seen.numbers[0]));
                assert_true(seen.numbers[2] <=
                            distance(seen.before, seen.numbers[0], mz_first_exit(seen.before)));
            }
            const mz_sentence *dropped = said(&seen, "walls-dropped");
            for (uint32_t i = 0; dropped && i < dropped->numbers[0]; i++)
                assert_int_not_equal(distance(seen.before, before->entries[i].cell, before->entries[i].other),
                                     NO_PATH);
        }
}

static void a_hunt_finds_the_lowest_cell_and_ellers_sets_are_what_is_joined(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 9; seed++) {
        pupil seen = making("hunt-and-kill", seed);
        bool made[MOST] = {false};
        made[seen.watch->step.cell] = true;
        for (; next_step(&seen); made[seen.numbers[1]] = true) {
            assert_int_equal(said(&seen, "hunted") != NULL,
                             first_unvisited(seen.before, seen.numbers[0], made, true) == MZ_NO_CELL);
            for (mz_cell cell = 0; said(&seen, "hunted") && cell < seen.cells; cell++) {
                mz_link links[MZ_MAX_WAYS];
                for (int way = made[cell] ? mz_links(&seen.before->grid, cell, links) : 0; way-- > 0;)
                    assert_true(!mz_is_inside(seen.before, links[way].to) || made[links[way].to] ||
                                links[way].to >= seen.numbers[1]);
            }
        }
        for (seen = making("eller", seed); next_step(&seen);) {
            const mz_structure *row = &seen.watch->step.after;
            for (const mz_entry *entry = row->entries; entry < row->entries + row->count; entry++) {
                const mz_entry *first = row->entries;
                while (distance(seen.watch->maze, first->cell, entry->cell) == NO_PATH)
                    first++;
                assert_int_equal(entry->value, first->cell);
            }
        }
    }
}

static void assert_diagram_fits(const mz_watch *watch, double width, double height)
{
    const double slack = 1e-6;
    const mz_diagram *diagram = diagram_of(watch, width, height);
    size_t entries = 0;
    for (const mz_chip *chip = diagram->chips; chip < diagram->chips + diagram->chip_count; chip++) {
        mz_box box = chip->box;
        assert_true(box.left > -slack && box.top > -slack && box.right < width + slack &&
                    box.bottom < height + slack);
        for (const mz_chip *other = diagram->chips; other < chip; other++)
            assert_true(other->box.right < box.left + slack || box.right < other->box.left + slack ||
                        other->box.bottom < box.top + slack || box.bottom < other->box.top + slack);
        entries += chip->label[0] == '+' ? label_of(chip) : !chip->word && chip->emphasis != MZ_REMOVED;
    }
    if (mz_description_of(watch)->structure != MZ_PARENT_ARRAY)
        assert_int_equal(entries, watch->step.after.count);
}

static void a_diagram_fits_its_area_and_accounts_for_every_entry(void **state)
{
    (void)state;
    maze_map *maze = generated("prim", "square", 40, 30, 1);
    for (size_t k = 0; maze_generator_name(k / 2); k++) {
        const maze_recipe recipe = {
            .algorithm = maze_generator_name(k / 2), .grid = "square", .width = 40, .height = 30};
        mz_watch *watch = NULL;
        if (k % 2 && maze_solver_name(k / 2))
            assert_ok(mz_watch_solver(maze_solver_name(k / 2), maze, &watch, NULL));
        else
            assert_ok(mz_watch_generator(&recipe, &watch, NULL));
        for (uint64_t step = 0; !watch->done; step += 1 + step / 2) {
            assert_ok(mz_watch_seek(watch, step, NULL));
            assert_diagram_fits(watch, 900, 500);
            assert_diagram_fits(watch, 420, 110);
            assert_diagram_fits(watch, 200, 700);
        }
        mz_watch_free(watch);
    }
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_parent_array_is_the_textbooks_and_compression_is_told),
        cmocka_unit_test(a_growing_forest_shows_its_active_cells_above_its_sets),
        cmocka_unit_test(both_depth_first_searches_keep_the_textbooks_stack),
        cmocka_unit_test(breadth_first_search_keeps_the_textbooks_queue),
        cmocka_unit_test(priority_queues_are_in_order_and_their_numbers_are_true),
        cmocka_unit_test(a_hunt_finds_the_lowest_cell_and_ellers_sets_are_what_is_joined),
        cmocka_unit_test(a_diagram_fits_its_area_and_accounts_for_every_entry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
