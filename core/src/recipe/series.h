/* A run of mazes from one recipe, for worksheets. */
#ifndef MZ_SERIES_H
#define MZ_SERIES_H

#include <maze/generate.h>

/* The recipe for one of `count` mazes. Each has a short seed of its own. A rising series goes from easy to
 * hard, and from two fifths of the base's size to all of it. */
maze_recipe mz_series_recipe(const maze_recipe *base, bool rising, int index, int count);

#endif
