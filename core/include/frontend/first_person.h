/* A match through the mouse's eyes. The rules are the usual ones, but the direction keys go by where the
 * mouse is looking, and the core paints every pixel. */
#ifndef MZ_FRONTEND_FIRST_PERSON_H
#define MZ_FRONTEND_FIRST_PERSON_H

#include "frontend/match.h"
#include "frontend/scene.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A countdown is so many times as long as it is from above. */
enum { MZ_FIRST_PERSON_TIME = 5 };

/* Cats, crates and ice must be seen from above. If the maze has any, `obstacle` becomes that kind. */
bool mz_suits_first_person(const maze_map *maze, size_t *obstacle);
/* If that is a change, it saves any run under way and makes the match ready again, with the other view's
 * records and clock. False if the maze does not suit. */
bool mz_match_set_first_person(mz_match *match, bool first_person);

/* The Quick Maze that is dealt for this view, but for its seed; and whether a match is one. */
maze_recipe mz_first_person_recipe(void);
bool mz_match_is_first_person_deal(const mz_match *match);

typedef struct mz_first_person mz_first_person;

/* Paints a sprite that fills a clear square of premultiplied 0xAARRGGBB. Its centre and size are in pixels.
 * The view asks once for each, until the palette changes. */
typedef struct mz_sprite_source {
    void *context;
    void (*paint)(void *context, const mz_sprite *sprite, uint32_t *pixels, int side);
} mz_sprite_source;

/* The match must outlive it. NULL if memory ran out. */
mz_first_person *mz_first_person_create(const mz_match *match, mz_sprite_source sprites);
void mz_first_person_free(mz_first_person *view);

typedef struct mz_first_person_status {
    bool changed; /* it must be painted again */
    bool moving;  /* it wants another frame */
    mz_point place;
    double heading; /* in degrees clockwise from east */
    bool has_hint;
    double hint_turn; /* from the heading to the way that help says to go, in degrees clockwise */
} mz_first_person_status;

/* Call it after every command, with its events and no time; and for every frame, with the time since the
 * last. A move or a turn happens at once, and the view glides through each in order. INFINITY cuts to the
 * last. */
mz_first_person_status mz_first_person_update(mz_first_person *view, mz_events events, double ms);

/* Fills every pixel. Of the surface it uses only the pixels, the stride and the size. */
maze_status mz_first_person_render(mz_first_person *view, const mz_palette *theme, const mz_surface *surface);

/* The square of the maze that the small map shows, and the map: only what the mouse has seen. */
mz_box mz_first_person_map_area(const mz_first_person *view);
maze_status mz_scene_first_person_map(const mz_scene *scene, const mz_first_person *view);

/* The key that a press on the picture stands for. The point is in shares of its width and height. */
mz_direction mz_first_person_key_at(mz_point point);

#ifdef __cplusplus
}
#endif

#endif
