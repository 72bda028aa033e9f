/* Small random changes to a board. No call may have two arguments that draw random numbers, because C leaves
 * their order open. */
#include "puzzle/places.h"

static mz_mutation toggle_wall(mz_puzzle_maker *maker)
{
    mz_link side = mz_any_side(maker, mz_cell_near_route(maker));
    if (side.to == MZ_NO_CELL)
        return MZ_UNCHANGED;
    mz_bit_put(maker->trial->walls, side.edge, !mz_bit(maker->trial->walls, side.edge));
    return MZ_CHANGED;
}

/* Takes one wall away, and builds another close by. */
static mz_mutation move_wall(mz_puzzle_maker *maker)
{
    mz_cell cell = mz_cell_near_route(maker);
    mz_link old = mz_any_side(maker, cell);
    mz_link new = mz_any_side(maker, mz_cell_near(maker, cell, mz_draw(maker, 3)));
    mz_word *walls = maker->trial->walls;
    if (old.to == MZ_NO_CELL || new.to == MZ_NO_CELL || !mz_bit(walls, old.edge) || mz_bit(walls, new.edge))
        return MZ_UNCHANGED;
    mz_bit_clear(walls, old.edge);
    mz_bit_set(walls, new.edge);
    return MZ_CHANGED;
}

/* Of the colours that the board's items of a kind have, any one. */
static uint16_t colour_in_use(mz_puzzle_maker *maker, mz_item_kind kind)
{
    uint16_t colour = 0;
    for (size_t i = 0, seen = 0; i < maker->trial->item_count; i++)
        if (maker->trial->items[i].kind == kind && mz_draw(maker, ++seen) == 0)
            colour = maker->trial->items[i].value;
    return colour;
}

/* MZ_KEY_COLOURS if all are in use. */
static uint16_t unused_colour(const maze_map *board, mz_item_kind kind)
{
    unsigned used = 0;
    for (size_t i = 0; i < board->item_count; i++)
        used |= board->items[i].kind == kind ? 1U << board->items[i].value : 0;
    uint16_t colour = 0;
    while (used >> colour & 1)
        colour++;
    return colour;
}

static uint16_t any_value(mz_puzzle_maker *maker, mz_item_kind kind)
{
    switch (kind) {
    case MZ_CAT:
        return (uint16_t)mz_draw(maker, mz_items_of_kind(maker->trial, MZ_CAT) > 0 ? MZ_BREEDS : MZ_KITTEN);
    case MZ_ONE_WAY:
        return (uint16_t)mz_draw(maker, 4);
    case MZ_DOOR:
        return colour_in_use(maker, MZ_KEY);
    case MZ_SWITCH:
        return colour_in_use(maker, MZ_SWITCH);
    case MZ_GATE: {
        uint16_t colour = colour_in_use(maker, MZ_SWITCH);
        return (uint16_t)(colour + MZ_STARTS_OPEN * mz_draw(maker, 2));
    }
    default:
        return 0;
    }
}

static bool has_room_for(const mz_puzzle_maker *maker, mz_item_kind kind)
{
    int most = maker->mix->most[kind];
    return (int)mz_items_of_kind(maker->trial, kind) < most - most * (2 - maker->level) / 5;
}

/* Something that bars the route, and somewhere else what gets the mouse past it. */
static bool add_pair(mz_puzzle_maker *maker, mz_item_kind barrier, mz_item_kind opener)
{
    bool coloured = mz_mechanic_at(opener)->value != MZ_NO_VALUE;
    uint16_t value = coloured ? unused_colour(maker->trial, opener) : 0;
    return value < MZ_KEY_COLOURS && has_room_for(maker, barrier) &&
           mz_place_on_trial(maker, (mz_item){mz_cell_on_route(maker), (uint16_t)barrier, value}) &&
           mz_place_on_trial(maker, (mz_item){mz_cell_near_route(maker), (uint16_t)opener, value});
}

/* A move of the solution that comes to a cell which it visits again, if a few tries find one. */
static int move_to_revisited_cell(mz_puzzle_maker *maker)
{
    const mz_verdict *known = &maker->verdict;
    int move = 0;
    for (int tries = 0; tries < 4; tries++) {
        move = (int)mz_draw(maker, (size_t)known->par);
        for (int later = move + 1; later <= known->par; later++)
            if (known->route[later] == known->route[move])
                return move;
    }
    return move;
}

/* Stops the mouse from coming back the way that it went, and may open another way for it, through a door. */
static bool add_point_of_no_return(mz_puzzle_maker *maker, mz_item_kind kind)
{
    const mz_cell *route = maker->verdict.route;
    int move = move_to_revisited_cell(maker);
    int way = kind == MZ_ONE_WAY ? mz_way_to(&maker->board->grid, route[move], route[move + 1]) : 0;
    if (way < 0 || !mz_place_on_trial(maker, (mz_item){route[move], (uint16_t)kind, (uint16_t)way}))
        return false;
    mz_cell beyond = route[mz_min(move + 1 + (int)mz_draw(maker, 3), maker->verdict.par)];
    mz_link side = mz_any_side(maker, beyond);
    if (side.to == MZ_NO_CELL)
        return true;
    mz_bit_clear(maker->trial->walls, side.edge);
    if (mz_items_of_kind(maker->trial, MZ_KEY) > 0 && has_room_for(maker, MZ_DOOR) && mz_draw(maker, 2))
        mz_place_on_trial(maker, (mz_item){side.to, MZ_DOOR, colour_in_use(maker, MZ_KEY)});
    return true;
}

