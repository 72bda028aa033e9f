/* Disjoint sets, as the parent array and as its trees. A pointer that the last step moved is drawn both where
 * it is and where it was. What does not fit is left out, beginning with what the step did not touch. */
#include "scene/diagram.h"

#include "base/sets.h"

enum { MOST_NODES = 120 };

/* In chips' widths. */
#define LEVEL_HEIGHT 1.45
#define TREE_GAP 0.2
#define BRANCH_END 0.42 /* from a node's middle */
/* Trees are drawn up to this much taller where there is room, which parts the branches of a wide one. */
#define MOST_STRETCH 1.5
/* The most of the height that the array takes. */
#define ARRAY_SHARE 0.55
/* Between its rows, so that a number is seen to belong to the box under it. */
#define ROW_GAP 0.25
/* Things are left out rather than shrunk below this size of text. */
#define LEAST_TEXT 13.0

typedef struct member {
    mz_cell first_child, next_sibling; /* each plus one, so that 0 is none */
    bool touched;                      /* it is in question, its parent changed, or it is above such a one */
} member;

/* How much of a forest to draw. */
typedef struct detail {
    bool lone_cells, untouched_trees;
    int untouched_children; /* of each cell */
} detail;

typedef struct node {
    mz_cell cell;    /* MZ_NO_CELL for a gap */
    uint32_t hidden; /* the cells in a gap */
    int parent;      /* its index, or -1 */
    mz_point at;
} node;

typedef struct forest {
    member *members;
    node nodes[MOST_NODES];
    int count;
    double unit; /* the width of a node */
} forest;

static const int32_t *earlier_sets(const mz_watch *watch)
{
    return (watch->steps > 0 ? watch->earlier : watch)->generator->sets;
}

static bool is_in_question(const mz_watch *watch, mz_cell cell)
{
    return cell == watch->step.cell || cell == watch->step.other;
}

static bool has_new_parent(const mz_watch *watch, mz_cell cell)
{
    return mz_parent_in(earlier_sets(watch), cell) != mz_parent_in(watch->generator->sets, cell);
}

static mz_emphasis emphasis_of(const mz_watch *watch, mz_cell cell)
{
    return has_new_parent(watch, cell)   ? MZ_ADDED
           : is_in_question(watch, cell) ? MZ_IN_QUESTION
                                         : MZ_AS_BEFORE;
}

/* Any ancestor that a cell has gained was a touched cell's root before. */
static void mark_touched(const mz_watch *watch, member *members)
{
    for (mz_cell cell = 0; cell < watch->maze->grid.cells; cell++) {
        if (emphasis_of(watch, cell) == MZ_AS_BEFORE && !(watch->steps == 0 && cell == watch->maze->start))
            continue;
        for (mz_cell at = cell; !members[at].touched; at = mz_parent_in(earlier_sets(watch), at))
            members[at].touched = true;
        members[mz_root_of(watch->generator->sets, cell)].touched = true;
    }
}

static void link_children(const int32_t *sets, uint32_t cells, member *members)
{
    for (mz_cell cell = 0; cell < cells; cell++)
        members[cell].first_child = 0;
    for (mz_cell cell = cells; cell-- > 0;) {
        member *parent = &members[mz_parent_in(sets, cell)];
        if (parent == &members[cell])
            continue;
        members[cell].next_sibling = parent->first_child;
        parent->first_child = cell + 1;
    }
}

static uint32_t size_under(const member *members, mz_cell cell)
{
    uint32_t size = 1;
    for (mz_cell child = members[cell].first_child; child; child = members[child - 1].next_sibling)
        size += size_under(members, child - 1);
    return size;
}

/* Adds a node and those under it. Each leaf takes the next column. False if there are too many. */
static bool grow_tree(forest *trees, const detail *wanted, node top, mz_point *extent)
{
    if (trees->count == MOST_NODES)
        return false;
    int index = trees->count++, spare = wanted->untouched_children;
    double left = extent->x;
    node under = {MZ_NO_CELL, 0, index, {0, top.at.y + LEVEL_HEIGHT}};
    mz_cell child = top.cell == MZ_NO_CELL ? 0 : trees->members[top.cell].first_child;
    for (; child; child = trees->members[child - 1].next_sibling)
        if (!trees->members[child - 1].touched && spare-- <= 0)
            under.hidden += size_under(trees->members, child - 1);
        else if (!grow_tree(trees, wanted, (node){child - 1, 0, index, under.at}, extent))
            return false;
    if (under.hidden > 0 && !grow_tree(trees, wanted, under, extent))
        return false;
    *extent = (mz_point){fmax(extent->x, left + 1), fmax(extent->y, top.at.y + 0.5)};
    top.at.x = (left + extent->x) / 2;
    trees->nodes[index] = top;
    return true;
}

