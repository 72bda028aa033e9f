/* What the files of the first-person view share. */
#ifndef MZ_FIRST_PERSON_STATE_H
#define MZ_FIRST_PERSON_STATE_H

#include "first_person/frame.h"
#include "first_person/glide.h"
#include "play/match_state.h"
#include "scene/trail.h"

struct mz_first_person {
    const mz_match *match;
    unsigned attempt, help_given; /* the match's, as they were last shown */
    mz_glide glide;
    mz_viewpoint viewpoint;
    size_t shown_steps; /* of the game's; the next three are as they were after so many */
    mz_world world;
    mz_trail trail;
    mz_sight *sight;
    size_t help_from, help_end; /* the moves of the help that are shown */
    size_t cheese_count;
    const mz_item *cheeses[MZ_MAX_CHEESES]; /* the first few */

    mz_palette theme; /* that the materials and the sprites were made for */
    mz_materials materials;
    mz_sprite_textures sprites;
    mz_rays rays;
    mz_frame frame;
};

static inline bool mz_was_walked(const mz_first_person *view, mz_link link)
{
    return view->trail.walked && link.to != MZ_NO_CELL && mz_bit(view->trail.walked, link.edge);
}

/* Each adds its cards and decals to the frame. */
void mz_add_skyline(mz_first_person *view);
void mz_add_furnishings(mz_first_person *view);

#endif