/* One tile alone can seldom change the par, where there is room to walk round it. */
static bool crumble_nearby(mz_puzzle_maker *maker)
{
    mz_cell cell = mz_cell_on_route(maker);
    bool placed = false;
    for (uint32_t left = 1 + mz_draw(maker, 4); left > 0 && has_room_for(maker, MZ_CRUMBLING); left--) {
        placed |= mz_place_on_trial(maker, (mz_item){cell, MZ_CRUMBLING, 0});
        cell = mz_cell_near(maker, cell, 1 + mz_draw(maker, 2));
    }
    return placed;
}

/* Puts the cheese in a nook behind an open gate, so that a switch on the way there must be thrown back. */
static bool add_gate_before_cheese(mz_puzzle_maker *maker)
{
    const mz_cell *route = maker->verdict.route;
    mz_cell gate = route[maker->verdict.par - 1];
    mz_link sides[MZ_MAX_WAYS];
    mz_links(&maker->trial->grid, route[maker->verdict.par], sides);
    for (int way = 0; way < 4; way++)
        if (sides[way].to != MZ_NO_CELL)
            mz_bit_put(maker->trial->walls, sides[way].edge, sides[way].to != gate);
    uint16_t value = (uint16_t)(colour_in_use(maker, MZ_SWITCH) + MZ_STARTS_OPEN);
    return mz_place_on_trial(maker, (mz_item){gate, MZ_GATE, value});
}

static bool add_item_of_kind(mz_puzzle_maker *maker, mz_item_kind kind)
{
    const maze_map *board = maker->trial;
    if (kind == MZ_KEY)
        return add_pair(maker, MZ_DOOR, MZ_KEY);
    if ((kind == MZ_CRUMBLING || kind == MZ_ONE_WAY) && mz_draw(maker, 2))
        return add_point_of_no_return(maker, kind);
    if (kind == MZ_CRUMBLING)
        return crumble_nearby(maker);
    if (kind == MZ_PORTAL)
        return add_pair(maker, MZ_PORTAL, MZ_PORTAL);
    if (kind == MZ_SWITCH && (mz_items_of_kind(board, MZ_SWITCH) == 0 || mz_draw(maker, 3) > 0))
        return add_pair(maker, MZ_GATE, MZ_SWITCH);
    if (kind == MZ_CRATE && maker->mix->most[MZ_HOLE] > 0 && mz_draw(maker, 2))
        return add_pair(maker, MZ_HOLE, MZ_CRATE);
    if ((kind == MZ_DOOR && mz_items_of_kind(board, MZ_KEY) == 0) ||
        (kind == MZ_GATE && mz_items_of_kind(board, MZ_SWITCH) == 0))
        return false;
    if (kind == MZ_GATE && maker->mix->wants_a_twist && mz_draw(maker, 2))
        return add_gate_before_cheese(maker);
    mz_cell cell = kind == MZ_CAT || kind == MZ_EXIT ? mz_cell_near_route(maker) : mz_cell_on_route(maker);
    return mz_place_on_trial(maker, (mz_item){cell, (uint16_t)kind, any_value(maker, kind)});
}

static mz_mutation add_item(mz_puzzle_maker *maker)
{
    mz_item_kind chosen = MZ_EXIT;
    size_t seen = 0;
    for (int kind = 0; kind < MZ_ITEM_KINDS; kind++)
        if (maker->mix->most[kind] > 0 && has_room_for(maker, (mz_item_kind)kind) &&
            mz_draw(maker, ++seen) == 0)
            chosen = (mz_item_kind)kind;
    return seen > 0 && add_item_of_kind(maker, chosen) ? MZ_ITEMS_ADDED : MZ_UNCHANGED;
}

/* Any but ice. There is always a cheese. */
static mz_item any_item(mz_puzzle_maker *maker)
{
    const maze_map *board = maker->trial;
    size_t left = mz_draw(maker, board->item_count - mz_items_of_kind(board, MZ_ICE));
    const mz_item *item = board->items;
    while (item->kind == MZ_ICE || left-- > 0)
        item++;
    return *item;
}

static mz_mutation move_to(mz_puzzle_maker *maker, mz_item item, mz_cell cell)
{
    if (cell == item.cell)
        return MZ_UNCHANGED;
    mz_item_remove(maker->trial, item.cell, mz_mechanic_of(&item)->layer);
    item.cell = cell;
    return mz_place_on_trial(maker, item) ? MZ_CHANGED : MZ_UNCHANGED;
}

static mz_mutation move_item(mz_puzzle_maker *maker)
{
    mz_item item = any_item(maker);
    mz_cell cell =
        mz_draw(maker, 2) ? mz_cell_near(maker, item.cell, 1 + mz_draw(maker, 2)) : mz_cell_near_route(maker);
    return move_to(maker, item, cell);
}