/* Sets the trees out in rows, at the forest's unit. Returns whether they fit. */
static bool place_trees(const mz_drawing *drawing, const int32_t *sets, const detail *wanted, mz_box area,
                        forest *trees)
{
    const maze_map *maze = drawing->watch->maze;
    mz_point corner = {area.left, area.top};
    double unit = trees->unit, foot = area.top;
    trees->count = 0;
    for (mz_cell root = 0; root < maze->grid.cells; root++) {
        bool kept = trees->members[root].first_child ? wanted->untouched_trees : wanted->lone_cells;
        if (mz_parent_in(sets, root) != root || !mz_is_inside(maze, root) ||
            !(kept || trees->members[root].touched))
            continue;
        int first = trees->count;
        mz_point extent = {0, 0};
        if (!grow_tree(trees, wanted, (node){root, 0, -1, {0, 0.5}}, &extent))
            return false;
        if (corner.x + extent.x * unit > area.right)
            corner = (mz_point){area.left, foot + TREE_GAP * unit};
        for (int i = first; i < trees->count; i++)
            trees->nodes[i].at = mz_moved(corner, trees->nodes[i].at, unit);
        foot = fmax(foot, corner.y + extent.y * unit);
        if (foot > area.bottom || corner.x + extent.x * unit > area.right)
            return false;
        corner.x += (extent.x + TREE_GAP) * unit;
    }
    double first_row = area.top + unit / 2;
    double stretch = fmin(MOST_STRETCH, (area.bottom - area.top - unit) / fmax(foot - area.top - unit, unit));
    for (int i = 0; i < trees->count; i++)
        trees->nodes[i].at.y = first_row + (trees->nodes[i].at.y - first_row) * stretch;
    return true;
}

/* The most detail that fits, at the largest size. The least detail is shrunk as far as it needs. */
static void fit_forest(const mz_drawing *drawing, const int32_t *sets, mz_box area, forest *trees)
{
    static const detail details[] = {
        {true, true, MOST_NODES}, {false, true, MOST_NODES}, {false, false, MOST_NODES}, {false, false, 12},
        {false, false, 8},        {false, false, 5},         {false, false, 2},          {false, false, 0}};
    static const double sizes[] = {1.4, 1.2, 1, 0.88, 0.75, 0.6, 0.45};
    enum { ALWAYS_READABLE = 4 };
    size_t readable = ALWAYS_READABLE + (sizes[ALWAYS_READABLE] * drawing->request->text_size >= LEAST_TEXT);
    double width = mz_chip_width(drawing);
    link_children(sets, drawing->watch->maze->grid.cells, trees->members);
    for (size_t level = 0; level < MZ_COUNT(details); level++)
        for (size_t size = 0; size < (level + 1 < MZ_COUNT(details) ? readable : MZ_COUNT(sizes)); size++) {
            trees->unit = fmin(sizes[size] * width, fmax(width, 2.5 * drawing->request->text_size));
            if (place_trees(drawing, sets, &details[level], area, trees))
                return;
        }
    trees->count = 0;
}

static const node *node_of(const forest *trees, mz_cell cell)
{
    for (int i = 0; i < trees->count && cell != MZ_NO_CELL; i++)
        if (trees->nodes[i].cell == cell)
            return &trees->nodes[i];
    return NULL;
}

static void draw_node(const mz_drawing *drawing, const forest *trees, const node *drawn)
{
    const mz_watch *watch = drawing->watch;
    mz_box box = mz_box_round(drawn->at, trees->unit / 2);
    bool gap = drawn->cell == MZ_NO_CELL, moved = !gap && has_new_parent(watch, drawn->cell);
    mz_chip chip =
        gap ? mz_gap_chip(drawn->hidden, box) : mz_cell_chip(drawing, drawn->cell, MZ_ROUND_CHIP, box);
    chip.emphasis = gap ? MZ_AS_BEFORE : emphasis_of(watch, drawn->cell);
    mz_add_chip(drawing, chip);
    const mz_point down = {0, trees->unit};
    if (drawn->parent >= 0)
        mz_add_branch(drawing, mz_moved(drawn->at, down, -BRANCH_END),
                      mz_moved(trees->nodes[drawn->parent].at, down, BRANCH_END),
                      moved ? MZ_ADDED : MZ_AS_BEFORE);
    const node *old_parent = moved ? node_of(trees, mz_parent_in(earlier_sets(watch), drawn->cell)) : NULL;
    if (old_parent && old_parent != drawn)
        mz_add_branch(drawing, drawn->at, old_parent->at, MZ_REMOVED);
}

