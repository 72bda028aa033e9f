/* The live check's sealed areas, traps and distances as pixels, for cells too small for shapes. */
#ifndef MZ_TINTS_H
#define MZ_TINTS_H

#include "edit/check.h"
#include "frontend/editor_view.h"
#include "scene/raster.h"

enum { MZ_RAMP_STEPS = 64 };

/* Colours have four bytes, in any order; 0 shows nothing. */
typedef struct mz_tints {
    uint32_t ramp[MZ_RAMP_STEPS]; /* from the start to the farthest cell */
    uint32_t sealed, hatch;
    uint32_t trap, trap_hatch; /* over the ramp, and hatched the other way */
} mz_tints;

#define MZ_TRAP (MZ_SEALED - 1)

/* A cell's entry in the check's distances, or MZ_TRAP if it is one and those are shown. */
static inline uint32_t mz_tint_entry(const mz_tints *tints, const mz_check *check, mz_cell cell)
{
    return tints->trap && check->traps && mz_bit(check->traps, cell) ? MZ_TRAP : check->distances[cell];
}
/* For such an entry. */
static inline uint32_t mz_tint_of(const mz_tints *tints, const mz_check *check, uint32_t distance)
{
    if (distance > check->farthest)
        return distance == MZ_SEALED ? tints->sealed : distance == MZ_TRAP ? tints->trap : 0;
    return tints->ramp[(int)(distance * ((double)MZ_RAMP_STEPS / (check->farthest + 1.0)))];
}

/* Fills every pixel. The check must have distances. Returns false if memory ran out. */
bool mz_raster_tints(const mz_raster *raster, const mz_check *check, const mz_tints *tints);

/* The overlays that go under the fixtures and actors, as pixels or as shapes, and those that go over them. */
maze_status mz_paint_check(const mz_scene *scene, const maze_map *maze, const mz_check_overlays *overlays);
maze_status mz_paint_check_labels(const mz_scene *scene, const maze_map *maze,
                                  const mz_check_overlays *overlays);

#endif