static mz_mutation change_item(mz_puzzle_maker *maker)
{
    mz_item item = any_item(maker), old = item;
    if (item.kind == MZ_KEY || item.kind == MZ_PORTAL)
        return MZ_UNCHANGED;
    mz_item_remove(maker->trial, item.cell, mz_mechanic_of(&item)->layer);
    item.value = any_value(maker, (mz_item_kind)item.kind);
    mz_put_on_board(maker->trial, item);
    return item.value == old.value ? MZ_UNCHANGED : MZ_CHANGED;
}

static mz_mutation remove_item(mz_puzzle_maker *maker)
{
    mz_item item = any_item(maker);
    if (item.kind == MZ_EXIT && !maker->trial->details.gather)
        return MZ_UNCHANGED;
    mz_take_off_board(maker->trial, item);
    return MZ_CHANGED;
}

static mz_mutation move_cheese_far(mz_puzzle_maker *maker)
{
    return move_to(maker, (mz_item){mz_first_exit(maker->trial), MZ_EXIT, 0}, maker->verdict.farthest);
}

static bool move_start_to(maze_map *board, mz_cell cell)
{
    if (!mz_is_free_cell(board, cell))
        return false;
    board->start = cell;
    return true;
}

static mz_mutation move_start(mz_puzzle_maker *maker)
{
    mz_cell cell = mz_draw(maker, 2) ? mz_cell_near(maker, maker->trial->start, 1 + mz_draw(maker, 3))
                                     : mz_cell_near_route(maker);
    return move_start_to(maker->trial, cell) ? MZ_CHANGED : MZ_UNCHANGED;
}

/* For the door out of a bait's nook. A key must not let itself out, so another may be added for that. */
static uint16_t colour_to_leave(mz_puzzle_maker *maker, mz_item bait)
{
    uint16_t colour = colour_in_use(maker, MZ_KEY);
    if (bait.kind != MZ_KEY || colour != bait.value || !has_room_for(maker, MZ_KEY))
        return colour;
    colour = unused_colour(maker->trial, MZ_KEY);
    mz_place_on_trial(maker, (mz_item){mz_cell_near(maker, bait.cell, 6), MZ_KEY, colour});
    return colour;
}

/* Shuts a key or cheese in a nook, with a way in that is no way out, and perhaps a door that is. The mouse
 * starts close by, so that it is tempted to go there too soon. */
static mz_mutation set_bait(mz_puzzle_maker *maker)
{
    maze_map *board = maker->trial;
    mz_item_kind kind = maker->mix->most[MZ_ONE_WAY] > 0 ? MZ_ONE_WAY : MZ_CRUMBLING;
    mz_item bait = any_item(maker);
    mz_link sides[MZ_MAX_WAYS];
    mz_links(&board->grid, bait.cell, sides);
    uint32_t in = mz_draw(maker, 4), out = mz_draw(maker, 4);
    if (!mz_mechanic_of(&bait)->collected || !has_room_for(maker, kind) || sides[in].to == MZ_NO_CELL ||
        !mz_place_on_trial(maker, (mz_item){sides[in].to, (uint16_t)kind,
                                            (uint16_t)(kind == MZ_ONE_WAY ? (in + 2) % 4 : 0)}))
        return MZ_UNCHANGED;
    bool has_door = mz_items_of_kind(board, MZ_KEY) > 0 && sides[out].to != MZ_NO_CELL &&
                    mz_place_on_trial(maker, (mz_item){sides[out].to, MZ_DOOR, colour_to_leave(maker, bait)});
    for (uint32_t way = 0; way < 4; way++)
        if (sides[way].to != MZ_NO_CELL)
            mz_bit_put(board->walls, sides[way].edge, way != in && !(has_door && way == out));
    move_start_to(board, mz_cell_near(maker, sides[in].to, 1 + mz_draw(maker, 2)));
    return MZ_ITEMS_ADDED;
}

static const struct {
    mz_mutation (*apply)(mz_puzzle_maker *maker);
    uint32_t percent;
} mutations[] = {{toggle_wall, 12}, {move_wall, 18},      {add_item, 24},  {move_item, 16}, {remove_item, 2},
                 {change_item, 3},  {move_cheese_far, 2}, {move_start, 6}, {set_bait, 17}};

static mz_mutation mutate_once(mz_puzzle_maker *maker)
{
    size_t chosen = 0;
    for (uint32_t roll = mz_draw(maker, 100); roll >= mutations[chosen].percent; chosen++)
        roll -= mutations[chosen].percent;
    return mutations[chosen].apply(maker);
}

/* Some improvements take two changes, either of which alone does harm. */
mz_mutation mz_mutate_board(mz_puzzle_maker *maker)
{
    mz_mutation first = mutate_once(maker);
    if (first == MZ_UNCHANGED || mz_draw(maker, 2))
        return first;
    mz_mutation second = mutate_once(maker);
    return second == MZ_CHANGED ? first : second;
}
