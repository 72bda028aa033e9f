#include "support/puzzle_model.h"

#include "base/random.h"
#include "model/room.h"

enum { MOST_BOARDS = 4000, BUCKETS = 4096, FAR = 1 << 20, NOWHERE = -1 };

board board_of(const maze_map *maze)
{
    assert_true(maze->grid.cells <= MODEL_CELLS);
    board made = {.mouse = (uint8_t)maze->start, .gather = maze->details.gather};
    for (size_t i = 0; i < maze->item_count; i++) {
        mz_item item = maze->items[i];
        char letter = "ekdpaichb-sg-"[item.kind];
        if (item.kind == MZ_CRATE) {
            made.crate[item.cell] = true;
        } else if (item.kind == MZ_CAT) {
            assert_true(made.cat_count < MODEL_CATS);
            made.breeds[made.cat_count] = (uint8_t)item.value;
            made.cats[made.cat_count++] = (uint8_t)item.cell;
        } else if (strchr("ichb", letter)) {
            made.ground[item.cell] = letter;
        } else {
            made.fixture[item.cell] = (char)(letter == 'g' && item.value >= 4 ? 'o' : letter);
            made.value[item.cell] = (uint8_t)(letter == 'g' ? item.value % 4 : item.value);
        }
    }
    return made;
}

static int beyond(const maze_map *maze, int cell, int way)
{
    mz_link links[MZ_MAX_WAYS];
    if (way >= mz_links(&maze->grid, (mz_cell)cell, links) || links[way].to == MZ_NO_CELL)
        return NOWHERE;
    return maze_is_open(maze, mz_xy_of(&maze->grid, (mz_cell)cell), mz_xy_of(&maze->grid, links[way].to))
               ? (int)links[way].to
               : NOWHERE;
}

static bool has_cat(const board *now, int cell)
{
    return memchr(now->cats, cell, now->cat_count) != NULL;
}

static bool takes_crate(const board *now, int cell)
{
    return cell != NOWHERE && !now->fixture[cell] && !now->crate[cell] && !has_cat(now, cell) &&
           now->ground[cell] != 'b';
}

static void push(const maze_map *maze, board *now, int cell, int way)
{
    now->crate[cell] = false;
    do
        cell = beyond(maze, cell, way);
    while (now->ground[cell] == 'i' && takes_crate(now, beyond(maze, cell, way)));
    if (now->ground[cell] == 'h')
        now->ground[cell] = 0;
    else
        now->crate[cell] = true;
}

/* Returns false if a portal leads nowhere. */
static bool arrive(board *now, int cell)
{
    char fixture = now->fixture[cell];
    now->mouse = (uint8_t)cell;
    for (int other = 0; other < MODEL_CELLS; other++) {
        char *there = &now->fixture[other];
        if (now->value[other] != now->value[cell])
            continue;
        if (fixture == 'k' && *there == 'k')
            *there = 0;
        if (fixture == 's' && (*there == 'g' || *there == 'o'))
            *there = *there == 'g' ? 'o' : 'g';
        if (fixture == 'p' && *there == 'p' && other != cell)
            now->mouse = (uint8_t)other;
    }
    if (fixture == 'k')
        now->keys |= (uint8_t)(1 << now->value[cell]);
    if (fixture == 'e') {
        now->fixture[cell] = 0;
        now->won = !now->gather || !memchr(now->fixture, 'e', MODEL_CELLS);
    }
    return !has_cat(now, now->mouse) && !now->crate[now->mouse] && now->ground[now->mouse] != 'h';
}

/* One step, with any bridges. It may spoil the board if it returns false. */
static bool step(const maze_map *maze, board *now, int way, bool may_push, bool *slides)
{
    int here = now->mouse, before = here, to = beyond(maze, here, way);
    for (; to != NOWHERE && now->ground[to] == 'b'; may_push = false) {
        before = to;
        to = beyond(maze, to, way);
    }
    if (to == NOWHERE || (now->fixture[here] == 'a' && now->value[here] != way))
        return false;
    char fixture = now->fixture[to];
    if (now->ground[to] == 'h' || has_cat(now, to) || fixture == 'g' ||
        (fixture == 'd' && !(now->keys >> now->value[to] & 1)) ||
        (fixture == 'a' && beyond(maze, to, now->value[to]) == before))
        return false;
    bool pushes = now->crate[to];
    if (pushes && (!may_push || !takes_crate(now, beyond(maze, to, way))))
        return false;
    /* Where the mouse lands is judged before the crate moves. */
    board unpushed = *now;
    unpushed.crate[to] = false;
    if (unpushed.ground[here] == 'c')
        unpushed.ground[here] = now->ground[here] = 'h';
    if (!arrive(&unpushed, to))
        return false;
    if (pushes)
        push(maze, now, to, way);
    arrive(now, to);
    *slides = now->ground[to] == 'i' && !pushes && fixture != 'p' && !now->won;
    return true;
}

static void step_cat(const maze_map *maze, board *now, int cat)
{
    int width = maze->grid.width, at = now->cats[cat];
    int across = now->mouse % width - at % width, down = now->mouse / width - at / width;
    int sideways = across == 0 ? NOWHERE : beyond(maze, at, across > 0 ? 1 : 3),
        upright = down == 0 ? NOWHERE : beyond(maze, at, down > 0 ? 2 : 0);
    bool stalker = now->breeds[cat] == MZ_STALKER;
    const int choices[] = {stalker ? upright : sideways, stalker ? sideways : upright};
    for (int i = 0; i < 2; i++) {
        int to = choices[i];
        if (to == NOWHERE || now->ground[to] == 'h' || now->ground[to] == 'b' || now->fixture[to] == 'd' ||
            now->fixture[to] == 'g' || now->crate[to] || has_cat(now, to))
            continue;
        now->cats[cat] = (uint8_t)to;
        now->caught = to == now->mouse;
        return;
    }
}

