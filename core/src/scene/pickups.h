/* What is shown after something is picked up: doors swing, and a cheese is eaten. These keep their own time,
 * so that the mouse runs on meanwhile. */
#ifndef MZ_PICKUPS_H
#define MZ_PICKUPS_H

#include "scene/timeline.h"

typedef struct mz_pickups {
    mz_world world;               /* the one whose keys and cheeses are shown as taken */
    double swung[MZ_KEY_COLOURS]; /* each colour's doors, from 0 for shut to 1 for open */
    double eaten;                 /* of the latest cheese, from 0 to 1 */
} mz_pickups;

/* With all that has been picked up long since. */
mz_pickups mz_pickups_of(const mz_game *game);
/* Returns whether anything but the cheese in the mouse's paws looks different now. */
bool mz_animate_pickups(mz_pickups *pickups, const mz_timeline *timeline, double ms);
bool mz_pickups_are_moving(const mz_pickups *pickups, const mz_rules *rules);
bool mz_carries_key(const mz_pickups *pickups, const mz_rules *rules, uint32_t colour);
bool mz_has_taken_cheese(const mz_pickups *pickups, const mz_rules *rules, const mz_item *cheese);

#endif
