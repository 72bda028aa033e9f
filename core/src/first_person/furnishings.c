/* What stands, hangs and lies in the cells that are in sight: the items, the trail, help, and signs to know a
 * place by. */
#include "first_person/view_state.h"

#include "scene/looks.h"
#include "scene/scatter.h"

/* One wall in so many has a sign, and one in so many a prop at its foot. */
enum { SIGN_ODDS = 6, PROP_ODDS = 3, SIGN_PICTURES = 8 };
/* Beyond this depth they, and the trail, would be specks. */
#define DETAIL_RANGE 10

static const mz_texture *texture_of(mz_first_person *view, const char *name, uint32_t value, int bits)
{
    return mz_texture_of(&view->sprites, (mz_sprite){name, .value = value}, bits);
}

static void lay(mz_first_person *view, const mz_texture *texture, mz_point centre, mz_point along,
                double length, double width)
{
    const mz_lens *lens = &view->frame.lens;
    mz_add_decal(&view->frame, (mz_decal){texture,
                                          mz_seen(lens, centre),
                                          {mz_dot(along, lens->right), mz_dot(along, lens->ahead)},
                                          length,
                                          .width = width});
}

/* It faces the eye, and fades as the mouse comes to stand there, or it would hide all else. */
static void stand(mz_first_person *view, const mz_texture *texture, mz_point place, double size)
{
    mz_point seen = mz_seen(&view->frame.lens, place);
    double opacity = fmin(1, 2.5 * mz_distance(place, view->viewpoint.place) - 0.8);
    lay(view, texture_of(view, "shade", 0, MZ_SMALL_TEXTURE), place, (mz_point){1, 0}, size, size);
    mz_add_card(
        &view->frame,
        (mz_card){
            texture, {seen.x - size / 2, seen.y}, {seen.x + size / 2, seen.y}, 0, size, .opacity = opacity});
}

typedef struct hanging {
    double width, foot, top;
    double gap;   /* from the side, towards the eye */
    double shift; /* along it, from its middle */
} hanging;

static mz_point middle_of(const mz_room_side *side)
{
    return mz_moved(side->from, side->along, side->length / 2);
}

/* On whichever face of a side the eye sees. */
static void hang(mz_first_person *view, const mz_texture *texture, const mz_room_side *side, hanging how)
{
    const mz_lens *lens = &view->frame.lens;
    double face = mz_clearance(side, lens->eye) > 0 ? 1 : -1,
           reach = face * fmin(how.width, side->length) / 2;
    mz_point middle =
        mz_moved(mz_moved(middle_of(side), side->along, how.shift), side->normal, -face * how.gap);
    mz_add_card(&view->frame, (mz_card){texture, mz_seen(lens, mz_moved(middle, side->along, -reach)),
                                        mz_seen(lens, mz_moved(middle, side->along, reach)), how.foot,
                                        how.top, .opacity = 1});
}

/* Across each way in that faces the eye. */
static void bar_ways_in(mz_first_person *view, const mz_room *room, mz_sprite sprite, double width)
{
    for (int way = 0; way < room->side_count; way++)
        if (!room->sides[way].wall && mz_clearance(&room->sides[way], view->frame.lens.eye) < 0)
            hang(view, mz_texture_of(&view->sprites, sprite, MZ_LARGE_TEXTURE), &room->sides[way],
                 (hanging){width, -0.02, MZ_WALL_HEIGHT + 0.02, .gap = 0.01});
}

static void add_flat_item(mz_first_person *view, const mz_item *item, bool spent)
{
    mz_sprite sprite = mz_sprite_of(view->match->maze, item, 0.8);
    double heading = sprite.heading * MZ_PI / 180;
    mz_sprite unturned = {sprite.name, .value = item->kind == MZ_ONE_WAY ? 0 : sprite.value, .spent = spent};
    lay(view, mz_texture_of(&view->sprites, unturned, MZ_MEDIUM_TEXTURE), sprite.centre,
        (mz_point){cos(heading), sin(heading)}, sprite.size, sprite.size);
}

/* As from above, the deck runs north and south. The other passage goes under its arches. */
static void add_bridge(mz_first_person *view, const mz_room *room, mz_point centre)
{
    lay(view, texture_of(view, "deck", 0, MZ_MEDIUM_TEXTURE), centre, (mz_point){1, 0}, 0.9, 1.06);
    for (int way = MZ_EAST; way <= MZ_WEST; way += 2)
        hang(view, texture_of(view, "arch", 0, MZ_LARGE_TEXTURE), &room->sides[way],
             (hanging){1, -0.02, MZ_WALL_HEIGHT + 0.1, .gap = 0});
}

