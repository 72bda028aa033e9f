/* What a look is made of when it is seen from within: its walls, its ground and its sky. */
#ifndef MZ_MATERIALS_H
#define MZ_MATERIALS_H

#include "first_person/texture.h"

#define MZ_WALL_HEIGHT 0.74
/* Only so much of a wall, from its top, may have gaps. */
#define MZ_RAGGED_SHARE 0.125

typedef struct mz_materials {
    mz_palette palette;      /* the look's */
    mz_texture wall, ground; /* each repeats every maze unit */
    mz_colour zenith, haze;  /* the sky above, and what the distance fades into */
    mz_colour cell_line;
    bool starry;
} mz_materials;

/* False if memory ran out. They must be freed even then. */
bool mz_make_materials(mz_materials *materials, const mz_palette *theme, const mz_details *details);
void mz_free_materials(mz_materials *materials);

#endif
