#include "edit/history.h"

#include "base/list.h"

enum { SOLID, OUTSIDE, WALLS, PLANES };

/* Past this many changed words, it is quicker to repaint everything than to work out where they lie. */
enum { MOST_WORDS_LOCATED = 1024 };

/* The bits that differ in one word of one plane. */
typedef struct word_diff {
    uint32_t plane, word;
    mz_word bits;
} word_diff;

/* Applying a step exchanges it with the baseline, so the same step serves for undo and redo. */
struct mz_revision {
    maze_map *other; /* the maze on the other side of the step; it has planes only if the layout changed */
    word_diff *diffs;
    size_t diff_count, bytes;
    mz_bounds area;
    mz_selection_change selection;
};

static mz_word *plane_of(const maze_map *maze, uint32_t plane)
{
    return plane == SOLID ? maze->solid : plane == OUTSIDE ? maze->outside : maze->walls;
}

static size_t words_in(const maze_map *maze, uint32_t plane)
{
    return plane_of(maze, plane) ? mz_words(plane == WALLS ? mz_edge_count(&maze->grid) : maze->grid.cells)
                                 : 0;
}

bool mz_same_layout(const maze_map *a, const maze_map *b)
{
    return a->grid.kind == b->grid.kind && a->grid.width == b->grid.width &&
           a->grid.height == b->grid.height && a->blocks == b->blocks;
}

/* Counts the words that differ, and lists them if there is somewhere to. */
static size_t find_diffs(const maze_map *a, const maze_map *b, word_diff *diffs)
{
    size_t count = 0;
    for (uint32_t plane = 0; plane < PLANES; plane++) {
        const mz_word *before = plane_of(a, plane), *after = plane_of(b, plane);
        for (size_t i = 0, words = words_in(a, plane); i < words; i++) {
            if (diffs && before[i] != after[i])
                diffs[count] = (word_diff){plane, (uint32_t)i, before[i] ^ after[i]};
            count += before[i] != after[i];
        }
    }
    return count;
}

bool mz_same_drawing(const maze_map *a, const maze_map *b)
{
    if (!mz_same_layout(a, b) || a->start != b->start || a->item_count != b->item_count)
        return false;
    return (a->item_count == 0 || memcmp(a->items, b->items, a->item_count * sizeof(mz_item)) == 0) &&
           find_diffs(a, b, NULL) == 0;
}

static void add_diff_area(mz_bounds *area, const mz_grid *grid, word_diff diff)
{
    uint32_t per_cell = diff.plane == WALLS ? (uint32_t)grid->kind->edges_per_cell : 1;
    uint32_t lowest = (uint32_t)mz_count_bits(~diff.bits & (diff.bits - 1));
    mz_cell first = (diff.word * 64 + lowest) / per_cell;
    mz_cell last = (diff.word * 64 + (uint32_t)mz_bit_length(diff.bits) - 1) / per_cell;
    /* Along a straight row, the first and last cells bound the rest. */
    bool straight = !grid->kind->in_rings && first / (mz_cell)grid->width == last / (mz_cell)grid->width;
    mz_cell stride = straight && last > first ? last - first : 1;
    for (mz_cell cell = first; cell <= last && cell < grid->cells; cell += stride)
        mz_bounds_add_cell(area, grid, cell);
}

/* Adds the cells of the start and items that one maze has and the other lacks. */
static void add_missing_items(mz_bounds *area, const maze_map *from, const maze_map *in)
{
    if (from->start != in->start && from->start != MZ_NO_CELL)
        mz_bounds_add_cell(area, &from->grid, from->start);
    /* Both lists are sorted by cell, so one pass compares them. */
    size_t first = 0;
    for (size_t i = 0; i < from->item_count; i++) {
        const mz_item *item = &from->items[i];
        while (first < in->item_count && in->items[first].cell < item->cell)
            first++;
        bool found = false;
        for (size_t k = first; k < in->item_count && in->items[k].cell == item->cell; k++)
            found |= in->items[k].kind == item->kind && in->items[k].value == item->value;
        if (!found)
            mz_bounds_add_cell(area, &from->grid, item->cell);
    }
}

static bool same_details(const mz_details *a, const mz_details *b)
{
    return strcmp(a->title, b->title) == 0 && strcmp(a->author, b->author) == 0 &&
           strcmp(a->note, b->note) == 0 && a->seconds == b->seconds && a->gather == b->gather &&
           a->dark == b->dark && a->traced == b->traced && a->look == b->look;
}

