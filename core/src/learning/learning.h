/* The parts of mz_make_learning_maze(), and what classroom mazes have in common. */
#ifndef MZ_LEARNING_H
#define MZ_LEARNING_H

#include "base/random.h"
#include "frontend/learning.h"
#include "model/model.h"

/* What the route must show, in order, as labels. */
typedef struct mz_sequence {
    uint32_t labels[MZ_MOST_SPELLED_LETTERS];
    int count;
    int step; /* of a times table, or 0 for a word */
} mz_sequence;

maze_status mz_sequence_of(const mz_learning *learning, mz_sequence *sequence, maze_error *error);
/* A label for a wrong turn that leaves the route after `passed` of its labels. `first` is for the one that
 * follows them directly. */
uint32_t mz_decoy(const mz_sequence *sequence, int passed, bool first, mz_random *random);

/* Each may leave a maze behind when it fails. */
maze_status mz_make_labelled_maze(const mz_sequence *sequence, const maze_recipe *recipe,
                                  const maze_monitor *monitor, maze_map **maze, maze_error *error);
maze_status mz_make_route_picture(const maze_recipe *recipe, const maze_monitor *monitor, maze_map **maze,
                                  maze_error *error);

/* The largest that the mouse and the cheese are beside a classroom maze, which needs the room for its cells.
 */
#define MZ_LABELLED_SPRITE_CELLS 2.0

/* The cells of ground that a route picture keeps on each side. */
enum { MZ_PICTURE_MARGIN = 2 };

#endif
