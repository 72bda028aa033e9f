/* A maze in the shape of a name. The letters are tinted, and the links between them are not. */
#include "learning/name_layout.h"

#include "base/memory.h"
#include "base/sets.h"
#include "format/characters.h"
#include "generate/shape.h"
#include "recipe/recipe.h"

#include <stdlib.h>

/* In cells: the tallest letters, whatever the recipe's size. */
enum { TALLEST_LETTER = 32 };

static void stamp_with_accents(maze_map *maze, const mz_name_layout *layout, const mz_glyph *glyph)
{
    mz_stamp_letter(maze, glyph->letter, glyph->corner, glyph->size, layout->stroke);
    /* An accent hangs over a thin letter's neighbours. */
    const maze_xy size = {mz_max(glyph->size.x, MZ_ACCENT_STROKES * layout->stroke),
                          layout->accent_height - 1};
    const int left = mz_clamp(glyph->corner.x - (size.x - glyph->size.x) / 2, 0, layout->size.x - size.x);
    int top = glyph->corner.y, bottom = top + glyph->size.y;
    for (int k = 0; k < MZ_MOST_ACCENTS && glyph->accents[k]; k++) {
        bool below = glyph->accents[k]->below;
        top -= below ? 0 : layout->accent_height;
        bottom += below ? layout->accent_height : 0;
        maze_xy corner = {left, below ? bottom - size.y : top};
        mz_stamp_letter(maze, glyph->accents[k], corner, size, layout->stroke);
    }
}

/* A font's thin strokes would be bare corridors. This adds a cell to the right of each, or below it, wherever
 * that leaves a clear gap. */
static void fatten(maze_map *box, maze_xy way)
{
    enum { CLEAR_GAP = 2, FAT_STROKE = 3 };
    for (mz_cell cell = box->grid.cells; cell-- > 0;) {
        maze_xy at = mz_xy_of(&box->grid, cell);
        int behind = 0, ahead = 0;
        for (int k = 1; k <= FAT_STROKE; k++)
            behind += behind == k - 1 &&
                      mz_is_inside(box, mz_cell_of(&box->grid, at.x - k * way.x, at.y - k * way.y));
        for (int k = 1; k <= CLEAR_GAP; k++)
            ahead += mz_is_inside(box, mz_cell_of(&box->grid, at.x + k * way.x, at.y + k * way.y));
        if (behind > 0 && behind < FAT_STROKE && ahead == 0)
            mz_set_outside(box, cell, false);
    }
}

static maze_status stamp_drawn(maze_map *maze, const mz_name_request *request, const mz_glyph *glyph,
                               mz_pacer *pacer, maze_error *error)
{
    const maze_picture picture = mz_draw_glyph(request, glyph);
    maze_map *box = NULL;
    maze_status status = mz_maze_create(&mz_square_grid, glyph->size.x, glyph->size.y, false, &box, error);
    if (status == MAZE_OK)
        status = mz_cut_picture(box, &picture, pacer, error);
    if (status == MAZE_OK) {
        fatten(box, (maze_xy){1, 0});
        fatten(box, (maze_xy){0, 1});
    }
    for (mz_cell cell = 0; status == MAZE_OK && cell < box->grid.cells; cell++) {
        maze_xy at = mz_xy_of(&box->grid, cell);
        mz_set_outside(maze, mz_cell_of(&maze->grid, glyph->corner.x + at.x, glyph->corner.y + at.y),
                       !mz_is_inside(box, cell));
    }
    maze_free(box);
    return status;
}

typedef struct linker {
    maze_map *maze;
    int32_t *parts; /* disjoint sets of the letters' cells */
    mz_list links;  /* the first cell of each */
    int spacing;
} linker;

static bool is_near_link(const linker *job, maze_xy at)
{
    for (size_t i = 0; i < job->links.count; i++) {
        maze_xy other = mz_xy_of(&job->maze->grid, job->links.items[i]);
        if (abs(other.x - at.x) + abs(other.y - at.y) < job->spacing)
            return true;
    }
    return false;
}

/* Adds a straight link of exactly that length from a letter's cell, if it comes to another letter. */
static void try_link(linker *job, mz_cell from, maze_xy way, int length)
{
    maze_map *maze = job->maze;
    const maze_xy at = mz_xy_of(&maze->grid, from);
    mz_cell to = mz_cell_of(&maze->grid, at.x + way.x * (length + 1), at.y + way.y * (length + 1));
    if (to == MZ_NO_CELL || !maze->labels[to] || mz_set_of(job->parts, from) == mz_set_of(job->parts, to))
        return;
    const mz_cell stride = (to - from) / (mz_cell)(length + 1);
    for (mz_cell cell = from + stride; cell < to; cell += stride)
        if (mz_is_inside(maze, cell))
            return;
    if (is_near_link(job, mz_xy_of(&maze->grid, from + stride)))
        return;
    job->links.items[job->links.count++] = from + stride;
    for (mz_cell cell = from + stride; cell < to; cell += stride)
        mz_set_outside(maze, cell, false);
}

/* With one link between each two letters there would be no choice to make. These are the shortest that keep
 * their distance from each other. */