bool move_on_board(const maze_map *maze, board *now, int move)
{
    bool moved = move == MODEL_WAIT && now->cat_count > 0, slides = move != MODEL_WAIT;
    for (board after = *now; slides && step(maze, &after, move, !moved, &slides); moved = true)
        *now = after;
    for (int cat = 0; moved && cat < now->cat_count; cat++)
        for (int steps = now->breeds[cat] == MZ_KITTEN ? 1 : 2; steps > 0 && !now->won && !now->caught;
             steps--)
            step_cat(maze, now, cat);
    return moved;
}

typedef struct listing {
    board boards[MOST_BOARDS];
    int count, earlier[MOST_BOARDS], latest[BUCKETS]; /* chains, from 1 */
} listing;

/* -1 if there is no room. */
static int index_of(listing *list, const board *wanted)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < sizeof *wanted; i++)
        hash = hash * 31 + ((const uint8_t *)wanted)[i];
    int *latest = &list->latest[hash % BUCKETS];
    for (int known = *latest; known > 0; known = list->earlier[known - 1])
        if (memcmp(&list->boards[known - 1], wanted, sizeof *wanted) == 0)
            return known - 1;
    if (list->count == MOST_BOARDS)
        return -1;
    list->boards[list->count] = *wanted;
    list->earlier[list->count] = *latest;
    *latest = ++list->count;
    return list->count - 1;
}

/* Lists every board, then lowers the moves left in each until none changes. */
model_answers brute_force(const maze_map *maze)
{
    static listing list;
    static int next[MOST_BOARDS][MODEL_MOVES], left[MOST_BOARDS];
    list.count = 0;
    memset(list.latest, 0, sizeof list.latest);
    board first = board_of(maze);
    index_of(&list, &first);
    for (int i = 0; i < list.count; i++) {
        left[i] = list.boards[i].won ? 0 : FAR;
        for (int move = 0; move < MODEL_MOVES; move++) {
            board after = list.boards[i];
            next[i][move] = !after.won && move_on_board(maze, &after, move) && !after.caught
                                ? index_of(&list, &after)
                                : i;
            if (next[i][move] < 0)
                return (model_answers){0};
        }
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = list.count - 1; i >= 0; i--)
            for (int move = 0; move < MODEL_MOVES; move++)
                if (left[next[i][move]] + 1 < left[i]) {
                    left[i] = left[next[i][move]] + 1;
                    changed = true;
                }
    }
    model_answers found = {.boards = list.count, .moves = left[0] < FAR ? left[0] : -1};
    for (int i = 0; i < list.count; i++)
        found.traps[list.boards[i].mouse] |= left[i] == FAR;
    return found;
}

/* Tries a few cells, and returns the one that took the item, or MZ_NO_CELL. */
static mz_cell strew(maze_map *maze, mz_random *random, mz_item_kind kind, uint32_t value)
{
    const mz_mechanic *mechanic = mz_mechanic_at(kind);
    for (int tries = 0; tries < 40 && mz_mechanic_suits(mechanic, maze->grid.kind); tries++) {
        mz_item item = {mz_random_below(random, maze->grid.cells), (uint16_t)kind, (uint16_t)value};
        bool on_start = item.cell == maze->start && mechanic->collected;
        if (!on_start && !mz_item_at(maze, item.cell, mechanic->layer) && mz_item_word(&maze->grid, item) &&
            mz_check_room(maze, item, NULL) == MAZE_OK) {
            assert_ok(mz_item_put(maze, item, NULL));
            return item.cell;
        }
    }
    return MZ_NO_CELL;
}

maze_map *strewn_puzzle(const mz_grid_kind *grid, unsigned kinds, uint64_t seed)
{
    static const struct {
        mz_item_kind kind;
        uint32_t most, values;
    } amounts[] = {{MZ_BRIDGE, 3, 1}, {MZ_EXIT, 2, 1},    {MZ_KEY, 2, 2},
                   {MZ_DOOR, 2, 2},   {MZ_ONE_WAY, 2, 6}, {MZ_SWITCH, 2, 2},
                   {MZ_GATE, 4, 6},   {MZ_HOLE, 3, 1},    {MZ_CRUMBLING, 5, 1},
                   {MZ_ICE, 14, 1},   {MZ_CRATE, 3, 1},   {MZ_CAT, MODEL_CATS, MZ_BREEDS}};
    mz_random random = mz_random_from(seed);
    maze_map *maze = NULL;
    assert_ok(mz_maze_create(grid, 5, grid->in_rings ? 3 : 4 + (int)(seed % 2), false, &maze, NULL));
    uint32_t wall_share = 1 + mz_random_below(&random, 3);
    for (size_t edge = 0; edge < mz_edge_count(&maze->grid); edge++)
        mz_bit_put(maze->walls, edge, mz_random_below(&random, 10) < wall_share);
    maze->start = mz_random_below(&random, maze->grid.cells);
    maze->details.gather = mz_random_below(&random, 2);
    for (int twin = 0; twin < 2 && (kinds >> MZ_PORTAL & 1); twin++)
        assert_int_not_equal(strew(maze, &random, MZ_PORTAL, 0), MZ_NO_CELL);
    for (size_t i = 0; i < MZ_COUNT(amounts); i++)
        for (uint32_t left = 1 + mz_random_below(&random, amounts[i].most); left > 0; left--)
            if ((kinds | 1U << MZ_EXIT) >> amounts[i].kind & 1)
                strew(maze, &random, amounts[i].kind, mz_random_below(&random, amounts[i].values));
    return maze;
}
