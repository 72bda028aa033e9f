#include "solve/route.h"

static bool extend_track(maze_route *route, const mz_turn *turn)
{
    bool room = true;
    for (mz_hops hops = mz_hops_of(&route->grid, turn, MZ_THE_MOUSE); room && mz_next_hop(&hops);)
        room = mz_list_push(&route->track, hops.jump ? hops.to | MZ_BY_JUMP : hops.to);
    return room;
}

static bool add_move(maze_route *route, const mz_explorer *explorer, const mz_node *nodes, size_t index)
{
    mz_cell cell = route->cells.items[route->cells.count++] = mz_node_cell(explorer, nodes[index]);
    if (explorer->rules.plain) {
        if (index > 0)
            route->ways[index - 1] = (uint8_t)mz_way_to(&route->grid, nodes[index - 1], cell);
        return true;
    }
    if (!mz_list_reserve(&route->worlds, explorer->world_words))
        return false;
    mz_world world = mz_world_of(explorer, nodes[index]);
    mz_world_pack(&explorer->rules, &world, route->worlds.items + route->worlds.count);
    route->worlds.count += explorer->world_words;
    mz_turn turn;
    if (index > 0)
        route->ways[index - 1] = (uint8_t)mz_turn_between(explorer, nodes[index - 1], nodes[index], &turn);
    return (index > 0 ? extend_track(route, &turn) : mz_list_push(&route->track, cell)) &&
           mz_list_push(&route->stops, (uint32_t)route->track.count - 1);
}

maze_route *mz_route_through(const mz_explorer *explorer, const mz_node *nodes, size_t count,
                             maze_verdict verdict, mz_pacer *pacer)
{
    maze_route *route = mz_allocate(1, sizeof *route);
    if (!route)
        return NULL;
    route->verdict = verdict;
    route->grid = explorer->rules.maze->grid;
    route->ways = mz_allocate(count, 1);
    bool room = route->ways && mz_list_reserve(&route->cells, count);
    for (size_t i = 0; room && i < count; i++)
        room = add_move(route, explorer, nodes, i) && (!pacer || mz_keep_going_at(pacer, 1, 1));
    if (room)
        return route;
    maze_route_free(route);
    return NULL;
}

const uint32_t *mz_route_track(const maze_route *route, size_t moves, size_t *count)
{
    size_t last = moves < maze_route_moves(route) ? moves : maze_route_moves(route);
    if (route->track.count > 0) {
        *count = route->stops.items[last] + 1;
        return route->track.items;
    }
    *count = route->cells.count > 0 ? last + 1 : 0;
    return route->cells.items;
}

bool mz_find_on_route(const maze_route *route, size_t end, const mz_rules *rules, const mz_world *world,
                      size_t *moves)
{
    for (size_t tried = 0, move = *moves; tried < end; tried++, move++) {
        move = move < end ? move : 0;
        if (route->cells.items[move] != world->mouse)
            continue;
        mz_world there = rules->plain
                             ? *world
                             : mz_world_unpack(rules, route->worlds.items + move * mz_world_words(rules));
        if (mz_same_world(rules, &there, world)) {
            *moves = move;
            return true;
        }
    }
    return false;
}

int32_t mz_route_length(const maze_route *route)
{
    return route->verdict == MAZE_FOUND ? (int32_t)route->cells.count - 1 : -1;
}

maze_verdict maze_route_verdict(const maze_route *route)
{
    return route->verdict;
}

size_t maze_route_moves(const maze_route *route)
{
    return route->cells.count > 0 ? route->cells.count - 1 : 0;
}

maze_xy maze_route_place(const maze_route *route, size_t moves)
{
    return moves < route->cells.count ? mz_xy_of(&route->grid, route->cells.items[moves]) : (maze_xy){-1, -1};
}

void maze_route_free(maze_route *route)
{
    if (!route)
        return;
    mz_list_free(&route->cells);
    mz_list_free(&route->track);
    mz_list_free(&route->stops);
    mz_list_free(&route->worlds);
    mz_release(route->ways);
    mz_release(route);
}