static maze_status link_letters(maze_map *maze, const mz_name_layout *layout, uint64_t seed)
{
    const mz_grid *grid = &maze->grid;
    linker job = {maze, mz_allocate(grid->cells, sizeof *job.parts),
                  .spacing = layout->letter_height * 3 / 5};
    mz_list cells = {0};
    bool ready =
        job.parts && mz_list_reserve(&cells, grid->cells) && mz_list_reserve(&job.links, grid->cells);
    for (mz_cell cell = 0; ready && cell < grid->cells; cell++) {
        mz_link links[MZ_MAX_WAYS];
        for (int way = 0, ways = mz_links(grid, cell, links); maze->labels[cell] && way < ways; way++)
            if (mz_is_inside(maze, links[way].to))
                mz_sets_join(job.parts, cell, links[way].to);
        if (maze->labels[cell])
            cells.items[cells.count++] = cell;
    }
    mz_random random = mz_random_from(mz_mix(seed));
    mz_list_shuffle(&cells, &random);
    for (int length = 1; ready && length <= layout->gap + layout->stroke / 2; length++)
        for (size_t i = 0; i < cells.count; i++) {
            try_link(&job, cells.items[i], (maze_xy){1, 0}, length);
            try_link(&job, cells.items[i], (maze_xy){0, 1}, length);
        }
    mz_release(job.parts);
    mz_list_free(&job.links);
    mz_list_free(&cells);
    return ready ? MAZE_OK : MAZE_NO_MEMORY;
}

/* The cell of a glyph that is outermost on one side: the left or the top for the start (`sign` -1), and the
 * right or the bottom for the exit (1). A gateway opens up or down where it can, so one at the side must have
 * a neighbour there. */
static mz_cell end_of(const maze_map *maze, const mz_name_layout *layout, int sign, bool at_side)
{
    const mz_glyph *glyph = &layout->glyphs[sign < 0 ? 0 : layout->count - 1];
    const int reach = at_side ? 0 : MZ_MOST_ACCENTS * layout->accent_height;
    mz_cell best = MZ_NO_CELL;
    int best_rank = INT32_MIN;
    for (int y = glyph->corner.y - (sign < 0) * reach;
         y < glyph->corner.y + glyph->size.y + (sign > 0) * reach; y++)
        for (int x = glyph->corner.x; x < glyph->corner.x + glyph->size.x; x++) {
            mz_cell cell = mz_cell_of(&maze->grid, x, y);
            int rank = sign * (at_side ? 1000 * x + y : 1000 * y + x);
            if (at_side && !mz_is_inside(maze, mz_cell_of(&maze->grid, x, y + sign)))
                rank -= 100000;
            if (!at_side && (x == 0 || x == layout->size.x - 1))
                rank -= 500; /* its sprite would stick out past the maze's side */
            if (mz_is_inside(maze, cell) && cell != maze->start && rank > best_rank) {
                best = cell;
                best_rank = rank;
            }
        }
    return best;
}

static maze_status shape_name(maze_map *maze, const mz_name_request *request, const mz_name_layout *layout,
                              uint64_t seed, mz_pacer *pacer, maze_error *error)
{
    maze_status status = MAZE_OK;
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
        mz_set_outside(maze, cell, true);
    for (int i = 0; i < layout->count && status == MAZE_OK; i++)
        if (layout->glyphs[i].letter)
            stamp_with_accents(maze, layout, &layout->glyphs[i]);
        else
            status = stamp_drawn(maze, request, &layout->glyphs[i], pacer, error);
    if (status != MAZE_OK)
        return status;
    maze->labels = mz_allocate(maze->grid.cells, sizeof *maze->labels);
    if (!maze->labels)
        return mz_fail(error, MAZE_NO_MEMORY);
    for (mz_cell cell = 0; cell < maze->grid.cells; cell++)
        maze->labels[cell] = mz_is_inside(maze, cell) ? MZ_TINT_LABEL : 0;
    status = mz_fail(error, link_letters(maze, layout, seed));
    if (status == MAZE_OK)
        status = mz_join_parts(maze, pacer, error);
    if (status != MAZE_OK)
        return status;
    maze->start = end_of(maze, layout, -1, layout->start_at_side);
    mz_cell exit = end_of(maze, layout, 1, layout->exit_at_side);
    return maze->start == MZ_NO_CELL || exit == MZ_NO_CELL ? mz_fail(error, MAZE_EMPTY_SHAPE)
                                                           : mz_add_exit(maze, exit, error);
}

bool mz_suits_name_maze(const char *text, const maze_recipe *recipe)
{
    int count = 0;
    for (mz_span rest = {text, strlen(text)}; rest.length > 0; count++) {
        const uint32_t code = mz_take_character(&rest);
        if (code != ' ' && !mz_block_letter_of(code) && !mz_is_chinese(code))
            return false;
    }
    return count > 0 && count < MZ_MOST_GLYPHS && mz_grid_kind_named(recipe->grid) == &mz_square_grid &&
           !recipe->blocks && recipe->weave == 0 && !recipe->puzzle;
}

maze_status mz_make_name_maze(const mz_name_request *request, const maze_recipe *recipe,
                              const maze_monitor *monitor, maze_map **maze, bool *shortened,
                              maze_error *error)
{
    mz_name_layout layout;
    mz_lay_out_name(request, mz_min(recipe->height, TALLEST_LETTER), &layout);
    *shortened = layout.shortened;
    if (layout.count == 0)
        return mz_fail(error, MAZE_EMPTY_SHAPE);
    maze_recipe carving = maze_default_recipe();
    carving.algorithm = recipe->algorithm;
    carving.seed = recipe->seed;
    carving.braid = recipe->braid;
    /* Letters are narrow, so a maze that is left to chance has few wrong turns worth the name. */
    carving.difficulty = recipe->difficulty == MAZE_ANY_DIFFICULTY ? MAZE_HARD : recipe->difficulty;
    mz_pacer pacer = {.monitor = monitor};
    maze_map *made = NULL;
    maze_status status = mz_maze_create(&mz_square_grid, layout.size.x, layout.size.y, false, &made, error);
    if (status == MAZE_OK)
        status = shape_name(made, request, &layout, recipe->seed, &pacer, error);
    if (status == MAZE_OK)
        status = mz_grow_walls(&carving, made, monitor, error);
    return mz_maze_deliver(made, status, maze);
}
