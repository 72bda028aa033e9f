/* Where the mouse can be stuck for good. */
#ifndef MZ_TRAPS_H
#define MZ_TRAPS_H

#include "rules/rules.h"

/* Sets the bit of every cell on which some run from the start leaves the mouse with no way to win, and counts
 * them. The maze must have a start, and `traps` be a clear plane. */
maze_status mz_find_traps(const mz_rules *rules, const maze_monitor *monitor, mz_word *traps,
                          uint32_t *count);
/* Sets the bit of each such world instead, by its node. The maze's nodes must be dense. */
maze_status mz_find_lost_worlds(const mz_rules *rules, const maze_monitor *monitor, mz_word *lost);
/* As mz_find_traps(), but only the cells on which every run that stops there has no way to win. It meets at
 * most so many hashed worlds. */
maze_status mz_find_sure_traps(const mz_rules *rules, uint32_t most_worlds, const maze_monitor *monitor,
                               mz_word *traps, uint32_t *count);

#endif