static void add_item(mz_first_person *view, const mz_room *room, const mz_item *item, mz_point centre)
{
    const mz_mechanic *mechanic = mz_mechanic_of(item);
    bool spent = mz_is_spent(&view->match->game->rules, &view->world, item);
    mz_sprite sprite = {mechanic->sprite, .value = item->value, .spent = spent};
    if (item->kind == MZ_DOOR)
        bar_ways_in(view, room, (mz_sprite){"doorway", .value = item->value, .spent = spent}, 0.86);
    else if (item->kind == MZ_GATE)
        bar_ways_in(view, room, (mz_sprite){"bars", .value = item->value % MZ_STARTS_OPEN, .spent = spent},
                    MZ_LONGEST_STEP);
    else if (item->kind == MZ_BRIDGE)
        add_bridge(view, room, centre);
    else if (mechanic->layer == MZ_GROUND || item->kind == MZ_ONE_WAY)
        add_flat_item(view, item, spent);
    else if (!(mechanic->collected && spent))
        stand(view, mz_texture_of(&view->sprites, sprite, MZ_LARGE_TEXTURE), centre,
              item->kind == MZ_PORTAL ? 0.66 : 0.48);
}

static void decorate_wall(mz_first_person *view, const mz_room *room, int way, bool is_home)
{
    const maze_map *maze = view->match->maze;
    const mz_room_side *side = &room->sides[way];
    double gap = (maze->blocks ? 0 : MZ_WALL_REACH) + 0.01;
    mz_random random = mz_random_from(mz_hash_add(view->match->hash + room->cell, (uint64_t)way));
    if (mz_clearance(side, view->frame.lens.eye) < gap)
        return;
    if (is_home) {
        hang(view, texture_of(view, "home", 0, MZ_LARGE_TEXTURE), side,
             (hanging){0.44, -0.04, 0.4, .gap = gap});
    } else if (mz_one_in(&random, SIGN_ODDS)) {
        hang(view, texture_of(view, "sign", mz_random_below(&random, SIGN_PICTURES), MZ_MEDIUM_TEXTURE), side,
             (hanging){0.3, 0.28, 0.58, .gap = gap});
    } else if (mz_one_in(&random, PROP_ODDS) && view->theme.scenery != MZ_NO_SCENERY) {
        mz_sprite prop = {"scenery",
                          .value = mz_style_of(maze->details.look)->props[mz_random_below(&random, 3)],
                          .colour = mz_with_alpha(view->materials.palette.leaf, 0)};
        hang(view, mz_texture_of(&view->sprites, prop, MZ_MEDIUM_TEXTURE), side,
             (hanging){0.2, -0.01, 0.19, gap + 0.03, mz_jitter(&random, side->length / 2 - 0.22)});
    }
}

/* The half of a step that is within a cell. */
static void lay_half_step(mz_first_person *view, const mz_texture *texture, mz_point from, mz_point to,
                          double width)
{
    double length = mz_distance(from, to);
    lay(view, texture, mz_between(from, to, 0.5),
        (mz_point){(to.x - from.x) / length, (to.y - from.y) / length}, length, width);
}

static void add_details(mz_first_person *view, const mz_room *room, mz_point centre)
{
    bool needs_home = room->cell == view->match->maze->start;
    mz_sprite tracks = {"tracks", .colour = view->theme.trail};
    for (int way = 0; way < room->side_count; way++) {
        const mz_room_side *side = &room->sides[way];
        if (mz_was_walked(view, side->link))
            lay_half_step(view, mz_texture_of(&view->sprites, tracks, MZ_MEDIUM_TEXTURE), centre,
                          middle_of(side), 0.26);
        if (side->wall)
            decorate_wall(view, room, way, needs_home);
        needs_home &= !side->wall;
    }
}

static void add_help(mz_first_person *view)
{
    const mz_shown_help *help = &view->match->help;
    const mz_grid *grid = &view->match->maze->grid;
    mz_sprite chevron = {"chevron", .colour = help->kind == MZ_HINT ? view->theme.hint : view->theme.route};
    for (size_t move = view->help_from; move < view->help_end; move++) {
        mz_cell cell = help->route->cells.items[move];
        mz_point direction = mz_way_direction(grid, cell, help->route->ways[move]);
        lay(view, mz_texture_of(&view->sprites, chevron, MZ_MEDIUM_TEXTURE),
            mz_moved(mz_centre(grid, cell), direction, 0.55), direction, 0.4, 0.4);
    }
}

void mz_add_furnishings(mz_first_person *view)
{
    const mz_game *game = view->match->game;
    const mz_grid *grid = &view->match->maze->grid;
    for (size_t i = 0; i < view->rays.in_sight_count; i++) {
        const mz_room *room = view->rays.in_sight[i];
        mz_point centre = mz_centre(grid, room->cell);
        mz_contents contents = mz_contents_of(&game->rules, &view->world, room->cell);
        for (int layer = 0; layer < MZ_ACTOR; layer++)
            if (contents.on[layer])
                add_item(view, room, contents.on[layer], centre);
        if (mz_seen(&view->frame.lens, centre).y < DETAIL_RANGE)
            add_details(view, room, centre);
    }
    for (size_t i = 0; i < game->markers.count; i++) {
        mz_point place = mz_centre(grid, game->markers.items[i]);
        if (mz_distance(place, view->viewpoint.place) < view->frame.lens.range)
            stand(view, texture_of(view, "marker", 0, MZ_MEDIUM_TEXTURE), place, 0.36);
    }
    add_help(view);
}
