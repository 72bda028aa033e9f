/* Mazes for the classroom. They carry what is printed in their cells, which no maze file holds, and have no
 * ID. */
#ifndef MZ_FRONTEND_LEARNING_H
#define MZ_FRONTEND_LEARNING_H

#include "frontend/geometry.h"

#include <maze/generate.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum mz_learning_kind {
    MZ_NO_LEARNING,
    MZ_SPELLING,     /* the letters on the route are a word */
    MZ_COUNTING,     /* the numbers on the route are a times table */
    MZ_ROUTE_PICTURE /* the route covers the recipe's shape or mask, inside a plain rectangle */
} mz_learning_kind;

enum { MZ_MOST_SPELLED_LETTERS = 40, MZ_LARGEST_COUNTING_STEP = 100, MZ_LARGEST_LEARNING_SIDE = 200 };

typedef struct mz_learning {
    mz_learning_kind kind;
    const char *word; /* UTF-8, composed (NFC). Its spaces take no cell. */
    int step;
} mz_learning;

/* Fails with MAZE_BAD_VALUE for the "word", the "step" or the "picture"; with MAZE_TEXT_TOO_LONG or
 * MAZE_BAD_CHARACTER for the word; and with MAZE_NOT_FOR_PUZZLES, naming the recipe's field that would spoil
 * it. */
maze_status mz_check_learning(const mz_learning *learning, const maze_recipe *recipe, maze_error *error);
/* Sizes a recipe for which the user gave no size, so that letters can be read and a picture recognised. */
void mz_size_for_learning(const mz_learning *learning, maze_recipe *recipe);
/* As maze_generate(). A maze that is too small for what it must hold is made larger. */
maze_status mz_make_learning_maze(const mz_learning *learning, const maze_recipe *recipe,
                                  const maze_monitor *monitor, maze_map **maze, maze_error *error);

/* A name, and the room on the page for a maze in its shape. */
typedef struct mz_name_request {
    const char *name; /* UTF-8, in capitals, decomposed (NFD) */
    /* How many cells fit on the page and leave room for a pencil: upright, and turned or else 0 by 0. */
    mz_point rooms[2];
    /* The core has its own Latin letters. This draws any other character or word, in a picture that lasts
     * until the next call. */
    maze_picture (*draw)(void *context, const char *text);
    void *context;
    bool keep_whole; /* though it does not fit */
} mz_name_request;

/* Whether a name maze would show all of a text, given as a name is, and follow the whole recipe but its size.
 */
bool mz_suits_name_maze(const char *text, const maze_recipe *recipe);

/* Wraps the name, and gives it the fattest letters that fit either room. One that would not fit
 * is `*shortened` to its first word; if even that cannot fit, the maze is larger than the room. Of
 * the recipe it takes the generator, seed, loops and difficulty, and a smaller height gives larger cells. It
 * fails with MAZE_EMPTY_SHAPE if the name has nothing to draw. */
maze_status mz_make_name_maze(const mz_name_request *request, const maze_recipe *recipe,
                              const maze_monitor *monitor, maze_map **maze, bool *shortened,
                              maze_error *error);

#ifdef __cplusplus
}
#endif

#endif