static bool record_difference(mz_revision *step, const maze_map *baseline, const maze_map *maze)
{
    maze_map without_planes = *maze;
    without_planes.solid = without_planes.outside = without_planes.walls = NULL;
    without_planes.items = mz_allocate(maze->item_count + 1, sizeof(mz_item));
    without_planes.item_capacity = maze->item_count;
    step->diff_count = find_diffs(baseline, maze, NULL);
    step->diffs = mz_allocate(step->diff_count + 1, sizeof(word_diff));
    step->other = mz_allocate(1, sizeof without_planes);
    if (!without_planes.items || !step->diffs || !step->other) {
        mz_release(without_planes.items);
        return false;
    }
    if (maze->item_count > 0)
        memcpy(without_planes.items, maze->items, maze->item_count * sizeof(mz_item));
    *step->other = without_planes;
    find_diffs(baseline, maze, step->diffs);
    if (step->diff_count > MOST_WORDS_LOCATED || !same_details(&baseline->details, &maze->details)) {
        mz_bounds_add(&step->area, mz_whole_box(&maze->grid));
        return true;
    }
    for (size_t i = 0; i < step->diff_count; i++)
        add_diff_area(&step->area, &maze->grid, step->diffs[i]);
    add_missing_items(&step->area, baseline, maze);
    add_missing_items(&step->area, maze, baseline);
    return true;
}

static void exchange_with_baseline(mz_revision *step, maze_map *baseline)
{
    maze_map *other = step->other;
    mz_maze_swap(baseline, other);
    if (step->diffs) {
        baseline->solid = other->solid;
        baseline->outside = other->outside;
        baseline->walls = other->walls;
        other->solid = other->outside = other->walls = NULL;
        for (size_t i = 0; i < step->diff_count; i++)
            plane_of(baseline, step->diffs[i].plane)[step->diffs[i].word] ^= step->diffs[i].bits;
    }
    step->bytes = sizeof *step + sizeof *other + step->diff_count * sizeof(word_diff) +
                  other->item_capacity * sizeof(mz_item);
    for (uint32_t plane = 0; plane < PLANES; plane++)
        step->bytes += words_in(other, plane) * sizeof(mz_word);
}

static void free_step(mz_revision *step)
{
    maze_free(step->other);
    mz_release(step->diffs);
}

static void truncate_steps(mz_history *history, size_t count)
{
    while (history->count > count)
        free_step(&history->steps[--history->count]);
    if (history->saved > count)
        history->saved = MZ_NO_REVISION;
}

static void forget_oldest(mz_history *history)
{
    size_t first = history->count - 1, bytes = history->steps[first].bytes;
    while (first > 0 && bytes + history->steps[first - 1].bytes <= history->limit)
        bytes += history->steps[--first].bytes;
    for (size_t i = 0; i < first; i++)
        free_step(&history->steps[i]);
    history->done = history->count -= first;
    memmove(history->steps, history->steps + first, history->count * sizeof *history->steps);
    if (history->saved != MZ_NO_REVISION)
        history->saved = history->saved < first ? MZ_NO_REVISION : history->saved - first;
}

bool mz_history_begin(mz_history *history, const maze_map *maze, size_t limit)
{
    *history = (mz_history){.baseline = mz_maze_copy(maze), .limit = limit};
    return history->baseline != NULL;
}

void mz_history_end(mz_history *history)
{
    truncate_steps(history, 0);
    mz_release(history->steps);
    maze_free(history->baseline);
}

bool mz_history_commit(mz_history *history, maze_map *maze, mz_selection_change selection, mz_bounds *changed)
{
    mz_revision *steps = mz_grow(history->steps, &history->capacity, history->done + 1, sizeof *steps);
    if (!steps)
        return false;
    history->steps = steps;
    mz_revision step = {.selection = selection};
    bool recorded;
    if (mz_same_layout(history->baseline, maze)) {
        recorded = record_difference(&step, history->baseline, maze);
    } else {
        step.other = mz_maze_copy(maze);
        recorded = step.other != NULL;
        mz_bounds_add(&step.area, mz_whole_box(&maze->grid));
        mz_bounds_add(&step.area, mz_whole_box(&history->baseline->grid));
    }
    if (!recorded || !step.area.any) {
        memcpy(maze->id, history->baseline->id, sizeof maze->id);
        free_step(&step);
        return recorded;
    }
    maze->id[0] = step.other->id[0] = '\0';
    exchange_with_baseline(&step, history->baseline);
    truncate_steps(history, history->done);
    steps[history->count++] = step;
    forget_oldest(history);
    mz_bounds_add(changed, step.area.box);
    return true;
}

mz_rect mz_history_selection(const mz_history *history, bool forward)
{
    if (history->done == (forward ? history->count : 0))
        return (mz_rect){0};
    return forward ? history->steps[history->done].selection.after
                   : history->steps[history->done - 1].selection.before;
}

bool mz_history_undo_or_redo(mz_history *history, bool forward, maze_map *maze, mz_bounds *changed)
{
    if (history->done == (forward ? history->count : 0))
        return true;
    mz_revision *step = &history->steps[forward ? history->done : history->done - 1];
    exchange_with_baseline(step, history->baseline);
    maze_map *copy = mz_maze_copy(history->baseline);
    if (!copy) {
        exchange_with_baseline(step, history->baseline);
        return false;
    }
    mz_maze_swap(maze, copy);
    maze_free(copy);
    history->done = forward ? history->done + 1 : history->done - 1;
    mz_bounds_add(changed, step->area.box);
    return true;
}
