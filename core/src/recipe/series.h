/* A series of mazes from one recipe, for worksheets. */
#ifndef MZ_SERIES_H
#define MZ_SERIES_H

#include <maze/generate.h>

/* The recipe for one of `count` mazes. Each has a short seed of its own. A rising series goes from easy to
 * hard, and from a small size to the base's. That is two fifths of it, but at least 5 cells, or 14 with a
 * shape. */
maze_recipe mz_series_recipe(const maze_recipe *base, bool rising, int index, int count);

#endif