static void lay_out_trees(const mz_drawing *drawing, member *members, mz_box area)
{
    double progress = drawing->request->progress;
    forest now = {.members = members}, then = now;
    fit_forest(drawing, drawing->watch->generator->sets, area, &now);
    if (progress < 1) {
        fit_forest(drawing, earlier_sets(drawing->watch), area, &then);
        now.unit = then.unit + (now.unit - then.unit) * progress;
    }
    for (int i = 0; i < now.count; i++) {
        const node *old = node_of(&then, now.nodes[i].cell);
        if (old)
            now.nodes[i].at = mz_between(old->at, now.nodes[i].at, progress);
    }
    for (int i = 0; i < now.count; i++)
        draw_node(drawing, &now, &now.nodes[i]);
}

/* A cell's number, and under it its parent's. */
static void draw_column(const mz_drawing *drawing, mz_row_slot slot, mz_box number, mz_box entry)
{
    const mz_watch *watch = drawing->watch;
    mz_cell cell = (mz_cell)slot.index;
    if (slot.hidden > 0) {
        mz_add_chip(drawing, mz_gap_chip(slot.hidden, entry));
        return;
    }
    mz_add_chip(drawing, mz_cell_chip(drawing, cell, MZ_BARE_CHIP, number));
    if (!mz_is_inside(watch->maze, cell))
        return;
    mz_chip chip = mz_cell_chip(drawing, mz_parent_in(watch->generator->sets, cell), MZ_BOX_CHIP, entry);
    chip.emphasis = emphasis_of(watch, cell);
    mz_add_chip(drawing, chip);
}

/* It shrinks a little if it can then be whole. Returns where it ends. */
static double lay_out_array(const mz_drawing *drawing, const member *members, mz_box area)
{
    static const double sizes[] = {1, 0.92, 0.85, 0.78, 1};
    double text = drawing->request->text_size;
    uint32_t cells = drawing->watch->maze->grid.cells;
    double width = 0, margin = 0, number_height = 0, row_height = 0;
    size_t columns = 1, rows = 0;
    for (size_t i = 0; i < MZ_COUNT(sizes) && columns * rows < cells; i++) {
        double size = fmax(sizes[i], fmin(1, LEAST_TEXT / text));
        number_height = size * text;
        width = size * mz_chip_width(drawing);
        margin = 3 * number_height;
        row_height = (2.5 + ROW_GAP) * number_height;
        columns = (size_t)fmax(1, (area.right - area.left - margin) / width);
        rows = (size_t)fmax(1, (area.bottom - area.top) * ARRAY_SHARE / row_height);
    }
    if (columns * rows < cells)
        rows = (rows + 1) / 2; /* an excerpt needs less */
    mz_anchors anchors = {.count = 0};
    for (mz_cell cell = 0; cell < cells && anchors.count < MZ_MOST_ANCHORS; cell++)
        if (members[cell].touched)
            anchors.indices[anchors.count++] = cell;
    mz_row_slot slots[MZ_MOST_SLOTS];
    double top = area.top - row_height;
    for (size_t i = 0, used = mz_abridge(cells, &anchors, columns * rows, slots); i < used; i++) {
        double left = area.left + margin + (double)(i % columns) * width;
        top += i % columns == 0 ? row_height : 0;
        double middle = top + number_height, bottom = top + row_height - ROW_GAP * number_height;
        if (i % columns == 0) {
            mz_add_chip(drawing, (mz_chip){.box = {area.left, top, left, middle}, .word = "cell"});
            mz_add_chip(drawing, (mz_chip){.box = {area.left, middle, left, bottom}, .word = "parent"});
        }
        draw_column(drawing, slots[i], (mz_box){left, top, left + width, middle},
                    (mz_box){left, middle, left + width, bottom});
    }
    return top + row_height;
}

maze_status mz_lay_out_sets(const mz_drawing *drawing, mz_box area)
{
    member *members = mz_allocate(drawing->watch->maze->grid.cells, sizeof *members);
    if (!members)
        return MAZE_NO_MEMORY;
    mark_touched(drawing->watch, members);
    area.top = lay_out_array(drawing, members, area) + 0.2 * drawing->request->text_size;
    lay_out_trees(drawing, members, area);
    mz_release(members);
    return MAZE_OK;
}
