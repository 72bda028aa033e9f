#include "edit/history.h"

#include "base/list.h"

enum { SOLID, OUTSIDE, WALLS, PLANES };

/* Past this many changed words, it is quicker to repaint everything than to work out where they lie. */
enum { MOST_WORDS_LOCATED = 1024 };

typedef struct flip {
    uint32_t plane, word;
    mz_word bits;
} flip;

/* Applying a step exchanges it with the shadow, so the same step serves for undo and redo. */
struct mz_revision {
    maze_map *other; /* whole if the layout changed, otherwise without planes */
    flip *flips;
    size_t flip_count, bytes;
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
static size_t find_flips(const maze_map *a, const maze_map *b, flip *flips)
{
    size_t count = 0;
    for (uint32_t plane = 0; plane < PLANES; plane++) {
        const mz_word *before = plane_of(a, plane), *after = plane_of(b, plane);
        for (size_t i = 0, words = words_in(a, plane); i < words; i++) {
            if (flips && before[i] != after[i])
                flips[count] = (flip){plane, (uint32_t)i, before[i] ^ after[i]};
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
           find_flips(a, b, NULL) == 0;
}

static void add_flip(mz_bounds *area, const mz_grid *grid, flip flipped)
{
    uint32_t per_cell = flipped.plane == WALLS ? (uint32_t)grid->kind->edges_per_cell : 1;
    uint32_t lowest = (uint32_t)mz_count_bits(~flipped.bits & (flipped.bits - 1));
    mz_cell first = (flipped.word * 64 + lowest) / per_cell;
    mz_cell last = (flipped.word * 64 + (uint32_t)mz_bit_length(flipped.bits) - 1) / per_cell;
    bool straight = !grid->kind->in_rings && first / (mz_cell)grid->width == last / (mz_cell)grid->width;
    mz_cell stride = straight && last > first ? last - first : 1;
    for (mz_cell cell = first; cell <= last && cell < grid->cells; cell += stride)
        mz_bounds_add_cell(area, grid, cell);
}

static void add_missing_marks(mz_bounds *area, const maze_map *from, const maze_map *in)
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
           a->dark == b->dark;
}

static bool note_difference(mz_revision *step, const maze_map *shadow, const maze_map *maze)
{
    maze_map marks = *maze;
    marks.solid = marks.outside = marks.walls = NULL;
    marks.items = mz_allocate(maze->item_count + 1, sizeof(mz_item));
    marks.item_capacity = maze->item_count;
    step->flip_count = find_flips(shadow, maze, NULL);
    step->flips = mz_allocate(step->flip_count + 1, sizeof(flip));
    step->other = mz_allocate(1, sizeof marks);
    if (!marks.items || !step->flips || !step->other) {
        mz_release(marks.items);
        return false;
    }
    if (maze->item_count > 0)
        memcpy(marks.items, maze->items, maze->item_count * sizeof(mz_item));
    *step->other = marks;
    find_flips(shadow, maze, step->flips);
    if (step->flip_count > MOST_WORDS_LOCATED || !same_details(&shadow->details, &maze->details)) {
        mz_bounds_add(&step->area, mz_whole_box(&maze->grid));
        return true;
    }
    for (size_t i = 0; i < step->flip_count; i++)
        add_flip(&step->area, &maze->grid, step->flips[i]);
    add_missing_marks(&step->area, shadow, maze);
    add_missing_marks(&step->area, maze, shadow);
    return true;
}

static void apply(mz_revision *step, maze_map *shadow)
{
    maze_map *other = step->other;
    mz_maze_swap(shadow, other);
    if (step->flips) {
        shadow->solid = other->solid;
        shadow->outside = other->outside;
        shadow->walls = other->walls;
        other->solid = other->outside = other->walls = NULL;
        for (size_t i = 0; i < step->flip_count; i++)
            plane_of(shadow, step->flips[i].plane)[step->flips[i].word] ^= step->flips[i].bits;
    }
    step->bytes = sizeof *step + sizeof *other + step->flip_count * sizeof(flip) +
                  other->item_capacity * sizeof(mz_item);
    for (uint32_t plane = 0; plane < PLANES; plane++)
        step->bytes += words_in(other, plane) * sizeof(mz_word);
}

static void free_step(mz_revision *step)
{
    maze_free(step->other);
    mz_release(step->flips);
}

static void keep_first(mz_history *history, size_t count)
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
    *history = (mz_history){.shadow = mz_maze_copy(maze), .limit = limit};
    return history->shadow != NULL;
}

void mz_history_end(mz_history *history)
{
    keep_first(history, 0);
    mz_release(history->steps);
    maze_free(history->shadow);
}

bool mz_history_commit(mz_history *history, maze_map *maze, mz_selection_change selection, mz_bounds *changed)
{
    mz_revision *steps = mz_grow(history->steps, &history->capacity, history->done + 1, sizeof *steps);
    if (!steps)
        return false;
    history->steps = steps;
    mz_revision step = {.selection = selection};
    bool noted;
    if (mz_same_layout(history->shadow, maze)) {
        noted = note_difference(&step, history->shadow, maze);
    } else {
        step.other = mz_maze_copy(maze);
        noted = step.other != NULL;
        mz_bounds_add(&step.area, mz_whole_box(&maze->grid));
        mz_bounds_add(&step.area, mz_whole_box(&history->shadow->grid));
    }
    if (!noted || !step.area.any) {
        memcpy(maze->id, history->shadow->id, sizeof maze->id);
        free_step(&step);
        return noted;
    }
    maze->id[0] = step.other->id[0] = '\0';
    apply(&step, history->shadow);
    keep_first(history, history->done);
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

bool mz_history_travel(mz_history *history, bool forward, maze_map *maze, mz_bounds *changed)
{
    if (history->done == (forward ? history->count : 0))
        return true;
    mz_revision *step = &history->steps[forward ? history->done : history->done - 1];
    apply(step, history->shadow);
    maze_map *copy = mz_maze_copy(history->shadow);
    if (!copy) {
        apply(step, history->shadow);
        return false;
    }
    mz_maze_swap(maze, copy);
    maze_free(copy);
    history->done = forward ? history->done + 1 : history->done - 1;
    mz_bounds_add(changed, step->area.box);
    return true;
}
